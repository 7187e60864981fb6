//! What all screens share: settings, stored runs, the state of the input devices, and the clock.

use std::path::Path;
use std::time::Duration;

use arrayvec::ArrayVec;
use jiff::ZonedDateTime;

use super::Event;
use super::input::{KeyLabels, KeyPress, Pointer};
use super::notices::Notices;
use super::storage::{RunSaver, ScoreKeeper, SettingsStore, Wait, Waker};
use super::ui::Canvas;
use crate::games::FIELD;
use crate::geometry::{Dice, Size, View};
use crate::runs::{Day, Folder, Playback};
use crate::settings::{Key, Settings, SettingsFile};
use crate::sound::Sound;

/// The app's only contacts with the world, all of which a test can stand in for.
pub struct Surroundings {
    pub runs: Folder,
    pub settings_file: SettingsFile,
    /// Where the seeds of fresh runs come from.
    pub entropy: u64,
    pub calendar: fn() -> ZonedDateTime,
    pub log: fn(&str),
    /// Called from another thread, to ask for an [`Event::DiskDone`].
    pub wake: Waker,
}

pub struct Shared {
    pub settings: SettingsStore,
    pub now: Duration,
    pub size: Size,
    pub pointer: Pointer,
    pub labels: KeyLabels,
    /// In the order in which they were pressed.
    pub held: ArrayVec<KeyPress, 16>,
    pub scores: ScoreKeeper,
    pub saver: RunSaver,
    pub dice: Dice,
    pub calendar: fn() -> ZonedDateTime,
    pub sounds: Vec<Sound>,
    pub notices: Notices,
}

impl Shared {
    pub fn new(settings: Settings, surroundings: Surroundings) -> Self {
        let Surroundings { runs, settings_file, entropy, calendar, log, wake } = surroundings;
        let today = Day::of(calendar().timestamp());
        Self {
            size: settings.window,
            settings: SettingsStore::start(settings, settings_file, wake.clone()),
            now: Duration::ZERO,
            pointer: Pointer::default(),
            labels: KeyLabels::default(),
            held: ArrayVec::new(),
            scores: ScoreKeeper::start(runs.clone(), today, wake.clone()),
            saver: RunSaver::start(runs, wake),
            dice: Dice::new(entropy),
            calendar,
            sounds: Vec::with_capacity(64),
            notices: Notices::new(log),
        }
    }

    /// Keeps track of the devices and the window, and says whether the event is news to a screen.
    pub fn note(&mut self, event: &Event) -> bool {
        match *event {
            Event::KeyDown(key) => {
                self.held.retain(|held| held.id() != key.id());
                self.pointer.give_way_to_keys();
                self.labels.learn(key);
                if self.held.is_full() {
                    self.held.remove(0);
                }
                self.held.push(key);
            }
            Event::KeyUp(key) => self.held.retain(|held| held.id() != key.id()),
            Event::PointerMoved(at) => return self.pointer.move_to(at),
            Event::ButtonDown(_) => return self.pointer.click(self.now),
            Event::Resized(size) => self.size = size,
            Event::WindowSized(size) => self.settings.change(|it| it.window = size),
            Event::Fullscreen(on) => self.settings.change(|it| it.fullscreen = on),
            Event::Interrupted => self.held.clear(),
            // Another window may have saved a run meanwhile.
            Event::Focused => {
                self.pointer.gain_focus(self.now);
                self.scores.refresh();
            }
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

    /// The name of the key at `position`, as the player's layout labels it if that is known.
    pub fn key_name(&self, position: Key) -> String {
        self.labels.get(position).map_or(position.to_string(), String::from)
    }

    pub fn today(&self) -> Day {
        Day::of((self.calendar)().timestamp())
    }

    pub fn hear(&mut self, sound: impl Into<Sound>) {
        let (sound, volume) = (sound.into(), self.settings.get().gain());
        if volume > 0.0 && self.sounds.len() < self.sounds.capacity() {
            self.sounds.push(Sound { volume, ..sound });
        }
    }

    /// A replay from a file, or a message to the player about why there is none.
    pub fn open(&mut self, path: &Path) -> Option<Playback> {
        Playback::open(path)
            .map_err(|error| self.notices.tell(format!("{}: {error}", path.display())))
            .ok()
    }

    /// Takes in what the work on disk has brought.
    pub fn update_storage(&mut self, wait: Wait) {
        self.settings.update(wait, &mut self.notices);
        for run in self.saver.update(self.now, wait, &mut self.notices) {
            self.scores.add(run);
        }
        self.scores.update(wait, &mut self.notices);
    }
}
