//! Finds the display's true period, and follows it when it changes.
//!
//! The desktop's report is not enough. It may be rounded, as 59.94 Hz to 59 or 60, or be another
//! monitor's. Frames that come slower than the refreshes are shown twice now and then. Frames that
//! come faster fill the driver's queue, and each waiting frame is a refresh of lag.
//!
//! So frames are first drawn too fast on purpose, and the rate at which the driver takes them is
//! measured. From then on they come very slightly slower than that. The measurement is repeated
//! when the report changes, or when the queue fills again.

use std::time::Duration;

use super::measurement::{Measurement, Outcome};

/// The frames' period while measuring, as a share of the reported one.
const MEASURING_SHARE: f64 = 0.8;
/// A result within this share of the report confirms it.
const TOLERANCE: f64 = 0.03;
/// No display is slower than this. A driver may be, for a window that is hidden.
pub const LONGEST_PERIOD: Duration = Duration::from_millis(50);
/// A result that contradicts the report is checked this often. It may come from a power saver, and
/// nothing shows when that ends.
const RECHECK_INTERVAL: Duration = Duration::from_secs(60);
/// Outweighs the error of the measurement, at the price of one repeated frame in 2,500.
const MARGIN: f64 = 1.0004;
/// How many frames the full queue holds.
const QUEUE_LENGTH: u32 = 2;
/// The queue counts as full after this many frames in a row had to wait for room in it.
const MAX_BLOCKED_FRAMES: u32 = 30;

#[derive(Default)]
pub struct Refresh {
    reported: Duration,
    state: State,
}

enum State {
    Measuring(Measurement),
    Steady(Steady),
}

impl Default for State {
    fn default() -> Self {
        Self::Measuring(Measurement::default())
    }
}

impl Refresh {
    /// Starts afresh if the report has changed.
    pub fn follow(&mut self, reported: Duration) {
        if reported != self.reported {
            *self = Self { reported, state: State::default() };
        }
    }

    pub fn frame_period(&self) -> Duration {
        match &self.state {
            State::Measuring(_) => self.reported.mul_f64(MEASURING_SHARE),
            State::Steady(steady) => steady.period.mul_f64(MARGIN),
        }
    }

    pub fn is_measuring(&self) -> bool {
        matches!(self.state, State::Measuring(_))
    }

    /// Notes that the driver took a frame `now`, after `wait`.
    /// When a measurement ends, gives the time that the queue needs to drain.
    pub fn note_presented(&mut self, now: Duration, wait: Duration) -> Option<Duration> {
        match &mut self.state {
            State::Measuring(measurement) => {
                let outcome = measurement.add(now, wait, self.reported)?;
                let steady = Steady::after(outcome, self.reported, now);
                let drain_time = steady.period * QUEUE_LENGTH;
                self.state = State::Steady(steady);
                Some(drain_time)
            }
            State::Steady(steady) => {
                steady.note_wait(wait);
                if steady.is_out_of_date(now) {
                    self.state = State::default();
                }
                None
            }
        }
    }
}

/// The period that is in use, and the signs that it no longer holds.
struct Steady {
    period: Duration,
    recheck_at: Option<Duration>,
    /// What the driver needs for a frame when the queue has room.
    shortest_wait: Duration,
    blocked_frames: u32,
}

impl Steady {
    fn after(outcome: Outcome, reported: Duration, now: Duration) -> Self {
        let as_reported = Self {
            period: reported,
            recheck_at: None,
            shortest_wait: Duration::MAX,
            blocked_frames: 0,
        };
        let Outcome::Measured { period, mean_wait } = outcome else { return as_reported };
        if (period.div_duration_f64(reported) - 1.0).abs() < TOLERANCE {
            return Self { period, ..as_reported };
        }
        let is_slower_than_reported = (reported..=LONGEST_PERIOD).contains(&period);
        if is_slower_than_reported && mean_wait > period / 2 {
            return Self { period, recheck_at: Some(now + RECHECK_INTERVAL), ..as_reported };
        }
        // Either the driver does not wait for refreshes, or the computer cannot keep up with them.
        as_reported
    }

    fn note_wait(&mut self, wait: Duration) {
        self.shortest_wait = self.shortest_wait.min(wait);
        let was_blocked = wait - self.shortest_wait > self.period / 2;
        self.blocked_frames = if was_blocked { self.blocked_frames + 1 } else { 0 };
    }

    fn is_out_of_date(&self, now: Duration) -> bool {
        self.blocked_frames >= MAX_BLOCKED_FRAMES || self.recheck_at.is_some_and(|at| at <= now)
    }
}
