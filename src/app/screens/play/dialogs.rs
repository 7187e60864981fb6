//! The words and buttons over a game that is waiting or paused.

use super::attempt::Attempt;
use super::key_names;
use crate::app::screens::stars;
use crate::app::services::Services;
use crate::app::ui::{Dialog, Goal, Hint, Line};
use crate::games::display::Camera;
use crate::games::tour::StageInfo;
use crate::games::{Controls, Setup, StageId};
use crate::messages::{Text, text};
use crate::runs::RunKind;
use crate::scene::Hue;
use crate::settings::Key;

/// A newcomer can start at any stage up to this one, so each of them explains the controls.
const LAST_STAGE_WITH_CONTROLS: StageId = StageId { world: 1, number: 2 };

#[derive(Clone, Copy)]
pub enum Item {
    Start,
    Resume,
    Restart,
    Settings,
    Assists,
    Leave,
}

/// The words for going back from a run: a stage has its map under it.
pub fn leave_label(setup: Setup) -> Text {
    if setup.is_stage() { text!("map") } else { text!("home") }
}

/// As little as will do, so that the field can be studied.
pub fn ready(attempt: &Attempt, services: &Services) -> Dialog<Item> {
    let canvas = services.canvas();
    let palette = canvas.palette;
    let game = attempt.game();
    let mode = attempt.setup.mode;
    let field = Camera::new(game.framing(), services.devices.game_area()).field;
    let keep_clear = [game.focus(), game.goal()].map(|at| field.to_pixels(at));
    let mut dialog = Dialog::strip(canvas, (Item::Start, text!("start")), keep_clear);
    dialog.takes_any_click = true;

    let quiet = palette.dim.lighter(0.3);
    let stage = attempt.setup.stage_info();
    match stage {
        Some(info) => dialog.bold_text(info.idea(), palette.text),
        None => {
            dialog.heading((mode.start.heading)(mode), canvas.accent(mode.hue));
            dialog.text(
                mode.start.briefing.map_or_else(|| mode.blurb(), |words| words()),
                palette.text,
            );
        }
    }
    if let Some(occasion) = occasion(attempt) {
        dialog.text(occasion, palette.hue(Hue::Gold));
    }
    // A stage has its goals on the right, and any other game its controls.
    if stage.is_none() {
        dialog.begin_aside();
    }
    if stage.is_none_or(|info| info.id <= LAST_STAGE_WITH_CONTROLS) {
        how_to_play(game.controls(), services)
            .into_iter()
            .for_each(|line| dialog.text(line, quiet));
        if !services.devices.touchscreen.is_in_use() {
            dialog.text(text!("how-to-pause"), quiet);
        }
    }
    if let Some(info) = stage {
        dialog.begin_aside();
        goals(info, attempt.setup, services)
            .into_iter()
            .for_each(|goal| dialog.add(Line::Goal(goal)));
    }
    dialog.buttons([(Item::Leave, leave_label(attempt.setup))]);
    dialog
}

/// A stage's goals, with the stars that have been earned.
pub fn goals(info: StageInfo, setup: Setup, services: &Services) -> [Goal; 3] {
    let progress = services.records.progress(setup.mode);
    let earned = progress.map_or([false; 3], |progress| progress.earned(info.id));
    let words = stars::goals(info);
    std::array::from_fn(|index| Goal {
        words: words[index].clone(),
        is_earned: earned[index],
        arrival: 0.0,
    })
}

pub fn paused(attempt: &Attempt, services: &Services) -> Dialog<Item> {
    let canvas = services.canvas();
    let mut dialog = Dialog::card(canvas, (Item::Resume, text!("resume")));
    dialog.heading(text!("paused-heading"), canvas.accent(attempt.setup.mode.hue));
    for line in how_to_play(attempt.game().controls(), services) {
        dialog.text(line, canvas.palette.dim);
    }
    dialog.buttons([(Item::Restart, text!("restart")), (Item::Leave, leave_label(attempt.setup))]);
    dialog.buttons([(Item::Settings, text!("settings")), (Item::Assists, text!("assists"))]);
    dialog
        .hints([Hint::key(Key::P, text!("hint-resume")), Hint::key(Key::R, text!("hint-restart"))]);
    dialog
}

/// What is special about this run, if anything.
fn occasion(attempt: &Attempt) -> Option<Text> {
    match attempt.kind {
        RunKind::Daily(day) => Some(text!("daily-of", day = day.to_string())),
        RunKind::Seeded => Some(text!("own-seed")),
        _ => {
            let ghost = attempt.ghost()?.header();
            let result: Text = match (ghost.setup.stage(), ghost.standing.ranked_points) {
                (Some(_), None) => return Some(text!("race-a-lost-ghost")),
                (Some(_), Some(_)) => ghost.length.to_string().into(),
                (None, _) => ghost.standing.scores.to_string().into(),
            };
            Some(match ghost.name {
                Some(name) => text!("race-named-ghost", name = name, result = result),
                None => text!("race-a-ghost", result = result),
            })
        }
    }
}

/// For the device that was used last.
fn how_to_play(controls: Controls, services: &Services) -> Vec<Text> {
    let devices = &services.devices;
    match controls {
        Controls::Paddles { people: 1, .. } if devices.touchscreen.is_in_use() => {
            vec![text!("how-to-move-by-touch")]
        }
        Controls::Turns { people: 1 } if devices.touchscreen.is_in_use() => {
            vec![text!("how-to-steer-by-touch")]
        }
        _ => key_names::how_to_play(controls, services.settings.get().keys, &devices.keyboard),
    }
}
