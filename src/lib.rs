//! A native arcade of Pong and Snake, software-rasterized into an RGBA buffer.
//!
//! ```text
//! window events -> actions -------> fixed ticks -> game state -+-> scene -> RGBA buffer -> pixels
//!                                       |                      +-> cues  -> effects, sound
//!                                       +-> recording
//! ```
//!
//! Each module uses only those above it:
//!
//! 1. [`files`]: writing a file whole or not at all
//! 2. [`terminal`]: text that is safe to print
//! 3. [`geometry`]: vectors, rectangles, swept contact, seeded chance
//! 4. [`messages`]: every word that a player reads
//! 5. [`scene`]: shapes, colours, themes and text: what to draw
//! 6. [`raster`]: scene to RGBA, repainting only what changed
//! 7. [`sound`]: synthesis and mixing
//! 8. [`games`]: the mode list, and each mode's rules and presentation
//! 9. [`effects`]: sparks, trails and shake
//! 10. [`runs`]: recording, playback, the file format, ranking
//! 11. [`export`]: a run as a GIF or a PNG
//! 12. [`settings`]: values, key bindings, the file
//! 13. [`app`]: the screens, with no window
//! 14. [`platform`]: window, pacing and speaker: the only user of `winit` and `pixels`
//! 15. [`cli`]: one file a command
//!
//! The README has the recipe for a new mode.
//!
//! The library exists for the program's own tests and benchmarks, and promises no stable interface.

pub mod app;
pub mod cli;
pub mod effects;
pub mod export;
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
