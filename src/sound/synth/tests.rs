//! The synthesizer adds nothing to a note that does not belong to it.

use std::f64::consts::TAU;

use super::{Note, Patch, Voices, Wave};

const RATE: usize = 48_000;

fn play(patch: &'static Patch, hz: f32, held_s: f32) -> Vec<f32> {
    let mut voices = Voices::new(RATE as f32);
    voices.play(Note { patch, hz, delay_s: 0.01, held_s, gain: 1.0, pan: -1.0, brightness: 1.0 });
    let mut samples = Vec::new();
    while !voices.is_silent() {
        samples.extend(voices.next_block().left);
    }
    samples
}

fn power_at(samples: &[f32], hz: usize) -> f64 {
    let mean_product = |wave: fn(f64) -> f64| {
        let angle = |index| TAU * (hz * index) as f64 / RATE as f64;
        let products = samples.iter().enumerate().map(|(at, &it)| f64::from(it) * wave(angle(at)));
        products.sum::<f64>() / samples.len() as f64
    };
    2.0 * (mean_product(f64::sin).powi(2) + mean_product(f64::cos).powi(2))
}

#[test]
fn all_but_a_millionth_of_a_notes_power_is_in_its_harmonics() {
    const PATCHES: &[Patch] = &[
        Patch::tone(Wave::Saw, 1.0),
        Patch::tone(Wave::Square, 1.0),
        Patch::tone(Wave::Pulse, 1.0),
        Patch::tone(Wave::Triangle, 1.0),
    ];
    for patch in PATCHES {
        for hz in [220, 880, 2090, 7030] {
            // A tenth of a second holds a whole number of cycles.
            let steady = &play(patch, hz as f32, 0.3)[RATE / 10..RATE / 5];
            let squares = steady.iter().map(|&it| f64::from(it).powi(2));
            let total = squares.sum::<f64>() / steady.len() as f64;
            let harmonics: f64 = (hz..RATE / 2).step_by(hz).map(|it| power_at(steady, it)).sum();
            let stray = 1.0 - harmonics / total;
            assert!(stray < 1e-6, "{:?} at {hz} Hz: {stray}", patch.wave);
        }
    }
}

#[test]
fn a_note_starts_and_ends_without_a_click() {
    const SINE: Patch = Patch::tone(Wave::Sine, 1.0).send(0.3);
    for held_s in [0.0, 0.013, 0.1] {
        let samples = play(&SINE, 110.0, held_s);
        // A smooth low note is nearly straight over three samples, and a click is not.
        let bends = samples.windows(3).map(|it| (it[0] - 2.0 * it[1] + it[2]).abs());
        assert!(bends.fold(0.0, f32::max) < 0.02);
        assert!(samples.last().unwrap().abs() < 1e-3);
    }
}
