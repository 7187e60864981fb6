//! What lies under a scene's shapes: painted when it changes, and copied from then on.

use fearless_simd::Simd;

use super::pixel_buffer::PixelBuffer;
use crate::geometry::{PixelRect, Size};
use crate::scene::{Colour, Scene, Shape};

/// The rows that are finished at a time, so that they stay in the cache from layer to layer.
const BAND_ROWS: i32 = 32;

#[derive(Default)]
pub struct Backdrop {
    size: Size,
    background: Colour,
    shapes: Vec<Shape>,
    /// The painted shapes. With no shapes, the background colour is all there is to know.
    rgba: Vec<u8>,
}

impl Backdrop {
    /// Makes this the backdrop of `scene`, and says whether that changed it.
    #[inline(always)]
    pub fn update<S: Simd>(&mut self, simd: S, scene: &Scene) -> bool {
        let same_ground = self.size == scene.size() && self.background == scene.background();
        if same_ground && self.shapes == scene.backdrop() {
            return false;
        }
        self.size = scene.size();
        self.background = scene.background();
        self.shapes.clear();
        if !scene.backdrop().is_empty() {
            self.shapes.reserve(Scene::USUAL_SHAPES);
            self.shapes.extend_from_slice(scene.backdrop());
            self.rgba.resize(self.size.area() * 4, 0);
            let mut buffer = PixelBuffer::new(simd, &mut self.rgba, self.size);
            let picture = self.size.pixels();
            for top in (0..picture.bottom).step_by(BAND_ROWS as usize) {
                let band =
                    PixelRect { top, bottom: picture.bottom.min(top + BAND_ROWS), ..picture };
                buffer.fill(band, self.background);
                for shape in &self.shapes {
                    let area = shape.bounds.intersection(band);
                    if !area.is_empty() {
                        buffer.shape(shape, area);
                    }
                }
            }
        }
        true
    }

    #[inline(always)]
    pub fn restore<S: Simd>(&self, buffer: &mut PixelBuffer<S>, area: PixelRect) {
        if self.shapes.is_empty() {
            buffer.fill(area, self.background);
        } else {
            buffer.copy(area, &self.rgba);
        }
    }
}
