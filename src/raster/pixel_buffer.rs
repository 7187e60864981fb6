//! Writes pixels: solid spans, copied spans, and paint blended in by coverage a vector at a time.

use fearless_simd::prelude::*;

use super::blend;
use super::brush::{Brush, Repeats};
use super::coverage::{
    self, Coverage, Disc, Full, PlacedMask, Ring, Solid, THINNEST_TUBE, Taper, Triangle, Tube,
};
use crate::geometry::{PixelRect, Size};
use crate::scene::{Blend, Colour, Form, Glyph, Ink, RoundedRect, Shading, Shape, Stroke};

/// An interior of fewer pixels than this across is painted together with its edges.
const WIDE_INTERIOR: i32 = 48;
/// Below this length, an inline loop copies a span faster than a call to `memcpy`.
const LONG_SPAN_BYTES: usize = 1024;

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
            Form::Stroke(stroke) => self.stroke(shape, area, stroke),
            Form::Triangle(corners) => {
                let triangle = Triangle::new(corners);
                if !triangle.misses(area) {
                    self.shade(shape, area, triangle);
                }
            }
            Form::Glow(glow) => self.shade(shape, area, glow),
            Form::Glyph(Glyph { bounds, ink: Ink::Dots(letter), .. }) => {
                for rect in letter.rects(bounds) {
                    self.block(shape, rect.intersection(area));
                }
            }
            Form::Glyph(Glyph { bounds, ink: Ink::Mask(id), .. }) => {
                self.shade(shape, area, PlacedMask { mask: &id.mask(), bounds });
            }
        }
    }

    /// The shaft of a horizontal or vertical stroke repeats one cross-section.
    #[inline(always)]
    fn stroke(&mut self, shape: &Shape, area: PixelRect, stroke: Stroke) {
        let taper = Taper::new(stroke);
        let [first, last] = stroke.radii;
        if first.min(last) < THINNEST_TUBE {
            return self.shade(shape, area, taper);
        }
        if first != last {
            return self.shade(shape, area, Tube::<true>(taper));
        }
        let tube = Tube::<false>(taper);
        let shaft = taper.even_shaft(area);
        if shaft.is_empty() || matches!(shape.paint.shading, Shading::Vertical(_)) {
            return self.shade(shape, area, tube);
        }
        let is_vertical = stroke.ends[0].x == stroke.ends[1].x;
        let repeats = if is_vertical { Repeats::FirstRow } else { Repeats::FirstColumn };
        self.shade_repeating(shape, shaft, tube, repeats);
        for strip in strips_around(shaft, area) {
            self.shade(shape, strip, tube);
        }
    }

    #[inline(always)]
    fn rounded_rect(&mut self, shape: &Shape, area: PixelRect, rounded: RoundedRect) {
        if let Some(ring) = Ring::new(rounded) {
            self.shade(shape, area, ring);
        } else if let Some(solid) = Solid::new(rounded) {
            self.edges_and_interior(shape, area, rounded, solid);
        } else {
            self.edges_and_interior(shape, area, rounded, rounded);
        }
    }

    /// Computes coverage only at the edges of a large shape. Its interior is either all paint or all hole.
    #[inline(always)]
    fn edges_and_interior(
        &mut self,
        shape: &Shape,
        area: PixelRect,
        rounded: RoundedRect,
        coverage: impl Coverage,
    ) {
        let interior = coverage::interior(rounded);
        let inner = interior.intersection(area);
        if inner.is_empty() || interior.right - interior.left < WIDE_INTERIOR {
            return self.shade(shape, area, coverage);
        }
        for strip in strips_around(inner, area) {
            self.shade(shape, strip, coverage);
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
            // A gradient's dither repeats within a vector.
            let is_gradient = matches!(paint.shading, Shading::Vertical(_));
            let repeats =
                if is_wide || is_gradient { Repeats::FirstColumn } else { Repeats::FirstRow };
            self.shade_repeating(shape, area, Full, repeats);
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
        let splat = blend::splat(self.simd, colour);
        for y in area.top..area.bottom {
            let row = self.bytes_of_row(area, y);
            let span = &mut self.rgba[row];
            let Some(last_vector) = span.len().checked_sub(S::u8s::LEN) else {
                span.as_chunks_mut().0.fill(colour.pixel());
                continue;
            };
            for vector in span.chunks_exact_mut(S::u8s::LEN) {
                splat.store_slice(vector);
            }
            splat.store_slice(&mut span[last_vector..]);
        }
    }

    /// Copies `area` from another picture of the same size.
    #[inline(always)]
    pub fn copy(&mut self, area: PixelRect, source: &[u8]) {
        for y in area.top..area.bottom {
            let row = self.bytes_of_row(area, y);
            let span = &mut self.rgba[row.clone()];
            let source = &source[row];
            if span.len() > LONG_SPAN_BYTES || !span.len().is_multiple_of(S::u8s::LEN) {
                span.copy_from_slice(source);
                continue;
            }
            for (to, from) in
                span.chunks_exact_mut(S::u8s::LEN).zip(source.chunks_exact(S::u8s::LEN))
            {
                S::u8s::from_slice(self.simd, from).store_slice(to);
            }
        }
    }

    /// Blends the shape's paint into `area` as far as `coverage` says.
    #[inline(always)]
    fn shade<C: Coverage>(&mut self, shape: &Shape, area: PixelRect, coverage: C) {
        self.shade_repeating(shape, area, coverage, Repeats::Nothing);
    }

    #[inline(always)]
    fn shade_repeating<C: Coverage>(
        &mut self,
        shape: &Shape,
        area: PixelRect,
        coverage: C,
        repeats: Repeats,
    ) {
        if area.is_empty() {
            return;
        }
        let simd = self.simd;
        let width = self.width;
        let rgba = &mut *self.rgba;
        // Each form's loops are a function of their own, compiled for this level of instructions.
        simd.vectorize(
            #[inline(always)]
            move || {
                let brush = Brush::new(simd, shape, area, coverage);
                // Constant arguments give each common paint a loop without branches.
                match (shape.paint.shading, shape.paint.blend) {
                    (Shading::Flat, Blend::Over) => {
                        brush.paint(rgba, width, repeats, Shading::Flat, Blend::Over)
                    }
                    (Shading::Flat, Blend::Add) => {
                        brush.paint(rgba, width, repeats, Shading::Flat, Blend::Add)
                    }
                    (Shading::Domed(middle), Blend::Over) => {
                        brush.paint(rgba, width, repeats, Shading::Domed(middle), Blend::Over)
                    }
                    (Shading::Domed(middle), Blend::Lighten) => {
                        brush.paint(rgba, width, repeats, Shading::Domed(middle), Blend::Lighten)
                    }
                    (Shading::Vertical(bottom), Blend::Over) => {
                        brush.paint(rgba, width, repeats, Shading::Vertical(bottom), Blend::Over)
                    }
                    (shading, blend) => brush.paint(rgba, width, repeats, shading, blend),
                }
            },
        );
    }
}

/// The parts of `area` that lie outside `inner`. Some may be empty.
#[inline(always)]
fn strips_around(inner: PixelRect, area: PixelRect) -> [PixelRect; 4] {
    let above = PixelRect { bottom: inner.top, ..area };
    let below = PixelRect { top: inner.bottom, ..area };
    let before = PixelRect { left: area.left, right: inner.left, ..inner };
    let after = PixelRect { left: inner.right, right: area.right, ..inner };
    [above, below, before, after]
}
