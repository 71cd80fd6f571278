app-name = Deskhand
you = You
chat = Chat
loading = Loading…
cancel = Cancel
close = Close
remove = Remove
copied = Copied
details = Details
try-again = Try again
settings = Settings
open-settings = Open settings
show-more = Show more

## Figures

files = { $count ->
    [one] 1 file
   *[other] { $count } files
}
folders = { $count ->
    [one] 1 folder
   *[other] { $count } folders
}
files-and-folders = { $files ->
    [one] 1 file
   *[other] { $files } files
} and { $folders ->
    [one] 1 folder
   *[other] { $folders } folders
}
size-bytes = { $count ->
    [one] 1 byte
   *[other] { $count } bytes
}
size-kb = { $value } kB
size-mb = { $value } MB
size-gb = { $value } GB
duration-ms = { $ms } ms
duration-s = { $seconds } s
duration-min = { $minutes } min { $seconds } s
duration-h = { $hours } h { $minutes } min

## Modes

mode = Mode: { $name }
mode-ask = Ask
mode-ask-about = Asks before every change and command
mode-accept-edits = Accept edits
mode-accept-edits-about = Changes files in the connected folders, and asks before commands
mode-plan = Plan
mode-plan-about = Shows a plan first, then asks before it moves, replaces, deletes or runs
mode-auto = Auto
mode-auto-about = Works on its own inside a sandbox, and asks about risky commands
mode-bypass = Bypass
mode-bypass-about = Uses no sandbox. Asks only for the desktop and your own network
bypass-title = Let Deskhand act without asking?
bypass-warning = In Bypass it can read, change and delete any of your files, in any folder, passwords and keys included, and run commands with no sandbox. A file that it reads can mislead it.
bypass-confirm = Turn on Bypass

## Steps. $state is "asked" until a call runs, then "doing", then "done".

step-list-top = { $state ->
    [doing] Looking through the folder
    [done] Looked through the folder
   *[asked] Look through the folder
}
step-list = { $state ->
    [doing] Looking through
    [done] Looked through
   *[asked] Look through
} { $count ->
    [one] { $name }
   *[other] { $count } folders
}
step-search = { $state ->
    [doing] Searching for
    [done] Searched for
   *[asked] Search for
} { $count ->
    [one] “{ $name }”
   *[other] { $count } things
}
step-read = { $state ->
    [doing] Reading { $what }
   *[other] Read { $what }
}
step-write = { $state ->
    [doing] Writing { $what }
    [done] Wrote { $what }
   *[asked] Write { $what }
}
step-edit = { $state ->
    [doing] Editing { $what }
    [done] Edited { $what }
   *[asked] Edit { $what }
}
step-move = { $state ->
    [doing] Moving { $what }
    [done] Moved { $what }
   *[asked] Move { $what }
}
step-copy = { $state ->
    [doing] Copying { $what }
    [done] Copied { $what }
   *[asked] Copy { $what }
}
step-delete = { $state ->
    [doing] Deleting { $what }
    [done] Deleted { $what }
   *[asked] Delete { $what }
}
step-run = { $state ->
    [doing] Running
    [done] Ran
   *[asked] Run
} { $command }
step-jobs = { $state ->
    [doing] Checking
    [done] Checked
   *[asked] Check
} on background commands
step-other = { $state ->
    [doing] Using { $name }
    [done] Used { $name }
   *[asked] Use { $name }
}
call-queued = next
call-waiting = waiting
call-running = running
call-done = done
call-partial = partly done
call-failed = failed
call-rejected = rejected
call-refused = refused
call-stopped = stopped
call-skipped = not run
call-interrupted = interrupted, outcome unknown
call-arguments = Arguments
call-output = Result
call-image = An image that the model was shown

## The transcript

