//! Draws a game in play, with its countdown, race figure and banner.

use std::cmp::Ordering;

use super::screen::{Phase, PlayScreen};
use super::{countdown, key_names};
use crate::app::input::Devices;
use crate::app::services::Services;
use crate::games::display::{Camera, FrameState, banner};
use crate::games::{FIELD, Game};
use crate::geometry::{Rect, Vec2, vec2};
use crate::messages::text;
use crate::runs::RunKind;
use crate::scene::{Align, Colour, Hue, Pen, Scene, TextStyle};

/// How far a count or a banner keeps from the ball or the head, in the canvas's units.
const ANNOUNCEMENT_ROOM: f32 = 150.0;

impl PlayScreen {
    pub(super) fn draw_play(&self, services: &Services, scene: &mut Scene) {
        let look = services.settings.get().look();
        let window = services.devices.window();
        let accent = services.canvas().accent(self.mode().hue);
        let ghost =
            self.attempt.ghost().filter(|ghost| !ghost.has_ended()).map(|ghost| ghost.game());
        let controls = self.attempt.game().controls();
        let bindings = services.settings.get().keys;
        let key_names = key_names::by_seat(controls, bindings, &services.devices.keyboard);
        let mut frame = self.frame_state(&services.devices);
        frame.key_names = &key_names;
        // A guide that showed in a pause would help a run without marking it.
        let may_show_guide = self.attempt.setup.assists.aim_guide || self.attempt.length().0 == 0;
        frame.aim_guide = services.settings.get().assists.aim_guide && may_show_guide;
        frame.is_covered = !matches!(self.phase, Phase::Running);
        frame.best = self
            .attempt
            .score_to_beat(&services.records)
            .filter(|_| !self.attempt.setup.is_stage());
        let camera =
            self.attempt.animated.draw_scene(scene, window, window.rect(), look, frame, ghost);

        // A stage has its goals in that place.
        let is_stage = self.attempt.setup.is_stage();
        let is_practice = self.attempt.kind == RunKind::Practice;
        if (!is_stage || is_practice) && !matches!(self.phase, Phase::Over(_)) {
            self.draw_occasion(
                &mut Pen::new(scene, camera.band_view, look.palette),
                camera.band.note,
            );
        }
        self.draw_announcement(services, scene, camera);
        let pen = &mut Pen::new(scene, camera.field, look.palette);
        if let Some(ghost) = ghost.filter(|_| !frame.is_covered)
            && let Some(name) = self.attempt.ghost().and_then(|run| run.header().name)
        {
            draw_ghosts_name(pen, ghost, name.as_str());
        }
        if let Phase::Countdown { ticks_left } = self.phase {
            countdown::draw_marker(pen, self.attempt.game().focus(), ticks_left, accent);
        }
        if let Some(since) = self.restart_held_since {
            let held = services.clock.now() - since;
            draw_restart_bar(
                pen,
                held.div_duration_f32(self.mode().start.restart_hold).min(1.0),
                accent,
            );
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
            Phase::Over(_) => FrameState { between, ..FrameState::default() },
        }
    }

    /// The count or the banner, in the middle of the field or else clear of the ball or the head.
    fn draw_announcement(&self, services: &Services, scene: &mut Scene, camera: Camera) {
        let canvas = services.canvas();
        let on_canvas = |at| canvas.view.to_units(camera.field.to_pixels(at));
        let focus = on_canvas(self.attempt.game().focus());
        let mut at = on_canvas(FIELD.centre());
        let dodge = vec2(0.0, ANNOUNCEMENT_ROOM.copysign(at.y - focus.y));
        let pen = &mut canvas.pen(scene);
        match &self.phase {
            Phase::Countdown { ticks_left } => {
                if (focus - at).length() < ANNOUNCEMENT_ROOM {
                    at += dodge;
                }
                let accent = canvas.accent(self.mode().hue);
                countdown::draw_badge(pen, at, *ticks_left, accent, services.animates());
            }
            Phase::Over(outcome) => {
                let Some(age) = outcome.banner_age() else { return };
                if (focus.y - at.y).abs() < ANNOUNCEMENT_ROOM {
                    at += dodge;
                }
                let age = if services.animates() { age } else { banner::SECONDS / 2.0 };
                let colour = canvas.accent(outcome.verdict.hue);
                banner::draw(pen, at, canvas.size.x, &outcome.verdict.words, colour, age);
            }
            _ => {}
        }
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
        } else if let Some(kind) = self.attempt.kind.label(self.attempt.setup) {
            (palette.dim, kind)
        } else {
            return;
        };
        pen.text(at, TextStyle::body(colour), words);
    }
}

/// Beside the ghost's ball or head, on the side toward the middle.
fn draw_ghosts_name(pen: &mut Pen, ghost: &dyn Game, name: &str) {
    let at = ghost.focus();
    let (align, gap) =
        if at.x < FIELD.centre().x { (Align::Left, 30.0) } else { (Align::Right, -30.0) };
    let at = vec2(at.x + gap, at.y.clamp(30.0, FIELD.max.y - 30.0));
    pen.text(at, TextStyle::body(pen.palette.dim.faded(0.6)).aligned(align), name);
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
