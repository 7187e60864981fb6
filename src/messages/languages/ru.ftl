### Russian, translated by a language model. It follows en.ftl, message for message.

## The language

language-name = Русский
# In lower case, for the tiles that a name is put together from.
alphabet = абвгдеёжзийклмнопрстуфхцчшщъыьэюя

## The window's title

title-menu = blipcade
title-page = { $page } - blipcade
title-game = { $mode } { $score } - blipcade
title-game-state = { $mode } { $score } ({ $state }) - blipcade
state-ready = готовность
state-paused = пауза
state-game-over = игра окончена
state-replay = повтор
state-replay-paused = повтор, пауза

## Buttons and screens

play = Играть
daily = Игра дня
scores = Рекорды
settings = Настройки
quit = Выход
back = Назад
menu = Меню
start = Старт
pause = Пауза
resume = Продолжить
restart = Заново
again = Ещё раз
retry = Переиграть { $seconds } с
replay = Повтор
race = Гонка
take-over = Доиграть
reset = Сбросить
key-bindings = Клавиши
assists = Ассисты
muted = тихо

## The keys of a screen, along its bottom

keycap-escape = Esc
hint-game = игра
hint-options = параметры
hint-play = играть
hint-mute = звук
hint-fullscreen = весь экран
hint-choose = выбор
hint-change = изменить
hint-back = назад
hint-cancel = отмена
hint-rebind = назначить
hint-watch = смотреть
hint-race = гонка
hint-pause = пауза
hint-seek = мотать
hint-speed = темп
hint-take-over = доиграть
hint-start = старт
hint-resume = продолжить
hint-restart = заново
hint-hold-to-restart = держите: заново
hint-again = ещё раз
hint-menu = меню
hint-erase = стереть
hint-clip = клип
hint-file = файл

## The menu

best = Рекорд { $score }
no-best = Рекорда нет
daily-best = Рекорд дня: { $score }

## Settings

volume = Громкость
music = Музыка
sound = Звук
effects = Эффекты
theme = Тема
paddle-keys = Темп ракетки
fullscreen = Весь экран
plain-vsync = Простой vsync
language = Язык
language-of-system = как в системе
about-language = Язык всего, что видно в окне.
about-name = Подпись к вашим играм: в таблицах рекордов и у призраков.
about-volume = Общая громкость игры.
about-music = Громкость музыки относительно других звуков.
about-sound = Выключает все звуки. То же делает клавиша M.
about-effects = «Меньше» убирает тряску и вспышки, «нет» ещё и искры с переходами.
about-theme = Цвета для высокого контраста или для дальтоников.
about-paddle-keys = Как быстро клавиши двигают ракетку.
about-fullscreen = Игра на весь экран. То же делает клавиша { $key }.
about-vsync = Один кадр на обновление экрана: меньше нагрузка, чуть больше задержка.
about-key-bindings = Выберите клавиши управления.
about-back = Все изменения сохраняются сразу.
about-key-sets = В одиночной игре работают оба набора.
on = вкл.
off = выкл.
key-set = Игрок { $number }
press-a-key = клавиша?
keys-swapped = { $key } и { $other } поменялись местами
fixed-job = Клавиша { $key } занята игрой
cannot-bind = Эту клавишу назначить нельзя

## Assists

game-speed = Скорость игры
bold = Яркий контур
aim-guide = Прицел
endless-lives = Вечные жизни
percent = { $number }%
assists-preface = Играйте, как вам удобно. С ассистами тоже можно открывать уровни и получать звёзды, но рекорды ведутся отдельно.
about-assists = Игра медленнее, мяч заметнее, прицел и вечные жизни.
about-game-speed = Замедляет любую игру, чтобы у вас было больше времени.
about-bold = Кольцо вокруг мяча или головы и ракетки потолще. На таблицы рекордов не влияет.
about-aim-guide = Всегда показывает, куда полетит мяч.
about-endless-lives = Уровень тура продолжается, пока вы его не пройдёте.

