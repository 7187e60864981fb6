//! The timeline: two clocks, a knob, and a mark for each milestone.

use crate::app::ui::surface;
use crate::games::{Milestone, Ticks};
use crate::geometry::{Rect, Vec2, vec2};
use crate::messages::text;
use crate::runs::Playback;
use crate::scene::{Align, Colour, Hue, Paint, Pen, RoundedRect, TextStyle, measure};

/// The room for a clock at each end.
pub const CLOCK_WIDTH: f32 = 124.0;
/// Of marks of one kind that are closer than this, only the first is drawn.
const MARK_PITCH: f32 = 9.0;
const KNOB_RADIUS: f32 = 10.0;
const LEAD_UP: Ticks = Ticks::from_seconds(3);
const POINTING_REACH: f32 = 18.0;

/// The moment of a run of `length` that lies at `x`.
pub fn moment_at(x: f32, timeline: Rect, length: Ticks) -> Ticks {
    let share = (x - timeline.min.x) / timeline.size().x;
    Ticks((f64::from(share) * f64::from(length.0)) as u32)
}

fn position_of(moment: Ticks, timeline: Rect, length: Ticks) -> Vec2 {
    let share = moment.0 as f32 / length.0.max(1) as f32;
    vec2(timeline.min.x + share * timeline.size().x, timeline.centre().y)
}

pub fn draw(pen: &mut Pen, timeline: Rect, playback: &Playback, accent: Colour) {
    let palette = pen.palette;
    let length = playback.header().length;
    let start = vec2(timeline.min.x, timeline.centre().y);
    let end = vec2(timeline.max.x, timeline.centre().y);
    let position = |moment| position_of(moment, timeline, length);
    let knob = position(playback.at());
    pen.line(start, end, 4.0, palette.line);
    pen.line(start, knob, 4.0, Paint::vertical(accent.lighter(0.3), accent.darker(0.2)));

    for kind in [Milestone::Chapter, Milestone::PointWon, Milestone::Loss] {
        let mut free_from = f32::MIN;
        for &(moment, _) in playback.milestones().iter().filter(|(_, it)| *it == kind) {
            if position(moment).x >= free_from {
                draw_mark(pen, position(moment), kind);
                free_from = position(moment).x + MARK_PITCH;
            }
        }
    }
    pen.glow(knob, 26.0, accent.faded(0.6));
    pen.disc(knob, KNOB_RADIUS, Paint::vertical(palette.text, palette.dim));

    let clock = TextStyle::label(palette.text).bitmap();
    let reach = vec2(CLOCK_WIDTH - 8.0, 0.0);
    pen.text(start - reach, clock.aligned(Align::Left), playback.at());
    pen.text(end + reach, clock.aligned(Align::Right), length);
}

fn mark_at(pointer: Vec2, timeline: Rect, playback: &Playback) -> Option<(Ticks, Milestone)> {
    let length = playback.header().length;
    let distance = |&(moment, kind): &(Ticks, Milestone)| {
        (position_of(moment, timeline, length) + offset(kind) - pointer).length()
    };
    let near = playback.milestones().iter().copied().filter(|mark| distance(mark) < POINTING_REACH);
    near.min_by(|a, b| distance(a).total_cmp(&distance(b)))
}

/// Where to watch from, to see what led to the mark under the pointer, if that is off the line.
pub fn lead_up_to_mark(pointer: Vec2, timeline: Rect, playback: &Playback) -> Option<Ticks> {
    let is_off_the_line = (pointer.y - timeline.centre().y).abs() > KNOB_RADIUS - 2.0;
    let (moment, _) = mark_at(pointer, timeline, playback).filter(|_| is_off_the_line)?;
    Some(moment.offset(-(LEAD_UP.0 as i32)))
}

/// Says what the mark under the pointer stands for, if there is one.
pub fn explain_mark(pen: &mut Pen, timeline: Rect, playback: &Playback, pointer: Vec2) {
    let Some((moment, kind)) = mark_at(pointer, timeline, playback) else { return };
    let words = match kind {
        Milestone::Chapter => text!("mark-chapter"),
        Milestone::PointWon => text!("mark-won"),
        Milestone::Loss => text!("mark-lost"),
    };
    let words = format!("{}, {moment}", &*words);
    let at = position_of(moment, timeline, playback.header().length) - vec2(0.0, 52.0);
    let label = Rect::around(at, vec2(measure(&words) + 24.0, TextStyle::LINE + 6.0));
    surface::draw_panel(pen, label);
    pen.text(at, TextStyle::body(pen.palette.text), words);
}

/// From the line to the middle of a mark.
fn offset(kind: Milestone) -> Vec2 {
    match kind {
        Milestone::Chapter => Vec2::ZERO,
        Milestone::PointWon => vec2(0.0, -13.0),
        Milestone::Loss => vec2(0.0, 13.0),
    }
}

/// A bar across the line, a diamond above it, or a cross under it.
fn draw_mark(pen: &mut Pen, at: Vec2, kind: Milestone) {
    let palette = pen.palette;
    let at = at + offset(kind);
    match kind {
        Milestone::Chapter => pen.block(Rect::around(at, vec2(3.0, 20.0)), palette.text),
        Milestone::PointWon => {
            pen.rounded(RoundedRect::diamond(at, 6.5), palette.hue(Hue::Gold));
        }
        Milestone::Loss => pen.cross(at, 5.0, palette.hue(Hue::Coral)),
    }
}
