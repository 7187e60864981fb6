//! The [`Coverage`] trait, and the coverage of rectangles, discs, triangles and glows.

use std::ops::Range;

use fearless_simd::prelude::*;

use crate::geometry::{PixelRect, Rect, Vec2};
use crate::scene::{Glow, Mask};

pub trait Coverage: Copy {
    /// Whether its coverage changes slowly enough to show bands.
    const IS_SOFT: bool = false;

    /// The share, 0 to 1, of each pixel whose centre is at one of `x` and at `y`.
    fn at<S: Simd>(self, simd: S, x: S::f32s, y: f32) -> S::f32s;

    /// Columns of the row at `y` that have no coverage and can be skipped. It need not give all.
    #[inline(always)]
    fn hole(self, _y: f32) -> Range<i32> {
        0..0
    }

    /// How high a dome over the form is there, from 0 at the edge to 1 in the middle.
    #[inline(always)]
    fn dome<S: Simd>(self, simd: S, _x: S::f32s, _y: f32) -> S::f32s {
        S::f32s::splat(simd, 0.0)
    }
}

#[inline(always)]
pub fn saturate<S: Simd>(share: S::f32s) -> S::f32s {
    share.max(0.0).min(1.0)
}

/// Covers everything.
#[derive(Clone, Copy)]
pub struct Full;

impl Coverage for Full {
    #[inline(always)]
    fn at<S: Simd>(self, simd: S, _: S::f32s, _: f32) -> S::f32s {
        S::f32s::splat(simd, 1.0)
    }
}

/// A glyph's coverage, lying at `bounds`. It is asked only about rows and first columns in there.
#[derive(Clone, Copy)]
pub struct PlacedMask<'a> {
    pub mask: &'a Mask,
    pub bounds: PixelRect,
}

impl Coverage for PlacedMask<'_> {
    #[inline(always)]
    fn at<S: Simd>(self, simd: S, x: S::f32s, y: f32) -> S::f32s {
        let PixelRect { left, top, right, .. } = self.bounds;
        let start = (y as i32 - top) * (right - left) + (x[0] as i32 - left);
        // Lanes past the right edge read the next row, and the brush leaves them out.
        S::f32s::from_slice(simd, &self.mask.coverage[start as usize..][..S::f32s::LEN])
    }
}

impl Coverage for Rect {
    #[inline(always)]
    fn at<S: Simd>(self, _: S, x: S::f32s, y: f32) -> S::f32s {
        let down = (y + 0.5).min(self.max.y) - (y - 0.5).max(self.min.y);
        let across = (x + 0.5).min(self.max.x) - (x - 0.5).max(self.min.x);
        saturate::<S>(across) * down.clamp(0.0, 1.0)
    }
}

#[derive(Clone, Copy)]
pub struct Disc {
    pub centre: Vec2,
    pub radius: f32,
}

impl Disc {
    #[inline(always)]
    pub fn distance_squared<S: Simd>(self, x: S::f32s, y: f32) -> S::f32s {
        let across = x - self.centre.x;
        let down = y - self.centre.y;
        across * across + down * down
    }
}

impl Coverage for Disc {
    #[inline(always)]
    fn at<S: Simd>(self, _: S, x: S::f32s, y: f32) -> S::f32s {
        saturate::<S>(-self.distance_squared::<S>(x, y).sqrt() + (self.radius + 0.5))
    }

    #[inline(always)]
    fn dome<S: Simd>(self, _: S, x: S::f32s, y: f32) -> S::f32s {
        let per_area = 1.0 / (self.radius * self.radius).max(1.0);
        saturate::<S>(self.distance_squared::<S>(x, y) * -per_area + 1.0)
    }
}

/// For each edge, a point on it and the unit normal that points inward.
#[derive(Clone, Copy)]
pub struct Triangle([(Vec2, Vec2); 3]);

impl Triangle {
    pub fn new([a, b, c]: [Vec2; 3]) -> Self {
        let inward = (b - a).perpendicular().dot(c - a).signum();
        Self(
            [(a, b), (b, c), (c, a)]
                .map(|(from, to)| (from, (to - from).unit().perpendicular() * inward)),
        )
    }

    /// Whether `area` lies clear outside one of the edges.
    #[inline(always)]
    pub fn misses(self, area: PixelRect) -> bool {
        let area = area.rect();
        self.0.into_iter().any(|(point, normal)| {
            let deepest = (area.centre() - point).dot(normal) + area.size().dot(normal.abs()) / 2.0;
            deepest < -1.0
        })
    }
}

impl Coverage for Triangle {
    #[inline(always)]
    fn at<S: Simd>(self, simd: S, x: S::f32s, y: f32) -> S::f32s {
        let mut share = S::f32s::splat(simd, 1.0);
        for (point, normal) in self.0 {
            share = share.min((x - point.x) * normal.x + ((y - point.y) * normal.y + 0.5));
        }
        share.max(0.0)
    }
}

impl Coverage for Glow {
    const IS_SOFT: bool = true;

    #[inline(always)]
    fn at<S: Simd>(self, _: S, x: S::f32s, y: f32) -> S::f32s {
        let centre = self.core.centre();
        let half = self.core.size() * 0.5;
        let across = ((x - centre.x).abs() - half.x).max(0.0) * (1.0 / self.reach.x);
        let down = ((y - centre.y).abs() - half.y).max(0.0) * (1.0 / self.reach.y);
        // The cube of a parabola is close to a bell curve, and reaches zero.
        let parabola = (-(across * across) + (1.0 - down * down)).max(0.0);
        parabola * parabola * parabola
    }
}
