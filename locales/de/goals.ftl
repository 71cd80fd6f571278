goal = Ziel
goal-about = Runde um Runde weiterarbeiten, bis ein Ziel erreicht ist
goal-active = Arbeitet
goal-pausing = Pause nach dieser Runde
goal-paused = Pausiert
goal-waiting = Wartet, bis Sie fortsetzen
goal-complete = Erreicht
goal-blocked = Blockiert
goal-spent = Budget verbraucht
goal-stalled = Kein Fortschritt
goal-clear = Entfernen
goal-budget = Token-Budget
goal-budget-setting = Tokens pro Ziel
goal-figures = Runde { $round } · { $time } · { $spent } von { $budget } Tokens
end-round = Ende von Runde { $number }
end-goal-budget = Pausiert: Das Budget des Ziels ist verbraucht. „Weiter“ erlaubt noch einmal so viel.
step-goal =
    { $state ->
        [doing] Schließt das Ziel ab
        [done] Ziel abgeschlossen
       *[asked] Ziel abschließen
    }
problem-bad-objective = Ein Ziel braucht eine Beschreibung mit höchstens { $subject } Zeichen.
    .next = Schreiben Sie sie hinter /goal.
subagents = Unteragenten
subagents-at-once = Gleichzeitige Unteragenten
goals-and-subagents-about = An einem Ziel, begonnen mit /goal, wird Runde um Runde gearbeitet, bis es erreicht ist oder seine Tokens verbraucht sind. Unteragenten sind Helfer, die Teile einer Aufgabe gleichzeitig erledigen.
subagent-named = Unteragent: { $name }
subagent-asks = Der Unteragent { $name } fragt
subagent-read-only = Nur lesen
subagent-queued = Eingereiht
subagent-not-started = Nicht gestartet
subagent-finished = Fertig
subagent-unfinished = Nicht fertig geworden
subagent-about = Dies ist ein Unteragent. Seine Änderungen stehen in der Änderungsübersicht seiner Aufgabe.
subagent-parent-waits = Dies ist ein Unteragent, und seine Aufgabe wartet auf Sie.
subagent-back = Zurück zur Aufgabe
subagent-stop-all = Aufgabe stoppen
step-delegate =
    { $state ->
        [doing]
            Arbeitet mit { $count ->
                [one] einem
               *[other] { $count }
            } Unteragenten
        [done]
            Mit { $count ->
                [one] einem
               *[other] { $count }
            } Unteragenten gearbeitet
       *[asked]
            Mit { $count ->
                [one] einem
               *[other] { $count }
            } Unteragenten arbeiten
    }
problem-is-subagent = Ein Unteragent hört nur auf seine Aufgabe.
    .next = Kehren Sie zu dieser Aufgabe zurück.
