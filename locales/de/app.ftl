app-name = Deskhand
you = Sie
chat = Chat
loading = Wird geladen …
cancel = Abbrechen
close = Schließen
remove = Entfernen
copied = Kopiert
details = Details
try-again = Erneut versuchen
settings = Einstellungen
open-settings = Einstellungen öffnen
show-more = Mehr anzeigen
files =
    { $count ->
        [one] { $count } Datei
       *[other] { $count } Dateien
    }
folders =
    { $count ->
        [one] { $count } Ordner
       *[other] { $count } Ordner
    }
files-and-folders =
    { $files ->
        [one] { $files } Datei
       *[other] { $files } Dateien
    } und { $folders } Ordner
size-bytes =
    { $count ->
        [one] { $count } Byte
       *[other] { $count } Bytes
    }
size-kb = { $value } kB
size-mb = { $value } MB
size-gb = { $value } GB
duration-ms = { $ms } ms
duration-s = { $seconds } s
duration-min = { $minutes } min { $seconds } s
duration-h = { $hours } h { $minutes } min
mode = Modus: { $name }
mode-ask = Fragen
mode-ask-about = Fragt vor jeder Änderung und jedem Befehl
mode-accept-edits = Ändern erlaubt
mode-accept-edits-about = Ändert Dateien in den verbundenen Ordnern und fragt vor Befehlen
mode-plan = Plan
mode-plan-about = Zeigt erst einen Plan und fragt dann vor dem Verschieben, Ersetzen, Löschen oder Ausführen
mode-auto = Auto
mode-auto-about = Arbeitet selbstständig in einer Sandbox und fragt bei riskanten Befehlen
mode-bypass = Ohne Schutz
mode-bypass-about = Nutzt keine Sandbox. Fragt nur beim Desktop und Ihrem eigenen Netzwerk
bypass-title = Deskhand ohne Nachfrage handeln lassen?
bypass-warning = Im Modus „Ohne Schutz“ kann Deskhand alle Ihre Dateien in jedem Ordner lesen, ändern und löschen, auch Kennwörter und Schlüssel, und Befehle ohne Sandbox ausführen. Eine gelesene Datei kann es in die Irre führen.
bypass-confirm = Ohne Schutz arbeiten
step-list-top =
    { $state ->
        [doing] Sieht den Ordner durch
        [done] Ordner durchgesehen
       *[asked] Ordner durchsehen
    }
step-list =
    { $state ->
        [doing]
            Sieht { $count ->
                [one] { $name }
               *[other] { $count } Ordner
            } durch
        [done]
            { $count ->
                [one] { $name }
               *[other] { $count } Ordner
            } durchgesehen
       *[asked]
            { $count ->
                [one] { $name }
               *[other] { $count } Ordner
            } durchsehen
    }
step-search =
    { $state ->
        [doing]
            Sucht nach { $count ->
                [one] „{ $name }“
               *[other] { $count } Begriffen
            }
        [done]
            Nach { $count ->
                [one] „{ $name }“
               *[other] { $count } Begriffen
            } gesucht
       *[asked]
            Nach { $count ->
                [one] „{ $name }“
               *[other] { $count } Begriffen
            } suchen
    }
step-read =
    { $state ->
        [doing] Liest
       *[other] Lesen:
    } { $what }
step-write =
    { $state ->
        [doing] Schreibt { $what }
        [done] { $what } geschrieben
       *[asked] { $what } schreiben
    }
step-edit =
    { $state ->
        [doing] Bearbeitet gerade { $what }
        [done] { $what } bearbeitet
       *[asked] { $what } bearbeiten
    }
step-move =
    { $state ->
        [doing] Verschiebt { $what }
        [done] { $what } verschoben
       *[asked] { $what } verschieben
    }
step-copy =
    { $state ->
        [doing] Kopiert gerade { $what }
        [done] { $what } kopiert
       *[asked] { $what } kopieren
    }
step-delete =
    { $state ->
        [doing] Löscht { $what }
        [done] { $what } gelöscht
       *[asked] { $what } löschen
    }
step-run =
    { $state ->
        [doing] Führt aus:
        [done] Ausgeführt:
       *[asked] Ausführen:
    } { $command }
