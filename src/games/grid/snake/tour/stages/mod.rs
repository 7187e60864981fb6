//! The stages of the three worlds. `stage.rs` has the key to their pictures.

mod dunes;
mod list;
mod pond;
mod temple;

pub use list::{TOUR, info, stage};
