//! The outlines that shapes can have, and the pixels that each one touches.

use super::Glyph;
use crate::geometry::{PixelRect, Rect, Vec2, vec2};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    Rect(Rect),
    Disc { centre: Vec2, radius: f32 },
    RoundedRect(RoundedRect),
    Stroke(Stroke),
    Triangle([Vec2; 3]),
    Glow(Glow),
    Glyph(Glyph),
}

/// A line with round ends, whose radius changes evenly from one end to the other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke {
    pub ends: [Vec2; 2],
    pub radii: [f32; 2],
}

/// Full within its core, and fading to nothing at `reach` from there along each axis.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Glow {
    pub core: Rect,
    pub reach: Vec2,
}

/// A rotated rectangle with round corners: also a thick line, a diamond or a ring.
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
    pub fn new(rect: Rect, corner: f32) -> Self {
        Self {
            centre: rect.centre(),
            axis: vec2(1.0, 0.0),
            half: rect.size() * 0.5,
            corner,
            rim: f32::INFINITY,
        }
    }

    pub fn circle(centre: Vec2, radius: f32) -> Self {
        Self::new(Rect::around(centre, Vec2::splat(2.0 * radius)), radius)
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
        Self { axis: vec2(1.0, 1.0).unit(), ..Self::new(square, radius * CORNER_PER_RADIUS) }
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
            Self::Stroke(Stroke { ends, radii }) => {
                around(ends[0], Vec2::splat(radii[0])).union(around(ends[1], Vec2::splat(radii[1])))
            }
            Self::Triangle(corners) => {
                let [a, b, c] = corners.map(|corner| around(corner, Vec2::ZERO));
                a.union(b).union(c)
            }
            Self::Glow(Glow { core, reach }) => around(core.centre(), core.size() * 0.5 + reach),
            Self::Glyph(glyph) => glyph.bounds,
        }
    }

    /// The x of one of its points, which is quicker to find than its extent.
    #[inline]
    pub fn any_x(&self) -> f32 {
        match self {
            Self::Rect(rect) | Self::Glow(Glow { core: rect, .. }) => rect.min.x,
            Self::Disc { centre, .. } | Self::RoundedRect(RoundedRect { centre, .. }) => centre.x,
            Self::Stroke(Stroke { ends: [point, _], .. }) | Self::Triangle([point, ..]) => point.x,
            Self::Glyph(glyph) => glyph.bounds.left as f32,
        }
    }

    /// The form moved by whole pixels.
    pub(super) fn moved(self, right: i32, down: i32) -> Self {
        let by = vec2(right as f32, down as f32);
        match self {
            Self::Rect(rect) => Self::Rect(rect.moved(by)),
            Self::Disc { centre, radius } => Self::Disc { centre: centre + by, radius },
            Self::RoundedRect(it) => {
                Self::RoundedRect(RoundedRect { centre: it.centre + by, ..it })
            }
            Self::Stroke(it) => Self::Stroke(Stroke { ends: it.ends.map(|end| end + by), ..it }),
            Self::Triangle(corners) => Self::Triangle(corners.map(|corner| corner + by)),
            Self::Glow(it) => Self::Glow(Glow { core: it.core.moved(by), ..it }),
            Self::Glyph(glyph) => Self::Glyph(glyph.moved(right, down)),
        }
    }
}