step-jobs =
    { $state ->
        [doing] Prüft Hintergrundbefehle
        [done] Hintergrundbefehle geprüft
       *[asked] Hintergrundbefehle prüfen
    }
step-other =
    { $state ->
        [doing] Nutzt { $name }
        [done] { $name } genutzt
       *[asked] { $name } nutzen
    }
call-queued = als Nächstes
call-waiting = wartet
call-running = läuft
call-done = erledigt
call-partial = teils erledigt
call-failed = fehlgeschlagen
call-rejected = abgelehnt
call-refused = verweigert
call-stopped = gestoppt
call-skipped = nicht ausgeführt
call-interrupted = unterbrochen, Ergebnis unbekannt
call-arguments = Argumente
call-output = Ergebnis
call-image = Ein Bild, das dem Modell gezeigt wurde
transcript = Unterhaltung
thinking = Denkt nach …
thought = { $time } nachgedacht
working = Arbeitet …
retrying = Neuer Versuch in { $seconds } s ({ $attempt } von { $of }).
retrying-now = Neuer Versuch ({ $attempt } von { $of }) …
show-earlier = Frühere Nachrichten anzeigen
jump-to-latest = Zur neuesten Nachricht
image-link = Bild:{ " " }
copy-code = Code kopieren
copy-message = Nachricht kopieren
continue = Weiter
end-stopped = Gestoppt.
end-plan-cancelled = Der Plan wurde abgebrochen.
end-cut-short = Die Antwort hat die Längengrenze des Modells erreicht.
end-repeating = Pausiert, weil derselbe Schritt fünfmal hintereinander dasselbe Ergebnis hatte.
end-interrupted = Deskhand wurde beendet, während dies lief.
announce-waiting = Deskhand wartet auf Sie.
announce-finished = Deskhand ist fertig.
composer = Nachricht
composer-new = Beschreiben Sie die Aufgabe. @ für eine Datei, / für einen Befehl
composer-chat = Stellen Sie eine Frage
composer-next = Wie geht es weiter?
composer-working = Nachricht einreihen, während dies läuft
composer-waiting = Oder sagen Sie, was stattdessen zu tun ist
send = Senden
save = Speichern
stop = Stopp
model = Modell
model-picker = Modell: { $name }
model-none = Modell wählen
model-filter = Modell suchen oder ID eingeben
model-use-typed = „{ $id }“ verwenden
model-manage = Anbieter hinzufügen …
plan = Plan
plan-title = Hier ist der Plan
plan-about = Sie können jeden Schritt bearbeiten. Nichts ändert sich, bevor Sie bestätigen.
plan-step = Schritt { $number }
plan-step-up = Schritt { $number } nach oben
plan-step-down = Schritt { $number } nach unten
plan-step-delete = Schritt { $number } löschen
plan-add = Schritt hinzufügen
plan-confirm = Plan bestätigen
plan-revise = Ändern lassen
plan-note = Was soll anders sein?
plan-note-send = Änderungen senden
plan-back = Zurück
plan-shown = Plan erstellt
plan-confirmed = Plan bestätigt
plan-edited = Plan mit Ihren Änderungen bestätigt
plan-revised = Änderungen am Plan gewünscht
plan-cancelled = Plan abgebrochen
approval-title =
    { $action ->
        [read] { $what } lesen?
        [create] { $what } erstellen?
        [copy] { $what } kopieren?
        [move] { $what } verschieben?
        [overwrite] { $what } ändern?
        [delete] { $what } löschen?
        [search] Im Web suchen?
        [visit] { $what } besuchen?
        [send] Dies an { $what } senden?
        [control] Ihren Desktop bedienen?
        [script] Dieses AppleScript ausführen?
        [run]
            { $count ->
                [one] Diesen Befehl ausführen?
               *[other] Diese { $count } Befehle ausführen?
            }
        [use]
            { $count ->
                [one] { $what } nutzen?
               *[other] Diese { $count } Connector-Aufrufe ausführen?
            }
        [install]
            { $count ->
                [one] Den Skill { $what } installieren?
               *[other] Diese { $count } Skills installieren?
            }
        [schedule]
            { $count ->
                [one] „{ $what }“ einplanen?
               *[other] Diese { $count } Zeitpläne erstellen?
            }
        [remember]
            { $count ->
                [one] Dies merken?
               *[other] Diese { $count } Fakten merken?
            }
       *[mixed] Diese { $count } Aktionen erlauben?
    }
