//! The reverb of a small room, and a ping-pong echo that alternates between left and right.

use super::block::{BLOCK_FRAMES, Block, Channel, Fader, SILENCE};

const MAX_ECHO_S: f32 = 0.6;
const ECHO_FEEDBACK: f32 = 0.5;
const ECHO_FADE_S: f32 = 0.02;
/// No two have a simple ratio, so that the room does not ring at any one pitch.
const ROOM_DELAYS_S: [f32; 4] = [0.0297, 0.0371, 0.0437, 0.0533];
/// The share that is left after each trip across the room.
const ROOM_FEEDBACK: f32 = 0.72;
const ROOM_LEVEL: f32 = 0.35;

/// A delay line, a whole number of blocks long, with a gentle low-pass filter.
struct Delay {
    blocks: Vec<Channel>,
    length: usize,
    position: usize,
    last_sample: f32,
}

impl Delay {
    fn new(length: usize) -> Self {
        Self { blocks: vec![[0.0; BLOCK_FRAMES]; length], length, position: 0, last_sample: 0.0 }
    }

    fn oldest(&self) -> Channel {
        self.blocks[self.position]
    }

    fn push(&mut self, samples: Channel) {
        for (stored, sample) in self.blocks[self.position].iter_mut().zip(samples) {
            *stored = 0.5 * (sample + self.last_sample);
            self.last_sample = sample;
        }
        self.position = (self.position + 1) % self.length;
    }

    fn reset(&mut self, length: usize) {
        self.blocks.fill([0.0; BLOCK_FRAMES]);
        self.length = length.clamp(1, self.blocks.len());
        self.position = 0;
        self.last_sample = 0.0;
    }
}

pub struct Reverb {
    samples_per_s: f32,
    room: [Delay; 4],
    left_echo: Delay,
    right_echo: Delay,
    /// Fades what enters the echo.
    echo_input: Fader,
    /// Fades what leaves the echo.
    echo_output: Fader,
    echo_s: Option<f32>,
    pub wanted_echo_s: Option<f32>,
}

fn blocks_in(seconds: f32, samples_per_s: f32) -> usize {
    ((seconds * samples_per_s / BLOCK_FRAMES as f32).round() as usize).max(1)
}

impl Reverb {
    pub fn new(samples_per_s: f32) -> Self {
        let delay = |seconds| Delay::new(blocks_in(seconds, samples_per_s));
        let fader = || Fader::new(ECHO_FADE_S, ECHO_FADE_S, samples_per_s);
        Self {
            samples_per_s,
            room: ROOM_DELAYS_S.map(delay),
            left_echo: delay(MAX_ECHO_S),
            right_echo: delay(MAX_ECHO_S),
            echo_input: fader(),
            echo_output: fader(),
            echo_s: None,
            wanted_echo_s: None,
        }
    }

    pub fn clear(&mut self) {
        for delay in &mut self.room {
            delay.reset(delay.length);
        }
        self.echo_s = None;
        self.echo_output.gain = 0.0;
    }

    /// Feeds `send` in, and adds the reverb and the echo to `out`.
    pub fn add_to(&mut self, out: &mut Block, send: &Channel) {
        self.add_room(out, send);
        if self.echo_s != self.wanted_echo_s && self.echo_output.gain == 0.0 {
            self.retime_echo();
        }
        if self.echo_s.is_some() {
            self.add_echo(out, send);
        }
    }

    fn retime_echo(&mut self) {
        self.echo_s = self.wanted_echo_s;
        let length = blocks_in(self.echo_s.unwrap_or(0.0), self.samples_per_s);
        self.left_echo.reset(length);
        self.right_echo.reset(length);
        self.echo_input.gain = 0.0;
    }

    fn add_echo(&mut self, out: &mut Block, send: &Channel) {
        let heard = Block { left: self.left_echo.oldest(), right: self.right_echo.oldest() };
        let mut fed = Block {
            left: heard.right.map(|sample| sample * ECHO_FEEDBACK),
            right: heard.left.map(|sample| sample * ECHO_FEEDBACK),
        };
        self.echo_input.add(&mut fed, &Block { left: *send, ..SILENCE }, 1.0);
        self.left_echo.push(fed.left);
        self.right_echo.push(fed.right);
        // An echo fades out before its time changes, since a jump would click.
        let target = if self.echo_s == self.wanted_echo_s { 1.0 } else { 0.0 };
        self.echo_output.add(out, &heard, target);
    }

    /// A feedback delay network: four delays, mixed back into each other by a Hadamard matrix.
    fn add_room(&mut self, out: &mut Block, send: &Channel) {
        let [a, b, c, d] = self.room.each_ref().map(Delay::oldest);
        let share = ROOM_FEEDBACK / 2.0;
        let mut fed = [*send; 4];
        for i in 0..BLOCK_FRAMES {
            out.left[i] += ROOM_LEVEL * (a[i] - c[i]);
            out.right[i] += ROOM_LEVEL * (b[i] - d[i]);
            fed[0][i] += share * (a[i] + b[i] + c[i] + d[i]);
            fed[1][i] += share * (a[i] - b[i] + c[i] - d[i]);
            fed[2][i] += share * (a[i] + b[i] - c[i] - d[i]);
            fed[3][i] += share * (a[i] - b[i] - c[i] + d[i]);
        }
        for (delay, samples) in self.room.iter_mut().zip(fed) {
            delay.push(samples);
        }
    }
}
