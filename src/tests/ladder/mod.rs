//! The ladder of Versus, judged by bots.
//!
//! The ignored test prints each stage's figures:
//! `cargo test --test whole ladder::balance::report -- --ignored --nocapture`

mod balance;
mod bots;
mod fairness;
