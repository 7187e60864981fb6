//! What a version of Arena's rules sets.

use super::options::Skill;
use crate::games::Ticks;

#[derive(Clone, Copy, Debug)]
pub struct Terms {
    pub rounds_to_win: u32,
    /// How long a round's result is on screen.
    pub result_time: Ticks,
    /// The time into a round at which the first ring of walls closes.
    pub walls_close_at: Ticks,
    /// Apples grow back while there is less than this to eat. At most one for each seat.
    pub least_food: u32,
    pub easy: Ability,
    pub normal: Ability,
    pub hard: Ability,
}

/// How well a rival plays. `rival.rs` has the other costs, which these are weighed against.
#[derive(Clone, Copy, Debug)]
pub struct Ability {
    /// The most cells of room that it checks a way for.
    pub foresight_cells: u32,
    /// The cost of a cell that another snake may have turned toward.
    pub caution_cost: u32,
    /// The cost of eight cells that the others would reach first, and the gain of eight of its own.
    pub territory_cost: u32,
    /// In how many steps out of a thousand it ignores where the others are going.
    pub lapses: usize,
}

impl Terms {
    pub(super) fn ability(&self, skill: Skill) -> Ability {
        match skill {
            Skill::Easy => self.easy,
            Skill::Normal => self.normal,
            Skill::Hard => self.hard,
        }
    }
}
