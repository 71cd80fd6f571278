app-name = Deskhand
you = Вы
chat = Чат
loading = Загрузка…
cancel = Отмена
close = Закрыть
remove = Удалить
copied = Скопировано
details = Подробности
try-again = Повторить
settings = Настройки
open-settings = Открыть настройки
show-more = Показать ещё

files = { $count ->
    [one] { $count } файл
    [few] { $count } файла
   *[many] { $count } файлов
}
folders = { $count ->
    [one] { $count } папка
    [few] { $count } папки
   *[many] { $count } папок
}
files-and-folders = { $files ->
    [one] { $files } файл
    [few] { $files } файла
   *[many] { $files } файлов
} и { $folders ->
    [one] { $folders } папка
    [few] { $folders } папки
   *[many] { $folders } папок
}
size-bytes = { $count ->
    [one] { $count } байт
    [few] { $count } байта
   *[many] { $count } байт
}
size-kb = { $value } КБ
size-mb = { $value } МБ
size-gb = { $value } ГБ
duration-ms = { $ms } мс
duration-s = { $seconds } с
duration-min = { $minutes } мин { $seconds } с
duration-h = { $hours } ч { $minutes } мин

mode = Режим: { $name }
mode-ask = Спрашивать
mode-ask-about = Спрашивает перед каждым изменением и командой
mode-accept-edits = Автоправки
mode-accept-edits-about = Меняет файлы в подключённых папках, а перед командами спрашивает
mode-plan = План
mode-plan-about = Сначала показывает план, затем спрашивает перед перемещением, заменой, удалением и запуском
mode-auto = Авто
mode-auto-about = Работает сам в песочнице и спрашивает о рискованных командах
mode-bypass = Без защиты
mode-bypass-about = Работает без песочницы. Спрашивает только о рабочем столе и вашей локальной сети
bypass-title = Разрешить Deskhand действовать без спроса?
bypass-warning = В режиме «Без защиты» он может читать, менять и удалять любые ваши файлы в любых папках, включая пароли и ключи, и выполнять команды без песочницы. Прочитанный файл может ввести его в заблуждение.
bypass-confirm = Включить «Без защиты»

step-list-top = { $state ->
    [doing] Просматривает
    [done] Просмотрел
   *[asked] Просмотреть
} папку
step-list = { $state ->
    [doing] Просматривает
    [done] Просмотрел
   *[asked] Просмотреть
} { $count ->
    [1] { $name }
    [one] { $count } папку
    [few] { $count } папки
   *[many] { $count } папок
}
step-search = { $state ->
    [doing] Ищет
    [done] Искал
   *[asked] Найти
} { $count ->
    [1] «{ $name }»
    [one] по { $count } запросу
    [few] по { $count } запросам
   *[many] по { $count } запросам
}
step-read = { $state ->
    [doing] Читает { $what }
   *[other] Чтение: { $what }
}
step-write = { $state ->
    [doing] Записывает
    [done] Записал
   *[asked] Записать
} { $what }
step-edit = { $state ->
    [doing] Изменяет
    [done] Изменил
   *[asked] Изменить
} { $what }
step-move = { $state ->
    [doing] Перемещает
    [done] Переместил
   *[asked] Переместить
} { $what }
step-copy = { $state ->
    [doing] Копирует
    [done] Скопировал
   *[asked] Скопировать
} { $what }
step-delete = { $state ->
    [doing] Удаляет
    [done] Удалил
   *[asked] Удалить
} { $what }
step-run = { $state ->
    [doing] Выполняет
    [done] Выполнил
   *[asked] Выполнить
} { $command }
step-jobs = { $state ->
    [doing] Проверяет
    [done] Проверил
   *[asked] Проверить
} фоновые команды
step-other = { $state ->
    [doing] Использует
    [done] Использовал
   *[asked] Использовать
} { $name }
call-queued = в очереди
call-waiting = ждёт
call-running = выполняется
call-done = готово
call-partial = готово частично
call-failed = ошибка
call-rejected = отклонено
call-refused = запрещено
call-stopped = остановлено
call-skipped = не выполнялось
call-interrupted = прервано, результат неизвестен
call-arguments = Аргументы
call-output = Результат
call-image = Изображение, показанное модели

