//! The settings in force. Each change applies at once, and is saved in the background.

use std::collections::HashSet;
use std::io;
use std::path::PathBuf;

use super::worker::{Wait, Waker, Worker};
use crate::app::notices::Notices;
use crate::messages::{Language, Text, text};
use crate::settings::{Settings, SettingsFile};

struct Change {
    before: Settings,
    after: Settings,
}

pub struct SettingsStore {
    settings: Settings,
    path: PathBuf,
    system_language: Language,
    /// Reports the copy that was kept of a faulty file, if one was.
    worker: Worker<Change, io::Result<Option<PathBuf>>>,
    /// A lasting fault is told once, not at every change.
    told: HashSet<Text>,
}

impl SettingsStore {
    pub fn start(
        settings: Settings,
        file: SettingsFile,
        system_language: Language,
        wake: Waker,
    ) -> Self {
        let path = file.path().to_owned();
        let worker =
            Worker::start(wake, move |change: Change| file.save(&change.before, &change.after));
        let store = Self { settings, path, system_language, worker, told: HashSet::new() };
        store.language().speak();
        store
    }

    pub fn language(&self) -> Language {
        self.settings.language.unwrap_or(self.system_language)
    }

    pub fn get(&self) -> &Settings {
        &self.settings
    }

    pub fn change(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        if self.settings != before {
            self.language().speak();
            self.worker.ask(Change { before, after: self.settings.clone() });
        }
    }

    pub fn update(&mut self, wait: Wait, notices: &mut Notices) {
        while let Some(report) = self.worker.next_report(wait) {
            let message = || match &report {
                Ok(copy) => text!("settings-kept", file = copy.as_deref().unwrap_or(&self.path)),
                Err(cause) => text!(
                    "settings-not-saved",
                    file = self.path.as_path(),
                    cause = cause.to_string()
                ),
            };
            if !matches!(report, Ok(None)) && self.told.insert(message()) {
                notices.tell(message);
            }
        }
    }
}
