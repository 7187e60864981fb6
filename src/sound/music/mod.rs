//! The music. `themes` holds the scores, `notation` reads them, `arranger` shares each moment of a
//! score out among the instruments, and `band` keeps time.

mod arranger;
mod band;
mod instruments;
mod notation;
mod request;
mod score;
#[cfg(test)]
mod tests;
mod themes;

pub use band::Band;
pub use request::{Music, MusicTheme};
