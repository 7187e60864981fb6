//! The stages after the twelfth, made from the seed.
//!
//! The court's middle is cut into columns. Each holds either one obstacle or some gems, so nothing
//! overlaps and no gem is walled in.

use super::stages::{Gems, Layout, OBSTACLE_BAND, Obstacles, STAGES, WIDE, bumper, wall};
use crate::games::FIELD;
use crate::games::court::rally::gem::Gem;
use crate::geometry::{Rng, vec2};

const COLUMNS: usize = 9;
const COLUMN_WIDTH: f32 = FIELD.max.x / COLUMNS as f32;
/// Enough for the tallest obstacle to stay in its band.
const OBSTACLE_MARGIN: f32 = 60.0;
/// The paddles lose a unit at each end with every stage, down to this half width.
const NARROWEST: f32 = 45.0;

pub(super) fn lay_out(stage: u32, rng: &mut Rng) -> Layout {
    let mut columns: [usize; COLUMNS] = std::array::from_fn(|column| column);
    for last in (1..COLUMNS).rev() {
        columns.swap(last, rng.below(last + 1));
    }
    let middles = columns.map(|column| (column as f32 + 0.5) * COLUMN_WIDTH);
    let (blocked, free) = middles.split_at(1 + rng.below(3));

    let mut obstacles = Obstacles::new();
    for &x in blocked {
        let y = rng.between(
            OBSTACLE_BAND.start() + OBSTACLE_MARGIN,
            OBSTACLE_BAND.end() - OBSTACLE_MARGIN,
        );
        let centre = vec2(x, y);
        let wall_along = |reach| wall(centre - reach, centre + reach);
        obstacles.push(match rng.below(4) {
            0 => wall_along(vec2(50.0, 0.0)),
            1 => wall_along(vec2(0.0, 50.0)),
            _ => bumper(x, y),
        });
    }

    let mut gems = Gems::new();
    let mut add = |gem| gems.push((gem, None));
    for &x in &free[..5] {
        let x = x + rng.between(-25.0, 25.0);
        let anywhere = Gem::plain(vec2(x, rng.between(230.0, 490.0)));
        match rng.below(5) {
            0 => add(Gem::plain(vec2(x, 360.0)).moving(vec2(0.0, 130.0 * rng.sign()))),
            1 => add(anywhere.shelled()),
            2 => [280.0, 440.0].into_iter().for_each(|y| add(Gem::plain(vec2(x, y)))),
            _ => add(anywhere),
        }
    }
    let widest = WIDE + STAGES.len() as f32 - stage as f32;
    let half_width = (widest - rng.between(0.0, 16.0)).round().max(NARROWEST);
    Layout { half_width, gems, obstacles }
}
