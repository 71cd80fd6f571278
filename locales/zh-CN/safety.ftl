reach-folders = 在沙盒中，仅限已连接的文件夹
reach-read-only = 在沙盒中，你的文件夹为只读
reach-unconfined = 无沙盒：可访问你的所有文件和网络
reach-network = 可联网
reach-no-network = 不可联网
reach-installs = 可能更改你主文件夹中的编程工具
reach-reads = 可读取 { $paths }
reach-writes = 可更改 { $paths }
reach-secrets = 能看到 { $paths }
sandbox = 沙盒
sandbox-full = 沙盒保护
sandbox-reduced = 部分沙盒保护
sandbox-none = 无沙盒
sandbox-bypassed = 免确认：无沙盒
sandbox-full-about = 命令在 { $name } 中运行。它们可以更改已连接的文件夹；未经你允许，不能访问你的其他文件、机密信息或网络。
sandbox-reduced-about = 命令在 Landlock 下运行。它们不能访问你的其他文件或网络，但已连接文件夹中的内容无法对它们隐藏，所以其中有敏感文件时 Deskhand 会先询问。脚本也可能更改那里的 git 钩子。
sandbox-none-about = 这台电脑无法隔离命令，因此凡是你的规则未允许的命令，Deskhand 都会先询问。
sandbox-install = 要使用完整沙盒，请安装“bubblewrap”软件包，然后重新启动 Deskhand。
sandbox-forbidden = 已安装 bubblewrap，但它无权运行（“{ $said }”）。在 Ubuntu 上，管理员可以加载 AppArmor 配置文件“bwrap-userns-restrict”；在容器中，请允许用户命名空间。然后重新启动 Deskhand。
sandbox-seatbelt-failed = macOS 的沙盒未能工作（“{ $said }”）。请在其他沙盒之外启动 Deskhand。
sandbox-use-wsl = 要使用沙盒，请在 WSL 中运行 Deskhand。
sandbox-no-shell = 运行命令需要 { $name }，但尚未安装。
doctor-sandbox = 沙盒
command-gap = ⟨{ $count } 个空白字符⟩
command-output = 目前的输出
command-no-output = 暂无输出。
jobs = 后台运行
job-running = 运行中
job-stopped = 已停止
job-exited = 已结束，退出码 { $code }
job-stop = 停止 { $command }
rules = 规则
rules-about = 规则会替你回应卡片。拒绝始终优先；任何规则都不能允许文件夹之外的操作、安装或访问敏感文件。
rules-none = 还没有规则。可在这里添加，或在卡片上点击“记住选择”。
rule = { $place }，{ $answer ->
    [allow] 始终允许
   *[reject] 始终拒绝
}{ $what }。
rule-everywhere = 在所有工作区中
rule-in = 在“{ $name }”中
rule-any-command = 任何命令
rule-command = 以“{ $pattern }”开头的命令
rule-any-file = { $doing }任何文件
rule-files = { $doing }匹配“{ $pattern }”的文件
rule-doing = { $tool ->
    [shell] 运行命令
    [fs_write] 写入
    [fs_edit] 编辑
    [fs_move] 移动
    [fs_copy] 复制
    [fs_rm] 删除
    [fs_list] 列出
    [fs_search] 搜索
    [use_tool] 使用连接器
    [web_search] 上网搜索
    [visit] 访问网站
    [visit_private] 访问本地网站
   *[fs_read] 读取
}
rule-add = 添加规则
rule-edit-title = 编辑规则
rule-edit-named = 编辑：{ $rule }
rule-delete-named = 删除：{ $rule }
rule-save = 保存规则
rule-answer = 回应
rule-allow = 允许
rule-reject = 拒绝
rule-tool = 操作
rule-prefix = 命令开头
rule-glob = 文件匹配
rule-prefix-example = npm test
rule-glob-example = *.csv 或 报告/
rule-where = 适用范围
rule-all-workspaces = 所有工作区
rule-last-used = 上次使用：{ $when }
rule-never-used = 尚未使用
rule-remember = 记住选择
rule-remember-title = 记住此选择
rule-remember-about = 今后 Deskhand 会替你这样回应。你可以在“设置”中更改。
rule-cannot-allow = 此操作始终需要你亲自同意，因此只能记住“拒绝”。
rule-save-allow = 保存并允许
rule-save-reject = 保存并拒绝
rule-allowed = 已按规则允许
rule-rejected = 已按规则拒绝
sensitive = 敏感文件
sensitive-about = Deskhand 读取或更改这些文件前会先询问，并对命令隐藏它们。
sensitive-format = 每行一个名称或匹配模式；以“!”开头表示例外。
sensitive-edit = 编辑列表
sensitive-save = 保存列表
sensitive-reset = 恢复默认列表
audit = 审计
audit-about = 每个任务中的每次调用，以及由谁决定。
audit-open = 打开审计记录
audit-search = 搜索路径、命令和任务
audit-workspace = 工作区
audit-when = 时间
audit-what = 内容
audit-outcome = 结果
audit-decider = 决定者
audit-any-outcome = 所有结果
audit-any-decider = 所有决定者
audit-by-person = 由人决定
audit-by-rule = 由规则决定
audit-by-mode = 由模式决定
audit-by-classifier = 始终阻止
audit-none = 没有匹配的调用。
audit-export-csv = 导出 CSV
audit-export-json = 导出 JSON Lines
decider-terminal = 你（在终端中）
decider-device = 你（在设备 { $id } 上）
decider-rule = 关于{ $what }的规则
decider-mode = “{ $name }”模式
decider-classifier = 始终阻止
