//! Snake's picture: walls, food, and a body that slides.

use super::rules::{BONUS_STEPS, Bonus, PLAYER, SnakeGame};
use crate::games::grid::pose::DrawnTail;
use crate::games::grid::view::draw_board;
use crate::games::grid::{BOARD, CELL};
use crate::games::{Cue, CueKind, Effect, FrameState, Presentation};
use crate::geometry::{Rect, Vec2, vec2};
use crate::scene::{Colour, Hue, Pen, RoundedRect};

pub const HUE: Hue = Hue::Mint;
const BODY_RADIUS: f32 = 14.0;
const HEAD_RADIUS: f32 = 17.5;

impl Presentation for SnakeGame {
    fn effect(&self, cue: Cue) -> Effect {
        Effect::lively(cue, HUE)
    }

    fn draw_field(&self, pen: &mut Pen, frame: &FrameState) {
        draw_board(pen, self.score);
        let palette = pen.palette;
        for (first, last) in self.board.maze.ends() {
            let wall = Rect { min: first.square(CELL - 4.0).min, max: last.square(CELL - 4.0).max };
            pen.block(wall, palette.line.mixed(palette.dim, 0.35));
        }
        if let Some(food) = self.food {
            let at = food.centre();
            pen.disc(at + vec2(0.0, 2.0), 13.0, palette.hue(Hue::Red));
            pen.line(at + vec2(1.0, -11.0), at + vec2(6.0, -15.0), 2.5, palette.hue(HUE));
        }
        if let Some(bonus) = self.bonus {
            self.draw_bonus(pen, bonus, frame);
        }
    }

    fn draw_pieces(&self, pen: &mut Pen, frame: &FrameState) {
        let bright = pen.palette.hue(HUE);
        let background = pen.palette.background;
        let pen = &mut pen.within(BOARD);
        let head = self.board.drawn_head(PLAYER, frame.between);
        self.draw_body(pen, frame, head, bright.mixed(background, 0.25));

        let gulp = frame.impact.filter(|(cue, _)| matches!(cue.kind, CueKind::PrizeTaken { .. }));
        let radius = HEAD_RADIUS + gulp.map_or(0.0, |(_, left)| 4.0 * left);
        let pressed = frame.turns[0].filter(|&turn| self.snake().steering.accepts(turn));
        let gaze = pressed.unwrap_or(self.snake().steering.last()).vector();
        for head in repeats(head, head).map(|shift| head + shift) {
            pen.disc(head, radius, bright);
            for side in [-8.0, 8.0] {
                let eye = head + gaze * 4.0 + gaze.perpendicular() * side;
                pen.disc(eye, 6.0, Colour::WHITE);
                pen.disc(eye + gaze * 2.2, 3.2, Colour::BLACK);
            }
        }
        if let Some(fatal) = self.fatal_cell() {
            pen.rounded(RoundedRect::new(fatal.square(CELL - 2.0), 6.0), background.faded(0.8));
            pen.cross(fatal.centre(), 11.0, pen.palette.hue(Hue::Red));
        }
    }

    /// A ghost is a chain of dim rings, where the real snake is one solid line.
    fn draw_ghost(&self, pen: &mut Pen, frame: &FrameState) {
        let colour = pen.palette.dim.faded(0.75);
        let pen = &mut pen.within(BOARD);
        for segment in &self.snake().body {
            pen.ring(segment.cell.centre(), 9.0, 2.0, colour);
        }
        pen.ring(self.board.drawn_head(PLAYER, frame.between), BODY_RADIUS, 3.0, colour);
    }
}

impl SnakeGame {
    /// One line for each straight stretch. The two ends are lines of their own, so that all the
    /// rest stays the same from frame to frame and is not painted again.
    fn draw_body(&self, pen: &mut Pen, frame: &FrameState, head: Vec2, colour: Colour) {
        let mut stretch = |from: Vec2, to: Vec2| {
            repeats(from, to)
                .for_each(|shift| pen.line(from + shift, to + shift, BODY_RADIUS, colour));
        };
        let DrawnTail { tip, ahead, segments: count } =
            self.board.drawn_tail(PLAYER, frame.between);
        let mut end = self.snake().body[0];
        let mut cells = 0.0;
        for place in 1..count {
            cells += 1.0;
            if place + 1 == count || self.snake().body[place].entered != end.entered {
                stretch(
                    end.cell.centre() - end.entered.vector() * (cells * CELL),
                    end.cell.centre(),
                );
                end = self.snake().body[place];
                cells = 0.0;
            }
        }
        stretch(tip, ahead);

        let centre = self.snake().head.cell.centre();
        let entered = self.snake().head.entered.vector();
        let past_centre =
            self.board.progress_toward(PLAYER, self.snake().steering.next(), frame.between) >= 0.5;
        stretch(centre - entered * CELL, if past_centre { centre } else { head });
        if past_centre {
            stretch(centre, head);
        }
    }

    fn draw_bonus(&self, pen: &mut Pen, bonus: Bonus, frame: &FrameState) {
        let gold = pen.palette.hue(Hue::Gold);
        let at = bonus.cell.centre();
        let left = (bonus.steps_left as f32 - self.snake().steering.progress(frame.between))
            / BONUS_STEPS as f32;
        pen.rounded(RoundedRect::diamond(at, 15.0), gold);
        // The time left, both closing in on the prize and as a bar beside the score.
        pen.ring(at, 18.0 + 22.0 * left, 2.0, gold.faded(0.7));
        let bar = Rect::new(BOARD.max.x - 240.0, 40.0, 240.0, 12.0);
        pen.rounded(RoundedRect::diamond(vec2(bar.min.x - 28.0, bar.centre().y), 13.0), gold);
        pen.block(bar, pen.palette.line);
        pen.rect(Rect { max: vec2(bar.min.x + bar.size().x * left, bar.max.y), ..bar }, gold);
    }
}

/// The shifts by which a line must be repeated to show all of it on a board that wraps.
fn repeats(from: Vec2, to: Vec2) -> impl Iterator<Item = Vec2> {
    let inner = BOARD.grown(-HEAD_RADIUS);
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
