//! The words and buttons over a game that is waiting, paused or over.

use super::{Phase, Play};
use crate::app::Shared;
use crate::app::ui::Dialog;
use crate::games::{Controls, Ending};
use crate::geometry::Direction;
use crate::runs::{Header, Kind, Placing};
use crate::scene::Hue;
use crate::settings::KeySet;

#[derive(Clone, Copy)]
pub enum Action {
    Start,
    Resume,
    Restart,
    Retry,
    Watch,
    Race,
    Scores,
    Settings,
    Menu,
}

impl Play {
    pub(super) fn dialog(&self, shared: &Shared) -> Option<Dialog<Action>> {
        let (mode, game, palette) =
            (self.mode(), self.attempt.show.game(), shared.settings.get().theme.palette());
        let eye = [game.focus(), game.goal()].map(|point| shared.field().to_pixels(point));
        let headed = |heading: &str, hue, keys| {
            Dialog::new(heading, palette.hue(hue).mixed(palette.ground, 0.1), keys, eye)
        };
        let mut dialog;
        match &self.phase {
            Phase::Running | Phase::Countdown { .. } => return None,
            Phase::Ready => {
                let heading = if mode.stop_and_go { "PAUSE" } else { mode.title };
                dialog = headed(heading, mode.hue, "Enter or click starts   Esc menu");
                if let Some(occasion) = self.occasion() {
                    dialog.text(&occasion, palette.hue(Hue::Gold));
                }
                for line in how_to_play(game.controls(), shared) {
                    dialog.text(&line, palette.text);
                }
                dialog.text("P or right click pauses", palette.dim);
                dialog.text(
                    if mode.guards_restart { "Hold R to restart" } else { "R restarts" },
                    palette.dim,
                );
                dialog.buttons([(Action::Start, "Start")]);
                dialog.buttons([(Action::Menu, "Menu")]);
            }
            Phase::Paused => {
                dialog = headed("PAUSE", mode.hue, "Arrows choose  P resumes  R restarts");
                dialog.buttons([(Action::Resume, "Resume")]);
                dialog.buttons([(Action::Restart, "Restart")]);
                dialog.buttons([(Action::Settings, "Settings")]);
                dialog.buttons([(Action::Menu, "Menu")]);
            }
            Phase::Over { run, .. } => {
                let (header, keys) = (&run.draft.header, "Arrows choose  R restarts  Esc menu");
                dialog = match run.is_record() {
                    true => headed("NEW RECORD", Hue::Gold, keys),
                    false => headed(verdict(header, game.controls()), mode.hue, keys),
                };
                dialog.figure(header.standing.to_string(), palette.text);
                match shared.saver.has_failed(header.id()) {
                    true => dialog.text("This run was not saved", palette.hue(Hue::Gold)),
                    false => dialog.text(&placing(header, run.placing), palette.dim),
                }
                dialog.buttons([(Action::Restart, "Restart")]);
                dialog.buttons([(Action::Retry, "Retry the last 5 seconds")]);
                let race = mode.races.then_some((Action::Race, "Race"));
                let rest = [(Action::Scores, "Scores"), (Action::Menu, "Menu")];
                dialog.buttons([(Action::Watch, "Replay")].into_iter().chain(race).chain(rest));
            }
        }
        Some(dialog)
    }

    /// What is special about this run, if anything.
    fn occasion(&self) -> Option<String> {
        match self.attempt.kind {
            Kind::Daily(day) => Some(format!("Daily {day}")),
            Kind::Seeded => Some("Your own seed: not ranked".to_owned()),
            _ => self
                .attempt
                .ghost()
                .map(|ghost| format!("Race a ghost that scored {}", ghost.header().standing)),
        }
    }
}

fn how_to_play(controls: Controls, shared: &Shared) -> Vec<String> {
    let keys = shared.settings.get().keys;
    use Direction::*;
    let named = |directions: &[Direction], set| {
        Vec::from_iter(
            directions.iter().map(|&direction| shared.key_name(keys.key(set, direction))),
        )
        .join("/")
    };
    let [first, second] = KeySet::BOTH.map(|set| named(&[Left, Right], set));
    match controls {
        Controls::Paddles { two_players: false, .. } => {
            vec![format!("Move: mouse, {first} or {second}")]
        }
        Controls::Paddles { .. } => {
            vec![format!("Bottom: mouse or {first}"), format!("Top: {second}")]
        }
        Controls::Turns => {
            let [first, second] = KeySet::BOTH.map(|set| named(&[Up, Left, Down, Right], set));
            let first = first.replace("Up/Left/Down/Right", "arrows");
            vec![
                format!("Steer: {first} or {second},"),
                "or click to one side of the head".to_owned(),
            ]
        }
    }
}

fn verdict(header: &Header, controls: Controls) -> &'static str {
    let standing = header.standing;
    match (standing.ending, controls) {
        (None, _) => "RUN LIMIT",
        (_, Controls::Paddles { two_players: true, .. })
            if standing.rival > Some(standing.score) =>
        {
            "TOP WINS"
        }
        (_, Controls::Paddles { two_players: true, .. }) => "BOTTOM WINS",
        (Some(Ending::Won), _) => "YOU WIN",
        (Some(Ending::Lost), _) => "GAME OVER",
    }
}

/// Where the run stands in its table, or why it is in none.
fn placing(header: &Header, placing: Option<Placing>) -> String {
    let Some(Placing { rank, best }) = placing else {
        let reason = header.kind.label().filter(|_| !header.kind.is_ranked());
        return reason.map_or("Not ranked".to_owned(), |kind| format!("Not ranked ({kind})"));
    };
    let place =
        format!("Rank {rank}{}", if header.kind.day().is_some() { " of the day" } else { "" });
    match best.filter(|_| rank > 1) {
        Some(best) => format!("{place}   Best {}", best.ranked_standing()),
        None => place,
    }
}
