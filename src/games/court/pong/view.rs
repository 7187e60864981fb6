//! Pong's picture: white on black.

use super::rules::{Pong, PongEvent, level};
use crate::games::court::{CourtEvent, view};
use crate::games::display::{Cue, Cues, Effect, FrameState};
use crate::games::{Event, FIELD, Milestone, Presentation, Rules};
use crate::geometry::{Rect, vec2};
use crate::messages::text;
use crate::scene::{Align, Colour, Hue, Lettering, Pen, TextStyle};
use crate::sound::Sfx;

pub const HUE: Hue = Hue::White;

pub fn draw_emblem(pen: &mut Pen) {
    for y in [-37.0, 37.0] {
        pen.block(Rect::around(vec2(10.0, y), vec2(76.0, 6.0)), pen.palette.text);
    }
    pen.stroke([vec2(16.0, 8.0), vec2(-18.0, -20.0)], [6.0, 1.0], pen.palette.text.faded(0.25));
    pen.disc(vec2(16.0, 8.0), 6.5, Colour::WHITE);
}

impl Presentation for Pong {
    fn lettering(&self) -> Lettering {
        Lettering::Bitmap
    }

    fn draw_field(&self, pen: &mut Pen, frame: &FrameState) {
        // The results show the same numbers, and would overlap these.
        if !frame.is_covered || self.standing().ending.is_none() {
            self.draw_figures(pen);
        }
        view::draw_marks(pen, &self.court, frame, Colour::WHITE);
        if frame.aim_guide || (frame.is_covered && self.is_unserved()) {
            view::draw_whole_path(pen, &self.court, pen.palette.text);
        }
    }

    fn draw_pieces(&self, pen: &mut Pen, frame: &FrameState) {
        view::draw_plain_pieces(pen, &self.court, &view::both_paddles(frame));
    }

    fn cues(&self) -> Cues {
        self.events.new_ones().iter().map(cue).collect()
    }
}

fn cue(&Event { kind, at, .. }: &Event<PongEvent>) -> Cue {
    let sound = |sfx| Cue::new(at, Effect::sound(sfx, HUE));
    match kind {
        PongEvent::Court(CourtEvent::PaddleHit { velocity, .. }) => {
            let sparks = Effect::dots(Sfx::Paddle, HUE, 20, 70.0);
            Cue::new(at, Effect { drift: velocity.unit() * 60.0, ..sparks })
        }
        // Pong has no colliders and no countdown, so the rest are hits on a wall.
        PongEvent::Court(_) => sound(Sfx::Wall),
        PongEvent::LevelUp => sound(Sfx::Level).marked(Milestone::Chapter),
    }
}

impl Pong {
    fn draw_figures(&self, pen: &mut Pen) {
        // Short of pure white, so that the ball stands out as it crosses the figures.
        let figures = TextStyle::heading(Colour::WHITE.mixed(Colour::BLACK, 0.22));
        pen.text(
            vec2(96.0, 56.0),
            figures.aligned(Align::Left),
            text!("pong-score", score = self.score),
        );
        let level = text!("pong-level", level = level(self.score));
        pen.text(vec2(FIELD.max.x - 96.0, 56.0), figures.aligned(Align::Right), level);
    }
}
