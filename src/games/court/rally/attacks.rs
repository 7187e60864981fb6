//! A boss's attacks on the paddles.
//!
//! An attack marks a strip of the court, and lands there well over a second later. It costs a life
//! if the middle of the paddles is in the strip at that tick. A strip is narrower than a paddle and
//! keeps clear of the walls and of other strips, so a ball that comes down in it can still be
//! returned with the paddle's end.

use arrayvec::ArrayVec;

use super::event::RallyEvent;
use super::stage::{AttackPattern, Fight};
use crate::games::court::{Ball, Court};
use crate::games::{Events, FIELD, Side};
use crate::geometry::{Vec2, vec2};

/// About the time that a ball takes to cross the court.
const WARNING_TICKS: u32 = 330;
/// A strip's width, as a share of a paddle's.
const STRIP_SHARE: f32 = 0.55;
/// From the middle of a strip to the next, and to a wall, in half widths of a paddle.
const STRIP_SPACING: f32 = 2.6;
const WALL_CLEARANCE: f32 = 2.2;
/// Between the blows of a march.
const MARCH_TICKS: u32 = 100;

#[derive(Clone, Copy, Debug)]
pub struct Attack {
    /// The middle of its strip.
    pub x: f32,
    pub half_width: f32,
    /// Where the boss stood as it began.
    pub from: Vec2,
    /// Ticks since it was marked, and until it lands.
    pub age: u32,
    pub ticks_left: u32,
}

impl Attack {
    pub fn covers(&self, x: f32) -> bool {
        (x - self.x).abs() < self.half_width
    }
}

/// How a volley of attacks has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VolleyEnd {
    Dodged,
    Struck,
}

#[derive(Clone, Debug, Default)]
pub struct Attacks {
    /// The present volley, in the order in which it lands.
    pub list: ArrayVec<Attack, 3>,
    /// Ticks of play since the last volley ended.
    rested_ticks: u32,
}

impl Attacks {
    /// Begins a volley if the boss has rested. `ball` has just left a paddle of `half_width`.
    pub fn answer(
        &mut self,
        fight: Fight,
        from: Vec2,
        ball: Ball,
        half_width: f32,
        court: &Court,
        events: &mut Events<RallyEvent>,
    ) {
        if !self.list.is_empty() || self.rested_ticks < fight.rest.0 {
            return;
        }
        let sizes = court.dimensions;
        let landing = ball.straight_to(sizes.line(ball.heading()), sizes.ball_radius);
        let paddle_x = court.paddle_x(Side::Bottom);
        // Each strip is so many spacings from the aim, toward the middle, and lands so much later.
        let (aim, strips): (f32, &[(f32, u32)]) = match fight.attack {
            AttackPattern::AtPaddle => (paddle_x, &[(0.0, 0)]),
            AttackPattern::AtBall => (landing, &[(0.0, 0)]),
            AttackPattern::March => {
                (landing, &[(0.0, 0), (1.0, MARCH_TICKS), (2.0, 2 * MARCH_TICKS)])
            }
            AttackPattern::Fork => (landing, &[(-1.0, 0), (0.0, 0), (1.0, 0)]),
        };
        let clearance = WALL_CLEARANCE * half_width;
        let room = clearance..=FIELD.max.x - clearance;
        let aim = aim.clamp(*room.start(), *room.end());
        let spacing = (STRIP_SPACING * half_width).copysign(FIELD.centre().x - aim);
        let attacks = strips.iter().map(|&(spacings, delay)| Attack {
            x: aim + spacings * spacing,
            half_width: STRIP_SHARE * half_width,
            from,
            age: 0,
            ticks_left: WARNING_TICKS + delay,
        });
        self.list.extend(attacks.filter(|attack| room.contains(&attack.x)));
        events.add(RallyEvent::AttackBegun, from);
    }

    /// One tick of play. A volley ends at its first hit, so that it costs at most one life.
    pub fn tick(&mut self, paddle_x: f32, events: &mut Events<RallyEvent>) -> Option<VolleyEnd> {
        if self.list.is_empty() {
            self.rested_ticks += 1;
            return None;
        }
        self.rested_ticks = 0;
        let mut has_struck = false;
        for attack in &mut self.list {
            attack.age += 1;
            attack.ticks_left -= 1;
            if attack.ticks_left == 0 {
                has_struck |= attack.covers(paddle_x);
                for side in Side::BOTH {
                    events.add(RallyEvent::AttackLanded, vec2(attack.x, side.y_at(10.0)));
                }
            }
        }
        self.list.retain(|attack| attack.ticks_left > 0 && !has_struck);
        let end = if has_struck { VolleyEnd::Struck } else { VolleyEnd::Dodged };
        self.list.is_empty().then_some(end)
    }
}
