//! Tests of the whole program that need no display.

mod arena;
mod assists;
mod bots;
mod commands;
mod driver;
mod endurance;
mod keyboards;
mod ladder;
mod look;
mod menu;
mod music;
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
mod snake_tour;
mod tours;
mod tuning;
mod versions;
mod words;
