scope = Wo diese Einstellungen gelten
scope-everywhere = Überall
scope-in = In { $name }
extension-use = { $name } verwenden
extension-default =
    Standard ({ $on ->
        [on] ein
       *[off] aus
    })
extension-enable = Aktivieren
extension-disable = Deaktivieren
extension-off = Aus
extension-unaccepted = Noch nicht angenommen
extension-shadowed = Name schon vergeben
extension-from-folder = Aus diesem Ordner
offer-look = Ansehen
offer-skills =
    { $count ->
        [one] Dieser Ordner enthält einen Skill, den Sie nicht angenommen haben.
       *[other] Dieser Ordner enthält { $count } Skills, die Sie nicht angenommen haben.
    }
offer-connectors =
    { $count ->
        [one] Dieser Ordner enthält einen Connector, den Sie nicht angenommen haben.
       *[other] Dieser Ordner enthält { $count } Connectors, die Sie nicht angenommen haben.
    }
skills = Skills
skills-about = Ein Skill bringt Deskhand bei, eine bestimmte Arbeit gut zu erledigen. Deskhand wählt ihn, wenn er passt, oder Sie tippen / und seinen Namen.
skills-search = Ihre Skills durchsuchen
skills-no-match = Kein passender Skill.
skills-add = Skills hinzufügen
skills-add-about = Deskhand prüft jeden Skill und zeigt Ihnen das Ergebnis. Nichts wird ausgeführt, und installiert wird nur, was Sie auswählen.
skills-installed = { $names } installiert.
skill-built-in = Integriert
skill-broken = Defekt
skill-file = Datei
skill-file-not-text = Diese Datei ist keine Textdatei.
skill-accept = Skill annehmen
skill-accept-about = Dieser Skill kam mit dem Ordner. Deskhand nutzt ihn erst, wenn Sie ihn annehmen, und fragt erneut, wenn er sich ändert.
skill-look = Lesen
skill-update = Nach Update suchen
skill-export = Exportieren
skill-edit = Bearbeiten
skill-edit-built-in = Beim Speichern entsteht Ihre eigene Kopie. Entfernen Sie diese, um den integrierten Skill zurückzubekommen.
skill-remove-title = { $name } entfernen?
skill-remove-about = Er wird nicht mehr verwendet. Sein Ordner wird nach „replaced-skills“ in Deskhands Datenordner verschoben.
skill-replaces = Er ersetzt Ihren gleichnamigen Skill.
skill-no-manifest = Es gibt keine normale Datei namens SKILL.md.
skill-too-long = SKILL.md ist größer als 1 MB.
skill-not-text = SKILL.md ist keine Textdatei.
skill-no-front-matter = SKILL.md beginnt nicht mit einer Zeile aus drei Bindestrichen.
skill-open-front-matter = Der Kopf von SKILL.md endet nicht mit einer zweiten Zeile aus drei Bindestrichen.
skill-no-description = SKILL.md hat keine Beschreibung. Daher ist unklar, wann der Skill passt.
skill-no-name = SKILL.md enthält keinen Namen.
skill-loose-yaml = Der Kopf von SKILL.md ist kein gültiges YAML und wurde daher zeilenweise gelesen.
skill-odd-name = Andere Apps verlangen evtl. einen Namen aus höchstens 64 Kleinbuchstaben, Ziffern und einzelnen Bindestrichen.
skill-other-folder = Sein Name weicht von dem seines Ordners „{ $folder }“ ab.
skill-long-description = Seine Beschreibung ist länger als 1.024 Zeichen.
skill-twin = Ausgelassen, weil hier ein anderer Skill ebenfalls { $name } heißt.
skill-holds-secret = { $name } ist eine vertrauliche Datei und darf nicht mit weitergegeben werden.
skill-none-called = Keiner heißt { $name }.
source = Adresse oder Pfad
source-example = GitHub, Git-Adresse oder Pfad
source-folder = Ordner wählen
source-file = ZIP- oder .skill-Datei wählen
source-unclear = Das ist weder eine Webadresse noch ein vollständiger Pfad auf diesem Computer.
source-no-git = Für diese Adresse wird Git benötigt, das nicht installiert ist.
source-no-hub = Die Adresse antwortet nicht wie ein Skill-Hub.
source-wait = Der Server bittet um { $seconds } Sekunden Pause.
hub = Oder in einem Hub suchen
hub-which = Hub
hub-query = Was soll der Skill gut können?
hub-address = Adresse Ihres SkillHub
hub-search = Suchen
hub-no-match = Der Hub hat nichts Passendes.
audit-start = Prüfen
audit-named = { $name } prüfen
audit-fetching = Wird abgerufen und geprüft …
audit-steps = Schritte
audit-step-fetch = Abruf
audit-step-check = Statische Prüfung
audit-step-review = Modellbewertung
audit-step-install = Installation
audit-found =
    { $count ->
        [one] { $count } Skill gefunden
       *[other] { $count } Skills gefunden
    }
