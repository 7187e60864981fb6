//! Small marks that are made of several shapes.

use super::{Colour, Hue, Pen};
use crate::geometry::{Rect, Vec2, vec2};

impl Pen<'_> {
    /// An arrowhead that reaches `size` from `centre`, pointing along the unit vector `toward`.
    pub fn chevron(&mut self, centre: Vec2, toward: Vec2, size: f32, colour: Colour) {
        let tip = centre + toward * (size / 2.0);
        let back = centre - toward * (size / 2.0);
        for side in [-size, size] {
            self.line(tip, back + toward.perpendicular() * side, size / 4.0, colour);
        }
    }

    /// An X that reaches `size` from `centre`.
    pub fn cross(&mut self, centre: Vec2, size: f32, colour: Colour) {
        for arm in [Vec2::splat(size), Vec2::splat(size).perpendicular()] {
            self.line(centre - arm, centre + arm, size / 4.0, colour);
        }
    }

    /// A sparkle with four points that reach `size` from `centre`.
    pub fn glint(&mut self, centre: Vec2, size: f32, colour: Colour) {
        for arm in [Vec2 { x: size, y: 0.0 }, Vec2 { x: 0.0, y: size }] {
            self.stroke([centre, centre + arm], [size / 7.0, 0.0], colour);
            self.stroke([centre, centre - arm], [size / 7.0, 0.0], colour);
        }
    }

    /// A star whose five points reach `radius` from `centre`.
    pub fn star(&mut self, centre: Vec2, radius: f32, colour: Colour) {
        self.shaded_star(centre, radius, colour, 1.0);
    }

    /// With a `relief` of 1 each point has a light and a dark side, and with 0 the star is flat.
    fn shaded_star(&mut self, centre: Vec2, radius: f32, colour: Colour, relief: f32) {
        const POINTS: [Vec2; 5] = [
            vec2(0.0, -1.0),
            vec2(0.951, -0.309),
            vec2(0.588, 0.809),
            vec2(-0.588, 0.809),
            vec2(-0.951, -0.309),
        ];
        /// How far the notches between the points lie from the centre.
        const NOTCH: f32 = 0.48;
        let tip = |index: usize| centre + POINTS[index % 5] * radius;
        let notch_after = |index: usize| centre - POINTS[(index + 3) % 5] * (NOTCH * radius);
        self.disc(centre, NOTCH * radius, colour);
        for index in 0..5 {
            self.triangle(
                [tip(index), notch_after(index + 4), notch_after(index)],
                colour.lighter(0.25 * relief),
            );
            self.triangle([tip(index), centre, notch_after(index)], colour.darker(0.18 * relief));
        }
    }

    /// A goal's star: large and gold once it is earned, and small and dull until then.
    pub fn goal_star(&mut self, centre: Vec2, radius: f32, is_earned: bool) {
        if is_earned {
            self.star(centre, radius, self.palette.hue(Hue::Gold));
        } else {
            self.shaded_star(centre, 0.72 * radius, self.palette.line, 0.0);
        }
    }

    /// The line of light that leads a wipe, down the left side of `ahead`.
    pub fn wipe_edge(&mut self, ahead: Rect, colour: Colour) {
        let line = Rect::new(ahead.min.x, ahead.min.y, 0.0, ahead.size().y);
        self.within(line.grown(24.0)).glow_around(line, 24.0, colour.faded(0.5));
    }

    /// `count` sharp dashes along a thin rectangle, with gaps as long as the dashes.
    pub fn dashes(&mut self, line: Rect, count: usize, colour: Colour) {
        let size = line.size();
        let along = if size.x > size.y { Vec2 { y: 0.0, ..size } } else { Vec2 { x: 0.0, ..size } };
        let pitch = along * (1.0 / count as f32);
        for dash in 0..count {
            let min = line.min + pitch * (dash as f32 + 0.25);
            self.block(Rect { min, max: min + pitch * 0.5 + (size - along) }, colour);
        }
    }
}
