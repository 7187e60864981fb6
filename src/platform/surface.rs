//! The RGBA buffer, and its way to the screen through `pixels`.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;

use anyhow::{Context, Result, anyhow};
use pixels::wgpu::{Backends, DeviceType, PollType, PresentMode, TextureFormat};
use pixels::{Pixels, PixelsBuilder, SurfaceTexture};
use winit::window::Window;

use super::adapter;
use super::blit::Blit;
use super::health::Health;
use super::pacing::Rate;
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

/// After any of its methods has failed, a surface is of no more use.
pub struct Surface {
    pixels: Pixels<'static>,
    health: Health,
    blit: Blit,
    raster: Raster,
    window: Arc<Window>,
    window_size: Size,
    is_software: bool,
    /// Whether the buffer holds something that the screen has not had.
    unshown: bool,
    has_shown_a_frame: bool,
}

impl Surface {
    pub fn new(window: Arc<Window>, size: Size) -> Result<Self> {
        let window_size =
            Size::new(size.width.clamp(1, Size::MAX_SIDE), size.height.clamp(1, Size::MAX_SIDE));
        let open = |backends| {
            let pixels = open_pixels(&window, window_size, backends)?;
            let device_type = pixels.adapter().get_info().device_type;
            anyhow::Ok((pixels, device_type))
        };
        let opened = match Backends::from_env() {
            Some(named) => open(named).or_else(|_| open(Backends::GL)).map(|(pixels, _)| pixels),
            None => adapter::open_best(open, adapter::opengl_has_hardware),
        };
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
            unshown: true,
            has_shown_a_frame: false,
        })
    }

    pub fn adapter_name(&self) -> String {
        let info = self.pixels.adapter().get_info();
        format!("{}, {}", info.name, info.backend)
    }

    /// Whether two frames a refresh of scenes like this one can be shown, at a fair price.
    pub fn suits_double_rate(&self, scene: &Scene) -> bool {
        let offered = &self.pixels.context().surface_capabilities.present_modes;
        // A software adapter pays for every pixel of a backdrop, on threads that no frame time shows.
        offered.contains(&PresentMode::Mailbox) && (scene.is_plain() || !self.is_software)
    }

    pub fn owes_a_frame(&self) -> bool {
        self.unshown
    }

    pub fn has_shown_a_frame(&self) -> bool {
        self.has_shown_a_frame
    }

    /// Fits the surface to the window and the buffer to the scene, and paints the scene there.
    pub fn paint(&mut self, scene: &Scene, window_size: Size, rate: Rate) -> Result<()> {
        self.fit_surface(window_size)?;
        self.fit_buffer(scene.size())?;
        self.set_rate(rate);
        self.unshown |= self.raster.paint(scene, self.pixels.frame_mut()).is_some();
        Ok(())
    }

    fn fit_surface(&mut self, size: Size) -> Result<()> {
        if size != self.window_size {
            let limit = self.pixels.device().limits().max_texture_dimension_2d;
            self.pixels.resize_surface(size.width.min(limit), size.height.min(limit))?;
            self.health.note_resize();
            self.window_size = size;
            self.unshown = true;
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

    fn set_rate(&mut self, rate: Rate) {
        let mode = match rate {
            Rate::Single => PresentMode::Fifo,
            Rate::Double => PresentMode::Mailbox,
        };
        if mode != self.pixels.present_mode() {
            self.pixels.set_present_mode(mode);
            self.health.note_resize();
            self.unshown = true;
        }
    }

    /// Shows the painted scene.
    pub fn present(&mut self, scene: &Scene) -> Result<()> {
        self.unshown = true;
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
        // A frame that was spoilt by a resize stays owed, and the next one makes it good.
        if self.health.judge(rendered)? {
            self.unshown = false;
            self.has_shown_a_frame = true;
        }
        Ok(())
    }

    #[cfg(all(test, target_os = "linux"))]
    pub fn device(&self) -> &pixels::wgpu::Device {
        self.pixels.device()
    }
}

fn open_pixels(
    window: &Arc<Window>,
    window_size: Size,
    backends: Backends,
) -> Result<Pixels<'static>> {
    let picture = picture_size(window_size);
    let texture = SurfaceTexture::new(window_size.width, window_size.height, window.clone());
    // The bytes are already sRGB. Formats that say so would only decode and encode them again.
    let builder = PixelsBuilder::new(picture.width, picture.height, texture)
        .texture_format(TextureFormat::Rgba8Unorm)
        .surface_texture_format(TextureFormat::Bgra8Unorm)
        .present_mode(PresentMode::Fifo)
        .request_adapter_options(adapter::options())
        .wgpu_backend(backends);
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
