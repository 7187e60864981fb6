//! The words over the board: who is where before a round, and what happened in it.
//!
//! They are drawn in the band's units, in which letters stay large in a tall window.

use super::cast;
use super::moment::{FADE_SECONDS, Moment, seconds};
use super::plates::{draw_wins, pips_width};
use crate::games::display::Band;
use crate::games::grid::BOARD;
use crate::games::grid::arena::rules::{BEAT_TICKS, COUNTDOWN_TICKS, Phase};
use crate::games::{Rules, Seat};
use crate::geometry::{Rect, Vec2, View, ease, vec2};
use crate::messages::text;
use crate::scene::{Align, Colour, Hue, Pen, RoundedRect, TextStyle};

/// From the middle of the band's figures down to the board.
const BAND_TO_BOARD: f32 = 44.0;
const LINE: f32 = 30.0;
const PADDING: f32 = 12.0;
/// From a head to the tag that names it, in the field's units.
const TAG_GAP: f32 = 62.0;
/// When the words of a crash start to fade, and when they are gone.
const FATE_SECONDS: [f32; 2] = [1.5, 1.8];
/// The end of a round is left in view for this long before its summary.
const SUMMARY_DELAY_SECONDS: f32 = 0.45;
const SUMMARY_WIDTH: f32 = 660.0;

/// From the field's units to the band's.
fn board_view(band: Band) -> View {
    let scale = (band.right.x - band.left.x) / BOARD.size().x;
    View { origin: band.left + vec2(0.0, BAND_TO_BOARD) - BOARD.min * scale, scale }
}

pub fn draw_notices(pen: &mut Pen, moment: &Moment, band: Band) {
    let view = board_view(band);
    let pen = &mut pen.faded(moment.opacity(FADE_SECONDS));
    match moment.arena.phase {
        _ if moment.frame.is_covered => {}
        Phase::Countdown => {
            moment.round.seats().for_each(|seat| draw_introduction(pen, moment, view, seat));
            draw_countdown(pen, moment, view.to_pixels(BOARD.centre()));
        }
        Phase::Playing => draw_crash_words(pen, moment, view),
        // The last round has the match's results instead of a summary.
        Phase::RoundOver if moment.arena.champion().is_some() => {}
        Phase::RoundOver => draw_summary(pen, moment, band),
    }
}

fn draw_introduction(pen: &mut Pen, moment: &Moment, view: View, seat: Seat) {
    let left = seconds(COUNTDOWN_TICKS) - moment.seconds_in_phase();
    let pen = &mut pen.faded(ease::share(left, 0.0, 0.2));
    let words = match moment.frame.key_names.get(seat as usize) {
        Some(keys) => text!("arena-keys", name = moment.cast.name(seat), keys = keys.clone()),
        None => moment.cast.name(seat),
    };
    let colour = pen.palette.hue(cast::hue(seat));
    let head = moment.round.snake(seat).head().centre();
    if moment.arena.is_person(seat) {
        let beat = left.rem_euclid(seconds(BEAT_TICKS)) / seconds(BEAT_TICKS);
        let at = head - moment.round.snake(seat).heading().vector() * 20.0;
        pen.ring(view.to_pixels(at), (30.0 + 22.0 * beat * beat) * view.scale, 3.0, colour);
    }
    draw_tag(pen, view, head, &words, colour);
}

fn draw_countdown(pen: &mut Pen, moment: &Moment, centre: Vec2) {
    let beats_left = (COUNTDOWN_TICKS - moment.arena.ticks_in_phase).div_ceil(BEAT_TICKS);
    let age = seconds(moment.arena.ticks_in_phase % BEAT_TICKS) + moment.frame.between * seconds(1);
    let radius = 60.0 * ease::lerp(0.8, 1.0, ease::overshoot(ease::share(age, 0.0, 0.25)));
    let trim = moment.cast.garden(pen.palette).scenery.trim;
    pen.glow(centre, 2.0 * radius, trim.faded(0.3));
    pen.disc(centre, radius, Colour::BLACK.faded(0.8));
    pen.ring(centre, radius + 2.0, 4.0, trim);
    pen.text(centre, TextStyle::title(pen.palette.text).bitmap(), beats_left);
}

