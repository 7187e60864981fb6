//! A computer player with human limits.
//!
//! It sees the ball late, expects it to fly straight, misjudges each approach by a little, and
//! moves no faster than its skill allows. Like a person, it only gives the court a paddle position.

use std::collections::VecDeque;

use serde::Deserialize;

use super::{Ball, Court, Dimensions, values};
use crate::games::{PaddleX, Side};
use crate::geometry::Rng;

/// How often the player reconsiders its shot.
const THINK_TICKS: u32 = 30;

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Skill {
    #[serde(rename = "reaction_ms", deserialize_with = "values::milliseconds")]
    pub reaction_ticks: usize,
    /// The standard deviation of where it puts the paddle, in units.
    pub aim_error: f32,
    /// In units a tick. A stage file has it in units a second.
    #[serde(deserialize_with = "values::speed")]
    pub speed: f32,
}

/// A player's prediction for a ball that is coming toward it.
#[derive(Clone, Copy, Debug)]
pub struct Approach {
    /// The ball as it was a reaction time ago.
    pub seen: Ball,
    /// The x at which the ball is expected.
    pub landing: f32,
    /// Where the paddle should be by then, as well as the player can judge.
    pub stand_at: f32,
    /// Until the ball is expected. Negative once it should have come.
    pub ticks_left: f32,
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

    /// Plays on with another skill, and forgets the ball.
    pub fn change_skill(&mut self, skill: Skill) {
        self.skill = skill;
        self.unseen.clear();
        self.unseen.resize(skill.reaction_ticks, None);
    }

    /// Moves for one tick, to guard `sides`, and waits in the middle between balls.
    pub fn play(
        &mut self,
        court: &Court,
        sides: &[Side],
        aim: impl FnOnce(Side, f32) -> f32,
    ) -> PaddleX {
        let approach = self.watch(court, sides, aim);
        let target = approach.map_or(PaddleX::default().units(), |approach| approach.stand_at);
        self.move_toward(target, court.dimensions)
    }

    /// Looks for one tick at a ball that may be coming to one of `sides`. Given the side and the x
    /// at which the ball is expected, `aim` says where on the paddle to take it, from -1 to 1.
    pub fn watch(
        &mut self,
        court: &Court,
        sides: &[Side],
        aim: impl FnOnce(Side, f32) -> f32,
    ) -> Option<Approach> {
        let seen = self.unseen.pop_front().flatten().filter(|ball| sides.contains(&ball.heading()));
        self.unseen.push_back(court.is_flying().then_some(court.ball()));
        if seen.is_none() {
            self.watching = None;
        }
        seen.map(|ball| self.judge(ball, court, aim))
    }

    /// Moves for one tick, with a paddle of these `dimensions`.
    pub fn move_toward(&mut self, target: f32, dimensions: Dimensions) -> PaddleX {
        let gap = dimensions.keep_inside(target) - self.x;
        self.x += gap.clamp(-self.skill.speed, self.skill.speed);
        PaddleX::nearest(self.x)
    }

    fn judge(&mut self, seen: Ball, court: &Court, aim: impl FnOnce(Side, f32) -> f32) -> Approach {
        let side = seen.heading();
        let watched_ticks = match self.watching {
            Some((watched, ticks)) if watched == side => ticks + 1,
            _ => 0,
        };
        self.watching = Some((side, watched_ticks));
        let dimensions = court.dimensions_at(side);
        let line = dimensions.line(side);
        let landing = seen.straight_to(line, dimensions.ball_radius);
        if watched_ticks == 0 {
            self.error = self.rng.error(self.skill.aim_error);
        }
        if watched_ticks.is_multiple_of(THINK_TICKS) {
            self.offset = aim(side, landing);
        }
        let stand_at = landing - self.offset * dimensions.reach() + self.error;
        let ticks_left = (line - seen.at.y) / seen.velocity.y - self.skill.reaction_ticks as f32;
        Approach { seen, landing, stand_at, ticks_left }
    }
}
