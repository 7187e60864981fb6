### English. The syntax is Fluent's: https://projectfluent.org/fluent/guide/

## The language

language-name = English
# In lower case, for the tiles that a name is put together from.
alphabet = abcdefghijklmnopqrstuvwxyz

## The window's title

title-home = blipcade
title-page = { $page } - blipcade
title-game = { $mode } { $score } - blipcade
title-game-state = { $mode } { $score } ({ $state }) - blipcade
state-ready = ready
state-paused = paused
state-game-over = game over
state-replay = replay
state-replay-paused = replay paused

## Buttons and screens

play = Play
daily = Daily
scores = Scores
settings = Settings
quit = Quit
back = Back
home = Home
start = Start
pause = Pause
resume = Resume
restart = Restart
again = Again
try-again = Try again
retry = Go back { $seconds } s
race = Race
take-over = Play from here
reset = Reset
key-bindings = Key bindings
assists = Assists

## The keys of a screen, along its bottom

keycap-escape = Esc
hint-play = play
hint-mute = mute
hint-fullscreen = fullscreen
hint-choose = choose
hint-change = change
hint-back = back
hint-cancel = cancel
hint-rebind = change key
hint-watch = watch
hint-race = race
hint-pause = pause
hint-seek = skip
hint-speed = speed
hint-take-over = play from here
hint-resume = resume
hint-restart = restart
hint-again = again
hint-more = next button
hint-retry = go back 5 s
hint-erase = erase
hint-clip = save clip
hint-file = file

## The home screen and free play

best = Best { $score }
free-play-of = { $mode }: { $name }
no-best = No score yet
daily-best = Today's best: { $score }

## Settings

volume = Volume
music = Music
sound = Sound
effects = Effects
theme = Theme
paddle-keys = Key speed
fullscreen = Fullscreen
language = Language
language-of-system = system
about-language = The language of everything in the window.
about-name = New scores get this name.
about-volume = How loud the whole game is.
about-music = How loud the music is beside the other sounds.
about-sound = Silences everything. M does the same anywhere.
about-effects = Reduced: the screen never shakes or flashes. Off: no sparks or fades either.
about-theme = Colours for stronger contrast, or for colour blindness.
about-paddle-keys = How fast the keys move a paddle.
about-fullscreen = Fills the screen. { $key } does the same anywhere.
about-key-bindings = Choose the keys that steer.
about-back = Every change is saved as you make it.
about-key-sets = Playing alone? The keys of players 1 and 2 both work.
on = on
off = off
key-set = Player { $number }
press-a-key = press a key
keys-swapped = { $key } and { $other } were swapped
fixed-job = The game needs { $key } for something else
cannot-bind = That key cannot be used
action-key = smash
key-in-use = { $key } is already in use
no-shift = Pressing Shift often turns on Sticky Keys, so choose another key

## Assists

game-speed = Game speed
bold = Bold ball and head
aim-guide = Aim guide
endless-lives = Endless lives
auto-button = Auto smash
percent = { $number }%
assists-preface = Play the way that suits you. With assists you still open stages and earn stars. Your scores go in their own tables.
about-assists = A slower game, an aim guide, endless lives and more.
about-game-speed = Slows every game down, to give you more time.
about-bold = Puts a ring round the ball or the head, and makes the paddles thicker. Your scores count as usual.
about-aim-guide = Always shows where the ball will go.
about-endless-lives = You cannot lose a stage: keep going until you clear it.
about-auto-button = In Rally, smashes for you, so that you need no button.

## Names

name = Name
name-unknown-letter = Sorry, a name can have only Latin and Cyrillic letters
name-too-long = A name can have up to { $max } letters
your-name = Your name
name-prompt = Type or click
alphabet-key = ABC
name-shift = Shift
name-space = Space
name-erase = Erase
done = Done
cancel = Cancel
add-name = Add your name
guest = Guest
played-by = Played by { $name }
name-and-kind = { $name }, { $kind }

