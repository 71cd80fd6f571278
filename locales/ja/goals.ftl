goal = 目標
goal-about = 目的を達成するまで、ラウンドを重ねて作業を続けます
goal-active = 作業中
goal-pausing = このラウンドの後に一時停止
goal-paused = 一時停止中
goal-waiting = 再開待ち
goal-complete = 完了
goal-blocked = 続行不可
goal-spent = 予算切れ
goal-stalled = 進展なし
goal-clear = クリア
goal-budget = トークン予算
goal-budget-setting = 目標ごとのトークン数
goal-figures = ラウンド { $round } · { $time } · { $spent }/{ $budget } トークン
end-round = ラウンド { $number } 終了
end-goal-budget = 一時停止: 目標の予算を使い切りました。「続行」で同じ量を追加できます。
step-goal = 目標を{ $state ->
    [doing] 終了中
    [done] 終了しました
   *[asked] 終了
}
problem-bad-objective = 目標には、{ $subject } 文字以内の目的が必要です。
    .next = /goal の後に入力してください。
subagents = サブエージェント
subagents-at-once = サブエージェントの同時実行数
goals-and-subagents-about = /goal で始める目標は、達成するかトークンを使い切るまでラウンドを重ねます。サブエージェントは、タスクの一部を並行して進める補助役です。
subagent-named = サブエージェント: { $name }
subagent-asks = サブエージェント { $name } からの確認
subagent-read-only = 読み取り専用
subagent-queued = 順番待ち
subagent-not-started = 未開始
subagent-finished = 完了
subagent-unfinished = 未完了
subagent-about = これはサブエージェントです。変更内容は、元のタスクの変更明細に載ります。
subagent-parent-waits = これはサブエージェントです。元のタスクで対応が必要です。
subagent-back = タスクに戻る
subagent-stop-all = タスクを停止
step-delegate = { $count ->
    [1] サブエージェント
   *[other] { $count } 人のサブエージェント
}と{ $state ->
    [doing] 作業中
    [done] 作業しました
   *[asked] 作業
}
problem-is-subagent = サブエージェントは、元のタスクからの指示だけを受けます。
    .next = そのタスクに戻ってください。
