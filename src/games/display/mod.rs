//! What the presentations of all games share: the camera, the scenery, and the pieces of a look.

pub mod band;
pub mod banner;
mod camera;
mod cue;
mod effect;
mod frame;
pub mod goals;
mod recent;
mod scenery;
pub mod sprites;

pub use camera::{Band, Camera, Framing};
pub use cue::{Cue, Cues, Milestone};
pub use effect::{Effect, SparkStyle, TrailPoint};
pub use frame::FrameState;
pub use recent::{EVENT_LIFETIME, EffectClock, RecentEvents};
pub use scenery::{Pattern, Scenery};
