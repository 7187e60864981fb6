//! The `.blip` format, version 1.
//!
//! | Bytes | Content |
//! |---|---|
//! | 4 | `BLIP` |
//! | 2 | the format version, little-endian like the other fixed numbers |
//! | varies | [`Stored`], in postcard; with all before it and its checksum, at most 512 bytes |
//! | 4 | CRC-32 of all the above, so that a listing can trust a header without reading on |
//! | `tape_bytes` | the inputs, as described in `tape.rs` |
//! | 4 | CRC-32 of the tape |
//!
//! Modes and options are stored by name, so that their lists can grow and be reordered.

use std::fs::{File, Metadata};
use std::io::{self, Read};
use std::path::Path;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::tape::append;
use super::{Header, Kind, MAX_FILE_BYTES, MAX_TICKS, Run, RunError, Tape};
use crate::games::{Mode, Setup, Standing, Ticks};

const MAGIC: &[u8; 4] = b"BLIP";
const FORMAT_VERSION: u16 = 1;
const MAX_HEADER_BYTES: usize = 512;
const CHECKSUM_BYTES: usize = 4;
const CUT_SHORT: RunError = RunError::Damaged("it is cut short");

#[derive(Serialize, Deserialize)]
struct Stored<'a> {
    mode: &'a str,
    rules_version: u16,
    options: Vec<(&'a str, &'a str)>,
    seed: u64,
    kind: Kind,
    unix_ms: i64,
    length: Ticks,
    standing: Standing,
    tape_bytes: u32,
}