transcript = Переписка
thinking = Думает…
thought = Думал { $time }
working = Работает…
retrying = Новая попытка через { $seconds } с ({ $attempt } из { $of }).
retrying-now = Новая попытка ({ $attempt } из { $of })…
show-earlier = Показать более ранние
jump-to-latest = К последним
image-link = Изображение:{ " " }
copy-code = Копировать код
copy-message = Копировать сообщение
continue = Продолжить
end-stopped = Остановлено.
end-plan-cancelled = План отменён.
end-cut-short = Ответ достиг предельной для модели длины.
end-repeating = Пауза: один и тот же шаг пять раз подряд дал одинаковый результат.
end-interrupted = Deskhand был закрыт во время работы.
announce-waiting = Deskhand ждёт вас.
announce-finished = Deskhand закончил работу.

composer = Сообщение
composer-new = Опишите задачу. Введите @ для файла, / для команды
composer-chat = Спросите о чём угодно
composer-next = Что дальше?
composer-working = Идёт работа, сообщение встанет в очередь
composer-waiting = Или напишите, что сделать вместо этого
send = Отправить
save = Сохранить
stop = Стоп
model = Модель
model-picker = Модель: { $name }
model-none = Выберите модель
model-filter = Найдите модель или введите её ID
model-use-typed = Использовать «{ $id }»
model-manage = Добавить провайдера…

plan = План
plan-title = Вот план
plan-about = Любой шаг можно поправить. Пока вы не подтвердите план, ничего не изменится.
plan-step = Шаг { $number }
plan-step-up = Переместить шаг { $number } вверх
plan-step-down = Переместить шаг { $number } вниз
plan-step-delete = Удалить шаг { $number }
plan-add = Добавить шаг
plan-confirm = Подтвердить план
plan-revise = На доработку
plan-note = Что нужно изменить?
plan-note-send = Отправить
plan-back = Назад
plan-shown = План составлен
plan-confirmed = План подтверждён
plan-edited = План подтверждён с вашими правками
plan-revised = План отправлен на доработку
plan-cancelled = План отменён

