//! The words over the court: the banner of a cleared stage, and the hint that opens the next.

use crate::games::court::rally::event::RallyEvent;
use crate::games::display::{RecentEvents, banner};
use crate::games::{FIELD, Ticks};
use crate::geometry::{Vec2, ease};
use crate::messages::{Text, text};
use crate::scene::{Hue, Pen, TextStyle};

/// The seconds into a stage at which its hint has faded.
const HINT_SECONDS: f32 = 6.0;

/// The points for the stage that was last cleared, and the seconds since then.
fn last_cleared(recent: RecentEvents<RallyEvent>) -> Option<(u32, f32)> {
    recent.iter().find_map(|(event, age)| match event.kind {
        RallyEvent::StageCleared { points } => Some((points, age)),
        _ => None,
    })
}

pub fn draw_banner(pen: &mut Pen, at: Vec2, recent: RecentEvents<RallyEvent>) {
    if let Some((points, age)) = last_cleared(recent) {
        let words = text!("stage-cleared", points = points);
        banner::draw(pen, at, FIELD.max.x, &words, pen.palette.hue(Hue::Gold), age);
    }
}

/// It fades in once the banner has gone. `played` is the time since the board was laid out.
pub fn draw_hint(
    pen: &mut Pen,
    at: Vec2,
    recent: RecentEvents<RallyEvent>,
    played: Ticks,
    hint: impl FnOnce() -> Text,
) {
    let since_cleared = last_cleared(recent).map_or(f32::MAX, |(_, age)| age);
    let arrived = ease::share(since_cleared, banner::SECONDS, banner::SECONDS + 0.3);
    let left = 1.0 - ease::share(played.seconds() as f32, HINT_SECONDS - 0.6, HINT_SECONDS);
    if left > 0.0 {
        pen.text(at, TextStyle::label(pen.palette.text.faded(arrived * left)), hint());
    }
}
