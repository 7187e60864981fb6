//! Keeps time through a theme, and brings changes in on the beat or the bar.

use super::arranger::Moment;
use super::notation::{STEPS_PER_BAR, STEPS_PER_BEAT};
use super::request::{Music, MusicTheme};
use crate::sound::key::Key;
use crate::sound::synth::{BLOCK_FRAMES, Block, Voices};

/// A dotted eighth.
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

    /// Whether the band is in the middle of this music's theme.
    pub fn is_on(&self, music: &Music) -> bool {
        self.playing.theme == music.theme
    }

    /// The key that is heard while `music` is asked for. A new variation's waits for the bar.
    pub fn key_during(&self, music: Music) -> Key {
        if self.is_on(&music) { self.playing.key() } else { music.key() }
    }

    /// Another theme cuts this one off, so the band must have been faded out.
    pub fn ask_for(&mut self, music: Music) {
        if !self.is_on(&music) {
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
        let style = self.playing.style();
        self.voices.set_echo(ECHO_STEPS * style.step_s());
        Moment::new(self.playing, self.step / STEPS_PER_BAR, step_in_bar).play(&mut self.voices);

        let swing = if self.step.is_multiple_of(2) { style.swing } else { -style.swing };
        self.samples_until_step += (1.0 + swing) * style.step_s() * self.samples_per_s;
        self.step = (self.step + 1) % (self.playing.score().bar_count() * STEPS_PER_BAR);
    }
}
