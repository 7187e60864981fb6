### Russian, translated by a language model. It follows en.ftl, message for message.

## The language

language-name = Русский
# In lower case, for the tiles that a name is put together from.
alphabet = абвгдеёжзийклмнопрстуфхцчшщъыьэюя

## The window's title

title-home = blipcade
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
home = В меню
start = Старт
pause = Пауза
resume = Продолжить
restart = Заново
again = Ещё раз
try-again = Ещё раз
retry = Назад на { $seconds } с
race = Гонка
take-over = Играть отсюда
reset = Сбросить
key-bindings = Клавиши
assists = Упрощения

## The keys of a screen, along its bottom

keycap-escape = Esc
hint-play = играть
hint-mute = звук
hint-fullscreen = весь экран
hint-choose = выбор
hint-change = изменить
hint-back = назад
hint-cancel = отмена
hint-rebind = сменить клавишу
hint-watch = смотреть
hint-race = гонка
hint-pause = пауза
hint-seek = мотать
hint-speed = темп
hint-take-over = играть отсюда
hint-resume = продолжить
hint-restart = заново
hint-again = ещё раз
hint-more = другая кнопка
hint-retry = назад на 5 с
hint-erase = стереть
hint-clip = снять GIF
hint-file = файл

## The home screen and free play

best = Рекорд { $score }
free-play-of = { $mode }: { $name }
no-best = Рекорда нет
daily-best = Рекорд дня: { $score }

## Settings

volume = Громкость
music = Музыка
sound = Звук
effects = Эффекты
theme = Тема
paddle-keys = Скорость клавиш
fullscreen = Весь экран
language = Язык
language-of-system = как в системе
about-language = Язык всего, что видно в окне.
about-name = Этим именем подписываются новые результаты.
about-volume = Общая громкость игры.
about-music = Громкость музыки относительно других звуков.
about-sound = Выключает все звуки. То же делает клавиша M.
about-effects = «Меньше» убирает тряску и вспышки, «нет» ещё и искры с переходами.
about-theme = Цвета для высокого контраста или для дальтоников.
about-paddle-keys = Как быстро клавиши двигают ракетку.
about-fullscreen = Игра на весь экран. То же делает клавиша { $key }.
about-key-bindings = Выберите клавиши управления.
about-back = Все изменения сохраняются сразу.
about-key-sets = В одиночку работают клавиши игроков 1 и 2.
on = вкл.
off = выкл.
key-set = Игрок { $number }
press-a-key = клавиша?
keys-swapped = { $key } и { $other } поменялись местами
fixed-job = Клавиша { $key } занята игрой
cannot-bind = Эту клавишу использовать нельзя
action-key = удар
key-in-use = Клавиша { $key } уже занята
no-shift = Частые нажатия Shift включают залипание. Выберите другую клавишу

## Assists

game-speed = Скорость игры
bold = Яркий контур
aim-guide = Прицел
endless-lives = Вечные жизни
auto-button = Автоудар
percent = { $number }%
assists-preface = Играйте, как вам удобно. С помощью тоже можно открывать уровни и получать звёзды, но рекорды ведутся отдельно.
about-assists = Игра медленнее, прицел, вечные жизни и не только.
about-game-speed = Замедляет любую игру, чтобы у вас было больше времени.
about-bold = Обводит мяч или голову кольцом и утолщает ракетки. Результаты идут в обычный зачёт.
about-aim-guide = Всегда показывает, куда полетит мяч.
about-endless-lives = Проиграть уровень нельзя: играйте, пока не пройдёте.
about-auto-button = В Ралли сам делает мощный удар: кнопка не нужна.

## Names

name = Имя
name-unknown-letter = В имени можно использовать только латиницу и кириллицу
name-too-long = В имени не больше { $max } букв
your-name = Ваше имя
name-prompt = Введите имя
alphabet-key = АБВ
name-shift = Регистр
name-space = Пробел
name-erase = Стереть
done = Готово
cancel = Отмена
add-name = Указать имя
guest = Гость
played-by = Игрок: { $name }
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
table = Список
rules = Правила
rules-version = версия { $version }
top-ten = топ-10
latest = недавние
column-score = счёт
column-stars = звёзды
column-time = время
column-date = дата
no-runs = Здесь пока пусто
reading-runs = Загружаем ваши игры…

