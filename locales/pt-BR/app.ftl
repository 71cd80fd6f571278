app-name = Deskhand
you = Você
chat = Chat
loading = Carregando…
cancel = Cancelar
close = Fechar
remove = Remover
copied = Copiado
details = Detalhes
try-again = Tentar de novo
settings = Configurações
open-settings = Abrir Configurações
show-more = Mostrar mais
files = { $count ->
    [one] { $count } arquivo
   *[other] { $count } arquivos
}
folders = { $count ->
    [one] { $count } pasta
   *[other] { $count } pastas
}
files-and-folders = { $files ->
    [one] { $files } arquivo
   *[other] { $files } arquivos
} e { $folders ->
    [one] { $folders } pasta
   *[other] { $folders } pastas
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
mode-ask = Perguntar
mode-ask-about = Pergunta antes de cada alteração e comando
mode-accept-edits = Aceitar edições
mode-accept-edits-about = Altera arquivos nas pastas conectadas e pergunta antes de executar comandos
mode-plan = Plano
mode-plan-about = Mostra um plano primeiro e depois pergunta antes de mover, substituir, excluir ou executar
mode-auto = Auto
mode-auto-about = Trabalha sozinho em um ambiente isolado e pergunta antes de comandos arriscados
mode-bypass = Sem barreiras
mode-bypass-about = Não usa ambiente isolado. Só pergunta para usar a área de trabalho e a sua rede
bypass-title = Deixar o Deskhand agir sem perguntar?
bypass-warning = No modo Sem barreiras, ele pode ler, alterar e excluir qualquer arquivo seu, em qualquer pasta, inclusive senhas e chaves, e executar comandos sem isolamento. Um arquivo que ele leia pode enganá-lo.
bypass-confirm = Ativar Sem barreiras
step-list-top = { $state ->
    [doing] Examinando
    [done] Examinou
   *[asked] Examinar
} a pasta
step-list = { $state ->
    [doing] Examinando
    [done] Examinou
   *[asked] Examinar
} { $count ->
    [one] { $name }
   *[other] { $count } pastas
}
step-search = { $state ->
    [doing] Procurando
    [done] Procurou
   *[asked] Procurar
} { $count ->
    [one] “{ $name }”
   *[other] { $count } termos
}
step-read = { $state ->
    [doing] Lendo { $what }
   *[other] Leitura de { $what }
}
step-write = { $state ->
    [doing] Gravando
    [done] Gravou
   *[asked] Gravar
} { $what }
step-edit = { $state ->
    [doing] Editando
    [done] Editou
   *[asked] Editar
} { $what }
step-move = { $state ->
    [doing] Movendo
    [done] Moveu
   *[asked] Mover
} { $what }
step-copy = { $state ->
    [doing] Copiando
    [done] Copiou
   *[asked] Copiar
} { $what }
step-delete = { $state ->
    [doing] Excluindo
    [done] Excluiu
   *[asked] Excluir
} { $what }
step-run = { $state ->
    [doing] Executando
    [done] Executou
   *[asked] Executar
} { $command }
step-jobs = { $state ->
    [doing] Verificando
    [done] Verificou
   *[asked] Verificar
} os comandos em segundo plano
step-other = { $state ->
    [doing] Usando
    [done] Usou
   *[asked] Usar
} { $name }
call-queued = na fila
call-waiting = aguardando
call-running = em execução
call-done = concluído
call-partial = concluído em parte
call-failed = falhou
call-rejected = rejeitado
call-refused = negado
call-stopped = parado
call-skipped = não executado
call-interrupted = interrompido, resultado desconhecido
call-arguments = Argumentos
call-output = Resultado
call-image = Uma imagem mostrada ao modelo
transcript = Conversa
thinking = Pensando…
thought = Pensou por { $time }
working = Trabalhando…
retrying = Nova tentativa em { $seconds } s ({ $attempt } de { $of }).
retrying-now = Tentando de novo ({ $attempt } de { $of })…
show-earlier = Mostrar mensagens anteriores
jump-to-latest = Ir para a mais recente
image-link = Imagem:{ " " }
copy-code = Copiar código
copy-message = Copiar mensagem
continue = Continuar
end-stopped = Parado.
end-plan-cancelled = O plano foi cancelado.
end-cut-short = A resposta atingiu o limite de tamanho do modelo.
end-repeating = Em pausa, porque a mesma etapa deu o mesmo resultado cinco vezes seguidas.
end-interrupted = O Deskhand foi fechado durante esta execução.
announce-waiting = O Deskhand precisa de você.
announce-finished = O Deskhand terminou.
composer = Mensagem
composer-new = Descreva a tarefa. Digite @ para um arquivo, / para um comando
composer-chat = Pergunte o que quiser
composer-next = E agora?
composer-working = Deixe uma mensagem na fila enquanto isso
composer-waiting = Ou diga o que fazer em vez disso
send = Enviar
save = Salvar
stop = Parar
model = Modelo
model-picker = Modelo: { $name }
model-none = Escolha um modelo
model-filter = Procure um modelo ou digite o ID
model-use-typed = Usar “{ $id }”
model-manage = Adicionar provedor…
plan = Plano
plan-title = Este é o plano
plan-about = Edite qualquer etapa. Nada muda até você confirmar.
plan-step = Etapa { $number }
plan-step-up = Mover a etapa { $number } para cima
plan-step-down = Mover a etapa { $number } para baixo
plan-step-delete = Excluir a etapa { $number }
plan-add = Adicionar etapa
plan-confirm = Confirmar plano
plan-revise = Pedir alterações
plan-note = O que deve mudar?
plan-note-send = Enviar alterações
plan-back = Voltar
plan-shown = Fez um plano
plan-confirmed = Plano confirmado
plan-edited = Plano confirmado, com suas edições
plan-revised = Você pediu alterações no plano
plan-cancelled = Plano cancelado
approval-title = { $action ->
    [read] Ler { $what }?
    [create] Criar { $what }?
    [copy] Copiar { $what }?
    [move] Mover { $what }?
    [overwrite] Alterar { $what }?
    [delete] Excluir { $what }?
    [search] Pesquisar na web?
    [visit] Visitar { $what }?
    [send] Enviar isto para { $what }?
    [control] Usar sua área de trabalho?
    [script] Executar este AppleScript?
    [run] { $count ->
        [one] Executar este comando?
       *[other] Executar estes { $count } comandos?
    }
    [use] { $count ->
        [one] Usar { $what }?
       *[other] Fazer estas { $count } chamadas a conectores?
    }
    [install] { $count ->
        [one] Instalar a Skill { $what }?
       *[other] Instalar estas { $count } Skills?
    }
    [schedule] { $count ->
        [one] Agendar “{ $what }”?
       *[other] Criar estes { $count } agendamentos?
    }
    [remember] { $count ->
        [one] Lembrar disto?
       *[other] Lembrar destes { $count } fatos?
    }
   *[mixed] Permitir estas { $count } ações?
}
approval-allow = { $count ->
    [0] Permitir
    [one] { $action ->
        [read] Permitir leitura
        [create] Permitir { $count } novo arquivo
        [copy] Permitir { $count } cópia
        [move] Permitir mover { $count }
        [delete] Permitir { $count } exclusão
        [run] Executar comando
        [use] Permitir { $count } chamada
        [search] Permitir pesquisa
        [visit] Permitir este site
        [send] Enviar
        [control] Permitir uma vez
        [script] Executar script
        [install] Instalar { $count } Skill
        [schedule] Agendar
        [remember] Lembrar
       *[overwrite] Permitir { $count } alteração
    }
   *[other] { $action ->
        [read] Permitir ler { $count }
        [create] Permitir { $count } novos arquivos
        [copy] Permitir { $count } cópias
        [move] Permitir mover { $count }
        [overwrite] Permitir { $count } alterações
        [delete] Permitir { $count } exclusões
        [run] Executar { $count } comandos
        [search] Permitir pesquisa
        [visit] Permitir { $count } visitas
        [control] Permitir estas { $count }
        [use] Permitir { $count } chamadas
        [install] Instalar { $count } Skills
        [schedule] Criar { $count } agendamentos
        [remember] Lembrar { $count } fatos
       *[mixed] Permitir { $count } ações
    }
}
action = { $action ->
    [read] ler
    [create] novo
    [copy] copiar
    [move] mover
    [delete] excluir
    [run] executar
    [use] chamar
    [search] pesquisar
    [visit] visitar
    [send] enviar
    [control] controlar
    [script] script
    [install] instalar
    [schedule] agendar
    [remember] lembrar
   *[overwrite] alterar
}
approval-reject = Rejeitar
approval-reason = Motivo, se rejeitar (opcional)
approval-show-all = Mostrar tudo ({ $count })
approval-tick-all = Marcar tudo
approval-untick-all = Desmarcar tudo
approval-content = Mostrar o conteúdo
approval-to = para
fact-undo = Pode ser desfeito
fact-undo-command = As alterações nas suas pastas podem ser desfeitas{ $held ->
    [0] {""}
    [one] , a menos que ele grave por cima do arquivo que não cabe no histórico
   *[other] , a menos que ele grave por cima dos { $held } arquivos que não cabem no histórico
}
fact-no-undo = Não pode ser totalmente desfeito
fact-count = { $count } { $action ->
    [read] para ler
    [create] para criar
    [copy] para copiar
    [move] para mover
    [delete] para excluir
    [run] para executar
    [use] para chamar
    [search] para pesquisar
    [visit] para visitar
    [send] para enviar
    [control] na área de trabalho
    [script] para executar como AppleScript
    [install] para instalar
    [schedule] para agendar
    [remember] para lembrar
   *[overwrite] para alterar
}
fact-holds = { files } no total, { $size }
fact-new-folders = { $count ->
    [one] { $count } nova pasta
   *[other] { $count } novas pastas
}
fact-nothing-overwritten = nada é substituído
caution-outside = sai das suas pastas conectadas
caution-sensitive = pode conter senhas ou chaves
caution-hard-link = o mesmo arquivo tem outros nomes
caution-hook = o git ou um editor executa isto depois
caution-unsaved = nem todos os arquivos puderam ser salvos antes
caution-background = continua em execução, e as alterações não são registradas
caution-lasting = tem efeitos que não podem ser desfeitos
caution-widened = pede para ampliar o ambiente isolado
caution-no-sandbox = este computador não tem ambiente isolado
risk-low = Risco baixo
risk-medium = Risco médio
risk-high = Risco alto
diff-omitted = { $count ->
    [one] Há mais { $count } linha alterada que não aparece.
   *[other] Há mais { $count } linhas alteradas que não aparecem.
}
question-answer = Sua resposta
question-send = Responder
question-skip = Pular
question-skipped = Sem resposta
panel = Tarefa
panel-toggle = Mostrar ou ocultar o painel da tarefa
panel-resize = Largura da visualização
panel-progress = { $done } de { $count }
panel-working-time = Tempo de trabalho, sem contar a espera por você
panel-no-plan = Quando houver um plano, ele aparece aqui.
panel-plan-waiting = O plano aguarda sua confirmação.
panel-activity = Atividade
panel-counts = { $done } com êxito · { $failed } com falha · { $waiting } aguardando
panel-no-activity = Tudo o que o Deskhand faz aparece aqui.
panel-usage = Tokens
panel-tokens = { $input } enviados, dos quais { $cached } em cache · { $output } recebidos
step-pending = A fazer
step-in-progress = Em andamento
step-completed = Concluída
step-failed = Falhou
sidebar = Espaços de trabalho e tarefas
sidebar-skip = Pular para o conteúdo
sidebar-hide = Ocultar a barra lateral
sidebar-show = Mostrar a barra lateral
sidebar-folders = Pastas
sidebar-no-folders = Nenhuma conectada ainda.
new-task = Nova tarefa
status-working = Trabalhando
status-waiting = Precisa de você
status-unread = { $count } para ler
more-actions = Mais ações
task-delete = Excluir tarefa
task-delete-title = Excluir esta tarefa para sempre?
task-delete-about = A conversa, os anexos e as linhas dela no registro de auditoria são apagados. Seus arquivos ficam como estão, e as versões anteriores continuam no Histórico do espaço de trabalho, sob o título da tarefa.
export-task-markdown = Exportar tarefa como Markdown
export-task-json = Exportar tarefa como JSON
export-workspace-markdown = Exportar espaço como Markdown
export-workspace-json = Exportar espaço como JSON
offline-next = Inicie-o de novo, e esta página se reconecta sozinha.
offline = O Deskhand não está em execução. { offline-next }
locked-title = Este navegador não tem sessão iniciada
not-found-title = Nada por aqui
go-home = Ir para o início
new-task-title = O que devo fazer em { $name }?
new-chat-title = O que você tem em mente?
new-chat-about = Vamos conversar. Se você pedir, posso guardar anotações em uma pasta particular.
new-task-holds = Contém { $what }.
new-task-empty = Por enquanto está vazia.
new-task-plan-first = Primeiro mostro um plano, e pergunto antes de mover ou excluir qualquer coisa.
welcome = Boas-vindas
welcome-title = Boas-vindas ao Deskhand
welcome-about = Primeiro, escolha o modelo de IA que vai pensar. Ele só vê suas mensagens e os arquivos em que precisa trabalhar.
start-title = Tudo pronto
start-about = Por onde você quer começar?
start-folder-about = Separe, renomeie, organize e escreva arquivos
start-chat = Começar a conversar
start-chat-about = Só conversar, sem arquivos
provider = Provedor
provider-key = Chave de API
provider-key-optional = Chave de API, se necessário
provider-key-kept = Deixe em branco para manter a chave salva
provider-key-found = Deixe em branco para usar { $name }
provider-key-about = Ela fica neste computador e só é enviada a este provedor.
provider-address = Endereço
provider-other-address = Usar outro endereço
provider-found-key = Usar a chave de { $provider } encontrada em { $name }
provider-test = Testar
provider-testing = Testando…
provider-connected = { $count ->
    [0] Conectado, mas não lista modelos. Digite o ID de um.
    [one] Conectado. Oferece { $count } modelo.
   *[other] Conectado. Oferece { $count } modelos.
}
provider-type-model = Digitar um ID de modelo mesmo assim
provider-save = Usar este modelo
providers = Modelos
providers-default = { $model }, para novas tarefas
provider-add = Adicionar provedor
provider-edit = Editar
provider-edit-named = Editar { $name }
provider-remove-named = Remover { $name }
provider-remove-title = Remover { $name }?
provider-remove-about = A chave é apagada deste computador. As tarefas que o usam precisarão de outro modelo para continuar.
key-in-keychain = chave no cofre de senhas do sistema
key-in-file = chave em um arquivo que só você pode ler
key-in-environment = chave de uma variável de ambiente
key-not-needed = sem chave
variable-not-set = { $name } não está definida
connect-folder = Conectar pasta
connect-about = O Deskhand só trabalha nas pastas que você conecta. Para todo o resto, precisa da sua permissão a cada vez.
workspace-name = Nome
workspace-create = Criar espaço de trabalho
workspace-settings = Configurações do espaço
workspace-folders = Pastas
workspace-add-folder = Adicionar pasta
workspace-remove-folder = Desconectar { $path }
workspace-repoint = Localizar
workspace-change-folder = Alterar
workspace-repoint-title = Onde está a pasta agora?
workspace-rename = Renomear
workspace-put-away = Arquivar ou excluir
workspace-put-away-about = Nenhuma das duas opções mexe nos seus arquivos.
workspace-archive = Arquivar
workspace-restore = Restaurar
workspace-archived = Este espaço de trabalho está arquivado.
workspace-delete = Excluir espaço
workspace-delete-title = Excluir { $name }?
workspace-delete-about = { $count ->
    [0] Ele é removido do Deskhand.
    [one] A única tarefa dele é apagada para sempre.
   *[other] As { $count } tarefas dele são apagadas para sempre.
} Suas pastas e seus arquivos ficam exatamente como estão.
archived-workspaces = Espaços arquivados
browser-path = Caminho da pasta
browser-paste = Cole um caminho ou escolha abaixo
browser-go = Abrir
browser-up = Subir um nível
browser-places = Voltar aos locais de sempre
browser-no-folders = Não há pastas aqui.
browser-choose = Escolher { $name }
place-desktop = Área de Trabalho
place-documents = Documentos
place-downloads = Downloads
place-pictures = Imagens
place-home = Pasta pessoal
cli-ready = O Deskhand está pronto em { $address }
cli-how-to-quit = Deixe isto aberto enquanto trabalha. Ctrl-C para sair.
cli-no-browser = Não foi possível abrir um navegador, então abra esse endereço você mesmo.
cli-confirm-plan = Confirmar o plano? [y/N]
cli-allow = { $button }? [y/N]
cli-answer = Sua resposta:
doctor-data = Pasta de dados
doctor-disk = Disco
doctor-free = { $size } livres
doctor-model = Modelo
doctor-model-found = { $model } em { $provider }, que responde; { $key }{ $listed ->
    [no] . O provedor não lista este modelo; confira o ID
   *[yes] { "" }
}
doctor-folder = Pasta
doctor-app = Aplicativo
doctor-app-running = em execução em { $address }
doctor-app-stopped = não está em execução; inicie com “deskhand”
backup-made = { $size } salvos em { $file }. Ele contém suas tarefas e versões anteriores dos seus arquivos, então não o compartilhe.
backup-left-out = Ficou de fora: { $what }
backup-restored = Restaurado. Em outro computador, informe suas chaves e pareie seus dispositivos de novo. Os agendamentos estão em pausa.
backup-replaced = O que havia antes está em { $folder }.
