//! Limits how fast a GIF grows, by showing costly frames for longer.

use super::film::FRAMES_PER_S;
use crate::geometry::Size;

/// With the savings, and room for two whole pictures, this keeps ten seconds under 2 MB.
const BYTES_PER_S: f64 = 160_000.0;
/// What quiet moments may put by for a busy one.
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

    /// Pays for a picture, and says for how many frames it must stay to earn its cost.
    pub fn spend(&mut self, bytes: usize) -> u32 {
        let left = self.saved_bytes - bytes as f64;
        let frames = (-left / self.bytes_per_frame).ceil().max(1.0);
        self.saved_bytes = (left + frames * self.bytes_per_frame).min(self.max_saved_bytes);
        frames as u32
    }
}
