//! The court: two paddles, and any number of balls among any number of colliders.

use super::flight::{ColliderId, Flight, Phase, Touch};
use super::paddle::{Paddle, PaddleInput};
use super::shot::{self, Deflection, PaddleHit};
use super::{Ball, CourtEvent, Dimensions};
use crate::games::{Controls, Events, Side};
use crate::geometry::{Capsule, vec2};

/// One of the three beats before a serve.
pub(super) const BEAT_TICKS: u32 = 120;
const SERVE_TICKS: u32 = 3 * BEAT_TICKS;
/// Enough for an ordinary stage's colliders and a tick's contacts, so that play does not allocate.
const USUAL_CAPACITY: usize = 8;

/// An index into a court's balls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BallId(pub usize);

/// Something that a ball did in a tick, which the game's rules may need to act on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Contact {
    Returned(BallId, Side),
    Deflected(BallId, ColliderId),
    /// A ball that was carried has arrived, and flies on.
    Delivered(BallId),
    /// The ball has left the field. It stays in the court until it is removed or served again.
    Out(BallId, Side),
}

/// A ball that got past a paddle.
#[derive(Clone, Copy, Debug)]
pub struct Miss {
    pub side: Side,
    pub x: f32,
    /// From the ball's edge to the paddle's end: negative if that lay to the left.
    pub gap: f32,
}

#[derive(Clone, Debug)]
pub struct Court {
    pub dimensions: Dimensions,
    /// By side, what a paddle has beyond the half width in `dimensions`.
    pub extra_half_widths: [f32; 2],
    pub colliders: Vec<Capsule>,
    /// For the balls that are served or added from here on.
    pub deflection: Deflection,
    /// The latest miss, until the next ball is served.
    pub miss: Option<Miss>,
    /// Never empty.
    pub(super) flights: Vec<Flight>,
    pub(super) paddles: [Paddle; 2],
    contacts: Vec<Contact>,
}

impl Court {
    /// A court with one ball, already in flight.
    pub fn new(dimensions: Dimensions, ball: Ball) -> Self {
        Self {
            dimensions,
            extra_half_widths: [0.0; 2],
            colliders: Vec::with_capacity(USUAL_CAPACITY),
            deflection: Deflection::Outward,
            miss: None,
            flights: vec![Flight::new(ball, Phase::Flying, Deflection::Outward)],
            paddles: Default::default(),
            contacts: Vec::with_capacity(USUAL_CAPACITY),
        }
    }

    /// Takes all balls away and puts one on a paddle. After a countdown it leaves at `speed`, going
    /// `slope` across for each unit along.
    pub fn serve(&mut self, side: Side, slope: f32, speed: f32) {
        let at = vec2(self.paddle_x(side), self.dimensions.line(side));
        let ball = Ball::new(at, vec2(slope, side.inward()).unit() * speed);
        self.flights.clear();
        self.flights.push(Flight::new(
            ball,
            Phase::Serving { side, ticks_left: SERVE_TICKS },
            self.deflection,
        ));
    }

    pub fn add_ball(&mut self, ball: Ball) {
        self.flights.push(Flight::new(ball, Phase::Flying, self.deflection));
    }

    /// Removes a ball unless it is the last, and returns whether it did. Later ids go down by one.
    pub fn remove_ball(&mut self, BallId(index): BallId) -> bool {
        let has_another = self.flights.len() > 1;
        if has_another {
            self.flights.remove(index);
        }
        has_another
    }

    pub fn balls(&self) -> impl Iterator<Item = Ball> {
        self.flights.iter().map(|flight| flight.ball)
    }

    /// The balls that have been served and have not passed a paddle.
    pub fn balls_in_play(&self) -> impl Iterator<Item = Ball> {
        let in_play = |it: &&Flight| matches!(it.phase, Phase::Flying | Phase::Carried { .. });
        self.flights.iter().filter(in_play).map(|flight| flight.ball)
    }

    pub fn has_smashed_ball(&self) -> bool {
        self.flights.iter().any(|flight| flight.smash.is_some())
    }

    /// The first ball, which in most games is the only one.
    pub fn ball(&self) -> Ball {
        self.flights[0].ball
    }

    /// Whether the first ball is between the paddles and moving.
    pub fn is_flying(&self) -> bool {
        self.flights[0].phase == Phase::Flying
    }

    pub fn is_serving(&self) -> bool {
        matches!(self.flights[0].phase, Phase::Serving { .. })
    }

    /// The first ball as it will be when it next reaches a paddle's line, if it is in flight.
    pub fn forecast(&self) -> Option<Ball> {
        self.flights[0].forecast(self.dimensions, &self.colliders)
    }

    /// The dimensions, with the width of the paddle on `side`.
    pub fn dimensions_at(&self, side: Side) -> Dimensions {
        let extra = self.extra_half_widths[side as usize];
        let paddle_half_width = self.dimensions.paddle_half_width + extra;
        Dimensions { paddle_half_width, ..self.dimensions }
    }

