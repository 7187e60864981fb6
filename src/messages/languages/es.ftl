### Spanish, translated by a language model. It follows en.ftl, message for message.

## The language

language-name = Español
# In lower case, for the tiles that a name is put together from.
alphabet = abcdefghijklmnñopqrstuvwxyzáéíóúü

## The window's title

title-home = blipcade
title-page = { $page } - blipcade
title-game = { $mode } { $score } - blipcade
title-game-state = { $mode } { $score } ({ $state }) - blipcade
state-ready = listo
state-paused = en pausa
state-game-over = fin de la partida
state-replay = repetición
state-replay-paused = repetición en pausa

## Buttons and screens

play = Jugar
daily = Diaria
scores = Récords
settings = Ajustes
quit = Salir
back = Volver
home = Inicio
start = Empezar
pause = Pausa
resume = Continuar
restart = Reiniciar
again = Otra vez
try-again = Otra vez
retry = Rebobinar { $seconds } s
race = Carrera
take-over = Jugar desde aquí
reset = Restablecer
key-bindings = Teclas
assists = Ayudas

## The keys of a screen, along its bottom

keycap-escape = Esc
hint-play = jugar
hint-mute = silencio
hint-fullscreen = pantalla completa
hint-choose = elegir
hint-change = cambiar
hint-back = volver
hint-cancel = cancelar
hint-rebind = cambiar tecla
hint-watch = ver
hint-race = carrera
hint-pause = pausa
hint-seek = saltar
hint-speed = ritmo
hint-take-over = jugar desde aquí
hint-resume = continuar
hint-restart = reiniciar
hint-again = otra vez
hint-more = otro botón
hint-retry = rebobinar 5 s
hint-erase = borrar
hint-clip = crear clip
hint-file = archivo

## The home screen and free play

best = Récord { $score }
free-play-of = { $mode }: { $name }
no-best = Sin récord
daily-best = Récord de hoy: { $score }

## Settings

volume = Volumen
music = Música
sound = Sonido
effects = Efectos
theme = Tema
paddle-keys = Vel. de teclas
fullscreen = Pantalla completa
language = Idioma
language-of-system = del sistema
about-language = El idioma de todo lo que hay en la ventana.
about-name = Las nuevas marcas llevarán este nombre.
about-volume = El volumen de todo el juego.
about-music = El volumen de la música frente a los demás sonidos.
about-sound = Lo silencia todo. La tecla M hace lo mismo.
about-effects = Reducidos: sin sacudidas ni destellos. Ninguno: tampoco chispas ni fundidos.
about-theme = Colores con más contraste, o para daltonismo.
about-paddle-keys = Lo rápido que las teclas mueven la pala.
about-fullscreen = Ocupa toda la pantalla. { $key } hace lo mismo.
about-key-bindings = Elige las teclas para moverte.
about-back = Cada cambio se guarda al momento.
about-key-sets = Si juegas solo, usa las del J1 o el J2.
on = sí
off = no
key-set = Jugador { $number }
press-a-key = pulsa una tecla
keys-swapped = { $key } y { $other } se han intercambiado
fixed-job = El juego necesita { $key } para otra cosa
cannot-bind = Esa tecla no se puede usar
action-key = remate
key-in-use = { $key } ya está en uso
no-shift = Pulsar mucho Mayús activa las teclas especiales. Elige otra

## Assists

game-speed = Velocidad
bold = Bola resaltada
aim-guide = Guía de tiro
endless-lives = Vidas infinitas
auto-button = Remate automático
percent = { $number } %
assists-preface = Juega a tu manera. Con ayudas también abres niveles y ganas estrellas, y tienes tablas de récords propias.
about-assists = Un juego más lento, guía de tiro, vidas infinitas y más.
about-game-speed = Ralentiza todos los juegos para darte más tiempo.
about-bold = Pone un anillo en torno a la bola o la cabeza y engrosa las palas. Tus marcas cuentan igual.
about-aim-guide = Muestra siempre adónde irá la bola.
about-endless-lives = No puedes perder un nivel: sigue hasta superarlo.
about-auto-button = En Rally remata por ti, sin que pulses nada.

## Names

