//! Rally's rules: gems, the multiplier, lives and the step from stage to stage.

use super::endless;
use super::gem::{self, Gem, Gems};
use super::stages::{STAGES, WIDE};
use crate::games::court::{Ball, Contact, Court, Dimensions, PaddleInput, per_tick, shot};
use crate::games::{
    Controls, CueKind, Cues, Ending, Prize, Rules, Seat, Side, Standing, Statistic, Statistics,
    TickInput,
};
use crate::geometry::{Rng, Vec2};

pub(super) const DIMENSIONS: Dimensions =
    Dimensions { ball_radius: 7.0, paddle_half_width: WIDE, paddle_depth: 10.0 };
pub(super) const LIVES: u32 = 3;
pub(super) const GEM_POINTS: u32 = 10;
pub(super) const STAGE_POINTS: u32 = 50;
pub(super) const MAX_MULTIPLIER: u32 = 8;

/// After this many empty crossings in a row, each one wears the paddles down, until a gem or a new
/// ball restores them. Otherwise the best score would go to whoever played safe the longest.
const PATIENT_CROSSINGS: u32 = 4;
const WEAR_PER_CROSSING: f32 = 6.0;
const WORN_HALF_WIDTH: f32 = 16.0;

const FIRST_SPEED: f32 = per_tick(480.0);
const GAIN_PER_STAGE: f32 = per_tick(20.0);
/// With obstacles kept to their band, this leaves 300 ms after any deflection.
pub(super) const TOP_SPEED: f32 = per_tick(770.0);

#[derive(Clone, Debug)]
pub struct Rally {
    pub court: Court,
    pub gems: Gems,
    /// From 1.
    pub stage: u32,
    pub lives: u32,
    /// Gives each stage its own random stream, so that a seed's stages are the same however they are played.
    stage_seeds: Rng,
    rng: Rng,
    /// The key of the stage's hint.
    pub(super) hint: Option<&'static str>,
    /// Ticks since the stage began, which place the gems that move.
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

/// How the ball's present trip across the court bears on the multiplier.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Crossing {
    /// Not the player's shot, so there is nothing to lose.
    Served,
    Empty,
    Collected,
}

