goal = 目標
goal-about = 一輪接一輪地工作，直到達成目標
goal-active = 處理中
goal-pausing = 本輪結束後暫停
goal-paused = 已暫停
goal-waiting = 等你繼續
goal-complete = 已完成
goal-blocked = 受阻
goal-spent = 預算已用完
goal-stalled = 沒有進展
goal-clear = 清除
goal-budget = Token 預算
goal-budget-setting = 每個目標的 Token 數
goal-figures = 第 { $round } 輪 · { $time } · { $spent }/{ $budget } Token
end-round = 第 { $number } 輪結束
end-goal-budget = 已暫停：目標的預算已用完。按「繼續」可再追加同樣的額度。
step-goal = { $state ->
    [doing] 正在結束
    [done] 已結束
   *[asked] 結束
}目標
problem-bad-objective = 目標需要一段描述，最多 { $subject } 個字元。
    .next = 請寫在 /goal 後面。
subagents = 子代理
subagents-at-once = 同時執行的子代理數
goals-and-subagents-about = 用 /goal 開始的目標會一輪接一輪地進行，直到達成或用完 Token。子代理是同時處理任務各個部分的助手。
subagent-named = 子代理：{ $name }
subagent-asks = 子代理「{ $name }」想問你
subagent-read-only = 唯讀
subagent-queued = 排隊中
subagent-not-started = 未開始
subagent-finished = 已完成
subagent-unfinished = 未完成
subagent-about = 這是子代理。它的變更會列在所屬任務的變更清單中。
subagent-parent-waits = 這是子代理，它所屬的任務待你處理。
subagent-back = 返回任務
subagent-stop-all = 停止任務
step-delegate = { $state ->
    [doing] 正在委派
    [done] 已委派
   *[asked] 委派
}{ $count ->
    [1] 子代理
   *[other] { " " }{ $count } 個子代理
}
problem-is-subagent = 子代理只聽從它所屬的任務。
    .next = 請回到該任務。
