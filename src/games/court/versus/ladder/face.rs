//! A rival's face: eyes that follow the ball, and brows and a mouth that show how the match goes.

use super::features::{Inks, LEFT_AND_RIGHT, Layout};
use super::stage::Character;
use crate::geometry::{Vec2, vec2};
use crate::scene::{Hue, Pen};

/// A head's radius in the units in which faces are drawn.
const DRAWN_RADIUS: f32 = 100.0;
const MOUTH_PIECES: i32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Calm,
    /// The ball is coming.
    Intent,
    /// It has just hit the ball.
    Straining,
    /// It has won the point, or the match.
    Gleeful,
    /// It has lost the point.
    Shocked,
    /// One more point would beat it.
    Nervous,
    /// One more point would win it the match.
    Hungry,
    Beaten,
}

#[derive(Clone, Copy, Debug)]
pub struct Face {
    pub character: Character,
    pub mood: Mood,
    pub at: Vec2,
    pub radius: f32,
    /// From 0, black, to 1.
    pub light: f32,
    pub looks_at: Vec2,
    /// The way that its next shot will go, from -1 to 1.
    pub lean: f32,
}

/// What a mood does to a face. Each is from -1 to 1.
struct Expression {
    smile: f32,
    /// How far the mouth is open.
    gape: f32,
    /// Positive pulls the brows down toward the nose.
    frown: f32,
    /// Of ears, whiskers and crown.
    lift: f32,
}

impl Mood {
    fn expression(self) -> Expression {
        let [smile, gape, frown, lift] = match self {
            Self::Calm => [0.6, 0.0, 0.0, 0.0],
            Self::Intent => [0.0, 0.0, 0.6, 0.2],
            Self::Straining => [0.0, 0.6, 1.0, 0.7],
            Self::Gleeful => [1.0, 0.9, -0.2, 1.0],
            Self::Shocked => [-0.6, 1.0, -0.9, 0.6],
            Self::Nervous => [-0.6, 0.0, -1.0, -0.5],
            Self::Hungry => [1.0, 0.4, 1.0, 0.4],
            Self::Beaten => [-1.0, 0.3, -0.7, -1.0],
        };
        Expression { smile, gape, frown, lift }
    }
}

impl Face {
    pub fn draw(self, pen: &mut Pen) {
        let inks = Inks::new(pen.palette.hue(self.character.hue()), self.light);
        let mut moved = pen.shifted(self.at);
        let pen = &mut moved.scaled(Vec2::ZERO, self.radius / DRAWN_RADIUS);
        let layout = self.character.layout();
        let expression = self.mood.expression();

        self.character.draw_head(pen, inks, expression.lift, self.lean);
        for side in LEFT_AND_RIGHT {
            let eye = vec2(side * layout.eye.x, layout.eye.y);
            self.draw_eye(pen, inks, eye, layout.eye_radius);
            let brow = eye - vec2(0.0, layout.eye_radius + 6.0);
            let outward = vec2(side * 0.85, -0.4 * expression.frown) * layout.eye_radius;
            pen.stroke([brow - outward, brow + outward], [5.0, 3.0], inks.dark);
        }
        draw_mouth(pen, inks, layout, &expression);
        if self.mood == Mood::Nervous {
            let sweat = inks.accent(pen, Hue::Cyan).mixed(inks.pale, 0.5);
            for drop in [vec2(122.0, -78.0), vec2(-126.0, -60.0)] {
                pen.stroke([drop, drop + vec2(0.0, 22.0)], [1.0, 9.0], sweat);
            }
        }
    }

    fn draw_eye(self, pen: &mut Pen, inks: Inks, eye: Vec2, radius: f32) {
        pen.disc(eye, radius, inks.pale);
        match self.mood {
            Mood::Beaten => pen.cross(eye, 0.5 * radius, inks.dark),
            Mood::Gleeful => pen.chevron(eye, vec2(0.0, -1.0), 0.55 * radius, inks.dark),
            _ => {
                let to_ball = self.looks_at - self.at - eye * (self.radius / DRAWN_RADIUS);
                // A ball that is near turns the eye less, so that one passing over does not jerk it.
                let gaze = to_ball * (1.0 / to_ball.length().max(self.radius));
                let size = if self.mood == Mood::Shocked { 0.26 } else { 0.52 };
                pen.disc(eye + gaze * (0.44 * radius), size * radius, inks.dark);
            }
        }
    }
}

/// A curve that is thickest in the middle.
fn draw_mouth(pen: &mut Pen, inks: Inks, layout: Layout, expression: &Expression) {
    let across = |step: i32| 2.0 * step as f32 / MOUTH_PIECES as f32 - 1.0;
    let bulge = |step: i32| 1.0 - across(step) * across(step);
    let point = |step: i32| {
        let sag = 0.4 * layout.mouth_half_width * expression.smile * (bulge(step) - 0.5);
        vec2(across(step) * layout.mouth_half_width, layout.mouth_y + sag)
    };
    let thickness = |step: i32| 3.5 + 11.0 * expression.gape * bulge(step);
    for piece in 0..MOUTH_PIECES {
        let ends = [piece, piece + 1];
        pen.stroke(ends.map(point), ends.map(thickness), inks.dark);
    }
}