## Sharing

save-clip = Save clip
show-file = Show file
show-clip = Show clip
saving-clip = Saving ten seconds as a GIF…
clip-saved = The clip is saved as { $file }
clip-not-saved = The clip was not saved in { $folder }: { $cause }
file-is-at = The file is { $file }
folder-not-opened = No file manager would open. The file is { $file }

## Scores

game = Game
table = Show
rules = Rules
rules-version = version { $version }
top-ten = top 10
latest = latest
column-score = score
column-stars = stars
column-time = time
column-date = date
no-runs = No games here yet
reading-runs = Loading your games…

## Replays

replay-play = Play
opening-replay = Opening the replay…
step = frame
mark-chapter = Next part
mark-won = Point won
mark-lost = Loss
replay-speed = { $factor }×

## Before a game

daily-of = Game of the day, { $day }
own-seed = You chose the seed, so this game is not ranked
race-a-ghost = Race a ghost: { $result } to beat
race-a-lost-ghost = You race an earlier try, which was lost
race-named-ghost = Race { $name }: { $result } to beat
two-keys = { $left }/{ $right }
four-keys = { $up }/{ $left }/{ $down }/{ $right }
arrows = arrows
button-click-or = Click or { $key }
button-second-finger = Second finger
how-to-move = Move: mouse, { $first } or { $second }
how-to-move-bottom = Bottom: mouse or { $keys }
how-to-move-top = Top: { $keys }
how-to-steer = Turn with { $first }, { $second } or a click
how-to-pause = P or right click pauses
how-to-move-by-touch = Slide a finger to move
how-to-steer-by-touch = Swipe to turn
hold-to-restart = Hold R to restart

## In play

paused-heading = PAUSE
ahead = { $points } ahead
behind = { $points } behind
level = tied
level-with-ghost = Tied with the ghost
points-won = +{ $points }
near-miss = So close!
pong-score = Score { $score }
pong-level = Level { $level }
rally-stage = STAGE { $stage }
rally-speed-bonus = bonus { $points }
stage-cleared = STAGE CLEAR  +{ $points }
new-best = NEW BEST
first-to = FIRST TO { $points }
stage-caption = { $stage } { $name }
par-left = { $seconds } s
rally-multiplier = ×{ $multiplier }
rally-worn = Hit a gem to make your paddles grow back
rally-lesson = Catch the ball. The dots show where it will go
rally-smash-lesson = Smash! { $button } as the ball hits your paddle
rally-perfect = PERFECT!
versus-you = YOU
versus-bottom = BOTTOM
match-point = MATCH POINT
board-score = Score: { $score }
collect-time-left = first minute: { $seconds } sec left
collect-first-minute = first minute: { $score }

## Tours

title-map = { $mode } (map) - blipcade
title-options = { $mode } (options) - blipcade
title-map-stars = { $mode } { $earned }/{ $total } (map) - blipcade
title-finale = { $mode } (finale) - blipcade
map = Map
watch = Watch
next-stage = Next stage
finale = Finale
hint-stage = stage
star-count = { $earned }/{ $total }
stars-of = { $earned } of { $total } stars
goal-clear = Clear it
goal-cleared = Cleared
goal-no-loss = No losses
goal-par = Within { $seconds } s
best-time = Best { $time }
best-time-by = Best { $time }, by { $name }
with-assists = { $best }, with assists
best-stage-run = Your best yet!
stage-locked = Locked. Clear the stages before it first.
stage-clear = STAGE CLEAR
your-time = Your time: { $time }
time-and-remark = { $time }. { $remark }
all-stars = You have all three stars!
next-star-no-loss = For the next star, clear it with no losses
next-star-faster = For the next star, be { $seconds } s faster
next-star-without-retry = Clear it from the start for more stars
practice-earns-nothing = This was practice, so it earns no stars
faster-than-ghost = { $seconds } s faster than the ghost
slower-than-ghost = { $seconds } s slower than the ghost
tour-complete = TOUR COMPLETE
tour-summary = { $earned } of { $total } stars in { $time }

