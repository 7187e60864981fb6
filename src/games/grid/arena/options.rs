//! Who takes part in a match.

use strum::{VariantArray, VariantNames};

use crate::games::{GameOption, MAX_PLAYERS, Total};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, VariantNames)]
pub enum Players {
    #[default]
    #[strum(serialize = "1")]
    One = 1,
    #[strum(serialize = "2")]
    Two = 2,
    #[strum(serialize = "3")]
    Three = 3,
    #[strum(serialize = "4")]
    Four = 4,
}

impl GameOption for Players {
    const NAME: &'static str = "players";
    const HELP: &'static str = "The people at the keyboard";
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, VariantNames)]
pub enum Rivals {
    #[strum(serialize = "0")]
    Zero = 0,
    #[strum(serialize = "1")]
    One = 1,
    #[strum(serialize = "2")]
    Two = 2,
    #[default]
    #[strum(serialize = "3")]
    Three = 3,
}

impl GameOption for Rivals {
    const NAME: &'static str = "rivals";
    const HELP: &'static str = "The computer's snakes; with the players' there are 2 to 4";
    const TOTAL: Option<Total> =
        Some(Total { with: Players::NAME, least: 2, most: MAX_PLAYERS, of: "snakes" });
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Skill {
    Easy,
    #[default]
    Normal,
    Hard,
}

impl GameOption for Skill {
    const NAME: &'static str = "skill";
    const HELP: &'static str = "How well the rivals play";
}
