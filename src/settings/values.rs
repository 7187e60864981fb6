//! Every setting. To add one, add a row to the list below.

use super::entries::{self, Entry, choice, percent, switch};
use super::keys::{Bindings, KeySpeed};
use crate::effects::{Intensity, Look};
use crate::games::{Assists, MODES, Mode, Setup, mode_index};
use crate::geometry::Size;
use crate::messages::Language;
use crate::runs::PlayerName;
use crate::scene::Theme;

/// Makes the struct `Settings` from rows of `field: Type = default => its entries in the file;`.
macro_rules! settings {
    ($($(#[$doc:meta])* $vis:vis $field:ident: $type:ty = $default:expr => $entries:expr;)*) => {
        #[derive(Clone, Debug, PartialEq)]
        pub struct Settings {
            $($(#[$doc])* $vis $field: $type,)*
        }

        impl Default for Settings {
            fn default() -> Self {
                Self { $($field: $default,)* }
            }
        }

        impl Settings {
            pub(super) fn entries() -> Vec<Entry<Self>> {
                let mut all = vec![entries::retired("vsync")];
                $(for entry in $entries {
                    all.push(entry.of_field(|it: &Self| &it.$field, |it| &mut it.$field));
                })*
                all
            }
        }
    };
}

settings! {
    pub volume: u8 = 80 => [percent("volume", 0..=100)];
    /// A share of `volume`.
    pub music_volume: u8 = 70 => [percent("music_volume", 0..=100)];
    pub muted: bool = false => [switch("muted")];
    pub effects: Intensity = Intensity::default() => [choice("effects")];
    pub theme: Theme = Theme::default() => [choice("theme")];
    pub paddle_speed: KeySpeed = KeySpeed::default() => [choice("paddle_speed")];
    pub fullscreen: bool = false => [switch("fullscreen")];
    /// `None` follows the system's language.
    pub language: Option<Language> = None => [entries::language("language")];
    /// What new runs are signed with.
    pub name: Option<PlayerName> = None => [entries::player_name("name")];
    /// In the desktop's logical pixels.
    pub window: Size = Size::new(1280, 720) => [entries::size("window")];
    /// The mode played last.
    pub mode: &'static Mode = MODES[0] => [entries::mode("mode")];
    pub assists: Assists = Assists::NONE => entries::assists();
    /// A ring round the ball or the head, and thicker paddles. It does not mark a run as assisted.
    pub bold: bool = false => [switch("bold").in_table("assists")];
    pub keys: Bindings = Bindings::default() => entries::keys();
    /// The options of each mode, in the order of the mode list.
    pub(crate) setups: Vec<Setup> = MODES.iter().map(|mode| Setup::new(mode)).collect()
        => entries::options();
}

impl Settings {
    /// A mode with the options last chosen for it.
    pub fn setup(&self, mode: &Mode) -> Setup {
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

    /// The factor on the music, with [`Self::gain`] included.
    pub fn music_gain(&self) -> f32 {
        self.gain() * gain_of(self.music_volume)
    }
}

/// Squared, so that equal steps of volume sound about equal.
fn gain_of(volume: u8) -> f32 {
    (f32::from(volume) / 100.0).powi(2)
}
