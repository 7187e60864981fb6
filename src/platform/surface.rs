//! The RGBA buffer, and how it reaches the screen through `pixels`.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow};
use pixels::wgpu::{
    AdapterInfo, DeviceType, PollType, PresentMode, RequestAdapterOptions, TextureFormat,
};
use pixels::{Pixels, PixelsBuilder, SurfaceTexture};
use winit::window::Window;

use super::adapter::{AdapterChooser, Request};
use super::blit::Blit;
use super::health::Health;
use crate::geometry::Size;
use crate::raster::Raster;
use crate::scene::Scene;

/// Every frame uploads the whole buffer. A larger one would take too much of a frame's time.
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

/// After any of its methods has failed, a surface cannot be used again.
pub struct Surface {
    pixels: Pixels<'static>,
    health: Health,
    blit: Blit,
    raster: Raster,
    window: Arc<Window>,
    window_size: Size,
    is_software: bool,
    /// Whether the buffer holds something that is not yet on the screen.
    is_unshown: bool,
    has_shown_a_frame: bool,
}

impl Surface {
    pub fn new(window: Arc<Window>, size: Size, adapters: &AdapterChooser) -> Result<Self> {
        let window_size =
            Size::new(size.width.clamp(1, Size::MAX_SIDE), size.height.clamp(1, Size::MAX_SIDE));
        let opened = adapters.open_best(|request| {
            let pixels = open_pixels(&window, window_size, request)?;
            let adapter = pixels.adapter().get_info();
            Ok((pixels, adapter))
        });
        let pixels = opened.map_err(|cause| {
            anyhow!(
                "no usable graphics adapter ({cause}); \
                 install a Vulkan or OpenGL driver, such as Mesa"
            )
        })?;
        Ok(Self {
            health: Health::watch(pixels.device()),
            blit: Blit::new(&pixels),
            is_software: pixels.adapter().get_info().device_type == DeviceType::Cpu,
            pixels,
            raster: Raster::default(),
            window,
            window_size,
            is_unshown: true,
            has_shown_a_frame: false,
        })
    }

    pub fn adapter(&self) -> AdapterInfo {
        self.pixels.adapter().get_info()
    }

    pub fn has_unshown_frame(&self) -> bool {
        self.is_unshown
    }

    pub fn has_shown_a_frame(&self) -> bool {
        self.has_shown_a_frame
    }

    /// Fits the surface to the window and the buffer to the scene, and paints the scene there.
    pub fn paint(&mut self, scene: &Scene, window_size: Size) -> Result<()> {
        self.fit_surface(window_size)?;
        self.fit_buffer(scene.size())?;
        self.is_unshown |= self.raster.paint(scene, self.pixels.frame_mut()).is_some();
        Ok(())
    }

    fn fit_surface(&mut self, size: Size) -> Result<()> {
        if size != self.window_size {
            let limit = self.pixels.device().limits().max_texture_dimension_2d;
            self.pixels.resize_surface(size.width.min(limit), size.height.min(limit))?;
            self.health.note_resize();
            self.window_size = size;
            self.is_unshown = true;
        }
        Ok(())
    }

    fn fit_buffer(&mut self, size: Size) -> Result<()> {
        let extent = self.pixels.context().texture_extent;
        if size != Size::new(extent.width, extent.height) {
            self.pixels
                .resize_buffer(size.width, size.height)
                .context("the window is too large to draw")?;
            self.blit.rebind(&self.pixels);
            self.raster.forget();
        }
        Ok(())
    }

    /// Shows the painted scene, and gives the time that may have been spent waiting for the display.
    pub fn present(&mut self, scene: &Scene) -> Result<Duration> {
        let began = Instant::now();
        self.is_unshown = true;
        let rendered = catch_driver_panic(|| {
            let rendered = self.pixels.render_with(|encoder, target, _| {
                self.blit.record(encoder, target, scene);
                self.window.pre_present_notify();
                Ok(())
            });
            if rendered.is_err() {
                // A lost device may not say so until it is polled.
                let _ = self.pixels.device().poll(PollType::Poll);
            }
            rendered
        })?;
        // A frame that failed because of a resize stays unshown, and is presented again.
        if self.health.check_frame(rendered)? {
            self.is_unshown = false;
            self.has_shown_a_frame = true;
        }
        // A software adapter spends the time on shading, which varies too much to tell from waiting.
        Ok(if self.is_software { Duration::ZERO } else { began.elapsed() })
    }

    #[cfg(all(test, target_os = "linux"))]
    pub fn device(&self) -> &pixels::wgpu::Device {
        self.pixels.device()
    }
}

fn open_pixels(
    window: &Arc<Window>,
    window_size: Size,
    request: Request,
) -> Result<Pixels<'static>> {
    let picture = picture_size(window_size);
    let texture = SurfaceTexture::new(window_size.width, window_size.height, window.clone());
    let options = RequestAdapterOptions { power_preference: request.power, ..Default::default() };
    // The bytes are already sRGB. Formats that say so would only decode and encode them again.
    let builder = PixelsBuilder::new(picture.width, picture.height, texture)
        .texture_format(TextureFormat::Rgba8Unorm)
        .surface_texture_format(TextureFormat::Bgra8Unorm)
        .present_mode(PresentMode::Fifo)
        .request_adapter_options(options)
        .wgpu_backend(request.backend);
    Ok(catch_driver_panic(|| builder.build())??)
}

/// wgpu panics if a device fails while it is being set up, or in the middle of a frame.
fn catch_driver_panic<T>(work: impl FnOnce() -> T) -> Result<T> {
    panic::catch_unwind(AssertUnwindSafe(work)).map_err(|_| anyhow!("the graphics driver failed"))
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
            let window = Size::new(window.0, window.1);
            assert_eq!(picture_size(window), Size::new(picture.0, picture.1));
        }
    }
}
