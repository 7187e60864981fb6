//! The whole program but its window. It takes time and events, and gives back a scene, sounds and
//! the state that the window should be in.
//!
//! Screens stand in a stack with the home screen at the bottom, and only the top one runs. Events become
//! actions in `input`, a screen answers an action with a route, and `router` builds that screen.

mod clock;
mod event;
mod frame_meter;
pub mod input;
mod loader;
mod notices;
mod presence;
mod route;
mod router;
mod screen;
mod screens;
mod services;
mod sound_queue;
mod state;
mod storage;
mod tick_timer;
mod transition;
mod ui;
mod window_state;

pub use event::{Button, Event, Touch, TouchPhase, Wheel};
pub use frame_meter::FrameCost;
pub use input::KeyPress;
pub use route::{Opening, Plan, Seed};
pub use services::Surroundings;
pub use state::App;
pub use storage::{UnsavedRuns, Waker};
pub use window_state::{GameState, Title, WindowState};
