//! The words and buttons over a game that is waiting, paused or over.

use super::screen::{Phase, PlayScreen};
use super::{key_names, results, stage};
use crate::app::input::Keyboard;
use crate::app::services::Services;
use crate::app::ui::{Dialog, Hint, KeepClear, Weight};
use crate::games::display::Camera;
use crate::games::tour::Stars;
use crate::games::{Controls, StageId};
use crate::geometry::Direction;
use crate::messages::{Text, text};
use crate::runs::{PlayerName, RunKind, TOP};
use crate::scene::{Hue, Palette};
use crate::settings::{Bindings, Key, KeySet};

const RETRY_SECONDS: u32 = 5;
/// A newcomer can start at any stage up to this one, so each of them explains the controls.
const LAST_STAGE_WITH_CONTROLS: StageId = StageId { world: 1, number: 2 };
/// How far from the ball or the head the marks of a miss or a crash may lie.
const MARKS_REACH: f32 = 124.0;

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
    /// Sign the run, or sign it otherwise.
    Name,
    SaveClip,
    ShowFile,
    Settings,
    Assists,
    /// To the menu, or to the map of a stage.
    Leave,
    /// To the next stage, or after the last to the finale.
    Onward,
}

impl PlayScreen {
    pub(super) fn dialog(&self, services: &Services) -> Option<Dialog<Item>> {
        if !self.shows_dialog() {
            return None;
        }
        let game = self.attempt.game();
        let field = Camera::new(game.framing(), services.devices.window().rect()).field;
        let keep_clear = KeepClear {
            points: [game.focus(), game.goal()].map(|at| field.to_pixels(at)),
            marks_reach: if matches!(self.phase, Phase::Over(_)) { MARKS_REACH } else { 0.0 },
            field: field.rect_to_pixels(game.framing().subject()),
        };
        let hue = match &self.phase {
            Phase::Over(outcome) => outcome.verdict.hue,
            _ => self.mode().hue,
        };
        let canvas = services.canvas();
        let mut dialog = Dialog::new(canvas, canvas.accent(hue), keep_clear);
        match &self.phase {
            Phase::Ready if self.attempt.setup.is_stage() => {
                self.fill_stage_ready(&mut dialog, canvas.palette, services)
            }
            Phase::Ready => self.fill_ready(&mut dialog, canvas.palette, services),
            Phase::Over(outcome) => {
                results::describe(
                    &mut dialog,
                    canvas.palette,
                    &self.attempt,
                    outcome,
                    &services.records,
                );
                let placing = services.records.placing(&outcome.run.header);
                let is_in_top = placing.is_some_and(|rank| rank <= TOP);
                let show_label = services.sharing.show_label(outcome.run.header.id());
                self.add_result_buttons(
                    &mut dialog,
                    outcome.stars.is_some(),
                    is_in_top,
                    show_label,
                );
            }
            _ => self.fill_paused(&mut dialog),
        }
        Some(dialog)
    }

    fn fill_ready(&self, dialog: &mut Dialog<Item>, palette: Palette, services: &Services) {
        let mode = self.mode();
        dialog.heading((mode.start.heading)(mode));
        if let Some(briefing) = mode.start.briefing {
            dialog.text(briefing(), palette.hue(mode.hue).lighter(0.5));
        }
        if let Some(occasion) = self.occasion() {
            dialog.text(occasion, palette.hue(Hue::Gold));
        }
        let controls = self.attempt.game().controls();
        for line in how_to_play(controls, services.settings.get().keys, &services.devices.keyboard)
        {
            dialog.text(line, palette.text);
        }
        dialog.text(text!("how-to-pause"), palette.dim);
        dialog.buttons(Weight::Main, [(Item::Start, text!("start"))]);
        dialog.buttons(Weight::Quiet, [self.leave_button()]);
        let needs_hold = !mode.start.restart_hold.is_zero();
        let restart =
            if needs_hold { text!("hint-hold-to-restart") } else { text!("hint-restart") };
        dialog.hints([Hint::key(Key::Enter, text!("hint-start")), Hint::key(Key::R, restart)]);
    }

    /// As little as will do, so that the stage can be studied.
    fn fill_stage_ready(&self, dialog: &mut Dialog<Item>, palette: Palette, services: &Services) {
        let setup = self.attempt.setup;
        stage::introduce(dialog, palette, setup, &services.records);
        if let Some(occasion) = self.occasion() {
            dialog.text(occasion, palette.hue(Hue::Gold));
        }
        if setup.stage().is_some_and(|stage| stage <= LAST_STAGE_WITH_CONTROLS) {
            let controls = self.attempt.game().controls();
            let keys = services.settings.get().keys;
            for line in how_to_play(controls, keys, &services.devices.keyboard) {
                dialog.text(line, palette.dim);
            }
        }
        dialog.buttons(Weight::Usual, [(Item::Start, text!("start")), self.leave_button()]);
    }