    pub fn paddle_x(&self, side: Side) -> f32 {
        self.paddles[side as usize].x()
    }

    pub fn controls(&self, people: usize) -> Controls {
        Controls::Paddles { people, margin: self.dimensions.paddle_half_width }
    }

    /// What happened in the last tick, ball by ball.
    pub fn contacts(&self) -> &[Contact] {
        &self.contacts
    }

    /// The side by which a ball left in the last tick.
    pub fn lost_at(&self) -> Option<Side> {
        self.contacts.iter().find_map(|contact| match *contact {
            Contact::Out(_, side) => Some(side),
            _ => None,
        })
    }

    /// Plays a tick, with `paddles` by side. At each hit, `rebound` sends the ball back into the
    /// field and returns the streak that the hit belongs to.
    pub fn tick(
        &mut self,
        paddles: [PaddleInput; 2],
        events: &mut Events<impl From<CourtEvent>>,
        mut rebound: impl FnMut(&mut Ball, PaddleHit) -> u8,
    ) {
        for (side, input) in Side::BOTH.into_iter().zip(paddles) {
            let dimensions = self.dimensions_at(side);
            self.paddles[side as usize].follow(input, dimensions);
        }
        self.contacts.clear();
        for index in 0..self.flights.len() {
            let mut flight = self.flights[index];
            flight.previous = flight.ball.at;
            match flight.phase {
                Phase::Serving { side, ticks_left } => {
                    self.count_down(&mut flight, side, ticks_left, events)
                }
                Phase::Carried { to } => {
                    if flight.carry(to) {
                        self.contacts.push(Contact::Delivered(BallId(index)));
                    }
                }
                _ => self.fly(BallId(index), &mut flight, events, &mut rebound),
            }
            self.flights[index] = flight;
        }
    }

    fn fly(
        &mut self,
        id: BallId,
        flight: &mut Flight,
        events: &mut Events<impl From<CourtEvent>>,
        rebound: &mut impl FnMut(&mut Ball, PaddleHit) -> u8,
    ) {
        shot::curve(&mut flight.ball);
        let mut time_left = 1.0;
        while let Some(touch) = flight.fly(&mut time_left, self.dimensions, &self.colliders) {
            match touch {
                Touch::Wall => events.add(CourtEvent::WallHit, flight.ball.at),
                Touch::Collider(collider) => {
                    events.add(CourtEvent::ColliderHit, flight.ball.at);
                    self.contacts.push(Contact::Deflected(id, collider));
                }
                Touch::Line(side) => match self.meet(side, flight.ball.at.x) {
                    Ok(hit) => {
                        let streak = rebound(&mut flight.ball, hit);
                        let velocity = flight.ball.velocity;
                        events
                            .add(CourtEvent::PaddleHit { side, velocity, streak }, flight.ball.at);
                        self.contacts.push(Contact::Returned(id, side));
                    }
                    Err(miss) => {
                        self.miss = Some(miss);
                        flight.phase = Phase::Escaping(side);
                    }
                },
            }
        }
        if let Phase::Escaping(side) = flight.phase
            && self.has_left(flight)
        {
            self.contacts.push(Contact::Out(id, side));
        }
    }

    pub(super) fn has_left(&self, flight: &Flight) -> bool {
        let Phase::Escaping(side) = flight.phase else { return false };
        (flight.ball.at.y - side.y_at(-self.dimensions.ball_radius)) * side.inward() <= 0.0
    }

    /// Decides between a hit and a miss, once, as a ball reaches a paddle's line at `x`.
    fn meet(&self, side: Side, x: f32) -> Result<PaddleHit, Miss> {
        let paddle = &self.paddles[side as usize];
        let off_centre = x - paddle.x();
        let reach = self.dimensions_at(side).reach();
        if off_centre.abs() <= reach {
            Ok(PaddleHit { side, offset: off_centre / reach, sweep: paddle.mean_velocity() })
        } else {
            Err(Miss { side, x, gap: reach.copysign(off_centre) - off_centre })
        }
    }

    fn count_down(
        &mut self,
        flight: &mut Flight,
        side: Side,
        ticks_left: u32,
        events: &mut Events<impl From<CourtEvent>>,
    ) {
        flight.ball.at.x = self.paddle_x(side);
        if ticks_left == 0 {
            flight.phase = Phase::Flying;
            self.miss = None;
            let velocity = flight.ball.velocity;
            events.add(CourtEvent::PaddleHit { side, velocity, streak: 0 }, flight.ball.at);
        } else {
            // The first beat is silent: the last ball's sound is still playing.
            if ticks_left.is_multiple_of(BEAT_TICKS) && ticks_left < SERVE_TICKS {
                events.add(CourtEvent::ServeBeat, flight.ball.at);
            }
            flight.phase = Phase::Serving { side, ticks_left: ticks_left - 1 };
        }
    }
}
