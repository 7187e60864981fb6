//! A tick of play: the balls against the board, the lives, and the step from phase to phase.

use arrayvec::ArrayVec;

use super::attacks::{Attacks, VolleyEnd};
use super::autoplay;
use super::board::Board;
use super::boss::Boss;
use super::event::RallyEvent;
use super::gems::crossing_x;
use super::pickups::{MAX_BALLS, PickupKind, Powers};
use super::picture::MAX_WALLS;
use super::smash::Charge;
use super::stage::{StagePhase, WeakPoint};
use super::tally::Tally;
use super::terms::{StageRun, Terms};
use crate::games::court::flight::{Flight, Phase};
use crate::games::court::{Ball, BallId, Contact, Court, Dimensions, PaddleInput, Smash, shot};
use crate::games::tour::Goals;
use crate::games::{
    Assists, Controls, Ending, Events, FIELD, Rules, Seat, Side, StageId, Standing, Statistic,
    Statistics, TickInput, Ticks,
};
use crate::geometry::{Rng, Vec2, vec2};

/// A trip through a portal is long, so it counts as this many of a ball's deflections.
const PORTAL_DEFLECTIONS: u32 = 2;
const STAGE_POINTS: u32 = 50;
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
    /// `None` in a version that has no smash.
    pub charge: Option<Charge>,
    /// In a version that has a finale, the board that was last cleared.
    pub(super) cleared_board: Option<Board>,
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
    let StagePhase { picture, fight, .. } = &run.stage.phases[phase as usize];
    let picture = if run.is_mirrored { &picture.mirrored() } else { picture };
    Board::new(picture, run.stage.boss, *fight, phase)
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
            charge: terms.smash.map(Charge::new),
            cleared_board: None,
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
            Phase::Flying => self.court.dimensions.ticks_to_line(flight.ball),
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

    pub fn can_smash(&self) -> bool {
        self.charge.is_some_and(Charge::is_full)
    }

    /// Whether so few gems are left that they swell, and the smash stays charged.
    pub(super) fn is_in_finale(&self) -> bool {
        let are_few = |most| self.board.gems.list.len() <= most;
        self.board.boss.is_none() && self.terms.finale_gems.is_some_and(are_few)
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
            Contact::Returned(BallId(index), _) => {
                // With several balls, one may come back while another is about to score.
                if self.court.flights.len() > 1 {
                    self.tally.keep_multiplier();
                }
                self.tally.end_crossing();
                if let Some(Boss { fight: Some(fight), at, .. }) = self.board.boss {
                    let ball = self.court.flights[index].ball;
                    let half_width = self.run.paddle_half_width;
                    let attacks = &mut self.board.attacks;
                    attacks.answer(fight, at, ball, half_width, &self.court, &mut self.events);
                }
            }
            Contact::Deflected(BallId(index), collider) => {
                slow_down(&mut self.court.flights[index].ball, self.terms.deflected_speed);
                let flight = &self.court.flights[index];
                let shape = self.court.colliders[collider.0];
                self.board.strike(collider, shape, flight, &mut self.tally, &mut self.events);
            }
            Contact::Delivered(BallId(index)) => {
                self.events.add(RallyEvent::Teleported, self.court.flights[index].ball.at);
            }
            Contact::Out(..) => {}
        }
    }

    fn smash(&mut self, is_pressed: bool) {
        let Some(charge) = &mut self.charge else { return };
        charge.tick(is_pressed);
        for flight in &mut self.court.flights {
            if let Some(smash) = charge.try_smash(flight, self.court.dimensions) {
                self.events.add(RallyEvent::Smashed(smash), flight.ball.at);
            }
        }
    }

    /// Lets the bricks, wells, portals and pickups act on a ball that is flying.
    fn cross_board(&mut self, index: usize) {
        let board = &mut self.board;
        let flight = &mut self.court.flights[index];
        if self.powers.has_fire() || flight.smash.is_some() {
            let reach = FLAME_REACH.max(self.terms.wake_of(flight));
            board.bricks.burn(flight.ball.at, reach, &mut self.tally, &mut self.events);
        }
        if let Some((cell, bounced)) =
            board.bricks.bounce(flight.previous, flight.ball, self.terms.ball_radius)
        {
            flight.ball = bounced;
            slow_down(&mut flight.ball, self.terms.deflected_speed);
            board.bricks.hit(cell, &mut self.tally, &mut self.events);
        }
        if board.bend(flight) {
            slow_down(&mut flight.ball, self.terms.deflected_speed);
        }
        if let Some(portal) = board.portal_entered(flight) {
            flight.phase = Phase::Carried { to: portal.twin };
            flight.deflections += PORTAL_DEFLECTIONS;
            flight.ball.spin = 0.0;
            slow_down(&mut flight.ball, self.terms.deflected_speed);
            self.tally.keep_multiplier();
            board.open_boss(WeakPoint::AfterPortal, &mut self.events);
        } else if let Some(taken) =
            board.pickups.iter().position(|it| it.is_taken_at(flight.ball.at))
        {
            let pickup = board.pickups.remove(taken);
            if pickup.kind == PickupKind::Key {
                board.bricks.unlock(pickup.at);
            }
            // Balls that split off a smash would give too little warning at its speed.
            let mut taker = flight.ball;
            if flight.smash.is_some() {
                slow_down(&mut taker, self.terms.deflected_speed);
            }
            self.powers.grant(pickup.kind, taker, &mut self.court);
            self.tally.keep_multiplier();
            self.events.add(RallyEvent::PickupTaken, pickup.at);
        }
    }

    fn collect_gems(&mut self) {
        let flights = self.court.flights.iter().copied();
        let flying: ArrayVec<Flight, MAX_BALLS> =
            flights.filter(|flight| flight.phase == Phase::Flying).collect();
        let clock = self.board.clock as f32;
        let in_finale = self.is_in_finale();
        let gems_before = self.tally.gems;
        let gems = &mut self.board.gems;
        gems.tick(&flying, &self.terms, in_finale, clock, &mut self.tally, &mut self.events);

        let Some(charge) = &mut self.charge else { return };
        let is_perfect = |flight: &Flight| flight.smash == Some(Smash::Perfect);
        let was_full = charge.is_full();
        if in_finale {
            charge.add(charge.terms.gems_to_charge);
        } else if !self.court.has_smashed_ball() || flying.iter().any(is_perfect) {
            // Of the smashes, only a perfect one charges the next.
            charge.add(self.tally.gems - gems_before);
        }
        if charge.is_full() && !was_full && !in_finale {
            let at = vec2(self.court.paddle_x(Side::Bottom), FIELD.centre().y);
            self.events.add(RallyEvent::SmashCharged, at);
        }
    }

    fn land_attacks(&mut self) {
        if self.court.balls_in_play().next().is_none() {
            return;
        }
        let paddle_x = self.court.paddle_x(Side::Bottom);
        let Some(end) = self.board.attacks.tick(paddle_x, &mut self.events) else { return };
        self.board.open_boss(WeakPoint::AfterAttack, &mut self.events);
        if end == VolleyEnd::Struck {
            let side = self.urgent_flight().ball.heading();
            self.events.add(RallyEvent::PaddleStruck, vec2(paddle_x, side.y_at(0.0)));
            self.lose_life();
        }
    }

    fn lose_life(&mut self) {
        self.board.attacks = Attacks::default();
        self.goals.losses += 1;
        self.tally.lose_ball();
        if self.lives() == 0 {
            self.ending = Some(Ending::Lost);
        }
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
            self.lose_life();
            if self.ending.is_none() {
                self.serve();
            }
        }
    }

    /// Whether no later phase of the stage has a fight.
    pub(super) fn is_last_fight(&self) -> bool {
        self.run.stage.phases[self.phase as usize + 1..].iter().all(|it| it.fight.is_none())
    }

    /// Goes on from a cleared board to the stage's next phase, the next stage or the end.
    fn advance(&mut self) {
        self.board.attacks = Attacks::default();
        let has_finale = self.terms.finale_gems.is_some();
        self.cleared_board = has_finale.then(|| self.board.clone());
        if let Some(boss) = &self.board.boss {
            let points = self.tally.earn(BOSS_PHASE_POINTS);
            self.events.add(RallyEvent::BossBeaten { points }, boss.at);
            if has_finale && self.is_last_fight() {
                self.events.add(RallyEvent::BossFell(boss.character), boss.at);
            }
        }
        if self.phase as usize + 1 < self.run.stage.phases.len() {
            if self.board.boss.is_none() {
                self.events.add(RallyEvent::BoardCleared, self.focus());
            }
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
        self.smash(input[Seat::First].button);
        for index in 0..self.court.flights.len() {
            if self.court.flights[index].phase == Phase::Flying {
                self.cross_board(index);
            }
        }
        let blasts = self.board.bricks.take_blasts();
        if self.terms.blasts_take_gems {
            self.board.spread(&blasts, &mut self.tally, &mut self.events);
        }
        self.collect_gems();
        if self.board.is_cleared() {
            self.advance();
        } else {
            self.drop_lost_balls();
            self.land_attacks();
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
        let mut input =
            TickInput::paddle(autoplay::paddle_x(&self.court, &self.board, self.focus()));
        input[Seat::First].button = self.assisted_press();
        input
    }

    fn assisted_press(&self) -> bool {
        let Some(charge) = self.charge.filter(|it| it.is_full()) else { return false };
        autoplay::would_smash(&self.court, &self.board, self.urgent_flight(), charge.terms)
    }
}
