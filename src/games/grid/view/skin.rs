//! A snake's colour and markings.
//!
//! The skin is domed, and keeps the lighter colour where two pieces overlap, so no joint shows.

use crate::geometry::{Vec2, vec2};
use crate::scene::{Colour, Paint, Pen, RoundedRect};

pub const BONE: Colour = Colour::hex(0xd9d2c0);

#[derive(Clone, Copy, Debug)]
pub struct Skin {
    pub colour: Colour,
    pub markings: Markings,
    /// Opaque, and darker than the floor.
    pub shadow: Colour,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Markings {
    Diamonds,
    Bands,
    Rings,
    Arrows,
}

impl Skin {
    pub(super) fn paint(self) -> Paint {
        Paint::domed(self.colour.darker(0.6), self.colour.lighter(0.04)).lightening()
    }

    /// A piece of body from `left` on, which identifies a snake outside the board.
    pub fn draw_sample(self, pen: &mut Pen, left: Vec2, length: f32) {
        const SAMPLE_RADIUS: f32 = 9.0;
        const PITCH: f32 = 20.0;
        let at = |x: f32| left + vec2(x, 0.0);
        let ends = [at(SAMPLE_RADIUS), at(length - SAMPLE_RADIUS)];
        pen.stroke(ends, [SAMPLE_RADIUS; 2], self.paint());
        for marking in 1..=((length - SAMPLE_RADIUS) / PITCH) as u32 {
            self.draw_marking(pen, at(marking as f32 * PITCH - 2.0), vec2(1.0, 0.0), SAMPLE_RADIUS);
        }
    }

    /// One marking, on a body that has this `radius` and runs `forward`.
    pub(super) fn draw_marking(self, pen: &mut Pen, at: Vec2, forward: Vec2, radius: f32) {
        let dark = self.colour.darker(0.62);
        let ink = dark.mixed(Colour::BLACK, 0.3);
        let across = forward.perpendicular() * (0.68 * radius);
        match self.markings {
            Markings::Diamonds => pen.rounded(RoundedRect::diamond(at, 0.5 * radius), dark),
            Markings::Bands => pen.line(at - across, at + across, 0.26 * radius, ink),
            Markings::Rings => pen.ring(at, 0.62 * radius, 0.26 * radius, ink),
            Markings::Arrows => pen.chevron(at, forward, 0.56 * radius, ink),
        }
    }
}
