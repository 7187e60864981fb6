//! What the player's actions do in each phase of play.

use std::time::Duration;

use super::dialogs::Item;

use super::screen::{Phase, PlayScreen};
use crate::app::input::Action;
use crate::app::route::{Navigation, Origin, Plan, Purpose, Route, Seed};
use crate::app::services::Services;
use crate::app::storage::RunSource;
use crate::games::Ticks;

/// How long the results ignore keys and buttons, which were meant for the game. Only the restart
/// key works at once, as it means the same in both.
const OVER_GUARD: Duration = Duration::from_millis(600);

impl PlayScreen {
    fn steer(&mut self, action: Action, services: &Services) {
        self.mapper.act(action, self.attempt.game(), &services.devices);
    }

    pub(super) fn act_in_play(&mut self, action: Action, services: &mut Services) {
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

    pub(super) fn act_when_ready(
        &mut self,
        action: Action,
        services: &mut Services,
    ) -> Option<Item> {
        match action {
            Action::Confirm => Some(Item::Start),
            Action::Restart => Some(Item::Restart),
            Action::Back => Some(Item::Leave),
            Action::Click => {
                let press = self.dialog(services)?.page().point(action, &mut services.sounds);
                Some(press.map_or(Item::Start, |press| press.item))
            }
            Action::Steer(_) | Action::Swipe(_) if !self.mode().start.on_first_turn => None,
            _ => {
                self.steer(action, services);
                self.mapper.has_a_turn().then_some(Item::Start)
            }
        }
    }

    pub(super) fn act_in_dialog(
        &mut self,
        action: Action,
        services: &mut Services,
    ) -> Option<Item> {
        match (&mut self.phase, action) {
            (_, Action::Restart) => Some(Item::Restart),
            (Phase::Over(outcome), _)
                if services.clock.now() < outcome.ended_at + OVER_GUARD
                    && action != Action::PointerMoved =>
            {
                None
            }
            (Phase::Over(_), Action::SaveClip) => Some(Item::SaveClip),
            (Phase::Over(_), Action::ShowFile) => Some(Item::ShowFile),
            (_, Action::PointerMoved) => {
                self.steer(action, services);
                Some(self.dialog(services)?.page().point(action, &mut services.sounds)?.item)
            }
            (Phase::Paused, Action::Pause | Action::Back) => Some(Item::Resume),
            (Phase::Over(_), Action::Back) => Some(Item::Leave),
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
                let item = page.act(action, &mut self.focus, &mut services.sounds)?.item;
                let stays_open = matches!(item, Item::Name | Item::SaveClip | Item::ShowFile);
                // After a click on these, Enter still means the main button.
                if stays_open && matches!(action, Action::Click) {
                    self.focus = 0;
                }
                Some(item)
            }
        }
    }

    fn opening_beats(&self) -> u32 {
        let start = self.mode().start;
        let is_blind_start = self.attempt.setup.is_stage() && !self.mapper.has_a_turn();
        if is_blind_start { start.stage_beats } else { start.opening_beats }
    }

    pub(super) fn press(&mut self, item: Item, services: &mut Services) -> Option<Navigation> {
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
                let earns_a_star = self.attempt.setup.is_stage()
                    && self.attempt.kind.competes_in(self.attempt.setup);
                let purpose = if earns_a_star { Purpose::Retry } else { Purpose::TakeOver };
                return Some(Navigation::Load(self.ended_run(services)?, purpose(moment)));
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
