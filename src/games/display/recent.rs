//! The time that a frame shows, and the ages of a game's events at that time.

use crate::games::{Event, Events, Ticks};

/// How long the picture can answer an event.
pub const EVENT_LIFETIME: Ticks = Ticks::from_seconds(2);

/// Runs with the game, and goes on after its end while the last effects fade.
#[derive(Clone, Copy, Debug, Default)]
pub struct EffectClock {
    pub now: Ticks,
    /// How much of the next tick's time has passed, from 0 to 1.
    pub between: f32,
    /// False with the effects off, when the picture answers no event.
    pub shows_events: bool,
    /// Whether the player wants flashes.
    pub flashes: bool,
}

impl EffectClock {
    /// For things that idle.
    pub fn seconds(self) -> f32 {
        // Wrapped, so that a long run keeps the precision of a short one.
        ((self.now.0 % Ticks::from_seconds(3600).0) as f32 + self.between)
            / Ticks::PER_SECOND as f32
    }

    /// The events that this frame answers.
    pub fn recent<Kind>(self, events: &Events<Kind>) -> RecentEvents<'_, Kind> {
        let all = if self.shows_events { events.all() } else { &[] };
        let expired = all.partition_point(|event| event.tick.0 + EVENT_LIFETIME.0 <= self.now.0);
        RecentEvents { events: &all[expired..], clock: self }
    }

    fn seconds_since(self, tick: Ticks) -> f32 {
        (self.now.0.saturating_sub(tick.0) as f32 + self.between) / Ticks::PER_SECOND as f32
    }
}

#[derive(Clone, Copy, Debug)]
pub struct RecentEvents<'a, Kind> {
    /// Oldest first.
    events: &'a [Event<Kind>],
    clock: EffectClock,
}

impl<Kind: Copy> RecentEvents<'_, Kind> {
    /// Each event with its age in seconds, newest first.
    pub fn iter(self) -> impl Iterator<Item = (Event<Kind>, f32)> {
        self.events.iter().rev().map(move |&event| (event, self.clock.seconds_since(event.tick)))
    }

    /// The newest event that `is_wanted`, with its age in seconds.
    pub fn latest(self, is_wanted: impl Fn(Kind) -> bool) -> Option<(Event<Kind>, f32)> {
        self.iter().find(|(event, _)| is_wanted(event.kind))
    }

    /// The seconds since the newest event that `is_wanted`. With none, it is long ago.
    pub fn age(self, is_wanted: impl Fn(Kind) -> bool) -> f32 {
        self.latest(is_wanted).map_or(f32::MAX, |(_, age)| age)
    }

    /// 1 at the newest event that `is_wanted`, falling to 0 over `seconds`.
    pub fn pulse(self, seconds: f32, is_wanted: impl Fn(Kind) -> bool) -> f32 {
        (1.0 - self.age(is_wanted) / seconds).max(0.0)
    }
}
