//! Rally's picture: gems, obstacles and the figures along the top.

use super::{GUIDED_STAGES, Gem, LIVES, MODE, PATIENT_CROSSINGS, Rally, gem};
use crate::games::{FIELD, Moment, Picture};
use crate::geometry::{Capsule, Vec2, vec2};
use crate::scene::{Align, Hue, Lettering, Pen, Slab};

const MARGIN: f32 = 40.0;

impl Picture for Rally {
    fn draw_field(&self, pen: &mut Pen, moment: &Moment) {
        self.draw_figures(pen);
        for &obstacle in &self.court.obstacles {
            draw_obstacle(pen, obstacle, self.court.obstacles_are_solid());
        }
        let next = gem::next_number(&self.gems);
        for gem in &self.gems {
            draw_gem(pen, gem, gem.at(self.clock as f32 + moment.between), gem.is_open(next));
        }
        let accent = pen.palette.hue(MODE.hue);
        if self.stage <= GUIDED_STAGES {
            self.court.draw_aim_guide(pen, moment, accent);
        }
        self.court.draw_marks(pen, moment, accent);
    }

    fn draw_pieces(&self, pen: &mut Pen, moment: &Moment) {
        let both = Moment { paddles: [moment.paddles[0]; 2], ..*moment };
        self.court.draw_pieces(pen, &both, [pen.palette.hue(MODE.hue); 2]);
    }

    fn draw_ghost(&self, pen: &mut Pen, moment: &Moment) {
        self.court.draw_ghost(pen, moment);
    }
}

impl Rally {
    fn draw_figures(&self, pen: &mut Pen) {
        let palette = pen.palette;
        let (accent, right) = (palette.hue(MODE.hue), FIELD.max.x - MARGIN);
        let score = Lettering::heading(palette.text).aligned(Align::Left);
        pen.text(vec2(MARGIN, 56.0), score, self.score);
        if self.multiplier > 1 {
            let after = MARGIN + pen.text_width(score, self.score) + 20.0;
            let gold = Lettering::heading(palette.hue(Hue::Gold)).aligned(Align::Left);
            pen.text(vec2(after, 56.0), gold, format_args!("×{}", self.multiplier));
        }
        for life in 0..LIVES {
            // Bars, not discs, so that nothing up here looks like the ball.
            let (x, kept) = (right - 6.0 - 26.0 * life as f32, life < self.lives);
            let bar = Slab::line(vec2(x, 44.0), vec2(x, 68.0), 6.0);
            pen.slab(
                if kept { bar } else { bar.outline(2.0) },
                if kept { accent } else { palette.line },
            );
        }
        let middle = FIELD.centre().x;
        pen.text(vec2(middle, 56.0), Lettering::body(accent), format_args!("STAGE {}", self.stage));
        // The hint steps back once the ball is in play.
        let colour = if self.court.trail().is_some() { palette.dim } else { palette.text };
        let worn = (palette.hue(Hue::Gold), "Take a gem to regrow the paddles");
        let (colour, hint) =
            if self.empty_crossings > PATIENT_CROSSINGS { worn } else { (colour, self.hint) };
        pen.text(vec2(middle, 150.0), Lettering::body(colour), hint);
    }
}

fn draw_obstacle(pen: &mut Pen, Capsule { from, to, radius }: Capsule, solid: bool) {
    let (slab, pink) = (Slab::line(from, to, radius), pen.palette.hue(Hue::Pink));
    if !solid {
        return pen.slab(slab.outline(2.0), pen.palette.line);
    }
    pen.slab(slab, pink.mixed(pen.palette.ground, 0.75));
    pen.slab(slab.outline(4.0), pink);
    if from == to {
        pen.ring(from, radius * 0.45, 3.0, pink);
    }
}

fn draw_gem(pen: &mut Pen, gem: &Gem, at: Vec2, open: bool) {
    let (gold, ground) = (pen.palette.hue(Hue::Gold), pen.palette.ground);
    let whole = Slab::diamond(at, Gem::RADIUS);
    if !open {
        pen.slab(whole.outline(2.0), pen.palette.dim);
    } else if gem.hits_left > 1 {
        pen.slab(Slab::diamond(at, Gem::RADIUS * 1.15).outline(4.0), pen.palette.text);
        pen.slab(Slab::diamond(at, Gem::RADIUS * 0.72), gold);
    } else {
        pen.slab(whole, gold);
    }
    match gem.number {
        Some(number) => {
            pen.text(at, Lettering::body(if open { ground } else { pen.palette.dim }), number)
        }
        None => {
            pen.slab(Slab::diamond(at, Gem::RADIUS * 0.45).outline(3.0), gold.mixed(ground, 0.4))
        }
    }
}
