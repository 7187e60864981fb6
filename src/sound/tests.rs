//! What comes out of the mixer as effects and music start, change and stop.

use strum::VariantArray;

use super::{Mix, Mixer, Music, MusicTheme, Sfx, Sound};

pub const RATE: usize = 48_000;
const COURT: Music = Music { theme: MusicTheme::Court, variation: 0, intensity: 1 };
const COURT_BEAT_S: f32 = 60.0 / 122.0;
const MUTED: Mix = Mix { music: Some(COURT), music_gain: 0.0, effects_gain: 0.0 };

fn mix_of(music: Music) -> Mix {
    Mix { music: Some(music), ..Mix::default() }
}

pub fn playing(music: Music) -> Mixer {
    let mut mixer = Mixer::new(RATE as u32);
    mixer.set_mix(mix_of(music));
    mixer
}

pub fn listen(mixer: &mut Mixer, seconds: f32) -> Vec<[f32; 2]> {
    let mut samples = vec![[0.0; 2]; (seconds * RATE as f32).round() as usize];
    samples.chunks_mut(240).for_each(|chunk| mixer.fill(chunk));
    samples
}

fn alone(sound: Sound) -> Vec<[f32; 2]> {
    let mut mixer = Mixer::new(RATE as u32);
    mixer.play(sound);
    let samples = listen(&mut mixer, 3.5);
    assert!(mixer.is_silent(), "{sound:?}");
    samples
}

