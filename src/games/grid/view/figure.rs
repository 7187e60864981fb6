//! A whole snake as the game's events leave it: swallowing, looking into a turn, or crashed.

use super::body::Skin;
use super::pose::Pose;
use crate::games::display::FrameState;
use crate::games::{CueKind, Prize};
use crate::geometry::Direction;
use crate::scene::{Colour, Hue, Pen};

pub fn is_meal(kind: CueKind) -> bool {
    matches!(kind, CueKind::PrizeTaken { prize: Prize::Food, .. })
}

impl Pose<'_> {
    /// The body, with a bulge for each recent meal.
    pub fn draw_fed_body(&self, pen: &mut Pen, skin: Skin, frame: &FrameState) {
        let meals = frame.recent.iter().filter(|(cue, _)| is_meal(cue.kind));
        self.draw_body(pen, self.head_place, skin, meals.map(|(_, age)| age));
    }

    /// The head, which looks into a turn as soon as it is `pressed`.
    pub fn draw_steered_head(
        &self,
        pen: &mut Pen,
        skin: Skin,
        pressed: Option<Direction>,
        frame: &FrameState,
    ) {
        let gaze = self.gaze(pressed);
        let gulp = frame.recent.pulse(0.15, is_meal);
        self.draw_head(pen, skin, gaze.vector(), gulp, frame.recent.seconds());
        self.draw_bold_ring(pen, frame);
    }

    /// The way that the eyes look: along the newest turn, even one that was only just `pressed`.
    pub fn gaze(&self, pressed: Option<Direction>) -> Direction {
        let steering = &self.snake.steering;
        pressed.filter(|&turn| steering.accepts(turn)).unwrap_or(steering.last())
    }

    /// A snake that crashed `age` seconds ago, and a mark on what it ran into.
    pub fn draw_crash(&self, pen: &mut Pen, skin: Skin, age: f32) {
        let way = self.snake.steering.next();
        let fatal = self.snake.head().step(way).centre();
        self.draw_remains(pen, skin, age);
        pen.disc(fatal, 15.0, Colour::BLACK.faded(0.7));
        pen.cross(fatal, 8.0, pen.palette.hue(Hue::Coral));
        self.draw_dead_head(pen, skin, way.vector(), age);
    }
}
