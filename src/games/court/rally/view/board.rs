//! Draws all that is on a board, each thing at the size that its arrival or its end gives it.

use super::boss::{self, Sight};
use super::{bricks, fixtures, pickups};
use crate::games::court::rally::board::Board;
use crate::games::court::rally::gem::Gem;
use crate::games::court::rally::gems::SWOLLEN_BY;
use crate::geometry::{Vec2, ease};
use crate::scene::Pen;

/// Gems are drawn a little smaller than they are, so that they fit between rows of bricks.
const GEM_SCALE: f32 = 0.82;
const MENDING_TICKS: f32 = 70.0;

pub struct BoardView<'a> {
    pub board: &'a Board,
    /// From 0.
    pub world: usize,
    /// The board's clock, with the share of a tick that has passed.
    pub clock: f32,
    pub seconds: f32,
    /// Below 1 while the ball passes through walls and portals.
    pub solidity: f32,
    /// What the size of a thing at a position is multiplied by.
    pub growth: &'a dyn Fn(Vec2) -> f32,
}

impl BoardView<'_> {
    /// Everything but the boss.
    pub fn draw(&self, pen: &mut Pen) {
        let Self { board, world, clock, seconds, solidity, .. } = *self;
        let mut grown = |at, size, draw: &dyn Fn(&mut Pen)| self.draw_grown(pen, at, size, draw);
        for fan in &board.fans {
            grown(fan.at, 1.0, &|pen| fixtures::draw_fan(pen, fan, seconds));
        }
        for well in &board.wells {
            grown(well.at, 1.0, &|pen| fixtures::draw_well(pen, well, seconds));
        }
        for portal in &board.portals {
            grown(portal.at, 1.0, &|pen| {
                fixtures::draw_portal(&mut pen.faded(solidity), portal, seconds)
            });
        }
        for (cell, brick) in board.bricks.iter().filter(|(_, brick)| brick.hits_left > 0) {
            let mended =
                |then| ease::overshoot(ease::share(clock - then as f32, 0.0, MENDING_TICKS));
            let size = brick.mended_at.map_or(1.0, mended);
            grown(cell.centre(), size, &|pen| bricks::draw(pen, cell, brick, world));
        }
        for wall in &board.walls {
            let middle = wall.home.from.lerp(wall.home.to, 0.5);
            grown(middle, 1.0, &|pen| fixtures::draw_wall(&mut pen.faded(solidity), wall, clock));
        }
        for &pickup in &board.pickups {
            grown(pickup.at, 1.0, &|pen| pickups::draw(pen, pickup, seconds));
        }
        for item in &board.gems.list {
            let at = item.gem.at(clock);
            let size = GEM_SCALE + item.swell * SWOLLEN_BY / Gem::RADIUS;
            if item.is_star {
                grown(at, size, &|pen| pickups::draw_star(pen, at, seconds));
            } else {
                grown(at, size, &|pen| pickups::draw_gem(pen, &item.gem, at, seconds));
            }
        }
    }

    pub fn draw_boss(&self, pen: &mut Pen, size: f32, sight: Sight) {
        if let Some(boss) = &self.board.boss {
            let draw = |pen: &mut Pen| boss::draw(&mut pen.faded(self.solidity), boss, sight);
            self.draw_grown(pen, boss.at, size, &draw);
        }
    }

    fn draw_grown(&self, pen: &mut Pen, at: Vec2, size: f32, draw: &dyn Fn(&mut Pen)) {
        let size = size * (self.growth)(at);
        if size > 0.01 {
            draw(&mut pen.scaled(at, size));
        }
    }
}
