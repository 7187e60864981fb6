//! Versus's picture: a net, and each side's score in its own half and colour.

use super::{MODE, Rival, Versus};
use crate::games::{FIELD, Moment, Picture, Side};
use crate::geometry::{Rect, vec2};
use crate::scene::{Align, Colour, Hue, Lettering, Pen};

const NET_DASHES: usize = 32;

fn colours(pen: &Pen) -> [Colour; 2] {
    [MODE.hue, Hue::Cyan].map(|hue| pen.palette.hue(hue))
}

impl Picture for Versus {
    fn draw_field(&self, pen: &mut Pen, moment: &Moment) {
        let net = Rect::around(FIELD.centre(), vec2(FIELD.max.x - 20.0, 4.0));
        for dash in 0..NET_DASHES {
            pen.block(net.column(dash, NET_DASHES, 20.0), pen.palette.line);
        }
        let names = match self.rival {
            Rival::Easy => ["YOU", "EASY"],
            Rival::Normal => ["YOU", "NORMAL"],
            Rival::Hard => ["YOU", "HARD"],
            Rival::Human => ["BOTTOM", "TOP"],
        };
        let colours = colours(pen);
        for side in Side::BOTH {
            let (colour, dim) = (colours[side as usize], pen.palette.dim);
            let score =
                Lettering::title(colour.mixed(pen.palette.ground, 0.25)).aligned(Align::Left);
            pen.text(vec2(40.0, side.y_at(296.0)), score, self.points[side as usize]);
            let name = Lettering::body(dim).aligned(Align::Left);
            pen.text(vec2(44.0, side.y_at(214.0)), name, names[side as usize]);
            if self.winner().is_none() && self.would_win(side, 1) {
                let warning = Lettering::body(colour).aligned(Align::Right);
                pen.text(vec2(FIELD.max.x - 40.0, side.y_at(324.0)), warning, "MATCH POINT");
            }
        }
        self.court.draw_marks(pen, moment, pen.palette.text);
    }

    fn draw_pieces(&self, pen: &mut Pen, moment: &Moment) {
        self.court.draw_pieces(pen, moment, colours(pen));
    }
}
