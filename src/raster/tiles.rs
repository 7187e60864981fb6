//! The damaged part of a picture, as one bit for each small tile.

use crate::geometry::{PixelRect, Size};

/// Sixteen pixels are a cache line.
const TILE_WIDTH: usize = 16;
const TILE_HEIGHT: usize = 8;
const TILES_PER_WORD: usize = u64::BITS as usize;

#[derive(Default)]
pub struct Tiles {
    words_per_row: usize,
    words: Vec<u64>,
    picture: PixelRect,
    marked: Option<PixelRect>,
}

/// The tiles that a rectangle touches, both ends included.
#[derive(Clone, Copy)]
struct Span {
    first_column: usize,
    last_column: usize,
    first_row: usize,
    last_row: usize,
}

impl Span {
    fn of(area: PixelRect) -> Self {
        Self {
            first_column: area.left as usize / TILE_WIDTH,
            last_column: (area.right - 1) as usize / TILE_WIDTH,
            first_row: area.top as usize / TILE_HEIGHT,
            last_row: (area.bottom - 1) as usize / TILE_HEIGHT,
        }
    }

    #[inline(always)]
    fn first_word(self) -> usize {
        self.first_column / TILES_PER_WORD
    }

    #[inline(always)]
    fn last_word(self) -> usize {
        self.last_column / TILES_PER_WORD
    }

    /// The bits of a row's word number `word` that stand for the span's columns.
    fn mask(self, word: usize) -> u64 {
        let before = self.first_column.saturating_sub(word * TILES_PER_WORD);
        let after = (word * TILES_PER_WORD + TILES_PER_WORD - 1).saturating_sub(self.last_column);
        (u64::MAX << before) & (u64::MAX >> after)
    }

    fn pixels(self) -> PixelRect {
        PixelRect {
            left: (self.first_column * TILE_WIDTH) as i32,
            top: (self.first_row * TILE_HEIGHT) as i32,
            right: ((self.last_column + 1) * TILE_WIDTH) as i32,
            bottom: ((self.last_row + 1) * TILE_HEIGHT) as i32,
        }
    }
}

impl Tiles {
    pub fn reset(&mut self, size: Size) {
        self.words_per_row = (size.width as usize).div_ceil(TILE_WIDTH * TILES_PER_WORD);
        let rows = (size.height as usize).div_ceil(TILE_HEIGHT);
        self.words.clear();
        self.words.resize(self.words_per_row * rows, 0);
        self.picture = size.pixels();
        self.marked = None;
    }

    /// `area` must lie inside the picture.
    pub fn mark(&mut self, area: PixelRect) {
        if area.is_empty() {
            return;
        }
        self.marked = Some(self.marked.map_or(area, |marked| marked.union(area)));
        let span = Span::of(area);
        for word in span.first_word()..span.last_word() + 1 {
            let mask = span.mask(word);
            for row in span.first_row..span.last_row + 1 {
                self.words[row * self.words_per_row + word] |= mask;
            }
        }
    }

    /// A rectangle around every marked pixel.
    pub fn bounds(&self) -> Option<PixelRect> {
        self.marked.map(|marked| marked.intersection(self.picture))
    }

    /// The parts of `area` that lie on marked tiles, none overlapping another.
    #[inline(always)]
    pub fn runs_in(&self, area: PixelRect) -> Runs<'_> {
        let mut runs = Runs { tiles: self, area, span: None, row: 0, word: 0, bits: 0 };
        if !area.is_empty() {
            let span = Span::of(area);
            runs.span = Some(span);
            runs.row = span.first_row;
            runs.word = span.first_word();
            runs.bits = runs.load(span);
        }
        runs
    }
}

/// Walks an area row by row, and gives each unbroken run of marked tiles.
pub struct Runs<'a> {
    tiles: &'a Tiles,
    area: PixelRect,
    span: Option<Span>,
    row: usize,
    word: usize,
    /// The tiles of the current word that are still to come.
    bits: u64,
}

impl Runs<'_> {
    #[inline(always)]
    fn load(&self, span: Span) -> u64 {
        self.tiles.words[self.row * self.tiles.words_per_row + self.word] & span.mask(self.word)
    }
}

impl Iterator for Runs<'_> {
    type Item = PixelRect;

    #[inline(always)]
    fn next(&mut self) -> Option<PixelRect> {
        let span = self.span?;
        while self.bits == 0 {
            if self.word < span.last_word() {
                self.word += 1;
            } else if self.row < span.last_row {
                self.row += 1;
                self.word = span.first_word();
            } else {
                return None;
            }
            self.bits = self.load(span);
        }
        let skipped = self.bits.trailing_zeros();
        let first_column = self.word * TILES_PER_WORD + skipped as usize;
        let length = (self.bits >> skipped).trailing_ones() as usize;
        let last_column = first_column + length - 1;
        let run = Span { first_column, last_column, first_row: self.row, last_row: self.row };
        self.bits &= !run.mask(self.word);
        Some(run.pixels().intersection(self.area))
    }
}
