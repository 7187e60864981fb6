//! Where a snake is drawn between two steps.
//!
//! A press turns the snake in the cell that the rules have the head in. So that this is also the
//! cell that the player sees it in, the drawn head crosses that cell from edge to edge during the
//! step: it comes in over the first half, and heads out over the second.

use super::board::TOUCHING;
use super::body::Segment;
use super::steering::ALMOST_DUE;
use super::{Board, CELL, SnakeId};
use crate::geometry::Vec2;

pub(super) struct DrawnTail {
    pub tip: Vec2,
    /// The centre of the next cell ahead of the tip, which may lie over an edge.
    pub ahead: Vec2,
    /// The body's segments from that cell to the neck.
    pub segments: usize,
}

impl Board {
    pub(super) fn drawn_head(&self, id: SnakeId, between: f32) -> Vec2 {
        let snake = &self[id];
        let next = snake.steering.next();
        let progress = self.progress_toward(id, next, between);
        let Segment { cell, entered } = snake.head;
        if progress < 0.5 {
            return cell.centre() + entered.vector() * ((progress - 0.5) * CELL);
        }
        let offset = match snake.turned_at.filter(|&at| at > 0.5) {
            // After a late turn the head swings from where it had got to onto its new line.
            Some(at) => {
                let swung = ((snake.steering.progress(between) - at) / (1.0 - at)).clamp(0.0, 1.0);
                let goal = if self.is_fatal(id, next) { TOUCHING } else { ALMOST_DUE };
                (entered.vector() * (at - 0.5)).lerp(next.vector() * (goal - 0.5), swung)
            }
            None => next.vector() * (progress - 0.5),
        };
        cell.centre() + offset * CELL
    }

    pub(super) fn drawn_tail(&self, id: SnakeId, between: f32) -> DrawnTail {
        let snake = &self[id];
        let tail = snake.tail();
        let centre = tail.cell.centre();
        let segments = snake.body.len();
        // A tail that waits for the snake to grow stays where the last step left it.
        let progress =
            if snake.grew { 1.0 } else { self.progress_toward(id, snake.steering.next(), between) };
        if progress < 0.5 {
            let tip = centre + tail.entered.vector() * ((progress - 0.5) * CELL);
            return DrawnTail { tip, ahead: centre, segments };
        }
        let onward = snake.body[segments - 2].entered.vector() * CELL;
        DrawnTail {
            tip: centre + onward * (progress - 0.5),
            ahead: centre + onward,
            segments: segments - 1,
        }
    }
}
