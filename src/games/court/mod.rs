//! A ball between two paddles: the physics, once, and the three games built on it.

mod ball;
mod keys;
mod paddle;
mod player;
pub mod pong;
pub mod rally;
pub mod shot;
#[cfg(test)]
mod tests;
pub mod versus;
mod view;

use arrayvec::ArrayVec;

use super::{Controls, Cues, FIELD, Happening, PaddleX, Side, Ticks};
use crate::geometry::{Capsule, Vec2, vec2};
pub use ball::Ball;
use ball::Touch;
pub use keys::{KeyPaddle, KeySpeed};
use paddle::Paddle;
pub use player::{Player, Skill};

/// The three beats before a serve.
const BEAT_TICKS: u32 = 120;
const SERVE_TICKS: u32 = 3 * BEAT_TICKS;
/// After this many deflections in one crossing the ball passes through obstacles, so that nothing
/// can trap it.
const MAX_DEFLECTIONS: u32 = 5;

pub type Obstacles = ArrayVec<Capsule, 8>;

/// A speed in units a second, as units a tick.
pub const fn per_tick(per_second: f32) -> f32 {
    per_second / Ticks::PER_SECOND as f32
}

/// The nearest centre at which a paddle of `half_width` lies wholly in the field.
pub fn keep_inside(paddle_x: f32, half_width: f32) -> f32 {
    paddle_x.clamp(half_width, FIELD.max.x - half_width)
}

/// The sizes of the ball and the paddles.
#[derive(Clone, Copy, Debug)]
pub struct Gear {
    pub ball_radius: f32,
    pub half_width: f32,
    pub depth: f32,
}

impl Gear {
    /// The farthest that a ball's centre can be from a paddle's and still be hit.
    pub fn reach(self) -> f32 {
        self.half_width + self.ball_radius
    }

    /// The y of the ball's centre when its edge is level with a paddle's face.
    pub fn line(self, side: Side) -> f32 {
        side.y_at(self.depth + self.ball_radius)
    }

    fn keep_inside(self, paddle_x: f32) -> f32 {
        keep_inside(paddle_x, self.half_width)
    }
}

/// A ball that got past a paddle.
#[derive(Clone, Copy, Debug)]
pub struct Miss {
    pub side: Side,
    pub x: f32,
    /// From the ball's edge to the paddle's end: negative if that lay to the left.
    pub gap: f32,
}

#[derive(Clone, Copy, Debug)]
enum Phase {
    /// The ball rides on a paddle, and will leave with the velocity that it already has.
    Serving {
        side: Side,
        ticks_left: u32,
    },
    Flying,
    Escaping(Side),
}

/// What a tick of the court means to the game around it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Returned,
    /// The ball has left the field.
    Out(Side),
}

/// A paddle's contact with the ball.
#[derive(Clone, Copy, Debug)]
pub struct Stroke {
    pub side: Side,
    /// Where on the paddle, from -1 at its left end to 1 at its right.
    pub offset: f32,
    /// The paddle's mean velocity, in units a tick.
    pub sweep: f32,
}

#[derive(Clone, Debug)]
pub struct Court {
    pub gear: Gear,
    pub ball: Ball,
    pub obstacles: Obstacles,
    /// The latest miss, until the next ball is served.
    pub miss: Option<Miss>,
    /// Where the ball was a tick ago.
    before: Vec2,
    paddles: [Paddle; 2],
    phase: Phase,
    deflections: u32,
}

impl Court {
    /// A court with the ball already in flight.
    pub fn new(gear: Gear, ball: Ball) -> Self {
        Self {
            gear,
            ball,
            obstacles: Obstacles::new(),
            miss: None,
            before: ball.at,
            paddles: Default::default(),
            phase: Phase::Flying,
            deflections: 0,
        }
    }

    /// Puts the ball on a paddle, to leave after a count at `speed`, `slope` across for each unit along.
    pub fn serve(&mut self, side: Side, slope: f32, speed: f32) {
        let at = vec2(self.paddle_x(side), self.gear.line(side));
        self.ball = Ball::new(at, vec2(slope, side.inward()).unit() * speed);
        self.before = at;
        self.phase = Phase::Serving { side, ticks_left: SERVE_TICKS };
        self.deflections = 0;
    }

    pub fn paddle_x(&self, side: Side) -> f32 {
        self.paddles[side as usize].x()
    }

    pub fn is_flying(&self) -> bool {
        matches!(self.phase, Phase::Flying)
    }

