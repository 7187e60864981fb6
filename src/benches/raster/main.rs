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

/// Microseconds a frame. The first frame only sets the stage.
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
fn assert_alike(name: &str, ours: &[u8], theirs: &[u8], ground: [u8; 4]) {
    let pairs = || ours.chunks(4).zip(theirs.chunks(4));
    let inked = pairs().filter(|(ours, _)| *ours != ground).count();
    let off = pairs().filter(|(a, b)| a.iter().zip(*b).any(|(a, b)| a.abs_diff(*b) > 48)).count();
    assert!(off * 100 < inked, "{name}: {off} of {inked} painted pixels disagree");
}

fn main() {
    println!(
        "{:<20}{:>12}{:>12}{:>12}{:>9}",
        "microseconds a frame", "blipcade", "tiny-skia", "vello_cpu", "ahead"
    );
    for (name, make) in scenes::ALL {
        for size in SIZES {
            let frames = &make(size);
            let (rgba, from_nothing) = (vec![0; size.area() * 4], name == "repaint");
            let mut ours = Ours { frames, raster: Raster::default(), rgba, from_nothing };
            let mut painters: [&mut dyn Painter; 3] =
                [&mut ours, &mut Skia::new(frames), &mut Vello::new(frames)];
            let mut best = [f64::INFINITY; 3];
            for _ in 0..PASSES {
                for (painter, best) in painters.iter_mut().zip(&mut best) {
                    *best = best.min(time(*painter, frames.len()));
                }
            }
            for peer in &painters[1..] {
                assert_alike(name, painters[0].rgba(), peer.rgba(), frames[0].ground().pixel());
            }
            let ([ours, skia, vello], label) = (best, format!("{name} {size}"));
            println!(
                "{label:<20}{ours:>12.1}{skia:>12.1}{vello:>12.1}{:>8.1}x",
                skia.min(vello) / ours
            );
        }
    }
}
