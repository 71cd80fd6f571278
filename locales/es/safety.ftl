reach-folders = Aislado en tus carpetas conectadas
reach-read-only = Aislado, con tus carpetas en solo lectura
reach-unconfined = Sin aislamiento: puede acceder a todos tus archivos y a la red
reach-network = con acceso a la red
reach-no-network = sin red
reach-installs = puede cambiar las herramientas de programación de tu carpeta personal
reach-reads = puede leer { $paths }
reach-writes = puede cambiar { $paths }
reach-secrets = puede ver { $paths }
sandbox = Entorno aislado
sandbox-full = Aislado
sandbox-reduced = Aislado en parte
sandbox-none = Sin aislamiento
sandbox-bypassed = Sin barreras: no aislado
sandbox-full-about = Los comandos se ejecutan dentro de { $name }. Pueden cambiar tus carpetas conectadas, pero no acceder a tus otros archivos, tus secretos ni la red, salvo que lo permitas.
sandbox-reduced-about = Los comandos se ejecutan con Landlock. No pueden acceder a tus otros archivos ni a la red, pero no se les puede ocultar nada de una carpeta conectada, así que Deskhand pregunta mientras alguna contenga un archivo confidencial. Un script también podría cambiar allí los hooks de git.
sandbox-none-about = Nada en este equipo puede aislar un comando, así que Deskhand pregunta antes de cada uno que no permitan tus reglas.
sandbox-install = Para el aislamiento completo, instala el paquete “bubblewrap” y vuelve a iniciar Deskhand.
sandbox-forbidden = bubblewrap está instalado, pero no tiene permiso para ejecutarse (“{ $said }”). En Ubuntu, un administrador puede cargar el perfil de AppArmor “bwrap-userns-restrict”; en un contenedor, permite los espacios de nombres de usuario. Luego vuelve a iniciar Deskhand.
sandbox-seatbelt-failed = El entorno aislado de macOS no funcionó (“{ $said }”). Inicia Deskhand fuera de cualquier otro entorno aislado.
sandbox-use-wsl = Para tener un entorno aislado, ejecuta Deskhand dentro de WSL.
sandbox-no-shell = Los comandos necesitan { $name }, que no está instalado.
doctor-sandbox = Entorno aislado
command-gap = ⟨{ $count } caracteres en blanco⟩
command-output = Salida hasta ahora
command-no-output = Aún no hay salida.
jobs = En segundo plano
job-running = en curso
job-stopped = detenido
job-exited = terminó con el código { $code }
job-stop = Detener { $command }
rules = Reglas
rules-about = Una regla responde a una tarjeta por ti. El rechazo siempre gana, y ninguna regla permite nada fuera de tus carpetas, ni instalaciones, ni archivos confidenciales.
rules-none = Aún no hay reglas. Agrega una aquí o elige “Recordar” en una tarjeta.
rule = { $answer ->
    [allow] Permitir siempre
   *[reject] Rechazar siempre
}: { $what }, { $place }.
rule-everywhere = en todos los espacios de trabajo
rule-in = en { $name }
rule-any-command = cualquier comando
rule-command = comandos que empiecen por “{ $pattern }”
rule-any-file = { $doing } cualquier archivo
rule-files = { $doing } archivos que coincidan con “{ $pattern }”
rule-doing = { $tool ->
    [shell] ejecutar comandos
    [fs_write] escribir
    [fs_edit] editar
    [fs_move] mover
    [fs_copy] copiar
    [fs_rm] eliminar
    [fs_list] listar
    [fs_search] buscar
    [use_tool] usar conectores
    [web_search] buscar en la web
    [visit] visitar sitios
    [visit_private] visitar sitios locales
   *[fs_read] leer
}
rule-add = Agregar regla
rule-edit-title = Editar la regla
rule-edit-named = Editar: { $rule }
rule-delete-named = Eliminar: { $rule }
rule-save = Guardar regla
rule-answer = Respuesta
rule-allow = Permitir
rule-reject = Rechazar
rule-tool = Acción
rule-prefix = El comando empieza por
rule-glob = Los archivos coinciden con
rule-prefix-example = npm test
rule-glob-example = *.csv o Informes/
rule-where = Dónde
rule-all-workspaces = Todos los espacios
rule-last-used = Último uso: { $when }
rule-never-used = Aún sin usar
rule-remember = Recordar
rule-remember-title = Recordar esta respuesta
rule-remember-about = A partir de ahora, Deskhand dará esta respuesta por ti. Puedes cambiarla en Configuración.
rule-cannot-allow = Esto siempre necesita tu aprobación, así que solo se puede recordar un rechazo.
rule-save-allow = Guardar y permitir
rule-save-reject = Guardar y rechazar
rule-allowed = permitido por una regla
rule-rejected = rechazado por una regla
sensitive = Archivos confidenciales
sensitive-about = Deskhand pregunta antes de leerlos o cambiarlos, y los oculta a los comandos.
sensitive-format = Un nombre o patrón por línea; “!” inicia una excepción.
sensitive-edit = Editar la lista
sensitive-save = Guardar lista
sensitive-reset = Volver a la lista original
audit = Auditoría
audit-about = Cada llamada de cada tarea, y quién la decidió.
audit-open = Abrir el registro de auditoría
audit-search = Buscar rutas, comandos y tareas
audit-workspace = Espacio de trabajo
audit-when = Cuándo
audit-what = Qué
audit-outcome = Resultado
audit-decider = Decidido por
audit-any-outcome = Cualquier resultado
audit-any-decider = Decidido por cualquiera
audit-by-person = Por una persona
audit-by-rule = Por una regla
audit-by-mode = Por el modo
audit-by-classifier = Siempre bloqueado
audit-none = Ninguna llamada coincide.
audit-export-csv = Exportar CSV
audit-export-json = Exportar JSON Lines
decider-terminal = Tú, en una terminal
decider-device = Tú, en el dispositivo { $id }
decider-rule = La regla sobre { $what }
decider-mode = Modo { $name }
decider-classifier = Siempre bloqueado
