//! How a rival chooses its turn: it gives each way a cost, and takes the cheapest.

use super::options::Skill;
use super::sight::Sight;
use super::survey::Survey;
use crate::games::grid::Cell;
use crate::geometry::{Direction, Rng};

const CRASH_COST: u32 = 100_000;
/// For a way with no room at all. One with some costs its share of this.
const DEAD_END_COST: u32 = 6000;
const LIKELY_HIT_COST: u32 = 3000;
const MARKED_CELL_COST: u32 = 1500;
/// For each step to the food.
const HUNGER_COST: u32 = 10;
/// Less than a step toward food, so that it only decides between ways that are as good.
const TURN_COST: u32 = 6;
/// For a turn straight after a turn, which looks like a twitch.
const SECOND_TURN_COST: u32 = 24;

/// What sets the levels apart.
struct Character {
    /// The most cells of room that it checks a way for.
    foresight_cells: u32,
    /// The cost of a cell that another snake may have turned toward.
    caution_cost: u32,
    /// The cost of eight cells that the others would reach first, and the gain of eight of its own.
    territory_cost: u32,
    /// In a thousand steps, those in which it has eyes for the food alone.
    lapses: usize,
}

impl Skill {
    fn character(self) -> Character {
        match self {
            Self::Easy => {
                Character { foresight_cells: 2, caution_cost: 30, territory_cost: 0, lapses: 60 }
            }
            Self::Normal => {
                Character { foresight_cells: 200, caution_cost: 300, territory_cost: 0, lapses: 40 }
            }
            Self::Hard => {
                Character { foresight_cells: 200, caution_cost: 600, territory_cost: 4, lapses: 0 }
            }
        }
    }
}

#[derive(Clone, Debug)]
pub struct Rival {
    skill: Skill,
    rng: Rng,
}

impl Rival {
    pub fn new(skill: Skill, rng: Rng) -> Self {
        Self { skill, rng }
    }

    /// The key that it presses for the next step, if any.
    pub fn turn(&mut self, sight: &Sight) -> Option<Direction> {
        let mut character = self.skill.character();
        if self.rng.below(1000) < character.lapses {
            character.foresight_cells = 1;
            character.caution_cost = 0;
        }
        let survey = Survey::new(sight);
        let own = sight.own;
        let turn_cost = if own.has_just_turned { SECOND_TURN_COST } else { TURN_COST };
        let ways = Direction::ALL.into_iter().filter(|&way| way != own.heading.opposite());
        let best = ways.min_by_key(|&way| {
            let cost = character.cost(own.head.step(way), sight, &survey);
            let effort = if way == own.heading { 0 } else { turn_cost };
            // Chance settles a tie, so that no side of the board is favoured.
            (cost + effort, self.rng.seed())
        });
        best.filter(|&way| way != own.heading)
    }
}

impl Character {
    fn cost(&self, cell: Cell, sight: &Sight, survey: &Survey) -> u32 {
        if !survey.free.contains(cell) {
            // Its own tail leaves in time, unless it has just eaten.
            return if cell == sight.own.tail { CRASH_COST / 2 } else { CRASH_COST };
        }
        self.danger(cell, sight, survey) + self.ambition(cell, sight, survey)
    }

    fn danger(&self, cell: Cell, sight: &Sight, survey: &Survey) -> u32 {
        let enough = self.foresight_cells.min(2 * sight.own.length);
        let mut cost = DEAD_END_COST * (enough - survey.room(cell, enough)) / enough;
        if survey.likely_taken.contains(cell) {
            cost += 2 * LIKELY_HIT_COST;
        } else if survey.likely_met.contains(cell) {
            cost += LIKELY_HIT_COST;
        } else if survey.maybe_taken.contains(cell) {
            cost += 2 * self.caution_cost;
        } else if survey.maybe_met.contains(cell) {
            cost += self.caution_cost;
        }
        if !sight.safe.contains(cell) {
            cost += MARKED_CELL_COST;
        }
        cost
    }

    fn ambition(&self, cell: Cell, sight: &Sight, survey: &Survey) -> u32 {
        let hunger = HUNGER_COST * survey.steps_to(cell, sight.food);
        if self.territory_cost == 0 {
            return hunger;
        }
        let territory = survey.territory(cell);
        let not_own = sight.safe - territory.own;
        hunger + self.territory_cost * (not_own.count() + territory.theirs.count()) / 8
    }
}
