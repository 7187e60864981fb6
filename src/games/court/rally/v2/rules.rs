//! A tick of play: the balls against the board, the lives, and the step from picture to picture.

use arrayvec::ArrayVec;

use super::board::{Board, MAX_COLLIDERS};
use super::course::Leg;
use super::gems::way_x;
use super::pickups::{MAX_BALLS, Powers};
use super::picture::Picture;
use super::stages;
use super::tally::Tally;
use crate::games::court::flight::{Flight, Phase};
use crate::games::court::rally::rules::{DIMENSIONS, LIVES, STAGE_POINTS};
use crate::games::court::{Ball, BallId, ColliderId, Contact, Court, PaddleInput, per_tick, shot};
use crate::games::tour::Goals;
use crate::games::{
    Assists, Controls, CueKind, Cues, Ending, Rules, Seat, Side, StageId, Standing, Statistic,
    Statistics, TickInput, Ticks,
};
use crate::geometry::{Rng, Vec2};

/// Whatever turns a ball slows it to this, which leaves 300 ms from the band's edge to a paddle.
const TURNED_SPEED: f32 = per_tick(540.0);
/// A trip through a portal is long, so it counts as several turns toward a ball's limit.
const PORTAL_DEFLECTIONS: u32 = 2;
/// Every serve is alike, so that a stage can be learnt.
const SERVE_SLOPE: f32 = 0.2;
const BOSS_HIT_POINTS: u32 = 25;
const BOSS_PHASE_POINTS: u32 = 50;
/// For each second by which a stage is cleared within its par.
const POINTS_PER_SPARE_SECOND: u32 = 15;
/// A ball on fire breaks the bricks within this of its centre.
const FLAME_REACH: f32 = 14.0;

#[derive(Clone, Debug)]
pub struct RallyV2 {
    pub court: Court,
    pub board: Board,
    /// The stages that are behind the player.
    pub cleared: u32,
    /// Which of the stage's pictures is in play, from 0.
    pub phase: u32,
    /// In a score run, par is the moment at which the present stage stops paying for speed.
    pub goals: Goals,
    pub(super) leg: Leg,
    pub(super) tally: Tally,
    pub(super) powers: Powers,
    pub(super) assists: Assists,
    pub(super) ending: Option<Ending>,
    /// Draws a score run's stages, and nothing else. A stage of the tour has no chance in it.
    draw: Option<Rng>,
}

fn lay_out(leg: Leg, phase: u32) -> Option<Board> {
    let stage = stages::get(leg.stage);
    let text = stage.pictures.get(phase as usize)?;
    Some(Board::new(Picture { text, is_mirrored: leg.is_mirrored }, stage.boss, phase))
}

fn first_board(leg: Leg) -> Board {
    lay_out(leg, 0).expect("every stage has a picture")
}

fn par(leg: Leg) -> Ticks {
    stages::TOUR.info(leg.stage).par
}

fn slow_down(ball: &mut Ball) {
    if ball.velocity.length() > TURNED_SPEED {
        ball.velocity = ball.velocity.unit() * TURNED_SPEED;
    }
}

impl RallyV2 {
    pub fn new(stage: Option<StageId>, assists: Assists, seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        let leg = stage.map_or_else(|| Leg::drawn(0, &mut rng), Leg::of_tour);
        let mut court = Court::new(DIMENSIONS, Ball::default());
        court.colliders.reserve(MAX_COLLIDERS);
        court.flights.reserve(MAX_BALLS);
        let mut rally = Self {
            court,
            board: first_board(leg),
            cleared: 0,
            phase: 0,
            goals: Goals::new(par(leg)),
            leg,
            tally: Tally::NEW,
            powers: Powers::default(),
            assists,
            ending: None,
            draw: stage.is_none().then_some(rng),
        };
        rally.serve();
        rally
    }

    pub(super) fn is_tour(&self) -> bool {
        self.draw.is_none()
    }

    pub(super) fn lives(&self) -> u32 {
        if self.assists.endless_lives && self.is_tour() { LIVES } else { LIVES - self.goals.losses }
    }