# Files and folders come in the nominative ("1 папка"), so they cannot be the object of a verb.
approval-title = { $action ->
    [read] Разрешить чтение ({ $what })?
    [create] Разрешить создание ({ $what })?
    [copy] Разрешить копирование ({ $what })?
    [move] Разрешить перемещение ({ $what })?
    [overwrite] Разрешить изменение ({ $what })?
    [delete] Разрешить удаление ({ $what })?
    [search] Поискать в интернете?
    [visit] Открыть { $what }?
    [send] Отправить это на { $what }?
    [control] Разрешить управление рабочим столом?
    [script] Запустить этот AppleScript?
    [run] { $count ->
        [1] Выполнить эту команду?
        [one] Выполнить { $count } команду?
        [few] Выполнить { $count } команды?
       *[many] Выполнить { $count } команд?
    }
    [use] { $count ->
        [1] Использовать { $what }?
        [one] Выполнить { $count } вызов коннекторов?
        [few] Выполнить { $count } вызова коннекторов?
       *[many] Выполнить { $count } вызовов коннекторов?
    }
    [install] { $count ->
        [1] Установить навык { $what }?
        [one] Установить { $count } навык?
        [few] Установить { $count } навыка?
       *[many] Установить { $count } навыков?
    }
    [schedule] { $count ->
        [1] Запланировать «{ $what }»?
        [one] Создать { $count } расписание?
        [few] Создать { $count } расписания?
       *[many] Создать { $count } расписаний?
    }
    [remember] { $count ->
        [1] Запомнить это?
        [one] Запомнить { $count } факт?
        [few] Запомнить { $count } факта?
       *[many] Запомнить { $count } фактов?
    }
   *[mixed] Разрешить { $count ->
        [one] { $count } действие
        [few] { $count } действия
       *[many] { $count } действий
    }?
}
approval-allow = { $count ->
    [0] Разрешить
    [1] { $action ->
        [read] Разрешить чтение
        [create] Создать 1 файл
        [copy] Создать 1 копию
        [move] Разрешить 1 перемещение
        [delete] Разрешить 1 удаление
        [run] Выполнить команду
        [use] Разрешить 1 вызов
        [search] Разрешить поиск
        [visit] Разрешить этот сайт
        [send] Отправить
        [control] Разрешить один раз
        [script] Запустить скрипт
        [install] Установить 1 навык
        [schedule] Запланировать
        [remember] Запомнить
       *[overwrite] Разрешить 1 изменение
    }
   *[other] { $action ->
        [read] Разрешить чтение ({ $count })
        [create] Создать { $count ->
            [one] { $count } файл
            [few] { $count } файла
           *[many] { $count } файлов
        }
        [copy] Создать { $count ->
            [one] { $count } копию
            [few] { $count } копии
           *[many] { $count } копий
        }
        [move] Разрешить { $count ->
            [one] { $count } перемещение
            [few] { $count } перемещения
           *[many] { $count } перемещений
        }
        [overwrite] Разрешить { $count ->
            [one] { $count } изменение
            [few] { $count } изменения
           *[many] { $count } изменений
        }
        [delete] Разрешить { $count ->
            [one] { $count } удаление
            [few] { $count } удаления
           *[many] { $count } удалений
        }
        [run] Выполнить { $count ->
            [one] { $count } команду
            [few] { $count } команды
           *[many] { $count } команд
        }
        [search] Разрешить поиск
        [visit] Разрешить { $count ->
            [one] { $count } переход
            [few] { $count } перехода
           *[many] { $count } переходов
        }
        [control] Разрешить ({ $count })
        [use] Разрешить { $count ->
            [one] { $count } вызов
            [few] { $count } вызова
           *[many] { $count } вызовов
        }
        [install] Установить { $count ->
            [one] { $count } навык
            [few] { $count } навыка
           *[many] { $count } навыков
        }
        [schedule] Создать { $count ->
            [one] { $count } расписание
            [few] { $count } расписания
           *[many] { $count } расписаний
        }
        [remember] Запомнить { $count ->
            [one] { $count } факт
            [few] { $count } факта
           *[many] { $count } фактов
        }
       *[mixed] Разрешить { $count ->
            [one] { $count } действие
            [few] { $count } действия
           *[many] { $count } действий
        }
    }
}
action = { $action ->
    [read] чтение
    [create] создание
    [copy] копия
    [move] перемещение
    [delete] удаление
    [run] запуск
    [use] вызов
    [search] поиск
    [visit] переход
    [send] отправка
    [control] рабочий стол
    [script] скрипт
    [install] установка
    [schedule] расписание
    [remember] в память
   *[overwrite] изменение
}
approval-reject = Отклонить
approval-reason = Причина отказа, если есть
approval-show-all = Показать все ({ $count })
approval-tick-all = Отметить все
approval-untick-all = Снять отметки
approval-content = Показать содержимое
approval-to = в
fact-undo = Можно отменить
fact-undo-command = Изменения в ваших папках можно отменить{ $held ->
    [0] {""}
    [one] , кроме перезаписи { $held } файла, для которого нет места в истории
    [few] , кроме перезаписи { $held } файлов, для которых нет места в истории
   *[many] , кроме перезаписи { $held } файлов, для которых нет места в истории
}
fact-no-undo = Нельзя отменить полностью
fact-count = { $action ->
    [read] прочитать
    [create] создать
    [copy] скопировать
    [move] переместить
    [delete] удалить
    [run] выполнить
    [use] вызвать
    [search] найти
    [visit] открыть
    [send] отправить
    [control] на рабочем столе
    [script] запустить как AppleScript
    [install] установить
    [schedule] запланировать
    [remember] запомнить
   *[overwrite] изменить
}: { $count }
fact-holds = всего { files }, { $size }
fact-new-folders = { $count ->
    [one] { $count } новая папка
    [few] { $count } новые папки
   *[many] { $count } новых папок
}
fact-nothing-overwritten = ничего не перезаписывается
caution-outside = выходит за пределы подключённых папок
caution-sensitive = может содержать пароли или ключи
caution-hard-link = у этого файла есть и другие имена
caution-hook = git или редактор позже запустит это
caution-unsaved = не все файлы удалось заранее сохранить
caution-background = продолжит работать, и эти изменения не попадут в историю
caution-lasting = часть последствий нельзя отменить
caution-widened = просит расширить песочницу
caution-no-sandbox = на этом компьютере нет песочницы
risk-low = Низкий риск
risk-medium = Средний риск
risk-high = Высокий риск
diff-omitted = { $count ->
    [one] Не показана ещё { $count } изменённая строка.
    [few] Не показаны ещё { $count } изменённые строки.
   *[many] Не показано ещё { $count } изменённых строк.
}

