//! The shake of the field after an impact.

use crate::games::Ticks;
use crate::geometry::{Vec2, ease, vec2};

const SHAKE_TICKS: f32 = 50.0;
/// An impact within this time of the last one shakes the field only if it is stronger. A shake that
/// went on through a chain of blasts would make every edge flicker for seconds.
const CHAIN_TICKS: u32 = Ticks::PER_SECOND / 2;

#[derive(Clone, Copy)]
struct Impact {
    /// How far the field moves, in units.
    reach: f32,
    at: Ticks,
}

#[derive(Default)]
pub struct Shake {
    /// The impact that started the latest shake.
    cause: Option<Impact>,
    latest: Option<Impact>,
}

impl Shake {
    pub fn hit(&mut self, reach: f32, now: Ticks) {
        let continues_a_chain =
            self.latest.is_some_and(|last| now.0 - last.at.0 < CHAIN_TICKS && reach <= last.reach);
        self.latest = Some(Impact { reach, at: now });
        if !continues_a_chain {
            self.cause = self.latest;
        }
    }

    /// How far the field is from its position.
    pub fn offset(&self, now: Ticks, between: f32) -> Vec2 {
        let Some(Impact { reach, at }) = self.cause else { return Vec2::ZERO };
        let age = (now.0 - at.0) as f32 + between;
        let left = (1.0 - age / SHAKE_TICKS).max(0.0);
        vec2(ease::wave(age / 17.0), 0.6 * ease::wave(age / 23.0)) * (reach * left * left)
    }
}
