### Receipts, changes, undo and history.

change-created = new
change-changed = changed
change-moved = moved
change-deleted = deleted
change-undone = undone

## Receipts

receipt-title = { $count ->
    [one] 1 file changed
   *[other] { $count } files changed
}
receipt-into = { files } into { $name }
receipt-folder = { $name } with { files }
receipt-unsaved = { $count ->
    [one] 1 of these was not saved, and cannot be brought back.
   *[other] { $count } of these were not saved, and cannot be brought back.
}
receipt-hooks = Git or an editor may run what is in { $paths }. Look at it if you did not expect it.
receipt-review = Review
receipt-undone = Undone
receipt-partly-undone = Partly undone
receipt-expired = No longer kept
undo = Undo
redo = Redo
restore = Restore
undo-since = Undo everything since this message
undo-named = Undo { $name }
redo-named = Redo the undo that included { $name }
restore-named = Restore { $name }

## What a revert will do. $kind is that of the change that is taken back.

reversal-undo-title = Undo these changes?
reversal-redo-title = Redo these changes?
reversal-restore-title = Restore this version?
reversal-nothing = No file changes
reversal-count = { $kind ->
    [created] { $count } to remove
    [deleted] { $count } to bring back
    [moved] { $count } to move
   *[changed] { $count } to change back
}
reversal-step = { $kind ->
    [created] remove
    [deleted] bring back
    [moved] move
   *[changed] change back
}
reversal-done = { $kind ->
    [created] { $count } removed
    [deleted] { $count } brought back
    [moved] { $count } moved
   *[changed] { $count } changed back
}
reversal-bring-back = Bring it back
reversal-safe = What this removes or replaces is saved first.
reversal-obstacles = { $count ->
    [one] 1 file is left as it is
   *[other] { $count } files are left as they are
}
reversal-keep = Keep it as it is
reversal-keep-both = Keep both
reversal-keep-both-all = Keep both for all
reversal-changed-meanwhile = These changed in the meantime, so they were left alone.
reversal-look-again = Look again
obstacle-edited = was edited since
obstacle-gone = was moved or deleted since
obstacle-taken = has something else in its place now
obstacle-unsaved = was not saved
obstacle-damaged = has a saved copy that is damaged
obstacle-rebuildable = is made by a tool, and not kept in history
obstacle-in-use = holds other files too
obstacle-repository = is a repository that has changed since
earlier-copy = { $number ->
    [1] earlier
   *[other] earlier { $number }
}

## What is not protected

exposed-unsaved = { $count ->
    [one] 1 file
   *[other] { $count } files
} could not be brought back ({ $what }), because { $cause }
exposed-held = { $count ->
    [one] 1 file is
   *[other] { $count } files are
} more than history has room to copy ({ $what }). Undo can bring such a file back if a command deletes or renames it, but not if it writes over it.
cause-no-room = there is no room for a copy.
cause-closed = Deskhand may not look into the folder.
cause-rewritten = there is no room in history for a copy, and this command may write over it.
cause-in-cloud = the content is only in the cloud. Download it first to protect it.

## The Changes tab and a workspace's history

changes = Changes
changes-scope = Which changes
changes-whole-task = The whole task
changes-turn = Turn { $number }: { $text }
changes-none = No files have been changed.
changes-undo-all = Undo all of these
compare-before = Before
compare-after = After
compare-sizes = Before: { $before } · After: { $after }
compare-absent = no file
compare-same = The content is the same.
history = History
history-title = History of { $name }
history-about = Every file that Deskhand has changed here, in any task. Open one to see it as it was before.
history-search = Search by file name
history-none = Nothing has been changed here yet.
history-no-match = No changed file has that in its name.
history-open-task = Open the task “{ $name }”
history-by-undo = By an undo or a restore
history-saving = Saving a copy of your files, so that changes can be undone: { $done } of { $total }

## Space

space = History and undo
space-used = { $used } used of { $budget }
space-about = When it is full, the oldest turns go first, and the only copies of deleted files last.
space-budget = Budget
space-budget-usual = Automatic
space-days = Keep changes for
space-days-count = { $count } days
space-days-none = As long as there is room
space-clear = Clear history
space-clear-title = Clear all history?
space-clear-about = Nothing done so far can be undone afterwards, and the copies of deleted files are erased for good. Your folders stay exactly as they are.
space-dropped = { $count ->
    [one] History was full, so its oldest turn can no longer be undone.
   *[other] History was full, so { $count } old turns can no longer be undone.
}
space-dismiss = Got it
vast = { $home ->
    [yes] This holds your whole home folder
   *[no] This is a whole drive
}, with { $more ->
    [yes] more than { $size }
   *[no] { $size }
}. Deskhand can read all of it, and copies what fits so that it can undo. A smaller folder is safer and quicker.

## The command line

cli-undo-hint = “deskhand undo” takes this back.
cli-undid = Undid the changes of “{ $task }”.
cli-nothing-taken-back = No file was changed.
cli-redid = Redid the changes.
cli-left-alone = Left alone: { $path } { $why }.
doctor-history = History
doctor-history-sound = { $count } saved copies, all sound; { $used } of { $budget }
