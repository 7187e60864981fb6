//! The twelve designed stages, as data.

use std::ops::RangeInclusive;

use arrayvec::ArrayVec;

use crate::games::FIELD;
use crate::games::court::rally::gem::Gem;
use crate::geometry::{Capsule, Rng, Vec2, vec2};

/// Each with its number, if it has one. Numbered gems must be taken in order.
pub type Gems = ArrayVec<(Gem, Option<u8>), 16>;
pub type Obstacles = ArrayVec<Capsule, 8>;

/// The heights that obstacles keep within, far from both paddles.
pub const OBSTACLE_BAND: RangeInclusive<f32> = 258.0..=462.0;
/// The most that the seed moves a gem along each axis.
const SCATTER: f32 = 16.0;

/// Half widths of the paddles.
pub const WIDE: f32 = 90.0;
const NARROW: f32 = 62.0;

pub struct Stage {
    half_width: f32,
    is_numbered: bool,
    gems: &'static [Gem],
    obstacles: &'static [Capsule],
}

/// A stage as one seed has it.
pub(super) struct Layout {
    pub half_width: f32,
    pub gems: Gems,
    pub obstacles: Obstacles,
}

impl Stage {
    /// The seed may mirror the stage, and moves each gem a little.
    pub(super) fn lay_out(&self, rng: &mut Rng) -> Layout {
        let flip = rng.sign();
        let middle = FIELD.centre().x;
        let mirror = |point: Vec2| vec2(middle + (point.x - middle) * flip, point.y);
        let mut scatter = || rng.between(-SCATTER, SCATTER);
        let gems = self.gems.iter().zip(1..).map(|(&(mut gem), number)| {
            gem.home = mirror(gem.home) + vec2(scatter(), scatter());
            gem.swing.x *= flip;
            (gem, self.is_numbered.then_some(number))
        });
        let obstacles = self.obstacles.iter();
        Layout {
            half_width: self.half_width,
            gems: gems.collect(),
            obstacles: obstacles
                .map(|it| Capsule { from: mirror(it.from), to: mirror(it.to), ..*it })
                .collect(),
        }
    }
}

const fn gem(x: f32, y: f32) -> Gem {
    Gem::plain(vec2(x, y))
}

pub(super) const fn bumper(x: f32, y: f32) -> Capsule {
    Capsule { from: vec2(x, y), to: vec2(x, y), radius: 34.0 }
}

pub(super) const fn wall(from: Vec2, to: Vec2) -> Capsule {
    Capsule { from, to, radius: 8.0 }
}

const fn across(left: f32, right: f32) -> Capsule {
    wall(vec2(left, 360.0), vec2(right, 360.0))
}

const fn upright(x: f32) -> Capsule {
    wall(vec2(x, 268.0), vec2(x, 452.0))
}

const USUAL: Stage = Stage { half_width: WIDE, is_numbered: false, gems: &[], obstacles: &[] };

#[rustfmt::skip]
pub static STAGES: [Stage; 12] = [
    Stage {
        gems: &[gem(440., 360.), gem(540., 360.), gem(640., 360.), gem(740., 360.), gem(840., 360.)],
        ..USUAL
    },
    Stage {
        gems: &[
            gem(330., 470.), gem(400., 360.), gem(470., 250.), gem(640., 360.),
            gem(810., 250.), gem(880., 360.), gem(950., 470.),
        ],
        ..USUAL
    },
    Stage {
        gems: &[gem(60., 300.), gem(60., 420.), gem(160., 360.), gem(1120., 360.), gem(1220., 300.), gem(1220., 420.)],
        ..USUAL
    },
    Stage {
        gems: &[gem(260., 360.), gem(520., 250.), gem(520., 470.), gem(760., 250.), gem(760., 470.), gem(1020., 360.)],
        obstacles: &[bumper(400., 360.), bumper(880., 360.)],
        ..USUAL
    },
    Stage {
        gems: &[
            gem(400., 250.).moving(vec2(180., 0.)), gem(880., 250.).moving(vec2(180., 0.)),
            gem(640., 360.).moving(vec2(-260., 0.)),
            gem(400., 470.).moving(vec2(-180., 0.)), gem(880., 470.).moving(vec2(-180., 0.)),
        ],
        ..USUAL
    },
    Stage {
        gems: &[gem(560., 250.), gem(720., 250.), gem(560., 470.), gem(720., 470.), gem(380., 360.), gem(900., 360.)],
        obstacles: &[across(510., 770.)],
        ..USUAL
    },
    Stage {
        half_width: NARROW,
        gems: &[
            gem(400., 360.), gem(520., 280.), gem(520., 440.), gem(640., 360.),
            gem(760., 280.), gem(760., 440.), gem(880., 360.),
        ],
        ..USUAL
    },
    Stage {
        gems: &[gem(420., 360.).shelled(), gem(640., 260.).shelled(), gem(640., 460.).shelled(), gem(860., 360.).shelled()],
        ..USUAL
    },
    Stage {
        gems: &[gem(640., 360.).shelled(), gem(500., 240.), gem(780., 240.), gem(500., 480.), gem(780., 480.)],
        obstacles: &[across(150., 470.), across(810., 1130.)],
        ..USUAL
    },
    Stage {
        is_numbered: true,
        gems: &[gem(300., 400.), gem(480., 300.), gem(660., 420.), gem(840., 300.), gem(1000., 400.)],
        ..USUAL
    },
    Stage {
        gems: &[gem(280., 360.), gem(520., 300.), gem(520., 420.), gem(760., 300.), gem(760., 420.), gem(1000., 360.)],
        obstacles: &[upright(400.), upright(640.), upright(880.)],
        ..USUAL
    },
    Stage {
        half_width: 76.0,
        gems: &[
            gem(90., 360.), gem(1190., 360.), gem(460., 360.).shelled(), gem(820., 360.).shelled(),
            gem(640., 215.).moving(vec2(300., 0.)), gem(640., 505.).moving(vec2(-300., 0.)),
        ],
        obstacles: &[bumper(280., 360.), across(590., 690.), bumper(1000., 360.)],
        ..USUAL
    },
];