impl Rally {
    pub fn new(seed: u64) -> Self {
        let mut rally = Self {
            court: Court::new(DIMENSIONS, Ball::default()),
            gems: Gems::new(),
            stage: 0,
            lives: LIVES,
            stage_seeds: Rng::new(seed),
            rng: Rng::new(seed),
            hint: None,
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
        self.hint = layout.hint;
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

    /// Where a gem is now.
    pub fn place_of(&self, gem: &Gem) -> Vec2 {
        gem.at(self.clock as f32)
    }

    /// The gems that the ball can take now. Of numbered ones, that is only the lowest.
    pub fn open_gems(&self) -> impl Iterator<Item = &Gem> {
        let next = gem::next_number(&self.gems);
        self.gems.iter().filter(move |gem| gem.is_open(next))
    }

    fn collect(&mut self, cues: &mut Cues) {
        let ball = self.court.ball().at;
        let clock = self.clock as f32;
        let next = gem::next_number(&self.gems);
        for gem in &mut self.gems {
            if gem.is_open(next) && gem.strike(ball, DIMENSIONS.ball_radius, clock) {
                self.crossing = Crossing::Collected;
                let points = GEM_POINTS * self.multiplier;
                self.score = self.score.saturating_add(points);
                self.gems_taken += u32::from(gem.hits_left == 0);
                let streak = self.multiplier as u8 - 1;
                cues.add(CueKind::PrizeTaken { prize: Prize::Gem, points, streak }, gem.at(clock));
            }
        }
        self.gems.retain(|gem| gem.hits_left > 0);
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

impl Rules for Rally {
    fn tick(&mut self, input: TickInput, cues: &mut Cues) {
        self.clock += 1;
        let speed = self.speed();
        let streak = self.multiplier as u8 - 1;
        self.court.tick([PaddleInput::of(input, Seat::First); 2], cues, |ball, stroke| {
            shot::strike(ball, stroke, speed);
            streak
        });
        if self.court.lost_at().is_some() {
            self.lives -= 1;
            self.multiplier = 1;
            cues.add(CueKind::Missed, self.court.ball().at);
            if self.lives > 0 {
                self.serve();
            }
        } else if self.court.contacts().iter().any(|it| matches!(it, Contact::Returned(..))) {
            self.end_crossing();
        } else if self.court.is_flying() {
            self.collect(cues);
        }
        if self.gems.is_empty() {
            let points = STAGE_POINTS * self.multiplier;
            self.score = self.score.saturating_add(points);
            cues.add(CueKind::StageCleared { points }, self.court.ball().at);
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

    fn demo_input(&self) -> TickInput {
        // Leaning toward the first gem sends the ball roughly at it.
        let x = self.court.ball().at.x;
        let gem = self.open_gems().next().map_or(x, |gem| self.place_of(gem).x);
        TickInput::paddle(x - ((gem - x) / 4.0).clamp(-45.0, 45.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::court::rally::stages;
    use crate::geometry::vec2;

    /// Plays until the next return, with a gem dropped in the ball's way or not.
    fn cross(rally: &mut Rally, with_gem: bool) {
        rally.gems = [Gem::plain(vec2(-999.0, 0.0))].into_iter().collect();
        let mut dropped = !with_gem;
        let heading = rally.court.ball().heading();
        while rally.court.ball().heading() == heading {
            if !dropped && rally.court.is_flying() {
                rally.gems.push(Gem::plain(rally.court.ball().at));
                dropped = true;
            }
            rally.tick(TickInput::paddle(rally.court.ball().at.x), &mut Cues::default());
        }
    }

    #[test]
    fn crossings_with_a_gem_build_the_multiplier_and_an_empty_one_halves_it() {
        let mut rally = Rally::new(1);
        let steps = [(true, 10, 2), (true, 30, 3), (true, 60, 4), (false, 60, 2), (true, 80, 3)];
        for (with_gem, score, multiplier) in steps {
            cross(&mut rally, with_gem);
            assert_eq!((rally.score, rally.multiplier), (score, multiplier));
        }
    }

    #[test]
    fn a_long_drought_wears_the_paddles_and_a_gem_restores_them() {
        let mut rally = Rally::new(1);
        for (crossings, with_gem, half_width) in
            [(5, false, 90.0), (2, false, 78.0), (30, false, 16.0), (1, true, 90.0)]
        {
            (0..crossings).for_each(|_| cross(&mut rally, with_gem));
            assert_eq!(rally.court.dimensions.paddle_half_width, half_width);
        }
    }

    #[test]
    fn the_ball_serves_itself_until_three_are_lost() {
        let mut rally = Rally::new(1);
        let mut misses = 0;
        while rally.standing().ending.is_none() {
            let mut cues = Cues::default();
            let away = if rally.court.ball().at.x < 640.0 { 1280.0 } else { 0.0 };
            rally.tick(TickInput::paddle(away), &mut cues);
            misses += cues.iter().filter(|cue| cue.kind == CueKind::Missed).count();
        }
        assert_eq!(misses, 3);
    }

    #[test]
    fn the_seed_varies_serves_and_gems() {
        let one = Rally::new(1);
        let other = Rally::new(2);
        assert_ne!(one.court.ball().velocity, other.court.ball().velocity);
        assert_ne!(one.gems[0].at(0.0), other.gems[0].at(0.0));
    }

    #[test]
    fn obstacles_keep_to_their_band_and_gems_keep_clear_of_them() {
        for seed in 0..30 {
            let mut rally = Rally::new(seed);
            while rally.stage <= 40 {
                assert!(rally.gems.len() >= 3);
                for wall in &rally.court.colliders {
                    for y in [wall.from.y, wall.to.y] {
                        let band = stages::OBSTACLE_BAND;
                        assert!(
                            band.contains(&(y - wall.radius)) && band.contains(&(y + wall.radius))
                        );
                    }
                    for (gem, clock) in
                        rally.gems.iter().flat_map(|gem| (0..20).map(move |n| (gem, n)))
                    {
                        let gap =
                            wall.offset_to(gem.at(clock as f32 * 80.0)).length() - wall.radius;
                        assert!(gap > Gem::RADIUS, "seed {seed}, stage {}", rally.stage);
                    }
                }
                rally.next_stage();
            }
        }
    }
}
