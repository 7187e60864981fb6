//! Our rasterizer beside tiny-skia and vello_cpu: the same scenes, one thread each, in one run.
//!
//! We find what changed and work out every shape while the clock runs. The peers are given the
//! changed regions, their paths and their images for free, and each is timed by the best of four
//! methods (see [`plan`]). A frame's time is its least in a few passes, and a figure is the mean
//! over a stretch of consecutive frames. `worst` is our slowest frame, and `fills` is that frame in
//! plain fills of the buffer.
//!
//! Words after `--` choose the scenes: `cargo bench --bench raster -- rally snake`.

#[expect(dead_code, reason = "the tests use the other bots")]
#[path = "../../tests/bots.rs"]
mod bots;
mod contest;
mod outline;
mod plan;
mod scenes;
mod skia;
mod sprites;
mod timing;
mod vello;

use std::hint::black_box;

use blipcade::geometry::Size;
use blipcade::raster::Raster;
use blipcade::scene::Scene;
use contest::Figures;

const SIZES: [Size; 3] = [Size::new(1280, 720), Size::new(1920, 1080), Size::new(2560, 1440)];

fn main() {
    let words = Vec::from_iter(std::env::args().skip(1).filter(|word| !word.starts_with('-')));
    let is_wanted = |name: &str| words.is_empty() || words.iter().any(|word| word == name);
    println!(
        "{:<20}{:>12}{:>12}{:>12}{:>9}{:>10}{:>8}",
        "microseconds a frame", "blipcade", "tiny-skia", "vello_cpu", "ahead", "worst", "fills"
    );
    for (name, make) in scenes::ALL.into_iter().filter(|(name, _)| is_wanted(name)) {
        for size in SIZES {
            print_row(name, size, contest::run(name, &make(size), false));
        }
    }
    if is_wanted("repaint") {
        for size in SIZES {
            let both = [scenes::rally, scenes::snake].map(|make| {
                let spread = Vec::from_iter(make(size).into_iter().step_by(scenes::REPAINT_GAP));
                contest::run("repaint", &spread, true)
            });
            let [rally, snake] = both;
            print_row("repaint", size, if rally.ours > snake.ours { rally } else { snake });
        }
    }
    if is_wanted("backdrop") {
        print_backdrops();
    }
}

fn print_row(name: &str, size: Size, Figures { ours, skia, vello, our_worst }: Figures) {
    let label = format!("{name} {size}");
    let lead = skia.min(vello) / ours;
    let fills = our_worst / time_fill(size);
    println!(
        "{label:<20}{ours:>12.1}{skia:>12.1}{vello:>12.1}{lead:>8.1}x{our_worst:>10.1}{fills:>8.2}"
    );
}

/// The limit of a repaint, which is a copy, and the dearest first frame over any backdrop.
fn print_backdrops() {
    println!(
        "\n{:<20}{:>12}{:>12}{:>12}{:>9}",
        "microseconds", "fill", "copy", "first frame", "fills"
    );
    for size in SIZES {
        let firsts = scenes::first_frames(size);
        let backdrop = plan::backdrop(&firsts[0]);
        let mut rgba = backdrop.clone();
        let fill = time_fill(size);
        let copy = timing::least(|| black_box(&mut rgba).copy_from_slice(&backdrop));
        let first = firsts.iter().map(time_first_frame).fold(0.0, f64::max);
        let label = format!("backdrop {size}");
        println!("{label:<20}{fill:>12.1}{copy:>12.1}{first:>12.1}{:>9.2}", first / fill);
    }
}

fn time_fill(size: Size) -> f64 {
    let mut pixels = vec![0_u32; size.area()];
    timing::least(|| black_box(&mut pixels).fill(black_box(0xff12_3456)))
}

/// A frame whose backdrop has to be painted afresh.
fn time_first_frame(scene: &Scene) -> f64 {
    let mut other = Scene::default();
    other.begin(scene.size(), scene.background());
    let mut raster = Raster::default();
    let mut rgba = vec![0; scene.size().area() * 4];
    let try_once = |_| {
        raster.paint(&other, &mut rgba);
        timing::microseconds(|| {
            raster.paint(scene, &mut rgba);
        })
    };
    (0..timing::TRIES).map(try_once).fold(f64::INFINITY, f64::min)
}
