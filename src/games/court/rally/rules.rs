//! A tick of play: the balls against the board, the lives, and the step from phase to phase.

use arrayvec::ArrayVec;

use super::board::Board;
use super::event::RallyEvent;
use super::gems::crossing_x;
use super::pickups::{MAX_BALLS, Powers};
use super::picture::MAX_WALLS;
use super::tally::Tally;
use super::terms::{StageRun, Terms};
use crate::games::court::flight::{Flight, Phase};
use crate::games::court::{
    Ball, BallId, ColliderId, Contact, Court, Dimensions, PaddleInput, shot,
};
use crate::games::tour::Goals;
use crate::games::{
    Assists, Controls, Ending, Events, Rules, Seat, Side, StageId, Standing, Statistic, Statistics,
    TickInput, Ticks,
};
use crate::geometry::{Rng, Vec2};

/// A trip through a portal is long, so it counts as this many of a ball's deflections.
const PORTAL_DEFLECTIONS: u32 = 2;
const STAGE_POINTS: u32 = 50;
const BOSS_HIT_POINTS: u32 = 25;
const BOSS_PHASE_POINTS: u32 = 50;
/// For each second by which a stage is cleared within its par.
const POINTS_PER_SPARE_SECOND: u32 = 15;
/// A ball on fire breaks the bricks within this of its centre.
const FLAME_REACH: f32 = 14.0;

#[derive(Clone, Debug)]
pub struct Rally {
    pub court: Court,
    pub board: Board,
    pub events: Events<RallyEvent>,
    /// How many stages of a score run are cleared.
    pub cleared: u32,
    /// The index of the stage's phase that is in play.
    pub phase: u32,
    /// In a score run, par is the moment at which the present stage's speed bonus reaches 0.
    pub goals: Goals,
    pub(super) terms: Terms,
    pub(super) run: StageRun,
    pub(super) tally: Tally,
    pub(super) powers: Powers,
    pub(super) ending: Option<Ending>,
    course: Course,
}

#[derive(Clone, Debug)]
enum Course {
    /// One stage, with no chance in it.
    TourStage { endless_lives: bool },
    /// One stage after another, picked by `rng`.
    ScoreRun { rng: Rng },
}

fn lay_out(run: StageRun, phase: u32) -> Board {
    let picture = &run.stage.phases[phase as usize].picture;
    let picture = if run.is_mirrored { &picture.mirrored() } else { picture };
    Board::new(picture, run.stage.boss, phase)
}

fn slow_down(ball: &mut Ball, top_speed: f32) {
    if ball.velocity.length() > top_speed {
        ball.velocity = ball.velocity.unit() * top_speed;
    }
}

impl Rally {
    /// With no `stage`, it is a score run.
    pub fn new(terms: Terms, stage: Option<StageId>, assists: Assists, seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        let (run, course) = match stage {
            Some(id) => {
                (terms.tour_stage(id), Course::TourStage { endless_lives: assists.endless_lives })
            }
            None => (terms.score_run_stage(0, &mut rng), Course::ScoreRun { rng }),
        };
        let dimensions = Dimensions {
            ball_radius: terms.ball_radius,
            paddle_half_width: run.paddle_half_width,
            paddle_depth: terms.paddle_depth,
        };
        let mut court = Court::new(dimensions, Ball::default());
        court.colliders.reserve(MAX_WALLS);
        court.flights.reserve(MAX_BALLS);
        let mut rally = Self {
            court,
            board: lay_out(run, 0),
            events: Events::default(),
            cleared: 0,
            phase: 0,
            goals: Goals::new(run.stage.par),
            terms,
            run,
            tally: Tally::NEW,
            powers: Powers::default(),
            ending: None,
            course,
        };
        rally.serve();
        rally
    }

    pub(super) fn is_tour(&self) -> bool {
        matches!(self.course, Course::TourStage { .. })
    }

    pub(super) fn lives(&self) -> u32 {
        match self.course {
            Course::TourStage { endless_lives: true } => self.terms.lives,
            _ => self.terms.lives - self.goals.losses,
        }
    }

