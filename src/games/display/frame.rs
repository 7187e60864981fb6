//! What one frame shows that the rules do not know.

use super::EffectClock;
use crate::games::MAX_PLAYERS;
use crate::games::tour::StarsOnOffer;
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
    /// By seat, the words for the keys of each person who steers, or for a paddle's action button. A
    /// replay has none.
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
    /// The effects fill this in.
    pub clock: EffectClock,
    /// How far the field is shaken from its position. The effects fill this in.
    pub shake: Vec2,
}
