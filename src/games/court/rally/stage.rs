//! The file format of a stage. The letters of a picture are listed in `picture.rs`.
//!
//! ```toml
//! key = "king"
//! par_seconds = 41
//! ball_speed = 470
//! paddle_half_width = 104
//! boss = { character = "king", health = 3 }
//!
//! [[phases]]
//! fight = { weak_point = "crown", attack = "at-paddle", rest_seconds = 5 }
//! picture = '''
//! .....##..###..##.....
//! ...w.K.........K.w...
//! ......*...*...*......
//! '''
//! ```
//!
//! Lengths are in units of the 1280 by 720 field, and speeds in units a second.

use std::num::NonZeroU32;

use serde::Deserialize;

use super::picture::Picture;
use crate::games::court::values;
use crate::games::tour::{StageFile, StageInfo};
use crate::games::{StageId, Ticks};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stage {
    /// Its name is the message `stage-KEY`, and its idea is `idea-KEY`.
    pub key: String,
    #[serde(rename = "par_seconds", deserialize_with = "values::seconds")]
    pub par: Ticks,
    /// For the tour. A score run has its own speeds and widths.
    #[serde(deserialize_with = "values::speed")]
    pub ball_speed: f32,
    #[serde(deserialize_with = "values::within::<_, 16, 320>")]
    pub paddle_half_width: f32,
    /// Whether the tour shows the aim guide here even without that assist.
    #[serde(default)]
    pub aim_guide: bool,
    /// Whether a prompt stays up until a ball that the player has returned takes a gem.
    #[serde(default)]
    pub teaches_aiming: bool,
    /// Whether a prompt names the button while the smash is charged, until the player has made one.
    #[serde(default)]
    pub teaches_smash: bool,
    /// It appears in each phase whose picture has a `K`.
    pub boss: Option<BossSpec>,
    /// Played in order. A phase ends when its boss is beaten or, without one, its gems are taken.
    #[serde(deserialize_with = "values::not_empty")]
    pub phases: Vec<StagePhase>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StagePhase {
    /// The message `phase-TAUNT` is shown as the phase begins, in place of the stage's idea.
    pub taunt: Option<String>,
    /// Whether a sunrise replaces the world's scenery.
    #[serde(default)]
    pub is_dawn: bool,
    /// Without it, a boss never attacks, and any hit hurts it.
    pub fight: Option<Fight>,
    pub picture: Picture,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fight {
    pub weak_point: WeakPoint,
    pub attack: AttackPattern,
    /// The least time from the end of one volley to the start of the next.
    #[serde(rename = "rest_seconds", deserialize_with = "values::seconds")]
    pub rest: Ticks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum WeakPoint {
    /// Its top, so only the upper paddle can aim at it.
    Crown,
    /// It opens for a while when a ball goes through a portal.
    AfterPortal,
    /// It opens for a while when it has attacked.
    AfterAttack,
    /// A gap that goes round and round its armour.
    Circling,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum AttackPattern {
    /// One blow, where the paddles are.
    AtPaddle,
    /// One blow, where the ball is heading.
    AtBall,
    /// Three blows in turn, from where the ball is heading toward the middle.
    March,
    /// Three blows at once: where the ball is heading, and to either side.
    Fork,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BossSpec {
    pub character: Character,
    /// The hits that end each phase.
    pub health: NonZeroU32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Character {
    /// Paces behind his walls, and mends them.
    King,
    /// Darts to its next waypoint when it is hit.
    Squid,
    /// Swings hammers around himself.
    Smith,
    /// Bends the ball, and gains a moon in each phase.
    Eclipse,
}

impl StageFile for Stage {
    fn info(&'static self, id: StageId) -> StageInfo {
        StageInfo { id, key: &self.key, par: self.par, is_boss: self.boss.is_some() }
    }
}
