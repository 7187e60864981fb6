//! The music. `tunes/` holds a text file for each tune, which `tune` and `notation` read.
//! `arranger` decides what each instrument plays at each step, and `band` keeps time.

mod arranger;
mod band;
mod instruments;
mod notation;
mod request;
#[cfg(test)]
mod tests;
mod tune;

pub use band::Band;
pub use request::{Music, MusicTheme};
