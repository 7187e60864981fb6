//! The sound, sparks and shake that a game asks for in answer to a cue.

use crate::games::{Cue, CueKind, FIELD, Prize};
use crate::geometry::Vec2;
use crate::scene::Hue;
use crate::sound::{Sfx, Sound};

/// A ball that leaves a trail, in one tick.
#[derive(Clone, Copy, Debug)]
pub struct TrailPoint {
    pub at: Vec2,
    /// From -1 to 1.
    pub spin: f32,
    pub hue: Hue,
    /// From 0 to 1: a hot trail is longer, wider and brighter.
    pub heat: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SparkStyle {
    Dots,
    Streaks,
}

#[derive(Clone, Copy, Debug)]
pub struct Effect {
    pub sound: Sound,
    pub hue: Hue,
    pub sparks: usize,
    pub spark_style: SparkStyle,
    /// The pieces of something that broke.
    pub shards: usize,
    /// The farthest that a spark scatters, in units.
    pub scatter: f32,
    /// How far all the sparks are carried besides.
    pub drift: Vec2,
    /// The radius that an expanding ring and its flash reach.
    pub ring: Option<f32>,
    pub points: Option<u32>,
    /// How far the field shakes, in units.
    pub shake: Option<f32>,
}

impl Effect {
    pub fn sound(sfx: Sfx, hue: Hue) -> Self {
        Self {
            sound: sfx.into(),
            hue,
            sparks: 0,
            spark_style: SparkStyle::Streaks,
            shards: 0,
            scatter: 0.0,
            drift: Vec2::ZERO,
            ring: None,
            points: None,
            shake: None,
        }
    }

    pub fn burst(sfx: Sfx, hue: Hue, sparks: usize, scatter: f32) -> Self {
        Self { sparks, scatter, ..Self::sound(sfx, hue) }
    }

    pub fn firework(hue: Hue) -> Self {
        Self { shards: 14, ..Self::burst(Sfx::Victory, hue, 36, 210.0) }
    }

    /// With its sound raised by `steps` of the scale, for a streak.
    pub fn raised(mut self, steps: u8) -> Self {
        self.sound.step = steps;
        self
    }

    /// A gem or a bonus is taken.
    pub fn prize(points: u32) -> Self {
        Self {
            shards: 12,
            ring: Some(62.0),
            points: Some(points),
            ..Self::burst(Sfx::Prize, Hue::Gold, 10, 105.0)
        }
    }

    /// A ball or a life is lost.
    pub fn loss() -> Self {
        Self {
            ring: Some(110.0),
            shake: Some(7.0),
            ..Self::burst(Sfx::Miss, Hue::Coral, 30, 170.0)
        }
    }

    /// Something comes out of a portal.
    pub fn portal() -> Self {
        Self { ring: Some(60.0), ..Self::burst(Sfx::Portal, Hue::Violet, 8, 70.0) }
    }

    pub fn stage_cleared() -> Self {
        Self {
            shards: 20,
            ring: Some(150.0),
            shake: Some(4.0),
            ..Self::burst(Sfx::Cleared, Hue::Gold, 44, 300.0)
        }
    }

    /// Plain round sparks, as Pong and Collect have them.
    pub fn dots(sfx: Sfx, hue: Hue, sparks: usize, scatter: f32) -> Self {
        Self { spark_style: SparkStyle::Dots, ..Self::burst(sfx, hue, sparks, scatter) }
    }