## Replays

replay-play = Пуск
opening-replay = Повтор открывается…
step = кадр
mark-chapter = Новый этап
mark-won = Очко
mark-lost = Потеря
replay-speed = { $factor }×

## Before a game

daily-of = Игра дня: { $day }
own-seed = Сид выбран вами, поэтому игра вне зачёта
race-a-ghost = Обгоните призрака: его результат { $result }
race-a-lost-ghost = Вы соревнуетесь с проигранной попыткой
race-named-ghost = Соперник: { $name }, результат { $result }
two-keys = { $left }/{ $right }
four-keys = { $up }/{ $left }/{ $down }/{ $right }
arrows = стрелки
button-click-or = Щелчок или { $key }
button-second-finger = Второй палец
how-to-move = Ракетка: мышь, { $first } или { $second }
how-to-move-bottom = Снизу: мышь или { $keys }
how-to-move-top = Сверху: { $keys }
how-to-steer = Повороты: { $first }, { $second } или щелчок
how-to-pause = Пауза: P или правая кнопка
how-to-move-by-touch = Ведите пальцем, чтобы двигать ракетку
how-to-steer-by-touch = Проведите пальцем, чтобы повернуть
hold-to-restart = Держите R, чтобы начать заново

## In play

paused-heading = ПАУЗА
ahead = впереди на { $points }
behind = позади на { $points }
level = вровень
level-with-ghost = Вровень с призраком
points-won = +{ $points }
near-miss = Чуть-чуть!
pong-score = Счёт { $score }
pong-level = Уровень { $level }
rally-stage = УРОВЕНЬ { $stage }
rally-speed-bonus = бонус { $points }
stage-cleared = ПРОЙДЕНО  +{ $points }
new-best = РЕКОРД
first-to = ИГРА ДО { $points }
stage-caption = { $stage } { $name }
par-left = { $seconds } с
rally-multiplier = ×{ $multiplier }
rally-worn = Возьмите самоцвет, и ракетки отрастут
rally-lesson = Отбейте мяч. Точки покажут, куда он полетит
rally-smash-lesson = Мощный удар! { $button }, когда мяч коснётся ракетки
rally-perfect = ИДЕАЛЬНО!
versus-you = ВЫ
versus-bottom = НИЗ
match-point = МАТЧБОЛ
board-score = Счёт: { $score }
collect-time-left = первая минута: ещё { $seconds } сек
collect-first-minute = первая минута: { $score }

## Tours

title-map = { $mode } (карта) - blipcade
title-options = { $mode } (параметры) - blipcade
title-map-stars = { $mode } { $earned }/{ $total } (карта) - blipcade
title-finale = { $mode } (финал) - blipcade
map = Карта
watch = Смотреть
next-stage = Дальше
finale = Финал
hint-stage = уровень
star-count = { $earned }/{ $total }
stars-of = Звёзды: { $earned }/{ $total }
goal-clear = Пройти
goal-cleared = Пройдено
goal-no-loss = Без потерь
goal-par = За { $seconds } с
best-time = Рекорд { $time }
best-time-by = Рекорд { $time }, { $name }
with-assists = { $best }, с помощью
best-stage-run = Это рекорд!
stage-locked = Закрыто. Сначала пройдите предыдущие уровни.
stage-clear = ПРОЙДЕНО
your-time = Ваше время: { $time }
time-and-remark = { $time }. { $remark }
all-stars = У вас все три звезды!
next-star-no-loss = Ещё одна звезда: пройдите без потерь
next-star-faster = Ещё одна звезда: быстрее на { $seconds } с
next-star-without-retry = Пройдите с начала, чтобы получить ещё звёзды
practice-earns-nothing = Это тренировка, звёзд за неё нет
faster-than-ghost = На { $seconds } с быстрее призрака
slower-than-ghost = На { $seconds } с медленнее призрака
tour-complete = ТУР ПРОЙДЕН
tour-summary = { $earned } из { $total } { $total ->
        [one] звезды
        [few] звёзд
       *[many] звёзд
    } за { $time }

## Snake's tour

