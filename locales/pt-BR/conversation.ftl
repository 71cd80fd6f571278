queue = Aguardando envio
queue-count = { $count } na fila
queue-held = Elas aguardam até você enviar uma ou a tarefa continuar.
queue-add = Adicionar à fila
queue-steer = Orientar agora
queue-steer-about = Entra no trabalho na próxima etapa, sem pará-lo
queue-steering = Entra na próxima etapa
queue-send = Enviar agora
queue-send-about = Interrompe o trabalho e envia isto
queue-edit = Editar mensagem da fila
queue-remove = Remover da fila
steered = Você orientou
message-edit = Editar mensagem
message-editing = Mensagem editada
regenerate = Responder de novo
version = { $number } / { $count }
versions = Versão { $number } de { $count }
version-previous = Versão anterior
version-next = Próxima versão
branch-undo-title = Desfazer as alterações feitas nos arquivos desde então?
branch-keep = Manter as alterações
attach = Anexar
attach-files = Arquivos ou imagens
attach-folder = Uma pasta
attach-host = Do computador do Deskhand
attach-resource = De um conector
attach-no-resources = Nenhum conector em execução oferece documentos.
attach-filter = Filtrar
attach-drop = Solte para anexar
attach-remove = Remover { $name }
attach-preview = Ver { $name }
attach-uploading = Anexando { $name }
attachments = Anexos
attached-count = { $count ->
    [one] { $count } anexo
   *[other] { $count } anexos
}
attached-folder = { $count ->
    [one] { $count } arquivo
   *[other] { $count } arquivos
} · { $size }
attached-task = Tarefa
export-attached = Anexo: { $name }
completions = Resultados
completion-task = Tarefa em { $workspace }
remark-no-vision = Este modelo não vê imagens, então elas não foram mostradas a ele. Escolha outro modelo se forem importantes.
remark-call-as-text = O modelo escreveu uma etapa como texto, então nada foi executado. Se era para executar, peça de novo ou escolha um modelo compatível com ferramentas.
compacted = As mensagens anteriores foram resumidas para liberar espaço
compacting = Resumindo as mensagens anteriores para liberar espaço…
step-task-read = { $state ->
    [doing] Lendo a tarefa que você mencionou
    [done] Leu a tarefa que você mencionou
   *[asked] Ler outra tarefa
}
jump-to-top = Ir para o topo
jump-to-question = Ir para a pergunta anterior
jump-unread = { $count ->
    [one] { $count } nova
   *[other] { $count } novas
}
show-later = Mostrar seguintes
pinned = Fixadas
task-actions = Ações para { $title }
task-rename = Renomear tarefa
task-name = Nome
task-pin = Fixar tarefa
task-unpin = Desafixar tarefa
task-archive = Arquivar tarefa
task-restore = Restaurar
task-restore-named = Restaurar { $title }
task-erase = Excluir para sempre
task-erase-named = Excluir { $title } para sempre
task-archived = Tarefa arquivada.
task-trashed = Tarefa movida para a lixeira.
task-is-archived = Esta tarefa está arquivada.
task-is-trashed = Esta tarefa está na lixeira e será excluída para sempre após { $days } dias lá.
shelves = Arquivadas e lixeira
shelf-archive = Arquivadas
shelf-empty = Não há nada aqui.
shelf-archive-about = As tarefas que você arquiva ficam aqui e continuam aparecendo na pesquisa.
shelf-trash = Lixeira
shelf-trash-about = As tarefas são excluídas para sempre após { $days } dias aqui.
shelf-empty-trash = Esvaziar lixeira
shelf-empty-title = Excluir para sempre todas as tarefas da lixeira?
search = Pesquisar
search-about = Pesquise em todas as tarefas ou digite um comando
search-results = Resultados
search-nothing = Nada encontrado.
search-commands = Comandos
search-tasks = Tarefas
search-messages = Mensagens
command-compact = Resumir mensagens anteriores para liberar espaço
command-offline = Trabalhar offline
command-online = Parar de trabalhar offline
shortcuts = Atalhos de teclado
shortcut-send = Enviar, ou pôr na fila enquanto ele trabalha
shortcut-line = Nova linha
shortcut-mode = Próximo modo
shortcut-leave = Sair da caixa de mensagem para trás
shortcut-mention = Procurar um arquivo ou uma tarefa
shortcut-slash = Comandos, Skills e prompts
shortcut-close = Fechar uma lista ou caixa de diálogo
debug = Painel de depuração
debug-events = Eventos
debug-state = Estado
debug-request = Última solicitação
debug-log = Log
debug-nothing = Nada ainda.
debug-copy = Copiar
debug-indent = Recuar
debug-trace = Exportar rastreamento
debug-trace-about = Um rastreamento contém toda a conversa e o que foi lido dos arquivos. As chaves são removidas.
logs = Logs
logs-about = Os logs dizem o que aconteceu e quanto tempo levou. Não contêm mensagens nem chaves e ocupam no máximo 50 MB.
log-level = Nível
log-error = Erros
log-warning = Avisos
log-info = Informações
log-debug = Tudo, com nomes de arquivos e comandos
log-retention = Manter por
log-days = { $days ->
    [one] { $days } dia
   *[other] { $days } dias
}
log-http = Registrar cada solicitação ao servidor do Deskhand
logs-clear = Limpar logs
logs-cleared = Os logs foram limpos.
