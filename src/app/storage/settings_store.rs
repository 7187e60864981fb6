//! The settings in force. Each change applies at once, and is saved in the background.

use std::collections::HashSet;

use super::worker::{Wait, Waker, Worker};
use crate::app::notices::Notices;
use crate::settings::{Settings, SettingsFile};

struct Change {
    before: Settings,
    after: Settings,
}

pub struct SettingsStore {
    settings: Settings,
    /// Reports what the player should hear about a save, if anything.
    worker: Worker<Change, Option<String>>,
    /// A lasting fault is told once, not at every change.
    told: HashSet<String>,
}

impl SettingsStore {
    pub fn start(settings: Settings, file: SettingsFile, wake: Waker) -> Self {
        let worker = Worker::start(wake, move |change| save(&file, &change));
        Self { settings, worker, told: HashSet::new() }
    }

    pub fn get(&self) -> &Settings {
        &self.settings
    }

    pub fn change(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        if self.settings != before {
            self.worker.ask(Change { before, after: self.settings.clone() });
        }
    }

    pub fn update(&mut self, wait: Wait, notices: &mut Notices) {
        while let Some(report) = self.worker.next_report(wait) {
            if let Some(message) = report.filter(|message| self.told.insert(message.clone())) {
                notices.tell(message);
            }
        }
    }
}

fn save(file: &SettingsFile, change: &Change) -> Option<String> {
    match file.save(&change.before, &change.after) {
        Ok(None) => None,
        Ok(Some(copy)) => Some(format!("Your faulty settings are kept as {}", copy.display())),
        Err(cause) => {
            Some(format!("Settings were not saved in {}: {cause}", file.path().display()))
        }
    }
}
