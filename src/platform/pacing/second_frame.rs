//! Whether a second frame is drawn in each refresh.
//!
//! It takes a quarter of a refresh, on average, off the lag of a paddle that follows the pointer.

use std::time::Duration;

/// From 100 Hz up, the gain is too small to feel.
const SHORT_REFRESH: Duration = Duration::from_millis(10);
/// A frame is cheap while it takes less than this share of a refresh.
const CHEAP_SHARE: f32 = 0.47;
/// The second frame is given up when dear frames are this many ahead of cheap ones. That takes over
/// a second, and so outlasts a moment in which another program has the processor.
const MOST_DEAR_FRAMES: u32 = 150;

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
    Drawn {
        dear_frames: u32,
    },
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
            Self::Unwanted => Self::Drawn { dear_frames: 0 },
            Self::Drawn { dear_frames: MOST_DEAR_FRAMES } | Self::TooDear => Self::TooDear,
            Self::Drawn { dear_frames } if is_cheap => {
                Self::Drawn { dear_frames: dear_frames.saturating_sub(1) }
            }
            Self::Drawn { dear_frames } => Self::Drawn { dear_frames: dear_frames + 1 },
        };
    }

    pub fn is_drawn(self) -> bool {
        matches!(self, Self::Drawn { .. })
    }
}
