//! A run's inputs, compressed in blocks that each stand alone.
//!
//! A block holds [`BLOCK_TICKS`] inputs, or what is left at the end. In postcard, it is its
//! [`ColumnSet`] and then a byte string: those columns as a DEFLATE stream. The tape is its blocks
//! in order. In format 1 a block is the byte string alone.
//!
//! Blocks keep memory bounded when reading a stranger's file, make any moment quick to reach, and
//! leave almost no work for the end of a run.

use flate2::{Decompress, FlushDecompress, Status};

use super::columns::{self, ColumnSet, MAX_BYTES_PER_TICK, append};
use crate::games::{TickInput, Ticks};

pub(super) const BLOCK_TICKS: usize = 4096;
/// With room for what compression can add.
pub(super) const MAX_BLOCK_BYTES: usize = MAX_BYTES_PER_TICK * BLOCK_TICKS + 1024;

type Block<'a> = (ColumnSet, &'a [u8]);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tape {
    pub(super) bytes: Vec<u8>,
    /// Where each block begins.
    pub(super) starts: Vec<usize>,
    pub(super) length: Ticks,
}

impl Tape {
    /// Checks that `bytes` are just the blocks for `length`. Their insides are checked on reading.
    pub(super) fn from_bytes(bytes: &[u8], length: Ticks) -> Option<Self> {
        Self::from_blocks(bytes, length, postcard::take_from_bytes)
    }

    pub(super) fn from_format_1(bytes: &[u8], length: Ticks) -> Option<Self> {
        Self::from_blocks(bytes, length, |bytes| {
            let (packed, rest) = postcard::take_from_bytes(bytes)?;
            Ok(((ColumnSet::FORMAT_1, packed), rest))
        })
    }

    fn from_blocks<'a>(
        mut bytes: &'a [u8],
        length: Ticks,
        take_block: impl Fn(&'a [u8]) -> postcard::Result<(Block<'a>, &'a [u8])>,
    ) -> Option<Self> {
        let mut tape = Self { length, ..Self::default() };
        for _ in 0..(length.0 as usize).div_ceil(BLOCK_TICKS) {
            let (block, rest) = take_block(bytes).ok()?;
            tape.push(block);
            bytes = rest;
        }
        bytes.is_empty().then_some(tape)
    }

    pub(super) fn push(&mut self, (set, packed): Block) {
        self.starts.push(self.bytes.len());
        append(&mut self.bytes, &(set, packed.len()));
        self.bytes.extend_from_slice(packed);
    }

    /// Every input in order, as far as the tape is sound.
    pub fn inputs(&self) -> impl Iterator<Item = TickInput> {
        let mut reader = Reader::default();
        (0..).map_while(move |tick| reader.input(self, Ticks(tick)))
    }

    pub(super) fn bytes(&self) -> &[u8] {
        &self.bytes
    }
}

/// Reads a tape, keeping one block unpacked.
pub(super) struct Reader {
    inflater: Decompress,
    plain: Vec<u8>,
    /// The block that `inputs` holds.
    block: Option<usize>,
    inputs: Vec<TickInput>,
}

impl Default for Reader {
    fn default() -> Self {
        Self {
            inflater: Decompress::new(false),
            plain: Vec::with_capacity(MAX_BLOCK_BYTES),
            block: None,
            inputs: Vec::with_capacity(BLOCK_TICKS),
        }
    }
}

impl Reader {
    /// The input played at `tick`, or nothing if the tape is damaged there or has ended.
    pub fn input(&mut self, tape: &Tape, tick: Ticks) -> Option<TickInput> {
        let block = tick.0 as usize / BLOCK_TICKS;
        if self.block != Some(block) {
            self.block = None;
            self.unpack(tape, block)?;
            self.block = Some(block);
        }
        self.inputs.get(tick.0 as usize % BLOCK_TICKS).copied()
    }

    fn unpack(&mut self, tape: &Tape, block: usize) -> Option<()> {
        let start = *tape.starts.get(block)?;
        let (set, packed): Block = postcard::from_bytes(&tape.bytes[start..]).ok()?;
        self.plain.clear();
        self.inflater.reset(false);
        // This never grows the vector, so a block that swells past the limit is an error.
        let status = self.inflater.decompress_vec(packed, &mut self.plain, FlushDecompress::Finish);
        if status.ok()? != Status::StreamEnd {
            return None;
        }
        let ticks = BLOCK_TICKS.min(tape.length.0 as usize - block * BLOCK_TICKS);
        self.inputs.clear();
        self.inputs.resize(ticks, TickInput::default());
        columns::read(set, &self.plain, &mut self.inputs)
    }
}

#[cfg(test)]
mod tests {
    use flate2::{Compress, Compression, FlushCompress};

    use super::*;

    #[test]
    fn a_block_that_swells_past_its_limit_is_refused() {
        let mut packed = Vec::with_capacity(1 << 16);
        let mut deflater = Compress::new(Compression::fast(), false);
        deflater.compress_vec(&vec![0; 4 << 20], &mut packed, FlushCompress::Finish).unwrap();
        let mut tape = Tape { length: Ticks(9), ..Tape::default() };
        tape.push((ColumnSet::FORMAT_1, &packed));
        let mut reader = Reader::default();
        assert_eq!(reader.input(&tape, Ticks(0)), None);
        assert_eq!(reader.plain.capacity(), MAX_BLOCK_BYTES);
    }
}
