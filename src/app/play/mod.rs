//! A game being played: waiting, counting down, running, paused or over.

mod attempt;
mod dialogs;
mod hands;
mod view;

use std::time::Duration;

use super::metronome::Metronome;
use super::preferences::Preferences;
use super::scores::Scores;
use super::watch::Watch;
use super::{Button, Event, Go, KeyPress, Screen, Shared, Title};
use crate::games::{Controls, Mode, Ticks};
use crate::runs::{Playback, Table};
use crate::scene::Scene;
use crate::settings::Key;
use crate::sound::Tune;
use attempt::{Attempt, Finished};
pub use attempt::{Plan, Seed};
use dialogs::Action;
use hands::Hands;

const BEAT_TICKS: u32 = 96;
const COUNTDOWN_TICKS: u32 = 3 * BEAT_TICKS;
const RESTART_HOLD: Duration = Duration::from_millis(400);
/// How long the game-over screen ignores clicks and arrows that were meant for the game.
const OVER_GUARD: Duration = Duration::from_millis(600);
const RETRY_TICKS: i32 = Ticks::from_seconds(5).0 as i32;

pub struct Play {
    attempt: Attempt,
    phase: Phase,
    hands: Hands,
    metronome: Metronome,
    /// In the present phase's dialog.
    focus: usize,
    restart_held_since: Option<Duration>,
}

enum Phase {
    Ready,
    Countdown { ticks_left: u32 },
    Running,
    Paused,
    Over { run: Finished, since: Duration },
}

impl Play {
    pub fn new(plan: Plan, shared: &mut Shared) -> Self {
        Self::of(Attempt::new(plan, shared), shared)
    }

    /// The seed of a run, against its ghost.
    pub fn race(ghost: Playback, shared: &mut Shared) -> Self {
        Self::of(Attempt::race(ghost), shared)
    }

    /// Practice from `moment` of a run, after a countdown.
    pub fn take_over(playback: Playback, moment: Ticks, shared: &mut Shared) -> Self {
        let mut play = Self::of(Attempt::take_over(playback, moment), shared);
        play.hands.pick_up(play.attempt.last_input());
        play.count_down(shared);
        play
    }

    fn of(attempt: Attempt, shared: &Shared) -> Self {
        let (hands, metronome) = (Hands::new(shared), Metronome::default());
        Self { attempt, phase: Phase::Ready, hands, metronome, focus: 0, restart_held_since: None }
    }

