//! Layout and widgets, which know nothing of games.
//!
//! A screen builds a [`Page`] afresh from its state whenever it needs one. The same page is drawn,
//! pointed at and walked by the keys, so the three cannot disagree.

mod canvas;
mod cell;
mod column;
mod control;
mod cycle;
mod dialog;
mod focus;
mod hints;
mod hover_intent;
mod line;
pub mod logo;
mod overlays;
mod page;
pub mod surface;

pub use canvas::{Canvas, MARGIN};
pub use cell::Cell;
pub use column::{Column, GAP};
pub use control::{Weight, draw_button};
pub use cycle::cycle;
pub use dialog::{Dialog, DialogState};
pub use hints::{Hint, Hints, fullscreen_key};
pub use hover_intent::HoverIntent;
pub use line::{Goal, Line};
pub use overlays::{draw_muted, draw_pause_button, draw_progress};
pub use page::{Page, Press};
