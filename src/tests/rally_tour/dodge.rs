//! How every bot keeps out of a boss's attacks.

use blipcade::games::court::rally::Attack;

/// A bot begins to get out of the way this long before an attack lands.
const HEED_TICKS: u32 = 100;

/// A paddle that moves at most `speed` a tick, and wants `margin` between itself and a strip.
#[derive(Clone, Copy)]
pub struct Dodger {
    pub x: f32,
    pub speed: f32,
    pub margin: f32,
}

impl Dodger {
    /// `target`, unless going there means being hit. Then it is the edge of the strip that is
    /// nearer to `ball_x`, or the other if that one is too far.
    pub fn steer(self, target: f32, ball_x: f32, attacks: &[Attack]) -> f32 {
        for attack in attacks.iter().filter(|attack| attack.ticks_left < HEED_TICKS) {
            let range = self.speed * attack.ticks_left as f32;
            let reached = target.clamp(self.x - range, self.x + range);
            let clearance = attack.half_width + self.margin;
            if (reached - attack.x).abs() < clearance {
                let edge_toward = |x: f32| attack.x + clearance.copysign(x - attack.x);
                let is_in_range = (edge_toward(ball_x) - self.x).abs() <= range;
                return edge_toward(if is_in_range { ball_x } else { self.x });
            }
        }
        target
    }
}
