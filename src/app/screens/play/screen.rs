//! The phases of play, and how actions and time lead from one to the next.

use std::sync::Arc;
use std::time::Duration;

use super::countdown::Countdown;
use super::dialogs::{self, Item};
use super::live::LiveGame;
use super::results::{Choice, Results};
use super::view;
use crate::app::input::{Action, InputContext};
use crate::app::notices::Tone;
use crate::app::route::{Navigation, Origin, Route};
use crate::app::screen::Screen;
use crate::app::services::Services;
use crate::app::storage::RunSnapshot;
use crate::app::tick_timer::TickTimer;
use crate::app::ui::DialogState;
use crate::app::window_state::{GameState, Title};
use crate::games::display::FrameState;
use crate::games::{Controls, Start};
use crate::messages::text;
use crate::scene::Scene;
use crate::sound::{Music, Sfx};

pub struct PlayScreen {
    live: LiveGame,
    phase: Phase,
    timer: TickTimer,
    restart_held_since: Option<Duration>,
}

enum Phase {
    Ready(DialogState),
    Countdown(Countdown),
    Running,
    Paused(DialogState),
    Over(Results),
}

impl PlayScreen {
    pub fn new(origin: Origin, services: &mut Services) -> Self {
        let mut screen = Self {
            live: LiveGame::new(origin, services),
            phase: Phase::Ready(DialogState::new(services.canvas())),
            timer: TickTimer::default(),
            restart_held_since: None,
        };
        if screen.live.starts_midway() {
            screen.count_in(Start::USUAL.resume_beats, services);
        }
        screen
    }

    fn start(&self) -> Start {
        self.live.attempt.setup.mode.start
    }

    fn is_in_play(&self) -> bool {
        matches!(self.phase, Phase::Running | Phase::Countdown(_))
    }

    fn takes_steering(&self) -> bool {
        self.is_in_play() || matches!(self.phase, Phase::Ready(_))
    }

    fn enter(&mut self, phase: Phase) {
        self.phase = phase;
        self.restart_held_since = None;
    }

    fn count_in(&mut self, beats: u32, services: &mut Services) {
        let countdown = Countdown::start(beats, &mut services.sounds);
        self.enter(countdown.map_or(Phase::Running, Phase::Countdown));
    }

    fn restart(&mut self, services: &mut Services) {
        self.abandon(services);
        self.live.restart(services);
        let beats = if self.live.starts_midway() { Start::USUAL.resume_beats } else { 0 };
        self.count_in(beats, services);
    }

    /// Saves a run that is cut short here, if it is worth saving.
    fn abandon(&mut self, services: &mut Services) -> Option<Arc<RunSnapshot>> {
        if matches!(self.phase, Phase::Over(_)) || !self.live.attempt.has_scored() {
            return None;
        }
        let run = self.live.attempt.finish(&mut services.records);
        if services.records.is_record(&run.header) {
            services.sounds.play(Sfx::Record);
        }
        Some(run)
    }

    fn act_in_play(&mut self, action: Action, services: &mut Services) {
        match (action, &self.phase) {
            (Action::Pause | Action::Interrupt, _) => {
                self.live.pause(services);
                self.enter(Phase::Paused(DialogState::new(services.canvas())));
            }
            (Action::Restart, _) if self.start().restart_hold.is_zero() => self.restart(services),
            (Action::Restart, _) => self.restart_held_since = Some(services.clock.now()),
            (Action::RestartReleased, _) => self.restart_held_since = None,
            (_, Phase::Countdown(_)) => self.live.steer_in_countdown(action, &services.devices),
            _ => self.live.steer(action, &services.devices),
        }
    }

