//! Adds the music and the effects together, each at its own gain.

use super::key::Key;
use super::music::{Band, Music};
use super::request::{Mix, Sound};
use super::synth::{BLOCK_FRAMES, Block, Fader, SILENCE, Voices};

/// How long starting, stopping and muting take, at full volume.
const FADE_S: f32 = 0.012;
/// The gain of the music while an effect such as a fanfare ducks it.
const DUCKED_GAIN: f32 = 0.3;
const DUCK_FALL_S: f32 = 0.04;
const DUCK_RISE_S: f32 = 0.7;
/// The furthest that a sound is panned, where 1 is one speaker alone.
const MAX_PAN: f32 = 0.7;
const MAX_STEP: u8 = 14;
/// Samples up to this size pass the limiter unchanged.
const LIMITER_KNEE: f32 = 0.8;
const LIMITER_CEILING: f32 = 0.98;

pub struct Mixer {
    block_s: f32,
    mix: Mix,
    effects: Voices,
    effects_fader: Fader,
    band: Band,
    music_fader: Fader,
    duck_fader: Fader,
    duck_left_s: f32,
    block: Block,
    /// How much of `block` has been handed out.
    frames_used: usize,
}

impl Mixer {
    pub fn new(samples_per_s: u32) -> Self {
        let samples_per_s = samples_per_s as f32;
        Self {
            block_s: BLOCK_FRAMES as f32 / samples_per_s,
            mix: Mix::default(),
            effects: Voices::new(samples_per_s),
            effects_fader: Fader::new(FADE_S, FADE_S, samples_per_s),
            band: Band::new(samples_per_s),
            music_fader: Fader::new(FADE_S, FADE_S, samples_per_s),
            duck_fader: Fader::new(DUCK_FALL_S, DUCK_RISE_S, samples_per_s),
            duck_left_s: 0.0,
            block: SILENCE,
            frames_used: BLOCK_FRAMES,
        }
    }

    pub fn set_mix(&mut self, mix: Mix) {
        self.mix = mix;
    }

    pub fn play(&mut self, sound: Sound) {
        let recipe = sound.sfx.recipe();
        if self.mix.effects_gain == 0.0 || !self.effects.has_room_for(recipe.parts.len()) {
            return;
        }
        if self.effects.is_silent() {
            // No effect is sounding, so the gain can jump. A fade would soften the attack.
            self.effects_fader.gain = self.mix.effects_gain;
        }
        let key = self.audible_music().map_or(Key::C_MAJOR, |music| self.band.key_during(music));
        let pan = MAX_PAN * sound.pan.clamp(-1.0, 1.0);
        for part in recipe.parts {
            self.effects.play(part.note(key, sound.step.min(MAX_STEP), pan, sound.volume));
        }
        self.duck_left_s = self.duck_left_s.max(recipe.duck_s);
    }

    /// Whether all further samples are zero, until a sound or music is asked for.
    pub fn is_silent(&self) -> bool {
        self.effects.is_silent() && self.audible_music().is_none() && self.music_fader.gain == 0.0
    }

    /// Overwrites `out` with the next left and right samples, each between -1 and 1.
    pub fn fill(&mut self, out: &mut [[f32; 2]]) {
        for frame in out {
            if self.frames_used == BLOCK_FRAMES {
                self.block = SILENCE;
                self.add_music();
                self.add_effects();
                self.frames_used = 0;
            }
            let index = self.frames_used;
            *frame = [limit(self.block.left[index]), limit(self.block.right[index])];
            self.frames_used += 1;
        }
    }

    fn audible_music(&self) -> Option<Music> {
        self.mix.music.filter(|_| self.mix.music_gain > 0.0)
    }

    fn add_music(&mut self) {
        let duck_target = if self.duck_left_s > 0.0 { DUCKED_GAIN } else { 1.0 };
        self.duck_left_s = (self.duck_left_s - self.block_s).max(0.0);

        let has_faded_out = self.music_fader.gain == 0.0;
        if has_faded_out {
            self.duck_fader.gain = duck_target;
        }
        // One theme fades out before another starts.
        let wanted = self
            .audible_music()
            .filter(|music| has_faded_out || self.band.is_playing_theme_of(music));
        let target = match wanted {
            Some(music) => {
                self.band.ask_for(music);
                self.mix.music_gain
            }
            None if has_faded_out => return,
            None => 0.0,
        };
        let mut ducked = SILENCE;
        self.duck_fader.add(&mut ducked, &self.band.next_block(), duck_target);
        self.music_fader.add(&mut self.block, &ducked, target);
    }

    fn add_effects(&mut self) {
        if self.effects.is_silent() {
            return;
        }
        let effects = self.effects.next_block();
        self.effects_fader.add(&mut self.block, &effects, self.mix.effects_gain);
        if self.effects_fader.gain == 0.0 {
            self.effects.clear();
            self.duck_left_s = 0.0;
        }
    }
}

/// Bends loud samples smoothly towards the ceiling, so that many sounds at once never clip.
fn limit(sample: f32) -> f32 {
    const HEADROOM: f32 = LIMITER_CEILING - LIMITER_KNEE;
    let excess = sample.abs() - LIMITER_KNEE;
    if excess <= 0.0 {
        return sample;
    }
    (LIMITER_KNEE + HEADROOM * excess / (HEADROOM + excess)).copysign(sample)
}
