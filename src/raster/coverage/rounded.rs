//! The coverage of rounded rectangles: any at all, solid ones, and rings.

use std::ops::Range;

use fearless_simd::prelude::*;

use super::basic::{Coverage, Disc, saturate};
use crate::geometry::{PixelRect, Rect, Vec2, vec2};
use crate::scene::RoundedRect;

/// The radius, in pixels, under which a hole takes longer to find than to paint.
const SMALLEST_HOLE: f32 = 16.0;

/// How far each pixel lies past the ends, and past the sides, of the core: the shape shrunk
/// by the radius of its corners.
#[inline(always)]
fn past_core<S: Simd>(shape: RoundedRect, x: S::f32s, y: f32) -> (S::f32s, S::f32s) {
    let across = x - shape.centre.x;
    let down = y - shape.centre.y;
    let core = shape.half - Vec2::splat(shape.corner);
    let along = (across * shape.axis.x + down * shape.axis.y).abs() - core.x;
    let aside = (across * shape.axis.y - down * shape.axis.x).abs() - core.y;
    (along, aside)
}

#[inline(always)]
fn distance_outside<S: Simd>(along: S::f32s, aside: S::f32s) -> S::f32s {
    let past_end = along.max(0.0);
    let past_side = aside.max(0.0);
    (past_end * past_end + past_side * past_side).sqrt()
}

impl Coverage for RoundedRect {
    #[inline(always)]
    fn at<S: Simd>(self, _: S, x: S::f32s, y: f32) -> S::f32s {
        let (along, aside) = past_core::<S>(self, x, y);
        let inside = along.max(aside).min(0.0);
        let depth = -(distance_outside::<S>(along, aside) + inside) + (self.corner + 0.5);
        // The whole shape, less the hole that lies deeper than its rim.
        saturate::<S>(depth) - saturate::<S>(depth - self.rim)
    }
}

/// A [`RoundedRect`] without a hole, which needs no distance inside its core.
#[derive(Clone, Copy)]
pub struct Solid(RoundedRect);

impl Solid {
    #[inline(always)]
    pub fn new(shape: RoundedRect) -> Option<Self> {
        (shape.rim.is_infinite() && shape.corner >= 0.5).then_some(Self(shape))
    }
}

impl Coverage for Solid {
    #[inline(always)]
    fn at<S: Simd>(self, _: S, x: S::f32s, y: f32) -> S::f32s {
        let (along, aside) = past_core::<S>(self.0, x, y);
        saturate::<S>(-distance_outside::<S>(along, aside) + (self.0.corner + 0.5))
    }
}

/// A [`RoundedRect`] that is a circle with a hole.
#[derive(Clone, Copy)]
pub struct Ring {
    /// The circle along the middle of the rim.
    middle: Disc,
    half_rim: f32,
}

impl Ring {
    #[inline(always)]
    pub fn new(shape: RoundedRect) -> Option<Self> {
        let is_ring = shape.half == Vec2::splat(shape.corner) && shape.rim < shape.corner;
        let half_rim = shape.rim / 2.0;
        let middle = Disc { centre: shape.centre, radius: shape.corner - half_rim };
        is_ring.then_some(Self { middle, half_rim })
    }

    #[inline(always)]
    fn distance_from_middle<S: Simd>(self, x: S::f32s, y: f32) -> S::f32s {
        self.middle.distance_squared::<S>(x, y).sqrt() - self.middle.radius
    }
}

impl Coverage for Ring {
    #[inline(always)]
    fn at<S: Simd>(self, _: S, x: S::f32s, y: f32) -> S::f32s {
        saturate::<S>(-self.distance_from_middle::<S>(x, y).abs() + (self.half_rim + 0.5))
    }

    #[inline(always)]
    fn hole(self, y: f32) -> Range<i32> {
        let Disc { centre, radius } = self.middle;
        let radius = radius - self.half_rim - 2.0;
        let down = (y - centre.y).abs();
        if down >= radius || radius < SMALLEST_HOLE {
            return 0..0;
        }
        let reach = (radius * radius - down * down).sqrt();
        (centre.x - reach + 1.0) as i32..(centre.x + reach - 1.0) as i32
    }

    #[inline(always)]
    fn dome<S: Simd>(self, _: S, x: S::f32s, y: f32) -> S::f32s {
        let off = self.distance_from_middle::<S>(x, y);
        (off * off * (-1.0 / (self.half_rim * self.half_rim)) + 1.0).max(0.0)
    }
}

/// The pixels of an axis-aligned shape that lie well inside its edge and rim.
pub fn interior(shape: RoundedRect) -> PixelRect {
    /// How far a round corner cuts in along each axis, as a share of its radius.
    const CORNER_CUT: f32 = 0.3;
    if shape.axis != vec2(1.0, 0.0) {
        return PixelRect::default();
    }
    let rim = if shape.rim.is_finite() { shape.rim } else { 0.0 };
    let margin = rim + CORNER_CUT * shape.corner + 1.5;
    PixelRect::nearest(Rect::around(shape.centre, shape.half * 2.0).grown(-margin))
}
