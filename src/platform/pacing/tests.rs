//! The pacer in front of a simulated display, whose true rate differs from the reported one.

use std::collections::VecDeque;
use std::time::Duration;

use super::Pacer;
use crate::geometry::Rng;

const MILLISECOND: Duration = Duration::from_millis(1);

fn period_of(hertz: f64) -> Duration {
    Duration::from_secs_f64(1.0 / hertz)
}

/// A display under vsync, behind a queue of two frames.
#[derive(Default)]
struct Display {
    period: Duration,
    next_refresh: Duration,
    /// When each waiting frame began.
    queue: VecDeque<Duration>,
    /// From a frame's beginning until it is shown, in refreshes.
    lags: Vec<f64>,
    /// Refreshes that had no new frame.
    repeats: usize,
}

impl Display {
    fn refresh(&mut self) {
        let now = self.next_refresh;
        self.next_refresh += self.period;
        match self.queue.pop_front() {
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

    /// The share of the frames that waited behind another.
    fn queued_share(&self) -> f64 {
        self.lags.iter().filter(|&&lag| lag > 1.4).count() as f64 / self.lags.len() as f64
    }

    #[track_caller]
    fn expect_prompt_and_smooth(&self, case: &str) {
        // A frame waits up to one refresh for the next, and takes some time itself.
        let bound = 1.0 + (MILLISECOND * 2).div_duration_f64(self.period);
        assert!(self.worst_lag() < bound, "{case}: a lag of {}", self.worst_lag());
        assert!(self.repeats * 1000 < self.lags.len(), "{case}: {} repeats", self.repeats);
    }
}

/// A game that draws without a rest, and whose wakes are up to a millisecond late.
struct Simulation {
    pacer: Pacer,
    display: Display,
    reported_period: Duration,
    /// The time that the game needs to draw a frame.
    draw_cost: fn(&mut Rng) -> Duration,
    /// The time that the driver needs to take one, even if its queue has room.
    upload_cost: Duration,
    now: Duration,
    rng: Rng,
}

impl Simulation {
    fn new(hertz: f64, reported: f64) -> Self {
        Self {
            pacer: Pacer::default(),
            display: Display { period: period_of(hertz), ..Display::default() },
            reported_period: period_of(reported),
            draw_cost: |rng| MILLISECOND.mul_f32(rng.between(0.6, 1.0)),
            upload_cost: Duration::ZERO,
            now: Duration::ZERO,
            rng: Rng::new(reported as u64),
        }
    }

    /// Plays on, and gives the display with its figures for that time alone.
    fn play(&mut self, seconds: u64) -> &Display {
        self.display.lags.clear();
        self.display.repeats = 0;
        let end = self.now + Duration::from_secs(seconds);
        while self.now < end {
            let due = self.pacer.due(Some(self.now)).unwrap();
            let began = due + MILLISECOND.mul_f32(self.rng.between(0.0, 1.0));
            self.pacer.begin_frame(began, self.reported_period);
            let drawn = began + (self.draw_cost)(&mut self.rng);
            let taken = self.display.present(began, drawn + self.upload_cost);
            self.now = taken + MILLISECOND.mul_f32(self.rng.between(0.0, 0.3));
            self.pacer.note_presented(self.now, self.now - drawn);
        }
        &self.display
    }
}

#[test]
fn with_a_rounded_report_lag_never_builds_and_frames_hardly_repeat() {
    for hertz in [59.94_f64, 60.0, 75.0, 144.0, 240.0] {
        for reported in [hertz, hertz.round() - 1.0, hertz.round(), hertz.round() + 1.0] {
            let mut game = Simulation::new(hertz, reported);
            game.play(4);
            game.play(600).expect_prompt_and_smooth(&format!("{hertz} Hz as {reported}"));
        }
    }
}

#[test]
fn a_display_that_is_much_slower_than_its_report_is_followed() {
    for (hertz, reported) in [(60.0, 144.0), (59.94, 75.0), (120.0, 144.0), (30.0, 60.0)] {
        let case = format!("{hertz} Hz as {reported}");
        let mut game = Simulation::new(hertz, reported);
        game.play(4);
        game.play(55).expect_prompt_and_smooth(&case);
        // The queue is full only during each minute's check.
        let display = game.play(600);
        assert!(display.queued_share() < 0.06, "{case}: {}", display.queued_share());
        assert!(display.repeats * 1000 < display.lags.len(), "{case}: {}", display.repeats);
    }
}

#[test]
fn a_change_of_rate_is_followed_whether_or_not_it_is_reported() {
    for (before, after, reported) in
        [(60.0, 144.0, 144.0), (144.0, 59.94, 59.0), (144.0, 60.0, 144.0), (60.0, 50.0, 60.0)]
    {
        let mut game = Simulation::new(before, before);
        game.play(10);
        game.display.period = period_of(after);
        game.reported_period = period_of(reported);
        game.play(5);
        game.play(50).expect_prompt_and_smooth(&format!("{before} to {after} Hz as {reported}"));
    }
}

#[test]
fn the_reported_rate_is_taken_up_again_when_an_unreported_limit_ends() {
    let mut game = Simulation::new(30.0, 60.0);
    game.play(10);
    game.display.period = period_of(60.0);
    game.play(60);
    game.play(600).expect_prompt_and_smooth("after the limit");
}

#[test]
fn a_slow_computer_is_not_taken_for_a_slow_display() {
    let mut game = Simulation::new(60.0, 60.0);
    let usual_cost = game.draw_cost;
    game.draw_cost = |_| MILLISECOND * 24;
    game.play(5);
    game.draw_cost = usual_cost;
    game.play(1);
    game.play(50).expect_prompt_and_smooth("after a slow start");
}

#[test]
fn a_slow_upload_is_not_taken_for_a_full_queue() {
    let mut game = Simulation::new(60.0, 60.0);
    game.upload_cost = MILLISECOND * 10;
    game.play(4);
    let display = game.play(600);
    assert!(display.worst_lag() < 1.75, "{}", display.worst_lag());
}

#[test]
fn slow_frames_leave_no_lag_behind() {
    let mut game = Simulation::new(59.94, 60.0);
    game.draw_cost = |rng| match rng.below(300) {
        0 => MILLISECOND.mul_f32(rng.between(5.0, 60.0)),
        _ => MILLISECOND,
    };
    game.play(60);
    let queued = game.play(540).queued_share();
    assert!(queued < 0.01, "{queued}");
}

#[test]
fn a_driver_that_never_waits_gets_frames_at_the_reported_rate() {
    for hertz in [60, 100, 240] {
        let mut pacer = Pacer::default();
        let mut frames_in_the_last_second = 0;
        for now in (0..10_000).map(Duration::from_millis) {
            if pacer.due(Some(now)).is_some_and(|due| due <= now) {
                pacer.note_request();
                assert_eq!(pacer.due(Some(now)), None);
                assert!(pacer.begin_frame(now, period_of(f64::from(hertz))));
                pacer.note_presented(now + MILLISECOND, Duration::ZERO);
                frames_in_the_last_second += u32::from(now.as_secs() == 9);
            }
        }
        assert_eq!(frames_in_the_last_second, hertz);
    }
}

#[test]
fn a_rest_is_not_made_up_for() {
    let mut pacer = Pacer::default();
    let later = Duration::from_secs(5);
    assert_eq!(pacer.due(None), None);
    pacer.begin_frame(later, period_of(50.0));
    assert!(pacer.due(Some(Duration::ZERO)) > Some(later + period_of(50.0) / 2));
}