    /// The ball that will reach a paddle first.
    pub(super) fn urgent_flight(&self) -> &Flight {
        let ticks_away = |flight: &&Flight| match flight.phase {
            Phase::Flying => {
                let line = self.court.dimensions.line(flight.ball.heading());
                (line - flight.ball.at.y) / flight.ball.velocity.y
            }
            Phase::Carried { .. } => f32::MAX,
            _ => f32::INFINITY,
        };
        let flights = &self.court.flights;
        flights.iter().min_by(|a, b| ticks_away(a).total_cmp(&ticks_away(b))).unwrap_or(&flights[0])
    }

    /// What clearing the stage at this moment adds to its points, before the multiplier.
    pub(super) fn speed_bonus(&self) -> u32 {
        let spare = Ticks(self.goals.par.0.saturating_sub(self.goals.played.0));
        POINTS_PER_SPARE_SECOND * (spare.0 / Ticks::PER_SECOND)
    }

    pub fn has_fire(&self) -> bool {
        self.powers.has_fire()
    }

    fn serve(&mut self) {
        self.powers = Powers::default();
        self.tally.keep_multiplier();
        self.court.dimensions.paddle_half_width = self.run.paddle_half_width;
        self.court.serve(Side::Bottom, self.terms.serve_slope, self.run.ball_speed);
        self.board.update_colliders(&mut self.court.colliders);
    }

    fn move_board(&mut self) {
        let board = &mut self.board;
        board.clock += 1;
        board.bricks.tick(&mut self.tally, &mut self.events);
        if let Some(boss) = &mut board.boss {
            let ball =
                self.court.balls_in_play().next().filter(|_| self.terms.bosses_drift_to_ball);
            let ball_x = ball.map(|ball| crossing_x(ball, boss.at.y, self.terms.ball_radius));
            boss.tick(board.clock, ball_x, &mut board.bricks);
        }
        board.update_colliders(&mut self.court.colliders);
    }

    fn handle_contact(&mut self, contact: Contact) {
        match contact {
            Contact::Returned(..) => {
                // With several balls, one may come back while another is about to score.
                if self.court.flights.len() > 1 {
                    self.tally.keep_multiplier();
                }
                self.tally.end_crossing();
            }
            Contact::Deflected(BallId(index), collider) => {
                slow_down(&mut self.court.flights[index].ball, self.terms.deflected_speed);
                self.strike(collider, self.court.flights[index].ball.at);
            }
            Contact::Delivered(BallId(index)) => {
                self.events.add(RallyEvent::Teleported, self.court.flights[index].ball.at);
            }
            Contact::Out(..) => {}
        }
    }

    fn strike(&mut self, ColliderId(index): ColliderId, at: Vec2) {
        if let Some(wall) = self.board.walls.get_mut(index) {
            wall.struck_at = Some(self.board.clock);
        } else if let Some(boss) = &mut self.board.boss
            && boss.body() == Some(self.court.colliders[index])
            && boss.strike()
        {
            let points = self.tally.earn(BOSS_HIT_POINTS);
            self.events.add(RallyEvent::BossHit { points }, at);
        }
    }

    /// Lets the bricks, wells, portals and pickups act on a ball that is flying.
    fn cross_board(&mut self, index: usize) {
        let board = &mut self.board;
        let flight = &mut self.court.flights[index];
        if self.powers.has_fire() {
            board.bricks.burn(flight.ball.at, FLAME_REACH, &mut self.tally, &mut self.events);
        } else if let Some((cell, bounced)) =
            board.bricks.bounce(flight.previous, flight.ball, self.terms.ball_radius)
        {
            flight.ball = bounced;
            slow_down(&mut flight.ball, self.terms.deflected_speed);
            board.bricks.hit(cell, &mut self.tally, &mut self.events);
        }
        if board.bend(&mut flight.ball) {
            slow_down(&mut flight.ball, self.terms.deflected_speed);
        }
        if let Some(portal) = board.portal_entered(flight) {
            flight.phase = Phase::Carried { to: portal.twin };
            flight.deflections += PORTAL_DEFLECTIONS;
            flight.ball.spin = 0.0;
            slow_down(&mut flight.ball, self.terms.deflected_speed);
            self.tally.keep_multiplier();
        } else if let Some(taken) =
            board.pickups.iter().position(|it| it.is_taken_at(flight.ball.at))
        {
            let pickup = board.pickups.remove(taken);
            self.powers.grant(pickup.kind, *flight, &mut self.court);
            self.tally.keep_multiplier();
            self.events.add(RallyEvent::PickupTaken, pickup.at);
        }
    }

