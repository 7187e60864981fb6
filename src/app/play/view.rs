//! Draws a game in play, with its countdown, race figure and dialog.

use std::cmp::Ordering;

use super::{BEAT_TICKS, Phase, Play, RESTART_HOLD};
use crate::app::{Screen, Shared};
use crate::games::{FIELD, Moment};
use crate::geometry::{Rect, vec2};
use crate::scene::{Hue, Lettering, Pen, Scene};

impl Play {
    pub(super) fn draw_play(&self, shared: &Shared, scene: &mut Scene) {
        let (show, look) = (&self.attempt.show, shared.settings.get().look());
        let accent = look.palette.hue(self.mode().hue);
        let ghost =
            self.attempt.ghost().filter(|ghost| !ghost.has_ended()).map(|ghost| ghost.show());
        scene.begin(shared.size, show.ground(look));
        show.draw_in(scene, shared.size.rect(), look, self.moment(shared), ghost);

        let pen = &mut Pen::new(scene, shared.field(), look.palette);
        self.draw_occasion(pen);
        if let Phase::Countdown { ticks_left } = self.phase {
            // A ring closes on the ball or the head, and the count stands clear of it.
            let (eye, beat) = (show.game().focus(), (ticks_left - 1) / BEAT_TICKS + 1);
            pen.ring(eye, 30.0 + ticks_left as f32 / 5.0, 3.0, accent);
            let y = if (eye - FIELD.centre()).length() < 150.0 { 170.0 } else { FIELD.centre().y };
            pen.text(vec2(FIELD.centre().x, y), Lettering::title(look.palette.text), beat);
        }
        if let Some(since) = self.restart_held_since {
            let bar = Rect::new(FIELD.centre().x - 120.0, 650.0, 240.0, 8.0);
            let share = (shared.now - since).div_duration_f32(RESTART_HOLD).min(1.0);
            pen.text(
                bar.centre() - vec2(0.0, 28.0),
                Lettering::body(look.palette.text),
                "Hold R to restart",
            );
            pen.block(bar, look.palette.line);
            pen.rect(Rect::new(bar.min.x, bar.min.y, bar.size().x * share, bar.size().y), accent);
        }
        if let Some(dialog) = self.dialog(shared) {
            dialog.draw(&mut shared.canvas().pen(scene, shared), shared, self.focus, accent);
        }
    }

    fn moment(&self, shared: &Shared) -> Moment {
        let (controls, between) = (self.attempt.show.game().controls(), self.metronome.between());
        let (paddles, turn) = match self.phase {
            Phase::Paused | Phase::Over { .. } => Default::default(),
            _ => {
                let between = if self.is_moving() { between } else { 1.0 };
                (self.hands.paddles(controls, between, shared), self.hands.next_turn())
            }
        };
        let runs = matches!(self.phase, Phase::Running | Phase::Over { .. });
        Moment { between: if runs { between } else { 1.0 }, paddles, turn, impact: None }
    }

    /// How a race stands, or the word for another unranked or daily run.
    fn draw_occasion(&self, pen: &mut Pen) {
        let (palette, at) = (pen.palette, vec2(FIELD.centre().x, 26.0));
        let Some(ghost) = self.attempt.ghost() else {
            return pen.text(
                at,
                Lettering::body(palette.dim),
                self.attempt.kind.label().unwrap_or(""),
            );
        };
        let [own, other] =
            [&self.attempt.show, ghost.show()].map(|show| show.game().standing().score);
        let (hue, word) = match own.cmp(&other) {
            Ordering::Greater => (Hue::Mint, "ahead"),
            Ordering::Less => (Hue::Pink, "behind"),
            Ordering::Equal => {
                return pen.text(at, Lettering::body(palette.text), "level with the ghost");
            }
        };
        pen.text(
            at,
            Lettering::body(palette.hue(hue)),
            format_args!("{} {word}", own.abs_diff(other)),
        );
    }
}
