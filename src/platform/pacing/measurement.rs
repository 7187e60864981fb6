//! Times the frames that the graphics driver takes. Once its queue is full, it takes one a refresh.

use std::time::Duration;

/// Enough frames to fill any queue. They are not timed.
const FILLING_FRAMES: u32 = 30;
const TIMED_FOR: Duration = Duration::from_secs(2);
/// A measurement that is still incomplete after this many frames is given up.
const MAX_FRAMES: u32 = 1500;
/// An interval this many times as long as expected is a stall or a rest, and restarts the timing.
const STALL_FACTOR: f64 = 1.5;

pub enum Outcome {
    Measured {
        /// The time between two frames.
        period: Duration,
        /// How much of that was spent waiting for the driver.
        mean_wait: Duration,
    },
    /// The frames never came evenly for long enough.
    GaveUp,
}

#[derive(Default)]
pub struct Measurement {
    frames: u32,
    frames_since_stall: u32,
    latest_time: Duration,
    latest_interval: Duration,
    samples: Samples,
}

impl Measurement {
    /// Adds a frame that the driver took `now`, after `wait`. Gives the outcome once there is one.
    pub fn add(&mut self, now: Duration, wait: Duration, reported: Duration) -> Option<Outcome> {
        let interval = now - self.latest_time;
        let expected = self.latest_interval.max(reported);
        if interval > expected.mul_f64(STALL_FACTOR) {
            self.frames_since_stall = 0;
            self.samples = Samples::default();
        }
        self.latest_time = now;
        self.latest_interval = interval;
        self.frames += 1;
        self.frames_since_stall += 1;

        if self.frames_since_stall > FILLING_FRAMES {
            let elapsed = self.samples.add(now, wait);
            if elapsed >= TIMED_FOR {
                return Some(self.samples.outcome());
            }
        }
        (self.frames >= MAX_FRAMES).then_some(Outcome::GaveUp)
    }
}

/// The sums for a least-squares line through each frame's index and its time in seconds.
/// The line's slope is the period, with most of the jitter averaged out.
#[derive(Default)]
struct Samples {
    first_time: Option<Duration>,
    count: u32,
    time_sum: f64,
    index_times_time_sum: f64,
    total_wait: Duration,
}

impl Samples {
    /// Gives the time since the first sample.
    fn add(&mut self, now: Duration, wait: Duration) -> Duration {
        let elapsed = now - *self.first_time.get_or_insert(now);
        self.time_sum += elapsed.as_secs_f64();
        self.index_times_time_sum += f64::from(self.count) * elapsed.as_secs_f64();
        self.total_wait += wait;
        self.count += 1;
        elapsed
    }

    /// Needs two samples or more.
    fn outcome(&self) -> Outcome {
        let count = f64::from(self.count);
        let mean_index = (count - 1.0) / 2.0;
        let covariance = (self.index_times_time_sum - mean_index * self.time_sum) / count;
        let index_variance = (count * count - 1.0) / 12.0;
        Outcome::Measured {
            period: Duration::from_secs_f64(covariance / index_variance),
            mean_wait: self.total_wait / self.count,
        }
    }
}
