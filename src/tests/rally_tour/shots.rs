//! What one flight of the ball can take from a fresh board, with no smash.

use blipcade::games::court::rally::Rally;
use blipcade::games::court::{Contact, shot};
use blipcade::games::{Rules, Side, TickInput};

use super::person::most_urgent;

/// Long enough for any fuse to burn to its end.
const FUSE_TICKS: u32 = 700;

/// The most gems that the serve takes, wherever the paddle stands. `rally` is about to serve.
pub fn best_serve(rally: &Rally) -> u32 {
    let places = (100..=1180).step_by(20);
    places.map(|x| gems_taken(rally.clone(), x as f32)).max().unwrap()
}

/// The gems taken by each of many shots, from both paddles.
pub fn shots(rally: &Rally) -> impl Iterator<Item = u32> {
    let speed = rally.court.ball().velocity.length();
    let offsets = [0.7, -0.7, 0.8, -0.8, 0.5, -0.5, 0.3, -0.3, 0.1, -0.1];
    let aims =
        offsets.into_iter().flat_map(|offset| [Side::Top, Side::Bottom].map(|it| (it, offset)));
    aims.flat_map(move |(side, offset)| {
        (100..=1180).step_by(40).map(move |x| {
            let mut rally = rally.clone();
            rally.court.serve(side, shot::slope(offset), speed);
            gems_taken(rally, x as f32)
        })
    })
}

/// Lets the ball go from `x` and fly to a paddle's line, and then waits for the fuses.
fn gems_taken(mut rally: Rally, x: f32) -> u32 {
    let gems = rally.board.gems.list.len() as u32;
    let phase = rally.phase;
    let is_over = |rally: &Rally| rally.standing().ending.is_some() || rally.phase != phase;
    while rally.court.is_serving() {
        rally.tick(TickInput::paddle(x));
    }
    let is_return = |it: &Contact| matches!(it, Contact::Returned(..));
    while !is_over(&rally) && !rally.court.contacts().iter().any(is_return) {
        rally.tick(TickInput::paddle(most_urgent(&rally).map_or(x, |ball| ball.at.x)));
    }
    let mut quiet_ticks = 0;
    for _ in 0..FUSE_TICKS {
        if is_over(&rally) || quiet_ticks > 30 {
            break;
        }
        // A serve that never leaves keeps the ball out of the way.
        rally.court.serve(Side::Bottom, 0.0, 1.0);
        rally.tick(TickInput::paddle(x));
        quiet_ticks = if rally.events.new_ones().is_empty() { quiet_ticks + 1 } else { 0 };
    }
    if is_over(&rally) { gems } else { gems - rally.board.gems.list.len() as u32 }
}
