//! Opens the window, for the menu, `play` and `watch`.

use std::hash::{BuildHasher, RandomState};

use anyhow::Result;
use jiff::ZonedDateTime;

use super::output::print_error;
use super::storage::Storage;
use crate::app::{App, Opening, Surroundings};
use crate::geometry::Size;
use crate::messages::Language;
use crate::platform;
use crate::settings::Settings;

// These hold for one launch, and are not saved. A doc comment here would become help text.
#[derive(Clone, Copy, clap::Args)]
pub struct WindowFlags {
    /// The size of the window, in pixels
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,
    /// Fill the screen
    #[arg(long)]
    fullscreen: bool,
    /// Play without sound
    #[arg(long)]
    mute: bool,
}

impl WindowFlags {
    /// Merges these flags with those given before the command's name.
    pub fn or(self, outer: Self) -> Self {
        Self {
            size: self.size.or(outer.size),
            fullscreen: self.fullscreen || outer.fullscreen,
            mute: self.mute || outer.mute,
        }
    }
}

pub fn launch(
    storage: Storage,
    flags: WindowFlags,
    opening: impl FnOnce(&Settings) -> Result<Opening>,
) -> Result<()> {
    let (mut settings, faults) = storage.settings.load();
    if flags.size.is_some() {
        // A size only makes sense for a window.
        settings.fullscreen = false;
    }
    settings.fullscreen |= flags.fullscreen;
    settings.muted |= flags.mute;
    let opening = opening(&settings)?;
    platform::run(flags.size, |wake| {
        let surroundings = Surroundings {
            runs: storage.runs,
            settings_file: storage.settings,
            clips: storage.clips,
            system_language: Language::of_system(),
            open_folder: |folder| open::that(folder),
            entropy: RandomState::new().hash_one(()),
            calendar: ZonedDateTime::now,
            log: print_error,
            wake,
        };
        let mut app = App::new(opening, settings, surroundings);
        for fault in faults {
            app.tell(|| fault.to_string().into());
        }
        app
    })
}
