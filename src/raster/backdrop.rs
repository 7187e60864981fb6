//! What lies under a scene's shapes: painted where it changes, and copied from then on.

use fearless_simd::Simd;

use super::pixel_buffer::PixelBuffer;
use crate::geometry::{PixelRect, Size};
use crate::scene::{Colour, Pane, Scene, Shape};

/// The rows that are finished at a time, so that they stay in the cache from layer to layer.
const BAND_ROWS: i32 = 32;

#[derive(Default)]
pub struct Backdrop {
    size: Size,
    panes: [PaintedPane; 2],
    /// The painted shapes. A pane without shapes is not stored, and is filled with its background.
    rgba: Vec<u8>,
}

#[derive(Default)]
struct PaintedPane {
    area: PixelRect,
    background: Colour,
    shapes: Vec<Shape>,
}

impl PaintedPane {
    fn shows(&self, pane: Pane) -> bool {
        !self.area.is_empty() && self.background == pane.background && self.shapes == pane.shapes
    }
}

impl Backdrop {
    /// Makes this the backdrop of `scene`. `damage` gets each area that this changes.
    #[inline(always)]
    pub fn update<S: Simd>(&mut self, simd: S, scene: &Scene, mut damage: impl FnMut(PixelRect)) {
        if self.size != scene.size() {
            self.size = scene.size();
            self.panes.iter_mut().for_each(|painted| painted.area = PixelRect::default());
        }
        let panes = scene.panes();
        let matches = panes.map(|pane| self.panes.iter().position(|painted| painted.shows(pane)));
        for (pane, same) in panes.into_iter().zip(matches) {
            let done = same.map_or(PixelRect::default(), |index| self.panes[index].area);
            for area in pane.area.beside(done).into_iter().filter(|area| !area.is_empty()) {
                self.paint(simd, pane, area);
                damage(area);
            }
        }
        for (index, (painted, pane)) in self.panes.iter_mut().zip(panes).enumerate() {
            painted.area = pane.area;
            if matches[index] != Some(index) {
                painted.background = pane.background;
                painted.shapes.clear();
                painted.shapes.reserve(Scene::USUAL_SHAPES);
                painted.shapes.extend_from_slice(pane.shapes);
            }
        }
    }

    #[inline(always)]
    fn paint<S: Simd>(&mut self, simd: S, pane: Pane, area: PixelRect) {
        if pane.shapes.is_empty() {
            return;
        }
        self.rgba.resize(self.size.area() * 4, 0);
        let mut buffer = PixelBuffer::new(simd, &mut self.rgba, self.size);
        for top in (area.top..area.bottom).step_by(BAND_ROWS as usize) {
            let band = PixelRect { top, bottom: area.bottom.min(top + BAND_ROWS), ..area };
            buffer.fill(band, pane.background);
            for shape in pane.shapes {
                let part = shape.bounds.intersection(band);
                if !part.is_empty() {
                    buffer.shape(shape, part);
                }
            }
        }
    }

    #[inline(always)]
    pub fn restore<S: Simd>(&self, buffer: &mut PixelBuffer<S>, area: PixelRect) {
        for pane in &self.panes {
            let part = area.intersection(pane.area);
            if part.is_empty() {
                continue;
            }
            if pane.shapes.is_empty() {
                buffer.fill(part, pane.background);
            } else {
                buffer.copy(part, &self.rgba);
            }
        }
    }
}
