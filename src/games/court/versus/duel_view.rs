//! What every match shows: each player has a colour, an end of the court and a side of the band.

use super::duel::{Duel, DuelEvent, TOP_SPEED};
use crate::games::court::view;
use crate::games::display::{Band, Cue, Effect, FrameState, Scenery, TrailPoint, band, banner};
use crate::games::{Event, FIELD, Milestone, Side, Verdict};
use crate::geometry::{Rect, Vec2, ease, vec2};
use crate::messages::{Text, text};
use crate::scene::{Align, Colour, Hue, Palette, Pen, TextStyle};
use crate::sound::{Music, MusicTheme, Sfx};

/// The bottom player's.
pub const HUE: Hue = Hue::Pink;

/// A match in its players' colours.
#[derive(Clone, Copy)]
pub struct DuelView<'a> {
    pub duel: &'a Duel,
    pub top_hue: Hue,
}

fn is_point(kind: DuelEvent) -> bool {
    matches!(kind, DuelEvent::Point { .. })
}

impl DuelView<'_> {
    pub fn seconds_since_point(self, frame: &FrameState) -> f32 {
        frame.clock.recent(&self.duel.events).age(is_point)
    }

    /// The seconds since the latest point, if `scorer` won it.
    fn seconds_since_point_by(self, scorer: Side, frame: &FrameState) -> Option<f32> {
        let (point, age) = frame.clock.recent(&self.duel.events).latest(is_point)?;
        (point.kind == DuelEvent::Point { scorer }).then_some(age)
    }

    fn hue(self, side: Side) -> Hue {
        match side {
            Side::Bottom => HUE,
            Side::Top => self.top_hue,
        }
    }

    pub fn colour(self, side: Side, palette: Palette) -> Colour {
        palette.hue(self.hue(side))
    }

    /// By side.
    fn colours(self, palette: Palette) -> [Colour; 2] {
        Side::BOTH.map(|side| self.colour(side, palette))
    }

    /// The ball belongs to whoever hit it last.
    fn owner(self) -> Side {
        self.duel.court.ball().heading().other()
    }

    fn ball_hue(self) -> Hue {
        self.hue(self.owner())
    }

    pub fn draw_backdrop(self, pen: &mut Pen, scenery: Scenery) {
        view::draw_backdrop(pen, scenery.themed(pen.palette), self.colours(pen.palette));
        for side in Side::BOTH {
            let middle = vec2(FIELD.centre().x, side.y_at(0.0));
            let end = Rect::around(middle, vec2(0.7 * FIELD.max.x, 0.0));
            let light = self.colour(side, pen.palette).darker(0.3).faded(0.17);
            pen.within(FIELD).glow_around(end, FIELD.centre().y, light);
        }
    }

    /// A score painted on the floor, where an eye that follows the ball can see it.
    pub fn draw_floor_score(self, pen: &mut Pen, frame: &FrameState, side: Side, at: Vec2) {
        let own_point = self.seconds_since_point_by(side, frame);
        let lit = own_point.map_or(0.0, |age| 1.0 - ease::share(age, 0.4, 1.0));
        let opacity = if frame.is_covered { 0.0 } else { 0.16 + 0.7 * lit };
        let style = TextStyle::title(self.colour(side, pen.palette).faded(opacity)).bitmap();
        pen.scaled(at, 1.75).text(at, style, self.duel.points[side as usize]);
    }

    /// The serve, the latest miss, and the banner of a match point, which goes `banner_at`.
    pub fn draw_marks(self, pen: &mut Pen, frame: &FrameState, banner_at: Vec2) {
        let [bottom, top] = self.colours(pen.palette);
        view::draw_end_flare(pen, [top, bottom], &self.duel.events, is_point, frame);
        view::draw_marks(pen, &self.duel.court, frame, self.colour(self.owner(), pen.palette));
        if let Some(side) = self.duel.match_point().filter(|_| !frame.is_covered) {
            let colour = self.colour(side, pen.palette);
            let age = self.seconds_since_point(frame);
            banner::draw(pen, banner_at, FIELD.max.x, &text!("match-point"), colour, age);
        }
    }

    /// The start of the shot that the paddle would make, if the ball is in flight.
    pub fn draw_aim_guide(self, pen: &mut Pen, frame: &FrameState) {
        let court = &self.duel.court;
        if let Some(ball) = court.forecast() {
            let colour = self.colour(court.ball().heading(), pen.palette);
            view::draw_aim_guide(pen, court, frame, ball, colour);
        }
    }

    pub fn draw_pieces(self, pen: &mut Pen, frame: &FrameState) {
        let Duel { court, events, .. } = self.duel;
        view::draw_paddles(pen, court, events, frame, self.colours(pen.palette));
        view::draw_balls(pen, court, events, frame, self.colour(self.owner(), pen.palette));
    }

    /// A player's name and points, at one end of the band.
    pub fn draw_score(self, pen: &mut Pen, band: Band, frame: &FrameState, side: Side, name: Text) {
        let (edge, inward, align) = match side {
            Side::Bottom => (band.left, 1.0, Align::Left),
            Side::Top => (band.right, -1.0, Align::Right),
        };
        let colour = self.colour(side, pen.palette);
        let points = self.duel.points[side as usize];
        let own_point = self.seconds_since_point_by(side, frame);
        let hop = own_point.map_or(0.0, |age| 8.0 * ease::hump(ease::share(age, 0.0, 0.25)));
        let style = TextStyle::heading(colour.lighter(0.25)).bitmap().aligned(align);
        pen.text(edge - vec2(0.0, hop), style, points);

        let inner = edge + vec2(inward * (pen.text_width(style, points) + 18.0), 0.0);
        pen.text(inner - vec2(0.0, 14.0), TextStyle::label(colour).aligned(align), name);
        let pips = self.duel.terms.winning_points;
        band::draw_pips(pen, inner + vec2(0.0, 14.0), inward, points, pips, colour);
    }

    pub fn music(self, variation: u8) -> Music {
        let lead_score = self.duel.points[0].max(self.duel.points[1]);
        let intensity = match self.duel.match_point() {
            Some(_) => 3,
            None => (3 * lead_score / self.duel.terms.winning_points).min(2) as u8,
        };
        Music { theme: MusicTheme::Court, variation, intensity }
    }

    pub fn cue(self, event: Event<DuelEvent>) -> Cue {
        let scorer = match event.kind {
            DuelEvent::Point { scorer } => scorer,
            DuelEvent::Court(kind) => {
                let hue = self.ball_hue();
                return Cue::new(event.at, Effect { hue, ..view::effects::of_court(kind, hue) });
            }
        };
        let hue = self.hue(scorer);
        let miss = Effect { hue, ..Effect::loss() };
        let win = Effect { sound: Sfx::Level.into(), shake: Some(4.0), ..miss };
        let (effect, milestone) = match scorer {
            // Between two people, each point is a miss for one and a win for the other.
            _ if !self.duel.terms.top_is_computer => (miss, Milestone::PointWon),
            Side::Bottom => (win, Milestone::PointWon),
            Side::Top => (miss, Milestone::Loss),
        };
        Cue::new(event.at, effect).marked(milestone)
    }

    pub fn trail(self, index: usize) -> Option<TrailPoint> {
        let speed = self.duel.court.ball().velocity.length();
        let heat = ease::share(speed, 0.4 * TOP_SPEED, TOP_SPEED);
        view::trail(&self.duel.court, index, self.ball_hue(), heat)
    }

    /// `words` says who has won.
    pub fn verdict(self, words: impl FnOnce(Side) -> Text) -> Verdict {
        let winner = self.duel.winner().unwrap_or(Side::Bottom);
        let scores = [winner, winner.other()].map(|side| self.duel.points[side as usize]);
        Verdict::new(words(winner), self.hue(winner), scores.into())
    }
}
