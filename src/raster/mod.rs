//! Turns a scene into RGBA bytes, repainting only what changed.
//!
//! Each frame's list of shapes is compared with the last one's. Shapes that stand in both, in the
//! same order, are *kept*; all others, old or new, mark the tiles under them as damaged. A pixel
//! outside the damage has the same shapes over it as before, so it is already right. The damaged
//! tiles are filled with the background, and every shape that reaches into them is painted there again.
//! A shape's coverage of a pixel depends on nothing but the two of them, so the result equals a
//! full repaint byte for byte.

mod coverage;
mod diff;
mod pixel_buffer;
#[cfg(test)]
mod tests;
mod tiles;

use fearless_simd::{Level, Simd, dispatch};

use crate::geometry::{PixelRect, Size};
use crate::scene::{Colour, Scene};
use diff::Diff;
use pixel_buffer::PixelBuffer;
use tiles::Tiles;

/// Paints scenes, one after another, into the same buffer.
pub struct Raster {
    /// The widest vector instructions that this processor has.
    level: Level,
    /// The size and background of the picture in the buffer, if it holds one.
    holds: Option<(Size, Colour)>,
    diff: Diff,
    damage: Tiles,
}

impl Default for Raster {
    fn default() -> Self {
        Self { level: Level::new(), holds: None, diff: Diff::default(), damage: Tiles::default() }
    }
}

impl Raster {
    /// Makes the next picture start from nothing, for a buffer that was replaced.
    pub fn forget(&mut self) {
        self.holds = None;
    }

    /// Brings `rgba` up to date, and returns a rectangle around all that changed, if anything did.
    ///
    /// # Panics
    /// If `rgba` is not four bytes for each pixel of the scene.
    pub fn paint(&mut self, scene: &Scene, rgba: &mut [u8]) -> Option<PixelRect> {
        assert_eq!(rgba.len(), scene.size().area() * 4, "the buffer must fit the scene");
        dispatch!(self.level, simd => self.paint_with(simd, scene, rgba))
    }

    // Everything below the dispatch is inlined, so that it is compiled for each level.
    #[inline(always)]
    fn paint_with<S: Simd>(
        &mut self,
        simd: S,
        scene: &Scene,
        rgba: &mut [u8],
    ) -> Option<PixelRect> {
        let size = scene.size();
        let background = scene.background();
        self.damage.reset(size);
        if self.holds != Some((size, background)) {
            self.holds = Some((size, background));
            self.diff.forget();
            self.damage.mark(size.pixels());
        }
        let kept = self.diff.advance(scene.shapes(), |bounds| self.damage.mark(bounds));
        let changed = self.damage.bounds()?;

        let mut buffer = PixelBuffer::new(simd, rgba, size);
        for run in self.damage.runs_in(changed) {
            buffer.block(run, background);
        }
        for (shape, &kept) in scene.shapes().iter().zip(kept) {
            if kept {
                for run in self.damage.runs_in(shape.bounds.intersection(changed)) {
                    buffer.shape(shape, run);
                }
            } else {
                buffer.shape(shape, shape.bounds);
            }
        }
        Some(changed)
    }
}

/// The RGBA bytes of a single scene.
pub fn picture(scene: &Scene) -> Vec<u8> {
    let mut rgba = vec![0; scene.size().area() * 4];
    Raster::default().paint(scene, &mut rgba);
    rgba
}
