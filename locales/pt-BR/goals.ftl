goal = Meta
goal-about = Continuar trabalhando, rodada após rodada, até atingir um objetivo
goal-active = Trabalhando
goal-pausing = Pausa após esta rodada
goal-paused = Em pausa
goal-waiting = Aguardando você retomar
goal-complete = Concluída
goal-blocked = Bloqueada
goal-spent = Orçamento esgotado
goal-stalled = Sem progresso
goal-clear = Limpar
goal-budget = Orçamento de tokens
goal-budget-setting = Tokens por meta
goal-figures = Rodada { $round } · { $time } · { $spent } de { $budget } tokens
end-round = Fim da rodada { $number }
end-goal-budget = Em pausa: a meta esgotou o orçamento. Continuar libera a mesma quantia de novo.
step-goal = { $state ->
    [doing] Encerrando
    [done] Encerrou
   *[asked] Encerrar
} a meta
problem-bad-objective = Uma meta precisa de um objetivo, de no máximo { $subject } caracteres.
    .next = Escreva-o depois de /goal.
subagents = Subagentes
subagents-at-once = Subagentes simultâneos
goals-and-subagents-about = Uma meta, iniciada com /goal, avança rodada após rodada até ser atingida ou esgotar seus tokens. Subagentes são ajudantes que fazem partes de uma tarefa ao mesmo tempo.
subagent-named = Subagente: { $name }
subagent-asks = O subagente { $name } pergunta
subagent-read-only = Somente leitura
subagent-queued = Na fila
subagent-not-started = Não iniciado
subagent-finished = Terminou
subagent-unfinished = Não terminou
subagent-about = Este é um subagente. As alterações dele estão no recibo da tarefa.
subagent-parent-waits = Este é um subagente, e a tarefa dele precisa de você.
subagent-back = Voltar à tarefa
subagent-stop-all = Parar a tarefa
step-delegate = { $state ->
    [doing] Trabalhando
    [done] Trabalhou
   *[asked] Trabalhar
} com { $count ->
    [one] { $count } subagente
   *[other] { $count } subagentes
}
problem-is-subagent = Um subagente só responde à própria tarefa.
    .next = Volte a essa tarefa.
