//! A board of cells with snakes and steering, and the games that share it.

pub mod arena;
mod board;
mod body;
mod cell;
pub mod collect;
mod maze;
pub mod snake;
mod steering;
mod view;

pub use board::{Board, Move, Occupant, SnakeId};
pub use body::{Snake, Speed};
pub use cell::{BOARD, CELL, CELLS, COLUMNS, Cell, ROWS};
pub use maze::{Landscape, Maze};
