### English. The syntax is Fluent's: https://projectfluent.org/fluent/guide/

## The window's title

title-menu = blipcade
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
menu = Menu
start = Start
pause = Pause
resume = Resume
restart = Restart
retry = Retry the last { $seconds ->
        [one] second
       *[other] { $seconds } seconds
    }
replay = Replay
race = Race
take-over = Take over
reset = Reset
key-bindings = Key bindings
muted = muted

## The keys of a screen, along its bottom

hint-arrows-choose = Arrows choose
hint-enter-plays = Enter plays
hint-mute = M mutes
hint-fullscreen = F11 fullscreen
hint-up-down-choose = Up/Down choose
hint-left-right-change = Left/Right change
hint-back = Esc back
hint-cancel = Esc cancels
hint-enter-rebinds = Enter rebinds
hint-enter-watches = Enter watches
hint-races = G races
hint-replay-pause = Space pause
hint-replay-arrows = Arrows seek, speed
hint-replay-step = < > step
hint-replay-take-over = T take over
hint-replay-race = G race
hints-ready = Enter or click starts   Esc menu
hints-paused = Arrows choose  P resumes  R restarts
hints-game-over = Arrows choose  R restarts  Esc menu

## The menu

best = Best { $score }
no-best = No score yet
best-and-daily = { $best }   Today's daily { $score }

## Settings

volume = Volume
sound = Sound
effects = Effects
theme = Theme
paddle-keys = Paddle keys
fullscreen = Fullscreen
plain-vsync = Plain vsync
on = on
off = off
first-key-set = First set (bottom)
second-key-set = Second set (top)
press-a-key = press a key
keys-swapped = { $key } and { $other } changed places
fixed-job = { $key } has a fixed job in the game
cannot-bind = That key cannot be bound

## Scores

game = Game
table = Table
rules = Rules
rules-version = version { $version }
top-ten = top 10
latest = latest
place = { $place }.
column-score = score
column-time = time
column-date = date
no-runs = No runs here yet

## Replays

step = step
replay-speed = { $factor }×

## Before a game

daily-of = Daily { $day }
own-seed = Your own seed: not ranked
race-a-ghost = Race a ghost that scored { $score }
two-keys = { $left }/{ $right }
four-keys = { $up }/{ $left }/{ $down }/{ $right }
arrows = arrows
how-to-move = Move: mouse, { $first } or { $second }
how-to-move-bottom = Bottom: mouse or { $keys }
how-to-move-top = Top: { $keys }
how-to-steer = Steer: { $first } or { $second },
how-to-steer-by-mouse = or click to one side of the head
how-to-pause = P or right click pauses
how-to-restart = R restarts
hold-to-restart = Hold R to restart

## In play

paused-heading = PAUSE
ahead = { $points } ahead
behind = { $points } behind
level-with-ghost = level with the ghost
points-won = +{ $points }
missed-by = missed by { $units }
pong-score = Score { $score }
pong-level = Level { $level }
rally-stage = STAGE { $stage }
stage-cleared = STAGE CLEAR  +{ $points }
new-best = NEW BEST
first-to = FIRST TO { $points }
stage-caption = { $stage }  { $name }
par-left = { $seconds } s
rally-multiplier = ×{ $multiplier }
rally-worn = Take a gem to regrow the paddles
versus-you = YOU
versus-bottom = BOTTOM
match-point = MATCH POINT
board-score = Score: { $score }
collect-time-left = first minute: { $seconds } s left
collect-first-minute = first minute: { $score }

## Rally's tour and score run



## The ladder of Versus



## Snake's tour



## After a game

kind-daily = daily
kind-seeded = seeded
kind-race = race
kind-practice = practice

game-over = GAME OVER
you-win = YOU WIN
rival-wins = { $rival } WINS
top-wins = TOP WINS
bottom-wins = BOTTOM WINS
run-limit = RUN LIMIT
new-record = NEW RECORD
new-record-notice = New { $mode } record: { $score }
rank = Rank { $place }
rank-of-day = Rank { $place } of the day
rank-and-best = { $rank }   Best { $score }
not-ranked = Not ranked
not-ranked-because = Not ranked ({ $kind })
not-saved = This run was not saved

## The frame times

meter-at-rest = at rest
meter-rate = { $rate } frames/s, { $ms } ms apart
meter-simulate = simulate { $ms } ms
meter-draw = draw     { $ms } ms
meter-present = present  { $ms } ms

## Trouble

restarting-graphics = Restarting the graphics: { $cause }
file-fault = { $file }: { $cause }
this-run-fault = This run: { $cause }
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
not-a-table = expected a table, [{ $table }]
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
expected-number = expected a whole number from 0 to { $max }
expected-switch = expected true or false
expected-one-of = expected one of { $values }
expected-size = expected a size like 1280x720, each side 1 to { $max }
expected-key = expected a key such as W, Left, Numpad4 or Comma

### Labels: the words for keys that files and the command line use

mode-pong = Pong
mode-rally = Rally
mode-versus = Versus
mode-snake = Snake
mode-collect = Collect

