//! When the next step is due, and which way it goes.

use arrayvec::ArrayVec;

use crate::games::Ticks;
use crate::geometry::{Direction, Vec2};

/// The clock counts in 240ths of a millisecond, in which both a tick and a step are whole numbers.
const PARTS_PER_TICK: u32 = 1000;
/// The most progress that a step shows before it is taken.
pub const ALMOST_DUE: f32 = 0.999;

#[derive(Clone, Debug)]
pub struct Steering {
    /// The direction of the last step.
    pub heading: Direction,
    /// Turns that wait for their step. A third would only be lag, so there is no room for it.
    queue: ArrayVec<Direction, 2>,
    may_reverse: bool,
    parts_per_step: u32,
    parts: u32,
}

impl Steering {
    /// For something with a body behind it, which cannot turn straight back.
    pub fn forward_only(heading: Direction, step_ms: u32) -> Self {
        let parts_per_step = step_ms * Ticks::PER_SECOND;
        Self { heading, queue: ArrayVec::new(), may_reverse: false, parts_per_step, parts: 0 }
    }

    pub fn reversible(heading: Direction, step_ms: u32) -> Self {
        Self { may_reverse: true, ..Self::forward_only(heading, step_ms) }
    }

    /// The direction once every waiting turn is played.
    pub fn last(&self) -> Direction {
        self.queue.last().copied().unwrap_or(self.heading)
    }

    /// The direction of the next step.
    pub fn next(&self) -> Direction {
        self.queue.first().copied().unwrap_or(self.heading)
    }

    pub fn waiting(&self) -> &[Direction] {
        &self.queue
    }

    pub fn accepts(&self, turn: Direction) -> bool {
        let last = self.last();
        !self.queue.is_full() && turn != last && (self.may_reverse || turn != last.opposite())
    }

    /// Queues `turn`, and returns whether it was accepted. A turn that was chosen during a pause
    /// replaces those from before the pause.
    pub fn press(&mut self, turn: Direction, after_pause: bool) -> bool {
        if after_pause {
            self.queue.clear();
        }
        self.accepts(turn) && self.queue.try_push(turn).is_ok()
    }

    /// Advances the clock by a tick, and returns whether a step is due.
    pub fn tick(&mut self) -> bool {
        self.parts += PARTS_PER_TICK;
        self.parts >= self.parts_per_step
    }

    /// Takes the step that is due, and returns its direction.
    pub fn step(&mut self) -> Direction {
        self.parts -= self.parts_per_step;
        self.heading = self.queue.pop_at(0).unwrap_or(self.heading);
        self.heading
    }

    /// Takes an overdue step in `direction`, forgetting the queue, and restarts the clock.
    pub fn swerve(&mut self, direction: Direction) {
        self.redirect(direction);
        self.parts = 0;
    }

    /// Makes `direction` that of the last step and forgets the queue. The clock runs on.
    pub fn redirect(&mut self, direction: Direction) {
        self.queue.clear();
        self.heading = direction;
    }

    /// How much of the time between two steps has passed, `between` ticks from now. Less than 1.
    pub fn progress(&self, between: f32) -> f32 {
        ((self.parts as f32 + between * PARTS_PER_TICK as f32) / self.parts_per_step as f32)
            .min(ALMOST_DUE)
    }

    /// The turn toward the side on which a point lies, given its `offset` from the head.
    pub fn toward(&self, offset: Vec2) -> Direction {
        let last = self.last();
        let back = last.opposite();
        let reach = |direction: &Direction| direction.vector().dot(offset);
        let sides = Direction::ALL.into_iter().filter(|&it| it != last && it != back);
        let side = sides.max_by(|a, b| reach(a).total_cmp(&reach(b))).unwrap_or(last);
        let straight_behind = reach(&side) < super::CELL / 2.0 && reach(&back) > reach(&side);
        if self.may_reverse && straight_behind { back } else { side }
    }
}

#[cfg(test)]
mod tests {
    use Direction::*;

    use super::*;
    use crate::geometry::vec2;

    fn queued(may_reverse: bool, presses: &[Direction]) -> Vec<Direction> {
        let mut steering = Steering { may_reverse, ..Steering::forward_only(Right, 80) };
        presses.iter().copied().filter(|&turn| steering.press(turn, false)).collect()
    }

    #[test]
    fn repeats_reversals_and_a_third_turn_are_ignored() {
        assert_eq!(queued(false, &[Right, Left, Up, Up, Down, Left, Down]), [Up, Left]);
        assert_eq!(queued(true, &[Right, Left, Left, Right, Up]), [Left, Right]);
    }

    #[test]
    fn a_minute_holds_exactly_the_stated_number_of_steps() {
        for (step_ms, steps) in [(125, 480), (80, 750), (50, 1200)] {
            let mut steering = Steering::forward_only(Right, step_ms);
            let ticks = (0..60 * 240).map(|_| steering.tick().then(|| steering.step()));
            assert_eq!(ticks.filter(Option::is_some).count(), steps);
        }
    }

    #[test]
    fn a_click_turns_to_its_side_of_the_head() {
        let mut steering = Steering::forward_only(Right, 80);
        assert_eq!(steering.toward(vec2(500.0, -30.0)), Up);
        assert_eq!(steering.toward(vec2(-500.0, 5.0)), Down);
        steering.press(Up, false);
        assert_eq!(steering.toward(vec2(-30.0, -300.0)), Left);
        assert_eq!(Steering::reversible(Right, 50).toward(vec2(-500.0, 5.0)), Left);
    }
}