## Names

name = Имя
your-name = Ваше имя
no-name = не задано
name-prompt = Введите имя
alphabet-key = АБВ
name-shift = Регистр
name-space = Пробел
name-erase = Стереть
done = Готово
cancel = Отмена
add-name = Указать имя
signed-as = Имя: { $name }
name-and-kind = { $name }, { $kind }

## Sharing

save-clip = Снять GIF
show-file = Папка файла
show-clip = Папка клипа
saving-clip = Записываем 10 секунд в GIF…
clip-saved = Клип сохранён: { $file }
clip-not-saved = Не удалось сохранить клип в { $folder }: { $cause }
file-is-at = Файл: { $file }
folder-not-opened = Не удалось открыть папку. Файл: { $file }

## Scores

game = Игра
table = Таблица
rules = Правила
rules-version = версия { $version }
top-ten = топ-10
latest = недавние
column-score = счёт
column-time = время
column-date = дата
no-runs = Здесь пока пусто
reading-runs = Загружаем твои игры…

## Replays

replay-play = Пуск
opening-replay = Повтор открывается…
step = шаг
mark-chapter = Новый этап
mark-won = Очко
mark-lost = Потеря
replay-speed = { $factor }×

## Before a game

daily-of = Игра дня: { $day }
own-seed = Свой сид: вне зачёта
race-a-ghost = Обгоните призрака: его результат { $result }
race-a-lost-ghost = Призрак не прошёл этот уровень
race-named-ghost = Соперник: { $name }, результат { $result }
two-keys = { $left }/{ $right }
four-keys = { $up }/{ $left }/{ $down }/{ $right }
arrows = стрелки
how-to-move = Ракетка: мышь, { $first } или { $second }
how-to-move-bottom = Снизу: мышь или { $keys }
how-to-move-top = Сверху: { $keys }
how-to-steer = Повороты: { $first }, { $second }
how-to-steer-by-mouse = или щелчок сбоку от головы
how-to-pause = Пауза: P или правая кнопка
hold-to-restart = Держите R, чтобы начать заново

## In play

paused-heading = ПАУЗА
ahead = впереди на { $points }
behind = позади на { $points }
level-with-ghost = вровень с призраком
points-won = +{ $points }
missed-by = мимо на { $units }
pong-score = Счёт { $score }
pong-level = Уровень { $level }
rally-stage = УРОВЕНЬ { $stage }
rally-speed-bonus = бонус { $points }
stage-cleared = ПРОЙДЕНО  +{ $points }
new-best = РЕКОРД
first-to = ИГРА ДО { $points }
stage-caption = { $stage }  { $name }
par-left = { $seconds } с
rally-multiplier = ×{ $multiplier }
rally-worn = Возьмите самоцвет, и ракетки отрастут
versus-you = ВЫ
versus-bottom = НИЗ
match-point = МАТЧБОЛ
board-score = Счёт: { $score }
collect-time-left = первая минута: ещё { $seconds } с
collect-first-minute = первая минута: { $score }

## Tours

title-map = { $mode } (карта) - blipcade
title-map-stars = { $mode } { $earned }/{ $total } (карта) - blipcade
title-finale = { $mode } (финал) - blipcade
tour = Тур
tour-of = { $mode }: тур
map = Карта
watch = Повтор
next-stage = Дальше
finale = Финал
hint-stage = уровень
hint-map = карта
star-count = { $earned }/{ $total }
stars-of = Звёзды: { $earned }/{ $total }
goal-clear = Пройти
goal-no-loss = Без потерь
goal-par = За { $seconds } с
best-time = Рекорд { $time }
best-time-by = Рекорд { $time }, { $name }
with-assists = { $best }, с ассистами
best-stage-run = Лучший результат на этом уровне
stage-locked = Сначала пройдите один из двух предыдущих уровней
stage-clear = ПРОЙДЕНО
faster-than-ghost = На { $seconds } с быстрее призрака
slower-than-ghost = На { $seconds } с медленнее призрака
tour-complete = ТУР ПРОЙДЕН
tour-summary = { $earned } из { $total } { $total ->
        [one] звезды
        [few] звёзд
       *[many] звёзд
    } за { $time }

