//! Rectangles, and the mapping of one coordinate space into another.

use super::{Vec2, vec2};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub min: Vec2,
    pub max: Vec2,
}

impl Rect {
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { min: vec2(x, y), max: vec2(x + width, y + height) }
    }

    pub fn around(centre: Vec2, size: Vec2) -> Self {
        Self { min: centre - size * 0.5, max: centre + size * 0.5 }
    }

    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    pub fn centre(self) -> Vec2 {
        self.min.lerp(self.max, 0.5)
    }

    pub fn contains(self, point: Vec2) -> bool {
        (self.min.x..self.max.x).contains(&point.x) && (self.min.y..self.max.y).contains(&point.y)
    }

    pub fn encloses(self, other: Self) -> bool {
        self.min.x <= other.min.x
            && self.min.y <= other.min.y
            && self.max.x >= other.max.x
            && self.max.y >= other.max.y
    }

    pub fn intersection(self, other: Self) -> Self {
        let min = vec2(self.min.x.max(other.min.x), self.min.y.max(other.min.y));
        let max = vec2(self.max.x.min(other.max.x), self.max.y.min(other.max.y));
        Self { min, max }
    }

    /// The smallest rectangle around both.
    pub fn union(self, other: Self) -> Self {
        Self {
            min: vec2(self.min.x.min(other.min.x), self.min.y.min(other.min.y)),
            max: vec2(self.max.x.max(other.max.x), self.max.y.max(other.max.y)),
        }
    }

    /// Larger by `margin` on every side.
    pub fn grown(self, margin: f32) -> Self {
        Self { min: self.min - Vec2::splat(margin), max: self.max + Vec2::splat(margin) }
    }

    pub fn moved(self, by: Vec2) -> Self {
        Self { min: self.min + by, max: self.max + by }
    }

    /// Column `index` of `count` equal ones that stand `gap` apart.
    pub fn column(self, index: usize, count: usize, gap: f32) -> Self {
        let pitch = (self.size().x + gap) / count as f32;
        Self::new(self.min.x + pitch * index as f32, self.min.y, pitch - gap, self.size().y)
    }
}

/// Scales and then shifts units into pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    pub origin: Vec2,
    pub scale: f32,
}

impl View {
    /// The largest centred copy of a space of `size` that fits in `area`.
    pub fn fit(size: Vec2, area: Rect) -> Self {
        let scale = (area.size().x / size.x).min(area.size().y / size.y);
        Self { origin: area.centre() - size * (scale / 2.0), scale }
    }

    pub fn to_pixels(self, point: Vec2) -> Vec2 {
        self.origin + point * self.scale
    }

    pub fn to_units(self, pixel: Vec2) -> Vec2 {
        (pixel - self.origin) * (1.0 / self.scale)
    }

    pub fn rect_to_pixels(self, rect: Rect) -> Rect {
        Rect { min: self.to_pixels(rect.min), max: self.to_pixels(rect.max) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wide_space_is_centred_in_a_tall_area() {
        let view = View::fit(vec2(1280.0, 720.0), Rect::new(0.0, 0.0, 640.0, 1000.0));
        assert_eq!(view, View { origin: vec2(0.0, 320.0), scale: 0.5 });
        assert_eq!(view.to_units(vec2(320.0, 500.0)), vec2(640.0, 360.0));
    }
}
