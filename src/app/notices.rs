//! Messages to the player, shown for a while along the bottom once they are not in the way.

use std::time::Duration;

use super::ui::{Canvas, MARGIN, surface};
use crate::geometry::{Rect, vec2};
use crate::messages::{Language, Text};
use crate::scene::{Align, Hue, Paint, Pen, TextStyle, measure, wrap};
use crate::terminal::printable;

const PADDING: f32 = 22.0;
/// The room for the badge before the words.
const TEXT_INSET: f32 = 60.0;
const SHOWN_FOR: Duration = Duration::from_secs(9);
const SHOWN_AT_ONCE: usize = 2;
/// More than this would never be read. The log has them all.
const MAX_WAITING: usize = 8;

#[derive(Clone, Copy, PartialEq)]
pub enum Tone {
    Good,
    Warning,
}

#[derive(PartialEq)]
struct Notice {
    words: String,
    tone: Tone,
    /// Whether it answers a button that the player has pressed.
    is_answer: bool,
}

pub struct Notices {
    log: fn(&str),
    waiting: Vec<Notice>,
    /// How many of them are showing, and until when.
    showing: Option<(usize, Duration)>,
}

impl Notices {
    pub fn new(log: fn(&str)) -> Self {
        Self { log, waiting: Vec::new(), showing: None }
    }

    /// Shows a warning, and logs it.
    pub fn tell(&mut self, message: impl Fn() -> Text) {
        self.log(&message);
        self.show(Tone::Warning, &message());
    }

    /// The log is in English, like all else on the command line.
    pub fn log(&self, message: impl Fn() -> Text) {
        (self.log)(&printable(Language::ENGLISH.say(message)));
    }

    pub fn show(&mut self, tone: Tone, message: &str) {
        let notice = Notice { words: printable(message), tone, is_answer: false };
        if self.waiting.len() < MAX_WAITING && !self.waiting.contains(&notice) {
            self.waiting.push(notice);
        }
    }

    /// Answers a button at once, in the place of the last answer.
    pub fn answer(&mut self, tone: Tone, message: &str) {
        self.drop_answer();
        self.waiting.insert(0, Notice { words: printable(message), tone, is_answer: true });
        self.showing = None;
    }

    pub fn drop_answer(&mut self) {
        if self.waiting.first().is_some_and(|notice| notice.is_answer) {
            self.waiting.remove(0);
            self.showing = None;
        }
    }

    pub fn update(&mut self, now: Duration, visible: bool) {
        if let Some((count, _)) = self.showing.take_if(|&mut (_, until)| now >= until) {
            self.waiting.drain(..count);
        }
        let count = self.waiting.len().min(SHOWN_AT_ONCE);
        if !visible || count == 0 {
            self.showing = None;
        } else if self.showing.is_none_or(|(shown, _)| shown < count) {
            self.showing = Some((count, now + SHOWN_FOR));
        }
    }

    pub fn deadline(&self) -> Option<Duration> {
        self.showing.map(|(_, until)| until)
    }

    pub fn draw(&self, canvas: &Canvas, pen: &mut Pen) {
        let Some((count, _)) = self.showing else { return };
        let room = canvas.size.x - 2.0 * MARGIN - TEXT_INSET - PADDING;
        let lines =
            Vec::from_iter(self.waiting[..count].iter().flat_map(|it| wrap(&it.words, room)));
        let width =
            TEXT_INSET + lines.iter().map(|line| measure(line)).fold(0.0, f32::max) + PADDING;
        let height = lines.len() as f32 * TextStyle::LINE + PADDING;
        let panel =
            Rect::new((canvas.size.x - width) / 2.0, canvas.size.y - 6.0 - height, width, height);
        let is_good = self.waiting[..count].iter().all(|notice| notice.tone == Tone::Good);
        let colour = pen.palette.hue(if is_good { Hue::Mint } else { Hue::Gold });
        surface::draw_panel(pen, panel);

        let mut at = panel.min + vec2(TEXT_INSET, (PADDING + TextStyle::LINE) / 2.0);
        let badge = at - vec2(TEXT_INSET / 2.0 - 2.0, 0.0);
        pen.disc(badge, 14.0, Paint::vertical(colour.lighter(0.3), colour.darker(0.15)));
        let ink = pen.palette.background;
        if is_good {
            let elbow = badge + vec2(-2.0, 5.0);
            pen.line(badge + vec2(-7.0, 0.0), elbow, 2.0, ink);
            pen.line(elbow, badge + vec2(7.0, -5.0), 2.0, ink);
        } else {
            pen.line(badge - vec2(0.0, 7.0), badge + vec2(0.0, 1.0), 2.0, ink);
            pen.disc(badge + vec2(0.0, 7.5), 2.2, ink);
        }
        for line in lines {
            pen.text(at, TextStyle::body(pen.palette.text).aligned(Align::Left), line);
            at.y += TextStyle::LINE;
        }
    }
}
