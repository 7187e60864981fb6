//! A board's gems: how they move, how balls and blasts take them, and how one drifts to the ball
//! when the player needs help.

use arrayvec::ArrayVec;

use super::event::RallyEvent;
use super::gem::Gem;
use super::picture::MAX_GEMS;
use super::tally::Tally;
use super::terms::{GemDrift, Terms};
use crate::games::court::flight::Flight;
use crate::games::court::{Ball, per_tick};
use crate::games::{Events, FIELD};
use crate::geometry::{Vec2, vec2};

/// A blast takes the gems whose centres are within this of its own, so many ticks later.
pub const BLAST_REACH: f32 = 100.0;
const BLAST_TICKS: u8 = 18;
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
    /// Whether it goes off in a blast when it is taken.
    pub is_star: bool,
    /// Ticks until a blast takes it, or 0.
    pub fuse: u8,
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

impl BoardGem {
    /// From its centre to that of a ball that hits it.
    pub fn reach(&self, flight: &Flight, terms: &Terms) -> f32 {
        Gem::RADIUS + self.margin(flight, terms)
    }

    fn margin(&self, flight: &Flight, terms: &Terms) -> f32 {
        terms.ball_radius + self.swell * SWOLLEN_BY + terms.wake_of(flight)
    }

    /// One tick of swelling or shrinking, and of its orbit.
    fn move_on(&mut self, swells: bool) {
        if swells {
            self.swell = (self.swell + SWELL_PER_TICK).min(1.0);
        } else if self.swell > 0.0 {
            self.swell = (self.swell - SWELL_PER_TICK / 2.0).max(0.0);
        }
        if let Some(hub) = self.hub {
            let arm = self.gem.home - hub;
            self.gem.home = hub + (arm + arm.perpendicular() * ORBIT_RATE).unit() * arm.length();
        }
    }

    /// Returns whether it is hit in this tick. A blast or a smash takes it shell and all.
    fn take_hit(&mut self, flying: &[Flight], terms: &Terms, clock: f32) -> bool {
        if self.fuse == 1 {
            self.gem.hits_left = 0;
            return true;
        }
        self.fuse = self.fuse.saturating_sub(1);
        let at = self.gem.at(clock);
        let apart = |flight: &Flight| (flight.ball.at - at).dot(flight.ball.at - at);
        let Some(nearest) = flying.iter().min_by(|a, b| apart(a).total_cmp(&apart(b))) else {
            return false;
        };
        let is_hit = self.gem.strike(nearest.ball.at, self.margin(nearest, terms), clock);
        if is_hit && nearest.smash.is_some() {
            self.gem.hits_left = 0;
        }
        is_hit
    }
}

impl Gems {
    pub fn add(&mut self, gem: Gem, hub: Option<Vec2>) {
        self.list.push(BoardGem { gem, hub, swell: 0.0, is_star: false, fuse: 0 });
    }

    pub fn add_star(&mut self, gem: Gem) {
        self.list.push(BoardGem { gem, hub: None, swell: 0.0, is_star: true, fuse: 0 });
    }

    pub fn blast(&mut self, at: Vec2, clock: f32, events: &mut Events<RallyEvent>) {
        events.add(RallyEvent::Blast, at);
        for item in &mut self.list {
            if item.fuse == 0 && (item.gem.at(clock) - at).length() <= BLAST_REACH {
                item.fuse = BLAST_TICKS;
            }
        }
    }

    /// Moves the gems for a tick, and takes those that a blast or one of the `flying` balls has
    /// reached. They all swell `in_finale`.
    pub fn tick(
        &mut self,
        flying: &[Flight],
        terms: &Terms,
        in_finale: bool,
        clock: f32,
        tally: &mut Tally,
        events: &mut Events<RallyEvent>,
    ) {
        self.ticks_since_hit += u32::from(!flying.is_empty());
        let attracting = flying.first().filter(|_| self.is_help_due(terms.gem_drift));
        let drifting = attracting.and_then(|it| self.drift_to(it.ball, terms.ball_radius, clock));
        let mut has_taken = false;
        for index in 0..self.list.len() {
            let item = &mut self.list[index];
            item.move_on(in_finale || drifting == Some(index));
            if !item.take_hit(flying, terms, clock) {
                continue;
            }
            has_taken = true;
            let at = item.gem.at(clock);
            tally.gems += u32::from(item.gem.hits_left == 0);
            tally.take_gem(at, events);
            if item.is_star {
                self.blast(at, clock, events);
            }
        }
        if has_taken {
            self.ticks_since_hit = 0;
            self.list.retain(|it| it.gem.hits_left > 0);
        }
    }

    fn is_help_due(&self, drift: GemDrift) -> bool {
        self.list.len() <= drift.gems_left || self.ticks_since_hit >= drift.delay.0
    }

    /// Moves the gem that is nearest to the ball's path toward it, and returns its index.
    fn drift_to(&mut self, ball: Ball, radius: f32, clock: f32) -> Option<usize> {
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