## Snake's tour

out-of-hearts = OUT OF HEARTS
endless-maze = Endless: { $maze }
snake-lesson = Turn to reach the next apple
snake-to-the-exit = TO THE EXIT

## Arena

keypad = keypad
how-to-steer-first = P1: { $keys } or the mouse
how-to-steer-other = P{ $number }: { $keys }
rematch = Rematch
arena-you = You
arena-person = P{ $number }
arena-asp = Asp
arena-boa = Boa
arena-mamba = Mamba
arena-keys = { $name }: { $keys }
arena-round = ROUND { $number }
arena-bad-count = players = { $players } and rivals = { $rivals }, but together they must make { $least } to { $most } snakes
arena-briefing = Win { $rounds } rounds. If two heads crash, the longer snake lives. After { $seconds } s, the walls move in.
arena-walls-in = WALLS IN { $seconds }
arena-walls = WALLS CLOSING
arena-hurried = FAST FORWARD
arena-your-round = YOU WIN THE ROUND
arena-round-to = { $name } WINS THE ROUND
arena-draw = A DRAW: NO POINT
arena-match-to = { $name } WINS
arena-record = { $knockouts ->
        [one] { $knockouts } knockout
       *[other] { $knockouts } knockouts
    }, length { $length }
arena-last-alive = last alive
arena-hit-wall = hit a wall
arena-hit-closing-wall = caught by the walls
arena-bit-itself = hit its own tail
arena-cut-off = cut off by { $name }
arena-cut-off-by-you = cut off by you
arena-beaten = lost head-on to { $name }
arena-beaten-by-you = lost head-on to you
arena-tied = head-on with { $name }
arena-tied-with-you = head-on with you

## After a game

kind-assisted = assisted
kind-daily = daily
kind-seeded = seeded
kind-race = race
kind-practice = practice
kind-retry = went back
kind-not-cleared = not cleared

game-over = GAME OVER
you-win = YOU WIN
rival-wins = { $rival } WINS
top-wins = TOP WINS
bottom-wins = BOTTOM WINS
run-limit = OUT OF TIME
new-record = NEW RECORD
new-record-notice = New { $mode } record: { $score }
rank = Rank { $rank }
first-score = Your first score. Now beat it!
best-by = { $best } ({ $name })
rank-with-assists = Rank { $rank } with assists
assists-are-on = Assists are on
played-with-assists = With assists
rank-of-day = Rank { $rank } of the day
short-of-best = { $points } below the best
level-with-best = Tied with the best
better-than-before = { $points } more than the old best
best-match = The best is { $score }
beats-best-match = A new record: the best was { $score }
race-won = RACE WON
race-lost = GHOST WINS
race-drawn = A TIE
the-ghost = The ghost
race-scores = You: { $own }. { $name }: { $ghost }
run-time = time
not-ranked-because = Does not count for the top 10 ({ $kind })
not-saved = This game was not saved

## The frame times

meter-at-rest = at rest
meter-rate = { $rate } frames/s, { $ms } ms apart
meter-simulate = simulate
meter-draw = draw
meter-present = present
meter-time = { $ms } ms

## Trouble

restarting-graphics = Restarting the graphics: { $cause }
file-fault = { $file }: { $cause }
run-not-saved = The run was not saved in { $folder }: { $cause }
settings-not-saved = Settings were not saved in { $file }: { $cause }
settings-kept = Your faulty settings are kept as { $file }
skipped = Skipped { $file }: { $cause }
skipped-more = Skipped { $count } more; `blipcade scores` names { $count ->
        [one] it too
       *[other] them all
    }
