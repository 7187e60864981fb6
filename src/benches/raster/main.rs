//! Our rasterizer beside tiny-skia and vello_cpu: the same scenes, one thread each, in one run.
//!
//! Each figure is the mean time a frame over a stretch of consecutive frames, and the best of a few
//! passes. The peers have no notion of damage and paint each frame whole. They are spared all the
//! work that can be done ahead: their paths are built before the clock starts.

#[expect(dead_code, reason = "the tests use the other bots")]
#[path = "../../tests/bots.rs"]
mod bots;
mod peers;
mod scenes;

use std::hint::black_box;
use std::time::Instant;

use blipcade::geometry::Size;
use blipcade::raster::Raster;
use blipcade::scene::Scene;
use peers::{Skia, Vello};

const SIZES: [Size; 3] = [Size::new(1280, 720), Size::new(1920, 1080), Size::new(2560, 1440)];
const PASSES: usize = 3;
/// The difference in one channel, out of 255, beyond which two pixels disagree.
const MAX_CHANNEL_DIFFERENCE: u8 = 48;

pub trait Painter {
    /// Paints one of the frames that it was made with.
    fn paint(&mut self, frame: usize);
    fn rgba(&self) -> &[u8];
}

struct Ours<'a> {
    frames: &'a [Scene],
    raster: Raster,
    rgba: Vec<u8>,
    from_nothing: bool,
}

impl Painter for Ours<'_> {
    fn paint(&mut self, frame: usize) {
        if self.from_nothing {
            self.raster.forget();
        }
        self.raster.paint(&self.frames[frame], &mut self.rgba);
    }

    fn rgba(&self) -> &[u8] {
        &self.rgba
    }
}

/// Microseconds a frame. The first frame is not timed, since it has no frame before it.
fn time(painter: &mut dyn Painter, frames: usize) -> f64 {
    painter.paint(0);
    let began = Instant::now();
    for frame in 1..frames {
        painter.paint(frame);
        black_box(painter.rgba());
    }
    began.elapsed().as_secs_f64() * 1e6 / (frames - 1) as f64
}

/// Edges are smoothed a little differently by each, so a few pixels may be well off, but no more.
fn assert_alike(name: &str, ours: &[u8], theirs: &[u8], background: [u8; 4]) {
    let mut inked = 0;
    let mut off = 0;
    for (our_pixel, their_pixel) in ours.chunks(4).zip(theirs.chunks(4)) {
        if our_pixel != background {
            inked += 1;
        }
        let mut channels = our_pixel.iter().zip(their_pixel);
        if channels.any(|(a, b)| a.abs_diff(*b) > MAX_CHANNEL_DIFFERENCE) {
            off += 1;
        }
    }
    let is_under_one_percent = off * 100 < inked;
    assert!(is_under_one_percent, "{name}: {off} of {inked} painted pixels disagree");
}

fn main() {
    println!(
        "{:<20}{:>12}{:>12}{:>12}{:>9}",
        "microseconds a frame", "blipcade", "tiny-skia", "vello_cpu", "ahead"
    );
    for (name, make) in scenes::ALL {
        for size in SIZES {
            let frames = &make(size);
            let mut ours = Ours {
                frames,
                raster: Raster::default(),
                rgba: vec![0; size.area() * 4],
                from_nothing: name == "repaint",
            };
            let mut painters: [&mut dyn Painter; 3] =
                [&mut ours, &mut Skia::new(frames), &mut Vello::new(frames)];
            let mut best = [f64::INFINITY; 3];
            for _ in 0..PASSES {
                for (painter, best) in painters.iter_mut().zip(&mut best) {
                    *best = best.min(time(*painter, frames.len()));
                }
            }
            for peer in &painters[1..] {
                assert_alike(name, painters[0].rgba(), peer.rgba(), frames[0].background().pixel());
            }
            let [ours, skia, vello] = best;
            let label = format!("{name} {size}");
            let lead = skia.min(vello) / ours;
            println!("{label:<20}{ours:>12.1}{skia:>12.1}{vello:>12.1}{lead:>8.1}x");
        }
    }
}
