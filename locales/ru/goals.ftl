goal = Цель
goal-about = Работать раунд за раундом, пока цель не будет достигнута
goal-active = В работе
goal-pausing = Пауза после этого раунда
goal-paused = На паузе
goal-waiting = Ждёт, когда вы возобновите
goal-complete = Достигнута
goal-blocked = Есть препятствие
goal-spent = Бюджет исчерпан
goal-stalled = Нет прогресса
goal-clear = Убрать
goal-budget = Бюджет токенов
goal-budget-setting = Токенов на каждую цель
goal-figures = Раунд { $round } · { $time } · токены: { $spent } из { $budget }
end-round = Конец раунда { $number }
end-goal-budget = Пауза: бюджет цели исчерпан. Кнопка «Продолжить» выделит ещё столько же.
step-goal = { $state ->
    [doing] Закрывает
    [done] Закрыл
   *[asked] Закрыть
} цель
problem-bad-objective = Цель нужно описать. Наибольшее число символов: { $subject }.
    .next = Напишите её после /goal.

subagents = Субагенты
subagents-at-once = Субагентов одновременно
goals-and-subagents-about = Работа над целью, заданной через /goal, идёт раунд за раундом, пока цель не достигнута или не кончились её токены. Субагенты — помощники, которые одновременно выполняют части задачи.
subagent-named = Субагент: { $name }
subagent-asks = Субагент { $name } спрашивает
subagent-read-only = Только чтение
subagent-queued = Ждёт очереди
subagent-not-started = Не запущен
subagent-finished = Закончил
subagent-unfinished = Не закончил
subagent-about = Это субагент. Его изменения указаны в отчёте его задачи.
subagent-parent-waits = Это субагент, и его задача ждёт вас.
subagent-back = Назад к задаче
subagent-stop-all = Остановить задачу
step-delegate = { $state ->
    [doing] Работает
    [done] Работал
   *[asked] Поработать
} с { $count ->
    [1] субагентом
    [one] { $count } субагентом
    [few] { $count } субагентами
   *[many] { $count } субагентами
}
problem-is-subagent = Субагент подчиняется только своей задаче.
    .next = Вернитесь к этой задаче.
