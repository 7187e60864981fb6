//! A stage's picture.

mod creatures;
mod doors;
mod field;
mod pieces;
mod presentation;
