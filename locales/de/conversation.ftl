queue = Warteschlange
queue-count = { $count } eingereiht
queue-held = Die Nachrichten warten, bis Sie eine senden oder die Aufgabe weitergeht.
queue-add = Einreihen
queue-steer = Jetzt lenken
queue-steer-about = Fließt beim nächsten Schritt ein, ohne die Arbeit zu stoppen
queue-steering = Fließt in den nächsten Schritt ein
queue-send = Jetzt senden
queue-send-about = Stoppt die Arbeit und sendet dies
queue-edit = Eingereihte Nachricht bearbeiten
queue-remove = Aus der Warteschlange entfernen
steered = Sie haben gelenkt
message-edit = Nachricht bearbeiten
message-editing = Bearbeitete Nachricht
regenerate = Neu antworten
version = { $number } / { $count }
versions = Version { $number } von { $count }
version-previous = Vorherige Version
version-next = Nächste Version
branch-undo-title = Dateiänderungen seitdem rückgängig machen?
branch-keep = Änderungen behalten
attach = Anhängen
attach-files = Dateien oder Bilder
attach-folder = Ordner
attach-host = Vom Deskhand-Computer
attach-resource = Aus einem Connector
attach-no-resources = Kein laufender Connector bietet Dokumente an.
attach-filter = Filtern
attach-drop = Zum Anhängen ablegen
attach-remove = { $name } entfernen
attach-preview = { $name } ansehen
attach-uploading = { $name } wird angehängt
attachments = Anhänge
attached-count = { $count } angehängt
attached-folder =
    { $count ->
        [one] { $count } Datei
       *[other] { $count } Dateien
    } · { $size }
attached-task = Aufgabe
export-attached = Anhang: { $name }
completions = Treffer
completion-task = Aufgabe in { $workspace }
remark-no-vision = Dieses Modell kann keine Bilder sehen und hat sie daher nicht erhalten. Wählen Sie ein anderes, wenn sie wichtig sind.
remark-call-as-text = Das Modell hat einen Schritt nur als Text geschrieben, daher wurde nichts ausgeführt. Falls er laufen sollte, fragen Sie erneut oder wählen Sie ein Modell, das Werkzeuge unterstützt.
compacted = Frühere Nachrichten wurden zusammengefasst, um Platz zu schaffen
compacting = Frühere Nachrichten werden zusammengefasst, um Platz zu schaffen …
step-task-read =
    { $state ->
        [doing] Liest die erwähnte Aufgabe
        [done] Erwähnte Aufgabe gelesen
       *[asked] Andere Aufgabe lesen
    }
jump-to-top = Zum Anfang
jump-to-question = Zur vorherigen Frage
jump-unread = { $count } neu
show-later = Spätere anzeigen
pinned = Angeheftet
task-actions = Aktionen für { $title }
task-rename = Aufgabe umbenennen
task-name = Name
task-pin = Aufgabe anheften
task-unpin = Aufgabe lösen
task-archive = Aufgabe archivieren
task-restore = Wiederherstellen
task-restore-named = { $title } wiederherstellen
task-erase = Endgültig löschen
task-erase-named = { $title } endgültig löschen
task-archived = Aufgabe archiviert.
task-trashed = Aufgabe in den Papierkorb verschoben.
task-is-archived = Diese Aufgabe ist archiviert.
task-is-trashed = Diese Aufgabe liegt im Papierkorb und wird dort nach { $days } Tagen endgültig gelöscht.
shelves = Archiv und Papierkorb
shelf-archive = Archiv
shelf-empty = Hier ist nichts.
shelf-archive-about = Hier liegen archivierte Aufgaben. Die Suche findet sie weiterhin.
shelf-trash = Papierkorb
shelf-trash-about = Aufgaben werden hier nach { $days } Tagen endgültig gelöscht.
shelf-empty-trash = Papierkorb leeren
shelf-empty-title = Alle Aufgaben im Papierkorb endgültig löschen?
search = Suchen
search-about = Aufgaben und Befehle suchen
search-results = Ergebnisse
search-nothing = Keine Treffer.
search-commands = Befehle
search-tasks = Aufgaben
search-messages = Nachrichten
command-compact = Frühere Nachrichten zusammenfassen, um Platz zu schaffen
command-offline = Offline arbeiten
command-online = Wieder online arbeiten
shortcuts = Tastenkombinationen
shortcut-send = Senden oder während der Arbeit einreihen
shortcut-line = Neue Zeile
shortcut-mode = Nächster Modus
shortcut-leave = Nachrichtenfeld rückwärts verlassen
shortcut-mention = Datei oder Aufgabe suchen
shortcut-slash = Befehle, Skills und Prompts
shortcut-close = Liste oder Dialog schließen
debug = Debug-Bereich
debug-events = Ereignisse
debug-state = Zustand
debug-request = Letzte Anfrage
debug-log = Protokoll
debug-nothing = Noch nichts.
debug-copy = Kopieren
debug-indent = Einrücken
debug-trace = Trace exportieren
debug-trace-about = Ein Trace enthält die ganze Unterhaltung und alles, was aus Dateien gelesen wurde. Schlüssel werden entfernt.
logs = Protokolle
logs-about = Protokolle zeigen, was geschah und wie lange es dauerte. Sie enthalten weder Nachrichten noch Schlüssel und belegen höchstens 50 MB.
log-level = Umfang
log-error = Fehler
log-warning = Warnungen
log-info = Informationen
log-debug = Alles, mit Dateinamen und Befehlen
log-retention = Aufbewahren für
log-days =
    { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    }
log-http = Jede Anfrage an Deskhands eigenen Server protokollieren
logs-clear = Protokolle löschen
logs-cleared = Die Protokolle wurden gelöscht.
