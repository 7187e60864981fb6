//! The rules of version 1: gems, the multiplier, lives and the step from stage to stage.

use super::endless;
use super::stages::{Gems, STAGES, WIDE};
use crate::games::court::rally::event::RallyEvent;
use crate::games::court::{Ball, Contact, Court, Dimensions, PaddleInput, per_tick, shot};
use crate::games::{
    Controls, Ending, Events, Rules, Seat, Side, Standing, Statistic, Statistics, TickInput,
};
use crate::geometry::{Rng, Vec2};

const DIMENSIONS: Dimensions =
    Dimensions { ball_radius: 7.0, paddle_half_width: WIDE, paddle_depth: 10.0 };
pub const LIVES: u32 = 3;
const GEM_POINTS: u32 = 10;
const STAGE_POINTS: u32 = 50;
const MAX_MULTIPLIER: u32 = 8;

/// After this many empty crossings in a row, each one wears the paddles down, until a gem or a new
/// ball restores them. Otherwise the best score would go to whoever played safe the longest.
const PATIENT_CROSSINGS: u32 = 4;
const WEAR_PER_CROSSING: f32 = 6.0;
const WORN_HALF_WIDTH: f32 = 16.0;

const FIRST_SPEED: f32 = per_tick(480.0);
const GAIN_PER_STAGE: f32 = per_tick(20.0);
/// With obstacles kept to their band, this leaves 300 ms after any deflection.
const TOP_SPEED: f32 = per_tick(770.0);

#[derive(Clone, Debug)]
pub struct RallyV1 {
    pub court: Court,
    pub events: Events<RallyEvent>,
    pub gems: Gems,
    /// From 1.
    pub stage: u32,
    pub lives: u32,
    /// Gives each stage its own random stream, so that a seed's stages are the same however they are played.
    stage_seeds: Rng,
    rng: Rng,
    /// Ticks since the stage began, which set the positions of the gems that move.
    pub(super) clock: u32,
    pub(super) score: u32,
    pub(super) multiplier: u32,
    crossing: Crossing,
    /// Crossings since the last gem or serve.
    empty_crossings: u32,
    /// The paddles' half width in this stage, before any wear.
    half_width: f32,
    gems_taken: u32,
    best_multiplier: u32,
}

/// What the ball has done since it left a paddle, which decides the next multiplier.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Crossing {
    /// Not the player's shot, so there is nothing to lose.
    Served,
    Empty,
    Collected,
}

impl RallyV1 {
    pub fn new(seed: u64) -> Self {
        let mut rally = Self {
            court: Court::new(DIMENSIONS, Ball::default()),
            events: Events::default(),
            gems: Gems::new(),
            stage: 0,
            lives: LIVES,
            stage_seeds: Rng::new(seed),
            rng: Rng::new(seed),
            clock: 0,
            score: 0,
            multiplier: 1,
            crossing: Crossing::Served,
            empty_crossings: 0,
            half_width: WIDE,
            gems_taken: 0,
            best_multiplier: 1,
        };
        rally.court.deflection = shot::Deflection::Unchecked;
        rally.next_stage();
        rally
    }

    fn next_stage(&mut self) {
        self.stage += 1;
        self.rng = self.stage_seeds.fork();
        self.clock = 0;
        let layout = match STAGES.get(self.stage as usize - 1) {
            Some(stage) => stage.lay_out(&mut self.rng),
            None => endless::lay_out(self.stage, &mut self.rng),
        };
        self.gems = layout.gems;
        self.half_width = layout.half_width;
        self.court.colliders.clear();
        self.court.colliders.extend(layout.obstacles);
        self.serve();
    }

    fn speed(&self) -> f32 {
        (FIRST_SPEED + GAIN_PER_STAGE * (self.stage - 1) as f32).min(TOP_SPEED)
    }