out-of-hearts = ЖИЗНИ КОНЧИЛИСЬ
endless-maze = Бесконечная: { $maze }
snake-lesson = Поверните, чтобы добраться до яблока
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
arena-bit-itself = удар о свой хвост
arena-cut-off = на пути { $name }
arena-cut-off-by-you = на пути вы
arena-beaten = в лоб: { $name } длиннее
arena-beaten-by-you = в лоб: вы длиннее
arena-tied = лоб в лоб: { $name }
arena-tied-with-you = лоб в лоб с вами

## After a game

kind-assisted = с помощью
kind-daily = игра дня
kind-seeded = свой сид
kind-race = гонка
kind-practice = тренировка
kind-retry = с откатом
kind-not-cleared = не пройден

game-over = ИГРА ОКОНЧЕНА
you-win = ПОБЕДА
rival-wins = { $rival } ПОБЕЖДАЕТ
top-wins = ВЕРХ ПОБЕЖДАЕТ
bottom-wins = НИЗ ПОБЕЖДАЕТ
run-limit = ВРЕМЯ ВЫШЛО
new-record = НОВЫЙ РЕКОРД
new-record-notice = { $mode }: новый рекорд, { $score }
rank = { $rank }-е место
first-score = Ваш первый результат. Побейте его!
best-by = { $best } ({ $name })
rank-with-assists = { $rank }-е место с помощью
assists-are-on = Помощь включена
played-with-assists = С помощью
rank-of-day = { $rank }-е место за день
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
the-ghost = Призрак
race-scores = Вы: { $own }. { $name }: { $ghost }
run-time = время
not-ranked-because = Не идёт в топ-10 ({ $kind })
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

blurb-pong = Двигайте обе ракетки и не упустите мяч. Он ускоряется каждые четыре удара.
blurb-rally = Соберите мячом все самоцветы. Обе ракетки ваши.
blurb-versus = Обыграйте шестерых соперников по очереди. Или сыграйте с другом.
blurb-snake = Ешьте и растите. Не врезайтесь в стены и в свой хвост.
blurb-collect = Ловите еду. Проиграть нельзя, в зачёт идут первые 60 секунд.
tagline-pong = Не упустите мяч
tagline-collect = Ловите еду
tagline-arena = От 1 до 4 игроков

free-play-rally = На очки
free-play-versus = Матч
free-play-snake = Бесконечная
free-play-arena = Игроки
about-free-play-rally = Проходите уровень за уровнем с тремя жизнями и набирайте очки.
about-free-play-snake = Ешьте и растите, сколько сможете. Жизнь одна.
about-free-play-versus = Играйте с компьютером или с другом за одной клавиатурой. Для победы нужен отрыв в два очка.
about-free-play-arena = Останьтесь последней змеёй на поле.
finale-rally = Вы победили всех боссов! Теперь попробуйте игру на очки: она не кончается.
finale-versus = Вы обыграли всех шестерых! Теперь сыграйте с другом.
finale-snake = Вы прошли все три мира! Теперь попробуйте бесконечную игру.

option-rival = Соперник
rival-easy = слабый
rival-normal = средний
rival-hard = сильный
rival-human = друг

top-player-easy = СЛАБЫЙ БОТ
top-player-normal = СРЕДНИЙ БОТ
top-player-hard = СИЛЬНЫЙ БОТ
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

stage-hint-ends = Бейте краем ракетки, чтобы мяч ушёл вбок
stage-hint-multiplier = Попадайте каждым ударом: очков будет больше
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
idea-first-light = Попадите мячом в каждый самоцвет
stage-garden-wall = Ограда
idea-garden-wall = Кирпичи бьются и отражают мяч
stage-fuse = Фитиль
idea-fuse = Одна искра взорвёт всю цепочку
stage-long-fuse = Фитиль
idea-long-fuse = Попадите в оранжевый порох: будет взрыв
stage-hearts = Сердечки
idea-hearts = Между сердцами ждут широкие ракетки
stage-ziggurat = Зиккурат
idea-ziggurat = Огонь прожигает любой кирпич
stage-triplets = Тройняшки
idea-triplets = Больше мячей! Важен лишь последний
stage-pinball = Пинбол
idea-pinball = У отбойника держитесь под мячом
stage-bumpers = Пинбол
idea-bumpers = Отбойники сбивают мяч. Следите за ним
stage-king = Король
idea-king = Бейте Короля. Он чинит свои стены
stage-heartbreak = Разбей сердце
idea-heartbreak = Попадите в порох наверху сердца
stage-king-crown = Король
idea-king-crown = Бейте по короне. Уходите с красного!