    fn mode(&self) -> &'static Mode {
        self.attempt.setup.mode
    }

    fn enter(&mut self, phase: Phase) {
        (self.phase, self.focus, self.restart_held_since) = (phase, 0, None);
    }

    fn pause(&mut self, shared: &mut Shared) {
        self.enter(Phase::Paused);
        self.attempt.save_so_far(shared);
    }

    fn count_down(&mut self, shared: &mut Shared) {
        self.enter(Phase::Countdown { ticks_left: COUNTDOWN_TICKS });
        shared.hear(Tune::Count);
    }

    fn is_in_play(&self) -> bool {
        matches!(self.phase, Phase::Running | Phase::Countdown { .. })
    }

    /// The run, if it is cut short here and is worth saving.
    fn abandon(&mut self, shared: &mut Shared) -> Option<Finished> {
        let unfinished = !matches!(self.phase, Phase::Over { .. });
        (unfinished && self.attempt.has_scored()).then(|| self.attempt.finish(shared))
    }

    fn restart(&mut self, shared: &mut Shared) {
        self.abandon(shared);
        self.attempt.restart(shared);
        self.hands.forget_turns();
        if self.attempt.is_practice() {
            self.count_down(shared)
        } else {
            self.enter(Phase::Running)
        }
    }

    fn tick(&mut self, shared: &mut Shared) {
        let controls = self.attempt.show.game().controls();
        match self.phase {
            Phase::Ready => self.hands.move_paddles(controls, shared),
            Phase::Countdown { ticks_left } => {
                self.hands.move_paddles(controls, shared);
                self.phase = match ticks_left - 1 {
                    0 => Phase::Running,
                    ticks_left => Phase::Countdown { ticks_left },
                };
                if ticks_left > 1 && (ticks_left - 1).is_multiple_of(BEAT_TICKS) {
                    shared.hear(Tune::Count);
                }
            }
            Phase::Running => {
                self.hands.move_paddles(controls, shared);
                self.attempt.tick(self.hands.take_input(controls, shared), shared);
                if self.attempt.is_over() {
                    let run = self.attempt.finish(shared);
                    self.enter(Phase::Over { run, since: shared.now });
                }
            }
            Phase::Paused => {}
            Phase::Over { .. } => self.attempt.show.linger(),
        }
    }

    fn event_in_play(&mut self, event: &Event, shared: &mut Shared) {
        let game = self.attempt.show.game();
        match event {
            Event::KeyDown(KeyPress { meaning: Some(Key::Enter | Key::P), .. })
            | Event::Interrupted => self.pause(shared),
            _ if event.is_back() => self.pause(shared),
            Event::KeyUp(KeyPress { meaning: Some(Key::R), .. }) => self.restart_held_since = None,
            _ => self.hands.event(event, game, shared),
        }
        if matches!(self.phase, Phase::Countdown { .. }) {
            self.hands.keep_last_wish(self.attempt.show.game().heading());
        }
    }

    fn event_when_ready(&mut self, event: &Event, shared: &mut Shared) -> Option<Action> {
        let game = self.attempt.show.game();
        match *event {
            _ if event.is_back() => Some(Action::Menu),
            Event::KeyDown(KeyPress { meaning: Some(Key::Enter | Key::Space), .. }) => {
                Some(Action::Start)
            }
            Event::ButtonDown(Button::Left) => {
                let clicked = self.dialog(shared)?.page(shared).click(event, shared);
                Some(clicked.map_or(Action::Start, |press| press.action))
            }
            // A first turn starts a snake. Collect stands still until it is told to go.
            Event::KeyDown(_) if game.controls() == Controls::Turns && self.mode().stop_and_go => {
                None
            }
            _ => {
                self.hands.event(event, game, shared);
                self.hands.next_turn().map(|_| Action::Start)
            }
        }
    }

    fn event_in_dialog(&mut self, event: &Event, shared: &mut Shared) -> Option<Action> {
        match (&self.phase, event) {
            (_, Event::PointerMoved(_)) => {
                self.hands.event(event, self.attempt.show.game(), shared);
                return None;
            }
            (Phase::Paused, Event::KeyDown(KeyPress { meaning: Some(Key::P), .. })) => {
                return Some(Action::Resume);
            }
            (Phase::Paused, _) if event.is_back() => return Some(Action::Resume),
            (Phase::Over { .. }, Event::KeyDown(KeyPress { meaning: Some(Key::Escape), .. })) => {
                return Some(Action::Menu);
            }
            (
                Phase::Over { .. },
                Event::KeyDown(KeyPress { meaning: Some(Key::Enter | Key::Space), .. }),
            ) => {}
            (Phase::Over { since, .. }, _) if shared.now < *since + OVER_GUARD => return None,
            _ => {}
        }
        Some(self.dialog(shared)?.page(shared).event(event, &mut self.focus, shared)?.action)
    }

    fn act(&mut self, action: Action, shared: &mut Shared) -> Option<Go> {
        match action {
            Action::Start => self.enter(Phase::Running),
            Action::Resume if self.mode().stop_and_go => self.enter(Phase::Running),
            Action::Resume => self.count_down(shared),
            Action::Restart => self.restart(shared),
            Action::Settings => return Some(Go::open(Preferences::default())),
            Action::Menu => return Some(Go::Back),
            Action::Scores => {
                let table = Table { setup: self.attempt.setup, day: self.attempt.kind.day() };
                return Some(Go::open(Scores::new(table, shared)));
            }
            Action::Watch => return Some(Go::open(Watch::new(self.replay(shared)?))),
            Action::Race => return Some(Go::play(Self::race(self.replay(shared)?, shared))),
            Action::Retry => {
                let playback = self.replay(shared)?;
                let moment = playback.header().length.offset(-RETRY_TICKS);
                return Some(Go::play(Self::take_over(playback, moment, shared)));
            }
        }
        None
    }

    /// The run that has just ended.
    fn replay(&self, shared: &mut Shared) -> Option<Playback> {
        let Phase::Over { run, .. } = &self.phase else { return None };
        Playback::new(run.draft.to_run().into())
            .map_err(|error| shared.notices.tell(format!("This run: {error}")))
            .ok()
    }
}

impl Screen for Play {
    fn event(&mut self, event: &Event, shared: &mut Shared) -> Option<Go> {
        let action = match self.phase {
            _ if event.command() == Some(Key::R) => {
                let guarded = self.is_in_play() && self.mode().guards_restart;
                self.restart_held_since = guarded.then_some(shared.now);
                (!guarded).then_some(Action::Restart)
            }
            Phase::Running | Phase::Countdown { .. } => {
                self.event_in_play(event, shared);
                None
            }
            Phase::Ready => self.event_when_ready(event, shared),
            Phase::Paused | Phase::Over { .. } => self.event_in_dialog(event, shared),
        };
        self.act(action?, shared)
    }

    fn is_moving(&self) -> bool {
        match self.phase {
            Phase::Running | Phase::Countdown { .. } => true,
            Phase::Ready => self.hands.keys_are_moving(),
            Phase::Paused => false,
            Phase::Over { .. } => self.attempt.show.has_live_effects(),
        }
    }

    fn advance(&mut self, elapsed: Duration, shared: &mut Shared) {
        (0..self.metronome.ticks_in(elapsed)).for_each(|_| self.tick(shared));
        if self.restart_held_since.is_some_and(|since| shared.now >= since + RESTART_HOLD) {
            self.restart(shared);
        }
    }

    fn draw(&self, shared: &Shared, scene: &mut Scene) {
        self.draw_play(shared, scene);
    }

    fn title(&self) -> Title {
        let state = match self.phase {
            Phase::Ready => Some("ready"),
            Phase::Countdown { .. } | Phase::Running => None,
            Phase::Paused => Some("paused"),
            Phase::Over { .. } => Some("game over"),
        };
        Title::Game {
            name: self.mode().title,
            standing: self.attempt.show.game().standing(),
            state,
        }
    }

    fn needs_attention(&self) -> bool {
        self.is_in_play()
    }

    fn captures_pointer(&self) -> bool {
        self.is_in_play() && self.attempt.show.game().controls() != Controls::Turns
    }

    fn leave(&mut self, shared: &mut Shared) {
        // No game-over screen will tell of it, and Collect never has one.
        if let Some(run) = self.abandon(shared).filter(Finished::is_record) {
            shared.notices.add(format!(
                "New {} record: {}",
                self.mode().title,
                run.draft.header.ranked_standing()
            ));
        }
    }
}
