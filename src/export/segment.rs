//! Looks ahead through a segment, to learn which colours it needs.

use super::clip::{ClipRenderer, FRAMES_PER_S, rows};
use super::palette::{GifPalette, Histogram, rgb};
use crate::raster;
use crate::scene::Scene;

const MAX_SEGMENT_FRAMES: u32 = 10 * FRAMES_PER_S;
/// Colours are collected from one frame in this many. Every visible effect lasts longer.
const SAMPLE_GAP_FRAMES: usize = 5;

/// Some seconds over one backdrop, which share a palette.
pub struct Segment {
    pub palette: GifPalette,
    /// The backdrop alone.
    backdrop_scene: Scene,
    backdrop_rgba: Vec<u8>,
    end_frame: u32,
}

impl Segment {
    /// The segment that begins at `first_frame` of a clip of `frames`.
    pub fn scan(lookahead: &mut ClipRenderer, first_frame: u32, frames: u32) -> Self {
        lookahead.draw_frame(first_frame);
        lookahead.paint();
        let mut backdrop_scene = Scene::default();
        backdrop_scene.begin_like(lookahead.scene());
        let mut seen = Histogram::default();
        for &pixel in lookahead.pixels() {
            seen.add(rgb(pixel));
        }

        let end_frame = frames.min(first_frame + MAX_SEGMENT_FRAMES);
        for frame in (first_frame..end_frame).step_by(SAMPLE_GAP_FRAMES).skip(1) {
            lookahead.draw_frame(frame);
            if !share_a_backdrop(lookahead.scene(), &backdrop_scene) {
                break;
            }
            for row in
                lookahead.paint().into_iter().flat_map(|area| rows(area, backdrop_scene.size()))
            {
                for &pixel in &lookahead.pixels()[row] {
                    seen.add(rgb(pixel));
                }
            }
        }
        let backdrop_rgba = raster::picture(&backdrop_scene);
        let palette = GifPalette::choose(backdrop_rgba.as_chunks().0, &seen);
        Self { palette, backdrop_scene, backdrop_rgba, end_frame }
    }

    pub fn includes(&self, frame: u32, scene: &Scene) -> bool {
        frame < self.end_frame && share_a_backdrop(scene, &self.backdrop_scene)
    }

    /// The backdrop's pixel at an index into the picture.
    pub fn backdrop_at(&self, position: usize) -> [u8; 4] {
        self.backdrop_rgba.as_chunks().0[position]
    }
}

fn share_a_backdrop(a: &Scene, b: &Scene) -> bool {
    a.background() == b.background() && a.backdrop() == b.backdrop()
}
