//! Chooses the colours of a segment, and finds the nearest of them to any pixel.

use std::cmp::Reverse;
use std::iter;

use color_quant::NeuQuant;

/// The transparent index, which lets the frame before show through. No colour has it.
pub const UNCHANGED: u8 = u8::MAX;
const COLOURS: usize = UNCHANGED as usize;
const MAX_BACKDROP_COLOURS: usize = 112;
const RARE_COLOURS: usize = 40;
/// A backdrop colour gets an entry of its own only if it covers one pixel in this many.
const BACKDROP_RARITY: usize = 8000;
/// A histogram tells colours apart by this many bits of each channel.
const HISTOGRAM_BITS: u32 = 6;
/// The quantizer learns a little from each sample, and needs this many to settle.
const MIN_SAMPLES: usize = 30_000;
const CACHE_BITS: u32 = 16;
/// 2^32 divided by the golden ratio. Multiplying by it spreads any change into the top bits.
const HASH_FACTOR: u32 = 0x9e37_79b9;

pub type Rgb = [u8; 3];

pub fn rgb([red, green, blue, _]: [u8; 4]) -> Rgb {
    [red, green, blue]
}

/// The largest difference in any one channel.
pub fn difference(a: Rgb, b: Rgb) -> u8 {
    a[0].abs_diff(b[0]).max(a[1].abs_diff(b[1])).max(a[2].abs_diff(b[2]))
}

/// For each small box of colours, how often it was seen, and the last colour seen in it.
pub struct Histogram(Vec<(u32, Rgb)>);

impl Default for Histogram {
    fn default() -> Self {
        Self(vec![(0, [0; 3]); 1 << (3 * HISTOGRAM_BITS)])
    }
}

impl Histogram {
    pub fn add(&mut self, colour: Rgb) {
        let [red, green, blue] = colour.map(|level| usize::from(level >> (8 - HISTOGRAM_BITS)));
        let (count, last) = &mut self.0[(red << HISTOGRAM_BITS | green) << HISTOGRAM_BITS | blue];
        *count = count.saturating_add(1);
        *last = colour;
    }

    fn entries(&self) -> impl Iterator<Item = (u32, Rgb)> {
        self.0.iter().copied().filter(|&(count, _)| count > 0)
    }

    /// Each colour as often as the square root of its count, so that a wide glow cannot outvote a ball.
    fn samples(&self) -> Vec<[u8; 4]> {
        let repeated = |(count, [red, green, blue]): (u32, Rgb)| {
            iter::repeat_n([red, green, blue, u8::MAX], count.isqrt() as usize)
        };
        self.entries().flat_map(repeated).collect()
    }
}

pub struct GifPalette {
    colours: Vec<Rgb>,
    /// By hash, a colour that was looked up, and its index.
    cache: Vec<Option<(Rgb, u8)>>,
}

impl GifPalette {
    /// Fine steps for the backdrop's wide areas, and the quantizer's choice for all that was seen.
    pub fn choose(backdrop: &[[u8; 4]], seen: &Histogram) -> Self {
        let mut colours = backdrop_colours(backdrop);
        let samples = seen.samples();
        let samples = samples.repeat(MIN_SAMPLES.div_ceil(samples.len().max(1)));
        let sample_gap = (samples.len() / MIN_SAMPLES).clamp(1, 30) as i32;
        let room = COLOURS - RARE_COLOURS - colours.len();
        let quantizer = NeuQuant::new(sample_gap, room, samples.as_flattened());
        colours.extend_from_slice(quantizer.color_map_rgb().as_chunks().0);
        add_rare_colours(&mut colours, seen);
        Self { colours, cache: vec![None; 1 << CACHE_BITS] }
    }

    /// The colour table as a GIF holds it, long enough to include [`UNCHANGED`].
    pub fn table(&self) -> Vec<u8> {
        let mut table = self.colours.as_flattened().to_vec();
        table.resize(3 * (COLOURS + 1), 0);
        table
    }

    pub fn colour(&self, index: u8) -> Rgb {
        self.colours[usize::from(index)]
    }

    pub fn nearest(&mut self, colour: Rgb) -> u8 {
        let [red, green, blue] = colour;
        let hash = u32::from_le_bytes([red, green, blue, 0]).wrapping_mul(HASH_FACTOR);
        let slot = (hash >> (u32::BITS - CACHE_BITS)) as usize;
        match self.cache[slot] {
            Some((cached, index)) if cached == colour => index,
            _ => {
                let index = nearest_index(&self.colours, colour);
                self.cache[slot] = Some((colour, index));
                index
            }
        }
    }
}

fn distance_squared(a: Rgb, b: Rgb) -> u32 {
    let squared = |channel: usize| u32::from(a[channel].abs_diff(b[channel])).pow(2);
    squared(0) + squared(1) + squared(2)
}

/// The index of the nearest of `colours`, or of the first among equals.
fn nearest_index(colours: &[Rgb], colour: Rgb) -> u8 {
    let indexed = (0..=u8::MAX).zip(colours);
    let nearest = indexed.min_by_key(|&(_, &other)| distance_squared(colour, other));
    nearest.expect("a palette has colours").0
}

/// Adds the seen colour with the largest error, until the palette is full. The quantizer averages
/// away the colour of a small or brief thing.
fn add_rare_colours(colours: &mut Vec<Rgb>, seen: &Histogram) {
    let error =
        |colour| distance_squared(colour, colours[usize::from(nearest_index(colours, colour))]);
    let mut errors = Vec::from_iter(seen.entries().map(|(_, colour)| (error(colour), colour)));
    while colours.len() < COLOURS
        && let Some(&(_, worst)) = errors.iter().max()
    {
        colours.push(worst);
        for (error, colour) in &mut errors {
            *error = distance_squared(*colour, worst).min(*error);
        }
    }
}

/// The backdrop's common colours, as finely spaced as there is room for. The quantizer would give
/// such similar colours only a few entries, which would cut the backdrop's gradients into bands.
fn backdrop_colours(backdrop: &[[u8; 4]]) -> Vec<Rgb> {
    let mut sorted = Vec::from_iter(backdrop.iter().map(|&pixel| u32::from_le_bytes(pixel)));
    sorted.sort_unstable();
    let mut groups = Vec::from_iter(sorted.chunk_by(|a, b| a == b));
    groups.retain(|group| group.len() >= backdrop.len() / BACKDROP_RARITY);
    groups.sort_by_key(|group| Reverse(group.len()));
    let common = Vec::from_iter(groups.iter().map(|group| rgb(group[0].to_le_bytes())));
    let mut choices = (2..=u8::MAX).map(|gap| spaced(&common, gap));
    choices.find(|colours| colours.len() <= MAX_BACKDROP_COLOURS).unwrap_or_default()
}

/// Each colour that differs by at least `gap` from all that were taken before it.
fn spaced(colours: &[Rgb], gap: u8) -> Vec<Rgb> {
    let mut taken = Vec::new();
    for &colour in colours {
        if taken.iter().all(|&other| difference(other, colour) >= gap) {
            taken.push(colour);
        }
    }
    taken
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_of_the_nearest_colours_is_found() {
        let colours = [[255, 255, 255], [200, 0, 0], [0, 90, 90], [200, 0, 0]];
        for (colour, index) in [([250, 250, 250], 0), ([255, 0, 40], 1), ([0, 0, 0], 2)] {
            assert_eq!(nearest_index(&colours, colour), index);
        }
    }
}
