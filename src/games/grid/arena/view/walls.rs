//! The walls that close in, and the stripes that warn of them.
//!
//! Each change runs along a ring as a wave, from the middle of the board's long sides. So only a few
//! cells are painted in any one frame.

use super::field::seconds;
use crate::games::Ticks;
use crate::games::display::FrameState;
use crate::games::grid::arena::cell_set::CellSet;
use crate::games::grid::arena::closing::{self, RING_TICKS};
use crate::games::grid::arena::rules::Arena;
use crate::games::grid::{BOARD, CELL, Cell, Occupant};
use crate::geometry::{Vec2, ease, vec2};
use crate::scene::{Colour, Hue, Pen};

/// The time that a wave takes to reach the last cell of a ring.
const WAVE_SECONDS: f32 = 0.35;
/// The time that one cell takes to be marked, or to rise.
const CELL_SECONDS: f32 = 0.06;
/// The time that all walls take to leave after a round, and the share of it that each one takes.
const LEAVING_SECONDS: f32 = 1.0;
const LEAVING_SHARE: f32 = 0.05;
/// The stripes light up for this share of each second.
const LIT_SHARE: f32 = 0.35;
const STRIPE_RADIUS: f32 = 6.0;

impl Arena {
    pub(super) fn draw_closing_walls(&self, pen: &mut Pen, frame: &FrameState) {
        let time = self.round.time;
        let Some(ticks) = closing::ticks_since_marked(time) else { return };
        // The first stops with the round, so that no wall rises after its end. The second runs on.
        let age = seconds(ticks);
        let shown_for = self.seconds_since(Ticks(time.0 - ticks), frame);
        let presence = self.presence_over(LEAVING_SECONDS, frame);
        let closed = closing::closed(time);
        let food = self.round.food.cells();
        let garden = self.garden(pen.palette);
        for cell in (CellSet::ALL - closing::safe(time)).cells() {
            let leaves_at = (1.0 - LEAVING_SHARE) * along_ring(cell, 0);
            let pen = &mut pen.faded(ease::share(presence, leaves_at, leaves_at + LEAVING_SHARE));
            let delay = WAVE_SECONDS * along_ring(cell, closing::closed_rings(time));
            // A wall stands whole by the time that it kills.
            let whole_at = seconds(RING_TICKS) - WAVE_SECONDS + delay;
            let (marked, risen) = if closed.contains(cell) {
                (1.0, 1.0)
            } else {
                let marked = ease::share(shown_for, delay, delay + CELL_SECONDS);
                (marked, ease::share(age, whole_at - CELL_SECONDS, whole_at))
            };
            if risen == 1.0 {
                garden.hide_edges(pen, cell);
            }
            let size = match self.round.board.occupant(cell) {
                Some(Occupant::Wall) => continue,
                Some(Occupant::Snake(_)) => 0.0,
                _ if food.contains(cell) => 0.0,
                _ => ease::out(risen),
            };
            if size < 1.0 {
                // By the viewer's clock, so that a hurried round does not flicker.
                let beat = (frame.recent.seconds() - delay).rem_euclid(1.0);
                let is_lit = frame.recent.flashes && beat < LIT_SHARE;
                draw_stripes(&mut pen.faded(marked), cell, is_lit);
            }
            if size > 0.0 {
                garden.draw_wall(&mut pen.scaled(cell.centre(), size), cell);
            }
        }
    }
}

/// From 0 at the middle of a long side of the ring that lies `inset` cells in, to 1 at the middle
/// of a short side.
fn along_ring(cell: Cell, inset: u8) -> f32 {
    let half = BOARD.grown(-CELL * f32::from(inset)).size() * 0.5;
    let offset = cell.centre() - BOARD.centre();
    ease::share(offset.x.abs() + half.y - offset.y.abs(), 0.0, half.x + half.y)
}

/// One stripe runs from corner to corner. The other corners have the edges of its neighbours'.
fn draw_stripes(pen: &mut Pen, cell: Cell, is_lit: bool) {
    let colour = pen.palette.hue(Hue::Coral).darker(if is_lit { 0.0 } else { 0.3 });
    let square = cell.square(CELL);
    let pen = &mut pen.within(square);
    pen.block(square, pen.palette.hue(Hue::Coral).mixed(Colour::BLACK, 0.8));
    let along = vec2(CELL, -CELL) * 0.5;
    pen.stroke([cell.centre() - along, cell.centre() + along], [STRIPE_RADIUS; 2], colour);
    // The triangles reach out of the cell, so that no seam shows where two cells meet.
    let side = STRIPE_RADIUS * std::f32::consts::SQRT_2 + 2.0;
    for (corner, inward) in [(square.min, 1.0), (square.max, -1.0)] {
        let tip = corner - Vec2::splat(inward);
        let corners = [tip, tip + vec2(side * inward, 0.0), tip + vec2(0.0, side * inward)];
        pen.triangle(corners, colour);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::grid::arena::{Phase, Skill};
    use crate::games::grid::{Maze, Speed};
    use crate::geometry::{Size, View};
    use crate::raster::{Raster, picture};
    use crate::scene::{Scene, Theme};

    const SIZE: Size = Size::new(1280, 720);

    /// The walls alone, in a round in which nothing has moved.
    fn walls_at(time: Ticks) -> Scene {
        let mut arena = Arena::new(1, &[Skill::Easy], Speed::Normal, Maze::Open, 1);
        arena.phase = Phase::Playing;
        arena.round.time = time;
        arena.round.food.apples.clear();
        let mut scene = Scene::default();
        scene.begin(SIZE, Colour::BLACK);
        let view = View { origin: Vec2::ZERO, scale: 1.0 };
        let pen = &mut Pen::new(&mut scene, view, Theme::Default.palette());
        arena.draw_closing_walls(pen, &FrameState::default());
        scene
    }

    #[test]
    fn a_ring_is_whole_on_the_tick_before_it_kills_and_all_stripes_half_a_second_earlier() {
        let closes_at = closing::FIRST_RING_AT;
        assert!(picture(&walls_at(closes_at.offset(-1))) == picture(&walls_at(closes_at)));
        let earlier = picture(&walls_at(closes_at.offset(-120)));
        for centre in closing::closed(closes_at).cells().map(Cell::centre) {
            let place = centre.y as usize * SIZE.width as usize + centre.x as usize;
            let [red, _, blue, _] = earlier.as_chunks().0[place];
            assert!(red > blue, "{centre:?}");
        }
    }

    #[test]
    fn no_frame_changes_as_much_as_half_of_a_ring() {
        let ring_pixels =
            closing::closed(closing::FIRST_RING_AT).cells().count() as f32 * CELL * CELL;
        let mut raster = Raster::default();
        let mut rgba = vec![0; SIZE.area() * 4];
        raster.paint(&walls_at(Ticks(0)), &mut rgba);
        for tick in (Ticks::from_seconds(41).0..Ticks::from_seconds(46).0).step_by(4) {
            raster.paint(&walls_at(Ticks(tick)), &mut rgba);
            let sizes = raster.damage().map(|area| area.rect().size());
            let changed: f32 = sizes.map(|size| size.x * size.y).sum();
            assert!(changed < ring_pixels / 2.0, "{changed} pixels at tick {tick}");
        }
    }
}
