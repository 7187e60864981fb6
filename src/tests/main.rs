//! Tests of the whole program that need no display.

mod arena;
mod assists;
mod bots;
mod commands;
mod driver;
mod earned;
mod endurance;
mod home;
mod keyboards;
mod ladder;
mod layout;
mod look;
#[cfg(target_os = "linux")]
mod memory;
mod music;
mod names;
mod opening;
mod pictures;
mod playing;
mod rally_tour;
mod released;
mod replays;
mod results;
mod runs;
mod saving;
mod scores;
mod screens;
mod sharing;
mod sights;
mod snake_tour;
mod stored;
mod touch;
mod tours;
mod tuning;
mod versions;
mod words;
