//! What the results say about a run: its stars or its score, and how it compares.

use std::cmp::Ordering;

use super::attempt::Attempt;
use super::dialogs;
use super::outcome::Outcome;
use crate::app::screens::stars;
use crate::app::services::Services;
use crate::app::ui::{Cell, Dialog, Line};
use crate::games::tour::{StageInfo, Stars};
use crate::games::{Contender, Scores, Summary, Ticks};
use crate::messages::{Text, decimal, label, text};
use crate::runs::{Header, League, RunKind, Table};
use crate::scene::{Align, Hue, Palette};

/// Besides the time.
const STATISTICS_SHOWN: usize = 2;

/// A run that has ended, with all that is needed to describe it.
struct Ended<'a> {
    attempt: &'a Attempt,
    outcome: &'a Outcome,
    header: &'a Header,
    services: &'a Services,
    palette: Palette,
}

pub fn describe<Item: Copy>(
    dialog: &mut Dialog<Item>,
    attempt: &Attempt,
    outcome: &Outcome,
    services: &Services,
) {
    let canvas = services.canvas();
    let header = &outcome.run.header;
    let ended = Ended { attempt, outcome, header, services, palette: canvas.palette };
    let stage = header.setup.stage_info();
    if let Some(info) = stage {
        dialog.text(info.caption(), canvas.palette.dim.lighter(0.3));
    }
    dialog.heading(outcome.verdict.words.clone(), canvas.accent(outcome.verdict.hue));
    match (stage, outcome.stars, &outcome.verdict.summary) {
        (Some(info), Some(stars), _) => ended.describe_clear(dialog, info, stars),
        (Some(info), None, _) => ended.describe_starless_stage(dialog, info),
        (None, _, Summary::Scores(_)) => ended.describe_score(dialog),
        (None, _, Summary::Standings(standings)) => ended.describe_standings(dialog, standings),
    }
    if services.records.save_has_failed(header.id()) {
        dialog.text(text!("not-saved"), canvas.palette.hue(Hue::Gold));
    }
}

