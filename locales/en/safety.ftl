### The sandbox, rules, sensitive files and the audit trail.

## What a command may reach

reach-folders = Sandboxed to your connected folders
reach-read-only = Sandboxed, with your folders read-only
reach-unconfined = No sandbox: it can reach all your files and the network
reach-network = with network access
reach-no-network = no network
reach-installs = may change the programming tools in your home folder
reach-reads = may read { $paths }
reach-writes = may change { $paths }
reach-secrets = can see { $paths }

## The sandbox

sandbox = Sandbox
sandbox-full = Sandboxed
sandbox-reduced = Partly sandboxed
sandbox-none = No sandbox
sandbox-bypassed = Bypass: no sandbox
sandbox-full-about = Commands run inside { $name }. They can change your connected folders, and cannot reach your other files, your secrets or the network unless you allow it.
sandbox-reduced-about = Commands run under Landlock. They cannot reach your other files or the network, but nothing inside a connected folder can be hidden from them, so Deskhand asks while one holds a sensitive file. A script could also change git hooks there.
sandbox-none-about = Nothing on this computer can hold a command, so Deskhand asks before every one that no rule of yours allows.
sandbox-install = For the full sandbox, install the package “bubblewrap” and start Deskhand again.
sandbox-forbidden = bubblewrap is installed, but may not run (“{ $said }”). On Ubuntu, an administrator can load the AppArmor profile “bwrap-userns-restrict”; in a container, allow user namespaces. Then start Deskhand again.
sandbox-seatbelt-failed = The sandbox of macOS did not work (“{ $said }”). Start Deskhand outside any other sandbox.
sandbox-use-wsl = For a sandbox, run Deskhand inside WSL.
sandbox-no-shell = Commands need { $name }, which is not installed.
doctor-sandbox = Sandbox

## Commands that run

command-gap = ⟨{ $count } blank characters⟩
command-output = Output so far
command-no-output = No output yet.
jobs = In the background
job-running = running
job-stopped = stopped
job-exited = ended with exit { $code }
job-stop = Stop { $command }

## Rules

rules = Rules
rules-about = A rule answers a card for you. A rejection always wins, and no rule allows anything outside your folders, an install or a sensitive file.
rules-none = There are no rules yet. Add one here, or press “Remember” on a card.
rule = { $answer ->
    [allow] Always allow
   *[reject] Always reject
} { $what }, { $place }.
rule-everywhere = in every workspace
rule-in = in { $name }
rule-any-command = any command
rule-command = commands that start with “{ $pattern }”
rule-any-file = { $doing } any file
rule-files = { $doing } files that match “{ $pattern }”
rule-doing = { $tool ->
    [shell] running commands
    [fs_write] writing
    [fs_edit] editing
    [fs_move] moving
    [fs_copy] copying
    [fs_rm] deleting
    [fs_list] listing
    [fs_search] searching
    [use_tool] using connectors
    [web_search] searching the web
    [visit] visiting sites
    [visit_private] visiting local sites
   *[fs_read] reading
}
rule-add = Add a rule
rule-edit-title = Edit the rule
rule-edit-named = Edit: { $rule }
rule-delete-named = Delete: { $rule }
rule-save = Save rule
rule-answer = Answer
rule-allow = Allow
rule-reject = Reject
rule-tool = Action
rule-prefix = Command starts with
rule-glob = Files match
rule-prefix-example = npm test
rule-glob-example = *.csv or Reports/
rule-where = Where
rule-all-workspaces = Every workspace
rule-last-used = Last used { $when }
rule-never-used = Not used yet
rule-remember = Remember
rule-remember-title = Remember this answer
rule-remember-about = From now on, Deskhand gives this answer for you. You can change it in Settings.
rule-cannot-allow = This always needs your own yes, so only a rejection can be remembered.
rule-save-allow = Save and allow
rule-save-reject = Save and reject
rule-allowed = allowed by a rule
rule-rejected = rejected by a rule

## Sensitive files

sensitive = Sensitive files
sensitive-about = Deskhand asks before it reads or changes these, and hides them from commands.
sensitive-format = One name or pattern to a line; “!” starts an exception.
sensitive-edit = Edit the list
sensitive-save = Save list
sensitive-reset = Back to the usual list

## The audit trail

audit = Audit
audit-about = Every call in every task, and who decided it.
audit-open = Open the audit trail
audit-search = Search paths, commands and tasks
audit-workspace = Workspace
audit-when = When
audit-what = What
audit-outcome = Outcome
audit-decider = Decided by
audit-any-outcome = Any outcome
audit-any-decider = Decided by anyone
audit-by-person = By a person
audit-by-rule = By a rule
audit-by-mode = By the mode
audit-by-classifier = Always blocked
audit-none = No calls match.
audit-export-csv = Export CSV
audit-export-json = Export JSON Lines
decider-terminal = You, in a terminal
decider-device = You, on device { $id }
decider-rule = The rule about { $what }
decider-mode = { $name } mode
decider-classifier = Always blocked
