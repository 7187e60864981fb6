//! Where the pointer is, and which of its clicks are meant for the game.

use std::time::Duration;

use crate::geometry::{Size, Vec2};

/// A click that comes this soon after the focus is the one that gave it.
const FOCUS_CLICK_WITHIN: Duration = Duration::from_millis(250);
/// A pointer that vanishes within this many of its last steps from a side has left by that side.
const STEPS_TO_SIDE: f32 = 4.0;

/// No hand turns two notches this quickly.
const SAME_NOTCH_WITHIN: Duration = Duration::from_millis(8);

#[derive(Default)]
pub struct Pointer {
    /// In pixels, once it has been seen.
    position: Option<Vec2>,
    previous: Option<Vec2>,
    /// Whether it has moved since the last key was pressed.
    in_use: bool,
    focus: Focus,
    last_notch_at: Option<Duration>,
}

#[derive(Clone, Copy, Default)]
enum Focus {
    #[default]
    Held,
    Lost,
    RegainedAt(Duration),
}

impl Pointer {
    pub fn position(&self) -> Option<Vec2> {
        self.position
    }

    /// Where it was before its last move.
    pub fn previous(&self) -> Option<Vec2> {
        self.previous
    }

    pub fn is_in_use(&self) -> bool {
        self.in_use
    }

    /// Says whether this is a move. Desktops repeat the position on a grab, which is none.
    pub fn move_to(&mut self, position: Vec2) -> bool {
        if self.position == Some(position) {
            return false;
        }
        self.previous = self.position;
        self.position = Some(position);
        self.in_use = true;
        true
    }

    pub fn give_way_to_keys(&mut self) {
        self.in_use = false;
    }

    /// The point on the window's left or right side by which the pointer has just left, if it has.
    /// The desktop does not say, and a quick hand is last seen far from the side.
    pub fn exit_at_side(&self, window: Size) -> Option<Vec2> {
        let last = self.position.filter(|_| self.in_use)?;
        let last_step = last - self.previous.unwrap_or(last);
        let ahead = last.x + last_step.x * STEPS_TO_SIDE;
        let x = ahead.clamp(0.0, window.width as f32);
        (x != ahead).then_some(Vec2 { x, y: last.y })
    }

    /// Says whether a notch counts. On X11 a wheel that acts as a button, as over a remote
    /// desktop, is reported at both its press and its release.
    pub fn turn_wheel(&mut self, now: Duration) -> bool {
        let counts = self.last_notch_at.is_none_or(|then| now >= then + SAME_NOTCH_WITHIN);
        if counts {
            self.last_notch_at = Some(now);
        }
        counts
    }

    pub fn lose_focus(&mut self) {
        self.focus = Focus::Lost;
    }

    pub fn gain_focus(&mut self, now: Duration) {
        if matches!(self.focus, Focus::Lost) {
            self.focus = Focus::RegainedAt(now);
        }
    }

    /// Says whether a click counts. The one that gives the window its focus back does nothing
    /// else, and desktops send it either just before the focus or just after.
    pub fn click(&mut self, now: Duration) -> bool {
        match std::mem::take(&mut self.focus) {
            Focus::Held => true,
            Focus::Lost => false,
            Focus::RegainedAt(then) => now > then + FOCUS_CLICK_WITHIN,
        }
    }
}