blurb-pong = Move both paddles and keep the ball in. Every fourth hit is faster.
blurb-rally = Aim the ball through the gems. Each return sets up your next shot.
blurb-versus = Beat the computer or a friend with angle and spin. First to 11, win by two.
blurb-snake = Eat to grow, and touch neither a wall nor yourself. Open edges wrap.
blurb-collect = Run down the food. Nothing kills; your first 60 seconds are ranked.

option-rival = Rival
rival-easy = easy
rival-normal = normal
rival-hard = hard
rival-human = human

top-player-easy = EASY
top-player-normal = NORMAL
top-player-hard = HARD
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

stage-hint-ends = The paddle's ends angle the ball
stage-hint-multiplier = A gem on every crossing multiplies
stage-hint-walls = Bank off the side walls
stage-hint-bumpers = Bumpers turn the ball: stay ready
stage-hint-moving = Aim where the gem will be
stage-hint-spin = Hit while moving to curve round
stage-hint-narrow = Narrow paddles, sharper angles
stage-hint-shells = Shelled gems take two passes
stage-hint-gate = Thread the gate
stage-hint-numbers = Take the numbers in order
stage-hint-lanes = Play down the lanes
stage-hint-everything = Everything at once

## Rally's worlds and stages

world-dusk = Dusk
stage-first-light = First Light
idea-first-light = Take every gem. The paddle's ends aim
stage-garden-wall = Garden Wall
idea-garden-wall = Bricks break, and send the ball back
stage-fuse = The Long Fuse
idea-fuse = One spark sets off the whole chain
stage-hearts = Sweethearts
idea-hearts = Wide paddles lie between the hearts
stage-pyramid = Pyramid
idea-pyramid = Fire burns through the hardest brick
stage-triplets = Triplets
idea-triplets = More balls! Only the last one counts
stage-pinball = Pinball
idea-pinball = Stay under the ball near a bumper
stage-king = The Brick King
idea-king = Hit the King. He mends his walls

world-lagoon = Lagoon
stage-rock-pools = Rock Pools
idea-rock-pools = In at one ring, and out at its twin
stage-locks = The Locks
idea-locks = Portals lead across the lock walls
stage-reef = The Reef
idea-reef = Dive under the reef, or dig through
stage-shoal = The Shoal
idea-shoal = Aim where the fish will be
stage-whirlpool = Whirlpool
idea-whirlpool = Three pairs: follow the threads
stage-wreck = The Wreck
idea-wreck = Powder in the hold: find a way in
stage-pearl = The Pearl
idea-pearl = A portal leads inside the shell
stage-squid = The Squid
idea-squid = Strike, and see where she darts

world-forge = Forge
stage-shuttle = Shuttle
idea-shuttle = Time your shot past the sliding wall
stage-windmill = Windmill
idea-windmill = A turning wall throws the ball aside
stage-clockwork = Clockwork
idea-clockwork = Three wheels, and one beat
stage-assembly = Assembly Line
idea-assembly = The gems ride between the belts
stage-gears = Gears
idea-gears = Two gears throw the ball at the powder
stage-foundry = Foundry
idea-foundry = Portals drop the ball into the works
stage-furnace = The Furnace
idea-furnace = Slip past the doors to reach the fire
stage-smith = The Smith
idea-smith = Strike between his hammers

world-orbit = Orbit
stage-gravity = Gravity
idea-gravity = A well draws the ball toward it
stage-binary = Twin Stars
idea-binary = Two wells pass the ball between them
stage-pulsar = Pulsar
idea-pulsar = This star pushes: aim at its heart
stage-slalom = Tug of War
idea-slalom = Pull, push, pull
stage-comets = Comet Storm
idea-comets = Everything moves. Keep your nerve
stage-wormholes = Wormholes
idea-wormholes = The well feeds the portals
stage-rings = The Rings
idea-rings = Break the ring, and fall inward
stage-eclipse = The Eclipse
idea-eclipse = Four faces of the dark. Bring the dawn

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


## The ladder's rivals



## Snake's worlds and stages



## Settings, keys and damage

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
key-Digit0 = Digit0
key-Digit1 = Digit1
key-Digit2 = Digit2
key-Digit3 = Digit3
key-Digit4 = Digit4
key-Digit5 = Digit5
key-Digit6 = Digit6
key-Digit7 = Digit7
key-Digit8 = Digit8
key-Digit9 = Digit9
key-Numpad0 = Numpad0
key-Numpad1 = Numpad1
key-Numpad2 = Numpad2
key-Numpad3 = Numpad3
key-Numpad4 = Numpad4
key-Numpad5 = Numpad5
key-Numpad6 = Numpad6
key-Numpad7 = Numpad7
key-Numpad8 = Numpad8
key-Numpad9 = Numpad9
key-Comma = Comma
key-Period = Period
key-Slash = Slash
key-Semicolon = Semicolon
key-Quote = Quote
key-Minus = Minus
key-Equal = Equal
key-Backslash = Backslash
key-Backquote = Backquote
key-BracketLeft = BracketLeft
key-BracketRight = BracketRight
key-ShiftLeft = ShiftLeft
key-ShiftRight = ShiftRight
key-ControlLeft = ControlLeft
key-ControlRight = ControlRight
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
