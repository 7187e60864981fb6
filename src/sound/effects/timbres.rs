//! The timbres from which the effects are built.

use crate::sound::synth::Patch;
use crate::sound::synth::Wave::{Pulse, Saw, Sine, Square, Triangle};

// Notes.
pub const POCK: Patch =
    Patch::tone(Square, 0.5).struck(0.06).low_pass(1400.0, 1.0).sweep(7000.0, 0.02).send(0.12);
pub const BEEP: Patch = Patch::tone(Triangle, 0.36).envelope(0.002, 0.06, 0.5, 0.025).send(0.12);
pub const TICK: Patch = Patch::tone(Triangle, 0.36).struck(0.01);
pub const BLIP: Patch = Patch::tone(Sine, 0.26).partner(2.0, 0.4).struck(0.03).send(0.1);
pub const BELL: Patch = Patch::tone(Sine, 0.25).partner(3.0, 0.3).struck(0.13).send(0.3);
/// Its second oscillator is not at a harmonic, which makes it sound like glass.
pub const GLASS: Patch = Patch::tone(Sine, 0.11).partner(2.76, 0.7).struck(0.045).send(0.4);
pub const SPRING: Patch =
    Patch::tone(Pulse, 0.4).struck(0.08).bend(-12.0, 0.025).low_pass(2200.0, 2.0).send(0.15);
pub const GULP: Patch = Patch::tone(Triangle, 0.55).struck(0.06).bend(-10.0, 0.02).send(0.08);
pub const BRASS: Patch = Patch::tone(Saw, 0.2)
    .partner(1.005, 0.6)
    .envelope(0.006, 0.2, 0.65, 0.07)
    .low_pass(4200.0, 1.0)
    .sweep(900.0, 0.035)
    .vibrato(0.12)
    .send(0.3);
pub const SIGH: Patch = Patch::tone(Saw, 0.18)
    .partner(1.006, 0.6)
    .envelope(0.008, 0.3, 0.5, 0.1)
    .bend(1.0, 0.04)
    .low_pass(700.0, 1.5)
    .sweep(2600.0, 0.15)
    .send(0.3);
pub const DIVE: Patch = Patch::tone(Saw, 0.3)
    .partner(1.02, 0.7)
    .struck(0.18)
    .bend(19.0, 0.13)
    .low_pass(350.0, 2.0)
    .sweep(3800.0, 0.12)
    .send(0.2);

// Drums.
pub const THUD: Patch = Patch::tone(Triangle, 0.5).struck(0.04).bend(10.0, 0.012);
pub const BOOM: Patch = Patch::tone(Sine, 0.45).struck(0.16).bend(18.0, 0.035);

// Noises.
pub const CLICK: Patch = Patch::noise(0.5).struck(0.005).band_pass(3200.0, 0.9);
pub const KNOCK: Patch = Patch::noise(0.8).struck(0.014).band_pass(700.0, 1.2).send(0.1);
pub const CRUNCH: Patch =
    Patch::noise(0.6).struck(0.014).band_pass(1500.0, 1.2).sweep(3800.0, 0.012);
pub const SWISH: Patch = Patch::noise(0.3).struck(0.014).band_pass(2600.0, 1.2).sweep(900.0, 0.02);
pub const WHOOSH: Patch =
    Patch::noise(0.4).struck(0.11).band_pass(900.0, 1.4).sweep(5200.0, 0.07).send(0.2);
pub const SHATTER: Patch = Patch::noise(0.2).struck(0.05).band_pass(7000.0, 1.2).send(0.3);
pub const BLAST: Patch =
    Patch::noise(0.6).struck(0.17).low_pass(300.0, 0.9).sweep(5000.0, 0.09).send(0.3);
pub const CYMBAL: Patch = Patch::noise(0.1).struck(0.28).band_pass(7500.0, 0.9).send(0.3);
