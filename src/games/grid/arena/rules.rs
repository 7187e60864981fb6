//! A match: rounds one after another, until somebody has won enough.

use arrayvec::ArrayVec;

use super::event::{ArenaEvent, ArenaEvents};
use super::layout::Corner;
use super::options::Skill;
use super::rival::Rival;
use super::round::{Fate, Round};
use super::sight::Memory;
use super::step::{self, Turns};
use super::terms::Terms;
use crate::games::grid::{BOARD, Maze, Speed};
use crate::games::{
    Controls, Ending, MAX_PLAYERS, Rules, Scores, Seat, Standing, Statistic, Statistics, TickInput,
    Ticks,
};
use crate::geometry::{Direction, Rng, Vec2};

pub(super) const BEAT_TICKS: u32 = 168;
pub(super) const COUNTDOWN_TICKS: u32 = 3 * BEAT_TICKS;
/// How long the last person to go out has to see what happened, before the fast-forward.
const TICKS_BEFORE_FAST_FORWARD: u32 = 200;
const FAST_FORWARD_PACE: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Countdown,
    Playing,
    /// The round's result is on screen.
    RoundOver,
}

#[derive(Clone, Debug)]
pub struct Arena {
    pub(super) terms: Terms,
    /// How many people play. They hold the first seats.
    pub(super) people: usize,
    pub(super) maze: Maze,
    pub(super) round: Round,
    /// From 1.
    pub(super) round_number: u32,
    pub(super) phase: Phase,
    pub(super) ticks_in_phase: u32,
    /// By seat.
    pub(super) wins: [u32; MAX_PLAYERS],
    /// They hold the seats after the people's.
    rivals: ArrayVec<Rival, MAX_PLAYERS>,
    memory: Memory,
    speed: Speed,
    /// By seat.
    corners: ArrayVec<Corner, MAX_PLAYERS>,
    ticks_without_people: u32,
    /// By seat, how many others that snake has knocked out.
    pub(super) knockouts: [u32; MAX_PLAYERS],
    /// By seat, the greatest length.
    pub(super) longest: [u32; MAX_PLAYERS],
    pub(super) events: ArenaEvents,
    rng: Rng,
}

impl Arena {
    /// There must be two to four people and rivals in all.
    pub fn new(
        terms: Terms,
        people: usize,
        rivals: &[Skill],
        speed: Speed,
        maze: Maze,
        seed: u64,
    ) -> Self {
        let mut rng = Rng::new(seed);
        let mut corners = ArrayVec::from_iter(Corner::ALL);
        corners.truncate(people + rivals.len());
        for _ in 0..rng.below(corners.len()) {
            Self::rotate_three_corners(&mut corners);
        }
        let round = Round::new(terms, &corners, speed, maze, rng.fork());
        Self {
            terms,
            people,
            maze,
            memory: Memory::new(&round, speed),
            round,
            round_number: 1,
            phase: Phase::Countdown,
            ticks_in_phase: 0,
            wins: [0; MAX_PLAYERS],
            rivals: rivals
                .iter()
                .map(|&skill| Rival::new(terms.ability(skill), rng.fork()))
                .collect(),
            speed,
            corners,
            ticks_without_people: 0,
            knockouts: [0; MAX_PLAYERS],
            longest: [0; MAX_PLAYERS],
            events: ArenaEvents::default(),
            rng,
        }
    }

    /// Three snakes cannot all have the same neighbours, so they take each corner in turn.
    fn rotate_three_corners(corners: &mut [Corner]) {
        if corners.len() == 3 {
            corners.rotate_left(1);
        }
    }

