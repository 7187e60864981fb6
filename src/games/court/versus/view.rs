//! The picture of a single match, which is played in a plain hall.

use super::duel_view::DuelView;
use super::rival::Rival;
use super::rules::Versus;
use crate::games::court::view;
use crate::games::display::{Band, Cues, FrameState, Framing, Pattern, Scenery, TrailPoint};
use crate::games::{Ending, FIELD, Presentation, Scores, Side, Verdict};
use crate::geometry::vec2;
use crate::messages::{Text, label, text};
use crate::scene::{Colour, Hue, Paint, Palette, Pen, TextStyle};
use crate::sound::Music;

const HALL: Scenery = Scenery::new([0x05040c, 0x0b0a1c, 0x1f1c48, 0xa5a0e8], Pattern::Grid);

pub fn draw_emblem(pen: &mut Pen) {
    for (centre, hue) in [(vec2(-12.0, -32.0), Hue::Cyan), (vec2(18.0, 32.0), Hue::Pink)] {
        let colour = pen.palette.hue(hue);
        let half = vec2(34.0, 0.0);
        pen.stroke(
            [centre - half, centre + half],
            [7.0; 2],
            Paint::domed(colour, colour.lighter(0.7)),
        );
    }
    pen.stroke([vec2(8.0, 2.0), vec2(-16.0, -20.0)], [7.0, 1.0], Colour::WHITE.faded(0.3));
    pen.disc(vec2(8.0, 2.0), 8.0, Colour::WHITE);
}

impl Presentation for Versus {
    fn framing(&self) -> Framing {
        view::FRAMING
    }

    fn background(&self, palette: Palette) -> Colour {
        HALL.themed(palette).surround
    }

    fn draw_backdrop(&self, pen: &mut Pen) {
        self.view().draw_backdrop(pen, HALL);
    }

    fn draw_field(&self, pen: &mut Pen, frame: &FrameState) {
        let pen = &mut pen.shifted(frame.shake);
        view::draw_rail_flashes(pen, HALL.themed(pen.palette), &self.duel.events, frame);
        for side in Side::BOTH {
            let at = vec2(FIELD.centre().x, side.y_at(170.0));
            self.view().draw_floor_score(pen, frame, side, at);
        }
        let comes_to = self.duel.court.ball().heading();
        if frame.aim_guide && (comes_to == Side::Bottom || self.rival == Rival::Human) {
            self.view().draw_aim_guide(pen, frame);
        }
        self.view().draw_marks(pen, frame, FIELD.centre());
    }

    fn draw_pieces(&self, pen: &mut Pen, frame: &FrameState) {
        self.view().draw_pieces(pen, frame);
    }

    fn draw_band(&self, pen: &mut Pen, band: Band, frame: &FrameState) {
        for side in Side::BOTH {
            self.view().draw_score(pen, band, frame, side, self.name(side));
        }
        let (words, colour) = match self.duel.match_point() {
            Some(side) => (text!("match-point"), self.view().colour(side, pen.palette)),
            None => (text!("first-to", points = self.duel.terms.winning_points), pen.palette.dim),
        };
        pen.text(band.centre, TextStyle::label(colour), words);
    }

    fn music(&self) -> Option<Music> {
        Some(self.view().music(0))
    }

    fn cues(&self) -> Cues {
        self.duel.events.new_ones().iter().map(|&event| self.view().cue(event)).collect()
    }

    fn trail(&self, index: usize) -> Option<TrailPoint> {
        self.view().trail(index)
    }

    fn verdict(&self, _: Ending, _: Scores) -> Verdict {
        self.view().verdict(|winner| match (self.rival, winner) {
            (Rival::Human, Side::Top) => text!("top-wins"),
            (Rival::Human, Side::Bottom) => text!("bottom-wins"),
            (_, Side::Top) => text!("rival-wins", rival = self.name(Side::Top)),
            (_, Side::Bottom) => text!("you-win"),
        })
    }
}

impl Versus {
    fn view(&self) -> DuelView<'_> {
        DuelView { duel: &self.duel, top_hue: Hue::Cyan }
    }

    fn name(&self, side: Side) -> Text {
        match side {
            Side::Top => label("top-player", self.rival.into()),
            Side::Bottom if self.rival == Rival::Human => text!("versus-bottom"),
            Side::Bottom => text!("versus-you"),
        }
    }
}
