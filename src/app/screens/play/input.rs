//! What the player's actions do in each phase of play.

use std::time::Duration;

use super::dialogs::Item;
use super::phase::{Phase, PlayScreen};
use crate::app::input::{Action, InputContext};
use crate::app::route::{Navigation, Origin, Plan, Purpose, Route, Seed};
use crate::app::screen::Screen;
use crate::app::services::Services;
use crate::app::storage::RunSource;
use crate::app::window_state::{GameState, Title};
use crate::games::{Controls, Ticks};
use crate::messages::text;
use crate::scene::Scene;
use crate::sound::Music;

/// How long the game-over screen ignores clicks and arrows that were meant for the game.
const OVER_GUARD: Duration = Duration::from_millis(600);

impl PlayScreen {
    fn steer(&mut self, action: Action, services: &Services) {
        self.mapper.act(action, self.attempt.game(), &services.devices);
    }

    fn act_in_play(&mut self, action: Action, services: &mut Services) {
        match action {
            Action::Pause | Action::Interrupt => self.pause(&mut services.records),
            Action::Restart if self.mode().start.restart_hold.is_zero() => self.restart(services),
            Action::Restart => self.restart_held_since = Some(services.clock.now()),
            Action::RestartReleased => self.restart_held_since = None,
            _ => self.steer(action, services),
        }
        if matches!(self.phase, Phase::Countdown { .. }) {
            self.mapper.keep_last_turns(self.attempt.game());
        }
    }

    fn act_when_ready(&mut self, action: Action, services: &mut Services) -> Option<Item> {
        match action {
            Action::Confirm => Some(Item::Start),
            Action::Restart => Some(Item::Restart),
            Action::Back => Some(Item::Leave),
            Action::Click => {
                let press = self.dialog(services)?.page().point(action, &mut services.sounds);
                Some(press.map_or(Item::Start, |press| press.item))
            }
            Action::Steer(_) if !self.mode().start.on_first_turn => None,
            _ => {
                self.steer(action, services);
                self.mapper.has_a_turn().then_some(Item::Start)
            }
        }
    }

    fn act_in_dialog(&mut self, action: Action, services: &mut Services) -> Option<Item> {
        match (&mut self.phase, action) {
            (_, Action::Restart) => Some(Item::Restart),
            (Phase::Over(_), Action::SaveClip) => Some(Item::SaveClip),
            (Phase::Over(_), Action::ShowFile) => Some(Item::ShowFile),
            (_, Action::PointerMoved) => {
                self.steer(action, services);
                Some(self.dialog(services)?.page().point(action, &mut services.sounds)?.item)
            }
            (Phase::Paused, Action::Pause | Action::Back) => Some(Item::Resume),
            (Phase::Over { .. }, Action::Back) => Some(Item::Leave),
            (Phase::Over(outcome), Action::Click | Action::Move(_))
                if services.clock.now() < outcome.ended_at + OVER_GUARD =>
            {
                None
            }
            (Phase::Over(outcome), Action::Confirm) if !outcome.shows_panel() => {
                Some(if outcome.stars.is_some() { Item::Onward } else { Item::Restart })
            }
            (Phase::Over(outcome), Action::Click | Action::Move(_) | Action::Interrupt)
                if !outcome.shows_panel() =>
            {
                outcome.skip_to_end();
                None
            }
            _ => {
                let page = self.dialog(services)?.page();
                Some(page.act(action, &mut self.focus, &mut services.sounds)?.item)
            }
        }
    }

    /// A stage may have a wall just ahead of the snake, so it waits for a player who has not steered.
    fn opening_beats(&self) -> u32 {
        let start = self.mode().start;
        let is_stage = self.attempt.setup.is_stage();
        let is_steered = matches!(self.attempt.game().controls(), Controls::Turns { .. });
        if is_stage && is_steered && !self.mapper.has_a_turn() {
            start.resume_beats
        } else {
            start.opening_beats
        }
    }

