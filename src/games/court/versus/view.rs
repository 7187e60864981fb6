//! Versus's picture: a net, and each side's score in its own half and colour.

use super::rival::Rival;
use super::rules::Versus;
use crate::games::{Cue, Effect, Ending, FIELD, FrameState, Presentation, Side, TrailPoint};
use crate::geometry::{Rect, vec2};
use crate::messages::{Text, label, text};
use crate::scene::{Align, Colour, Hue, Pen, TextStyle};

pub const HUE: Hue = Hue::Pink;
const NET_DASHES: usize = 32;

fn colours(pen: &Pen) -> [Colour; 2] {
    [HUE, Hue::Cyan].map(|hue| pen.palette.hue(hue))
}

impl Presentation for Versus {
    fn effect(&self, cue: Cue) -> Effect {
        Effect::lively(cue, HUE)
    }

    fn trail(&self) -> Option<TrailPoint> {
        self.court.trail(HUE)
    }

    fn verdict(&self, ending: Ending) -> Text {
        match (self.rival, self.winner(), ending) {
            (Rival::Human, Some(Side::Top), _) => text!("top-wins"),
            (Rival::Human, ..) => text!("bottom-wins"),
            (.., Ending::Won) => text!("you-win"),
            (.., Ending::Lost) => text!("game-over"),
        }
    }

    fn draw_field(&self, pen: &mut Pen, frame: &FrameState) {
        let net = Rect::around(FIELD.centre(), vec2(FIELD.max.x - 20.0, 4.0));
        for dash in 0..NET_DASHES {
            pen.block(net.column(dash, NET_DASHES, 20.0), pen.palette.line);
        }
        let bottom =
            if self.rival == Rival::Human { text!("versus-bottom") } else { text!("versus-you") };
        let names = [bottom, label("top-player", self.rival.into())];
        let colours = colours(pen);
        for side in Side::BOTH {
            let colour = colours[side as usize];
            let dim = pen.palette.dim;
            let score =
                TextStyle::title(colour.mixed(pen.palette.background, 0.25)).aligned(Align::Left);
            pen.text(vec2(40.0, side.y_at(296.0)), score, self.points[side as usize]);
            let name = TextStyle::body(dim).aligned(Align::Left);
            pen.text(vec2(44.0, side.y_at(214.0)), name, &names[side as usize]);
            if self.winner().is_none() && self.would_win(side, 1) {
                let warning = TextStyle::body(colour).aligned(Align::Right);
                pen.text(vec2(FIELD.max.x - 40.0, side.y_at(324.0)), warning, text!("match-point"));
            }
        }
        self.court.draw_marks(pen, frame, pen.palette.text);
    }

    fn draw_pieces(&self, pen: &mut Pen, frame: &FrameState) {
        self.court.draw_pieces(pen, frame, colours(pen));
    }
}
