//! How a rival chooses its turn: it gives each way a cost, and takes the cheapest.

use super::cell_set::CellSet;
use super::sight::Sight;
use super::survey::Survey;
use super::terms::Ability;
use crate::games::grid::Cell;
use crate::geometry::{Direction, Rng};

const CRASH_COST: u32 = 100_000;
/// For a way with no room at all. One with some costs its share of this.
const DEAD_END_COST: u32 = 6000;
const LIKELY_HIT_COST: u32 = 3000;
const MARKED_CELL_COST: u32 = 1500;
/// For a step that it has taken before since its last meal. This keeps it from circling.
const REPEAT_COST: u32 = 70;
/// For each step to the food.
const HUNGER_COST: u32 = 10;
/// Hunger rises by one after this many steps without a meal, which ends any stand-off.
const PATIENCE_STEPS: u32 = 30;
const MAX_HUNGER: u32 = 4;
/// Less than a step toward food, so that it only decides between ways that are as good.
const TURN_COST: u32 = 6;
/// For a turn straight after a turn, which looks like a twitch.
const SECOND_TURN_COST: u32 = 24;

#[derive(Clone, Debug)]
pub struct Rival {
    ability: Ability,
    since_meal: SinceMeal,
    rng: Rng,
}

/// What a rival has done since its last meal.
#[derive(Clone, Debug, Default)]
struct SinceMeal {
    steps: u32,
    /// By direction, the cells that it has stepped into.
    visited: [CellSet; 4],
}

impl Rival {
    pub fn new(ability: Ability, rng: Rng) -> Self {
        Self { ability, since_meal: SinceMeal::default(), rng }
    }

    pub fn begin_round(&mut self) {
        self.since_meal = SinceMeal::default();
    }

    /// The key that it presses for the next step, if any.
    pub fn turn(&mut self, sight: &Sight) -> Option<Direction> {
        let heading = sight.own.heading();
        if sight.is_fed {
            self.since_meal = SinceMeal::default();
        }
        self.since_meal.steps += 1;
        self.since_meal.visited[heading as usize].insert(sight.own.head());

        let ability = self.ability;
        let is_alert = self.rng.below(1000) >= ability.lapses;
        let survey = Survey::new(sight);
        let choice = Choice { ability, is_alert, since_meal: &self.since_meal, sight, survey };
        let ways = Direction::ALL.into_iter().filter(|&way| way != heading.opposite());
        // Chance settles a tie, so that no side of the board is favoured.
        let best = ways.min_by_key(|&way| (choice.cost(way), self.rng.seed()));
        best.filter(|&way| way != heading)
    }
}

/// The inputs to the cost of each way.
struct Choice<'a> {
    ability: Ability,
    is_alert: bool,
    since_meal: &'a SinceMeal,
    sight: &'a Sight<'a>,
    survey: Survey<'a>,
}

impl Choice<'_> {
    fn cost(&self, way: Direction) -> u32 {
        let cell = self.sight.own.head().step(way);
        if !self.survey.free.contains(cell) {
            // Another snake may have moved on since it was seen. A wall or its own body has not.
            let is_certain = (self.sight.walls | self.sight.own_cells).contains(cell);
            return if is_certain { CRASH_COST } else { CRASH_COST / 2 };
        }
        self.dead_end(cell)
            + self.traffic(cell)
            + self.missed_gains(cell)
            + self.untidiness(way, cell)
    }

    fn dead_end(&self, cell: Cell) -> u32 {
        let enough = self.ability.foresight_cells.min(2 * self.sight.own.length() as u32);
        let cost = DEAD_END_COST * (enough - self.survey.room(cell, enough)) / enough;
        if self.sight.safe.contains(cell) { cost } else { cost + MARKED_CELL_COST }
    }

    /// The risk of running into another snake that is moving too.
    fn traffic(&self, cell: Cell) -> u32 {
        let survey = &self.survey;
        match cell {
            _ if !self.is_alert => 0,
            _ if survey.likely_taken.contains(cell) => 2 * LIKELY_HIT_COST,
            _ if survey.likely_met.contains(cell) => LIKELY_HIT_COST,
            _ if survey.maybe_taken.contains(cell) => 2 * self.ability.caution_cost,
            _ if survey.maybe_met.contains(cell) => self.ability.caution_cost,
            _ => 0,
        }
    }

    /// What it would miss in food and in territory.
    fn missed_gains(&self, cell: Cell) -> u32 {
        let hunger = MAX_HUNGER.min(1 + self.since_meal.steps / PATIENCE_STEPS);
        let food = hunger * HUNGER_COST * self.survey.steps_to(cell, self.sight.food);
        if self.ability.territory_cost == 0 {
            return food;
        }
        let territory = self.survey.territory(cell);
        let not_own = self.sight.safe - territory.own;
        let cost = self.ability.territory_cost * (not_own.count() + territory.theirs.count()) / 8;
        // In a crowd no ground can be held, and length counts for more.
        let is_crowded = self.sight.others.iter().flatten().count() > 1;
        food + if is_crowded { cost / 2 } else { cost }
    }

    /// Keeps it from twitching and from circling.
    fn untidiness(&self, way: Direction, cell: Cell) -> u32 {
        let own = self.sight.own;
        let has_just_turned = own.body.front().is_some_and(|neck| neck.entered != own.heading());
        let effort = match way {
            _ if way == own.heading() || self.sight.food.contains(cell) => 0,
            _ if has_just_turned => SECOND_TURN_COST,
            _ => TURN_COST,
        };
        if self.since_meal.visited[way as usize].contains(cell) {
            effort + REPEAT_COST
        } else {
            effort
        }
    }
}
