//! Decides what each instrument plays at one step of the score.
//!
//! | Intensity | What comes in |
//! |---|---|
//! | 0 | Melody, chords and bass, all mellow, over a light kick and hi-hat |
//! | 1 | The whole kick pattern, the snare and the fills |
//! | 2 | The arpeggio, the whole hi-hat pattern and cymbals |
//! | 3 | A second voice under the melody, its octave above, a shaker and more fills |

use super::instruments::{CRASH, DROPLET, HAT, KICK, OPEN_HAT, SHAKER, SNARE_SHELL, TOM};
use super::notation::{Bar, Chord, Pattern, STEPS_PER_BEAT, stroke_at};
use super::request::Music;
use super::score::{BARS_PER_SECTION, Line, Role, Variation};
use crate::sound::key::{OCTAVE, Pitch, frequency_hz, in_octave_from};
use crate::sound::synth::{Note, Patch, Voices};

const MAX_INTENSITY: u8 = 3;
/// The factor on the filters at each intensity.
const BRIGHTNESS: [f32; 4] = [0.6, 0.8, 1.0, 1.25];
/// The share of its written length for which a note is held.
const HELD_SHARE: f32 = 0.85;
const LIGHT_STROKE_GAIN: f32 = 0.5;

const LOWEST_BASS_ROOT: Pitch = 34;
const LOWEST_CHORD_NOTE: Pitch = 55;
const LOWEST_ARPEGGIO_ROOT: Pitch = 58;
const CHORD_PANS: [f32; 3] = [-0.65, 0.65, 0.0];
const KICK_HZ: f32 = 52.0;
const SNARE_HZ: f32 = 185.0;

const LIGHT_KICK: Pattern = "o... .... o... ....";
const LIGHT_HAT: Pattern = "..o. ..o. ..o. ..o.";
const HALF_TIME_KICK: Pattern = "x... .... .... ..o.";
const HALF_TIME_SNARE: Pattern = ".... .... x... ....";
const SHAKES: Pattern = "ooxo ooxo ooxo ooxo";
/// Fills have `x` and `o` for the snare, and `H`, `M` and `L` for the high, middle and low toms.
const SECTION_FILLS: [Pattern; 2] = [".... x... H.HM .MLL", ".... x..o x.oo xoxx"];
const PHRASE_FILL: Pattern = ".... x... .... x.ML";

/// One step of the score, as it is to be played.
pub struct Moment {
    music: Music,
    style: &'static Variation,
    role: Role,
    bar: Bar,
    section_number: usize,
    bar_in_section: usize,
    step: usize,
}

impl Moment {
    pub fn new(music: Music, bar_number: usize, step: usize) -> Self {
        let section_number = bar_number / BARS_PER_SECTION;
        let bar_in_section = bar_number % BARS_PER_SECTION;
        let section = music.score().form[section_number];
        Self {
            music: Music { intensity: music.intensity.min(MAX_INTENSITY), ..music },
            style: music.style(),
            role: section.role,
            bar: Bar::read(section.bars[bar_in_section]),
            section_number,
            bar_in_section,
            step,
        }
    }

    pub fn play(&self, voices: &mut Voices) {
        self.play_melody(voices);
        self.play_chord(voices);
        self.play_line(voices, &self.style.bass, LOWEST_BASS_ROOT, 0.0);
        let arpeggio_intensity = if self.role == Role::Verse { 2 } else { 1 };
        if self.music.intensity >= arpeggio_intensity {
            let pan = if self.step % STEPS_PER_BEAT < 2 { 0.6 } else { -0.6 };
            self.play_line(voices, &self.style.arpeggio, LOWEST_ARPEGGIO_ROOT, pan);
        }
        self.play_kick(voices);
        self.play_snare(voices);
        self.play_cymbals(voices);
    }

    fn drum(&self, patch: &'static Patch, hz: f32, gain: f32, pan: f32) -> Note {
        let gain = gain * self.style.gain;
        Note { patch, hz, delay_s: 0.0, held_s: 0.0, gain, pan, brightness: 1.0 }
    }

    /// `pitch` is the one that sounds, after transposing.
    fn note(&self, patch: &'static Patch, pitch: Pitch, steps: usize, gain: f32) -> Note {
        Note {
            held_s: HELD_SHARE * steps as f32 * self.style.step_s(),
            brightness: BRIGHTNESS[usize::from(self.music.intensity)],
            ..self.drum(patch, frequency_hz(pitch), gain, 0.0)
        }
    }

    /// Notes on the beat are played a little harder.
    fn accent(&self) -> f32 {
        if self.step.is_multiple_of(STEPS_PER_BEAT) { 1.0 } else { 0.85 }
    }

