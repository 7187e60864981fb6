//! The four bosses: how each moves, guards itself and takes a hit.

use arrayvec::ArrayVec;

use super::bricks::Bricks;
use super::fixtures::Well;
use super::picture::MAX_WAYPOINTS;
use super::stage::{BossSpec, Character, Fight, WeakPoint};
use crate::games::Ticks;
use crate::games::court::{Smash, per_tick};
use crate::geometry::{Capsule, Vec2, ease, vec2};

/// After a hit, a boss cannot be hurt for this long.
pub const FLINCH_TICKS: u32 = 90;
/// Its speed when it paces, and what each phase adds.
const PACE: f32 = per_tick(85.0);
const PACE_PER_PHASE: f32 = per_tick(25.0);
const DART_SPEED: f32 = per_tick(750.0);
/// A boss that drifts to the ball does so after this long without a hit, and at this speed.
const DRIFT_DELAY: Ticks = Ticks::from_seconds(3);
const DRIFT_SPEED: f32 = per_tick(210.0);
/// It slows within this of where it is going, and each tick takes on this share of its new speed.
const BRAKING_DISTANCE: f32 = 60.0;
const AGILITY: f32 = 0.03;
const MEND_TICKS: u32 = 400;
/// The King has only so many bricks for each phase, so that they are no endless source of points.
const SPARE_BRICKS: u32 = 10;
const GUARD_DISTANCE: f32 = 112.0;
const GUARD_TURN_TICKS: f32 = 1100.0;
/// How long armour stays open, unless a hit closes it.
pub const OPEN_TICKS: u32 = 1080;
/// For a gap in the armour to go round once.
const GAP_TURN_TICKS: f32 = 1900.0;
/// The cosine of the angle from the middle of a gap to its edge, which is 78 degrees.
const GAP_COSINE: f32 = 0.2;

/// Where a boss can be hurt at this moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WeakSide {
    Nowhere,
    /// In a gap that faces this way.
    Facing(Vec2),
    Everywhere,
}