    /// What an action asks of the dialog before the start, or of the pause.
    fn item_for(&mut self, action: Action, services: &mut Services) -> Option<Item> {
        let starts_on_turn = self.start().on_first_turn;
        let (dialog, state) = match (&mut self.phase, action) {
            (_, Action::Restart) => return Some(Item::Restart),
            (Phase::Ready(_), Action::Back) => return Some(Item::Leave),
            (Phase::Ready(_), Action::Steer(_) | Action::SteerRepeated(_) | Action::Swipe(_)) => {
                if starts_on_turn {
                    self.live.steer(action, &services.devices);
                }
                return self.live.mapper().has_a_turn().then_some(Item::Start);
            }
            (Phase::Paused(_), Action::Pause | Action::Back) => return Some(Item::Resume),
            (Phase::Ready(state), _) => (dialogs::ready(&self.live.attempt, services), state),
            (Phase::Paused(state), _) => (dialogs::paused(&self.live.attempt, services), state),
            _ => return None,
        };
        dialog.act(action, state, &mut services.sounds).map(|(item, _)| item)
    }

    fn press(&mut self, item: Item, services: &mut Services) -> Option<Navigation> {
        let start = self.start();
        match item {
            Item::Start
                if self.live.attempt.setup.is_stage() && !self.live.mapper().has_a_turn() =>
            {
                self.count_in(start.stage_beats, services);
            }
            Item::Start => self.count_in(start.opening_beats, services),
            Item::Resume => self.count_in(start.resume_beats, services),
            Item::Restart => self.restart(services),
            Item::Settings => return Some(Route::Settings.into()),
            Item::Assists => return Some(Route::Assists.into()),
            Item::Leave => return Some(Navigation::Back),
        }
        None
    }

    fn tick(&mut self, services: &mut Services) {
        if self.takes_steering() {
            self.live.move_paddles(services);
        }
        match &mut self.phase {
            Phase::Ready(_) | Phase::Paused(_) => {}
            Phase::Countdown(countdown) => {
                if countdown.tick(&mut services.sounds).is_break() {
                    self.phase = Phase::Running;
                }
            }
            Phase::Running => {
                self.live.play_tick(services);
                if self.live.attempt.is_over() {
                    let results = Results::begin(&mut self.live.attempt, services);
                    self.enter(Phase::Over(results));
                }
            }
            Phase::Over(_) => self.live.attempt.animated.tick_effects(),
        }
    }

    fn frame_state(&self, services: &Services) -> FrameState<'static> {
        let between = self.timer.between();
        let live = |between| self.live.frame_state(between, &services.devices);
        let frame = match self.phase {
            Phase::Running => FrameState { between, ..live(between) },
            // The paddles move while the game stands still.
            Phase::Ready(_) | Phase::Countdown(_) => {
                FrameState { between: 1.0, ..live(if self.is_moving() { between } else { 1.0 }) }
            }
            Phase::Paused(_) => FrameState { between: 1.0, ..FrameState::default() },
            Phase::Over(_) => FrameState { between, ..FrameState::default() },
        };
        FrameState { is_covered: !matches!(self.phase, Phase::Running), ..frame }
    }
}

impl Screen for PlayScreen {
    fn act(&mut self, action: Action, services: &mut Services) -> Option<Navigation> {
        if self.is_in_play() {
            self.act_in_play(action, services);
            return None;
        }
        // The paddles go to the pointer when play goes on.
        if action == Action::PointerMoved {
            self.live.steer(action, &services.devices);
        }
        let item = match &mut self.phase {
            Phase::Over(results) => match results.act(action, &mut self.live.attempt, services)? {
                Choice::Again => Item::Restart,
                Choice::Go(navigation) => return Some(navigation),
            },
            _ => self.item_for(action, services)?,
        };
        self.press(item, services)
    }

    fn input_context(&self) -> InputContext {
        match (&self.phase, self.live.attempt.game().controls()) {
            (Phase::Ready(_), _) => InputContext::Ready,
            (Phase::Paused(_), _) => InputContext::Menu,
            (Phase::Over(_), _) => InputContext::Results,
            (_, Controls::Paddles { .. }) => InputContext::PlayingPaddles,
            (_, Controls::Turns { .. }) => InputContext::PlayingTurns,
        }
    }

    fn people(&self) -> usize {
        self.live.attempt.game().controls().people()
    }

