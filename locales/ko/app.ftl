app-name = Deskhand
you = 나
chat = 채팅
loading = 불러오는 중…
cancel = 취소
close = 닫기
remove = 제거
copied = 복사됨
details = 세부 정보
try-again = 다시 시도
settings = 설정
open-settings = 설정 열기
show-more = 더 보기
files = 파일 { $count }개
folders = 폴더 { $count }개
files-and-folders = 파일 { $files }개와 폴더 { $folders }개
size-bytes = { $count }바이트
size-kb = { $value }kB
size-mb = { $value }MB
size-gb = { $value }GB
duration-ms = { $ms }ms
duration-s = { $seconds }초
duration-min = { $minutes }분 { $seconds }초
duration-h = { $hours }시간 { $minutes }분
mode = 모드: { $name }
mode-ask = 매번 확인
mode-ask-about = 변경하거나 명령을 실행하기 전에 매번 묻습니다
mode-accept-edits = 편집 허용
mode-accept-edits-about = 연결된 폴더의 파일은 변경하고, 명령은 실행 전에 묻습니다
mode-plan = 계획
mode-plan-about = 먼저 계획을 보여 주고, 이동, 바꾸기, 삭제, 실행 전에 묻습니다
mode-auto = 자동
mode-auto-about = 샌드박스 안에서 스스로 일하고, 위험한 명령은 묻습니다
mode-bypass = 우회
mode-bypass-about = 샌드박스를 쓰지 않습니다. 데스크톱과 내부 네트워크를 쓸 때만 묻습니다
bypass-title = Deskhand가 묻지 않고 작업하도록 할까요?
bypass-warning = 우회 모드에서는 암호와 키를 포함해 모든 폴더의 파일을 읽고 변경하고 삭제할 수 있으며, 샌드박스 없이 명령을 실행합니다. 읽은 파일의 내용에 속을 수도 있습니다.
bypass-confirm = 우회 켜기
step-list-top = 폴더 { $state ->
    [doing] 살펴보는 중
    [done] 살펴봄
   *[asked] 살펴보기
}
step-list = { $count ->
    [1] { $name }
   *[other] 폴더 { $count }개
} { $state ->
    [doing] 살펴보는 중
    [done] 살펴봄
   *[asked] 살펴보기
}
step-search = { $count ->
    [1] “{ $name }”
   *[other] 항목 { $count }개
} { $state ->
    [doing] 검색 중
    [done] 검색함
   *[asked] 검색
}
step-read = { $what } { $state ->
    [doing] 읽는 중
   *[other] 읽기
}
step-write = { $what } { $state ->
    [doing] 작성 중
    [done] 작성함
   *[asked] 작성
}
step-edit = { $what } { $state ->
    [doing] 편집 중
    [done] 편집함
   *[asked] 편집
}
step-move = { $what } { $state ->
    [doing] 이동 중
    [done] 이동함
   *[asked] 이동
}
step-copy = { $what } { $state ->
    [doing] 복사 중
    [done] 복사함
   *[asked] 복사
}
step-delete = { $what } { $state ->
    [doing] 삭제 중
    [done] 삭제함
   *[asked] 삭제
}
step-run = { $state ->
    [doing] 실행 중
    [done] 실행함
   *[asked] 실행
}: { $command }
step-jobs = 백그라운드 명령 { $state ->
    [doing] 확인 중
    [done] 확인함
   *[asked] 확인
}
step-other = { $name } { $state ->
    [doing] 사용 중
    [done] 사용함
   *[asked] 사용
}
call-queued = 다음 차례
call-waiting = 대기 중
call-running = 실행 중
call-done = 완료
call-partial = 일부 완료
call-failed = 실패
call-rejected = 거부됨
call-refused = 차단됨
call-stopped = 중지됨
call-skipped = 실행 안 함
call-interrupted = 중단됨, 결과 모름
call-arguments = 인수
call-output = 결과
call-image = 모델에게 보여 준 이미지
transcript = 대화
thinking = 생각 중…
thought = { $time } 동안 생각함
working = 작업 중…
retrying = { $seconds }초 후 다시 시도합니다({ $attempt }/{ $of }).
retrying-now = 다시 시도 중({ $attempt }/{ $of })…
show-earlier = 이전 메시지 보기
jump-to-latest = 최신으로 이동
image-link = 이미지:{ " " }
copy-code = 코드 복사
copy-message = 메시지 복사
continue = 계속
end-stopped = 중지했습니다.
end-plan-cancelled = 계획이 취소되었습니다.
end-cut-short = 답변이 모델의 길이 한도에 도달했습니다.
end-repeating = 같은 단계가 다섯 번 연속 같은 결과를 내어 일시 중지했습니다.
end-interrupted = 실행 중에 Deskhand가 종료되었습니다.
announce-waiting = Deskhand가 응답을 기다립니다.
announce-finished = Deskhand가 작업을 마쳤습니다.
composer = 메시지
composer-new = 할 일을 적어 주세요. 파일은 @, 명령은 /
composer-chat = 무엇이든 물어보세요
composer-next = 다음은 무엇을 할까요?
composer-working = 실행 중에는 메시지가 대기열에 추가됩니다
composer-waiting = 또는 대신 할 일을 알려 주세요
send = 보내기
save = 저장
stop = 중지
model = 모델
model-picker = 모델: { $name }
model-none = 모델 선택
model-filter = 모델 검색 또는 ID 입력
model-use-typed = “{ $id }” 사용
model-manage = 공급자 추가…
plan = 계획
plan-title = 계획은 다음과 같습니다
plan-about = 어느 단계든 편집할 수 있습니다. 확정하기 전에는 아무것도 바뀌지 않습니다.
plan-step = { $number }단계
plan-step-up = { $number }단계 위로 이동
plan-step-down = { $number }단계 아래로 이동
plan-step-delete = { $number }단계 삭제
plan-add = 단계 추가
plan-confirm = 계획 확정
plan-revise = 수정 요청
plan-note = 무엇을 바꿀까요?
plan-note-send = 요청 보내기
plan-back = 뒤로
plan-shown = 계획을 세움
plan-confirmed = 계획 확정됨
plan-edited = 계획을 편집하여 확정함
plan-revised = 계획 수정을 요청함
plan-cancelled = 계획 취소됨
approval-title = { $action ->
    [read] { $what } 읽기를 허용할까요?
    [create] { $what } 만들기를 허용할까요?
    [copy] { $what } 복사를 허용할까요?
    [move] { $what } 이동을 허용할까요?
    [overwrite] { $what } 변경을 허용할까요?
    [delete] { $what } 삭제를 허용할까요?
    [search] 웹을 검색할까요?
    [visit] { $what }에 방문할까요?
    [send] 이 내용을 { $what }에 보낼까요?
    [control] 데스크톱을 사용할까요?
    [script] 이 AppleScript를 실행할까요?
    [run] { $count ->
        [1] 이 명령을 실행할까요?
       *[other] 명령 { $count }개를 실행할까요?
    }
    [use] { $count ->
        [1] { $what } 사용을 허용할까요?
       *[other] 커넥터를 { $count }번 호출할까요?
    }
    [install] { $count ->
        [1] { $what } 스킬을 설치할까요?
       *[other] 스킬 { $count }개를 설치할까요?
    }
    [schedule] { $count ->
        [1] “{ $what }” 예약을 만들까요?
       *[other] 예약 { $count }개를 만들까요?
    }
    [remember] { $count ->
        [1] 이 내용을 기억할까요?
       *[other] 정보 { $count }개를 기억할까요?
    }
   *[mixed] 동작 { $count }개를 허용할까요?
}
approval-allow = { $count ->
    [0] 허용
    [1] { $action ->
        [read] 읽기 허용
        [create] 새 파일 1개 허용
        [copy] 복사 1건 허용
        [move] 이동 1건 허용
        [delete] 삭제 1건 허용
        [run] 명령 실행
        [use] 호출 1건 허용
        [search] 검색 허용
        [visit] 이 사이트 허용
        [send] 보내기
        [control] 한 번 허용
        [script] 스크립트 실행
        [install] 스킬 1개 설치
        [schedule] 예약하기
        [remember] 기억하기
       *[overwrite] 변경 1건 허용
    }
   *[other] { $action ->
        [read] 읽기 { $count }건 허용
        [create] 새 파일 { $count }개 허용
        [copy] 복사 { $count }건 허용
        [move] 이동 { $count }건 허용
        [overwrite] 변경 { $count }건 허용
        [delete] 삭제 { $count }건 허용
        [run] 명령 { $count }개 실행
        [search] 검색 허용
        [visit] 방문 { $count }건 허용
        [control] { $count }건 허용
        [use] 호출 { $count }건 허용
        [install] 스킬 { $count }개 설치
        [schedule] 예약 { $count }개 만들기
        [remember] 정보 { $count }개 기억
       *[mixed] 동작 { $count }개 허용
    }
}
action = { $action ->
    [read] 읽기
    [create] 신규
    [copy] 복사
    [move] 이동
    [delete] 삭제
    [run] 실행
    [use] 호출
    [search] 검색
    [visit] 방문
    [send] 전송
    [control] 데스크톱
    [script] 스크립트
    [install] 설치
    [schedule] 예약
    [remember] 기억
   *[overwrite] 변경
}
approval-reject = 거부
approval-reason = 거부하는 이유(선택 사항)
approval-show-all = { $count }개 모두 보기
approval-tick-all = 모두 선택
approval-untick-all = 모두 해제
approval-content = 내용 보기
approval-to = 대상
fact-undo = 실행 취소 가능
fact-undo-command = 폴더 안의 변경은 실행 취소 가능{ $held ->
    [0] {""}
   *[other] (기록에 담을 공간이 없는 파일 { $held }개를 덮어쓰는 경우 제외)
}
fact-no-undo = 완전히 실행 취소할 수 없음
fact-count = { $action ->
    [read] 읽기
    [create] 만들기
    [copy] 복사
    [move] 이동
    [delete] 삭제
    [run] 실행
    [use] 호출
    [search] 검색
    [visit] 방문
    [send] 전송
    [control] 데스크톱 동작
    [script] AppleScript 실행
    [install] 설치
    [schedule] 예약
    [remember] 기억
   *[overwrite] 변경
} { $count }건
fact-holds = 총 { files }, { $size }
fact-new-folders = 새 폴더 { $count }개
fact-nothing-overwritten = 덮어쓰는 파일 없음
caution-outside = 연결된 폴더 밖에 접근함
caution-sensitive = 암호나 키가 들어 있을 수 있음
caution-hard-link = 같은 파일에 다른 이름도 있음
caution-hook = 나중에 git이나 편집기가 실행함
caution-unsaved = 미리 저장하지 못한 파일이 있음
caution-background = 계속 실행되며 변경 내용이 기록되지 않음
caution-lasting = 실행 취소할 수 없는 영향이 있음
caution-widened = 샌드박스 범위 확대를 요청함
caution-no-sandbox = 이 컴퓨터에는 샌드박스가 없음
risk-low = 위험 낮음
risk-medium = 위험 보통
risk-high = 위험 높음
diff-omitted = 변경된 나머지 { $count }줄은 표시되지 않습니다.
question-answer = 내 답변
question-send = 답변
question-skip = 건너뛰기
question-skipped = 답변 없음
panel = 작업
panel-toggle = 작업 패널 표시/숨기기
panel-resize = 미리 보기 너비
panel-progress = { $done }/{ $count }
panel-working-time = 작업 시간(응답 대기 시간 제외)
panel-no-plan = 계획이 생기면 여기에 표시됩니다.
panel-plan-waiting = 계획이 확정되기를 기다리고 있습니다.
panel-activity = 활동
panel-counts = 완료 { $done } · 실패 { $failed } · 대기 { $waiting }
panel-no-activity = Deskhand가 하는 일이 여기에 하나씩 표시됩니다.
panel-usage = 토큰
panel-tokens = 보냄 { $input }(캐시 { $cached } 포함) · 받음 { $output }
step-pending = 할 일
step-in-progress = 진행 중
step-completed = 완료
step-failed = 실패
sidebar = 작업 영역 및 작업
sidebar-skip = 본문으로 건너뛰기
sidebar-hide = 사이드바 숨기기
sidebar-show = 사이드바 표시
sidebar-folders = 폴더
sidebar-no-folders = 아직 연결된 폴더가 없습니다.
new-task = 새 작업
status-working = 작업 중
status-waiting = 응답 필요
status-unread = 읽지 않음 { $count }개
more-actions = 기타 메뉴
task-delete = 작업 삭제
task-delete-title = 이 작업을 영구 삭제할까요?
task-delete-about = 대화, 첨부 파일, 감사 로그의 해당 항목이 지워집니다. 파일은 그대로 있고, 이전 버전도 작업 영역의 기록에 이 작업의 제목으로 남습니다.
export-task-markdown = 작업을 Markdown으로 내보내기
export-task-json = 작업을 JSON으로 내보내기
export-workspace-markdown = 작업 영역을 Markdown으로 내보내기
export-workspace-json = 작업 영역을 JSON으로 내보내기
offline-next = 다시 시작하면 이 페이지가 자동으로 다시 연결됩니다.
offline = Deskhand가 실행 중이 아닙니다. { offline-next }
locked-title = 이 브라우저는 로그인되어 있지 않습니다
not-found-title = 아무것도 없습니다
go-home = 처음으로 이동
new-task-title = { $name }에서 무엇을 할까요?
new-chat-title = 어떤 이야기를 나눌까요?
new-chat-about = 편하게 이야기하세요. 원하시면 전용 폴더에 메모를 남겨 둡니다.
new-task-holds = 들어 있는 항목은 { $what }입니다.
new-task-empty = 아직 비어 있습니다.
new-task-plan-first = 먼저 계획을 보여 드리고, 이동하거나 삭제하기 전에 여쭤봅니다.
welcome = 환영합니다
welcome-title = Deskhand에 오신 것을 환영합니다
welcome-about = 먼저 생각을 맡을 AI 모델을 선택하세요. 모델은 사용자의 메시지와 작업을 맡긴 파일만 봅니다.
start-title = 준비가 끝났습니다
start-about = 어디서부터 시작할까요?
start-folder-about = 파일 분류, 이름 바꾸기, 정리, 작성
start-chat = 채팅 시작
start-chat-about = 파일 없이 대화만
provider = 공급자
provider-key = API 키
provider-key-optional = API 키(필요한 경우)
provider-key-kept = 비워 두면 저장된 키 유지
provider-key-found = 비워 두면 { $name } 사용
provider-key-about = 키는 이 컴퓨터에 보관되며 이 공급자에게만 전송됩니다.
provider-address = 주소
provider-other-address = 다른 주소 사용
provider-found-key = { $name }에서 찾은 { $provider } 키 사용
provider-test = 테스트
provider-testing = 테스트 중…
provider-connected = { $count ->
    [0] 연결되었지만 모델 목록이 없습니다. 모델 ID를 입력하세요.
   *[other] 연결되었습니다. 모델 { $count }개를 사용할 수 있습니다.
}
provider-type-model = 모델 ID 직접 입력
provider-save = 이 모델 사용
providers = 모델
providers-default = { $model }(새 작업용)
provider-add = 공급자 추가
provider-edit = 편집
provider-edit-named = { $name } 편집
provider-remove-named = { $name } 제거
provider-remove-title = { $name } 공급자를 제거할까요?
provider-remove-about = 키가 이 컴퓨터에서 지워집니다. 이 공급자를 쓰는 작업을 계속하려면 다른 모델이 필요합니다.
key-in-keychain = 시스템 키체인에 키 보관
key-in-file = 나만 읽을 수 있는 파일에 키 보관
key-in-environment = 환경 변수의 키 사용
key-not-needed = 키 없음
variable-not-set = { $name } 설정 안 됨
connect-folder = 폴더 연결
connect-about = Deskhand는 연결한 폴더 안에서만 일합니다. 그 밖의 곳은 매번 허락을 받습니다.
workspace-name = 이름
workspace-create = 작업 영역 만들기
workspace-settings = 작업 영역 설정
workspace-folders = 폴더
workspace-add-folder = 폴더 추가
workspace-remove-folder = { $path } 연결 해제
workspace-repoint = 찾기
workspace-change-folder = 변경
workspace-repoint-title = 폴더가 지금 어디에 있나요?
workspace-rename = 이름 바꾸기
workspace-put-away = 정리
workspace-put-away-about = 둘 다 파일에는 영향을 주지 않습니다.
workspace-archive = 보관
workspace-restore = 복원
workspace-archived = 보관된 작업 영역입니다.
workspace-delete = 작업 영역 삭제
workspace-delete-title = { $name } 작업 영역을 삭제할까요?
workspace-delete-about = { $count ->
    [0] Deskhand에서 제거됩니다.
   *[other] 작업 { $count }개가 영구 삭제됩니다.
} 폴더와 파일은 그대로 유지됩니다.
archived-workspaces = 보관된 작업 영역
browser-path = 폴더 경로
browser-paste = 경로를 붙여 넣거나 아래에서 선택
browser-go = 열기
browser-up = 상위 폴더로
browser-places = 자주 쓰는 위치로 돌아가기
browser-no-folders = 하위 폴더가 없습니다.
browser-choose = { $name } 선택
place-desktop = 바탕 화면
place-documents = 문서
place-downloads = 다운로드
place-pictures = 사진
place-home = 홈
cli-ready = Deskhand가 준비되었습니다: { $address }
cli-how-to-quit = 사용하는 동안 실행해 두세요. Ctrl-C를 누르면 종료됩니다.
cli-no-browser = 브라우저를 열 수 없습니다. 이 주소를 직접 여세요.
cli-confirm-plan = 계획을 확정할까요? [y/N]
cli-allow = { $button }: 진행할까요? [y/N]
cli-answer = 답변:
doctor-data = 데이터 폴더
doctor-disk = 디스크
doctor-free = { $size } 사용 가능
doctor-model = 모델
doctor-model-found = { $provider }의 { $model }, 응답함, { $key }{ $listed ->
    [no] {"."} 공급자의 목록에 없는 모델이니 ID를 확인하세요
   *[yes] {""}
}
doctor-folder = 폴더
doctor-app = 앱
doctor-app-running = { $address }에서 실행 중
doctor-app-stopped = 실행 중 아님. “deskhand” 명령으로 시작하세요
backup-made = { $file }에 저장했습니다({ $size }). 작업과 파일의 이전 버전이 들어 있으니 남이 보지 못하게 보관하세요.
backup-left-out = 제외됨: { $what }
backup-restored = 복원했습니다. 다른 컴퓨터라면 키를 입력하고 장치를 다시 페어링하세요. 예약은 일시 중지되어 있습니다.
backup-replaced = 이전 데이터는 { $folder }에 있습니다.
