//! Who takes part in a match.

use strum::{VariantArray, VariantNames};

use crate::games::{GameOption, MAX_PLAYERS, Options};
use crate::messages::{Text, text};

const MIN_SNAKES: usize = 2;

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

/// Brings the number of snakes into range. It changes the rivals first, and never adds people.
pub fn fit(options: Options, kept: &[&str]) -> Result<Options, Text> {
    let players = options.get::<Players>() as usize;
    let rivals = options.get::<Rivals>() as usize;
    let snakes = (players + rivals).clamp(MIN_SNAKES, MAX_PLAYERS);
    let with_count = |name, count: usize| options.with(name, &count.to_string());
    let fitted = if snakes == players + rivals {
        Some(options)
    } else if !kept.contains(&Rivals::NAME) {
        with_count(Rivals::NAME, snakes - players)
    } else if !kept.contains(&Players::NAME) && snakes < players + rivals {
        with_count(Players::NAME, snakes - rivals)
    } else {
        None
    };
    fitted.ok_or_else(|| {
        text!(
            "arena-bad-count",
            players = players,
            rivals = rivals,
            least = MIN_SNAKES,
            most = MAX_PLAYERS
        )
    })
}
