//! A stage's apples, which ripen one crop after another.

use super::picture::{Picture, Tile};
use crate::games::grid::Cell;

#[derive(Clone, Copy, Debug)]
struct Apple {
    cell: Cell,
    crop: u8,
}

#[derive(Clone, Debug)]
pub struct Apples {
    /// Those that are eaten, in that order, and then the rest.
    all: Vec<Apple>,
    eaten: usize,
    /// The latest crop that is ripe.
    crop: u8,
}

impl Apples {
    pub fn new(picture: &Picture) -> Self {
        let all = picture.tiles().filter_map(|(cell, tile)| match tile {
            Tile::Apple { crop } => Some(Apple { cell, crop }),
            _ => None,
        });
        Self { all: all.collect(), eaten: 0, crop: 1 }
    }

    fn uneaten(&self) -> &[Apple] {
        &self.all[self.eaten..]
    }

    pub fn left(&self) -> usize {
        self.uneaten().len()
    }

    pub fn ripe(&self) -> impl Iterator<Item = Cell> {
        self.uneaten().iter().filter(|apple| apple.crop <= self.crop).map(|apple| apple.cell)
    }

    pub fn next_crop(&self) -> impl Iterator<Item = Cell> {
        self.uneaten().iter().filter(|apple| apple.crop == self.crop + 1).map(|apple| apple.cell)
    }

    pub fn crops(&self) -> u8 {
        self.all.iter().map(|apple| apple.crop).max().unwrap_or(0)
    }

    pub fn is_crop_eaten(&self) -> bool {
        self.ripe().next().is_none()
    }

    /// Ripens the next crop, and returns the cell of one of its apples, if there is such a crop.
    pub fn ripen(&mut self) -> Option<Cell> {
        let first = self.next_crop().next()?;
        self.crop += 1;
        Some(first)
    }

    /// Eats the ripe apple in `cell`, and returns whether there was one.
    pub fn eat(&mut self, cell: Cell) -> bool {
        let is_it = |apple: &Apple| apple.cell == cell && apple.crop <= self.crop;
        let Some(index) = self.uneaten().iter().position(is_it) else { return false };
        self.all.swap(self.eaten, self.eaten + index);
        self.eaten += 1;
        true
    }

    /// Puts back the apple that was eaten last, and returns its cell.
    pub fn regrow(&mut self) -> Option<Cell> {
        self.eaten = self.eaten.checked_sub(1)?;
        Some(self.all[self.eaten].cell)
    }
}
