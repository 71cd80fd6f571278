reach-folders = 在沙箱中，僅限已連結的資料夾
reach-read-only = 在沙箱中，你的資料夾為唯讀
reach-unconfined = 沒有沙箱：可存取你的所有檔案和網路
reach-network = 可存取網路
reach-no-network = 不可存取網路
reach-installs = 可能變更你個人資料夾中的程式開發工具
reach-reads = 可讀取 { $paths }
reach-writes = 可變更 { $paths }
reach-secrets = 能看到 { $paths }
sandbox = 沙箱
sandbox-full = 沙箱保護
sandbox-reduced = 部分沙箱保護
sandbox-none = 沒有沙箱
sandbox-bypassed = 免確認：沒有沙箱
sandbox-full-about = 指令在 { $name } 中執行。它們可以變更已連結的資料夾；未經你允許，不能存取你的其他檔案、機密資訊或網路。
sandbox-reduced-about = 指令在 Landlock 下執行。它們不能存取你的其他檔案或網路，但已連結資料夾中的內容無法對它們隱藏，所以裡面有敏感檔案時，Deskhand 會先詢問。指令碼也可能變更那裡的 git 掛鉤。
sandbox-none-about = 這台電腦無法隔離指令，因此只要是你的規則沒有允許的指令，Deskhand 都會先詢問。
sandbox-install = 若要使用完整的沙箱，請安裝「bubblewrap」套件，再重新啟動 Deskhand。
sandbox-forbidden = 已安裝 bubblewrap，但它無權執行（「{ $said }」）。在 Ubuntu 上，系統管理員可以載入 AppArmor 設定檔「bwrap-userns-restrict」；在容器中，請允許使用者命名空間。然後重新啟動 Deskhand。
sandbox-seatbelt-failed = macOS 的沙箱無法運作（「{ $said }」）。請在其他沙箱之外啟動 Deskhand。
sandbox-use-wsl = 若要使用沙箱，請在 WSL 中執行 Deskhand。
sandbox-no-shell = 執行指令需要 { $name }，但尚未安裝。
doctor-sandbox = 沙箱
command-gap = ⟨{ $count } 個空白字元⟩
command-output = 目前的輸出
command-no-output = 還沒有輸出。
jobs = 背景執行
job-running = 執行中
job-stopped = 已停止
job-exited = 已結束，結束代碼 { $code }
job-stop = 停止 { $command }
rules = 規則
rules-about = 規則會替你回應卡片。拒絕一律優先；任何規則都不能允許資料夾以外的動作、安裝或存取敏感檔案。
rules-none = 還沒有規則。可以在這裡新增，或在卡片上按「記住選擇」。
rule = { $place }，{ $answer ->
    [allow] 一律允許
   *[reject] 一律拒絕
}{ $what }。
rule-everywhere = 在所有工作區中
rule-in = 在「{ $name }」中
rule-any-command = 任何指令
rule-command = 以「{ $pattern }」開頭的指令
rule-any-file = { $doing }任何檔案
rule-files = { $doing }符合「{ $pattern }」的檔案
rule-doing = { $tool ->
    [shell] 執行指令
    [fs_write] 寫入
    [fs_edit] 編輯
    [fs_move] 移動
    [fs_copy] 複製
    [fs_rm] 刪除
    [fs_list] 列出
    [fs_search] 搜尋
    [use_tool] 使用連接器
    [web_search] 上網搜尋
    [visit] 造訪網站
    [visit_private] 造訪內部網站
   *[fs_read] 讀取
}
rule-add = 新增規則
rule-edit-title = 編輯規則
rule-edit-named = 編輯：{ $rule }
rule-delete-named = 刪除：{ $rule }
rule-save = 儲存規則
rule-answer = 回應
rule-allow = 允許
rule-reject = 拒絕
rule-tool = 動作
rule-prefix = 指令開頭
rule-glob = 檔案符合
rule-prefix-example = npm test
rule-glob-example = *.csv 或 報告/
rule-where = 適用範圍
rule-all-workspaces = 所有工作區
rule-last-used = 上次使用：{ $when }
rule-never-used = 尚未使用
rule-remember = 記住選擇
rule-remember-title = 記住這個選擇
rule-remember-about = 往後 Deskhand 會替你這樣回應。你可以在「設定」中變更。
rule-cannot-allow = 這個動作一定要你親自同意，因此只能記住「拒絕」。
rule-save-allow = 儲存並允許
rule-save-reject = 儲存並拒絕
rule-allowed = 已依規則允許
rule-rejected = 已依規則拒絕
sensitive = 敏感檔案
sensitive-about = Deskhand 讀取或變更這些檔案前會先詢問，也不會讓指令看到它們。
sensitive-format = 每行一個名稱或比對模式；以「!」開頭表示例外。
sensitive-edit = 編輯清單
sensitive-save = 儲存清單
sensitive-reset = 回到預設清單
audit = 稽核
audit-about = 每個任務中的每次呼叫，以及是由誰決定的。
audit-open = 開啟稽核記錄
audit-search = 搜尋路徑、指令和任務
audit-workspace = 工作區
audit-when = 時間
audit-what = 內容
audit-outcome = 結果
audit-decider = 決定者
audit-any-outcome = 所有結果
audit-any-decider = 所有決定者
audit-by-person = 由人決定
audit-by-rule = 由規則決定
audit-by-mode = 由模式決定
audit-by-classifier = 一律封鎖
audit-none = 沒有相符的呼叫。
audit-export-csv = 匯出 CSV
audit-export-json = 匯出 JSON Lines
decider-terminal = 你（在終端機中）
decider-device = 你（在裝置 { $id } 上）
decider-rule = 關於{ $what }的規則
decider-mode = 「{ $name }」模式
decider-classifier = 一律封鎖
