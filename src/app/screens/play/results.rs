//! The panel that ends a run: what it says, and what its buttons and keys do.

use std::time::Duration;

use super::attempt::Attempt;
use super::outcome::Outcome;
use super::{dialogs, summary};
use crate::app::input::Action;
use crate::app::route::{Navigation, Origin, Plan, Purpose, Route, Seed};
use crate::app::screens::player;
use crate::app::services::Services;
use crate::app::storage::RunSource;
use crate::app::ui::{Dialog, DialogState, Hint};
use crate::games::{Ending, Setup, Summary, Ticks};
use crate::messages::{Text, text};
use crate::scene::Pen;
use crate::settings::Key;

/// How long keys and buttons are ignored, since they were meant for the game. Only the restart key
/// works at once, as it means the same in both.
const GUARD: Duration = Duration::from_millis(600);
const RETRY_SECONDS: u32 = 5;

pub struct Results {
    pub outcome: Outcome,
    began_at: Duration,
    state: DialogState,
}

pub enum Choice {
    Again,
    Go(Navigation),
}

#[derive(Clone, Copy)]
pub enum Item {
    /// To the next stage, or at the end of the tour to the finale.
    Next,
    Again,
    /// Play the run's last seconds again.
    Retry,
    Replay,
    Race,
    Scores,
    Name,
    SaveClip,
    ShowFile,
    Leave,
}

impl Results {
    /// Has the run saved, and celebrates it if it deserves that.
    pub fn begin(attempt: &mut Attempt, services: &mut Services) -> Self {
        let outcome = Outcome::begin(attempt, services);
        Self { outcome, began_at: services.clock.now(), state: DialogState::default() }
    }

    pub fn advance(&mut self, elapsed: Duration, services: &mut Services) {
        if !self.outcome.shows_panel() {
            self.state = DialogState::new(services.canvas());
        }
        self.outcome.advance(elapsed, &mut services.sounds);
    }

    /// Saves the run again if the player's name has changed.
    pub fn sign(&mut self, attempt: &mut Attempt, services: &mut Services) {
        let name = services.settings.get().name;
        if std::mem::replace(&mut attempt.name, name) != name {
            self.outcome.run = attempt.finish(&mut services.records);
        }
    }

    pub fn act(
        &mut self,
        action: Action,
        attempt: &mut Attempt,
        services: &mut Services,
    ) -> Option<Choice> {
        let is_guarded = services.clock.now() < self.began_at + GUARD;
        let (item, step) = match action {
            Action::Restart => (Item::Again, 0),
            _ if is_guarded => return None,
            Action::Back => (Item::Leave, 0),
            Action::Watch => (Item::Replay, 0),
            Action::Race if attempt.setup.can_be_raced() => (Item::Race, 0),
            Action::TakeOver if self.outcome.stars.is_none() => (Item::Retry, 0),
            Action::SaveClip => (Item::SaveClip, 0),
            Action::ShowFile => (Item::ShowFile, 0),
            Action::NextPlayer => (Item::Name, 1),
            Action::Confirm if !self.outcome.shows_panel() => {
                (self.main_button(attempt, services).0, 0)
            }
            Action::Click | Action::Move(_) | Action::Interrupt if !self.outcome.shows_panel() => {
                self.outcome.skip_to_end();
                return None;
            }
            _ if !self.outcome.shows_panel() => return None,
            _ => {
                self.dialog(attempt, services).act(action, &mut self.state, &mut services.sounds)?
            }
        };
        self.press(item, step, attempt, services)
    }

