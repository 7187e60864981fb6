//! How much of a pixel each form covers, for a row of pixels at a time.
//!
//! Only exactly rounded operations are used, so every processor paints the same bytes.

use fearless_simd::prelude::*;

use crate::geometry::{Rect, Vec2};
use crate::scene::RoundedRect;

pub trait Coverage: Copy {
    /// The share, 0 to 1, of each pixel whose centre is at one of `x` and at `y`.
    fn at<S: Simd>(self, simd: S, x: S::f32s, y: f32) -> S::f32s;
}

#[inline(always)]
fn saturate<S: Simd>(share: S::f32s) -> S::f32s {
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

impl Coverage for Disc {
    #[inline(always)]
    fn at<S: Simd>(self, _: S, x: S::f32s, y: f32) -> S::f32s {
        let across = x - self.centre.x;
        let down = y - self.centre.y;
        let distance = (across * across + down * down).sqrt();
        saturate::<S>(-distance + (self.radius + 0.5))
    }
}

impl Coverage for RoundedRect {
    #[inline(always)]
    fn at<S: Simd>(self, _: S, x: S::f32s, y: f32) -> S::f32s {
        let across = x - self.centre.x;
        let down = y - self.centre.y;
        // How far the pixel lies outside the core, which is the shape less its corners.
        let core = self.half - Vec2::splat(self.corner);
        let along = (across * self.axis.x + down * self.axis.y).abs() - core.x;
        let aside = (across * self.axis.y - down * self.axis.x).abs() - core.y;
        let past_end = along.max(0.0);
        let past_side = aside.max(0.0);
        let outside = (past_end * past_end + past_side * past_side).sqrt();
        // Negative within the core, and zero outside it.
        let inside = along.max(aside).min(0.0);
        let depth = -(outside + inside) + (self.corner + 0.5);
        // The whole shape, less the hole that lies deeper than its rim.
        saturate::<S>(depth) - saturate::<S>(depth - self.rim)
    }
}
