//! The frames to paint, a sixtieth of a second apart.

use std::path::Path;

use blipcade::effects::Look;
use blipcade::games::court::rally::Rally;
use blipcade::games::display::FrameState;
use blipcade::games::grid::snake::{self, SnakeGame};
use blipcade::games::grid::{Maze, Speed};
use blipcade::games::{Cues, FIELD, Rules, Setup, TickInput, Ticks};
use blipcade::geometry::{Rng, Size, View, vec2};
use blipcade::runs::Playback;
use blipcade::scene::{Colour, Pen, Scene};

use crate::bots;

const TICKS_PER_FRAME: u32 = Ticks::PER_SECOND / 60;
const SNAKE_CELLS: usize = 300;
const SPARKS: usize = 2000;
/// Whole repaints are slow and much alike, so only one frame in this many is timed.
pub const REPAINT_GAP: usize = 8;

type Make = fn(Size) -> Vec<Scene>;

/// A line here adds a scene. Its frames must share one backdrop.
pub const ALL: [(&str, Make); 4] = [
    ("pong", |size| frames(stored("pong"), Ticks::from_seconds(12), 120, size)),
    ("rally", rally),
    ("snake", snake),
    ("sparks", sparks),
];

fn stored(mode: &str) -> Playback {
    let replays = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/tests/replays");
    Playback::open(&replays.join(format!("{mode}-1.blip"))).unwrap()
}

fn frames(mut playback: Playback, from: Ticks, count: usize, size: Size) -> Vec<Scene> {
    playback.seek(from);
    let frame = |_| {
        for _ in 0..TICKS_PER_FRAME {
            playback.step(&mut |_| {});
        }
        assert!(!playback.has_ended());
        let mut scene = Scene::default();
        let look = Look::default();
        playback.animated().draw_scene(
            &mut scene,
            size,
            size.rect(),
            look,
            FrameState::default(),
            None,
        );
        scene.clone()
    };
    (0..count).map(frame).collect()
}

/// A frame over each backdrop of a run of Rally, and one of Snake.
pub fn first_frames(size: Size) -> Vec<Scene> {
    let playback = stored("rally");
    let moments = (0..playback.header().length.seconds() as u32).step_by(5);
    let frame_at = |second| frames(playback.duplicate(), Ticks::from_seconds(second), 1, size);
    let mut scenes = Vec::from_iter(moments.flat_map(frame_at));
    scenes.dedup_by(|a, b| a.backdrop() == b.backdrop());
    scenes.extend(frames(stored("snake"), Ticks(0), 1, size));
    scenes
}

/// From the first serve of the twelfth stage, which has the most on the field.
pub fn rally(size: Size) -> Vec<Scene> {
    let mut playback = stored("rally");
    let mut game = Rally::new(playback.header().seed);
    while game.stage < 12 || !game.court.is_flying() {
        game.tick(playback.input_at(playback.at()).unwrap(), &mut Cues::default());
        playback.step(&mut |_| {});
    }
    let from = playback.at();
    frames(playback, from, 120, size)
}

/// A snake that has toured the board until it is [`SNAKE_CELLS`] long.
pub fn snake(size: Size) -> Vec<Scene> {
    let mut grown = None;
    let mut game = SnakeGame::new(Speed::Normal, Maze::Open, 1);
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
