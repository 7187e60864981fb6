//! How each rival looks: its colour, its court's scenery and its music.

use super::stage::{Character, Habit};
use crate::games::display::{Pattern, Scenery};
use crate::scene::Hue;

const YARD: Scenery = Scenery::new([0x040803, 0x081004, 0x24400f, 0xb9e06a], Pattern::Checks(80.0));
const GLASSHOUSE: Scenery = Scenery::new([0x020907, 0x02130d, 0x08402e, 0x5fe6a8], Pattern::Grid);
const HARBOUR: Scenery = Scenery::new([0x02070e, 0x03101e, 0x0a3560, 0x6fc4ff], Pattern::Ripples);
const RINK: Scenery = Scenery::new([0x06050e, 0x0d0b22, 0x33306a, 0xd6d2ff], Pattern::Plain);
const PALACE: Scenery = Scenery::new([0x09020a, 0x130316, 0x480f48, 0xffd070], Pattern::Stars);

impl Character {
    /// The character whose mask and colour stand for a habit.
    pub fn known_for(habit: Habit) -> Self {
        match habit {
            Habit::Chases => Self::Puppy,
            Habit::Lumbers => Self::Walrus,
            Habit::HugsWalls => Self::Gecko,
            Habit::Spins => Self::Owl,
            Habit::CallsSmashes => Self::Robot,
        }
    }

    pub fn hue(self) -> Hue {
        match self {
            Self::Puppy => Hue::Orange,
            Self::Walrus => Hue::Blue,
            Self::Gecko => Hue::Mint,
            Self::Owl => Hue::Violet,
            Self::Robot => Hue::Cyan,
            Self::Queen => Hue::Gold,
        }
    }

    pub fn scenery(self) -> Scenery {
        match self {
            Self::Puppy => YARD,
            Self::Walrus => HARBOUR,
            Self::Gecko => GLASSHOUSE,
            Self::Owl => RINK,
            Self::Robot => Scenery::FORGE,
            Self::Queen => PALACE,
        }
    }

    pub fn music_variation(self) -> u8 {
        match self {
            Self::Puppy | Self::Owl => 0,
            Self::Walrus | Self::Gecko => 1,
            Self::Robot => 2,
            Self::Queen => 3,
        }
    }
}
