//! How much of a pixel each form covers, for a row of pixels at a time.
//!
//! Only exactly rounded operations are used, so every processor paints the same bytes.

use std::ops::Range;

use fearless_simd::prelude::*;

use crate::geometry::{PixelRect, Rect, Vec2, vec2};
use crate::scene::{Glow, RoundedRect, Stroke};

pub trait Coverage: Copy {
    /// Whether its coverage changes slowly enough to show bands.
    const IS_SOFT: bool = false;

    /// The share, 0 to 1, of each pixel whose centre is at one of `x` and at `y`.
    fn at<S: Simd>(self, simd: S, x: S::f32s, y: f32) -> S::f32s;

    /// Columns of the row at `y` that it is sure to leave alone, as far as is quick to tell.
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

impl Disc {
    #[inline(always)]
    fn distance_squared<S: Simd>(self, x: S::f32s, y: f32) -> S::f32s {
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
        let depth = -(outside + along.max(aside).min(0.0)) + (self.corner + 0.5);
        // The whole shape, less the hole that lies deeper than its rim.
        saturate::<S>(depth) - saturate::<S>(depth - self.rim)
    }

    /// The largest circle that lies well inside the rim, which is nearly all of a ring.
    #[inline(always)]
    fn hole(self, y: f32) -> Range<i32> {
        let radius = self.half.x.min(self.half.y) - self.rim - 2.0;
        let down = (y - self.centre.y).abs();
        if down >= radius || self.corner > self.half.x.min(self.half.y) {
            return 0..0;
        }
        let reach = (radius * radius - down * down).sqrt();
        (self.centre.x - reach + 1.0) as i32..(self.centre.x + reach - 1.0) as i32
    }
}

/// The pixels of an upright shape that lie well inside its edge and rim, and need no working out.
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

/// A [`Stroke`], ready for its pixels.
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

    /// The part of `area` between the ends, if the stroke is level or upright and does not taper.
    #[inline(always)]
    pub fn even_shaft(self, area: PixelRect) -> PixelRect {
        let end = self.start + self.axis * self.length;
        // The casts round toward zero, and the margins more than make up for that.
        let first = |a: f32, b: f32| (a.min(b) + 2.0) as i32;
        let last = |a: f32, b: f32| (a.max(b) - 2.0) as i32;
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
/// edge, `r - d` is all but `(r² - d²) / 2r`. An even one needs no division either.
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
