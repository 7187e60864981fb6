//! Messages to the player, shown for a while along the top once they are not in the way.

use std::time::Duration;

use super::ui::{Canvas, MARGIN};
use crate::geometry::{Rect, vec2};
use crate::scene::{Align, Hue, Pen, RoundedRect, TextStyle, wrap};
use crate::terminal::printable;

const SHOWN_FOR: Duration = Duration::from_secs(9);
const SHOWN_AT_ONCE: usize = 2;
/// More than this would never be read. The log has them all.
const MAX_WAITING: usize = 8;

pub struct Notices {
    log: fn(&str),
    waiting: Vec<String>,
    /// How many of them are showing, and until when.
    showing: Option<(usize, Duration)>,
}

impl Notices {
    pub fn new(log: fn(&str)) -> Self {
        Self { log, waiting: Vec::new(), showing: None }
    }

    /// Shows a message, and logs it.
    pub fn tell(&mut self, message: &str) {
        let message = printable(message);
        (self.log)(&message);
        self.show(&message);
    }

    pub fn show(&mut self, message: &str) {
        if self.waiting.len() < MAX_WAITING && !self.waiting.iter().any(|it| it == message) {
            self.waiting.push(message.to_owned());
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
        let width = canvas.size.x - 2.0 * MARGIN;
        let lines =
            Vec::from_iter(self.waiting[..count].iter().flat_map(|it| wrap(it, width - 40.0)));
        let panel = Rect::new(MARGIN, 16.0, width, lines.len() as f32 * TextStyle::LINE + 20.0);
        pen.rounded(RoundedRect::new(panel, 10.0), pen.palette.panel);
        pen.rounded(RoundedRect::new(panel, 10.0).outline(2.0), pen.palette.hue(Hue::Gold));
        for (row, line) in lines.iter().enumerate() {
            let at = panel.min + vec2(20.0, 10.0 + (row as f32 + 0.5) * TextStyle::LINE);
            pen.text(at, TextStyle::body(pen.palette.text).aligned(Align::Left), line);
        }
    }
}
