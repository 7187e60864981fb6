//! The end of a stage: time slows before the last hit, and then the rest of the board goes up.
//!
//! Both are for show. Slow motion only changes how fast ticks are played.

use crate::games::court::Ball;
use crate::games::court::flight::{Flight, Phase};
use crate::games::court::rally::board::Board;
use crate::games::court::rally::boss::Boss;
use crate::games::court::rally::event::RallyEvent;
use crate::games::court::rally::rules::Rally;
use crate::games::{Event, Events, FIELD, Rules};
use crate::geometry::{Vec2, ease, vec2};
use crate::scene::{Hue, Pen};

const SLOWEST: f32 = 0.22;
/// Time begins to slow so many ticks before the hit, and is slowest from the second figure on.
const SLOWING_TICKS: [f32; 2] = [52.0, 30.0];
/// A ball that will miss by less than this is slowed too, so that slow motion promises nothing.
const NEAR_MISS: f32 = 12.0;
/// In units a second, from the last hit outward.
const WAVE_SPEED: f32 = 1500.0;
const RISING_SECONDS: f32 = 0.8;

/// How fast time runs, from `SLOWEST` to 1.
pub fn time_scale(rally: &Rally) -> f32 {
    let nearness = |flight: &Flight| match ticks_to_last_hit(rally, flight) {
        Some(ticks) => ease::share(ticks, SLOWING_TICKS[0], SLOWING_TICKS[1]),
        None => 0.0,
    };
    ease::lerp(1.0, SLOWEST, rally.court.flights.iter().map(nearness).fold(0.0, f32::max))
}

/// Until this ball, or blasts that are on their way, will have ended the fight or taken every gem.
fn ticks_to_last_hit(rally: &Rally, flight: &Flight) -> Option<f32> {
    let has_finale = rally.terms.finale_gems.is_some();
    if !has_finale || rally.standing().ending.is_some() || flight.phase != Phase::Flying {
        return None;
    }
    let clock = rally.board.clock as f32;
    if let Some(boss) = &rally.board.boss {
        let is_deadly = boss.damage_from(flight.ball.at, flight.smash, clock) >= boss.health;
        let ticks = ticks_to_reach(flight.ball, boss.at, Boss::RADIUS);
        return ticks.filter(|_| is_deadly && rally.is_last_fight());
    }
    rally.board.gems.list.iter().try_fold(0.0, |latest: f32, item| {
        let ticks = if item.fuse > 0 {
            f32::from(item.fuse)
        } else if item.gem.hits_left == 1 || flight.smash.is_some() {
            ticks_to_reach(flight.ball, item.gem.at(clock), item.reach(flight, &rally.terms))?
        } else {
            return None;
        };
        Some(latest.max(ticks))
    })
}

/// `None` unless the ball is on course to come within about `reach` of `target`.
fn ticks_to_reach(ball: Ball, target: Vec2, reach: f32) -> Option<f32> {
    let way = target - ball.at;
    let ahead = ball.velocity.unit();
    let aside = way.dot(ahead.perpendicular()).abs();
    let is_on_course = way.dot(ahead) > 0.0 && aside < reach + NEAR_MISS;
    is_on_course.then(|| (way.length() - reach) / ball.velocity.length())
}

/// Where the last gem or the boss was hit, in the tick of an event that `clears` a board.
pub fn last_hit(events: &Events<RallyEvent>, clears: Event<RallyEvent>) -> Vec2 {
    let is_hit = |kind| matches!(kind, RallyEvent::GemTaken { .. } | RallyEvent::BossHit { .. });
    let hit = events.all().iter().rfind(|event| event.tick == clears.tick && is_hit(event.kind));
    hit.map_or(clears.at, |event| event.at)
}

/// The wave that runs over a cleared board.
#[derive(Clone, Copy)]
pub struct Wave {
    pub from: Vec2,
    /// In seconds.
    pub age: f32,
}

impl Wave {
    /// The seconds since it passed `at`, which are negative until it has.
    fn since(self, at: Vec2) -> f32 {
        self.age - 0.1 - (at - self.from).length() / WAVE_SPEED
    }

    /// A thing at `at` swells as the wave reaches it, and then is gone.
    pub fn size_at(self, at: Vec2) -> f32 {
        ease::overshoot(1.0 - ease::share(self.since(at), -0.1, 0.06))
    }

    /// Its front, and a star that rises from each thing that it has passed.
    pub fn draw(self, pen: &mut Pen, board: &Board) {
        let pen = &mut pen.within(FIELD);
        let gold = pen.palette.hue(Hue::Gold);
        let strength = 1.0 - ease::share(self.age, 0.1, 0.6);
        if self.age > 0.1 && strength > 0.0 {
            pen.ring(self.from, (self.age - 0.1) * WAVE_SPEED, 6.0, gold.faded(0.7 * strength));
        }
        let bricks = board.bricks.iter().filter(|(_, brick)| brick.hits_left > 0);
        let gems = board.gems.list.iter().map(|it| it.gem.at(board.clock as f32));
        let walls = board.walls.iter().map(|wall| wall.home.from.lerp(wall.home.to, 0.5));
        let others = walls.chain(board.portals.iter().map(|it| it.at));
        for at in bricks.map(|(cell, _)| cell.centre()).chain(gems).chain(others) {
            let risen = ease::share(self.since(at), 0.0, RISING_SECONDS);
            if risen > 0.0 && risen < 1.0 {
                let sway = 14.0 * ease::wave(risen + at.x / 170.0);
                let star = at + vec2(sway * risen, -150.0 * risen * risen);
                let radius = 19.0 * ease::overshoot((5.0 * risen).min(1.0)) * (1.0 - risen * risen);
                pen.star(star, radius, gold.lighter(0.25));
            }
        }
    }
}
