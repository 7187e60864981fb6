//! A run's inputs, compressed in blocks that each stand alone.
//!
//! A block holds [`BLOCK_TICKS`] inputs, or what is left at the end. It is a DEFLATE stream of
//! three columns of postcard values, one value a tick in each: the change of the bottom paddle
//! (`i16`, wrapping, the first counted from the centre), the same for the top one, and the turn
//! (`Option<Direction>`). The tape is its blocks in order, each as a postcard byte string.
//!
//! Blocks keep memory bounded when reading a stranger's file, make any moment quick to reach, and
//! leave almost no work for the end of a run.

use flate2::{Compress, Compression, Decompress, FlushCompress, FlushDecompress, Status};

use super::{MAX_FILE_BYTES, MAX_TICKS, RunError};
use crate::games::{Input, PaddleX, Side, Ticks};

pub(super) const BLOCK_TICKS: usize = 4096;
/// Three bytes for each paddle and two for a turn, and room for what compression can add.
const MAX_BLOCK_BYTES: usize = 8 * BLOCK_TICKS + 1024;
/// Over an hour of mouse play, so that recording seldom allocates.
const RESERVED_BYTES: usize = 1 << 20;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tape {
    bytes: Vec<u8>,
    /// Where each block's byte string begins.
    starts: Vec<usize>,
    length: Ticks,
}

impl Tape {
    /// Checks that `bytes` are just the blocks for `length`. Their insides are checked on reading.
    pub(super) fn from_bytes(bytes: &[u8], length: Ticks) -> Result<Self, RunError> {
        const MISCOUNTED: RunError = RunError::Damaged("its inputs do not match its length");
        let (mut starts, mut rest) = (Vec::new(), bytes);
        for _ in 0..(length.0 as usize).div_ceil(BLOCK_TICKS) {
            starts.push(bytes.len() - rest.len());
            (_, rest) = postcard::take_from_bytes::<&[u8]>(rest).map_err(|_| MISCOUNTED)?;
        }
        rest.is_empty().then(|| Self { bytes: bytes.to_vec(), starts, length }).ok_or(MISCOUNTED)
    }

    pub(super) fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn length(&self) -> Ticks {
        self.length
    }
}

/// Reads a tape, keeping one block unpacked.
pub(super) struct Reader {
    inflater: Decompress,
    plain: Vec<u8>,
    block: Option<usize>,
    inputs: Vec<Input>,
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
    pub fn input(&mut self, tape: &Tape, tick: Ticks) -> Option<Input> {
        let block = tick.0 as usize / BLOCK_TICKS;
        if self.block != Some(block) {
            self.block = self.unpack(tape, block).map(|()| block);
        }
        self.block.and(self.inputs.get(tick.0 as usize % BLOCK_TICKS).copied())
    }

    fn unpack(&mut self, tape: &Tape, block: usize) -> Option<()> {
        let packed: &[u8] = postcard::from_bytes(&tape.bytes[*tape.starts.get(block)?..]).ok()?;
        self.plain.clear();
        self.inflater.reset(false);
        // This never grows the vector, so a block that swells past the limit is an error.
        let status = self.inflater.decompress_vec(packed, &mut self.plain, FlushDecompress::Finish);
        (status.ok()? == Status::StreamEnd).then_some(())?;

        let mut rest = &self.plain[..];
        self.inputs.resize(
            BLOCK_TICKS.min(tape.length.0 as usize - block * BLOCK_TICKS),
            Input::default(),
        );
        for side in Side::BOTH {
            let mut x = PaddleX::default();
            for input in &mut self.inputs {
                let change;
                (change, rest) = postcard::take_from_bytes(rest).ok()?;
                x = PaddleX(x.0.wrapping_add(change));
                input.paddles[side as usize] = x;
            }
        }
        for input in &mut self.inputs {
            (input.turn, rest) = postcard::take_from_bytes(rest).ok()?;
        }
        rest.is_empty().then_some(())
    }
}

/// A copy of a recorder's inputs so far. Its last block is left for another thread to compress.
#[derive(Clone)]
pub struct Recording {
    full_blocks: Tape,
    open: Vec<Input>,
}

impl Recording {
    pub fn into_tape(self) -> Tape {
        Recorder { tape: self.full_blocks, open: self.open, ..Recorder::default() }.finish()
    }
}

/// Writes a tape, a tick at a time.
pub struct Recorder {
    /// The full blocks.
    tape: Tape,
    open: Vec<Input>,
    deflater: Compress,
    plain: Vec<u8>,
    packed: Vec<u8>,
}

impl Default for Recorder {
    fn default() -> Self {
        let starts = Vec::with_capacity(MAX_TICKS.0 as usize / BLOCK_TICKS + 1);
        Self {
            tape: Tape { bytes: Vec::with_capacity(RESERVED_BYTES), starts, length: Ticks(0) },
            open: Vec::with_capacity(BLOCK_TICKS),
            deflater: Compress::new(Compression::default(), false),
            plain: Vec::with_capacity(MAX_BLOCK_BYTES),
            packed: Vec::with_capacity(MAX_BLOCK_BYTES),
        }
    }
}

