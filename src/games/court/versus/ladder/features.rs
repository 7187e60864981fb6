//! What makes each face its own: the head, and what it wears.
//!
//! A face is drawn around the origin, in units in which a head's radius is about 100.

use super::stage::Character;
use crate::games::display::sprites;
use crate::geometry::{Rect, Vec2, ease, vec2};
use crate::scene::{Colour, Hue, Paint, Pen, RoundedRect};

pub const LEFT_AND_RIGHT: [f32; 2] = [-1.0, 1.0];

/// The shades of one face.
#[derive(Clone, Copy)]
pub struct Inks {
    pub skin: Colour,
    pub shade: Colour,
    pub pale: Colour,
    pub dark: Colour,
    /// What is left of each colour's brightness, from 0 to 1.
    light: f32,
}

/// Where the parts that every face has go on one.
#[derive(Clone, Copy)]
pub struct Layout {
    /// The one on the right.
    pub eye: Vec2,
    pub eye_radius: f32,
    pub mouth_y: f32,
    pub mouth_half_width: f32,
}

impl Inks {
    pub fn new(colour: Colour, light: f32) -> Self {
        let lit = |colour: Colour| colour.mixed(Colour::BLACK, 1.0 - light);
        Self {
            skin: lit(colour),
            shade: lit(colour.darker(0.42)),
            pale: lit(colour.lighter(0.78)),
            dark: lit(colour.darker(0.9)),
            light,
        }
    }

    pub fn accent(self, pen: &Pen, hue: Hue) -> Colour {
        Self::new(pen.palette.hue(hue), self.light).skin
    }

    fn body(self) -> Paint {
        Paint::vertical(self.skin, self.shade)
    }
}

fn blob(pen: &mut Pen, centre: Vec2, size: Vec2, corner: f32, paint: impl Into<Paint>) {
    pen.rounded(RoundedRect::new(Rect::around(centre, size), corner), paint);
}

impl Character {
    pub(super) fn layout(self) -> Layout {
        let (eye, eye_radius, mouth_y, mouth_half_width) = match self {
            Self::Puppy => (vec2(38.0, -22.0), 23.0, 52.0, 26.0),
            Self::Walrus => (vec2(46.0, -36.0), 18.0, 68.0, 20.0),
            Self::Gecko => (vec2(64.0, -48.0), 29.0, 36.0, 62.0),
            Self::Owl => (vec2(44.0, -14.0), 28.0, 66.0, 20.0),
            Self::Robot => (vec2(42.0, -14.0), 22.0, 48.0, 40.0),
            Self::Queen => (vec2(36.0, -6.0), 21.0, 54.0, 28.0),
        };
        Layout { eye, eye_radius, mouth_y, mouth_half_width }
    }

    /// All but the eyes and mouth. `lift` raises ears and crown, from -1 to 1. `lean` is the way
    /// that the next shot will go.
    pub(super) fn draw_head(self, pen: &mut Pen, inks: Inks, lift: f32, lean: f32) {
        match self {
            Self::Puppy => draw_puppy(pen, inks, lift),
            Self::Walrus => draw_walrus(pen, inks, lift),
            Self::Gecko => draw_gecko(pen, inks, lift),
            Self::Owl => draw_owl(pen, inks, lift, lean),
            Self::Robot => draw_robot(pen, inks, lean),
            Self::Queen => draw_queen(pen, inks, lift),
        }
    }
}

fn draw_puppy(pen: &mut Pen, inks: Inks, lift: f32) {
    blob(pen, Vec2::ZERO, vec2(184.0, 180.0), 82.0, inks.body());
    pen.disc(vec2(40.0, -24.0), 35.0, inks.shade);
    for side in LEFT_AND_RIGHT {
        let tip = vec2(side * (112.0 + 22.0 * lift), 8.0 - 44.0 * lift);
        let fur = Paint::vertical(inks.shade, inks.shade.darker(0.3));
        pen.stroke([vec2(side * 76.0, -68.0), tip], [20.0, 31.0], fur);
    }
    blob(pen, vec2(0.0, 46.0), vec2(100.0, 76.0), 38.0, inks.pale);
    blob(pen, vec2(0.0, 20.0), vec2(36.0, 24.0), 12.0, inks.dark);
}

fn draw_walrus(pen: &mut Pen, inks: Inks, lift: f32) {
    pen.disc(vec2(0.0, -6.0), 92.0, inks.body());
    blob(pen, vec2(0.0, 22.0), vec2(270.0, 146.0), 73.0, inks.body());
    for side in LEFT_AND_RIGHT {
        pen.stroke([vec2(side * 42.0, 44.0), vec2(side * 52.0, 124.0)], [13.0, 3.0], inks.pale);
        let cheek = inks.skin.mixed(inks.pale, 0.5);
        blob(pen, vec2(side * 35.0, 26.0), vec2(76.0, 54.0), 27.0, cheek);
        for row in [-1.0, 0.0, 1.0] {
            let root = vec2(side * 52.0, 26.0 + 10.0 * row);
            pen.line(root, root + vec2(side * 52.0, 12.0 * row - 14.0 * lift), 1.8, inks.dark);
        }
    }
    blob(pen, vec2(0.0, 2.0), vec2(40.0, 24.0), 12.0, inks.dark);
}

