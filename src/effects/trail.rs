//! The ball's trail: one strand, which splits into a twisting pair as the ball spins.

use std::collections::VecDeque;

use crate::games::{Ticks, TrailPoint};
use crate::geometry::Vec2;
use crate::scene::{Hue, Pen};

const TICKS_PER_MARK: u32 = 3;
const LIFE_TICKS: u32 = 60;
/// How far full spin throws a strand to either side, in units.
const TWIST: f32 = 11.0;
const MARKS_PER_TWIST: [f32; 8] = [0.0, 0.7, 1.0, 0.7, 0.0, -0.7, -1.0, -0.7];

pub struct Trail {
    marks: VecDeque<Mark>,
    /// Where the ball was a tick ago.
    before: Option<Vec2>,
}

struct Mark {
    at: Vec2,
    aside: Vec2,
    hue: Hue,
    born: Ticks,
}

impl Default for Trail {
    fn default() -> Self {
        Self {
            marks: VecDeque::with_capacity((LIFE_TICKS / TICKS_PER_MARK) as usize + 1),
            before: None,
        }
    }
}

impl Trail {
    pub fn is_empty(&self) -> bool {
        self.marks.is_empty()
    }

    /// Takes the ball's place and spin, once a tick.
    pub fn follow(&mut self, ball: Option<TrailPoint>, now: Ticks) {
        self.marks.pop_front_if(|mark| now.0 - mark.born.0 >= LIFE_TICKS);
        if let (Some(TrailPoint { at, spin, hue }), Some(before)) = (ball, self.before)
            && now.0.is_multiple_of(TICKS_PER_MARK)
        {
            let twist = MARKS_PER_TWIST[(now.0 / TICKS_PER_MARK) as usize % MARKS_PER_TWIST.len()];
            let aside = (at - before).unit().perpendicular() * (spin * twist * TWIST);
            self.marks.push_back(Mark { at: before, aside, hue, born: now });
        }
        self.before = ball.map(|ball| ball.at);
    }

    pub fn draw(&self, pen: &mut Pen, now: Ticks, between: f32) {
        for mark in &self.marks {
            let left = 1.0 - ((now.0 - mark.born.0) as f32 + between) / LIFE_TICKS as f32;
            let radius = 1.5 + 3.5 * left;
            let colour = pen.palette.hue(mark.hue).faded(0.45 * left);
            pen.disc(mark.at + mark.aside, radius, colour);
            pen.disc(mark.at - mark.aside, radius, colour);
        }
    }
}