impl Run {
    pub fn to_bytes(&self) -> Vec<u8> {
        let (Header { setup, seed, kind, date, length, standing }, tape) =
            (self.header, self.tape.bytes());
        let stored = Stored {
            mode: setup.mode.name,
            rules_version: setup.mode.rules_version,
            options: setup.options().collect(),
            seed,
            kind,
            unix_ms: date.as_millisecond(),
            length,
            standing,
            tape_bytes: tape.len() as u32,
        };
        assemble(&stored, tape)
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, RunError> {
        let (header, tape_start) = parse_header(bytes, bytes.len())?;
        let (tape, checksum) = bytes[tape_start..].split_last_chunk().ok_or(CUT_SHORT)?;
        if crc32fast::hash(tape) != u32::from_le_bytes(*checksum) {
            return Err(RunError::Damaged("the checksum of its inputs is wrong"));
        }
        Ok(Self { header, tape: Tape::from_bytes(tape, header.length)? })
    }

    pub fn read(path: &Path) -> Result<Self, RunError> {
        Self::from_bytes(&read_start(path, MAX_FILE_BYTES)?.0)
    }
}

impl Header {
    /// Reads no more of the file than its header.
    pub fn read(path: &Path) -> Result<(Self, Metadata), RunError> {
        let (start, metadata) = read_start(path, MAX_HEADER_BYTES)?;
        let (header, _) = parse_header(&start, metadata.len() as usize)?;
        Ok((header, metadata))
    }
}

fn assemble(stored: &Stored, tape: &[u8]) -> Vec<u8> {
    let mut bytes = [&MAGIC[..], &FORMAT_VERSION.to_le_bytes()].concat();
    append(&mut bytes, stored);
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes.extend(tape);
    bytes.extend(crc32fast::hash(tape).to_le_bytes());
    bytes
}

/// Up to `limit` bytes of a file, and its whole size.
fn read_start(path: &Path, limit: usize) -> Result<(Vec<u8>, Metadata), RunError> {
    // Checked before opening, since opening a named pipe would wait for ever.
    let metadata = path.metadata()?;
    if !metadata.is_file() {
        return Err(io::Error::other("not a file").into());
    }
    let size = usize::try_from(metadata.len()).ok().filter(|&size| size <= MAX_FILE_BYTES);
    let size = size.ok_or(RunError::TooLarge)?;
    let mut bytes = vec![0; size.min(limit)];
    File::open(path)?.read_exact(&mut bytes)?;
    Ok((bytes, metadata))
}

/// The header at the start of a file of `file_bytes`, and where the tape begins.
fn parse_header(start: &[u8], file_bytes: usize) -> Result<(Header, usize), RunError> {
    let start = &start[..start.len().min(MAX_HEADER_BYTES)];
    let rest = start.strip_prefix(MAGIC).ok_or(RunError::Foreign)?;
    let (version, rest) = rest.split_first_chunk().ok_or(CUT_SHORT)?;
    let version = u16::from_le_bytes(*version);
    if version > FORMAT_VERSION {
        return Err(RunError::Newer(format!("format version {version}")));
    }
    let (stored, rest) = postcard::take_from_bytes::<Stored>(rest)
        .map_err(|_| RunError::Damaged("its header cannot be read"))?;
    let checksum_at = start.len() - rest.len();
    if crc32fast::hash(&start[..checksum_at])
        != u32::from_le_bytes(*rest.first_chunk().ok_or(CUT_SHORT)?)
    {
        return Err(RunError::Damaged("the checksum of its header is wrong"));
    }
    let tape_start = checksum_at + CHECKSUM_BYTES;
    let header = stored.understand()?;
    match (file_bytes - tape_start)
        .cmp(&(stored.tape_bytes as usize).saturating_add(CHECKSUM_BYTES))
    {
        std::cmp::Ordering::Less => Err(CUT_SHORT),
        std::cmp::Ordering::Equal => Ok((header, tape_start)),
        std::cmp::Ordering::Greater => Err(RunError::Damaged("there is more after its end")),
    }
}

impl Stored<'_> {
    fn understand(&self) -> Result<Header, RunError> {
        let Self { seed, kind, length, standing, .. } = *self;
        if length > MAX_TICKS {
            return Err(RunError::TooLong);
        }
        let mode = Mode::named(self.mode)
            .ok_or_else(|| RunError::Newer(format!("mode {:?}", self.mode)))?;
        if self.rules_version != mode.rules_version {
            return Err(RunError::Newer(format!(
                "{} rules version {}",
                mode.name, self.rules_version
            )));
        }
        let setup = self.options.iter().try_fold(Setup::new(mode), |setup, &(name, value)| {
            setup
                .with(name, value)
                .map_err(|_| RunError::Newer(format!("option {name:?} = {value:?}")))
        })?;
        if matches!(kind, Kind::Daily(day) if day.seed() != seed) {
            return Err(RunError::Damaged("its seed is not that of its day"));
        }
        let date = Timestamp::from_millisecond(self.unix_ms)
            .map_err(|_| RunError::Damaged("its date is impossible"))?;
        Ok(Header { setup, seed, kind, date, length, standing })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn refusal(change: impl FnOnce(&mut Stored)) -> String {
        let mut stored = Stored {
            mode: "snake",
            rules_version: 1,
            options: vec![("maze", "box")],
            seed: 0,
            kind: Kind::Fresh,
            unix_ms: 0,
            length: Ticks(0),
            standing: Standing::default(),
            tape_bytes: 0,
        };
        assert!(Run::from_bytes(&assemble(&stored, &[])).is_ok());
        change(&mut stored);
        Run::from_bytes(&assemble(&stored, &[])).unwrap_err().to_string()
    }

    #[test]
    fn a_well_formed_header_with_impossible_contents_is_refused_by_name() {
        for (message, cause) in [
            (refusal(|it| it.mode = "go\u{1b}[2J"), r#"newer blipcade (mode "go\u{1b}[2J")"#),
            (refusal(|it| it.rules_version = 2), "snake rules version 2"),
            (refusal(|it| it.options[0].1 = "spiral"), r#""maze" = "spiral""#),
            (refusal(|it| it.options = vec![("", ""); 100_000]), "header cannot be read"),
            (refusal(|it| it.length = MAX_TICKS.offset(1)), "24 hours"),
            (refusal(|it| it.length = MAX_TICKS), "do not match its length"),
            (refusal(|it| it.tape_bytes = u32::MAX), "cut short"),
            (refusal(|it| it.unix_ms = i64::MIN), "date is impossible"),
            (
                refusal(|it| it.kind = Kind::Daily(crate::runs::Day::of(Timestamp::UNIX_EPOCH))),
                "not that of its day",
            ),
        ] {
            assert!(message.contains(cause), "{message}");
        }
    }

    #[test]
    fn a_newer_format_is_told_apart_from_a_foreign_file() {
        assert!(matches!(Run::from_bytes(b"BLIP\x02\0anything"), Err(RunError::Newer(_))));
        assert!(matches!(Run::from_bytes(b"GIF89a"), Err(RunError::Foreign)));
    }
}
