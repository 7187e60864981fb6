//! The lines of the panel that ends a run: its score, how that compares, and its statistics.

use std::cmp::Ordering;

use super::attempt::Attempt;
use super::outcome::Outcome;
use super::stage;
use crate::app::storage::Records;
use crate::app::ui::{Cell, Dialog};
use crate::games::{Scores, Summary};
use crate::messages::{Text, label, text};
use crate::runs::{Header, League, RunKind, Table};
use crate::scene::{Align, Hue, Palette};

/// Besides the time.
const STATISTICS_SHOWN: usize = 2;

pub fn describe<Item: Copy>(
    dialog: &mut Dialog<Item>,
    palette: Palette,
    attempt: &Attempt,
    outcome: &Outcome,
    records: &Records,
) {
    let header = &outcome.run.header;
    dialog.heading(outcome.verdict.words.clone());
    let gold = palette.hue(Hue::Gold);
    let is_record = records.is_record(header);
    match attempt.setup.stage_info() {
        Some(info) if outcome.stars.is_some() => {
            stage::describe_clear(dialog, palette, info, attempt, outcome, records)
        }
        Some(info) => stage::describe_loss(dialog, palette, info, outcome),
        None => {
            show_scores(dialog, palette, outcome);
            if let Some(ghost) = attempt.ghost().map(|ghost| ghost.header()) {
                let own = header.standing.score();
                let name = ghost.name.map_or(text!("the-ghost"), Text::from);
                let score = ghost.standing.score();
                dialog.text(
                    text!("race-scores", own = own, name = name, ghost = score),
                    palette.text,
                );
            } else if let Some(best) = attempt.best_other(records) {
                dialog.text(
                    compare(header, best.ranked_scores(), is_record),
                    if is_record { gold } else { palette.text },
                );
                if let Some(name) = best.name.filter(|&name| Some(name) != header.name) {
                    let holder = if is_record {
                        text!("record-was-of", name = name)
                    } else {
                        text!("record-is-of", name = name)
                    };
                    dialog.text(holder, palette.dim);
                }
            }
        }
    }
    if records.save_has_failed(header.id()) {
        dialog.text(text!("not-saved"), gold);
    } else if !attempt.setup.is_stage() || header.kind == RunKind::Practice {
        dialog.text(describe_placing(header, records.placing(header)), palette.dim);
    } else if attempt.table().league == League::Assisted {
        dialog.text(text!("played-with-assists"), palette.dim);
    }

    // Standings have everyone's figures in them.
    if matches!(outcome.verdict.summary, Summary::Scores(_)) {
        show_statistics(dialog, header);
    }
}

fn show_statistics<Item: Copy>(dialog: &mut Dialog<Item>, header: &Header) {
    let statistics = header.statistics.iter().take(STATISTICS_SHOWN);
    let named =
        statistics.map(|(it, value)| (label("statistic", it.into()), value.to_string().into()));
    dialog.statistics(named.chain([(text!("run-time"), header.length.to_string().into())]));
}

/// The words on the button that starts the same game afresh.
pub fn again(outcome: &Outcome) -> Text {
    match outcome.verdict.summary {
        Summary::Scores(_) => text!("again"),
        Summary::Standings(_) => text!("rematch"),
    }
}

/// The standings of a match of several, or else the score. Equal scores share a place.
fn show_scores<Item: Copy>(dialog: &mut Dialog<Item>, palette: Palette, outcome: &Outcome) {
    let Summary::Standings(standings) = &outcome.verdict.summary else {
        return dialog.figure(outcome.counted_scores().to_string().into());
    };
    for contender in standings {
        let ahead = standings.iter().filter(|other| other.score > contender.score).count();
        let cells = vec![
            Cell::place(16.0, ahead + 1),
            Cell::bold(44.0, Align::Left, contender.name.clone()),
            Cell::bold(184.0, Align::Right, contender.score.to_string().into()),
            Cell::plain(208.0, Align::Left, contender.remark.clone()),
        ];
        dialog.row(cells, palette.hue(contender.hue));
    }
    dialog.gap();
}

/// The distance to the best. A match has no one distance, so its best is named.
fn compare(header: &Header, best: Scores, is_record: bool) -> Text {
    match (header.ranked_scores().by_seat(), best.by_seat()) {
        (&[own], &[best]) => match own.cmp(&best) {
            Ordering::Less => text!("short-of-best", points = best - own),
            Ordering::Equal => text!("level-with-best"),
            Ordering::Greater => text!("better-than-before", points = own - best),
        },
        _ if is_record => text!("beats-best-match", score = best),
        _ => text!("best-match", score = best),
    }
}

/// Where a run stands in its table, or why it is in none.
fn describe_placing(header: &Header, placing: Option<usize>) -> Text {
    let Some(rank) = placing else {
        return match header.kind.label(header.setup).filter(|_| !header.kind.has_fair_seed()) {
            Some(reason) => text!("not-ranked-because", kind = reason),
            None => text!("not-ranked"),
        };
    };
    match Table::of(header.setup, header.kind).league {
        League::AllTime => text!("rank", place = rank),
        League::Assisted => text!("rank-with-assists", place = rank),
        League::Daily(_) => text!("rank-of-day", place = rank),
    }
}
