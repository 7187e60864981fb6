//! How a run has ended, and the pace at which that is shown: a pause, then the score counting up.

use std::sync::Arc;
use std::time::Duration;

use super::attempt::Attempt;
use crate::app::services::Services;
use crate::app::sound_queue::SoundQueue;
use crate::app::storage::RunSnapshot;
use crate::games::display::banner;
use crate::games::tour::Stars;
use crate::games::{Ending, Scores, Summary, Verdict};
use crate::geometry::ease;
use crate::messages::text;
use crate::scene::Hue;
use crate::sound::{Sfx, Sound};

const COUNT_TIME: Duration = Duration::from_millis(700);
/// The most ticks that are heard in one count.
const MAX_COUNT_SOUNDS: f32 = 12.0;

pub struct Outcome {
    pub run: Arc<RunSnapshot>,
    pub verdict: Verdict,
    /// Of a stage that was cleared.
    pub stars: Option<Stars>,
    /// Whether it earns a banner and fireworks.
    is_triumph: bool,
    /// How long it has been on screen.
    age: Duration,
    /// The stillness before the panel.
    panel_delay: Duration,
    count_time: Duration,
}

impl Outcome {
    /// Has the run saved, and starts its fireworks and fanfare if it has earned them.
    pub fn begin(attempt: &mut Attempt, services: &mut Services) -> Self {
        let run = attempt.finish(&mut services.records);
        let standing = run.header.standing;
        let is_record = services.records.is_record(&run.header);
        let said = |words, hue| Verdict::new(words, hue, standing.scores);
        let stars = run.header.stars();
        let is_cleared_stage = attempt.setup.is_stage() && standing.ending == Some(Ending::Won);
        let ghost_score = attempt.ghost_score();
        let verdict = match (ghost_score, standing.ending) {
            _ if is_cleared_stage => said(text!("stage-clear"), Hue::Gold),
            (Some(ghost), _) if standing.score() > ghost => said(text!("race-won"), Hue::Mint),
            (Some(ghost), _) if standing.score() < ghost => said(text!("race-lost"), Hue::Coral),
            (Some(_), _) => said(text!("race-drawn"), Hue::Cyan),
            (None, Some(Ending::Lost) | None) if is_record => said(text!("new-record"), Hue::Gold),
            (None, Some(ending)) => attempt.game().verdict(ending, standing.scores),
            (None, None) => said(text!("run-limit"), attempt.setup.mode.hue),
        };
        let is_triumph = match ghost_score {
            Some(ghost) => standing.score() > ghost,
            None => is_record || standing.ending == Some(Ending::Won),
        };
        let panel_delay = if is_triumph {
            attempt.animated.celebrate(verdict.hue);
            let fanfare = if is_record { Sfx::Record } else { Sfx::Victory };
            services.sounds.play_instead(fanfare, &[Sfx::GameOver, Sfx::Victory]);
            Duration::from_secs_f32(banner::SECONDS)
        } else {
            attempt.setup.mode.start.results_delay
        };
        let count_time = if services.animates() { COUNT_TIME } else { Duration::ZERO };
        Self { run, verdict, stars, is_triumph, age: Duration::ZERO, panel_delay, count_time }
    }

    pub fn advance(&mut self, elapsed: Duration, sounds: &mut SoundQueue) {
        let scores_before = self.counted_scores();
        let tally_before = self.tally();
        let arrivals_before = self.star_arrivals();
        self.age += elapsed;
        if self.stars.is_some() {
            for (index, arrival) in self.star_arrivals().into_iter().enumerate() {
                if arrivals_before[index] == 0.0 && arrival > 0.0 {
                    // Each star sounds two steps above the last.
                    sounds.play(Sound { step: 2 * index as u8, ..Sfx::Star.into() });
                }
            }
            return;
        }
        let has_changed = self.counted_scores() != scores_before;
        // A small score changes seldom enough for every change to be heard.
        let is_small = self.scores().by_seat().iter().sum::<u32>() as f32 <= MAX_COUNT_SOUNDS;
        if has_changed && (is_small || self.tally() > tally_before) {
            sounds.play(Sound { step: self.tally(), ..Sfx::Tally.into() });
        }
    }

    pub fn shows_panel(&self) -> bool {
        self.age >= self.panel_delay
    }

    pub fn has_finished_counting(&self) -> bool {
        self.age >= self.panel_delay + self.count_time
    }

    pub fn skip_to_end(&mut self) {
        self.age = self.age.max(self.panel_delay + self.count_time);
    }

    /// The seconds for which the banner has been up, while it is.
    pub fn banner_age(&self) -> Option<f32> {
        (self.is_triumph && !self.shows_panel()).then_some(self.age.as_secs_f32())
    }

    fn scores(&self) -> Scores {
        match self.verdict.summary {
            Summary::Scores(scores) => scores,
            Summary::Standings(_) => self.run.header.standing.scores,
        }
    }

    /// The scores as far as they have been counted.
    pub fn counted_scores(&self) -> Scores {
        let scores = self.scores();
        let share = f64::from(ease::out(self.count_share()));
        let counted = |&score: &u32| (f64::from(score) * share).round() as u32;
        Scores::new(&Vec::from_iter(scores.by_seat().iter().map(counted))).unwrap_or(scores)
    }

    /// How far each star has arrived, from 0 to 1. They come one after another, in the time of a count.
    pub fn star_arrivals(&self) -> [f32; 3] {
        let earned = self.stars.map_or([false; 3], Stars::each);
        let arrival =
            |index: usize| ease::share(3.0 * self.count_share(), index as f32, index as f32 + 1.0);
        std::array::from_fn(|index| if earned[index] { arrival(index) } else { 0.0 })
    }

    fn count_share(&self) -> f32 {
        if self.has_finished_counting() {
            return 1.0;
        }
        self.age.saturating_sub(self.panel_delay).div_duration_f32(COUNT_TIME)
    }

    fn tally(&self) -> u8 {
        (self.count_share() * MAX_COUNT_SOUNDS) as u8
    }
}
