//! Versus's picture: each player has a colour, an end of the court and a side of the band.

use super::rival::Rival;
use super::rules::{GAME_POINTS, TOP_SPEED, Versus};
use crate::games::court::view;
use crate::games::display::{
    Band, Effect, FrameState, Framing, Pattern, Scenery, TrailPoint, band, banner,
};
use crate::games::{Cue, CueKind, Ending, FIELD, Presentation, Scores, Side, Verdict};
use crate::geometry::{Rect, ease, vec2};
use crate::messages::{Text, label, text};
use crate::scene::{Align, Colour, Hue, Palette, Pen, TextStyle};
use crate::sound::{Music, MusicTheme};

pub const HUE: Hue = Hue::Pink;
/// By side.
const HUES: [Hue; 2] = [HUE, Hue::Cyan];
const HALL: Scenery = Scenery::new([0x05040c, 0x0b0a1c, 0x1f1c48, 0xa5a0e8], Pattern::Grid);

fn colours(palette: Palette) -> [Colour; 2] {
    HUES.map(|hue| palette.hue(hue))
}

fn is_point(kind: CueKind) -> bool {
    matches!(kind, CueKind::Missed | CueKind::PointWon)
}

/// The player whose half of the court holds `y`.
fn side_at(y: f32) -> Side {
    if y > FIELD.centre().y { Side::Bottom } else { Side::Top }
}

impl Presentation for Versus {
    fn framing(&self) -> Framing {
        view::FRAMING
    }

    fn background(&self, palette: Palette) -> Colour {
        HALL.themed(palette).surround
    }

    fn draw_backdrop(&self, pen: &mut Pen) {
        let colours = colours(pen.palette);
        view::draw_place(pen, HALL.themed(pen.palette), colours);
        for side in Side::BOTH {
            let end =
                Rect::around(vec2(FIELD.centre().x, side.y_at(0.0)), vec2(0.7 * FIELD.max.x, 0.0));
            pen.within(FIELD).glow_around(
                end,
                FIELD.centre().y,
                colours[side as usize].darker(0.3).faded(0.17),
            );
        }
    }

    fn draw_field(&self, pen: &mut Pen, frame: &FrameState) {
        view::draw_rail_flashes(pen, HALL.themed(pen.palette), frame);
        let [bottom, top] = colours(pen.palette);
        view::draw_end_flare(pen, [top, bottom], frame);
        // The scores are also painted on the floor, where an eye that follows the ball can see them.
        for side in Side::BOTH {
            let at = vec2(FIELD.centre().x, side.y_at(128.0));
            let own_point =
                frame.recent.latest(is_point).filter(|(cue, _)| side_at(cue.at.y) != side);
            let lit = own_point.map_or(0.0, |(_, age)| 1.0 - ease::share(age, 0.4, 1.0));
            let opacity = if frame.is_covered { 0.0 } else { 0.16 + 0.7 * lit };
            let colour = colours(pen.palette)[side as usize].faded(opacity);
            pen.scaled(at, 1.75).text(at, TextStyle::title(colour), self.points[side as usize]);
        }
        let owner = pen.palette.hue(self.ball_hue());
        self.court.draw_marks(pen, frame, owner);
        let match_point = self.match_point().filter(|_| !frame.is_covered);
        if let Some(side) = match_point {
            let colour = colours(pen.palette)[side as usize];
            banner::draw(
                pen,
                FIELD.centre(),
                FIELD.max.x,
                &text!("match-point"),
                colour,
                frame.recent.age(is_point),
            );
        }
    }

    fn draw_pieces(&self, pen: &mut Pen, frame: &FrameState) {
        self.court.draw_paddles(pen, frame, colours(pen.palette));
        self.court.draw_balls(pen, frame, pen.palette.hue(self.ball_hue()));
    }

    fn draw_band(&self, pen: &mut Pen, band: Band, frame: &FrameState) {
        let colours = colours(pen.palette);
        let last_point = frame.recent.latest(is_point);
        for (side, edge, inward, align) in [
            (Side::Bottom, band.left, 1.0, Align::Left),
            (Side::Top, band.right, -1.0, Align::Right),
        ] {
            let colour = colours[side as usize];
            let points = self.points[side as usize];
            let own_point = last_point.filter(|(cue, _)| side_at(cue.at.y) != side);
            let hop =
                own_point.map_or(0.0, |(_, age)| 8.0 * ease::hump(ease::share(age, 0.0, 0.25)));
            let style = TextStyle::heading(colour.lighter(0.25)).aligned(align);
            pen.text(edge - vec2(0.0, hop), style, points);
            let inner = edge + vec2(inward * (pen.text_width(style, points) + 18.0), 0.0);
            pen.text(
                inner - vec2(0.0, 14.0),
                TextStyle::label(colour).aligned(align),
                self.name(side),
            );
            band::draw_pips(pen, inner + vec2(0.0, 14.0), inward, points, GAME_POINTS, colour);
        }
        match self.match_point() {
            Some(side) => pen.text(
                band.centre,
                TextStyle::label(colours[side as usize]),
                text!("match-point"),
            ),
            None => pen.text(
                band.centre,
                TextStyle::label(pen.palette.dim),
                text!("first-to", points = GAME_POINTS),
            ),
        }
    }

    fn music(&self) -> Option<Music> {
        let lead_score = self.points[0].max(self.points[1]);
        let intensity = if self.match_point().is_some() {
            3
        } else {
            (3 * lead_score / GAME_POINTS).min(2) as u8
        };
        Some(Music { theme: MusicTheme::Court, variation: 0, intensity })
    }

    fn effect(&self, cue: Cue) -> Effect {
        // A point belongs to the player at the other end.
        let hue = if is_point(cue.kind) {
            HUES[side_at(cue.at.y).other() as usize]
        } else {
            self.ball_hue()
        };
        Effect { hue, ..Effect::lively(cue, hue) }
    }

    fn trail(&self, index: usize) -> Option<TrailPoint> {
        let heat = ease::share(self.court.ball().velocity.length(), 0.4 * TOP_SPEED, TOP_SPEED);
        self.court.trail(index, self.ball_hue(), heat)
    }

    fn verdict(&self, _: Ending, _: Scores) -> Verdict {
        let winner = self.winner().unwrap_or(Side::Bottom);
        let words = match (self.rival, winner) {
            (Rival::Human, Side::Top) => text!("top-wins"),
            (Rival::Human, Side::Bottom) => text!("bottom-wins"),
            (_, Side::Top) => text!("rival-wins", rival = self.name(Side::Top)),
            (_, Side::Bottom) => text!("you-win"),
        };
        let scores = [winner, winner.other()].map(|side| self.points[side as usize]);
        Verdict { words, hue: HUES[winner as usize], scores: scores.into() }
    }
}

impl Versus {
    fn name(&self, side: Side) -> Text {
        match side {
            Side::Top => label("top-player", self.rival.into()),
            Side::Bottom if self.rival == Rival::Human => text!("versus-bottom"),
            Side::Bottom => text!("versus-you"),
        }
    }

    /// The ball belongs to whoever hit it last.
    fn ball_hue(&self) -> Hue {
        HUES[self.court.ball().heading().other() as usize]
    }

    /// The side that would win with the next point.
    fn match_point(&self) -> Option<Side> {
        Side::BOTH
            .into_iter()
            .find(|&side| self.would_win(side, 1))
            .filter(|_| self.winner().is_none())
    }
}
