//! What turns the ball and never breaks: walls, portals, wells and fans.

use super::picture::{BAND_REACH, CELL};
use crate::games::FIELD;
use crate::games::court::{Ball, shot};
use crate::geometry::{Capsule, Vec2, ease, vec2};

/// Ticks for a wall to slide there and back, and to turn once round.
const SLIDE_TICKS: f32 = 1400.0;
const TURN_TICKS: f32 = 1700.0;
/// The slope that the centre of a well adds for each unit flown.
const PULL_PER_UNIT: f32 = 0.011;
/// The slope that a fan's wind adds for each unit flown.
const WIND_PER_UNIT: f32 = 0.007;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Motion {
    Still,
    /// With the sign of x in which it sets off.
    Slides(f32),
    /// With 1 for clockwise, or -1.
    Turns(f32),
    /// Around this point.
    Orbits(Vec2),
}

/// A bumper is a wall of no length.
#[derive(Clone, Copy, Debug)]
pub struct Wall {
    /// Where it is when the stage begins.
    pub home: Capsule,
    pub motion: Motion,
    /// The board's clock at the last hit.
    pub struck_at: Option<u32>,
}

impl Wall {
    /// The farthest that a wall slides from its home.
    pub const SLIDE: f32 = 2.0 * CELL.x;

    pub fn at(&self, clock: f32) -> Capsule {
        let Capsule { from, to, radius } = self.home;
        match self.motion {
            Motion::Still => self.home,
            Motion::Slides(sign) => {
                let shift = vec2(sign * Self::SLIDE * ease::wave(clock / SLIDE_TICKS - 0.25), 0.0);
                Capsule { from: from + shift, to: to + shift, radius }
            }
            Motion::Turns(sign) => {
                let hub = from.lerp(to, 0.5);
                let arm = ease::direction(sign * (clock / TURN_TICKS + 0.125)) * (to.x - hub.x);
                Capsule { from: hub - arm, to: hub + arm, radius }
            }
            Motion::Orbits(hub) => {
                let turn = ease::direction(-clock / TURN_TICKS);
                let at = hub + (from - hub) * turn.x + (from - hub).perpendicular() * turn.y;
                Capsule { from: at, to: at, radius }
            }
        }
    }
}

/// One end of a pair. A ball that goes in is carried to the other, and flies on as it was.
#[derive(Clone, Copy, Debug)]
pub struct Portal {
    pub at: Vec2,
    pub twin: Vec2,
    /// Which pair, from 0.
    pub pair: u8,
}

impl Portal {
    pub const RADIUS: f32 = 42.0;

    pub fn holds(&self, point: Vec2) -> bool {
        let apart = point - self.at;
        apart.dot(apart) < Self::RADIUS * Self::RADIUS
    }
}

/// Bends a ball's flight sideways, and never turns it back.
#[derive(Clone, Copy, Debug)]
pub struct Well {
    pub at: Vec2,
    /// 1 draws the ball in, and -1 drives it away.
    pub pull: f32,
}

impl Well {
    pub const REACH: f32 = 165.0;
    /// Within this, the pull fades toward the centre, so that it changes sides smoothly.
    const CORE: f32 = 25.0;

    /// One tick of the pull. Returns whether the ball was within its reach.
    pub fn bend(&self, ball: &mut Ball) -> bool {
        let toward = self.at - ball.at;
        let is_in_band = (ball.at.y - FIELD.centre().y).abs() < BAND_REACH;
        if !is_in_band || toward.dot(toward) >= Self::REACH * Self::REACH {
            return false;
        }
        let distance = toward.length();
        let strength = self.pull * PULL_PER_UNIT * (1.0 - distance / Self::REACH);
        let sideways = toward.x / distance.max(Self::CORE);
        shot::bend(ball, strength * sideways * ball.velocity.length());
        true
    }
}

/// Blows along its row as far as the wall, and bends a ball that crosses the wind.
#[derive(Clone, Copy, Debug)]
pub struct Fan {
    pub at: Vec2,
    /// The sign of x in which it blows.
    pub direction: f32,
}

impl Fan {
    /// From the middle of the wind to its upper and lower edge.
    pub const REACH: f32 = 1.5 * CELL.y;

    /// One tick of the wind. Returns whether the ball was in it.
    pub fn bend(&self, ball: &mut Ball) -> bool {
        let offset = ball.at - self.at;
        let is_in_wind = offset.y.abs() < Self::REACH && offset.x * self.direction > 0.0;
        if is_in_wind {
            shot::bend(ball, self.direction * WIND_PER_UNIT * ball.velocity.length());
        }
        is_in_wind
    }
}
