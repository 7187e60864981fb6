//! How the parts of Arena's picture go together, and how a match sounds and is reported.

use std::cmp::Reverse;

use super::cast::{self, Cast};
use super::moment::{FADE_SECONDS, Moment};
use super::{field, notices, plates, walls};
use crate::games::display::{Band, Cue, Cues, Effect, FrameState, Framing};
use crate::games::grid::arena::event::ArenaEvent;
use crate::games::grid::arena::rules::{Arena, Phase};
use crate::games::grid::arena::terms::Terms;
use crate::games::grid::{BOARD, view};
use crate::games::{
    Contender, Ending, Milestone, Presentation, Scores, Seat, Summary, Ticks, Verdict,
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
        Cast::of(self).garden(palette).scenery.surround
    }

    fn draw_backdrop(&self, pen: &mut Pen) {
        Cast::of(self).garden(pen.palette).draw(pen, &self.round.board);
    }

    fn draw_field(&self, pen: &mut Pen, frame: &FrameState) {
        let moment = &Moment::new(self, frame);
        walls::draw_closing_walls(pen, moment);
        let shaken = &mut pen.shifted(frame.shake);
        let pen = &mut shaken.faded(moment.opacity(FADE_SECONDS));
        field::draw_dead(&mut pen.within(BOARD), moment);
        field::draw_food(pen, moment);
    }

    fn draw_pieces(&self, pen: &mut Pen, frame: &FrameState) {
        let moment = &Moment::new(self, frame);
        field::draw_living(&mut pen.within(BOARD).faded(moment.opacity(FADE_SECONDS)), moment);
    }

    fn draw_band(&self, pen: &mut Pen, band: Band, frame: &FrameState) {
        let moment = &Moment::new(self, frame);
        plates::draw_plates(pen, moment, band);
        plates::draw_caption(pen, moment, band);
        notices::draw_notices(pen, moment, band);
    }

    fn cues(&self) -> Cues {
        let cues = self.events.new_ones().iter().map(|event| Cue {
            milestone: milestone(self, event.kind),
            ..Cue::new(event.at, effect(self, event.kind))
        });
        cues.collect()
    }

    fn music(&self) -> Option<Music> {
        let intensity = match self.phase {
            Phase::Countdown | Phase::RoundOver => 0,
            Phase::Playing if self.round.closing_walls().marked_rings() > 0 => 3,
            Phase::Playing if self.round.living().count() == 2 => 2,
            Phase::Playing => 1,
        };
        Some(Music { theme: MusicTheme::Grid, variation: self.maze.landscape() as u8, intensity })
    }

    fn verdict(&self, _: Ending, _: Scores) -> Verdict {
        let champion = self.champion().unwrap_or(Seat::First);
        let words = if Cast::of(self).is_you(champion) {
            text!("you-win")
        } else {
            text!("arena-match-to", name = Cast::of(self).name(champion))
        };
        Verdict { words, hue: cast::hue(champion), summary: Summary::Standings(standings(self)) }
    }
}

/// What happens to a rival is quieter than what happens to a person.
fn effect(arena: &Arena, event: ArenaEvent) -> Effect {
    match event {
        ArenaEvent::Counted => Effect::sound(Sfx::Count, HUE),
        ArenaEvent::RoundBegan => Effect { ring: Some(130.0), ..Effect::sound(Sfx::Go, HUE) },
        ArenaEvent::Turned => Effect::sound(Sfx::Turn, HUE),
        ArenaEvent::Ate(seat) => {
            let sfx = if arena.is_person(seat) { Sfx::Eat } else { Sfx::Turn };
            Effect { shards: 5, ..Effect::burst(sfx, cast::hue(seat), 4, 55.0) }
        }
        ArenaEvent::KnockedOut(seat) => {
            let sfx = if arena.is_person(seat) { Sfx::Crash } else { Sfx::Break };
            let shake = arena.is_person(seat).then_some(6.0);
            Effect { ring: Some(100.0), shake, ..Effect::burst(sfx, cast::hue(seat), 24, 150.0) }
        }
        ArenaEvent::RingMarked => Effect { shake: Some(3.0), ..Effect::sound(Sfx::BossHit, HUE) },
        ArenaEvent::RoundWon(seat) => {
            let sfx = if arena.is_person(seat) { Sfx::Cleared } else { Sfx::Miss };
            Effect { ring: Some(130.0), ..Effect::burst(sfx, cast::hue(seat), 30, 200.0) }
        }
    }
}

/// The timeline marks every person's wins and knockouts, and none of the rivals'.
fn milestone(arena: &Arena, event: ArenaEvent) -> Option<Milestone> {
    match event {
        ArenaEvent::RoundBegan => Some(Milestone::Chapter),
        ArenaEvent::RoundWon(seat) if arena.is_person(seat) => Some(Milestone::PointWon),
        ArenaEvent::KnockedOut(seat) if arena.is_person(seat) => Some(Milestone::Loss),
        _ => None,
    }
}

/// The rules that a newcomer could not guess.
pub fn briefing(terms: Terms) -> Text {
    let seconds = terms.walls_close_at.0 / Ticks::PER_SECOND;
    text!("arena-briefing", rounds = terms.rounds_to_win, seconds = seconds)
}

fn standings(arena: &Arena) -> Vec<Contender> {
    let contender = |seat| Contender {
        name: Cast::of(arena).name(seat),
        hue: cast::hue(seat),
        score: arena.wins[seat as usize],
        remark: text!(
            "arena-record",
            knockouts = arena.knockouts[seat as usize],
            length = arena.longest[seat as usize]
        ),
    };
    let mut standings = Vec::from_iter(arena.round.seats().map(contender));
    standings.sort_by_key(|contender| Reverse(contender.score));
    standings
}
