//! Decides what each instrument plays at one step of a tune.
//!
//! | Intensity | What comes in |
//! |---|---|
//! | 0 | Melody, chords and bass, all mellow, over a light kick and hi-hat |
//! | 1 | The whole kick pattern, the snare and the fills |
//! | 2 | The arpeggio, the whole hi-hat pattern and cymbals |
//! | 3 | A second voice under the melody, its octave above, a shaker and more fills |

use super::instruments::{CRASH, DROPLET, HAT, KICK, OPEN_HAT, SHAKER, SNARE_SHELL, TOM};
use super::notation::{Bar, Chord, STEPS_PER_BEAT, pattern_note};
use super::request::Music;
use super::tune::{BARS_PER_SECTION, Part, Role, Variation};
use crate::sound::key::{OCTAVE, Pitch, frequency_hz, in_octave_from};
use crate::sound::synth::{Note, Patch, Voices};

const MAX_INTENSITY: u8 = 3;
/// The factor on each filter's cutoff, by intensity.
const BRIGHTNESS: [f32; 4] = [0.6, 0.8, 1.0, 1.25];
/// The share of its written length for which a note is held.
const HELD_SHARE: f32 = 0.85;
const LIGHT_HIT_GAIN: f32 = 0.5;

const LOWEST_BASS_ROOT: Pitch = 34;
const LOWEST_CHORD_NOTE: Pitch = 55;
const LOWEST_ARPEGGIO_ROOT: Pitch = 58;
const CHORD_PANS: [f32; 3] = [-0.65, 0.65, 0.0];
const KICK_HZ: f32 = 52.0;
const SNARE_HZ: f32 = 185.0;

const LIGHT_KICK: &str = "o... .... o... ....";
const LIGHT_HAT: &str = "..o. ..o. ..o. ..o.";
const HALF_TIME_KICK: &str = "x... .... .... ..o.";
const HALF_TIME_SNARE: &str = ".... .... x... ....";
const SHAKES: &str = "ooxo ooxo ooxo ooxo";
/// Fills have `x` and `o` for the snare, and `H`, `M` and `L` for the high, middle and low toms.
const SECTION_FILLS: [&str; 2] = [".... x... H.HM .MLL", ".... x..o x.oo xoxx"];
const PHRASE_FILL: &str = ".... x... .... x.ML";

/// One step (a sixteenth note) of a tune, with all that decides how it is played.
pub struct Step {
    music: Music,
    variation: &'static Variation,
    role: Role,
    bar: &'static Bar,
    section_number: usize,
    bar_in_section: usize,
    step_in_bar: usize,
}

impl Step {
    pub fn new(music: Music, bar_number: usize, step_in_bar: usize) -> Self {
        let section_number = bar_number / BARS_PER_SECTION;
        let bar_in_section = bar_number % BARS_PER_SECTION;
        let section = music.theme.tune().section(section_number);
        Self {
            music: Music { intensity: music.intensity.min(MAX_INTENSITY), ..music },
            variation: music.variation(),
            role: section.role,
            bar: section.bars[bar_in_section].get_ref(),
            section_number,
            bar_in_section,
            step_in_bar,
        }
    }

    pub fn play(&self, voices: &mut Voices) {
        self.play_melody(voices);
        self.play_chord(voices);
        self.play_chord_notes(voices, &self.variation.bass, LOWEST_BASS_ROOT, 0.0);
        let arpeggio_intensity = if self.role == Role::Verse { 2 } else { 1 };
        if self.music.intensity >= arpeggio_intensity {
            let pan = if self.step_in_bar % STEPS_PER_BEAT < 2 { 0.6 } else { -0.6 };
            self.play_chord_notes(voices, &self.variation.arpeggio, LOWEST_ARPEGGIO_ROOT, pan);
        }
        self.play_kick(voices);
        self.play_snare(voices);
        self.play_cymbals(voices);
    }

    fn drum(&self, patch: &'static Patch, hz: f32, gain: f32, pan: f32) -> Note {
        let gain = gain * self.variation.gain;
        Note { patch, hz, delay_s: 0.0, held_s: 0.0, gain, pan, brightness: 1.0 }
    }

    /// `pitch` is the one that sounds, after transposing.
    fn note(&self, patch: &'static Patch, pitch: Pitch, steps: usize, gain: f32) -> Note {
        Note {
            held_s: HELD_SHARE * steps as f32 * self.variation.step_s(),
            brightness: BRIGHTNESS[usize::from(self.music.intensity)],
            ..self.drum(patch, frequency_hz(pitch), gain, 0.0)
        }
    }

    /// Notes on the beat are played a little harder.
    fn accent(&self) -> f32 {
        if self.step_in_bar.is_multiple_of(STEPS_PER_BEAT) { 1.0 } else { 0.85 }
    }

