//! The words and buttons over a game that is waiting, paused or over.

use super::phase::{Phase, PlayScreen};
use crate::app::input::Keyboard;
use crate::app::services::Services;
use crate::app::storage::Records;
use crate::app::ui::Dialog;
use crate::games::Controls;
use crate::games::display::Camera;
use crate::geometry::Direction;
use crate::messages::{Text, text};
use crate::runs::{Header, Placing, RunKind};
use crate::scene::{Hue, Palette};
use crate::settings::{Bindings, KeySet};

const RETRY_SECONDS: u32 = 5;

#[derive(Clone, Copy)]
pub enum Item {
    Start,
    Resume,
    Restart,
    /// Practise the end of the run.
    Retry {
        seconds: u32,
    },
    Replay,
    Race,
    Scores,
    Settings,
    Menu,
}

impl PlayScreen {
    pub(super) fn dialog(&self, services: &Services) -> Option<Dialog<Item>> {
        let hints = match self.phase {
            Phase::Running | Phase::Countdown { .. } => return None,
            Phase::Ready => text!("hints-ready"),
            Phase::Paused => text!("hints-paused"),
            Phase::Over { .. } => text!("hints-game-over"),
        };
        let game = self.attempt.game();
        let in_view = [game.focus(), game.goal()].map(|at| {
            Camera::new(game.framing(), services.devices.window().rect()).field.to_pixels(at)
        });
        let canvas = services.canvas();
        let mut dialog = Dialog::new(canvas, hints, in_view);
        match &self.phase {
            Phase::Ready => self.fill_ready(&mut dialog, canvas.palette, services),
            Phase::Over { run, .. } => {
                self.fill_result(&mut dialog, canvas.palette, &run.header, &services.records)
            }
            _ => self.fill_paused(&mut dialog, canvas.palette),
        }
        Some(dialog)
    }

    fn fill_ready(&self, dialog: &mut Dialog<Item>, palette: Palette, services: &Services) {
        let mode = self.mode();
        dialog.heading((mode.start.heading)(mode), palette.hue(mode.hue));
        if let Some(occasion) = self.occasion() {
            dialog.text(occasion, palette.hue(Hue::Gold));
        }
        let controls = self.attempt.game().controls();
        for line in how_to_play(controls, services.settings.get().keys, &services.devices.keyboard)
        {
            dialog.text(line, palette.text);
        }
        dialog.text(text!("how-to-pause"), palette.dim);
        let needs_hold = !mode.start.restart_hold.is_zero();
        dialog.text(
            if needs_hold { text!("hold-to-restart") } else { text!("how-to-restart") },
            palette.dim,
        );
        dialog.buttons([(Item::Start, text!("start"))]);
        dialog.buttons([(Item::Menu, text!("menu"))]);
    }

    fn fill_paused(&self, dialog: &mut Dialog<Item>, palette: Palette) {
        dialog.heading(text!("paused-heading"), palette.hue(self.mode().hue));
        dialog.buttons([(Item::Resume, text!("resume"))]);
        dialog.buttons([(Item::Restart, text!("restart"))]);
        dialog.buttons([(Item::Settings, text!("settings"))]);
        dialog.buttons([(Item::Menu, text!("menu"))]);
    }

    fn fill_result(
        &self,
        dialog: &mut Dialog<Item>,
        palette: Palette,
        header: &Header,
        records: &Records,
    ) {
        if records.is_record(header) {
            dialog.heading(text!("new-record"), palette.hue(Hue::Gold));
        } else {
            let verdict = header
                .standing
                .ending
                .map(|ending| self.attempt.game().verdict(ending, header.standing.scores).words);
            dialog.heading(verdict.unwrap_or(text!("run-limit")), palette.hue(self.mode().hue));
        }
        dialog.figure(header.standing.scores.to_string().into(), palette.text);
        if records.save_has_failed(header.id()) {
            dialog.text(text!("not-saved"), palette.hue(Hue::Gold));
        } else {
            dialog.text(describe_placing(header.kind, records.placing(header)), palette.dim);
        }
        dialog.buttons([(Item::Restart, text!("restart"))]);
        let seconds = RETRY_SECONDS;
        dialog.buttons([(Item::Retry { seconds }, text!("retry", seconds = seconds))]);
        let mut rest = vec![(Item::Replay, text!("replay"))];
        rest.extend(self.mode().is_contested().then(|| (Item::Race, text!("race"))));
        rest.extend([(Item::Scores, text!("scores")), (Item::Menu, text!("menu"))]);
        dialog.buttons(rest);
    }

    /// What is special about this run, if anything.
    fn occasion(&self) -> Option<Text> {
        match self.attempt.kind {
            RunKind::Daily(day) => Some(text!("daily-of", day = day.to_string())),
            RunKind::Seeded => Some(text!("own-seed")),
            _ => {
                Some(text!("race-a-ghost", score = self.attempt.ghost()?.header().standing.scores))
            }
        }
    }
}

fn how_to_play(controls: Controls, bindings: Bindings, keyboard: &Keyboard) -> Vec<Text> {
    let [first, second] = KeySet::BOTH.map(|set| {
        let [up, down, left, right] =
            Direction::ALL.map(|way| keyboard.name(bindings.key(set, way)));
        let are_arrows =
            Direction::ALL.iter().all(|&way| bindings.key(set, way).arrow() == Some(way));
        match controls {
            Controls::Paddles { .. } => text!("two-keys", left = left, right = right),
            Controls::Turns { .. } if are_arrows => text!("arrows"),
            Controls::Turns { .. } => {
                text!("four-keys", up = up, left = left, down = down, right = right)
            }
        }
    });
    match controls {
        Controls::Paddles { people: 1, .. } => {
            vec![text!("how-to-move", first = first, second = second)]
        }
        Controls::Paddles { .. } => {
            vec![text!("how-to-move-bottom", keys = first), text!("how-to-move-top", keys = second)]
        }
        Controls::Turns { .. } => vec![
            text!("how-to-steer", first = first, second = second),
            text!("how-to-steer-by-mouse"),
        ],
    }
}

/// Where a run stands in its table, or why it is in none.
fn describe_placing(kind: RunKind, placing: Option<Placing>) -> Text {
    let Some(Placing { rank, best_other }) = placing else {
        let reason = kind.label().filter(|_| !kind.is_ranked());
        return reason.map_or(text!("not-ranked"), |kind| text!("not-ranked-because", kind = kind));
    };
    let place = if kind.day().is_some() {
        text!("rank-of-day", place = rank)
    } else {
        text!("rank", place = rank)
    };
    match best_other.filter(|_| rank > 1) {
        Some(best) => text!("rank-and-best", rank = place, score = best.ranked_scores()),
        None => place,
    }
}
