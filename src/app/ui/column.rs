//! Hands out rows, from the top down.

use crate::geometry::{Rect, Vec2, vec2};

pub const GAP: f32 = 12.0;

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

    /// Rectangles for things that need at least these widths, on as many rows as that takes.
    /// Each row is filled: in equal parts if all its things fit one, or else by sharing what is spare.
    pub fn flow(&mut self, mut widths: &[f32], height: f32) -> Vec<Rect> {
        let total = |widths: &[f32]| widths.iter().map(|width| width + GAP).sum::<f32>() - GAP;
        let mut rects = Vec::new();
        while !widths.is_empty() {
            let fitting = (1..=widths.len()).rfind(|&count| total(&widths[..count]) <= self.width);
            let (in_row, rest) = widths.split_at(fitting.unwrap_or(1));
            let row = self.row(height);
            let equal = row.column(0, in_row.len(), GAP).size().x;
            let all_fit = in_row.iter().all(|&width| width <= equal);
            let spare = (self.width - total(in_row)) / in_row.len() as f32;
            let mut left = row.min.x;
            for &needed in in_row {
                let width = if all_fit { equal } else { needed + spare };
                rects.push(Rect::new(left, row.min.y, width, height));
                left += width + GAP;
            }
            widths = rest;
        }
        rects
    }

    /// Rectangles for `count` things, `across` to a row. A short last row is centred.
    pub fn grid(&mut self, count: usize, across: usize, height: f32) -> Vec<Rect> {
        let mut rects = Vec::new();
        while rects.len() < count {
            let row = self.row(height);
            let in_row = across.min(count - rects.len());
            let indent = (across - in_row) as f32 * (self.width + GAP) / across as f32 / 2.0;
            for column in 0..in_row {
                rects.push(row.column(column, across, GAP).moved(vec2(indent, 0.0)));
            }
        }
        rects
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_labels_get_more_room_and_then_another_row() {
        let widths_for = |needed: &[f32]| {
            let rects = Column { corner: Vec2::ZERO, width: 412.0 }.flow(needed, 40.0);
            Vec::from_iter(rects.iter().map(|rect| rect.size().x))
        };
        assert_eq!(widths_for(&[50.0, 150.0]), [200.0, 200.0]);
        assert_eq!(widths_for(&[50.0, 250.0]), [100.0, 300.0]);
        assert_eq!(widths_for(&[200.0, 250.0]), [412.0, 412.0]);
    }
}