    fn play_melody(&self, voices: &mut Voices) {
        let Some(written) = self.bar.melody[self.step_in_bar] else { return };
        let note = |patch, pitch, gain| {
            self.note(patch, pitch + self.variation.transpose, written.steps, gain * self.accent())
        };
        let gain = if self.music.intensity == 0 { 0.8 } else { 1.0 };
        voices.play(note(self.variation.lead.0, written.pitch, gain));
        if self.music.intensity < MAX_INTENSITY {
            return;
        }
        voices.play(Note { pan: 0.4, ..note(&DROPLET, written.pitch + OCTAVE, 0.7) });
        let chord = self.bar.chord;
        // The second voice is a third, a fourth or a sixth below. Passing notes have none.
        let below = [3, 4, 5, 8, 9].map(|interval| written.pitch - interval);
        let second = below.into_iter().find(|&pitch| chord.contains(pitch));
        if let Some(pitch) = second.filter(|_| chord.contains(written.pitch)) {
            voices.play(Note { pan: -0.4, ..note(self.variation.lead.0, pitch, 0.5) });
        }
    }

    /// Every chord is folded into the same octave, so that its notes move by small steps.
    fn play_chord(&self, voices: &mut Voices) {
        let Part { instrument, pattern } = &self.variation.chords;
        let Some(written) = pattern_note(pattern.get_ref(), self.step_in_bar) else { return };
        for (pitch, pan) in self.bar.chord.upper_notes().into_iter().zip(CHORD_PANS) {
            let pitch = in_octave_from(LOWEST_CHORD_NOTE, pitch + self.variation.transpose);
            voices.play(Note { pan, ..self.note(instrument.0, pitch, written.steps, 1.0) });
        }
    }

    /// Plays the bass or the arpeggio, which take one note of the chord at a time.
    fn play_chord_notes(&self, voices: &mut Voices, part: &Part, lowest_root: Pitch, pan: f32) {
        let Part { instrument, pattern } = part;
        let Some(written) = pattern_note(pattern.get_ref(), self.step_in_bar) else { return };
        let interval = match written.symbol {
            b'1' => 0,
            b'3' => self.bar.chord.third,
            b'5' => Chord::FIFTH,
            b'8' => OCTAVE,
            _ => unreachable!("a tune's patterns are checked when it is read"),
        };
        let root = in_octave_from(lowest_root, self.bar.chord.root + self.variation.transpose);
        voices.play(Note {
            pan,
            ..self.note(instrument.0, root + interval, written.steps, self.accent())
        });
    }

    /// The gain of the pattern's drum hit at this step, if it has one.
    fn hit_gain(&self, pattern: &str) -> Option<f32> {
        let written = pattern_note(pattern, self.step_in_bar)?;
        Some(if written.symbol == b'o' { LIGHT_HIT_GAIN } else { 1.0 })
    }

    fn play_kick(&self, voices: &mut Voices) {
        let pattern = match (self.music.intensity, self.role) {
            (0, _) => LIGHT_KICK,
            (1 | 2, Role::Bridge) => HALF_TIME_KICK,
            _ => self.variation.kick.get_ref(),
        };
        if let Some(gain) = self.hit_gain(pattern) {
            voices.play(self.drum(&KICK, KICK_HZ, gain, 0.0));
        }
    }

    fn snare_pattern(&self) -> &str {
        let bars_played = self.bar_in_section + 1;
        if bars_played == BARS_PER_SECTION {
            SECTION_FILLS[self.section_number % SECTION_FILLS.len()]
        } else if bars_played == BARS_PER_SECTION / 2 && self.music.intensity == MAX_INTENSITY {
            PHRASE_FILL
        } else if self.role == Role::Bridge {
            HALF_TIME_SNARE
        } else {
            self.variation.snare.pattern.get_ref()
        }
    }

    fn play_snare(&self, voices: &mut Voices) {
        if self.music.intensity == 0 {
            return;
        }
        let Some(written) = pattern_note(self.snare_pattern(), self.step_in_bar) else { return };
        match written.symbol {
            b'H' => voices.play(self.drum(&TOM, 175.0, 1.0, -0.5)),
            b'M' => voices.play(self.drum(&TOM, 131.0, 1.0, 0.0)),
            b'L' => voices.play(self.drum(&TOM, 98.0, 1.0, 0.5)),
            symbol => {
                let gain = if symbol == b'o' { LIGHT_HIT_GAIN } else { 1.0 };
                voices.play(self.drum(self.variation.snare.instrument.0, 0.0, gain, 0.0));
                voices.play(self.drum(&SNARE_SHELL, SNARE_HZ, gain, 0.0));
            }
        }
    }

    fn play_cymbals(&self, voices: &mut Voices) {
        let intensity = self.music.intensity;
        let is_full = intensity >= 2;
        let is_off_beat = self.step_in_bar % STEPS_PER_BEAT == 2;
        let hat_opens = intensity == MAX_INTENSITY || is_full && self.role == Role::Chorus;
        let hat = if is_full { self.variation.hat.get_ref() } else { LIGHT_HAT };
        if hat_opens && is_off_beat {
            voices.play(self.drum(&OPEN_HAT, 0.0, 1.0, 0.3));
        } else if let Some(gain) = self.hit_gain(hat) {
            voices.play(self.drum(&HAT, 0.0, gain, 0.3));
        }
        if let Some(gain) = self.hit_gain(SHAKES).filter(|_| intensity == MAX_INTENSITY) {
            voices.play(self.drum(&SHAKER, 0.0, gain, -0.5));
        }
        if is_full && self.bar_in_section == 0 && self.step_in_bar == 0 {
            voices.play(self.drum(&CRASH, 0.0, 1.0, -0.25));
        }
    }
}
