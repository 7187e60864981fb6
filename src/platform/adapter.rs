//! Chooses the graphics adapter: the system's own first choice, then any hardware, then software.
//!
//! No kind of chip is preferred. Where there are two, the one that does not drive the monitor may
//! show a black window.

use std::cell::LazyCell;
use std::path::Path;

use anyhow::{Result, anyhow};
use pixels::wgpu::{
    AdapterInfo, Backends, DeviceType, Instance, InstanceDescriptor, PowerPreference,
};

/// OpenGL is last, since its driver is slow to load.
const BACKEND_ORDER: [Backends; 4] =
    [Backends::VULKAN, Backends::METAL, Backends::DX12, Backends::GL];
/// How Linux offers graphics hardware: through Mesa, NVIDIA's driver, Arm's, and WSL.
const LINUX_DEVICES: [&str; 4] = ["/dev/dri", "/dev/nvidiactl", "/dev/mali0", "/dev/dxg"];

/// One way to ask for an adapter. `pixels` cannot be given a particular one.
#[derive(Clone, Copy)]
pub struct Request {
    pub backend: Backends,
    pub power: PowerPreference,
}

pub struct AdapterChooser {
    backends: Backends,
    first_preference: PowerPreference,
    /// Lists the hardware adapters of some backends. It loads their drivers.
    list_hardware: fn(Backends) -> Vec<AdapterInfo>,
    /// The adapters that could not show their first frame.
    rejected: Vec<AdapterInfo>,
}

impl AdapterChooser {
    /// Obeys `WGPU_BACKEND` and `WGPU_POWER_PREF`.
    pub fn from_env() -> Self {
        Self {
            backends: Backends::from_env().unwrap_or(Instance::enabled_backend_features()),
            first_preference: PowerPreference::from_env().unwrap_or(PowerPreference::None),
            list_hardware,
            rejected: Vec::new(),
        }
    }

    /// Never chooses `adapter` again.
    pub fn reject(&mut self, adapter: AdapterInfo) {
        self.rejected.push(adapter);
    }

    /// Opens the best adapter. `open` opens the one that a request leads to, and describes it.
    ///
    /// A window takes one surface at a time, so each that is passed over is dropped at once.
    pub fn open_best<T>(
        &self,
        mut open: impl FnMut(Request) -> Result<(T, AdapterInfo)>,
    ) -> Result<T> {
        let has_hardware = LazyCell::new(|| {
            (self.list_hardware)(self.backends).iter().any(|it| !self.rejected.contains(it))
        });
        let mut software = None;
        let mut failure = anyhow!("none is left to try");
        for request in self.requests() {
            match open(request) {
                Err(cause) => failure = cause,
                Ok((_, adapter)) if self.rejected.contains(&adapter) => {}
                Ok((_, adapter)) if adapter.device_type == DeviceType::Cpu && *has_hardware => {
                    software.get_or_insert(request);
                }
                Ok((opened, _)) => return Ok(opened),
            }
        }
        let (opened, _) = open(software.ok_or(failure)?)?;
        Ok(opened)
    }

    /// With no preference, wgpu takes a backend's first adapter. With one, it takes the first
    /// integrated or the first discrete chip.
    fn requests(&self) -> impl Iterator<Item = Request> {
        let allowed = self.backends | Backends::GL;
        let backends = BACKEND_ORDER.into_iter().filter(move |&it| allowed.contains(it));
        let preferences =
            [self.first_preference, PowerPreference::LowPower, PowerPreference::HighPerformance];
        backends.flat_map(move |backend| preferences.map(|power| Request { backend, power }))
    }
}

fn list_hardware(backends: Backends) -> Vec<AdapterInfo> {
    if cfg!(target_os = "linux") && !LINUX_DEVICES.iter().any(|path| Path::new(path).exists()) {
        return Vec::new();
    }
    let instance = Instance::new(&InstanceDescriptor { backends, ..Default::default() });
    let adapters = instance.enumerate_adapters(backends).into_iter().map(|it| it.get_info());
    adapters.filter(|adapter| adapter.device_type != DeviceType::Cpu).collect()
}

#[cfg(test)]
mod tests {
    use Backend::{Gl, Vulkan};
    use DeviceType::{Cpu, DiscreteGpu, IntegratedGpu, Other};
    use anyhow::Context;
    use pixels::wgpu::Backend;

    use super::*;

    type Adapter = (Backend, DeviceType);

    fn info((backend, device_type): Adapter) -> AdapterInfo {
        AdapterInfo {
            name: String::new(),
            vendor: 0,
            device: 0,
            device_type,
            driver: String::new(),
            driver_info: String::new(),
            backend,
        }
    }

    fn chooser(list_hardware: fn(Backends) -> Vec<AdapterInfo>) -> AdapterChooser {
        AdapterChooser { backends: Backends::all(), list_hardware, ..AdapterChooser::from_env() }
    }

    /// The choice on a computer whose system lists `adapters` in this order.
    fn chosen(chooser: &AdapterChooser, adapters: &[Adapter]) -> Option<Adapter> {
        let open = |request: Request| {
            // As wgpu ranks them.
            let rank = |&&(_, device_type): &&Adapter| match (request.power, device_type) {
                (PowerPreference::None, _) => 0,
                (PowerPreference::LowPower, IntegratedGpu) => 0,
                (PowerPreference::HighPerformance, DiscreteGpu) => 0,
                (_, Cpu) => 2,
                _ => 1,
            };
            let offered = adapters.iter().filter(|it| request.backend == it.0.into());
            let adapter = *offered.min_by_key(rank).context("no adapter")?;
            Ok((adapter, info(adapter)))
        };
        chooser.open_best(open).ok()
    }

    #[test]
    fn the_systems_first_choice_is_taken_and_no_other_driver_is_loaded() {
        let chooser = chooser(|_| panic!("the drivers were loaded"));
        for [first, second] in [[DiscreteGpu, IntegratedGpu], [IntegratedGpu, DiscreteGpu]] {
            let adapters = [(Vulkan, first), (Vulkan, second), (Gl, Other)];
            assert_eq!(chosen(&chooser, &adapters), Some((Vulkan, first)));
        }
    }

    #[test]
    fn software_is_passed_over_for_hardware_that_opens() {
        let chooser = chooser(|_| vec![info((Gl, Other))]);
        for hardware in [(Vulkan, DiscreteGpu), (Vulkan, IntegratedGpu), (Gl, Other)] {
            assert_eq!(chosen(&chooser, &[(Vulkan, Cpu), hardware]), Some(hardware));
        }
        assert_eq!(chosen(&chooser, &[(Vulkan, Cpu), (Gl, Cpu)]), Some((Vulkan, Cpu)));
    }

    #[test]
    fn without_hardware_the_first_software_is_opened_once() {
        let mut openings = 0;
        let opened = chooser(|_| Vec::new()).open_best(|_| {
            openings += 1;
            Ok(((), info((Vulkan, Cpu))))
        });
        assert!(opened.is_ok());
        assert_eq!(openings, 1);
    }

    #[test]
    fn each_rejection_leads_to_the_next_adapter_until_none_is_left() {
        const HARDWARE: [Adapter; 3] =
            [(Vulkan, DiscreteGpu), (Vulkan, IntegratedGpu), (Gl, Other)];
        let mut chooser = chooser(|_| HARDWARE.map(info).to_vec());
        for expected in HARDWARE {
            assert_eq!(chosen(&chooser, &HARDWARE), Some(expected));
            chooser.reject(info(expected));
        }
        assert_eq!(chosen(&chooser, &HARDWARE), None);
    }
}