world-lagoon = Лагуна
stage-rock-pools = Заводи
idea-rock-pools = В одно кольцо вход, из другого выход
stage-locks = Шлюзы
idea-locks = Порталы ведут за стены шлюзов
stage-ring-locks = Шлюзы
idea-ring-locks = Кольца переносят мяч за стены
stage-reef = Риф
idea-reef = Поднырните под риф или пробейте его
stage-powder-reef = Риф
idea-powder-reef = Кольцо перенесёт мяч за риф
stage-shoal = Косяк
idea-shoal = Самоцветы плывут. Бейте на ход
stage-whirlpool = Водоворот
idea-whirlpool = Три пары: следите за нитями
stage-whirlpool-eye = Водоворот
idea-whirlpool-eye = Точки покажут, куда ведёт кольцо
stage-wreck = Галеон
idea-wreck = В трюме порох: найдите лазейку
stage-wreck-hold = Галеон
idea-wreck-hold = Кольцо ведёт к пороху в трюме
stage-pearl = Жемчужина
idea-pearl = Портал ведёт внутрь раковины
stage-pearl-shell = Жемчужина
idea-pearl-shell = Кольцо ведёт внутрь раковины
stage-squid = Каракатица
idea-squid = Ударьте и смотрите, куда она метнётся
stage-tide-pools = Лужицы
idea-tide-pools = Мяч влетит в кольцо и вылетит из парного
stage-squid-shell = Каракатица
idea-squid-shell = Попадите в кольцо, а потом в неё

world-forge = Кузница
stage-shuttle = Челнок
idea-shuttle = Выждите, пока стена отъедет
stage-windmill = Мельница
idea-windmill = Лопасть отбрасывает мяч в сторону
stage-clockwork = Куранты
idea-clockwork = Три колеса и один ритм
stage-assembly = Конвейер
idea-assembly = Самоцветы едут между лентами
stage-belts = Конвейер
idea-belts = Самоцветы едут. Ловите их в ряд
stage-gears = Шестерни
idea-gears = Две шестерни бросают мяч в порох
stage-foundry = Литейная
idea-foundry = Порталы роняют мяч прямо в цех
stage-moulds = Литейная
idea-moulds = Кольца выносят мяч к пороху
stage-furnace = Горн
idea-furnace = Проскочите заслонки и возьмите огонь
stage-smith = Кузнец
idea-smith = Бейте между его молотами
stage-vault = Сейф
idea-vault = Попадите в ключ, и клетка откроется
stage-bellows = Сквозняк
idea-bellows = Ветер сдувает мяч вбок
stage-smith-armour = Кузнец
idea-smith-armour = Увернитесь от молота, а потом бейте

world-orbit = Орбита
stage-gravity = Тяготение
idea-gravity = Воронка притягивает мяч
stage-black-hole = Тяготение
idea-black-hole = Чёрная дыра притягивает мяч
stage-binary = Две звезды
idea-binary = Две воронки пасуют мяч друг другу
stage-pulsar = Пульсар
idea-pulsar = Эта звезда толкает: бейте в центр
stage-pulsar-beams = Пульсар
idea-pulsar-beams = Эта звезда отталкивает мяч
stage-slalom = Качели
idea-slalom = Тянет, толкает, тянет
stage-comets = Звездопад
idea-comets = Движется всё. Сохраняйте спокойствие
stage-comet-tails = Кометы
idea-comet-tails = Звезда забирает самоцветы рядом
stage-wormholes = Червоточины
idea-wormholes = Воронка ведёт к порталам
stage-nebula = Червоточины
idea-nebula = Кольца ведут за кирпичную стену
stage-rings = Кольца
idea-rings = Пробейте кольцо и падайте внутрь
stage-star-rings = Кольца
idea-star-rings = Пробейте кольцо: самоцветы внутри
stage-eclipse = Затмение
idea-eclipse = Четыре лика тьмы. Верните рассвет
stage-moons = Луны
idea-moons = Бейте между лунами
stage-constellation = Созвездие
idea-constellation = Заденьте звезду, и вспыхнет вся цепочка
stage-eclipse-gap = Затмение
idea-eclipse-gap = Бейте в золотую брешь в броне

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
phase-fuse-2 = Теперь подлиннее. Найдите его кончик
phase-king-powder = Не смей трогать мой порох!
phase-king-fire = Моя стена боится только огня!
phase-squid-shoal = Больше в кольцо не попадёшь!
phase-squid-ink = Чернил на всех хватит!
phase-smith-bellows = Три молота, да с ветерком!
phase-smith-mills = Попробуй пройди мои мельницы!
phase-eclipse-sea = Я съело Каракатицу. Целься в кольцо!
phase-eclipse-forge = Я съело Кузнеца. Увернись и бей!
phase-eclipse-stars = А теперь я съем звёзды!

