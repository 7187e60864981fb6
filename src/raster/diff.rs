//! Finds the shapes that two frames have in common.
//!
//! Any common subsequence gives a right picture, and a longer one only saves work. So the search is
//! greedy: try the shape after the last match, then a hash table in which a collision
//! overwrites the older entry.

use crate::geometry::PixelRect;
use crate::scene::{Scene, Shape};

const SLOT_BITS: u32 = 12;
/// 2^64 divided by the golden ratio. Multiplying by it spreads any change into the top bits.
const HASH_FACTOR: u64 = 0x9e37_79b9_7f4a_7c15;

pub struct Diff {
    old: Vec<Shape>,
    /// By hash, the index that a shape last had in a list. Stale entries fail the comparison.
    indices: Vec<u32>,
    kept: Vec<bool>,
}

impl Default for Diff {
    fn default() -> Self {
        Self {
            old: Vec::with_capacity(Scene::USUAL_SHAPES),
            indices: vec![0; 1 << SLOT_BITS],
            kept: Vec::with_capacity(Scene::USUAL_SHAPES),
        }
    }
}

impl Diff {
    pub fn forget(&mut self) {
        self.old.clear();
    }

    /// Moves on to `new`, and says of each shape whether it is kept. `damage` gets the bounds of
    /// every shape that came or went.
    pub fn advance(&mut self, new: &[Shape], mut damage: impl FnMut(PixelRect)) -> &[bool] {
        self.kept.clear();
        let mut next = 0;
        for shape in new {
            let index = self.find_old(shape, next);
            self.kept.push(index.is_some());
            if let Some(index) = index {
                self.old[next..index].iter().for_each(|gone| damage(gone.bounds));
                let was = self.old[index].bounds;
                if was != shape.bounds {
                    was.beside(shape.bounds).into_iter().for_each(&mut damage);
                    shape.bounds.beside(was).into_iter().for_each(&mut damage);
                }
                next = index + 1;
            } else {
                damage(shape.bounds);
            }
        }
        self.old[next..].iter().for_each(|gone| damage(gone.bounds));

        self.old.clear();
        self.old.extend_from_slice(new);
        // Backwards, so that of two equal shapes the first is found and none is skipped over.
        for (index, shape) in new.iter().enumerate().rev() {
            self.indices[slot(shape)] = index as u32;
        }
        &self.kept
    }

    /// The index of `shape` in the old list, at `next` or later, if it is quick to find.
    #[inline]
    fn find_old(&self, shape: &Shape, next: usize) -> Option<usize> {
        let is_at = |index: usize| self.old.get(index).is_some_and(|old| is_same(old, shape));
        if is_at(next) {
            return Some(next);
        }
        let hinted = self.indices[slot(shape)] as usize;
        (hinted >= next && is_at(hinted)).then_some(hinted)
    }
}

/// A shape stays the same while a wipe cuts more or less off its sides.
#[inline]
fn is_same(one: &Shape, other: &Shape) -> bool {
    let has_same_rows =
        one.bounds.top == other.bounds.top && one.bounds.bottom == other.bounds.bottom;
    has_same_rows && one.paint == other.paint && one.form == other.form
}

/// The hash of a shape. It leaves out the left and right bounds, which a wipe moves.
#[inline]
fn slot(shape: &Shape) -> usize {
    let PixelRect { top, bottom, .. } = shape.bounds;
    let rows = (top as u64) << 16 ^ bottom as u64;
    let packed = rows << 32 ^ u64::from(shape.form.any_x().to_bits());
    let hash = packed.wrapping_mul(HASH_FACTOR);
    (hash >> (u64::BITS - SLOT_BITS)) as usize
}
