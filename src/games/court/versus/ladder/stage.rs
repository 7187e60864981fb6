//! The file format of a stage on the ladder: who the rival is, how it plays, and what is in its court.
//!
//! ```toml
//! key = "bruno"
//! character = "walrus"
//! par_seconds = 40
//! pace = { serve_speed = 800, gain_per_hit = 130, grip = 1 }
//!
//! [[styles]]
//! habit = "lumbers"
//! skill = { reaction_ms = 150, aim_error = 14, speed = 620 }
//! extra_half_width = 160
//! obstacles = [{ at = [450, 276], radius = 28 }]
//! ```
//!
//! Lengths are in units of the 1280 by 720 field, and speeds in units a second.

use serde::Deserialize;

use crate::games::court::versus::duel::Pace;
use crate::games::court::{Skill, values};
use crate::games::tour::{StageFile, StageInfo};
use crate::games::{StageId, Ticks};
use crate::geometry::{Capsule, ease, vec2};

/// How long a moving obstacle takes to go round.
const LAP: Ticks = Ticks::from_seconds(6);

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stage {
    /// Its name is the message `stage-KEY`, and its idea is `idea-KEY`.
    pub key: String,
    pub character: Character,
    #[serde(rename = "par_seconds", deserialize_with = "values::seconds")]
    pub par: Ticks,
    /// A boss wears a mask for each of its styles, and has louder music and a bigger defeat.
    #[serde(default)]
    pub is_boss: bool,
    /// Whether the aim guide is shown even without that assist.
    #[serde(default)]
    pub aim_guide: bool,
    /// Whether its idea stays up until the player has won a point.
    #[serde(default)]
    pub teaches_scoring: bool,
    pub pace: Pace,
    /// The rival changes to the next after each point, and from the last to the first.
    #[serde(deserialize_with = "values::not_empty")]
    pub styles: Vec<Style>,
}

/// Chooses the rival's face, colour, scenery and music.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Character {
    Puppy,
    Walrus,
    Gecko,
    Owl,
    Robot,
    Queen,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Style {
    pub habit: Habit,
    /// The message `idea-IDEA` is shown when the rival changes to this style.
    pub idea: Option<String>,
    pub skill: Skill,
    /// Beyond that of the player's paddle.
    #[serde(default, deserialize_with = "values::within::<_, 0, 500>")]
    pub extra_half_width: f32,
    /// They must be far enough from the player for the fastest ball to give 300 ms of warning.
    #[serde(default)]
    pub obstacles: Vec<Obstacle>,
}

/// A way of playing that the player can notice and beat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Habit {
    /// Follows the ball instead of predicting it, and so misses one that comes at an angle.
    Chases,
    /// Has a wide paddle, and is too slow to carry it to a corner.
    Lumbers,
    /// Goes back to the nearer wall after each shot, and leaves the other side open.
    HugsWalls,
    /// Spins every ball, to the left and the right by turns.
    Spins,
    /// Smashes to the left and the right by turns, and shows each time where the ball will go.
    CallsSmashes,
}

/// A post or a bar, which stands still or goes round an ellipse.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Obstacle {
    at: [f32; 2],
    /// The other end of a bar.
    to: Option<[f32; 2]>,
    #[serde(deserialize_with = "values::within::<_, 1, 100>")]
    radius: f32,
    /// The radii of the ellipse. With negative ones it starts on the left.
    #[serde(default)]
    sway: [f32; 2],
}

impl StageFile for Stage {
    fn info(&'static self, id: StageId) -> StageInfo {
        StageInfo { id, key: &self.key, par: self.par, is_boss: self.is_boss }
    }
}

impl Obstacle {
    pub fn after(&self, played: Ticks) -> Capsule {
        let direction = ease::direction((played.0 % LAP.0) as f32 / LAP.0 as f32);
        let shift = vec2(direction.x * self.sway[0], direction.y * self.sway[1]);
        let [from, to] = [self.at, self.to.unwrap_or(self.at)].map(|[x, y]| vec2(x, y) + shift);
        Capsule { from, to, radius: self.radius }
    }
}
