//! The pieces that screens are laid out with.
//!
//! A screen builds a [`Page`] afresh from its state whenever it needs one. The same page is drawn,
//! pointed at and walked by the keys, so the three cannot disagree.

mod canvas;
mod dialog;
mod page;

pub use canvas::{Canvas, Column, MARGIN};
pub use dialog::Dialog;
pub use page::{Page, Press};