not-a-file = not a file
not-a-replay = not a blipcade replay
too-large = larger than the limit of { $megabytes } MB
too-long = longer than the limit of 24 hours
damaged = damaged: { $how }
untrue = does not play to the result that it claims: { $claimed } is claimed, { $reached } is reached
untrue-statistics = does not play to the statistics that it claims
result-in-detail = { $score } ({ $ending }, { $ranking })
result-unfinished = unfinished
result-lost = lost
result-won = won
result-unranked = unranked
result-ranked = ranked as { $points }
newer = made by a newer blipcade ({ $what }); upgrade to open it
newer-format = format version { $version }
newer-mode = mode { $mode }
newer-rules = { $mode } rules version { $version }
newer-option = option { $option } = { $value }
newer-stage = stage { $stage }
newer-field = header field { $tag }

## Faults in the settings file

line-fault = { $file }, line { $line }: { $cause }
broken-line = expected a line like volume = 80; this one is ignored
broken-value = { $key }: the quotes or what follows the = cannot be read
broken-header = expected a table's name in brackets, like [{ $table }]
bad-value = { $key }: { $problem }
repeated-key = { $key } is already set on line { $line }, which counts
bound-twice = { $key }: { $bound } is bound twice
unknown-key = unknown key { $key }
misspelt-key = unknown key { $key }; did you mean { $likely }, { $home }?
unknown-table = unknown table [{ $table }]
misspelt-table = unknown table [{ $table }]; did you mean [{ $likely }]?
misplaced-key = { $key } is ignored here; it belongs { $home }
at-the-top = above the first [table]
under-table = under [{ $table }]
more-faults = and { $count } more from here on
expected-number = expected a whole number from { $min } to { $max }
expected-switch = expected true or false
expected-one-of = expected one of { $values }
expected-size = expected a size like 1280x720, each side 1 to { $max }
expected-name = expected a name of up to { $max } letters
expected-utf8 = expected a file that is saved as UTF-8
expected-key = expected a key such as W, Left, Numpad4 or Comma

### Labels: the words for keys that files and the command line use

decimal-mark = {"."}

mode-pong = Pong
mode-rally = Rally
mode-versus = Versus
mode-snake = Snake
mode-collect = Collect

blurb-pong = Move both paddles and keep the ball in. It speeds up every four hits.
blurb-rally = Bounce the ball into every gem. You move both paddles.
blurb-versus = Get the ball past six rivals, one by one. Or play a friend.
blurb-snake = Eat to grow. Do not hit a wall or your own tail.
blurb-collect = Catch the food. You cannot lose, and your first 60 seconds count.
tagline-pong = Keep the ball in
tagline-collect = Catch the food
tagline-arena = 1 to 4 players

free-play-rally = Score run
free-play-versus = Match
free-play-snake = Endless
free-play-arena = Players
about-free-play-rally = Play stage after stage on three lives, for as many points as you can.
about-free-play-snake = Eat and grow for as long as you can, on one life.
about-free-play-versus = Play the computer, or a friend on the same keyboard. You must win by two points.
about-free-play-arena = Be the last snake alive.
finale-rally = You beat every boss! Now try Score run, which never ends.
finale-versus = You beat all six rivals! Now try a match with a friend.
finale-snake = You got out of all three worlds! Now see how long you can grow in Endless.

option-rival = Rival
rival-easy = easy
rival-normal = normal
rival-hard = hard
rival-human = a friend

top-player-easy = EASY BOT
top-player-normal = NORMAL BOT
top-player-hard = HARD BOT
top-player-human = TOP

option-speed = Speed
speed-slow = slow
speed-normal = normal
speed-fast = fast

option-maze = Maze
maze-open = open
maze-posts = posts
maze-box = box
maze-lanes = lanes
maze-corners = corners
maze-rooms = rooms

stage-hint-ends = Hit near a paddle's end to send the ball sideways
stage-hint-multiplier = Hit a gem with every shot for more points
stage-hint-walls = Bounce the ball off the side walls
stage-hint-bumpers = Bumpers turn the ball: stay ready
stage-hint-moving = Aim where the gem will be
stage-hint-spin = Move as you hit to curve the ball
stage-hint-narrow = Narrow paddles, sharper angles
stage-hint-shells = A gem in a shell needs two hits
stage-hint-gate = Aim through the gap
stage-hint-numbers = Take the numbers in order
stage-hint-lanes = Play down the lanes
stage-hint-everything = Everything at once

