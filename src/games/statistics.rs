//! The figures of a run, besides its score, that a result screen shows.

const MAX_STATISTICS: usize = 3;

/// Replay files store these numbers, so none is ever changed or used again.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr, strum::IntoStaticStr, strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
#[repr(u8)]
pub enum Statistic {
    Level = 0,
    Stage = 1,
    Gems = 2,
    BestMultiplier = 3,
    LongestRally = 4,
    Returns = 5,
    Length = 6,
    Bonuses = 7,
    Turns = 8,
    Rounds = 20,
    Knockouts = 21,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Statistics([Option<(Statistic, u32)>; MAX_STATISTICS]);

impl Statistics {
    /// Keeps the first three.
    pub fn new(figures: impl IntoIterator<Item = (Statistic, u32)>) -> Self {
        let mut figures = figures.into_iter().fuse();
        Self(std::array::from_fn(|_| figures.next()))
    }

    pub fn iter(self) -> impl Iterator<Item = (Statistic, u32)> {
        self.0.into_iter().flatten()
    }

    /// Whether no figure that both have differs. Releases may choose different figures to keep.
    pub fn agree_with(self, other: Self) -> bool {
        self.iter().all(|(statistic, value)| {
            other.iter().all(|theirs| theirs.0 != statistic || theirs.1 == value)
        })
    }
}
