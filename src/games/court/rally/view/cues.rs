//! The sound, the sparks and the timeline mark of each event.

use super::smash;
use crate::games::court::Smash;
use crate::games::court::rally::event::RallyEvent;
use crate::games::court::rally::gems::BLAST_REACH;
use crate::games::court::view::effects;
use crate::games::display::{Cue, Effect};
use crate::games::{Event, Milestone};
use crate::scene::Hue;
use crate::sound::Sfx;

/// `hue` is that of the thing that was hit, or else the ball's.
pub fn cue(event: Event<RallyEvent>, hue: Hue) -> Cue {
    let cue = Cue::new(event.at, effect(event.kind, hue));
    match event.kind {
        RallyEvent::LifeLost | RallyEvent::PaddleStruck => cue.marked(Milestone::Loss),
        kind if clears_board(kind) => {
            Cue { changes_backdrop: true, ..cue }.marked(Milestone::Chapter)
        }
        _ => cue,
    }
}

pub fn clears_board(kind: RallyEvent) -> bool {
    use RallyEvent::{BoardCleared, BossBeaten, StageCleared};
    matches!(kind, StageCleared { .. } | BoardCleared | BossBeaten { .. })
}

fn effect(kind: RallyEvent, hue: Hue) -> Effect {
    match kind {
        RallyEvent::Court(event) => effects::of_court(event, hue),
        RallyEvent::GemTaken { points, streak } => Effect::prize(points).raised(streak),
        RallyEvent::BrickBroken { streak } => {
            Effect { shards: 8, ..Effect::burst(Sfx::Break, hue, 4, 75.0) }.raised(streak)
        }
        RallyEvent::BrickChipped => Effect { shards: 2, ..Effect::burst(Sfx::Chip, hue, 5, 55.0) },
        RallyEvent::Teleported => Effect::portal(),
        RallyEvent::PickupTaken => {
            Effect { ring: Some(90.0), ..Effect::burst(Sfx::PowerUp, Hue::Mint, 16, 110.0) }
        }
        RallyEvent::ExtraBallLost => Effect::burst(Sfx::Wall, hue, 8, 60.0),
        RallyEvent::LifeLost | RallyEvent::PaddleStruck => Effect::loss(),
        RallyEvent::Blast => Effect::burst(Sfx::Blast, Hue::Orange, 8, BLAST_REACH),
        RallyEvent::SmashCharged => Effect::sound(Sfx::Charged, Hue::Gold),
        RallyEvent::Smashed(smash @ Smash::Good) => {
            Effect { shake: Some(4.0), ..Effect::burst(Sfx::Smash, smash::hue(smash), 16, 150.0) }
        }
        RallyEvent::Smashed(smash @ Smash::Perfect) => Effect {
            shake: Some(8.0),
            ..Effect::burst(Sfx::PerfectSmash, smash::hue(smash), 32, 240.0)
        },
        RallyEvent::BossUnhurt => Effect::burst(Sfx::Clang, Hue::White, 6, 60.0),
        RallyEvent::BossOpened => {
            Effect { shards: 14, ..Effect::burst(Sfx::Unlock, Hue::White, 6, 170.0) }
        }
        RallyEvent::AttackBegun => Effect::sound(Sfx::Alarm, Hue::Coral),
        RallyEvent::AttackLanded => {
            Effect { shards: 6, shake: Some(3.0), ..Effect::burst(Sfx::Slam, Hue::Coral, 8, 90.0) }
        }
        RallyEvent::BossFell(_) => Effect::sound(Sfx::Poison, hue),
        RallyEvent::BoardCleared => {
            Effect { ring: Some(120.0), ..Effect::burst(Sfx::Level, Hue::Gold, 24, 200.0) }
        }
        RallyEvent::BossHit { points } => Effect {
            shards: 8,
            points: Some(points),
            shake: Some(4.0),
            ..Effect::burst(Sfx::BossHit, hue, 14, 120.0)
        },
        RallyEvent::BossBeaten { points } => {
            Effect { points: Some(points), ..effects::boss_beaten(hue) }
        }
        RallyEvent::StageCleared { .. } => Effect::stage_cleared(),
    }
}
