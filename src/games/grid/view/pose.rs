//! Where a snake is drawn between two steps.
//!
//! A press turns the snake in the cell that the rules have the head in. So that this is also the
//! cell that the player sees it in, the drawn head crosses that cell from edge to edge during the
//! step: it comes in over the first half, and heads out over the second.
//!
//! Distances are measured in cells along the snake's path, from the centre of the head's cell
//! toward the tail. The drawn head is at a distance between -0.5 and 0.5. In a portal the path
//! runs to the centre of one end, and goes on from the centre of the other.

use std::f32::consts::FRAC_1_SQRT_2;

use crate::games::grid::board::TOUCHING;
use crate::games::grid::body::Segment;
use crate::games::grid::steering::ALMOST_DUE;
use crate::games::grid::{BOARD, Board, CELL, Snake, SnakeId};
use crate::geometry::{Direction, Vec2, ease, vec2};

pub const BODY_RADIUS: f32 = 15.0;
const TIP_RADIUS: f32 = 4.5;
/// The cells over which a long snake's tail narrows.
const TAPER_CELLS: f32 = 4.0;
/// What lies this near to an edge is on its way over it.
const NEAR_EDGE: f32 = CELL / 2.0;

/// How far the body passes inside the centre of a corner's cell, along each axis. A quarter circle
/// from one side of the cell to the next does the same.
const CORNER_CUT: f32 = CELL / 2.0 * (1.0 - FRAC_1_SQRT_2);

/// How many straight pieces make up a corner.
#[derive(Clone, Copy)]
pub enum Corners {
    Rough = 2,
    Smooth = 4,
}

pub struct Pose<'a> {
    pub snake: &'a Snake,
    pub head: Vec2,
    pub head_distance: f32,
    pub tail_distance: f32,
}

impl<'a> Pose<'a> {
    /// A snake that is steered, `between` ticks from now.
    pub fn new(board: &'a Board, id: SnakeId, between: f32) -> Self {
        let snake = &board[id];
        let progress = board.progress_toward(id, snake.steering.next(), between);
        // A tail that waits for the snake to grow stays where the last step left it.
        let tail_progress = if snake.grew { 1.0 } else { progress };
        Self {
            snake,
            head: Self::drawn_head(board, id, progress, between),
            head_distance: 0.5 - progress,
            tail_distance: snake.body.len() as f32 + 0.5 - tail_progress,
        }
    }

    /// A snake that the game moves without steering, `behind` its cells by up to one.
    pub fn trailing(board: &'a Board, id: SnakeId, behind: f32) -> Self {
        let snake = &board[id];
        let head = snake.head().centre() - snake.heading().vector() * (behind * CELL);
        Self { snake, head, head_distance: behind, tail_distance: snake.body.len() as f32 + behind }
    }

    fn drawn_head(board: &Board, id: SnakeId, progress: f32, between: f32) -> Vec2 {
        let snake = &board[id];
        let next = snake.steering.next();
        let Segment { cell, entry, entered } = snake.head;
        if progress < 0.5 {
            return entry.centre() + entered.vector() * ((progress - 0.5) * CELL);
        }
        let offset = match snake.turned_at.filter(|&at| at > 0.5) {
            // After a late turn the head swings from where it had got to onto its new line.
            Some(at) => {
                let swung = ((snake.steering.progress(between) - at) / (1.0 - at)).clamp(0.0, 1.0);
                let goal = if board.is_fatal(id, next) { TOUCHING } else { ALMOST_DUE };
                (entered.vector() * (at - 0.5)).lerp(next.vector() * (goal - 0.5), swung)
            }
            None => next.vector() * (progress - 0.5),
        };
        cell.centre() + offset * CELL
    }

    /// The way that the eyes look: along the newest turn, even one that was only just `pressed`.
    pub fn gaze(&self, pressed: Option<Direction>) -> Direction {
        let steering = &self.snake.steering;
        pressed.filter(|&turn| steering.accepts(turn)).unwrap_or(steering.last())
    }

    /// Where the body starts to narrow.
    pub fn taper_distance(&self) -> f32 {
        self.tail_distance - TAPER_CELLS.min(0.8 * (self.tail_distance - self.head_distance))
    }

    pub fn radius(&self, distance: f32) -> f32 {
        let tapered = ease::share(distance, self.taper_distance(), self.tail_distance);
        ease::lerp(BODY_RADIUS, TIP_RADIUS, tapered)
    }

