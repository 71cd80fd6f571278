app-name = Deskhand
you = Tú
chat = Chat
loading = Cargando…
cancel = Cancelar
close = Cerrar
remove = Quitar
copied = Copiado
details = Detalles
try-again = Reintentar
settings = Configuración
open-settings = Abrir Configuración
show-more = Mostrar más
files = { $count ->
    [one] { $count } archivo
   *[other] { $count } archivos
}
folders = { $count ->
    [one] { $count } carpeta
   *[other] { $count } carpetas
}
files-and-folders = { $files ->
    [one] { $files } archivo
   *[other] { $files } archivos
} y { $folders ->
    [one] { $folders } carpeta
   *[other] { $folders } carpetas
}
size-bytes = { $count ->
    [one] { $count } byte
   *[other] { $count } bytes
}
size-kb = { $value } kB
size-mb = { $value } MB
size-gb = { $value } GB
duration-ms = { $ms } ms
duration-s = { $seconds } s
duration-min = { $minutes } min { $seconds } s
duration-h = { $hours } h { $minutes } min
mode = Modo: { $name }
mode-ask = Preguntar
mode-ask-about = Pregunta antes de cada cambio y comando
mode-accept-edits = Aceptar cambios
mode-accept-edits-about = Cambia archivos en las carpetas conectadas y pregunta antes de ejecutar comandos
mode-plan = Plan
mode-plan-about = Primero muestra un plan y luego pregunta antes de mover, reemplazar, eliminar o ejecutar
mode-auto = Auto
mode-auto-about = Trabaja por su cuenta en un entorno aislado y pregunta ante comandos de riesgo
mode-bypass = Sin barreras
mode-bypass-about = No usa entorno aislado. Solo pregunta para usar el escritorio y tu propia red
bypass-title = ¿Dejar que Deskhand actúe sin preguntar?
bypass-warning = En el modo Sin barreras puede leer, cambiar y eliminar cualquiera de tus archivos, en cualquier carpeta, incluidas contraseñas y claves, y ejecutar comandos sin aislamiento. Un archivo que lea puede engañarlo.
bypass-confirm = Activar Sin barreras
step-list-top = { $state ->
    [doing] Explorando
    [done] Exploró
   *[asked] Explorar
} la carpeta
step-list = { $state ->
    [doing] Explorando
    [done] Exploró
   *[asked] Explorar
} { $count ->
    [one] { $name }
   *[other] { $count } carpetas
}
step-search = { $state ->
    [doing] Buscando
    [done] Buscó
   *[asked] Buscar
} { $count ->
    [one] “{ $name }”
   *[other] { $count } términos
}
step-read = { $state ->
    [doing] Leyendo { $what }
   *[other] Lectura de { $what }
}
step-write = { $state ->
    [doing] Escribiendo
    [done] Escribió
   *[asked] Escribir
} { $what }
step-edit = { $state ->
    [doing] Editando
    [done] Editó
   *[asked] Editar
} { $what }
step-move = { $state ->
    [doing] Moviendo
    [done] Movió
   *[asked] Mover
} { $what }
step-copy = { $state ->
    [doing] Copiando
    [done] Copió
   *[asked] Copiar
} { $what }
step-delete = { $state ->
    [doing] Eliminando
    [done] Eliminó
   *[asked] Eliminar
} { $what }
step-run = { $state ->
    [doing] Ejecutando
    [done] Ejecutó
   *[asked] Ejecutar
} { $command }
step-jobs = { $state ->
    [doing] Comprobando
    [done] Comprobó
   *[asked] Comprobar
} los comandos en segundo plano
step-other = { $state ->
    [doing] Usando
    [done] Usó
   *[asked] Usar
} { $name }
call-queued = en cola
call-waiting = en espera
call-running = en curso
call-done = hecho
call-partial = hecho en parte
call-failed = falló
call-rejected = rechazado
call-refused = denegado
call-stopped = detenido
call-skipped = no ejecutado
call-interrupted = interrumpido, resultado desconocido
call-arguments = Argumentos
call-output = Resultado
call-image = Una imagen que se mostró al modelo
transcript = Conversación
thinking = Pensando…
thought = Pensó durante { $time }
working = Trabajando…
retrying = Nuevo intento en { $seconds } s ({ $attempt } de { $of }).
retrying-now = Reintentando ({ $attempt } de { $of })…
show-earlier = Mostrar mensajes anteriores
jump-to-latest = Ir a lo más reciente
image-link = Imagen:{ " " }
copy-code = Copiar código
copy-message = Copiar mensaje
continue = Continuar
end-stopped = Se detuvo.
end-plan-cancelled = Se canceló el plan.
end-cut-short = La respuesta alcanzó el límite de longitud del modelo.
end-repeating = En pausa, porque el mismo paso dio el mismo resultado cinco veces seguidas.
end-interrupted = Deskhand se cerró mientras esto estaba en curso.
announce-waiting = Deskhand te necesita.
announce-finished = Deskhand terminó.
composer = Mensaje
composer-new = Describe la tarea. Escribe @ para un archivo, / para un comando
composer-chat = Pregunta lo que quieras
composer-next = ¿Y ahora?
composer-working = Deja un mensaje en cola mientras tanto
composer-waiting = O di qué hacer en su lugar
send = Enviar
save = Guardar
stop = Detener
model = Modelo
model-picker = Modelo: { $name }
model-none = Elige un modelo
model-filter = Busca un modelo o escribe su ID
model-use-typed = Usar “{ $id }”
model-manage = Agregar proveedor…
plan = Plan
plan-title = Este es el plan
plan-about = Edita cualquier paso. Nada cambia hasta que confirmes.
plan-step = Paso { $number }
plan-step-up = Subir el paso { $number }
plan-step-down = Bajar el paso { $number }
plan-step-delete = Eliminar el paso { $number }
plan-add = Agregar paso
plan-confirm = Confirmar plan
plan-revise = Pedir cambios
plan-note = ¿Qué debería cambiar?
plan-note-send = Enviar cambios
plan-back = Atrás
plan-shown = Hizo un plan
plan-confirmed = Plan confirmado
plan-edited = Plan confirmado, con tus cambios
plan-revised = Pediste cambios en el plan
plan-cancelled = Plan cancelado
approval-title = { $action ->
    [read] ¿Leer { $what }?
    [create] ¿Crear { $what }?
    [copy] ¿Copiar { $what }?
    [move] ¿Mover { $what }?
    [overwrite] ¿Cambiar { $what }?
    [delete] ¿Eliminar { $what }?
    [search] ¿Buscar en la web?
    [visit] ¿Visitar { $what }?
    [send] ¿Enviar esto a { $what }?
    [control] ¿Usar tu escritorio?
    [script] ¿Ejecutar este AppleScript?
    [run] { $count ->
        [one] ¿Ejecutar este comando?
       *[other] ¿Ejecutar estos { $count } comandos?
    }
    [use] { $count ->
        [one] ¿Usar { $what }?
       *[other] ¿Hacer estas { $count } llamadas a conectores?
    }
    [install] { $count ->
        [one] ¿Instalar la Skill { $what }?
       *[other] ¿Instalar estas { $count } Skills?
    }
    [schedule] { $count ->
        [one] ¿Programar “{ $what }”?
       *[other] ¿Crear estas { $count } programaciones?
    }
    [remember] { $count ->
        [one] ¿Recordar esto?
       *[other] ¿Recordar estos { $count } datos?
    }
   *[mixed] ¿Permitir estas { $count } acciones?
}
approval-allow = { $count ->
    [0] Permitir
    [one] { $action ->
        [read] Permitir lectura
        [create] Permitir { $count } archivo nuevo
        [copy] Permitir { $count } copia
        [move] Permitir mover { $count }
        [delete] Permitir eliminar { $count }
        [run] Ejecutar comando
        [use] Permitir { $count } llamada
        [search] Permitir búsqueda
        [visit] Permitir este sitio
        [send] Enviar
        [control] Permitir una vez
        [script] Ejecutar script
        [install] Instalar { $count } Skill
        [schedule] Programar
        [remember] Recordar
       *[overwrite] Permitir { $count } cambio
    }
   *[other] { $action ->
        [read] Permitir leer { $count }
        [create] Permitir { $count } archivos nuevos
        [copy] Permitir { $count } copias
        [move] Permitir mover { $count }
        [overwrite] Permitir { $count } cambios
        [delete] Permitir eliminar { $count }
        [run] Ejecutar { $count } comandos
        [search] Permitir búsqueda
        [visit] Permitir { $count } visitas
        [control] Permitir estas { $count }
        [use] Permitir { $count } llamadas
        [install] Instalar { $count } Skills
        [schedule] Crear { $count } programaciones
        [remember] Recordar { $count } datos
       *[mixed] Permitir { $count } acciones
    }
}
action = { $action ->
    [read] leer
    [create] nuevo
    [copy] copiar
    [move] mover
    [delete] eliminar
    [run] ejecutar
    [use] llamar
    [search] buscar
    [visit] visitar
    [send] enviar
    [control] escritorio
    [script] script
    [install] instalar
    [schedule] programar
    [remember] recordar
   *[overwrite] cambiar
}
approval-reject = Rechazar
approval-reason = Motivo, si rechazas (opcional)
approval-show-all = Mostrar todo ({ $count })
approval-tick-all = Marcar todo
approval-untick-all = Desmarcar todo
approval-content = Mostrar el contenido
approval-to = a
fact-undo = Se puede deshacer
fact-undo-command = Los cambios en tus carpetas se pueden deshacer{ $held ->
    [0] {""}
    [one] , salvo que sobrescriba el archivo que no cabe en el historial
   *[other] , salvo que sobrescriba los { $held } archivos que no caben en el historial
}
fact-no-undo = No se puede deshacer del todo
fact-count = { $count } { $action ->
    [read] por leer
    [create] por crear
    [copy] por copiar
    [move] por mover
    [delete] por eliminar
    [run] por ejecutar
    [use] por llamar
    [search] por buscar
    [visit] por visitar
    [send] por enviar
    [control] en el escritorio
    [script] por ejecutar como AppleScript
    [install] por instalar
    [schedule] por programar
    [remember] por recordar
   *[overwrite] por cambiar
}
fact-holds = { files } en total, { $size }
fact-new-folders = { $count ->
    [one] { $count } carpeta nueva
   *[other] { $count } carpetas nuevas
}
fact-nothing-overwritten = no se sobrescribe nada
caution-outside = sale de tus carpetas conectadas
caution-sensitive = puede contener contraseñas o claves
caution-hard-link = el mismo archivo tiene otros nombres
caution-hook = git o un editor lo ejecutará después
caution-unsaved = no se pudieron guardar antes todos los archivos
caution-background = sigue en ejecución y sus cambios no se registran
caution-lasting = tiene efectos que no se pueden deshacer
caution-widened = pide ampliar el entorno aislado
caution-no-sandbox = este equipo no tiene entorno aislado
risk-low = Riesgo bajo
risk-medium = Riesgo medio
risk-high = Riesgo alto
diff-omitted = { $count ->
    [one] Hay { $count } línea modificada más que no se muestra.
   *[other] Hay { $count } líneas modificadas más que no se muestran.
}
question-answer = Tu respuesta
question-send = Responder
question-skip = Omitir
question-skipped = Sin respuesta
panel = Tarea
panel-toggle = Mostrar u ocultar el panel de la tarea
panel-resize = Ancho de la vista previa
panel-progress = { $done } de { $count }
panel-working-time = Tiempo de trabajo, sin contar lo que te esperó
panel-no-plan = Cuando haya un plan, aparecerá aquí.
panel-plan-waiting = El plan espera tu confirmación.
panel-activity = Actividad
panel-counts = { $done } con éxito · { $failed } con error · { $waiting } en espera
panel-no-activity = Aquí aparece todo lo que hace Deskhand.
panel-usage = Tokens
panel-tokens = { $input } enviados, de ellos { $cached } en caché · { $output } recibidos
step-pending = Pendiente
step-in-progress = En curso
step-completed = Hecho
step-failed = Falló
sidebar = Espacios de trabajo y tareas
sidebar-skip = Saltar al contenido
sidebar-hide = Ocultar la barra lateral
sidebar-show = Mostrar la barra lateral
sidebar-folders = Carpetas
sidebar-no-folders = Aún no hay ninguna conectada.
new-task = Nueva tarea
status-working = Trabajando
status-waiting = Te necesita
status-unread = { $count } sin leer
more-actions = Más acciones
task-delete = Eliminar tarea
task-delete-title = ¿Eliminar esta tarea para siempre?
task-delete-about = Se borran la conversación, sus adjuntos y sus líneas del registro de auditoría. Tus archivos quedan como están, y sus versiones anteriores siguen en el Historial del espacio de trabajo, bajo el título de la tarea.
export-task-markdown = Exportar tarea como Markdown
export-task-json = Exportar tarea como JSON
export-workspace-markdown = Exportar espacio como Markdown
export-workspace-json = Exportar espacio como JSON
offline-next = Vuelve a iniciarlo y esta página se reconectará sola.
offline = Deskhand no se está ejecutando. { offline-next }
locked-title = No hay sesión iniciada en este navegador
not-found-title = Aquí no hay nada
go-home = Ir al inicio
new-task-title = ¿Qué hago en { $name }?
new-chat-title = ¿Qué tienes en mente?
new-chat-about = Hablemos. Si me lo pides, puedo guardar notas en una carpeta privada.
new-task-holds = Contiene { $what }.
new-task-empty = Por ahora está vacía.
new-task-plan-first = Primero te muestro un plan, y pregunto antes de mover o eliminar nada.
welcome = Bienvenida
welcome-title = Te damos la bienvenida a Deskhand
welcome-about = Primero, elige el modelo de IA que se encargará de pensar. Solo ve tus mensajes y los archivos con los que se le pide trabajar.
start-title = Todo listo
start-about = ¿Por dónde quieres empezar?
start-folder-about = Clasifica, renombra, ordena y escribe archivos
start-chat = Empezar a chatear
start-chat-about = Solo hablar, sin archivos
provider = Proveedor
provider-key = Clave de API
provider-key-optional = Clave de API, si hace falta
provider-key-kept = Déjala vacía para conservar la clave guardada
provider-key-found = Déjala vacía para usar { $name }
provider-key-about = Se guarda en este equipo y solo se envía a este proveedor.
provider-address = Dirección
provider-other-address = Usar otra dirección
provider-found-key = Usar la clave de { $provider } encontrada en { $name }
provider-test = Probar
provider-testing = Probando…
provider-connected = { $count ->
    [0] Conectado, pero no muestra modelos. Escribe el ID de uno.
    [one] Conectado. Ofrece { $count } modelo.
   *[other] Conectado. Ofrece { $count } modelos.
}
provider-type-model = Escribir un ID de modelo de todos modos
provider-save = Usar este modelo
providers = Modelos
providers-default = { $model }, para tareas nuevas
provider-add = Agregar proveedor
provider-edit = Editar
provider-edit-named = Editar { $name }
provider-remove-named = Quitar { $name }
provider-remove-title = ¿Quitar { $name }?
provider-remove-about = Su clave se borra de este equipo. Las tareas que lo usan necesitarán otro modelo para continuar.
key-in-keychain = clave en el llavero del sistema
key-in-file = clave en un archivo que solo tú puedes leer
key-in-environment = clave de una variable de entorno
key-not-needed = sin clave
variable-not-set = { $name } no está definida
connect-folder = Conectar carpeta
connect-about = Deskhand solo trabaja en las carpetas que conectas. Para todo lo demás necesita tu permiso cada vez.
workspace-name = Nombre
workspace-create = Crear espacio de trabajo
workspace-settings = Configuración del espacio
workspace-folders = Carpetas
workspace-add-folder = Agregar carpeta
workspace-remove-folder = Desconectar { $path }
workspace-repoint = Buscarla
workspace-change-folder = Cambiar
workspace-repoint-title = ¿Dónde está ahora la carpeta?
workspace-rename = Renombrar
workspace-put-away = Archivar o eliminar
workspace-put-away-about = Ninguna de las dos opciones toca tus archivos.
workspace-archive = Archivar
workspace-restore = Restaurar
workspace-archived = Este espacio de trabajo está archivado.
workspace-delete = Eliminar espacio
workspace-delete-title = ¿Eliminar { $name }?
workspace-delete-about = { $count ->
    [0] Se quita de Deskhand.
    [one] Su única tarea se borra para siempre.
   *[other] Sus { $count } tareas se borran para siempre.
} Tus carpetas y archivos quedan tal como están.
archived-workspaces = Espacios archivados
browser-path = Ruta de la carpeta
browser-paste = Pega una ruta o elige abajo
browser-go = Abrir
browser-up = Subir un nivel
browser-places = Volver a las ubicaciones habituales
browser-no-folders = No contiene carpetas.
browser-choose = Elegir { $name }
place-desktop = Escritorio
place-documents = Documentos
place-downloads = Descargas
place-pictures = Imágenes
place-home = Carpeta personal
cli-ready = Deskhand está listo en { $address }
cli-how-to-quit = Deja esto abierto mientras trabajas. Ctrl-C para salir.
cli-no-browser = No se pudo abrir un navegador, así que abre tú esa dirección.
cli-confirm-plan = ¿Confirmar el plan? [y/N]
cli-allow = ¿{ $button }? [y/N]
cli-answer = Tu respuesta:
doctor-data = Carpeta de datos
doctor-disk = Disco
doctor-free = { $size } libres
doctor-model = Modelo
doctor-model-found = { $model } en { $provider }, que responde; { $key }{ $listed ->
    [no] . El proveedor no incluye este modelo en su lista; comprueba el ID
   *[yes] { "" }
}
doctor-folder = Carpeta
doctor-app = Aplicación
doctor-app-running = en ejecución en { $address }
doctor-app-stopped = no se está ejecutando; iníciala con “deskhand”
backup-made = Se guardaron { $size } en { $file }. Contiene tus tareas y versiones anteriores de tus archivos, así que mantenlo en privado.
backup-left-out = No se incluyó: { $what }
backup-restored = Restaurado. En otro equipo, vuelve a escribir tus claves y a vincular tus dispositivos. Las programaciones están en pausa.
backup-replaced = Lo que había antes está en { $folder }.
