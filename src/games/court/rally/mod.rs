//! Rally: one player aims the ball through gems with both paddles, stage after stage.

mod endless;
mod gem;
mod stages;
mod view;

use super::{Ball, Court, Gear, Outcome, per_tick, shot};
use crate::games::{
    Controls, Cues, Ending, Happening, Input, Mode, Poster, Ranking, Rules, Side, Standing, Ticks,
};
use crate::geometry::{Dice, Vec2};
use crate::scene::Hue;
pub use gem::{Gem, Gems};
pub use stages::STAGES;

pub static MODE: Mode = Mode {
    name: "rally",
    title: "Rally",
    blurb: "Aim the ball through the gems. Each return sets up your next shot.",
    hue: Hue::Cyan,
    rules_version: 1,
    options: &[],
    ranking: Ranking::Score,
    seeded: true,
    races: true,
    classic: false,
    guards_restart: true,
    stop_and_go: false,
    poster: Poster { ticks: Ticks(915), zoom: 3.2 },
    start: |_, seed| Box::new(Rally::new(seed)),
};

const GEAR: Gear = Gear { ball_radius: 7.0, half_width: 90.0, depth: 10.0 };
const LIVES: u32 = 3;
const GEM_POINTS: u32 = 10;
const STAGE_POINTS: u32 = 50;
const MAX_MULTIPLIER: u32 = 8;
const GUIDED_STAGES: u32 = 4;

/// After this many empty crossings in a row, each one wears the paddles down, until a gem or a new
/// ball restores them. Otherwise the best score would go to whoever played safe the longest.
const PATIENT_CROSSINGS: u32 = 4;
const WEAR_PER_CROSSING: f32 = 6.0;
const WORN_HALF_WIDTH: f32 = 16.0;

const FIRST_SPEED: f32 = per_tick(480.0);
const GAIN_PER_STAGE: f32 = per_tick(20.0);
/// With obstacles kept to [`stages::OBSTACLE_BAND`], this leaves 300 ms after any deflection.
const TOP_SPEED: f32 = per_tick(770.0);

