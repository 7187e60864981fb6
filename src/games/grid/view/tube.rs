//! The outline of a snake's body, as a chain of strokes and bends.
//!
//! Each piece is cut to the part that no neighbour paints. Those of the long middle are the same
//! shapes from frame to frame.

use std::ops::RangeInclusive;

use super::pose::{Corners, Pose};
use crate::games::grid::CELL;
use crate::geometry::{Rect, Vec2, ease};
use crate::scene::{Paint, Pen};

pub const RADIUS: f32 = 15.0;
const TIP_RADIUS: f32 = 4.5;
/// The cells over which a long snake's tail narrows.
const TAPER_CELLS: f32 = 4.0;

/// The shadow or the skin.
#[derive(Clone, Copy)]
pub struct Layer {
    /// What is added to the body's radius.
    pub swell: f32,
    pub paint: Paint,
    pub corners: Corners,
}

impl Pose<'_> {
    /// Where the body starts to narrow.
    fn taper_place(&self) -> f32 {
        self.tail_place - TAPER_CELLS.min(0.8 * (self.tail_place - self.head_place))
    }

    pub(super) fn radius(&self, place: f32) -> f32 {
        ease::lerp(RADIUS, TIP_RADIUS, ease::share(place, self.taper_place(), self.tail_place))
    }

    /// The body from `from` to the tail. Only the neck and the tail change between two steps.
    pub(super) fn draw_tube(&self, pen: &mut Pen, from: f32, layer: Layer) {
        let taper = self.taper_place();
        let radius = |place| self.radius(place);
        // The middle is made of whole cells, and the neck has the corner that is still rounding off.
        let first = (from + 0.5).ceil().max(2.0) as usize;
        let last = (taper - 0.5).floor() as usize;
        let mut start = from;
        if first <= last {
            self.draw_pieces(pen, [from, first as f32 - 0.5], layer, radius);
            self.draw_middle(pen, first..=last, layer);
            start = last as f32 + 0.5;
        }
        self.draw_pieces(pen, [start, taper], layer, radius);
        self.draw_pieces(pen, [start.max(taper), self.tail_place], layer, radius);
    }

    /// Strokes along the path from one place to a later one, with a `radius` for each place.
    pub(super) fn draw_pieces(
        &self,
        pen: &mut Pen,
        [from, to]: [f32; 2],
        layer: Layer,
        radius: impl Fn(f32) -> f32,
    ) {
        self.each_piece(from, to, layer.corners, |ends, places| {
            let radii = places.map(|place| radius(place) + layer.swell);
            if places[0] == from || self.jumps_at(places[0]) {
                return pen.stroke(ends, radii, layer.paint);
            }
            // The piece before has painted the round end that the two share.
            let across = (ends[1] - ends[0]).unit().perpendicular().abs();
            let flat_end = Rect::around(ends[0], across * (2.0 * radii[0]));
            let round_end = Rect::around(ends[1], Vec2::splat(2.0 * radii[1]));
            let area = flat_end.union(round_end).grown(pen.pixel());
            pen.within(area).stroke(ends, radii, layer.paint);
        });
    }

    /// The cells at these whole places: a quarter of a ring in each corner, and strokes between.
    fn draw_middle(&self, pen: &mut Pen, places: RangeInclusive<usize>, layer: Layer) {
        let radius = RADIUS + layer.swell;
        let draw_straight = |pen: &mut Pen, from: f32, to: f32| {
            self.each_piece(from, to, layer.corners, |ends, places| {
                // The next piece covers a round end, unless that is in the middle of a portal.
                let is_covered = !places.into_iter().any(|place| self.jumps_at(place));
                let line = ends[1] - ends[0];
                let across = line.unit().perpendicular().abs();
                let margin = if is_covered { across * CELL } else { Vec2::splat(CELL) };
                let area = Rect::around(ends[0] + line * 0.5, line.abs() + margin);
                pen.within(area).stroke(ends, [radius; 2], layer.paint);
            });
        };
        let mut start = *places.start() as f32 - 0.5;
        let end = *places.end() as f32 + 0.5;
        for place in places.map(|place| place as f32) {
            let inward = self.corner(place);
            if inward != Vec2::ZERO {
                draw_straight(pen, start, place - 0.5);
                let centre = self.square_point(place);
                let pivot = centre + inward * (CELL / 2.0);
                let pen = &mut pen.within(Rect::around(centre, Vec2::splat(CELL)));
                pen.ring(pivot, CELL / 2.0 + radius, 2.0 * radius, layer.paint);
                start = place + 0.5;
            }
        }
        draw_straight(pen, start, end);
    }
}