name = Nombre
name-unknown-letter = El nombre solo admite letras latinas y cirílicas
name-too-long = El nombre admite hasta { $max } letras
your-name = Tu nombre
name-prompt = Escribe o haz clic
alphabet-key = ÁÉÑ
name-shift = Mayús
name-space = Espacio
name-erase = Borrar
done = Listo
cancel = Cancelar
add-name = Pon tu nombre
guest = Invitado
played-by = Jugó { $name }
name-and-kind = { $name }, { $kind }

## Sharing

save-clip = Crear clip
show-file = Ver archivo
show-clip = Ver clip
saving-clip = Guardando 10 segundos en GIF…
clip-saved = Clip guardado en { $file }
clip-not-saved = No se pudo guardar el clip en { $folder }: { $cause }
file-is-at = El archivo es { $file }
folder-not-opened = No se pudo abrir la carpeta. El archivo es { $file }

## Scores

game = Juego
table = Ver
rules = Reglas
rules-version = versión { $version }
top-ten = top 10
latest = recientes
column-score = puntos
column-stars = estrellas
column-time = tiempo
column-date = fecha
no-runs = Aún no hay partidas
reading-runs = Cargando tus partidas…

## Replays

replay-play = Ver
opening-replay = Abriendo la repetición…
step = cuadro
mark-chapter = Nueva etapa
mark-won = Punto
mark-lost = Fallo
replay-speed = { $factor }×

## Before a game

daily-of = Partida diaria del { $day }
own-seed = Has elegido la semilla, así que no puntúa
race-a-ghost = Supera al fantasma: su marca es { $result }
race-a-lost-ghost = Compites con un intento que se perdió
race-named-ghost = Supera a { $name }: su marca es { $result }
two-keys = { $left }/{ $right }
four-keys = { $up }/{ $left }/{ $down }/{ $right }
arrows = flechas
button-click-or = Clic o { $key }
button-second-finger = Otro dedo
how-to-move = Mover: ratón, { $first } o { $second }
how-to-move-bottom = Abajo: ratón o { $keys }
how-to-move-top = Arriba: { $keys }
how-to-steer = Gira con { $first }, { $second } o un clic
how-to-pause = Pausa: P o clic derecho
how-to-move-by-touch = Desliza un dedo para moverte
how-to-steer-by-touch = Desliza el dedo para girar
hold-to-restart = Mantén R para reiniciar

## In play

paused-heading = PAUSA
ahead = { $points } por delante
behind = { $points } por detrás
level = empate
level-with-ghost = Empate con el fantasma
points-won = +{ $points }
near-miss = ¡Por poco!
pong-score = Puntos { $score }
pong-level = Nivel { $level }
rally-stage = NIVEL { $stage }
rally-speed-bonus = extra { $points }
stage-cleared = NIVEL SUPERADO  +{ $points }
new-best = RÉCORD
first-to = A { $points } PUNTOS
stage-caption = { $stage } { $name }
par-left = { $seconds } s
rally-multiplier = ×{ $multiplier }
rally-worn = Toma una gema y las palas crecerán
rally-lesson = Devuelve la bola. Los puntos marcan adónde irá
rally-smash-lesson = ¡Remate! { $button } cuando la bola toque la pala
rally-perfect = ¡PERFECTO!
versus-you = TÚ
versus-bottom = ABAJO
match-point = PUNTO DECISIVO
board-score = Puntos: { $score }
collect-time-left = primer minuto: { $seconds } seg
collect-first-minute = primer minuto: { $score }

## Tours

title-map = { $mode } (mapa) - blipcade
title-options = { $mode } (opciones) - blipcade
title-map-stars = { $mode } { $earned }/{ $total } (mapa) - blipcade
title-finale = { $mode } (final) - blipcade
map = Mapa
watch = Ver
next-stage = Siguiente
finale = Final
hint-stage = nivel
star-count = { $earned }/{ $total }
stars-of = { $earned }/{ $total } estrellas
goal-clear = Supéralo
goal-cleared = Superado
goal-no-loss = Sin fallos
goal-par = En { $seconds } s
best-time = Récord { $time }
best-time-by = Récord { $time }, de { $name }
with-assists = { $best }, con ayudas
best-stage-run = ¡Tu mejor marca!
stage-locked = Cerrado. Supera antes los niveles anteriores.
stage-clear = NIVEL SUPERADO
your-time = Tu tiempo: { $time }
time-and-remark = { $time }. { $remark }
all-stars = ¡Tienes las tres estrellas!
next-star-no-loss = Para otra estrella, supéralo sin fallos
next-star-faster = Para otra estrella, tarda { $seconds } s menos
next-star-without-retry = Supéralo desde el principio para ganar más
practice-earns-nothing = Era una práctica, así que no da estrellas
faster-than-ghost = { $seconds } s menos que el fantasma
slower-than-ghost = { $seconds } s más que el fantasma
tour-complete = RUTA COMPLETADA
tour-summary = { $earned } de { $total } estrellas en { $time }

