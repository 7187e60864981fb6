//! How much sound is queued between the mixer and the ear.
//!
//! A short queue makes sounds prompt, but on a busy computer it runs dry. So it doubles at each
//! dropout, and is halved again after a long time without one.

use std::time::Duration;

const USUAL: Duration = Duration::from_millis(16);
/// Dropouts lengthen it no further than this, at which a hit already sounds late.
const LONGEST: Duration = Duration::from_millis(128);
/// This much sound without a dropout shows that a shorter queue is worth trying.
const STEADY_TIME: Duration = Duration::from_secs(60);

pub struct Latency {
    shortest: Duration,
    current: Duration,
    played_since_change: Duration,
}

impl Latency {
    /// It starts at the latency that the player has `chosen`, if any, and is never shorter.
    pub fn new(chosen: Option<Duration>) -> Self {
        let shortest = chosen.unwrap_or(USUAL);
        Self { shortest, current: shortest, played_since_change: Duration::ZERO }
    }

    pub fn current(&self) -> Duration {
        self.current
    }

    pub fn note_played(&mut self, time: Duration) {
        self.played_since_change += time;
    }

    pub fn lengthen(&mut self) {
        self.set((self.current * 2).min(LONGEST));
    }

    /// Says whether it has become shorter.
    pub fn shorten_if_steady(&mut self) -> bool {
        let can_shorten = self.current > self.shortest && self.played_since_change >= STEADY_TIME;
        if can_shorten {
            self.set(self.current / 2);
        }
        can_shorten
    }

    fn set(&mut self, latency: Duration) {
        self.current = latency.max(self.shortest);
        self.played_since_change = Duration::ZERO;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dropouts_double_it_up_to_a_limit_and_steady_minutes_bring_it_back() {
        let mut latency = Latency::new(None);
        for expected_ms in [32, 64, 128, 128] {
            latency.lengthen();
            assert_eq!(latency.current().as_millis(), expected_ms);
        }
        for expected_ms in [64, 32, 16, 16] {
            assert!(!latency.shorten_if_steady());
            latency.note_played(STEADY_TIME);
            latency.shorten_if_steady();
            assert_eq!(latency.current().as_millis(), expected_ms);
        }
    }

    #[test]
    fn a_dropout_never_shortens_a_chosen_latency() {
        let mut latency = Latency::new(Some(Duration::from_millis(200)));
        latency.lengthen();
        assert_eq!(latency.current().as_millis(), 200);
    }
}
