//! A snake's body: shaded, marked, tapering, bulging with each meal, and at last a skeleton.
//!
//! The skin is domed, and keeps the lighter colour where two pieces overlap, so no joint shows.

use arrayvec::ArrayVec;

use super::pose::{Corners, Pose, repeats};
use super::tube::{Layer, RADIUS};
use crate::games::grid::CELL;
use crate::geometry::{Rect, Vec2, ease, vec2};
use crate::scene::{Colour, Paint, Pen, RoundedRect};

/// A swallowed meal goes down the body at this many cells a second, for this long.
const SWALLOW_SPEED: f32 = 9.0;
const SWALLOW_SECONDS: f32 = 1.6;
const SWELL_SECONDS: f32 = 0.14;
const MAX_BULGES: usize = 4;
/// Where a bulge's pieces meet, in cells from its middle.
const BULGE_CUTS: [f32; 4] = [-0.9, -0.2, 0.2, 0.9];
/// After a crash, the skin starts to burst at the neck, and the tail goes at the end.
const BURST_SECONDS: [f32; 2] = [0.2, 0.85];
const SCALES_SECONDS: f32 = 0.45;
pub(super) const BONE: Colour = Colour::hex(0xd9d2c0);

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

    /// A piece of body from `left` on, by which a snake is known away from the board.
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
    fn draw_marking(self, pen: &mut Pen, at: Vec2, forward: Vec2, radius: f32) {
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

impl Pose<'_> {
    /// The living body from `from` to the tail. `meals` are the seconds since each recent one.
    pub fn draw_body(
        &self,
        pen: &mut Pen,
        from: f32,
        skin: Skin,
        meals: impl Iterator<Item = f32>,
    ) {
        let meals = ArrayVec::<f32, MAX_BULGES>::from_iter(
            meals.filter(|&age| age < SWALLOW_SECONDS).take(MAX_BULGES),
        );
        let shadow = Layer { swell: 2.5, paint: skin.shadow.into(), corners: Corners::Rough };
        let body = Layer { swell: 0.0, paint: skin.paint(), corners: Corners::Smooth };
        for (drop, layer) in [(2.0, shadow), (0.0, body)] {
            let pen = &mut pen.shifted(vec2(0.0, drop));
            self.draw_tube(pen, from, layer);
            meals.iter().for_each(|&age| self.draw_bulge(pen, from, layer, age));
        }
        let mut place = self.head_place + 1.0;
        while place < self.tail_place - 0.4 {
            if place > from {
                self.draw_marking(pen, place, skin);
            }
            place += 1.0;
        }
    }

    fn draw_bulge(&self, pen: &mut Pen, from: f32, layer: Layer, age: f32) {
        let middle = self.head_place + age * SWALLOW_SPEED;
        let size = ease::share(age, 0.0, SWELL_SECONDS)
            * (1.0 - ease::share(age, SWALLOW_SECONDS / 2.0, SWALLOW_SECONDS))
            * ease::share(self.tail_place - middle, 0.0, 1.5);
        let height = |place: f32| 0.5 + 0.5 * ease::wave((place - middle) / 2.1);
        let radius = |place: f32| self.radius(place) + 7.0 * size * height(place);
        for cuts in BULGE_CUTS.windows(2) {
            let start = (middle + cuts[0]).max(from);
            let end = (middle + cuts[1]).min(self.tail_place);
            self.draw_pieces(pen, [start, end], layer, radius);
        }
    }

    fn draw_marking(&self, pen: &mut Pen, place: f32, skin: Skin) {
        let size = self.radius(place);
        let point = self.point(place);
        // Taken over a stretch of the body, so that a marking swings round a corner.
        let forward = (self.forward(place - 0.25) + self.forward(place + 0.25)).unit();
        for at in repeats(point, point).map(|shift| point + shift) {
            skin.draw_marking(pen, at, forward, size);
        }
    }

    /// The body of a snake that crashed `age` seconds ago: its skin bursts off from the neck down.
    pub fn draw_remains(&self, pen: &mut Pen, skin: Skin, age: f32) {
        let [first, last] = BURST_SECONDS;
        let length = self.tail_place - self.head_place;
        let front = self.head_place + length * ease::share(age, first, last);
        self.draw_skeleton(pen, front);
        self.draw_body(pen, front, skin, std::iter::empty());

        // A long snake sheds from only some of its cells, so that the cost stays the same.
        let bursts = (length as u32).clamp(1, 40);
        for burst in 0..bursts {
            let along = (burst as f32 + 0.5) / bursts as f32;
            let flown = (age - ease::lerp(first, last, along)) / SCALES_SECONDS;
            if (0.0..1.0).contains(&flown) {
                draw_scales(
                    pen,
                    self.point(self.head_place + length * along),
                    burst,
                    flown,
                    skin.colour,
                );
            }
        }
    }

    fn draw_skeleton(&self, pen: &mut Pen, to: f32) {
        let bone = BONE.mixed(Colour::BLACK, 0.25);
        self.each_piece(self.head_place, to, Corners::Rough, |ends, _| {
            pen.stroke(ends, [2.2; 2], bone)
        });
        let mut place = 0.75;
        while place < to {
            let point = self.point(place);
            let forward = self.forward(place);
            let reach = 0.85 * self.radius(place);
            for at in repeats(point, point).map(|shift| point + shift) {
                for side in [-reach, reach] {
                    pen.stroke(
                        [at, at + forward.perpendicular() * side - forward * (0.3 * reach)],
                        [2.4, 1.1],
                        bone,
                    );
                }
            }
            place += 0.5;
        }
    }

    /// A ghost is a chain of dim rings, where a real snake is one solid body.
    pub fn draw_ghost(&self, pen: &mut Pen) {
        let colour = pen.palette.dim.faded(0.6);
        for cell in self.snake.cells().skip(1) {
            pen.rounded(
                RoundedRect::new(Rect::around(cell.centre(), Vec2::splat(0.45 * CELL)), 9.0)
                    .outline(2.0),
                colour,
            );
        }
        pen.ring(self.head, RADIUS, 3.0, colour);
    }
}

/// Pieces of skin that have `flown` this share of their way from `centre`.
fn draw_scales(pen: &mut Pen, centre: Vec2, burst: u32, flown: f32, colour: Colour) {
    for scale in 0..5 {
        let turns = scale as f32 / 5.0 + burst as f32 * 0.37;
        let at = centre
            + ease::direction(turns) * (8.0 + (26.0 + 7.0 * scale as f32) * ease::out(flown));
        let shade = if scale % 2 == 0 { colour } else { colour.darker(0.4) };
        pen.rounded(RoundedRect::diamond(at, 8.0 * (1.0 - flown)), shade);
    }
}
