//! Hands out rows, from the top down.

use crate::geometry::{Rect, Vec2, vec2};

const GAP: f32 = 12.0;

#[derive(Clone, Copy)]
pub struct Column {
    /// The top left of the next row.
    pub corner: Vec2,
    pub width: f32,
}

impl Column {
    pub fn row(&mut self, height: f32) -> Rect {
        let row = self.tight_row(height);
        self.corner.y += GAP;
        row
    }

    /// A row with no gap under it.
    pub fn tight_row(&mut self, height: f32) -> Rect {
        let row = Rect::new(self.corner.x, self.corner.y, self.width, height);
        self.corner.y += height;
        row
    }

    /// Places for `count` things, `across` to a row. A short last row is centred.
    pub fn grid(&mut self, count: usize, across: usize, height: f32) -> Vec<Rect> {
        let mut places = Vec::new();
        while places.len() < count {
            let row = self.row(height);
            let in_row = across.min(count - places.len());
            let indent = (across - in_row) as f32 * (self.width + GAP) / across as f32 / 2.0;
            for column in 0..in_row {
                places.push(row.column(column, across, GAP).moved(vec2(indent, 0.0)));
            }
        }
        places
    }
}
