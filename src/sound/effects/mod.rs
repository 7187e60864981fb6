//! The sound effects. A new one costs a variant and a row in `sfx`.

mod recipe;
mod sfx;
mod timbres;

pub use sfx::Sfx;
