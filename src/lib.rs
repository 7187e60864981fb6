//! A native arcade of Pong and Snake, software-rasterized into an RGBA buffer.
//!
//! ```text
//! window events -> ordered input -> fixed ticks -> game state -+-> scene -> RGBA buffer -> pixels
//!                                       |                      +-> cues  -> effects, sound
//!                                       +-> recording
//! ```
//!
//! Each module uses only those above it:
//!
//! 1. [`files`]: writing a file whole or not at all
//! 2. [`terminal`]: text that is safe to print
//! 3. [`geometry`]: vectors, rectangles, swept contact, seeded chance
//! 4. [`scene`]: shapes, colours, themes and text: what to draw
//! 5. [`raster`]: scene to RGBA, repainting only what changed
//! 6. [`sound`]: synthesis and mixing
//! 7. [`games`]: the mode list, each mode's rules and picture
//! 8. [`effects`]: sparks, trails and shake
//! 9. [`runs`]: recording, playback, the file format, ranking
//! 10. [`settings`]: values, key bindings, the file
//! 11. [`app`]: the screens, with no window
//! 12. [`platform`]: window, pacing and speaker: the only user of `winit` and `pixels`
//! 13. [`cli`]: one file a command
//!
//! To add a game, write its [`games::Rules`] and [`games::Picture`], describe it in a
//! [`games::Mode`], and add that to [`games::MODES`].
//!
//! The library exists for the program's own tests and benchmarks, and promises no stable interface.

pub mod app;
pub mod cli;
pub mod effects;
pub mod files;
pub mod games;
pub mod geometry;
pub mod messages;
pub mod platform;
pub mod raster;
pub mod runs;
pub mod scene;
pub mod settings;
pub mod sound;
pub mod terminal;
