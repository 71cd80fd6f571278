queue = Pendientes de envío
queue-count = { $count } en cola
queue-held = Esperan hasta que envíes uno o la tarea continúe.
queue-add = Agregar a la cola
queue-steer = Orientar ahora
queue-steer-about = Se suma al trabajo en el siguiente paso, sin detenerlo
queue-steering = Se suma al siguiente paso
queue-send = Enviar ahora
queue-send-about = Detiene el trabajo y envía esto
queue-edit = Editar mensaje en cola
queue-remove = Quitar de la cola
steered = Orientaste
message-edit = Editar mensaje
message-editing = Mensaje editado
regenerate = Responder de nuevo
version = { $number } / { $count }
versions = Versión { $number } de { $count }
version-previous = Versión anterior
version-next = Versión siguiente
branch-undo-title = ¿Deshacer los cambios en archivos hechos desde entonces?
branch-keep = Conservar los cambios
attach = Adjuntar
attach-files = Archivos o imágenes
attach-folder = Una carpeta
attach-host = Del equipo de Deskhand
attach-resource = De un conector
attach-no-resources = Ningún conector en ejecución ofrece documentos.
attach-filter = Filtrar
attach-drop = Suelta para adjuntar
attach-remove = Quitar { $name }
attach-preview = Ver { $name }
attach-uploading = Adjuntando { $name }
attachments = Adjuntos
attached-count = { $count ->
    [one] { $count } adjunto
   *[other] { $count } adjuntos
}
attached-folder = { $count ->
    [one] { $count } archivo
   *[other] { $count } archivos
} · { $size }
attached-task = Tarea
export-attached = Adjunto: { $name }
completions = Coincidencias
completion-task = Tarea en { $workspace }
remark-no-vision = Este modelo no puede ver imágenes, así que no se le mostraron. Elige otro modelo si son importantes.
remark-call-as-text = El modelo escribió un paso como texto, así que no se ejecutó nada. Si debía ejecutarse, vuelve a pedirlo o elige un modelo que admita herramientas.
compacted = Se resumieron los mensajes anteriores para liberar espacio
compacting = Resumiendo los mensajes anteriores para liberar espacio…
step-task-read = { $state ->
    [doing] Leyendo la tarea que mencionaste
    [done] Leyó la tarea que mencionaste
   *[asked] Leer otra tarea
}
jump-to-top = Ir al principio
jump-to-question = Ir a la pregunta anterior
jump-unread = { $count ->
    [one] { $count } nuevo
   *[other] { $count } nuevos
}
show-later = Mostrar posteriores
pinned = Ancladas
task-actions = Acciones para { $title }
task-rename = Renombrar tarea
task-name = Nombre
task-pin = Anclar tarea
task-unpin = Desanclar tarea
task-archive = Archivar tarea
task-restore = Restaurar
task-restore-named = Restaurar { $title }
task-erase = Eliminar para siempre
task-erase-named = Eliminar { $title } para siempre
task-archived = Tarea archivada.
task-trashed = Tarea movida a la papelera.
task-is-archived = Esta tarea está archivada.
task-is-trashed = Esta tarea está en la papelera y se eliminará para siempre tras { $days } días allí.
shelves = Archivadas y papelera
shelf-archive = Archivadas
shelf-empty = No hay nada.
shelf-archive-about = Las tareas que archivas se guardan aquí y siguen apareciendo en las búsquedas.
shelf-trash = Papelera
shelf-trash-about = Las tareas se eliminan para siempre tras { $days } días aquí.
shelf-empty-trash = Vaciar papelera
shelf-empty-title = ¿Eliminar para siempre todas las tareas de la papelera?
search = Buscar
search-about = Busca en todas las tareas o escribe un comando
search-results = Resultados
search-nothing = No hay coincidencias.
search-commands = Comandos
search-tasks = Tareas
search-messages = Mensajes
command-compact = Resumir mensajes anteriores para liberar espacio
command-offline = Trabajar sin conexión
command-online = Dejar de trabajar sin conexión
shortcuts = Atajos de teclado
shortcut-send = Enviar, o poner en cola mientras trabaja
shortcut-line = Nueva línea
shortcut-mode = Siguiente modo
shortcut-leave = Salir del cuadro de mensaje hacia atrás
shortcut-mention = Buscar un archivo o una tarea
shortcut-slash = Comandos, Skills y prompts
shortcut-close = Cerrar una lista o un cuadro de diálogo
debug = Panel de depuración
debug-events = Eventos
debug-state = Estado
debug-request = Última solicitud
debug-log = Registro
debug-nothing = Aún no hay nada.
debug-copy = Copiar
debug-indent = Sangría
debug-trace = Exportar traza
debug-trace-about = Una traza contiene toda la conversación y lo que se leyó de los archivos. Las claves se quitan.
logs = Registros
logs-about = Los registros indican qué pasó y cuánto tardó. No contienen mensajes ni claves, y ocupan 50 MB como máximo.
log-level = Nivel
log-error = Errores
log-warning = Advertencias
log-info = Información
log-debug = Todo, con nombres de archivo y comandos
log-retention = Conservar durante
log-days = { $days ->
    [one] { $days } día
   *[other] { $days } días
}
log-http = Registrar cada solicitud al servidor de Deskhand
logs-clear = Borrar registros
logs-cleared = Se borraron los registros.