impl Recorder {
    /// A recorder that already holds the first `length` of `tape`.
    pub(super) fn continuing(tape: &Tape, length: Ticks) -> Self {
        let (mut recorder, mut reader) = (Self::default(), Reader::default());
        let blocks = length.0 as usize / BLOCK_TICKS;
        let end = tape.starts.get(blocks).copied().unwrap_or(tape.bytes.len());
        recorder.tape.bytes.extend(&tape.bytes[..end]);
        recorder.tape.starts.extend(&tape.starts[..blocks]);
        recorder.tape.length = Ticks((blocks * BLOCK_TICKS) as u32);
        let rest = recorder.tape.length.0..length.0;
        recorder.open.extend(rest.filter_map(|tick| reader.input(tape, Ticks(tick))));
        recorder
    }

    pub fn length(&self) -> Ticks {
        self.tape.length.offset(self.open.len() as i32)
    }

    /// Whether another tick could take the file past a limit.
    pub fn is_full(&self) -> bool {
        self.length() >= MAX_TICKS || self.tape.bytes.len() + 2 * MAX_BLOCK_BYTES > MAX_FILE_BYTES
    }

    pub fn record(&mut self, input: Input) {
        self.open.push(input);
        if self.open.len() == BLOCK_TICKS {
            self.seal();
        }
    }

    pub fn recording(&self) -> Recording {
        Recording { full_blocks: self.tape.clone(), open: self.open.clone() }
    }

    /// Gives up the tape, and is left empty.
    pub fn finish(&mut self) -> Tape {
        if !self.open.is_empty() {
            self.seal();
        }
        std::mem::take(&mut self.tape)
    }

    fn seal(&mut self) {
        self.plain.clear();
        for side in Side::BOTH {
            let mut before = PaddleX::default();
            for x in self.open.iter().map(|input| input.paddles[side as usize]) {
                append(&mut self.plain, &x.0.wrapping_sub(before.0));
                before = x;
            }
        }
        self.open.iter().for_each(|input| append(&mut self.plain, &input.turn));

        self.packed.clear();
        self.deflater.reset();
        let status =
            self.deflater.compress_vec(&self.plain, &mut self.packed, FlushCompress::Finish);
        assert!(matches!(status, Ok(Status::StreamEnd)), "there is room for the worst block");
        self.tape.starts.push(self.tape.bytes.len());
        append(&mut self.tape.bytes, &self.packed);
        self.tape.length = self.length();
        self.open.clear();
    }
}

pub(super) fn append(bytes: &mut Vec<u8>, value: &impl serde::Serialize) {
    postcard::to_io(value, bytes).expect("plain data can always be written to memory");
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::{Dice, Direction};

    fn noise(dice: &mut Dice) -> Input {
        let paddles = [(); 2].map(|()| PaddleX(dice.seed() as i16));
        Input { paddles, turn: Direction::ALL.get(dice.below(5)).copied() }
    }

    fn tape_of(mut recorder: Recorder, inputs: &[Input]) -> Tape {
        inputs.iter().for_each(|&input| recorder.record(input));
        recorder.finish()
    }

    #[test]
    fn any_inputs_come_back_and_a_tape_can_be_continued_from_anywhere() {
        let mut dice = Dice::new(1);
        for length in [0, 1, BLOCK_TICKS - 1, BLOCK_TICKS, 2 * BLOCK_TICKS + 1] {
            let inputs = Vec::from_iter((0..length).map(|_| noise(&mut dice)));
            let (tape, mut reader) = (tape_of(Recorder::default(), &inputs), Reader::default());
            assert_eq!(
                Vec::from_iter((0..).map_while(|tick| reader.input(&tape, Ticks(tick)))),
                inputs
            );
            for cut in [0, length / 2, length] {
                assert_eq!(
                    tape_of(Recorder::continuing(&tape, Ticks(cut as u32)), &inputs[cut..]),
                    tape
                );
            }
        }
    }

    /// A hand that never rests: a sweep to somewhere new every half second, with tremor, at 1000 Hz.
    #[test]
    fn ten_minutes_of_restless_mouse_stay_under_100_kb() {
        let (mut dice, mut recorder, mut from) = (Dice::new(2), Recorder::default(), 640.0);
        for _ in 0..1200 {
            let to = dice.between(75.0, 1205.0);
            for share in (0..120).map(|tick| tick as f32 / 120.0) {
                let eased = share * share * (3.0 - 2.0 * share);
                recorder.record(Input::paddle(from + (to - from) * eased + dice.error(0.7)));
            }
            from = to;
        }
        let bytes = recorder.finish().bytes.len();
        assert!(bytes < 99_000, "{bytes}");
    }

    #[test]
    fn a_block_that_swells_past_its_limit_is_refused() {
        let mut packed = Vec::with_capacity(1 << 16);
        let mut deflater = Compress::new(Compression::fast(), false);
        deflater.compress_vec(&vec![0; 4 << 20], &mut packed, FlushCompress::Finish).unwrap();
        let tape = Tape::from_bytes(&postcard::to_stdvec(&packed).unwrap(), Ticks(9)).unwrap();
        let mut reader = Reader::default();
        assert_eq!(reader.input(&tape, Ticks(0)), None);
        assert_eq!(reader.plain.capacity(), MAX_BLOCK_BYTES);
    }

    #[test]
    fn a_recorder_is_full_before_its_file_would_be_too_large() {
        let (mut dice, mut recorder) = (Dice::new(3), Recorder::default());
        recorder.tape.bytes.resize(MAX_FILE_BYTES - 200_000, 0);
        while !recorder.is_full() {
            recorder.record(noise(&mut dice));
        }
        assert!(
            (MAX_FILE_BYTES - 70_000..MAX_FILE_BYTES - 1000)
                .contains(&recorder.finish().bytes.len())
        );
    }
}