transcript = Conversation
thinking = Thinking…
thought = Thought for { $time }
working = Working…
retrying = Trying again in { $seconds } s ({ $attempt } of { $of }).
retrying-now = Trying again ({ $attempt } of { $of })…
show-earlier = Show earlier messages
jump-to-latest = Jump to the latest
image-link = Image:{ " " }
copy-code = Copy code
copy-message = Copy message
continue = Continue
end-stopped = Stopped.
end-plan-cancelled = The plan was cancelled.
end-cut-short = The answer reached the model's length limit.
end-repeating = Paused, because the same step gave the same result five times running.
end-interrupted = Deskhand was closed while this was running.
announce-waiting = Deskhand needs you.
announce-finished = Deskhand has finished.

## The composer

composer = Message
composer-new = Describe the task. Type @ for a file, / for a command
composer-chat = Ask anything
composer-next = What next?
composer-working = Queue a message while this runs
composer-waiting = Or say what to do instead
send = Send
save = Save
stop = Stop
model = Model
model-picker = Model: { $name }
model-none = Choose a model
model-filter = Find a model, or type its id
model-use-typed = Use “{ $id }”
model-manage = Add a provider…

## Plans

plan = Plan
plan-title = Here is the plan
plan-about = Edit any step. Nothing changes until you confirm.
plan-step = Step { $number }
plan-step-up = Move step { $number } up
plan-step-down = Move step { $number } down
plan-step-delete = Delete step { $number }
plan-add = Add a step
plan-confirm = Confirm plan
plan-revise = Ask for changes
plan-note = What should be different?
plan-note-send = Send changes
plan-back = Back
plan-shown = Made a plan
plan-confirmed = Plan confirmed
plan-edited = Plan confirmed, with your edits
plan-revised = Asked for changes to the plan
plan-cancelled = Plan cancelled

## Approvals

approval-title = { $action ->
    [read] Read { $what }?
    [create] Create { $what }?
    [copy] Copy { $what }?
    [move] Move { $what }?
    [overwrite] Change { $what }?
    [delete] Delete { $what }?
    [search] Search the web?
    [visit] Visit { $what }?
    [send] Send this to { $what }?
    [control] Use your desktop?
    [script] Run this AppleScript?
    [run] { $count ->
        [one] Run this command?
       *[other] Run these { $count } commands?
    }
    [use] { $count ->
        [one] Use { $what }?
       *[other] Make these { $count } calls to connectors?
    }
    [install] { $count ->
        [one] Install the Skill { $what }?
       *[other] Install these { $count } Skills?
    }
    [schedule] { $count ->
        [one] Schedule “{ $what }”?
       *[other] Make these { $count } schedules?
    }
    [remember] { $count ->
        [one] Remember this?
       *[other] Remember these { $count } facts?
    }
   *[mixed] Allow these { $count } actions?
}
approval-allow = { $count ->
    [0] Allow
    [one] { $action ->
        [read] Allow reading
        [create] Allow 1 new file
        [copy] Allow 1 copy
        [move] Allow 1 move
        [delete] Allow 1 deletion
        [run] Run command
        [use] Allow 1 call
        [search] Allow searching
        [visit] Allow this site
        [send] Send it
        [control] Allow once
        [script] Run script
        [install] Install 1 Skill
        [schedule] Schedule it
        [remember] Remember it
       *[overwrite] Allow 1 change
    }
   *[other] { $action ->
        [read] Allow reading { $count }
        [create] Allow { $count } new files
        [copy] Allow { $count } copies
        [move] Allow { $count } moves
        [overwrite] Allow { $count } changes
        [delete] Allow { $count } deletions
        [run] Run { $count } commands
        [search] Allow searching
        [visit] Allow { $count } visits
        [control] Allow these { $count }
        [use] Allow { $count } calls
        [install] Install { $count } Skills
        [schedule] Make { $count } schedules
        [remember] Remember { $count } facts
       *[mixed] Allow { $count } actions
    }
}
action = { $action ->
    [read] read
    [create] new
    [copy] copy
    [move] move
    [delete] delete
    [run] run
    [use] call
    [search] search
    [visit] visit
    [send] send
    [control] desktop
    [script] script
    [install] install
    [schedule] schedule
    [remember] remember
   *[overwrite] change
}
approval-reject = Reject
approval-reason = Reason, if you reject (optional)
approval-show-all = Show all { $count }
approval-tick-all = Tick all
approval-untick-all = Untick all
approval-content = Show what it says
approval-to = to
fact-undo = Can be undone
fact-undo-command = Changes in your folders can be undone{ $held ->
    [0] {""}
    [one] , unless it writes over the 1 file that history has no room for
   *[other] , unless it writes over the { $held } files that history has no room for
}
fact-no-undo = Cannot be undone in full
fact-count = { $count } { $action ->
    [read] to read
    [create] to create
    [copy] to copy
    [move] to move
    [delete] to delete
    [run] to run
    [use] to call
    [search] to search for
    [visit] to visit
    [send] to send
    [control] on the desktop
    [script] to run as AppleScript
    [install] to install
    [schedule] to schedule
    [remember] to remember
   *[overwrite] to change
}
fact-holds = { files } in all, { $size }
fact-new-folders = { $count ->
    [one] 1 new folder
   *[other] { $count } new folders
}
fact-nothing-overwritten = nothing is overwritten
caution-outside = reaches outside your connected folders
caution-sensitive = may hold passwords or keys
caution-hard-link = the same file has other names too
caution-hook = git or an editor runs this later
caution-unsaved = not all files could be saved first
caution-background = keeps running, and its changes are not recorded
caution-lasting = has effects that undo cannot reach
caution-widened = asks for a wider sandbox
caution-no-sandbox = this computer has no sandbox
risk-low = Low risk
risk-medium = Medium risk
risk-high = High risk
diff-omitted = { $count ->
    [one] 1 more changed line is not shown.
   *[other] { $count } more changed lines are not shown.
}

