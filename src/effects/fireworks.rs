//! A display of fireworks, for a screen that has no game of its own.

use super::Intensity;
use super::particles::Particles;
use crate::games::Ticks;
use crate::games::display::Effect;
use crate::geometry::{Rect, Rng, vec2};
use crate::scene::{Hue, Pen};

/// Fewer than three bursts a second, which is the safe limit for flashes.
const TICKS_APART: u32 = 100;
const LAST_LAUNCH: Ticks = Ticks::from_seconds(10);
const HUES: [Hue; 5] = [Hue::Gold, Hue::Cyan, Hue::Pink, Hue::Mint, Hue::Violet];

#[derive(Default)]
pub struct Fireworks {
    particles: Particles,
    clock: Ticks,
}

impl Fireworks {
    /// Advances a tick. Bursts alternate between the left and right sides of `sky`.
    pub fn tick(&mut self, sky: Rect) {
        self.particles.expire(self.clock);
        if self.clock.0.is_multiple_of(TICKS_APART) && self.clock <= LAST_LAUNCH {
            let number = self.clock.0 / TICKS_APART;
            let mut rng = Rng::new(number.into());
            let side = if number.is_multiple_of(2) { -1.0 } else { 1.0 };
            let x = sky.centre().x + side * sky.size().x * rng.between(0.24, 0.42);
            let effect = Effect::firework(HUES[number as usize % HUES.len()]);
            self.particles.throw(vec2(x, rng.between(sky.min.y, sky.max.y)), &effect, self.clock);
        }
        self.clock.0 += 1;
    }

    pub fn seconds(&self) -> f32 {
        self.clock.seconds() as f32
    }

    pub fn is_over(&self) -> bool {
        self.clock > LAST_LAUNCH && self.particles.is_empty()
    }

    pub fn draw(&self, pen: &mut Pen, intensity: Intensity, between: f32) {
        if intensity != Intensity::Off {
            self.particles.draw(pen, intensity, self.clock, between);
        }
    }
}
