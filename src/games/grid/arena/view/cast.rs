//! Who is who: each seat's name, colour and markings, and the words for what became of it.

use crate::games::Seat;
use crate::games::grid::Landscape;
use crate::games::grid::arena::round::Fate;
use crate::games::grid::arena::rules::Arena;
use crate::games::grid::view::{Garden, Markings, Skin};
use crate::geometry::vec2;
use crate::messages::{Text, text};
use crate::scene::{Colour, Hue, Paint, Palette, Pen};

/// Four hues that are distinct in every theme.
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

/// Three snakes in a race.
pub fn draw_emblem(pen: &mut Pen) {
    for (seat, head) in [
        (Seat::First, vec2(28.0, -28.0)),
        (Seat::Second, vec2(48.0, 0.0)),
        (Seat::Third, vec2(16.0, 28.0)),
    ] {
        let colour = pen.palette.hue(hue(seat));
        pen.stroke(
            [vec2(-56.0, head.y), head],
            [3.0, 12.0],
            Paint::domed(colour.darker(0.5), colour),
        );
        for eye in [head + vec2(2.0, -5.0), head + vec2(2.0, 5.0)] {
            pen.disc(eye, 4.5, Colour::WHITE);
            pen.disc(eye + vec2(1.5, 0.0), 2.3, Colour::BLACK);
        }
    }
}

#[derive(Clone, Copy)]
pub struct Cast {
    people: usize,
    landscape: Landscape,
}

impl Cast {
    pub fn of(arena: &Arena) -> Self {
        // The warm floor of the dunes would dull the orange and the pink snake.
        let landscape = match arena.maze.landscape() {
            Landscape::Dunes => Landscape::Pond,
            other => other,
        };
        Self { people: arena.people, landscape }
    }

    pub fn garden(self, palette: Palette) -> Garden {
        Garden::new(self.landscape, palette)
    }

    pub fn skin(self, seat: Seat, palette: Palette) -> Skin {
        Skin {
            colour: palette.hue(hue(seat)),
            markings: markings(seat),
            shadow: self.garden(palette).shadow(),
        }
    }

    /// Whether the seat is that of the only person, who is spoken to as "you".
    pub fn is_you(self, seat: Seat) -> bool {
        self.people == 1 && seat == Seat::First
    }

    pub fn name(self, seat: Seat) -> Text {
        match seat {
            _ if self.is_you(seat) => text!("arena-you"),
            _ if (seat as usize) < self.people => text!("arena-person", number = seat as u32 + 1),
            Seat::First | Seat::Second => text!("arena-asp"),
            Seat::Third => text!("arena-boa"),
            Seat::Fourth => text!("arena-mamba"),
        }
    }

    pub fn fate_words(self, fate: Fate) -> Text {
        match fate {
            Fate::HitWall => text!("arena-hit-wall"),
            Fate::HitClosingWall => text!("arena-hit-closing-wall"),
            Fate::BitItself => text!("arena-bit-itself"),
            Fate::CutOffBy(other) if self.is_you(other) => text!("arena-cut-off-by-you"),
            Fate::CutOffBy(other) => text!("arena-cut-off", name = self.name(other)),
            Fate::BeatenBy(other) if self.is_you(other) => text!("arena-beaten-by-you"),
            Fate::BeatenBy(other) => text!("arena-beaten", name = self.name(other)),
            Fate::TiedWith(other) if self.is_you(other) => text!("arena-tied-with-you"),
            Fate::TiedWith(other) => text!("arena-tied", name = self.name(other)),
        }
    }
}
