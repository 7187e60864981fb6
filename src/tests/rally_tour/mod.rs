//! The tour, judged by bots.
//!
//! This prints how three kinds of player do on each stage, and the pace of the score run:
//! `cargo test --test whole rally_tour::balance::report -- --ignored --nocapture`

mod ace;
mod aim;
mod balance;
mod dodge;
mod fairness;
mod families;
mod finale;
mod person;
mod shots;
mod stages;
