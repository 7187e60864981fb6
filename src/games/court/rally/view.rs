//! Rally's picture: gems, obstacles and the figures along the top.

use super::gem::{self, Gem};
use super::rules::{LIVES, Rally};
use crate::games::court::view::both_paddles;
use crate::games::{Cue, Effect, FIELD, FrameState, Presentation, TrailPoint};
use crate::geometry::{Capsule, Vec2, vec2};
use crate::messages::{label, text};
use crate::scene::{Align, Hue, Pen, RoundedRect, TextStyle};

pub const HUE: Hue = Hue::Cyan;
/// The first stages show where a shot would go.
const GUIDED_STAGES: u32 = 4;
const MARGIN: f32 = 40.0;

impl Presentation for Rally {
    fn effect(&self, cue: Cue) -> Effect {
        Effect::lively(cue, HUE)
    }

    fn trail(&self) -> Option<TrailPoint> {
        self.court.trail(HUE)
    }

    fn draw_field(&self, pen: &mut Pen, frame: &FrameState) {
        self.draw_figures(pen);
        for &obstacle in &self.court.colliders {
            draw_obstacle(pen, obstacle, !self.court.flights[0].passes_through_colliders());
        }
        let next = gem::next_number(&self.gems);
        for gem in &self.gems {
            draw_gem(pen, gem, gem.at(self.clock as f32 + frame.between), gem.is_open(next));
        }
        let accent = pen.palette.hue(HUE);
        if self.stage <= GUIDED_STAGES {
            self.court.draw_aim_guide(pen, frame, accent);
        }
        self.court.draw_marks(pen, frame, accent);
    }

    fn draw_pieces(&self, pen: &mut Pen, frame: &FrameState) {
        self.court.draw_pieces(pen, &both_paddles(frame), [pen.palette.hue(HUE); 2]);
    }

    fn draw_ghost(&self, pen: &mut Pen, frame: &FrameState) {
        self.court.draw_ghost(pen, frame);
    }
}

impl Rally {
    fn draw_figures(&self, pen: &mut Pen) {
        let palette = pen.palette;
        let accent = palette.hue(HUE);
        let right = FIELD.max.x - MARGIN;
        let score = TextStyle::heading(palette.text).aligned(Align::Left);
        pen.text(vec2(MARGIN, 56.0), score, self.score);
        if self.multiplier > 1 {
            let after = MARGIN + pen.text_width(score, self.score) + 20.0;
            let gold = TextStyle::heading(palette.hue(Hue::Gold)).aligned(Align::Left);
            pen.text(
                vec2(after, 56.0),
                gold,
                text!("rally-multiplier", multiplier = self.multiplier),
            );
        }
        for life in 0..LIVES {
            // Bars, not discs, so that nothing up here looks like the ball.
            let x = right - 6.0 - 26.0 * life as f32;
            let kept = life < self.lives;
            let bar = RoundedRect::line(vec2(x, 44.0), vec2(x, 68.0), 6.0);
            pen.rounded(
                if kept { bar } else { bar.outline(2.0) },
                if kept { accent } else { palette.line },
            );
        }
        let middle = FIELD.centre().x;
        pen.text(
            vec2(middle, 56.0),
            TextStyle::body(accent),
            text!("rally-stage", stage = self.stage),
        );
        let at = vec2(middle, 150.0);
        if self.paddles_are_worn() {
            pen.text(at, TextStyle::body(palette.hue(Hue::Gold)), text!("rally-worn"));
        } else if let Some(hint) = self.hint {
            // The hint steps back once the ball is in play.
            let colour = if self.court.is_serving() { palette.text } else { palette.dim };
            pen.text(at, TextStyle::body(colour), label("stage-hint", hint));
        }
    }
}

fn draw_obstacle(pen: &mut Pen, Capsule { from, to, radius }: Capsule, solid: bool) {
    let rounded = RoundedRect::line(from, to, radius);
    let pink = pen.palette.hue(Hue::Pink);
    if !solid {
        return pen.rounded(rounded.outline(2.0), pen.palette.line);
    }
    pen.rounded(rounded, pink.mixed(pen.palette.background, 0.75));
    pen.rounded(rounded.outline(4.0), pink);
    if from == to {
        pen.ring(from, radius * 0.45, 3.0, pink);
    }
}

fn draw_gem(pen: &mut Pen, gem: &Gem, at: Vec2, open: bool) {
    let gold = pen.palette.hue(Hue::Gold);
    let background = pen.palette.background;
    let whole = RoundedRect::diamond(at, Gem::RADIUS);
    if !open {
        pen.rounded(whole.outline(2.0), pen.palette.dim);
    } else if gem.hits_left > 1 {
        pen.rounded(RoundedRect::diamond(at, Gem::RADIUS * 1.15).outline(4.0), pen.palette.text);
        pen.rounded(RoundedRect::diamond(at, Gem::RADIUS * 0.72), gold);
    } else {
        pen.rounded(whole, gold);
    }
    match gem.number {
        Some(number) => {
            pen.text(at, TextStyle::body(if open { background } else { pen.palette.dim }), number)
        }
        None => pen.rounded(
            RoundedRect::diamond(at, Gem::RADIUS * 0.45).outline(3.0),
            gold.mixed(background, 0.4),
        ),
    }
}