## Snake's tour

out-of-hearts = SIN CORAZONES
endless-maze = Sin fin: { $maze }
snake-lesson = Gira para llegar a la siguiente manzana
snake-to-the-exit = A LA SALIDA

## Arena

keypad = numérico
how-to-steer-first = J1: { $keys } o el ratón
how-to-steer-other = J{ $number }: { $keys }
rematch = Revancha
arena-you = Tú
arena-person = J{ $number }
arena-asp = Áspid
arena-boa = Boa
arena-mamba = Mamba
arena-keys = { $name }: { $keys }
arena-round = RONDA { $number }
arena-bad-count = players = { $players } y rivals = { $rivals }, pero deben sumar de { $least } a { $most } serpientes
arena-briefing = Gana quien se lleve { $rounds } rondas. Si chocan dos cabezas, vive la serpiente más larga. A los { $seconds } s se cierran los muros.
arena-walls-in = MUROS EN { $seconds }
arena-walls = ¡LOS MUROS!
arena-hurried = RÁPIDO
arena-your-round = GANAS LA RONDA
arena-round-to = RONDA PARA { $name }
arena-draw = EMPATE: SIN PUNTO
arena-match-to = GANA { $name }
arena-record = { $knockouts } { $knockouts ->
        [one] baja
       *[other] bajas
    }, largo { $length }
arena-last-alive = sigue con vida
arena-hit-wall = contra un muro
arena-hit-closing-wall = bajo los muros
arena-bit-itself = chocó con su cola
arena-cut-off = { $name } cerró el paso
arena-cut-off-by-you = le cerraste el paso
arena-beaten = de frente, ganó { $name }
arena-beaten-by-you = de frente, ganaste tú
arena-tied = de frente con { $name }
arena-tied-with-you = de frente contigo

## After a game

kind-assisted = con ayudas
kind-daily = diaria
kind-seeded = con semilla
kind-race = carrera
kind-practice = práctica
kind-retry = rebobinada
kind-not-cleared = sin superar

game-over = FIN DEL JUEGO
you-win = ¡HAS GANADO!
rival-wins = GANA { $rival }
top-wins = GANA ARRIBA
bottom-wins = GANA ABAJO
run-limit = SE ACABÓ EL TIEMPO
new-record = NUEVO RÉCORD
new-record-notice = Nuevo récord en { $mode }: { $score }
rank = Puesto { $rank }
first-score = Tu primera marca. ¡Ahora supérala!
best-by = { $best } ({ $name })
rank-with-assists = Puesto { $rank } con ayudas
assists-are-on = Ayudas activadas
played-with-assists = Con ayudas
rank-of-day = Puesto { $rank } del día
short-of-best = A { $points } { $points ->
        [one] punto
       *[other] puntos
    } del récord
level-with-best = Igualas el récord
better-than-before = { $points } { $points ->
        [one] punto
       *[other] puntos
    } más que antes
best-match = El récord es { $score }
beats-best-match = Nuevo récord: el anterior era { $score }
race-won = CARRERA GANADA
race-lost = GANA EL FANTASMA
race-drawn = EMPATE
the-ghost = El fantasma
race-scores = Tú: { $own }. { $name }: { $ghost }
run-time = tiempo
not-ranked-because = No cuenta para el top 10 ({ $kind })
not-saved = Esta partida no se ha guardado

## The frame times

meter-at-rest = en reposo
meter-rate = { $rate } fps, cada { $ms } ms
meter-simulate = simular
meter-draw = dibujar
meter-present = mostrar
meter-time = { $ms } ms

## Trouble

restarting-graphics = Reiniciando los gráficos: { $cause }
file-fault = { $file }: { $cause }
run-not-saved = No se pudo guardar la partida en { $folder }: { $cause }
settings-not-saved = No se pudieron guardar los ajustes en { $file }: { $cause }
settings-kept = Tus ajustes con errores se conservan en { $file }
skipped = Se omitió { $file }: { $cause }
skipped-more = Se { $count ->
        [one] omitió
       *[other] omitieron
    } { $count } más; `blipcade scores` da la lista
