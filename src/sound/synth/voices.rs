//! Plays many notes at once, through one echo and reverb.

use super::block::{BLOCK_FRAMES, Block, SILENCE};
use super::reverb::Reverb;
use super::voice::{Note, Voice};
use super::wave::Wave;

const MAX_VOICES: usize = 64;
/// How long the reverb takes to fall silent after the last note.
const TAIL_S: f32 = 0.8;

pub struct Voices {
    samples_per_s: f32,
    sounding: Vec<Voice>,
    reverb: Reverb,
    tail_left_s: f32,
    noise_seed: u32,
}

impl Voices {
    pub fn new(samples_per_s: f32) -> Self {
        Wave::prepare();
        Self {
            samples_per_s,
            sounding: Vec::with_capacity(MAX_VOICES),
            reverb: Reverb::new(samples_per_s),
            tail_left_s: 0.0,
            noise_seed: 0,
        }
    }

    pub fn has_room_for(&self, notes: usize) -> bool {
        self.sounding.len() + notes <= MAX_VOICES
    }

    /// If every voice is in use the note is dropped, since cutting another off would click.
    pub fn play(&mut self, note: Note) {
        if self.has_room_for(1) {
            self.noise_seed = self.noise_seed.wrapping_add(0x9e37_79b9);
            self.sounding.push(Voice::new(note, self.samples_per_s, self.noise_seed));
            self.tail_left_s = TAIL_S;
        }
    }

    pub fn set_echo(&mut self, echo_s: f32) {
        self.reverb.wanted_echo_s = Some(echo_s);
    }

    pub fn is_silent(&self) -> bool {
        self.tail_left_s <= 0.0
    }

    /// Ends everything at once. It must have been faded out first.
    pub fn clear(&mut self) {
        self.sounding.clear();
        self.reverb.clear();
        self.tail_left_s = 0.0;
        self.noise_seed = 0;
    }

    pub fn next_block(&mut self) -> Block {
        let mut out = SILENCE;
        let mut send = [0.0; BLOCK_FRAMES];
        for voice in &mut self.sounding {
            voice.add_to(&mut out, &mut send);
        }
        self.sounding.retain(|voice| !voice.has_ended());
        self.reverb.add_to(&mut out, &send);
        if self.sounding.is_empty() {
            self.tail_left_s -= BLOCK_FRAMES as f32 / self.samples_per_s;
        }
        out
    }
}
