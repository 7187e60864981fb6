//! What to draw: a background colour and a list of shapes in pixels, back to front.
//!
//! Screens add shapes through a [`Pen`], which works in their own units.

mod colour;
mod font;
mod pen;
mod text;
mod theme;

pub use colour::Colour;
pub use font::Glyph;
pub use pen::Pen;
pub use text::{Align, TextStyle, measure, wrap};
pub use theme::{Hue, Palette, Theme};

use crate::geometry::{PixelRect, Rect, Size, Vec2, vec2};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    size: Size,
    background: Colour,
    shapes: Vec<Shape>,
}

impl Scene {
    /// Room for the busiest frame of play, so that no list of shapes grows during a game.
    pub const USUAL_SHAPES: usize = 4096;

    /// Starts a new picture in the old one's memory.
    pub fn begin(&mut self, size: Size, background: Colour) {
        self.size = size;
        self.background = background;
        self.shapes.clear();
        self.shapes.reserve(Self::USUAL_SHAPES);
    }

    /// Adds the part of `form` that lies in both `clip` and the picture.
    pub fn push(&mut self, form: Form, colour: Colour, clip: PixelRect) {
        let bounds = form.extent().intersection(clip).intersection(self.size.pixels());
        if !bounds.is_empty() && colour.alpha > 0 {
            self.shapes.push(Shape { bounds, colour, form });
        }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn background(&self) -> Colour {
        self.background
    }

    /// Each has bounds that are not empty and lie inside the picture.
    pub fn shapes(&self) -> &[Shape] {
        &self.shapes
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shape {
    /// The only pixels that the shape may touch.
    pub bounds: PixelRect,
    pub colour: Colour,
    pub form: Form,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    Rect(Rect),
    Disc { centre: Vec2, radius: f32 },
    RoundedRect(RoundedRect),
    Glyph(Glyph),
}

/// A turned rectangle with round corners: also a thick line, a diamond or a ring.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RoundedRect {
    pub centre: Vec2,
    /// The unit vector along which `half.x` is measured.
    pub axis: Vec2,
    /// Half its length and half its width.
    pub half: Vec2,
    /// The radius of its corners.
    pub corner: f32,
    /// How far the paint reaches in from the edge: infinite for a solid one.
    pub rim: f32,
}

impl RoundedRect {
    pub fn rounded(rect: Rect, corner: f32) -> Self {
        Self {
            centre: rect.centre(),
            axis: vec2(1.0, 0.0),
            half: rect.size() * 0.5,
            corner,
            rim: f32::INFINITY,
        }
    }

    pub fn circle(centre: Vec2, radius: f32) -> Self {
        Self::rounded(Rect::around(centre, Vec2::splat(2.0 * radius)), radius)
    }

    pub fn line(from: Vec2, to: Vec2, radius: f32) -> Self {
        let half = vec2((to - from).length() / 2.0 + radius, radius);
        Self { axis: (to - from).unit(), half, ..Self::circle(from.lerp(to, 0.5), radius) }
    }

    pub fn diamond(centre: Vec2, radius: f32) -> Self {
        // With these, the rounded tips lie about `radius` from the centre.
        const SIDE_PER_RADIUS: f32 = 1.55;
        const CORNER_PER_RADIUS: f32 = 0.2;

        let square = Rect::around(centre, Vec2::splat(radius * SIDE_PER_RADIUS));
        Self { axis: vec2(1.0, 1.0).unit(), ..Self::rounded(square, radius * CORNER_PER_RADIUS) }
    }

    pub fn outline(self, rim: f32) -> Self {
        Self { rim, ..self }
    }
}

impl Form {
    /// The pixels that the whole form touches.
    pub fn extent(self) -> PixelRect {
        let around = |centre, reach| PixelRect::covering(Rect::around(centre, reach * 2.0));
        match self {
            Self::Rect(rect) => PixelRect::covering(rect),
            Self::Disc { centre, radius } => around(centre, Vec2::splat(radius)),
            Self::RoundedRect(RoundedRect { centre, axis, half, corner, .. }) => {
                let cos = axis.x.abs();
                let sin = axis.y.abs();
                // The shape is this rectangle, grown all round by the radius of its corners.
                let core = half - Vec2::splat(corner);
                let reach = vec2(core.dot(vec2(cos, sin)), core.dot(vec2(sin, cos)));
                around(centre, reach + Vec2::splat(corner))
            }
            Self::Glyph(glyph) => glyph.cell(),
        }
    }
}
