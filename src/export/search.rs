//! Finds the nearest of up to 256 colours, by trying many at a time.

use fearless_simd::{Level, dispatch};

const PLACES: usize = 256;

pub struct ColourSearch {
    level: Level,
    /// Each channel apart, as vector instructions want them. Spare places repeat the first colour.
    channels: [[i32; PLACES]; 3],
}

impl ColourSearch {
    /// There must be at least one colour.
    pub fn new(colours: &[[u8; 3]]) -> Self {
        let colour = |place: usize| colours.get(place).unwrap_or(&colours[0]);
        let channel = |channel: usize| std::array::from_fn(|place| colour(place)[channel].into());
        Self { level: Level::new(), channels: std::array::from_fn(channel) }
    }

    /// The index of the nearest colour, or of the first among equals.
    pub fn nearest(&self, colour: [u8; 3]) -> u8 {
        dispatch!(self.level, _ => self.least_rank(colour.map(i32::from))) as u8
    }

    /// A rank is a squared distance above a byte of index, so one minimum finds both.
    #[inline(always)]
    fn least_rank(&self, [red, green, blue]: [i32; 3]) -> i32 {
        let [reds, greens, blues] = &self.channels;
        let mut least = i32::MAX;
        for place in 0..PLACES {
            let offsets = [reds[place] - red, greens[place] - green, blues[place] - blue];
            let distance = offsets[0].pow(2) + offsets[1].pow(2) + offsets[2].pow(2);
            least = least.min(distance << 8 | place as i32);
        }
        least
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_nearest_colour_is_found_and_never_a_spare_place() {
        let search = ColourSearch::new(&[[255, 255, 255], [200, 0, 0], [0, 90, 90], [200, 0, 0]]);
        for (colour, index) in [([250, 250, 250], 0), ([255, 0, 40], 1), ([0, 0, 0], 2)] {
            assert_eq!(search.nearest(colour), index);
        }
    }
}
