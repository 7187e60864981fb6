//! The score, the multiplier and the lives above the court, and the colours and music of a multiplier.

use crate::games::Events;
use crate::games::court::rally::event::RallyEvent;
use crate::games::court::rally::tally::MAX_MULTIPLIER;
use crate::games::display::{Band, FrameState, band, sprites};
use crate::geometry::vec2;
use crate::messages::text;
use crate::scene::{Align, Hue, Pen, TextStyle};
use crate::sound::{Music, MusicTheme};

pub const HUE: Hue = Hue::Cyan;

/// The score and the multiplier, at the left.
pub fn draw_score(
    pen: &mut Pen,
    band: Band,
    frame: &FrameState,
    events: &Events<RallyEvent>,
    score: u32,
    multiplier: u32,
) {
    let palette = pen.palette;
    let since_scoring = frame.clock.recent(events).age(|kind| {
        use RallyEvent::{BrickBroken, GemTaken, StageCleared};
        matches!(kind, GemTaken { .. } | BrickBroken { .. } | StageCleared { .. })
    });
    let after_score = band::draw_score(pen, band, score, since_scoring);
    let heat = palette.hue(heat_hue(multiplier));
    let style = TextStyle::label(heat).bitmap().aligned(Align::Left);
    let times = text!("rally-multiplier", multiplier = multiplier);
    let meter = after_score + vec2(pen.text_width(style, &times) + 10.0, 0.0);
    pen.text(after_score, style, times);
    band::draw_pips(pen, meter, 1.0, multiplier, MAX_MULTIPLIER, heat);
}

/// The lives that are left of `full_lives`, and the score to beat, at the right.
pub fn draw_lives(
    pen: &mut Pen,
    band: Band,
    frame: &FrameState,
    score: u32,
    lives: u32,
    full_lives: u32,
) {
    let palette = pen.palette;
    for life in 0..full_lives {
        let at = band.right - vec2(13.0 + 31.0 * (full_lives - 1 - life) as f32, 0.0);
        let (size, colour) =
            if life < lives { (12.0, palette.hue(Hue::Coral)) } else { (7.0, palette.line) };
        sprites::draw_heart(pen, at, size, colour);
    }
    band::draw_best(pen, band.right - vec2(31.0 * full_lives as f32 + 18.0, 0.0), score, frame);
}

/// From 0 to 1.
pub fn heat(multiplier: u32) -> f32 {
    (multiplier - 1) as f32 / (MAX_MULTIPLIER - 1) as f32
}

pub fn heat_hue(multiplier: u32) -> Hue {
    match multiplier {
        ..=1 => HUE,
        2 | 3 => Hue::Mint,
        4 | 5 => Hue::Gold,
        6 | 7 => Hue::Orange,
        _ => Hue::Coral,
    }
}

/// `world` counts from 0.
pub fn music(world: usize, multiplier: u32) -> Music {
    let intensity = match multiplier {
        ..=1 => 0,
        2 | 3 => 1,
        4..=6 => 2,
        _ => 3,
    };
    Music { theme: MusicTheme::Court, variation: world as u8, intensity }
}
