reach-folders = Bac à sable limité à vos dossiers connectés
reach-read-only = Bac à sable, avec vos dossiers en lecture seule
reach-unconfined = Sans bac à sable : accès à tous vos fichiers et au réseau
reach-network = avec accès réseau
reach-no-network = sans réseau
reach-installs = peut modifier les outils de programmation de votre dossier personnel
reach-reads = peut lire { $paths }
reach-writes = peut modifier { $paths }
reach-secrets = peut voir { $paths }
sandbox = Bac à sable
sandbox-full = En bac à sable
sandbox-reduced = Bac à sable partiel
sandbox-none = Sans bac à sable
sandbox-bypassed = Sans filet : aucun bac à sable
sandbox-full-about = Les commandes s’exécutent dans { $name }. Elles peuvent modifier vos dossiers connectés, mais n’accèdent ni à vos autres fichiers, ni à vos secrets, ni au réseau sans votre accord.
sandbox-reduced-about = Les commandes s’exécutent sous Landlock. Elles n’accèdent ni à vos autres fichiers ni au réseau, mais rien ne peut leur être caché dans un dossier connecté : Deskhand demande donc tant qu’un fichier sensible s’y trouve. Un script pourrait aussi y modifier les hooks git.
sandbox-none-about = Rien sur cet ordinateur ne peut confiner une commande. Deskhand demande donc avant chacune, sauf si une de vos règles l’autorise.
sandbox-install = Pour un bac à sable complet, installez le paquet « bubblewrap » et relancez Deskhand.
sandbox-forbidden = bubblewrap est installé, mais n’a pas le droit de s’exécuter (« { $said } »). Sous Ubuntu, un administrateur peut charger le profil AppArmor « bwrap-userns-restrict » ; dans un conteneur, autorisez les espaces de noms utilisateur. Relancez ensuite Deskhand.
sandbox-seatbelt-failed = Le bac à sable de macOS n’a pas fonctionné (« { $said } »). Lancez Deskhand hors de tout autre bac à sable.
sandbox-use-wsl = Pour avoir un bac à sable, lancez Deskhand dans WSL.
sandbox-no-shell = Les commandes nécessitent { $name }, qui n’est pas installé.
doctor-sandbox = Bac à sable
command-gap = ⟨{ $count } caractères d’espacement⟩
command-output = Sortie jusqu’ici
command-no-output = Pas encore de sortie.
jobs = En arrière-plan
job-running = en cours
job-stopped = arrêtée
job-exited = terminée avec le code { $code }
job-stop = Arrêter { $command }
rules = Règles
rules-about = Une règle répond à une demande à votre place. Un refus l’emporte toujours, et aucune règle n’autorise une action hors de vos dossiers, une installation ou un fichier sensible.
rules-none = Pas encore de règles. Ajoutez-en une ici, ou choisissez « Mémoriser » sur une demande.
rule =
    { $answer ->
        [allow] Toujours autoriser
       *[reject] Toujours refuser
    } { $what }, { $place }.
rule-everywhere = dans tous les espaces
rule-in = dans { $name }
rule-any-command = toute commande
rule-command = les commandes commençant par « { $pattern } »
rule-any-file = { $doing } de tout fichier
rule-files = { $doing } des fichiers correspondant à « { $pattern } »
rule-doing =
    { $tool ->
        [shell] l’exécution de commandes
        [fs_write] l’écriture
        [fs_edit] la modification
        [fs_move] le déplacement
        [fs_copy] la copie
        [fs_rm] la suppression
        [fs_list] le listage
        [fs_search] la recherche
        [use_tool] l’utilisation de connecteurs
        [web_search] la recherche web
        [visit] la visite de sites
        [visit_private] la visite de sites locaux
       *[fs_read] la lecture
    }
rule-add = Ajouter une règle
rule-edit-title = Modifier la règle
rule-edit-named = Modifier : { $rule }
rule-delete-named = Supprimer : { $rule }
rule-save = Enregistrer la règle
rule-answer = Réponse
rule-allow = Autoriser
rule-reject = Refuser
rule-tool = Action
rule-prefix = La commande commence par
rule-glob = Motif des fichiers
rule-prefix-example = npm test
rule-glob-example = *.csv ou Rapports/
rule-where = Où
rule-all-workspaces = Tous les espaces
rule-last-used = Dernière utilisation : { $when }
rule-never-used = Jamais utilisée
rule-remember = Mémoriser
rule-remember-title = Mémoriser cette réponse
rule-remember-about = Désormais, Deskhand donnera cette réponse pour vous. Vous pouvez la changer dans les Paramètres.
rule-cannot-allow = Ceci exige toujours votre accord : seul un refus peut être mémorisé.
rule-save-allow = Enregistrer et autoriser
rule-save-reject = Enregistrer et refuser
rule-allowed = autorisé par une règle
rule-rejected = refusé par une règle
sensitive = Fichiers sensibles
sensitive-about = Deskhand demande avant de les lire ou de les modifier, et les cache aux commandes.
sensitive-format = Un nom ou un motif par ligne ; « ! » introduit une exception.
sensitive-edit = Modifier la liste
sensitive-save = Enregistrer la liste
sensitive-reset = Revenir à la liste par défaut
audit = Audit
audit-about = Chaque appel de chaque tâche, et qui en a décidé.
audit-open = Ouvrir le journal d’audit
audit-search = Chercher chemins, commandes et tâches
audit-workspace = Espace de travail
audit-when = Quand
audit-what = Quoi
audit-outcome = Résultat
audit-decider = Décidé par
audit-any-outcome = Tous les résultats
audit-any-decider = Tous les décideurs
audit-by-person = Par une personne
audit-by-rule = Par une règle
audit-by-mode = Par le mode
audit-by-classifier = Toujours bloqué
audit-none = Aucun appel ne correspond.
audit-export-csv = Exporter en CSV
audit-export-json = Exporter en JSON Lines
decider-terminal = Vous, dans un terminal
decider-device = Vous, sur l’appareil { $id }
decider-rule = La règle sur { $what }
decider-mode = Mode { $name }
decider-classifier = Toujours bloqué
