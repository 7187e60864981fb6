//! Blends one shape's paint into an area by its coverage, a vector of pixels at a time.

use fearless_simd::prelude::*;

use super::blend::{self, FULL_WEIGHT, MAX_LANES};
use super::coverage::Coverage;
use crate::geometry::PixelRect;
use crate::scene::{Blend, Shading, Shape};

/// The part of an area that is computed once and then repeated across it.
#[derive(Clone, Copy, PartialEq)]
pub enum Repeats {
    Nothing,
    /// Every row gets the same paint.
    FirstRow,
    /// Every column gets the same paint.
    FirstColumn,
}

#[derive(Clone, Copy)]
pub struct Brush<S: Simd, C> {
    simd: S,
    coverage: C,
    area: PixelRect,
    /// The rectangle that a vertical gradient spans.
    extent: PixelRect,
    colour: S::u8s,
    opacity: f32,
    lane_centres: S::f32s,
}

/// The columns of one vector of pixels.
#[derive(Clone, Copy)]
struct Columns<S: Simd> {
    left: i32,
    centres: S::f32s,
}

impl<S: Simd> Columns<S> {
    #[inline(always)]
    fn next(self) -> Self {
        let lanes = S::f32s::LEN;
        Self { left: self.left + lanes as i32, centres: self.centres + lanes as f32 }
    }
}

/// The colours and weights to blend into one vector of pixels.
#[derive(Clone, Copy)]
struct SourcePixels<S: Simd> {
    colour: S::u8s,
    weight: S::u16s,
    rounding: S::u16s,
}

impl<S: Simd, C: Coverage> Brush<S, C> {
    const LANES: i32 = S::u32s::LEN as i32;

    #[inline(always)]
    pub fn new(simd: S, shape: &Shape, area: PixelRect, coverage: C) -> Self {
        let is_gradient = matches!(shape.paint.shading, Shading::Vertical(_));
        Self {
            simd,
            coverage,
            area,
            extent: if is_gradient { shape.form.extent() } else { area },
            colour: blend::splat(simd, shape.paint.colour),
            opacity: f32::from(shape.paint.colour.alpha) * FULL_WEIGHT / 255.0,
            lane_centres: S::f32s::from_fn(simd, |lane| lane as f32 + 0.5),
        }
    }

    /// Paints the area of `rgba`, whose rows are `width` pixels long.
    #[inline(always)]
    pub fn paint(
        self,
        rgba: &mut [u8],
        width: usize,
        repeats: Repeats,
        shading: Shading,
        blend: Blend,
    ) {
        let area = self.area;
        let start = |left: i32, row: i32| (row as usize * width + left as usize) * 4;
        let first = self.columns_from(area.left);
        if repeats == Repeats::FirstRow {
            let mut columns = first;
            while columns.left < area.right {
                let source = self.source_pixels(columns, area.top, shading);
                for row in area.top..area.bottom {
                    self.blend_at(rgba, start(columns.left, row), source, blend);
                }
                columns = columns.next();
            }
            return;
        }
        for row in area.top..area.bottom {
            let mut columns = first;
            if repeats == Repeats::FirstColumn && area.left + Self::LANES <= area.right {
                let source = self.source_pixels(first, row, shading);
                let mut left = area.left;
                while left + Self::LANES <= area.right {
                    self.blend_at(rgba, start(left, row), source, blend);
                    left += Self::LANES;
                }
                columns = self.columns_from(left);
            }
            let hole = self.coverage.hole(row as f32 + 0.5);
            while columns.left < area.right {
                if hole.contains(&columns.left) {
                    columns = self.columns_from(hole.end);
                    continue;
                }
                self.blend_at(
                    rgba,
                    start(columns.left, row),
                    self.source_pixels(columns, row, shading),
                    blend,
                );
                columns = columns.next();
            }
        }
    }

    #[inline(always)]
    fn columns_from(self, left: i32) -> Columns<S> {
        Columns { left, centres: self.lane_centres + left as f32 }
    }

    /// The paint for one vector of pixels in `row`.
    #[inline(always)]
    fn source_pixels(
        self,
        Columns { left, centres: x }: Columns<S>,
        row: i32,
        shading: Shading,
    ) -> SourcePixels<S> {
        let simd = self.simd;
        let y = row as f32 + 0.5;
        let nearest = blend::nearest(simd);
        let dither = blend::dither(simd, left, row);
        let colour = match shading {
            Shading::Flat => self.colour,
            Shading::Vertical(bottom) => {
                let top = self.extent.top as f32;
                let down = (y - top) / (self.extent.bottom as f32 - top);
                let weight = blend::weight::<S>(S::f32s::splat(simd, down), FULL_WEIGHT);
                blend::mix::<S>(self.colour, blend::splat(simd, bottom), weight, dither)
            }
            Shading::Domed(middle) => {
                let weight = blend::weight::<S>(self.coverage.dome(simd, x, y), FULL_WEIGHT);
                blend::mix::<S>(self.colour, blend::splat(simd, middle), weight, nearest)
            }
        };
        let mut weight = blend::weight::<S>(self.coverage.at(simd, x, y), self.opacity);
        if left + Self::LANES > self.area.right {
            // Lanes past the right edge get no weight, and so are written back unchanged.
            weight &= blend::first_lanes(simd, (self.area.right - left) as usize);
        }
        SourcePixels { colour, weight, rounding: if C::IS_SOFT { dither } else { nearest } }
    }

    /// Blends `source` into the vector at byte `start`, even if the buffer ends within it.
    #[inline(always)]
    fn blend_at(self, rgba: &mut [u8], start: usize, source: SourcePixels<S>, blend: Blend) {
        if let Some(vector) = rgba.get_mut(start..start + S::u8s::LEN) {
            return self.blend_vector(vector, source, blend);
        }
        std::hint::cold_path();
        let rest = &mut rgba[start..];
        let mut padded = [0; MAX_LANES * 4];
        padded[..rest.len()].copy_from_slice(rest);
        self.blend_vector(&mut padded[..S::u8s::LEN], source, blend);
        rest.copy_from_slice(&padded[..rest.len()]);
    }

    #[inline(always)]
    fn blend_vector(self, vector: &mut [u8], source: SourcePixels<S>, blend: Blend) {
        let under = S::u8s::from_slice(self.simd, vector);
        blend::apply(self.simd, blend, under, source.colour, source.weight, source.rounding)
            .store_slice(vector);
    }
}
