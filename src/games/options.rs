//! A mode's options, such as a maze. Rules get each one as an enum, and generic code as names.

use std::hash::{Hash, Hasher};

use strum::{VariantArray, VariantNames};

const MAX_OPTIONS: usize = 6;

/// An enum that is an option. Its variants' names are typed on the command line and stored in files.
pub trait GameOption: VariantArray + VariantNames + Copy + Default + PartialEq {
    /// As typed on the command line and stored in files.
    const NAME: &'static str;
    /// For `--help`.
    const HELP: &'static str;
}

/// An option, for code that does not know its enum.
#[derive(Debug)]
pub struct OptionSpec {
    pub name: &'static str,
    pub help: &'static str,
    pub values: &'static [&'static str],
    /// The default's index among the values.
    pub default: fn() -> usize,
}

impl OptionSpec {
    pub const fn of<T: GameOption>() -> Self {
        let values = <T as VariantNames>::VARIANTS;
        Self { name: T::NAME, help: T::HELP, values, default: default_index::<T> }
    }
}

fn default_index<T: GameOption>() -> usize {
    <T as VariantArray>::VARIANTS.iter().take_while(|&&value| value != T::default()).count()
}

/// A value for each of one mode's options.
#[derive(Clone, Copy, Debug)]
pub struct Options {
    specs: &'static [OptionSpec],
    /// For each option, the index of its value.
    choices: [u8; MAX_OPTIONS],
}

impl Options {
    pub fn defaults(specs: &'static [OptionSpec]) -> Self {
        let mut choices = [0; MAX_OPTIONS];
        for (index, spec) in specs.iter().enumerate() {
            choices[index] = (spec.default)() as u8;
        }
        Self { specs, choices }
    }

    /// Every combination of values.
    pub fn combinations(specs: &'static [OptionSpec]) -> Vec<Self> {
        let mut all = vec![Self::defaults(specs)];
        for (index, spec) in specs.iter().enumerate() {
            let steps = 0..spec.values.len() as isize;
            let variations = |options: Self| steps.clone().map(move |it| options.cycled(index, it));
            all = all.into_iter().flat_map(variations).collect();
        }
        all
    }

    /// An option that the mode does not offer has its default.
    pub fn get<T: GameOption>(self) -> T {
        let index = self.specs.iter().position(|spec| spec.name == T::NAME);
        let values = <T as VariantArray>::VARIANTS;
        index.map_or(T::default(), |index| values[usize::from(self.choices[index])])
    }

    /// With an option set by its name, in any letter case, if both name and value are known.
    pub fn with(mut self, name: &str, value: &str) -> Option<Self> {
        let index = self.specs.iter().position(|spec| spec.name.eq_ignore_ascii_case(name))?;
        let values = self.specs[index].values;
        let choice = values.iter().position(|it| it.eq_ignore_ascii_case(value.trim()))?;
        self.choices[index] = choice as u8;
        Some(self)
    }

    /// With the option at `index` moved `steps` along its values, wrapping at the ends.
    pub fn cycled(mut self, index: usize, steps: isize) -> Self {
        let count = self.specs[index].values.len() as isize;
        self.choices[index] = (isize::from(self.choices[index]) + steps).rem_euclid(count) as u8;
        self
    }

    /// The name and value of each option.
    pub fn iter(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        let chosen = self.specs.iter().zip(self.choices);
        chosen.map(|(spec, choice)| (spec.name, spec.values[usize::from(choice)]))
    }
}

/// Only the options of one mode are ever compared.
impl PartialEq for Options {
    fn eq(&self, other: &Self) -> bool {
        self.choices == other.choices
    }
}

impl Eq for Options {}

impl Hash for Options {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.choices.hash(state);
    }
}
