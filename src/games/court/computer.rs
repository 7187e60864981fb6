//! A computer player with human limits.
//!
//! It sees the ball late, expects it to fly straight, misjudges each approach by a little, and
//! moves no faster than its skill allows. What it gives the court is a position, as a person does.

use std::collections::VecDeque;

use super::{Ball, Court};
use crate::games::{PaddleX, Side};
use crate::geometry::Rng;

/// How often the player reconsiders its shot.
const THINK_TICKS: u32 = 30;

#[derive(Clone, Copy, Debug)]
pub struct Skill {
    pub reaction_ticks: usize,
    /// The standard deviation of where it puts the paddle, in units.
    pub aim_error: f32,
    /// In units a tick.
    pub speed: f32,
}

#[derive(Clone, Debug)]
pub struct ComputerPlayer {
    skill: Skill,
    rng: Rng,
    /// The ball, while in flight, at each tick that the player has not yet reacted to.
    unseen: VecDeque<Option<Ball>>,
    /// Where the ball that it last saw was heading, and for how many ticks.
    watching: Option<(Side, u32)>,
    error: f32,
    offset: f32,
    x: f32,
}

impl ComputerPlayer {
    pub fn new(skill: Skill, rng: Rng) -> Self {
        let unseen = vec![None; skill.reaction_ticks].into();
        let x = PaddleX::default().units();
        Self { skill, rng, unseen, watching: None, error: 0.0, offset: 0.0, x }
    }

    /// Moves for one tick, to guard `sides`. Given the side and the x at which the ball is expected,
    /// `aim` says where on the paddle to take it, from -1 to 1.
    pub fn play(
        &mut self,
        court: &Court,
        sides: &[Side],
        aim: impl FnOnce(Side, f32) -> f32,
    ) -> PaddleX {
        let seen = self.unseen.pop_front().flatten().filter(|ball| sides.contains(&ball.heading()));
        self.unseen.push_back(court.is_flying().then_some(court.ball()));

        let target = match seen {
            Some(ball) => self.intercept(ball, court, aim),
            None => {
                self.watching = None;
                PaddleX::default().units()
            }
        };
        let step = (court.dimensions.keep_inside(target) - self.x)
            .clamp(-self.skill.speed, self.skill.speed);
        self.x += step;
        PaddleX::nearest(self.x)
    }

    /// Where to wait for a ball that is on its way.
    fn intercept(&mut self, ball: Ball, court: &Court, aim: impl FnOnce(Side, f32) -> f32) -> f32 {
        let side = ball.heading();
        let watched_ticks = match self.watching {
            Some((watched, ticks)) if watched == side => ticks + 1,
            _ => 0,
        };
        self.watching = Some((side, watched_ticks));
        let landing = ball.straight_to(court.dimensions.line(side), court.dimensions.ball_radius);
        if watched_ticks == 0 {
            self.error = self.rng.error(self.skill.aim_error);
        }
        if watched_ticks.is_multiple_of(THINK_TICKS) {
            self.offset = aim(side, landing);
        }
        landing - self.offset * court.dimensions.reach() + self.error
    }
}