/// Shows a person at once why they are out.
fn draw_crash_words(pen: &mut Pen, moment: &Moment, view: View) {
    let [fading, gone] = FATE_SECONDS;
    for seat in moment.round.seats().take(moment.arena.people) {
        let age = moment.seconds_out(seat);
        // The last person to go has nothing else to watch, so the words stay.
        let leaving = if moment.arena.pace() > 1 { 0.0 } else { ease::share(age, fading, gone) };
        if leaving < 1.0
            && let Some(fate) = moment.round.fate(seat)
        {
            let colour = pen.palette.hue(cast::hue(seat));
            let shown = ease::share(age, 0.1, 0.25) - leaving;
            let head = moment.round.snake(seat).head().centre();
            draw_tag(&mut pen.faded(shown), view, head, &moment.cast.fate_words(fate), colour);
        }
    }
}

fn draw_summary(pen: &mut Pen, moment: &Moment, band: Band) {
    let age = moment.seconds_in_phase() - SUMMARY_DELAY_SECONDS;
    if age <= 0.0 {
        return;
    }
    let palette = pen.palette;
    let (heading, hue) = match moment.round.winner() {
        Some(seat) if moment.cast.is_you(seat) => (text!("arena-your-round"), cast::hue(seat)),
        Some(seat) => (text!("arena-round-to", name = moment.cast.name(seat)), cast::hue(seat)),
        None => (text!("arena-draw"), Hue::Cyan),
    };
    let size = vec2(SUMMARY_WIDTH, 84.0 + LINE * moment.round.entrants.len() as f32);
    let board = board_view(band).rect_to_pixels(BOARD);
    let away = if board.max.y + size.y + 3.0 * PADDING < band.bottom {
        (board.size().y + size.y) / 2.0 + 2.0 * PADDING
    } else {
        // There is no room under the board, so it covers the half without the winner's head.
        let room = (board.size().y - size.y) / 2.0 - PADDING;
        room.min(130.0).copysign(BOARD.centre().y - moment.arena.focus().y)
    };
    let drop = 24.0 * (1.0 - ease::overshoot(ease::share(age, 0.0, 0.3)));
    let panel = Rect::around(board.centre() + vec2(0.0, away - drop), size);
    let pen = &mut pen.faded(ease::share(age, 0.0, 0.15));
    draw_backing(pen, panel, palette.hue(hue));
    let style = pen.fitted(TextStyle::heading(palette.hue(hue)), &heading, size.x - 2.0 * PADDING);
    pen.text(vec2(panel.centre().x, panel.min.y + 38.0), style, heading);

    let width_of = |seat| pen.text_width(TextStyle::label(palette.text), moment.cast.name(seat));
    let name_width = moment.round.seats().map(width_of).fold(0.0, f32::max) + PADDING;
    let mut at = panel.min + vec2(2.0 * PADDING, 84.0);
    for seat in moment.round.seats() {
        let name_style = TextStyle::label(palette.hue(cast::hue(seat)));
        pen.text(at, name_style.aligned(Align::Left), moment.cast.name(seat));
        draw_wins(pen, moment, at + vec2(name_width, 0.0), seat);
        let words = match moment.round.fate(seat) {
            Some(fate) => moment.cast.fate_words(fate),
            None => text!("arena-last-alive"),
        };
        let style = TextStyle::body(palette.text).aligned(Align::Left);
        pen.text(at + vec2(name_width + pips_width(moment) + PADDING, 0.0), style, words);
        at.y += LINE;
    }
}

/// Words beside a `head` of the field: on the side away from the middle, if the board has room.
fn draw_tag(pen: &mut Pen, view: View, head: Vec2, words: &str, colour: Colour) {
    let style = TextStyle::label(colour);
    let size = vec2(pen.text_width(style, words) + 2.0 * PADDING, LINE + PADDING);
    let board = view.rect_to_pixels(BOARD);
    let head = view.to_pixels(head);
    let outward = (TAG_GAP * view.scale + 16.0).copysign(head.y - board.centre().y);
    let has_room = board.grown(-size.y / 2.0).contains(vec2(board.centre().x, head.y + outward));
    let y = if has_room { head.y + outward } else { head.y - outward };
    let margin = size.x / 2.0 + 4.0;
    let x = head.x.max(board.min.x + margin).min(board.max.x - margin);
    draw_backing(pen, Rect::around(vec2(x, y), size), colour);
    pen.text(vec2(x, y), style, words);
}

fn draw_backing(pen: &mut Pen, area: Rect, colour: Colour) {
    let body = RoundedRect::new(area, 10.0);
    pen.rounded(body, colour.mixed(Colour::BLACK, 0.92).faded(0.88));
    pen.rounded(body.outline(2.0), colour.faded(0.7));
}
