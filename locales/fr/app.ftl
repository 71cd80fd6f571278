app-name = Deskhand
you = Vous
chat = Discussion
loading = Chargement…
cancel = Annuler
close = Fermer
remove = Retirer
copied = Copié
details = Détails
try-again = Réessayer
settings = Paramètres
open-settings = Ouvrir les paramètres
show-more = Afficher plus
files =
    { $count ->
        [one] { $count } fichier
       *[other] { $count } fichiers
    }
folders =
    { $count ->
        [one] { $count } dossier
       *[other] { $count } dossiers
    }
files-and-folders =
    { $files ->
        [one] { $files } fichier
       *[other] { $files } fichiers
    } et { $folders ->
        [one] { $folders } dossier
       *[other] { $folders } dossiers
    }
size-bytes =
    { $count ->
        [one] { $count } octet
       *[other] { $count } octets
    }
size-kb = { $value } ko
size-mb = { $value } Mo
size-gb = { $value } Go
duration-ms = { $ms } ms
duration-s = { $seconds } s
duration-min = { $minutes } min { $seconds } s
duration-h = { $hours } h { $minutes } min
mode = Mode : { $name }
mode-ask = Demander
mode-ask-about = Demande avant chaque modification et chaque commande
mode-accept-edits = Modifs libres
mode-accept-edits-about = Modifie les fichiers des dossiers connectés, et demande avant les commandes
mode-plan = Plan
mode-plan-about = Montre d’abord un plan, puis demande avant de déplacer, remplacer, supprimer ou exécuter
mode-auto = Auto
mode-auto-about = Travaille seul dans un bac à sable, et demande pour les commandes risquées
mode-bypass = Sans filet
mode-bypass-about = Aucun bac à sable. Ne demande que pour le bureau et votre propre réseau
bypass-title = Laisser Deskhand agir sans demander ?
bypass-warning = En mode Sans filet, il peut lire, modifier et supprimer tous vos fichiers, dans n’importe quel dossier, mots de passe et clés compris, et exécuter des commandes sans bac à sable. Un fichier qu’il lit peut le tromper.
bypass-confirm = Activer Sans filet
step-list-top =
    { $state ->
        [doing] Parcourt
        [done] A parcouru
       *[asked] Parcourir
    } le dossier
step-list =
    { $state ->
        [doing] Parcourt
        [done] A parcouru
       *[asked] Parcourir
    } { $count ->
        [one] { $name }
       *[other] { $count } dossiers
    }
step-search =
    { $state ->
        [doing] Cherche
        [done] A cherché
       *[asked] Chercher
    } { $count ->
        [one] « { $name } »
       *[other] { $count } éléments
    }
step-read =
    { $state ->
        [doing] Lit
       *[other] Lecture de
    } { $what }
step-write =
    { $state ->
        [doing] Écrit
        [done] A écrit
       *[asked] Écrire
    } { $what }
step-edit =
    { $state ->
        [doing] Modifie
        [done] A modifié
       *[asked] Modifier
    } { $what }
step-move =
    { $state ->
        [doing] Déplace
        [done] A déplacé
       *[asked] Déplacer
    } { $what }
step-copy =
    { $state ->
        [doing] Copie
        [done] A copié
       *[asked] Copier
    } { $what }
step-delete =
    { $state ->
        [doing] Supprime
        [done] A supprimé
       *[asked] Supprimer
    } { $what }
step-run =
    { $state ->
        [doing] Exécute
        [done] A exécuté
       *[asked] Exécuter
    } { $command }
step-jobs =
    { $state ->
        [doing] Vérifie
        [done] A vérifié
       *[asked] Vérifier
    } les commandes en arrière-plan
step-other =
    { $state ->
        [doing] Utilise
        [done] A utilisé
       *[asked] Utiliser
    } { $name }