    fn play_melody(&self, voices: &mut Voices) {
        let Some(written) = self.bar.melody[self.step] else { return };
        let note = |patch, pitch, gain| {
            self.note(patch, pitch + self.style.transpose, written.steps, gain * self.accent())
        };
        let gain = if self.music.intensity == 0 { 0.8 } else { 1.0 };
        voices.play(note(self.style.lead, written.pitch, gain));
        if self.music.intensity < MAX_INTENSITY {
            return;
        }
        voices.play(Note { pan: 0.4, ..note(&DROPLET, written.pitch + OCTAVE, 0.7) });
        let chord = self.bar.chord;
        // Thirds, fourths and sixths sound sweet. Passing notes go without a second voice.
        let below = [3, 4, 5, 8, 9].map(|interval| written.pitch - interval);
        let second = below.into_iter().find(|&pitch| chord.contains(pitch));
        if let Some(pitch) = second.filter(|_| chord.contains(written.pitch)) {
            voices.play(Note { pan: -0.4, ..note(self.style.lead, pitch, 0.5) });
        }
    }

    /// Every chord is folded into the same octave, so that its notes move by small steps.
    fn play_chord(&self, voices: &mut Voices) {
        let Line(patch, pattern) = self.style.chords;
        let Some(stroke) = stroke_at(pattern, self.step) else { return };
        for (pitch, pan) in self.bar.chord.upper_notes().into_iter().zip(CHORD_PANS) {
            let pitch = in_octave_from(LOWEST_CHORD_NOTE, pitch + self.style.transpose);
            voices.play(Note { pan, ..self.note(patch, pitch, stroke.steps, 1.0) });
        }
    }

    fn play_line(&self, voices: &mut Voices, line: &Line, lowest_root: Pitch, pan: f32) {
        let &Line(patch, pattern) = line;
        let Some(stroke) = stroke_at(pattern, self.step) else { return };
        let interval = match stroke.symbol {
            b'1' => 0,
            b'3' => self.bar.chord.third,
            b'5' => Chord::FIFTH,
            b'8' => OCTAVE,
            _ => panic!("unknown note in {pattern}"),
        };
        let root = in_octave_from(lowest_root, self.bar.chord.root + self.style.transpose);
        voices.play(Note { pan, ..self.note(patch, root + interval, stroke.steps, self.accent()) });
    }

    /// The gain of the pattern's drum stroke at this step, if it has one.
    fn stroke_gain(&self, pattern: Pattern) -> Option<f32> {
        let stroke = stroke_at(pattern, self.step)?;
        Some(if stroke.symbol == b'o' { LIGHT_STROKE_GAIN } else { 1.0 })
    }

    fn play_kick(&self, voices: &mut Voices) {
        let pattern = match (self.music.intensity, self.role) {
            (0, _) => LIGHT_KICK,
            (1 | 2, Role::Bridge) => HALF_TIME_KICK,
            _ => self.style.kick,
        };
        if let Some(gain) = self.stroke_gain(pattern) {
            voices.play(self.drum(&KICK, KICK_HZ, gain, 0.0));
        }
    }

    fn snare_pattern(&self) -> Pattern {
        let bars_played = self.bar_in_section + 1;
        if bars_played == BARS_PER_SECTION {
            SECTION_FILLS[self.section_number % SECTION_FILLS.len()]
        } else if bars_played == BARS_PER_SECTION / 2 && self.music.intensity == MAX_INTENSITY {
            PHRASE_FILL
        } else if self.role == Role::Bridge {
            HALF_TIME_SNARE
        } else {
            self.style.snare.1
        }
    }

    fn play_snare(&self, voices: &mut Voices) {
        if self.music.intensity == 0 {
            return;
        }
        let Some(stroke) = stroke_at(self.snare_pattern(), self.step) else { return };
        match stroke.symbol {
            b'H' => voices.play(self.drum(&TOM, 175.0, 1.0, -0.5)),
            b'M' => voices.play(self.drum(&TOM, 131.0, 1.0, 0.0)),
            b'L' => voices.play(self.drum(&TOM, 98.0, 1.0, 0.5)),
            symbol => {
                let gain = if symbol == b'o' { LIGHT_STROKE_GAIN } else { 1.0 };
                voices.play(self.drum(self.style.snare.0, 0.0, gain, 0.0));
                voices.play(self.drum(&SNARE_SHELL, SNARE_HZ, gain, 0.0));
            }
        }
    }

    fn play_cymbals(&self, voices: &mut Voices) {
        let intensity = self.music.intensity;
        let is_full = intensity >= 2;
        let is_off_beat = self.step % STEPS_PER_BEAT == 2;
        let hat_opens = intensity == MAX_INTENSITY || is_full && self.role == Role::Chorus;
        if hat_opens && is_off_beat {
            voices.play(self.drum(&OPEN_HAT, 0.0, 1.0, 0.3));
        } else if let Some(gain) =
            self.stroke_gain(if is_full { self.style.hat } else { LIGHT_HAT })
        {
            voices.play(self.drum(&HAT, 0.0, gain, 0.3));
        }
        if let Some(gain) = self.stroke_gain(SHAKES).filter(|_| intensity == MAX_INTENSITY) {
            voices.play(self.drum(&SHAKER, 0.0, gain, -0.5));
        }
        if is_full && self.bar_in_section == 0 && self.step == 0 {
            voices.play(self.drum(&CRASH, 0.0, 1.0, -0.25));
        }
    }
}
