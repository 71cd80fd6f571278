## The queue

queue = Waiting to be sent
queue-count = { $count } waiting
queue-held = They wait until you send one or the task goes on.
queue-add = Add to the queue
queue-steer = Steer now
queue-steer-about = Joins the work at its next step, without stopping it
queue-steering = Joins the next step
queue-send = Send now
queue-send-about = Stops the work, and sends this
queue-edit = Edit queued message
queue-remove = Remove from the queue
steered = You steered

## Versions

message-edit = Edit message
message-editing = Edited message
regenerate = Answer again
version = { $number } / { $count }
versions = Version { $number } of { $count }
version-previous = Previous version
version-next = Next version
branch-undo-title = Undo the file changes made since then?
branch-keep = Keep the changes

## Attachments

attach = Attach
attach-files = Files or images
attach-folder = A folder
attach-host = From Deskhand's computer
attach-resource = From a connector
attach-no-resources = No connector that is running offers any documents.
attach-filter = Filter
attach-drop = Drop to attach
attach-remove = Remove { $name }
attach-preview = Look at { $name }
attach-uploading = Attaching { $name }
attachments = Attachments
attached-count = { $count } attached
attached-folder = { $count ->
    [one] 1 file
   *[other] { $count } files
} · { $size }
attached-task = Task
export-attached = Attached: { $name }
completions = Matches
completion-task = Task in { $workspace }

## Remarks in a transcript

remark-no-vision = This model cannot see images, so it was not shown them. Pick another model if they matter.
remark-call-as-text = The model wrote a step out as text, so nothing was run. If it was meant to run, ask again, or pick a model that supports tools.
compacted = Earlier messages were summarised to make room
compacting = Summarising earlier messages to make room…
step-task-read = { $state ->
    [doing] Reading the task that you mentioned
    [done] Read the task that you mentioned
   *[asked] Read another task
}

## Moving around

jump-to-top = Jump to the top
jump-to-question = Jump to the previous question
jump-unread = { $count } new
show-later = Show later

## The list of tasks

pinned = Pinned
task-actions = Actions for { $title }
task-rename = Rename task
task-name = Name
task-pin = Pin task
task-unpin = Unpin task
task-archive = Archive task
task-restore = Restore
task-restore-named = Restore { $title }
task-erase = Delete for good
task-erase-named = Delete { $title } for good
task-archived = Task archived.
task-trashed = Task moved to the trash.
task-is-archived = This task is archived.
task-is-trashed = This task is in the trash, and will be deleted for good after { $days } days there.
shelves = Archive and trash
shelf-archive = Archive
shelf-empty = It is empty.
shelf-archive-about = Tasks that you archive are kept here, and search still finds them.
shelf-trash = Trash
shelf-trash-about = A task is deleted for good after { $days } days here.
shelf-empty-trash = Empty the trash
shelf-empty-title = Delete every task in the trash for good?

## Search and commands

search = Search
search-about = Search every task, or type a command
search-results = Results
search-nothing = Nothing matches.
search-commands = Commands
search-tasks = Tasks
search-messages = Messages
command-compact = Summarise earlier messages to make room
command-offline = Work offline
command-online = Stop working offline
shortcuts = Keyboard shortcuts
shortcut-send = Send, or queue while it works
shortcut-line = New line
shortcut-mode = Next mode
shortcut-leave = Leave the message box backwards
shortcut-mention = Find a file or a task
shortcut-slash = Commands, Skills and prompts
shortcut-close = Close a list or a dialog

## The debug drawer

debug = Debug drawer
debug-events = Events
debug-state = State
debug-request = Last request
debug-log = Log
debug-nothing = Nothing yet.
debug-copy = Copy
debug-indent = Indent
debug-trace = Export trace
debug-trace-about = A trace holds the whole conversation and what was read from files. Keys are removed.
logs = Logs
logs-about = Logs say what happened and how long it took. They hold no messages and no keys, and take at most 50 MB.
log-level = Level
log-error = Errors
log-warning = Warnings
log-info = Information
log-debug = Everything, with file names and commands
log-retention = Keep for
log-days = { $days ->
    [one] 1 day
   *[other] { $days } days
}
log-http = Log each request to Deskhand's own server
logs-clear = Clear logs
logs-cleared = The logs are cleared.