call-queued = à suivre
call-waiting = en attente
call-running = en cours
call-done = terminé
call-partial = fait en partie
call-failed = échec
call-rejected = refusé
call-refused = bloqué
call-stopped = arrêté
call-skipped = non exécuté
call-interrupted = interrompu, résultat inconnu
call-arguments = Arguments
call-output = Résultat
call-image = Une image montrée au modèle
transcript = Conversation
thinking = Réflexion…
thought = A réfléchi { $time }
working = En cours…
retrying = Nouvel essai dans { $seconds } s ({ $attempt } sur { $of }).
retrying-now = Nouvel essai ({ $attempt } sur { $of })…
show-earlier = Afficher les messages précédents
jump-to-latest = Aller au plus récent
image-link = Image :{ " " }
copy-code = Copier le code
copy-message = Copier le message
continue = Continuer
end-stopped = Arrêté.
end-plan-cancelled = Le plan a été annulé.
end-cut-short = La réponse a atteint la longueur maximale du modèle.
end-repeating = En pause, car la même étape a donné cinq fois de suite le même résultat.
end-interrupted = Deskhand a été fermé pendant l’exécution.
announce-waiting = Deskhand vous attend.
announce-finished = Deskhand a terminé.
composer = Message
composer-new = Décrivez la tâche. Tapez @ pour un fichier, / pour une commande
composer-chat = Posez une question
composer-next = Et ensuite ?
composer-working = Mettez un message en attente pendant le travail
composer-waiting = Ou dites quoi faire à la place
send = Envoyer
save = Enregistrer
stop = Arrêter
model = Modèle
model-picker = Modèle : { $name }
model-none = Choisir un modèle
model-filter = Cherchez un modèle ou tapez son ID
model-use-typed = Utiliser « { $id } »
model-manage = Ajouter un fournisseur…
plan = Plan
plan-title = Voici le plan
plan-about = Vous pouvez modifier chaque étape. Rien ne change avant votre confirmation.
plan-step = Étape { $number }
plan-step-up = Monter l’étape { $number }
plan-step-down = Descendre l’étape { $number }
plan-step-delete = Supprimer l’étape { $number }
plan-add = Ajouter une étape
plan-confirm = Confirmer le plan
plan-revise = Faire modifier
plan-note = Que faut-il changer ?
plan-note-send = Envoyer
plan-back = Retour
plan-shown = Plan établi
plan-confirmed = Plan confirmé
plan-edited = Plan confirmé, avec vos modifications
plan-revised = Modification du plan demandée
plan-cancelled = Plan annulé
approval-title =
    { $action ->
        [read] Lire { $what } ?
        [create] Créer { $what } ?
        [copy] Copier { $what } ?
        [move] Déplacer { $what } ?
        [overwrite] Modifier { $what } ?
        [delete] Supprimer { $what } ?
        [search] Chercher sur le web ?
        [visit] Visiter { $what } ?
        [send] Envoyer ceci à { $what } ?
        [control] Utiliser votre bureau ?
        [script] Exécuter cet AppleScript ?
        [run]
            { $count ->
                [one] Exécuter cette commande ?
               *[other] Exécuter ces { $count } commandes ?
            }
        [use]
            { $count ->
                [one] Utiliser { $what } ?
               *[other] Faire ces { $count } appels aux connecteurs ?
            }
        [install]
            { $count ->
                [one] Installer le Skill { $what } ?
               *[other] Installer ces { $count } Skills ?
            }
        [schedule]
            { $count ->
                [one] Planifier « { $what } » ?
               *[other] Créer ces { $count } planifications ?
            }
        [remember]
            { $count ->
                [one] Mémoriser ceci ?
               *[other] Mémoriser ces { $count } faits ?
            }
       *[mixed] Autoriser ces { $count } actions ?
    }
approval-allow =
    { $count ->
        [0] Autoriser
        [one]
            { $action ->
                [read] Autoriser la lecture
                [create] Autoriser { $count } création
                [copy] Autoriser { $count } copie
                [move] Autoriser { $count } déplacement
                [delete] Autoriser { $count } suppression
                [run] Exécuter la commande
                [use] Autoriser { $count } appel
                [search] Autoriser la recherche
                [visit] Autoriser ce site
                [send] Envoyer
                [control] Autoriser une fois
                [script] Exécuter le script
                [install] Installer { $count } Skill
                [schedule] Planifier
                [remember] Mémoriser
               *[overwrite] Autoriser { $count } modification
            }
       *[other]
            { $action ->
                [read] Autoriser { $count } lectures
                [create] Autoriser { $count } créations
                [copy] Autoriser { $count } copies
                [move] Autoriser { $count } déplacements
                [overwrite] Autoriser { $count } modifications
                [delete] Autoriser { $count } suppressions
                [run] Exécuter { $count } commandes
                [search] Autoriser la recherche
                [visit] Autoriser { $count } visites
                [control] Autoriser les { $count }
                [use] Autoriser { $count } appels
                [install] Installer { $count } Skills
                [schedule] Créer { $count } planifications
                [remember] Mémoriser { $count } faits
               *[mixed] Autoriser { $count } actions
            }
    }
action =
    { $action ->
        [read] lire
        [create] créer
        [copy] copier
        [move] déplacer
        [delete] supprimer
        [run] exécuter
        [use] appeler
        [search] chercher
        [visit] visiter
        [send] envoyer
        [control] bureau
        [script] script
        [install] installer
        [schedule] planifier
        [remember] mémoriser
       *[overwrite] modifier
    }
