//! The words over the board: who is where before a round, and what happened in it.
//!
//! They are drawn in the band's units, in which letters stay large in a tall window.

use super::cast;
use super::field::{seconds, seconds_out};
use super::plates::PIPS_WIDTH;
use crate::games::display::{Band, FrameState};
use crate::games::grid::BOARD;
use crate::games::grid::arena::rules::{Arena, BEAT_TICKS, COUNTDOWN_TICKS, Phase};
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

impl Arena {
    pub(super) fn draw_notices(&self, pen: &mut Pen, band: Band, frame: &FrameState) {
        let view = board_view(band);
        let pen = &mut pen.faded(self.presence(frame));
        match self.phase {
            _ if frame.is_covered => {}
            Phase::Countdown => {
                self.round.seats().for_each(|seat| self.draw_introduction(pen, view, seat, frame));
                self.draw_count(pen, view.to_pixels(BOARD.centre()), frame);
            }
            Phase::Playing => self.draw_crash_words(pen, view, frame),
            // The results tell the last round.
            Phase::Interlude if self.champion().is_some() => {}
            Phase::Interlude => self.draw_summary(pen, band, frame),
        }
    }

    fn draw_introduction(&self, pen: &mut Pen, view: View, seat: Seat, frame: &FrameState) {
        let left = seconds(COUNTDOWN_TICKS) - self.seconds_in_phase(frame);
        let pen = &mut pen.faded(ease::share(left, 0.0, 0.2));
        let words = match frame.key_names.get(seat as usize) {
            Some(keys) => text!("arena-keys", name = self.name(seat), keys = keys.clone()),
            None => self.name(seat),
        };
        let colour = pen.palette.hue(cast::hue(seat));
        let head = self.round.snake(seat).head().centre();
        if self.is_person(seat) {
            let beat = left.rem_euclid(seconds(BEAT_TICKS)) / seconds(BEAT_TICKS);
            let at = head - self.round.snake(seat).heading().vector() * 20.0;
            pen.ring(view.to_pixels(at), (30.0 + 22.0 * beat * beat) * view.scale, 3.0, colour);
        }
        draw_tag(pen, view, head, &words, colour);
    }

    fn draw_count(&self, pen: &mut Pen, centre: Vec2, frame: &FrameState) {
        let beats_left = (COUNTDOWN_TICKS - self.ticks_in_phase).div_ceil(BEAT_TICKS);
        let age = seconds(self.ticks_in_phase % BEAT_TICKS) + frame.between * seconds(1);
        let radius = 60.0 * ease::lerp(0.8, 1.0, ease::overshoot(ease::share(age, 0.0, 0.25)));
        let trim = self.garden(pen.palette).scenery.trim;
        pen.glow(centre, 2.0 * radius, trim.faded(0.3));
        pen.disc(centre, radius, Colour::BLACK.faded(0.8));
        pen.ring(centre, radius + 2.0, 4.0, trim);
        pen.text(centre, TextStyle::title(pen.palette.text), beats_left);
    }

    /// Tells a person at once why they are out.
    fn draw_crash_words(&self, pen: &mut Pen, view: View, frame: &FrameState) {
        let [fading, gone] = FATE_SECONDS;
        for seat in self.round.seats().take(self.people) {
            let age = seconds_out(seat, frame);
            // The last person to go has nothing else to watch, so the words stay.
            let leaving = if self.pace() > 1 { 0.0 } else { ease::share(age, fading, gone) };
            if leaving < 1.0
                && let Some(words) = self.fate_words(seat)
            {
                let colour = pen.palette.hue(cast::hue(seat));
                let shown = ease::share(age, 0.1, 0.25) - leaving;
                let head = self.round.snake(seat).head().centre();
                draw_tag(&mut pen.faded(shown), view, head, &words, colour);
            }
        }
    }

    fn draw_summary(&self, pen: &mut Pen, band: Band, frame: &FrameState) {
        let age = self.seconds_in_phase(frame) - SUMMARY_DELAY_SECONDS;
        if age <= 0.0 {
            return;
        }
        let palette = pen.palette;
        let (heading, hue) = match self.round.winner() {
            Some(seat) if self.is_you(seat) => (text!("arena-your-round"), cast::hue(seat)),
            Some(seat) => (text!("arena-round-to", name = self.name(seat)), cast::hue(seat)),
            None => (text!("arena-draw"), Hue::Cyan),
        };
        let size = vec2(SUMMARY_WIDTH, 84.0 + LINE * self.round.entrants.len() as f32);
        let board = board_view(band).rect_to_pixels(BOARD);
        let away = if board.max.y + size.y + 3.0 * PADDING < band.bottom {
            (board.size().y + size.y) / 2.0 + 2.0 * PADDING
        } else {
            // With no room under the board, in the half that the winner's head is not in.
            let room = (board.size().y - size.y) / 2.0 - PADDING;
            room.min(130.0).copysign(BOARD.centre().y - self.focus().y)
        };
        let drop = 24.0 * (1.0 - ease::overshoot(ease::share(age, 0.0, 0.3)));
        let panel = Rect::around(board.centre() + vec2(0.0, away - drop), size);
        let pen = &mut pen.faded(ease::share(age, 0.0, 0.15));
        draw_backing(pen, panel, palette.hue(hue));
        let style =
            pen.fitted(TextStyle::heading(palette.hue(hue)), &heading, size.x - 2.0 * PADDING);
        pen.text(vec2(panel.centre().x, panel.min.y + 38.0), style, heading);

        let width_of = |seat| pen.text_width(TextStyle::label(palette.text), self.name(seat));
        let name_width = self.round.seats().map(width_of).fold(0.0, f32::max) + PADDING;
        let mut at = panel.min + vec2(2.0 * PADDING, 84.0);
        for seat in self.round.seats() {
            let name_style = TextStyle::label(palette.hue(cast::hue(seat)));
            pen.text(at, name_style.aligned(Align::Left), self.name(seat));
            self.draw_wins(pen, at + vec2(name_width, 0.0), seat, frame);
            let words = self.fate_words(seat).unwrap_or_else(|| text!("arena-last-alive"));
            let style = TextStyle::body(palette.text).aligned(Align::Left);
            pen.text(at + vec2(name_width + PIPS_WIDTH + PADDING, 0.0), style, words);
            at.y += LINE;
        }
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
