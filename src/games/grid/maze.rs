//! The mazes, as lists of straight walls, and the landscapes that boards stand in.

use serde::Deserialize;

use super::Cell;
use crate::games::GameOption;

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    strum::IntoStaticStr,
    strum::VariantArray,
    strum::VariantNames,
)]
#[strum(serialize_all = "lowercase")]
pub enum Maze {
    #[default]
    Open,
    Posts,
    Box,
    Lanes,
    Corners,
    Rooms,
}

impl GameOption for Maze {
    const NAME: &'static str = "maze";
    const HELP: &'static str = "The walls";
}

/// Decides how a board looks and which music plays. No rule depends on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Landscape {
    Pond,
    Dunes,
    Temple,
}

/// The first column and row of a wall, and then its last.
type Wall = (u8, u8, u8, u8);

impl Maze {
    #[rustfmt::skip]
    fn walls(self) -> &'static [Wall] {
        match self {
            Self::Open => &[],
            Self::Posts => &[(10, 5, 10, 5), (10, 10, 10, 10), (20, 5, 20, 5), (20, 10, 20, 10)],
            Self::Box => &[(0, 0, 29, 0), (0, 14, 29, 14), (0, 0, 0, 14), (29, 0, 29, 14)],
            Self::Lanes => &[
                (0, 0, 29, 0), (0, 14, 29, 14),
                (4, 4, 12, 4), (17, 4, 25, 4), (4, 10, 12, 10), (17, 10, 25, 10),
            ],
            Self::Corners => &[
                (3, 2, 9, 2), (3, 2, 3, 5), (20, 2, 26, 2), (26, 2, 26, 5),
                (3, 12, 9, 12), (3, 9, 3, 12), (20, 12, 26, 12), (26, 9, 26, 12),
                (13, 4, 16, 4), (13, 10, 16, 10),
            ],
            Self::Rooms => &[
                (0, 0, 12, 0), (17, 0, 29, 0), (0, 14, 12, 14), (17, 14, 29, 14),
                (0, 0, 0, 5), (0, 9, 0, 14), (29, 0, 29, 5), (29, 9, 29, 14),
                (10, 0, 10, 5), (10, 9, 10, 14), (19, 0, 19, 5), (19, 9, 19, 14),
            ],
        }
    }

    pub(super) fn landscape(self) -> Landscape {
        match self {
            Self::Open | Self::Posts => Landscape::Pond,
            Self::Box | Self::Lanes => Landscape::Dunes,
            Self::Corners | Self::Rooms => Landscape::Temple,
        }
    }

    pub(super) fn cells(self) -> impl Iterator<Item = Cell> {
        self.walls().iter().flat_map(|&(left, top, right, bottom)| {
            (top..=bottom)
                .flat_map(move |row| (left..=right).map(move |column| Cell::new(column, row)))
        })
    }
}