## Snake's tour

snake-eaten = СЪЕДЕНО { $eaten }/{ $food }
snake-to-the-exit = К ВЫХОДУ

## Arena

keypad = цифры
how-to-steer-first = И1: { $keys } или мышь
how-to-steer-other = И{ $number }: { $keys }
rematch = Реванш
arena-you = Вы
arena-person = И{ $number }
arena-asp = Эфа
arena-boa = Боа
arena-mamba = Мамба
arena-keys = { $name }: { $keys }
arena-round = РАУНД { $number }
arena-bad-count = players = { $players } и rivals = { $rivals }, а в сумме должно быть от { $least } до { $most } змеек
arena-briefing = Игра до { $rounds } { $rounds ->
        [one] победы
        [few] побед
       *[many] побед
    }. В лобовом столкновении выживает та змея, что длиннее. Через { $seconds } с стены сомкнутся.
arena-walls-in = ДО СЖАТИЯ { $seconds }
arena-walls = СЖАТИЕ ПОЛЯ
arena-hurried = ПЕРЕМОТКА
arena-your-round = РАУНД ЗА ВАМИ
arena-round-to = { $name } БЕРЁТ РАУНД
arena-draw = НИЧЬЯ
arena-match-to = { $name } ПОБЕЖДАЕТ
arena-record = { $knockouts } { $knockouts ->
        [one] нокаут
        [few] нокаута
       *[many] нокаутов
    }, длина { $length }
arena-last-alive = в живых
arena-hit-wall = удар о стену
arena-hit-closing-wall = стены сомкнулись
arena-bit-itself = узел из хвоста
arena-cut-off = на пути { $name }
arena-cut-off-by-you = на пути вы
arena-beaten = в лоб: { $name } длиннее
arena-beaten-by-you = в лоб: вы длиннее
arena-tied = лоб в лоб: { $name }
arena-tied-with-you = лоб в лоб с вами

## After a game

kind-assisted = с ассистами
kind-daily = игра дня
kind-seeded = свой сид
kind-race = гонка
kind-practice = тренировка
kind-retry = с переигровкой

game-over = ИГРА ОКОНЧЕНА
you-win = ПОБЕДА
rival-wins = { $rival } ПОБЕЖДАЕТ
top-wins = ВЕРХ ПОБЕЖДАЕТ
bottom-wins = НИЗ ПОБЕЖДАЕТ
run-limit = ПРЕДЕЛ ЗАПИСИ
new-record = НОВЫЙ РЕКОРД
new-record-notice = { $mode }: новый рекорд, { $score }
rank = { $place }-е место
rank-with-assists = { $place }-е место с ассистами
assists-are-on = Ассисты включены
played-with-assists = Сыграно с ассистами
rank-of-day = { $place }-е место за день
short-of-best = До рекорда { $points } { $points ->
        [one] очко
        [few] очка
       *[many] очков
    }
level-with-best = Рекорд повторён
better-than-before = На { $points } { $points ->
        [one] очко
        [few] очка
       *[many] очков
    } больше прежнего
best-match = Рекорд: { $score }
beats-best-match = Новый рекорд! Прежний: { $score }
race-won = ГОНКА ВЫИГРАНА
race-lost = ПРИЗРАК ПОБЕДИЛ
race-drawn = НИЧЬЯ
the-ghost = призрак
race-scores = Вы: { $own }, { $name }: { $ghost }
record-is-of = Рекорд держит { $name }
record-was-of = Прежний рекордсмен: { $name }
run-time = время
not-ranked = Вне зачёта
not-ranked-because = Вне зачёта ({ $kind })
not-saved = Эта игра не сохранена

