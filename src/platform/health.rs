//! Decides whether a frame failed because of a resize, or because the graphics device is broken.

use std::error::Error;
use std::sync::{Arc, OnceLock};

use anyhow::{Result, bail};
use pixels::wgpu::{self, SurfaceError, wgc};

/// A surface that fails this many frames in a row, with no resize between, is broken.
const MAX_STALE_FRAMES: u32 = 30;

#[derive(Default)]
pub struct Health {
    /// The first lasting fault that the device reported.
    fault: Arc<OnceLock<String>>,
    /// Frames that have failed since the last resize or the last good frame.
    stale_frames: u32,
}

impl Health {
    /// Collects the device's errors, on which wgpu would otherwise panic.
    pub fn watch(device: &wgpu::Device) -> Self {
        let health = Self::default();
        let fault = health.fault.clone();
        device.set_device_lost_callback(move |_, detail| {
            fault.get_or_init(|| format!("the graphics device was lost {detail}").trim().into());
        });
        let fault = health.fault.clone();
        device.on_uncaptured_error(Arc::new(move |error| {
            if !is_stale_size(&error) {
                let one_line = Vec::from_iter(error.to_string().split_whitespace()).join(" ");
                fault.get_or_init(|| one_line);
            }
        }));
        health
    }

    pub fn note_resize(&mut self) {
        self.stale_frames = 0;
    }

    /// Says whether a frame reached the screen, or fails if later frames will not either.
    pub fn check_frame(&mut self, rendered: Result<(), pixels::Error>) -> Result<bool> {
        if let Some(fault) = self.fault.get() {
            bail!("{fault}");
        }
        match rendered {
            Ok(()) => {
                self.stale_frames = 0;
                Ok(true)
            }
            // A desktop may take no frames from a window that is out of sight.
            Err(pixels::Error::Surface(SurfaceError::Timeout)) => Ok(false),
            Err(pixels::Error::Surface(SurfaceError::Outdated | SurfaceError::Other))
                if self.stale_frames < MAX_STALE_FRAMES =>
            {
                self.stale_frames += 1;
                Ok(false)
            }
            Err(cause) => Err(cause.into()),
        }
    }
}

/// Whether the window was resized while its surface was being configured. wgpu then reports that
/// the surface is invalid, and next that it is not configured.
fn is_stale_size(error: &(dyn Error + 'static)) -> bool {
    use wgc::present::{ConfigureSurfaceError, SurfaceError};

    matches!(error.downcast_ref(), Some(ConfigureSurfaceError::InvalidSurface))
        || matches!(error.downcast_ref(), Some(SurfaceError::NotConfigured))
        || error.source().is_some_and(is_stale_size)
}

#[cfg(test)]
mod tests {
    use wgc::present::ConfigureSurfaceError;

    use super::*;

    #[test]
    fn of_the_devices_errors_only_a_stale_size_is_ignored() {
        let reported = |cause: ConfigureSurfaceError| wgpu::Error::Validation {
            source: Box::new(cause),
            description: String::new(),
        };
        assert!(is_stale_size(&reported(ConfigureSurfaceError::InvalidSurface)));
        assert!(!is_stale_size(&reported(ConfigureSurfaceError::GpuWaitTimeout)));
    }

    #[test]
    fn frames_may_fail_for_as_long_as_resizing_goes_on_and_no_longer() {
        let mut health = Health::default();
        for _ in 0..3 {
            health.note_resize();
            for _ in 0..MAX_STALE_FRAMES {
                assert!(!health.check_frame(Err(SurfaceError::Outdated.into())).unwrap());
            }
        }
        assert!(health.check_frame(Err(SurfaceError::Outdated.into())).is_err());
    }

    #[test]
    fn a_lost_surface_or_a_lack_of_memory_is_a_failure_at_once() {
        for cause in [SurfaceError::Lost, SurfaceError::OutOfMemory] {
            assert!(Health::default().check_frame(Err(cause.into())).is_err());
        }
    }
}
