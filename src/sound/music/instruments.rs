//! The band's instruments.

use crate::sound::synth::Patch;
use crate::sound::synth::Wave::{Pulse, Saw, Sine, Square, Triangle};

// Leads.
pub const SAW_LEAD: Patch = Patch::tone(Saw, 0.15)
    .partner(1.006, 0.6)
    .envelope(0.008, 0.25, 0.7, 0.04)
    .low_pass(3000.0, 1.0)
    .sweep(6000.0, 0.12)
    .vibrato(0.16)
    .send(0.35);
pub const HOLLOW_LEAD: Patch = Patch::tone(Square, 0.14)
    .envelope(0.006, 0.2, 0.65, 0.035)
    .bend(-0.8, 0.025)
    .low_pass(2600.0, 0.9)
    .vibrato(0.2)
    .send(0.35);
pub const REED_LEAD: Patch = Patch::tone(Pulse, 0.15)
    .envelope(0.006, 0.2, 0.65, 0.03)
    .low_pass(3200.0, 1.8)
    .sweep(700.0, 0.05)
    .vibrato(0.18)
    .send(0.3);
pub const FLUTE: Patch = Patch::tone(Triangle, 0.16)
    .partner(2.0, 0.22)
    .envelope(0.02, 0.4, 0.65, 0.05)
    .vibrato(0.14)
    .send(0.35);
pub const WHISTLE: Patch = Patch::tone(Sine, 0.15)
    .partner(2.0, 0.12)
    .envelope(0.015, 0.3, 0.8, 0.04)
    .bend(-2.0, 0.03)
    .vibrato(0.3)
    .send(0.35);
pub const CHIME: Patch =
    Patch::tone(Triangle, 0.19).partner(3.0, 0.35).envelope(0.002, 0.3, 0.2, 0.09).send(0.4);
pub const MARIMBA: Patch = Patch::tone(Sine, 0.28)
    .partner(4.0, 0.5)
    .envelope(0.002, 0.16, 0.08, 0.08)
    .low_pass(1700.0, 0.7)
    .sweep(7000.0, 0.03)
    .send(0.25);

// Chords.
pub const PAD: Patch = Patch::tone(Saw, 0.055)
    .partner(1.007, 0.8)
    .envelope(0.08, 1.0, 0.8, 0.07)
    .low_pass(1700.0, 0.8)
    .sweep(700.0, 0.4)
    .send(0.35);
pub const STAB: Patch = Patch::tone(Saw, 0.08)
    .partner(1.008, 0.7)
    .envelope(0.004, 0.15, 0.45, 0.035)
    .low_pass(1100.0, 1.1)
    .sweep(4000.0, 0.07)
    .send(0.35);
pub const KEYS: Patch =
    Patch::tone(Triangle, 0.085).partner(2.003, 0.4).envelope(0.004, 0.5, 0.3, 0.05).send(0.3);
pub const ORGAN: Patch = Patch::tone(Square, 0.06)
    .partner(2.0, 0.5)
    .envelope(0.005, 0.1, 0.7, 0.025)
    .low_pass(1800.0, 0.8)
    .send(0.3);

// Basses.
pub const SAW_BASS: Patch = Patch::tone(Saw, 0.3)
    .envelope(0.004, 0.12, 0.6, 0.014)
    .low_pass(380.0, 1.3)
    .sweep(1900.0, 0.06);
pub const ROUND_BASS: Patch =
    Patch::tone(Triangle, 0.22).partner(2.0, 0.35).envelope(0.005, 0.35, 0.5, 0.025);
pub const RUBBER_BASS: Patch = Patch::tone(Square, 0.24)
    .envelope(0.004, 0.14, 0.5, 0.016)
    .low_pass(300.0, 2.2)
    .sweep(1500.0, 0.05);

// Arpeggios.
pub const PLUCK: Patch =
    Patch::tone(Saw, 0.12).struck(0.055).low_pass(1200.0, 1.4).sweep(5500.0, 0.04).send(0.5);
pub const DROPLET: Patch = Patch::tone(Sine, 0.07).partner(2.0, 0.5).struck(0.07).send(0.6);

// Drums.
pub const KICK: Patch = Patch::tone(Sine, 0.44).struck(0.075).bend(24.0, 0.016);
pub const TOM: Patch = Patch::tone(Triangle, 0.26).struck(0.07).bend(7.0, 0.035).send(0.15);
pub const SNARE_SHELL: Patch = Patch::tone(Triangle, 0.17).struck(0.035).bend(6.0, 0.01);
pub const SNARE: Patch = Patch::noise(0.46).struck(0.065).band_pass(2600.0, 0.6).send(0.25);
pub const CLAP: Patch = Patch::noise(0.6).struck(0.045).band_pass(1400.0, 1.3).send(0.35);
pub const RIM: Patch = Patch::noise(0.4).struck(0.016).band_pass(1900.0, 4.0).send(0.35);
pub const HAT: Patch = Patch::noise(0.17).struck(0.018).band_pass(9500.0, 1.6);
pub const OPEN_HAT: Patch = Patch::noise(0.12).struck(0.07).band_pass(9000.0, 1.6);
pub const SHAKER: Patch =
    Patch::noise(0.12).envelope(0.008, 0.02, 0.0, 0.02).band_pass(6500.0, 1.8);
pub const CRASH: Patch = Patch::noise(0.11).struck(0.4).band_pass(6500.0, 0.9).send(0.3);
