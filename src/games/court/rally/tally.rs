//! The score and the multiplier.

use super::event::RallyEvent;
use crate::games::Events;
use crate::geometry::Vec2;

pub const MAX_MULTIPLIER: u32 = 8;
const GEM_POINTS: u32 = 10;
const BRICK_POINTS: u32 = 2;

/// The best that the ball has done since it last left a paddle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Crossing {
    /// Halves the multiplier.
    Empty,
    /// Keeps it: a brick, a pickup, or a serve, which is not the player's shot.
    Neutral,
    /// Raises it: a gem, or a hit on a boss.
    Scoring,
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
        Self { score: 0, multiplier: 1, best_multiplier: 1, gems: 0, crossing: Crossing::Neutral };

    pub fn streak(&self) -> u8 {
        self.multiplier as u8 - 1
    }

    /// Scores and returns `base` times the multiplier. The multiplier will rise at the next paddle.
    pub fn earn(&mut self, base: u32) -> u32 {
        self.crossing = Crossing::Scoring;
        self.add(base)
    }

    pub fn take_gem(&mut self, at: Vec2, events: &mut Events<RallyEvent>) {
        let points = self.earn(GEM_POINTS);
        events.add(RallyEvent::GemTaken { points, streak: self.streak() }, at);
    }

    pub fn break_brick(&mut self, at: Vec2, events: &mut Events<RallyEvent>) {
        self.keep_multiplier();
        self.add(BRICK_POINTS);
        events.add(RallyEvent::BrickBroken { streak: self.streak() }, at);
    }

    /// Makes sure that the present crossing does not halve the multiplier.
    pub fn keep_multiplier(&mut self) {
        self.crossing = self.crossing.max(Crossing::Neutral);
    }

    pub fn end_crossing(&mut self) {
        self.multiplier = match self.crossing {
            Crossing::Empty => (self.multiplier / 2).max(1),
            Crossing::Neutral => self.multiplier,
            Crossing::Scoring => (self.multiplier + 1).min(MAX_MULTIPLIER),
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
        let events = &mut Events::default();
        for _ in 0..3 {
            tally.take_gem(Vec2::ZERO, events);
            tally.end_crossing();
        }
        tally.break_brick(Vec2::ZERO, events);
        tally.end_crossing();
        assert_eq!((tally.score, tally.multiplier), (68, 4));
        tally.end_crossing();
        assert_eq!(tally.multiplier, 2);
    }
}
