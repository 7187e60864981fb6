//! A mode's options as controls, for free play and the score tables.

use crate::app::ui::Page;
use crate::games::Setup;
use crate::geometry::Rect;
use crate::messages::label;

/// Adds a chooser for each option. `item` is given the option's index in the mode's list.
pub fn add<Item: Copy>(
    page: &mut Page<Item>,
    rects: Vec<Rect>,
    setup: Setup,
    item: fn(usize) -> Item,
) {
    for (index, (name, value)) in setup.options().enumerate() {
        page.chooser(item(index), rects[index], Some(label("option", name)), label(name, value));
    }
}
