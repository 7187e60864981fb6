//! The tour, judged by bots.
//!
//! This prints each stage's clear rate and time, and the pace of the score run:
//! `cargo test --test whole rally_tour::balance::report -- --ignored --nocapture`

mod ace;
mod balance;
mod fairness;
mod person;
mod stages;
