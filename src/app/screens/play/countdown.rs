//! The count before play starts or goes on. It is shown above the field, so that it hides nothing.

use std::ops::ControlFlow;

use super::attempt::Attempt;
use crate::app::services::Services;
use crate::app::sound_queue::SoundQueue;
use crate::games::display::Camera;
use crate::geometry::{Rect, ease, vec2};
use crate::scene::{Pen, RoundedRect, Scene, TextStyle};
use crate::sound::Sfx;

const BEAT_TICKS: u32 = 96;
/// It takes the place of the band's caption.
const PLATE_WIDTH: f32 = 380.0;
const PLATE_HEIGHT: f32 = 62.0;

pub struct Countdown {
    ticks: u32,
    ticks_left: u32,
}

impl Countdown {
    /// Nothing, if there are no beats to count.
    pub fn start(beats: u32, sounds: &mut SoundQueue) -> Option<Self> {
        let ticks = beats.checked_mul(BEAT_TICKS).filter(|&ticks| ticks > 0)?;
        sounds.play(Sfx::Count);
        Some(Self { ticks, ticks_left: ticks })
    }

    /// Breaks when the count is over.
    pub fn tick(&mut self, sounds: &mut SoundQueue) -> ControlFlow<()> {
        self.ticks_left -= 1;
        if self.ticks_left == 0 {
            sounds.play(Sfx::Go);
            return ControlFlow::Break(());
        }
        if self.ticks_left.is_multiple_of(BEAT_TICKS) {
            sounds.play(Sfx::Count);
        }
        ControlFlow::Continue(())
    }

    /// A ring that closes on the ball or the head, and the number between two bars that run out.
    pub fn draw(&self, scene: &mut Scene, camera: Camera, attempt: &Attempt, services: &Services) {
        let canvas = services.canvas();
        let palette = canvas.palette;
        let accent = canvas.accent(attempt.setup.mode.hue);
        let radius = 28.0 + self.ticks_left as f32 / 8.0;
        Pen::new(scene, camera.field, palette).ring(attempt.game().focus(), radius, 3.0, accent);

        let pen = &mut Pen::new(scene, camera.band_view, palette);
        let centre = camera.band.centre.lerp(camera.band.note, 0.5);
        let plate = RoundedRect::new(Rect::around(centre, vec2(PLATE_WIDTH, PLATE_HEIGHT)), 20.0);
        pen.rounded(plate, palette.panel);
        pen.rounded(plate.outline(2.0), palette.line);
        let length = (PLATE_WIDTH / 2.0 - 66.0) * self.ticks_left as f32 / self.ticks as f32;
        for side in [-1.0, 1.0] {
            pen.line(
                centre + vec2(side * 40.0, 0.0),
                centre + vec2(side * (40.0 + length), 0.0),
                4.0,
                accent,
            );
        }
        let beats_left = self.ticks_left.div_ceil(BEAT_TICKS);
        let into_beat = (beats_left * BEAT_TICKS - self.ticks_left) as f32 / BEAT_TICKS as f32;
        let hop = if services.animates() {
            6.0 * ease::hump(ease::share(into_beat, 0.0, 0.4))
        } else {
            0.0
        };
        pen.text(centre - vec2(0.0, hop), TextStyle::heading(palette.text).bitmap(), beats_left);
    }
}
