//! Snake's tour, judged by bots.

mod players;
mod report;
mod stages;
