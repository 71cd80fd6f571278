goal = Meta
goal-about = Seguir trabajando, ronda tras ronda, hasta lograr un objetivo
goal-active = Trabajando
goal-pausing = Se pausará tras esta ronda
goal-paused = En pausa
goal-waiting = Esperando a que reanudes
goal-complete = Cumplida
goal-blocked = Bloqueada
goal-spent = Presupuesto agotado
goal-stalled = Sin avances
goal-clear = Borrar
goal-budget = Presupuesto de tokens
goal-budget-setting = Tokens por meta
goal-figures = Ronda { $round } · { $time } · { $spent } de { $budget } tokens
end-round = Fin de la ronda { $number }
end-goal-budget = En pausa: la meta agotó su presupuesto. Continuar permite gastar otro tanto.
step-goal = { $state ->
    [doing] Cerrando
    [done] Cerró
   *[asked] Cerrar
} la meta
problem-bad-objective = Una meta necesita un objetivo, de { $subject } caracteres como máximo.
    .next = Escríbelo después de /goal.
subagents = Subagentes
subagents-at-once = Subagentes a la vez
goals-and-subagents-about = Una meta, que se inicia con /goal, avanza ronda tras ronda hasta lograrse o agotar sus tokens. Los subagentes son ayudantes que hacen partes de una tarea a la vez.
subagent-named = Subagente: { $name }
subagent-asks = El subagente { $name } pregunta
subagent-read-only = Solo lectura
subagent-queued = En cola
subagent-not-started = Sin iniciar
subagent-finished = Terminó
subagent-unfinished = No terminó
subagent-about = Este es un subagente. Sus cambios están en el recibo de su tarea.
subagent-parent-waits = Este es un subagente, y su tarea te necesita.
subagent-back = Volver a la tarea
subagent-stop-all = Detener la tarea
step-delegate = { $state ->
    [doing] Trabajando
    [done] Trabajó
   *[asked] Trabajar
} con { $count ->
    [one] un subagente
   *[other] { $count } subagentes
}
problem-is-subagent = Un subagente solo responde a su tarea.
    .next = Vuelve a esa tarea.
