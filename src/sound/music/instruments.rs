//! The band's instruments.

use serde::Deserialize;

use crate::sound::synth::Patch;
use crate::sound::synth::Wave::{Pulse, Saw, Sine, Square, Triangle};

/// The instruments that a tune can name.
const NAMED: &[(&str, &Patch)] = &[
    ("saw-lead", &SAW_LEAD),
    ("hollow-lead", &HOLLOW_LEAD),
    ("reed-lead", &REED_LEAD),
    ("flute", &FLUTE),
    ("whistle", &WHISTLE),
    ("chime", &CHIME),
    ("marimba", &MARIMBA),
    ("pad", &PAD),
    ("stab", &STAB),
    ("keys", &KEYS),
    ("organ", &ORGAN),
    ("saw-bass", &SAW_BASS),
    ("round-bass", &ROUND_BASS),
    ("rubber-bass", &RUBBER_BASS),
    ("pluck", &PLUCK),
    ("droplet", &DROPLET),
    ("snare", &SNARE),
    ("clap", &CLAP),
    ("rim", &RIM),
];

#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "String")]
pub struct Instrument(pub &'static Patch);

impl TryFrom<String> for Instrument {
    type Error = String;

    fn try_from(typed: String) -> Result<Self, String> {
        let found = NAMED.iter().find(|(name, _)| *name == typed);
        found.map(|&(_, patch)| Self(patch)).ok_or_else(|| {
            let names = Vec::from_iter(NAMED.iter().map(|&(name, _)| name));
            format!("unknown instrument {typed}, expected one of {}", names.join(", "))
        })
    }
}

// Leads.
const SAW_LEAD: Patch = Patch::tone(Saw, 0.15)
    .partner(1.006, 0.6)
    .envelope(0.008, 0.25, 0.7, 0.04)
    .low_pass(3000.0, 1.0)
    .sweep(6000.0, 0.12)
    .vibrato(0.16)
    .send(0.35);
const HOLLOW_LEAD: Patch = Patch::tone(Square, 0.14)
    .envelope(0.006, 0.2, 0.65, 0.035)
    .bend(-0.8, 0.025)
    .low_pass(2600.0, 0.9)
    .vibrato(0.2)
    .send(0.35);
const REED_LEAD: Patch = Patch::tone(Pulse, 0.15)
    .envelope(0.006, 0.2, 0.65, 0.03)
    .low_pass(3200.0, 1.8)
    .sweep(700.0, 0.05)
    .vibrato(0.18)
    .send(0.3);
const FLUTE: Patch = Patch::tone(Triangle, 0.16)
    .partner(2.0, 0.22)
    .envelope(0.02, 0.4, 0.65, 0.05)
    .vibrato(0.14)
    .send(0.35);
const WHISTLE: Patch = Patch::tone(Sine, 0.15)
    .partner(2.0, 0.12)
    .envelope(0.015, 0.3, 0.8, 0.04)
    .bend(-2.0, 0.03)
    .vibrato(0.3)
    .send(0.35);
const CHIME: Patch =
    Patch::tone(Triangle, 0.19).partner(3.0, 0.35).envelope(0.002, 0.3, 0.2, 0.09).send(0.4);
const MARIMBA: Patch = Patch::tone(Sine, 0.28)
    .partner(4.0, 0.5)
    .envelope(0.002, 0.16, 0.08, 0.08)
    .low_pass(1700.0, 0.7)
    .sweep(7000.0, 0.03)
    .send(0.25);

// Chords.
const PAD: Patch = Patch::tone(Saw, 0.055)
    .partner(1.007, 0.8)
    .envelope(0.08, 1.0, 0.8, 0.07)
    .low_pass(1700.0, 0.8)
    .sweep(700.0, 0.4)
    .send(0.35);
const STAB: Patch = Patch::tone(Saw, 0.08)
    .partner(1.008, 0.7)
    .envelope(0.004, 0.15, 0.45, 0.035)
    .low_pass(1100.0, 1.1)
    .sweep(4000.0, 0.07)
    .send(0.35);
const KEYS: Patch =
    Patch::tone(Triangle, 0.085).partner(2.003, 0.4).envelope(0.004, 0.5, 0.3, 0.05).send(0.3);
const ORGAN: Patch = Patch::tone(Square, 0.06)
    .partner(2.0, 0.5)
    .envelope(0.005, 0.1, 0.7, 0.025)
    .low_pass(1800.0, 0.8)
    .send(0.3);

// Basses.
const SAW_BASS: Patch = Patch::tone(Saw, 0.3)
    .envelope(0.004, 0.12, 0.6, 0.014)
    .low_pass(380.0, 1.3)
    .sweep(1900.0, 0.06);
const ROUND_BASS: Patch =
    Patch::tone(Triangle, 0.22).partner(2.0, 0.35).envelope(0.005, 0.35, 0.5, 0.025);
const RUBBER_BASS: Patch = Patch::tone(Square, 0.24)
    .envelope(0.004, 0.14, 0.5, 0.016)
    .low_pass(300.0, 2.2)
    .sweep(1500.0, 0.05);

// Arpeggios.
const PLUCK: Patch =
    Patch::tone(Saw, 0.12).struck(0.055).low_pass(1200.0, 1.4).sweep(5500.0, 0.04).send(0.5);
pub const DROPLET: Patch = Patch::tone(Sine, 0.07).partner(2.0, 0.5).struck(0.07).send(0.6);

// Drums.
pub const KICK: Patch = Patch::tone(Sine, 0.44).struck(0.075).bend(24.0, 0.016);
pub const TOM: Patch = Patch::tone(Triangle, 0.26).struck(0.07).bend(7.0, 0.035).send(0.15);
pub const SNARE_SHELL: Patch = Patch::tone(Triangle, 0.17).struck(0.035).bend(6.0, 0.01);
const SNARE: Patch = Patch::noise(0.46).struck(0.065).band_pass(2600.0, 0.6).send(0.25);
const CLAP: Patch = Patch::noise(0.6).struck(0.045).band_pass(1400.0, 1.3).send(0.35);
const RIM: Patch = Patch::noise(0.4).struck(0.016).band_pass(1900.0, 4.0).send(0.35);
pub const HAT: Patch = Patch::noise(0.17).struck(0.018).band_pass(9500.0, 1.6);
pub const OPEN_HAT: Patch = Patch::noise(0.12).struck(0.07).band_pass(9000.0, 1.6);
pub const SHAKER: Patch =
    Patch::noise(0.12).envelope(0.008, 0.02, 0.0, 0.02).band_pass(6500.0, 1.8);
pub const CRASH: Patch = Patch::noise(0.11).struck(0.4).band_pass(6500.0, 0.9).send(0.3);
