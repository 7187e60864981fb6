//! From the player's keys and buttons to actions for the screens, and to each tick's input.

mod action;
mod devices;
mod key_paddle;
mod keyboard;
mod keymap;
mod mapper;
mod pointer;
mod touch;

pub use action::{Action, Actions, InputContext, SeekBy};
pub use devices::Devices;
pub use key_paddle::KeyPaddle;
pub use keyboard::{KeyPress, Keyboard, Steer};
pub use keymap::has_fixed_job;
pub use mapper::InputMapper;
pub use pointer::Pointer;
pub use touch::{Touchscreen, pause_button};
