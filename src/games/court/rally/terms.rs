//! What a version of the rules hands to the engine, and which stage is played under it.

use std::fmt;

use super::smash::SmashTerms;
use super::stage::Stage;
use crate::games::court::flight::Flight;
use crate::games::court::per_tick;
use crate::games::tour::{Stages, Tour};
use crate::games::{StageId, Ticks};
use crate::geometry::Rng;

/// To change a rule in a new version, add a field here and give the old versions the old value.
#[derive(Clone, Copy)]
pub struct Terms {
    pub stages: &'static Stages<Stage>,
    pub tour: &'static Tour,
    pub lives: u32,
    pub ball_radius: f32,
    pub paddle_depth: f32,
    /// Every serve has this slope, so that a stage can be learnt.
    pub serve_slope: f32,
    /// Whatever turns a ball slows it to this, in units a tick. It must leave 300 ms from the
    /// band's edge to a paddle.
    pub deflected_speed: f32,
    pub gem_drift: GemDrift,
    /// Whether a boss moves toward the ball when it has not been hit lately.
    pub bosses_drift_to_ball: bool,
    pub smash: Option<SmashTerms>,
    /// Whether a blast takes the gems around it, and hurts a boss.
    pub blasts_take_gems: bool,
    /// With no more gems left than this, they swell and the smash stays charged. A version that has
    /// a finale also shows the last hit in slow motion, and then blows up what is left of the board.
    pub finale_gems: Option<usize>,
    pub score_run: ScoreRun,
}

/// When a gem swells and moves toward the ball.
#[derive(Clone, Copy)]
pub struct GemDrift {
    /// At once, with no more than this many left.
    pub gems_left: usize,
    /// Otherwise, once none has been hit for this long.
    pub delay: Ticks,
}

/// The endless run for points, on stages that its seed picks.
#[derive(Clone, Copy)]
pub struct ScoreRun {
    /// It plays one stage from each pool in turn, and then starts again at the first.
    pub pools: &'static [Pool],
    /// In units a second.
    pub ball_speed: Ramp,
    pub paddle_half_width: Ramp,
}

/// Some stages of one world.
pub struct Pool {
    pub world: u8,
    pub numbers: &'static [u8],
}

/// A value that changes by `step` with each cleared stage, until it reaches `last`.
#[derive(Clone, Copy)]
pub struct Ramp {
    pub first: f32,
    pub step: f32,
    pub last: f32,
}

/// A stage as it is played this time.
#[derive(Clone, Copy, Debug)]
pub struct StageRun {
    pub id: StageId,
    pub stage: &'static Stage,
    pub is_mirrored: bool,
    /// In units a tick, as the ball leaves a paddle.
    pub ball_speed: f32,
    pub paddle_half_width: f32,
}

impl Terms {
    /// How far beyond its edge a ball takes gems and breaks bricks.
    pub(super) fn wake_of(&self, flight: &Flight) -> f32 {
        self.smash.zip(flight.smash).map_or(0.0, |(terms, smash)| terms.wake_of(smash))
    }

    pub(super) fn tour_stage(&self, id: StageId) -> StageRun {
        let stage = self.stages.get(id);
        let Stage { ball_speed, paddle_half_width, .. } = *stage;
        StageRun { id, stage, is_mirrored: false, ball_speed, paddle_half_width }
    }

    /// Picks the stage of a score run that follows `cleared` others.
    pub(super) fn score_run_stage(&self, cleared: u32, rng: &mut Rng) -> StageRun {
        let ScoreRun { pools, ball_speed, paddle_half_width } = self.score_run;
        let Pool { world, numbers } = pools[cleared as usize % pools.len()];
        let id = StageId { world, number: numbers[rng.below(numbers.len())] };
        StageRun {
            id,
            stage: self.stages.get(id),
            is_mirrored: rng.sign() < 0.0,
            ball_speed: per_tick(ball_speed.after(cleared)),
            paddle_half_width: paddle_half_width.after(cleared),
        }
    }
}

/// Terms are the same for a whole game, so they are left out when its state is printed.
impl fmt::Debug for Terms {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_struct("Terms").finish_non_exhaustive()
    }
}

impl Ramp {
    fn after(self, cleared: u32) -> f32 {
        let value = self.first + self.step * cleared as f32;
        if self.step > 0.0 { value.min(self.last) } else { value.max(self.last) }
    }
}
