//! Spaces frames evenly, at the display's rate.
//!
//! Waiting here, and not inside the graphics driver, keeps its queue empty: each frame is drawn
//! from input that was read just before it is shown.

use std::time::Duration;

use super::refresh::Refresh;

/// Frames reach the driver this unevenly even when all is well.
const USUAL_JITTER: Duration = Duration::from_millis(2);

#[derive(Default)]
pub struct Pacer {
    /// The earliest time for the next frame.
    next: Duration,
    /// Whether a frame has been requested and has not yet begun.
    is_requested: bool,
    /// When the driver took the latest frame.
    presented: Duration,
    refresh: Refresh,
}

impl Pacer {
    /// When to request a frame that is `wanted` at some time.
    pub fn due(&self, wanted: Option<Duration>) -> Option<Duration> {
        wanted.filter(|_| !self.is_requested).map(|wanted| wanted.max(self.next))
    }

    pub fn note_request(&mut self) {
        self.is_requested = true;
    }

    /// Notes that a frame begins, and says whether it was requested.
    /// `reported_period` is the time between two refreshes, according to the desktop.
    pub fn begin_frame(&mut self, now: Duration, reported_period: Duration) -> bool {
        self.refresh.follow(reported_period);
        let period = self.refresh.frame_period();
        // A frame that is a little late keeps to the schedule. After a long gap, a new one starts.
        let is_on_schedule = (self.next..self.next + period / 2).contains(&now);
        let scheduled = if is_on_schedule { self.next } else { now };
        self.next = scheduled + period;
        std::mem::take(&mut self.is_requested)
    }

    /// Notes that the driver has taken the frame, after keeping the game waiting for `wait`.
    pub fn note_presented(&mut self, now: Duration, wait: Duration) {
        let period = self.refresh.frame_period();
        let early_by = (self.presented + period).saturating_sub(now);
        let is_bunched = early_by > (period / 4).max(USUAL_JITTER);
        self.presented = now;

        if let Some(drain_time) = self.refresh.note_presented(now, wait) {
            self.next = now + drain_time;
        } else if is_bunched && !self.refresh.is_measuring() {
            // After a slow frame, this one may be queued behind it. So would all later ones be,
            // unless the next waits.
            self.next += early_by;
        }
    }
}
