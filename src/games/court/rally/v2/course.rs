//! Which stage is played, and how hard: one stage of the tour, or a score run's endless draw.

use std::ops::RangeInclusive;

use super::stages::STAGES_PER_WORLD;
use crate::games::StageId;
use crate::games::court::per_tick;
use crate::games::court::rally::rules::TOP_SPEED;
use crate::geometry::Rng;

/// A score run takes one stage from each of these in each world. A world's first only teaches.
const DRAWS: [RangeInclusive<u8>; 3] = [2..=4, 5..=7, STAGES_PER_WORLD..=STAGES_PER_WORLD];
const WORLDS: u32 = 4;
const NARROWEST_HALF_WIDTH: f32 = 44.0;

/// A stage, and the terms on which it is played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Leg {
    pub stage: StageId,
    pub is_mirrored: bool,
    /// Of the ball as it leaves a paddle.
    pub speed: f32,
    pub paddle_half_width: f32,
}

impl Leg {
    /// Each world starts a little harder than the last one did, and grows harder stage by stage.
    pub fn of_tour(stage: StageId) -> Self {
        let world = f32::from(stage.world - 1);
        // A boss is a long fight on the same three lives, so it has the terms of a first stage.
        let number =
            if stage.number == STAGES_PER_WORLD { 0.0 } else { f32::from(stage.number - 1) };
        Self {
            stage,
            is_mirrored: false,
            speed: per_tick(470.0 + 22.0 * world + 12.0 * number),
            paddle_half_width: 104.0 - 2.0 * world - 2.5 * number,
        }
    }

    /// The leg of a score run that follows `cleared` others. The worlds come round without end.
    pub fn drawn(cleared: u32, rng: &mut Rng) -> Self {
        let world = (cleared / DRAWS.len() as u32 % WORLDS) as u8 + 1;
        let numbers = &DRAWS[cleared as usize % DRAWS.len()];
        let number = numbers.start() + rng.below(numbers.len()) as u8;
        Self {
            stage: StageId { world, number },
            is_mirrored: rng.sign() < 0.0,
            speed: per_tick(530.0 + 24.0 * cleared as f32).min(TOP_SPEED),
            paddle_half_width: (94.0 - 3.0 * cleared as f32).max(NARROWEST_HALF_WIDTH),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::court::rally::v2::stages::TOUR;

    fn run(seed: u64) -> Vec<Leg> {
        let mut rng = Rng::new(seed);
        (0..200).map(|cleared| Leg::drawn(cleared, &mut rng)).collect()
    }

    #[test]
    fn a_score_run_follows_its_seed_skips_the_lessons_and_never_gets_easier() {
        let legs = run(1);
        assert_ne!(legs[..6], run(2)[..6]);
        assert!(legs.iter().all(|leg| TOUR.has(leg.stage) && leg.stage.number > 1));
        assert!(legs[..12].is_sorted_by_key(|leg| leg.stage));
        assert!(legs.is_sorted_by_key(|leg| leg.speed));
        assert!(legs.is_sorted_by_key(|leg| -leg.paddle_half_width));
    }
}
