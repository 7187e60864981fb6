//! A stage's name and goals, in the band.

use super::{Band, FrameState};
use crate::games::tour::{Goals, StageInfo};
use crate::games::{Ending, Ticks};
use crate::geometry::vec2;
use crate::messages::text;
use crate::scene::{Align, Colour, Hue, Pen, TextStyle};

const STAR_PITCH: f32 = 28.0;

/// The caption, and under it the stars that can still be earned and the seconds left until par.
pub fn draw(
    pen: &mut Pen,
    band: Band,
    frame: &FrameState,
    info: StageInfo,
    goals: Goals,
    ending: Option<Ending>,
    colour: Colour,
) {
    pen.text(band.centre, TextStyle::label(colour), info.caption());
    let Some(stars) = goals.stars().limited_to(frame.stars_on_offer) else { return };
    let is_lost = ending == Some(Ending::Lost);
    let gold = pen.palette.hue(Hue::Gold);
    for (index, is_within_reach) in stars.each().into_iter().enumerate() {
        let at = band.note + vec2(STAR_PITCH * (index as f32 - 1.0), 0.0);
        pen.goal_star(at, 12.0, is_within_reach && !is_lost);
    }
    if let Some(ticks_left) =
        goals.par.0.checked_sub(goals.played.0).filter(|_| stars.within_par && !is_lost)
    {
        let seconds = ticks_left.div_ceil(Ticks::PER_SECOND);
        let ink = if seconds <= 5 { gold } else { pen.palette.dim };
        let at = band.note + vec2(1.7 * STAR_PITCH, 0.0);
        pen.text(
            at,
            TextStyle::body(ink).aligned(Align::Left),
            text!("par-left", seconds = seconds),
        );
    }
}