question-answer = Ваш ответ
question-send = Ответить
question-skip = Пропустить
question-skipped = Без ответа

panel = Задача
panel-toggle = Показать или скрыть панель задачи
panel-resize = Ширина области просмотра
panel-progress = { $done } из { $count }
panel-working-time = Время работы без ожидания ваших ответов
panel-no-plan = Здесь появится план, когда он будет готов.
panel-plan-waiting = План ждёт вашего подтверждения.
panel-activity = Действия
panel-counts = Готово: { $done } · ошибок: { $failed } · ждёт: { $waiting }
panel-no-activity = Здесь будет видно всё, что делает Deskhand.
panel-usage = Токены
panel-tokens = Отправлено: { $input }, из них из кэша: { $cached } · получено: { $output }
step-pending = Впереди
step-in-progress = В работе
step-completed = Готово
step-failed = Ошибка

sidebar = Пространства и задачи
sidebar-skip = Перейти к содержимому
sidebar-hide = Скрыть боковую панель
sidebar-show = Показать боковую панель
sidebar-folders = Папки
sidebar-no-folders = Пока не подключены.
new-task = Новая задача
status-working = В работе
status-waiting = Ждёт вас
status-unread = Не прочитано: { $count }
more-actions = Другие действия
task-delete = Удалить задачу
task-delete-title = Удалить эту задачу навсегда?
task-delete-about = Переписка, вложения и записи о задаче в журнале аудита будут стёрты. Ваши файлы не изменятся, а их прежние версии останутся в истории пространства под названием этой задачи.
export-task-markdown = Экспорт задачи в Markdown
export-task-json = Экспорт задачи в JSON
export-workspace-markdown = Экспорт пространства в Markdown
export-workspace-json = Экспорт пространства в JSON
offline-next = Запустите его снова, и страница подключится сама.
offline = Deskhand не запущен. { offline-next }
locked-title = В этом браузере не выполнен вход
not-found-title = Здесь ничего нет
go-home = На главную

new-task-title = Что мне сделать в «{ $name }»?
new-chat-title = О чём поговорим?
new-chat-about = Просто пообщаемся. Если попросите, я буду вести заметки в личной папке.
new-task-holds = Здесь { $what }.
new-task-empty = Здесь пока пусто.
new-task-plan-first = Сначала я покажу план и спрошу вас, прежде чем что-то перемещать или удалять.

