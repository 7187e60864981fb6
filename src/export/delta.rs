//! Makes GIF frames that hold only the pixels that must change.

use super::clip::rows;
use super::palette::{Rgb, UNCHANGED, difference, rgb};
use super::segment::Segment;
use crate::geometry::{PixelRect, Size};

/// A moving pixel is left as it is while no channel is further off than this.
const TOLERANCE: u8 = 6;

pub struct DeltaEncoder {
    size: Size,
    /// The true pixels of the last frame. They start out transparent, unlike any painted pixel.
    exact: Vec<[u8; 4]>,
    /// What a viewer of the GIF sees.
    shown: Vec<Option<Rgb>>,
    /// The frame being made. Between frames, all are [`UNCHANGED`].
    indices: Vec<u8>,
}

impl DeltaEncoder {
    pub fn new(size: Size) -> Self {
        Self {
            size,
            exact: vec![[0; 4]; size.area()],
            shown: vec![None; size.area()],
            indices: vec![UNCHANGED; size.area()],
        }
    }

    /// The frame that leads to `pixels`, which differ from the last ones only within `damage`.
    pub fn advance(
        &mut self,
        pixels: &[[u8; 4]],
        damage: &[PixelRect],
        segment: &mut Segment,
    ) -> gif::Frame<'static> {
        let mut changed = None;
        for &area in damage {
            let mut has_changed = false;
            for position in rows(area, self.size).flatten() {
                has_changed |= self.update(position, pixels[position], segment);
            }
            if has_changed {
                changed = Some(area.union(changed.unwrap_or(area)));
            }
        }
        // A frame cannot be empty, so one with no change is a single transparent pixel.
        self.take_frame(changed.unwrap_or(Size::new(1, 1).pixels()))
    }

    /// Says whether the pixel has to be written. An unchanged pixel never does.
    fn update(&mut self, position: usize, pixel: [u8; 4], segment: &mut Segment) -> bool {
        if self.exact[position] == pixel {
            return false;
        }
        self.exact[position] = pixel;
        // Uncovered backdrop is always restored exactly, or a glow would leave a track on it.
        let is_backdrop = pixel == segment.backdrop_at(position);
        let shown = self.shown[position];
        if !is_backdrop && shown.is_some_and(|shown| difference(shown, rgb(pixel)) <= TOLERANCE) {
            return false;
        }
        let index = segment.palette.nearest(rgb(pixel));
        let wanted = Some(segment.palette.colour(index));
        if wanted == shown {
            return false;
        }
        self.shown[position] = wanted;
        self.indices[position] = index;
        true
    }

    fn take_frame(&mut self, area: PixelRect) -> gif::Frame<'static> {
        let mut buffer = Vec::new();
        for row in rows(area, self.size) {
            buffer.extend_from_slice(&self.indices[row.clone()]);
            self.indices[row].fill(UNCHANGED);
        }
        gif::Frame {
            dispose: gif::DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            left: area.left as u16,
            top: area.top as u16,
            width: (area.right - area.left) as u16,
            height: (area.bottom - area.top) as u16,
            buffer: buffer.into(),
            ..Default::default()
        }
    }
}