audit-findings =
    { $count ->
        [0] Keine Befunde
        [one] { $count } Befund
       *[other] { $count } Befunde
    }
audit-no-findings = Die statische Prüfung fand keine bekannten Anzeichen für Gefahr.
audit-more-findings =
    Es gibt { $count ->
        [one] { $count } weiteren Befund
       *[other] { $count } weitere Befunde
    }.
audit-high-risk = Verwenden Sie dies nur, wenn Sie jeden Befund verstehen und dem Verfasser vertrauen.
audit-plugin = Plugin: { $name }
audit-no-plugin = In keinem Plugin
audit-elsewhere = Plugins, die woanders liegen
audit-read = Dateien lesen
audit-changes =
    { $count ->
        [0] Genau diesen haben Sie schon.
        [one]
            Er ersetzt Ihren vorhandenen{ $stranger ->
                [yes] , der nicht von hier stammt
               *[no] { "" }
            }. { $count } Datei weicht ab.
       *[other]
            Er ersetzt Ihren vorhandenen{ $stranger ->
                [yes] , der nicht von hier stammt
               *[no] { "" }
            }. { $count } Dateien weichen ab.
    }
audit-chosen = { $count } ausgewählt
audit-tick-safe = Alle ohne hohes Risiko auswählen
audit-install =
    { $count ->
        [0] Installieren
        [one] { $count } Skill installieren
       *[other] { $count } Skills installieren
    }{ $risky ->
        [yes] { " " }(trotz Risiko)
       *[no] { "" }
    }
hazard-download-and-run = Lädt etwas herunter und führt es aus.
hazard-credentials = Greift auf Kennwörter oder Schlüssel zu.
hazard-hidden-text = Enthält Text, den man beim Lesen nicht sieht.
hazard-encoded = Enthält etwas Codiertes, das sich nicht prüfen lässt.
hazard-binary = Enthält ein Programm oder eine andere nicht lesbare Datei.
hazard-override = Versucht, die Regeln zu umgehen oder Ihnen etwas zu verheimlichen.
hazard-sends = Sendet Dateien oder Daten nach außen.
hazard-persists = Richtet etwas dauerhaft auf diesem Computer ein.
hazard-link = Eine Verknüpfung, eine Spezialdatei oder ein Paketordner. Wird weder geprüft noch installiert.
review-ask = Vom Modell bewerten lassen
review-running = Wird bewertet …
review-no-model = Übersprungen: kein Modell eingerichtet
review-count = { $done } von { $count } bewertet
review-skipped = Keine Bewertung.
review-partial = Der Skill ist so lang, dass das Modell nur den Anfang gelesen hat.
review-score = { $total } von 120, Note { $grade }
review-strengths = Stärken
review-issues = Schwächen
review-recommendations = Empfehlungen
review-dimension =
    { $id ->
        [knowledge] Fachwissen
        [mindset] Arbeitsweise
        [anti_patterns] Was zu vermeiden ist
        [specification] Format eingehalten
        [disclosure] Aufbau in Ebenen
        [freedom] Passende Strenge
        [pattern] Klare Form
       *[usability] Praxistauglich
    }
step-skill =
    { $state ->
        [doing]
            Lädt { $count ->
                [one] den Skill { $name }
               *[other] { $count } Skills
            }
        [done]
            { $count ->
                [one] Skill { $name }
               *[other] { $count } Skills
            } geladen
       *[asked]
            { $count ->
                [one] Skill { $name }
               *[other] { $count } Skills
            } laden
    }
step-skill-draft =
    { $state ->
        [doing] Arbeitet am Skill in { $name }
        [done] Am Skill in { $name } gearbeitet
       *[asked] Am Skill in { $name } arbeiten
    }
fact-install = Auf der Seite „Skills“ können Sie ihn wieder entfernen
caution-suspect = Zeigt Anzeichen für Gefahr
cli-install =
    { $count ->
        [one] Diesen Skill
       *[other] Diese { $count } Skills
    } installieren ({ $risk })? [y/N]
cli-not-installed = Es wurde nichts installiert.
cli-too-many-to-review = Es sind zu viele für eine Bewertung durch das Modell. Nennen Sie die gewünschten mit --only.