    fn add_result_buttons(
        &self,
        dialog: &mut Dialog<Item>,
        is_cleared_stage: bool,
        is_in_top: bool,
        show_label: Text,
    ) {
        let setup = self.attempt.setup;
        let mut extras = Vec::new();
        let mut rest = Vec::new();
        if is_cleared_stage {
            let onward =
                if setup.next_stage().is_some() { text!("next-stage") } else { text!("finale") };
            dialog.buttons(Weight::Main, [(Item::Onward, onward)]);
            rest.push((Item::Restart, text!("again")));
        } else {
            dialog.buttons(
                Weight::Main,
                [(Item::Restart, self.outcome().map_or(text!("again"), results::again))],
            );
            let seconds = RETRY_SECONDS;
            extras.push((Item::Retry { seconds }, text!("retry", seconds = seconds)));
        }
        if is_in_top {
            let signed = |name: PlayerName| text!("signed-as", name = name);
            extras.push((Item::Name, self.attempt.name.map_or(text!("add-name"), signed)));
        }
        dialog.buttons(Weight::Quiet, extras);
        let sharing = [(Item::SaveClip, text!("save-clip")), (Item::ShowFile, show_label)];
        dialog.buttons(Weight::Quiet, sharing);
        rest.push((Item::Replay, text!("replay")));
        rest.extend(setup.can_be_raced().then(|| (Item::Race, text!("race"))));
        rest.extend((!setup.is_stage()).then(|| (Item::Scores, text!("scores"))));
        rest.push(self.leave_button());
        dialog.buttons(Weight::Quiet, rest);
        let leave = if setup.is_stage() { text!("hint-map") } else { text!("hint-menu") };
        dialog.hints([Hint::key(Key::R, text!("hint-again")), Hint::key(Key::Escape, leave)]);
    }

    fn fill_paused(&self, dialog: &mut Dialog<Item>) {
        dialog.heading(text!("paused-heading"));
        dialog.buttons(Weight::Main, [(Item::Resume, text!("resume"))]);
        dialog.buttons(Weight::Usual, [(Item::Restart, text!("restart"))]);
        let pages = [(Item::Settings, text!("settings")), (Item::Assists, text!("assists"))];
        dialog.buttons(Weight::Usual, pages);
        dialog.buttons(Weight::Usual, [self.leave_button()]);
        dialog.hints([
            Hint::key(Key::P, text!("hint-resume")),
            Hint::key(Key::R, text!("hint-restart")),
        ]);
    }

    fn leave_button(&self) -> (Item, Text) {
        (Item::Leave, if self.attempt.setup.is_stage() { text!("map") } else { text!("menu") })
    }

    /// What is special about this run, if anything.
    fn occasion(&self) -> Option<Text> {
        match self.attempt.kind {
            RunKind::Daily(day) => Some(text!("daily-of", day = day.to_string())),
            RunKind::Seeded => Some(text!("own-seed")),
            _ => {
                let ghost = self.attempt.ghost()?.header();
                if ghost.setup.is_stage() && Stars::of(ghost.standing).is_none() {
                    return Some(text!("race-a-lost-ghost"));
                }
                let result: Text = match ghost.setup.stage() {
                    Some(_) => ghost.length.to_string().into(),
                    None => ghost.standing.scores.to_string().into(),
                };
                Some(match ghost.name {
                    Some(name) => text!("race-named-ghost", name = name, result = result),
                    None => text!("race-a-ghost", result = result),
                })
            }
        }
    }
}

fn how_to_play(controls: Controls, bindings: Bindings, keyboard: &Keyboard) -> Vec<Text> {
    let [first, second] = KeySet::ALWAYS_ACTIVE.map(|set| {
        let [_, _, left, right] = Direction::ALL.map(|way| keyboard.name(bindings.key(set, way)));
        match controls {
            Controls::Paddles { .. } => text!("two-keys", left = left, right = right),
            Controls::Turns { .. } => key_names::of_set(set, bindings, keyboard),
        }
    });
    match controls {
        Controls::Paddles { people: 1, .. } => {
            vec![text!("how-to-move", first = first, second = second)]
        }
        Controls::Paddles { .. } => {
            vec![text!("how-to-move-bottom", keys = first), text!("how-to-move-top", keys = second)]
        }
        Controls::Turns { people: 2.. } => key_names::how_each_steers(controls, bindings, keyboard),
        Controls::Turns { .. } => vec![
            text!("how-to-steer", first = first, second = second),
            text!("how-to-steer-by-mouse"),
        ],
    }
}
