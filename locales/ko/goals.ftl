goal = 목표
goal-about = 목적을 이룰 때까지 여러 회차에 걸쳐 계속 일합니다
goal-active = 작업 중
goal-pausing = 이번 회차 후 일시 중지
goal-paused = 일시 중지됨
goal-waiting = 재개 대기 중
goal-complete = 완료
goal-blocked = 진행 불가
goal-spent = 예산 소진
goal-stalled = 진전 없음
goal-clear = 지우기
goal-budget = 토큰 예산
goal-budget-setting = 목표당 토큰
goal-figures = { $round }회차 · { $time } · { $spent }/{ $budget } 토큰
end-round = { $number }회차 끝
end-goal-budget = 일시 중지됨: 목표의 예산을 다 썼습니다. “계속”을 누르면 같은 양만큼 더 허용됩니다.
step-goal = 목표 { $state ->
    [doing] 종료 중
    [done] 종료함
   *[asked] 종료
}
problem-bad-objective = 목표에는 { $subject }자 이내의 목적이 필요합니다.
    .next = /goal 뒤에 적으세요.
subagents = 하위 에이전트
subagents-at-once = 동시 실행 하위 에이전트 수
goals-and-subagents-about = /goal로 시작하는 목표는 달성하거나 토큰을 다 쓸 때까지 여러 회차에 걸쳐 진행됩니다. 하위 에이전트는 작업의 일부를 동시에 처리하는 도우미입니다.
subagent-named = 하위 에이전트: { $name }
subagent-asks = 하위 에이전트 { $name }의 요청
subagent-read-only = 읽기 전용
subagent-queued = 차례 대기 중
subagent-not-started = 시작 안 됨
subagent-finished = 완료
subagent-unfinished = 완료 못 함
subagent-about = 하위 에이전트입니다. 변경 내용은 상위 작업의 변경 내역서에 표시됩니다.
subagent-parent-waits = 하위 에이전트입니다. 상위 작업에 응답이 필요합니다.
subagent-back = 작업으로 돌아가기
subagent-stop-all = 작업 중지
step-delegate = { $count ->
    [1] 하위 에이전트
   *[other] 하위 에이전트 { $count }개
}와 { $state ->
    [doing] 협업 중
    [done] 협업함
   *[asked] 협업
}
problem-is-subagent = 하위 에이전트는 상위 작업의 지시만 받습니다.
    .next = 그 작업으로 돌아가세요.
