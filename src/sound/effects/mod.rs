//! The sound effects. To add one, give it a variant and a recipe in `sfx`.

mod recipe;
mod sfx;
mod timbres;

pub use sfx::Sfx;