    /// The segment whose cell's centre is at the whole distance `index`.
    fn segment(&self, index: usize) -> Segment {
        match index {
            0 => self.snake.head,
            _ => self.snake.body.get(index - 1).copied().unwrap_or(self.snake.tail()),
        }
    }

    /// The unit vector toward the head, at `distance`.
    pub fn forward(&self, distance: f32) -> Vec2 {
        self.segment(distance as usize).entered.vector()
    }

    /// The way that the head points, which swings round through a turn.
    pub fn facing(&self) -> Vec2 {
        // On its way into a portal, the head is still at the near end.
        let cell =
            if self.head_distance > 0.0 { self.snake.head.entry } else { self.snake.head.cell };
        let neck = cell.centre() - self.forward(0.0) * ((self.head_distance + 0.55) * CELL);
        (self.head - neck).unit()
    }

    /// The point at `distance`, which may lie over an edge of the board.
    pub fn point(&self, distance: f32) -> Vec2 {
        self.square_point(distance) + self.bend(distance)
    }

    /// The point at `distance` on the path through the cells' centres, with its corners left sharp.
    pub fn square_point(&self, distance: f32) -> Vec2 {
        if distance < 0.0 {
            return self.neck_point(distance);
        }
        self.segment(distance as usize).entry.centre()
            - self.forward(distance) * (distance.fract() * CELL)
    }

    /// The point at a `distance` between the drawn head and the centre of its cell.
    fn neck_point(&self, distance: f32) -> Vec2 {
        self.snake.head().centre().lerp(self.head, distance / self.head_distance)
    }

    /// Whether the path breaks off at exactly `distance`, to go on from a portal's other end.
    pub fn jumps_at(&self, distance: f32) -> bool {
        distance.fract() == 0.0 && self.segment(distance as usize).is_in_portal()
    }

    /// The change of direction at the cell centre nearest to `distance`. The head's cell has none yet.
    pub fn corner(&self, distance: f32) -> Vec2 {
        let centre = distance.round();
        if centre < 1.0 || self.jumps_at(centre) {
            Vec2::ZERO
        } else {
            self.forward(centre - 1.0) - self.forward(centre)
        }
    }

    /// How far the body cuts a corner at `distance`. A corner rounds off as the head leaves it behind.
    fn bend(&self, distance: f32) -> Vec2 {
        let into_corner = 0.5 - (distance - distance.round()).abs();
        let settled = ease::share(distance.round() - self.head_distance, 0.5, 1.5);
        self.corner(distance) * (CORNER_CUT * settled * 4.0 * into_corner * into_corner)
    }

    /// Visits the straight pieces of the path from one distance to a later one. Each piece comes with
    /// the distances of its two ends.
    pub fn each_piece(
        &self,
        from: f32,
        to: f32,
        corners: Corners,
        mut visit: impl FnMut([Vec2; 2], [f32; 2]),
    ) {
        let piece = 1.0 / f32::from(corners as u8);
        let is_straight = |distance: f32| self.corner(distance + piece / 2.0) == Vec2::ZERO;
        let mut start = from;
        while start < to {
            let aligned = (start / piece).floor() * piece;
            let mut end = aligned + piece;
            while end < to
                && end != 0.0
                && !self.jumps_at(end)
                && is_straight(aligned)
                && is_straight(end)
            {
                end += piece;
            }
            end = end.min(to);
            let first = self.square_point(start);
            // Not from the other end's own cell, which may lie across an edge of the board.
            let last = if start < 0.0 {
                self.neck_point(end)
            } else {
                first - self.forward(start) * ((end - start) * CELL)
            };
            let ends = [first + self.bend(start), last + self.bend(end)];
            for shift in repeats(first, last) {
                visit(ends.map(|point| point + shift), [start, end]);
            }
            start = end;
        }
    }
}

/// The shifts by which a line must be repeated to show all of it on a board that wraps.
pub fn repeats(from: Vec2, to: Vec2) -> impl Iterator<Item = Vec2> {
    let inner = BOARD.grown(-NEAR_EDGE);
    let size = BOARD.size();
    [
        (true, Vec2::ZERO),
        (from.x.min(to.x) < inner.min.x, vec2(size.x, 0.0)),
        (from.x.max(to.x) > inner.max.x, vec2(-size.x, 0.0)),
        (from.y.min(to.y) < inner.min.y, vec2(0.0, size.y)),
        (from.y.max(to.y) > inner.max.y, vec2(0.0, -size.y)),
    ]
    .into_iter()
    .filter_map(|(needed, shift)| needed.then_some(shift))
}