approval-allow =
    { $count ->
        [0] Erlauben
        [one]
            { $action ->
                [read] Lesen erlauben
                [create] 1 neue Datei erlauben
                [copy] 1 Kopie erlauben
                [move] 1 Verschiebung erlauben
                [delete] 1 Löschung erlauben
                [run] Befehl ausführen
                [use] 1 Aufruf erlauben
                [search] Suche erlauben
                [visit] Website erlauben
                [send] Senden
                [control] Einmal erlauben
                [script] Skript ausführen
                [install] 1 Skill installieren
                [schedule] Einplanen
                [remember] Merken
               *[overwrite] 1 Änderung erlauben
            }
       *[other]
            { $action ->
                [read] Lesen erlauben ({ $count })
                [create] { $count } neue Dateien erlauben
                [copy] { $count } Kopien erlauben
                [move] { $count } Verschiebungen erlauben
                [overwrite] { $count } Änderungen erlauben
                [delete] { $count } Löschungen erlauben
                [run] { $count } Befehle ausführen
                [search] Suche erlauben
                [visit] { $count } Besuche erlauben
                [control] Diese { $count } erlauben
                [use] { $count } Aufrufe erlauben
                [install] { $count } Skills installieren
                [schedule] { $count } Zeitpläne erstellen
                [remember] { $count } Fakten merken
               *[mixed] { $count } Aktionen erlauben
            }
    }
action =
    { $action ->
        [read] lesen
        [create] neu
        [copy] kopieren
        [move] verschieben
        [delete] löschen
        [run] ausführen
        [use] aufrufen
        [search] suchen
        [visit] besuchen
        [send] senden
        [control] Desktop
        [script] Skript
        [install] installieren
        [schedule] einplanen
        [remember] merken
       *[overwrite] ändern
    }
approval-reject = Ablehnen
approval-reason = Ablehnungsgrund (optional)
approval-show-all = Alle { $count } anzeigen
approval-tick-all = Alle auswählen
approval-untick-all = Alle abwählen
approval-content = Inhalt anzeigen
approval-to = nach
fact-undo = Lässt sich rückgängig machen
fact-undo-command =
    Änderungen in Ihren Ordnern lassen sich rückgängig machen{ $held ->
        [0] { "" }
        [one] , außer der Befehl überschreibt die { $held } Datei, für die im Verlauf kein Platz ist
       *[other] , außer der Befehl überschreibt die { $held } Dateien, für die im Verlauf kein Platz ist
    }
fact-no-undo = Lässt sich nicht ganz rückgängig machen
fact-count =
    { $count } { $action ->
        [read] zu lesen
        [create] zu erstellen
        [copy] zu kopieren
        [move] zu verschieben
        [delete] zu löschen
        [run] auszuführen
        [use] aufzurufen
        [search] zu suchen
        [visit] zu besuchen
        [send] zu senden
        [control] auf dem Desktop
        [script] als AppleScript auszuführen
        [install] zu installieren
        [schedule] einzuplanen
        [remember] zu merken
       *[overwrite] zu ändern
    }
fact-holds = insgesamt { files }, { $size }
fact-new-folders =
    { $count ->
        [one] { $count } neuer Ordner
       *[other] { $count } neue Ordner
    }
fact-nothing-overwritten = nichts wird überschrieben
caution-outside = reicht über Ihre verbundenen Ordner hinaus
caution-sensitive = enthält evtl. Kennwörter oder Schlüssel
caution-hard-link = dieselbe Datei hat noch andere Namen
caution-hook = Git oder ein Editor führt dies später aus
caution-unsaved = nicht alle Dateien konnten vorher gesichert werden
caution-background = läuft weiter, Änderungen werden nicht erfasst
caution-lasting = hat Folgen, die sich nicht rückgängig machen lassen
caution-widened = verlangt eine erweiterte Sandbox
caution-no-sandbox = dieser Computer hat keine Sandbox
risk-low = Geringes Risiko
risk-medium = Mittleres Risiko
risk-high = Hohes Risiko
diff-omitted =
    { $count ->
        [one] { $count } weitere geänderte Zeile wird nicht angezeigt.
       *[other] { $count } weitere geänderte Zeilen werden nicht angezeigt.
    }