    fn collect_gems(&mut self) {
        let flying = self.court.flights.iter().filter(|flight| flight.phase == Phase::Flying);
        let balls: ArrayVec<Ball, MAX_BALLS> = flying.map(|flight| flight.ball).collect();
        let clock = self.board.clock as f32;
        let Terms { ball_radius, gems_drift_to_ball, .. } = self.terms;
        let gems = &mut self.board.gems;
        gems.tick(
            &balls,
            ball_radius,
            clock,
            gems_drift_to_ball,
            &mut self.tally,
            &mut self.events,
        );
    }

    /// Only the last ball costs a life.
    fn drop_lost_balls(&mut self) {
        for index in (0..self.court.flights.len()).rev() {
            let flight = self.court.flights[index];
            if !self.court.has_left(&flight) {
                continue;
            }
            if self.court.remove_ball(BallId(index)) {
                self.court.miss = None;
                self.events.add(RallyEvent::ExtraBallLost, flight.ball.at);
                continue;
            }
            self.events.add(RallyEvent::LifeLost, flight.ball.at);
            self.goals.losses += 1;
            self.tally.lose_ball();
            match self.lives() {
                0 => self.ending = Some(Ending::Lost),
                _ => self.serve(),
            }
        }
    }

    /// Goes on from a cleared board to the stage's next phase, the next stage or the end.
    fn advance(&mut self) {
        if let Some(boss) = &self.board.boss {
            let points = self.tally.earn(BOSS_PHASE_POINTS);
            self.events.add(RallyEvent::BossBeaten { points }, boss.at);
        }
        if self.phase as usize + 1 < self.run.stage.phases.len() {
            self.phase += 1;
        } else {
            let points = self.tally.earn(STAGE_POINTS + self.speed_bonus());
            self.events.add(RallyEvent::StageCleared { points }, self.focus());
            let Course::ScoreRun { rng } = &mut self.course else {
                self.ending = Some(Ending::Won);
                return;
            };
            self.cleared += 1;
            self.phase = 0;
            self.run = self.terms.score_run_stage(self.cleared, rng);
            self.goals.par = Ticks(self.goals.played.0 + self.run.stage.par.0);
        }
        self.board = lay_out(self.run, self.phase);
        self.tally.end_crossing();
        self.serve();
    }
}

impl Rules for Rally {
    fn tick(&mut self, input: TickInput) {
        self.events.begin_tick();
        self.goals.tick();
        self.powers.tick();
        self.move_board();
        self.court.dimensions.paddle_half_width =
            self.run.paddle_half_width * self.powers.widening();

        let speed = self.run.ball_speed;
        let streak = self.tally.streak();
        let paddles = [PaddleInput::of(input, Seat::First); 2];
        self.court.tick(paddles, &mut self.events, |ball, hit| {
            shot::strike(ball, hit, speed);
            streak
        });
        for index in 0..self.court.contacts().len() {
            self.handle_contact(self.court.contacts()[index]);
        }
        for index in 0..self.court.flights.len() {
            if self.court.flights[index].phase == Phase::Flying {
                self.cross_board(index);
            }
        }
        self.collect_gems();
        if self.board.is_cleared() {
            self.advance();
        } else {
            self.drop_lost_balls();
        }
    }

    fn standing(&self) -> Standing {
        if self.is_tour() {
            self.goals.standing([self.tally.score].into(), self.ending)
        } else {
            Standing::solo(self.tally.score, self.ending)
        }
    }

    fn statistics(&self) -> Statistics {
        let stage = (!self.is_tour()).then_some((Statistic::Stage, self.cleared + 1));
        Statistics::new(stage.into_iter().chain([
            (Statistic::Gems, self.tally.gems),
            (Statistic::BestMultiplier, self.tally.best_multiplier),
        ]))
    }

    fn controls(&self) -> Controls {
        self.court.controls(1)
    }

    fn focus(&self) -> Vec2 {
        self.urgent_flight().ball.at
    }

    fn demo_input(&self) -> TickInput {
        if self.court.is_serving() {
            return TickInput::paddle(self.court.paddle_x(Side::Bottom));
        }
        // Taking the ball off centre sends it roughly at the first target.
        let x = self.focus().x;
        let target = self.board.targets().next().map_or(x, |at| at.x);
        TickInput::paddle(x - ((target - x) / 4.0).clamp(-55.0, 55.0))
    }
}
