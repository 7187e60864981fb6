//! Simple automatic play: the paddle of the menu's demo, and the press of the assist that smashes.

use super::board::Board;
use super::boss::Boss;
use super::gem::Gem;
use super::smash::{PERFECT_TICKS, SmashTerms};
use crate::games::Side;
use crate::games::court::flight::{Flight, Phase};
use crate::games::court::{Court, PaddleHit, shot};
use crate::geometry::Vec2;

pub fn paddle_x(court: &Court, board: &Board, ball: Vec2) -> f32 {
    if court.is_serving() {
        return court.paddle_x(Side::Bottom);
    }
    // Taking the ball off centre sends it roughly at the first target.
    let target = board.targets().next().map_or(ball.x, |at| at.x);
    ball.x - ((target - ball.x) / 4.0).clamp(-55.0, 55.0)
}

/// Whether the ball is about to meet the paddle, and a smash from there would hit something. The
/// press comes just too early to be perfect.
pub fn would_smash(court: &Court, board: &Board, flight: &Flight, terms: SmashTerms) -> bool {
    let sizes = court.dimensions;
    let mut ball = flight.ball;
    let ticks = sizes.ticks_to_line(ball);
    let moment = PERFECT_TICKS + 3.0..PERFECT_TICKS + 5.0;
    if flight.phase != Phase::Flying || !moment.contains(&ticks) {
        return false;
    }
    let side = ball.heading();
    ball.at += ball.velocity * ticks;
    let offset = ((ball.at.x - court.paddle_x(side)) / sizes.reach()).clamp(-1.0, 1.0);
    shot::strike(&mut ball, PaddleHit { side, offset, sweep: 0.0 }, 1.0);
    let reach = if board.boss.is_some() { Boss::RADIUS } else { Gem::RADIUS + terms.wake };
    let gap = |at: Vec2| (ball.straight_to(at.y, sizes.ball_radius) - at.x).abs();
    board.targets().any(|at| gap(at) < 1.5 * reach)
}
