//! A mode's options, such as a maze. Rules get each one as an enum, and generic code as names.

use strum::{VariantArray, VariantNames};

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
    /// The default's place among the values.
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
