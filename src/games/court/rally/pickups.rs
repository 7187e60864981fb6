//! The pickups, and the powers that they give.

use crate::games::Ticks;
use crate::games::court::{Ball, Court, shot};
use crate::geometry::Vec2;

pub const MAX_BALLS: usize = 4;
/// How much the slopes of two new balls differ from that of the one that took the pickup.
const SPLIT_SLOPE: f32 = 0.45;
/// The share of their width that wide paddles gain, and the ticks that they take to grow or shrink.
const WIDER_BY: f32 = 0.5;
const GROWING_TICKS: u32 = 120;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PickupKind {
    MoreBalls,
    Wide,
    Fire,
    /// Opens the gates.
    Key,
}

#[derive(Clone, Copy, Debug)]
pub struct Pickup {
    pub kind: PickupKind,
    pub at: Vec2,
}

impl Pickup {
    /// From its centre to that of a ball that takes it.
    const REACH: f32 = 38.0;

    pub fn is_taken_at(&self, ball: Vec2) -> bool {
        let apart = ball - self.at;
        apart.dot(apart) < Self::REACH * Self::REACH
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Powers {
    pub wide_ticks_left: u32,
    pub fire_ticks_left: u32,
    /// From 0 to `GROWING_TICKS`.
    growth: u32,
}

impl Powers {
    pub const WIDE: Ticks = Ticks::from_seconds(14);
    pub const FIRE: Ticks = Ticks::from_seconds(7);

    pub fn tick(&mut self) {
        self.wide_ticks_left = self.wide_ticks_left.saturating_sub(1);
        self.fire_ticks_left = self.fire_ticks_left.saturating_sub(1);
        self.growth = match self.wide_ticks_left {
            0 => self.growth.saturating_sub(1),
            _ => (self.growth + 1).min(GROWING_TICKS),
        };
    }

    pub fn has_fire(self) -> bool {
        self.fire_ticks_left > 0
    }

    /// What the paddles' width is multiplied by.
    pub fn widening(self) -> f32 {
        1.0 + WIDER_BY * self.growth as f32 / GROWING_TICKS as f32
    }

    pub fn grant(&mut self, kind: PickupKind, taker: Ball, court: &mut Court) {
        match kind {
            PickupKind::Wide => self.wide_ticks_left = Self::WIDE.0,
            PickupKind::Fire => self.fire_ticks_left = Self::FIRE.0,
            PickupKind::Key => {}
            PickupKind::MoreBalls => {
                let room = MAX_BALLS - court.flights.len();
                for change in [-SPLIT_SLOPE, SPLIT_SLOPE].into_iter().take(room) {
                    let mut ball = taker;
                    shot::bend(&mut ball, change);
                    court.add_ball(ball);
                }
            }
        }
    }
}