    fn press(&mut self, item: Item, services: &mut Services) -> Option<Navigation> {
        if matches!(item, Item::Name | Item::SaveClip | Item::ShowFile) {
            // These are errands, after which Enter plays on as before.
            self.focus = 0;
        }
        match item {
            Item::Start => self.count_in(self.opening_beats(), &mut services.sounds),
            Item::Resume => self.resume(self.mode().start.resume_beats, &mut services.sounds),
            Item::Restart => self.restart(services),
            Item::Settings => return Some(Route::Settings.into()),
            Item::Assists => return Some(Route::Assists.into()),
            Item::Leave => return Some(Navigation::Back),
            Item::Onward => {
                let next = self.attempt.setup.unassisted().next_stage();
                let play = |setup| Origin::New(Plan { setup, seed: Seed::Fresh }).into();
                return Some(next.map_or(Route::Finale(self.attempt.setup).into(), play));
            }
            Item::Scores => return Some(Route::Scores(self.attempt.table()).into()),
            Item::Name => return Some(Route::Name.into()),
            Item::Replay => {
                return Some(Navigation::Load(self.ended_run(services)?, Purpose::Watch));
            }
            Item::Race => return Some(Navigation::Load(self.best_run(services)?, Purpose::Race)),
            Item::Retry { seconds } => {
                let moment = self.attempt.length().offset(-(Ticks::from_seconds(seconds).0 as i32));
                return Some(Navigation::Load(
                    self.ended_run(services)?,
                    Purpose::TakeOver(moment),
                ));
            }
            Item::SaveClip => {
                let run = self.ended_run(services)?;
                services.sharing.save_clip(
                    run,
                    self.attempt.length(),
                    services.settings.get().look(),
                );
            }
            Item::ShowFile => {
                let header = self.outcome()?.run.header;
                let file = services.records.file_of(&header);
                services.sharing.show_file(header.id(), Some(&file), &mut services.notices);
            }
        }
        None
    }

    /// The table's best run, which may be the one that has just ended.
    fn best_run(&self, services: &Services) -> Option<RunSource> {
        let is_record = services.records.is_record(&self.outcome()?.run.header);
        match services.records.board().best(self.attempt.table()) {
            Some(best) if !is_record => Some(RunSource::File(best.path.clone())),
            _ => self.ended_run(services),
        }
    }

    fn ended_run(&self, services: &Services) -> Option<RunSource> {
        let run = &self.outcome()?.run;
        Some(RunSource::Played(run.clone(), services.records.file_of(&run.header)))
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
            Phase::Paused | Phase::Over { .. } => self.act_in_dialog(action, services),
        };
        self.press(item?, services)
    }

    fn input_context(&self) -> InputContext {
        match (&self.phase, self.attempt.game().controls()) {
            (Phase::Ready, _) => InputContext::Ready,
            (Phase::Paused, _) => InputContext::Menu,
            (Phase::Over { .. }, _) => InputContext::Results,
            (_, Controls::Paddles { .. }) => InputContext::PlayingPaddles,
            (_, Controls::Turns { .. }) => InputContext::PlayingTurns,
        }
    }

    fn people(&self) -> usize {
        let is_steering = self.is_in_play() || matches!(self.phase, Phase::Ready);
        if is_steering { self.attempt.game().controls().people() } else { 1 }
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

    fn title(&self) -> Title {
        let state = match self.phase {
            Phase::Ready => GameState::Ready,
            Phase::Countdown { .. } | Phase::Running => GameState::Playing,
            Phase::Paused => GameState::Paused,
            Phase::Over { .. } => GameState::Over,
        };
        Title::Game { mode: self.mode(), scores: self.attempt.game().standing().scores, state }
    }

    fn needs_attention(&self) -> bool {
        self.is_in_play()
    }

    /// A name that was changed meanwhile holds for this run too, even if it has been saved.
    fn come_back(&mut self, services: &mut Services) {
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
            services.notices.show(&text!(
                "new-record-notice",
                mode = self.mode().title(),
                score = score
            ));
        }
    }
}
