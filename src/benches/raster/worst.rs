//! Our slowest frames, anywhere in whole runs and on the way into every stage.

use std::hint::black_box;

use blipcade::effects::Look;
use blipcade::games::{MODES, Setup, Ticks};
use blipcade::geometry::{Size, Vec2, View};
use blipcade::raster::Raster;
use blipcade::runs::Playback;
use blipcade::scene::{Colour, Pen, Scene};
use blipcade::settings::Key;

use crate::driver::{self, Driver};
use crate::{bots, scenes, stored, timing};

const RUNS: [&str; 8] = [
    "pong-1",
    "rally-score-run",
    "rally-stage-4-8-other",
    "versus-regina",
    "versus-1",
    "snake-1",
    "snake-stage-3-8-other",
    "arena-1",
];
/// Four minutes of each.
const MOST_FRAMES: usize = 14_400;
/// The whole frames in a wipe between screens.
const WIPE_FRAMES: u32 = 16;
/// A frame's time is its least in so many passes.
const PASSES: usize = 3;

/// A buffer that is painted frame after frame, with the clock running.
struct TimedBuffer {
    raster: Raster,
    scene: Scene,
    rgba: Vec<u8>,
}

impl TimedBuffer {
    fn new(size: Size) -> Self {
        Self { raster: Raster::default(), scene: Scene::default(), rgba: vec![0; size.area() * 4] }
    }

    fn paint(&mut self) -> f64 {
        timing::microseconds(|| _ = self.raster.paint(&self.scene, &mut self.rgba))
    }
}

pub fn print(size: Size) {
    let fill = timing::fill(size);
    let print_row = |name: &str, mut pass: Box<dyn FnMut() -> Vec<f64> + '_>| {
        let least = |a: Vec<f64>, b: Vec<f64>| a.iter().zip(b).map(|(a, b)| a.min(b)).collect();
        let times: Vec<f64> = (0..PASSES).map(|_| pass()).reduce(least).unwrap();
        let mean = times.iter().sum::<f64>() / times.len() as f64;
        let (at, worst) = times.iter().enumerate().max_by(|a, b| a.1.total_cmp(b.1)).unwrap();
        let over = times.iter().filter(|&&time| time > 10.0 * fill).count();
        let label = format!("{name} {size}");
        let share = format!("{over}/{}", times.len());
        println!("{label:<40}{mean:>9.1}{worst:>9.1}{:>8.2}{at:>8}{share:>12}", worst / fill);
    };
    for name in RUNS {
        print_row(name, Box::new(|| run(stored::open(name), size)));
    }
    for maze in ["open", "rooms"] {
        let name = format!("four hard snakes, {maze}");
        print_row(&name, Box::new(|| run(hard_match(maze), size)));
    }
    print_row("into every stage", Box::new(|| into_stages(size)));
    print_row("resizing, or a cut to a stage", Box::new(|| resizing(size)));
    let mut buffer = TimedBuffer::new(size);
    let source = buffer.rgba.clone();
    let copy = timing::least(|| black_box(&mut buffer.rgba).copy_from_slice(&source));
    println!("{:<40}{copy:>9.1}{copy:>9.1}{:>8.2}", format!("a plain copy {size}"), copy / fill);
}

/// Its rounds are long enough for the walls to close in.
fn hard_match(maze: &str) -> Playback {
    let setup = driver::setup(&format!("arena skill=hard maze={maze}"));
    Playback::new(bots::demo(setup, 77, Ticks::from_seconds(3600)).into()).unwrap()
}

fn run(mut playback: Playback, size: Size) -> Vec<f64> {
    let mut buffer = TimedBuffer::new(size);
    let mut times = Vec::new();
    while !playback.has_ended() && times.len() < MOST_FRAMES {
        scenes::next_frame(&mut playback, size, &mut buffer.scene);
        times.push(buffer.paint());
    }
    // In the window, the first frame is wiped in.
    times.split_off(1)
}

fn stages() -> impl Iterator<Item = Setup> {
    MODES.iter().flat_map(|mode| mode.setups()).filter(|setup| setup.is_stage())
}

/// The frames of the wipe from the map into each stage.
fn into_stages(size: Size) -> Vec<f64> {
    let mut buffer = TimedBuffer::new(size);
    let mut times = Vec::new();
    for setup in stages() {
        let mut player =
            Driver::play(&format!("{} stage={}", setup.mode.name, setup.stage().unwrap()));
        player.resize(size);
        // The map cannot start a locked stage, so its wipe is drawn here from the two pictures.
        let stage = player.scene();
        player.tap(&[Key::Escape]);
        let map = player.scene();
        buffer.scene.clone_from(&map);
        buffer.paint();
        for frame in 1..=WIPE_FRAMES {
            let mut ahead = size.rect();
            ahead.min.x = ahead.max.x * frame as f32 / WIPE_FRAMES as f32;
            buffer.scene.begin_between(&stage, &map, ahead.min.x as i32);
            let view = View { origin: Vec2::ZERO, scale: size.area().isqrt() as f32 / 960.0 };
            Pen::new(&mut buffer.scene, view, Look::default().palette)
                .wipe_edge(ahead, Colour::WHITE);
            times.push(buffer.paint());
        }
    }
    times
}

/// The first frame of each world at a new size, for which all is painted at once.
fn resizing(size: Size) -> Vec<f64> {
    let first_frame = |setup: Setup| {
        let mut player =
            Driver::play(&format!("{} stage={}", setup.mode.name, setup.stage().unwrap()));
        let mut buffer = TimedBuffer::new(size);
        let mut time = 0.0;
        for height in [size.height, size.height - 1] {
            player.resize(Size::new(size.width, height));
            buffer.scene = player.scene();
            buffer.rgba.truncate(player.size.area() * 4);
            time = buffer.paint();
        }
        time
    };
    stages().filter(|setup| setup.stage().unwrap().number == 4).map(first_frame).collect()
}