approval-reject = Refuser
approval-reason = Motif du refus (facultatif)
approval-show-all = Afficher les { $count }
approval-tick-all = Tout cocher
approval-untick-all = Tout décocher
approval-content = Afficher le contenu
approval-to = vers
fact-undo = Peut être défait
fact-undo-command =
    Les modifications dans vos dossiers peuvent être défaites{ $held ->
        [0] { "" }
        [one] , sauf si la commande écrase { $held } fichier qui ne tient pas dans l’historique
       *[other] , sauf si la commande écrase les { $held } fichiers qui ne tiennent pas dans l’historique
    }
fact-no-undo = Ne peut pas être entièrement défait
fact-count =
    { $count } { $action ->
        [read] à lire
        [create] à créer
        [copy] à copier
        [move] à déplacer
        [delete] à supprimer
        [run] à exécuter
        [use] à appeler
        [search] à chercher
        [visit] à visiter
        [send] à envoyer
        [control] sur le bureau
        [script] à exécuter en AppleScript
        [install] à installer
        [schedule] à planifier
        [remember] à mémoriser
       *[overwrite] à modifier
    }
fact-holds = { files } en tout, { $size }
fact-new-folders =
    { $count ->
        [one] { $count } nouveau dossier
       *[other] { $count } nouveaux dossiers
    }
fact-nothing-overwritten = rien n’est écrasé
caution-outside = sort de vos dossiers connectés
caution-sensitive = peut contenir des mots de passe ou des clés
caution-hard-link = ce fichier a aussi d’autres noms
caution-hook = git ou un éditeur l’exécutera plus tard
caution-unsaved = certains fichiers n’ont pas pu être sauvegardés avant
caution-background = reste en marche, sans suivi de ses modifications
caution-lasting = a des effets impossibles à défaire
caution-widened = demande un bac à sable élargi
caution-no-sandbox = cet ordinateur n’a pas de bac à sable
risk-low = Risque faible
risk-medium = Risque moyen
risk-high = Risque élevé
diff-omitted =
    { $count ->
        [one] { $count } autre ligne modifiée n’est pas affichée.
       *[other] { $count } autres lignes modifiées ne sont pas affichées.
    }
question-answer = Votre réponse
question-send = Répondre
question-skip = Passer
question-skipped = Pas de réponse
panel = Tâche
panel-toggle = Afficher ou masquer le volet de la tâche
panel-resize = Largeur de l’aperçu
panel-progress = { $done } sur { $count }
panel-working-time = Temps de travail, hors attente de vos réponses
panel-no-plan = Le plan s’affichera ici.
panel-plan-waiting = Le plan attend votre confirmation.
panel-activity = Activité
panel-counts =
    { $done ->
        [one] { $done } terminée
       *[other] { $done } terminées
    } · { $failed } en échec · { $waiting } en attente
panel-no-activity = Tout ce que fait Deskhand s’affiche ici.
panel-usage = Tokens
panel-tokens = Envoyés : { $input }, dont { $cached } en cache · Reçus : { $output }
step-pending = À faire
step-in-progress = En cours
step-completed = Terminé
step-failed = Échec
sidebar = Espaces de travail et tâches
sidebar-skip = Aller au contenu
sidebar-hide = Masquer la barre latérale
sidebar-show = Afficher la barre latérale
sidebar-folders = Dossiers
sidebar-no-folders = Aucun dossier connecté.
new-task = Nouvelle tâche
status-working = En cours
status-waiting = À traiter
status-unread =
    { $count ->
        [one] { $count } non lu
       *[other] { $count } non lus
    }
more-actions = Autres actions
task-delete = Supprimer la tâche
task-delete-title = Supprimer définitivement cette tâche ?
task-delete-about = La conversation, ses pièces jointes et ses lignes du journal d’audit sont effacées. Vos fichiers restent intacts, et leurs versions précédentes restent dans l’Historique de l’espace, sous le titre de la tâche.
export-task-markdown = Exporter la tâche en Markdown
export-task-json = Exporter la tâche en JSON
export-workspace-markdown = Exporter l’espace en Markdown
export-workspace-json = Exporter l’espace en JSON
offline-next = Relancez-le, et cette page se reconnectera toute seule.
offline = Deskhand n’est pas lancé. { offline-next }
locked-title = Ce navigateur n’est pas connecté
not-found-title = Il n’y a rien ici
go-home = Aller à l’accueil
new-task-title = Que dois-je faire dans { $name } ?
new-chat-title = De quoi voulez-vous parler ?
new-chat-about = Discutons. Si vous le demandez, je peux garder des notes dans un dossier privé.
new-task-holds = Il contient { $what }.
new-task-empty = Il est vide pour l’instant.
new-task-plan-first = Je vous montre d’abord un plan, et je demande avant de déplacer ou de supprimer quoi que ce soit.
welcome = Bienvenue
welcome-title = Bienvenue dans Deskhand
welcome-about = Choisissez d’abord le modèle d’IA qui va réfléchir. Il ne voit que vos messages et les fichiers sur lesquels il doit travailler.
start-title = Tout est prêt
start-about = Par où voulez-vous commencer ?
start-folder-about = Trier, renommer, ranger et rédiger des fichiers
start-chat = Discuter
start-chat-about = Juste parler, sans aucun fichier
provider = Fournisseur
provider-key = Clé API
provider-key-optional = Clé API, si nécessaire
provider-key-kept = Laissez vide pour garder la clé enregistrée
provider-key-found = Laissez vide pour utiliser { $name }
provider-key-about = Elle reste sur cet ordinateur et n’est envoyée qu’à ce fournisseur.
provider-address = Adresse
provider-other-address = Utiliser une autre adresse
provider-found-key = Utiliser la clé { $provider } trouvée dans { $name }
provider-test = Tester
provider-testing = Test en cours…
provider-connected =
    { $count ->
        [0] Connecté, mais aucun modèle n’est listé. Tapez l’ID d’un modèle.
        [one] Connecté. { $count } modèle disponible.
       *[other] Connecté. { $count } modèles disponibles.
    }
