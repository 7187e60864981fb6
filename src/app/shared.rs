//! What all screens share: settings, stored runs, the state of the input devices, and the clock.

use std::path::Path;
use std::time::Duration;

use arrayvec::ArrayVec;
use jiff::{Timestamp, ZonedDateTime};

use super::Event;
use super::clerk::{Clerk, Job, Report};
use super::notices::Notices;
use super::ui::Canvas;
use crate::games::FIELD;
use crate::geometry::{Dice, Size, Vec2, View};
use crate::runs::{Day, Entry, Folder, Playback};
use crate::settings::{Key, Settings, SettingsFile};
use crate::sound::Sound;
use crate::terminal::printable;

/// The app's only contacts with the world, all of which a test can stand in for.
pub struct Surroundings {
    pub runs: Folder,
    pub settings_file: SettingsFile,
    /// Where the seeds of fresh runs come from.
    pub entropy: u64,
    pub calendar: fn() -> ZonedDateTime,
    pub log: fn(&str),
    /// Called from another thread, to ask for an [`Event::DiskDone`].
    pub wake: Box<dyn Fn() + Send>,
}

pub struct Shared {
    pub settings: Settings,
    pub now: Duration,
    pub size: Size,
    /// In pixels, once it has been seen.
    pub pointer: Option<Vec2>,
    /// Whether the pointer has moved since the last key was pressed.
    pub pointer_in_use: bool,
    /// In the order in which they were pressed.
    pub held: ArrayVec<Key, 16>,
    /// Every stored run, once the folder has been read.
    pub entries: Vec<Entry>,
    /// The date of the latest run that could not be saved.
    pub unsaved: Option<Timestamp>,
    pub dice: Dice,
    pub calendar: fn() -> ZonedDateTime,
    pub sounds: Vec<Sound>,
    pub notices: Notices,
    pub clerk: Clerk,
    log: fn(&str),
}

impl Shared {
    pub fn new(settings: Settings, surroundings: Surroundings) -> Self {
        let Surroundings { runs, settings_file, entropy, calendar, log, wake } = surroundings;
        let mut clerk = Clerk::start(runs, settings_file, wake);
        clerk.ask(Job::List);
        Self {
            size: settings.window,
            settings,
            now: Duration::ZERO,
            pointer: None,
            pointer_in_use: false,
            held: ArrayVec::new(),
            entries: Vec::new(),
            unsaved: None,
            dice: Dice::new(entropy),
            calendar,
            sounds: Vec::with_capacity(64),
            notices: Notices::default(),
            clerk,
            log,
        }
    }

    /// Keeps track of the devices and the window, and says whether the event is news to a screen.
    pub fn note(&mut self, event: &Event) -> bool {
        match *event {
            Event::KeyDown(key) => {
                self.held.retain(|held| *held != key);
                self.pointer_in_use = false;
                if self.held.is_full() {
                    self.held.remove(0);
                }
                self.held.push(key);
            }
            Event::KeyUp(key) => self.held.retain(|held| *held != key),
            // Desktops repeat the position on a grab, which must not take control from the keys.
            Event::PointerMoved(at) if self.pointer == Some(at) => return false,
            Event::PointerMoved(at) => (self.pointer, self.pointer_in_use) = (Some(at), true),
            Event::Resized(size) => self.size = size,
            Event::WindowSized(size) => self.change_settings(|it| it.window = size),
            Event::Fullscreen(on) => self.change_settings(|it| it.fullscreen = on),
            Event::Interrupted => self.held.clear(),
            // Another window may have saved a run meanwhile.
            Event::Focused if self.clerk.is_idle() => self.clerk.ask(Job::List),
            _ => {}
        }
        true
    }

    pub fn canvas(&self) -> Canvas {
        Canvas::fit(self.size)
    }

    /// Where the field lies when a game has the whole window.
    pub fn field(&self) -> View {
        View::fit(FIELD.size(), self.size.rect())
    }

    pub fn today(&self) -> Day {
        Day::of((self.calendar)().timestamp())
    }

    pub fn hear(&mut self, sound: impl Into<Sound>) {
        let (sound, volume) = (sound.into(), self.settings.gain());
        if volume > 0.0 && self.sounds.len() < self.sounds.capacity() {
            self.sounds.push(Sound { volume, ..sound });
        }
    }

    /// Applies a change at once, and has it saved.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        if self.settings != before {
            self.clerk.ask(Job::SaveSettings(Box::new([before, self.settings.clone()])));
        }
    }

    /// A replay from a file, or a message to the player about why there is none.
    pub fn open(&mut self, path: &Path) -> Option<Playback> {
        Playback::open(path).map_err(|error| self.tell(format!("{}: {error}", path.display()))).ok()
    }

    pub fn tell(&mut self, message: String) {
        let message = printable(message);
        (self.log)(&message);
        self.notices.add(message);
    }

    pub fn take_reports(&mut self) {
        while let Some(report) = self.clerk.report() {
            self.file(report);
        }
    }

    pub fn settle(&mut self) {
        while let Some(report) = self.clerk.wait_for_report() {
            self.file(report);
        }
    }

    fn file(&mut self, Report { listed, saved, unsaved, messages }: Report) {
        if let Some(entries) = listed {
            self.entries = entries;
        }
        self.entries.extend(saved);
        self.unsaved = unsaved.or(self.unsaved);
        messages.into_iter().for_each(|message| self.tell(message));
    }
}
