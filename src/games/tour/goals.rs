//! A stage's three goals, and the stars that they earn.

use crate::games::{Ending, Scores, Standing, Ticks};

// A stage's ranked points have a bit for each star. Replay files store them.
const CLEARED_BIT: u32 = 0b001;
const WITHOUT_LOSS_BIT: u32 = 0b010;
const WITHIN_PAR_BIT: u32 = 0b100;

/// What the rules of a stage keep track of for its stars.
#[derive(Clone, Copy, Debug)]
pub struct Goals {
    pub par: Ticks,
    pub played: Ticks,
    /// Lives or points that the player has lost.
    pub losses: u32,
}

/// The stars of a stage that was cleared, which is the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stars {
    pub without_loss: bool,
    pub within_par: bool,
}

/// The stars that a run can earn at most.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum StarsOnOffer {
    #[default]
    All,
    First,
    None,
}

impl Goals {
    pub fn new(par: Ticks) -> Self {
        Self { par, played: Ticks(0), losses: 0 }
    }

    /// Called once in every tick of the stage.
    pub fn tick(&mut self) {
        self.played.0 += 1;
    }

    /// The stars that clearing the stage now would earn.
    pub fn stars(self) -> Stars {
        Stars { without_loss: self.losses == 0, within_par: self.played <= self.par }
    }

    /// A stage's standing. It is [`Ending::Won`] once it is cleared.
    pub fn standing(self, scores: Scores, ending: Option<Ending>) -> Standing {
        let ranked_points = (ending == Some(Ending::Won)).then(|| self.stars().to_points());
        Standing { scores, ranked_points, ending }
    }
}

impl Stars {
    /// Those of them that are on offer, if any are.
    pub fn limited_to(self, offer: StarsOnOffer) -> Option<Self> {
        match offer {
            StarsOnOffer::All => Some(self),
            StarsOnOffer::First => Some(Self { without_loss: false, within_par: false }),
            StarsOnOffer::None => None,
        }
    }

    /// Every star that either has.
    pub fn joined(self, other: Self) -> Self {
        Self {
            without_loss: self.without_loss || other.without_loss,
            within_par: self.within_par || other.within_par,
        }
    }

    /// The stars in the standing of a stage, if it was cleared.
    pub fn of(standing: Standing) -> Option<Self> {
        let points = standing.ranked_points?;
        Some(Self {
            without_loss: points & WITHOUT_LOSS_BIT != 0,
            within_par: points & WITHIN_PAR_BIT != 0,
        })
    }

    fn to_points(self) -> u32 {
        let bit_if = |is_earned, bit| if is_earned { bit } else { 0 };
        CLEARED_BIT
            | bit_if(self.without_loss, WITHOUT_LOSS_BIT)
            | bit_if(self.within_par, WITHIN_PAR_BIT)
    }

    /// Whether each of the three is earned, in the order in which they are shown.
    pub fn each(self) -> [bool; 3] {
        [true, self.without_loss, self.within_par]
    }

    pub fn count(self) -> u32 {
        self.to_points().count_ones()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stars_come_only_with_a_cleared_stage_and_par_itself_is_within_par() {
        let stars = |played, losses, ending| {
            let goals = Goals { par: Ticks(100), played: Ticks(played), losses };
            Stars::of(goals.standing([0].into(), ending)).map(Stars::each)
        };
        assert_eq!(stars(1, 0, None), None);
        assert_eq!(stars(1, 0, Some(Ending::Lost)), None);
        assert_eq!(stars(100, 0, Some(Ending::Won)), Some([true, true, true]));
        assert_eq!(stars(101, 0, Some(Ending::Won)), Some([true, true, false]));
        assert_eq!(stars(100, 1, Some(Ending::Won)), Some([true, false, true]));
    }
}
