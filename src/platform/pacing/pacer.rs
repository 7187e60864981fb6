//! Spaces frames evenly, at the display's rate or at twice that.
//!
//! Waiting here, and not inside the graphics driver, keeps its queue empty: each frame is drawn
//! from input that was read just before it is shown.

use std::time::Duration;

use super::refresh::Refresh;
use super::second_frame::{Conditions, SecondFrame};

/// The weight of the latest frame in the usual cost is one in this many.
const COST_SMOOTHING: u32 = 16;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rate {
    /// One frame a refresh, which the driver queues and shows in turn.
    Single,
    /// Two frames a refresh, of which the display takes the newer.
    Double,
}

#[derive(Default)]
pub struct Pacer {
    /// The earliest time for the next frame.
    next: Duration,
    /// Whether a frame has been asked for and not yet begun.
    asked: bool,
    /// When the latest frame began.
    began: Duration,
    usual_cost: Duration,
    refresh: Refresh,
    second_frame: SecondFrame,
}

impl Pacer {
    /// When to ask for a frame that is `wanted` at some time.
    pub fn due(&self, wanted: Option<Duration>) -> Option<Duration> {
        wanted.filter(|_| !self.asked).map(|wanted| wanted.max(self.next))
    }

    pub fn note_request(&mut self) {
        self.asked = true;
    }

    pub fn rate(&self) -> Rate {
        if self.second_frame.is_drawn() { Rate::Double } else { Rate::Single }
    }

    /// Notes that a frame begins, and says whether it is one that was asked for.
    pub fn begin_frame(&mut self, now: Duration, conditions: Conditions) -> bool {
        self.refresh.follow(conditions.reported_period);
        self.second_frame.decide(conditions, self.usual_cost);
        let period = match self.rate() {
            Rate::Single => self.refresh.frame_period(),
            Rate::Double => conditions.reported_period / 2,
        };
        // A frame that is a little late keeps the beat. After a long gap, a new beat starts.
        let on_the_beat = (self.next..self.next + period / 2).contains(&now);
        let beat = if on_the_beat { self.next } else { now };
        self.next = beat + period;
        self.began = now;
        std::mem::take(&mut self.asked)
    }

    /// Notes that the frame has been handed to the driver.
    pub fn note_presented(&mut self, now: Duration) {
        let cost = now - self.began;
        let excess = cost.saturating_sub(self.usual_cost);
        // One long stall says little about the frames to come.
        let counted = cost.min(self.refresh.frame_period());
        self.usual_cost = (self.usual_cost * (COST_SMOOTHING - 1) + counted) / COST_SMOOTHING;
        if self.rate() == Rate::Double {
            return;
        }
        if self.refresh.is_measuring() {
            if let Some(backlog) = self.refresh.measure(now) {
                self.next = now + backlog;
            }
        } else if excess > self.refresh.frame_period() / 4 {
            // The frame may have missed its refresh. One that followed on time would queue behind it.
            self.next += excess;
        }
    }
}
