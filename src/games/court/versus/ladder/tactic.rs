//! A plan for one ball: where to wait for it, and what to do with it.

use crate::games::court::computer::Approach;
use crate::games::court::versus::rival::landing_of_shot;
use crate::games::court::{ComputerPlayer, Court};
use crate::games::{PaddleX, Side};

/// A chaser stops to swing when the ball is this far off, and so falls short of a slanting one.
const CHASE_ENDS: f32 = 100.0;
/// A sweep starts this long before the ball comes, and lasts as long after.
const SWEEP_TICKS: f32 = 22.0;
/// A placed shot tries offsets on the paddle that are this far apart.
const OFFSET_STEP: f32 = 0.05;
/// It stays short of the paddle's ends, to leave room for error.
const OFFSET_STEPS: i32 = 13;

#[derive(Clone, Copy, Debug)]
pub struct Tactic {
    /// The x to go to while no ball is coming.
    pub waits_at: f32,
    pub shot: Shot,
}

#[derive(Clone, Copy, Debug)]
pub enum Shot {
    /// Runs after the ball itself, with no thought for where it is going.
    Chased,
    /// Takes the ball at this offset on the paddle, from -1 to 1.
    Angled(f32),
    /// Sends the ball as near to this x as it safely can.
    Placed(f32),
    /// Steps aside, and then moves through the ball at this velocity, in units a tick.
    Swept(f32),
}

impl Tactic {
    /// One tick of `player` on `side`.
    pub fn play(self, player: &mut ComputerPlayer, court: &Court, side: Side) -> PaddleX {
        let approach = player.watch(court, &[side], |_, x| match self.shot {
            Shot::Angled(offset) => offset,
            Shot::Placed(target) => offset_toward(court, side, x, target),
            Shot::Chased | Shot::Swept(_) => 0.0,
        });
        let target = approach.map_or(self.waits_at, |approach| {
            let aside = match self.shot {
                Shot::Chased => chased_x(approach, court, side) - approach.landing,
                Shot::Swept(velocity) => {
                    -velocity * approach.ticks_left.clamp(-SWEEP_TICKS, SWEEP_TICKS)
                }
                Shot::Angled(_) | Shot::Placed(_) => 0.0,
            };
            approach.stand_at + aside
        });
        player.move_toward(target, court.dimensions_at(side))
    }
}

/// The x that the ball should have reached by now, or that it had when the chase ended.
fn chased_x(approach: Approach, court: &Court, side: Side) -> f32 {
    let distance = (approach.seen.velocity.y.abs() * approach.ticks_left).max(CHASE_ENDS);
    let y = court.dimensions.line(side) + side.inward() * distance;
    approach.seen.straight_to(y, court.dimensions.ball_radius)
}

/// The offset on the paddle that sends a ball, met at `x`, nearest to `target`.
pub(super) fn offset_toward(court: &Court, side: Side, x: f32, target: f32) -> f32 {
    let distance = |offset: f32| (landing_of_shot(court, side, x, offset) - target).abs();
    let offsets = (-OFFSET_STEPS..=OFFSET_STEPS).map(|step| step as f32 * OFFSET_STEP);
    offsets.min_by(|&a, &b| distance(a).total_cmp(&distance(b))).unwrap_or(0.0)
}
