//! Tests of the built program in a real window. Each starts its own X server, and some a sound
//! server or a Wayland compositor. `.ci/run` lists the packages that they need:
//!
//! `cargo test --release --test window -- --ignored --test-threads 1`

#![cfg(target_os = "linux")]

mod desktop;
mod exits;
mod faults;
mod play;
mod pointer;
mod size;
mod sound;
