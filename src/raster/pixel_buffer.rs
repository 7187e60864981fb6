//! Writes pixels: solid spans, and colour blended in by coverage a vector at a time.

use fearless_simd::prelude::*;

use super::coverage::{Coverage, Disc, Full};
use crate::geometry::{PixelRect, Rect, Size};
use crate::scene::{Colour, Form, Shape};

/// The pixels in the widest vector.
const MAX_LANES: usize = 16;
const BYTES_PER_PIXEL: usize = 4;
/// The weight at which a blend gives the ink alone. A power of two, so that dividing is a shift.
const FULL_WEIGHT: u16 = 256;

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
        let colour = shape.colour;
        match shape.form {
            Form::Rect(rect) => self.rect(rect, area, colour),
            Form::Disc { centre, radius } => self.shade(area, colour, Disc { centre, radius }),
            Form::RoundedRect(rounded) => self.shade(area, colour, rounded),
            Form::Glyph(glyph) => {
                for stroke in glyph.strokes() {
                    self.block(stroke.intersection(area), colour);
                }
            }
        }
    }

    #[inline(always)]
    fn rect(&mut self, rect: Rect, area: PixelRect, colour: Colour) {
        let whole = area.rect();
        let covers_area = rect.min.x <= whole.min.x
            && rect.min.y <= whole.min.y
            && rect.max.x >= whole.max.x
            && rect.max.y >= whole.max.y;
        if covers_area {
            self.block(area, colour);
        } else {
            self.shade(area, colour, rect);
        }
    }

    /// Paints every pixel of `area`.
    #[inline(always)]
    pub fn block(&mut self, area: PixelRect, colour: Colour) {
        if area.is_empty() {
            return;
        }
        let lanes = S::u32s::LEN;
        let length = (area.right - area.left) as usize;
        if colour.alpha < u8::MAX || length < lanes {
            return self.shade(area, colour, Full);
        }
        let ink = S::u32s::splat(self.simd, u32::from_ne_bytes(colour.pixel())).bitcast::<S::u8s>();
        for y in area.top as usize..area.bottom as usize {
            let start = (y * self.width + area.left as usize) * BYTES_PER_PIXEL;
            let span = &mut self.rgba[start..][..length * BYTES_PER_PIXEL];
            for vector in span.chunks_exact_mut(lanes * BYTES_PER_PIXEL) {
                ink.store_slice(vector);
            }
            // One more vector, flush with the end, covers the pixels that are left over.
            ink.store_slice(&mut span[(length - lanes) * BYTES_PER_PIXEL..]);
        }
    }

    /// Blends `colour` into `area` as far as `coverage` says.
    #[inline(always)]
    fn shade(&mut self, area: PixelRect, colour: Colour, coverage: impl Coverage) {
        let simd = self.simd;
        let lanes = S::u32s::LEN;
        let ink = S::u32s::splat(simd, u32::from_ne_bytes(colour.pixel()));
        let opacity = f32::from(colour.alpha) * f32::from(FULL_WEIGHT) / f32::from(u8::MAX);
        let centres = S::f32s::from_fn(simd, |lane| lane as f32 + 0.5);
        for y in area.top..area.bottom {
            let mut left = area.left;
            while left < area.right {
                let x = centres + left as f32;
                // Lanes past the right edge get no weight, and so are written back unchanged.
                let inside = ((-x + (area.right as f32 + 0.5)).max(0.0)).min(1.0);
                let share = coverage.at(simd, x, y as f32 + 0.5) * inside;
                let weight = (share * opacity + 0.5).to_int::<S::i32s>().bitcast::<S::u32s>();
                let start = (y as usize * self.width + left as usize) * BYTES_PER_PIXEL;
                let rest = &mut self.rgba[start..];
                if let Some(vector) = rest.get_mut(..lanes * BYTES_PER_PIXEL) {
                    blend(simd, vector, ink, weight);
                } else {
                    // The buffer ends within this vector.
                    let mut padded = [0; MAX_LANES * BYTES_PER_PIXEL];
                    padded[..rest.len()].copy_from_slice(rest);
                    blend(simd, &mut padded[..lanes * BYTES_PER_PIXEL], ink, weight);
                    rest.copy_from_slice(&padded[..rest.len()]);
                }
                left += lanes as i32;
            }
        }
    }
}

/// Moves each pixel `weight` 256ths of the way to `ink`.
///
/// Each 16-bit lane holds two channels. The low and the high one are blended apart, so that each
/// product has the whole lane to itself.
#[inline(always)]
fn blend<S: Simd>(simd: S, pixels: &mut [u8], ink: S::u32s, weight: S::u32s) {
    let under = S::u8s::from_slice(simd, pixels).bitcast::<S::u16s>();
    let ink = ink.bitcast::<S::u16s>();
    let weight = (weight | weight << 16).bitcast::<S::u16s>();
    let under_weight = S::u16s::splat(simd, FULL_WEIGHT) - weight;
    let rounding = FULL_WEIGHT / 2;
    let low = ((under & 0xff) * under_weight + (ink & 0xff) * weight + rounding) >> 8;
    let high = ((under >> 8) * under_weight + (ink >> 8) * weight + rounding) & 0xff00;
    (low | high).bitcast::<S::u8s>().store_slice(pixels);
}