impl Ended<'_> {
    fn describe_clear<Item: Copy>(&self, dialog: &mut Dialog<Item>, info: StageInfo, stars: Stars) {
        let mut goals = dialogs::goals(info, self.header.setup, self.services);
        let mut held = [false; 3];
        for (index, arrival) in self.outcome.star_arrivals().into_iter().enumerate() {
            let is_from_this_run = stars.each()[index];
            held[index] = is_from_this_run || goals[index].is_earned;
            goals[index].is_earned &= !is_from_this_run;
            goals[index].arrival = arrival;
        }
        goals[0].words = text!("goal-cleared");
        dialog.add(Line::Stars(goals));

        let next_star = match held {
            [_, true, true] => text!("all-stars"),
            _ if self.header.kind == RunKind::Retry => text!("next-star-without-retry"),
            [_, false, _] => text!("next-star-no-loss"),
            [_, _, false] => {
                let seconds = seconds_between(self.header.length, info.par);
                text!("next-star-faster", seconds = seconds)
            }
        };
        dialog.text(next_star, self.palette.text);
        let time = text!("your-time", time = self.header.length.to_string());
        let (words, is_good) = match self.compare_times() {
            Some((remark, is_good)) => {
                (text!("time-and-remark", time = time, remark = remark), is_good)
            }
            None => (time, false),
        };
        dialog.text(words, if is_good { self.palette.hue(Hue::Gold) } else { self.palette.dim });
    }

    /// Against the ghost or the best run, with whether that is good news.
    fn compare_times(&self) -> Option<(Text, bool)> {
        let own = self.header.length;
        let ghost = self.attempt.ghost().map(|ghost| ghost.header());
        if let Some(ghost) = ghost.filter(|ghost| ghost.standing.ranked_points.is_some()) {
            let seconds = seconds_between(own, ghost.length);
            return Some(match own.cmp(&ghost.length) {
                Ordering::Less => (text!("faster-than-ghost", seconds = seconds), true),
                Ordering::Greater => (text!("slower-than-ghost", seconds = seconds), false),
                Ordering::Equal => (text!("level-with-ghost"), false),
            });
        }
        if self.attempt.table().is_assisted() {
            return Some((text!("played-with-assists"), false));
        }
        let best =
            self.attempt.best_other(&self.services.records).filter(|best| best.length != own)?;
        let is_record = self.services.records.is_record(self.header);
        Some((if is_record { text!("best-stage-run") } else { stars::best_time(&best) }, is_record))
    }

    /// It was lost, or it was practice.
    fn describe_starless_stage<Item: Copy>(&self, dialog: &mut Dialog<Item>, info: StageInfo) {
        let scores = self.outcome.counted_scores();
        if scores.by_seat().len() > 1 {
            dialog.add(Line::Score(scores.to_string().into()));
        }
        dialog.text(info.idea(), self.palette.text);
        if !self.header.can_earn_stars() {
            dialog.text(text!("practice-earns-nothing"), self.palette.dim);
        }
    }

    fn describe_score<Item: Copy>(&self, dialog: &mut Dialog<Item>) {
        dialog.add(Line::Score(self.outcome.counted_scores().to_string().into()));
        self.compare_scores(dialog);
        let statistics = self.header.statistics.iter().take(STATISTICS_SHOWN);
        let named =
            statistics.map(|(it, value)| (label("statistic", it.into()), value.to_string().into()));
        let time = (text!("run-time"), self.header.length.to_string().into());
        dialog.add(Line::Statistics(named.chain([time]).collect()));
    }

    /// Equal scores share a rank.
    fn describe_standings<Item: Copy>(&self, dialog: &mut Dialog<Item>, standings: &[Contender]) {
        for contender in standings {
            let ahead = standings.iter().filter(|other| other.score > contender.score).count();
            let cells = vec![
                Cell::rank(16.0, ahead + 1),
                Cell::bold(44.0, Align::Left, contender.name.clone()),
                Cell::score(184.0, Align::Right, contender.score.to_string().into()),
                Cell::plain(208.0, Align::Left, contender.remark.clone()),
            ];
            dialog.add(Line::Row(cells, self.palette.hue(contender.hue)));
        }
        self.compare_scores(dialog);
    }

    /// Against the ghost or the best run, and then its rank or why it has none.
    fn compare_scores<Item: Copy>(&self, dialog: &mut Dialog<Item>) {
        let Self { header, palette, .. } = *self;
        let records = &self.services.records;
        let best = self.attempt.best_other(records);
        if let Some(ghost) = self.attempt.ghost().map(|ghost| ghost.header()) {
            let name = ghost.name.map_or(text!("the-ghost"), Text::from);
            let (own, other) = (header.standing.score(), ghost.standing.score());
            dialog.text(text!("race-scores", own = own, name = name, ghost = other), palette.text);
        } else if let Some(best) = best {
            let is_record = records.is_record(header);
            let mut words = against_best(header, best.ranked_scores(), is_record);
            if let Some(name) = best.name.filter(|&name| Some(name) != header.name) {
                words = text!("best-by", best = words, name = name);
            }
            dialog.text(words, if is_record { palette.hue(Hue::Gold) } else { palette.text });
        }
        let rank = match (records.rank(header), Table::of(header.setup, header.kind).league) {
            (None, _) if header.kind.has_fair_seed() => return,
            (None, _) => text!(
                "not-ranked-because",
                kind = header.kind.label(header.setup).unwrap_or_default()
            ),
            (Some(rank), League::Assisted) => text!("rank-with-assists", rank = rank),
            (Some(rank), League::Daily(_)) => text!("rank-of-day", rank = rank),
            (Some(_), League::AllTime) if best.is_none() => text!("first-score"),
            (Some(rank), League::AllTime) => text!("rank", rank = rank),
        };
        dialog.text(rank, palette.dim);
    }
}

/// To the tenth, and never less than one.
fn seconds_between(one: Ticks, other: Ticks) -> String {
    let tenths = (10.0 * Ticks(one.0.abs_diff(other.0)).seconds()).ceil();
    decimal(format!("{:.1}", tenths / 10.0))
}

/// The distance to the best. A match has no one distance, so its best is named.
fn against_best(header: &Header, best: Scores, is_record: bool) -> Text {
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
