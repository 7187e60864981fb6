//! The value of every setting.

use super::{Bindings, KeySpeed};
use crate::effects::{Intensity, Look};
use crate::games::{Assists, MODES, Mode, Setup, mode_index};
use crate::geometry::Size;
use crate::messages::Language;
use crate::runs::PlayerName;
use crate::scene::Theme;

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    /// From 0 to 100.
    pub volume: u8,
    /// From 0 to 100, as a share of `volume`.
    pub music_volume: u8,
    pub muted: bool,
    pub effects: Intensity,
    pub theme: Theme,
    /// With none, the system's.
    pub language: Option<Language>,
    /// What new runs are signed with.
    pub name: Option<PlayerName>,
    pub paddle_speed: KeySpeed,
    pub assists: Assists,
    /// A ring round the ball or the head, and thicker paddles. It does not mark a run as assisted.
    pub bold: bool,
    pub fullscreen: bool,
    /// Never a second frame in a refresh, even while a pointer steers a paddle.
    pub vsync: bool,
    /// In the desktop's logical pixels.
    pub window: Size,
    pub keys: Bindings,
    /// The mode played last.
    pub mode: &'static Mode,
    /// The options of each mode, in the order of the mode list.
    pub(super) setups: Vec<Setup>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            volume: 80,
            music_volume: 70,
            muted: false,
            effects: Intensity::default(),
            theme: Theme::default(),
            language: None,
            name: None,
            paddle_speed: KeySpeed::default(),
            assists: Assists::NONE,
            bold: false,
            fullscreen: false,
            vsync: false,
            window: Size::new(1280, 720),
            keys: Bindings::default(),
            mode: MODES[0],
            setups: MODES.iter().map(|mode| Setup::new(mode)).collect(),
        }
    }
}

impl Settings {
    /// A mode with the options last chosen for it.
    pub fn setup(&self, mode: &Mode) -> Setup {
        let stored = self.stored_setup(mode);
        stored.fitted(&[]).unwrap_or(stored)
    }

    /// The options as the file has them, where two may be in conflict.
    pub(super) fn stored_setup(&self, mode: &Mode) -> Setup {
        self.setups[mode_index(mode)]
    }

    pub fn set_options(&mut self, setup: Setup) {
        self.setups[mode_index(setup.mode)] = setup;
    }

    pub fn look(&self) -> Look {
        Look { is_bold: self.bold, ..Look::new(self.theme, self.effects) }
    }

    /// The factor on every sound.
    pub fn gain(&self) -> f32 {
        if self.muted { 0.0 } else { gain_of(self.volume) }
    }

    /// The whole factor on the music.
    pub fn music_gain(&self) -> f32 {
        self.gain() * gain_of(self.music_volume)
    }
}

/// Squared, because the ear hears equal steps of that as even.
fn gain_of(volume: u8) -> f32 {
    (f32::from(volume) / 100.0).powi(2)
}