## Questions

question-answer = Your answer
question-send = Answer
question-skip = Skip
question-skipped = No answer

## The task panel

panel = Task
panel-toggle = Show or hide the task panel
panel-resize = Width of the preview
panel-progress = { $done } of { $count }
panel-working-time = Time spent working, without waits for you
panel-no-plan = A plan shows here once there is one.
panel-plan-waiting = The plan is waiting for you to confirm it.
panel-activity = Activity
panel-counts = { $done } done · { $failed } failed · { $waiting } waiting
panel-no-activity = Each thing that Deskhand does is listed here.
panel-usage = Tokens
panel-tokens = { $input } sent, of which { $cached } cached · { $output } received
step-pending = To do
step-in-progress = In progress
step-completed = Done
step-failed = Failed

## The sidebar and the header

sidebar = Workspaces and tasks
sidebar-skip = Skip to the page
sidebar-hide = Hide the sidebar
sidebar-show = Show the sidebar
sidebar-folders = Folders
sidebar-no-folders = None connected yet.
new-task = New task
status-working = Working
status-waiting = Needs you
status-unread = { $count } unread
more-actions = More actions
task-delete = Delete task
task-delete-title = Delete this task for good?
task-delete-about = The conversation, its attachments and its lines in the audit trail are erased. Your files stay as they are, and their earlier versions stay in the workspace's History, under its title.
export-task-markdown = Export task as Markdown
export-task-json = Export task as JSON
export-workspace-markdown = Export workspace as Markdown
export-workspace-json = Export workspace as JSON
offline-next = Start it again, and this page reconnects by itself.
offline = Deskhand is not running. { offline-next }
locked-title = This browser is not signed in
not-found-title = Nothing here
go-home = Go to the start

## A new task

new-task-title = What should I do in { $name }?
new-chat-title = What is on your mind?
new-chat-about = Just talk. I can keep notes in a private folder if you ask me to.
new-task-holds = It holds { $what }.
new-task-empty = It is empty so far.
new-task-plan-first = I show you a plan first, and ask before I move or delete anything.

