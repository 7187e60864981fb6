//! Opens the window, for the menu, `play` and `watch`.

use std::hash::{BuildHasher, RandomState};

use anyhow::Result;
use jiff::ZonedDateTime;

use super::{Storage, complain};
use crate::app::{App, Opening, Surroundings};
use crate::geometry::Size;
use crate::platform;
use crate::settings::Settings;

/// These hold for one launch, and are not saved.
#[derive(clap::Args)]
#[command(next_help_heading = "Window")]
pub struct WindowFlags {
    /// The size of the window or of an export, in pixels
    #[arg(long, global = true, value_name = "WxH")]
    pub size: Option<Size>,
    /// Fill the screen
    #[arg(long, global = true)]
    fullscreen: bool,
    /// Play without sound
    #[arg(long, global = true)]
    mute: bool,
}

pub fn launch(
    storage: Storage,
    flags: WindowFlags,
    opening: impl FnOnce(&Settings) -> Opening,
) -> Result<()> {
    let (mut settings, faults) = storage.settings.load();
    // Asking for a size is asking for a window.
    settings.fullscreen = flags.fullscreen || settings.fullscreen && flags.size.is_none();
    settings.muted |= flags.mute;
    platform::run(flags.size, |wake| {
        let surroundings = Surroundings {
            runs: storage.runs,
            settings_file: storage.settings,
            entropy: RandomState::new().hash_one(()),
            calendar: ZonedDateTime::now,
            log: complain,
            wake,
        };
        let mut app = App::new(opening(&settings), settings, surroundings);
        faults.into_iter().for_each(|fault| app.tell(fault));
        app
    })
}
