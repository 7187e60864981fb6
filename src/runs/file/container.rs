//! The parts that both formats have: the magic, the checksums and the limits.

use std::cmp::Ordering;
use std::fs::{File, Metadata};
use std::io::Read;
use std::path::Path;

use super::format_1::StoredHeader1;
use super::format_2::StoredHeader;
use crate::games::{MODES, Mode};
use crate::runs::columns::append;
use crate::runs::error::{Damage, MAX_FILE_BYTES, RunError, UnknownFeature};
use crate::runs::{Header, Run, Tape};

const MAGIC: &[u8; 4] = b"BLIP";
const MAX_HEADER_BYTES: usize = 512;
const CHECKSUM_BYTES: usize = 4;

#[derive(Clone, Copy)]
enum Format {
    First = 1,
    Second = 2,
}

/// What the start of a file says.
struct Preamble {
    format: Format,
    header: Header,
    tape_start: usize,
}

impl Run {
    pub fn to_bytes(&self) -> Vec<u8> {
        let tape = self.tape.bytes();
        assemble(&StoredHeader::new(&self.header, tape.len() as u32), tape)
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, RunError> {
        Self::from_bytes_among(bytes, MODES)
    }

    /// Reads a run of one of `modes`.
    pub fn from_bytes_among(bytes: &[u8], modes: &[&'static Mode]) -> Result<Self, RunError> {
        let Preamble { format, header, tape_start } = parse(bytes, bytes.len(), modes)?;
        let (tape, checksum) = bytes[tape_start..].split_last_chunk().ok_or(Damage::CutShort)?;
        if crc32fast::hash(tape) != u32::from_le_bytes(*checksum) {
            return Err(Damage::InputsChecksum.into());
        }
        let tape = match format {
            Format::First => Tape::from_format_1(tape, header.length),
            Format::Second => Tape::from_bytes(tape, header.length),
        };
        Ok(Self { header, tape: tape.ok_or(Damage::InputsLength)? })
    }

    pub fn read(path: &Path) -> Result<Self, RunError> {
        let (bytes, _) = read_start(path, MAX_FILE_BYTES)?;
        Self::from_bytes(&bytes)
    }
}

impl Header {
    /// Reads no more of the file than its header.
    pub fn read(path: &Path) -> Result<(Self, Metadata), RunError> {
        let (start, metadata) = read_start(path, MAX_HEADER_BYTES)?;
        Ok((parse(&start, metadata.len() as usize, MODES)?.header, metadata))
    }
}

pub(super) fn assemble(stored: &StoredHeader, tape: &[u8]) -> Vec<u8> {
    let mut bytes = MAGIC.to_vec();
    bytes.extend((Format::Second as u16).to_le_bytes());
    append(&mut bytes, stored);
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes.extend(tape);
    bytes.extend(crc32fast::hash(tape).to_le_bytes());
    bytes
}

/// Up to `limit` bytes of a file.
fn read_start(path: &Path, limit: usize) -> Result<(Vec<u8>, Metadata), RunError> {
    // Checked before opening, since opening a named pipe would wait for ever.
    let metadata = path.metadata()?;
    if !metadata.is_file() {
        return Err(RunError::NotAFile);
    }
    if metadata.len() > MAX_FILE_BYTES as u64 {
        return Err(RunError::TooLarge);
    }
    let mut bytes = vec![0; limit.min(metadata.len() as usize)];
    File::open(path)?.read_exact(&mut bytes)?;
    Ok((bytes, metadata))
}

/// Reads the `start` of a file of `file_bytes`.
fn parse(start: &[u8], file_bytes: usize, modes: &[&'static Mode]) -> Result<Preamble, RunError> {
    let start = &start[..start.len().min(MAX_HEADER_BYTES)];
    let rest = start.strip_prefix(MAGIC).ok_or(RunError::Foreign)?;
    let (version, rest) = rest.split_first_chunk().ok_or(Damage::CutShort)?;
    let format = match u16::from_le_bytes(*version) {
        0 => return Err(Damage::Header.into()),
        1 => Format::First,
        2 => Format::Second,
        newer => return Err(RunError::Newer(UnknownFeature::Format(newer))),
    };
    let parsed = match format {
        Format::First => postcard::take_from_bytes::<StoredHeader1>(rest)
            .map(|(stored, rest)| (stored.upgrade(), rest)),
        Format::Second => postcard::take_from_bytes::<StoredHeader>(rest),
    };
    let (stored, rest) = parsed.map_err(|_| Damage::Header)?;

    let checksum_at = start.len() - rest.len();
    let checksum = u32::from_le_bytes(*rest.first_chunk().ok_or(Damage::CutShort)?);
    if crc32fast::hash(&start[..checksum_at]) != checksum {
        return Err(Damage::HeaderChecksum.into());
    }
    let header = stored.to_header(modes)?;

    let tape_start = checksum_at + CHECKSUM_BYTES;
    let expected = (stored.tape_bytes as usize).saturating_add(CHECKSUM_BYTES);
    match (file_bytes - tape_start).cmp(&expected) {
        Ordering::Less => Err(Damage::CutShort.into()),
        Ordering::Equal => Ok(Preamble { format, header, tape_start }),
        Ordering::Greater => Err(Damage::TooMuch.into()),
    }
}
