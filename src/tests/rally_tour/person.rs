//! A bot with a person's limits.
//!
//! It sees the balls late, misjudges their place and speed, and expects straight flight. It foresees
//! a square bounce off a brick and a trip through a portal, and waits under a wall that is in the
//! way. Spin, wells, wind and all that moves surprise it.

use std::collections::VecDeque;

use blipcade::games::court::rally::Rally;
use blipcade::games::court::{Ball, Skill, keep_inside};
use blipcade::games::{FIELD, Seat, Side, TickInput};
use blipcade::geometry::{Rng, Vec2, vec2};

use super::aim;
use super::dodge::Dodger;

const THINK_TICKS: u32 = 12;
/// The ticks of flight between the points at which it looks for something in the way.
const LOOK_TICKS: f32 = 5.0;
/// It chooses its shot again when the ball's landing seems to have moved by this.
const RETHINK_DISTANCE: f32 = 25.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Returns the ball at random angles, and does nothing else.
    Returner,
    /// Aims and dodges.
    NoButton,
    /// Aims, dodges and smashes.
    Complete,
}

/// Standard deviations.
#[derive(Clone, Copy)]
pub struct Noise {
    /// In units.
    pub place: f32,
    /// As a share of the ball's speed.
    pub velocity: f32,
    /// Of a press, in ticks.
    pub timing: f32,
}

/// Its mistakes and its choice for one flight of the ball.
#[derive(Default)]
struct Attempt {
    heading: Option<Side>,
    place_error: Vec2,
    velocity_error: Vec2,
    hand_error: f32,
    timing_error: f32,
    offset: f32,
    /// The landing for which `offset` was chosen.
    aimed_for: Option<f32>,
}

pub struct Person {
    skill: Skill,
    noise: Noise,
    style: Style,
    rng: Rng,
    unseen: VecDeque<Option<Ball>>,
    attempt: Attempt,
    ticks: u32,
    press_at: Option<u32>,
    landing: f32,
    target: f32,
    x: f32,
}

impl Person {
    pub fn new(skill: Skill, noise: Noise, style: Style, seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        let target = rng.between(400.0, 880.0);
        Self {
            skill,
            noise,
            style,
            rng,
            unseen: vec![None; skill.reaction_ticks].into(),
            attempt: Attempt::default(),
            ticks: 0,
            press_at: None,
            landing: target,
            target,
            x: FIELD.centre().x,
        }
    }

    pub fn input(&mut self, rally: &Rally) -> TickInput {
        self.unseen.push_back(most_urgent(rally));
        if let Some(ball) = self.unseen.pop_front().flatten()
            && self.ticks.is_multiple_of(THINK_TICKS)
        {
            self.think(ball, rally);
        }
        self.ticks += 1;
        let mut target = self.target;
        if self.style != Style::Returner {
            // An attack is shown for far longer than it takes to react.
            let dodger = Dodger { x: self.x, speed: self.skill.speed, margin: 22.0 };
            target = dodger.steer(target, self.landing, &rally.board.attacks.list);
        }
        target += self.attempt.hand_error;
        let target = keep_inside(target, rally.court.dimensions.paddle_half_width);
        self.x += (target - self.x).clamp(-self.skill.speed, self.skill.speed);
        let mut input = TickInput::paddle(self.x);
        input[Seat::First].button = self.press_at == Some(self.ticks);
        input
    }

    fn think(&mut self, mut ball: Ball, rally: &Rally) {
        if self.attempt.heading != Some(ball.heading()) {
            self.attempt = self.begin_attempt(ball.heading());
        }
        ball.at += self.attempt.place_error;
        ball.velocity += self.attempt.velocity_error * ball.velocity.length();
        let sizes = rally.court.dimensions;
        let (landing, is_direct) = foresee(ball, rally);
        self.landing = landing;
        self.target = landing;
        if !is_direct {
            return;
        }
        let smashes = self.style == Style::Complete && rally.can_smash();
        let is_aimed =
            self.attempt.aimed_for.is_some_and(|x| (x - landing).abs() < RETHINK_DISTANCE);
        if self.style != Style::Returner && !is_aimed {
            self.attempt.offset = aim::best_offset(landing, ball.heading(), smashes, rally);
            self.attempt.aimed_for = Some(landing);
        }
        self.target -= self.attempt.offset * sizes.reach();
        let wait = sizes.ticks_to_line(ball) - self.skill.reaction_ticks as f32;
        // A press that is nearly due can no longer be changed.
        if smashes && wait > 24.0 {
            self.press_at = Some(self.ticks + (wait + self.attempt.timing_error).max(1.0) as u32);
        }
    }

    fn begin_attempt(&mut self, heading: Side) -> Attempt {
        let Noise { place, velocity, timing } = self.noise;
        let rng = &mut self.rng;
        Attempt {
            heading: Some(heading),
            place_error: vec2(rng.error(place), rng.error(place)),
            velocity_error: vec2(rng.error(velocity), rng.error(velocity)),
            hand_error: rng.error(self.skill.aim_error),
            timing_error: rng.error(timing),
            offset: rng.between(-0.6, 0.6),
            aimed_for: None,
        }
    }
}

/// Where to wait for a ball, and whether it will come there with nothing in its way.
fn foresee(mut ball: Ball, rally: &Rally) -> (f32, bool) {
    let sizes = rally.court.dimensions;
    let burns = rally.has_fire() || rally.court.has_smashed_ball();
    let mut has_turned = false;
    while sizes.ticks_to_line(ball) > 0.0 {
        let before = ball.at;
        ball.at += ball.velocity * LOOK_TICKS;
        if !(sizes.ball_radius..FIELD.max.x - sizes.ball_radius).contains(&ball.at.x) {
            ball.velocity.x = ball.velocity.x.copysign(FIELD.centre().x - ball.at.x);
        }
        let is_near_wall = rally.court.colliders.iter().any(|wall| {
            let offset = wall.offset_to(ball.at);
            offset.length() < wall.radius + sizes.ball_radius && offset.dot(ball.velocity) < 0.0
        });
        let is_in_brick = !burns && rally.board.bricks.covers(ball.at);
        let portal = rally.board.portals.iter().find(|it| it.holds(ball.at) && !it.holds(before));
        if is_near_wall || (has_turned && (is_in_brick || portal.is_some())) {
            return (ball.at.x, false);
        } else if let Some(portal) = portal {
            ball.at = portal.twin;
            has_turned = true;
        } else if is_in_brick {
            ball.at = before;
            ball.velocity.y = -ball.velocity.y;
            has_turned = true;
        }
    }
    (ball.straight_to(sizes.line(ball.heading()), sizes.ball_radius), !has_turned)
}

/// The ball that will reach a paddle's line first, if nothing turns it.
pub fn most_urgent(rally: &Rally) -> Option<Ball> {
    let ticks_away = |ball: &Ball| rally.court.dimensions.ticks_to_line(*ball);
    rally.court.balls_in_play().min_by(|a, b| ticks_away(a).total_cmp(&ticks_away(b)))
}

/// The hits on the boss or, without one, on the gems that will clear the board.
pub fn hits_left(rally: &Rally) -> u32 {
    match &rally.board.boss {
        Some(boss) => boss.health,
        None => rally.board.gems.list.iter().map(|it| u32::from(it.gem.hits_left)).sum(),
    }
}
