//! A stage's gems, and the help that brings a stubborn one into play.

use arrayvec::ArrayVec;

use super::tally::Tally;
use crate::games::court::rally::Gem;
use crate::games::court::{Ball, per_tick};
use crate::games::{Cues, FIELD, Ticks};
use crate::geometry::{Vec2, vec2};

/// With no more gems than this left, or none taken for this long, one of them is lured.
const FEW: usize = 2;
pub const PATIENCE: Ticks = Ticks::from_seconds(3);
/// A lured gem takes a second to swell fully, and then has this much more radius.
const SWELL_PER_TICK: f32 = per_tick(1.0);
pub const SWOLLEN_BY: f32 = 22.0;
const LURE_SPEED: f32 = per_tick(170.0);
/// The last gem comes faster.
const LAST_LURE_SPEED: f32 = per_tick(300.0);
/// In radians a tick.
const ORBIT_RATE: f32 = per_tick(0.7);

#[derive(Clone, Copy, Debug)]
pub struct LooseGem {
    pub gem: Gem,
    /// The point that it circles.
    pub hub: Option<Vec2>,
    /// From 0 to 1.
    pub swell: f32,
}

#[derive(Clone, Debug, Default)]
pub struct Gems {
    pub list: ArrayVec<LooseGem, 64>,
    /// Ticks of play since one was struck.
    drought: u32,
}

/// Where a ball is likely to cross the height `y` next: straight ahead, or else about where it is.
pub fn way_x(ball: Ball, y: f32, radius: f32) -> f32 {
    let is_ahead = (y - ball.at.y) * ball.velocity.y > 0.0;
    if is_ahead { ball.straight_to(y, radius) } else { ball.at.x }
}

impl Gems {
    pub fn add(&mut self, gem: Gem, hub: Option<Vec2>) {
        self.list.push(LooseGem { gem, hub, swell: 0.0 });
    }

    /// Moves the gems for a tick, and takes those that one of the flying `balls` has entered.
    pub fn tick(
        &mut self,
        balls: &[Ball],
        radius: f32,
        clock: f32,
        tally: &mut Tally,
        cues: &mut Cues,
    ) {
        self.drought += u32::from(!balls.is_empty());
        let lured = balls.first().and_then(|&ball| self.lure(ball, radius, clock));
        let mut has_taken = false;
        for (index, LooseGem { gem, hub, swell }) in self.list.iter_mut().enumerate() {
            if lured == Some(index) {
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
                tally.take_gem(at, cues);
            }
        }
        if has_taken {
            self.drought = 0;
            self.list.retain(|it| it.gem.hits_left > 0);
        }
    }

    /// If help is due, draws the gem that is nearest to the ball's way toward it, and says which.
    fn lure(&mut self, ball: Ball, radius: f32, clock: f32) -> Option<usize> {
        if self.list.len() > FEW && self.drought < PATIENCE.0 {
            return None;
        }
        let speed = if self.list.len() == 1 { LAST_LURE_SPEED } else { LURE_SPEED };
        let gaps = self.list.iter().map(|it| it.gem.at(clock)).map(|at| {
            let margin = Gem::RADIUS + SWOLLEN_BY;
            way_x(ball, at.y, radius).clamp(margin, FIELD.max.x - margin) - at.x
        });
        let (index, gap) = gaps.enumerate().min_by(|a, b| a.1.abs().total_cmp(&b.1.abs()))?;
        let lured = &mut self.list[index];
        // It gives up its own motion, which could take it out of the court from a new place.
        lured.gem.home = lured.gem.at(clock) + vec2(gap.clamp(-speed, speed) * lured.swell, 0.0);
        lured.gem.swing = Vec2::ZERO;
        lured.hub = None;
        Some(index)
    }
}