## Rally's worlds and stages

world-dusk = Dusk
stage-first-light = First Light
idea-first-light = Hit every gem with the ball
stage-garden-wall = Garden Wall
idea-garden-wall = Bricks break, and send the ball back
stage-fuse = The Long Fuse
idea-fuse = One spark sets off the whole chain
stage-long-fuse = The Long Fuse
idea-long-fuse = Hit the orange powder to blow it all up
stage-hearts = Sweethearts
idea-hearts = Wide paddles lie between the hearts
stage-ziggurat = Ziggurat
idea-ziggurat = Fire burns through the hardest brick
stage-triplets = Triplets
idea-triplets = More balls! Only the last one counts
stage-pinball = Pinball
idea-pinball = Stay under the ball near a bumper
stage-bumpers = Pinball
idea-bumpers = Bumpers bounce the ball. Stay under it
stage-king = The Brick King
idea-king = Hit the King. He mends his walls
stage-heartbreak = Heartbreak
idea-heartbreak = Hit the powder at the top of a heart
stage-king-crown = The Brick King
idea-king-crown = Hit his crown. Keep out of the red!

world-lagoon = Lagoon
stage-rock-pools = Rock Pools
idea-rock-pools = In at one ring, and out at its twin
stage-locks = The Locks
idea-locks = Portals lead across the lock walls
stage-ring-locks = The Locks
idea-ring-locks = Rings carry the ball past the walls
stage-reef = The Reef
idea-reef = Dive under the reef, or dig through
stage-powder-reef = The Reef
idea-powder-reef = Use a ring to get past the reef
stage-shoal = The Shoal
idea-shoal = The gems swim. Aim ahead of them
stage-whirlpool = Whirlpool
idea-whirlpool = Three pairs: follow the threads
stage-whirlpool-eye = Whirlpool
idea-whirlpool-eye = The dots show where each ring leads
stage-wreck = The Wreck
idea-wreck = Powder in the hold: find a way in
stage-wreck-hold = The Wreck
idea-wreck-hold = A ring leads to the powder in the ship
stage-pearl = The Pearl
idea-pearl = A portal leads inside the shell
stage-pearl-shell = The Pearl
idea-pearl-shell = A ring leads inside the shell
stage-squid = The Squid
idea-squid = Strike, and see where she darts
stage-tide-pools = Tide Pools
idea-tide-pools = The ball goes in one ring and out its twin
stage-squid-shell = The Squid
idea-squid-shell = Shoot through a ring, then hit her

world-forge = Forge
stage-shuttle = Shuttle
idea-shuttle = Time your shot past the sliding wall
stage-windmill = Windmill
idea-windmill = A turning wall throws the ball aside
stage-clockwork = Clockwork
idea-clockwork = Three wheels, and one beat
stage-assembly = Assembly Line
idea-assembly = The gems ride between the belts
stage-belts = Assembly Line
idea-belts = The gems move. Wait for them to line up
stage-gears = Gears
idea-gears = Two gears throw the ball at the powder
stage-foundry = Foundry
idea-foundry = Portals drop the ball into the works
stage-moulds = Foundry
idea-moulds = Rings drop the ball near the powder
stage-furnace = The Furnace
idea-furnace = Slip past the doors to reach the fire
stage-smith = The Smith
idea-smith = Strike between his hammers
stage-vault = The Vault
idea-vault = Hit the key to open the cage
stage-bellows = Bellows
idea-bellows = The wind blows the ball sideways
stage-smith-armour = The Smith
idea-smith-armour = Dodge his hammer, then hit him

