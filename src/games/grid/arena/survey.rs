//! What a rival works out from its sight: where it is dangerous, and what a step would lead to.

use super::cell_set::CellSet;
use super::sight::Sight;
use crate::games::grid::Cell;

/// Food that is farther than this is ignored.
const FARTHEST_FOOD_STEPS: u32 = 40;
/// How many steps ahead territory is counted.
const TERRITORY_STEPS: u32 = 12;

pub struct Survey<'a> {
    sight: &'a Sight<'a>,
    /// The cells in which nothing was seen.
    pub free: CellSet,
    /// Where the others are by now, if they have gone straight on.
    pub likely_taken: CellSet,
    /// Where they are by now, if they have turned.
    pub maybe_taken: CellSet,
    /// Where the next step takes a snake that would survive a meeting, if it goes straight on.
    pub likely_met: CellSet,
    /// Where the next step can take such a snake.
    pub maybe_met: CellSet,
    /// Where the next step can take any other snake.
    their_reach: CellSet,
    /// The cells to plan a way through.
    open: CellSet,
}

/// The cells that a snake can reach before any other, and those that the others reach first.
pub struct Territory {
    pub own: CellSet,
    pub theirs: CellSet,
}

impl<'a> Survey<'a> {
    pub fn new(sight: &'a Sight) -> Self {
        let others = sight.others.iter().flatten();
        let mut own_cells = sight.own_cells;
        if !sight.is_fed {
            own_cells.take(sight.own.tail().cell);
        }
        let unwalled = CellSet::ALL - sight.walls - own_cells;
        let free = others.clone().fold(unwalled, |free, other| free - other.cells);
        let mut survey = Self {
            sight,
            free,
            likely_taken: CellSet::EMPTY,
            maybe_taken: CellSet::EMPTY,
            likely_met: CellSet::EMPTY,
            maybe_met: CellSet::EMPTY,
            their_reach: CellSet::EMPTY,
            open: CellSet::EMPTY,
        };
        for other in others {
            let mut ahead = other.head;
            let mut reach = CellSet::of(other.head);
            for _ in 0..sight.unseen_steps {
                ahead = ahead.step(other.heading);
                survey.likely_taken.insert(ahead);
                reach = reach.spread(&free);
            }
            survey.maybe_taken = survey.maybe_taken | reach;
            reach = reach.spread(&free);
            survey.their_reach = survey.their_reach | reach;
            if other.length >= sight.own.length() {
                survey.likely_met.insert(ahead.step(other.heading));
                survey.maybe_met = survey.maybe_met | reach;
            }
        }
        survey.open = (free - survey.likely_taken) & sight.safe;
        survey
    }

    /// The cells that can be reached from `start`, counted until there are `enough`. Those that
    /// the others or the closing walls may take first count half.
    pub fn room(&self, start: Cell, enough: u32) -> u32 {
        let sure = self.room_within(self.open - self.maybe_taken, start, enough);
        if sure == enough {
            return enough;
        }
        sure.midpoint(self.room_within(self.free - self.likely_taken, start, enough))
    }

    /// A pocket is worth more if the snake's own tail will open it before its cells run out.
    fn room_within(&self, open: CellSet, start: Cell, enough: u32) -> u32 {
        let mut reached = CellSet::of(start);
        while reached.count() < enough {
            let further = reached.spread(&open);
            if further == reached {
                let bonus = if self.opens_in_time(reached) { enough / 2 } else { 0 };
                return (reached.count() + bonus).min(enough - 1);
            }
            reached = further;
        }
        enough
    }

    fn opens_in_time(&self, pocket: CellSet) -> bool {
        let border = pocket.spread(&self.sight.safe);
        // A snake cannot wind through every cell of a pocket, and what it eats there holds its tail.
        let steps_inside = pocket.count().div_ceil(2);
        let meals = (pocket & self.sight.food).count() + u32::from(self.sight.is_fed);
        let freed_cells = (steps_inside + 1).saturating_sub(meals) as usize;
        let from_the_tail = self.sight.own.body.iter().rev();
        from_the_tail.take(freed_cells).any(|segment| border.contains(segment.cell))
    }

    /// The steps from `start` to the nearest of `food`.
    pub fn steps_to(&self, start: Cell, food: CellSet) -> u32 {
        let mut reached = CellSet::of(start);
        for steps in 0..FARTHEST_FOOD_STEPS {
            if !(reached & food).is_empty() {
                return steps;
            }
            let further = reached.spread(&self.open);
            if further == reached {
                break;
            }
            reached = further;
        }
        FARTHEST_FOOD_STEPS
    }

    /// How the board would be shared out after a step to `start`.
    pub fn territory(&self, start: Cell) -> Territory {
        let mut own = CellSet::of(start);
        let mut theirs = self.their_reach - own;
        for _ in 0..TERRITORY_STEPS {
            theirs = theirs.spread(&(self.open - own));
            own = own.spread(&(self.open - theirs));
        }
        Territory { own, theirs }
    }
}
