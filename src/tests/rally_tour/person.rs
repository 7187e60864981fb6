//! A bot with a person's limits.
//!
//! It sees the balls late and expects straight flight. It foresees a square bounce off a brick and
//! a trip through a portal, and waits under a wall that is in the way. Spin, wells and all that
//! moves surprise it. It aims straight at targets, whatever lies between.

use std::collections::VecDeque;

use blipcade::games::court::rally::{Gem, Rally};
use blipcade::games::court::{Ball, Skill, keep_inside, shot};
use blipcade::games::{FIELD, Side, TickInput};
use blipcade::geometry::{Rng, vec2};

const THINK_TICKS: u32 = 12;
/// The ticks of flight between the points at which it looks for something in the way.
const LOOK_TICKS: f32 = 5.0;

pub struct Person {
    skill: Skill,
    /// Without aim, it takes every ball in the middle of the paddle.
    pub aims: bool,
    rng: Rng,
    unseen: VecDeque<Option<Ball>>,
    heading: Option<Side>,
    error: f32,
    ticks: u32,
    target: f32,
    x: f32,
}

impl Person {
    pub fn new(skill: Skill, seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        let target = rng.between(400.0, 880.0);
        let unseen = vec![None; skill.reaction_ticks].into();
        Self {
            skill,
            aims: true,
            rng,
            unseen,
            heading: None,
            error: 0.0,
            ticks: 0,
            target,
            x: 640.0,
        }
    }

    pub fn input(&mut self, rally: &Rally) -> TickInput {
        self.unseen.push_back(most_urgent(rally));
        if let Some(ball) = self.unseen.pop_front().flatten()
            && self.ticks.is_multiple_of(THINK_TICKS)
        {
            if self.heading.replace(ball.heading()) != Some(ball.heading()) {
                self.error = self.rng.error(self.skill.aim_error);
            }
            self.target = self.choose(ball, rally) + self.error;
        }
        self.ticks += 1;
        let target = keep_inside(self.target, rally.court.dimensions.paddle_half_width);
        self.x += (target - self.x).clamp(-self.skill.speed, self.skill.speed);
        TickInput::paddle(self.x)
    }

    fn choose(&self, mut ball: Ball, rally: &Rally) -> f32 {
        let sizes = rally.court.dimensions;
        let mut has_turned = false;
        while (sizes.line(ball.heading()) - ball.at.y) * ball.velocity.y > 0.0 {
            let before = ball.at;
            ball.at += ball.velocity * LOOK_TICKS;
            if !(sizes.ball_radius..FIELD.max.x - sizes.ball_radius).contains(&ball.at.x) {
                ball.velocity.x = ball.velocity.x.copysign(FIELD.centre().x - ball.at.x);
            }
            let is_near_wall = rally.court.colliders.iter().any(|wall| {
                let offset = wall.offset_to(ball.at);
                offset.length() < wall.radius + sizes.ball_radius && offset.dot(ball.velocity) < 0.0
            });
            let is_in_brick = !rally.has_fire() && rally.board.bricks.covers(ball.at);
            let portal =
                rally.board.portals.iter().find(|it| it.holds(ball.at) && !it.holds(before));
            if is_near_wall || (has_turned && (is_in_brick || portal.is_some())) {
                return ball.at.x;
            } else if let Some(portal) = portal {
                ball.at = portal.twin;
                has_turned = true;
            } else if is_in_brick {
                ball.at = before;
                ball.velocity.y = -ball.velocity.y;
                has_turned = true;
            }
        }
        let landing = ball.straight_to(sizes.line(ball.heading()), sizes.ball_radius);
        if has_turned || !self.aims {
            return landing;
        }
        landing - aim(landing, ball.heading(), rally) * sizes.reach()
    }
}

/// The ball that will reach a paddle's line first, if nothing turns it.
pub fn most_urgent(rally: &Rally) -> Option<Ball> {
    let ticks_away =
        |ball: &Ball| (rally.court.dimensions.line(ball.heading()) - ball.at.y) / ball.velocity.y;
    rally.court.balls_in_play().min_by(|a, b| ticks_away(a).total_cmp(&ticks_away(b)))
}

/// The hits on the boss or, without one, on the gems that will clear the board.
pub fn hits_left(rally: &Rally) -> u32 {
    match &rally.board.boss {
        Some(boss) => boss.health,
        None => rally.board.gems.list.iter().map(|it| u32::from(it.gem.hits_left)).sum(),
    }
}

/// Where on the paddle to take a ball at `x`, to send it through the most targets.
fn aim(x: f32, side: Side, rally: &Rally) -> f32 {
    let sizes = rally.court.dimensions;
    let worth = |offset: f32| {
        let ball = Ball::new(vec2(x, sizes.line(side)), vec2(shot::slope(offset), side.inward()));
        let apart = rally
            .board
            .targets()
            .map(|at| (ball.straight_to(at.y, sizes.ball_radius) - at.x) / Gem::RADIUS);
        apart.map(|apart| 1.0 / (1.0 + apart * apart)).sum::<f32>() - 0.3 * offset.abs()
    };
    let offsets = (-12..=12).map(|step| step as f32 * 0.055);
    offsets.map(|it| (worth(it), it)).max_by(|a, b| a.0.total_cmp(&b.0)).map_or(0.0, |it| it.1)
}
