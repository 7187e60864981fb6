//! Who is who: each seat's name, colour and markings, and the words for what became of it.

use crate::games::Seat;
use crate::games::grid::Landscape;
use crate::games::grid::arena::round::Fate;
use crate::games::grid::arena::rules::Arena;
use crate::games::grid::view::{Garden, Markings, Skin};
use crate::messages::{Text, text};
use crate::scene::{Hue, Palette};

/// Four that stay apart in every theme.
pub fn hue(seat: Seat) -> Hue {
    match seat {
        Seat::First => Hue::Mint,
        Seat::Second => Hue::Orange,
        Seat::Third => Hue::Violet,
        Seat::Fourth => Hue::Pink,
    }
}

fn markings(seat: Seat) -> Markings {
    match seat {
        Seat::First => Markings::Diamonds,
        Seat::Second => Markings::Bands,
        Seat::Third => Markings::Rings,
        Seat::Fourth => Markings::Arrows,
    }
}

impl Arena {
    /// The dunes are left out, since a warm floor dulls the orange and the pink snake.
    pub(super) fn garden(&self, palette: Palette) -> Garden {
        match self.maze.landscape() {
            Landscape::Dunes => Garden::new(Landscape::Pond, palette),
            landscape => Garden::new(landscape, palette),
        }
    }

    pub(super) fn skin(&self, seat: Seat, palette: Palette) -> Skin {
        Skin {
            colour: palette.hue(hue(seat)),
            markings: markings(seat),
            shadow: self.garden(palette).shadow(),
        }
    }

    /// Whether the seat is that of the only person, who is spoken to as "you".
    pub(super) fn is_you(&self, seat: Seat) -> bool {
        self.people == 1 && seat == Seat::First
    }

    pub(super) fn name(&self, seat: Seat) -> Text {
        match seat {
            _ if self.is_you(seat) => text!("arena-you"),
            _ if self.is_person(seat) => text!("arena-person", number = seat as u32 + 1),
            Seat::First | Seat::Second => text!("arena-asp"),
            Seat::Third => text!("arena-boa"),
            Seat::Fourth => text!("arena-mamba"),
        }
    }

    /// What became of a snake in this round, if it is out.
    pub(super) fn fate_words(&self, seat: Seat) -> Option<Text> {
        Some(match self.round.fate(seat)? {
            Fate::HitWall => text!("arena-hit-wall"),
            Fate::HitClosingWall => text!("arena-hit-closing-wall"),
            Fate::BitItself => text!("arena-bit-itself"),
            Fate::CutOffBy(other) if self.is_you(other) => text!("arena-cut-off-by-you"),
            Fate::CutOffBy(other) => text!("arena-cut-off", name = self.name(other)),
            Fate::BeatenBy(other) if self.is_you(other) => text!("arena-beaten-by-you"),
            Fate::BeatenBy(other) => text!("arena-beaten", name = self.name(other)),
            Fate::TiedWith(other) if self.is_you(other) => text!("arena-tied-with-you"),
            Fate::TiedWith(other) => text!("arena-tied", name = self.name(other)),
        })
    }
}
