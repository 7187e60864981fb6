//! The rules of a single match, against a level of the computer or another person.

use super::duel::{Duel, Pace, Terms};
use super::rival::Rival;
use crate::games::court::{ComputerPlayer, Dimensions, PaddleInput, per_tick};
use crate::games::{
    Controls, Ending, GameOption, Rules, Seat, Side, Standing, Statistics, TickInput,
};
use crate::geometry::{Rng, Vec2};

const DIMENSIONS: Dimensions =
    Dimensions { ball_radius: 7.0, paddle_half_width: 75.0, paddle_depth: 10.0 };
const PACE: Pace = Pace { serve_speed: per_tick(560.0), gain_per_hit: per_tick(45.0), grip: 1.0 };

/// The points that win a match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::VariantArray, strum::VariantNames)]
pub enum Length {
    #[strum(serialize = "5")]
    Five = 5,
    #[default]
    #[strum(serialize = "11")]
    Eleven = 11,
}

impl GameOption for Length {
    const NAME: &'static str = "to";
    const HELP: &'static str = "The points that win a match, with a lead of two";
}

#[derive(Clone, Debug)]
pub struct Versus {
    pub duel: Duel,
    pub(super) rival: Rival,
    computer: Option<ComputerPlayer>,
}

impl Versus {
    pub fn new(rival: Rival, length: Length, seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        let rival_rng = rng.fork();
        let computer = rival.skill().map(|skill| ComputerPlayer::new(skill, rival_rng));
        let terms = Terms {
            dimensions: DIMENSIONS,
            pace: PACE,
            winning_points: length as u32,
            winning_lead: 2,
            top_is_computer: computer.is_some(),
            top_can_win: true,
        };
        Self { duel: Duel::new(terms, rng), rival, computer }
    }
}

impl Rules for Versus {
    fn tick(&mut self, input: TickInput) {
        let bottom = PaddleInput::of(input, Seat::First);
        let top = match &mut self.computer {
            Some(computer) => {
                PaddleInput::moved_to(self.rival.play(computer, &self.duel.court, Side::Top))
            }
            None => PaddleInput::of(input, Seat::Second),
        };
        self.duel.tick([bottom, top]);
    }

    fn standing(&self) -> Standing {
        let [bottom, top] = self.duel.points;
        let (ending, ranked_points) = match self.duel.winner() {
            None => (None, None),
            // Between two people, someone at the machine always wins.
            Some(_) if self.computer.is_none() => (Some(Ending::Won), None),
            Some(Side::Bottom) => (Some(Ending::Won), Some(bottom - top)),
            Some(Side::Top) => (Some(Ending::Lost), None),
        };
        Standing { scores: self.duel.points.into(), ranked_points, ending }
    }

    fn statistics(&self) -> Statistics {
        self.duel.statistics()
    }

    fn controls(&self) -> Controls {
        self.duel.court.controls(if self.computer.is_some() { 1 } else { 2 })
    }

    fn focus(&self) -> Vec2 {
        self.duel.court.ball().at
    }

    fn demo_input(&self) -> TickInput {
        let mut input = TickInput::paddle(self.focus().x - 30.0);
        input[Seat::Second] = input[Seat::First];
        input
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::court::versus::TOP_SPEED;
    use crate::games::{Milestone, Presentation};

    fn standing_at(rival: Rival, points: [u32; 2]) -> (Option<Ending>, Option<u32>) {
        let mut versus = Versus::new(rival, Length::Eleven, 0);
        versus.duel.points = points;
        let standing = versus.standing();
        (standing.ending, standing.ranked_points)
    }

    #[test]
    fn a_match_takes_eleven_points_and_a_lead_of_two() {
        assert_eq!(standing_at(Rival::Easy, [10, 0]), (None, None));
        assert_eq!(standing_at(Rival::Easy, [11, 10]), (None, None));
        assert_eq!(standing_at(Rival::Easy, [11, 4]), (Some(Ending::Won), Some(7)));
        assert_eq!(standing_at(Rival::Easy, [12, 14]), (Some(Ending::Lost), None));
    }

    #[test]
    fn a_short_match_takes_five_points_and_the_same_lead() {
        let mut versus = Versus::new(Rival::Easy, Length::Five, 0);
        for (points, ending) in [([4, 0], None), ([5, 4], None), ([5, 3], Some(Ending::Won))] {
            versus.duel.points = points;
            assert_eq!(versus.standing().ending, ending);
        }
    }

    #[test]
    fn a_match_between_two_people_is_not_ranked() {
        assert_eq!(standing_at(Rival::Human, [11, 0]), (Some(Ending::Won), None));
    }

    #[test]
    fn a_point_for_the_top_is_marked_as_a_loss_only_against_the_computer() {
        for (rival, mark) in [(Rival::Human, Milestone::PointWon), (Rival::Hard, Milestone::Loss)] {
            let mut versus = Versus::new(rival, Length::Eleven, 3);
            while versus.duel.points == [0, 0] {
                let mut input = TickInput::paddle((versus.focus().x + 640.0) % 1280.0);
                input[Seat::Second] = versus.demo_input()[Seat::Second];
                versus.tick(input);
            }
            assert_eq!(versus.duel.points, [0, 1]);
            assert!(versus.cues().iter().filter_map(|cue| cue.milestone).eq([mark]), "{rival:?}");
        }
    }

    #[test]
    fn a_long_rally_speeds_up_to_its_limit() {
        let mut versus = Versus::new(Rival::Human, Length::Eleven, 3);
        while versus.duel.hits < 30 {
            versus.tick(versus.demo_input());
            assert_eq!(versus.duel.points, [0, 0]);
        }
        assert!((versus.duel.court.ball().velocity.length() - TOP_SPEED).abs() < 0.01);
    }
}
