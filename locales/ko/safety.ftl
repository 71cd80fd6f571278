reach-folders = 샌드박스로 연결된 폴더에 한정
reach-read-only = 샌드박스 적용, 폴더는 읽기 전용
reach-unconfined = 샌드박스 없음: 모든 파일과 네트워크에 접근 가능
reach-network = 네트워크 사용
reach-no-network = 네트워크 없음
reach-installs = 홈 폴더의 개발 도구 변경 가능
reach-reads = { $paths } 읽기 가능
reach-writes = { $paths } 변경 가능
reach-secrets = { $paths } 열람 가능
sandbox = 샌드박스
sandbox-full = 샌드박스 적용
sandbox-reduced = 샌드박스 일부 적용
sandbox-none = 샌드박스 없음
sandbox-bypassed = 우회: 샌드박스 없음
sandbox-full-about = 명령은 { $name } 안에서 실행됩니다. 연결된 폴더는 변경할 수 있지만, 허용하지 않는 한 다른 파일, 비밀 정보, 네트워크에는 접근할 수 없습니다.
sandbox-reduced-about = 명령은 Landlock 아래에서 실행됩니다. 다른 파일이나 네트워크에는 접근할 수 없지만 연결된 폴더 안의 내용은 숨길 수 없으므로, 민감한 파일이 있는 동안에는 Deskhand가 먼저 묻습니다. 스크립트가 그곳의 git 훅을 바꿀 수도 있습니다.
sandbox-none-about = 이 컴퓨터에는 명령을 격리할 수단이 없으므로, 규칙으로 허용하지 않은 명령은 Deskhand가 매번 묻습니다.
sandbox-install = 완전한 샌드박스를 쓰려면 “bubblewrap” 패키지를 설치하고 Deskhand를 다시 시작하세요.
sandbox-forbidden = bubblewrap이 설치되어 있지만 실행이 허용되지 않습니다(“{ $said }”). Ubuntu에서는 관리자가 AppArmor 프로필 “bwrap-userns-restrict”를 로드하고, 컨테이너에서는 사용자 네임스페이스를 허용하세요. 그런 다음 Deskhand를 다시 시작하세요.
sandbox-seatbelt-failed = macOS 샌드박스가 작동하지 않았습니다(“{ $said }”). 다른 샌드박스 밖에서 Deskhand를 시작하세요.
sandbox-use-wsl = 샌드박스를 쓰려면 WSL 안에서 Deskhand를 실행하세요.
sandbox-no-shell = 명령에 필요한 { $name }이(가) 설치되어 있지 않습니다.
doctor-sandbox = 샌드박스
command-gap = ⟨공백 { $count }자⟩
command-output = 지금까지의 출력
command-no-output = 아직 출력이 없습니다.
jobs = 백그라운드
job-running = 실행 중
job-stopped = 중지됨
job-exited = 종료됨(코드 { $code })
job-stop = { $command } 중지
rules = 규칙
rules-about = 규칙은 나 대신 카드에 응답합니다. 거부가 항상 우선하며, 폴더 밖의 동작, 설치, 민감한 파일은 규칙으로 허용할 수 없습니다.
rules-none = 아직 규칙이 없습니다. 여기서 추가하거나 카드에서 “기억”을 누르세요.
rule = { $place } { $answer ->
    [allow] 항상 허용
   *[reject] 항상 거부
}: { $what }.
rule-everywhere = 모든 작업 영역에서
rule-in = { $name }에서
rule-any-command = 모든 명령
rule-command = “{ $pattern }” 문자열로 시작하는 명령
rule-any-file = 모든 파일 { $doing }
rule-files = “{ $pattern }” 패턴에 맞는 파일 { $doing }
rule-doing = { $tool ->
    [shell] 명령 실행
    [fs_write] 쓰기
    [fs_edit] 편집
    [fs_move] 이동
    [fs_copy] 복사
    [fs_rm] 삭제
    [fs_list] 목록 보기
    [fs_search] 검색
    [use_tool] 커넥터 사용
    [web_search] 웹 검색
    [visit] 사이트 방문
    [visit_private] 로컬 사이트 방문
   *[fs_read] 읽기
}
rule-add = 규칙 추가
rule-edit-title = 규칙 편집
rule-edit-named = 편집: { $rule }
rule-delete-named = 삭제: { $rule }
rule-save = 규칙 저장
rule-answer = 응답
rule-allow = 허용
rule-reject = 거부
rule-tool = 동작
rule-prefix = 명령의 시작 부분
rule-glob = 파일 패턴
rule-prefix-example = npm test
rule-glob-example = *.csv 또는 보고서/
rule-where = 적용 위치
rule-all-workspaces = 모든 작업 영역
rule-last-used = 마지막 사용: { $when }
rule-never-used = 사용한 적 없음
rule-remember = 기억
rule-remember-title = 이 응답 기억
rule-remember-about = 앞으로 Deskhand가 대신 이렇게 응답합니다. 설정에서 바꿀 수 있습니다.
rule-cannot-allow = 항상 직접 허용해야 하는 동작이므로 거부만 기억할 수 있습니다.
rule-save-allow = 저장하고 허용
rule-save-reject = 저장하고 거부
rule-allowed = 규칙으로 허용됨
rule-rejected = 규칙으로 거부됨
sensitive = 민감한 파일
sensitive-about = Deskhand는 이 파일을 읽거나 변경하기 전에 묻고, 명령에는 보이지 않게 합니다.
sensitive-format = 이름이나 패턴을 한 줄에 하나씩 적으세요. “!”로 시작하면 예외입니다.
sensitive-edit = 목록 편집
sensitive-save = 목록 저장
sensitive-reset = 기본 목록으로 복원
audit = 감사
audit-about = 모든 작업의 모든 호출과 누가 결정했는지를 보여 줍니다.
audit-open = 감사 로그 열기
audit-search = 경로, 명령, 작업 검색
audit-workspace = 작업 영역
audit-when = 시각
audit-what = 내용
audit-outcome = 결과
audit-decider = 결정 주체
audit-any-outcome = 모든 결과
audit-any-decider = 모든 결정 주체
audit-by-person = 사람이 결정
audit-by-rule = 규칙으로 결정
audit-by-mode = 모드로 결정
audit-by-classifier = 항상 차단
audit-none = 일치하는 호출이 없습니다.
audit-export-csv = CSV 내보내기
audit-export-json = JSON Lines 내보내기
decider-terminal = 나(터미널)
decider-device = 나(장치 { $id })
decider-rule = { $what }에 대한 규칙
decider-mode = { $name } 모드
decider-classifier = 항상 차단
