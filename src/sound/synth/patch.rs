//! A patch: the synthesizer settings that make one instrument.
//!
//! Decay, release, bend and sweep times are time constants: after that long, 37% is left.

use super::filter::Pass;
use super::wave::Wave;

#[derive(Clone, Copy)]
pub struct Patch {
    /// `None` is white noise.
    pub(super) wave: Option<Wave>,
    pub(super) level: f32,
    pub(super) partner_ratio: f32,
    pub(super) partner_level: f32,
    pub(super) attack_s: f32,
    pub(super) decay_s: f32,
    pub(super) sustain: f32,
    pub(super) release_s: f32,
    pub(super) bend_semitones: f32,
    pub(super) bend_s: f32,
    pub(super) vibrato_semitones: f32,
    pub(super) pass: Option<Pass>,
    pub(super) cutoff_hz: f32,
    pub(super) resonance: f32,
    pub(super) sweep_from_hz: Option<f32>,
    pub(super) sweep_s: f32,
    pub(super) send: f32,
}

impl Patch {
    pub const fn tone(wave: Wave, level: f32) -> Self {
        Self { wave: Some(wave), ..Self::noise(level) }
    }

    pub const fn noise(level: f32) -> Self {
        Self {
            wave: None,
            level,
            partner_ratio: 1.0,
            partner_level: 0.0,
            attack_s: 0.002,
            decay_s: 1.0,
            sustain: 1.0,
            release_s: 0.02,
            bend_semitones: 0.0,
            bend_s: 1.0,
            vibrato_semitones: 0.0,
            pass: None,
            cutoff_hz: 0.0,
            resonance: 0.7,
            sweep_from_hz: None,
            sweep_s: 1.0,
            send: 0.0,
        }
    }

    /// Adds a second oscillator at `ratio` times the frequency. Near 1 it thickens the sound.
    pub const fn partner(self, ratio: f32, level: f32) -> Self {
        Self { partner_ratio: ratio, partner_level: level, ..self }
    }

    /// An ADSR envelope. `sustain` is a share of the peak level.
    pub const fn envelope(self, attack_s: f32, decay_s: f32, sustain: f32, release_s: f32) -> Self {
        Self { attack_s, decay_s, sustain, release_s, ..self }
    }

    /// Dies away from the start, however long the note is held.
    pub const fn struck(self, decay_s: f32) -> Self {
        self.envelope(self.attack_s, decay_s, 0.0, decay_s)
    }

    /// Starts `semitones` away from the note, and slides to it.
    pub const fn bend(self, semitones: f32, bend_s: f32) -> Self {
        Self { bend_semitones: semitones, bend_s, ..self }
    }

    pub const fn vibrato(self, semitones: f32) -> Self {
        Self { vibrato_semitones: semitones, ..self }
    }

    pub const fn low_pass(self, cutoff_hz: f32, resonance: f32) -> Self {
        Self { pass: Some(Pass::Low), cutoff_hz, resonance, ..self }
    }

    pub const fn band_pass(self, cutoff_hz: f32, resonance: f32) -> Self {
        Self { pass: Some(Pass::Band), cutoff_hz, resonance, ..self }
    }

    /// The filter starts at `from_hz`, and slides to its cutoff.
    pub const fn sweep(self, from_hz: f32, sweep_s: f32) -> Self {
        Self { sweep_from_hz: Some(from_hz), sweep_s, ..self }
    }

    /// The share that goes to the echo and the reverb.
    pub const fn send(self, send: f32) -> Self {
        Self { send, ..self }
    }
}
