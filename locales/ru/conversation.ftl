queue = Ждут отправки
queue-count = В очереди: { $count }
queue-held = Они ждут, пока вы не отправите одно из них или задача не продолжится.
queue-add = Добавить в очередь
queue-steer = Подсказать
queue-steer-about = Будет учтено на следующем шаге, без остановки работы
queue-steering = Будет учтено на следующем шаге
queue-send = Отправить сейчас
queue-send-about = Остановит работу и отправит это сообщение
queue-edit = Изменить сообщение в очереди
queue-remove = Убрать из очереди
steered = Ваша подсказка

message-edit = Изменить сообщение
message-editing = Изменённое сообщение
regenerate = Ответить заново
version = { $number } / { $count }
versions = Версия { $number } из { $count }
version-previous = Предыдущая версия
version-next = Следующая версия
branch-undo-title = Отменить изменения файлов, сделанные с тех пор?
branch-keep = Оставить изменения

attach = Вложить
attach-files = Файлы или изображения
attach-folder = Папку
attach-host = С компьютера с Deskhand
attach-resource = Из коннектора
attach-no-resources = Ни один запущенный коннектор не предлагает документов.
attach-filter = Фильтр
attach-drop = Отпустите, чтобы вложить
attach-remove = Убрать { $name }
attach-preview = Посмотреть { $name }
attach-uploading = Добавляется { $name }
attachments = Вложения
attached-count = { $count ->
    [one] { $count } вложение
    [few] { $count } вложения
   *[many] { $count } вложений
}
attached-folder = { $count ->
    [one] { $count } файл
    [few] { $count } файла
   *[many] { $count } файлов
} · { $size }
attached-task = Задача
export-attached = Вложение: { $name }
completions = Совпадения
completion-task = Задача в «{ $workspace }»

remark-no-vision = Эта модель не видит изображений, поэтому они ей не показаны. Если они важны, выберите другую модель.
remark-call-as-text = Модель описала шаг текстом, поэтому ничего не выполнено. Если его нужно было выполнить, попросите ещё раз или выберите модель с поддержкой инструментов.
compacted = Ранние сообщения сжаты, чтобы освободить место
compacting = Ранние сообщения сжимаются, чтобы освободить место…
step-task-read = { $state ->
    [doing] Читает упомянутую вами задачу
    [done] Прочитал упомянутую вами задачу
   *[asked] Прочитать другую задачу
}

jump-to-top = В начало
jump-to-question = К предыдущему вопросу
jump-unread = Новых: { $count }
show-later = Показать более поздние

pinned = Закреплённые
task-actions = Действия: { $title }
task-rename = Переименовать задачу
task-name = Название
task-pin = Закрепить задачу
task-unpin = Открепить задачу
task-archive = В архив
task-restore = Восстановить
task-restore-named = Восстановить «{ $title }»
task-erase = Удалить навсегда
task-erase-named = Удалить «{ $title }» навсегда
task-archived = Задача перемещена в архив.
task-trashed = Задача перемещена в корзину.
task-is-archived = Эта задача в архиве.
task-is-trashed = Эта задача в корзине. Пролежав там { $days ->
    [one] { $days } день
    [few] { $days } дня
   *[many] { $days } дней
}, она будет удалена навсегда.
shelves = Архив и корзина
shelf-archive = Архив
shelf-empty = Здесь пусто.
shelf-archive-about = Здесь хранятся задачи, которые вы убрали в архив. Поиск по-прежнему их находит.
shelf-trash = Корзина
shelf-trash-about = Задача хранится здесь { $days ->
    [one] { $days } день
    [few] { $days } дня
   *[many] { $days } дней
}, а затем удаляется навсегда.
shelf-empty-trash = Очистить корзину
shelf-empty-title = Удалить все задачи из корзины навсегда?

search = Поиск
search-about = Ищите по всем задачам или введите команду
search-results = Результаты
search-nothing = Ничего не найдено.
search-commands = Команды
search-tasks = Задачи
search-messages = Сообщения
command-compact = Сжать ранние сообщения, чтобы освободить место
command-offline = Работать офлайн
command-online = Выключить офлайн-режим
shortcuts = Сочетания клавиш
shortcut-send = Отправить, а во время работы — поставить в очередь
shortcut-line = Новая строка
shortcut-mode = Следующий режим
shortcut-leave = Выйти из поля сообщения назад
shortcut-mention = Найти файл или задачу
shortcut-slash = Команды, навыки и шаблоны запросов
shortcut-close = Закрыть список или окно

debug = Панель отладки
debug-events = События
debug-state = Состояние
debug-request = Последний запрос
debug-log = Журнал
debug-nothing = Пока ничего нет.
debug-copy = Копировать
debug-indent = Отступы
debug-trace = Экспорт трассировки
debug-trace-about = Трассировка содержит всю переписку и всё, что прочитано из файлов. Ключи из неё удаляются.
logs = Журналы
logs-about = В журналах записано, что произошло и сколько это заняло. В них нет сообщений и ключей, и они занимают не больше 50 МБ.
log-level = Уровень
log-error = Ошибки
log-warning = Предупреждения
log-info = Сведения
log-debug = Всё, включая имена файлов и команды
log-retention = Срок хранения
log-days = { $days ->
    [one] { $days } день
    [few] { $days } дня
   *[many] { $days } дней
}
log-http = Записывать каждый запрос к серверу Deskhand
logs-clear = Очистить журналы
logs-cleared = Журналы очищены.
