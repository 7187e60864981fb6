//! Turns sounds into samples.
//!
//! Every note swells from silence and fades back to it, and no note is ever cut off to make room,
//! so there are no clicks.

use std::f32::consts::FRAC_PI_4;

use super::Sound;

const MAX_VOICES: usize = 48;
const MIDDLE_C_HZ: f32 = 261.63;
const ATTACK_S: f32 = 0.003;
const SEMITONES_PER_OCTAVE: f32 = 12.0;
/// Each step of the scale, in semitones above its first.
const MAJOR_SCALE: [f32; 8] = [0.0, 2.0, 4.0, 5.0, 7.0, 9.0, 11.0, 12.0];
const NOTE_AMPLITUDE: f32 = 0.4;
/// The share of the way to one ear that a sound can be panned.
const MAX_PAN: f32 = 0.7;
/// How much the triangle wave is amplified before it is clipped. More sounds nearer to a square.
const OVERDRIVE: f32 = 1.8;
/// The phase at which the wave passes through zero.
const START_PHASE: f32 = 0.25;

pub struct Mixer {
    samples_per_s: f32,
    voices: Vec<Voice>,
}

struct Voice {
    /// Samples since the note began, negative while it waits.
    age: f32,
    /// In samples.
    length: f32,
    /// The samples over which the note swells.
    attack: f32,
    /// In cycles, from 0 to 1.
    phase: f32,
    cycles_per_sample: f32,
    /// The factor on the frequency from one sample to the next.
    glide: f32,
    left_gain: f32,
    right_gain: f32,
}

impl Voice {
    fn next_sample(&mut self) -> f32 {
        self.age += 1.0;
        if self.age <= 0.0 || self.age >= self.length {
            return 0.0;
        }
        self.cycles_per_sample *= self.glide;
        self.phase += self.cycles_per_sample;
        if self.phase >= 1.0 {
            self.phase -= 1.0;
        }
        let swell = (self.age / self.attack).min(1.0);
        let remaining = 1.0 - self.age / self.length;
        wave_at(self.phase) * swell * remaining * remaining
    }
}

/// A square wave with soft edges, which sounds like an arcade machine but does not click.
fn wave_at(phase: f32) -> f32 {
    let triangle = 4.0 * (phase - 0.5).abs() - 1.0;
    let clipped = (OVERDRIVE * triangle).clamp(-1.0, 1.0);
    // This cubic rounds the corners that clipping leaves.
    clipped * (1.5 - 0.5 * clipped * clipped)
}

impl Mixer {
    pub fn new(samples_per_s: u32) -> Self {
        Self { samples_per_s: samples_per_s as f32, voices: Vec::with_capacity(MAX_VOICES) }
    }

    pub fn play(&mut self, sound: Sound) {
        let notes = sound.sfx.notes();
        if self.voices.len() + notes.len() > MAX_VOICES {
            return;
        }
        // Gains that are the sine and cosine of one angle keep the total power the same.
        let pan_angle = (1.0 + MAX_PAN * sound.pan.clamp(-1.0, 1.0)) * FRAC_PI_4;
        let (right, left) = pan_angle.sin_cos();
        let step = usize::from(sound.step).min(MAJOR_SCALE.len() - 1);
        for note in notes {
            let length = note.length_s * self.samples_per_s;
            let octaves = (note.pitch + MAJOR_SCALE[step]) / SEMITONES_PER_OCTAVE;
            self.voices.push(Voice {
                age: -note.start_s * self.samples_per_s,
                length,
                attack: ATTACK_S * self.samples_per_s,
                phase: START_PHASE,
                cycles_per_sample: MIDDLE_C_HZ * octaves.exp2() / self.samples_per_s,
                glide: (note.slide / SEMITONES_PER_OCTAVE / length).exp2(),
                left_gain: left * note.loudness * sound.volume * NOTE_AMPLITUDE,
                right_gain: right * note.loudness * sound.volume * NOTE_AMPLITUDE,
            });
        }
    }

    pub fn is_silent(&self) -> bool {
        self.voices.is_empty()
    }

    /// Overwrites `out` with the next left and right samples, each between -1 and 1.
    pub fn fill(&mut self, out: &mut [[f32; 2]]) {
        out.fill([0.0; 2]);
        if self.is_silent() {
            return;
        }
        self.voices.retain_mut(|voice| {
            for [left, right] in out.iter_mut() {
                let sample = voice.next_sample();
                *left += sample * voice.left_gain;
                *right += sample * voice.right_gain;
            }
            voice.age < voice.length
        });
        // A soft limit: quiet samples pass almost unchanged, and loud ones stay below 1.
        for sample in out.as_flattened_mut() {
            *sample /= (1.0 + *sample * *sample).sqrt();
        }
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;
    use crate::sound::Sfx;

    fn listen(sounds: impl IntoIterator<Item = Sound>) -> Vec<[f32; 2]> {
        let mut mixer = Mixer::new(48_000);
        sounds.into_iter().for_each(|sound| mixer.play(sound));
        let mut samples = vec![[0.0; 2]; 96_000];
        samples.chunks_mut(240).for_each(|chunk| mixer.fill(chunk));
        assert!(mixer.is_silent());
        samples
    }

    fn peak(samples: &[[f32; 2]], side: usize) -> f32 {
        samples.iter().map(|pair| pair[side].abs()).fold(0.0, f32::max)
    }

    #[test]
    fn every_tune_is_heard_and_has_no_click() {
        for &sfx in Sfx::VARIANTS {
            let samples = listen([sfx.into()]);
            let loudest = peak(&samples, 0);
            assert!(loudest > 0.03, "{sfx:?}");
            assert!(samples[0][0].abs() < 0.002, "{sfx:?}");
            let jump =
                samples.windows(2).map(|pair| (pair[1][0] - pair[0][0]).abs()).fold(0.0, f32::max);
            assert!(jump < 0.4 * loudest, "{sfx:?} jumps by {jump}");
        }
    }

    #[test]
    fn a_sound_on_the_left_is_louder_on_the_left() {
        let samples = listen([Sound { pan: -1.0, ..Sfx::Paddle.into() }]);
        assert!(peak(&samples, 0) > 3.0 * peak(&samples, 1));
    }

    #[test]
    fn seven_steps_raise_a_tune_by_an_octave() {
        let crossings = |step| {
            let samples = listen([Sound { step, ..Sfx::Count.into() }]);
            samples.windows(2).filter(|pair| pair[0][0] < 0.0 && pair[1][0] >= 0.0).count()
        };
        assert!(crossings(7).abs_diff(2 * crossings(0)) <= 2);
    }

    #[test]
    fn a_flood_of_sounds_never_clips() {
        assert!(peak(&listen([Sfx::Paddle.into(); 500]), 0) < 1.0);
    }
}