fn draw_gecko(pen: &mut Pen, inks: Inks, lift: f32) {
    for across in [-22.0, 0.0, 22.0] {
        let tip = vec2(1.3 * across, -98.0 - 16.0 * lift + across.abs());
        pen.stroke([vec2(across, -44.0), tip], [13.0, 2.0], inks.accent(pen, Hue::Gold));
    }
    blob(pen, vec2(0.0, 14.0), vec2(228.0, 140.0), 70.0, inks.body());
    for side in LEFT_AND_RIGHT {
        pen.disc(vec2(side * 64.0, -48.0), 40.0, inks.skin);
        pen.disc(vec2(side * 11.0, 6.0), 4.0, inks.dark);
        pen.disc(vec2(side * 92.0, 12.0), 8.0, inks.shade);
        pen.disc(vec2(side * 76.0, 4.0), 5.0, inks.shade);
    }
}

fn draw_owl(pen: &mut Pen, inks: Inks, lift: f32, lean: f32) {
    for side in LEFT_AND_RIGHT {
        // The tuft on the side of the next curve stands taller.
        let tip = vec2(side * 104.0, -108.0 - 14.0 * lift - 14.0 * side * lean);
        pen.triangle([tip, vec2(side * 24.0, -78.0), vec2(side * 92.0, -24.0)], inks.skin);
    }
    blob(pen, Vec2::ZERO, vec2(204.0, 184.0), 88.0, inks.body());
    for side in LEFT_AND_RIGHT {
        let eye = vec2(side * 44.0, -14.0);
        pen.disc(eye, 46.0, inks.shade);
        // A whirl of feathers, which thickens the way that the ball will turn.
        for feather in 0..10 {
            let at = eye + ease::direction(lean * feather as f32 / 10.0) * 38.0;
            pen.disc(at, 1.5 + 0.5 * feather as f32, inks.pale);
        }
    }
    let beak = [vec2(-15.0, 20.0), vec2(15.0, 20.0), vec2(0.0, 52.0)];
    pen.triangle(beak, inks.accent(pen, Hue::Gold));
}

fn draw_robot(pen: &mut Pen, inks: Inks, lean: f32) {
    // The arm of a metronome, which points to the corner of the next shot.
    let gold = inks.accent(pen, Hue::Gold);
    let pivot = vec2(0.0, -76.0);
    let tip = pivot + vec2(lean * 78.0, -38.0);
    pen.line(pivot, tip, 5.0, gold);
    pen.chevron(tip, (tip - pivot).unit(), 20.0, gold);
    pen.disc(pivot, 20.0, inks.shade);
    blob(pen, vec2(0.0, 4.0), vec2(228.0, 56.0), 10.0, inks.shade);
    blob(pen, vec2(0.0, 6.0), vec2(190.0, 164.0), 24.0, inks.body());
    blob(pen, vec2(0.0, -18.0), vec2(160.0, 80.0), 18.0, inks.shade.darker(0.3));
    for side in LEFT_AND_RIGHT {
        pen.disc(vec2(side * 76.0, 68.0), 6.0, inks.dark);
    }
}

fn draw_queen(pen: &mut Pen, inks: Inks, lift: f32) {
    let ruby = inks.accent(pen, Hue::Coral);
    for side in LEFT_AND_RIGHT {
        let hair = [vec2(side * 56.0, -36.0), vec2(side * 88.0, 58.0)];
        pen.stroke(hair, [36.0, 42.0], Paint::vertical(ruby, ruby.darker(0.5)));
    }
    blob(pen, vec2(0.0, 10.0), vec2(156.0, 176.0), 78.0, inks.body());
    pen.line(vec2(0.0, 14.0), vec2(4.0, 28.0), 3.0, inks.shade);
    pen.disc(vec2(46.0, 36.0), 3.5, inks.dark);

    let crown = &mut pen.shifted(vec2(0.0, -62.0 - 12.0 * lift));
    for across in [-60.0, 60.0, -30.0, 30.0, 0.0] {
        let tip = vec2(1.25 * across, -62.0 + 0.25 * across.abs());
        crown.triangle([tip, vec2(across - 19.0, 0.0), vec2(across + 19.0, 0.0)], inks.skin);
        crown.disc(tip, 6.0, inks.pale);
    }
    blob(crown, Vec2::ZERO, vec2(162.0, 22.0), 8.0, Paint::vertical(inks.pale, inks.skin));
    sprites::draw_gem(crown, vec2(0.0, -4.0), 17.0, ruby);
}
