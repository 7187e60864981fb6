//! The colours and floor patterns of the places where games are played.

use crate::geometry::{Rect, Rng, Vec2, vec2};
use crate::scene::{Colour, Paint, Palette, Pen};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scenery {
    /// Outside the field.
    pub surround: Colour,
    /// The floor at its edges.
    pub floor: Colour,
    /// The floor in the middle, where the light falls.
    pub light: Colour,
    /// Rails, edges and floor markings.
    pub trim: Colour,
    pub pattern: Pattern,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pattern {
    Plain,
    Grid,
    Ripples,
    Plates,
    Stars,
    /// Squares of this side.
    Checks(f32),
}

impl Scenery {
    pub const DUSK: Self = Self::new([0x05040e, 0x0a0820, 0x2a1864, 0xa78bff], Pattern::Grid);
    pub const LAGOON: Self = Self::new([0x02090d, 0x021219, 0x084052, 0x45e6d0], Pattern::Ripples);
    pub const FORGE: Self = Self::new([0x060505, 0x0d0c10, 0x44161a, 0xff7a50], Pattern::Plates);
    pub const ORBIT: Self = Self::new([0x02030b, 0x03061a, 0x0f2466, 0x7db8ff], Pattern::Stars);

    /// From the surround, the floor, its light and the trim.
    pub const fn new([surround, floor, light, trim]: [u32; 4], pattern: Pattern) -> Self {
        Self {
            surround: Colour::hex(surround),
            floor: Colour::hex(floor),
            light: Colour::hex(light),
            trim: Colour::hex(trim),
            pattern,
        }
    }

    /// The scenery as a theme shows it.
    pub fn themed(self, palette: Palette) -> Self {
        if palette.has_scenery {
            return self;
        }
        let black = Colour::BLACK;
        Self {
            surround: black,
            floor: black,
            light: black,
            trim: palette.dim,
            pattern: Pattern::Plain,
        }
    }

    /// The floor of `area`, lit from the middle.
    pub fn draw_floor(self, pen: &mut Pen, area: Rect) {
        // Its light spills above and below it, which fills a tall window.
        let spill = vec2(0.62 * area.size().x, 2.2 * area.size().y);
        let middle = Rect::around(area.centre(), Vec2::ZERO);
        for top in [area.min.y - spill.y, area.max.y] {
            let beyond = Rect::new(area.centre().x - spill.x, top, 2.0 * spill.x, spill.y);
            pen.within(beyond).haze(middle, spill, self.light.faded(0.5));
        }
        let pen = &mut pen.within(area);
        pen.block(area, self.floor);
        if self.light != self.floor {
            pen.haze(Rect::around(area.centre(), Vec2::ZERO), area.size() * 0.86, self.light);
        }
        match self.pattern {
            Pattern::Plain => {}
            Pattern::Grid => draw_grid(pen, area, self.trim),
            Pattern::Ripples => draw_ripples(pen, area, self.trim),
            Pattern::Plates => draw_plates(pen, area, self.trim),
            Pattern::Stars => draw_stars(pen, area, self.trim),
            Pattern::Checks(side) => draw_checks(pen, area, side, self.trim),
        }
    }
}

/// The corners of squares of `side` that tile `area`, each with its column and row.
fn lattice(area: Rect, side: f32) -> impl Iterator<Item = (Vec2, u32, u32)> {
    let columns = (area.size().x / side).round() as u32;
    let rows = (area.size().y / side).round() as u32;
    let corner = move |column, row| area.min + vec2(column as f32, row as f32) * side;
    (0..rows)
        .flat_map(move |row| (0..columns).map(move |column| (corner(column, row), column, row)))
}

fn draw_grid(pen: &mut Pen, area: Rect, trim: Colour) {
    const SIDE: f32 = 40.0;
    for (corner, column, row) in lattice(area, SIDE) {
        if row == 0 && column > 0 {
            let is_major = column.is_multiple_of(4);
            pen.block(
                Rect::new(corner.x, corner.y, 1.0, area.size().y),
                trim.faded(if is_major { 0.16 } else { 0.075 }),
            );
        }
        if column == 0 && row > 0 {
            let is_major = row % 4 == 1;
            pen.block(
                Rect::new(corner.x, corner.y, area.size().x, 1.0),
                trim.faded(if is_major { 0.16 } else { 0.075 }),
            );
        }
    }
}

fn draw_ripples(pen: &mut Pen, area: Rect, trim: Colour) {
    for (across, down, rings) in
        [(0.12, 0.22, 4), (0.87, 0.76, 4), (0.76, 0.14, 2), (0.27, 0.85, 2)]
    {
        let centre = area.min + vec2(area.size().x * across, area.size().y * down);
        for ring in 1..=rings {
            let radius = 22.0 * ring as f32 + 3.0 * (ring * ring) as f32;
            pen.ring(centre, radius, 3.0, trim.faded(0.16 - 0.028 * ring as f32));
        }
    }
    for (corner, column, row) in lattice(area, 40.0) {
        if column > 0 && row > 0 && (column + row).is_multiple_of(2) {
            pen.block(Rect::around(corner, Vec2::splat(2.5)), trim.faded(0.2));
        }
    }
}

/// Riveted plates, laid like bricks.
fn draw_plates(pen: &mut Pen, area: Rect, trim: Colour) {
    const SIDE: f32 = 80.0;
    for (corner, column, row) in lattice(area, SIDE) {
        if column == 0 && row > 0 {
            pen.block(Rect::new(corner.x, corner.y, area.size().x, 2.0), trim.faded(0.09));
        }
        if (column + row).is_multiple_of(2) {
            pen.block(Rect::new(corner.x, corner.y + 2.0, 2.0, SIDE - 2.0), trim.faded(0.09));
            for y in [13.0, SIDE - 13.0] {
                pen.block(Rect::around(corner + vec2(13.0, y), Vec2::splat(3.5)), trim.faded(0.16));
            }
        }
    }
}

fn draw_stars(pen: &mut Pen, area: Rect, trim: Colour) {
    // A planet's limb in one corner: too large and too faint to be taken for something in play.
    let planet = area.max + vec2(-110.0, 150.0);
    pen.disc(planet, 400.0, Paint::domed(trim.darker(0.3), Colour::BLACK).faded(0.17));
    pen.ring(planet, 402.0, 4.0, trim.faded(0.2));
    let mut rng = Rng::new(4);
    for star in 0..130 {
        let at = vec2(rng.between(area.min.x, area.max.x), rng.between(area.min.y, area.max.y));
        // Small and dim, so that none can be taken for the ball.
        let colour = trim.faded(rng.between(0.12, 0.38));
        if star % 16 == 0 {
            pen.glint(at, 9.0, colour);
        } else {
            pen.disc(at, rng.between(0.9, 1.8), colour);
        }
    }
}

fn draw_checks(pen: &mut Pen, area: Rect, side: f32, trim: Colour) {
    for (corner, column, row) in lattice(area, side) {
        if (column + row).is_multiple_of(2) {
            pen.block(Rect { min: corner, max: corner + Vec2::splat(side) }, trim.faded(0.05));
        }
    }
}