not-a-file = no es un archivo
not-a-replay = no es una repetición de blipcade
too-large = supera el límite de { $megabytes } MB
too-long = supera el límite de 24 horas
damaged = está dañado: { $how }
untrue = el resultado no coincide: declara { $claimed } y da { $reached }
untrue-statistics = las estadísticas no coinciden con las declaradas
result-in-detail = { $score } ({ $ending }, { $ranking })
result-unfinished = sin terminar
result-lost = derrota
result-won = victoria
result-unranked = no puntúa
result-ranked = puntúa { $points }
newer = es de un blipcade más nuevo ({ $what }); actualiza para abrirlo
newer-format = formato { $version }
newer-mode = modo { $mode }
newer-rules = reglas de { $mode }, versión { $version }
newer-option = opción { $option } = { $value }
newer-stage = nivel { $stage }
newer-field = campo de cabecera { $tag }

## Faults in the settings file

line-fault = { $file }, línea { $line }: { $cause }
broken-line = se esperaba una línea como volume = 80; esta se ignora
broken-value = { $key }: no se entienden las comillas o lo que sigue al =
broken-header = se esperaba un nombre de tabla entre corchetes, como [{ $table }]
bad-value = { $key }: { $problem }
repeated-key = { $key } ya está en la línea { $line }, que es la que vale
bound-twice = { $key }: { $bound } está asignada dos veces
unknown-key = clave desconocida: { $key }
misspelt-key = clave desconocida: { $key }; ¿querías decir { $likely }, { $home }?
unknown-table = tabla desconocida: [{ $table }]
misspelt-table = tabla desconocida: [{ $table }]; ¿querías decir [{ $likely }]?
misplaced-key = { $key } se ignora aquí; va { $home }
at-the-top = antes de la primera [tabla]
under-table = bajo [{ $table }]
more-faults = y { $count } más a partir de aquí
expected-number = se esperaba un número entero de { $min } a { $max }
expected-switch = se esperaba true o false
expected-one-of = se esperaba uno de estos: { $values }
expected-size = se esperaba un tamaño como 1280x720, con lados de 1 a { $max }
expected-name = se esperaba un nombre de hasta { $max } letras
expected-utf8 = se esperaba un archivo guardado en UTF-8
expected-key = se esperaba una tecla como W, Left, Numpad4 o Comma

### Labels: the words for keys that files and the command line use

decimal-mark = ,

mode-pong = Pong
mode-rally = Rally
mode-versus = Duelo
mode-snake = Serpiente
mode-collect = Cosecha

blurb-pong = Mueve las dos palas y no pierdas la bola. Cada cuatro golpes va más rápido.
blurb-rally = Lanza la bola contra todas las gemas. Tú mueves las dos palas.
blurb-versus = Vence a seis rivales, uno a uno. O juega con un amigo.
blurb-snake = Come para crecer. No choques con los muros ni con tu cola.
blurb-collect = Atrapa la comida. No puedes perder, y cuentan los primeros 60 segundos.
tagline-pong = No pierdas la bola
tagline-collect = Atrapa la comida
tagline-arena = De 1 a 4 jugadores

free-play-rally = Por puntos
free-play-versus = Partido
free-play-snake = Sin fin
free-play-arena = Jugadores
about-free-play-rally = Juega un nivel tras otro con tres vidas y suma todos los puntos que puedas.
about-free-play-snake = Come y crece todo lo que puedas con una sola vida.
about-free-play-versus = Juega contra la máquina o contra un amigo en el mismo teclado. Hay que ganar por dos puntos.
about-free-play-arena = Sé la última serpiente viva.
finale-rally = ¡Has vencido a todos los jefes! Prueba ahora el juego por puntos, que no termina.
finale-versus = ¡Has vencido a los seis rivales! Ahora reta a un amigo.
finale-snake = ¡Has salido de los tres mundos! Mira ahora cuánto creces en el juego sin fin.

option-rival = Rival
rival-easy = fácil
rival-normal = normal
rival-hard = difícil
rival-human = un amigo

top-player-easy = BOT FÁCIL
top-player-normal = BOT NORMAL
top-player-hard = BOT DIFÍCIL
top-player-human = ARRIBA

option-speed = Ritmo
speed-slow = lento
speed-normal = normal
speed-fast = rápido

