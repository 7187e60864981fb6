//! The frames to paint, a sixtieth of a second apart.

use blipcade::effects::Look;
use blipcade::games::display::FrameState;
use blipcade::games::grid::arena::{self, Arena, Skill};
use blipcade::games::grid::snake::{self, SnakeGame};
use blipcade::games::grid::{Maze, Speed};
use blipcade::games::{FIELD, Rules, Setup, TickInput, Ticks};
use blipcade::geometry::{Rng, Size, View, vec2};
use blipcade::runs::Playback;
use blipcade::scene::{Colour, Pen, Scene};
use blipcade::settings::Key;

use crate::driver::{self, Driver};
use crate::{bots, stored};

const TICKS_PER_FRAME: u32 = Ticks::PER_SECOND / 60;
const SNAKE_CELLS: usize = 300;
const SPARKS: usize = 2000;
/// Whole repaints are slow and much alike, so only one frame in this many is timed.
pub const REPAINT_GAP: usize = 8;

type Make = fn(Size) -> Vec<Scene>;

/// A line here adds a scene.
pub const ALL: [(&str, Make); 6] = [
    ("pong", |size| frames(stored::open("pong-1"), Ticks::from_seconds(12), 120, size)),
    ("rally", rally),
    ("snake", snake),
    ("arena", arena),
    ("menu", menu),
    ("sparks", sparks),
];

/// Plays a sixtieth of a second, and draws what there is then.
pub fn next_frame(playback: &mut Playback, size: Size, scene: &mut Scene) {
    for _ in 0..TICKS_PER_FRAME {
        playback.step(&mut |_| {});
    }
    let frame = FrameState::default();
    playback.animated().draw_scene(scene, size, size.rect(), Look::default(), frame, None);
}

fn frames(mut playback: Playback, from: Ticks, count: usize, size: Size) -> Vec<Scene> {
    playback.seek(from);
    let frame = |_| {
        let mut scene = Scene::default();
        next_frame(&mut playback, size, &mut scene);
        assert!(!playback.has_ended());
        scene.clone()
    };
    (0..count).map(frame).collect()
}

/// A boss under fire from three balls.
pub fn rally(size: Size) -> Vec<Scene> {
    let has_three_balls = |stage: &str| {
        let mut playback = stored::open(&format!("rally-stage-{stage}-other"));
        while !playback.has_ended() && playback.game().trail(2).is_none() {
            playback.step(&mut |_| {});
        }
        (!playback.has_ended()).then_some(playback)
    };
    let playback = ["4-8", "1-8"].into_iter().find_map(has_three_balls).unwrap();
    let from = playback.at();
    frames(playback, from, 60, size)
}

/// The moment of a few matches at which the shortest of four living snakes is longest.
fn arena(size: Size) -> Vec<Scene> {
    let setup = driver::setup("arena skill=hard");
    let best_moment = |seed| {
        let mut game =
            Arena::new(arena::TERMS, 1, &[Skill::Hard; 3], Speed::Normal, Maze::Open, seed);
        let mut best = (0, Ticks(0));
        let run = bots::record(&mut game, setup, seed, |game, at| {
            let round = game.round();
            let shortest = round.living().map(|seat| round.snake(seat).length()).min();
            if round.living().count() == 4 {
                best = best.max((shortest?, at));
            }
            Some(game.demo_input())
        });
        (best, run)
    };
    let ((_, at), run) = (0..8).map(best_moment).max_by_key(|(best, _)| *best).unwrap();
    frames(Playback::new(run.into()).unwrap(), at.offset(-120), 30, size)
}

/// Rally's card plays itself, and then its map is wiped in.
fn menu(size: Size) -> Vec<Scene> {
    let mut player = Driver::home();
    player.resize(size);
    player.wait(2.0);
    let frame = |frame| {
        if frame == 15 {
            player.tap(&[Key::Tab, Key::Enter]);
        }
        player.wait(1.0 / 60.0);
        let mut scene = Scene::default();
        player.app.draw(&mut scene);
        scene.clone()
    };
    (0..28).map(frame).collect()
}

/// A snake that has toured the board until it is [`SNAKE_CELLS`] long.
pub fn snake(size: Size) -> Vec<Scene> {
    let mut grown = None;
    let mut game = SnakeGame::new(snake::TERMS, Speed::Normal, Maze::Open, 1);
    let run = bots::record(&mut game, Setup::new(&snake::MODE), 1, |snake, at| {
        if grown.is_none() && snake.snake().length() == SNAKE_CELLS {
            grown = Some(at);
        }
        // Ten more meals take long enough for all the frames.
        let plays_on = snake.snake().length() < SNAKE_CELLS + 10;
        plays_on.then(|| TickInput::turn(Some(bots::tour(snake.snake().head()))))
    });
    frames(Playback::new(run.into()).unwrap(), grown.unwrap(), 17, size)
}

/// Sparks of the usual size all over the field, and more of them than any game throws.
fn sparks(size: Size) -> Vec<Scene> {
    let frame = |frame| {
        let mut scene = Scene::default();
        let mut rng = Rng::new(1);
        let look = Look::default();
        scene.begin(size, look.palette.background);
        let mut pen = Pen::new(&mut scene, View::fit(FIELD.size(), size.rect()), look.palette);
        for _ in 0..SPARKS {
            let from = vec2(rng.between(0.0, FIELD.max.x), rng.between(0.0, FIELD.max.y));
            let velocity = vec2(rng.error(1.0), rng.error(1.0));
            let radius = rng.between(1.8, 3.4);
            let colour = Colour::hex(rng.seed() as u32).faded(rng.between(0.2, 0.9));
            pen.disc(from + velocity * frame as f32, radius, colour);
        }
        scene
    };
    (0..6).map(frame).collect()
}
