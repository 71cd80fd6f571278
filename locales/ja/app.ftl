app-name = Deskhand
you = あなた
chat = チャット
loading = 読み込み中…
cancel = キャンセル
close = 閉じる
remove = 削除
copied = コピーしました
details = 詳細
try-again = 再試行
settings = 設定
open-settings = 設定を開く
show-more = さらに表示
files = { $count } 個のファイル
folders = { $count } 個のフォルダー
files-and-folders = { $files } 個のファイルと { $folders } 個のフォルダー
size-bytes = { $count } バイト
size-kb = { $value } kB
size-mb = { $value } MB
size-gb = { $value } GB
duration-ms = { $ms } ミリ秒
duration-s = { $seconds } 秒
duration-min = { $minutes } 分 { $seconds } 秒
duration-h = { $hours } 時間 { $minutes } 分
mode = モード: { $name }
mode-ask = 毎回確認
mode-ask-about = 変更やコマンドの前に毎回確認します
mode-accept-edits = 編集を許可
mode-accept-edits-about = 接続済みフォルダーのファイルは変更し、コマンドの前に確認します
mode-plan = 計画
mode-plan-about = まず計画を示し、移動、置き換え、削除、実行の前に確認します
mode-auto = 自動
mode-auto-about = サンドボックス内で自動で作業し、危険なコマンドは確認します
mode-bypass = バイパス
mode-bypass-about = サンドボックスを使いません。デスクトップと内部ネットワークのみ確認します
bypass-title = Deskhand が確認なしで操作できるようにしますか？
bypass-warning = バイパスでは、パスワードやキーを含め、どのフォルダーのファイルでも読み取り、変更、削除でき、サンドボックスなしでコマンドを実行できます。読んだファイルの内容にだまされるおそれもあります。
bypass-confirm = バイパスをオン
step-list-top = フォルダーを{ $state ->
    [doing] 確認中
    [done] 確認しました
   *[asked] 確認
}
step-list = { $count ->
    [1] { $name }
   *[other] { $count } 個のフォルダー
}を{ $state ->
    [doing] 確認中
    [done] 確認しました
   *[asked] 確認
}
step-search = { $count ->
    [1] 「{ $name }」
   *[other] { $count } 項目
}を{ $state ->
    [doing] 検索中
    [done] 検索しました
   *[asked] 検索
}
step-read = { $state ->
    [doing] { $what }を読み取り中
   *[other] { $what }の読み取り
}
step-write = { $what }を{ $state ->
    [doing] 書き込み中
    [done] 書き込みました
   *[asked] 書き込み
}
step-edit = { $what }を{ $state ->
    [doing] 編集中
    [done] 編集しました
   *[asked] 編集
}
step-move = { $what }を{ $state ->
    [doing] 移動中
    [done] 移動しました
   *[asked] 移動
}
step-copy = { $what }を{ $state ->
    [doing] コピー中
    [done] コピーしました
   *[asked] コピー
}
step-delete = { $what }を{ $state ->
    [doing] 削除中
    [done] 削除しました
   *[asked] 削除
}
step-run = { $state ->
    [doing] 実行中
    [done] 実行済み
   *[asked] 実行
}: { $command }
step-jobs = バックグラウンドのコマンドを{ $state ->
    [doing] 確認中
    [done] 確認しました
   *[asked] 確認
}
step-other = { $name } を{ $state ->
    [doing] 使用中
    [done] 使用しました
   *[asked] 使用
}
call-queued = 順番待ち
call-waiting = 待機中
call-running = 実行中
call-done = 完了
call-partial = 一部完了
call-failed = 失敗
call-rejected = 拒否
call-refused = ブロック
call-stopped = 停止
call-skipped = 未実行
call-interrupted = 中断 (結果不明)
call-arguments = 引数
call-output = 結果
call-image = モデルに見せた画像
transcript = 会話
thinking = 思考中…
thought = 思考時間 { $time }
working = 作業中…
retrying = { $seconds } 秒後に再試行します ({ $attempt }/{ $of } 回目)。
retrying-now = 再試行中 ({ $attempt }/{ $of } 回目)…
show-earlier = 以前のメッセージを表示
jump-to-latest = 最新へ移動
image-link = 画像:{ " " }
copy-code = コードをコピー
copy-message = メッセージをコピー
continue = 続行
end-stopped = 停止しました。
end-plan-cancelled = 計画はキャンセルされました。
end-cut-short = 回答がモデルの長さの上限に達しました。
end-repeating = 同じステップが 5 回続けて同じ結果になったため、一時停止しました。
end-interrupted = 実行中に Deskhand が終了しました。
announce-waiting = Deskhand があなたの対応を待っています。
announce-finished = Deskhand の作業が完了しました。
composer = メッセージ
composer-new = タスクの内容を入力。@ でファイル、/ でコマンド
composer-chat = 何でも聞いてください
composer-next = 次は何をしますか？
composer-working = 実行中のメッセージは送信待ちに入ります
composer-waiting = または、代わりにすることを入力
send = 送信
save = 保存
stop = 停止
model = モデル
model-picker = モデル: { $name }
model-none = モデルを選択
model-filter = モデルを検索、または ID を入力
model-use-typed = 「{ $id }」を使用
model-manage = プロバイダーを追加…
plan = 計画
plan-title = 計画はこちらです
plan-about = どのステップも編集できます。確定するまで何も変更されません。
plan-step = ステップ { $number }
plan-step-up = ステップ { $number } を上へ移動
plan-step-down = ステップ { $number } を下へ移動
plan-step-delete = ステップ { $number } を削除
plan-add = ステップを追加
plan-confirm = 計画を確定
plan-revise = 修正を依頼
plan-note = どこを変えますか？
plan-note-send = 依頼を送信
plan-back = 戻る
plan-shown = 計画を作成しました
plan-confirmed = 計画を確定しました
plan-edited = 計画を編集して確定しました
plan-revised = 計画の修正を依頼しました
plan-cancelled = 計画をキャンセルしました
approval-title = { $action ->
    [read] { $what }を読み取りますか？
    [create] { $what }を作成しますか？
    [copy] { $what }をコピーしますか？
    [move] { $what }を移動しますか？
    [overwrite] { $what }を変更しますか？
    [delete] { $what }を削除しますか？
    [search] Web を検索しますか？
    [visit] { $what }にアクセスしますか？
    [send] これを{ $what }に送信しますか？
    [control] デスクトップを操作しますか？
    [script] この AppleScript を実行しますか？
    [run] { $count ->
        [1] このコマンドを実行しますか？
       *[other] { $count } 個のコマンドを実行しますか？
    }
    [use] { $count ->
        [1] { $what } を使用しますか？
       *[other] コネクタを { $count } 回呼び出しますか？
    }
    [install] { $count ->
        [1] スキル { $what } をインストールしますか？
       *[other] { $count } 個のスキルをインストールしますか？
    }
    [schedule] { $count ->
        [1] 「{ $what }」をスケジュールに登録しますか？
       *[other] { $count } 件のスケジュールを登録しますか？
    }
    [remember] { $count ->
        [1] これを記憶しますか？
       *[other] { $count } 件の情報を記憶しますか？
    }
   *[mixed] { $count } 件の操作を許可しますか？
}
approval-allow = { $count ->
    [0] 許可
    [1] { $action ->
        [read] 読み取りを許可
        [create] 1 件の作成を許可
        [copy] 1 件のコピーを許可
        [move] 1 件の移動を許可
        [delete] 1 件の削除を許可
        [run] コマンドを実行
        [use] 1 件の呼び出しを許可
        [search] 検索を許可
        [visit] このサイトを許可
        [send] 送信
        [control] 1 回だけ許可
        [script] スクリプトを実行
        [install] スキルをインストール
        [schedule] スケジュールを登録
        [remember] 記憶
       *[overwrite] 1 件の変更を許可
    }
   *[other] { $action ->
        [read] { $count } 件の読み取りを許可
        [create] { $count } 件の作成を許可
        [copy] { $count } 件のコピーを許可
        [move] { $count } 件の移動を許可
        [overwrite] { $count } 件の変更を許可
        [delete] { $count } 件の削除を許可
        [run] { $count } 個のコマンドを実行
        [search] 検索を許可
        [visit] { $count } 件のアクセスを許可
        [control] { $count } 件を許可
        [use] { $count } 件の呼び出しを許可
        [install] { $count } 個のスキルをインストール
        [schedule] { $count } 件のスケジュールを登録
        [remember] { $count } 件を記憶
       *[mixed] { $count } 件の操作を許可
    }
}
action = { $action ->
    [read] 読み取り
    [create] 新規
    [copy] コピー
    [move] 移動
    [delete] 削除
    [run] 実行
    [use] 呼び出し
    [search] 検索
    [visit] アクセス
    [send] 送信
    [control] デスクトップ
    [script] スクリプト
    [install] インストール
    [schedule] スケジュール
    [remember] 記憶
   *[overwrite] 変更
}
approval-reject = 拒否
approval-reason = 拒否する場合の理由 (任意)
approval-show-all = { $count } 件すべて表示
approval-tick-all = すべて選択
approval-untick-all = すべて解除
approval-content = 内容を表示
approval-to = 宛先
fact-undo = 元に戻せます
fact-undo-command = フォルダー内の変更は元に戻せます{ $held ->
    [0] {""}
   *[other] {" "}(履歴に入りきらない { $held } 個のファイルを上書きした場合を除く)
}
fact-no-undo = 完全には元に戻せません
fact-count = { $action ->
    [read] 読み取り
    [create] 作成
    [copy] コピー
    [move] 移動
    [delete] 削除
    [run] 実行
    [use] 呼び出し
    [search] 検索
    [visit] アクセス
    [send] 送信
    [control] デスクトップ操作
    [script] AppleScript の実行
    [install] インストール
    [schedule] スケジュール登録
    [remember] 記憶
   *[overwrite] 変更
} { $count } 件
fact-holds = 合計 { files }、{ $size }
fact-new-folders = 新しいフォルダー { $count } 個
fact-nothing-overwritten = 上書きなし
caution-outside = 接続済みフォルダーの外に及びます
caution-sensitive = パスワードやキーを含む可能性があります
caution-hard-link = 同じファイルに別の名前もあります
caution-hook = 後で git やエディターが実行します
caution-unsaved = 事前に保存できなかったファイルがあります
caution-background = 実行が続き、変更は記録されません
caution-lasting = 元に戻せない影響があります
caution-widened = サンドボックスの範囲拡大を求めています
caution-no-sandbox = このコンピューターにはサンドボックスがありません
risk-low = 低リスク
risk-medium = 中リスク
risk-high = 高リスク
diff-omitted = 変更された残りの { $count } 行は表示されていません。
question-answer = あなたの回答
question-send = 回答
question-skip = スキップ
question-skipped = 回答なし
panel = タスク
panel-toggle = タスクパネルの表示/非表示
panel-resize = プレビューの幅
panel-progress = { $done }/{ $count }
panel-working-time = 作業時間 (対応待ちの時間を除く)
panel-no-plan = 計画ができると、ここに表示されます。
panel-plan-waiting = 計画の確定を待っています。
panel-activity = アクティビティ
panel-counts = 完了 { $done } · 失敗 { $failed } · 待機 { $waiting }
panel-no-activity = Deskhand が行ったことが、ここに一覧表示されます。
panel-usage = トークン
panel-tokens = 送信 { $input } (うちキャッシュ { $cached }) · 受信 { $output }
step-pending = 未着手
step-in-progress = 進行中
step-completed = 完了
step-failed = 失敗
sidebar = ワークスペースとタスク
sidebar-skip = 本文へ移動
sidebar-hide = サイドバーを非表示
sidebar-show = サイドバーを表示
sidebar-folders = フォルダー
sidebar-no-folders = まだ接続されていません。
new-task = 新しいタスク
status-working = 作業中
status-waiting = 要対応
status-unread = 未読 { $count } 件
more-actions = その他の操作
task-delete = タスクを削除
task-delete-title = このタスクを完全に削除しますか？
task-delete-about = 会話、添付ファイル、監査ログの該当行が消去されます。ファイルはそのまま残り、以前のバージョンもワークスペースの「履歴」にこのタスク名で残ります。
export-task-markdown = タスクを Markdown でエクスポート
export-task-json = タスクを JSON でエクスポート
export-workspace-markdown = ワークスペースを Markdown でエクスポート
export-workspace-json = ワークスペースを JSON でエクスポート
offline-next = もう一度起動すると、このページは自動で再接続します。
offline = Deskhand が起動していません。{ offline-next }
locked-title = このブラウザーはサインインしていません
not-found-title = ここには何もありません
go-home = 最初のページへ
new-task-title = { $name } で何をしましょうか？
new-chat-title = 何について話しましょうか？
new-chat-about = 気軽にどうぞ。ご希望があれば、専用のフォルダーにメモを残します。
new-task-holds = { $what }があります。
new-task-empty = 今は空です。
new-task-plan-first = まず計画をお見せし、移動や削除の前には確認します。
welcome = ようこそ
welcome-title = Deskhand へようこそ
welcome-about = まず、考える役割を担う AI モデルを選んでください。モデルが見るのは、あなたのメッセージと作業対象のファイルだけです。
start-title = 準備ができました
start-about = どこから始めますか？
start-folder-about = ファイルの分類、名前の変更、整理、作成
start-chat = チャットを開始
start-chat-about = ファイルを使わず、会話だけ
provider = プロバイダー
provider-key = API キー
provider-key-optional = API キー (必要な場合)
provider-key-kept = 空欄なら保存済みのキーを使用
provider-key-found = 空欄なら { $name } を使用
provider-key-about = キーはこのコンピューターに保存され、このプロバイダーにだけ送信されます。
provider-address = アドレス
provider-other-address = 別のアドレスを使用
provider-found-key = { $name } にある { $provider } のキーを使用
provider-test = テスト
provider-testing = テスト中…
provider-connected = { $count ->
    [0] 接続しましたが、モデルの一覧がありません。モデルの ID を入力してください。
   *[other] 接続しました。{ $count } 個のモデルを使用できます。
}
provider-type-model = モデル ID を直接入力
provider-save = このモデルを使用
providers = モデル
providers-default = { $model } (新しいタスク用)
provider-add = プロバイダーを追加
provider-edit = 編集
provider-edit-named = { $name } を編集
provider-remove-named = { $name } を削除
provider-remove-title = { $name } を削除しますか？
provider-remove-about = キーはこのコンピューターから消去されます。このプロバイダーを使うタスクを続けるには、別のモデルが必要です。
key-in-keychain = キーはシステムのキーチェーンに保存
key-in-file = キーは本人だけが読めるファイルに保存
key-in-environment = キーは環境変数から取得
key-not-needed = キーなし
variable-not-set = { $name } が未設定です
connect-folder = フォルダーを接続
connect-about = Deskhand は接続したフォルダーの中だけで作業します。それ以外の場所では、毎回あなたの許可が必要です。
workspace-name = 名前
workspace-create = ワークスペースを作成
workspace-settings = ワークスペースの設定
workspace-folders = フォルダー
workspace-add-folder = フォルダーを追加
workspace-remove-folder = { $path } の接続を解除
workspace-repoint = 場所を指定
workspace-change-folder = 変更
workspace-repoint-title = フォルダーは今どこにありますか？
workspace-rename = 名前の変更
workspace-put-away = 片付け
workspace-put-away-about = どちらもファイルには影響しません。
workspace-archive = アーカイブ
workspace-restore = 復元
workspace-archived = このワークスペースはアーカイブされています。
workspace-delete = ワークスペースを削除
workspace-delete-title = { $name } を削除しますか？
workspace-delete-about = { $count ->
    [0] Deskhand から削除されます。
   *[other] { $count } 件のタスクが完全に消去されます。
}フォルダーとファイルはそのまま残ります。
archived-workspaces = アーカイブしたワークスペース
browser-path = フォルダーのパス
browser-paste = パスを入力、または選択
browser-go = 開く
browser-up = 上のフォルダーへ
browser-places = よく使う場所に戻る
browser-no-folders = 中にフォルダーはありません。
browser-choose = { $name } を選択
place-desktop = デスクトップ
place-documents = ドキュメント
place-downloads = ダウンロード
place-pictures = ピクチャ
place-home = ホーム
cli-ready = Deskhand の準備ができました: { $address }
cli-how-to-quit = 作業中は起動したままにしてください。Ctrl-C で終了します。
cli-no-browser = ブラウザーを開けませんでした。このアドレスをご自身で開いてください。
cli-confirm-plan = 計画を確定しますか？ [y/N]
cli-allow = { $button }: よろしいですか？ [y/N]
cli-answer = 回答:
doctor-data = データフォルダー
doctor-disk = ディスク
doctor-free = 空き { $size }
doctor-model = モデル
doctor-model-found = { $provider } の { $model }、応答あり、{ $key }{ $listed ->
    [no] 。このモデルはプロバイダーの一覧にありません。ID を確認してください
   *[yes] {""}
}
doctor-folder = フォルダー
doctor-app = アプリ
doctor-app-running = { $address } で実行中
doctor-app-stopped = 停止中。「deskhand」で起動してください
backup-made = { $file } に { $size } を保存しました。タスクとファイルの以前のバージョンが含まれるため、他人に見られないよう保管してください。
backup-left-out = 除外: { $what }
backup-restored = 復元しました。別のコンピューターでは、キーの入力とデバイスのペアリングをやり直してください。スケジュールは一時停止中です。
backup-replaced = 以前のデータは { $folder } にあります。
