//! Everything that answers the rules without touching them: sparks, trails, shake and sound.

mod animated;
mod fireworks;
mod look;
mod particles;
mod shake;
mod trail;

pub use animated::AnimatedGame;
pub use fireworks::Fireworks;
pub use look::{Intensity, Look};
pub use particles::LONGEST_EFFECT;
