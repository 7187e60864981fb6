//! Mixes colours, a vector of pixels at a time and two channels to a multiplication.

use fearless_simd::prelude::*;

use crate::scene::{Blend, Colour};

/// The pixels in the widest vector.
pub const MAX_LANES: usize = 16;
/// The weight that takes a pixel all the way to another colour.
pub const FULL_WEIGHT: f32 = 256.0;

const BAYER: [[u32; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];

/// For each row of the pattern, its thresholds in 256ths, for both halves of a pixel. A row is long
/// enough for a vector to start at any of its four columns.
static DITHER: [[u32; MAX_LANES + 3]; 4] = {
    let mut rows = [[0; _]; _];
    let mut index = 0;
    while index < 4 * (MAX_LANES + 3) {
        let threshold = BAYER[index % 4][index / 4 % 4] * 16 + 8;
        rows[index % 4][index / 4] = threshold << 16 | threshold;
        index += 1;
    }
    rows
};

#[inline(always)]
pub fn splat<S: Simd>(simd: S, colour: Colour) -> S::u8s {
    S::u32s::splat(simd, u32::from_ne_bytes(colour.pixel())).bitcast()
}

/// The `rounding` for [`mix`] that rounds to the nearest level.
#[inline(always)]
pub fn nearest<S: Simd>(simd: S) -> S::u16s {
    S::u16s::splat(simd, 128)
}

/// The `rounding` for [`mix`] that hides the bands of a slow gradient, for the pixels from `x` on in row `y`.
#[inline(always)]
pub fn dither<S: Simd>(simd: S, x: i32, y: i32) -> S::u16s {
    let row = &DITHER[y as usize % 4];
    S::u32s::from_slice(simd, &row[x as usize % 4..][..S::u32s::LEN]).bitcast()
}

/// All bits set in the first `lanes` pixels, which are fewer than a vector, and none in the rest.
#[inline(always)]
pub fn first_lanes<S: Simd>(simd: S, lanes: usize) -> S::u16s {
    static SET_THEN_CLEAR: [[u32; MAX_LANES]; 2] = [[u32::MAX; _], [0; _]];
    let from = MAX_LANES - lanes % MAX_LANES;
    S::u32s::from_slice(simd, &SET_THEN_CLEAR.as_flattened()[from..][..S::u32s::LEN]).bitcast()
}

/// A weight for each pixel, from `share` times `scale`. Neither may be negative.
#[inline(always)]
pub fn weight<S: Simd>(share: S::f32s, scale: f32) -> S::u16s {
    // A float this large has no fraction, so its low bits are the nearest whole number.
    const NO_FRACTION: f32 = (1 << 23) as f32;
    let whole = (share * scale + NO_FRACTION).bitcast::<S::u32s>();
    ((whole & 0xffff) | (whole << 16)).bitcast()
}

/// Moves each pixel `weight` 256ths of the way from `from` to `to`. `rounding` is under 256.
#[inline(always)]
pub fn mix<S: Simd>(from: S::u8s, to: S::u8s, weight: S::u16s, rounding: S::u16s) -> S::u8s {
    let from = from.bitcast::<S::u16s>();
    let to = to.bitcast::<S::u16s>();
    // A difference may wrap round below zero, and the sum then wraps back.
    let low = (((from << 8) | rounding) + ((to & 0xff) - (from & 0xff)) * weight) >> 8;
    let high = (((from & 0xff00) | rounding) + ((to >> 8) - (from >> 8)) * weight) & 0xff00;
    (low | high).bitcast()
}

/// Blends `source` into the pixels `under` it.
#[inline(always)]
pub fn apply<S: Simd>(
    simd: S,
    blend: Blend,
    under: S::u8s,
    source: S::u8s,
    weight: S::u16s,
    rounding: S::u16s,
) -> S::u8s {
    match blend {
        Blend::Over => mix::<S>(under, source, weight, rounding),
        Blend::Add => {
            under.saturating_add(mix::<S>(S::u8s::splat(simd, 0), source, weight, rounding))
        }
        Blend::Lighten => under.max(mix::<S>(under, source, weight, rounding)),
    }
}
