//! Finds flashing that could bring on a seizure, in a run of frames.
//!
//! It follows the general and red flash thresholds of WCAG 2.2 (success criterion 2.3.1), for a
//! picture that fills the screen. The picture is averaged in small square cells. A *transition* is
//! a rise or a fall of a tenth in a cell's luminance, or a like change in its saturated red. A cell
//! flashes with over six transitions in a second, and such cells may cover at most a quarter of any
//! area as large as a ninth of the picture.
//!
//! A second check catches a faint flicker that is wide: the mean luminance of each ninth may rise
//! and fall by less than 0.6 in all within a second, which is what three flashes would do.

use std::collections::VecDeque;

use blipcade::geometry::Size;

const MAX_TRANSITIONS: u32 = 6;
const LUMINANCE_STEP: f32 = 0.1;
const RED_STEP: f32 = 20.0 / 320.0;
const MAX_SWING: f32 = 0.6;

/// Relative luminance, from 0 to 1, with a gamma of 2.
pub fn luminance(pixel: &[u8]) -> f32 {
    luminance_of([0, 1, 2].map(|channel| (f32::from(pixel[channel]) / 255.0).powi(2)))
}

fn luminance_of([red, green, blue]: [f32; 3]) -> f32 {
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

fn saturated_red([red, green, blue]: [f32; 3]) -> f32 {
    if red >= 0.8 * (red + green + blue) { red - green - blue } else { 0.0 }
}

/// The rises and falls of one measure in one cell.
#[derive(Clone, Default)]
struct Transitions {
    is_rising: bool,
    /// The highest value of the present rise, or the lowest of the present fall.
    extreme: f32,
    /// A bit for each frame that had one. The lowest bit is the newest frame.
    history: u64,
}

impl Transitions {
    /// Takes the next frame's value, and counts the transitions in the last `frames`.
    fn follow(&mut self, value: f32, step: f32, frames: usize) -> u32 {
        let reversal = if self.is_rising { self.extreme - value } else { value - self.extreme };
        self.history <<= 1;
        if reversal >= step {
            self.is_rising = !self.is_rising;
            self.history |= 1;
        }
        if reversal >= step || reversal < 0.0 {
            self.extreme = value;
        }
        (self.history & ((1 << frames) - 1)).count_ones()
    }
}

pub struct FlashMeter {
    /// At most 63.
    frames_per_second: usize,
    cell_pixels: usize,
    columns: usize,
    rows: usize,
    /// By cell, of its luminance and of its red.
    transitions: Vec<[Transitions; 2]>,
    /// For each frame of the last second, the mean luminance of each ninth.
    means: VecDeque<[f32; 9]>,
}

impl FlashMeter {
    /// Cells are a third of a degree across on a monitor at arm's length. A finer pattern that
    /// moves, such as a snake's scales, averages out within them.
    pub fn new(size: Size, frames_per_second: usize) -> Self {
        Self::with_cells(size, frames_per_second, size.width as usize / 80)
    }

    /// The side of a cell must divide the width and the height.
    pub fn with_cells(size: Size, frames_per_second: usize, cell_pixels: usize) -> Self {
        let columns = size.width as usize / cell_pixels;
        let rows = size.height as usize / cell_pixels;
        let transitions = vec![Default::default(); columns * rows];
        Self { frames_per_second, cell_pixels, columns, rows, transitions, means: VecDeque::new() }
    }

    /// Takes the next frame, and says what is wrong with the second that ends in it.
    pub fn check(&mut self, rgba: &[u8]) -> Result<(), String> {
        let mut means = [0.0; 9];
        let mut flashing = Vec::new();
        for row in 0..self.rows {
            for column in 0..self.columns {
                let colour = self.mean_colour(rgba, column, row);
                let luminance = luminance_of(colour);
                let ninth = 3 * row / self.rows * 3 + 3 * column / self.columns;
                means[ninth] += 9.0 * luminance / self.transitions.len() as f32;
                let [light, red] = &mut self.transitions[row * self.columns + column];
                let of_light = light.follow(luminance, LUMINANCE_STEP, self.frames_per_second);
                let of_red = red.follow(saturated_red(colour), RED_STEP, self.frames_per_second);
                if of_light.max(of_red) > MAX_TRANSITIONS {
                    flashing.push((column, row));
                }
            }
        }
        self.means.push_back(means);
        if self.means.len() > self.frames_per_second {
            self.means.pop_front();
        }

        if self.covers_a_quarter_of_a_ninth(&flashing) {
            return Err("over a quarter of a ninth of the picture flashes".to_owned());
        }
        match (0..9).map(|ninth| self.swing(ninth)).find(|&swing| swing >= MAX_SWING) {
            Some(swing) => Err(format!("a ninth of the picture swings by {swing}")),
            None => Ok(()),
        }
    }

    /// In linear light.
    fn mean_colour(&self, rgba: &[u8], column: usize, row: usize) -> [f32; 3] {
        let side = self.cell_pixels;
        let (mut red, mut green, mut blue) = (0, 0, 0);
        for y in row * side..(row + 1) * side {
            let start = (y * self.columns + column) * side;
            for pixel in &rgba.as_chunks::<4>().0[start..start + side] {
                red += u32::from(pixel[0]) * u32::from(pixel[0]);
                green += u32::from(pixel[1]) * u32::from(pixel[1]);
                blue += u32::from(pixel[2]) * u32::from(pixel[2]);
            }
        }
        let scale = 1.0 / (255 * 255 * side * side) as f32;
        [red as f32 * scale, green as f32 * scale, blue as f32 * scale]
    }

    fn swing(&self, ninth: usize) -> f32 {
        let steps = self.means.iter().zip(self.means.iter().skip(1));
        steps.map(|(before, after)| (after[ninth] - before[ninth]).abs()).sum()
    }

    /// The ninth may lie anywhere in the picture.
    fn covers_a_quarter_of_a_ninth(&self, cells: &[(usize, usize)]) -> bool {
        let (width, height) = (self.columns / 3, self.rows / 3);
        let limit = width * height / 4;
        let is_covered_from = |left: usize| {
            let mut by_row = vec![0; self.rows];
            for &(column, row) in cells {
                by_row[row] += usize::from((left..left + width).contains(&column));
            }
            by_row.windows(height).any(|rows| rows.iter().sum::<usize>() > limit)
        };
        cells.len() > limit && (0..=self.columns - width).any(is_covered_from)
    }
}

#[test]
fn the_meter_finds_a_small_fast_strobe_and_passes_a_slow_or_tiny_one() {
    let size = Size::new(320, 180);
    let is_safe = |side: usize, hertz: usize, colour: [u8; 3]| {
        let mut meter = FlashMeter::new(size, 60);
        (0..120).all(|frame| {
            let mut rgba = vec![0; size.area() * 4];
            if frame * 2 * hertz / 60 % 2 == 1 {
                // It lies across four ninths.
                for row in rgba.as_chunks_mut::<4>().0.chunks_mut(320).skip(35).take(side) {
                    row[80..80 + side].fill([colour[0], colour[1], colour[2], 255]);
                }
            }
            meter.check(&rgba).is_ok()
        })
    };
    let [grey, dark_red] = [[90; 3], [90, 0, 0]];
    assert!(!is_safe(50, 4, grey) && !is_safe(50, 4, dark_red));
    assert!(is_safe(50, 3, grey) && is_safe(20, 4, grey));
    assert!(!is_safe(145, 10, [60; 3]), "a faint and wide flicker");
}