welcome = Добро пожаловать
welcome-title = Добро пожаловать в Deskhand
welcome-about = Сначала выберите модель ИИ, которая будет думать над задачами. Она видит только ваши сообщения и файлы, с которыми её просят работать.
start-title = Всё готово
start-about = С чего начнём?
start-folder-about = Сортировка, переименование и создание файлов
start-chat = Начать чат
start-chat-about = Просто разговор, без файлов
provider = Провайдер
provider-key = Ключ API
provider-key-optional = Ключ API, если нужен
provider-key-kept = Оставьте пустым, чтобы не менять ключ
provider-key-found = Оставьте пустым, чтобы использовать { $name }
provider-key-about = Он хранится на этом компьютере и отправляется только этому провайдеру.
provider-address = Адрес
provider-other-address = Указать другой адрес
provider-found-key = Использовать ключ { $provider } из { $name }
provider-test = Проверить
provider-testing = Проверка…
provider-connected = { $count ->
    [0] Подключено, но список моделей пуст. Введите ID модели.
    [one] Подключено. Доступна { $count } модель.
    [few] Подключено. Доступны { $count } модели.
   *[many] Подключено. Доступно { $count } моделей.
}
provider-type-model = Всё равно ввести ID модели
provider-save = Выбрать эту модель
providers = Модели
providers-default = { $model }, для новых задач
provider-add = Добавить провайдера
provider-edit = Изменить
provider-edit-named = Изменить: { $name }
provider-remove-named = Удалить: { $name }
provider-remove-title = Удалить провайдера { $name }?
provider-remove-about = Его ключ будет стёрт с этого компьютера. Задачам, которые его используют, для продолжения понадобится другая модель.
key-in-keychain = ключ в системном хранилище
key-in-file = ключ в файле, доступном только вам
key-in-environment = ключ из переменной среды
key-not-needed = без ключа
variable-not-set = переменная { $name } не задана

connect-folder = Подключить папку
connect-about = Deskhand работает только в папках, которые вы подключили. На всё остальное каждый раз нужно ваше разрешение.
workspace-name = Название
workspace-create = Создать пространство
workspace-settings = Настройки пространства
workspace-folders = Папки
workspace-add-folder = Добавить папку
workspace-remove-folder = Отключить { $path }
workspace-repoint = Найти
workspace-change-folder = Изменить
workspace-repoint-title = Где теперь эта папка?
workspace-rename = Переименовать
workspace-put-away = Архив и удаление
workspace-put-away-about = Ни то ни другое не затронет ваши файлы.
workspace-archive = В архив
workspace-restore = Восстановить
workspace-archived = Это пространство в архиве.
workspace-delete = Удалить пространство
workspace-delete-title = Удалить «{ $name }»?
workspace-delete-about = { $count ->
    [0] Оно будет удалено из Deskhand.
    [one] { $count } задача в нём будет стёрта навсегда.
    [few] { $count } задачи в нём будут стёрты навсегда.
   *[many] { $count } задач в нём будут стёрты навсегда.
} Ваши папки и файлы останутся как есть.
archived-workspaces = Пространства в архиве
browser-path = Путь к папке
browser-paste = Вставьте путь или выберите ниже
browser-go = Открыть
browser-up = На уровень выше
browser-places = К основным папкам
browser-no-folders = Вложенных папок нет.
browser-choose = Выбрать «{ $name }»
place-desktop = Рабочий стол
place-documents = Документы
place-downloads = Загрузки
place-pictures = Изображения
place-home = Домашняя папка

cli-ready = Deskhand доступен по адресу { $address }
cli-how-to-quit = Не закрывайте это окно, пока работаете. Для выхода нажмите Ctrl-C.
cli-no-browser = Не удалось открыть браузер. Откройте этот адрес сами.
cli-confirm-plan = Подтвердить план? [y/N]
cli-allow = { $button }? [y/N]
cli-answer = Ваш ответ:
doctor-data = Папка данных
doctor-disk = Диск
doctor-free = свободно { $size }
doctor-model = Модель
doctor-model-found = { $model }, провайдер { $provider } отвечает; { $key }{ $listed ->
    [no] . Этой модели нет в списке провайдера, проверьте её ID
   *[yes] { "" }
}
doctor-folder = Папка
doctor-app = Приложение
doctor-app-running = работает по адресу { $address }
doctor-app-stopped = не запущено; запустите его командой «deskhand»

backup-made = Резервная копия ({ $size }) сохранена в { $file }. В ней ваши задачи и прежние версии файлов, поэтому берегите её от посторонних.
backup-left-out = Не вошло: { $what }
backup-restored = Восстановлено. На другом компьютере заново введите ключи и привяжите устройства. Расписания приостановлены.
backup-replaced = Прежние данные теперь в { $folder }.
