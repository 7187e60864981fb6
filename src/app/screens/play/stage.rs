//! What the dialogs of play say about a stage of a tour.

use std::cmp::Ordering;

use super::attempt::Attempt;
use super::outcome::Outcome;
use crate::app::screens::goal_words;
use crate::app::storage::Records;
use crate::app::ui::Dialog;
use crate::games::tour::StageInfo;
use crate::games::{Setup, Ticks};
use crate::messages::{Text, decimal, text};
use crate::scene::{Hue, Palette};

/// Its idea and its goals, with the stars that have been earned. Its name is in the band.
pub fn introduce<Item: Copy>(
    dialog: &mut Dialog<Item>,
    palette: Palette,
    setup: Setup,
    records: &Records,
) -> Option<()> {
    let stage = setup.stage()?;
    let info = setup.stage_info()?;
    dialog.make_strip();
    dialog.text(info.idea(), palette.text);
    let earned = records.progress(setup.mode)?.earned(stage);
    dialog.goals(goal_words::goals(info).into_iter().zip(earned));
    Some(())
}

/// The stars of a cleared stage as they arrive, and its time against the ghost's or the best.
pub fn describe_clear<Item: Copy>(
    dialog: &mut Dialog<Item>,
    palette: Palette,
    info: StageInfo,
    attempt: &Attempt,
    outcome: &Outcome,
    records: &Records,
) {
    dialog.stars(goal_words::goals(info).into_iter().zip(outcome.star_arrivals()));
    let header = &outcome.run.header;
    let gold = palette.hue(Hue::Gold);
    if let Some(ghost) =
        attempt.ghost().map(|ghost| ghost.header()).filter(|it| it.standing.ranked_points.is_some())
    {
        let colour = if header.length < ghost.length { gold } else { palette.text };
        dialog.text(against_ghost(header.length, ghost.length), colour);
    } else if let Some(best) = attempt.best_other(records) {
        if records.is_record(header) {
            dialog.text(text!("best-stage-run"), gold);
        } else {
            dialog.text(goal_words::best(&best), palette.text);
        }
    }
}

/// The stage's idea once more, under the score of a match.
pub fn describe_loss<Item: Copy>(
    dialog: &mut Dialog<Item>,
    palette: Palette,
    info: StageInfo,
    outcome: &Outcome,
) {
    let scores = outcome.counted_scores();
    if scores.by_seat().len() > 1 {
        dialog.figure(scores.to_string().into());
    }
    dialog.text(info.idea(), palette.text);
}

fn against_ghost(own: Ticks, ghost: Ticks) -> Text {
    let seconds = decimal(format!("{:.2}", Ticks(own.0.abs_diff(ghost.0)).seconds()));
    match own.cmp(&ghost) {
        Ordering::Less => text!("faster-than-ghost", seconds = seconds),
        Ordering::Greater => text!("slower-than-ghost", seconds = seconds),
        Ordering::Equal => text!("level-with-ghost"),
    }
}
