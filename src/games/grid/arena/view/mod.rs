//! Arena's picture: the field, a plate for each snake, and the words between rounds.

mod cast;
mod field;
mod moment;
mod notices;
mod plates;
mod presentation;
mod walls;

pub use cast::draw_emblem;
pub use presentation::{HUE, briefing};
