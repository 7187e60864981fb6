//! What time does in each phase of play, and how one leads to the next.

use std::sync::Arc;

use super::attempt::Attempt;
use super::countdown::BEAT_TICKS;
use super::outcome::Outcome;
use super::screen::{Phase, PlayScreen};
use crate::app::route::{Origin, Plan, Seed};
use crate::app::services::Services;
use crate::app::sound_queue::SoundQueue;
use crate::app::storage::{Records, RunSnapshot};
use crate::games::{Mode, Start};
use crate::runs::RunKind;
use crate::sound::Sfx;

impl PlayScreen {
    pub(super) fn mode(&self) -> &'static Mode {
        self.attempt.setup.mode
    }

    pub(super) fn outcome(&self) -> Option<&Outcome> {
        if let Phase::Over(outcome) = &self.phase { Some(outcome) } else { None }
    }

    pub(super) fn is_in_play(&self) -> bool {
        matches!(self.phase, Phase::Running | Phase::Countdown { .. })
    }

    pub(super) fn takes_steering(&self) -> bool {
        self.is_in_play() || matches!(self.phase, Phase::Ready)
    }

    pub(super) fn is_animating(&self) -> bool {
        match self.phase {
            Phase::Running | Phase::Countdown { .. } => true,
            Phase::Ready => self.mapper.keys_are_moving(),
            Phase::Paused => false,
            Phase::Over(ref outcome) => {
                !outcome.has_finished_counting() || self.attempt.animated.has_live_effects()
            }
        }
    }

    pub(super) fn enter(&mut self, phase: Phase) {
        self.phase = phase;
        self.focus = 0;
        self.restart_held_since = None;
    }

    pub(super) fn pause(&mut self, records: &mut Records) {
        self.enter(Phase::Paused);
        self.attempt.save_so_far(records);
    }

    /// Goes on with a game that stood still, after a countdown of `beats`.
    pub(super) fn resume(&mut self, beats: u32, sounds: &mut SoundQueue) {
        self.after_pause = true;
        self.count_in(beats, sounds);
    }

    pub(super) fn count_in(&mut self, beats: u32, sounds: &mut SoundQueue) {
        if beats == 0 {
            self.enter(Phase::Running);
        } else {
            self.enter(Phase::Countdown { ticks_left: beats * BEAT_TICKS });
            sounds.play(Sfx::Count);
        }
    }

    pub(super) fn restart(&mut self, services: &mut Services) {
        self.abandon(services);
        // Only a whole stage can earn the other stars.
        if let Origin::Retry(..) = self.origin {
            self.origin = Origin::New(Plan { setup: self.origin.setup(), seed: Seed::Fresh });
        }
        self.attempt = Attempt::begin(&mut self.origin, services);
        self.mapper.forget_turns();
        self.after_pause = false;
        self.enter(Phase::Running);
        self.lead_into_practice(&mut services.sounds);
    }

    /// A run that is taken over goes on after a countdown, with the paddles where they were.
    pub(super) fn lead_into_practice(&mut self, sounds: &mut SoundQueue) {
        if let Origin::TakeOver(playback, _) | Origin::Retry(playback, _) = &mut self.origin {
            let last_input = playback.input_at(self.attempt.length().offset(-1));
            self.mapper.pick_up(last_input.unwrap_or_default());
            self.resume(Start::USUAL.resume_beats, sounds);
        }
    }

    /// Saves a run that is cut short here, if it is worth saving.
    pub(super) fn abandon(&mut self, services: &mut Services) -> Option<Arc<RunSnapshot>> {
        let is_saved = matches!(self.phase, Phase::Over(_));
        (!is_saved && self.attempt.has_scored()).then(|| self.finish(services))
    }

    /// Has the run saved, and sounds a record.
    fn finish(&mut self, services: &mut Services) -> Arc<RunSnapshot> {
        let run = self.attempt.finish(&mut services.records);
        if services.records.is_record(&run.header) {
            services.sounds.play_instead(Sfx::Record, &[Sfx::GameOver, Sfx::Victory]);
        }
        run
    }

    pub(super) fn tick(&mut self, services: &mut Services) {
        if self.takes_steering() {
            self.mapper.move_paddles(
                self.attempt.game(),
                &services.devices,
                services.settings.get(),
            );
        }
        match &mut self.phase {
            Phase::Ready | Phase::Paused => {}
            Phase::Countdown { ticks_left: 1 } => {
                self.phase = Phase::Running;
                services.sounds.play(Sfx::Go);
            }
            Phase::Countdown { ticks_left } => {
                *ticks_left -= 1;
                if ticks_left.is_multiple_of(BEAT_TICKS) {
                    services.sounds.play(Sfx::Count);
                }
            }
            Phase::Running => self.play_tick(services),
            Phase::Over(_) => self.attempt.animated.tick_effects(),
        }
    }

    fn end(&mut self, services: &mut Services) {
        let run = self.finish(services);
        let outcome = Outcome::new(&self.attempt, run, services);
        if outcome.is_triumph {
            self.attempt.animated.celebrate(outcome.verdict.hue);
            // A record has its own fanfare.
            if self.attempt.kind == RunKind::Race
                && !services.records.is_record(&outcome.run.header)
            {
                services.sounds.play_instead(Sfx::Victory, &[Sfx::GameOver, Sfx::Victory]);
            }
        }
        self.enter(Phase::Over(outcome));
    }

    pub(super) fn shows_dialog(&self) -> bool {
        match &self.phase {
            Phase::Running | Phase::Countdown { .. } => false,
            Phase::Ready | Phase::Paused => true,
            Phase::Over(outcome) => outcome.shows_panel(),
        }
    }

    fn play_tick(&mut self, services: &mut Services) {
        self.attempt.apply_assists(services.settings.get().assists);
        let mut input = self.mapper.take_input(self.attempt.game(), &services.devices);
        input.after_pause = std::mem::take(&mut self.after_pause);
        self.attempt.tick(input, &services.clock, &mut services.sounds);
        if self.attempt.is_over() {
            self.end(services);
        } else if self.attempt.save_is_due() {
            self.attempt.save_so_far(&mut services.records);
        }
    }
}
