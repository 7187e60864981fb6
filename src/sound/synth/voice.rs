//! One sounding note: oscillators or noise, through a filter, under an envelope.

use std::f32::consts::{FRAC_PI_4, TAU};

use super::block::{BLOCK_FRAMES, Block, Channel, add_gliding};
use super::filter::Filter;
use super::patch::Patch;
use super::wave::Wave;

/// An envelope below this has ended. It is 54 dB down.
const INAUDIBLE: f32 = 0.002;
const VIBRATO_HZ: f32 = 5.5;
/// Vibrato grows over this time, as a singer's does.
const VIBRATO_ONSET_S: f32 = 0.35;
const PHASE_PER_CYCLE: f32 = u32::MAX as f32;

#[derive(Clone, Copy)]
pub struct Note {
    pub patch: &'static Patch,
    pub hz: f32,
    pub delay_s: f32,
    pub held_s: f32,
    pub gain: f32,
    /// From -1, left, to 1, right.
    pub pan: f32,
    /// The factor on the filter's cutoff.
    pub brightness: f32,
}

pub struct Voice {
    note: Note,
    samples_per_s: f32,
    /// Negative until a delayed note starts.
    age_s: f32,
    /// The envelope without its attack: the decay, sustain and release.
    decay_level: f32,
    /// The whole envelope at the end of the last block.
    loudness: f32,
    left_gain: f32,
    right_gain: f32,
    phase: u32,
    partner_phase: u32,
    noise: u32,
    filter: Filter,
}

impl Voice {
    pub fn new(note: Note, samples_per_s: f32, noise_seed: u32) -> Self {
        // Gains that are the sine and cosine of one angle keep the total power the same.
        let pan_angle = (1.0 + note.pan.clamp(-1.0, 1.0)) * FRAC_PI_4;
        Self {
            note,
            samples_per_s,
            age_s: -note.delay_s,
            decay_level: 1.0,
            loudness: 0.0,
            left_gain: pan_angle.cos(),
            right_gain: pan_angle.sin(),
            phase: 0,
            partner_phase: 0,
            noise: noise_seed,
            filter: Filter::default(),
        }
    }

    pub fn has_ended(&self) -> bool {
        self.decay_level == 0.0
    }

    /// Adds the next block to `out`, and a share of it to `send`.
    pub fn add_to(&mut self, out: &mut Block, send: &mut Channel) {
        let patch = self.note.patch;
        let block_s = BLOCK_FRAMES as f32 / self.samples_per_s;
        self.age_s += block_s;
        if self.age_s <= 0.0 {
            return;
        }
        let mut samples = match patch.wave {
            Some(wave) => self.next_tone(wave),
            None => self.next_noise(),
        };
        if let Some(pass) = patch.pass {
            let cutoff = self.cutoff_hz() / self.samples_per_s;
            self.filter.apply(&mut samples, pass, cutoff, patch.resonance);
        }
        let from = self.loudness;
        self.advance_envelope(block_s);
        let to = self.loudness;
        add_gliding(&mut out.left, &samples, from * self.left_gain, to * self.left_gain);
        add_gliding(&mut out.right, &samples, from * self.right_gain, to * self.right_gain);
        if patch.send > 0.0 {
            add_gliding(send, &samples, from * patch.send, to * patch.send);
        }
    }

    fn advance_envelope(&mut self, block_s: f32) {
        let patch = self.note.patch;
        if self.age_s > self.note.held_s {
            self.decay_level *= (-block_s / patch.release_s).exp();
        } else {
            self.decay_level =
                patch.sustain + (1.0 - patch.sustain) * (-self.age_s / patch.decay_s).exp();
        }
        if self.decay_level < INAUDIBLE {
            self.decay_level = 0.0;
        }
        let swell = (self.age_s / patch.attack_s).min(1.0);
        self.loudness = swell * self.decay_level * patch.level * self.note.gain;
    }

    fn cutoff_hz(&self) -> f32 {
        let patch = self.note.patch;
        let mut cutoff_hz = patch.cutoff_hz;
        if let Some(from_hz) = patch.sweep_from_hz {
            cutoff_hz += (from_hz - cutoff_hz) * (-self.age_s / patch.sweep_s).exp();
        }
        cutoff_hz * self.note.brightness
    }

    fn hz(&self) -> f32 {
        let patch = self.note.patch;
        let mut semitones = 0.0;
        if patch.bend_semitones != 0.0 {
            semitones += patch.bend_semitones * (-self.age_s / patch.bend_s).exp();
        }
        if patch.vibrato_semitones != 0.0 {
            let depth = patch.vibrato_semitones * (self.age_s / VIBRATO_ONSET_S).min(1.0);
            semitones += depth * (TAU * VIBRATO_HZ * self.age_s).sin();
        }
        self.note.hz * (semitones / 12.0).exp2()
    }

    fn next_tone(&mut self, wave: Wave) -> Channel {
        let patch = self.note.patch;
        let cycles_per_sample = self.hz() / self.samples_per_s;
        let mut samples = [0.0; BLOCK_FRAMES];
        oscillate(&mut samples, &mut self.phase, wave, cycles_per_sample, 1.0);
        if patch.partner_level > 0.0 {
            let partner = cycles_per_sample * patch.partner_ratio;
            oscillate(&mut samples, &mut self.partner_phase, wave, partner, patch.partner_level);
        }
        samples
    }

    /// White noise, from a linear congruential generator.
    fn next_noise(&mut self) -> Channel {
        let mut samples = [0.0; BLOCK_FRAMES];
        for sample in &mut samples {
            self.noise = self.noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            *sample = self.noise.cast_signed() as f32 / i32::MAX as f32;
        }
        samples
    }
}

fn oscillate(out: &mut Channel, phase: &mut u32, wave: Wave, cycles_per_sample: f32, level: f32) {
    let table = wave.table(cycles_per_sample);
    let phase_step = (cycles_per_sample * PHASE_PER_CYCLE) as u32;
    for sample in out {
        *sample += level * table.at(*phase);
        *phase = phase.wrapping_add(phase_step);
    }
}