    fn press(
        &mut self,
        item: Item,
        step: isize,
        attempt: &mut Attempt,
        services: &mut Services,
    ) -> Option<Choice> {
        let header = self.outcome.run.header;
        let file = services.records.file_of(&header);
        let this_run = RunSource::Played(self.outcome.run.clone(), file.clone());
        Some(Choice::Go(match item {
            Item::Again => return Some(Choice::Again),
            Item::Next => match next_stage(header.setup, services) {
                Some(setup) => Origin::New(Plan { setup, seed: Seed::Fresh }).into(),
                None => Route::Finale(header.setup.mode).into(),
            },
            Item::Leave => Navigation::Back,
            Item::Scores => Route::Scores(Some(Box::new(header))).into(),
            Item::Replay => Navigation::Load(this_run, Purpose::Watch),
            Item::Retry => {
                let moment = header.length.offset(-(Ticks::from_seconds(RETRY_SECONDS).0 as i32));
                let purpose =
                    if header.can_earn_stars() { Purpose::Retry } else { Purpose::TakeOver };
                Navigation::Load(this_run, purpose(moment))
            }
            Item::Race => {
                // The table's best run may be this one, and may not be on the board yet.
                let best = services.records.board().best(attempt.table());
                let other = best.filter(|_| services.records.rank(&header) != Some(1));
                Navigation::Load(
                    other.map_or(this_run, |run| RunSource::File(run.path.clone())),
                    Purpose::Race,
                )
            }
            Item::Name => {
                let navigation = player::press(step, services);
                self.sign(attempt, services);
                let name_screen = navigation?;
                self.state = DialogState::default();
                name_screen
            }
            Item::SaveClip => {
                services.sharing.save_clip(this_run, header.length, services.settings.get().look());
                return None;
            }
            Item::ShowFile => {
                services.sharing.show_file(header.id(), Some(&file), &mut services.notices);
                return None;
            }
        }))
    }

    fn has_won(&self) -> bool {
        self.outcome.run.header.standing.ending == Some(Ending::Won)
    }

    fn main_button(&self, attempt: &Attempt, services: &Services) -> (Item, Text) {
        match (self.outcome.stars, &self.outcome.verdict.summary) {
            (Some(_), _) if next_stage(attempt.setup, services).is_some() => {
                (Item::Next, text!("next-stage"))
            }
            (Some(_), _) => (Item::Next, text!("finale")),
            (None, _) if attempt.setup.is_stage() && !self.has_won() => {
                (Item::Again, text!("try-again"))
            }
            (None, Summary::Scores(_)) => (Item::Again, text!("again")),
            (None, Summary::Standings(_)) => (Item::Again, text!("rematch")),
        }
    }

    fn dialog(&self, attempt: &Attempt, services: &Services) -> Dialog<Item> {
        let mut dialog = Dialog::card(services.canvas(), self.main_button(attempt, services));
        summary::describe(&mut dialog, attempt, &self.outcome, services);
        let replay = (Item::Replay, text!("watch"));
        let leave = (Item::Leave, dialogs::leave_label(attempt.setup));
        dialog.buttons(match (self.outcome.stars, attempt.setup.stage()) {
            (Some(_), _) => [(Item::Again, text!("again")), replay, leave],
            (None, Some(_)) => {
                [(Item::Retry, text!("retry", seconds = RETRY_SECONDS)), replay, leave]
            }
            (None, None) => [(Item::Scores, text!("scores")), replay, leave],
        });
        // A mouse player's pointer is wherever the paddles were, and need not go looking for Next.
        dialog.takes_any_click = self.outcome.stars.is_some();
        let (name, has_others) = player::shown_name(services);
        let words = if has_others { text!("played-by", name = name) } else { name };
        dialog.name(Item::Name, words, has_others);

        dialog.hints([Hint::key(Key::R, text!("hint-again"))]);
        let retry = Hint::key(Key::T, text!("hint-retry"));
        let length = self.outcome.run.header.length;
        let is_worth_retrying = !self.has_won() && length > Ticks::from_seconds(RETRY_SECONDS);
        dialog.hints(is_worth_retrying.then_some(retry));
        dialog.hints([Hint::key(Key::Escape, text!("hint-back"))]);
        dialog
    }

    pub fn draw(&self, pen: &mut Pen, attempt: &Attempt, services: &Services) {
        if self.outcome.shows_panel() {
            self.dialog(attempt, services).draw(pen, &self.state);
        }
    }
}

/// The stage after this one. A player who jumped to the last stage has not finished the tour, and
/// goes on where they left off.
fn next_stage(cleared: Setup, services: &Services) -> Option<Setup> {
    cleared.next_stage().or_else(|| {
        let progress = services.records.progress(cleared.mode)?;
        let stage = progress.where_left_off(cleared.stage()?)?;
        Setup::new(cleared.mode).with_stage(stage)
    })
}
