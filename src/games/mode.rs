//! A row of the mode list, and a mode together with its chosen options.

use std::fmt;

use strum::VariantArray;

use super::{Game, MODES, Ticks};
use crate::scene::Hue;

pub struct Mode {
    /// As typed on the command line and stored in files.
    pub name: &'static str,
    pub title: &'static str,
    /// One line on how it is played.
    pub blurb: &'static str,
    pub hue: Hue,
    pub rules_version: u16,
    pub options: &'static [Choice],
    pub ranking: Ranking,
    /// Whether the seed changes anything.
    pub seeded: bool,
    /// Whether it has ghost races and a daily seed.
    pub races: bool,
    /// Drawn on pure black, with no effects but sparks.
    pub classic: bool,
    /// Whether the restart key must be held to abandon a run in play.
    pub guards_restart: bool,
    /// Stands under the word PAUSE until started, and resumes without a countdown.
    pub stop_and_go: bool,
    pub poster: Poster,
    pub start: fn(Setup, seed: u64) -> Box<dyn Game>,
}

/// An option, such as a maze.
#[derive(Debug)]
pub struct Choice {
    pub name: &'static str,
    pub help: &'static str,
    pub values: &'static [&'static str],
    pub default: usize,
}

/// What [`Standing::merit`](super::Standing::merit) means in a mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ranking {
    Score,
    FirstMinute,
    /// The margin of a win. Of two equal ones, the quicker is better.
    Margin,
}

/// The menu's picture: the demo after `ticks`, enlarged by `zoom` around the focus.
#[derive(Clone, Copy, Debug)]
pub struct Poster {
    pub ticks: Ticks,
    pub zoom: f32,
}

impl Mode {
    pub fn named(name: &str) -> Option<&'static Self> {
        MODES.iter().copied().find(|mode| mode.name.eq_ignore_ascii_case(name))
    }

    /// The mode `steps` along the list, round the ends.
    pub fn cycled(&'static self, steps: isize) -> &'static Self {
        cycle(MODES, self, steps)
    }

    /// Its place in the mode list.
    pub fn place(&self) -> usize {
        MODES.iter().take_while(|&&mode| mode != self).count()
    }
}

impl PartialEq for Mode {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Mode {}

impl std::hash::Hash for Mode {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.name.hash(state);
    }
}

impl fmt::Debug for Mode {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.name)
    }
}

/// The item `steps` along from `current`, round the ends.
pub fn cycle<T: Copy + PartialEq>(items: &[T], current: T, steps: isize) -> T {
    let place = items.iter().take_while(|&&item| item != current).count();
    items[(place as isize + steps).rem_euclid(items.len() as isize) as usize]
}

const MAX_OPTIONS: usize = 4;

/// A mode, and a value for each of its options.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Setup {
    pub mode: &'static Mode,
    picks: [u8; MAX_OPTIONS],
}

impl Setup {
    /// The mode with its default options.
    pub fn new(mode: &'static Mode) -> Self {
        let default = |option| mode.options.get(option).map_or(0, |it: &Choice| it.default as u8);
        Self { mode, picks: std::array::from_fn(default) }
    }

    /// Every combination of every mode's options.
    pub fn all() -> Vec<Self> {
        let of_mode = |&mode: &&'static Mode| {
            let options = mode.options.iter().enumerate();
            options.fold(vec![Self::new(mode)], |setups, (option, choice)| {
                let values = move |it: Self| {
                    (0..choice.values.len()).map(move |n| it.cycled(option, n as isize))
                };
                setups.into_iter().flat_map(values).collect()
            })
        };
        MODES.iter().flat_map(of_mode).collect()
    }

    /// The setup with the named option set, or why it cannot be.
    pub fn with(mut self, name: &str, value: &str) -> Result<Self, String> {
        let options = self.mode.options;
        let option = options.iter().position(|choice| choice.name.eq_ignore_ascii_case(name));
        let option = option.ok_or_else(|| format!("{} has no option {name:?}", self.mode.name))?;
        let values = options[option].values;
        let pick = values.iter().position(|known| known.eq_ignore_ascii_case(value.trim()));
        self.picks[option] =
            pick.ok_or_else(|| format!("expected one of {}", values.join(", ")))? as u8;
        Ok(self)
    }

    /// The setup with one option moved `steps` along its values, round the ends.
    pub fn cycled(mut self, option: usize, steps: isize) -> Self {
        let count = self.mode.options[option].values.len() as isize;
        self.picks[option] = (self.picks[option] as isize + steps).rem_euclid(count) as u8;
        self
    }

    /// An option's value, as the enum whose names are its [`Choice::values`].
    pub fn pick<T: VariantArray + Copy>(self, option: usize) -> T {
        T::VARIANTS[usize::from(self.picks[option])]
    }

    /// The name and value of each option.
    pub fn options(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        let choices = self.mode.options.iter().zip(self.picks);
        choices.map(|(choice, pick)| (choice.name, choice.values[usize::from(pick)]))
    }

    pub fn start(self, seed: u64) -> Box<dyn Game> {
        (self.mode.start)(self, seed)
    }
}

/// As on the command line: `snake --speed fast --maze box`.
impl fmt::Display for Setup {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.mode.name)?;
        self.options().try_for_each(|(name, value)| write!(out, " --{name} {value}"))
    }
}
