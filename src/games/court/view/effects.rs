//! The sounds and sparks that Rally and Versus share.

use crate::games::court::CourtEvent;
use crate::games::display::Effect;
use crate::scene::Hue;
use crate::sound::Sfx;

/// `hue` is the ball's.
pub fn of_court(event: CourtEvent, hue: Hue) -> Effect {
    match event {
        CourtEvent::PaddleHit { velocity, streak, .. } => {
            let sparks = Effect::burst(Sfx::Paddle, hue, 8, 110.0).raised(streak);
            Effect { drift: velocity.unit() * 60.0, ..sparks }
        }
        CourtEvent::WallHit => Effect::burst(Sfx::Wall, hue, 6, 50.0),
        CourtEvent::ColliderHit => {
            Effect { shake: Some(2.0), ..Effect::burst(Sfx::Bumper, Hue::Pink, 10, 80.0) }
        }
        CourtEvent::ServeBeat => Effect::sound(Sfx::Count, hue),
    }
}

pub fn boss_beaten(hue: Hue) -> Effect {
    Effect {
        shards: 30,
        ring: Some(170.0),
        shake: Some(9.0),
        ..Effect::burst(Sfx::Crash, hue, 40, 300.0)
    }
}