world-orbit = Orbit
stage-gravity = Gravity
idea-gravity = A well draws the ball toward it
stage-black-hole = Gravity
idea-black-hole = The black hole pulls the ball
stage-binary = Twin Stars
idea-binary = Two wells pass the ball between them
stage-pulsar = Pulsar
idea-pulsar = This star pushes: aim at its heart
stage-pulsar-beams = Pulsar
idea-pulsar-beams = This star pushes the ball away
stage-slalom = Tug of War
idea-slalom = Pull, push, pull
stage-comets = Comet Storm
idea-comets = Everything moves. Keep your nerve
stage-comet-tails = Comets
idea-comet-tails = A star takes the gems next to it
stage-wormholes = Wormholes
idea-wormholes = The well feeds the portals
stage-nebula = Wormholes
idea-nebula = The rings lead into the cage of bricks
stage-rings = The Rings
idea-rings = Break the ring, and fall inward
stage-star-rings = The Rings
idea-star-rings = Break the ring to reach the gems inside
stage-eclipse = The Eclipse
idea-eclipse = Four faces of the dark. Bring the dawn
stage-moons = Moons
idea-moons = Shoot between the moons
stage-constellation = Star Chains
idea-constellation = Hit one star, and they all go off
stage-eclipse-gap = The Eclipse
idea-eclipse-gap = Hit the gold gap in its armour

phase-king-2 = Guards! More bricks!
phase-king-3 = Not the crown!
phase-squid-2 = Over here. No, here!
phase-squid-3 = Now I am cross
phase-smith-2 = Two hands, two hammers
phase-smith-3 = The forge runs hot!
phase-eclipse-2 = I have swallowed the sea
phase-eclipse-3 = I have swallowed the forge
phase-eclipse-4 = I will swallow you
phase-eclipse-5 = Dawn! Gather the light
phase-fuse-2 = Now a longer one. Find its bare end
phase-king-powder = Don't you dare hit my powder!
phase-king-fire = My wall fears nothing but fire!
phase-squid-shoal = You won't hit a ring again!
phase-squid-ink = Ink, ink and more ink!
phase-smith-bellows = Three hammers, and a bit of wind!
phase-smith-mills = Now get past my windmills!
phase-eclipse-sea = I ate the Squid. Try a ring!
phase-eclipse-forge = I ate the Smith. Dodge, then hit!
phase-eclipse-stars = Now I will eat the stars!

## The ladder's rivals

option-to = First to
to-5 = 5
to-11 = 11

world-ladder = The Ladder
stage-pip = Pip
idea-pip = Pip follows the ball. Hit it at a sharp angle
stage-bruno = Bruno
idea-bruno = Bruno is wide but slow. Aim for the corners
stage-ivy = Ivy
idea-ivy = Ivy stays by a wall. Aim for the other side
stage-twirl = Twirl
idea-twirl = Twirl's shots curve. Watch which way they bend
stage-tock = Tock
idea-tock = Tock marks where his fast shot will land. Wait there
stage-regina = Queen Regina
idea-regina = She copies a different rival for each point

## Snake's worlds and stages

