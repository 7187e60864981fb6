//! Writes pixels: solid spans, copied spans, and paint blended in by coverage a vector at a time.

use fearless_simd::prelude::*;

use super::blend::{self, FULL_WEIGHT, MAX_LANES};
use super::coverage::{self, Coverage, Disc, Full, Taper, Triangle};
use crate::geometry::{PixelRect, Size};
use crate::scene::{Blend, Colour, Form, RoundedRect, Shading, Shape};

/// An interior of fewer pixels than this across is not worth painting apart from its edges.
const WIDE_INTERIOR: i32 = 48;

pub struct PixelBuffer<'a, S> {
    simd: S,
    rgba: &'a mut [u8],
    width: usize,
}

impl<'a, S: Simd> PixelBuffer<'a, S> {
    #[inline(always)]
    pub fn new(simd: S, rgba: &'a mut [u8], size: Size) -> Self {
        Self { simd, rgba, width: size.width as usize }
    }

    /// Paints the part of `shape` that lies in `area`, which must be within its bounds.
    #[inline(always)]
    pub fn shape(&mut self, shape: &Shape, area: PixelRect) {
        match shape.form {
            Form::Rect(rect) if rect.encloses(area.rect()) => self.block(shape, area),
            Form::Rect(rect) => self.shade(shape, area, rect),
            Form::Disc { centre, radius } => self.shade(shape, area, Disc { centre, radius }),
            Form::RoundedRect(rounded) => self.rounded_rect(shape, area, rounded),
            Form::Stroke(stroke) => self.shade(shape, area, Taper::new(stroke)),
            Form::Triangle(corners) => self.shade(shape, area, Triangle::new(corners)),
            Form::Glow(glow) => self.shade(shape, area, glow),
            Form::Glyph(glyph) => {
                for stroke in glyph.strokes() {
                    self.block(shape, stroke.intersection(area));
                }
            }
        }
    }

    /// Works out only the edges of a large shape. Its interior is either all paint or all hole.
    #[inline(always)]
    fn rounded_rect(&mut self, shape: &Shape, area: PixelRect, rounded: RoundedRect) {
        let interior = coverage::interior(rounded);
        let inner = interior.intersection(area);
        if inner.is_empty() || interior.right - interior.left < WIDE_INTERIOR {
            return self.shade(shape, area, rounded);
        }
        let above = PixelRect { bottom: inner.top, ..area };
        let below = PixelRect { top: inner.bottom, ..area };
        let before = PixelRect { left: area.left, right: inner.left, ..inner };
        let after = PixelRect { left: inner.right, right: area.right, ..inner };
        for strip in [above, below, before, after] {
            self.shade(shape, strip, rounded);
        }
        if rounded.rim.is_infinite() {
            self.block(shape, inner);
        }
    }

    /// Puts the shape's paint on every pixel of `area`.
    #[inline(always)]
    fn block(&mut self, shape: &Shape, area: PixelRect) {
        let paint = shape.paint;
        let is_opaque = paint.colour.alpha == u8::MAX && paint.blend == Blend::Over;
        let is_wide = area.right - area.left >= S::u32s::LEN as i32;
        if is_opaque && is_wide && paint.shading == Shading::Flat {
            self.fill(area, paint.colour);
        } else {
            self.shade(shape, area, Full);
        }
    }

    #[inline(always)]
    fn bytes_of_row(&self, area: PixelRect, y: i32) -> std::ops::Range<usize> {
        let row = y as usize * self.width;
        (row + area.left as usize) * 4..(row + area.right as usize) * 4
    }

    /// Sets every pixel of `area` to `colour`.
    #[inline(always)]
    pub fn fill(&mut self, area: PixelRect, colour: Colour) {
        let ink = blend::splat(self.simd, colour);
        for y in area.top..area.bottom {
            let row = self.bytes_of_row(area, y);
            let span = &mut self.rgba[row];
            let Some(last_vector) = span.len().checked_sub(S::u8s::LEN) else {
                span.as_chunks_mut().0.fill(colour.pixel());
                continue;
            };
            for vector in span.chunks_exact_mut(S::u8s::LEN) {
                ink.store_slice(vector);
            }
            ink.store_slice(&mut span[last_vector..]);
        }
    }