## First run and providers

welcome = Welcome
welcome-title = Welcome to Deskhand
welcome-about = First, choose the AI model that will do the thinking. It sees only your messages and the files that it is asked to work on.
start-title = You are all set
start-about = Where would you like to begin?
start-folder-about = Sort, rename, tidy and write files
start-chat = Start chatting
start-chat-about = Just talk, with no files involved
provider = Provider
provider-key = API key
provider-key-optional = API key, if it needs one
provider-key-kept = Leave empty to keep the saved key
provider-key-found = Leave empty to use { $name }
provider-key-about = It is kept on this computer, and sent only to this provider.
provider-address = Address
provider-other-address = Use another address
provider-found-key = Use the { $provider } key found in { $name }
provider-test = Test
provider-testing = Testing…
provider-connected = { $count ->
    [0] Connected, but it lists no models. Type the id of one.
    [one] Connected. It offers 1 model.
   *[other] Connected. It offers { $count } models.
}
provider-type-model = Type a model id anyway
provider-save = Use this model
providers = Models
providers-default = { $model }, for new tasks
provider-add = Add a provider
provider-edit = Edit
provider-edit-named = Edit { $name }
provider-remove-named = Remove { $name }
provider-remove-title = Remove { $name }?
provider-remove-about = Its key is erased from this computer. Tasks that use it need another model to go on.
key-in-keychain = key in the system keychain
key-in-file = key in a file that only you can read
key-in-environment = key from the environment
key-not-needed = no key
variable-not-set = { $name } is not set

## Workspaces

connect-folder = Connect a folder
connect-about = Deskhand works only in the folders that you connect. Anything else needs your permission each time.
workspace-name = Name
workspace-create = Create workspace
workspace-settings = Workspace settings
workspace-folders = Folders
workspace-add-folder = Add a folder
workspace-remove-folder = Disconnect { $path }
workspace-repoint = Find it
workspace-change-folder = Change
workspace-repoint-title = Where is the folder now?
workspace-rename = Rename
workspace-put-away = Put away
workspace-put-away-about = Neither of these touches your files.
workspace-archive = Archive
workspace-restore = Restore
workspace-archived = This workspace is archived.
workspace-delete = Delete workspace
workspace-delete-title = Delete { $name }?
workspace-delete-about = { $count ->
    [0] It is removed from Deskhand.
    [one] Its 1 task is erased for good.
   *[other] Its { $count } tasks are erased for good.
} Your folders and files stay exactly as they are.
archived-workspaces = Archived workspaces
browser-path = Folder path
browser-paste = Paste a path, or pick below
browser-go = Open
browser-up = Up one folder
browser-places = Back to the usual places
browser-no-folders = No folders inside.
browser-choose = Choose { $name }
place-desktop = Desktop
place-documents = Documents
place-downloads = Downloads
place-pictures = Pictures
place-home = Home

## The command line

cli-ready = Deskhand is ready at { $address }
cli-how-to-quit = Leave this running while you work. Ctrl-C quits.
cli-no-browser = No browser could be opened, so open that address yourself.
cli-confirm-plan = Confirm the plan? [y/N]
cli-allow = { $button }? [y/N]
cli-answer = Your answer:
doctor-data = Data folder
doctor-disk = Disk
doctor-free = { $size } free
doctor-model = Model
doctor-model-found = { $model } at { $provider }, which answers; { $key }{ $listed ->
    [no] . The provider does not list this model, so check its id
   *[yes] { "" }
}
doctor-folder = Folder
doctor-app = App
doctor-app-running = running at { $address }
doctor-app-stopped = not running; start it with “deskhand”

## Backups

backup-made = Saved { $size } in { $file }. It has your tasks and earlier versions of your files, so keep it private.
backup-left-out = Left out: { $what }
backup-restored = Restored. On another computer, enter your keys and pair your devices again. Schedules are paused.
backup-replaced = What was here before is in { $folder }.
