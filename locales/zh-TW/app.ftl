app-name = Deskhand
you = 你
chat = 聊天
loading = 載入中…
cancel = 取消
close = 關閉
remove = 移除
copied = 已複製
details = 詳細資料
try-again = 重試
settings = 設定
open-settings = 開啟設定
show-more = 顯示更多
files = { $count } 個檔案
folders = { $count } 個資料夾
files-and-folders = { $files } 個檔案和 { $folders } 個資料夾
size-bytes = { $count } 位元組
size-kb = { $value } kB
size-mb = { $value } MB
size-gb = { $value } GB
duration-ms = { $ms } 毫秒
duration-s = { $seconds } 秒
duration-min = { $minutes } 分 { $seconds } 秒
duration-h = { $hours } 小時 { $minutes } 分
mode = 模式：{ $name }
mode-ask = 詢問
mode-ask-about = 每次變更或執行指令前都先詢問
mode-accept-edits = 接受編輯
mode-accept-edits-about = 直接變更已連結資料夾中的檔案，執行指令前先詢問
mode-plan = 計畫
mode-plan-about = 先提出計畫，移動、取代、刪除或執行前再詢問
mode-auto = 自動
mode-auto-about = 在沙箱內自行工作，遇到有風險的指令才詢問
mode-bypass = 免確認
mode-bypass-about = 不使用沙箱。只在操作桌面或存取你的內部網路時詢問
bypass-title = 要讓 Deskhand 不經詢問就動手嗎？
bypass-warning = 在「免確認」模式下，它可以讀取、變更和刪除你任何資料夾中的任何檔案（包括密碼和金鑰），並在沒有沙箱的情況下執行指令。它讀到的檔案可能會誤導它。
bypass-confirm = 開啟免確認
step-list-top = { $state ->
    [doing] 正在查看
    [done] 已查看
   *[asked] 查看
}資料夾
step-list = { $state ->
    [doing] 正在查看
    [done] 已查看
   *[asked] 查看
}{ $count ->
    [1] 「{ $name }」
   *[other] { " " }{ $count } 個資料夾
}
step-search = { $state ->
    [doing] 正在搜尋
    [done] 已搜尋
   *[asked] 搜尋
}{ $count ->
    [1] 「{ $name }」
   *[other] { " " }{ $count } 項內容
}
step-read = { $state ->
    [doing] 正在讀取
   *[other] 讀取
} { $what }
step-write = { $state ->
    [doing] 正在寫入
    [done] 已寫入
   *[asked] 寫入
} { $what }
step-edit = { $state ->
    [doing] 正在編輯
    [done] 已編輯
   *[asked] 編輯
} { $what }
step-move = { $state ->
    [doing] 正在移動
    [done] 已移動
   *[asked] 移動
} { $what }
step-copy = { $state ->
    [doing] 正在複製
    [done] 已複製
   *[asked] 複製
} { $what }
step-delete = { $state ->
    [doing] 正在刪除
    [done] 已刪除
   *[asked] 刪除
} { $what }
step-run = { $state ->
    [doing] 正在執行
    [done] 已執行
   *[asked] 執行
} { $command }
step-jobs = { $state ->
    [doing] 正在查看
    [done] 已查看
   *[asked] 查看
}背景指令
step-other = { $state ->
    [doing] 正在使用
    [done] 已使用
   *[asked] 使用
} { $name }
call-queued = 排隊中
call-waiting = 等待中
call-running = 執行中
call-done = 已完成
call-partial = 部分完成
call-failed = 失敗
call-rejected = 已拒絕
call-refused = 不允許
call-stopped = 已停止
call-skipped = 未執行
call-interrupted = 已中斷，結果不明
call-arguments = 參數
call-output = 結果
call-image = 給模型看過的圖片
transcript = 對話
thinking = 思考中…
thought = 思考了 { $time }
working = 處理中…
retrying = { $seconds } 秒後重試（第 { $attempt } 次，共 { $of } 次）。
retrying-now = 正在重試（第 { $attempt } 次，共 { $of } 次）…
show-earlier = 顯示較早的訊息
jump-to-latest = 跳到最新訊息
image-link = 圖片：
copy-code = 複製程式碼
copy-message = 複製訊息
continue = 繼續
end-stopped = 已停止。
end-plan-cancelled = 計畫已取消。
end-cut-short = 回答已達模型的長度上限。
end-repeating = 已暫停：同一個步驟連續五次得到相同結果。
end-interrupted = 執行期間 Deskhand 被關閉了。
announce-waiting = Deskhand 有事待你處理。
announce-finished = Deskhand 已完成。
composer = 訊息
composer-new = 描述任務。輸入 @ 選檔案，輸入 / 選指令
composer-chat = 想問什麼都可以
composer-next = 接下來要做什麼？
composer-working = 正在執行，新訊息會排隊傳送
composer-waiting = 或說明要改做什麼
send = 傳送
save = 儲存
stop = 停止
model = 模型
model-picker = 模型：{ $name }
model-none = 選擇模型
model-filter = 尋找模型，或輸入模型 ID
model-use-typed = 使用「{ $id }」
model-manage = 新增供應商…
plan = 計畫
plan-title = 計畫如下
plan-about = 每個步驟都能編輯。在你確認前不會有任何變更。
plan-step = 步驟 { $number }
plan-step-up = 上移步驟 { $number }
plan-step-down = 下移步驟 { $number }
plan-step-delete = 刪除步驟 { $number }
plan-add = 新增步驟
plan-confirm = 確認計畫
plan-revise = 要求修改
plan-note = 哪裡需要調整？
plan-note-send = 送出修改意見
plan-back = 返回
plan-shown = 已擬好計畫
plan-confirmed = 計畫已確認
plan-edited = 計畫已確認，含你的修改
plan-revised = 已要求修改計畫
plan-cancelled = 計畫已取消
approval-title = { $action ->
    [read] 要讀取 { $what } 嗎？
    [create] 要建立 { $what } 嗎？
    [copy] 要複製 { $what } 嗎？
    [move] 要移動 { $what } 嗎？
    [overwrite] 要變更 { $what } 嗎？
    [delete] 要刪除 { $what } 嗎？
    [search] 要上網搜尋嗎？
    [visit] 要造訪 { $what } 嗎？
    [send] 要將這些內容傳送到 { $what } 嗎？
    [control] 要操作你的桌面嗎？
    [script] 要執行這段 AppleScript 嗎？
    [run] { $count ->
        [1] 要執行這個指令嗎？
       *[other] 要執行這 { $count } 個指令嗎？
    }
    [use] { $count ->
        [1] 要使用 { $what } 嗎？
       *[other] 要對連接器進行這 { $count } 次呼叫嗎？
    }
    [install] { $count ->
        [1] 要安裝技能 { $what } 嗎？
       *[other] 要安裝這 { $count } 個技能嗎？
    }
    [schedule] { $count ->
        [1] 要將「{ $what }」加入排程嗎？
       *[other] 要建立這 { $count } 個排程嗎？
    }
    [remember] { $count ->
        [1] 要記住這件事嗎？
       *[other] 要記住這 { $count } 件事嗎？
    }
   *[mixed] 要允許這 { $count } 個動作嗎？
}
approval-allow = { $count ->
    [0] 允許
    [1] { $action ->
        [read] 允許讀取
        [create] 允許新增 1 個檔案
        [copy] 允許複製 1 項
        [move] 允許移動 1 項
        [delete] 允許刪除 1 項
        [run] 執行指令
        [use] 允許呼叫 1 次
        [search] 允許搜尋
        [visit] 允許此網站
        [send] 傳送
        [control] 允許一次
        [script] 執行指令碼
        [install] 安裝 1 個技能
        [schedule] 加入排程
        [remember] 記住
       *[overwrite] 允許變更 1 項
    }
   *[other] { $action ->
        [read] 允許讀取 { $count } 項
        [create] 允許新增 { $count } 個檔案
        [copy] 允許複製 { $count } 項
        [move] 允許移動 { $count } 項
        [overwrite] 允許變更 { $count } 項
        [delete] 允許刪除 { $count } 項
        [run] 執行 { $count } 個指令
        [search] 允許搜尋
        [visit] 允許造訪 { $count } 次
        [control] 允許這 { $count } 項
        [use] 允許呼叫 { $count } 次
        [install] 安裝 { $count } 個技能
        [schedule] 建立 { $count } 個排程
        [remember] 記住 { $count } 件事
       *[mixed] 允許 { $count } 個動作
    }
}
action = { $action ->
    [read] 讀取
    [create] 新增
    [copy] 複製
    [move] 移動
    [delete] 刪除
    [run] 執行
    [use] 呼叫
    [search] 搜尋
    [visit] 造訪
    [send] 傳送
    [control] 桌面
    [script] 指令碼
    [install] 安裝
    [schedule] 排程
    [remember] 記住
   *[overwrite] 變更
}
approval-reject = 拒絕
approval-reason = 拒絕原因（選填）
approval-show-all = 顯示全部 { $count } 項
approval-tick-all = 全選
approval-untick-all = 取消全選
approval-content = 顯示內容
approval-to = 到
fact-undo = 可以復原
fact-undo-command = 你資料夾中的變更可以復原{ $held ->
    [0] { "" }
   *[other] ，除非它覆寫了歷程記錄存不下的那 { $held } 個檔案
}
fact-no-undo = 無法完全復原
fact-count = { $action ->
    [read] 讀取
    [create] 新增
    [copy] 複製
    [move] 移動
    [delete] 刪除
    [run] 執行
    [use] 呼叫
    [search] 搜尋
    [visit] 造訪
    [send] 傳送
    [control] 桌面操作
    [script] 執行 AppleScript
    [install] 安裝
    [schedule] 排程
    [remember] 記住
   *[overwrite] 變更
} { $count } 項
fact-holds = 共 { files }，{ $size }
fact-new-folders = { $count } 個新資料夾
fact-nothing-overwritten = 不會覆寫任何內容
caution-outside = 超出已連結資料夾的範圍
caution-sensitive = 可能含有密碼或金鑰
caution-hard-link = 同一個檔案還有其他名稱
caution-hook = git 或編輯器之後會執行它
caution-unsaved = 部分檔案無法事先備份
caution-background = 會持續執行，所做的變更不會記錄
caution-lasting = 有些影響無法復原
caution-widened = 要求放寬沙箱限制
caution-no-sandbox = 這台電腦沒有沙箱
risk-low = 低風險
risk-medium = 中風險
risk-high = 高風險
diff-omitted = 另有 { $count } 行變更未顯示。
question-answer = 你的回答
question-send = 回答
question-skip = 略過
question-skipped = 未回答
panel = 任務
panel-toggle = 顯示或隱藏任務面板
panel-resize = 預覽寬度
panel-progress = { $done }/{ $count }
panel-working-time = 工作時間，不含等你的時間
panel-no-plan = 有計畫時會顯示在這裡。
panel-plan-waiting = 計畫正在等你確認。
panel-activity = 活動
panel-counts = 完成 { $done } · 失敗 { $failed } · 等待 { $waiting }
panel-no-activity = Deskhand 做的每件事都會列在這裡。
panel-usage = Token
panel-tokens = 傳送 { $input }，其中快取 { $cached } · 接收 { $output }
step-pending = 待辦
step-in-progress = 進行中
step-completed = 已完成
step-failed = 失敗
sidebar = 工作區與任務
sidebar-skip = 跳至內容
sidebar-hide = 隱藏側邊欄
sidebar-show = 顯示側邊欄
sidebar-folders = 資料夾
sidebar-no-folders = 尚未連結。
new-task = 新增任務
status-working = 處理中
status-waiting = 待你處理
status-unread = { $count } 則未讀
more-actions = 更多動作
task-delete = 刪除任務
task-delete-title = 要永久刪除這個任務嗎？
task-delete-about = 對話、附件及其稽核記錄都會被清除。你的檔案維持不變，先前的版本仍會以這個任務的標題留在工作區的「歷程記錄」中。
export-task-markdown = 將任務匯出為 Markdown
export-task-json = 將任務匯出為 JSON
export-workspace-markdown = 將工作區匯出為 Markdown
export-workspace-json = 將工作區匯出為 JSON
offline-next = 重新啟動後，這個頁面會自動重新連線。
offline = Deskhand 目前沒有執行。{ offline-next }
locked-title = 這個瀏覽器尚未登入
not-found-title = 這裡沒有內容
go-home = 回到首頁
new-task-title = 要我在「{ $name }」裡做什麼？
new-chat-title = 想聊些什麼？
new-chat-about = 隨意聊聊。需要的話，我可以把筆記存在私人資料夾裡。
new-task-holds = 裡面有 { $what }。
new-task-empty = 目前還是空的。
new-task-plan-first = 我會先給你看計畫，移動或刪除任何東西前都會先問你。
welcome = 歡迎
welcome-title = 歡迎使用 Deskhand
welcome-about = 首先，請選擇負責思考的 AI 模型。它只看得到你的訊息和交給它處理的檔案。
start-title = 一切就緒
start-about = 想從哪裡開始？
start-folder-about = 分類、重新命名、整理和撰寫檔案
start-chat = 開始聊天
start-chat-about = 單純聊天，不動到檔案
provider = 供應商
provider-key = API 金鑰
provider-key-optional = API 金鑰（如有需要）
provider-key-kept = 留空即沿用已儲存的金鑰
provider-key-found = 留空即使用 { $name }
provider-key-about = 金鑰存放在這台電腦上，只會傳送給這家供應商。
provider-address = 位址
provider-other-address = 使用其他位址
provider-found-key = 使用在 { $name } 找到的 { $provider } 金鑰
provider-test = 測試
provider-testing = 測試中…
provider-connected = { $count ->
    [0] 已連線，但沒有列出任何模型。請輸入模型 ID。
   *[other] 已連線，有 { $count } 個模型可用。
}
provider-type-model = 仍要輸入模型 ID
provider-save = 使用這個模型
providers = 模型
providers-default = { $model }，用於新任務
provider-add = 新增供應商
provider-edit = 編輯
provider-edit-named = 編輯 { $name }
provider-remove-named = 移除 { $name }
provider-remove-title = 要移除 { $name } 嗎？
provider-remove-about = 它的金鑰會從這台電腦清除。使用它的任務要換一個模型才能繼續。
key-in-keychain = 金鑰存於系統鑰匙圈
key-in-file = 金鑰存於只有你能讀取的檔案
key-in-environment = 金鑰來自環境變數
key-not-needed = 沒有金鑰
variable-not-set = 未設定 { $name }
connect-folder = 連結資料夾
connect-about = Deskhand 只在你連結的資料夾裡工作。存取其他位置時，每次都需要你允許。
workspace-name = 名稱
workspace-create = 建立工作區
workspace-settings = 工作區設定
workspace-folders = 資料夾
workspace-add-folder = 加入資料夾
workspace-remove-folder = 取消連結 { $path }
workspace-repoint = 尋找
workspace-change-folder = 變更
workspace-repoint-title = 資料夾現在在哪裡？
workspace-rename = 重新命名
workspace-put-away = 封存或刪除
workspace-put-away-about = 這兩個動作都不會動到你的檔案。
workspace-archive = 封存
workspace-restore = 還原
workspace-archived = 這個工作區已封存。
workspace-delete = 刪除工作區
workspace-delete-title = 要刪除「{ $name }」嗎？
workspace-delete-about = { $count ->
    [0] 它會從 Deskhand 移除。
   *[other] 其中的 { $count } 個任務會永久清除。
}你的資料夾和檔案完全不受影響。
archived-workspaces = 已封存的工作區
browser-path = 資料夾路徑
browser-paste = 貼上路徑，或從下方選擇
browser-go = 開啟
browser-up = 上一層資料夾
browser-places = 返回常用位置
browser-no-folders = 裡面沒有資料夾。
browser-choose = 選擇「{ $name }」
place-desktop = 桌面
place-documents = 文件
place-downloads = 下載
place-pictures = 圖片
place-home = 個人資料夾
cli-ready = Deskhand 已就緒：{ $address }
cli-how-to-quit = 工作時請讓它保持執行。按 Ctrl-C 可結束。
cli-no-browser = 無法開啟瀏覽器，請自行開啟該網址。
cli-confirm-plan = 要確認計畫嗎？[y/N]
cli-allow = { $button }？[y/N]
cli-answer = 你的回答：
doctor-data = 資料目錄
doctor-disk = 磁碟
doctor-free = 可用 { $size }
doctor-model = 模型
doctor-model-found = { $provider } 的 { $model }，回應正常；{ $key }{ $listed ->
    [no] 。供應商沒有列出這個模型，請檢查 ID
   *[yes] { "" }
}
doctor-folder = 資料夾
doctor-app = 應用程式
doctor-app-running = 正在 { $address } 執行
doctor-app-stopped = 未執行；可用「deskhand」啟動
backup-made = 已將 { $size } 儲存到 { $file }。裡面有你的任務和檔案先前的版本，請勿外流。
backup-left-out = 未包含：{ $what }
backup-restored = 已還原。如果換了電腦，請重新輸入金鑰並配對裝置。排程已暫停。
backup-replaced = 原有的內容已移到 { $folder }。