    /// The full answer to a cue, in the colour of the game or the player that it belongs to.
    pub fn lively(cue: Cue, hue: Hue) -> Self {
        let mut effect = match cue.kind {
            CueKind::PaddleHit { velocity, .. } => {
                Self { drift: velocity.unit() * 60.0, ..Self::burst(Sfx::Paddle, hue, 8, 110.0) }
            }
            CueKind::WallHit => Self::burst(Sfx::Wall, hue, 6, 50.0),
            CueKind::ColliderHit => {
                Self { shake: Some(2.0), ..Self::burst(Sfx::Bumper, Hue::Pink, 10, 80.0) }
            }
            CueKind::LevelUp => Self::sound(Sfx::Level, hue),
            CueKind::PrizeTaken { prize: Prize::Food, points, .. } => Self {
                shards: 7,
                points: Some(points),
                ..Self::burst(Sfx::Eat, Hue::Coral, 5, 60.0)
            },
            CueKind::PrizeTaken { prize: Prize::Brick, .. } => {
                Self { shards: 8, ..Self::burst(Sfx::Break, hue, 4, 75.0) }
            }
            CueKind::PrizeTaken { prize: Prize::Key, .. } => {
                Self { ring: Some(60.0), ..Self::burst(Sfx::Bonus, Hue::Gold, 12, 80.0) }
            }
            CueKind::PrizeTaken { points, .. } => Self {
                shards: 12,
                ring: Some(62.0),
                points: Some(points),
                ..Self::burst(Sfx::Prize, Hue::Gold, 10, 105.0)
            },
            CueKind::BonusAppeared => {
                Self { ring: Some(70.0), ..Self::sound(Sfx::Bonus, Hue::Gold) }
            }
            CueKind::Turned => Self::sound(Sfx::Turn, hue),
            CueKind::Counted => Self::sound(Sfx::Count, hue),
            CueKind::Missed => Self {
                ring: Some(110.0),
                shake: Some(7.0),
                ..Self::burst(Sfx::Miss, Hue::Coral, 30, 170.0)
            },
            CueKind::PointWon => Self {
                ring: Some(110.0),
                shake: Some(4.0),
                ..Self::burst(Sfx::Level, hue, 30, 170.0)
            },
            CueKind::Chipped => Self { shards: 2, ..Self::burst(Sfx::Chip, hue, 5, 55.0) },
            CueKind::Teleported { .. } => {
                Self { ring: Some(60.0), ..Self::burst(Sfx::Portal, Hue::Violet, 8, 70.0) }
            }
            CueKind::PickupTaken => {
                Self { ring: Some(90.0), ..Self::burst(Sfx::PowerUp, Hue::Mint, 16, 110.0) }
            }
            CueKind::ExtraBallLost => Self::burst(Sfx::Wall, hue, 8, 60.0),
            CueKind::BossHit { points } => Self {
                shards: 8,
                points: Some(points),
                shake: Some(4.0),
                ..Self::burst(Sfx::BossHit, Hue::Pink, 14, 120.0)
            },
            CueKind::BossBroken { points } => Self {
                shards: 30,
                ring: Some(170.0),
                points: Some(points),
                shake: Some(9.0),
                ..Self::burst(Sfx::Crash, Hue::Pink, 40, 300.0)
            },
            CueKind::Unlocked => {
                Self { ring: Some(70.0), ..Self::burst(Sfx::Unlock, Hue::Gold, 10, 70.0) }
            }
            CueKind::Poisoned => Self {
                shards: 8,
                shake: Some(3.0),
                ..Self::burst(Sfx::Poison, Hue::Violet, 6, 70.0)
            },
            CueKind::SnakeFed { .. } => Self { shards: 5, ..Self::burst(Sfx::Eat, hue, 4, 55.0) },
            CueKind::SnakeOut { .. } => Self {
                ring: Some(100.0),
                shake: Some(6.0),
                ..Self::burst(Sfx::Crash, hue, 24, 150.0)
            },
            CueKind::RoundBegun => Self { ring: Some(130.0), ..Self::sound(Sfx::Go, hue) },
            CueKind::RoundWon { .. } => {
                Self { ring: Some(130.0), ..Self::burst(Sfx::Cleared, hue, 30, 200.0) }
            }
            CueKind::WallsClosing => Self { shake: Some(3.0), ..Self::sound(Sfx::BossHit, hue) },
            CueKind::StageCleared { .. } => Self {
                shards: 20,
                ring: Some(150.0),
                shake: Some(4.0),
                ..Self::burst(Sfx::Cleared, Hue::Gold, 44, 300.0)
            },
        };
        if let CueKind::PaddleHit { streak, .. } | CueKind::PrizeTaken { streak, .. } = cue.kind {
            effect.sound.step = streak;
        }
        // A ball that has left the field throws its sparks back in.
        if !FIELD.contains(cue.at) {
            effect.drift = (FIELD.centre() - cue.at).unit() * effect.scatter;
        }
        effect.sound.pan = cue.at.x / FIELD.centre().x - 1.0;
        effect
    }

    /// The sound, with plain sparks for a hit or a prize, and nothing else.
    pub fn plain(cue: Cue, hue: Hue) -> Self {
        let lively = Self::lively(cue, hue);
        let (hue, sparks, scatter) = match cue.kind {
            CueKind::PaddleHit { .. } => (hue, 20, 70.0),
            CueKind::PrizeTaken { .. } => (Hue::Red, 16, 80.0),
            _ => (hue, 0, 0.0),
        };
        let bare = Self::burst(lively.sound.sfx, hue, sparks, scatter);
        Self { sound: lively.sound, drift: lively.drift, spark_style: SparkStyle::Dots, ..bare }
    }
}
