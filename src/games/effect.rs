//! The sound, sparks and shake that a game asks for in answer to a cue.

use super::{Cue, CueKind, FIELD, Prize};
use crate::geometry::Vec2;
use crate::scene::Hue;
use crate::sound::{Sfx, Sound};

/// How far above its cue the points of a prize appear.
const POINTS_LIFT: f32 = 34.0;
/// A cleared stage's points stand above those of its last gem.
const STAGE_POINTS_LIFT: f32 = 70.0;

/// A ball that leaves a trail, in one tick.
#[derive(Clone, Copy, Debug)]
pub struct TrailPoint {
    pub at: Vec2,
    /// From -1 to 1.
    pub spin: f32,
    pub hue: Hue,
}

#[derive(Clone, Copy, Debug)]
pub struct Effect {
    pub sound: Sound,
    pub hue: Hue,
    pub sparks: usize,
    /// The farthest that a spark scatters, in units.
    pub scatter: f32,
    /// How far all the sparks are carried besides.
    pub drift: Vec2,
    /// The radius that an expanding ring reaches.
    pub ring: Option<f32>,
    /// Points to show, and how far above the cue.
    pub points: Option<(u32, f32)>,
    /// How far the field shakes, in units.
    pub shake: Option<f32>,
    /// Whether the pieces squash or recoil.
    pub is_impact: bool,
}

impl Effect {
    fn sound(sfx: Sfx, hue: Hue) -> Self {
        Self {
            sound: sfx.into(),
            hue,
            sparks: 0,
            scatter: 0.0,
            drift: Vec2::ZERO,
            ring: None,
            points: None,
            shake: None,
            is_impact: false,
        }
    }

    fn burst(sfx: Sfx, hue: Hue, sparks: usize, scatter: f32) -> Self {
        Self { sparks, scatter, is_impact: true, ..Self::sound(sfx, hue) }
    }

    pub fn firework() -> Self {
        Self { ring: Some(110.0), ..Self::burst(Sfx::Victory, Hue::Gold, 70, 230.0) }
    }

    /// The full answer to a cue, in a game whose own colour is `hue`.
    pub fn lively(cue: Cue, hue: Hue) -> Self {
        let mut effect = match cue.kind {
            CueKind::PaddleHit { velocity, .. } => {
                Self { drift: velocity.unit() * 85.0, ..Self::burst(Sfx::Paddle, hue, 20, 70.0) }
            }
            CueKind::WallHit => Self::burst(Sfx::Wall, hue, 6, 40.0),
            CueKind::ColliderHit => Self {
                ring: Some(36.0),
                shake: Some(2.5),
                ..Self::burst(Sfx::Bumper, Hue::Pink, 10, 60.0)
            },
            CueKind::LevelUp => Self::sound(Sfx::Level, hue),
            CueKind::PrizeTaken { prize, points, .. } => {
                let hue = if prize == Prize::Food { Hue::Red } else { Hue::Gold };
                let points = Some((points, POINTS_LIFT));
                Self { ring: Some(52.0), points, ..Self::burst(Sfx::Prize, hue, 16, 80.0) }
            }
            CueKind::BonusAppeared => {
                Self { ring: Some(70.0), ..Self::sound(Sfx::Bonus, Hue::Gold) }
            }
            CueKind::Turned => Self { sparks: 4, scatter: 40.0, ..Self::sound(Sfx::Turn, hue) },
            CueKind::Counted => Self::sound(Sfx::Count, hue),
            CueKind::Missed => Self {
                ring: Some(90.0),
                shake: Some(7.0),
                ..Self::burst(Sfx::Miss, Hue::Red, 36, 150.0)
            },
            CueKind::PointWon => Self {
                ring: Some(90.0),
                shake: Some(4.0),
                ..Self::burst(Sfx::Level, hue, 36, 150.0)
            },
            CueKind::StageCleared { points } => Self {
                ring: Some(150.0),
                shake: Some(4.0),
                points: Some((points, STAGE_POINTS_LIFT)),
                ..Self::burst(Sfx::Cleared, hue, 70, 260.0)
            },
        };
        if let CueKind::PaddleHit { streak, .. } | CueKind::PrizeTaken { streak, .. } = cue.kind {
            effect.sound.step = streak;
        }
        effect.sound.pan = cue.at.x / FIELD.centre().x - 1.0;
        effect
    }

    /// The sound, with sparks only for a hit or a prize, and nothing else.
    pub fn plain(cue: Cue, hue: Hue) -> Self {
        let lively = Self::lively(cue, hue);
        let sparkles = matches!(cue.kind, CueKind::PaddleHit { .. } | CueKind::PrizeTaken { .. });
        let sparks = if sparkles { lively.sparks } else { 0 };
        Self { sparks, ring: None, points: None, shake: None, is_impact: false, ..lively }
    }
}