impl WeakSide {
    /// Whether it takes in the side that faces along the unit vector `outward`.
    pub fn includes(self, outward: Vec2) -> bool {
        match self {
            Self::Nowhere => false,
            Self::Facing(gap) => gap.dot(outward) > GAP_COSINE,
            Self::Everywhere => true,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Boss {
    pub character: Character,
    /// From 0.
    pub phase: u32,
    pub at: Vec2,
    pub health: u32,
    pub full_health: u32,
    pub flinch_ticks_left: u32,
    pub fight: Option<Fight>,
    pub open_ticks_left: u32,
    waypoints: ArrayVec<Vec2, MAX_WAYPOINTS>,
    /// The index of the waypoint that it is heading for, or waiting at.
    goal: usize,
    velocity_x: f32,
    is_darting: bool,
    /// Ticks of play since the last hit.
    unhurt_ticks: u32,
    spare_bricks: u32,
}

impl Boss {
    pub const RADIUS: f32 = 64.0;

    /// It paces between the first and the last of `waypoints`, or darts among them all.
    pub fn new(
        spec: BossSpec,
        fight: Option<Fight>,
        phase: u32,
        waypoints: ArrayVec<Vec2, MAX_WAYPOINTS>,
    ) -> Self {
        let middle = waypoints[0].lerp(waypoints[waypoints.len() - 1], 0.5);
        Self {
            character: spec.character,
            phase,
            at: if spec.character == Character::Squid { waypoints[0] } else { middle },
            health: spec.health.get(),
            full_health: spec.health.get(),
            flinch_ticks_left: 0,
            fight,
            open_ticks_left: 0,
            waypoints,
            goal: 0,
            velocity_x: 0.0,
            is_darting: false,
            unhurt_ticks: 0,
            spare_bricks: SPARE_BRICKS,
        }
    }

    /// `ball_x` is where a ball in play is likely to pass, if the boss is to drift to it.
    pub fn tick(&mut self, clock: u32, ball_x: Option<f32>, bricks: &mut Bricks) {
        self.unhurt_ticks += u32::from(ball_x.is_some());
        // One hit from defeat, it waits only until it has stopped flinching.
        let delay = if self.health == 1 { FLINCH_TICKS } else { DRIFT_DELAY.0 };
        let drift_to = ball_x.filter(|_| self.unhurt_ticks > delay);
        self.flinch_ticks_left = self.flinch_ticks_left.saturating_sub(1);
        self.open_ticks_left = self.open_ticks_left.saturating_sub(1);
        match self.character {
            Character::Squid => self.dart(drift_to),
            _ => self.pace(drift_to),
        }
        let mends = self.character == Character::King && clock.is_multiple_of(MEND_TICKS);
        if mends && self.spare_bricks > 0 && bricks.mend_near(self.at, clock) {
            self.spare_bricks -= 1;
        }
    }

    pub fn weak_side(&self, clock: f32) -> WeakSide {
        match self.fight.map(|fight| fight.weak_point) {
            Some(WeakPoint::Crown) => WeakSide::Facing(vec2(0.0, -1.0)),
            Some(WeakPoint::Circling) => {
                WeakSide::Facing(ease::direction(0.5 - clock / GAP_TURN_TICKS))
            }
            Some(_) if self.open_ticks_left == 0 => WeakSide::Nowhere,
            _ => WeakSide::Everywhere,
        }
    }

    /// Opens its armour if `cause` is its weak point, and returns whether it did.
    pub fn open(&mut self, cause: WeakPoint) -> bool {
        let opens = self.fight.is_some_and(|fight| fight.weak_point == cause);
        if opens {
            self.open_ticks_left = OPEN_TICKS;
        }
        opens
    }

    /// What a ball at `at` would take from its health. Only a perfect smash gets through armour.
    pub fn damage_from(&self, at: Vec2, smash: Option<Smash>, clock: f32) -> u32 {
        let is_weak = self.weak_side(clock).includes((at - self.at).unit());
        match (is_weak, smash) {
            (true, Some(_)) => 2,
            (true, None) | (false, Some(Smash::Perfect)) => 1,
            (false, _) => 0,
        }
    }

    /// Takes a hit unless it is still flinching, and returns whether it did.
    pub fn strike(&mut self, damage: u32) -> bool {
        if self.flinch_ticks_left > 0 {
            return false;
        }
        self.health = self.health.saturating_sub(damage);
        self.open_ticks_left = 0;
        self.flinch_ticks_left = FLINCH_TICKS;
        self.unhurt_ticks = 0;
        true
    }

    /// `None` while it darts, when the ball passes through it.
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

    /// Walks from end to end of its lane or, if there is one, toward `drift_to`.
    fn pace(&mut self, drift_to: Option<f32>) {
        let ends = [self.waypoints[0].x, self.waypoints[self.waypoints.len() - 1].x];
        let mut speed = PACE + PACE_PER_PHASE * self.phase as f32;
        if (ends[self.goal] - self.at.x).abs() < BRAKING_DISTANCE / 2.0 {
            self.goal = 1 - self.goal;
        }
        let mut goal = ends[self.goal];
        if let Some(x) = drift_to {
            goal = self.within_lane(x);
            speed = DRIFT_SPEED;
        }
        let wanted = speed * ((goal - self.at.x) / BRAKING_DISTANCE).clamp(-1.0, 1.0);
        self.velocity_x += (wanted - self.velocity_x) * AGILITY;
        self.at.x += self.velocity_x;
    }

    /// Darts to the next waypoint after a hit, and waits there until it has an x to `drift_to`.
    fn dart(&mut self, drift_to: Option<f32>) {
        if self.is_darting {
            let way = self.waypoints[self.goal] - self.at;
            self.is_darting = way.length() > DART_SPEED;
            self.at += if self.is_darting { way.unit() * DART_SPEED } else { way };
        } else if let Some(x) = drift_to {
            self.at.x += (self.within_lane(x) - self.at.x).clamp(-DRIFT_SPEED, DRIFT_SPEED);
        } else if self.flinch_ticks_left == FLINCH_TICKS / 2 {
            self.goal = (self.goal + 1) % self.waypoints.len();
            self.is_darting = true;
        }
    }

    /// The nearest x that lies between its outermost waypoints.
    fn within_lane(&self, x: f32) -> f32 {
        let lane = self.waypoints.iter().map(|waypoint| waypoint.x);
        x.clamp(lane.clone().fold(f32::MAX, f32::min), lane.fold(f32::MIN, f32::max))
    }
}