provider-type-model = Taper quand même un ID de modèle
provider-save = Utiliser ce modèle
providers = Modèles
providers-default = { $model }, pour les nouvelles tâches
provider-add = Ajouter un fournisseur
provider-edit = Modifier
provider-edit-named = Modifier { $name }
provider-remove-named = Retirer { $name }
provider-remove-title = Retirer { $name } ?
provider-remove-about = Sa clé est effacée de cet ordinateur. Les tâches qui l’utilisent auront besoin d’un autre modèle pour continuer.
key-in-keychain = clé dans le trousseau du système
key-in-file = clé dans un fichier lisible par vous uniquement
key-in-environment = clé issue de l’environnement
key-not-needed = pas de clé
variable-not-set = { $name } n’est pas définie
connect-folder = Connecter un dossier
connect-about = Deskhand ne travaille que dans les dossiers que vous connectez. Pour le reste, il demande votre accord à chaque fois.
workspace-name = Nom
workspace-create = Créer l’espace de travail
workspace-settings = Paramètres de l’espace
workspace-folders = Dossiers
workspace-add-folder = Ajouter un dossier
workspace-remove-folder = Déconnecter { $path }
workspace-repoint = Localiser
workspace-change-folder = Changer
workspace-repoint-title = Où est le dossier maintenant ?
workspace-rename = Renommer
workspace-put-away = Archiver ou supprimer
workspace-put-away-about = Dans les deux cas, vos fichiers restent intacts.
workspace-archive = Archiver
workspace-restore = Restaurer
workspace-archived = Cet espace de travail est archivé.
workspace-delete = Supprimer l’espace
workspace-delete-title = Supprimer { $name } ?
workspace-delete-about =
    { $count ->
        [0] Il est retiré de Deskhand.
        [one] Sa seule tâche est effacée définitivement.
       *[other] Ses { $count } tâches sont effacées définitivement.
    } Vos dossiers et fichiers restent intacts.
archived-workspaces = Espaces archivés
browser-path = Chemin du dossier
browser-paste = Collez un chemin ou choisissez ci-dessous
browser-go = Ouvrir
browser-up = Dossier parent
browser-places = Retour aux emplacements habituels
browser-no-folders = Aucun sous-dossier.
browser-choose = Choisir { $name }
place-desktop = Bureau
place-documents = Documents
place-downloads = Téléchargements
place-pictures = Images
place-home = Dossier personnel
cli-ready = Deskhand est prêt à l’adresse { $address }
cli-how-to-quit = Laissez-le tourner pendant que vous travaillez. Ctrl-C pour quitter.
cli-no-browser = Aucun navigateur n’a pu s’ouvrir. Ouvrez cette adresse vous-même.
cli-confirm-plan = Confirmer le plan ? [y/N]
cli-allow = { $button } ? [y/N]
cli-answer = Votre réponse :
doctor-data = Données
doctor-disk = Disque
doctor-free = { $size } d’espace libre
doctor-model = Modèle
doctor-model-found =
    { $model } chez { $provider }, qui répond ; { $key }{ $listed ->
        [no] { "." } Le fournisseur ne liste pas ce modèle, vérifiez son ID
       *[yes] { "" }
    }
doctor-folder = Dossier
doctor-app = Application
doctor-app-running = lancée à l’adresse { $address }
doctor-app-stopped = arrêtée ; lancez-la avec « deskhand »
backup-made = Sauvegarde de { $size } créée dans { $file }. Elle contient vos tâches et les versions précédentes de vos fichiers : gardez-la pour vous.
backup-left-out = Non inclus : { $what }
backup-restored = Restauration terminée. Sur un autre ordinateur, saisissez vos clés et associez vos appareils à nouveau. Les planifications sont en pause.
backup-replaced = L’ancien contenu se trouve dans { $folder }.
