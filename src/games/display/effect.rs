//! The sound, sparks and shake that a game asks for in answer to an event.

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
}