#[derive(Clone, Debug)]
pub struct Rally {
    pub court: Court,
    pub gems: Gems,
    /// From 1.
    pub stage: u32,
    pub lives: u32,
    /// Gives each stage its own dice, so that a seed's stages are the same however they are played.
    stage_seeds: Dice,
    dice: Dice,
    hint: &'static str,
    /// Ticks since the stage began, which place the gems that move.
    clock: u32,
    score: u32,
    multiplier: u32,
    crossing: Crossing,
    /// Crossings since the last gem or serve.
    empty_crossings: u32,
    /// The paddles' half width in this stage, before any wear.
    half_width: f32,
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
            court: Court::new(GEAR, Ball::default()),
            gems: Gems::new(),
            stage: 0,
            lives: LIVES,
            stage_seeds: Dice::new(seed),
            dice: Dice::new(seed),
            hint: "",
            clock: 0,
            score: 0,
            multiplier: 1,
            crossing: Crossing::Served,
            empty_crossings: 0,
            half_width: GEAR.half_width,
        };
        rally.next_stage();
        rally
    }

    fn next_stage(&mut self) {
        self.stage += 1;
        (self.dice, self.clock) = (self.stage_seeds.fork(), 0);
        let layout = match STAGES.get(self.stage as usize - 1) {
            Some(stage) => stage.lay_out(&mut self.dice),
            None => endless::lay_out(self.stage, &mut self.dice),
        };
        (self.gems, self.hint) = (layout.gems, layout.hint);
        (self.court.obstacles, self.half_width) = (layout.obstacles, layout.half_width);
        self.serve();
    }

    fn speed(&self) -> f32 {
        (FIRST_SPEED + GAIN_PER_STAGE * (self.stage - 1) as f32).min(TOP_SPEED)
    }

    fn serve(&mut self) {
        let slope = shot::serve_slope(&mut self.dice);
        self.court.serve(Side::Bottom, slope, self.speed());
        self.crossing = Crossing::Served;
        self.wear(0);
    }

    fn wear(&mut self, empty_crossings: u32) {
        let worn = empty_crossings.saturating_sub(PATIENT_CROSSINGS) as f32 * WEAR_PER_CROSSING;
        self.empty_crossings = empty_crossings;
        self.court.gear.half_width = (self.half_width - worn).max(WORN_HALF_WIDTH);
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
        let (ball, clock, next) =
            (self.court.ball.at, self.clock as f32, gem::next_number(&self.gems));
        for gem in &mut self.gems {
            if gem.is_open(next) && gem.strike(ball, GEAR.ball_radius, clock) {
                self.crossing = Crossing::Collected;
                let points = GEM_POINTS * self.multiplier;
                self.score = self.score.saturating_add(points);
                let streak = self.multiplier as u8 - 1;
                cues.add(Happening::Prize { points, hue: Hue::Gold, streak }, gem.at(clock));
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
        self.crossing = Crossing::Empty;
    }
}

impl Rules for Rally {
    fn tick(&mut self, input: Input, cues: &mut Cues) {
        self.clock += 1;
        let (speed, streak) = (self.speed(), self.multiplier as u8 - 1);
        let outcome = self.court.tick([input.paddles[0]; 2], cues, |ball, stroke| {
            shot::strike(ball, stroke, speed);
            streak
        });
        match outcome {
            Some(Outcome::Returned) => self.end_crossing(),
            Some(Outcome::Out(_)) => {
                (self.lives, self.multiplier) = (self.lives - 1, 1);
                cues.add(Happening::Miss, self.court.ball.at);
                if self.lives > 0 {
                    self.serve();
                }
            }
            None if self.court.is_flying() => self.collect(cues),
            None => {}
        }
        if self.gems.is_empty() {
            let (points, at) = (STAGE_POINTS * self.multiplier, self.court.ball.at);
            self.score = self.score.saturating_add(points);
            cues.add(Happening::Cleared { points }, at);
            self.end_crossing();
            self.next_stage();
        }
    }

    fn standing(&self) -> Standing {
        Standing::solo(self.score, (self.lives == 0).then_some(Ending::Lost))
    }

    fn controls(&self) -> Controls {
        self.court.controls(false)
    }

    fn focus(&self) -> Vec2 {
        self.court.ball.at
    }

    fn demo_input(&self) -> Input {
        // Leaning toward the first gem sends the ball roughly at it.
        let x = self.court.ball.at.x;
        let gem = self.open_gems().next().map_or(x, |gem| self.place_of(gem).x);
        Input::paddle(x - ((gem - x) / 4.0).clamp(-45.0, 45.0))
    }

    fn trail(&self) -> Option<f32> {
        self.court.trail()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::vec2;

    /// Plays until the next return, with a gem dropped in the ball's way or not.
    fn cross(rally: &mut Rally, with_gem: bool) {
        rally.gems = [Gem::plain(vec2(-999.0, 0.0))].into_iter().collect();
        let (mut dropped, heading) = (!with_gem, rally.court.ball.heading());
        while rally.court.ball.heading() == heading {
            if !dropped && rally.court.is_flying() {
                rally.gems.push(Gem::plain(rally.court.ball.at));
                dropped = true;
            }
            rally.tick(Input::paddle(rally.court.ball.at.x), &mut Cues::default());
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
            assert_eq!(rally.court.gear.half_width, half_width);
        }
    }

    #[test]
    fn the_ball_serves_itself_until_three_are_lost() {
        let (mut rally, mut misses) = (Rally::new(1), 0);
        while rally.standing().ending.is_none() {
            let mut cues = Cues::default();
            let away = if rally.court.ball.at.x < 640.0 { 1280.0 } else { 0.0 };
            rally.tick(Input::paddle(away), &mut cues);
            misses += cues.iter().filter(|cue| cue.what == Happening::Miss).count();
        }
        assert_eq!(misses, 3);
    }

    #[test]
    fn the_seed_varies_serves_and_gems() {
        let (one, other) = (Rally::new(1), Rally::new(2));
        assert_ne!(one.court.ball.velocity, other.court.ball.velocity);
        assert_ne!(one.gems[0].at(0.0), other.gems[0].at(0.0));
    }

    #[test]
    fn obstacles_keep_to_their_band_and_gems_keep_clear_of_them() {
        for seed in 0..30 {
            let mut rally = Rally::new(seed);
            while rally.stage <= 40 {
                assert!(rally.gems.len() >= 3);
                for wall in &rally.court.obstacles {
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
