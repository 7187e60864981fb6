//! The time since launch, and the date.

use std::time::Duration;

use jiff::tz::TimeZone;
use jiff::{Timestamp, ZonedDateTime};

use crate::runs::Day;

pub struct Clock {
    now: Duration,
    calendar: fn() -> ZonedDateTime,
}

impl Clock {
    pub fn new(calendar: fn() -> ZonedDateTime) -> Self {
        Self { now: Duration::ZERO, calendar }
    }

    /// The time since launch of the event or frame that is being handled.
    pub fn now(&self) -> Duration {
        self.now
    }

    /// Moves on to `now`, and gives the time that has passed.
    pub fn advance_to(&mut self, now: Duration) -> Duration {
        let elapsed = now.saturating_sub(self.now);
        self.now = now;
        elapsed
    }

    /// The date and time, cut to the millisecond as a run's file stores it.
    pub fn date(&self) -> Timestamp {
        let exact = (self.calendar)().timestamp();
        Timestamp::from_millisecond(exact.as_millisecond()).unwrap_or(exact)
    }

    pub fn today(&self) -> Day {
        Day::of(self.date())
    }

    pub fn time_zone(&self) -> TimeZone {
        (self.calendar)().time_zone().clone()
    }
}
