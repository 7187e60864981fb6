//! Blocks of samples, and a gain that moves smoothly across them.

pub const BLOCK_FRAMES: usize = 64;

/// The samples of one channel.
pub type Channel = [f32; BLOCK_FRAMES];

#[derive(Clone, Copy)]
pub struct Block {
    pub left: Channel,
    pub right: Channel,
}

pub const SILENCE: Block = Block { left: [0.0; BLOCK_FRAMES], right: [0.0; BLOCK_FRAMES] };

/// Adds `source` to `out` at a gain that glides from one value to another.
pub fn add_gliding(out: &mut Channel, source: &Channel, from_gain: f32, to_gain: f32) {
    const PROGRESS: Channel = {
        let mut shares = [0.0; BLOCK_FRAMES];
        let mut index = 0;
        while index < BLOCK_FRAMES {
            shares[index] = index as f32 / BLOCK_FRAMES as f32;
            index += 1;
        }
        shares
    };
    let change = to_gain - from_gain;
    for index in 0..BLOCK_FRAMES {
        out[index] += source[index] * (from_gain + change * PROGRESS[index]);
    }
}

/// A gain that takes time to reach the value that it is asked for.
pub struct Fader {
    pub gain: f32,
    /// The most that the gain falls in a block.
    fall: f32,
    /// The most that the gain rises in a block.
    rise: f32,
}

impl Fader {
    /// The times are for the whole way between 0 and 1. The gain starts at 0.
    pub fn new(fall_s: f32, rise_s: f32, samples_per_s: f32) -> Self {
        let block_s = BLOCK_FRAMES as f32 / samples_per_s;
        Self { gain: 0.0, fall: block_s / fall_s, rise: block_s / rise_s }
    }

    /// Adds `source` to `out`, while the gain moves towards `target`.
    pub fn add(&mut self, out: &mut Block, source: &Block, target: f32) {
        let before = self.gain;
        self.gain = target.clamp(before - self.fall, before + self.rise);
        add_gliding(&mut out.left, &source.left, before, self.gain);
        add_gliding(&mut out.right, &source.right, before, self.gain);
    }
}
