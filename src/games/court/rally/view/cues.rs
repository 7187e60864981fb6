//! The sound, the sparks and the timeline mark of each event.

use crate::games::court::rally::event::RallyEvent;
use crate::games::court::view::effects;
use crate::games::display::{Cue, Effect};
use crate::games::{Event, Milestone};
use crate::scene::Hue;
use crate::sound::Sfx;

/// `hue` is that of the thing that was hit, or else the ball's.
pub fn cue(event: Event<RallyEvent>, hue: Hue) -> Cue {
    let cue = Cue::new(event.at, effect(event.kind, hue));
    match event.kind {
        RallyEvent::LifeLost => cue.marked(Milestone::Loss),
        kind if clears_board(kind) => {
            Cue { changes_backdrop: true, ..cue }.marked(Milestone::Chapter)
        }
        _ => cue,
    }
}

pub fn clears_board(kind: RallyEvent) -> bool {
    matches!(kind, RallyEvent::StageCleared { .. } | RallyEvent::BossBeaten { .. })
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
        RallyEvent::LifeLost => Effect::loss(),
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
