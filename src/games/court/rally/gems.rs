//! A board's gems: how they move, and how one drifts to the ball when the player needs help.

use arrayvec::ArrayVec;

use super::event::RallyEvent;
use super::gem::Gem;
use super::picture::MAX_GEMS;
use super::tally::Tally;
use crate::games::court::{Ball, per_tick};
use crate::games::{Events, FIELD, Ticks};
use crate::geometry::{Vec2, vec2};

/// With no more gems than this left, or none taken for this long, one of them drifts.
const FEW: usize = 2;
const DRIFT_DELAY: Ticks = Ticks::from_seconds(3);
/// A drifting gem takes a second to swell fully, and then has this much more radius.
const SWELL_PER_TICK: f32 = per_tick(1.0);
pub const SWOLLEN_BY: f32 = 22.0;
const DRIFT_SPEED: f32 = per_tick(170.0);
/// The last gem comes faster.
const LAST_DRIFT_SPEED: f32 = per_tick(300.0);
/// In radians a tick.
const ORBIT_RATE: f32 = per_tick(0.7);

#[derive(Clone, Copy, Debug)]
pub struct BoardGem {
    pub gem: Gem,
    /// The point that it circles.
    pub hub: Option<Vec2>,
    /// From 0 to 1.
    pub swell: f32,
}

#[derive(Clone, Debug, Default)]
pub struct Gems {
    pub list: ArrayVec<BoardGem, MAX_GEMS>,
    /// Ticks of play since one was hit.
    ticks_since_hit: u32,
}

/// Where a ball is likely to cross the height `y` next: straight ahead, or else about where it is.
pub fn crossing_x(ball: Ball, y: f32, radius: f32) -> f32 {
    let is_ahead = (y - ball.at.y) * ball.velocity.y > 0.0;
    if is_ahead { ball.straight_to(y, radius) } else { ball.at.x }
}

impl Gems {
    pub fn add(&mut self, gem: Gem, hub: Option<Vec2>) {
        self.list.push(BoardGem { gem, hub, swell: 0.0 });
    }

    /// Moves the gems for a tick, and takes those that one of the flying `balls` has entered.
    pub fn tick(
        &mut self,
        balls: &[Ball],
        radius: f32,
        clock: f32,
        drifts_to_ball: bool,
        tally: &mut Tally,
        events: &mut Events<RallyEvent>,
    ) {
        self.ticks_since_hit += u32::from(!balls.is_empty());
        let attracting = balls.first().filter(|_| drifts_to_ball);
        let drifting = attracting.and_then(|&ball| self.drift_to(ball, radius, clock));
        let mut has_taken = false;
        for (index, BoardGem { gem, hub, swell }) in self.list.iter_mut().enumerate() {
            if drifting == Some(index) {
                *swell = (*swell + SWELL_PER_TICK).min(1.0);
            } else if *swell > 0.0 {
                *swell = (*swell - SWELL_PER_TICK / 2.0).max(0.0);
            }
            if let Some(hub) = *hub {
                let arm = gem.home - hub;
                gem.home = hub + (arm + arm.perpendicular() * ORBIT_RATE).unit() * arm.length();
            }
            let at = gem.at(clock);
            let apart = |ball: &Ball| (ball.at - at).dot(ball.at - at);
            let Some(nearest) = balls.iter().min_by(|a, b| apart(a).total_cmp(&apart(b))) else {
                continue;
            };
            if gem.strike(nearest.at, radius + *swell * SWOLLEN_BY, clock) {
                has_taken = true;
                tally.gems += u32::from(gem.hits_left == 0);
                tally.take_gem(at, events);
            }
        }
        if has_taken {
            self.ticks_since_hit = 0;
            self.list.retain(|it| it.gem.hits_left > 0);
        }
    }

    /// If help is due, moves the gem that is nearest to the ball's path toward it. Returns its index.
    fn drift_to(&mut self, ball: Ball, radius: f32, clock: f32) -> Option<usize> {
        if self.list.len() > FEW && self.ticks_since_hit < DRIFT_DELAY.0 {
            return None;
        }
        let speed = if self.list.len() == 1 { LAST_DRIFT_SPEED } else { DRIFT_SPEED };
        let gaps = self.list.iter().map(|it| it.gem.at(clock)).map(|at| {
            let margin = Gem::RADIUS + SWOLLEN_BY;
            crossing_x(ball, at.y, radius).clamp(margin, FIELD.max.x - margin) - at.x
        });
        let (index, gap) = gaps.enumerate().min_by(|a, b| a.1.abs().total_cmp(&b.1.abs()))?;
        let drifting = &mut self.list[index];
        // It stops swinging or circling, which from its new position could take it out of the court.
        drifting.gem.home =
            drifting.gem.at(clock) + vec2(gap.clamp(-speed, speed) * drifting.swell, 0.0);
        drifting.gem.swing = Vec2::ZERO;
        drifting.hub = None;
        Some(index)
    }
}
