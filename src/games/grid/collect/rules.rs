//! Collect's rules.

use crate::games::grid::Cell;
use crate::games::grid::steering::Steering;
use crate::games::{
    Controls, Events, Rules, Seat, Standing, Statistic, Statistics, TickInput, Ticks,
};
use crate::geometry::{Direction, Rng, Vec2};

const STEP_MS: u32 = 50;
/// Only this much of a run is ranked.
pub(super) const RANKED: Ticks = Ticks::from_seconds(60);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CollectEvent {
    Turned,
    Ate,
}

#[derive(Clone, Debug)]
pub struct Collect {
    pub(super) player: Cell,
    pub(super) food: Cell,
    steering: Steering,
    rng: Rng,
    pub(super) played: Ticks,
    pub(super) score: u32,
    pub(super) ranked_score: u32,
    turns: u32,
    pub(super) events: Events<CollectEvent>,
}

impl Collect {
    pub(super) fn new(seed: u64) -> Self {
        Self {
            player: Cell::new(4, 4),
            food: Cell::new(8, 8),
            steering: Steering::reversible(Direction::Up, STEP_MS),
            rng: Rng::new(seed),
            played: Ticks(0),
            score: 0,
            ranked_score: 0,
            turns: 0,
            events: Events::default(),
        }
    }
}

impl Rules for Collect {
    fn tick(&mut self, input: TickInput) {
        self.events.begin_tick();
        self.played.0 += 1;
        let pressed = input[Seat::First].turn;
        if pressed.is_some_and(|turn| self.steering.press(turn, input.after_pause)) {
            self.turns += 1;
            self.events.add(CollectEvent::Turned, self.player.centre());
        }
        if !self.steering.tick() {
            return;
        }
        self.player = self.player.step(self.steering.step());
        if self.player == self.food {
            self.score += 1;
            self.ranked_score += u32::from(self.played <= RANKED);
            self.events.add(CollectEvent::Ate, self.food.centre());
            self.food =
                Cell::random(&mut self.rng, |cell| cell != self.player).unwrap_or(self.food);
        }
    }

    fn standing(&self) -> Standing {
        Standing { ranked_points: Some(self.ranked_score), ..Standing::solo(self.score, None) }
    }

    fn statistics(&self) -> Statistics {
        Statistics::new([(Statistic::Turns, self.turns)])
    }

    fn controls(&self) -> Controls {
        Controls::Turns { people: 1 }
    }

    fn focus(&self) -> Vec2 {
        self.player.centre()
    }

    fn goal(&self) -> Vec2 {
        self.food.centre()
    }

    fn demo_input(&self) -> TickInput {
        let best =
            Direction::ALL.into_iter().min_by_key(|&way| self.player.step(way).distance(self.food));
        TickInput::turn(best.filter(|_| self.steering.waiting().is_empty()))
    }

    fn heading(&self, _: Seat) -> Option<Direction> {
        Some(self.steering.heading)
    }

    fn turn_toward(&self, point: Vec2) -> Option<Direction> {
        Some(self.steering.toward(point - self.focus()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn steps(collect: &mut Collect, turn: Direction, count: u32) {
        (0..12 * count).for_each(|_| collect.tick(TickInput::turn(Some(turn))));
    }

    #[test]
    fn it_heads_up_a_cell_every_50_ms_wraps_and_may_turn_straight_back() {
        let mut collect = Collect::new(0);
        (0..11).for_each(|_| collect.tick(TickInput::default()));
        assert_eq!(collect.player, Cell::new(4, 4));
        (11..60).for_each(|_| collect.tick(TickInput::default()));
        assert_eq!(collect.player, Cell::new(4, 14));
        steps(&mut collect, Direction::Down, 1);
        assert_eq!(collect.player, Cell::new(4, 0));
    }

    #[test]
    fn the_first_food_is_at_eight_eight_and_then_moves() {
        let mut collect = Collect::new(0);
        steps(&mut collect, Direction::Right, 4);
        steps(&mut collect, Direction::Down, 4);
        assert_eq!((collect.score, collect.player), (1, Cell::new(8, 8)));
        assert_ne!(collect.food, collect.player);
    }

    #[test]
    fn only_the_first_minute_is_ranked() {
        let mut collect = Collect::new(0);
        let mut minute = || {
            (0..RANKED.0).for_each(|_| collect.tick(collect.demo_input()));
            collect.standing()
        };
        let first = minute();
        let second = minute();
        assert!(second.score() > first.score() && first.score() > 30);
        assert_eq!((second.ranked_points, second.ending), (Some(first.score()), None));
    }
}
