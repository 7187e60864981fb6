//! Writes pixels: solid spans, and colour blended in by coverage a vector at a time.

use fearless_simd::prelude::*;

use super::coverage::{Coverage, Disc, Full};
use crate::geometry::{PixelRect, Rect, Size};
use crate::scene::{Colour, Form, Shape};

/// The pixels in the widest vector.
const MAX_LANES: usize = 16;

pub struct Canvas<'a, S> {
    simd: S,
    rgba: &'a mut [u8],
    width: usize,
}

impl<'a, S: Simd> Canvas<'a, S> {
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
            Form::Slab(slab) => self.shade(area, colour, slab),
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
        let (min, max) = (rect.min, rect.max);
        if min.x <= whole.min.x
            && min.y <= whole.min.y
            && max.x >= whole.max.x
            && max.y >= whole.max.y
        {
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
        let (lanes, length) = (S::u32s::LEN, (area.right - area.left) as usize);
        if colour.alpha < u8::MAX || length < lanes {
            return self.shade(area, colour, Full);
        }
        let ink = S::u32s::splat(self.simd, u32::from_ne_bytes(colour.pixel())).bitcast::<S::u8s>();
        for y in area.top as usize..area.bottom as usize {
            let span = &mut self.rgba[(y * self.width + area.left as usize) * 4..][..length * 4];
            for vector in span.chunks_exact_mut(lanes * 4) {
                ink.store_slice(vector);
            }
            ink.store_slice(&mut span[(length - lanes) * 4..]);
        }
    }

    /// Blends `colour` into `area` as far as `coverage` says.
    #[inline(always)]
    fn shade(&mut self, area: PixelRect, colour: Colour, coverage: impl Coverage) {
        let (simd, lanes) = (self.simd, S::u32s::LEN);
        let ink = S::u32s::splat(simd, u32::from_ne_bytes(colour.pixel()));
        let opacity = f32::from(colour.alpha) * 256.0 / 255.0;
        let centres = S::f32s::from_fn(simd, |lane| lane as f32 + 0.5);
        for y in area.top..area.bottom {
            let mut left = area.left;
            while left < area.right {
                let x = centres + left as f32;
                // Lanes past the right edge get no weight, and so are written back unchanged.
                let inside = ((-x + (area.right as f32 + 0.5)).max(0.0)).min(1.0);
                let share = coverage.at(simd, x, y as f32 + 0.5) * inside;
                let weight = (share * opacity + 0.5).to_int::<S::i32s>().bitcast::<S::u32s>();
                let rest = &mut self.rgba[(y as usize * self.width + left as usize) * 4..];
                if let Some(vector) = rest.get_mut(..lanes * 4) {
                    blend(simd, vector, ink, weight);
                } else {
                    let mut padded = [0; MAX_LANES * 4];
                    padded[..rest.len()].copy_from_slice(rest);
                    blend(simd, &mut padded[..lanes * 4], ink, weight);
                    rest.copy_from_slice(&padded[..rest.len()]);
                }
                left += lanes as i32;
            }
        }
    }
}

/// Moves each pixel `weight` 256ths of the way to `ink`, two channels to a multiplication.
#[inline(always)]
fn blend<S: Simd>(simd: S, pixels: &mut [u8], ink: S::u32s, weight: S::u32s) {
    let under = S::u8s::from_slice(simd, pixels).bitcast::<S::u16s>();
    let ink = ink.bitcast::<S::u16s>();
    let weight = (weight | weight << 16).bitcast::<S::u16s>();
    let rest = S::u16s::splat(simd, 256) - weight;
    let low = ((under & 0xff) * rest + (ink & 0xff) * weight + 128) >> 8;
    let high = ((under >> 8) * rest + (ink >> 8) * weight + 128) & 0xff00;
    (low | high).bitcast::<S::u8s>().store_slice(pixels);
}
