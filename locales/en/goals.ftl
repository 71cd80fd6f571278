## Goals

goal = Goal
goal-about = Keep working, round after round, until an objective is reached
goal-active = Working
goal-pausing = Pausing after this round
goal-paused = Paused
goal-waiting = Waiting for you to resume
goal-complete = Complete
goal-blocked = Blocked
goal-spent = Budget spent
goal-stalled = No progress
goal-clear = Clear
goal-budget = Token budget
goal-budget-setting = Tokens for each goal
goal-figures = Round { $round } · { $time } · { $spent } of { $budget } tokens
end-round = End of round { $number }
end-goal-budget = Paused: the goal has spent its budget. Continue allows as much again.
step-goal = { $state ->
    [doing] Closing
    [done] Closed
   *[asked] Close
} the goal
problem-bad-objective = A goal needs an objective, of at most { $subject } characters.
    .next = Write it after /goal.

## Sub-agents

subagents = Sub-agents
subagents-at-once = Sub-agents at once
goals-and-subagents-about = A goal, started with /goal, works round after round until it is reached or has spent its tokens. Sub-agents are helpers that do parts of a task side by side.
subagent-named = Sub-agent: { $name }
subagent-asks = The sub-agent { $name } asks
subagent-read-only = Read-only
subagent-queued = Waits its turn
subagent-not-started = Not started
subagent-finished = Finished
subagent-unfinished = Did not finish
subagent-about = This is a sub-agent. Its changes are on its task's receipt.
subagent-parent-waits = This is a sub-agent, and its task needs you.
subagent-back = Back to the task
subagent-stop-all = Stop the task
step-delegate = { $state ->
    [doing] Working with
    [done] Worked with
   *[asked] Work with
} { $count ->
    [one] a sub-agent
   *[other] { $count } sub-agents
}
problem-is-subagent = A sub-agent answers only to its task.
    .next = Go back to that task.
