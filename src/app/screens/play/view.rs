//! Draws a game in play, with its countdown, race figure and dialog.

use std::cmp::Ordering;

use super::phase::{BEAT_TICKS, Phase, PlayScreen};
use crate::app::input::Devices;
use crate::app::services::Services;
use crate::games::FIELD;
use crate::games::display::FrameState;
use crate::geometry::{Rect, Vec2, vec2};
use crate::messages::text;
use crate::runs::Table;
use crate::scene::{Colour, Hue, Pen, Scene, TextStyle};

impl PlayScreen {
    pub(super) fn draw_play(&self, services: &Services, scene: &mut Scene) {
        let look = services.settings.get().look();
        let window = services.devices.window();
        let accent = look.palette.hue(self.mode().hue);
        let ghost =
            self.attempt.ghost().filter(|ghost| !ghost.has_ended()).map(|ghost| ghost.game());
        let mut frame = self.frame_state(&services.devices);
        frame.is_covered = !matches!(self.phase, Phase::Running);
        let table = Table { setup: self.attempt.setup, day: self.attempt.kind.day() };
        frame.best = services.records.board().best(table).map(|run| run.header.standing.score());
        let camera =
            self.attempt.animated.draw_scene(scene, window, window.rect(), look, frame, ghost);

        self.draw_occasion(&mut Pen::new(scene, camera.band_view, look.palette), camera.band.note);
        let pen = &mut Pen::new(scene, camera.field, look.palette);
        if let Phase::Countdown { ticks_left } = self.phase {
            self.draw_countdown(pen, ticks_left, accent);
        }
        if let Some(since) = self.restart_held_since {
            let held = services.clock.now() - since;
            draw_restart_bar(
                pen,
                held.div_duration_f32(self.mode().start.restart_hold).min(1.0),
                accent,
            );
        }
        if let Some(dialog) = self.dialog(services) {
            dialog.draw(&mut services.canvas().pen(scene), self.focus, accent);
        }
    }

    fn frame_state(&self, devices: &Devices) -> FrameState<'static> {
        let between = self.timer.between();
        let live = |between| self.mapper.frame_state(self.attempt.game(), between, devices);
        match self.phase {
            Phase::Running => FrameState { between, ..live(between) },
            // The paddles move while the game stands still.
            Phase::Ready | Phase::Countdown { .. } => {
                FrameState { between: 1.0, ..live(if self.is_animating() { between } else { 1.0 }) }
            }
            Phase::Paused => FrameState { between: 1.0, ..FrameState::default() },
            Phase::Over { .. } => FrameState { between, ..FrameState::default() },
        }
    }

    /// A ring closes on the ball or the head, and the count stands clear of it.
    fn draw_countdown(&self, pen: &mut Pen, ticks_left: u32, accent: Colour) {
        let focus = self.attempt.game().focus();
        pen.ring(focus, 30.0 + ticks_left as f32 / 5.0, 3.0, accent);
        let y = if (focus - FIELD.centre()).length() < 150.0 { 170.0 } else { FIELD.centre().y };
        pen.text(
            vec2(FIELD.centre().x, y),
            TextStyle::title(pen.palette.text),
            ticks_left.div_ceil(BEAT_TICKS),
        );
    }

    /// How a race stands, or the word for another unranked or daily run.
    fn draw_occasion(&self, pen: &mut Pen, at: Vec2) {
        let palette = pen.palette;
        let (colour, words) = if let Some(ghost) = self.attempt.ghost() {
            let own = self.attempt.game().standing().score();
            let other = ghost.game().standing().score();
            match own.cmp(&other) {
                Ordering::Greater => (palette.hue(Hue::Mint), text!("ahead", points = own - other)),
                Ordering::Less => (palette.hue(Hue::Pink), text!("behind", points = other - own)),
                Ordering::Equal => (palette.text, text!("level-with-ghost")),
            }
        } else if let Some(kind) = self.attempt.kind.label() {
            (palette.dim, kind)
        } else {
            return;
        };
        pen.text(at, TextStyle::body(colour), words);
    }
}

fn draw_restart_bar(pen: &mut Pen, share: f32, accent: Colour) {
    let bar = Rect::new(FIELD.centre().x - 120.0, 650.0, 240.0, 8.0);
    pen.text(
        bar.centre() - vec2(0.0, 28.0),
        TextStyle::body(pen.palette.text),
        text!("hold-to-restart"),
    );
    pen.block(bar, pen.palette.line);
    pen.rect(Rect::new(bar.min.x, bar.min.y, bar.size().x * share, bar.size().y), accent);
}