## The frame times

meter-at-rest = покой
meter-rate = { $rate } кадр./с, шаг { $ms } мс
meter-simulate = расчёт
meter-draw = отрисовка
meter-present = вывод
meter-time = { $ms } мс

## Trouble

restarting-graphics = Перезапуск графики: { $cause }
file-fault = { $file }: { $cause }
run-not-saved = Не удалось сохранить игру в { $folder }: { $cause }
settings-not-saved = Не удалось сохранить настройки в { $file }: { $cause }
settings-kept = Настройки с ошибками сохранены как { $file }
skipped = Пропущен файл { $file }: { $cause }
skipped-more = { $count ->
        [one] Пропущен
        [few] Пропущено
       *[many] Пропущено
    } ещё { $count } { $count ->
        [one] файл
        [few] файла
       *[many] файлов
    }; список покажет `blipcade scores`
not-a-file = это не файл
not-a-replay = это не повтор blipcade
too-large = больше предела в { $megabytes } МБ
too-long = длиннее предела в 24 часа
damaged = файл повреждён: { $how }
untrue = результат не сходится: заявлено { $claimed }, получено { $reached }
untrue-statistics = статистика не сходится с заявленной
result-in-detail = { $score } ({ $ending }, { $ranking })
result-unfinished = не доиграно
result-lost = поражение
result-won = победа
result-unranked = вне зачёта
result-ranked = в зачёт { $points }
newer = создан более новой версией blipcade ({ $what }); обновите игру
newer-format = формат версии { $version }
newer-mode = режим { $mode }
newer-rules = правила { $mode } версии { $version }
newer-option = параметр { $option } = { $value }
newer-stage = уровень { $stage }
newer-field = поле заголовка { $tag }

## Faults in the settings file

line-fault = { $file }, строка { $line }: { $cause }
broken-line = ожидалась строка вида volume = 80; эта пропущена
broken-value = { $key }: не читаются кавычки или значение после =
broken-header = ожидалось имя раздела в скобках, например [{ $table }]
bad-value = { $key }: { $problem }
repeated-key = { $key } уже задан в строке { $line }, она и действует
bound-twice = { $key }: клавиша { $bound } назначена дважды
unknown-key = неизвестный ключ { $key }
misspelt-key = неизвестный ключ { $key }; может быть, { $likely } { $home }?
unknown-table = неизвестный раздел [{ $table }]
misspelt-table = неизвестный раздел [{ $table }]; может быть, [{ $likely }]?
misplaced-key = { $key } здесь не действует; его место { $home }
at-the-top = выше первого [раздела]
under-table = в разделе [{ $table }]
more-faults = и ещё { $count } { $count ->
        [one] ошибка
        [few] ошибки
       *[many] ошибок
    } ниже
expected-number = нужно целое число от { $min } до { $max }
expected-switch = нужно true или false
expected-one-of = нужно одно из значений: { $values }
expected-size = нужен размер вида 1280x720, каждая сторона от 1 до { $max }
expected-name = нужно имя не длиннее { $max } { $max ->
        [one] буквы
        [few] букв
       *[many] букв
    }
expected-utf8 = ожидался файл в кодировке UTF-8
expected-key = нужна клавиша, например W, Left, Numpad4 или Comma

### Labels: the words for keys that files and the command line use

decimal-mark = ,

mode-pong = Понг
mode-rally = Ралли
mode-versus = Дуэль
mode-snake = Змейка
mode-collect = Сбор

blurb-pong = Двигайте обе ракетки и не упустите мяч. Каждый четвёртый удар быстрее.
blurb-rally = Собирайте самоцветы мячом. Каждый удар готовит следующий.
blurb-versus = Обыграйте шестерых соперников или друга: углом и подкруткой.
blurb-snake = Ешьте и растите, не задевая ни стен, ни себя. Края поля сквозные.
blurb-collect = Ловите еду. Проиграть нельзя, в зачёт идут первые 60 секунд.

