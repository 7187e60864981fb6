//! The score and the multiplier.

use crate::games::court::rally::rules::{GEM_POINTS, MAX_MULTIPLIER};
use crate::games::{CueKind, Cues, Prize};
use crate::geometry::Vec2;

const BRICK_POINTS: u32 = 2;

/// The best that the ball has done since it last left a paddle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Crossing {
    /// Halves the multiplier.
    Empty,
    /// Keeps it: a brick, a pickup, or a serve, which is not the player's shot.
    Harmless,
    /// Raises it: a gem, or a blow to a boss.
    Rich,
}

#[derive(Clone, Debug)]
pub struct Tally {
    pub score: u32,
    pub multiplier: u32,
    pub best_multiplier: u32,
    pub gems: u32,
    crossing: Crossing,
}

impl Tally {
    pub const NEW: Self =
        Self { score: 0, multiplier: 1, best_multiplier: 1, gems: 0, crossing: Crossing::Harmless };

    pub fn streak(&self) -> u8 {
        self.multiplier as u8 - 1
    }

    /// Scores `base` points times the multiplier, which it will raise, and gives what that makes.
    pub fn earn(&mut self, base: u32) -> u32 {
        self.crossing = Crossing::Rich;
        self.add(base)
    }

    pub fn take_gem(&mut self, at: Vec2, cues: &mut Cues) {
        let points = self.earn(GEM_POINTS);
        cues.add(CueKind::PrizeTaken { prize: Prize::Gem, points, streak: self.streak() }, at);
    }

    pub fn break_brick(&mut self, at: Vec2, cues: &mut Cues) {
        self.keep_multiplier();
        let points = self.add(BRICK_POINTS);
        cues.add(CueKind::PrizeTaken { prize: Prize::Brick, points, streak: self.streak() }, at);
    }

    /// Saves the present crossing from counting as empty.
    pub fn keep_multiplier(&mut self) {
        self.crossing = self.crossing.max(Crossing::Harmless);
    }

    pub fn end_crossing(&mut self) {
        self.multiplier = match self.crossing {
            Crossing::Empty => (self.multiplier / 2).max(1),
            Crossing::Harmless => self.multiplier,
            Crossing::Rich => (self.multiplier + 1).min(MAX_MULTIPLIER),
        };
        self.best_multiplier = self.best_multiplier.max(self.multiplier);
        self.crossing = Crossing::Empty;
    }

    pub fn lose_ball(&mut self) {
        self.multiplier = 1;
        self.crossing = Crossing::Empty;
    }

    fn add(&mut self, base: u32) -> u32 {
        let points = base * self.multiplier;
        self.score = self.score.saturating_add(points);
        points
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_gem_raises_the_multiplier_a_brick_keeps_it_and_nothing_halves_it() {
        let mut tally = Tally::NEW;
        let cues = &mut Cues::default();
        for _ in 0..3 {
            tally.take_gem(Vec2::ZERO, cues);
            tally.end_crossing();
        }
        tally.break_brick(Vec2::ZERO, cues);
        tally.end_crossing();
        assert_eq!((tally.score, tally.multiplier), (68, 4));
        tally.end_crossing();
        assert_eq!(tally.multiplier, 2);
    }
}
