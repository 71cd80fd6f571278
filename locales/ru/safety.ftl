reach-folders = В песочнице, только подключённые папки
reach-read-only = В песочнице, ваши папки только для чтения
reach-unconfined = Без песочницы: доступны все ваши файлы и сеть
reach-network = с доступом к сети
reach-no-network = без сети
reach-installs = может менять средства разработки в вашей домашней папке
reach-reads = может читать { $paths }
reach-writes = может менять { $paths }
reach-secrets = видит { $paths }

sandbox = Песочница
sandbox-full = В песочнице
sandbox-reduced = Неполная песочница
sandbox-none = Без песочницы
sandbox-bypassed = Без защиты: нет песочницы
sandbox-full-about = Команды выполняются внутри { $name }. Они могут менять подключённые папки, но без вашего разрешения не получат доступа к другим файлам, секретным данным и сети.
sandbox-reduced-about = Команды выполняются под Landlock. Другие ваши файлы и сеть им недоступны, но внутри подключённой папки от них ничего не скрыть. Поэтому, пока в ней есть конфиденциальный файл, Deskhand спрашивает вас. Кроме того, скрипт может изменить там хуки git.
sandbox-none-about = На этом компьютере нечем ограничить команды, поэтому Deskhand спрашивает перед каждой, если она не разрешена вашим правилом.
sandbox-install = Для полной песочницы установите пакет «bubblewrap» и перезапустите Deskhand.
sandbox-forbidden = bubblewrap установлен, но его запуск запрещён («{ $said }»). В Ubuntu администратор может загрузить профиль AppArmor «bwrap-userns-restrict», а в контейнере нужно разрешить пространства имён пользователей. Затем перезапустите Deskhand.
sandbox-seatbelt-failed = Песочница macOS не сработала («{ $said }»). Запустите Deskhand вне других песочниц.
sandbox-use-wsl = Чтобы получить песочницу, запустите Deskhand в WSL.
sandbox-no-shell = Для команд нужен { $name }, но он не установлен.
doctor-sandbox = Песочница

command-gap = ⟨{ $count ->
    [one] { $count } пустой символ
    [few] { $count } пустых символа
   *[many] { $count } пустых символов
}⟩
command-output = Текущий вывод
command-no-output = Вывода пока нет.
jobs = В фоне
job-running = выполняется
job-stopped = остановлена
job-exited = завершилась с кодом { $code }
job-stop = Остановить { $command }

rules = Правила
rules-about = Правило отвечает на запрос за вас. Запрет всегда сильнее разрешения. Никакое правило не разрешит выход за пределы ваших папок, установку или доступ к конфиденциальному файлу.
rules-none = Правил пока нет. Добавьте правило здесь или нажмите «Запомнить» в карточке запроса.
rule = { $answer ->
    [allow] Всегда разрешать
   *[reject] Всегда отклонять
} { $what } — { $place }.
rule-everywhere = во всех пространствах
rule-in = в «{ $name }»
rule-any-command = любые команды
rule-command = команды, которые начинаются с «{ $pattern }»
rule-any-file = { $doing } любых файлов
rule-files = { $doing } файлов по шаблону «{ $pattern }»
rule-doing = { $tool ->
    [shell] выполнение команд
    [fs_write] запись
    [fs_edit] изменение
    [fs_move] перемещение
    [fs_copy] копирование
    [fs_rm] удаление
    [fs_list] просмотр списка
    [fs_search] поиск
    [use_tool] использование коннекторов
    [web_search] поиск в интернете
    [visit] переход на сайты
    [visit_private] переход на локальные сайты
   *[fs_read] чтение
}
rule-add = Добавить правило
rule-edit-title = Изменить правило
rule-edit-named = Изменить: { $rule }
rule-delete-named = Удалить: { $rule }
rule-save = Сохранить правило
rule-answer = Ответ
rule-allow = Разрешать
rule-reject = Отклонять
rule-tool = Действие
rule-prefix = Начало команды
rule-glob = Шаблон файлов
rule-prefix-example = npm test
rule-glob-example = *.csv или Отчёты/
rule-where = Где
rule-all-workspaces = Все пространства
rule-last-used = Последнее применение: { $when }
rule-never-used = Ещё не применялось
rule-remember = Запомнить
rule-remember-title = Запомнить этот ответ
rule-remember-about = Теперь Deskhand будет так отвечать за вас. Это можно изменить в настройках.
rule-cannot-allow = На это всегда нужно ваше личное согласие, поэтому запомнить можно только отказ.
rule-save-allow = Сохранить и разрешить
rule-save-reject = Сохранить и отклонить
rule-allowed = разрешено правилом
rule-rejected = отклонено правилом

sensitive = Конфиденциальные файлы
sensitive-about = Deskhand спрашивает, прежде чем читать или менять эти файлы, и скрывает их от команд.
sensitive-format = По одному имени или шаблону в строке. Исключения начинаются с «!».
sensitive-edit = Изменить список
sensitive-save = Сохранить список
sensitive-reset = Вернуть исходный список

audit = Аудит
audit-about = Все вызовы во всех задачах и кто принял по ним решение.
audit-open = Открыть журнал аудита
audit-search = Поиск по путям, командам и задачам
audit-workspace = Пространство
audit-when = Когда
audit-what = Что
audit-outcome = Результат
audit-decider = Кто решил
audit-any-outcome = Любой результат
audit-any-decider = Неважно, кто решил
audit-by-person = Человек
audit-by-rule = Правило
audit-by-mode = Режим
audit-by-classifier = Всегда запрещено
audit-none = Подходящих вызовов нет.
audit-export-csv = Экспорт в CSV
audit-export-json = Экспорт в JSON Lines
decider-terminal = Вы, в терминале
decider-device = Вы, на устройстве { $id }
decider-rule = Правило: { $what }
decider-mode = Режим «{ $name }»
decider-classifier = Всегда запрещено
