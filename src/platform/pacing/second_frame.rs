//! Whether a second frame is drawn in each refresh.
//!
//! It takes a quarter of a refresh, on average, off the lag of a paddle that follows the pointer.

use std::time::Duration;

/// From 100 Hz up, the gain is too small to feel.
const SHORT_REFRESH: Duration = Duration::from_millis(10);
/// A frame is cheap while it takes less than this share of a refresh.
const CHEAP_SHARE: f32 = 0.47;
/// The cost is judged after this many frames, by when it no longer tells of earlier ones.
const TRIAL_FRAMES: u32 = 60;

/// What is known as a frame begins.
#[derive(Clone, Copy)]
pub struct Conditions {
    /// The time between two refreshes, according to the desktop.
    pub reported_period: Duration,
    /// Whether a second frame would be of use, and the surface can take one.
    pub wants_double: bool,
}

#[derive(Clone, Copy, Default)]
pub enum SecondFrame {
    #[default]
    Unwanted,
    OnTrial {
        frames_left: u32,
    },
    Cheap,
    /// This holds for as long as the frame is wanted, since each change of rate costs a new swapchain.
    TooDear,
}

impl SecondFrame {
    /// Decides for the frame that is beginning.
    pub fn decide(&mut self, conditions: Conditions, usual_cost: Duration) {
        let is_wanted = conditions.wants_double && conditions.reported_period > SHORT_REFRESH;
        let is_cheap = usual_cost < conditions.reported_period.mul_f32(CHEAP_SHARE);
        *self = match *self {
            _ if !is_wanted => Self::Unwanted,
            Self::Unwanted => Self::OnTrial { frames_left: TRIAL_FRAMES },
            Self::OnTrial { frames_left: 0 } | Self::Cheap if is_cheap => Self::Cheap,
            Self::OnTrial { frames_left: 0 } | Self::Cheap | Self::TooDear => Self::TooDear,
            Self::OnTrial { frames_left } => Self::OnTrial { frames_left: frames_left - 1 },
        };
    }

    pub fn is_drawn(self) -> bool {
        matches!(self, Self::OnTrial { .. } | Self::Cheap)
    }
}
