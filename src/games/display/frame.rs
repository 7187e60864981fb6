//! What one frame shows that the rules do not know.

use super::EffectClock;
use crate::games::tour::StarsOnOffer;
use crate::games::{Cue, CueKind, MAX_PLAYERS, Ticks};
use crate::geometry::{Direction, Vec2};
use crate::messages::Text;

#[derive(Clone, Copy, Debug, Default)]
pub struct FrameState<'a> {
    /// How much of the next tick's time has passed, from 0 to 1.
    pub between: f32,
    /// By seat, the newest position of each paddle that a person holds.
    pub paddles: [Option<f32>; MAX_PLAYERS],
    /// By seat, a turn that was pressed and that no tick has taken yet.
    pub turns: [Option<Direction>; MAX_PLAYERS],
    /// By seat, the words for the keys of each person who steers. A replay has none.
    pub key_names: &'a [Text],
    /// The score to beat.
    pub best: Option<u32>,
    pub stars_on_offer: StarsOnOffer,
    /// Whether a panel or a countdown lies over the field, so that words there would be in the way.
    pub is_covered: bool,
    /// Whether the aim guide is shown even where the stage has none.
    pub aim_guide: bool,
    /// Whether the ball or the head is ringed and the paddles are thicker. The effects fill this in.
    pub is_bold: bool,
    /// What has just happened. The effects fill this in.
    pub recent: Recent<'a>,
    /// The effects fill this in.
    pub clock: EffectClock,
    /// How far the field is shaken from its position. The effects fill this in.
    pub shake: Vec2,
}

/// The cues of the last two seconds, for a picture to answer. With effects off there are none.
#[derive(Clone, Copy, Debug, Default)]
pub struct Recent<'a> {
    /// Oldest first, each with its tick.
    pub cues: &'a [(Cue, Ticks)],
    pub now: Ticks,
    pub between: f32,
    /// Whether the player wants flashes.
    pub flashes: bool,
}

impl Recent<'_> {
    /// Each cue with its age in seconds, newest first.
    pub fn iter(&self) -> impl Iterator<Item = (Cue, f32)> {
        let age =
            |then: Ticks| ((self.now.0 - then.0) as f32 + self.between) / Ticks::PER_SECOND as f32;
        self.cues.iter().rev().map(move |&(cue, then)| (cue, age(then)))
    }

    /// The newest cue that `is_wanted`, with its age in seconds.
    pub fn latest(&self, is_wanted: impl Fn(CueKind) -> bool) -> Option<(Cue, f32)> {
        self.iter().find(|(cue, _)| is_wanted(cue.kind))
    }

    /// The seconds since the newest cue that `is_wanted`. With none, it is long ago.
    pub fn age(&self, is_wanted: impl Fn(CueKind) -> bool) -> f32 {
        self.latest(is_wanted).map_or(f32::MAX, |(_, age)| age)
    }

    /// 1 at the newest cue that `is_wanted`, falling to 0 over `seconds`.
    pub fn pulse(&self, seconds: f32, is_wanted: impl Fn(CueKind) -> bool) -> f32 {
        (1.0 - self.age(is_wanted) / seconds).max(0.0)
    }

    /// Seconds on a clock that runs with the game, for things that idle.
    pub fn seconds(&self) -> f32 {
        // Wrapped, so that a long run keeps the precision of a short one.
        ((self.now.0 % Ticks::from_seconds(3600).0) as f32 + self.between)
            / Ticks::PER_SECOND as f32
    }
}