option-maze = Campo
maze-open = abierto
maze-posts = postes
maze-box = caja
maze-lanes = carriles
maze-corners = esquinas
maze-rooms = salas

stage-hint-ends = Golpea con un extremo para desviar la bola
stage-hint-multiplier = Acierta una gema en cada tiro y suma más
stage-hint-walls = Aprovecha las bandas
stage-hint-bumpers = Los topes desvían la bola: atención
stage-hint-moving = Apunta adonde estará la gema
stage-hint-spin = Golpea en movimiento para dar efecto
stage-hint-narrow = Palas estrechas, más ángulo
stage-hint-shells = Las gemas con coraza piden dos pasadas
stage-hint-gate = Cuélala por la puerta
stage-hint-numbers = Toma los números en orden
stage-hint-lanes = Juega por los carriles
stage-hint-everything = Todo a la vez

## Rally's worlds and stages

world-dusk = Ocaso
stage-first-light = Primera luz
idea-first-light = Dale a todas las gemas con la bola
stage-garden-wall = La tapia
idea-garden-wall = El ladrillo se rompe y devuelve la bola
stage-fuse = La mecha
idea-fuse = Una chispa enciende toda la cadena
stage-long-fuse = La mecha
idea-long-fuse = Dale a la pólvora naranja y estallará
stage-hearts = Corazones
idea-hearts = Entre corazones hay palas anchas
stage-ziggurat = Zigurat
idea-ziggurat = El fuego funde el ladrillo más duro
stage-triplets = Trillizas
idea-triplets = ¡Más bolas! Solo cuenta la última
stage-pinball = Pinball
idea-pinball = Cerca de un tope, sigue a la bola
stage-bumpers = Pinball
idea-bumpers = Los topes desvían la bola. Síguela
stage-king = Rey Ladrillo
idea-king = Dale al Rey, que repara sus muros
stage-heartbreak = Corazón roto
idea-heartbreak = Dale a la pólvora de cada corazón
stage-king-crown = Rey Ladrillo
idea-king-crown = Dale en la corona. ¡Sal de lo rojo!

world-lagoon = Laguna
stage-rock-pools = Las pozas
idea-rock-pools = Entra por un aro y sale por su gemelo
stage-locks = Las esclusas
idea-locks = Los portales cruzan las esclusas
stage-ring-locks = Las esclusas
idea-ring-locks = Los aros llevan la bola tras los muros
stage-reef = El arrecife
idea-reef = Pasa bajo el arrecife, o perfóralo
stage-powder-reef = El arrecife
idea-powder-reef = Usa un aro para cruzar el arrecife
stage-shoal = El cardumen
idea-shoal = Las gemas nadan. Apunta por delante
stage-whirlpool = Remolino
idea-whirlpool = Tres parejas: sigue los hilos
stage-whirlpool-eye = Remolino
idea-whirlpool-eye = Los puntos dicen adónde va cada aro
stage-wreck = El naufragio
idea-wreck = Hay pólvora en la bodega: cuélate
stage-wreck-hold = El naufragio
idea-wreck-hold = Un aro lleva a la pólvora del barco
stage-pearl = La perla
idea-pearl = Un portal lleva dentro de la concha
stage-pearl-shell = La perla
idea-pearl-shell = Un aro lleva dentro de la concha
stage-squid = La sepia
idea-squid = Golpea, y mira adónde huye
stage-tide-pools = Las charcas
idea-tide-pools = Entra por un aro y sale por su gemelo
stage-squid-shell = La sepia
idea-squid-shell = Pasa por un aro y luego dale

world-forge = Forja
stage-shuttle = Lanzadera
idea-shuttle = Espera a que pase el muro móvil
stage-windmill = El molino
idea-windmill = Un aspa lanza la bola a un lado
stage-clockwork = Relojería
idea-clockwork = Tres ruedas y un solo compás
stage-assembly = En cadena
idea-assembly = Las gemas viajan entre las cintas
stage-belts = En cadena
idea-belts = Las gemas se mueven. Espera a que se alineen
stage-gears = Engranajes
idea-gears = Dos ruedas apuntan a la pólvora
stage-foundry = Fundición
idea-foundry = Los portales llevan la bola al taller
stage-moulds = Fundición
idea-moulds = Los aros dejan la bola junto a la pólvora
stage-furnace = El horno
idea-furnace = Pasa las puertas y alcanza el fuego
stage-smith = El Herrero
idea-smith = Golpea entre sus martillos
stage-vault = La cámara
idea-vault = Dale a la llave para abrir la jaula
stage-bellows = El fuelle
idea-bellows = El viento empuja la bola de lado
stage-smith-armour = El Herrero
idea-smith-armour = Esquiva su martillo y luego dale