free-play-rally = На очки
free-play-versus = Матч
free-play-snake = Без конца
finale-rally = Последний босс повержен, и во всех четырёх мирах тихо. А у игры на очки конца нет.
finale-versus = Выше вас на лестнице никого не осталось. Теперь сыграйте с другом.
finale-snake = Вы нашли выход из каждого сада. А из игры без конца выхода нет.

option-rival = Соперник
rival-easy = слабый
rival-normal = средний
rival-hard = сильный
rival-human = человек

top-player-easy = СЛАБЫЙ
top-player-normal = СРЕДНИЙ
top-player-hard = СИЛЬНЫЙ
top-player-human = ВЕРХ

option-speed = Темп
speed-slow = низкий
speed-normal = средний
speed-fast = высокий

option-maze = Поле
maze-open = пустое
maze-posts = столбы
maze-box = коробка
maze-lanes = полосы
maze-corners = углы
maze-rooms = комнаты

stage-hint-ends = Края ракетки задают угол
stage-hint-multiplier = Самоцвет в каждом пролёте: множитель выше
stage-hint-walls = Бейте от боковых стен
stage-hint-bumpers = Отбойники разворачивают мяч
stage-hint-moving = Цельтесь с упреждением
stage-hint-spin = Удар на ходу закручивает мяч
stage-hint-narrow = Узкие ракетки, угол острее
stage-hint-shells = В панцирь нужно попасть дважды
stage-hint-gate = Попадите в ворота
stage-hint-numbers = Берите числа по порядку
stage-hint-lanes = Играйте вдоль полос
stage-hint-everything = Всё и сразу

## Rally's worlds and stages

world-dusk = Сумерки
stage-first-light = Первый луч
idea-first-light = Соберите всё. Цельтесь краями ракетки
stage-garden-wall = Ограда
idea-garden-wall = Кирпичи бьются и отражают мяч
stage-fuse = Фитиль
idea-fuse = Одна искра взорвёт всю цепочку
stage-hearts = Сердечки
idea-hearts = Между сердцами ждут широкие ракетки
stage-ziggurat = Зиккурат
idea-ziggurat = Огонь прожигает любой кирпич
stage-triplets = Тройняшки
idea-triplets = Больше мячей! Важен лишь последний
stage-pinball = Пинбол
idea-pinball = У отбойника держитесь под мячом
stage-king = Король
idea-king = Бейте Короля. Он чинит свои стены

world-lagoon = Лагуна
stage-rock-pools = Заводи
idea-rock-pools = В одно кольцо вход, из другого выход
stage-locks = Шлюзы
idea-locks = Порталы ведут за стены шлюзов
stage-reef = Риф
idea-reef = Поднырните под риф или пробейте его
stage-shoal = Косяк
idea-shoal = Самоцветы плывут. Бейте на ход
stage-whirlpool = Водоворот
idea-whirlpool = Три пары: следите за нитями
stage-wreck = Галеон
idea-wreck = В трюме порох: найдите лазейку
stage-pearl = Жемчужина
idea-pearl = Портал ведёт внутрь раковины
stage-squid = Каракатица
idea-squid = Ударьте и смотрите, куда она метнётся

world-forge = Кузница
stage-shuttle = Челнок
idea-shuttle = Выждите, пока стена отъедет
stage-windmill = Мельница
idea-windmill = Лопасть отбрасывает мяч в сторону
stage-clockwork = Куранты
idea-clockwork = Три колеса и один ритм
stage-assembly = Конвейер
idea-assembly = Самоцветы едут между лентами
stage-gears = Шестерни
idea-gears = Две шестерни бросают мяч в порох
stage-foundry = Литейная
idea-foundry = Порталы роняют мяч прямо в цех
stage-furnace = Горн
idea-furnace = Проскочите заслонки и возьмите огонь
stage-smith = Кузнец
idea-smith = Бейте между его молотами

