//! Tours: worlds of stages, each played on its own for up to three stars.
//!
//! A stage is a run like any other, with a table of its own. Its stars are part of its result, so
//! they are proved by playing it again, and progress needs no store but the folder of runs.

mod files;
mod goals;
mod stage;
mod worlds;

pub use files::{StageFile, Stages};
pub use goals::{Goals, Stars, StarsOnOffer};
pub use stage::StageId;
pub use worlds::{StageInfo, Tour, World};
