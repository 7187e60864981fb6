//! Sparks, flashes and scores that pop up.
//!
//! A particle's picture is a function of its age, so nothing is stepped and motion is smooth at any
//! frame rate.

use super::{Intensity, LONGEST, Reaction};
use crate::games::Ticks;
use crate::geometry::{Dice, Vec2, vec2};
use crate::scene::{Hue, Lettering, Pen};

const MAX_PARTICLES: usize = 768;
const FLASH_TICKS: u32 = 70;
const POINTS_TICKS: u32 = 190;

pub struct Particles(Vec<Particle>);

struct Particle {
    kind: Kind,
    hue: Hue,
    from: Vec2,
    travel: Vec2,
    born: Ticks,
    life_ticks: u32,
}

enum Kind {
    Spark { radius: f32 },
    Flash { radius: f32 },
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

    pub fn throw(&mut self, from: Vec2, reaction: &Reaction, born: Ticks) {
        // Dice of the moment, so that a replay shows the same sparks wherever it was entered.
        let mut dice = Dice::new(u64::from(born.0) << 32 | u64::from(from.x.to_bits()));
        let mut add = |kind, from, travel, life_ticks: u32| {
            if self.0.len() < MAX_PARTICLES {
                let life_ticks = life_ticks.min(LONGEST.0 - 1);
                self.0.push(Particle { kind, hue: reaction.hue, from, travel, born, life_ticks });
            }
        };
        for _ in 0..reaction.sparks {
            let outward = vec2(dice.error(1.0), dice.error(1.0)).unit() * reaction.scatter;
            let travel = outward * dice.between(0.3, 1.0) + reaction.drift * dice.between(0.4, 1.2);
            let life_ticks = (50.0 + reaction.scatter * dice.between(0.4, 0.9)) as u32;
            add(Kind::Spark { radius: dice.between(1.8, 3.4) }, from, travel, life_ticks);
        }
        if reaction.flash > 0.0 {
            add(Kind::Flash { radius: reaction.flash }, from, Vec2::ZERO, FLASH_TICKS);
        }
        if let Some(points) = reaction.points {
            // Above any points that are still showing at the same place.
            let lift = if reaction.flash > 100.0 { 70.0 } else { 34.0 };
            add(Kind::Points(points), from - vec2(0.0, lift), vec2(0.0, -30.0), POINTS_TICKS);
        }
    }

    pub fn draw(&self, pen: &mut Pen, intensity: Intensity, now: Ticks, between: f32) {
        for particle in &self.0 {
            let age = (now.0 - particle.born.0) as f32 + between;
            let left = (1.0 - age / particle.life_ticks as f32).max(0.0);
            let eased = 1.0 - left * left * left;
            let (at, colour) =
                (particle.from + particle.travel * eased, pen.palette.hue(particle.hue));
            match particle.kind {
                Kind::Spark { radius } => {
                    pen.disc(at, radius * (0.5 + 0.5 * left), colour.faded(0.85 * left))
                }
                Kind::Flash { radius } if intensity == Intensity::Full => {
                    pen.ring(at, radius * eased, 3.0, colour.faded(0.6 * left));
                }
                Kind::Flash { .. } => {}
                Kind::Points(points) => {
                    pen.text(
                        at,
                        Lettering::body(colour.faded(3.0 * left)),
                        format_args!("+{points}"),
                    );
                }
            }
        }
    }
}
