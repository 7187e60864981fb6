//! Small marks that are made of several shapes.

use super::{Colour, Pen};
use crate::geometry::{Rect, Vec2};

impl Pen<'_> {
    /// An arrowhead that reaches `size` from `centre`, pointing along the unit vector `toward`.
    pub fn chevron(&mut self, centre: Vec2, toward: Vec2, size: f32, colour: Colour) {
        let tip = centre + toward * (size / 2.0);
        let back = centre - toward * (size / 2.0);
        for side in [-size, size] {
            self.line(tip, back + toward.perpendicular() * side, size / 4.0, colour);
        }
    }

    /// An X that reaches `size` from `centre`.
    pub fn cross(&mut self, centre: Vec2, size: f32, colour: Colour) {
        for arm in [Vec2::splat(size), Vec2::splat(size).perpendicular()] {
            self.line(centre - arm, centre + arm, size / 4.0, colour);
        }
    }

    /// A sparkle with four points that reach `size` from `centre`.
    pub fn glint(&mut self, centre: Vec2, size: f32, colour: Colour) {
        for arm in [Vec2 { x: size, y: 0.0 }, Vec2 { x: 0.0, y: size }] {
            self.stroke([centre, centre + arm], [size / 7.0, 0.0], colour);
            self.stroke([centre, centre - arm], [size / 7.0, 0.0], colour);
        }
    }

    /// `count` sharp dashes along a thin rectangle, with gaps as long as the dashes.
    pub fn dashes(&mut self, line: Rect, count: usize, colour: Colour) {
        let size = line.size();
        let along = if size.x > size.y { Vec2 { y: 0.0, ..size } } else { Vec2 { x: 0.0, ..size } };
        let pitch = along * (1.0 / count as f32);
        for dash in 0..count {
            let min = line.min + pitch * (dash as f32 + 0.25);
            self.block(Rect { min, max: min + pitch * 0.5 + (size - along) }, colour);
        }
    }
}
