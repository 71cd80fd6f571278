scope = この設定の適用先
scope-everywhere = すべての場所
scope-in = { $name } 内
extension-use = { $name } を使用
extension-default = 既定 ({ $on ->
    [on] オン
   *[off] オフ
})
extension-enable = 有効化
extension-disable = 無効化
extension-off = オフ
extension-unaccepted = 未承認
extension-shadowed = 同名のものあり
extension-from-folder = このフォルダーに付属
offer-look = 確認
offer-skills = このフォルダーには未承認のスキルが { $count } 個あります。
offer-connectors = このフォルダーには未承認のコネクタが { $count } 個あります。
skills = スキル
skills-about = スキルは、特定の仕事を上手にこなす方法を Deskhand に教えます。合うものが自動で選ばれるほか、/ と名前を入力しても使えます。
skills-search = スキルを検索
skills-no-match = 一致するスキルはありません。
skills-add = スキルを追加
skills-add-about = Deskhand が各スキルをチェックし、結果を表示します。何も実行されず、選ぶまでインストールもされません。
skills-installed = { $names } をインストールしました。
skill-built-in = 組み込み
skill-broken = 破損
skill-file = ファイル
skill-file-not-text = このファイルはテキストではありません。
skill-accept = このスキルを承認
skill-accept-about = フォルダーに付属していたスキルです。承認するまで使われず、変更があれば再度確認します。
skill-look = 内容を表示
skill-update = 更新を確認
skill-export = エクスポート
skill-edit = 編集
skill-edit-built-in = 保存すると自分用のコピーが作られます。コピーを削除すると、組み込みのスキルに戻ります。
skill-remove-title = { $name } を削除しますか？
skill-remove-about = 今後は使われません。フォルダーは Deskhand のデータフォルダーの「replaced-skills」に移動します。
skill-replaces = 同じ名前の既存のスキルを置き換えます。
skill-no-manifest = SKILL.md という通常のファイルがありません。
skill-too-long = SKILL.md が 1 MB を超えています。
skill-not-text = SKILL.md がテキストではありません。
skill-no-front-matter = SKILL.md がハイフン 3 つの行で始まっていません。
skill-open-front-matter = SKILL.md の冒頭部分が、2 つ目のハイフン 3 つの行で閉じられていません。
skill-no-description = SKILL.md に説明がないため、いつ使うべきかわかりません。
skill-no-name = SKILL.md に名前がありません。
skill-loose-yaml = SKILL.md の冒頭部分が正しい YAML ではないため、1 行ずつ読み取りました。
skill-odd-name = 他のアプリでは、英小文字、数字、連続しないハイフンによる 64 文字以内の名前が必要な場合があります。
skill-other-folder = 名前がフォルダー名「{ $folder }」と異なります。
skill-long-description = 説明が 1,024 文字を超えています。
skill-twin = { $name } という名前のスキルがほかにもあるため、除外しました。
skill-holds-secret = { $name } は機密ファイルのため、スキルと一緒に渡すことはできません。
skill-none-called = { $name } という名前のものはありません。
source = アドレスまたはパス
source-example = Git のアドレスまたはパス
source-folder = フォルダーを選択
source-file = .skill または zip ファイルを選択
source-unclear = Web アドレスでも、このコンピューター上の完全なパスでもありません。
source-no-git = このアドレスには Git が必要ですが、インストールされていません。
source-no-hub = スキルハブとしての応答がありません。
source-wait = { $seconds } 秒待つよう求められています。
hub = またはハブを検索
hub-which = ハブ
hub-query = 何が得意なスキルを探しますか？
hub-address = お使いの SkillHub のアドレス
hub-search = 検索
hub-no-match = ハブに該当するものはありません。
audit-start = チェック
audit-named = { $name } をチェック
audit-fetching = 取得してチェック中…
audit-steps = ステップ
audit-step-fetch = 取得
audit-step-check = 静的チェック
audit-step-review = モデルのレビュー
audit-step-install = インストール
audit-found = { $count } 個のスキルを検出
audit-findings = { $count ->
    [0] 指摘なし
   *[other] 指摘 { $count } 件
}
audit-no-findings = 静的チェックでは、既知の危険な兆候は見つかりませんでした。
audit-more-findings = ほかに { $count } 件の指摘があります。
audit-high-risk = すべての指摘を理解し、作成者を信頼できる場合のみ使用してください。
audit-plugin = プラグイン: { $name }
audit-no-plugin = プラグイン外
audit-elsewhere = 別の場所にあるプラグイン
audit-read = ファイルを表示
audit-changes = { $count ->
    [0] まったく同じものが既にあります。
   *[other] 既存のスキル{ $stranger ->
        [yes] {" "}(取得元が異なります){" "}
       *[no] {""}
    }を置き換えます。{ $count } 個のファイルが異なります。
}
audit-chosen = { $count } 個を選択中
audit-tick-safe = 高リスク以外をすべて選択
audit-install = { $risky ->
    [yes] リスクを承知で
   *[no] {""}
}{ $count ->
    [0] インストール
   *[other] { $count } 個のスキルをインストール
}
hazard-download-and-run = 何かをダウンロードして実行します。
hazard-credentials = パスワードやキーにアクセスしようとします。
hazard-hidden-text = 読む人には見えないテキストを含みます。
hazard-encoded = エンコードされた、チェックできない内容を含みます。
hazard-binary = プログラムなど、読み取れないファイルを含みます。
hazard-override = ルールを無視したり、あなたに何かを隠したりしようとします。
hazard-sends = ファイルやデータを外部に送信します。
hazard-persists = このコンピューターに残り続けるものを設定します。
hazard-link = リンク、特殊ファイル、またはパッケージのフォルダーです。チェックもインストールもされません。
review-ask = モデルにレビューを依頼
review-running = レビュー中…
review-no-model = スキップ: モデルが未設定
review-count = { $done }/{ $count } をレビュー済み
review-skipped = レビューなし。
review-partial = 長すぎるため、モデルは先頭部分だけを読みました。
review-score = 120 点中 { $total } 点、評価 { $grade }
review-strengths = 良い点
review-issues = 問題点
review-recommendations = 改善案
review-dimension = { $id ->
    [knowledge] 専門知識
    [mindset] 仕事の進め方
    [anti_patterns] 禁止事項
    [specification] 形式への準拠
    [disclosure] 情報の階層化
    [freedom] 適度な厳密さ
    [pattern] 構成の明確さ
   *[usability] 実用性
}
step-skill = { $count ->
    [1] スキル { $name }{" "}
   *[other] { $count } 個のスキル
}を{ $state ->
    [doing] 読み込み中
    [done] 読み込みました
   *[asked] 読み込み
}
step-skill-draft = { $name } のスキルを{ $state ->
    [doing] 編集中
    [done] 編集しました
   *[asked] 編集
}
fact-install = 「スキル」ページで削除できます
caution-suspect = 危険な兆候があります
cli-install = { $count ->
    [1] このスキル
   *[other] { $count } 個のスキル
}をインストールしますか ({ $risk })？ [y/N]
cli-not-installed = 何もインストールしていません。
cli-too-many-to-review = 数が多すぎて、モデルでレビューできません。--only で必要なものを指定してください。