world-orbit = Órbita
stage-gravity = Gravedad
idea-gravity = Un pozo atrae la bola
stage-black-hole = Gravedad
idea-black-hole = El agujero negro atrae la bola
stage-binary = Gemelas
idea-binary = Dos pozos se pasan la bola
stage-pulsar = Púlsar
idea-pulsar = Esta estrella empuja: apunta al centro
stage-pulsar-beams = Púlsar
idea-pulsar-beams = Esta estrella aleja la bola
stage-slalom = Tira y afloja
idea-slalom = Atrae, empuja, atrae
stage-comets = Cometas
idea-comets = Todo se mueve. Mantén la calma
stage-comet-tails = Cometas
idea-comet-tails = Una estrella se lleva las gemas vecinas
stage-wormholes = Atajos
idea-wormholes = El pozo alimenta los portales
stage-nebula = Atajos
idea-nebula = Los aros llevan tras los ladrillos
stage-rings = Los anillos
idea-rings = Rompe el anillo y déjate caer
stage-star-rings = Los anillos
idea-star-rings = Rompe el anillo y llega a las gemas
stage-eclipse = El Eclipse
idea-eclipse = Cuatro caras de la noche. Trae el alba
stage-moons = Lunas
idea-moons = Tira entre las lunas
stage-constellation = Constelación
idea-constellation = Dale a una estrella y estallan todas
stage-eclipse-gap = El Eclipse
idea-eclipse-gap = Dale al hueco dorado de su armadura

phase-king-2 = ¡Guardias! ¡Más ladrillos!
phase-king-3 = ¡La corona no!
phase-squid-2 = Por aquí. ¡No, por aquí!
phase-squid-3 = Ahora sí que me enfado
phase-smith-2 = Dos manos, dos martillos
phase-smith-3 = ¡La forja está al rojo!
phase-eclipse-2 = Me he tragado el mar
phase-eclipse-3 = Me he tragado la forja
phase-eclipse-4 = Ahora te tragaré a ti
phase-eclipse-5 = ¡El alba! Recoge la luz
phase-fuse-2 = Ahora una más larga. Busca su punta
phase-king-powder = ¡Ni se te ocurra darle a mi pólvora!
phase-king-fire = ¡Mi muro solo teme al fuego!
phase-squid-shoal = ¡No volverás a acertar un aro!
phase-squid-ink = ¡Tinta, tinta y más tinta!
phase-smith-bellows = ¡Tres martillos y algo de viento!
phase-smith-mills = ¡A ver si pasas mis molinos!
phase-eclipse-sea = Me comí a la sepia. ¡Prueba un aro!
phase-eclipse-forge = Me comí al Herrero. ¡Esquiva y dale!
phase-eclipse-stars = ¡Ahora me comeré las estrellas!

## The ladder's rivals

option-to = Puntos
to-5 = 5
to-11 = 11

world-ladder = La Escalera
stage-pip = Pip
idea-pip = Pip sigue la bola. Tira muy cruzado
stage-bruno = Bruno
idea-bruno = Bruno es ancho pero lento. Busca las esquinas
stage-ivy = Hiedra
idea-ivy = Hiedra se pega a una banda. Tira al otro lado
stage-twirl = Peonza
idea-twirl = Los tiros de Peonza se curvan. Mira hacia dónde
stage-tock = Tictac
idea-tock = Tictac marca dónde caerá su remate. Espéralo ahí
stage-regina = Regina
idea-regina = Imita a un rival distinto en cada punto

## Snake's worlds and stages

