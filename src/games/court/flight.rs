//! One ball's swept flight from one contact to the next.

use super::shot::{self, Deflection};
use super::{Ball, Dimensions, per_tick};
use crate::games::{FIELD, Side};
use crate::geometry::{Capsule, Vec2};

/// After this many deflections in one crossing a ball passes through colliders, so that nothing
/// can trap it.
const MAX_DEFLECTIONS: u32 = 5;
/// Slower than the slowest keys, so that a paddle can keep up with a ball that is carried.
const CARRY_SPEED: f32 = per_tick(900.0);

/// An index into a court's colliders.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ColliderId(pub usize);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    /// The ball rides on a paddle, and will leave with the velocity that it already has.
    Serving {
        side: Side,
        ticks_left: u32,
    },
    Flying,
    /// The ball is moving through a portal. It touches nothing, and keeps its velocity for later.
    Carried {
        to: Vec2,
    },
    /// The ball has passed a paddle, and is on its way out.
    Escaping(Side),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Touch {
    Wall,
    Collider(ColliderId),
    /// The ball is level with a paddle's face, and not yet turned back.
    Line(Side),
}

/// How well a smash was timed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Smash {
    Good,
    Perfect,
}

#[derive(Clone, Copy, Debug)]
pub struct Flight {
    pub ball: Ball,
    /// Where the ball was a tick ago.
    pub previous: Vec2,
    pub phase: Phase,
    /// Since the ball last reached a paddle's line.
    pub deflections: u32,
    /// Lasts until the ball next reaches a paddle's line. The game's rules say what it does.
    pub smash: Option<Smash>,
    deflection: Deflection,
}

impl Flight {
    pub fn new(ball: Ball, phase: Phase, deflection: Deflection) -> Self {
        Self { ball, previous: ball.at, phase, deflections: 0, smash: None, deflection }
    }

    pub fn passes_through_colliders(&self) -> bool {
        self.deflections >= MAX_DEFLECTIONS
    }

    /// Moves to the first thing touched within `time_left`, in ticks, and takes the time used off
    /// it. Calling until nothing is touched spends the whole time, so a bounce loses no distance.
    pub fn fly(
        &mut self,
        time_left: &mut f32,
        sizes: Dimensions,
        colliders: &[Capsule],
    ) -> Option<Touch> {
        let (time, touch) = self.first_touch(*time_left, sizes, colliders);
        self.ball.at += self.ball.velocity * time;
        *time_left -= time;
        match touch? {
            Touch::Wall => {
                self.ball.at.x = self.wall_ahead(sizes);
                self.ball.velocity.x = -self.ball.velocity.x;
                self.ball.spin = -self.ball.spin;
            }
            Touch::Collider(ColliderId(index)) => {
                let normal = colliders[index].offset_to(self.ball.at).unit();
                shot::deflect(&mut self.ball, normal, self.deflection);
                self.deflections += 1;
            }
            Touch::Line(_) => {
                self.deflections = 0;
                self.smash = None;
            }
        }
        touch
    }

    /// One tick of being carried. Returns whether the ball has arrived.
    pub fn carry(&mut self, to: Vec2) -> bool {
        let way = to - self.ball.at;
        let arrives = way.length() <= CARRY_SPEED;
        if arrives {
            self.ball.at = to;
            self.phase = Phase::Flying;
        } else {
            self.ball.at += way.unit() * CARRY_SPEED;
        }
        arrives
    }

    /// The ball as it will be when it next reaches a paddle's line, if it is in flight.
    pub fn forecast(mut self, sizes: Dimensions, colliders: &[Capsule]) -> Option<Ball> {
        while self.phase == Phase::Flying {
            shot::curve(&mut self.ball);
            let mut time_left = 1.0;
            while let Some(touch) = self.fly(&mut time_left, sizes, colliders) {
                if let Touch::Line(_) = touch {
                    return Some(self.ball);
                }
            }
        }
        None
    }

    /// The x of the ball's centre when it meets the wall that it is moving toward.
    fn wall_ahead(&self, sizes: Dimensions) -> f32 {
        if self.ball.velocity.x > 0.0 { FIELD.max.x - sizes.ball_radius } else { sizes.ball_radius }
    }

    /// The time until the first touch, or all of `time_left` if there is none.
    fn first_touch(
        &self,
        time_left: f32,
        sizes: Dimensions,
        colliders: &[Capsule],
    ) -> (f32, Option<Touch>) {
        let Ball { at, velocity, .. } = self.ball;
        let mut earliest = time_left;
        let mut first = None;
        let mut consider = |time: f32, touch| {
            if time <= earliest {
                earliest = time.max(0.0);
                first = Some(touch);
            }
        };
        if velocity.x != 0.0 {
            consider((self.wall_ahead(sizes) - at.x) / velocity.x, Touch::Wall);
        }
        if self.phase == Phase::Flying {
            let side = self.ball.heading();
            consider((sizes.line(side) - at.y) / velocity.y, Touch::Line(side));
        }
        if !self.passes_through_colliders() {
            for (index, collider) in colliders.iter().enumerate() {
                if let Some(time) = collider.sweep(at, sizes.ball_radius, velocity) {
                    consider(time, Touch::Collider(ColliderId(index)));
                }
            }
        }
        (earliest, first)
    }
}
