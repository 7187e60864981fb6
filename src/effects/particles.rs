//! Sparks, shards, rings and scores that pop up.
//!
//! A particle's picture is a function of its age, so nothing is stepped and motion is smooth at any
//! frame rate.

use super::Intensity;
use crate::games::display::{Effect, SparkStyle};
use crate::games::{FIELD, Ticks};
use crate::geometry::{Rng, Vec2, ease, vec2};
use crate::messages::text;
use crate::scene::{Colour, Hue, Paint, Pen, TextStyle};

/// No effect outlasts this, so playing this much before a moment gives that moment's exact picture.
pub const LONGEST_EFFECT: Ticks = Ticks::from_seconds(2);
const MAX_PARTICLES: usize = 768;
const RING_TICKS: f32 = 80.0;
const POINTS_TICKS: f32 = 190.0;

pub struct Particles(Vec<Particle>);

struct Particle {
    kind: ParticleKind,
    hue: Hue,
    from: Vec2,
    travel: Vec2,
    /// It is in the future for a particle that appears later.
    born: Ticks,
    life_ticks: f32,
}

enum ParticleKind {
    Spark {
        radius: f32,
        style: SparkStyle,
    },
    /// It starts at `angle` and turns by `spin` in its life, both in whole turns.
    Shard {
        size: f32,
        angle: f32,
        spin: f32,
    },
    Ring {
        radius: f32,
    },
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
        self.0.retain(|particle| {
            (now.0.saturating_sub(particle.born.0) as f32) < particle.life_ticks
        });
    }

    pub fn throw(&mut self, from: Vec2, effect: &Effect, born: Ticks) {
        // Seeded by the moment, so that a replay shows the same sparks after any seek.
        let mut rng = Rng::new(u64::from(born.0) << 32 | u64::from(from.x.to_bits()));
        let mut add = |kind, from, travel, life_ticks: f32| {
            if self.0.len() < MAX_PARTICLES {
                let life_ticks = life_ticks.min(LONGEST_EFFECT.0 as f32 - 1.0);
                self.0.push(Particle { kind, hue: effect.hue, from, travel, born, life_ticks });
            }
        };
        for _ in 0..effect.sparks {
            let outward = ease::direction(rng.between(0.0, 1.0)) * effect.scatter;
            let travel = outward * rng.between(0.3, 1.0) + effect.drift * rng.between(0.4, 1.2);
            let kind =
                ParticleKind::Spark { radius: rng.between(1.8, 3.4), style: effect.spark_style };
            let start = from + outward * 0.06;
            add(kind, start, travel, 50.0 + effect.scatter * rng.between(0.4, 0.9));
        }
        for shard in 0..effect.shards {
            let angle = (shard as f32 + rng.between(0.0, 1.0)) / effect.shards as f32;
            let outward = ease::direction(angle);
            let kind =
                ParticleKind::Shard { size: rng.between(6.0, 14.0), angle, spin: rng.error(0.8) };
            let travel = outward * (effect.scatter * rng.between(0.25, 0.8)) + effect.drift * 0.5;
            add(
                kind,
                from + outward * 10.0,
                travel,
                110.0 + effect.scatter * rng.between(0.3, 0.7),
            );
        }
        if let Some(radius) = effect.ring {
            add(ParticleKind::Ring { radius }, from, Vec2::ZERO, RING_TICKS);
        }
        if let Some(points) = effect.points {
            // Away from where the ball or the head is going.
            let away = if effect.drift.y < 0.0 { 1.0 } else { -1.0 };
            let aside = 48.0_f32.copysign(FIELD.centre().x - from.x);
            let start =
                vec2(from.x + aside, (from.y + 36.0 * away).clamp(135.0, FIELD.max.y - 70.0));
            add(ParticleKind::Points(points), start, vec2(0.0, 26.0 * away), POINTS_TICKS);
        }
    }

    pub fn draw(&self, pen: &mut Pen, intensity: Intensity, now: Ticks, between: f32) {
        for particle in self.0.iter().filter(|particle| particle.born <= now) {
            let age = (now.0 - particle.born.0) as f32 + between;
            particle.draw(pen, intensity, (age / particle.life_ticks).min(1.0));
        }
    }
}

impl Particle {
    /// `progress` is the share of its life that has passed.
    fn draw(&self, pen: &mut Pen, intensity: Intensity, progress: f32) {
        let life_left = 1.0 - progress;
        let position = |progress: f32| self.from + self.travel * ease::out(progress);
        let at = position(progress);
        let colour = pen.palette.hue(self.hue);
        match self.kind {
            ParticleKind::Spark { radius, style: SparkStyle::Dots } => {
                pen.disc(at, radius * (0.5 + 0.5 * life_left), colour.faded(0.85 * life_left));
            }
            ParticleKind::Spark { radius, style: SparkStyle::Streaks } => {
                let tail = position((progress - 0.09).max(0.0));
                let paint = Paint::added(colour.lighter(0.15 * life_left).faded(1.3 * life_left));
                pen.stroke([at, tail], [0.75 * radius * (0.4 + 0.6 * life_left), 0.3], paint);
            }
            ParticleKind::Shard { size, angle, spin } => {
                let turn = angle + spin * ease::out(progress);
                let tip = ease::direction(turn) * (size * (2.5 * life_left).min(1.0));
                let base = tip.perpendicular() * 0.6;
                // It catches the light as it turns.
                let light = ease::wave(2.0 * turn);
                let shade = if light > 0.0 {
                    colour.lighter(0.5 * light)
                } else {
                    colour.darker(-0.35 * light)
                };
                pen.triangle([at + tip, at - tip * 0.5 + base, at - tip * 0.7 - base], shade);
            }
            ParticleKind::Ring { radius } if intensity == Intensity::Full => {
                pen.glow(at, 1.2 * radius, colour.faded(0.8 * life_left * life_left));
                pen.ring(
                    at,
                    radius * ease::out(progress),
                    1.0 + 4.0 * life_left,
                    colour.lighter(0.3).faded(0.8 * life_left),
                );
            }
            ParticleKind::Ring { .. } => {}
            ParticleKind::Points(points) => {
                let words = text!("points-won", points = points);
                let pen = &mut pen.faded(3.0 * life_left);
                pen.text(
                    at + vec2(0.0, 3.0),
                    TextStyle::label(Colour::BLACK.faded(0.7)).bitmap(),
                    &words,
                );
                pen.text(at, TextStyle::label(colour.lighter(0.75)).bitmap(), words);
            }
        }
    }
}
