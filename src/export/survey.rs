//! Looks ahead through a shot, to learn which colours it needs.

use super::film::{FRAMES_PER_S, Film, rows};
use super::palette::{GifPalette, Tally, rgb};
use crate::raster;
use crate::scene::Scene;

const MAX_SHOT_FRAMES: u32 = 10 * FRAMES_PER_S;
/// Nothing that matters comes and goes between two frames this far apart.
const SAMPLE_GAP_FRAMES: usize = 5;

/// Some seconds over one backdrop, which share a palette.
pub struct Shot {
    pub palette: GifPalette,
    /// The backdrop alone.
    empty_scene: Scene,
    empty_rgba: Vec<u8>,
    end_frame: u32,
}

impl Shot {
    /// The shot that begins at `first_frame` of a clip of `frames`.
    pub fn survey(scout: &mut Film, first_frame: u32, frames: u32) -> Self {
        scout.wind_to(first_frame);
        scout.paint();
        let mut empty_scene = Scene::default();
        empty_scene.begin_like(scout.scene());
        let mut seen = Tally::default();
        for &pixel in scout.pixels() {
            seen.add(rgb(pixel));
        }

        let end_frame = frames.min(first_frame + MAX_SHOT_FRAMES);
        for frame in (first_frame..end_frame).step_by(SAMPLE_GAP_FRAMES).skip(1) {
            scout.wind_to(frame);
            if !share_a_backdrop(scout.scene(), &empty_scene) {
                break;
            }
            for row in scout.paint().into_iter().flat_map(|area| rows(area, empty_scene.size())) {
                for &pixel in &scout.pixels()[row] {
                    seen.add(rgb(pixel));
                }
            }
        }
        let empty_rgba = raster::picture(&empty_scene);
        let palette = GifPalette::choose(empty_rgba.as_chunks().0, &seen);
        Self { palette, empty_scene, empty_rgba, end_frame }
    }

    pub fn includes(&self, frame: u32, scene: &Scene) -> bool {
        frame < self.end_frame && share_a_backdrop(scene, &self.empty_scene)
    }

    /// The backdrop's pixel at a place in the picture.
    pub fn backdrop_at(&self, place: usize) -> [u8; 4] {
        self.empty_rgba.as_chunks().0[place]
    }
}

fn share_a_backdrop(a: &Scene, b: &Scene) -> bool {
    a.background() == b.background() && a.backdrop() == b.backdrop()
}
