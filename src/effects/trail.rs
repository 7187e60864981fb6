//! The ball's trail: one strand, which splits into a twisting pair as the ball spins.

use std::collections::VecDeque;

use crate::games::Ticks;
use crate::geometry::Vec2;
use crate::scene::{Colour, Pen};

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
    pub fn follow(&mut self, ball: Option<(Vec2, f32)>, now: Ticks) {
        self.marks.pop_front_if(|mark| now.0 - mark.born.0 >= LIFE_TICKS);
        if let (Some((at, spin)), Some(before)) = (ball, self.before)
            && now.0.is_multiple_of(TICKS_PER_MARK)
        {
            let twist = MARKS_PER_TWIST[(now.0 / TICKS_PER_MARK) as usize % MARKS_PER_TWIST.len()];
            let aside = (at - before).unit().perpendicular() * (spin * twist * TWIST);
            self.marks.push_back(Mark { at: before, aside, born: now });
        }
        self.before = ball.map(|(at, _)| at);
    }

    pub fn draw(&self, pen: &mut Pen, colour: Colour, now: Ticks, between: f32) {
        for mark in &self.marks {
            let left = 1.0 - ((now.0 - mark.born.0) as f32 + between) / LIFE_TICKS as f32;
            let (radius, colour) = (1.5 + 3.5 * left, colour.faded(0.45 * left));
            pen.disc(mark.at + mark.aside, radius, colour);
            pen.disc(mark.at - mark.aside, radius, colour);
        }
    }
}
