reach-folders = サンドボックスで接続済みフォルダーに限定
reach-read-only = サンドボックス内 (フォルダーは読み取り専用)
reach-unconfined = サンドボックスなし: すべてのファイルとネットワークにアクセスできます
reach-network = ネットワークあり
reach-no-network = ネットワークなし
reach-installs = ホームフォルダーの開発ツールを変更可能
reach-reads = { $paths } を読み取り可能
reach-writes = { $paths } を変更可能
reach-secrets = { $paths } を参照可能
sandbox = サンドボックス
sandbox-full = サンドボックスあり
sandbox-reduced = 一部サンドボックス
sandbox-none = サンドボックスなし
sandbox-bypassed = バイパス: サンドボックスなし
sandbox-full-about = コマンドは { $name } の中で実行されます。接続済みフォルダーは変更できますが、許可しない限り、他のファイル、秘密の情報、ネットワークにはアクセスできません。
sandbox-reduced-about = コマンドは Landlock の下で実行されます。他のファイルやネットワークにはアクセスできませんが、接続済みフォルダーの中身は隠せないため、機密ファイルがある間は Deskhand が確認します。スクリプトがそこの git フックを変更するおそれもあります。
sandbox-none-about = このコンピューターにはコマンドを隔離する仕組みがないため、ルールで許可されていないコマンドは毎回確認します。
sandbox-install = 完全なサンドボックスを使うには、パッケージ「bubblewrap」をインストールして Deskhand を再起動してください。
sandbox-forbidden = bubblewrap はインストールされていますが、実行が許可されていません (「{ $said }」)。Ubuntu では管理者が AppArmor プロファイル「bwrap-userns-restrict」を読み込み、コンテナーではユーザー名前空間を許可してください。その後、Deskhand を再起動してください。
sandbox-seatbelt-failed = macOS のサンドボックスが動作しませんでした (「{ $said }」)。他のサンドボックスの外で Deskhand を起動してください。
sandbox-use-wsl = サンドボックスを使うには、WSL の中で Deskhand を実行してください。
sandbox-no-shell = コマンドには { $name } が必要ですが、インストールされていません。
doctor-sandbox = サンドボックス
command-gap = ⟨空白 { $count } 文字⟩
command-output = これまでの出力
command-no-output = 出力はまだありません。
jobs = バックグラウンド
job-running = 実行中
job-stopped = 停止
job-exited = 終了 (コード { $code })
job-stop = { $command } を停止
rules = ルール
rules-about = ルールは、あなたの代わりにカードに応答します。拒否が常に優先されます。フォルダー外の操作、インストール、機密ファイルは、ルールでは許可できません。
rules-none = ルールはまだありません。ここで追加するか、カードの「記憶」を押してください。
rule = { $place }、{ $what }を{ $answer ->
    [allow] 常に許可
   *[reject] 常に拒否
}します。
rule-everywhere = すべてのワークスペースで
rule-in = { $name } で
rule-any-command = すべてのコマンド
rule-command = 「{ $pattern }」で始まるコマンド
rule-any-file = すべてのファイルの{ $doing }
rule-files = 「{ $pattern }」に一致するファイルの{ $doing }
rule-doing = { $tool ->
    [shell] コマンドの実行
    [fs_write] 書き込み
    [fs_edit] 編集
    [fs_move] 移動
    [fs_copy] コピー
    [fs_rm] 削除
    [fs_list] 一覧表示
    [fs_search] 検索
    [use_tool] コネクタの使用
    [web_search] Web 検索
    [visit] サイトへのアクセス
    [visit_private] ローカルサイトへのアクセス
   *[fs_read] 読み取り
}
rule-add = ルールを追加
rule-edit-title = ルールの編集
rule-edit-named = 編集: { $rule }
rule-delete-named = 削除: { $rule }
rule-save = ルールを保存
rule-answer = 応答
rule-allow = 許可
rule-reject = 拒否
rule-tool = 操作
rule-prefix = コマンドの先頭
rule-glob = ファイルのパターン
rule-prefix-example = npm test
rule-glob-example = *.csv または 報告書/
rule-where = 適用先
rule-all-workspaces = すべてのワークスペース
rule-last-used = 最終使用: { $when }
rule-never-used = 未使用
rule-remember = 記憶
rule-remember-title = この応答を記憶
rule-remember-about = 今後は Deskhand が代わりにこの応答をします。「設定」で変更できます。
rule-cannot-allow = これは毎回あなた自身の許可が必要なため、記憶できるのは拒否だけです。
rule-save-allow = 保存して許可
rule-save-reject = 保存して拒否
rule-allowed = ルールで許可
rule-rejected = ルールで拒否
sensitive = 機密ファイル
sensitive-about = Deskhand はこれらを読み取る前や変更する前に確認し、コマンドからは見えないようにします。
sensitive-format = 名前またはパターンを 1 行に 1 つ。「!」で始めると例外になります。
sensitive-edit = リストを編集
sensitive-save = リストを保存
sensitive-reset = 既定のリストに戻す
audit = 監査
audit-about = すべてのタスクのすべての呼び出しと、その判断者の記録です。
audit-open = 監査ログを開く
audit-search = パス、コマンド、タスクを検索
audit-workspace = ワークスペース
audit-when = 日時
audit-what = 内容
audit-outcome = 結果
audit-decider = 判断者
audit-any-outcome = すべての結果
audit-any-decider = すべての判断者
audit-by-person = 人が判断
audit-by-rule = ルールで判断
audit-by-mode = モードで判断
audit-by-classifier = 常にブロック
audit-none = 一致する呼び出しはありません。
audit-export-csv = CSV をエクスポート
audit-export-json = JSON Lines をエクスポート
decider-terminal = あなた (ターミナル)
decider-device = あなた (デバイス { $id })
decider-rule = { $what }に関するルール
decider-mode = { $name }モード
decider-classifier = 常にブロック
