//! Balls between two paddles: the shared physics, and the three games built on it.

mod ball;
mod computer;
mod dimensions;
mod event;
mod flight;
mod paddle;
mod physics;
pub mod pong;
pub mod rally;
pub mod shot;
#[cfg(test)]
mod tests;
mod values;
pub mod versus;
mod view;

pub use ball::Ball;
pub use computer::{ComputerPlayer, Skill};
pub use dimensions::{Dimensions, keep_inside, per_tick};
pub use event::{CourtEvent, GameEvent};
pub use flight::{ColliderId, Smash};
pub use paddle::PaddleInput;
pub use physics::{BallId, Contact, Court, Miss};
pub use shot::PaddleHit;
