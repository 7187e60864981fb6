//! The smash: gems charge it, and a press as the ball meets a paddle lets it go.
//!
//! A press may come a little before the ball or a little after. One that comes at any other time
//! does nothing, and keeps the charge.

use crate::games::court::Dimensions;
use crate::games::court::flight::{Flight, Phase, Smash};

/// A press counts from 208 ms before the ball meets the paddle until 100 ms after.
pub const EARLY_TICKS: f32 = 50.0;
const LATE_TICKS: f32 = 24.0;
/// Within 42 ms to either side, it is perfect.
pub const PERFECT_TICKS: f32 = 10.0;

#[derive(Clone, Copy, Debug)]
pub struct SmashTerms {
    pub gems_to_charge: u32,
    /// In units a tick. The slowest keys must reach any smash, even if they start 300 ms late.
    pub speed: f32,
    /// How far beyond its edge a smashed ball takes gems and breaks bricks.
    pub wake: f32,
    pub perfect_wake: f32,
}

impl SmashTerms {
    pub fn wake_of(self, smash: Smash) -> f32 {
        match smash {
            Smash::Good => self.wake,
            Smash::Perfect => self.perfect_wake,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Charge {
    pub terms: SmashTerms,
    /// Up to `gems_to_charge`.
    pub gems: u32,
    pub has_smashed: bool,
    ticks_since_press: Option<u32>,
}

impl Charge {
    pub fn new(terms: SmashTerms) -> Self {
        Self { terms, gems: 0, has_smashed: false, ticks_since_press: None }
    }

    pub fn is_full(self) -> bool {
        self.gems == self.terms.gems_to_charge
    }

    pub fn add(&mut self, gems: u32) {
        self.gems = (self.gems + gems).min(self.terms.gems_to_charge);
    }

    pub fn tick(&mut self, is_pressed: bool) {
        self.ticks_since_press =
            if is_pressed { Some(0) } else { self.ticks_since_press.map(|ticks| ticks + 1) };
    }

    /// Smashes a ball that has just left a paddle, if the charge is full and the press was in time.
    pub fn try_smash(&mut self, flight: &mut Flight, sizes: Dimensions) -> Option<Smash> {
        let since_press = self.ticks_since_press? as f32;
        if !self.is_full() || flight.phase != Phase::Flying || flight.smash.is_some() {
            return None;
        }
        let ball = &mut flight.ball;
        let since_paddle = (ball.at.y - sizes.line(ball.heading().other())) / ball.velocity.y;
        let early_by = since_press - since_paddle;
        if since_paddle > LATE_TICKS || early_by > EARLY_TICKS {
            return None;
        }
        ball.velocity = ball.velocity.unit() * self.terms.speed;
        ball.spin = 0.0;
        let is_perfect = early_by.abs() <= PERFECT_TICKS;
        flight.smash = Some(if is_perfect { Smash::Perfect } else { Smash::Good });
        self.gems = 0;
        self.has_smashed = true;
        self.ticks_since_press = None;
        flight.smash
    }
}
