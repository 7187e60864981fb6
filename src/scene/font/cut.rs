//! One size of one face, with each letter broken into rectangles that are quick to paint.

use std::ops::Range;

use super::sheet::{self, Picture};

/// A rectangle in dots, measured from a letter's left edge and the top of the capitals.
#[derive(Clone, Copy)]
pub(super) struct Stroke {
    pub left: i8,
    pub top: i8,
    pub right: i8,
    pub bottom: i8,
}

pub(super) struct Letter {
    character: char,
    /// Holds the ink, and at least the height of the capitals. Its width is the advance.
    pub cell: Stroke,
    /// Its part of [`Cut::strokes`].
    strokes: Range<usize>,
}

pub(super) struct Cut {
    pub capital_dots: i32,
    /// In the order of their characters.
    letters: Vec<Letter>,
    strokes: Vec<Stroke>,
}

impl Cut {
    pub fn read(capital_dots: i32, sheet: &str) -> Self {
        let mut cut = Self { capital_dots, letters: Vec::new(), strokes: Vec::new() };
        sheet::read(sheet, |picture| cut.add(picture));
        cut.letters.sort_by_key(|letter| letter.character);
        cut
    }

    /// Takes the first run of dots that is left, as far down as it goes, until none is left.
    fn add(&mut self, picture: Picture) {
        let Picture { character, width, top, mut rows } = picture;
        let first_stroke = self.strokes.len();
        let mut cell =
            Stroke { left: 0, top: 0, right: width as i8, bottom: self.capital_dots as i8 };
        for y in 0..rows.len() {
            while rows[y] != 0 {
                let left = rows[y].trailing_zeros();
                let length = (rows[y] >> left).trailing_ones();
                let run = ((1 << length) - 1) << left;
                let mut end = y;
                while end < rows.len() && rows[end] & run == run {
                    rows[end] &= !run;
                    end += 1;
                }
                let stroke = Stroke {
                    left: left as i8,
                    top: top + y as i8,
                    right: (left + length) as i8,
                    bottom: top + end as i8,
                };
                cell.top = cell.top.min(stroke.top);
                cell.bottom = cell.bottom.max(stroke.bottom);
                self.strokes.push(stroke);
            }
        }
        self.letters.push(Letter { character, cell, strokes: first_stroke..self.strokes.len() });
    }

    /// Where the letter for `character` is kept. A capital stands in for missing lower case.
    pub fn find(&self, character: char) -> Option<usize> {
        let exactly = |wanted| self.letters.binary_search_by_key(&wanted, |it| it.character).ok();
        exactly(character).or_else(|| exactly(character.to_uppercase().next()?))
    }

    /// Like [`Self::find`], with a question mark for a character that the cut lacks.
    pub fn index(&self, character: char) -> usize {
        self.find(character).or_else(|| self.find('?')).expect("every cut has a question mark")
    }

    pub fn letter(&self, index: usize) -> &Letter {
        &self.letters[index]
    }

    pub fn strokes(&self, index: usize) -> &[Stroke] {
        &self.strokes[self.letters[index].strokes.clone()]
    }
}