## The ladder's rivals

option-to = Игра до
to-5 = 5
to-11 = 11

world-ladder = Лестница
stage-pip = Пип
idea-pip = Пип бегает за мячом. Бейте под острым углом
stage-bruno = Бруно
idea-bruno = Бруно широкий, но медленный. Бейте по углам
stage-ivy = Айви
idea-ivy = Айви стоит у стены. Бейте в другую сторону
stage-twirl = Юла
idea-twirl = Мячи Юлы летят по дуге. Следите, куда
stage-tock = Тик-Так
idea-tock = Тик-Так отмечает, куда ударит. Ждите мяч там
stage-regina = Регина
idea-regina = В каждом розыгрыше она копирует нового соперника

## Snake's worlds and stages

world-pond = Пруд
stage-first-bites = На зубок
idea-first-bites = Съешьте все яблоки и ползите к выходу
stage-over-the-edge = За край
idea-over-the-edge = Уйдёте за один край, вернётесь с другого
stage-long-tail = Хвост
idea-long-tail = Здесь вы растёте быстро. Оставляйте место для хвоста
stage-whirlpools = Омуты
idea-whirlpools = В одно кольцо вход, из другого выход
stage-beetles = Жуки
idea-beetles = Жуки тоже еда. Ползите им наперерез
stage-four-pools = Четыре пруда
idea-four-pools = Кольца с одинаковым знаком связаны
stage-snail-shell = Улитка
idea-snail-shell = Ползите по спирали внутрь. Кольцо выведет наружу
stage-mill-race = Запруды
idea-mill-race = Петляйте между стен. Кольцо вернёт назад
world-dunes = Дюны
stage-lock-and-key = Под замком
idea-lock-and-key = Ключ открывает ворота с тем же знаком
stage-toadstools = Поганки
idea-toadstools = Поганка укорачивает хвост и отнимает яблоко
stage-mice = Мыши
idea-mice = Мышь убегает. Загоните её к стене
stage-mirage = Мираж
idea-mirage = До дальнего края есть короткий путь
stage-three-keys = Три ключа
idea-three-keys = В каждой комнате ключ от следующей
stage-bitter-cure = Микстура
idea-bitter-cure = Хвост мешает? Съешьте поганку, и он укоротится
stage-pyramid = Пирамида
idea-pyramid = Двое ворот и тайный ход в гробницу
stage-canyon = Каньон
idea-canyon = По изгибам, за край и обратно
world-temple = Храм
stage-heartbeat = Пульс
idea-heartbeat = Двери открываются и закрываются. Зубцы предупреждают
stage-tick-tock = Маятник
idea-tick-tock = Одна дверь закроется, другая откроется
stage-pistons = Поршни
idea-pistons = Колонны поднимаются по очереди
stage-hall-of-mirrors = Зеркала
idea-hall-of-mirrors = Дверей нет. Пользуйтесь кольцами
stage-the-vault = Тайник
idea-the-vault = Берите ключ, пока его дверь открыта
stage-mousetrap = Мышеловка
idea-mousetrap = Мыши не ходят через двери. Загоните их
stage-gauntlet = Сквозь строй
idea-gauntlet = Проходите каждую дверь, пока она открыта
stage-guardian = Страж
idea-guardian = Съешьте яблоки и хватайте приз с его хвоста

## Arena's options and figures

mode-arena = Арена
blurb-arena = Останьтесь последней змеёй на поле.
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

key-speed-slow = низкая
key-speed-normal = средняя
key-speed-fast = высокая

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