    pub fn controls(&self, two_players: bool) -> Controls {
        Controls::Paddles { two_players, margin: self.gear.half_width }
    }

    /// The ball's spin, unless it is waiting to be served.
    pub fn trail(&self) -> Option<f32> {
        (!matches!(self.phase, Phase::Serving { .. })).then_some(self.ball.spin)
    }

    /// Plays a tick. At each contact with a paddle, `answer` sends the ball back into the field and
    /// gives the streak that the hit should sound like.
    pub fn tick(
        &mut self,
        wanted: [PaddleX; 2],
        cues: &mut Cues,
        mut answer: impl FnMut(&mut Ball, Stroke) -> u8,
    ) -> Option<Outcome> {
        for (paddle, wanted) in self.paddles.iter_mut().zip(wanted) {
            paddle.move_to(self.gear.keep_inside(wanted.units()));
        }
        self.before = self.ball.at;
        if let Phase::Serving { side, ticks_left } = self.phase {
            self.count_down(side, ticks_left, cues);
            return None;
        }

        let mut outcome = None;
        shot::curve(&mut self.ball);
        let mut time_left = 1.0;
        while let Some(touch) = self.fly(&mut time_left) {
            match touch {
                Touch::Wall => cues.add(Happening::Wall, self.ball.at),
                Touch::Obstacle => {
                    self.deflections += 1;
                    cues.add(Happening::Bumper, self.ball.at);
                }
                Touch::Line(side) => {
                    if let Some(stroke) = self.meet(side) {
                        let streak = answer(&mut self.ball, stroke);
                        let velocity = self.ball.velocity;
                        cues.add(Happening::Return { side, velocity, streak }, self.ball.at);
                        outcome = Some(Outcome::Returned);
                    }
                }
            }
        }
        match self.phase {
            Phase::Escaping(side) if self.has_left(side) => Some(Outcome::Out(side)),
            _ => outcome,
        }
    }

    /// The ball as it will be when it next reaches a paddle's line, if it is in flight.
    pub fn forecast(&self) -> Option<Ball> {
        let mut future = self.is_flying().then(|| self.clone())?;
        loop {
            shot::curve(&mut future.ball);
            let mut time_left = 1.0;
            while let Some(touch) = future.fly(&mut time_left) {
                match touch {
                    Touch::Wall => {}
                    Touch::Obstacle => future.deflections += 1,
                    Touch::Line(_) => return Some(future.ball),
                }
            }
        }
    }

    fn fly(&mut self, time_left: &mut f32) -> Option<Touch> {
        let line = self.is_flying().then(|| self.gear.line(self.ball.heading()));
        let obstacles = if self.obstacles_are_solid() { &self.obstacles[..] } else { &[] };
        self.ball.fly(time_left, self.gear.ball_radius, line, obstacles)
    }

    fn obstacles_are_solid(&self) -> bool {
        self.deflections < MAX_DEFLECTIONS
    }

    /// Decides between a hit and a miss, once, as the ball reaches a paddle's line.
    fn meet(&mut self, side: Side) -> Option<Stroke> {
        let (x, paddle) = (self.ball.at.x, &self.paddles[side as usize]);
        let (off_centre, reach) = (x - paddle.x(), self.gear.reach());
        self.deflections = 0;
        if off_centre.abs() <= reach {
            return Some(Stroke {
                side,
                offset: off_centre / reach,
                sweep: paddle.mean_velocity(),
            });
        }
        self.miss = Some(Miss { side, x, gap: reach.copysign(off_centre) - off_centre });
        self.phase = Phase::Escaping(side);
        None
    }

    fn has_left(&self, side: Side) -> bool {
        (self.ball.at.y - side.y_at(-self.gear.ball_radius)) * side.inward() <= 0.0
    }

    fn count_down(&mut self, side: Side, ticks_left: u32, cues: &mut Cues) {
        self.ball.at.x = self.paddle_x(side);
        if ticks_left == 0 {
            (self.phase, self.miss) = (Phase::Flying, None);
            let velocity = self.ball.velocity;
            cues.add(Happening::Return { side, velocity, streak: 0 }, self.ball.at);
        } else {
            // The first beat is silent: the last ball's sound is still playing.
            if ticks_left.is_multiple_of(BEAT_TICKS) && ticks_left < SERVE_TICKS {
                cues.add(Happening::Count, self.ball.at);
            }
            self.phase = Phase::Serving { side, ticks_left: ticks_left - 1 };
        }
    }
}
