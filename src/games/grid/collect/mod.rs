//! Collect: a square runs after food, and nothing kills.

mod view;

use super::{Cell, Steering};
use crate::games::{
    Controls, Cues, Happening, Input, Mode, Poster, Ranking, Rules, Standing, Ticks,
};
use crate::geometry::{Dice, Direction, Vec2};
use crate::scene::Hue;

pub static MODE: Mode = Mode {
    name: "collect",
    title: "Collect",
    blurb: "Run down the food. Nothing kills; your first 60 seconds are ranked.",
    hue: Hue::Green,
    rules_version: 1,
    options: &[],
    ranking: Ranking::FirstMinute,
    seeded: true,
    races: false,
    classic: true,
    guards_restart: true,
    stop_and_go: true,
    poster: Poster { ticks: Ticks(62), zoom: 3.4 },
    start: |_, seed| Box::new(Collect::new(seed)),
};

const STEP_MS: u32 = 50;
const RANKED: Ticks = Ticks::from_seconds(60);

#[derive(Clone, Debug)]
pub struct Collect {
    player: Cell,
    food: Cell,
    steering: Steering,
    dice: Dice,
    played: Ticks,
    score: u32,
    ranked_score: u32,
}

impl Collect {
    fn new(seed: u64) -> Self {
        Self {
            player: Cell::new(4, 4),
            food: Cell::new(8, 8),
            steering: Steering::new(Direction::Up, STEP_MS, true),
            dice: Dice::new(seed),
            played: Ticks(0),
            score: 0,
            ranked_score: 0,
        }
    }
}

impl Rules for Collect {
    fn tick(&mut self, input: Input, cues: &mut Cues) {
        self.played.0 += 1;
        if input.turn.is_some_and(|turn| self.steering.press(turn)) {
            cues.add(Happening::Turn, self.player.centre());
        }
        if !self.steering.tick() {
            return;
        }
        self.player = self.player.step(self.steering.step());
        if self.player == self.food {
            self.score += 1;
            self.ranked_score += u32::from(self.played <= RANKED);
            cues.add(Happening::Prize { points: 1, hue: Hue::Red, streak: 0 }, self.food.centre());
            self.food =
                Cell::random(&mut self.dice, |cell| cell != self.player).unwrap_or(self.food);
        }
    }

    fn standing(&self) -> Standing {
        Standing { merit: Some(self.ranked_score), ..Standing::solo(self.score, None) }
    }

    fn controls(&self) -> Controls {
        Controls::Turns
    }

    fn focus(&self) -> Vec2 {
        self.player.centre()
    }

    fn goal(&self) -> Vec2 {
        self.food.centre()
    }

    fn demo_input(&self) -> Input {
        let best =
            Direction::ALL.into_iter().min_by_key(|&way| self.player.step(way).distance(self.food));
        Input::turn(best.filter(|_| self.steering.waiting().is_empty()))
    }

    fn heading(&self) -> Option<Direction> {
        Some(self.steering.last())
    }

    fn turn_toward(&self, point: Vec2) -> Option<Direction> {
        Some(self.steering.toward(point - self.focus()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn steps(collect: &mut Collect, turn: Direction, count: u32) {
        (0..12 * count).for_each(|_| collect.tick(Input::turn(Some(turn)), &mut Cues::default()));
    }

    #[test]
    fn it_heads_up_a_cell_every_50_ms_wraps_and_may_turn_straight_back() {
        let mut collect = Collect::new(0);
        (0..11).for_each(|_| collect.tick(Input::default(), &mut Cues::default()));
        assert_eq!(collect.player, Cell::new(4, 4));
        (11..60).for_each(|_| collect.tick(Input::default(), &mut Cues::default()));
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
            (0..RANKED.0).for_each(|_| collect.tick(collect.demo_input(), &mut Cues::default()));
            collect.standing()
        };
        let (first, second) = (minute(), minute());
        assert!(second.score > first.score && first.score > 30);
        assert_eq!((second.merit, second.ending), (Some(first.score), None));
    }
}
