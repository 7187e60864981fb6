//! Times all three on one stretch of frames, and checks that they paint the same.

use blipcade::raster::Raster;
use blipcade::scene::Scene;

use crate::plan::{self, Method, Plan};
use crate::skia::Skia;
use crate::timing::{Painter, Times};
use crate::vello::Vello;

/// The passes in which each of a peer's methods may show what it can do.
const TRIAL_PASSES: usize = 2;
const PASSES: usize = 4;
/// The difference in one channel, out of 255, beyond which two pixels disagree.
const MAX_CHANNEL_DIFFERENCE: u8 = 48;

/// In microseconds a frame.
pub struct Figures {
    pub ours: f64,
    pub skia: f64,
    pub vello: f64,
    pub our_worst: f64,
}

struct Ours<'a> {
    scenes: &'a [Scene],
    raster: Raster,
    rgba: Vec<u8>,
    from_nothing: bool,
}

impl Painter for Ours<'_> {
    fn paint(&mut self, frame: usize) {
        if self.from_nothing {
            self.raster.forget();
        }
        self.raster.paint(&self.scenes[frame], &mut self.rgba);
    }

    fn rgba(&self) -> &[u8] {
        &self.rgba
    }
}

/// With `from_nothing`, nobody may keep anything of the frame before but the backdrop.
pub fn run(name: &str, scenes: &[Scene], from_nothing: bool) -> Figures {
    let methods = Method::ALL.into_iter().filter(|method| method.is_whole || !from_nothing);
    let plans = Vec::from_iter(methods.map(|method| Plan::new(scenes, method)));
    let mut skia = fastest(plans.iter().map(Skia::new), scenes.len());
    let mut vello = fastest(plans.iter().map(Vello::new), scenes.len());
    let rgba = vec![0; scenes[0].size().area() * 4];
    let mut ours = Ours { scenes, raster: Raster::default(), rgba, from_nothing };

    let mut painters: [&mut dyn Painter; 3] = [&mut ours, &mut skia, &mut vello];
    let mut times = [(); 3].map(|()| Times::new(scenes.len()));
    for _ in 0..PASSES {
        for (painter, times) in painters.iter_mut().zip(&mut times) {
            times.add_pass(*painter);
        }
    }
    let backdrop = plan::backdrop(&scenes[scenes.len() - 1]);
    assert_alike(&format!("{name}, tiny-skia"), ours.rgba(), skia.rgba(), &backdrop);
    assert_alike(&format!("{name}, vello_cpu"), ours.rgba(), vello.rgba(), &backdrop);
    let [ours, skia, vello] = times;
    Figures { ours: ours.mean(), skia: skia.mean(), vello: vello.mean(), our_worst: ours.worst() }
}

fn fastest<P: Painter>(painters: impl Iterator<Item = P>, frames: usize) -> P {
    let mut best = f64::INFINITY;
    let timed = painters.map(|mut painter| {
        let mut times = Times::new(frames);
        for _ in 0..TRIAL_PASSES {
            times.add_pass(&mut painter);
            best = best.min(times.mean());
            let is_hopeless = times.mean() > 2.0 * best;
            if is_hopeless {
                break;
            }
        }
        (times.mean(), painter)
    });
    timed.min_by(|(a, _), (b, _)| a.total_cmp(b)).unwrap().1
}

/// Edges are smoothed a little differently by each, so a few pixels may be well off, but no more.
fn assert_alike(name: &str, ours: &[u8], theirs: &[u8], backdrop: &[u8]) {
    let pixels_off = |other: &[u8], tolerance: u8| {
        let differ =
            |(a, b): &(&[u8], &[u8])| a.iter().zip(*b).any(|(a, b)| a.abs_diff(*b) > tolerance);
        ours.chunks(4).zip(other.chunks(4)).filter(differ).count()
    };
    let inked = pixels_off(backdrop, 0);
    let off = pixels_off(theirs, MAX_CHANNEL_DIFFERENCE);
    let is_under_one_percent = off * 100 < inked;
    assert!(is_under_one_percent, "{name}: {off} of {inked} painted pixels disagree");
}
