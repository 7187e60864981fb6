//! A stage's rules over time: steering, lives, the countdown after a crash, and stars.

use super::level::{Level, TourTerms};
use super::route::{Style, best_way};
use super::stage::Stage;
use crate::games::grid::Move;
use crate::games::grid::snake::event::{SnakeEvent, SnakeEvents};
use crate::games::grid::snake::rules::PLAYER;
use crate::games::tour::{Goals, StageFile, StageInfo};
use crate::games::{
    Assists, Controls, Ending, Rules, Seat, StageId, Standing, Statistic, Statistics, TickInput,
};
use crate::geometry::{Direction, Vec2};

/// How long the remains of a crash lie on the board.
pub(super) const CRASH_TICKS: u32 = 240;
/// One of the three beats that are counted before the snake sets out again.
pub(super) const COUNT_TICKS: u32 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Phase {
    Moving,
    Crashed { ticks: u32 },
    Counting { ticks_left: u32 },
}

#[derive(Clone, Debug)]
pub struct StageGame {
    pub level: Level,
    pub goals: Goals,
    pub(super) info: StageInfo,
    pub(super) phase: Phase,
    pub(super) lives: u32,

    pub(super) total_food: usize,
    pub(super) events: SnakeEvents,
    endless_lives: bool,
    pub(super) turns: u32,
}

impl StageGame {
    pub fn new(terms: TourTerms, id: StageId, stage: &'static Stage, assists: Assists) -> Self {
        let level = Level::new(terms, stage);
        let info = stage.info(id);
        Self {
            goals: Goals::new(info.par),
            info,
            phase: Phase::Moving,
            lives: terms.lives,
            total_food: level.food_left(),
            endless_lives: assists.endless_lives,
            turns: 0,
            events: SnakeEvents::default(),
            level,
        }
    }

    /// Whether the snake is under way, and neither crashed nor waiting for the countdown.
    pub fn is_moving(&self) -> bool {
        self.phase == Phase::Moving
    }

    fn press(&mut self, turn: Option<Direction>, replaces: bool) {
        if turn.is_some_and(|turn| self.level.board.press(PLAYER, turn, replaces)) {
            self.turns += 1;
            self.events.add(SnakeEvent::Turned, self.focus());
        }
    }

    fn crash(&mut self) {
        self.phase = Phase::Crashed { ticks: 0 };
        self.goals.losses += 1;
        if !self.endless_lives {
            self.lives -= 1;
        }
        self.events.add(SnakeEvent::Crashed, self.goal());
    }
}

impl Rules for StageGame {
    fn tick(&mut self, input: TickInput) {
        self.events.begin_tick();
        self.goals.tick();
        let pressed = input[Seat::First].turn;
        match self.phase {
            Phase::Moving => {
                self.press(pressed, input.after_pause);
                match self.level.board.steer(PLAYER, pressed) {
                    Move::Wait => {}
                    Move::Step(direction) => self.level.step(direction, &mut self.events),
                    Move::Crash => self.crash(),
                }
            }
            Phase::Crashed { ticks: CRASH_TICKS } => {
                self.level.restart();
                self.phase = Phase::Counting { ticks_left: 3 * COUNT_TICKS };
            }
            Phase::Crashed { ticks } => self.phase = Phase::Crashed { ticks: ticks + 1 },
            Phase::Counting { ticks_left } => {
                // As in a pause, the last turn that is chosen is the one that counts.
                self.press(pressed, true);
                if ticks_left.is_multiple_of(COUNT_TICKS) {
                    self.events.add(SnakeEvent::Counted, self.focus());
                }
                self.phase = match ticks_left - 1 {
                    0 => Phase::Moving,
                    ticks_left => Phase::Counting { ticks_left },
                };
            }
        }
    }

    fn standing(&self) -> Standing {
        let won = self.level.is_cleared.then_some(Ending::Won);
        let lost = (self.lives == 0).then_some(Ending::Lost);
        self.goals.standing([self.level.score].into(), won.or(lost))
    }

    fn statistics(&self) -> Statistics {
        Statistics::new([
            (Statistic::Length, self.level.snake().length() as u32),
            (Statistic::Turns, self.turns),
        ])
    }

    fn controls(&self) -> Controls {
        Controls::Turns { people: 1 }
    }

    fn focus(&self) -> Vec2 {
        self.level.snake().head().centre()
    }

    fn goal(&self) -> Vec2 {
        let snake = self.level.snake();
        match self.phase {
            Phase::Crashed { .. } => snake.head().step(snake.steering.next()).centre(),
            _ => self.level.apples.ripe().next().unwrap_or(self.level.stage.picture.exit).centre(),
        }
    }

    fn demo_input(&self) -> TickInput {
        let steering = &self.level.snake().steering;
        // The search is made once a step, in the tick that crosses its middle.
        let is_due = steering.progress(0.0) < 0.5 && steering.progress(1.001) >= 0.5;
        let way = is_due.then(|| best_way(&self.level, Style::STEADY));
        TickInput::turn(way.filter(|&way| steering.accepts(way)))
    }

    fn heading(&self, _: Seat) -> Option<Direction> {
        Some(self.level.snake().heading())
    }

    fn turn_toward(&self, point: Vec2) -> Option<Direction> {
        Some(self.level.snake().steering.toward(point - self.focus()))
    }
}
