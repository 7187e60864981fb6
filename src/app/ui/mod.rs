//! Layout and widgets, which know nothing of games.
//!
//! A screen builds a [`Page`] afresh from its state whenever it needs one. The same page is drawn,
//! pointed at and walked by the keys, so the three cannot disagree.

mod canvas;
mod column;
mod control;
mod dialog;
mod page;

pub use canvas::{Canvas, MARGIN};
pub use column::Column;
pub use control::Cell;
pub use dialog::Dialog;
pub use page::{Page, Press};
