//! Draws and paints the numbered frames of a clip.

use crate::effects::Look;
use crate::games::Ticks;
use crate::games::display::FrameState;
use crate::geometry::{PixelRect, Size};
use crate::raster::Raster;
use crate::runs::Playback;
use crate::scene::Scene;

/// The highest frame rate at which browsers play a GIF without slowing it.
pub const FRAMES_PER_S: u32 = 50;

/// A part of a run, and how to show it.
#[derive(Clone, Copy)]
pub struct Clip {
    pub from_s: f64,
    pub to_s: f64,
    pub size: Size,
    pub look: Look,
}

impl Clip {
    pub const USUAL_SIZE: Size = Size::new(640, 360);

    pub(super) fn frames(self) -> u32 {
        let frames = (self.to_s - self.from_s) * f64::from(FRAMES_PER_S);
        (frames.round() as u32).max(1)
    }
}

pub struct ClipRenderer {
    playback: Playback,
    /// Unlike the playback's own moment, this goes on past the end of the run.
    at: Ticks,
    clip: Clip,
    scene: Scene,
    raster: Raster,
    rgba: Vec<u8>,
}

impl ClipRenderer {
    pub fn new(playback: &Playback, clip: Clip) -> Self {
        let mut playback = playback.duplicate();
        playback.seek(tick_at(clip.from_s));
        Self {
            at: playback.at(),
            playback,
            clip,
            scene: Scene::default(),
            raster: Raster::default(),
            rgba: vec![0; clip.size.area() * 4],
        }
    }

    /// Plays on or seeks to `frame`, and draws it into the scene.
    pub fn draw_frame(&mut self, frame: u32) {
        let seconds = self.clip.from_s + f64::from(frame) / f64::from(FRAMES_PER_S);
        let tick = tick_at(seconds);
        if tick < self.at {
            self.playback.seek(tick);
            self.at = self.playback.at();
        }
        while self.at < tick {
            self.playback.step(&mut |_| {});
            self.at.0 += 1;
        }
        let between_ticks = (seconds * f64::from(Ticks::PER_SECOND)).fract() as f32;
        draw(&self.playback, between_ticks, self.clip.size, self.clip.look, &mut self.scene);
    }

    /// Paints the scene, and gives the parts of the picture that may have changed.
    pub fn paint(&mut self) -> Vec<PixelRect> {
        self.raster.paint(&self.scene, &mut self.rgba);
        self.raster.damage().collect()
    }

    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    pub fn pixels(&self) -> &[[u8; 4]] {
        self.rgba.as_chunks().0
    }
}

/// For each row of `area`, the indices of its pixels in a picture of `size`.
pub fn rows(area: PixelRect, size: Size) -> impl Iterator<Item = std::ops::Range<usize>> {
    (area.top..area.bottom).map(move |y| {
        let row_start = y as usize * size.width as usize;
        row_start + area.left as usize..row_start + area.right as usize
    })
}

pub fn tick_at(seconds: f64) -> Ticks {
    Ticks((seconds * f64::from(Ticks::PER_SECOND)) as u32)
}

pub fn draw(playback: &Playback, between: f32, size: Size, look: Look, scene: &mut Scene) {
    let frame = FrameState { between, ..FrameState::default() };
    playback.animated().draw_scene(scene, size, size.rect(), look, frame, None);
}
