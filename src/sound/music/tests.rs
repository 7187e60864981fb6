//! The scores are well written, and the band plays them evenly.

use strum::VariantArray;

use super::notation::{Bar, STEPS_PER_BAR, STEPS_PER_BEAT};
use super::{Music, MusicTheme};
use crate::sound::key::{Key, OCTAVE, Pitch};
use crate::sound::tests::{RATE, listen, loudness_lufs, peak, playing};

fn every_variation(intensity: u8) -> Vec<Music> {
    let mut all = Vec::new();
    for &theme in MusicTheme::VARIANTS {
        let first = Music { theme, variation: 0, intensity };
        let count = first.score().variations.len() as u8;
        all.extend((0..count).map(|variation| Music { variation, ..first }));
    }
    all
}

fn length_s(music: Music) -> f32 {
    (music.score().bar_count() * STEPS_PER_BAR) as f32 * music.style().step_s()
}

#[test]
fn chords_are_in_the_key_and_melodies_agree_with_them() {
    for &theme in MusicTheme::VARIANTS {
        let score = Music { theme, variation: 0, intensity: 0 }.score();
        let key = Key::new(score.tonic(), score.scale);
        let in_key = |pitch: Pitch| (0..7).any(|degree| (pitch - key.pitch(degree)) % OCTAVE == 0);
        let lines: Vec<_> = score.form.iter().flat_map(|section| section.bars).collect();
        for (number, line) in lines.iter().enumerate() {
            let bar = Bar::read(line);
            let next_bar = Bar::read(lines[(number + 1) % lines.len()]);
            assert!(in_key(bar.chord.root), "{line}");
            assert!(bar.chord.upper_notes().into_iter().all(in_key), "{line}");
            for (step, note) in bar.melody.iter().enumerate() {
                let Some(note) = note.filter(|it| !bar.chord.contains(it.pitch)) else { continue };
                // A note outside the chord is short, off the strong beats, and moves on by a step.
                assert!(note.steps <= STEPS_PER_BEAT, "{line}");
                assert!(step % (2 * STEPS_PER_BEAT) != 0, "{line}");
                let mut later = bar.melody[step + 1..].iter().chain(&next_bar.melody).flatten();
                let leap = later.next().unwrap().pitch - note.pitch;
                assert!(if in_key(note.pitch) { leap.abs() <= 3 } else { leap == 1 }, "{line}");
            }
        }
    }
}

#[test]
fn the_four_variations_of_a_game_theme_differ_in_key_tempo_and_drums() {
    for theme in [MusicTheme::Court, MusicTheme::Grid] {
        let music = |variation| Music { theme, variation, intensity: 0 };
        for one in (0..4).map(music) {
            for other in (0..one.variation).map(music) {
                assert_ne!(one.key(), other.key());
                assert_ne!(one.style().step_s(), other.style().step_s());
                assert_ne!(one.style().kick, other.style().kick);
            }
        }
        assert_eq!(music(255).key(), music(3).key());
    }
}

#[test]
fn every_variation_lasts_a_minute_and_loops_smoothly_with_headroom_and_no_offset() {
    for music in every_variation(3) {
        assert!(length_s(music) >= 60.0, "{music:?}");
        let samples = listen(&mut playing(music), length_s(music) + 1.0);
        assert!(peak(&samples) < 0.8, "{music:?} reaches the limiter");
        let offset = samples.iter().map(|it| f64::from(it[0])).sum::<f64>() / samples.len() as f64;
        assert!(offset.abs() < 0.001, "{music:?}: {offset}");

        let largest_jump = |samples: &[[f32; 2]]| {
            samples.windows(2).map(|it| (it[1][0] - it[0][0]).abs()).fold(0.0, f32::max)
        };
        let seam = (length_s(music) * RATE as f32) as usize;
        let around_seam = largest_jump(&samples[seam - 100..seam + 100]);
        assert!(around_seam < largest_jump(&samples[..seam - 100]), "{music:?}");
    }
}

#[test]
fn themes_are_equally_loud_and_grow_with_intensity() {
    let loudness = |intensity| -> Vec<f32> {
        let measure = |music| loudness_lufs(&listen(&mut playing(music), 8.0));
        every_variation(intensity).into_iter().map(measure).collect()
    };
    let levels = [0, 1, 2, 3].map(loudness);
    for level in &levels {
        let loudest = level.iter().copied().fold(f32::MIN, f32::max);
        assert!(level.iter().all(|lufs| loudest - lufs < 2.0), "{level:?}");
    }
    for pair in levels.windows(2) {
        assert!(pair[0].iter().zip(&pair[1]).all(|(lower, higher)| lower < higher), "{pair:?}");
    }
}