    fn is_moving(&self) -> bool {
        match &self.phase {
            Phase::Running | Phase::Countdown(_) => true,
            Phase::Ready(_) => self.live.mapper().keys_are_moving(),
            Phase::Paused(_) => false,
            Phase::Over(results) => {
                !results.outcome.has_finished_counting()
                    || self.live.attempt.animated.has_live_effects()
            }
        }
    }

    fn advance(&mut self, elapsed: Duration, services: &mut Services) {
        if let Phase::Over(results) = &mut self.phase {
            results.advance(elapsed, services);
        }
        let settings = services.settings.get();
        let game_time = match self.phase {
            Phase::Running => {
                let assisted = elapsed * settings.assists.speed_percent.into() / 100;
                self.live.attempt.animated.time_in(assisted, settings.effects)
            }
            _ => elapsed,
        };
        for _ in 0..self.timer.ticks_in(game_time) {
            self.tick(services);
        }
        let hold = self.start().restart_hold;
        if self.restart_held_since.is_some_and(|since| services.clock.now() >= since + hold) {
            self.restart(services);
        }
    }

    fn draw(&self, services: &Services, scene: &mut Scene) {
        let attempt = &self.live.attempt;
        let key_names = self.live.button_name.as_slice();
        let frame = FrameState { key_names, ..self.frame_state(services) };
        let camera = view::draw_game(scene, attempt, frame, services);
        match &self.phase {
            Phase::Over(results) => {
                view::draw_banner(scene, camera, attempt, &results.outcome, services)
            }
            _ => view::draw_occasion(scene, camera, attempt, services),
        }
        if let Phase::Countdown(countdown) = &self.phase {
            countdown.draw(scene, camera, attempt, services);
        }
        if let Some(since) = self.restart_held_since {
            let held = (services.clock.now() - since).div_duration_f32(self.start().restart_hold);
            view::draw_restart_bar(scene, camera, attempt, held.min(1.0), services);
        }
    }

    fn has_dialog(&self) -> bool {
        match &self.phase {
            Phase::Running | Phase::Countdown(_) => false,
            Phase::Ready(_) | Phase::Paused(_) => true,
            Phase::Over(results) => results.outcome.shows_panel(),
        }
    }

    fn draw_dialog(&self, services: &Services, scene: &mut Scene) {
        let pen = &mut services.canvas().pen(scene);
        let attempt = &self.live.attempt;
        match &self.phase {
            Phase::Running | Phase::Countdown(_) => {}
            Phase::Ready(state) => dialogs::ready(attempt, services).draw(pen, state),
            Phase::Paused(state) => dialogs::paused(attempt, services).draw(pen, state),
            Phase::Over(results) => results.draw(pen, attempt, services),
        }
    }

    fn music(&self) -> Option<Music> {
        self.live.attempt.game().music().filter(|_| matches!(self.phase, Phase::Running))
    }

    fn title(&self, _: &Services) -> Title {
        let state = match self.phase {
            Phase::Ready(_) => GameState::Ready,
            Phase::Countdown(_) | Phase::Running => GameState::Playing,
            Phase::Paused(_) => GameState::Paused,
            Phase::Over(_) => GameState::Over,
        };
        let attempt = &self.live.attempt;
        Title::Game { mode: attempt.setup.mode, scores: attempt.game().standing().scores, state }
    }

    fn needs_attention(&self) -> bool {
        self.is_in_play()
    }

    fn come_back(&mut self, services: &mut Services) {
        match &mut self.phase {
            Phase::Over(results) => results.sign(&mut self.live.attempt, services),
            _ => self.live.attempt.name = services.settings.get().name,
        }
    }

    fn leave(&mut self, services: &mut Services) {
        // A run that is left has no results to announce its record.
        if let Some(run) = self.abandon(services)
            && services.records.is_record(&run.header)
        {
            let mode = run.header.setup.mode.title();
            let words = text!("new-record-notice", mode = mode, score = run.header.ranked_scores());
            services.notices.show(Tone::Good, &words);
        }
    }
}
