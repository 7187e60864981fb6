use std::collections::VecDeque;
use std::time::Duration;

use super::{Conditions, Pacer, Rate};
use crate::geometry::Rng;

const MILLISECOND: Duration = Duration::from_millis(1);
const TEN_MINUTES: Duration = Duration::from_secs(600);
/// By then the display has been measured.
const SETTLED: Duration = Duration::from_secs(4);

fn period_of(hertz: f64) -> Duration {
    Duration::from_secs_f64(1.0 / hertz)
}

/// A display under plain vsync, behind a queue of two frames.
#[derive(Default)]
struct Display {
    period: Duration,
    next_refresh: Duration,
    /// When each waiting frame was begun.
    queue: VecDeque<Duration>,
    /// From a frame's beginning until it is shown, in refreshes.
    lags: Vec<f64>,
    repeats: usize,
}

impl Display {
    fn refresh(&mut self) {
        let now = self.next_refresh;
        self.next_refresh += self.period;
        match self.queue.pop_front() {
            _ if now < SETTLED => {}
            Some(began) => self.lags.push((now - began).div_duration_f64(self.period)),
            None => self.repeats += 1,
        }
    }

    /// Takes a frame that is ready `now`, and gives the time at which there was room for it.
    fn present(&mut self, began: Duration, mut now: Duration) -> Duration {
        while self.next_refresh <= now || self.queue.len() == 2 {
            now = now.max(self.next_refresh);
            self.refresh();
        }
        self.queue.push_back(began);
        now
    }

    /// The mean lag in the worst ten seconds.
    fn worst_lag(&self) -> f64 {
        let frames = Duration::from_secs(10).div_duration_f64(self.period) as usize;
        let means = self.lags.chunks_exact(frames).map(|it| it.iter().sum::<f64>() / frames as f64);
        means.reduce(f64::max).unwrap()
    }
}

/// Ten minutes of frames, with wakes that are up to a millisecond late. `cost` gives each frame's.
fn play(hertz: f64, reported: f64, mut cost: impl FnMut(&mut Rng) -> Duration) -> Display {
    let conditions = Conditions { reported_period: period_of(reported), wants_double: false };
    let mut display = Display { period: period_of(hertz), ..Display::default() };
    let mut rng = Rng::new(reported as u64);
    let mut pacer = Pacer::default();
    let mut now = Duration::ZERO;
    while now < TEN_MINUTES {
        now = pacer.due(Some(now)).unwrap() + MILLISECOND.mul_f32(rng.between(0.0, 1.0));
        pacer.begin_frame(now, conditions);
        now = display.present(now, now + cost(&mut rng));
        now += MILLISECOND.mul_f32(rng.between(0.0, 0.3));
        pacer.note_presented(now);
    }
    display
}

#[test]
fn under_plain_vsync_lag_never_builds_and_frames_hardly_repeat() {
    for hertz in [59.94_f64, 60.0, 75.0, 144.0, 240.0] {
        for reported in [hertz, hertz.round() - 1.0, hertz.round(), hertz.round() + 1.0] {
            let display = play(hertz, reported, |rng| MILLISECOND.mul_f32(rng.between(0.6, 1.0)));
            let case = format!("{hertz} Hz as {reported}");
            // A frame waits up to one refresh for the next, and takes some time itself.
            let bound = 1.0 + (MILLISECOND * 2).div_duration_f64(display.period);
            assert!(display.worst_lag() < bound, "{case}: {}", display.worst_lag());
            assert!(display.repeats * 1000 < display.lags.len(), "{case}: {}", display.repeats);
        }
    }
}

#[test]
fn slow_frames_leave_no_lag_behind() {
    let cost = |rng: &mut Rng| match rng.below(300) {
        0 => MILLISECOND.mul_f32(rng.between(5.0, 60.0)),
        _ => MILLISECOND,
    };
    let display = play(59.94, 60.0, cost);
    let after_measuring = &display.lags[display.lags.len() / 10..];
    let queued = after_measuring.iter().filter(|&&lag| lag > 1.4).count();
    assert!(queued * 100 < after_measuring.len(), "{queued}");
}

/// The frames in the tenth second, with a driver that never waits and input every millisecond.
fn frames_a_second(hertz: f64, wants_double: bool, cost: Duration) -> (usize, Rate) {
    let conditions = Conditions { reported_period: period_of(hertz), wants_double };
    let mut pacer = Pacer::default();
    let mut frames = 0;
    for now in (0..10_000).map(Duration::from_millis) {
        if pacer.due(Some(now)).is_some_and(|due| due <= now) {
            pacer.note_request();
            assert_eq!(pacer.due(Some(now)), None);
            assert!(pacer.begin_frame(now, conditions));
            pacer.note_presented(now + cost);
            frames += usize::from(now.as_secs() == 9);
        }
    }
    (frames, pacer.rate())
}

#[test]
fn a_second_frame_is_drawn_only_if_it_is_wanted_and_cheap_and_the_display_is_slow() {
    assert_eq!(frames_a_second(60.0, true, MILLISECOND), (120, Rate::Double));
    assert_eq!(frames_a_second(75.0, true, MILLISECOND), (150, Rate::Double));
    assert_eq!(frames_a_second(60.0, false, MILLISECOND), (60, Rate::Single));
    assert_eq!(frames_a_second(60.0, true, MILLISECOND * 8), (60, Rate::Single));
    assert_eq!(frames_a_second(100.0, true, MILLISECOND), (100, Rate::Single));
    assert_eq!(frames_a_second(240.0, true, MILLISECOND), (240, Rate::Single));
}

#[test]
fn a_rest_is_not_made_up_for() {
    let period = period_of(50.0);
    let mut pacer = Pacer::default();
    let later = Duration::from_secs(5);
    assert_eq!(pacer.due(None), None);
    pacer.begin_frame(later, Conditions { reported_period: period, wants_double: true });
    assert_eq!(pacer.due(Some(Duration::ZERO)), Some(later + period / 2));
}

#[test]
fn stalls_and_busy_moments_do_not_cost_the_second_frame() {
    let conditions = Conditions { reported_period: period_of(60.0), wants_double: true };
    let mut pacer = Pacer::default();
    let mut now = Duration::ZERO;
    for frame in 0..2000 {
        now = pacer.due(Some(now)).unwrap();
        pacer.begin_frame(now, conditions);
        now += MILLISECOND
            * match frame % 400 {
                100 => 300,
                200..280 => 10,
                _ => 3,
            };
        pacer.note_presented(now);
    }
    assert_eq!(pacer.rate(), Rate::Double);
}