world-pond = La Charca
stage-first-bites = Aperitivo
idea-first-bites = Cómete las manzanas y busca la salida
stage-over-the-edge = Sin bordes
idea-over-the-edge = Sal por un borde y entra por el otro
stage-long-tail = Cola larga
idea-long-tail = Aquí creces deprisa. Deja sitio para tu cola
stage-whirlpools = Remolinos
idea-whirlpools = Entra por un aro para salir por el otro
stage-beetles = Escarabajos
idea-beetles = Los escarabajos también se comen. Córtales el paso
stage-four-pools = Cuatro pozas
idea-four-pools = Los aros con la misma figura están unidos
stage-snail-shell = Caracola
idea-snail-shell = Sigue la espiral. El aro te saca de ella
stage-mill-race = La acequia
idea-mill-race = Esquiva los muros. El aro te trae de vuelta
world-dunes = Las Dunas
stage-lock-and-key = Bajo llave
idea-lock-and-key = Una llave abre las rejas con su signo
stage-toadstools = Setas
idea-toadstools = Una seta te acorta y te quita una manzana
stage-mice = Ratones
idea-mice = El ratón huye. Llévalo contra un muro
stage-mirage = Espejismo
idea-mirage = Usa los atajos para llegar al otro lado
stage-three-keys = Tres llaves
idea-three-keys = Cada sala guarda la llave siguiente
stage-bitter-cure = Cura amarga
idea-bitter-cure = ¿Te sobra cola? Cómete una seta para acortarla
stage-pyramid = Pirámide
idea-pyramid = Dos rejas y un pasadizo hasta la tumba
stage-canyon = El cañón
idea-canyon = Sigue las curvas, cruza el borde y vuelve
world-temple = El Templo
stage-heartbeat = Latido
idea-heartbeat = Las puertas se abren y se cierran. Los pinchos avisan
stage-tick-tock = Tictac
idea-tick-tock = Si una puerta se cierra, otra se abre
stage-pistons = Pistones
idea-pistons = Los pilares suben y bajan por turnos
stage-hall-of-mirrors = Los espejos
idea-hall-of-mirrors = No hay puertas. Usa los aros
stage-the-vault = La cámara
idea-the-vault = Toma cada llave mientras su puerta esté abierta
stage-mousetrap = Ratonera
idea-mousetrap = Los ratones no cruzan las puertas. Acorrálalos
stage-gauntlet = El desafío
idea-gauntlet = Cruza cada puerta mientras esté abierta
stage-guardian = El Guardián
idea-guardian = Cómete las manzanas y quítale el premio de la cola

## Arena's options and figures

mode-arena = Arena
blurb-arena = Sé la última serpiente viva.
option-players = Jugadores
players-1 = 1
players-2 = 2
players-3 = 3
players-4 = 4
option-rivals = Rivales
rivals-0 = 0
rivals-1 = 1
rivals-2 = 2
rivals-3 = 3
option-skill = Dificultad
skill-easy = fácil
skill-normal = normal
skill-hard = difícil
statistic-rounds = rondas
statistic-knockouts = bajas

## Settings, keys and damage
statistic-level = nivel
statistic-stage = nivel
statistic-gems = gemas
statistic-best-multiplier = multiplicador
statistic-longest-rally = peloteo
statistic-returns = golpes
statistic-length = largo
statistic-bonuses = extras
statistic-turns = giros

effects-full = todos
effects-reduced = reducidos
effects-off = ninguno

theme-default = normal
theme-high-contrast = alto contraste
theme-colour-blind = daltonismo

key-speed-slow = lenta
key-speed-normal = normal
key-speed-fast = rápida

direction-up = arriba
direction-down = abajo
direction-left = izq.
direction-right = der.

damage-cut-short = está incompleto
damage-too-much = hay datos después de su final
damage-header = su cabecera no se puede leer
damage-header-checksum = la suma de control de su cabecera es incorrecta
damage-date = su fecha es imposible
damage-daily-seed = su semilla no es la de su día
damage-inputs = sus movimientos no se pueden leer
damage-inputs-checksum = la suma de control de sus movimientos es incorrecta
damage-inputs-length = sus movimientos no cuadran con su duración
damage-inputs-after-end = sus movimientos siguen tras el final de la partida

key-Up = Arriba
key-Down = Abajo
key-Left = Izq.
key-Right = Der.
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
key-ShiftLeft = Mayús izq.
key-ShiftRight = Mayús der.
key-ControlLeft = Ctrl izq.
key-ControlRight = Ctrl der.
key-Home = Inicio
key-End = Fin
key-PageUp = RePág
key-PageDown = AvPág
key-Insert = Insert
key-Delete = Supr
key-Backspace = Retroceso
key-Tab = Tab
key-Enter = Intro
key-Space = Espacio
key-Escape = Escape
key-F3 = F3
key-F11 = F11
