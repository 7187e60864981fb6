//! Copies the uploaded buffer to the window. Every pixel on screen equals the buffer's.
//!
//! A software adapter, as in a virtual machine, pays for each pixel that it shades. So:
//!
//! - Over a plain background, as in Pong, the window is cleared to that colour, and the buffer is
//!   read only within the bounds of the shapes.
//! - Over a backdrop, the whole window is shaded, except where a [`Mirror`] can spare most of that.

mod copier;
mod mirror;

use pixels::{Pixels, wgpu};

use crate::geometry::PixelRect;
use crate::scene::Scene;
use copier::{Copier, MAX_RECTS};
use mirror::Mirror;

pub struct Blit {
    pipeline: wgpu::RenderPipeline,
    picture: Copier,
    mirror: Option<Mirror>,
}

impl Blit {
    pub fn new(pixels: &Pixels) -> Self {
        Self::with_pipeline(pixels, copier::pipeline(pixels))
    }

    fn with_pipeline(pixels: &Pixels, pipeline: wgpu::RenderPipeline) -> Self {
        let is_mirrored = Mirror::pays_on(&pixels.adapter().get_info());
        Self {
            picture: Copier::new(pixels, &pipeline, pixels.texture()),
            mirror: is_mirrored.then(|| Mirror::new(pixels, &pipeline)),
            pipeline,
        }
    }

    /// Follows `pixels` to the new texture that a resize gave it.
    pub fn bind(&mut self, pixels: &Pixels) {
        *self = Self::with_pipeline(pixels, self.pipeline.clone());
    }

    /// Notes that the buffer has changed in these places.
    pub fn note(&mut self, changes: impl Iterator<Item = PixelRect>) {
        if let Some(mirror) = &mut self.mirror {
            mirror.note(changes);
        }
    }

    pub fn record(
        &mut self,
        encoder: &mut wgpu::CommandEncoder,
        window: &wgpu::TextureView,
        scene: &Scene,
    ) {
        let [r, g, b] = scene.background().rgb.map(|level| f64::from(level) / 255.0);
        let clear = wgpu::LoadOp::Clear(wgpu::Color { r, g, b, a: 1.0 });
        let whole = [scene.size().pixels()];
        if scene.is_plain() && scene.shapes().len() <= MAX_RECTS {
            let bounds = scene.shapes().iter().map(|shape| shape.bounds);
            self.picture.record(encoder, window, clear, bounds);
        } else if let Some(mirror) = &mut self.mirror {
            mirror.record(encoder, &mut self.picture);
            mirror.copier.record(encoder, window, clear, whole);
        } else {
            self.picture.record(encoder, window, clear, whole);
        }
    }
}