world-orbit = Орбита
stage-gravity = Тяготение
idea-gravity = Воронка притягивает мяч
stage-binary = Две звезды
idea-binary = Две воронки пасуют мяч друг другу
stage-pulsar = Пульсар
idea-pulsar = Эта звезда толкает: бейте в центр
stage-slalom = Качели
idea-slalom = Тянет, толкает, тянет
stage-comets = Звездопад
idea-comets = Движется всё. Сохраняйте спокойствие
stage-wormholes = Червоточины
idea-wormholes = Воронка ведёт к порталам
stage-rings = Кольца
idea-rings = Пробейте кольцо и падайте внутрь
stage-eclipse = Затмение
idea-eclipse = Четыре лика тьмы. Верните рассвет

phase-king-2 = Стража! Ещё кирпичей!
phase-king-3 = Только не корону!
phase-squid-2 = Я тут. Нет, тут!
phase-squid-3 = А теперь я сержусь
phase-smith-2 = Две руки, два молота
phase-smith-3 = Горн раскалён!
phase-eclipse-2 = Я поглотило море
phase-eclipse-3 = Я поглотило кузницу
phase-eclipse-4 = Поглощу и тебя
phase-eclipse-5 = Рассвет! Соберите свет

## The ladder's rivals

option-to = Игра до
to-5 = 5
to-11 = 11

world-ladder = Лестница
stage-pip = ПИП
idea-pip = Бегает за мячом. Бейте под углом
stage-bruno = БРУНО
idea-bruno = Широкий, но медленный. Бейте по углам
stage-ivy = АЙВИ
idea-ivy = Жмётся к стене. Бейте в другую сторону
stage-twirl = ЮЛА
idea-twirl = Крутит каждый мяч. Учитывайте изгиб
stage-tock = ТИК-ТАК
idea-tock = Объявляет каждый удар. Ждите на метке
stage-regina = РЕГИНА
idea-regina = Что ни очко, то новая маска. Все знакомы

## Snake's worlds and stages

world-pond = Пруд
stage-first-bites = На зубок
idea-first-bites = Съешьте все яблоки и ползите к выходу
stage-over-the-edge = За край
idea-over-the-edge = Уйдёте за один край, вернётесь с другого
stage-long-tail = Хвост
idea-long-tail = Оставляйте место для хвоста
stage-whirlpools = Омуты
idea-whirlpools = В одно кольцо вход, из другого выход
stage-beetles = Жуки
idea-beetles = Встречайте жука в лоб или наперерез
stage-four-pools = Четыре пруда
idea-four-pools = Кольцо ведёт к кольцу с тем же знаком
stage-snail-shell = Улитка
idea-snail-shell = По спирали в центр, а там ныряйте
stage-mill-race = Запруды
idea-mill-race = Петляйте меж плотин и возвращайтесь
world-dunes = Дюны
stage-lock-and-key = Под замком
idea-lock-and-key = Ключ открывает ворота с тем же знаком
stage-toadstools = Поганки
idea-toadstools = Яд отнимает часть хвоста и яблоко
stage-mice = Мыши
idea-mice = Мышь убегает. Загоните её к стене
stage-mirage = Мираж
idea-mirage = Дальний край ближе, чем кажется
stage-three-keys = Три ключа
idea-three-keys = В каждой комнате ключ от следующей
stage-bitter-cure = Микстура
idea-bitter-cure = Хвост мешает? Поганка вылечит
stage-pyramid = Пирамида
idea-pyramid = Двое ворот и тайный ход в гробницу
stage-canyon = Каньон
idea-canyon = По изгибам, за край и обратно
world-temple = Храм
stage-heartbeat = Пульс
idea-heartbeat = Перед закрытием у створки видны зубцы
stage-tick-tock = Маятник
idea-tick-tock = Одна дверь закроется, другая откроется
stage-pistons = Поршни
idea-pistons = На каждый такт встаёт половина колонн
stage-hall-of-mirrors = Зеркала
idea-hall-of-mirrors = Три зала и ни одной двери между ними
stage-the-vault = Тайник
idea-the-vault = Берите ключи между тактами
stage-mousetrap = Мышеловка
idea-mousetrap = Мыши не ходят через створки
stage-gauntlet = Сквозь строй
idea-gauntlet = Держите ритм весь круг
stage-guardian = Страж
idea-guardian = Съешьте урожай и хватайте его за хвост

