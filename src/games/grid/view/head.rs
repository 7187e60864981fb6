//! A snake's head, which is the brightest thing on the board.

use super::pose::{Pose, repeats};
use super::skin::{BONE, Skin};
use crate::games::display::{FrameState, sprites};
use crate::games::grid::CELL;
use crate::geometry::{Direction, Vec2, ease, vec2};
use crate::scene::{Colour, Hue, Paint, Pen};

/// How long a head stays swollen after a meal.
pub const GULP_SECONDS: f32 = 0.15;
const RADIUS: f32 = 20.0;
const PUPIL: Colour = Colour::hex(0x0c1018);
const TONGUE_EVERY_SECONDS: f32 = 2.3;

#[derive(Clone, Copy)]
pub struct Head {
    centre: Vec2,
    facing: Vec2,
    /// The way that the eyes look.
    gaze: Vec2,
    skin: Skin,
}

impl Head {
    pub fn new(pose: &Pose, skin: Skin, gaze: Direction) -> Self {
        Self { centre: pose.head, facing: pose.facing(), gaze: gaze.vector(), skin }
    }

    /// `gulp` swells it, from 0 to 1. The `seconds` time its tongue.
    pub fn draw(&self, pen: &mut Pen, gulp: f32, seconds: f32) {
        let Self { facing, gaze, skin, .. } = *self;
        let radius = RADIUS + 3.5 * gulp;
        let aside = facing.perpendicular();
        let tongue = ease::hump(ease::share(seconds % TONGUE_EVERY_SECONDS, 1.0, 1.35));
        for head in repeats(self.centre, self.centre).map(|shift| self.centre + shift) {
            pen.glow(head, 3.0 * radius, skin.colour.darker(0.2).faded(0.42));
            if tongue > 0.0 {
                let fork = head + facing * (radius + 11.0 * tongue);
                let red = pen.palette.hue(Hue::Coral);
                pen.stroke([head, fork], [1.8; 2], red);
                for side in [-4.0, 4.0] {
                    let tip = fork + (facing * 6.0 + aside * side) * tongue;
                    pen.stroke([fork, tip], [1.6, 0.8], red);
                }
            }
            // It swells out of the neck, and narrows to the snout.
            let paint =
                Paint::domed(skin.colour.darker(0.5), skin.colour.lighter(0.45)).lightening();
            let snout = [head - facing * 2.0, head + facing * 9.0];
            let jaw = [head + facing * 2.0, snout[1]].map(|at| at + vec2(0.0, 1.0));
            pen.stroke(jaw, [0.7 * radius; 2], skin.colour.darker(0.6));
            pen.stroke(snout, [radius, 0.72 * radius], paint);
            for side in [-1.0, 1.0] {
                let eye = head + aside * (9.5 * side);
                pen.disc(eye + vec2(0.0, 1.0), 8.6, skin.colour.darker(0.55));
                pen.disc(eye, 7.4, Colour::WHITE);
                pen.disc(eye + gaze * 2.6, 3.9, PUPIL);
                pen.disc(head + facing * 17.0 + aside * (4.0 * side), 1.3, skin.colour.darker(0.6));
            }
        }
    }

    /// A thin ring, which distinguishes a person's head from the rivals'.
    pub fn draw_ring(&self, pen: &mut Pen) {
        let colour = self.skin.colour.lighter(0.6);
        for shift in repeats(self.centre, self.centre) {
            pen.ring(self.centre + shift + self.facing * 2.0, RADIUS + 10.0, 2.5, colour);
        }
    }

    /// The ring round a person's head, if they have asked for one.
    pub fn draw_bold_ring(&self, pen: &mut Pen, frame: &FrameState) {
        for shift in repeats(self.centre, self.centre).filter(|_| frame.is_bold) {
            sprites::draw_bold_ring(pen, self.centre + shift + self.facing * 2.0, RADIUS + 5.0);
        }
    }

    /// Jaws that open as the head comes up to `food`.
    pub fn draw_mouth(&self, pen: &mut Pen, food: Vec2) {
        let facing = self.facing;
        let ahead = (food - self.centre).dot(facing);
        let is_in_line = (food - self.centre).dot(facing.perpendicular()).abs() < RADIUS;
        let open = 1.0 - ease::share(ahead, 1.2 * CELL, 2.4 * CELL);
        if is_in_line && ahead > 0.0 && open > 0.0 {
            let gape = facing.perpendicular() * open;
            let mouth = self.centre + facing * 15.0;
            let inside = pen.palette.hue(Hue::Coral).darker(0.65);
            pen.line(mouth + gape * 4.5, mouth - gape * 4.5, 6.5 * open, inside);
            for side in [-6.0, 6.0] {
                let root = mouth + gape * side - facing * (5.0 * open);
                pen.stroke([root, root + facing * (7.0 * open)], [2.2 * open, 0.4], Colour::WHITE);
            }
        }
    }

    /// The head of a snake that crashed `age` seconds ago: knocked back, and then a skull.
    pub fn draw_dead(&self, pen: &mut Pen, age: f32) {
        let Self { gaze, skin, .. } = *self;
        let knocked = self.centre - gaze * (3.0 + 7.0 * ease::hump(ease::share(age, 0.0, 0.2)));
        let colour = skin.colour.mixed(BONE, ease::share(age, 0.15, 0.3));
        let paint = Paint::domed(colour.mixed(Colour::BLACK, 0.35), colour.lighter(0.4));
        for head in repeats(knocked, knocked).map(|shift| knocked + shift) {
            let skull = [head - gaze * 4.0, head + gaze * 5.0];
            pen.stroke(skull, [RADIUS - 1.0, 0.72 * RADIUS], paint);
            for side in [-8.0, 8.0] {
                pen.cross(head + gaze.perpendicular() * side - gaze * 2.0, 4.5, PUPIL);
            }
        }
    }
}
