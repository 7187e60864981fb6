//! A mode's options, such as a maze. Rules get each one as an enum, and generic code as names.

use strum::{VariantArray, VariantNames};

/// An enum that is an option. Its variants' names are typed on the command line and stored in files.
pub trait GameOption: VariantArray + VariantNames + Copy + Default + PartialEq {
    /// As typed on the command line and stored in files.
    const NAME: &'static str;
    /// For `--help`.
    const HELP: &'static str;
    /// For an option whose values are numbers that are bound up with another's.
    const TOTAL: Option<Total> = None;
}

/// The limits on the sum of two options.
#[derive(Clone, Copy, Debug)]
pub struct Total {
    /// The name of the other option.
    pub with: &'static str,
    pub least: usize,
    pub most: usize,
    /// What the sum counts, for the command line.
    pub of: &'static str,
}

/// An option, for code that does not know its enum.
#[derive(Debug)]
pub struct OptionSpec {
    pub name: &'static str,
    pub help: &'static str,
    pub values: &'static [&'static str],
    /// The default's place among the values.
    pub default: fn() -> usize,
    pub total: Option<Total>,
}

impl OptionSpec {
    pub const fn of<T: GameOption>() -> Self {
        let values = <T as VariantNames>::VARIANTS;
        Self { name: T::NAME, help: T::HELP, values, default: default_index::<T>, total: T::TOTAL }
    }
}

/// Two of a mode's options whose sum is out of bounds. Each is given by its place in the mode's list.
#[derive(Clone, Copy, Debug)]
pub struct Conflict {
    /// The option that sets the bounds.
    pub option: usize,
    pub partner: usize,
    pub sum: usize,
    pub total: Total,
}

impl Conflict {
    /// The first among the options of `specs`, with these places in their lists of values.
    pub fn find(specs: &[OptionSpec], choices: &[u8]) -> Option<Self> {
        let number = |at: usize| specs[at].values[usize::from(choices[at])].parse::<usize>().ok();
        (0..specs.len()).find_map(|option| {
            let total = specs[option].total?;
            let partner = specs.iter().position(|spec| spec.name == total.with)?;
            let sum = number(option)? + number(partner)?;
            let is_allowed = (total.least..=total.most).contains(&sum);
            (!is_allowed).then_some(Self { option, partner, sum, total })
        })
    }

    /// By how much the sum must change.
    pub fn correction(self) -> isize {
        self.sum.clamp(self.total.least, self.total.most) as isize - self.sum as isize
    }
}

fn default_index<T: GameOption>() -> usize {
    <T as VariantArray>::VARIANTS.iter().take_while(|&&value| value != T::default()).count()
}
