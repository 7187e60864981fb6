//! The sound, sparks and timeline mark of each of Snake's events.

use super::event::{SnakeEvent, SnakeEvents};
use crate::games::Milestone;
use crate::games::display::{Cue, Cues, Effect};
use crate::geometry::Direction;
use crate::scene::Hue;
use crate::sound::Sfx;

pub const HUE: Hue = Hue::Mint;
/// The steps of the scale by which a bonus's sound is raised.
const BONUS_PITCH: u8 = 7;

/// The cues of the last tick. Sparks drift along the snake's `heading`.
pub fn cues(events: &SnakeEvents, heading: Direction) -> Cues {
    let drift = heading.vector() * 40.0;
    let cues = events.new_ones().iter().map(|event| Cue {
        milestone: milestone(event.kind),
        ..Cue::new(event.at, Effect { drift, ..effect(event.kind) })
    });
    cues.collect()
}

fn effect(event: SnakeEvent) -> Effect {
    match event {
        SnakeEvent::Turned => Effect::sound(Sfx::Turn, HUE),
        SnakeEvent::Ate { points, streak } => {
            let burst = Effect::burst(Sfx::Eat, Hue::Coral, 5, 60.0).raised(streak);
            Effect { shards: 7, points: Some(points), ..burst }
        }
        SnakeEvent::BonusTaken { points } => Effect::prize(points).raised(BONUS_PITCH),
        SnakeEvent::CropRipened => Effect::sound(Sfx::Level, HUE),
        SnakeEvent::Teleported => Effect::portal(),
        SnakeEvent::KeyTaken => {
            Effect { ring: Some(60.0), ..Effect::burst(Sfx::Bonus, Hue::Gold, 12, 80.0) }
        }
        SnakeEvent::GatesOpened | SnakeEvent::ExitOpened => {
            Effect { ring: Some(70.0), ..Effect::burst(Sfx::Unlock, Hue::Gold, 10, 70.0) }
        }
        SnakeEvent::Poisoned => Effect {
            shards: 8,
            shake: Some(3.0),
            ..Effect::burst(Sfx::Poison, Hue::Violet, 6, 70.0)
        },
        SnakeEvent::BonusAppeared | SnakeEvent::AppleRegrew | SnakeEvent::JewelAppeared => {
            Effect { ring: Some(70.0), ..Effect::sound(Sfx::Bonus, Hue::Gold) }
        }
        SnakeEvent::ShuttersChanged => Effect::sound(Sfx::Wall, HUE),
        SnakeEvent::GuardianHit => Effect {
            shards: 8,
            shake: Some(4.0),
            ..Effect::burst(Sfx::BossHit, Hue::Pink, 14, 120.0)
        },
        SnakeEvent::GuardianDefeated => Effect {
            shards: 30,
            ring: Some(170.0),
            shake: Some(9.0),
            ..Effect::burst(Sfx::Crash, Hue::Pink, 40, 300.0)
        },
        SnakeEvent::Cleared => Effect::stage_cleared(),
        SnakeEvent::Crashed => Effect { sound: Sfx::Crash.into(), ..Effect::loss() },
        SnakeEvent::Counted => Effect::sound(Sfx::Count, HUE),
    }
}

fn milestone(event: SnakeEvent) -> Option<Milestone> {
    match event {
        SnakeEvent::CropRipened | SnakeEvent::GuardianDefeated | SnakeEvent::Cleared => {
            Some(Milestone::Chapter)
        }
        SnakeEvent::Crashed => Some(Milestone::Loss),
        _ => None,
    }
}
