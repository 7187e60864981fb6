//! Writes frames to a GIF as they come, each holding only the pixels that changed.
//!
//! Nearly every pixel is one of the theme's colours faded toward the background, so one palette of such
//! ramps serves all frames. No frame needs quantizing, and colours do not shimmer.

use std::collections::HashMap;
use std::io::Write;
use std::ops::Range;

use anyhow::Result;
use strum::VariantArray;

use crate::geometry::{PixelRect, Size};
use crate::scene::{Colour, Hue, Palette};

/// The most that browsers play at their true speed.
pub const FRAMES_PER_S: f64 = 50.0;
const DELAY_HUNDREDTHS: u16 = 2;
/// The shades between the background and each of the theme's colours.
const RAMP_STEPS: usize = 24;
/// The transparent palette index, which lets the frame before show through.
const UNCHANGED: u8 = u8::MAX;
/// Limits the memory that the cache of nearest colours takes.
const MAX_REMEMBERED: usize = 1 << 16;

pub struct Animation<W: Write> {
    encoder: gif::Encoder<W>,
    width: usize,
    colours: Vec<[u8; 3]>,
    /// The palette index of each pixel value met so far.
    nearest: HashMap<[u8; 4], u8>,
    /// The pixels as of the last frame.
    shown: Vec<[u8; 4]>,
    /// The frame being written, as palette indices.
    indices: Vec<u8>,
}

impl<W: Write> Animation<W> {
    pub fn begin(out: W, size: Size, background: Colour, palette: Palette) -> Result<Self> {
        let colours = gif_palette(background, palette);
        let mut encoder = gif::Encoder::new(
            out,
            size.width.try_into()?,
            size.height.try_into()?,
            colours.as_flattened(),
        )?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        Ok(Self {
            encoder,
            width: size.width as usize,
            colours,
            nearest: HashMap::new(),
            shown: vec![[0; 4]; size.area()],
            indices: Vec::new(),
        })
    }

    /// Adds a frame that differs from the last only within `changed`.
    pub fn add(&mut self, rgba: &[u8], changed: Option<PixelRect>) -> Result<()> {
        // A frame cannot be empty, so one with no change is a single transparent pixel.
        let area = changed.unwrap_or(Size::new(1, 1).pixels());
        let (pixels, _) = rgba.as_chunks::<4>();
        self.indices.clear();
        for y in area.top as usize..area.bottom as usize {
            let row_start = y * self.width;
            self.add_row(pixels, row_start + area.left as usize..row_start + area.right as usize);
        }
        Ok(self.encoder.write_frame(&gif::Frame {
            delay: DELAY_HUNDREDTHS,
            dispose: gif::DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            left: area.left as u16,
            top: area.top as u16,
            width: (area.right - area.left) as u16,
            height: (area.bottom - area.top) as u16,
            buffer: self.indices.as_slice().into(),
            ..Default::default()
        })?)
    }

    pub fn finish(self) -> Result<()> {
        Ok(self.encoder.into_inner()?.flush()?)
    }

    /// Adds the indices of the pixels in `row`, and notes those pixels as shown.
    fn add_row(&mut self, pixels: &[[u8; 4]], row: Range<usize>) {
        let first_index = self.indices.len();
        self.indices.resize(first_index + row.len(), UNCHANGED);
        if pixels[row.clone()] == self.shown[row.clone()] {
            return;
        }
        // Neighbours mostly have one colour, which then is looked up only once.
        let mut last_pixel = None;
        let mut last_index = 0;
        for (column, offset) in row.enumerate() {
            let pixel = pixels[offset];
            if self.shown[offset] == pixel {
                continue;
            }
            self.shown[offset] = pixel;
            if last_pixel != Some(pixel) {
                last_pixel = Some(pixel);
                last_index = self.index_of(pixel);
            }
            self.indices[first_index + column] = last_index;
        }
    }

    fn index_of(&mut self, pixel: [u8; 4]) -> u8 {
        if self.nearest.len() > MAX_REMEMBERED {
            self.nearest.clear();
        }
        *self.nearest.entry(pixel).or_insert_with(|| nearest_index(&self.colours, pixel))
    }
}

/// The background, black, and a ramp from the background to each of the theme's colours.
fn gif_palette(background: Colour, palette: Palette) -> Vec<[u8; 3]> {
    let hues = Hue::VARIANTS.iter().map(|&hue| palette.hue(hue));
    let mut colours = vec![background.rgb, Colour::BLACK.rgb];
    for ink in hues.chain([palette.text, palette.dim, palette.line]) {
        for step in 1..=RAMP_STEPS {
            colours.push(background.mixed(ink, step as f32 / RAMP_STEPS as f32).rgb);
        }
    }
    colours
}

fn nearest_index(colours: &[[u8; 3]], pixel: [u8; 4]) -> u8 {
    let distance_squared = |colour: &[u8; 3]| -> u32 {
        colour.iter().zip(pixel).map(|(&a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
    };
    let indexed = (0..UNCHANGED).zip(colours);
    let nearest = indexed.min_by_key(|(_, colour)| distance_squared(colour));
    nearest.map_or(0, |(index, _)| index)
}
