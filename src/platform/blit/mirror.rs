//! The picture in the window's own order of channels, kept up to date where it changes.

use pixels::{Pixels, wgpu};

use super::copier::{Copier, MAX_RECTS};
use crate::geometry::{PixelRect, Size};

pub struct Mirror {
    view: wgpu::TextureView,
    pub copier: Copier,
    whole: PixelRect,
    /// Where it differs from the picture.
    stale: Vec<PixelRect>,
}

impl Mirror {
    pub fn new(pixels: &Pixels, pipeline: &wgpu::RenderPipeline) -> Self {
        let size = pixels.texture().size();
        let texture = pixels.device().create_texture(&wgpu::TextureDescriptor {
            label: Some("mirror"),
            size,
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format: pixels.render_texture_format(),
            usage: wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::TEXTURE_BINDING,
            view_formats: &[],
        });
        let whole = Size::new(size.width, size.height).pixels();
        Self {
            view: texture.create_view(&Default::default()),
            copier: Copier::new(pixels, pipeline, &texture),
            whole,
            stale: vec![whole],
        }
    }

    /// Notes that the picture has changed in these places.
    pub fn note(&mut self, changes: impl Iterator<Item = PixelRect>) {
        if self.stale == [self.whole] {
            return;
        }
        self.stale.extend(changes);
        if self.stale.len() > MAX_RECTS {
            self.stale.clear();
            self.stale.push(self.whole);
        }
    }

    /// Brings it up to date from the `picture`.
    pub fn record(&mut self, encoder: &mut wgpu::CommandEncoder, picture: &mut Copier) {
        picture.record(encoder, &self.view, wgpu::LoadOp::Load, self.stale.drain(..));
    }
}
