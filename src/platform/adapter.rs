//! Chooses the graphics adapter: an integrated one, then any hardware, then software.
//!
//! Copying one picture a frame is light work, and not worth waking a laptop's discrete chip for.

use std::path::Path;

use pixels::wgpu::{
    Backends, DeviceType, Instance, InstanceDescriptor, PowerPreference, RequestAdapterOptions,
};

/// How Linux offers graphics hardware: through Mesa, NVIDIA's driver, Arm's, and WSL.
const LINUX_DEVICES: [&str; 4] = ["/dev/dri", "/dev/nvidiactl", "/dev/mali0", "/dev/dxg"];

/// With these, wgpu ranks the adapters of the backends that it is given in the order that we want.
pub fn options() -> RequestAdapterOptions<'static, 'static> {
    let power_preference = PowerPreference::from_env().unwrap_or(PowerPreference::LowPower);
    RequestAdapterOptions { power_preference, ..Default::default() }
}

/// Opens the best adapter. `open` opens the best of some backends, and tells its type.
///
/// OpenGL's driver is slow to load, so it is looked at only when the others have no hardware.
pub fn open_best<T, E>(
    mut open: impl FnMut(Backends) -> Result<(T, DeviceType), E>,
    opengl_has_hardware: impl FnOnce() -> bool,
) -> Result<T, E> {
    let opened = match open(Backends::PRIMARY) {
        Ok((software, DeviceType::Cpu)) if opengl_has_hardware() => {
            // A window takes one surface at a time.
            drop(software);
            open(Backends::GL).or_else(|_| open(Backends::PRIMARY))
        }
        Ok(opened) => Ok(opened),
        Err(_) => open(Backends::GL),
    };
    opened.map(|(adapter, _)| adapter)
}

pub fn opengl_has_hardware() -> bool {
    if cfg!(target_os = "linux") && !LINUX_DEVICES.iter().any(|path| Path::new(path).exists()) {
        return false;
    }
    let descriptor = InstanceDescriptor { backends: Backends::GL, ..Default::default() };
    let adapters = Instance::new(&descriptor).enumerate_adapters(Backends::GL);
    adapters.iter().any(|adapter| adapter.get_info().device_type != DeviceType::Cpu)
}

#[cfg(test)]
mod tests {
    use DeviceType::{Cpu, DiscreteGpu, IntegratedGpu, Other};

    use super::*;

    /// The backends chosen, given the type of adapter that each would open.
    fn chosen(
        primary: Option<DeviceType>,
        opengl: Option<DeviceType>,
        opengl_has_hardware: fn() -> bool,
    ) -> Option<Backends> {
        let open = |backends| {
            let found = if backends == Backends::GL { opengl } else { primary };
            found.map(|device_type| (backends, device_type)).ok_or(())
        };
        open_best(open, opengl_has_hardware).ok()
    }

    #[test]
    fn hardware_opengl_beats_software_vulkan_unless_it_fails_to_open() {
        assert_eq!(chosen(Some(Cpu), Some(Other), || true), Some(Backends::GL));
        assert_eq!(chosen(Some(Cpu), None, || true), Some(Backends::PRIMARY));
    }

    #[test]
    fn software_is_better_than_nothing() {
        assert_eq!(chosen(Some(Cpu), Some(Cpu), || false), Some(Backends::PRIMARY));
        assert_eq!(chosen(None, Some(Cpu), || false), Some(Backends::GL));
        assert_eq!(chosen(None, None, || false), None);
    }

    #[test]
    fn opengl_is_not_loaded_when_there_is_other_hardware() {
        for hardware in [IntegratedGpu, DiscreteGpu] {
            let backends = chosen(Some(hardware), Some(Other), || panic!("OpenGL was loaded"));
            assert_eq!(backends, Some(Backends::PRIMARY));
        }
    }

    #[test]
    fn the_adapter_that_saves_power_is_asked_for() {
        assert_eq!(options().power_preference, PowerPreference::LowPower);
    }
}
