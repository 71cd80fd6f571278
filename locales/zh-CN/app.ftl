app-name = Deskhand
you = 你
chat = 聊天
loading = 正在加载…
cancel = 取消
close = 关闭
remove = 移除
copied = 已复制
details = 详情
try-again = 重试
settings = 设置
open-settings = 打开设置
show-more = 显示更多
files = { $count } 个文件
folders = { $count } 个文件夹
files-and-folders = { $files } 个文件和 { $folders } 个文件夹
size-bytes = { $count } 字节
size-kb = { $value } kB
size-mb = { $value } MB
size-gb = { $value } GB
duration-ms = { $ms } 毫秒
duration-s = { $seconds } 秒
duration-min = { $minutes } 分 { $seconds } 秒
duration-h = { $hours } 小时 { $minutes } 分
mode = 模式：{ $name }
mode-ask = 询问
mode-ask-about = 每次更改或运行命令前都先询问
mode-accept-edits = 接受编辑
mode-accept-edits-about = 直接更改已连接文件夹中的文件，运行命令前先询问
mode-plan = 计划
mode-plan-about = 先给出计划，移动、替换、删除或运行前再询问
mode-auto = 自动
mode-auto-about = 在沙盒内自主工作，遇到有风险的命令才询问
mode-bypass = 免确认
mode-bypass-about = 不使用沙盒。仅在操作桌面或访问你的内网时询问
bypass-title = 允许 Deskhand 不经询问就操作？
bypass-warning = 在“免确认”模式下，它可以读取、更改和删除你任何文件夹中的任何文件（包括密码和密钥），并在没有沙盒的情况下运行命令。它读到的文件可能会误导它。
bypass-confirm = 开启免确认
step-list-top = { $state ->
    [doing] 正在查看
    [done] 已查看
   *[asked] 查看
}文件夹
step-list = { $state ->
    [doing] 正在查看
    [done] 已查看
   *[asked] 查看
}{ $count ->
    [1] “{ $name }”
   *[other] { " " }{ $count } 个文件夹
}
step-search = { $state ->
    [doing] 正在搜索
    [done] 已搜索
   *[asked] 搜索
}{ $count ->
    [1] “{ $name }”
   *[other] { " " }{ $count } 项内容
}
step-read = { $state ->
    [doing] 正在读取
   *[other] 读取
} { $what }
step-write = { $state ->
    [doing] 正在写入
    [done] 已写入
   *[asked] 写入
} { $what }
step-edit = { $state ->
    [doing] 正在编辑
    [done] 已编辑
   *[asked] 编辑
} { $what }
step-move = { $state ->
    [doing] 正在移动
    [done] 已移动
   *[asked] 移动
} { $what }
step-copy = { $state ->
    [doing] 正在复制
    [done] 已复制
   *[asked] 复制
} { $what }
step-delete = { $state ->
    [doing] 正在删除
    [done] 已删除
   *[asked] 删除
} { $what }
step-run = { $state ->
    [doing] 正在运行
    [done] 已运行
   *[asked] 运行
} { $command }
step-jobs = { $state ->
    [doing] 正在查看
    [done] 已查看
   *[asked] 查看
}后台命令
step-other = { $state ->
    [doing] 正在使用
    [done] 已使用
   *[asked] 使用
} { $name }
call-queued = 排队中
call-waiting = 等待中
call-running = 运行中
call-done = 已完成
call-partial = 部分完成
call-failed = 失败
call-rejected = 已拒绝
call-refused = 不允许
call-stopped = 已停止
call-skipped = 未运行
call-interrupted = 已中断，结果未知
call-arguments = 参数
call-output = 结果
call-image = 给模型看过的图片
transcript = 对话
thinking = 正在思考…
thought = 思考了 { $time }
working = 正在处理…
retrying = { $seconds } 秒后重试（第 { $attempt } 次，共 { $of } 次）。
retrying-now = 正在重试（第 { $attempt } 次，共 { $of } 次）…
show-earlier = 显示更早的消息
jump-to-latest = 跳到最新消息
image-link = 图片：
copy-code = 复制代码
copy-message = 复制消息
continue = 继续
end-stopped = 已停止。
end-plan-cancelled = 计划已取消。
end-cut-short = 回答已达到模型的长度上限。
end-repeating = 已暂停：同一步骤连续五次得到相同结果。
end-interrupted = 运行期间 Deskhand 被关闭了。
announce-waiting = Deskhand 有事待你处理。
announce-finished = Deskhand 已完成。
composer = 消息
composer-new = 描述任务。输入 @ 选文件，输入 / 选命令
composer-chat = 有什么想问的？
composer-next = 接下来做什么？
composer-working = 正在运行，新消息会排队发送
composer-waiting = 或者说说该改做什么
send = 发送
save = 保存
stop = 停止
model = 模型
model-picker = 模型：{ $name }
model-none = 选择模型
model-filter = 查找模型，或输入模型 ID
model-use-typed = 使用“{ $id }”
model-manage = 添加服务商…
plan = 计划
plan-title = 计划如下
plan-about = 每一步都可以编辑。你确认前不会有任何更改。
plan-step = 第 { $number } 步
plan-step-up = 上移第 { $number } 步
plan-step-down = 下移第 { $number } 步
plan-step-delete = 删除第 { $number } 步
plan-add = 添加步骤
plan-confirm = 确认计划
plan-revise = 要求修改
plan-note = 哪里需要改？
plan-note-send = 发送修改意见
plan-back = 返回
plan-shown = 已制定计划
plan-confirmed = 计划已确认
plan-edited = 计划已确认，含你的修改
plan-revised = 已要求修改计划
plan-cancelled = 计划已取消
approval-title = { $action ->
    [read] 读取 { $what }？
    [create] 创建 { $what }？
    [copy] 复制 { $what }？
    [move] 移动 { $what }？
    [overwrite] 更改 { $what }？
    [delete] 删除 { $what }？
    [search] 上网搜索？
    [visit] 访问 { $what }？
    [send] 将此内容发送到 { $what }？
    [control] 操作你的桌面？
    [script] 运行此 AppleScript？
    [run] { $count ->
        [1] 运行此命令？
       *[other] 运行这 { $count } 条命令？
    }
    [use] { $count ->
        [1] 使用 { $what }？
       *[other] 对连接器进行这 { $count } 次调用？
    }
    [install] { $count ->
        [1] 安装技能 { $what }？
       *[other] 安装这 { $count } 个技能？
    }
    [schedule] { $count ->
        [1] 定时运行“{ $what }”？
       *[other] 创建这 { $count } 个定时任务？
    }
    [remember] { $count ->
        [1] 记住这条信息？
       *[other] 记住这 { $count } 条信息？
    }
   *[mixed] 允许这 { $count } 项操作？
}
approval-allow = { $count ->
    [0] 允许
    [1] { $action ->
        [read] 允许读取
        [create] 允许新建 1 个文件
        [copy] 允许复制 1 项
        [move] 允许移动 1 项
        [delete] 允许删除 1 项
        [run] 运行命令
        [use] 允许调用 1 次
        [search] 允许搜索
        [visit] 允许此网站
        [send] 发送
        [control] 允许一次
        [script] 运行脚本
        [install] 安装 1 个技能
        [schedule] 创建定时任务
        [remember] 记住
       *[overwrite] 允许更改 1 项
    }
   *[other] { $action ->
        [read] 允许读取 { $count } 项
        [create] 允许新建 { $count } 个文件
        [copy] 允许复制 { $count } 项
        [move] 允许移动 { $count } 项
        [overwrite] 允许更改 { $count } 项
        [delete] 允许删除 { $count } 项
        [run] 运行 { $count } 条命令
        [search] 允许搜索
        [visit] 允许访问 { $count } 次
        [control] 允许这 { $count } 项
        [use] 允许调用 { $count } 次
        [install] 安装 { $count } 个技能
        [schedule] 创建 { $count } 个定时任务
        [remember] 记住 { $count } 条信息
       *[mixed] 允许 { $count } 项操作
    }
}
action = { $action ->
    [read] 读取
    [create] 新建
    [copy] 复制
    [move] 移动
    [delete] 删除
    [run] 运行
    [use] 调用
    [search] 搜索
    [visit] 访问
    [send] 发送
    [control] 桌面
    [script] 脚本
    [install] 安装
    [schedule] 定时
    [remember] 记住
   *[overwrite] 更改
}
approval-reject = 拒绝
approval-reason = 拒绝理由（选填）
approval-show-all = 显示全部 { $count } 项
approval-tick-all = 全选
approval-untick-all = 取消全选
approval-content = 显示内容
approval-to = 到
fact-undo = 可撤销
fact-undo-command = 你文件夹中的更改可以撤销{ $held ->
    [0] { "" }
   *[other] ，除非它覆盖了历史记录存不下的那 { $held } 个文件
}
fact-no-undo = 无法完全撤销
fact-count = { $action ->
    [read] 读取
    [create] 新建
    [copy] 复制
    [move] 移动
    [delete] 删除
    [run] 运行
    [use] 调用
    [search] 搜索
    [visit] 访问
    [send] 发送
    [control] 桌面操作
    [script] 运行 AppleScript
    [install] 安装
    [schedule] 定时运行
    [remember] 记住
   *[overwrite] 更改
} { $count } 项
fact-holds = 共 { files }，{ $size }
fact-new-folders = { $count } 个新文件夹
fact-nothing-overwritten = 不会覆盖任何内容
caution-outside = 超出已连接文件夹的范围
caution-sensitive = 可能含有密码或密钥
caution-hard-link = 同一文件还有其他名称
caution-hook = git 或编辑器之后会运行它
caution-unsaved = 部分文件未能事先备份
caution-background = 会持续运行，其更改不会被记录
caution-lasting = 有些影响无法撤销
caution-widened = 请求放宽沙盒限制
caution-no-sandbox = 这台电脑没有沙盒
risk-low = 低风险
risk-medium = 中风险
risk-high = 高风险
diff-omitted = 另有 { $count } 行更改未显示。
question-answer = 你的回答
question-send = 回答
question-skip = 跳过
question-skipped = 未回答
panel = 任务
panel-toggle = 显示或隐藏任务面板
panel-resize = 预览宽度
panel-progress = { $done }/{ $count }
panel-working-time = 工作用时，不含等你的时间
panel-no-plan = 有了计划后会显示在这里。
panel-plan-waiting = 计划正等你确认。
panel-activity = 活动
panel-counts = 完成 { $done } · 失败 { $failed } · 等待 { $waiting }
panel-no-activity = Deskhand 做的每件事都会列在这里。
panel-usage = Token
panel-tokens = 发送 { $input }，其中缓存 { $cached } · 接收 { $output }
step-pending = 待办
step-in-progress = 进行中
step-completed = 已完成
step-failed = 失败
sidebar = 工作区和任务
sidebar-skip = 跳到正文
sidebar-hide = 隐藏侧边栏
sidebar-show = 显示侧边栏
sidebar-folders = 文件夹
sidebar-no-folders = 尚未连接。
new-task = 新建任务
status-working = 处理中
status-waiting = 待你处理
status-unread = { $count } 条未读
more-actions = 更多操作
task-delete = 删除任务
task-delete-title = 永久删除此任务？
task-delete-about = 对话、附件及其审计记录都将被清除。你的文件保持不变，文件的早期版本仍以此任务的标题保留在工作区的“历史记录”中。
export-task-markdown = 将任务导出为 Markdown
export-task-json = 将任务导出为 JSON
export-workspace-markdown = 将工作区导出为 Markdown
export-workspace-json = 将工作区导出为 JSON
offline-next = 重新启动后，此页面会自动重连。
offline = Deskhand 未在运行。{ offline-next }
locked-title = 此浏览器未登录
not-found-title = 这里什么也没有
go-home = 回到首页
new-task-title = 要我在“{ $name }”里做什么？
new-chat-title = 想聊点什么？
new-chat-about = 随便聊聊。需要的话，我可以把笔记存到一个私有文件夹里。
new-task-holds = 里面有 { $what }。
new-task-empty = 目前还是空的。
new-task-plan-first = 我会先给你看计划，移动或删除任何内容前都会问你。
welcome = 欢迎
welcome-title = 欢迎使用 Deskhand
welcome-about = 首先，选择负责思考的 AI 模型。它只能看到你的消息和交给它处理的文件。
start-title = 一切就绪
start-about = 想从哪里开始？
start-folder-about = 分类、重命名、整理和撰写文件
start-chat = 开始聊天
start-chat-about = 只聊天，不涉及文件
provider = 服务商
provider-key = API 密钥
provider-key-optional = API 密钥（如需要）
provider-key-kept = 留空则沿用已保存的密钥
provider-key-found = 留空则使用 { $name }
provider-key-about = 密钥保存在这台电脑上，只会发送给该服务商。
provider-address = 地址
provider-other-address = 使用其他地址
provider-found-key = 使用在 { $name } 中找到的 { $provider } 密钥
provider-test = 测试
provider-testing = 正在测试…
provider-connected = { $count ->
    [0] 已连接，但未列出任何模型。请输入模型 ID。
   *[other] 已连接，有 { $count } 个模型可用。
}
provider-type-model = 仍要输入模型 ID
provider-save = 使用此模型
providers = 模型
providers-default = { $model }，用于新任务
provider-add = 添加服务商
provider-edit = 编辑
provider-edit-named = 编辑 { $name }
provider-remove-named = 移除 { $name }
provider-remove-title = 移除 { $name }？
provider-remove-about = 它的密钥将从这台电脑上清除。使用它的任务要换一个模型才能继续。
key-in-keychain = 密钥存于系统钥匙串
key-in-file = 密钥存于仅你可读的文件
key-in-environment = 密钥来自环境变量
key-not-needed = 无密钥
variable-not-set = 未设置 { $name }
connect-folder = 连接文件夹
connect-about = Deskhand 只在你连接的文件夹里工作。访问其他位置，每次都需要你允许。
workspace-name = 名称
workspace-create = 创建工作区
workspace-settings = 工作区设置
workspace-folders = 文件夹
workspace-add-folder = 添加文件夹
workspace-remove-folder = 断开 { $path }
workspace-repoint = 查找
workspace-change-folder = 更改
workspace-repoint-title = 文件夹现在在哪里？
workspace-rename = 重命名
workspace-put-away = 归档或删除
workspace-put-away-about = 这两项操作都不会动你的文件。
workspace-archive = 归档
workspace-restore = 还原
workspace-archived = 此工作区已归档。
workspace-delete = 删除工作区
workspace-delete-title = 删除“{ $name }”？
workspace-delete-about = { $count ->
    [0] 它将从 Deskhand 中移除。
   *[other] 其中的 { $count } 个任务将被永久清除。
}你的文件夹和文件完全不受影响。
archived-workspaces = 已归档的工作区
browser-path = 文件夹路径
browser-paste = 粘贴路径，或在下方选择
browser-go = 打开
browser-up = 上一级文件夹
browser-places = 返回常用位置
browser-no-folders = 里面没有文件夹。
browser-choose = 选择“{ $name }”
place-desktop = 桌面
place-documents = 文档
place-downloads = 下载
place-pictures = 图片
place-home = 主文件夹
cli-ready = Deskhand 已就绪：{ $address }
cli-how-to-quit = 工作期间请保持运行。按 Ctrl-C 退出。
cli-no-browser = 无法打开浏览器，请手动打开该地址。
cli-confirm-plan = 确认计划？[y/N]
cli-allow = { $button }？[y/N]
cli-answer = 你的回答：
doctor-data = 数据文件夹
doctor-disk = 磁盘
doctor-free = 可用 { $size }
doctor-model = 模型
doctor-model-found = { $provider } 的 { $model }，响应正常；{ $key }{ $listed ->
    [no] 。服务商未列出此模型，请检查其 ID
   *[yes] { "" }
}
doctor-folder = 文件夹
doctor-app = 应用
doctor-app-running = 正在 { $address } 运行
doctor-app-stopped = 未运行；可用“deskhand”启动
backup-made = 已将 { $size } 保存到 { $file }。其中有你的任务和文件的早期版本，请勿外传。
backup-left-out = 未包含：{ $what }
backup-restored = 已还原。如果换了电脑，请重新输入密钥并配对设备。定时任务已暂停。
backup-replaced = 原有内容已移至 { $folder }。
