//! The `.blip` file. Format 2 is written. Format 1 is read, and never rewritten.
//!
//! | Bytes | Content |
//! |---|---|
//! | 4 | `BLIP` |
//! | 2 | the format version, little-endian like the other fixed numbers |
//! | varies | the header, in postcard: see `format_2.rs` and `format_1.rs` |
//! | 4 | CRC-32 of all the above, so that a listing can trust a header without reading on |
//! | `tape_bytes` | the inputs: see `tape.rs` |
//! | 4 | CRC-32 of the tape |
//!
//! All before the tape takes at most 512 bytes.

mod container;
mod format_1;
mod format_2;
#[cfg(test)]
mod tests;
