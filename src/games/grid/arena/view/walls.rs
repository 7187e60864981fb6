//! The walls that close in, and the stripes that warn of them.
//!
//! Each change runs along a ring as a wave, from the middle of the board's long sides. So only a few
//! cells are painted in any one frame.

use super::moment::{Moment, seconds};
use crate::games::grid::arena::cell_set::CellSet;
use crate::games::grid::arena::closing::RING_TICKS;
use crate::games::grid::arena::rules::Phase;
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
/// The stripes count down by growing brighter. These are for the first two seconds.
const DIMMING: [f32; 2] = [0.48, 0.27];
const STRIPE_RADIUS: f32 = 6.0;

/// How far a cell is on its way to being wall. Each figure is from 0 to 1.
#[derive(Clone, Copy)]
struct CellProgress {
    marked: f32,
    dimming: f32,
    risen: f32,
}

impl CellProgress {
    const DONE: Self = Self { marked: 1.0, dimming: 0.0, risen: 1.0 };

    /// A cell that waves reach after `delay`, in a ring that was marked `age` seconds ago.
    /// The round has been `over_for` some seconds, or none.
    fn under_way(age: f32, over_for: f32, delay: f32) -> Self {
        let wave = |seconds| ease::share(seconds, delay, delay + CELL_SECONDS);
        // A ring that has not closed by the end of the round is called off.
        let threat = 1.0 - wave(over_for);
        // A wall stands whole by the time that it kills.
        let whole_at = seconds(RING_TICKS) - WAVE_SECONDS + delay;
        Self {
            marked: wave(age) * threat,
            dimming: DIMMING.get((age - delay) as usize).copied().unwrap_or(0.0),
            risen: ease::share(age, whole_at - CELL_SECONDS, whole_at) * threat,
        }
    }
}

pub fn draw_closing_walls(pen: &mut Pen, moment: &Moment) {
    let walls = moment.round.closing_walls();
    let Some(ticks) = walls.ticks_since_marked() else { return };
    let is_over = moment.arena.phase == Phase::RoundOver;
    let over_for = if is_over { moment.seconds_since(walls.time) } else { 0.0 };
    let opacity = moment.opacity(LEAVING_SECONDS);
    let closed = walls.closed();
    let food = moment.round.food.cells();
    for cell in (CellSet::ALL - walls.safe()).cells() {
        let progress = if closed.contains(cell) {
            CellProgress::DONE
        } else {
            let delay = WAVE_SECONDS * along_ring(cell, walls.closed_rings());
            CellProgress::under_way(seconds(ticks), over_for, delay)
        };
        let leaves_at = (1.0 - LEAVING_SHARE) * along_ring(cell, 0);
        let pen = &mut pen.faded(ease::share(opacity, leaves_at, leaves_at + LEAVING_SHARE));
        draw_closing_cell(pen, moment, cell, progress, food.contains(cell));
    }
}

fn draw_closing_cell(
    pen: &mut Pen,
    moment: &Moment,
    cell: Cell,
    progress: CellProgress,
    has_food: bool,
) {
    let garden = moment.cast.garden(pen.palette);
    if progress.risen == 1.0 {
        garden.hide_edges(pen, cell);
    }
    let wall_size = match moment.round.board.occupant(cell) {
        Some(Occupant::Wall) => return,
        Some(Occupant::Snake(_)) => 0.0,
        _ if has_food => 0.0,
        _ => ease::out(progress.risen),
    };
    if wall_size < 1.0 {
        let pen = &mut pen.faded(progress.marked);
        let coral = pen.palette.hue(Hue::Coral);
        pen.block(cell.square(CELL), coral.mixed(Colour::BLACK, 0.8));
        // Food would be lost among stripes.
        if !has_food {
            draw_stripes(pen, cell, coral.mixed(Colour::BLACK, progress.dimming));
        }
    }
    if wall_size > 0.0 {
        garden.draw_wall(&mut pen.scaled(cell.centre(), wall_size), cell);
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
fn draw_stripes(pen: &mut Pen, cell: Cell, colour: Colour) {
    let square = cell.square(CELL);
    let pen = &mut pen.within(square);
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
    use crate::games::Ticks;
    use crate::games::display::FrameState;
    use crate::games::grid::arena::{Arena, Skill, TERMS};
    use crate::games::grid::{Maze, Speed};
    use crate::geometry::{Size, View};
    use crate::raster::{Raster, picture};
    use crate::scene::{Scene, Theme};

    const SIZE: Size = Size::new(1280, 720);

    /// A round in which nothing has moved.
    fn round_at(time: Ticks) -> Arena {
        let mut arena = Arena::new(TERMS, 1, &[Skill::Easy], Speed::Normal, Maze::Open, 1);
        arena.phase = Phase::Playing;
        arena.round.time = time;
        arena.round.food.apples.clear();
        arena
    }

    fn first_ring() -> CellSet {
        CellSet::ALL - CellSet::inside(1)
    }

    fn walls_at(time: Ticks) -> Scene {
        walls_of(&round_at(time))
    }

    fn walls_of(arena: &Arena) -> Scene {
        let mut scene = Scene::default();
        scene.begin(SIZE, Colour::BLACK);
        let view = View { origin: Vec2::ZERO, scale: 1.0 };
        let pen = &mut Pen::new(&mut scene, view, Theme::Default.palette());
        draw_closing_walls(pen, &Moment::new(arena, &FrameState::default()));
        scene
    }

    #[test]
    fn a_ring_is_whole_on_the_tick_before_it_kills_and_all_stripes_half_a_second_earlier() {
        let closes_at = TERMS.walls_close_at;
        assert!(picture(&walls_at(closes_at.offset(-1))) == picture(&walls_at(closes_at)));
        let earlier = picture(&walls_at(closes_at.offset(-120)));
        for centre in first_ring().cells().map(Cell::centre) {
            let index = centre.y as usize * SIZE.width as usize + centre.x as usize;
            let [red, _, blue, _] = earlier.as_chunks().0[index];
            assert!(red > blue, "{centre:?}");
        }
    }

    #[test]
    fn a_ring_that_is_half_risen_when_the_round_ends_goes_away() {
        let mut arena = round_at(TERMS.walls_close_at.offset(-40));
        arena.phase = Phase::RoundOver;
        assert!(!walls_of(&arena).shapes().is_empty());
        arena.ticks_in_phase = Ticks::PER_SECOND / 2;
        assert!(walls_of(&arena).shapes().is_empty());
    }

    #[test]
    fn no_frame_changes_as_much_as_half_of_a_ring() {
        let ring_pixels = first_ring().cells().count() as f32 * CELL * CELL;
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
