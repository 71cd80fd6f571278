reach-folders = In der Sandbox, auf Ihre verbundenen Ordner begrenzt
reach-read-only = In der Sandbox, Ihre Ordner sind schreibgeschützt
reach-unconfined = Keine Sandbox: Zugriff auf alle Ihre Dateien und das Netzwerk
reach-network = mit Netzwerkzugriff
reach-no-network = ohne Netzwerk
reach-installs = darf die Programmierwerkzeuge in Ihrem Benutzerordner ändern
reach-reads = darf { $paths } lesen
reach-writes = darf { $paths } ändern
reach-secrets = kann { $paths } sehen
sandbox = Sandbox
sandbox-full = Mit Sandbox
sandbox-reduced = Teil-Sandbox
sandbox-none = Keine Sandbox
sandbox-bypassed = Ohne Schutz: keine Sandbox
sandbox-full-about = Befehle laufen in { $name }. Sie können Ihre verbundenen Ordner ändern, erreichen aber ohne Ihre Erlaubnis weder andere Dateien noch geheime Daten oder das Netzwerk.
sandbox-reduced-about = Befehle laufen unter Landlock. Sie erreichen weder Ihre anderen Dateien noch das Netzwerk. In einem verbundenen Ordner lässt sich aber nichts vor ihnen verbergen, daher fragt Deskhand, solange dort eine vertrauliche Datei liegt. Ein Skript könnte dort auch Git-Hooks ändern.
sandbox-none-about = Auf diesem Computer lassen sich Befehle nicht abschotten. Deskhand fragt daher vor jedem, den keine Ihrer Regeln erlaubt.
sandbox-install = Installieren Sie für die volle Sandbox das Paket „bubblewrap“ und starten Sie Deskhand neu.
sandbox-forbidden = bubblewrap ist installiert, darf aber nicht laufen („{ $said }“). Unter Ubuntu kann ein Administrator das AppArmor-Profil „bwrap-userns-restrict“ laden; in einem Container erlauben Sie User-Namespaces. Starten Sie Deskhand dann neu.
sandbox-seatbelt-failed = Die Sandbox von macOS hat nicht funktioniert („{ $said }“). Starten Sie Deskhand außerhalb jeder anderen Sandbox.
sandbox-use-wsl = Führen Sie Deskhand in WSL aus, um eine Sandbox zu erhalten.
sandbox-no-shell = Befehle brauchen { $name }, das nicht installiert ist.
doctor-sandbox = Sandbox
command-gap = ⟨{ $count } Leerzeichen⟩
command-output = Bisherige Ausgabe
command-no-output = Noch keine Ausgabe.
jobs = Im Hintergrund
job-running = läuft
job-stopped = gestoppt
job-exited = beendet mit Code { $code }
job-stop = { $command } stoppen
rules = Regeln
rules-about = Eine Regel beantwortet eine Nachfrage für Sie. Eine Ablehnung hat immer Vorrang. Keine Regel erlaubt etwas außerhalb Ihrer Ordner, eine Installation oder eine vertrauliche Datei.
rules-none = Noch keine Regeln. Fügen Sie hier eine hinzu oder wählen Sie bei einer Nachfrage „Merken“.
rule =
    { $answer ->
        [allow] Immer erlauben
       *[reject] Immer ablehnen
    }: { $what }, { $place }.
rule-everywhere = in allen Arbeitsbereichen
rule-in = in { $name }
rule-any-command = alle Befehle
rule-command = Befehle, die mit „{ $pattern }“ beginnen
rule-any-file = { $doing } beliebiger Dateien
rule-files = { $doing } von Dateien mit dem Muster „{ $pattern }“
rule-doing =
    { $tool ->
        [shell] Ausführen von Befehlen
        [fs_write] Schreiben
        [fs_edit] Bearbeiten
        [fs_move] Verschieben
        [fs_copy] Kopieren
        [fs_rm] Löschen
        [fs_list] Auflisten
        [fs_search] Durchsuchen
        [use_tool] Nutzung von Connectors
        [web_search] Suchen im Web
        [visit] Besuch von Websites
        [visit_private] Besuch lokaler Websites
       *[fs_read] Lesen
    }
rule-add = Regel hinzufügen
rule-edit-title = Regel bearbeiten
rule-edit-named = Bearbeiten: { $rule }
rule-delete-named = Löschen: { $rule }
rule-save = Regel speichern
rule-answer = Antwort
rule-allow = Erlauben
rule-reject = Ablehnen
rule-tool = Aktion
rule-prefix = Befehl beginnt mit
rule-glob = Dateimuster
rule-prefix-example = npm test
rule-glob-example = *.csv oder Berichte/
rule-where = Wo
rule-all-workspaces = Alle Arbeitsbereiche
rule-last-used = Zuletzt verwendet: { $when }
rule-never-used = Noch nicht verwendet
rule-remember = Merken
rule-remember-title = Diese Antwort merken
rule-remember-about = Ab jetzt gibt Deskhand diese Antwort für Sie. Sie können das in den Einstellungen ändern.
rule-cannot-allow = Dies braucht immer Ihr eigenes Ja. Daher lässt sich nur eine Ablehnung merken.
rule-save-allow = Speichern und erlauben
rule-save-reject = Speichern und ablehnen
rule-allowed = per Regel erlaubt
rule-rejected = per Regel abgelehnt
sensitive = Vertrauliche Dateien
sensitive-about = Deskhand fragt, bevor es diese liest oder ändert, und verbirgt sie vor Befehlen.
sensitive-format = Ein Name oder Muster pro Zeile; „!“ leitet eine Ausnahme ein.
sensitive-edit = Liste bearbeiten
sensitive-save = Liste speichern
sensitive-reset = Zurück zur Standardliste
audit = Prüfprotokoll
audit-about = Jeder Aufruf in jeder Aufgabe, und wer darüber entschieden hat.
audit-open = Prüfprotokoll öffnen
audit-search = Pfade, Befehle und Aufgaben suchen
audit-workspace = Arbeitsbereich
audit-when = Wann
audit-what = Was
audit-outcome = Ergebnis
audit-decider = Entschieden von
audit-any-outcome = Alle Ergebnisse
audit-any-decider = Alle Entscheider
audit-by-person = Von einer Person
audit-by-rule = Von einer Regel
audit-by-mode = Vom Modus
audit-by-classifier = Immer gesperrt
audit-none = Keine passenden Aufrufe.
audit-export-csv = CSV exportieren
audit-export-json = JSON Lines exportieren
decider-terminal = Sie, im Terminal
decider-device = Sie, auf Gerät { $id }
decider-rule = Regel: { $what }
decider-mode = Modus „{ $name }“
decider-classifier = Immer gesperrt
