//! The settings in force. Each change applies at once, and is saved in the background.

use std::collections::HashSet;
use std::io;
use std::path::PathBuf;
use std::time::Duration;

use super::worker::{Wait, Waker, Worker};
use crate::app::notices::Notices;
use crate::messages::{Language, Text, text};
use crate::settings::{Changes, Settings, SettingsFile};

const RETRY_AFTER: Duration = Duration::from_secs(10);

/// A job for the worker. Either kind also writes the changes of earlier saves that failed.
enum Save {
    Change { before: Box<Settings>, after: Box<Settings> },
    Retry,
}

pub struct SettingsStore {
    settings: Settings,
    path: PathBuf,
    system_language: Language,
    /// Reports the copy that was kept of a faulty file, if one was.
    worker: Worker<Save, io::Result<Option<PathBuf>>>,
    /// When to try again, if the last save failed.
    retry_at: Option<Duration>,
    /// A lasting fault is reported once, not at every save.
    reported: HashSet<Text>,
}

impl SettingsStore {
    pub fn start(
        settings: Settings,
        file: SettingsFile,
        system_language: Language,
        wake: Waker,
    ) -> Self {
        let path = file.path().to_owned();
        let mut unsaved = Changes::default();
        let worker = Worker::start(wake, move |save| {
            if let Save::Change { before, after } = save {
                unsaved.record(&before, &after);
            }
            let copy = file.save(&unsaved)?;
            unsaved = Changes::default();
            Ok(copy)
        });
        let reported = HashSet::new();
        let store = Self { settings, path, system_language, worker, retry_at: None, reported };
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
            self.worker
                .ask(Save::Change { before: before.into(), after: self.settings.clone().into() });
        }
    }

    /// When [`Self::update`] will next try a failed save again.
    pub fn retry_at(&self) -> Option<Duration> {
        self.retry_at
    }

    /// Waits for every save, and gives one that failed a last try.
    pub fn close(&mut self, now: Duration, notices: &mut Notices) {
        self.update(now, Wait::UntilDone, notices);
        if let Some(due) = self.retry_at {
            self.update(due, Wait::UntilDone, notices);
        }
    }

    pub fn update(&mut self, now: Duration, wait: Wait, notices: &mut Notices) {
        if self.retry_at.take_if(|due| *due <= now).is_some() {
            self.worker.ask(Save::Retry);
        }
        while let Some(report) = self.worker.next_report(wait) {
            self.retry_at = report.is_err().then_some(now + RETRY_AFTER);
            let message = || match &report {
                Ok(copy) => text!("settings-kept", file = copy.as_deref().unwrap_or(&self.path)),
                Err(cause) => text!(
                    "settings-not-saved",
                    file = self.path.as_path(),
                    cause = cause.to_string()
                ),
            };
            if !matches!(report, Ok(None)) && self.reported.insert(message()) {
                notices.tell(message);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::sync::Arc;

    use tempfile::TempDir;

    use super::*;

    /// A store that was launched with `--mute`, and has failed to save two changes.
    fn after_failed_saves(file: &SettingsFile, notices: &mut Notices) -> SettingsStore {
        let settings = Settings { muted: true, ..Settings::default() };
        let mut store =
            SettingsStore::start(settings, file.clone(), Language::ENGLISH, Arc::new(|| {}));
        fs::create_dir(file.path()).unwrap();
        store.change(|settings| settings.volume = 10);
        store.change(|settings| settings.bold = true);
        store.update(Duration::ZERO, Wait::UntilDone, notices);
        fs::remove_dir(file.path()).unwrap();
        store
    }

    #[test]
    fn a_failed_save_is_tried_again_later_at_the_next_change_and_at_exit() {
        let occasions: [fn(&mut SettingsStore, &mut Notices); 3] = [
            |store, notices| store.update(store.retry_at().unwrap(), Wait::UntilDone, notices),
            |store, notices| {
                store.change(|settings| settings.window.width += 1);
                store.change(|settings| settings.window.width -= 1);
                store.update(Duration::ZERO, Wait::UntilDone, notices);
            },
            |store, notices| store.close(Duration::ZERO, notices),
        ];
        for occasion in occasions {
            let folder = TempDir::new().unwrap();
            let file = SettingsFile::under(folder.path());
            let mut notices = Notices::new(|_| {});
            let mut store = after_failed_saves(&file, &mut notices);
            fs::write(file.path(), "fullscreen = true # from another window").unwrap();

            occasion(&mut store, &mut notices);
            let expected =
                Settings { volume: 10, bold: true, fullscreen: true, ..Settings::default() };
            assert_eq!(file.load(), (expected, vec![]));
            assert_eq!(store.retry_at(), None);
        }
    }

    #[test]
    fn a_saved_change_is_not_written_again_over_another_windows() {
        let folder = TempDir::new().unwrap();
        let file = SettingsFile::under(folder.path());
        let mut notices = Notices::new(|_| {});
        let mut store = after_failed_saves(&file, &mut notices);
        store.update(RETRY_AFTER, Wait::UntilDone, &mut notices);
        fs::write(file.path(), "volume = 55").unwrap();
        store.change(|settings| settings.fullscreen = true);
        store.close(RETRY_AFTER, &mut notices);
        assert_eq!(file.load().0, Settings { volume: 55, fullscreen: true, ..Settings::default() });
    }
}
