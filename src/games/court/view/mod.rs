//! Draws what the court games share.

mod marks;
mod pieces;
mod place;

pub use pieces::both_paddles;
pub use place::{
    FRAMING, draw_collider, draw_colliders, draw_end_flare, draw_place, draw_rail_flashes,
};