world-pond = The Pond
stage-first-bites = First Bites
idea-first-bites = Eat every apple, then go to the exit
stage-over-the-edge = Over the Edge
idea-over-the-edge = Leave by one edge, come in at the other
stage-long-tail = Long Tail
idea-long-tail = You grow fast here. Leave room for your tail
stage-whirlpools = Whirlpools
idea-whirlpools = Go into one ring to come out of the other
stage-beetles = Beetles
idea-beetles = Beetles are food too. Get in their way
stage-four-pools = Four Pools
idea-four-pools = Rings with the same shape are joined
stage-snail-shell = Snail Shell
idea-snail-shell = Follow the spiral in. The ring gets you out
stage-mill-race = Mill Race
idea-mill-race = Zigzag past the walls. A ring takes you back
world-dunes = The Dunes
stage-lock-and-key = Lock and Key
idea-lock-and-key = A key opens the gates that have its shape
stage-toadstools = Toadstools
idea-toadstools = A mushroom shrinks you and costs an apple
stage-mice = Mice
idea-mice = Mice run away. Chase them to a wall
stage-mirage = Mirage
idea-mirage = Use the shortcuts to reach the far side
stage-three-keys = Three Keys
idea-three-keys = Each room holds the key to the next
stage-bitter-cure = Bitter Cure
idea-bitter-cure = Too long? Eat a mushroom to get shorter
stage-pyramid = Pyramid
idea-pyramid = Two gates, and a secret way into the tomb
stage-canyon = Canyon
idea-canyon = Follow the bends, over the edge and back
world-temple = The Temple
stage-heartbeat = Heartbeat
idea-heartbeat = Doors open and shut. Spikes warn you first
stage-tick-tock = Tick Tock
idea-tick-tock = When one door shuts, the other opens
stage-pistons = Pistons
idea-pistons = The pillars go up and down in turns
stage-hall-of-mirrors = Hall of Mirrors
idea-hall-of-mirrors = There are no doors. Use the rings
stage-the-vault = The Vault
idea-the-vault = Grab each key while its door is open
stage-mousetrap = Mousetrap
idea-mousetrap = Mice cannot go through doors. Trap them
stage-gauntlet = Gauntlet
idea-gauntlet = Pass each door while it is open
stage-guardian = The Guardian
idea-guardian = Eat the apples, then the prize on its tail

## Arena's options and figures

mode-arena = Arena
blurb-arena = Be the last snake alive.
option-players = Players
players-1 = 1
players-2 = 2
players-3 = 3
players-4 = 4
option-rivals = Rivals
rivals-0 = 0
rivals-1 = 1
rivals-2 = 2
rivals-3 = 3
option-skill = Skill
skill-easy = easy
skill-normal = normal
skill-hard = hard
statistic-rounds = rounds
statistic-knockouts = knockouts

## Settings, keys and damage
statistic-level = level
statistic-stage = stage
statistic-gems = gems
statistic-best-multiplier = multiplier
statistic-longest-rally = best rally
statistic-returns = returns
statistic-length = length
statistic-bonuses = bonuses
statistic-turns = turns

effects-full = full
effects-reduced = reduced
effects-off = off

theme-default = default
theme-high-contrast = high contrast
theme-colour-blind = colour blind

key-speed-slow = slow
key-speed-normal = normal
key-speed-fast = fast

direction-up = up
direction-down = down
direction-left = left
direction-right = right

damage-cut-short = it is cut short
damage-too-much = there is more after its end
damage-header = its header cannot be read
damage-header-checksum = the checksum of its header is wrong
damage-date = its date is impossible
damage-daily-seed = its seed is not that of its day
damage-inputs = its inputs cannot be read
damage-inputs-checksum = the checksum of its inputs is wrong
damage-inputs-length = its inputs do not match its length
damage-inputs-after-end = its inputs go on after the game has ended

key-Up = Up
key-Down = Down
key-Left = Left
key-Right = Right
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
key-Numpad0 = Keypad 0
key-Numpad1 = Keypad 1
key-Numpad2 = Keypad 2
key-Numpad3 = Keypad 3
key-Numpad4 = Keypad 4
key-Numpad5 = Keypad 5
key-Numpad6 = Keypad 6
key-Numpad7 = Keypad 7
key-Numpad8 = Keypad 8
key-Numpad9 = Keypad 9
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
key-ShiftLeft = Left Shift
key-ShiftRight = Right Shift
key-ControlLeft = Left Ctrl
key-ControlRight = Right Ctrl
key-Home = Home
key-End = End
key-PageUp = PageUp
key-PageDown = PageDown
key-Insert = Insert
key-Delete = Delete
key-Backspace = Backspace
key-Tab = Tab
key-Enter = Enter
key-Space = Space
key-Escape = Escape
key-F3 = F3
key-F11 = F11
