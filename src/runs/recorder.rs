//! Writes a tape, a tick at a time.

use flate2::{Compress, Compression, FlushCompress, Status};

use super::columns;
use super::error::{MAX_FILE_BYTES, MAX_TICKS};
use super::tape::{BLOCK_TICKS, MAX_BLOCK_BYTES, Reader, Tape};
use crate::games::{TickInput, Ticks};

/// Over an hour of mouse play, so that recording seldom allocates.
const RESERVED_BYTES: usize = 1 << 20;

/// The inputs so far. The last block is not compressed yet, which leaves that to whoever saves it.
#[derive(Clone)]
pub struct Recording {
    full_blocks: Tape,
    open_block: Vec<TickInput>,
}

impl Recording {
    pub fn into_tape(mut self) -> Tape {
        if !self.open_block.is_empty() {
            Packer::new().seal(&mut self);
        }
        self.full_blocks
    }

    fn length(&self) -> Ticks {
        self.full_blocks.length.offset(self.open_block.len() as i32)
    }
}

pub struct Recorder {
    recording: Recording,
    packer: Packer,
}

impl Default for Recorder {
    fn default() -> Self {
        let full_blocks = Tape {
            bytes: Vec::with_capacity(RESERVED_BYTES),
            starts: Vec::with_capacity(MAX_TICKS.0 as usize / BLOCK_TICKS + 1),
            length: Ticks(0),
        };
        let recording = Recording { full_blocks, open_block: Vec::with_capacity(BLOCK_TICKS) };
        Self { recording, packer: Packer::new() }
    }
}

impl Recorder {
    /// A recorder that already holds the first `length` of `tape`.
    pub(super) fn continuing(tape: &Tape, length: Ticks) -> Self {
        let mut recorder = Self::default();
        let Recording { full_blocks, open_block } = &mut recorder.recording;
        let blocks = length.0 as usize / BLOCK_TICKS;
        let end = tape.starts.get(blocks).copied().unwrap_or(tape.bytes.len());
        full_blocks.bytes.extend(&tape.bytes[..end]);
        full_blocks.starts.extend(&tape.starts[..blocks]);
        full_blocks.length = Ticks((blocks * BLOCK_TICKS) as u32);

        let mut reader = Reader::default();
        let rest = full_blocks.length.0..length.0;
        open_block.extend(rest.filter_map(|tick| reader.input(tape, Ticks(tick))));
        recorder
    }

    pub fn length(&self) -> Ticks {
        self.recording.length()
    }

    /// Whether another tick could take the file past a limit.
    pub fn is_full(&self) -> bool {
        let bytes = self.recording.full_blocks.bytes.len();
        self.length() >= MAX_TICKS || bytes + 2 * MAX_BLOCK_BYTES > MAX_FILE_BYTES
    }

    pub fn record(&mut self, input: TickInput) {
        self.recording.open_block.push(input);
        if self.recording.open_block.len() == BLOCK_TICKS {
            self.packer.seal(&mut self.recording);
        }
    }

    pub fn recording(&self) -> Recording {
        self.recording.clone()
    }

    pub fn finish(self) -> Tape {
        self.recording.into_tape()
    }
}

/// The compressor and its buffers, kept from block to block.
struct Packer {
    deflater: Compress,
    plain: Vec<u8>,
    packed: Vec<u8>,
}

impl Packer {
    fn new() -> Self {
        Self {
            deflater: Compress::new(Compression::default(), false),
            plain: Vec::with_capacity(MAX_BLOCK_BYTES),
            packed: Vec::with_capacity(MAX_BLOCK_BYTES),
        }
    }

    /// Moves the open block to the end of the tape.
    fn seal(&mut self, recording: &mut Recording) {
        self.plain.clear();
        let set = columns::write(&recording.open_block, &mut self.plain);

        self.packed.clear();
        self.deflater.reset();
        let status =
            self.deflater.compress_vec(&self.plain, &mut self.packed, FlushCompress::Finish);
        assert!(matches!(status, Ok(Status::StreamEnd)), "there is room for the worst block");

        recording.full_blocks.push((set, &self.packed));
        recording.full_blocks.length = recording.length();
        recording.open_block.clear();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::{PaddleX, PlayerInput};
    use crate::geometry::{Direction, Rng};

    fn noise(rng: &mut Rng) -> TickInput {
        let players = std::array::from_fn(|_| PlayerInput {
            paddle: PaddleX(rng.seed() as i16),
            turn: Direction::ALL.get(rng.below(5)).copied(),
            button: rng.below(2) == 0,
        });
        TickInput { players, after_pause: rng.below(2) == 0 }
    }

    fn tape_of(mut recorder: Recorder, inputs: &[TickInput]) -> Tape {
        inputs.iter().for_each(|&input| recorder.record(input));
        recorder.finish()
    }

    #[test]
    fn any_inputs_come_back_and_a_tape_can_be_continued_from_anywhere() {
        let mut rng = Rng::new(1);
        for length in [0, 1, BLOCK_TICKS - 1, BLOCK_TICKS, 2 * BLOCK_TICKS + 1] {
            let inputs = Vec::from_iter((0..length).map(|_| noise(&mut rng)));
            let tape = tape_of(Recorder::default(), &inputs);
            assert_eq!(Tape::from_bytes(tape.bytes(), tape.length).unwrap(), tape);
            assert_eq!(Vec::from_iter(tape.inputs()), inputs);
            for cut in [0, length / 2, length] {
                let recorder = Recorder::continuing(&tape, Ticks(cut as u32));
                assert_eq!(tape_of(recorder, &inputs[cut..]), tape);
            }
        }
    }

    /// A hand that never rests: a sweep to somewhere new every half second, with tremor, at 1000 Hz.
    #[test]
    fn ten_minutes_of_restless_mouse_stay_under_100_kb() {
        let mut rng = Rng::new(2);
        let mut recorder = Recorder::default();
        let mut from = 640.0;
        for _ in 0..1200 {
            let to = rng.between(75.0, 1205.0);
            for share in (0..120).map(|tick| tick as f32 / 120.0) {
                let eased = share * share * (3.0 - 2.0 * share);
                recorder.record(TickInput::paddle(from + (to - from) * eased + rng.error(0.7)));
            }
            from = to;
        }
        let bytes = recorder.finish().bytes.len();
        assert!(bytes < 99_000, "{bytes}");
    }

    #[test]
    fn a_recorder_is_full_before_its_file_would_be_too_large() {
        let mut rng = Rng::new(3);
        let mut recorder = Recorder::default();
        recorder.recording.full_blocks.bytes.resize(MAX_FILE_BYTES - 500_000, 0);
        while !recorder.is_full() {
            recorder.record(noise(&mut rng));
        }
        let room_left = MAX_FILE_BYTES - recorder.finish().bytes.len();
        assert!((1000..=2 * MAX_BLOCK_BYTES).contains(&room_left));
    }
}