question-answer = Ihre Antwort
question-send = Antworten
question-skip = Überspringen
question-skipped = Keine Antwort
panel = Aufgabe
panel-toggle = Aufgabendetails ein- oder ausblenden
panel-resize = Breite der Vorschau
panel-progress = { $done } von { $count }
panel-working-time = Arbeitszeit, ohne das Warten auf Sie
panel-no-plan = Sobald es einen Plan gibt, steht er hier.
panel-plan-waiting = Der Plan wartet auf Ihre Bestätigung.
panel-activity = Aktivität
panel-counts = { $done } erledigt · { $failed } fehlgeschlagen · { $waiting } offen
panel-no-activity = Hier steht alles, was Deskhand tut.
panel-usage = Tokens
panel-tokens = { $input } gesendet, davon { $cached } aus dem Cache · { $output } empfangen
step-pending = Offen
step-in-progress = In Arbeit
step-completed = Erledigt
step-failed = Fehlgeschlagen
sidebar = Arbeitsbereiche und Aufgaben
sidebar-skip = Zum Inhalt springen
sidebar-hide = Seitenleiste ausblenden
sidebar-show = Seitenleiste einblenden
sidebar-folders = Ordner
sidebar-no-folders = Noch keiner verbunden.
new-task = Neue Aufgabe
status-working = Arbeitet
status-waiting = Wartet auf Sie
status-unread = { $count } ungelesen
more-actions = Weitere Aktionen
task-delete = Aufgabe löschen
task-delete-title = Diese Aufgabe endgültig löschen?
task-delete-about = Die Unterhaltung, ihre Anhänge und ihre Einträge im Prüfprotokoll werden gelöscht. Ihre Dateien bleiben unverändert. Frühere Versionen bleiben unter dem Titel der Aufgabe im Verlauf des Arbeitsbereichs.
export-task-markdown = Aufgabe als Markdown exportieren
export-task-json = Aufgabe als JSON exportieren
export-workspace-markdown = Arbeitsbereich als Markdown exportieren
export-workspace-json = Arbeitsbereich als JSON exportieren
offline-next = Starten Sie es neu, dann verbindet sich diese Seite von selbst.
offline = Deskhand läuft nicht. { offline-next }
locked-title = Dieser Browser ist nicht angemeldet
not-found-title = Hier ist nichts
go-home = Zur Startseite
new-task-title = Was soll ich in { $name } tun?
new-chat-title = Was beschäftigt Sie?
new-chat-about = Schreiben Sie einfach los. Auf Wunsch lege ich Notizen in einem privaten Ordner ab.
new-task-holds = Inhalt: { $what }.
new-task-empty = Der Ordner ist noch leer.
new-task-plan-first = Ich zeige Ihnen erst einen Plan und frage, bevor ich etwas verschiebe oder lösche.
welcome = Willkommen
welcome-title = Willkommen bei Deskhand
welcome-about = Wählen Sie zuerst das KI-Modell, das das Denken übernimmt. Es sieht nur Ihre Nachrichten und die Dateien, die es bearbeiten soll.
start-title = Alles bereit
start-about = Womit möchten Sie beginnen?
start-folder-about = Dateien sortieren, umbenennen, aufräumen und schreiben
start-chat = Chat starten
start-chat-about = Einfach reden, ganz ohne Dateien
provider = Anbieter
provider-key = API-Schlüssel
provider-key-optional = API-Schlüssel, falls nötig
provider-key-kept = Leer lassen, um ihn zu behalten
provider-key-found = Leer lassen, um { $name } zu verwenden
provider-key-about = Er wird auf diesem Computer gespeichert und nur an diesen Anbieter gesendet.
provider-address = Adresse
provider-other-address = Andere Adresse verwenden
provider-found-key = Schlüssel für { $provider } aus { $name } verwenden
provider-test = Testen
provider-testing = Test läuft …
provider-connected =
    { $count ->
        [0] Verbunden, aber es werden keine Modelle genannt. Geben Sie eine Modell-ID ein.
        [one] Verbunden. { $count } Modell ist verfügbar.
       *[other] Verbunden. { $count } Modelle sind verfügbar.
    }
