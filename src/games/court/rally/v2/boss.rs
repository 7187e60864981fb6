//! The four bosses: how each moves, guards itself and takes a blow.

use arrayvec::ArrayVec;

use super::bricks::Bricks;
use super::fixtures::Well;
use super::gems::PATIENCE;
use crate::games::court::per_tick;
use crate::geometry::{Capsule, Vec2, ease};

/// After a blow, a boss takes no other for this long.
pub const FLINCH_TICKS: u32 = 90;
/// Its speed when it paces, and what each phase adds.
const PACE: f32 = per_tick(85.0);
const PACE_PER_PHASE: f32 = per_tick(25.0);
const DART_SPEED: f32 = per_tick(750.0);
/// A boss that is left alone loses patience and makes for the ball, so that no fight drags.
const CHARGE_SPEED: f32 = per_tick(210.0);
/// It slows within this of where it is going, and each tick takes on this share of its new speed.
const BRAKING_DISTANCE: f32 = 60.0;
const AGILITY: f32 = 0.03;
const MEND_TICKS: u32 = 400;
/// The King has only so many bricks for each phase, so that nobody can live off them.
const SPARE_BRICKS: u32 = 10;
const GUARD_DISTANCE: f32 = 112.0;
const GUARD_TURN_TICKS: f32 = 1100.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Character {
    /// Paces behind his walls, and mends them.
    King,
    /// Darts to another place when struck.
    Squid,
    /// Swings hammers around himself.
    Smith,
    /// Bends the ball, and gathers moons.
    Eclipse,
}

#[derive(Clone, Debug)]
pub struct Boss {
    pub character: Character,
    /// From 0.
    pub phase: u32,
    pub at: Vec2,
    pub health: u32,
    pub flinch_ticks_left: u32,
    places: ArrayVec<Vec2, 6>,
    /// The place that it last set out for.
    place: usize,
    velocity_x: f32,
    is_darting: bool,
    /// Ticks of play since the last blow.
    unhurt_ticks: u32,
    spare_bricks: u32,
}

impl Boss {
    pub const RADIUS: f32 = 64.0;

    /// It paces between the first and the last of `places`, or darts among them all.
    pub fn new(character: Character, phase: u32, places: ArrayVec<Vec2, 6>) -> Self {
        let mut boss = Self {
            character,
            phase,
            at: places[0],
            health: 0,
            flinch_ticks_left: 0,
            places,
            place: 0,
            velocity_x: 0.0,
            is_darting: false,
            unhurt_ticks: 0,
            spare_bricks: SPARE_BRICKS,
        };
        boss.health = boss.full_health();
        if character != Character::Squid {
            boss.at = boss.at.lerp(boss.places[boss.places.len() - 1], 0.5);
        }
        boss
    }

    /// The blows that end this phase.
    pub fn full_health(&self) -> u32 {
        match self.character {
            Character::King | Character::Smith | Character::Eclipse => 3,
            Character::Squid => 4,
        }
    }

    /// `ball_x` is where a ball in play is likely to pass.
    pub fn tick(&mut self, clock: u32, ball_x: Option<f32>, bricks: &mut Bricks) {
        self.unhurt_ticks += u32::from(ball_x.is_some());
        // One blow from defeat, it waits only until it has stopped flinching.
        let patience = if self.health == 1 { FLINCH_TICKS } else { PATIENCE.0 };
        let charge = ball_x.filter(|_| self.unhurt_ticks > patience);
        self.flinch_ticks_left = self.flinch_ticks_left.saturating_sub(1);
        match self.character {
            Character::Squid => self.dart(charge),
            _ => self.pace(charge),
        }
        let mends = self.character == Character::King && clock.is_multiple_of(MEND_TICKS);
        if mends && self.spare_bricks > 0 && bricks.mend_near(self.at, clock) {
            self.spare_bricks -= 1;
        }
    }

    /// Takes a blow unless it has just taken one, and says whether it did.
    pub fn strike(&mut self) -> bool {
        if self.flinch_ticks_left > 0 {
            return false;
        }
        self.health -= 1;
        self.flinch_ticks_left = FLINCH_TICKS;
        self.unhurt_ticks = 0;
        true
    }

    /// Nothing while it darts.
    pub fn body(&self) -> Option<Capsule> {
        (!self.is_darting).then_some(Capsule { from: self.at, to: self.at, radius: Self::RADIUS })
    }

    /// The hammers or moons that circle it.
    pub fn guards(&self, clock: f32) -> impl Iterator<Item = Capsule> {
        let (count, half_length) = match self.character {
            Character::King | Character::Squid => (0, 0.0),
            Character::Smith => (self.phase + 1, 20.0),
            Character::Eclipse => (self.phase, 0.0),
        };
        (0..count).map(move |guard| {
            let outward = ease::direction(clock / GUARD_TURN_TICKS + guard as f32 / count as f32);
            let centre = self.at + outward * GUARD_DISTANCE;
            let half = outward.perpendicular() * half_length;
            Capsule { from: centre - half, to: centre + half, radius: 17.0 }
        })
    }

    pub fn well(&self) -> Option<Well> {
        (self.character == Character::Eclipse).then_some(Well { at: self.at, pull: 1.0 })
    }

    /// Walks from end to end of its lane or, to `charge`, toward that x.
    fn pace(&mut self, charge: Option<f32>) {
        let ends = [self.places[0].x, self.places[self.places.len() - 1].x];
        let mut speed = PACE + PACE_PER_PHASE * self.phase as f32;
        if (ends[self.place] - self.at.x).abs() < BRAKING_DISTANCE / 2.0 {
            self.place = 1 - self.place;
        }
        let mut goal = ends[self.place];
        if let Some(x) = charge {
            goal = self.within_lane(x);
            speed = CHARGE_SPEED;
        }
        let wanted = speed * ((goal - self.at.x) / BRAKING_DISTANCE).clamp(-1.0, 1.0);
        self.velocity_x += (wanted - self.velocity_x) * AGILITY;
        self.at.x += self.velocity_x;
    }

    /// Darts to the next place after a blow, and waits there until it is time to `charge`.
    fn dart(&mut self, charge: Option<f32>) {
        if self.is_darting {
            let way = self.places[self.place] - self.at;
            self.is_darting = way.length() > DART_SPEED;
            self.at += if self.is_darting { way.unit() * DART_SPEED } else { way };
        } else if let Some(x) = charge {
            self.at.x += (self.within_lane(x) - self.at.x).clamp(-CHARGE_SPEED, CHARGE_SPEED);
        } else if self.flinch_ticks_left == FLINCH_TICKS / 2 {
            self.place = (self.place + 1) % self.places.len();
            self.is_darting = true;
        }
    }

    /// The nearest x that lies between its outermost places.
    fn within_lane(&self, x: f32) -> f32 {
        let lane = self.places.iter().map(|place| place.x);
        x.clamp(lane.clone().fold(f32::MAX, f32::min), lane.fold(f32::MIN, f32::max))
    }
}
