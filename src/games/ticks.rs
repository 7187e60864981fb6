//! Time, as the rules count it.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A length of play, or a moment counted from the start of a run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Ticks(pub u32);

impl Ticks {
    pub const PER_SECOND: u32 = 240;

    pub const fn from_seconds(seconds: u32) -> Self {
        Self(seconds * Self::PER_SECOND)
    }

    pub fn seconds(self) -> f64 {
        f64::from(self.0) / f64::from(Self::PER_SECOND)
    }

    /// This moment shifted, but not to before the start.
    pub fn offset(self, ticks: i32) -> Self {
        Self(self.0.saturating_add_signed(ticks))
    }
}

/// `1:05.3`, or `2:01:05` from an hour up.
impl fmt::Display for Ticks {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let tenths = self.0 / (Self::PER_SECOND / 10);
        let seconds = tenths / 10 % 60;
        let minutes = tenths / 600 % 60;
        let hours = tenths / 36_000;
        match hours {
            0 => write!(out, "{minutes}:{seconds:02}.{}", tenths % 10),
            _ => write!(out, "{hours}:{minutes:02}:{seconds:02}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lengths_read_like_a_clock() {
        assert_eq!(Ticks(65 * 240 + 72).to_string(), "1:05.3");
        assert_eq!(Ticks::from_seconds(7265).to_string(), "2:01:05");
    }
}
