//! The RGBA buffer, and its way to the screen through `pixels`.

use std::sync::Arc;

use anyhow::{Context, Result, anyhow};
use pixels::wgpu::{Backends, PresentMode, SurfaceError, TextureFormat};
use pixels::{Pixels, PixelsBuilder, SurfaceTexture};
use winit::window::Window;

use super::blit::Blit;
use crate::geometry::Size;
use crate::raster::Raster;
use crate::scene::Scene;

/// Every frame uploads the whole buffer, and past this that takes too much of a frame's time.
const MAX_PICTURE_PIXELS: usize = 6_000_000;

/// The size to draw at: the window's own, or divided by the smallest whole number that fits.
pub fn picture_size(window: Size) -> Size {
    let divided =
        |by| Size::new(window.width.div_ceil(by).max(1), window.height.div_ceil(by).max(1));
    let fits = |size: &Size| {
        size.area() <= MAX_PICTURE_PIXELS && size.width.max(size.height) <= Size::MAX_SIDE
    };
    (1..).map(divided).find(fits).unwrap_or(window)
}

pub struct Surface {
    pixels: Pixels<'static>,
    blit: Blit,
    raster: Raster,
    window: Arc<Window>,
    window_size: Size,
    /// Whether the buffer holds something that the screen has not had.
    unshown: bool,
}

impl Surface {
    pub fn new(window: Arc<Window>, vsync: bool) -> Result<Self> {
        let inner = window.inner_size();
        let window_size =
            Size::new(inner.width.clamp(1, Size::MAX_SIDE), inner.height.clamp(1, Size::MAX_SIDE));
        let picture = picture_size(window_size);
        let build = |backends| {
            let texture =
                SurfaceTexture::new(window_size.width, window_size.height, window.clone());
            // The bytes are already sRGB. Formats that say so would only decode and encode them again.
            PixelsBuilder::new(picture.width, picture.height, texture)
                .texture_format(TextureFormat::Rgba8Unorm)
                .surface_texture_format(TextureFormat::Bgra8Unorm)
                .present_mode(if vsync { PresentMode::Fifo } else { PresentMode::Mailbox })
                .wgpu_backend(backends)
                .build()
        };
        // Asked for together, OpenGL's driver would be loaded at every launch only to go unused.
        let first_choice = Backends::from_env().unwrap_or(Backends::PRIMARY);
        let pixels = build(first_choice).or_else(|_| build(Backends::GL)).map_err(|cause| {
            anyhow!("no usable graphics adapter ({cause}); install a Vulkan or OpenGL driver, such as Mesa")
        })?;
        // A size that has gone stale under a resize is an error that passes, not one to panic on.
        pixels.device().on_uncaptured_error(Arc::new(|_| {}));
        let blit = Blit::new(&pixels);
        Ok(Self { pixels, blit, raster: Raster::default(), window, window_size, unshown: false })
    }

    pub fn adapter_name(&self) -> String {
        let info = self.pixels.adapter().get_info();
        format!("{}, {}", info.name, info.backend)
    }

    /// Two where a newer frame can replace one that is waiting, which halves lag without tearing.
    pub fn frames_per_refresh(&self) -> u32 {
        if self.pixels.present_mode() == PresentMode::Mailbox { 2 } else { 1 }
    }

    pub fn owes_a_frame(&self) -> bool {
        self.unshown
    }

    /// Fits the surface to the window and the buffer to the scene, and paints the scene there.
    pub fn paint(&mut self, scene: &Scene, window: Size, vsync: bool) -> Result<()> {
        if window != self.window_size {
            let limit = self.pixels.device().limits().max_texture_dimension_2d;
            self.pixels.resize_surface(window.width.min(limit), window.height.min(limit))?;
            (self.window_size, self.unshown) = (window, true);
        }
        let (size, extent) = (scene.size(), self.pixels.context().texture_extent);
        if size != Size::new(extent.width, extent.height) {
            self.pixels
                .resize_buffer(size.width, size.height)
                .context("the window is too large to draw")?;
            self.blit.bind(&self.pixels);
            self.raster.forget();
        }
        let offered = self
            .pixels
            .context()
            .surface_capabilities
            .present_modes
            .contains(&PresentMode::Mailbox);
        let mode = if offered && !vsync { PresentMode::Mailbox } else { PresentMode::Fifo };
        if offered && mode != self.pixels.present_mode() {
            self.pixels.set_present_mode(mode);
        }
        self.unshown |= self.raster.paint(scene, self.pixels.frame_mut()).is_some();
        Ok(())
    }

    /// Shows the painted scene, unless the screen has it already and was not `exposed`.
    pub fn present(&mut self, scene: &Scene, exposed: bool) -> Result<()> {
        self.unshown |= exposed;
        if !self.unshown {
            return Ok(());
        }
        let rendered = self.pixels.render_with(|encoder, target, context| {
            self.blit.record(encoder, target, &context.queue, scene);
            self.window.pre_present_notify();
            Ok(())
        });
        match rendered {
            Ok(()) => self.unshown = false,
            // The window changed under this frame. It stays owed, and the next one makes it good.
            Err(pixels::Error::Surface(cause)) if cause != SurfaceError::OutOfMemory => {}
            Err(cause) => return Err(cause).context("cannot draw in the window"),
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_picture_has_the_windows_own_pixels_up_to_six_million() {
        for (window, picture) in [
            ((1, 1), (1, 1)),
            ((3440, 1440), (3440, 1440)),
            ((3840, 2160), (1920, 1080)),
            ((7680, 4320), (2560, 1440)),
            ((20_000, 2), (6667, 1)),
        ] {
            assert_eq!(
                picture_size(Size::new(window.0, window.1)),
                Size::new(picture.0, picture.1)
            );
        }
    }
}