    pub fn round(&self) -> &Round {
        &self.round
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn champion(&self) -> Option<Seat> {
        Seat::ALL.into_iter().find(|&seat| self.wins[seat as usize] == self.terms.rounds_to_win)
    }

    pub(super) fn is_person(&self, seat: Seat) -> bool {
        (seat as usize) < self.people
    }

    /// The ticks of the round that one tick of the match plays.
    pub(super) fn pace(&self) -> u32 {
        match self.phase {
            Phase::Countdown | Phase::RoundOver => 0,
            Phase::Playing if self.ticks_without_people > TICKS_BEFORE_FAST_FORWARD => {
                FAST_FORWARD_PACE
            }
            Phase::Playing => 1,
        }
    }

    fn enter(&mut self, phase: Phase) {
        self.phase = phase;
        self.ticks_in_phase = 0;
    }

    /// Queues the people's turns. Before the snakes move, only the last one counts.
    fn take_turns(&mut self, input: TickInput) -> Turns {
        let replace = input.after_pause || self.phase == Phase::Countdown;
        let mut turns = Turns::default();
        for seat in self.round.seats().take(self.people) {
            turns[seat as usize] = input[seat].turn;
            if input[seat].turn.is_some_and(|turn| self.round.press(seat, turn, replace)) {
                self.events.add(ArenaEvent::Turned, self.round.snake(seat).head().centre());
            }
        }
        turns
    }

    fn count_down(&mut self) {
        if self.ticks_in_phase == COUNTDOWN_TICKS {
            self.events.add(ArenaEvent::RoundBegan, BOARD.centre());
            self.enter(Phase::Playing);
        } else if self.ticks_in_phase % BEAT_TICKS == 1 {
            self.events.add(ArenaEvent::Counted, BOARD.centre());
        }
    }

    fn play(&mut self, turns: Turns) {
        for _ in 0..self.pace() {
            self.tick_round(turns);
            if self.round.is_over() {
                return self.end_round();
            }
        }
        if self.people > 0 && !self.round.living().any(|seat| self.is_person(seat)) {
            self.ticks_without_people += 1;
        }
    }

    fn tick_round(&mut self, turns: Turns) {
        if self.round.ticks_since_step == 0 {
            self.steer_rivals();
        }
        step::tick(&mut self.round, turns, &mut self.events);
        if self.round.ticks_since_step == 0 {
            self.memory.record(&self.round);
            for (seat, longest) in self.round.seats().zip(&mut self.longest) {
                *longest = (*longest).max(self.round.snake(seat).length() as u32);
            }
        }
        if self.round.closing_walls().ticks_since_marked() == Some(0) {
            self.events.add(ArenaEvent::RingMarked, BOARD.centre());
        }
    }

    fn steer_rivals(&mut self) {
        for (seat, rival) in self.round.seats().skip(self.people).zip(&mut self.rivals) {
            let sight = self.memory.sight(seat, &self.round);
            if let Some(turn) = sight.and_then(|sight| rival.turn(&sight)) {
                self.round.press(seat, turn, false);
            }
        }
    }

    fn end_round(&mut self) {
        if let Some(seat) = self.round.winner() {
            self.wins[seat as usize] += 1;
            self.events.add(ArenaEvent::RoundWon(seat), self.round.snake(seat).head().centre());
        }
        for fate in self.round.seats().filter_map(|seat| self.round.fate(seat)) {
            if let Fate::CutOffBy(victor) | Fate::BeatenBy(victor) = fate {
                self.knockouts[victor as usize] += 1;
            }
        }
        self.enter(Phase::RoundOver);
    }

    fn begin_next_round(&mut self) {
        Self::rotate_three_corners(&mut self.corners);
        self.round = Round::new(self.terms, &self.corners, self.speed, self.maze, self.rng.fork());
        self.memory = Memory::new(&self.round, self.speed);
        self.rivals.iter_mut().for_each(Rival::begin_round);
        self.round_number += 1;
        self.ticks_without_people = 0;
        self.enter(Phase::Countdown);
    }

    /// The rounds by which the first player leads the best of the others.
    fn margin(&self) -> u32 {
        let [own, others @ ..] = self.wins;
        own.saturating_sub(others.into_iter().max().unwrap_or(0))
    }
}

impl Rules for Arena {
    fn tick(&mut self, input: TickInput) {
        self.events.begin_tick();
        self.ticks_in_phase += 1;
        match self.phase {
            Phase::Countdown => {
                self.take_turns(input);
                self.count_down();
            }
            Phase::Playing => {
                let turns = self.take_turns(input);
                self.play(turns);
            }
            Phase::RoundOver if self.ticks_in_phase == self.terms.result_time.0 => {
                self.begin_next_round()
            }
            Phase::RoundOver => {}
        }
    }

    fn standing(&self) -> Standing {
        let wins = &self.wins[..self.round.entrants.len()];
        let scores = Scores::new(wins).expect("a match has two to four snakes");
        let ending_for = |seat| if self.is_person(seat) { Ending::Won } else { Ending::Lost };
        let ending = self.champion().map(ending_for);
        let is_ranked = self.people == 1 && ending == Some(Ending::Won);
        Standing { scores, ranked_points: is_ranked.then(|| self.margin()), ending }
    }

    fn statistics(&self) -> Statistics {
        let rounds = (Statistic::Rounds, self.round_number);
        if self.people > 1 {
            return Statistics::new([rounds]);
        }
        Statistics::new([
            (Statistic::Knockouts, self.knockouts[0]),
            (Statistic::Length, self.longest[0]),
            rounds,
        ])
    }

    fn controls(&self) -> Controls {
        Controls::Turns { people: self.people }
    }

    fn focus(&self) -> Vec2 {
        let seat = self.round.living().next().unwrap_or(Seat::First);
        self.round.snake(seat).head().centre()
    }

    /// Every person plays as a normal rival would.
    fn demo_input(&self) -> TickInput {
        let mut input = TickInput::default();
        if self.phase == Phase::Playing && self.round.ticks_since_step == 0 {
            let Ticks(now) = self.round.time;
            let mut player = Rival::new(self.terms.normal, Rng::new(now.into()));
            for seat in self.round.seats().take(self.people) {
                let sight = self.memory.sight(seat, &self.round);
                input[seat].turn = sight.and_then(|sight| player.turn(&sight));
            }
        }
        input
    }

    fn heading(&self, seat: Seat) -> Option<Direction> {
        self.is_person(seat).then(|| self.round.snake(seat).heading())
    }

    fn turn_toward(&self, point: Vec2) -> Option<Direction> {
        let snake = self.round.snake(Seat::First);
        Some(snake.steering.toward(point - snake.head().centre()))
    }
}
