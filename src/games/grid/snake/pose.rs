//! Where the snake is drawn between two steps.
//!
//! A press turns the snake in the cell that the rules have the head in. So that this is also the
//! cell that the player sees it in, the drawn head crosses that cell from edge to edge during the
//! step: it comes in over the first half, and heads out over the second.

use super::{Segment, Snake};
use crate::games::grid::CELL;
use crate::geometry::{Direction, Vec2};

/// The progress at which a head just touches what lies in the next cell.
const TOUCHING: f32 = 0.56;

impl Snake {
    /// Progress through the step, held short of anything fatal in `direction`.
    pub(super) fn progress_toward(&self, direction: Direction, between: f32) -> f32 {
        let progress = self.steering.progress(between);
        if self.kills(direction) { progress.min(TOUCHING) } else { progress }
    }

    pub(super) fn drawn_head(&self, between: f32) -> Vec2 {
        let next = self.steering.next();
        let progress = self.progress_toward(next, between);
        let Segment { cell, entered } = self.head;
        if progress < 0.5 {
            return cell.centre() + entered.vector() * ((progress - 0.5) * CELL);
        }
        // After a late turn the head swings from where it had got to onto its new line.
        let offset = match self.turned_at.filter(|&at| at > 0.5) {
            Some(at) => {
                let swung = ((self.steering.progress(between) - at) / (1.0 - at)).clamp(0.0, 1.0);
                let goal = if self.kills(next) { TOUCHING } else { 0.999 };
                (entered.vector() * (at - 0.5)).lerp(next.vector() * (goal - 0.5), swung)
            }
            None => next.vector() * (progress - 0.5),
        };
        cell.centre() + offset * CELL
    }

    /// The tail's tip, and the centre of the next cell ahead of it, which may lie over an edge.
    /// The count is of the body's segments from that cell to the neck.
    pub(super) fn drawn_tail(&self, between: f32) -> (Vec2, Vec2, usize) {
        let (tail, count) = (self.tail(), self.body.len());
        // A tail that waits for the snake to grow stays where the last step left it.
        let progress =
            if self.grew { 1.0 } else { self.progress_toward(self.steering.next(), between) };
        let centre = tail.cell.centre();
        if progress < 0.5 {
            return (centre + tail.entered.vector() * ((progress - 0.5) * CELL), centre, count);
        }
        let onward = self.body[count - 2].entered.vector() * CELL;
        (centre + onward * (progress - 0.5), centre + onward, count - 1)
    }
}
