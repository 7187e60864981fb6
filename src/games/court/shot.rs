//! Aim and spin, for Rally and Versus.
//!
//! A direction is a slope, the units across for each unit along the court, so no trigonometry is
//! needed.

use super::{Ball, per_tick};
use crate::games::Side;
use crate::geometry::{Rng, Vec2, vec2};

/// 5 degrees. A straight shot could bounce between the paddles for ever.
pub const MIN_SLOPE: f32 = 0.09;
/// 51 degrees, from the very end of a paddle.
const END_SLOPE: f32 = 1.25;
/// 56 degrees. Neither spin nor a collider turns the ball further, so a crossing is never slow.
pub const MAX_SLOPE: f32 = 1.5;

/// The least share of its speed at which a ball moves away from a collider that it has hit.
const LEAST_OUTWARD: f32 = 0.05;

/// The paddle speed that gives the most spin.
const FULL_SPIN_SWEEP: f32 = per_tick(1000.0);
/// Radians that full spin turns the ball for each unit flown.
const CURVE_PER_UNIT: f32 = 0.0015;
/// The share of the spin that is lost for each unit flown.
const FADE_PER_UNIT: f32 = 0.0012;

/// A paddle's contact with a ball.
#[derive(Clone, Copy, Debug)]
pub struct PaddleHit {
    pub side: Side,
    /// Where on the paddle, from -1 at its left end to 1 at its right.
    pub offset: f32,
    /// The paddle's mean velocity, in units a tick.
    pub sweep: f32,
}

/// The slope of a shot from `offset` along the paddle.
pub fn slope(offset: f32) -> f32 {
    // Finer near the middle, where most shots are made.
    let out = offset.abs() * (0.7 + 0.3 * offset.abs());
    (MIN_SLOPE + (END_SLOPE - MIN_SLOPE) * out).copysign(offset)
}

pub fn serve_slope(rng: &mut Rng) -> f32 {
    rng.between(0.15, 0.55) * rng.sign()
}

/// Sends the ball back at `speed`, angled by where it met the paddle and spun by the paddle's motion.
pub fn strike(ball: &mut Ball, hit: PaddleHit, speed: f32) {
    // A hit on the exact centre keeps the sideways direction of the ball.
    let offset = if hit.offset == 0.0 { 0.0_f32.copysign(ball.velocity.x) } else { hit.offset };
    ball.velocity = vec2(slope(offset), hit.side.inward()).unit() * speed;
    ball.spin = (hit.sweep / FULL_SPIN_SWEEP).clamp(-1.0, 1.0);
}

/// One tick of spin.
pub(super) fn curve(ball: &mut Ball) {
    if ball.spin != 0.0 {
        let speed = ball.velocity.length();
        let slope = ball.velocity.x / ball.velocity.y.abs();
        let bent = slope + ball.spin * CURVE_PER_UNIT * speed * (1.0 + slope * slope);
        ball.velocity = along(bent, ball.velocity.y, speed);
        ball.spin *= 1.0 - FADE_PER_UNIT * speed;
    }
}

/// Adds `change` to the ball's slope, within the limit, and keeps its speed and its heading.
pub(super) fn bend(ball: &mut Ball, change: f32) {
    let slope = ball.velocity.x / ball.velocity.y.abs();
    ball.velocity = along(slope + change, ball.velocity.y, ball.velocity.length());
}

/// How a collider turns a ball.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deflection {
    /// The ball always leaves the surface.
    Outward,
    /// After a graze, the limit on the slope may turn the ball back into the collider. Version 1 of
    /// Rally's rules has this, and its stored runs depend on it.
    Unchecked,
}

/// The bounce off a collider, which takes away all spin.
pub(super) fn deflect(ball: &mut Ball, normal: Vec2, deflection: Deflection) {
    let speed = ball.velocity.length();
    let mirrored = ball.velocity.mirror(normal);
    let slope = mirrored.x / mirrored.y.abs().max(f32::MIN_POSITIVE);
    let slanted = slope.abs().max(MIN_SLOPE).copysign(slope);
    let mut velocity = along(slanted, mirrored.y, speed);

    let leaves = |velocity: &Vec2| velocity.dot(normal) >= LEAST_OUTWARD * speed;
    if deflection == Deflection::Outward && !leaves(&velocity) {
        // Of the directions within the limits that do leave, take the nearest to the true bounce.
        let nudged = mirrored + normal * (2.0 * LEAST_OUTWARD * speed);
        let nudged_slope = nudged.x / nudged.y.abs().max(f32::MIN_POSITIVE);
        let slopes = [
            nudged_slope.abs().max(MIN_SLOPE).copysign(nudged_slope),
            MAX_SLOPE,
            -MAX_SLOPE,
            MIN_SLOPE,
            -MIN_SLOPE,
        ];
        let allowed =
            slopes.into_iter().flat_map(|slope| [-1.0, 1.0].map(|y| along(slope, y, speed)));
        let nearest =
            allowed.filter(leaves).max_by(|a, b| a.dot(mirrored).total_cmp(&b.dot(mirrored)));
        velocity = nearest.unwrap_or(velocity);
    }
    *ball = Ball::new(ball.at, velocity);
}

/// The velocity at `slope`, within its limit, that has the sign of `y`.
fn along(slope: f32, y: f32, speed: f32) -> Vec2 {
    vec2(slope.clamp(-MAX_SLOPE, MAX_SLOPE), 1.0_f32.copysign(y)).unit() * speed
}
