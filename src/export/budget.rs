//! Limits how fast a GIF grows, by showing costly frames for longer.

use super::clip::FRAMES_PER_S;
use crate::geometry::Size;

/// Ten seconds at this rate, plus the savings and two whole pictures, stay under 2 MB.
const BYTES_PER_S: f64 = 160_000.0;
/// The most unused bytes that quiet frames can save up for busy ones.
const MAX_SAVED_BYTES: f64 = 200_000.0;
/// The size that those figures are for. A larger picture gets more, by its area.
const USUAL_SIZE: Size = Size::new(640, 360);

pub struct Budget {
    bytes_per_frame: f64,
    max_saved_bytes: f64,
    saved_bytes: f64,
}

impl Budget {
    pub fn new(size: Size) -> Self {
        let scale = (size.area() as f64 / USUAL_SIZE.area() as f64).max(1.0);
        let max_saved_bytes = scale * MAX_SAVED_BYTES;
        Self {
            bytes_per_frame: scale * BYTES_PER_S / f64::from(FRAMES_PER_S),
            max_saved_bytes,
            saved_bytes: max_saved_bytes,
        }
    }

    /// Takes a picture's bytes from the budget, and returns how many frames of budget they use.
    pub fn spend(&mut self, bytes: usize) -> u32 {
        let left = self.saved_bytes - bytes as f64;
        let frames = (-left / self.bytes_per_frame).ceil().max(1.0);
        self.saved_bytes = (left + frames * self.bytes_per_frame).min(self.max_saved_bytes);
        frames as u32
    }
}