    /// The ball that is to be met first.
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
        self.court.dimensions.paddle_half_width = self.leg.paddle_half_width;
        self.court.serve(Side::Bottom, SERVE_SLOPE, self.leg.speed);
        self.board.put_colliders(&mut self.court.colliders);
    }

    fn move_board(&mut self, cues: &mut Cues) {
        let board = &mut self.board;
        board.clock += 1;
        board.bricks.tick(&mut self.tally, cues);
        if let Some(boss) = &mut board.boss {
            let ball = self.court.balls_in_play().next();
            let ball_x = ball.map(|ball| way_x(ball, boss.at.y, DIMENSIONS.ball_radius));
            boss.tick(board.clock, ball_x, &mut board.bricks);
        }
        board.put_colliders(&mut self.court.colliders);
    }

    fn answer(&mut self, contact: Contact, cues: &mut Cues) {
        match contact {
            Contact::Returned(..) => {
                // With several balls, one may come back while another is about to score.
                if self.court.flights.len() > 1 {
                    self.tally.keep_multiplier();
                }
                self.tally.end_crossing();
            }
            Contact::Deflected(BallId(index), collider) => {
                slow_down(&mut self.court.flights[index].ball);
                self.strike(collider, self.court.flights[index].ball.at, cues);
            }
            Contact::Delivered(BallId(index)) => {
                let flight = &mut self.court.flights[index];
                let exit = self.board.portals.iter().find(|portal| portal.at == flight.ball.at);
                let from = exit.map_or(flight.previous, |portal| portal.twin);
                cues.add(CueKind::Teleported { from }, flight.ball.at);
            }
            Contact::Out(..) => {}
        }
    }

    fn strike(&mut self, ColliderId(index): ColliderId, at: Vec2, cues: &mut Cues) {
        if let Some(wall) = self.board.walls.get_mut(index) {
            wall.struck_at = Some(self.board.clock);
        } else if let Some(boss) = &mut self.board.boss
            && boss.body() == Some(self.court.colliders[index])
            && boss.strike()
        {
            cues.add(CueKind::BossHit { points: self.tally.earn(BOSS_HIT_POINTS) }, at);
        }
    }

    /// Lets the bricks, wells, portals and pickups act on a ball that is flying.
    fn cross_board(&mut self, index: usize, cues: &mut Cues) {
        let board = &mut self.board;
        let flight = &mut self.court.flights[index];
        if self.powers.has_fire() {
            board.bricks.burn(flight.ball.at, FLAME_REACH, &mut self.tally, cues);
        } else if let Some((cell, bounced)) =
            board.bricks.bounce(flight.previous, flight.ball, DIMENSIONS.ball_radius)
        {
            flight.ball = bounced;
            slow_down(&mut flight.ball);
            board.bricks.hit(cell, &mut self.tally, cues);
        }
        if board.bend(&mut flight.ball) {
            slow_down(&mut flight.ball);
        }
        if let Some(portal) = board.portal_entered(flight) {
            flight.phase = Phase::Carried { to: portal.twin };
            flight.deflections += PORTAL_DEFLECTIONS;
            flight.ball.spin = 0.0;
            slow_down(&mut flight.ball);
            self.tally.keep_multiplier();
        } else if let Some(taken) =
            board.pickups.iter().position(|it| it.is_taken_at(flight.ball.at))
        {
            let pickup = board.pickups.remove(taken);
            self.powers.grant(pickup.kind, *flight, &mut self.court);
            self.tally.keep_multiplier();
            cues.add(CueKind::PickupTaken, pickup.at);
        }
    }

    fn collect_gems(&mut self, cues: &mut Cues) {
        let flying = self.court.flights.iter().filter(|flight| flight.phase == Phase::Flying);
        let balls: ArrayVec<Ball, MAX_BALLS> = flying.map(|flight| flight.ball).collect();
        let clock = self.board.clock as f32;
        self.board.gems.tick(&balls, DIMENSIONS.ball_radius, clock, &mut self.tally, cues);
    }

    /// Only the last ball costs a life.
    fn drop_lost_balls(&mut self, cues: &mut Cues) {
        for index in (0..self.court.flights.len()).rev() {
            let flight = self.court.flights[index];
            if !self.court.has_left(&flight) {
                continue;
            }
            if self.court.remove_ball(BallId(index)) {
                self.court.miss = None;
                cues.add(CueKind::ExtraBallLost, flight.ball.at);
                continue;
            }
            cues.add(CueKind::Missed, flight.ball.at);
            self.goals.losses += 1;
            self.tally.lose_ball();
            match self.lives() {
                0 => self.ending = Some(Ending::Lost),
                _ => self.serve(),
            }
        }
    }

    /// Goes on from a cleared board to the stage's next picture, the next stage or the end.
    fn advance(&mut self, cues: &mut Cues) {
        if let Some(boss) = &self.board.boss {
            cues.add(CueKind::BossBroken { points: self.tally.earn(BOSS_PHASE_POINTS) }, boss.at);
        }
        if let Some(board) = lay_out(self.leg, self.phase + 1) {
            self.phase += 1;
            self.board = board;
        } else {
            let bonus = self.speed_bonus();
            cues.add(
                CueKind::StageCleared { points: self.tally.earn(STAGE_POINTS + bonus) },
                self.focus(),
            );
            let Some(rng) = &mut self.draw else {
                self.ending = Some(Ending::Won);
                return;
            };
            self.cleared += 1;
            self.phase = 0;
            self.leg = Leg::drawn(self.cleared, rng);
            self.board = first_board(self.leg);
            self.goals.par = Ticks(self.goals.played.0 + par(self.leg).0);
        }
        self.tally.end_crossing();
        self.serve();
    }
}

impl Rules for RallyV2 {
    fn tick(&mut self, input: TickInput, cues: &mut Cues) {
        self.goals.tick();
        self.powers.tick();
        self.move_board(cues);
        self.court.dimensions.paddle_half_width =
            self.leg.paddle_half_width * self.powers.widening();

        let speed = self.leg.speed;
        let streak = self.tally.streak();
        self.court.tick([PaddleInput::of(input, Seat::First); 2], cues, |ball, stroke| {
            shot::strike(ball, stroke, speed);
            streak
        });
        for index in 0..self.court.contacts().len() {
            self.answer(self.court.contacts()[index], cues);
        }
        for index in 0..self.court.flights.len() {
            if self.court.flights[index].phase == Phase::Flying {
                self.cross_board(index, cues);
            }
        }
        self.collect_gems(cues);
        if self.board.is_cleared() {
            self.advance(cues);
        } else {
            self.drop_lost_balls(cues);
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
        // Leaning toward the first target sends the ball roughly at it.
        let x = self.focus().x;
        let target = self.board.targets().next().map_or(x, |at| at.x);
        TickInput::paddle(x - ((target - x) / 4.0).clamp(-55.0, 55.0))
    }
}
