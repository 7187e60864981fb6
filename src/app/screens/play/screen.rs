//! The state of a game being played, and its answers to what the app asks of any screen.

use std::time::Duration;

use super::attempt::Attempt;
use super::outcome::Outcome;
use crate::app::input::{Action, InputContext, InputMapper};
use crate::app::notices::Tone;
use crate::app::route::{Navigation, Origin};
use crate::app::screen::Screen;
use crate::app::services::Services;
use crate::app::tick_timer::TickTimer;
use crate::app::window_state::{GameState, Title};
use crate::games::Controls;
use crate::messages::text;
use crate::scene::Scene;
use crate::sound::Music;

pub struct PlayScreen {
    pub(super) attempt: Attempt,
    pub(super) phase: Phase,
    pub(super) mapper: InputMapper,
    pub(super) timer: TickTimer,
    /// In the present phase's dialog.
    pub(super) focus: usize,
    pub(super) restart_held_since: Option<Duration>,
    pub(super) origin: Origin,
    /// Whether play has stood still since the last tick.
    pub(super) after_pause: bool,
}

pub enum Phase {
    Ready,
    Countdown { ticks_left: u32 },
    Running,
    Paused,
    Over(Outcome),
}

impl PlayScreen {
    pub fn new(mut origin: Origin, services: &mut Services) -> Self {
        let mut screen = Self {
            attempt: Attempt::begin(&mut origin, services),
            phase: Phase::Ready,
            mapper: InputMapper::new(&services.devices),
            timer: TickTimer::default(),
            focus: 0,
            restart_held_since: None,
            origin,
            after_pause: false,
        };
        screen.lead_into_practice(&mut services.sounds);
        screen
    }
}

impl Screen for PlayScreen {
    fn act(&mut self, action: Action, services: &mut Services) -> Option<Navigation> {
        let item = match self.phase {
            Phase::Running | Phase::Countdown { .. } => {
                self.act_in_play(action, services);
                None
            }
            Phase::Ready => self.act_when_ready(action, services),
            Phase::Paused | Phase::Over(_) => self.act_in_dialog(action, services),
        };
        self.press(item?, services)
    }

    fn input_context(&self) -> InputContext {
        match (&self.phase, self.attempt.game().controls()) {
            (Phase::Ready, _) => InputContext::Ready,
            (Phase::Paused, _) => InputContext::Menu,
            (Phase::Over(_), _) => InputContext::Results,
            (_, Controls::Paddles { .. }) => InputContext::PlayingPaddles,
            (_, Controls::Turns { .. }) => InputContext::PlayingTurns,
        }
    }

    fn people(&self) -> usize {
        self.attempt.game().controls().people()
    }

    fn follows_pointer(&self) -> bool {
        self.takes_steering() && self.mapper.mouse_steers(self.attempt.game().controls())
    }

    fn is_moving(&self) -> bool {
        self.is_animating()
    }

    fn advance(&mut self, elapsed: Duration, services: &mut Services) {
        if let Phase::Over(outcome) = &mut self.phase {
            outcome.advance(elapsed, &mut services.sounds);
        }
        let speed_percent = match self.phase {
            Phase::Running => services.settings.get().assists.speed_percent.into(),
            _ => 100,
        };
        for _ in 0..self.timer.ticks_in(elapsed * speed_percent / 100) {
            self.tick(services);
        }
        let hold = self.mode().start.restart_hold;
        if self.restart_held_since.is_some_and(|since| services.clock.now() >= since + hold) {
            self.restart(services);
        }
    }

    fn draw(&self, services: &Services, scene: &mut Scene) {
        self.draw_play(services, scene);
    }

    fn has_dialog(&self) -> bool {
        self.shows_dialog()
    }

    fn draw_dialog(&self, services: &Services, scene: &mut Scene) {
        if let Some(dialog) = self.dialog(services) {
            dialog.draw(&mut services.canvas().pen(scene), self.focus);
        }
    }

    fn music(&self) -> Option<Music> {
        self.attempt.game().music().filter(|_| matches!(self.phase, Phase::Running))
    }

    fn title(&self, _: &Services) -> Title {
        let state = match self.phase {
            Phase::Ready => GameState::Ready,
            Phase::Countdown { .. } | Phase::Running => GameState::Playing,
            Phase::Paused => GameState::Paused,
            Phase::Over(_) => GameState::Over,
        };
        Title::Game { mode: self.mode(), scores: self.attempt.game().standing().scores, state }
    }

    fn needs_attention(&self) -> bool {
        self.is_in_play()
    }

    fn come_back(&mut self, services: &mut Services) {
        // A name that was changed meanwhile holds for this run too, even if it has been saved.
        let name = services.settings.get().name;
        if std::mem::replace(&mut self.attempt.name, name) != name
            && let Phase::Over(outcome) = &mut self.phase
        {
            outcome.run = self.attempt.finish(&mut services.records);
        }
    }

    fn leave(&mut self, services: &mut Services) {
        // No game-over screen will tell of it, and some games never have one.
        if let Some(run) = self.abandon(services)
            && services.records.is_record(&run.header)
        {
            let score = run.header.ranked_scores();
            services.notices.show(
                Tone::Good,
                &text!("new-record-notice", mode = self.mode().title(), score = score),
            );
        }
    }
}
