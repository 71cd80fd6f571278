goal = Objectif
goal-about = Continuer, tour après tour, jusqu’à atteindre un objectif
goal-active = En cours
goal-pausing = Pause après ce tour
goal-paused = En pause
goal-waiting = À vous de reprendre
goal-complete = Atteint
goal-blocked = Bloqué
goal-spent = Budget épuisé
goal-stalled = Aucun progrès
goal-clear = Effacer
goal-budget = Budget de tokens
goal-budget-setting = Tokens par objectif
goal-figures = Tour { $round } · { $time } · { $spent } tokens sur { $budget }
end-round = Fin du tour { $number }
end-goal-budget = En pause : l’objectif a épuisé son budget. « Continuer » en accorde autant à nouveau.
step-goal =
    { $state ->
        [doing] Clôture
        [done] A clôturé
       *[asked] Clôturer
    } l’objectif
problem-bad-objective = Un objectif doit être décrit, en { $subject } caractères au plus.
    .next = Écrivez-le après /goal.
subagents = Sous-agents
subagents-at-once = Sous-agents simultanés
goals-and-subagents-about = Un objectif, lancé avec /goal, avance tour après tour jusqu’à être atteint ou avoir épuisé ses tokens. Les sous-agents sont des assistants qui traitent en parallèle des parties d’une tâche.
subagent-named = Sous-agent : { $name }
subagent-asks = Le sous-agent { $name } demande
subagent-read-only = Lecture seule
subagent-queued = Attend son tour
subagent-not-started = Non démarré
subagent-finished = Terminé
subagent-unfinished = Inachevé
subagent-about = Ceci est un sous-agent. Ses modifications figurent dans le récapitulatif de sa tâche.
subagent-parent-waits = Ceci est un sous-agent, et sa tâche vous attend.
subagent-back = Retour à la tâche
subagent-stop-all = Arrêter la tâche
step-delegate =
    { $state ->
        [doing] Travaille
        [done] A travaillé
       *[asked] Travailler
    } avec { $count ->
        [one] un sous-agent
       *[other] { $count } sous-agents
    }
problem-is-subagent = Un sous-agent ne répond qu’à sa tâche.
    .next = Revenez à cette tâche.
