//! What the screens have in common, one part for each job. A screen hands its own helpers and
//! widgets only the parts that they need.

use std::path::PathBuf;

use jiff::ZonedDateTime;

use super::clock::Clock;
use super::input::Devices;
use super::notices::Notices;
use super::sound_queue::SoundQueue;
use super::storage::{FolderOpener, Records, SettingsStore, Sharing, UnsavedRuns, Wait, Waker};
use super::ui::Canvas;
use crate::effects::Intensity;
use crate::geometry::Rng;
use crate::messages::Language;
use crate::runs::{Folder, PlayerName};
use crate::settings::{Settings, SettingsFile};

/// The app's only contacts with the world, all of which a test can stand in for.
pub struct Surroundings {
    pub runs: Folder,
    pub settings_file: SettingsFile,
    /// The folder that clips are saved in.
    pub clips: PathBuf,
    pub system_language: Language,
    pub open_folder: FolderOpener,
    /// Where the seeds of fresh runs come from.
    pub entropy: u64,
    pub calendar: fn() -> ZonedDateTime,
    pub log: fn(&str),
    /// Called from other threads, to ask for an [`Event::DiskDone`](super::Event::DiskDone).
    pub wake: Waker,
}

pub struct Services {
    pub settings: SettingsStore,
    pub records: Records,
    pub sharing: Sharing,
    pub devices: Devices,
    pub sounds: SoundQueue,
    pub notices: Notices,
    pub clock: Clock,
    seeds: Rng,
    /// Names that have been given up since the launch, which may be on no stored run.
    earlier_names: Vec<PlayerName>,
}

impl Services {
    pub fn new(settings: Settings, world: Surroundings) -> Self {
        let clock = Clock::new(world.calendar);
        Self {
            devices: Devices::new(settings.window),
            settings: SettingsStore::start(
                settings,
                world.settings_file,
                world.system_language,
                world.wake.clone(),
            ),
            sharing: Sharing::new(world.clips, world.open_folder, world.wake.clone()),
            records: Records::start(world.runs, clock.today(), world.wake),
            sounds: SoundQueue::default(),
            notices: Notices::new(world.log),
            clock,
            seeds: Rng::new(world.entropy),
            earlier_names: Vec::new(),
        }
    }

    /// All that layout and widgets know.
    pub fn canvas(&self) -> Canvas {
        let palette = self.settings.get().look().palette;
        Canvas::new(self.devices.window(), palette, &self.devices.pointer)
    }

    /// Whether screens and dialogs ease in, and figures count up.
    pub fn animates(&self) -> bool {
        self.settings.get().effects != Intensity::Off
    }

    /// The names of the household: the present one, and those that were used most recently.
    pub fn known_names(&self) -> Vec<PlayerName> {
        const MAX_NAMES: usize = 6;
        let present = self.settings.get().name;
        let stored = self.records.board().names();
        let mut names = Vec::new();
        for &name in present.iter().chain(self.earlier_names.iter().rev()).chain(stored) {
            if names.len() < MAX_NAMES && !names.contains(&name) {
                names.push(name);
            }
        }
        names
    }

    /// Signs all later runs with `name`.
    pub fn set_name(&mut self, name: Option<PlayerName>) {
        if let Some(earlier) = self.settings.get().name {
            self.earlier_names.retain(|&other| other != earlier);
            self.earlier_names.push(earlier);
        }
        self.settings.change(|settings| settings.name = name);
    }

    pub fn fresh_seed(&mut self) -> u64 {
        self.seeds.seed()
    }

    /// Takes in what the work on disk has brought.
    pub fn update_storage(&mut self, wait: Wait) {
        self.settings.update(self.clock.now(), wait, &mut self.notices);
        self.sharing.update(wait, &mut self.notices);
        self.records.update(self.clock.now(), wait, &mut self.notices);
    }

    /// Waits for every save, but not for the checking of scores.
    pub fn close_storage(&mut self) -> Result<(), UnsavedRuns> {
        self.settings.close(self.clock.now(), &mut self.notices);
        let closed = self.records.close(self.clock.now(), &mut self.notices);
        self.sharing.update(Wait::UntilDone, &mut self.notices);
        closed
    }
}