provider-type-model = Trotzdem eine Modell-ID eingeben
provider-save = Modell verwenden
providers = Modelle
providers-default = { $model }, für neue Aufgaben
provider-add = Anbieter hinzufügen
provider-edit = Bearbeiten
provider-edit-named = { $name } bearbeiten
provider-remove-named = { $name } entfernen
provider-remove-title = { $name } entfernen?
provider-remove-about = Der Schlüssel wird von diesem Computer gelöscht. Aufgaben mit diesem Anbieter brauchen zum Fortsetzen ein anderes Modell.
key-in-keychain = Schlüssel im Schlüsselbund des Systems
key-in-file = Schlüssel in einer Datei, die nur Sie lesen können
key-in-environment = Schlüssel aus einer Umgebungsvariablen
key-not-needed = kein Schlüssel
variable-not-set = { $name } ist nicht gesetzt
connect-folder = Ordner verbinden
connect-about = Deskhand arbeitet nur in den Ordnern, die Sie verbinden. Alles andere braucht jedes Mal Ihre Erlaubnis.
workspace-name = Name
workspace-create = Arbeitsbereich erstellen
workspace-settings = Arbeitsbereich-Einstellungen
workspace-folders = Ordner
workspace-add-folder = Ordner hinzufügen
workspace-remove-folder = { $path } trennen
workspace-repoint = Suchen
workspace-change-folder = Ändern
workspace-repoint-title = Wo ist der Ordner jetzt?
workspace-rename = Umbenennen
workspace-put-away = Archivieren oder löschen
workspace-put-away-about = Ihre Dateien bleiben in beiden Fällen unberührt.
workspace-archive = Archivieren
workspace-restore = Wiederherstellen
workspace-archived = Dieser Arbeitsbereich ist archiviert.
workspace-delete = Arbeitsbereich löschen
workspace-delete-title = { $name } löschen?
workspace-delete-about =
    { $count ->
        [0] Er wird aus Deskhand entfernt.
        [one] { $count } Aufgabe darin wird endgültig gelöscht.
       *[other] { $count } Aufgaben darin werden endgültig gelöscht.
    } Ihre Ordner und Dateien bleiben genau, wie sie sind.
archived-workspaces = Archivierte Arbeitsbereiche
browser-path = Ordnerpfad
browser-paste = Pfad einfügen oder wählen
browser-go = Öffnen
browser-up = Eine Ebene höher
browser-places = Zurück zu den Standardordnern
browser-no-folders = Keine Unterordner.
browser-choose = { $name } wählen
place-desktop = Desktop
place-documents = Dokumente
place-downloads = Downloads
place-pictures = Bilder
place-home = Benutzerordner
cli-ready = Deskhand ist bereit unter { $address }
cli-how-to-quit = Lassen Sie dies laufen, solange Sie arbeiten. Ctrl-C beendet es.
cli-no-browser = Es ließ sich kein Browser öffnen. Öffnen Sie die Adresse bitte selbst.
cli-confirm-plan = Plan bestätigen? [y/N]
cli-allow = { $button }? [y/N]
cli-answer = Ihre Antwort:
doctor-data = Datenordner
doctor-disk = Datenträger
doctor-free = { $size } frei
doctor-model = Modell
doctor-model-found =
    { $model } bei { $provider }, erreichbar; { $key }{ $listed ->
        [no] { "." } Der Anbieter nennt dieses Modell nicht, prüfen Sie die ID
       *[yes] { "" }
    }
doctor-folder = Ordner
doctor-app = App
doctor-app-running = läuft unter { $address }
doctor-app-stopped = läuft nicht; starten Sie sie mit „deskhand“
backup-made = { $size } in { $file } gesichert. Die Datei enthält Ihre Aufgaben und frühere Versionen Ihrer Dateien. Geben Sie sie nicht weiter.
backup-left-out = Ausgelassen: { $what }
backup-restored = Wiederhergestellt. Auf einem anderen Computer müssen Sie Ihre Schlüssel neu eingeben und Ihre Geräte neu koppeln. Zeitpläne sind pausiert.
backup-replaced = Der bisherige Stand liegt in { $folder }.
