//! The tunes are well written, and the band plays them evenly.

use strum::VariantArray;

use super::notation::{STEPS_PER_BAR, STEPS_PER_BEAT};
use super::request::FILES;
use super::tune::{BARS_PER_SECTION, Tune, location};
use super::{Music, MusicTheme};
use crate::sound::key::{Key, OCTAVE, Pitch};
use crate::sound::tests::{RATE, listen, loudness_lufs, peak, playing};

fn every_variation(intensity: u8) -> Vec<Music> {
    let mut all = Vec::new();
    for &theme in MusicTheme::VARIANTS {
        let first = Music { theme, variation: 0, intensity };
        let count = theme.tune().variations.len() as u8;
        all.extend((0..count).map(|variation| Music { variation, ..first }));
    }
    all
}

fn length_s(music: Music) -> f32 {
    (music.theme.tune().bar_count() * STEPS_PER_BAR) as f32 * music.variation().step_s()
}

#[test]
fn every_tune_file_has_a_name_and_is_valid() {
    for file in FILES.files() {
        let name = file.path().to_str().unwrap();
        let has_theme = MusicTheme::VARIANTS.iter().any(|theme| theme.file_name() == name);
        assert!(has_theme, "{name} is not named in MusicTheme");
        assert_eq!(Tune::parse(name, file.contents_utf8().unwrap()).err(), None);
    }
}

#[test]
fn a_fault_in_a_tune_is_named_with_its_file_and_line() {
    let text = MusicTheme::Menu.text().replace("\r\n", "\n");
    for (good, bad, cause) in [
        ("tonic = \"F\"", "tonic = \"H\"", "unknown note H"),
        ("\"chorus\", ", "\"refrain\", ", "unknown section refrain"),
        ("Dm7    |", "Dm9 |", "unknown chord Dm9"),
        ("Dm7    | F5", "Dm7 | F", "unknown note F"),
        ("Dm7    | F5", "Dm7 | -", "a note cannot be held"),
        ("Dm7    | F5", "Dm7 |", "expected 8 eighth notes, found 7"),
        (
            "[sections.answer]\nrole = \"verse\"\nbars = [",
            "[sections.answer]\nrole = \"verse\"\nbars = [\"F | . . . . . . . .\",",
            "expected 8 bars, found 9",
        ),
        (
            "[[variations]]\nbeats_per_minute = 96",
            "[[variations]]\nbeats_per_minute = 0",
            "expected beats_per_minute from 40 to 240",
        ),
        ("swing =", "swnig =", "unknown field `swnig`"),
        ("\"flute\"", "\"tuba\"", "unknown instrument tuba, expected one of saw-lead, "),
        ("1--- --1.", "2--- --1.", "expected 16 steps, each one of 1358-."),
        ("x.o. x.oo", "x.o.", "expected 16 steps, each one of xo-."),
    ] {
        let line = text[..text.find(good).unwrap()].split('\n').count();
        let error = Tune::parse("menu.toml", &text.replacen(good, bad, 1)).err().unwrap();
        assert!(error.starts_with(&format!("menu.toml:{line}: {cause}")), "{line}: {error}");
    }
}

#[test]
fn a_tunes_chords_are_in_its_key_and_its_melody_agrees_with_them() {
    for &theme in MusicTheme::VARIANTS {
        let tune = theme.tune();
        let key = Key::new(tune.tonic.0, tune.scale);
        let in_key = |pitch: Pitch| (0..7).any(|degree| (pitch - key.pitch(degree)) % OCTAVE == 0);
        let sections = 0..tune.bar_count() / BARS_PER_SECTION;
        let bars = Vec::from_iter(sections.flat_map(|position| &tune.section(position).bars));
        for (number, bar) in bars.iter().enumerate() {
            let line = location(&theme.file_name(), theme.text(), bar.span());
            let bar = bar.get_ref();
            let next_bar = bars[(number + 1) % bars.len()].get_ref();
            assert!(in_key(bar.chord.root), "{line}: the chord is not in the key");
            assert!(
                bar.chord.upper_notes().into_iter().all(in_key),
                "{line}: the chord is not in the key"
            );
            for (step, note) in bar.melody.iter().enumerate() {
                let Some(note) = note.filter(|it| !bar.chord.contains(it.pitch)) else { continue };
                // A note outside the chord is short, off the strong beats, and moves on by a step.
                assert!(note.steps <= STEPS_PER_BEAT, "{line}: a long note is outside the chord");
                assert!(
                    step % (2 * STEPS_PER_BEAT) != 0,
                    "{line}: a strong beat is outside the chord"
                );
                let mut later = bar.melody[step + 1..].iter().chain(&next_bar.melody).flatten();
                let leap = later.next().unwrap().pitch - note.pitch;
                let resolves = if in_key(note.pitch) { leap.abs() <= 3 } else { leap == 1 };
                assert!(resolves, "{line}: a note outside the chord is left by a leap");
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
                assert_ne!(one.variation().step_s(), other.variation().step_s());
                assert_ne!(one.variation().kick, other.variation().kick);
            }
        }
        assert_eq!(music(255).key(), music(3).key());
    }
}

#[test]
fn every_tune_lasts_a_minute_and_loops_smoothly_with_headroom_and_no_offset() {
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
fn tunes_are_equally_loud_and_grow_with_intensity() {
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