pub fn peak(samples: &[[f32; 2]]) -> f32 {
    samples.as_flattened().iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// Weighted as in ITU-R BS.1770, without its gate.
pub fn loudness_lufs(samples: &[[f32; 2]]) -> f32 {
    // Each filter's three feed-forward and two feedback coefficients.
    const SHELF: [f64; 5] =
        [1.535_124_86, -2.691_696_19, 1.198_392_81, -1.690_659_29, 0.732_480_77];
    const HIGH_PASS: [f64; 5] = [1.0, -2.0, 1.0, -1.990_047_45, 0.990_072_25];
    let filter = |[b0, b1, b2, a1, a2]: [f64; 5]| {
        let mut state = [0.0; 2];
        move |input: f64| {
            let output = b0 * input + state[0];
            state = [b1 * input - a1 * output + state[1], b2 * input - a2 * output];
            output
        }
    };
    let energy = |side: usize| -> f64 {
        let channel = samples.iter().map(|frame| f64::from(frame[side]));
        channel.map(filter(SHELF)).map(filter(HIGH_PASS)).map(|it| it * it).sum()
    };
    let power = (energy(0) + energy(1)) / samples.len() as f64;
    (10.0 * power.log10() - 0.691) as f32
}

fn difference(one: &[[f32; 2]], other: &[[f32; 2]]) -> Vec<[f32; 2]> {
    one.iter().zip(other).map(|(a, b)| [a[0] - b[0], a[1] - b[1]]).collect()
}

/// The time of the first sound, which must swell from silence.
fn smooth_onset_s(samples: &[[f32; 2]]) -> f32 {
    let first = samples.iter().position(|&frame| frame != [0.0; 2]).expect("a sound");
    assert!(peak(&samples[first..first + 2]) < 0.02 * peak(samples), "a click");
    first as f32 / RATE as f32
}

/// How long after `change` is asked for, 0.6 s into the theme, the music starts to differ.
fn delay_of_change_s(change: Mix) -> f32 {
    let mut steady = playing(COURT);
    let mut changed = playing(COURT);
    listen(&mut steady, 0.6);
    listen(&mut changed, 0.6);
    changed.set_mix(change);
    smooth_onset_s(&difference(&listen(&mut steady, 2.0), &listen(&mut changed, 2.0)))
}

#[test]
fn every_effect_is_prompt_and_clean() {
    for &sfx in Sfx::VARIANTS {
        let samples = alone(sfx.into());
        assert!((0.03..0.8).contains(&peak(&samples)), "{sfx:?}");
        assert!(smooth_onset_s(&samples) < 0.001, "{sfx:?}");
        let last = samples.iter().rposition(|&frame| frame != [0.0; 2]).unwrap();
        assert!(peak(&samples[last - 100..]) < 1e-3, "{sfx:?}");
    }
}

#[test]
fn a_sound_on_the_left_is_louder_on_the_left() {
    let samples = alone(Sound { pan: -1.0, ..Sfx::Paddle.into() });
    let right_only: Vec<_> = samples.iter().map(|frame| [0.0, frame[1]]).collect();
    assert!(peak(&samples) > 3.0 * peak(&right_only));
}

#[test]
fn effects_climb_the_scale_of_the_music_or_of_c_major() {
    // The music is too faint to disturb the measurement.
    let hz = |music, step| {
        let mut mixer = Mixer::new(RATE as u32);
        mixer.set_mix(Mix { music, music_gain: 1e-6, effects_gain: 1.0 });
        mixer.play(Sound { step, ..Sfx::Count.into() });
        let samples = listen(&mut mixer, 0.028);
        let rises = |&at: &usize| samples[at - 1][0] < 0.0 && samples[at][0] >= 0.0;
        let crossings: Vec<_> = (100..samples.len()).filter(rises).collect();
        let cycles = crossings.len() - 1;
        (cycles * RATE) as f32 / (crossings[cycles] - crossings[0]) as f32
    };
    let c_major = [(None, 0, 523.3), (None, 2, 659.3), (None, 7, 1046.5)];
    let a_minor = [(Some(COURT), 0, 440.0), (Some(COURT), 2, 523.3)];
    for (music, step, expected_hz) in c_major.into_iter().chain(a_minor) {
        assert!((hz(music, step) / expected_hz - 1.0).abs() < 0.005, "{music:?}, {step}");
    }
}

#[test]
fn a_flood_of_sounds_never_clips_at_any_sample_rate() {
    for rate in [8_000, 44_100, 192_000] {
        let mut mixer = Mixer::new(rate);
        mixer.set_mix(mix_of(Music { variation: 255, intensity: 255, ..COURT }));
        for &sfx in Sfx::VARIANTS.repeat(9).iter() {
            mixer.play(Sound { step: 255, ..sfx.into() });
        }
        assert!(listen(&mut mixer, 1.0).as_flattened().iter().all(|sample| sample.abs() < 1.0));
    }
}

#[test]
fn hits_stand_clear_of_the_fullest_music_at_the_default_volume() {
    let mut mixer = Mixer::new(RATE as u32);
    mixer.set_mix(Mix { music_gain: 0.49, ..mix_of(Music { intensity: 3, ..COURT }) });
    let music_lufs = loudness_lufs(&listen(&mut mixer, 4.0));
    for sfx in [Sfx::Paddle, Sfx::Wall, Sfx::Bumper, Sfx::Prize, Sfx::Eat] {
        let lead = loudness_lufs(&alone(sfx.into())[..RATE / 10]) - music_lufs;
        assert!(lead > 5.0, "{sfx:?}: {lead}");
    }
}

#[test]
fn intensity_changes_on_the_beat_and_variation_on_the_bar() {
    let beats = |music| (0.6 + delay_of_change_s(mix_of(music))) / COURT_BEAT_S;
    assert!((beats(Music { intensity: 3, ..COURT }) - 2.0).abs() < 0.01);
    assert!((beats(Music { variation: 1, ..COURT }) - 4.0).abs() < 0.01);
}

#[test]
fn a_stop_a_mute_and_another_theme_begin_at_once_and_without_a_click() {
    for change in [Mix::default(), MUTED, mix_of(Music { theme: MusicTheme::Grid, ..COURT })] {
        assert!(delay_of_change_s(change) < 0.002);
    }
}

#[test]
fn mute_ends_music_and_ringing_effects_within_milliseconds() {
    let mut mixer = playing(COURT);
    mixer.play(Sfx::Victory.into());
    listen(&mut mixer, 0.3);
    mixer.set_mix(MUTED);
    listen(&mut mixer, 0.016);
    assert!(mixer.is_silent());
    mixer.set_mix(Mix::default());
    assert_eq!(peak(&listen(&mut mixer, 1.0)), 0.0);
}

#[test]
fn the_same_theme_carries_on_and_another_starts_from_its_beginning() {
    let unbroken = listen(&mut playing(COURT), 3.0);
    let mut mixer = playing(COURT);
    listen(&mut mixer, 1.0);
    mixer.set_mix(Mix::default());
    listen(&mut mixer, 1.0);
    assert!(mixer.is_silent());
    mixer.set_mix(mix_of(COURT));
    let resumed = listen(&mut mixer, 1.0);
    assert!(smooth_onset_s(&resumed) < 0.001);

    // The time in the unbroken theme at which `heard` starts. Its fade-in is skipped.
    let position_s = |heard: &[[f32; 2]]| {
        let stretch = &heard[RATE / 10..][..500];
        let found = unbroken.windows(500).position(|it| it[0] == stretch[0] && it == stretch);
        found.expect("a part of the theme") as f32 / RATE as f32 - 0.1
    };
    assert!((position_s(&resumed) - 1.0).abs() < 0.02);
    mixer.set_mix(mix_of(Music { theme: MusicTheme::Menu, ..COURT }));
    listen(&mut mixer, 1.0);
    mixer.set_mix(mix_of(COURT));
    assert!(position_s(&listen(&mut mixer, 1.0)).abs() < 0.02);
}

#[test]
fn only_fanfares_and_losses_duck_the_music_and_it_comes_back() {
    use Sfx::{Cleared, Crash, GameOver, Miss, Record, Victory};
    let steady = listen(&mut playing(COURT), 2.5);
    for &sfx in Sfx::VARIANTS {
        let mut mixer = playing(COURT);
        mixer.play(Sound { volume: 0.0, ..sfx.into() });
        let heard = listen(&mut mixer, 2.5);
        let is_ducked = peak(&heard[..RATE / 3]) < 0.5 * peak(&steady[..RATE / 3]);
        assert_eq!(is_ducked, [Cleared, Miss, Crash, GameOver, Victory, Record].contains(&sfx));
        assert_eq!(heard.last(), steady.last());
    }
}
