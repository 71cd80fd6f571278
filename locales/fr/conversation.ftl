queue = En attente d’envoi
queue-count = { $count } en attente
queue-held = Ils attendent que vous en envoyiez un ou que la tâche reprenne.
queue-add = Mettre en attente
queue-steer = Réorienter
queue-steer-about = Pris en compte à la prochaine étape, sans arrêter le travail
queue-steering = Pris en compte à la prochaine étape
queue-send = Envoyer maintenant
queue-send-about = Arrête le travail et envoie ce message
queue-edit = Modifier le message en attente
queue-remove = Retirer de la file d’attente
steered = Vous avez réorienté
message-edit = Modifier le message
message-editing = Message modifié
regenerate = Autre réponse
version = { $number } / { $count }
versions = Version { $number } sur { $count }
version-previous = Version précédente
version-next = Version suivante
branch-undo-title = Défaire les modifications de fichiers faites depuis ?
branch-keep = Les garder
attach = Joindre
attach-files = Fichiers ou images
attach-folder = Un dossier
attach-host = Depuis l’ordinateur de Deskhand
attach-resource = Depuis un connecteur
attach-no-resources = Aucun connecteur actif ne propose de documents.
attach-filter = Filtrer
attach-drop = Déposez pour joindre
attach-remove = Retirer { $name }
attach-preview = Voir { $name }
attach-uploading = Ajout de { $name }
attachments = Pièces jointes
attached-count =
    { $count ->
        [one] { $count } pièce jointe
       *[other] { $count } pièces jointes
    }
attached-folder =
    { $count ->
        [one] { $count } fichier
       *[other] { $count } fichiers
    } · { $size }
attached-task = Tâche
export-attached = Pièce jointe : { $name }
completions = Résultats
completion-task = Tâche dans { $workspace }
remark-no-vision = Ce modèle ne voit pas les images, elles ne lui ont donc pas été montrées. Choisissez-en un autre si elles comptent.
remark-call-as-text = Le modèle a écrit une étape sous forme de texte, rien n’a donc été exécuté. Si elle devait l’être, redemandez, ou choisissez un modèle qui gère les outils.
compacted = Les messages précédents ont été résumés pour faire de la place
compacting = Résumé des messages précédents pour faire de la place…
step-task-read =
    { $state ->
        [doing] Lit la tâche que vous avez mentionnée
        [done] A lu la tâche que vous avez mentionnée
       *[asked] Lire une autre tâche
    }
jump-to-top = Aller au début
jump-to-question = Aller à la question précédente
jump-unread =
    { $count ->
        [one] { $count } nouveau
       *[other] { $count } nouveaux
    }
show-later = Afficher la suite
pinned = Épinglées
task-actions = Actions pour { $title }
task-rename = Renommer la tâche
task-name = Nom
task-pin = Épingler la tâche
task-unpin = Désépingler la tâche
task-archive = Archiver la tâche
task-restore = Restaurer
task-restore-named = Restaurer { $title }
task-erase = Supprimer définitivement
task-erase-named = Supprimer définitivement { $title }
task-archived = Tâche archivée.
task-trashed = Tâche mise à la corbeille.
task-is-archived = Cette tâche est archivée.
task-is-trashed = Cette tâche est dans la corbeille, où elle sera supprimée définitivement au bout de { $days } jours.
shelves = Archives et corbeille
shelf-archive = Archives
shelf-empty = C’est vide.
shelf-archive-about = Les tâches archivées sont conservées ici, et la recherche les trouve toujours.
shelf-trash = Corbeille
shelf-trash-about = Une tâche est supprimée définitivement après { $days } jours ici.
shelf-empty-trash = Vider la corbeille
shelf-empty-title = Supprimer définitivement toutes les tâches de la corbeille ?
search = Rechercher
search-about = Cherchez dans toutes les tâches ou tapez une commande
search-results = Résultats
search-nothing = Aucun résultat.
search-commands = Commandes
search-tasks = Tâches
search-messages = Messages
command-compact = Résumer les messages précédents pour faire de la place
command-offline = Travailler hors ligne
command-online = Repasser en ligne
shortcuts = Raccourcis clavier
shortcut-send = Envoyer, ou mettre en attente pendant le travail
shortcut-line = Nouvelle ligne
shortcut-mode = Mode suivant
shortcut-leave = Quitter le champ de message vers l’arrière
shortcut-mention = Chercher un fichier ou une tâche
shortcut-slash = Commandes, Skills et prompts
shortcut-close = Fermer une liste ou une boîte de dialogue
debug = Volet de débogage
debug-events = Événements
debug-state = État
debug-request = Dernière requête
debug-log = Journal
debug-nothing = Rien pour l’instant.
debug-copy = Copier
debug-indent = Indenter
debug-trace = Exporter la trace
debug-trace-about = Une trace contient toute la conversation et ce qui a été lu dans les fichiers. Les clés en sont retirées.
logs = Journaux
logs-about = Les journaux indiquent ce qui s’est passé et en combien de temps. Ils ne contiennent ni messages ni clés, et occupent 50 Mo au plus.
log-level = Niveau
log-error = Erreurs
log-warning = Avertissements
log-info = Informations
log-debug = Tout, avec noms de fichiers et commandes
log-retention = Conserver
log-days =
    { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }
log-http = Consigner chaque requête au serveur de Deskhand
logs-clear = Effacer les journaux
logs-cleared = Les journaux sont effacés.
