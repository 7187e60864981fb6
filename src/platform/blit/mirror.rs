//! The picture in the window's own order of channels, kept up to date where it changes.
//!
//! Between two BGRA textures, the software Vulkan of Mesa 22 copies whole rows and shades nothing.
//! So only the changes are shaded, from RGBA into the mirror, and the mirror goes to the window whole.
//! A shader that swaps the channels in one pass will not do: that driver ignores the swap.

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
    /// Mesa 26 and OpenGL shade every pixel all the same, and there a mirror costs a fifth more.
    pub fn pays_on(adapter: &wgpu::AdapterInfo) -> bool {
        adapter.device_type == wgpu::DeviceType::Cpu
            && adapter.backend == wgpu::Backend::Vulkan
            && adapter.driver_info.starts_with("Mesa 22.")
    }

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
