//! Measures the display's true period, which desktops round: 59.94 Hz is reported as 59 or as 60.
//!
//! Frames that come slower than the refreshes are shown twice now and then. Frames that come faster
//! fill the driver's queue, and each waiting frame is a refresh of lag.
//!
//! So, once, frames are drawn too fast on purpose. When the queue is full, the driver takes one frame
//! a refresh, and their times give the period. From then on, frames come a hair slower than that.

use std::time::Duration;

/// The frames' period while measuring, as a share of the reported one.
const HURRIED: f64 = 0.8;
/// Enough hurried frames to fill any queue.
const FILLING_FRAMES: u32 = 30;
/// Frames are timed in two spells of this length.
const SPELL: Duration = Duration::from_secs(1);
/// After so many frames with no two unbroken spells, the reported period has to do.
const PATIENCE_FRAMES: u32 = 1500;
/// A result that is further than this share from the report is not the display's.
/// Either the driver does not wait for refreshes, or the computer cannot keep up with them.
const TOLERANCE: f64 = 0.03;
/// Outweighs the error of the measurement, at the price of one repeated frame in 2,500.
const MARGIN: f64 = 1.0004;
/// How many frames the full queue holds.
const QUEUE_LENGTH: u32 = 2;

#[derive(Default)]
pub struct Refresh {
    reported: Duration,
    /// The frames' period, once measuring is over.
    settled: Option<Duration>,
    frames_seen: u32,
    streak: Streak,
}

/// Frames that followed each other with no gap.
#[derive(Default)]
struct Streak {
    frames: u32,
    latest: Duration,
    /// The sum of the frames' times in each spell.
    totals: [Duration; 2],
}

impl Refresh {
    /// Starts afresh if the window is on another display.
    pub fn follow(&mut self, reported: Duration) {
        if reported != self.reported {
            *self = Self { reported, ..Self::default() };
        }
    }

    pub fn frame_period(&self) -> Duration {
        self.settled.unwrap_or(self.reported.mul_f64(HURRIED))
    }

    pub fn is_measuring(&self) -> bool {
        self.settled.is_none()
    }

    /// Takes the time at which the driver took a frame.
    /// When measuring ends, gives the time that the queue needs to empty.
    pub fn measure(&mut self, now: Duration) -> Option<Duration> {
        self.frames_seen += 1;
        let measured = self.streak.add(now, self.reported);
        if measured.is_none() && self.frames_seen < PATIENCE_FRAMES {
            return None;
        }
        let is_likely =
            |period: &Duration| (period.div_duration_f64(self.reported) - 1.0).abs() < TOLERANCE;
        let period = measured.filter(is_likely).unwrap_or(self.reported);
        self.settled = Some(period.mul_f64(MARGIN));
        Some(period * QUEUE_LENGTH)
    }
}

impl Streak {
    /// Gives the time between frames when the second spell is complete.
    fn add(&mut self, now: Duration, reported: Duration) -> Option<Duration> {
        if now - self.latest > reported.mul_f64(1.5) {
            *self = Self::default();
        }
        self.latest = now;
        self.frames += 1;
        let timed = self.frames.checked_sub(FILLING_FRAMES + 1)?;
        let per_spell = SPELL.div_duration_f64(reported).ceil() as u32;
        self.totals[(timed / per_spell) as usize] += now;
        // Each frame of the second spell came `per_spell` periods after its like in the first.
        let is_complete = timed + 1 == 2 * per_spell;
        is_complete.then(|| (self.totals[1] - self.totals[0]) / per_spell.pow(2))
    }
}
