//! The sound, sparks and shake that answer each cue.

use crate::games::{Cue, FIELD, Happening, Mode};
use crate::geometry::Vec2;
use crate::scene::Hue;
use crate::sound::{Sound, Tune};

pub struct Reaction {
    pub sound: Sound,
    pub hue: Hue,
    pub sparks: usize,
    /// The farthest that a spark scatters, in units.
    pub scatter: f32,
    /// How far all the sparks are carried besides.
    pub drift: Vec2,
    /// The radius that an expanding ring reaches, or zero for none.
    pub flash: f32,
    pub points: Option<u32>,
    pub shake: f32,
    /// Whether the pieces should squash or recoil.
    pub is_blow: bool,
}

impl Reaction {
    fn heard(tune: Tune, hue: Hue) -> Self {
        Self {
            sound: tune.into(),
            hue,
            sparks: 0,
            scatter: 0.0,
            drift: Vec2::ZERO,
            flash: 0.0,
            points: None,
            shake: 0.0,
            is_blow: false,
        }
    }

    fn burst(tune: Tune, hue: Hue, sparks: usize, scatter: f32) -> Self {
        Self { sparks, scatter, is_blow: true, ..Self::heard(tune, hue) }
    }

    pub fn firework() -> Self {
        Self { flash: 110.0, ..Self::burst(Tune::Victory, Hue::Gold, 70, 230.0) }
    }

    pub fn to(cue: Cue, mode: &Mode) -> Self {
        let own = mode.hue;
        let mut reaction = match cue.what {
            Happening::Return { velocity, .. } => {
                Self { drift: velocity.unit() * 85.0, ..Self::burst(Tune::Paddle, own, 20, 70.0) }
            }
            Happening::Wall => Self::burst(Tune::Wall, own, if mode.classic { 0 } else { 6 }, 40.0),
            Happening::Bumper => {
                Self { flash: 36.0, shake: 2.5, ..Self::burst(Tune::Bumper, Hue::Pink, 10, 60.0) }
            }
            Happening::Level => Self::heard(Tune::Level, own),
            Happening::Prize { points, hue, .. } => Self {
                flash: 52.0,
                points: Some(points),
                ..Self::burst(Tune::Prize, hue, 16, 80.0)
            },
            Happening::BonusAppears => Self { flash: 70.0, ..Self::heard(Tune::Bonus, Hue::Gold) },
            Happening::Turn => Self {
                sparks: if mode.classic { 0 } else { 4 },
                scatter: 40.0,
                ..Self::heard(Tune::Turn, own)
            },
            Happening::Count => Self::heard(Tune::Count, own),
            Happening::Miss => {
                Self { flash: 90.0, shake: 7.0, ..Self::burst(Tune::Miss, Hue::Red, 36, 150.0) }
            }
            Happening::Point => {
                Self { flash: 90.0, shake: 4.0, ..Self::burst(Tune::Level, own, 36, 150.0) }
            }
            Happening::Cleared { points } => Self {
                flash: 150.0,
                shake: 4.0,
                points: Some(points),
                ..Self::burst(Tune::Cleared, own, 70, 260.0)
            },
        };
        if let Happening::Return { streak, .. } | Happening::Prize { streak, .. } = cue.what {
            reaction.sound.step = streak;
        }
        reaction.sound.pan = cue.at.x / FIELD.centre().x - 1.0;
        if mode.classic {
            (reaction.flash, reaction.points) = (0.0, None);
        }
        reaction
    }
}
