goal = 目标
goal-about = 一轮接一轮地工作，直到达成目标
goal-active = 处理中
goal-pausing = 本轮结束后暂停
goal-paused = 已暂停
goal-waiting = 等你继续
goal-complete = 已完成
goal-blocked = 受阻
goal-spent = 预算已用完
goal-stalled = 没有进展
goal-clear = 清除
goal-budget = Token 预算
goal-budget-setting = 每个目标的 Token 数
goal-figures = 第 { $round } 轮 · { $time } · { $spent }/{ $budget } Token
end-round = 第 { $number } 轮结束
end-goal-budget = 已暂停：目标的预算已用完。点击“继续”可再追加同样的额度。
step-goal = { $state ->
    [doing] 正在结束
    [done] 已结束
   *[asked] 结束
}目标
problem-bad-objective = 目标需要一段描述，最多 { $subject } 个字符。
    .next = 请写在 /goal 后面。
subagents = 子智能体
subagents-at-once = 同时运行的子智能体数
goals-and-subagents-about = 用 /goal 开始的目标会一轮接一轮地进行，直到达成或用完 Token。子智能体是同时处理任务各个部分的助手。
subagent-named = 子智能体：{ $name }
subagent-asks = 子智能体“{ $name }”想问你
subagent-read-only = 只读
subagent-queued = 排队中
subagent-not-started = 未开始
subagent-finished = 已完成
subagent-unfinished = 未完成
subagent-about = 这是子智能体。它的更改列在所属任务的更改清单中。
subagent-parent-waits = 这是子智能体，它所属的任务待你处理。
subagent-back = 返回任务
subagent-stop-all = 停止任务
step-delegate = { $state ->
    [doing] 正在委派
    [done] 已委派
   *[asked] 委派
}{ $count ->
    [1] 子智能体
   *[other] { " " }{ $count } 个子智能体
}
problem-is-subagent = 子智能体只听从它所属的任务。
    .next = 请返回该任务。
