//! How every version of Rally shows its score, its multiplier and its lives.

use super::rules::{LIVES, MAX_MULTIPLIER};
use crate::games::display::{Band, FrameState, band, sprites};
use crate::geometry::vec2;
use crate::messages::text;
use crate::scene::{Align, Hue, Pen, TextStyle};
use crate::sound::{Music, MusicTheme};

pub const HUE: Hue = Hue::Cyan;

/// Both ends of the band.
pub fn draw(
    pen: &mut Pen,
    band: Band,
    frame: &FrameState,
    score: u32,
    multiplier: u32,
    lives: u32,
) {
    let palette = pen.palette;
    let after_score = band::draw_score(
        pen,
        band,
        score,
        frame.recent.age(|kind| {
            matches!(
                kind,
                crate::games::CueKind::PrizeTaken { .. }
                    | crate::games::CueKind::StageCleared { .. }
            )
        }),
    );
    let heat = palette.hue(heat_hue(multiplier));
    let style = TextStyle::label(heat).aligned(Align::Left);
    let times = text!("rally-multiplier", multiplier = multiplier);
    let meter = after_score + vec2(pen.text_width(style, &times) + 10.0, 0.0);
    pen.text(after_score, style, times);
    band::draw_pips(pen, meter, 1.0, multiplier, MAX_MULTIPLIER, heat);

    for life in 0..LIVES {
        let at = band.right - vec2(13.0 + 31.0 * (LIVES - 1 - life) as f32, 0.0);
        let (size, colour) =
            if life < lives { (12.0, palette.hue(Hue::Coral)) } else { (7.0, palette.line) };
        sprites::draw_heart(pen, at, size, colour);
    }
    band::draw_best(pen, band.right - vec2(31.0 * LIVES as f32 + 18.0, 0.0), score, frame);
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