## Arena's options and figures

mode-arena = Арена
blurb-arena = Переживите всех змей.
option-players = Игроки
players-1 = 1
players-2 = 2
players-3 = 3
players-4 = 4
option-rivals = Соперники
rivals-0 = 0
rivals-1 = 1
rivals-2 = 2
rivals-3 = 3
option-skill = Сила
skill-easy = низкая
skill-normal = средняя
skill-hard = высокая
statistic-rounds = раунды
statistic-knockouts = нокауты

## Settings, keys and damage
statistic-level = уровень
statistic-stage = уровень
statistic-gems = самоцветы
statistic-best-multiplier = множитель
statistic-longest-rally = серия
statistic-returns = удары
statistic-length = длина
statistic-bonuses = бонусы
statistic-turns = повороты

effects-full = все
effects-reduced = меньше
effects-off = нет

theme-default = обычная
theme-high-contrast = контрастная
theme-colour-blind = дальтонизм

key-speed-slow = медленный
key-speed-normal = обычный
key-speed-fast = быстрый

direction-up = вверх
direction-down = вниз
direction-left = влево
direction-right = вправо

damage-cut-short = он обрывается
damage-too-much = после его конца есть лишние данные
damage-header = заголовок не читается
damage-header-checksum = неверна контрольная сумма заголовка
damage-date = в нём невозможная дата
damage-daily-seed = сид не соответствует дню
damage-inputs = запись ввода не читается
damage-inputs-checksum = неверна контрольная сумма ввода
damage-inputs-length = запись ввода не совпадает с длиной игры
damage-inputs-after-end = ввод продолжается после конца игры

key-Up = Вверх
key-Down = Вниз
key-Left = Влево
key-Right = Вправо
key-Digit0 = 0
key-Digit1 = 1
key-Digit2 = 2
key-Digit3 = 3
key-Digit4 = 4
key-Digit5 = 5
key-Digit6 = 6
key-Digit7 = 7
key-Digit8 = 8
key-Digit9 = 9
key-Numpad0 = Num 0
key-Numpad1 = Num 1
key-Numpad2 = Num 2
key-Numpad3 = Num 3
key-Numpad4 = Num 4
key-Numpad5 = Num 5
key-Numpad6 = Num 6
key-Numpad7 = Num 7
key-Numpad8 = Num 8
key-Numpad9 = Num 9
key-Comma = ,
key-Period = {"."}
key-Slash = /
key-Semicolon = ;
key-Quote = '
key-Minus = -
key-Equal = =
key-Backslash = \
key-Backquote = `
key-BracketLeft = {"["}
key-BracketRight = ]
key-ShiftLeft = Л. Shift
key-ShiftRight = П. Shift
key-ControlLeft = Л. Ctrl
key-ControlRight = П. Ctrl
key-Home = Home
key-End = End
key-PageUp = PageUp
key-PageDown = PageDown
key-Insert = Insert
key-Delete = Delete
key-Backspace = Backspace
key-Tab = Tab
key-Enter = Enter
key-Space = Пробел
key-Escape = Escape
key-F3 = F3
key-F11 = F11
