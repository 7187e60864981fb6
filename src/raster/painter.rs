//! Brings a buffer up to date with a scene.

use fearless_simd::{Level, Simd, dispatch};

use super::backdrop::Backdrop;
use super::diff::Diff;
use super::pixel_buffer::PixelBuffer;
use super::tiles::Tiles;
use crate::geometry::{PixelRect, Size};
use crate::scene::Scene;

/// Paints scenes, one after another, into the same buffer.
pub struct Raster {
    /// The vector instructions to use.
    level: Level,
    /// Whether the buffer holds the last scene.
    buffer_is_current: bool,
    size: Size,
    backdrop: Backdrop,
    diff: Diff,
    damage: Tiles,
}

impl Default for Raster {
    /// With the widest vector instructions that this processor has.
    fn default() -> Self {
        Self::with_level(Level::new())
    }
}

impl Raster {
    pub(super) fn with_level(level: Level) -> Self {
        Self {
            level,
            buffer_is_current: false,
            size: Size::default(),
            backdrop: Backdrop::default(),
            diff: Diff::default(),
            damage: Tiles::default(),
        }
    }

    /// Makes the next picture start from nothing, for a buffer that was replaced.
    pub fn forget(&mut self) {
        self.buffer_is_current = false;
    }

    /// Brings `rgba` up to date, and returns a rectangle around all that changed, if anything did.
    ///
    /// # Panics
    /// If `rgba` is not four bytes for each pixel of the scene.
    pub fn paint(&mut self, scene: &Scene, rgba: &mut [u8]) -> Option<PixelRect> {
        assert_eq!(rgba.len(), scene.size().area() * 4, "the buffer must fit the scene");
        dispatch!(self.level, simd => self.paint_with(simd, scene, rgba))
    }

    /// The parts of the picture that the last [`Self::paint`] changed, none overlapping another.
    pub fn damage(&self) -> impl Iterator<Item = PixelRect> {
        self.damage.runs_in(self.damage.bounds().unwrap_or_default())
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
        self.damage.reset(size);
        self.backdrop.update(simd, scene, |area| self.damage.mark(area));
        if !std::mem::replace(&mut self.buffer_is_current, true) || self.size != size {
            self.size = size;
            self.diff.forget();
            self.damage.mark(size.pixels());
        }
        let kept = self.diff.advance(scene.shapes(), |bounds| self.damage.mark(bounds));
        let changed = self.damage.bounds()?;

        let mut buffer = PixelBuffer::new(simd, rgba, size);
        for run in self.damage.runs_in(changed) {
            self.backdrop.restore(&mut buffer, run);
        }
        for (shape, &kept) in scene.shapes().iter().zip(kept) {
            if kept {
                let mut runs = self.damage.runs_in(shape.bounds.intersection(changed)).peekable();
                while let Some(mut run) = runs.next() {
                    while let Some(below) = runs.next_if(|&next| is_directly_above(run, next)) {
                        run.bottom = below.bottom;
                    }
                    buffer.shape(shape, run);
                }
            } else {
                buffer.shape(shape, shape.bounds);
            }
        }
        Some(changed)
    }
}

/// Whether the two make one rectangle, with `upper` on top.
#[inline(always)]
fn is_directly_above(upper: PixelRect, lower: PixelRect) -> bool {
    upper.bottom == lower.top && upper.left == lower.left && upper.right == lower.right
}

/// The RGBA bytes of a single scene.
pub fn picture(scene: &Scene) -> Vec<u8> {
    let mut rgba = vec![0; scene.size().area() * 4];
    Raster::default().paint(scene, &mut rgba);
    rgba
}
