//! A board's backdrop: a checkered floor, bevelled walls, and edges that show whether they wrap.

use crate::games::display::{Framing, Pattern, Scenery};
use crate::games::grid::{BOARD, Board, CELL, Cell, Landscape, Occupant};
use crate::geometry::{Direction, Rect, Vec2, vec2};
use crate::scene::{Colour, Paint, Palette, Pen, RoundedRect};

pub const FRAMING: Framing = Framing::Inset { subject: BOARD, target: BOARD };
/// From the board's edge to the middle of the line that marks it.
const EDGE_GAP: f32 = 6.0;

#[derive(Clone, Copy, Debug)]
pub struct Garden {
    pub scenery: Scenery,
    stone: Colour,
}

impl Garden {
    pub const POND: Self = Self::of([0x030a0d, 0x0a2129, 0x15494e, 0x5fe0c0], 0x6488a6);
    pub const DUNES: Self = Self::of([0x0c0706, 0x21130f, 0x4f3020, 0xf0b070], 0xb08c68);
    pub const TEMPLE: Self = Self::of([0x06050f, 0x0e0c24, 0x28215a, 0xb09cff], 0x8a84b8);

    const fn of(colours: [u32; 4], stone: u32) -> Self {
        Self { scenery: Scenery::new(colours, Pattern::Checks(CELL)), stone: Colour::hex(stone) }
    }

    pub fn new(landscape: Landscape, palette: Palette) -> Self {
        let garden = match landscape {
            Landscape::Pond => Self::POND,
            Landscape::Dunes => Self::DUNES,
            Landscape::Temple => Self::TEMPLE,
        };
        let stone = if palette.has_scenery { garden.stone } else { palette.dim };
        Self { scenery: garden.scenery.themed(palette), stone }
    }

    /// The colour of a shadow on its floor.
    pub fn shadow(self) -> Colour {
        self.scenery.floor.mixed(Colour::BLACK, 0.3)
    }

    pub fn draw(self, pen: &mut Pen, board: &Board) {
        let is_wall = |cell: Cell| board.occupant(cell) == Some(Occupant::Wall);
        self.scenery.draw_floor(pen, BOARD);
        for cell in Cell::all() {
            for way in Direction::ALL.into_iter().filter(|&way| cell.wraps_toward(way)) {
                self.draw_edge(pen, cell, way, !is_wall(cell) && !is_wall(cell.step(way)));
            }
        }
        let walls = || Cell::all().filter(|&cell| is_wall(cell));
        let casts_shadow = |cell: &Cell| {
            !is_wall(cell.step(Direction::Down)) && !cell.wraps_toward(Direction::Down)
        };
        for cell in walls().filter(casts_shadow) {
            let square = cell.square(CELL);
            let shadow = Rect::new(square.min.x + 2.0, square.max.y, CELL - 2.0, 7.0);
            pen.block(shadow, Colour::BLACK.faded(0.35));
        }
        for cell in walls() {
            self.draw_wall(pen, cell);
        }
    }

    /// An open edge is a row of arrows that point out. A closed one is a line.
    fn draw_edge(self, pen: &mut Pen, cell: Cell, way: Direction, is_open: bool) {
        let outward = way.vector();
        let middle = cell.centre() + outward * (CELL / 2.0 + EDGE_GAP);
        let along = outward.perpendicular();
        if is_open {
            let corners = [
                middle + outward * 4.0,
                middle - outward * 3.0 + along * 7.0,
                middle - outward * 3.0 - along * 7.0,
            ];
            pen.triangle(corners, self.scenery.trim.faded(0.55));
        } else {
            let size = along.abs() * (CELL + EDGE_GAP) + Vec2::splat(4.0);
            let line = Rect::around(middle - outward * 2.0, size);
            pen.block(line, self.stone.mixed(Colour::BLACK, 0.5));
        }
    }

    /// Paints over the marks on any edges of the board that `cell` touches.
    pub fn hide_edges(self, pen: &mut Pen, cell: Cell) {
        const DEPTH: f32 = 2.0 * EDGE_GAP;
        for way in Direction::ALL.into_iter().filter(|&way| cell.wraps_toward(way)) {
            let outward = way.vector();
            let middle = cell.centre() + outward * ((CELL + DEPTH) / 2.0);
            let size = outward.abs() * DEPTH + outward.perpendicular().abs() * (CELL + DEPTH);
            pen.block(Rect::around(middle, size), self.scenery.surround);
        }
    }

    pub fn draw_wall(self, pen: &mut Pen, cell: Cell) {
        let block = cell.square(CELL - 1.5);
        let top = Rect { min: block.min + vec2(3.0, 3.0), max: block.max - vec2(3.0, 7.0) };
        let bevel = Paint::vertical(self.stone.lighter(0.3), self.stone.mixed(Colour::BLACK, 0.58));
        pen.rounded(RoundedRect::new(block, 4.0), bevel);
        let face = Paint::vertical(self.stone, self.stone.mixed(Colour::BLACK, 0.2));
        pen.rounded(RoundedRect::new(top, 2.0), face);
    }
}