    /// Copies `area` from another picture of the same size.
    #[inline(always)]
    pub fn copy(&mut self, area: PixelRect, source: &[u8]) {
        for y in area.top..area.bottom {
            let row = self.bytes_of_row(area, y);
            self.rgba[row.clone()].copy_from_slice(&source[row]);
        }
    }

    /// Blends the shape's paint into `area` as far as `coverage` says.
    #[inline(always)]
    fn shade<C: Coverage>(&mut self, shape: &Shape, area: PixelRect, coverage: C) {
        if area.is_empty() {
            return;
        }
        // Each form's loop is a function of its own, compiled for this level of instructions.
        self.simd.vectorize(
            #[inline(always)]
            || match (shape.paint.shading, shape.paint.blend) {
                // The usual paint gets a loop with no choices left in it.
                (Shading::Flat, Blend::Over) => {
                    self.shade_rows(shape, area, coverage, Shading::Flat, Blend::Over)
                }
                (shading, blend) => self.shade_rows(shape, area, coverage, shading, blend),
            },
        );
    }

    #[inline(always)]
    fn shade_rows<C: Coverage>(
        &mut self,
        shape: &Shape,
        area: PixelRect,
        coverage: C,
        shading: Shading,
        blend: Blend,
    ) {
        let simd = self.simd;
        let colour = blend::splat(simd, shape.paint.colour);
        let opacity = f32::from(shape.paint.colour.alpha) * FULL_WEIGHT / 255.0;
        let lane_centres = S::f32s::from_fn(simd, |lane| lane as f32 + 0.5);
        let extent = if let Shading::Vertical(_) = shading { shape.form.extent() } else { area };
        for row in area.top..area.bottom {
            let y = row as f32 + 0.5;
            let mut left = area.left;
            while left < area.right {
                let x = lane_centres + left as f32;
                let dither = || blend::dither(simd, left, row);
                let ink = match shading {
                    Shading::Flat => colour,
                    Shading::Vertical(bottom) => {
                        let down =
                            (y - extent.top as f32) / (extent.bottom as f32 - extent.top as f32);
                        let weight = blend::weight::<S>(S::f32s::splat(simd, down), FULL_WEIGHT);
                        blend::mix(simd, colour, blend::splat(simd, bottom), weight, dither())
                    }
                    Shading::Domed(middle) => {
                        let weight = blend::weight::<S>(coverage.dome(simd, x, y), FULL_WEIGHT);
                        blend::mix(
                            simd,
                            colour,
                            blend::splat(simd, middle),
                            weight,
                            blend::nearest(simd),
                        )
                    }
                };
                // Lanes past the right edge get no weight, and so are written back unchanged.
                let inside = (-x + (area.right as f32 + 0.5)).max(0.0).min(1.0);
                let weight = blend::weight::<S>(coverage.at(simd, x, y) * inside, opacity);
                let rounding = if C::IS_SOFT { dither() } else { blend::nearest(simd) };
                let start = (row as usize * self.width + left as usize) * 4;
                let under = self.load(start);
                self.store(start, blend::apply(simd, blend, under, ink, weight, rounding));
                left += S::u32s::LEN as i32;
            }
        }
    }

    /// The vector at byte `start`, padded if the buffer ends within it.
    #[inline(always)]
    fn load(&self, start: usize) -> S::u8s {
        let rest = &self.rgba[start..];
        if let Some(vector) = rest.get(..S::u8s::LEN) {
            return S::u8s::from_slice(self.simd, vector);
        }
        let mut padded = [0; MAX_LANES * 4];
        padded[..rest.len()].copy_from_slice(rest);
        S::u8s::from_slice(self.simd, &padded[..S::u8s::LEN])
    }

    #[inline(always)]
    fn store(&mut self, start: usize, pixels: S::u8s) {
        let rest = &mut self.rgba[start..];
        match rest.get_mut(..S::u8s::LEN) {
            Some(vector) => pixels.store_slice(vector),
            None => rest.copy_from_slice(&pixels.as_slice()[..rest.len()]),
        }
    }
}
