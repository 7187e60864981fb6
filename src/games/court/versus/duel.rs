//! What every match has, whoever plays it: the serve, the speed of a rally, and the points.

use serde::Deserialize;

use crate::games::court::{
    Ball, Contact, Court, CourtEvent, Dimensions, GameEvent, PaddleInput, per_tick, shot, values,
};
use crate::games::{Events, Side, Statistic, Statistics};
use crate::geometry::Rng;

pub const TOP_SPEED: f32 = per_tick(1300.0);
const TOP_SMASH_SPEED: f32 = per_tick(1650.0);
/// How many times faster a smash is than the return that it replaces.
const SMASH_GAIN: f32 = 1.5;
/// The slowest keyboard paddle is faster than this, so it can reach every smash.
const TOP_SIDEWAYS_SPEED: f32 = per_tick(1000.0);

/// How the ball behaves. Speeds are in units a tick. A stage file has them in units a second.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pace {
    #[serde(deserialize_with = "values::speed")]
    pub serve_speed: f32,
    #[serde(deserialize_with = "values::speed")]
    pub gain_per_hit: f32,
    /// How readily a moving paddle spins the ball. The usual is 1.
    #[serde(deserialize_with = "values::within::<_, 0, 4>")]
    pub grip: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DuelEvent {
    Court(CourtEvent),
    Point { scorer: Side },
}

impl From<CourtEvent> for DuelEvent {
    fn from(event: CourtEvent) -> Self {
        Self::Court(event)
    }
}

impl GameEvent for DuelEvent {
    fn court_event(self) -> Option<CourtEvent> {
        if let Self::Court(event) = self { Some(event) } else { None }
    }
}

/// The sizes, the speeds and the way to win.
#[derive(Clone, Copy, Debug)]
pub struct Terms {
    pub dimensions: Dimensions,
    pub pace: Pace,
    pub winning_points: u32,
    pub winning_lead: u32,
    pub top_is_computer: bool,
    /// If not, play goes on until the bottom has won.
    pub top_can_win: bool,
}

#[derive(Clone, Debug)]
pub struct Duel {
    pub court: Court,
    /// By side.
    pub points: [u32; 2],
    pub(super) events: Events<DuelEvent>,
    pub(super) terms: Terms,
    /// Whether the top paddle's returns are smashes.
    pub(super) top_smashes: bool,
    /// Returns since the serve.
    pub(super) hits: u32,
    rng: Rng,
    longest_rally: u32,
    /// Returns by both sides in the whole match.
    returns: u32,
}

impl Duel {
    pub(super) fn new(terms: Terms, rng: Rng) -> Self {
        let court = Court::new(terms.dimensions, Ball::default());
        let mut duel = Self {
            court,
            points: [0; 2],
            events: Events::default(),
            terms,
            top_smashes: false,
            hits: 0,
            rng,
            longest_rally: 0,
            returns: 0,
        };
        duel.serve();
        duel
    }

    /// The serve changes sides with every point.
    fn serve(&mut self) {
        let side = Side::BOTH[(self.points[0] + self.points[1]) as usize % 2];
        self.court.serve(side, shot::serve_slope(&mut self.rng), self.terms.pace.serve_speed);
        self.hits = 0;
    }

    /// Plays a tick, with `paddles` by side. Returns the side that won a point in it.
    pub(super) fn tick(&mut self, paddles: [PaddleInput; 2]) -> Option<Side> {
        self.events.begin_tick();
        let pace = self.terms.pace;
        self.court.tick(paddles, &mut self.events, |ball, mut hit| {
            self.hits += 1;
            self.returns += 1;
            self.longest_rally = self.longest_rally.max(self.hits);
            let speed = (pace.serve_speed + pace.gain_per_hit * self.hits as f32).min(TOP_SPEED);
            hit.sweep *= pace.grip;
            shot::strike(ball, hit, speed);
            if self.top_smashes && hit.side == Side::Top {
                smash(ball);
            }
            (self.hits / 2).min(7) as u8
        });
        self.slow_deflected_smash();
        let scorer = self.court.lost_at()?.other();
        self.points[scorer as usize] += 1;
        self.events.add(DuelEvent::Point { scorer }, self.court.ball().at);
        if self.winner().is_none() {
            self.serve();
        }
        Some(scorer)
    }

    /// A smash that a collider turned aside at full speed could outrun the keys.
    fn slow_deflected_smash(&mut self) {
        if self.court.contacts().iter().any(|it| matches!(it, Contact::Deflected(..))) {
            let velocity = &mut self.court.flights[0].ball.velocity;
            *velocity = velocity.unit() * velocity.length().min(TOP_SPEED);
        }
    }

    pub(super) fn winner(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.would_win(side, 0))
    }

    /// The side that would win with the next point. If both would, it is the bottom.
    pub(super) fn match_point(&self) -> Option<Side> {
        let side = Side::BOTH.into_iter().find(|&side| self.would_win(side, 1));
        side.filter(|_| self.winner().is_none())
    }

    /// Whether `side` has won once it has `more` points.
    fn would_win(&self, side: Side, more: u32) -> bool {
        let own = self.points[side as usize] + more;
        let has_enough = own >= self.terms.winning_points;
        let has_lead = own >= self.points[side.other() as usize] + self.terms.winning_lead;
        match side {
            _ if self.terms.top_can_win => has_enough && has_lead,
            Side::Bottom => has_enough,
            Side::Top => false,
        }
    }

    pub(super) fn statistics(&self) -> Statistics {
        Statistics::new([
            (Statistic::LongestRally, self.longest_rally),
            (Statistic::Returns, self.returns),
        ])
    }
}

/// Makes a return fast and straight.
fn smash(ball: &mut Ball) {
    let direction = ball.velocity.unit();
    let limit = TOP_SMASH_SPEED.min(TOP_SIDEWAYS_SPEED / direction.x.abs());
    let speed = (SMASH_GAIN * ball.velocity.length()).min(limit);
    *ball = Ball::new(ball.at, direction * speed);
}
