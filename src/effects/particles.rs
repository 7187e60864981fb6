//! Sparks, rings and scores that pop up.
//!
//! A particle's picture is a function of its age, so nothing is stepped and motion is smooth at any
//! frame rate.

use super::Intensity;
use crate::games::{Effect, Ticks};
use crate::geometry::{Rng, Vec2, vec2};
use crate::messages::text;
use crate::scene::{Hue, Pen, TextStyle};

/// No effect outlasts this, so playing this much before a moment gives that moment's exact picture.
pub const LONGEST_EFFECT: Ticks = Ticks(300);
const MAX_PARTICLES: usize = 768;
const RING_TICKS: u32 = 70;
const POINTS_TICKS: u32 = 190;

pub struct Particles(Vec<Particle>);

struct Particle {
    kind: ParticleKind,
    hue: Hue,
    from: Vec2,
    travel: Vec2,
    born: Ticks,
    life_ticks: u32,
}

enum ParticleKind {
    Spark { radius: f32 },
    Ring { radius: f32 },
    Points(u32),
}

impl Default for Particles {
    fn default() -> Self {
        Self(Vec::with_capacity(MAX_PARTICLES))
    }
}

impl Particles {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn expire(&mut self, now: Ticks) {
        self.0.retain(|particle| now.0 - particle.born.0 < particle.life_ticks);
    }

    pub fn throw(&mut self, from: Vec2, effect: &Effect, born: Ticks) {
        // A seed of the moment, so that a replay shows the same sparks wherever it was entered.
        let mut rng = Rng::new(u64::from(born.0) << 32 | u64::from(from.x.to_bits()));
        let mut add = |kind, from, travel, life_ticks: u32| {
            if self.0.len() < MAX_PARTICLES {
                let life_ticks = life_ticks.min(LONGEST_EFFECT.0 - 1);
                self.0.push(Particle { kind, hue: effect.hue, from, travel, born, life_ticks });
            }
        };
        for _ in 0..effect.sparks {
            let outward = vec2(rng.error(1.0), rng.error(1.0)).unit() * effect.scatter;
            let travel = outward * rng.between(0.3, 1.0) + effect.drift * rng.between(0.4, 1.2);
            let life_ticks = (50.0 + effect.scatter * rng.between(0.4, 0.9)) as u32;
            add(ParticleKind::Spark { radius: rng.between(1.8, 3.4) }, from, travel, life_ticks);
        }
        if let Some(radius) = effect.ring {
            add(ParticleKind::Ring { radius }, from, Vec2::ZERO, RING_TICKS);
        }
        if let Some((points, lift)) = effect.points {
            add(
                ParticleKind::Points(points),
                from - vec2(0.0, lift),
                vec2(0.0, -30.0),
                POINTS_TICKS,
            );
        }
    }

    pub fn draw(&self, pen: &mut Pen, intensity: Intensity, now: Ticks, between: f32) {
        for particle in &self.0 {
            let age = (now.0 - particle.born.0) as f32 + between;
            let left = (1.0 - age / particle.life_ticks as f32).max(0.0);
            let eased = 1.0 - left * left * left;
            let at = particle.from + particle.travel * eased;
            let colour = pen.palette.hue(particle.hue);
            match particle.kind {
                ParticleKind::Spark { radius } => {
                    pen.disc(at, radius * (0.5 + 0.5 * left), colour.faded(0.85 * left))
                }
                ParticleKind::Ring { radius } if intensity == Intensity::Full => {
                    pen.ring(at, radius * eased, 3.0, colour.faded(0.6 * left));
                }
                ParticleKind::Ring { .. } => {}
                ParticleKind::Points(points) => {
                    pen.text(
                        at,
                        TextStyle::body(colour.faded(3.0 * left)),
                        text!("points-won", points = points),
                    );
                }
            }
        }
    }
}
