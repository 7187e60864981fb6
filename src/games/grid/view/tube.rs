//! The outline of a snake's body, as a chain of strokes and bends.
//!
//! Each piece is cut to the part that no neighbour paints. Those of the long middle are the same
//! shapes from frame to frame.

use std::ops::RangeInclusive;

use super::pose::{BODY_RADIUS, Corners, Pose};
use crate::games::grid::CELL;
use crate::geometry::{Rect, Vec2};
use crate::scene::{Paint, Pen};

/// One layer of a body: its shadow or its skin.
pub struct Tube<'a> {
    pub pose: &'a Pose<'a>,
    /// What is added to the body's radius.
    pub swell: f32,
    pub paint: Paint,
    pub corners: Corners,
}

impl Tube<'_> {
    /// The body from `from` to the tail. Only the neck and the tail change between two steps.
    pub fn draw(&self, pen: &mut Pen, from: f32) {
        let taper = self.pose.taper_distance();
        let radius = |distance| self.pose.radius(distance);
        // The middle is made of whole cells, and the neck has the corner that is still rounding off.
        let first = (from + 0.5).ceil().max(2.0) as usize;
        let last = (taper - 0.5).floor() as usize;
        let mut start = from;
        if first <= last {
            self.draw_pieces(pen, [from, first as f32 - 0.5], radius);
            self.draw_middle(pen, first..=last);
            start = last as f32 + 0.5;
        }
        self.draw_pieces(pen, [start, taper], radius);
        self.draw_pieces(pen, [start.max(taper), self.pose.tail_distance], radius);
    }

    /// Strokes along the path from one distance to a later one, with a `radius` for each distance.
    pub fn draw_pieces(&self, pen: &mut Pen, [from, to]: [f32; 2], radius: impl Fn(f32) -> f32) {
        self.pose.each_piece(from, to, self.corners, |ends, distances| {
            let radii = distances.map(|distance| radius(distance) + self.swell);
            if distances[0] == from || self.pose.jumps_at(distances[0]) {
                return pen.stroke(ends, radii, self.paint);
            }
            // The piece before has painted the round end that the two share.
            let across = (ends[1] - ends[0]).unit().perpendicular().abs();
            let flat_end = Rect::around(ends[0], across * (2.0 * radii[0]));
            let round_end = Rect::around(ends[1], Vec2::splat(2.0 * radii[1]));
            let area = flat_end.union(round_end).grown(pen.pixel());
            pen.within(area).stroke(ends, radii, self.paint);
        });
    }

    /// The cells at these whole distances: a quarter of a ring in each corner, and strokes between.
    fn draw_middle(&self, pen: &mut Pen, distances: RangeInclusive<usize>) {
        let radius = BODY_RADIUS + self.swell;
        let draw_straight = |pen: &mut Pen, from: f32, to: f32| {
            self.pose.each_piece(from, to, self.corners, |ends, distances| {
                // The next piece covers a round end, unless that is in the middle of a portal.
                let is_covered =
                    !distances.into_iter().any(|distance| self.pose.jumps_at(distance));
                let line = ends[1] - ends[0];
                let across = line.unit().perpendicular().abs();
                let margin = if is_covered { across * CELL } else { Vec2::splat(CELL) };
                let area = Rect::around(ends[0] + line * 0.5, line.abs() + margin);
                pen.within(area).stroke(ends, [radius; 2], self.paint);
            });
        };
        let mut start = *distances.start() as f32 - 0.5;
        let end = *distances.end() as f32 + 0.5;
        for distance in distances.map(|distance| distance as f32) {
            let inward = self.pose.corner(distance);
            if inward != Vec2::ZERO {
                draw_straight(pen, start, distance - 0.5);
                let centre = self.pose.square_point(distance);
                let pivot = centre + inward * (CELL / 2.0);
                let pen = &mut pen.within(Rect::around(centre, Vec2::splat(CELL)));
                pen.ring(pivot, CELL / 2.0 + radius, 2.0 * radius, self.paint);
                start = distance + 0.5;
            }
        }
        draw_straight(pen, start, end);
    }
}
