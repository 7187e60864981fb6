//! Keeps time through a theme, and brings changes in on the beat or the bar.

use super::arranger::Step;
use super::notation::{STEPS_PER_BAR, STEPS_PER_BEAT};
use super::request::{Music, MusicTheme};
use crate::sound::key::Key;
use crate::sound::synth::{BLOCK_FRAMES, Block, Voices};

/// The echo's delay: a dotted eighth note.
const ECHO_STEPS: f32 = 3.0;

pub struct Band {
    samples_per_s: f32,
    voices: Voices,
    playing: Music,
    wanted: Music,
    /// The next step to play, counted from the start of the theme.
    step: usize,
    samples_until_step: f32,
}

impl Band {
    pub fn new(samples_per_s: f32) -> Self {
        // The tunes are parsed now, so that no block of sound has to wait for that.
        MusicTheme::prepare();
        let music = Music { theme: MusicTheme::Menu, variation: 0, intensity: 0 };
        Self {
            samples_per_s,
            voices: Voices::new(samples_per_s),
            playing: music,
            wanted: music,
            step: 0,
            samples_until_step: 0.0,
        }
    }

    pub fn is_playing_theme_of(&self, music: &Music) -> bool {
        self.playing.theme == music.theme
    }

    /// The key that is heard now if `music` is asked for. A new variation starts at the next bar.
    pub fn key_during(&self, music: Music) -> Key {
        if self.is_playing_theme_of(&music) { self.playing.key() } else { music.key() }
    }

    /// A different theme starts at once, so fade the band out before asking for one.
    pub fn ask_for(&mut self, music: Music) {
        if !self.is_playing_theme_of(&music) {
            self.voices.clear();
            self.playing = music;
            self.step = 0;
            self.samples_until_step = 0.0;
        }
        self.wanted = music;
    }

    pub fn next_block(&mut self) -> Block {
        if self.samples_until_step <= 0.0 {
            self.play_step();
        }
        self.samples_until_step -= BLOCK_FRAMES as f32;
        self.voices.next_block()
    }

    fn play_step(&mut self) {
        let step_in_bar = self.step % STEPS_PER_BAR;
        if step_in_bar == 0 {
            self.playing.variation = self.wanted.variation;
        }
        if step_in_bar.is_multiple_of(STEPS_PER_BEAT) {
            self.playing.intensity = self.wanted.intensity;
        }
        let variation = self.playing.variation();
        self.voices.set_echo(ECHO_STEPS * variation.step_s());
        Step::new(self.playing, self.step / STEPS_PER_BAR, step_in_bar).play(&mut self.voices);

        let swing = if self.step.is_multiple_of(2) { variation.swing } else { -variation.swing };
        self.samples_until_step += (1.0 + swing) * variation.step_s() * self.samples_per_s;
        self.step = (self.step + 1) % (self.playing.theme.tune().bar_count() * STEPS_PER_BAR);
    }
}
