//! How each rival looks: its colour, its court's scenery and its music.

use super::rungs::{Habit, RUNGS, Rung};
use crate::games::StageId;
use crate::games::display::{Pattern, Scenery};
use crate::games::tour::{Tour, World};
use crate::scene::Hue;

pub static TOUR: Tour = Tour {
    worlds: &[World { key: "ladder", scenery: Scenery::DUSK }],
    infos: || {
        static INFOS: std::sync::LazyLock<Vec<crate::games::tour::StageInfo>> =
            std::sync::LazyLock::new(|| {
                let ids =
                    (1..=1).flat_map(|world| (1..=6).map(move |number| StageId { world, number }));
                ids.map(|id| crate::games::tour::StageInfo { id, ..Rung::of(id).info }).collect()
            });
        &INFOS
    },
};

/// In the order of the ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Character {
    Puppy,
    Walrus,
    Gecko,
    Owl,
    Robot,
    Queen,
}

const YARD: Scenery = Scenery::new([0x040803, 0x081004, 0x24400f, 0xb9e06a], Pattern::Checks(80.0));
const GLASSHOUSE: Scenery = Scenery::new([0x020907, 0x02130d, 0x08402e, 0x5fe6a8], Pattern::Grid);
const HARBOUR: Scenery = Scenery::new([0x02070e, 0x03101e, 0x0a3560, 0x6fc4ff], Pattern::Ripples);
const RINK: Scenery = Scenery::new([0x06050e, 0x0d0b22, 0x33306a, 0xd6d2ff], Pattern::Plain);
const PALACE: Scenery = Scenery::new([0x09020a, 0x130316, 0x480f48, 0xffd070], Pattern::Stars);

impl Character {
    pub fn of(stage: StageId) -> Self {
        <Self as strum::VariantArray>::VARIANTS[usize::from(stage.number) - 1]
    }

    /// The one whose own habit this is.
    pub fn known_for(habit: Habit) -> Self {
        match habit {
            Habit::Chases => Self::Puppy,
            Habit::Lumbers => Self::Walrus,
            Habit::HugsWalls => Self::Gecko,
            Habit::Spins => Self::Owl,
            Habit::CallsSmashes => Self::Robot,
        }
    }

    pub fn rung(self) -> &'static Rung {
        &RUNGS[self as usize]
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
