//! Writes frames to a GIF as they come, each holding only the pixels that changed.
//!
//! Nearly every pixel is one of the theme's colours faded toward the ground, so one palette of such
//! ramps serves all frames. No frame needs quantizing, and colours do not shimmer.

use std::collections::HashMap;
use std::io::Write;

use anyhow::Result;
use strum::VariantArray;

use crate::geometry::{PixelRect, Size};
use crate::scene::{Colour, Hue, Palette};

/// The most that browsers play at their true speed.
pub const FRAMES_PER_S: f64 = 50.0;
const DELAY_HUNDREDTHS: u16 = 2;
const RAMP_STEPS: usize = 24;
const UNCHANGED: u8 = u8::MAX;
const MAX_REMEMBERED: usize = 1 << 16;

pub struct Animation<W: Write> {
    encoder: gif::Encoder<W>,
    width: usize,
    colours: Vec<[u8; 3]>,
    nearest: HashMap<[u8; 4], u8>,
    /// The pixels as of the last frame.
    shown: Vec<[u8; 4]>,
    indices: Vec<u8>,
}

impl<W: Write> Animation<W> {
    pub fn begin(out: W, size: Size, ground: Colour, palette: Palette) -> Result<Self> {
        let inks = Hue::VARIANTS.iter().map(|&hue| palette.hue(hue)).chain([
            palette.text,
            palette.dim,
            palette.line,
        ]);
        let ramp = |ink| {
            (1..=RAMP_STEPS).map(move |step| ground.mixed(ink, step as f32 / RAMP_STEPS as f32))
        };
        let colours = Vec::from_iter(
            [ground, Colour::BLACK].into_iter().chain(inks.flat_map(ramp)).map(|it| it.rgb),
        );
        let mut encoder = gif::Encoder::new(
            out,
            size.width.try_into()?,
            size.height.try_into()?,
            colours.as_flattened(),
        )?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        let (width, shown) = (size.width as usize, vec![[0; 4]; size.area()]);
        Ok(Self { encoder, width, colours, nearest: HashMap::new(), shown, indices: Vec::new() })
    }

    /// Adds a frame that differs from the last only within `changed`.
    pub fn add(&mut self, rgba: &[u8], changed: Option<PixelRect>) -> Result<()> {
        let area = changed.unwrap_or(Size::new(1, 1).pixels());
        let (left, width) = (area.left as usize, (area.right - area.left) as usize);
        let (pixels, _) = rgba.as_chunks::<4>();
        let mut last = None;
        self.indices.clear();
        for y in area.top..area.bottom {
            let start = y as usize * self.width + left;
            let (row, first) = (start..start + width, self.indices.len());
            self.indices.resize(first + width, UNCHANGED);
            if pixels[row.clone()] == self.shown[row.clone()] {
                continue;
            }
            for (column, at) in row.enumerate() {
                if std::mem::replace(&mut self.shown[at], pixels[at]) != pixels[at] {
                    let known = last.filter(|&(pixel, _)| pixel == pixels[at]);
                    let (_, index) = *last
                        .insert(known.unwrap_or_else(|| (pixels[at], self.index_of(pixels[at]))));
                    self.indices[first + column] = index;
                }
            }
        }
        Ok(self.encoder.write_frame(&gif::Frame {
            delay: DELAY_HUNDREDTHS,
            dispose: gif::DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            left: area.left as u16,
            top: area.top as u16,
            width: width as u16,
            height: (area.bottom - area.top) as u16,
            buffer: self.indices.as_slice().into(),
            ..Default::default()
        })?)
    }

    pub fn finish(self) -> Result<()> {
        Ok(self.encoder.into_inner()?.flush()?)
    }

    fn index_of(&mut self, pixel: [u8; 4]) -> u8 {
        if self.nearest.len() > MAX_REMEMBERED {
            self.nearest.clear();
        }
        *self.nearest.entry(pixel).or_insert_with(|| {
            let apart = |colour: &[u8; 3]| -> u32 {
                colour.iter().zip(pixel).map(|(&a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
            };
            (0..UNCHANGED)
                .zip(&self.colours)
                .min_by_key(|(_, colour)| apart(colour))
                .map_or(0, |(index, _)| index)
        })
    }
}
