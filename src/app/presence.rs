//! Whether anybody seems to be at the window, so that a menu can rest when nobody is.

use std::time::Duration;

use super::Event;

const AWAY_AFTER: Duration = Duration::from_secs(30);

pub struct Presence {
    has_focus: bool,
    /// When the player will count as away, unless they touch something first.
    away_at: Duration,
}

impl Default for Presence {
    fn default() -> Self {
        Self { has_focus: true, away_at: AWAY_AFTER }
    }
}

impl Presence {
    pub fn note(&mut self, event: &Event, now: Duration) {
        if matches!(event, Event::Focused | Event::Unfocused) {
            self.has_focus = *event == Event::Focused;
        }
        match event {
            Event::Unfocused | Event::Interrupted => self.away_at = now,
            Event::Focused
            | Event::KeyDown(_)
            | Event::KeyRepeat(_)
            | Event::PointerMoved(_)
            | Event::ButtonDown(_)
            | Event::Touch(_)
            | Event::Wheel(_) => self.away_at = now + AWAY_AFTER,
            _ => {}
        }
    }

    pub fn has_focus(&self) -> bool {
        self.has_focus
    }

    pub fn is_away(&self, now: Duration) -> bool {
        !self.has_focus || now >= self.away_at
    }

    pub fn away_at(&self) -> Duration {
        self.away_at
    }
}
