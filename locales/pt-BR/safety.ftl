reach-folders = Isolado nas suas pastas conectadas
reach-read-only = Isolado, com suas pastas como somente leitura
reach-unconfined = Sem isolamento: pode acessar todos os seus arquivos e a rede
reach-network = com acesso à rede
reach-no-network = sem rede
reach-installs = pode alterar as ferramentas de programação da sua pasta pessoal
reach-reads = pode ler { $paths }
reach-writes = pode alterar { $paths }
reach-secrets = pode ver { $paths }
sandbox = Ambiente isolado
sandbox-full = Isolado
sandbox-reduced = Isolado em parte
sandbox-none = Sem isolamento
sandbox-bypassed = Sem barreiras: não isolado
sandbox-full-about = Os comandos são executados dentro do { $name }. Podem alterar suas pastas conectadas, mas não acessam seus outros arquivos, seus segredos nem a rede, a menos que você permita.
sandbox-reduced-about = Os comandos são executados sob o Landlock. Não acessam seus outros arquivos nem a rede, mas nada em uma pasta conectada pode ser escondido deles, então o Deskhand pergunta enquanto alguma tiver um arquivo confidencial. Um script também poderia alterar os hooks do git ali.
sandbox-none-about = Nada neste computador consegue isolar um comando, então o Deskhand pergunta antes de cada um que suas regras não permitam.
sandbox-install = Para o isolamento completo, instale o pacote “bubblewrap” e inicie o Deskhand de novo.
sandbox-forbidden = O bubblewrap está instalado, mas não tem permissão para ser executado (“{ $said }”). No Ubuntu, um administrador pode carregar o perfil do AppArmor “bwrap-userns-restrict”; em um contêiner, permita namespaces de usuário. Depois inicie o Deskhand de novo.
sandbox-seatbelt-failed = O ambiente isolado do macOS não funcionou (“{ $said }”). Inicie o Deskhand fora de qualquer outro ambiente isolado.
sandbox-use-wsl = Para ter um ambiente isolado, execute o Deskhand dentro do WSL.
sandbox-no-shell = Os comandos precisam do { $name }, que não está instalado.
doctor-sandbox = Ambiente isolado
command-gap = ⟨{ $count } caracteres em branco⟩
command-output = Saída até agora
command-no-output = Nenhuma saída ainda.
jobs = Em segundo plano
job-running = em execução
job-stopped = parado
job-exited = terminou com o código { $code }
job-stop = Parar { $command }
rules = Regras
rules-about = Uma regra responde a um cartão por você. A rejeição sempre vence, e nenhuma regra permite algo fora das suas pastas, uma instalação ou um arquivo confidencial.
rules-none = Ainda não há regras. Adicione uma aqui ou clique em “Lembrar” em um cartão.
rule = { $answer ->
    [allow] Sempre permitir
   *[reject] Sempre rejeitar
}: { $what }, { $place }.
rule-everywhere = em todos os espaços de trabalho
rule-in = em { $name }
rule-any-command = qualquer comando
rule-command = comandos que começam com “{ $pattern }”
rule-any-file = { $doing } qualquer arquivo
rule-files = { $doing } arquivos que correspondem a “{ $pattern }”
rule-doing = { $tool ->
    [shell] executar comandos
    [fs_write] gravar
    [fs_edit] editar
    [fs_move] mover
    [fs_copy] copiar
    [fs_rm] excluir
    [fs_list] listar
    [fs_search] pesquisar
    [use_tool] usar conectores
    [web_search] pesquisar na web
    [visit] visitar sites
    [visit_private] visitar sites locais
   *[fs_read] ler
}
rule-add = Adicionar regra
rule-edit-title = Editar a regra
rule-edit-named = Editar: { $rule }
rule-delete-named = Excluir: { $rule }
rule-save = Salvar regra
rule-answer = Resposta
rule-allow = Permitir
rule-reject = Rejeitar
rule-tool = Ação
rule-prefix = O comando começa com
rule-glob = Os arquivos correspondem a
rule-prefix-example = npm test
rule-glob-example = *.csv ou Relatórios/
rule-where = Onde
rule-all-workspaces = Todos os espaços
rule-last-used = Último uso: { $when }
rule-never-used = Ainda não usada
rule-remember = Lembrar
rule-remember-title = Lembrar esta resposta
rule-remember-about = De agora em diante, o Deskhand dá esta resposta por você. Você pode alterá-la nas Configurações.
rule-cannot-allow = Isto sempre precisa da sua aprovação, então só uma rejeição pode ser lembrada.
rule-save-allow = Salvar e permitir
rule-save-reject = Salvar e rejeitar
rule-allowed = permitido por uma regra
rule-rejected = rejeitado por uma regra
sensitive = Arquivos confidenciais
sensitive-about = O Deskhand pergunta antes de lê-los ou alterá-los e os esconde dos comandos.
sensitive-format = Um nome ou padrão por linha; “!” inicia uma exceção.
sensitive-edit = Editar a lista
sensitive-save = Salvar lista
sensitive-reset = Voltar à lista padrão
audit = Auditoria
audit-about = Cada chamada de cada tarefa, e quem decidiu.
audit-open = Abrir o registro de auditoria
audit-search = Pesquisar caminhos, comandos e tarefas
audit-workspace = Espaço de trabalho
audit-when = Quando
audit-what = O quê
audit-outcome = Resultado
audit-decider = Decidido por
audit-any-outcome = Qualquer resultado
audit-any-decider = Decidido por qualquer um
audit-by-person = Por uma pessoa
audit-by-rule = Por uma regra
audit-by-mode = Pelo modo
audit-by-classifier = Sempre bloqueado
audit-none = Nenhuma chamada encontrada.
audit-export-csv = Exportar CSV
audit-export-json = Exportar JSON Lines
decider-terminal = Você, em um terminal
decider-device = Você, no dispositivo { $id }
decider-rule = A regra sobre { $what }
decider-mode = Modo { $name }
decider-classifier = Sempre bloqueado
