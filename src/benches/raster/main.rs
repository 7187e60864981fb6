//! Our rasterizer beside tiny-skia and vello_cpu: the same scenes, one thread each, in one run.
//!
//! We find what changed and work out every shape while the clock runs. The peers are given the
//! changed regions, their paths and their images for free, and each is timed by the best of four
//! methods (see [`plan`]). A frame's time is its least in a few passes, and a figure is the mean
//! over a stretch of consecutive frames. `worst` is our slowest frame, and `fills` is that frame in
//! plain fills of the buffer.
//!
//! Words after `--` choose the scenes: `cargo bench --bench raster -- rally snake`. The word
//! `worst` looks for our slowest frames in whole runs instead.

#[expect(dead_code, reason = "the tests use the other bots")]
#[path = "../../tests/bots.rs"]
mod bots;
mod contest;
#[expect(dead_code, reason = "the tests use the rest of the driver")]
#[path = "../../tests/driver.rs"]
mod driver;
mod outline;
mod plan;
mod scenes;
mod skia;
mod sprites;
#[expect(dead_code, reason = "the tests use the other runs")]
#[path = "../../tests/stored.rs"]
mod stored;
mod timing;
mod vello;
mod worst;

use blipcade::geometry::Size;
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
    if words.iter().any(|word| word == "worst") {
        println!(
            "\n{:<40}{:>9}{:>9}{:>8}{:>8}{:>12}",
            "microseconds a frame", "mean", "worst", "fills", "frame", "over 10"
        );
        for size in [SIZES[0], SIZES[1], Size::new(1366, 768), Size::new(1080, 1920)] {
            worst::print(size);
        }
    }
}

fn print_row(name: &str, size: Size, Figures { ours, skia, vello, our_worst }: Figures) {
    let label = format!("{name} {size}");
    let lead = skia.min(vello) / ours;
    let fills = our_worst / timing::fill(size);
    println!(
        "{label:<20}{ours:>12.1}{skia:>12.1}{vello:>12.1}{lead:>8.1}x{our_worst:>10.1}{fills:>8.2}"
    );
}
