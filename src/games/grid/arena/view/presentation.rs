//! How the parts of Arena's picture go together, and how a match sounds and is told.

use std::cmp::Reverse;

use super::cast;
use crate::games::display::{Band, Effect, FrameState, Framing};
use crate::games::grid::arena::closing;
use crate::games::grid::arena::rules::{Arena, Phase, WINNING_ROUNDS};
use crate::games::grid::{BOARD, view};
use crate::games::{
    Contender, Cue, CueKind, Ending, Presentation, Scores, Seat, Summary, Ticks, Verdict,
};
use crate::messages::{Text, text};
use crate::scene::{Colour, Hue, Palette, Pen};
use crate::sound::{Music, MusicTheme, Sfx};

pub const HUE: Hue = Hue::Orange;

impl Presentation for Arena {
    fn framing(&self) -> Framing {
        view::FRAMING
    }

    fn background(&self, palette: Palette) -> Colour {
        self.garden(palette).scenery.surround
    }

    fn draw_backdrop(&self, pen: &mut Pen) {
        self.garden(pen.palette).draw(pen, &self.round.board);
    }

    fn draw_field(&self, pen: &mut Pen, frame: &FrameState) {
        self.draw_closing_walls(pen, frame);
        let shaken = &mut pen.shifted(frame.shake);
        let pen = &mut shaken.faded(self.presence(frame));
        self.draw_dead(&mut pen.within(BOARD), frame);
        self.draw_food(pen, frame);
    }

    fn draw_pieces(&self, pen: &mut Pen, frame: &FrameState) {
        self.draw_living(&mut pen.within(BOARD).faded(self.presence(frame)), frame);
    }

    fn draw_band(&self, pen: &mut Pen, band: Band, frame: &FrameState) {
        self.draw_plates(pen, band, frame);
        self.draw_caption(pen, band);
        self.draw_notices(pen, band, frame);
    }

    fn effect(&self, cue: Cue) -> Effect {
        let (CueKind::SnakeFed { seat } | CueKind::SnakeOut { seat } | CueKind::RoundWon { seat }) =
            cue.kind
        else {
            return Effect::lively(cue, HUE);
        };
        let mut effect = Effect::lively(cue, cast::hue(seat));
        if !self.is_person(seat) {
            // What happens to a rival is quieter than what happens to a person.
            effect.shake = None;
            effect.sound.sfx = match cue.kind {
                CueKind::SnakeFed { .. } => Sfx::Turn,
                CueKind::SnakeOut { .. } => Sfx::Break,
                _ => Sfx::Miss,
            };
        }
        effect
    }

    fn music(&self) -> Option<Music> {
        let intensity = match self.phase {
            Phase::Countdown | Phase::Interlude => 0,
            Phase::Playing if closing::marked_rings(self.round.time) > 0 => 3,
            Phase::Playing if self.round.living().count() == 2 => 2,
            Phase::Playing => 1,
        };
        Some(Music { theme: MusicTheme::Grid, variation: self.maze.landscape() as u8, intensity })
    }

    fn verdict(&self, _: Ending, _: Scores) -> Verdict {
        let champion = self.champion().unwrap_or(Seat::First);
        let words = if self.is_you(champion) {
            text!("you-win")
        } else {
            text!("arena-match-to", name = self.name(champion))
        };
        Verdict { words, hue: cast::hue(champion), summary: Summary::Standings(self.standings()) }
    }
}

/// The rules that a newcomer could not guess.
pub fn briefing() -> Text {
    let seconds = closing::FIRST_RING_AT.0 / Ticks::PER_SECOND;
    text!("arena-briefing", rounds = WINNING_ROUNDS, seconds = seconds)
}

impl Arena {
    fn standings(&self) -> Vec<Contender> {
        let contender = |seat| Contender {
            name: self.name(seat),
            hue: cast::hue(seat),
            score: self.wins[seat as usize],
            remark: text!(
                "arena-record",
                knockouts = self.knockouts[seat as usize],
                length = self.longest[seat as usize]
            ),
        };
        let mut standings = Vec::from_iter(self.round.seats().map(contender));
        standings.sort_by_key(|contender| Reverse(contender.score));
        standings
    }
}
