//! The coverage of strokes, thin and thick.

use fearless_simd::prelude::*;

use super::basic::{Coverage, saturate};
use crate::geometry::{PixelRect, Vec2};
use crate::scene::Stroke;

/// A [`Stroke`], with the values that all its pixels share computed once.
#[derive(Clone, Copy)]
pub struct Taper {
    start: Vec2,
    axis: Vec2,
    length: f32,
    start_radius: f32,
    /// How much the radius grows for each pixel along.
    flare: f32,
}

impl Taper {
    pub fn new(Stroke { ends, radii }: Stroke) -> Self {
        let length = (ends[1] - ends[0]).length();
        let flare = if length > 0.0 { (radii[1] - radii[0]) / length } else { 0.0 };
        Self {
            start: ends[0],
            axis: (ends[1] - ends[0]).unit(),
            length,
            start_radius: radii[0],
            flare,
        }
    }

    /// The part of `area` between the ends, if the stroke is axis-aligned and does not taper.
    #[inline(always)]
    pub fn even_shaft(self, area: PixelRect) -> PixelRect {
        let end = self.start + self.axis * self.length;
        // The pixels whose centres are between the ends, by more than any rounding error.
        let first = |a: f32, b: f32| (a.min(b) + 0.51) as i32;
        let last = |a: f32, b: f32| (a.max(b) + 0.49) as i32;
        let shaft = if self.flare != 0.0 {
            PixelRect::default()
        } else if self.axis.x == 0.0 {
            PixelRect { top: first(self.start.y, end.y), bottom: last(self.start.y, end.y), ..area }
        } else if self.axis.y == 0.0 {
            PixelRect { left: first(self.start.x, end.x), right: last(self.start.x, end.x), ..area }
        } else {
            PixelRect::default()
        };
        shaft.intersection(area)
    }

    /// The squared distance from the middle line, and the radius at the nearest point of that line.
    #[inline(always)]
    fn measure<S: Simd>(self, x: S::f32s, y: f32) -> (S::f32s, S::f32s) {
        let across = x - self.start.x;
        let down = y - self.start.y;
        let along = across * self.axis.x + down * self.axis.y;
        let aside = across * self.axis.y - down * self.axis.x;
        let nearest = along.max(0.0).min(self.length);
        let past_end = along - nearest;
        (past_end * past_end + aside * aside, nearest * self.flare + self.start_radius)
    }
}

impl Coverage for Taper {
    #[inline(always)]
    fn at<S: Simd>(self, _: S, x: S::f32s, y: f32) -> S::f32s {
        let (distance_squared, radius) = self.measure::<S>(x, y);
        saturate::<S>(radius - distance_squared.sqrt() + 0.5)
    }

    #[inline(always)]
    fn dome<S: Simd>(self, _: S, x: S::f32s, y: f32) -> S::f32s {
        let (distance_squared, radius) = self.measure::<S>(x, y);
        saturate::<S>(-(distance_squared / (radius * radius).max(1.0)) + 1.0)
    }
}

/// A [`Stroke`] that is thick enough for its edge to be found without a square root: near the
/// edge, `r - d` is close to `(r² - d²) / 2r`. Unless it tapers, it needs no division either.
#[derive(Clone, Copy)]
pub struct Tube<const TAPERS: bool>(pub Taper);

/// The least radius of a [`Tube`], in pixels. There its edge is off by a thirtieth of a pixel.
pub const THINNEST_TUBE: f32 = 4.0;

impl<const TAPERS: bool> Tube<TAPERS> {
    /// `1 - d² / r²`, and the radius.
    #[inline(always)]
    fn height<S: Simd>(self, simd: S, x: S::f32s, y: f32) -> (S::f32s, S::f32s) {
        let (distance_squared, radius) = self.0.measure::<S>(x, y);
        if TAPERS {
            return (-(distance_squared / (radius * radius)) + 1.0, radius);
        }
        let radius = self.0.start_radius;
        (distance_squared * (-1.0 / (radius * radius)) + 1.0, S::f32s::splat(simd, radius))
    }
}

impl<const TAPERS: bool> Coverage for Tube<TAPERS> {
    #[inline(always)]
    fn at<S: Simd>(self, simd: S, x: S::f32s, y: f32) -> S::f32s {
        let (height, radius) = self.height(simd, x, y);
        saturate::<S>(height * (radius * 0.5) + 0.5)
    }

    #[inline(always)]
    fn dome<S: Simd>(self, simd: S, x: S::f32s, y: f32) -> S::f32s {
        self.height(simd, x, y).0.max(0.0)
    }
}
