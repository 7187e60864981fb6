//! The pictures and effects that the court games share.

pub mod effects;
mod floor;
mod marks;
mod pieces;

pub use floor::{
    FRAMING, draw_backdrop, draw_collider, draw_colliders, draw_end_flare, draw_rail_flashes,
};
pub use marks::{draw_aim_guide, draw_marks, draw_whole_path};
pub use pieces::{
    both_paddles, draw_balls, draw_ghost, draw_paddles, draw_plain_pieces, drawn_ball,
    drawn_paddle, trail,
};
