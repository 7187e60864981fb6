//! Tests of the engine, on boards of their own and on the released stages.

mod board;
mod boss;
mod smash;
mod stages;
