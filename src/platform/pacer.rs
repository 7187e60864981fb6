//! Spaces frames evenly, and no closer than a set period.
//!
//! Waiting here, and not inside the graphics driver, keeps its queue empty: each frame is drawn
//! from input that was read just before it is shown.

use std::time::Duration;

#[derive(Default)]
pub struct Pacer {
    /// The earliest time for the next frame.
    next: Duration,
    /// Whether a frame has been asked for and not yet begun.
    asked: bool,
}

impl Pacer {
    /// When to ask for a frame that is `wanted` at some time.
    pub fn due(&self, wanted: Option<Duration>) -> Option<Duration> {
        wanted.filter(|_| !self.asked).map(|wanted| wanted.max(self.next))
    }

    pub fn note_request(&mut self) {
        self.asked = true;
    }

    /// Notes that a frame begins, and says whether it is one that was asked for.
    pub fn begin_frame(&mut self, now: Duration, period: Duration) -> bool {
        // A frame that is a little late keeps the beat. After a long gap, a new beat starts.
        let on_the_beat = (self.next..self.next + period / 2).contains(&now);
        let beat = if on_the_beat { self.next } else { now };
        self.next = beat + period;
        std::mem::take(&mut self.asked)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PERIOD: Duration = Duration::from_millis(8);

    #[test]
    fn late_wakes_do_not_slow_the_rate_and_eager_input_does_not_raise_it() {
        let mut pacer = Pacer::default();
        let mut frames = 0;
        for now in (0..8000).step_by(3).map(Duration::from_millis) {
            if pacer.due(Some(now)).is_some_and(|due| due <= now) {
                pacer.note_request();
                assert_eq!(pacer.due(Some(now)), None);
                frames += u32::from(pacer.begin_frame(now, PERIOD));
            }
        }
        assert_eq!(frames, 1000);
    }

    #[test]
    fn a_rest_is_not_made_up_for() {
        let mut pacer = Pacer::default();
        let later = Duration::from_secs(5);
        assert_eq!(pacer.due(None), None);
        pacer.begin_frame(later, PERIOD);
        assert_eq!(pacer.due(Some(Duration::ZERO)), Some(later + PERIOD));
    }
}