    fn serve(&mut self) {
        let slope = shot::serve_slope(&mut self.rng);
        self.court.serve(Side::Bottom, slope, self.speed());
        self.crossing = Crossing::Served;
        self.wear(0);
    }

    fn wear(&mut self, empty_crossings: u32) {
        let worn = empty_crossings.saturating_sub(PATIENT_CROSSINGS) as f32 * WEAR_PER_CROSSING;
        self.empty_crossings = empty_crossings;
        self.court.dimensions.paddle_half_width = (self.half_width - worn).max(WORN_HALF_WIDTH);
    }

    pub(super) fn paddles_are_worn(&self) -> bool {
        self.empty_crossings > PATIENT_CROSSINGS
    }

    /// The number of the only numbered gem that can be taken now.
    pub(super) fn next_number(&self) -> Option<u8> {
        self.gems.iter().filter_map(|&(_, number)| number).min()
    }

    fn collect(&mut self) {
        let ball = self.court.ball().at;
        let clock = self.clock as f32;
        let next = self.next_number();
        for (gem, number) in &mut self.gems {
            let is_open = number.is_none() || *number == next;
            if is_open && gem.strike(ball, DIMENSIONS.ball_radius, clock) {
                self.crossing = Crossing::Collected;
                let points = GEM_POINTS * self.multiplier;
                self.score = self.score.saturating_add(points);
                self.gems_taken += u32::from(gem.hits_left == 0);
                let streak = self.multiplier as u8 - 1;
                self.events.add(RallyEvent::GemTaken { points, streak }, gem.at(clock));
            }
        }
        self.gems.retain(|(gem, _)| gem.hits_left > 0);
        if self.crossing == Crossing::Collected {
            self.wear(0);
        }
    }

    fn end_crossing(&mut self) {
        self.multiplier = match self.crossing {
            Crossing::Served => self.multiplier,
            Crossing::Empty => {
                self.wear(self.empty_crossings + 1);
                (self.multiplier / 2).max(1)
            }
            Crossing::Collected => (self.multiplier + 1).min(MAX_MULTIPLIER),
        };
        self.best_multiplier = self.best_multiplier.max(self.multiplier);
        self.crossing = Crossing::Empty;
    }
}

impl Rules for RallyV1 {
    fn tick(&mut self, input: TickInput) {
        self.events.begin_tick();
        self.clock += 1;
        let speed = self.speed();
        let streak = self.multiplier as u8 - 1;
        let paddles = [PaddleInput::of(input, Seat::First); 2];
        self.court.tick(paddles, &mut self.events, |ball, hit| {
            shot::strike(ball, hit, speed);
            streak
        });
        if self.court.lost_at().is_some() {
            self.lives -= 1;
            self.multiplier = 1;
            self.events.add(RallyEvent::LifeLost, self.court.ball().at);
            if self.lives > 0 {
                self.serve();
            }
        } else if self.court.contacts().iter().any(|it| matches!(it, Contact::Returned(..))) {
            self.end_crossing();
        } else if self.court.is_flying() {
            self.collect();
        }
        if self.gems.is_empty() {
            let points = STAGE_POINTS * self.multiplier;
            self.score = self.score.saturating_add(points);
            self.events.add(RallyEvent::StageCleared { points }, self.court.ball().at);
            self.end_crossing();
            self.next_stage();
        }
    }

    fn standing(&self) -> Standing {
        Standing::solo(self.score, (self.lives == 0).then_some(Ending::Lost))
    }

    fn statistics(&self) -> Statistics {
        Statistics::new([
            (Statistic::Stage, self.stage),
            (Statistic::Gems, self.gems_taken),
            (Statistic::BestMultiplier, self.best_multiplier),
        ])
    }

    fn controls(&self) -> Controls {
        self.court.controls(1)
    }

    fn focus(&self) -> Vec2 {
        self.court.ball().at
    }

    /// The menu never shows retired rules.
    fn demo_input(&self) -> TickInput {
        TickInput::default()
    }
}
