//! Versus's rules: the serve, the speed of a rally, and the points.

use super::rival::Rival;
use crate::games::court::{Ball, ComputerPlayer, Court, Dimensions, PaddleInput, per_tick, shot};
use crate::games::{
    Controls, CueKind, Cues, Ending, Rules, Seat, Side, Standing, Statistic, Statistics, TickInput,
};
use crate::geometry::{Rng, Vec2};

const DIMENSIONS: Dimensions =
    Dimensions { ball_radius: 7.0, paddle_half_width: 75.0, paddle_depth: 10.0 };
pub(super) const GAME_POINTS: u32 = 11;
const SERVE_SPEED: f32 = per_tick(560.0);
const GAIN_PER_HIT: f32 = per_tick(45.0);
pub const TOP_SPEED: f32 = per_tick(1300.0);

#[derive(Clone, Debug)]
pub struct Versus {
    pub court: Court,
    pub(super) rival: Rival,
    computer: Option<ComputerPlayer>,
    rng: Rng,
    /// By side.
    pub(super) points: [u32; 2],
    /// Returns since the serve.
    hits: u32,
    longest_rally: u32,
    /// Returns by both sides in the whole match.
    returns: u32,
}

impl Versus {
    pub fn new(rival: Rival, seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        let rival_rng = rng.fork();
        let computer = rival.skill().map(|skill| ComputerPlayer::new(skill, rival_rng));
        let court = Court::new(DIMENSIONS, Ball::default());
        let mut versus = Self {
            court,
            rival,
            computer,
            rng,
            points: [0; 2],
            hits: 0,
            longest_rally: 0,
            returns: 0,
        };
        versus.serve();
        versus
    }

    /// The serve changes sides with every point.
    fn serve(&mut self) {
        let side = Side::BOTH[(self.points[0] + self.points[1]) as usize % 2];
        self.court.serve(side, shot::serve_slope(&mut self.rng), SERVE_SPEED);
        self.hits = 0;
    }

    pub(super) fn winner(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.would_win(side, 0))
    }

    /// Whether `side` has won once it has `more` points.
    pub(super) fn would_win(&self, side: Side, more: u32) -> bool {
        let own = self.points[side as usize] + more;
        own >= GAME_POINTS && own >= self.points[side.other() as usize] + 2
    }
}

impl Rules for Versus {
    fn tick(&mut self, input: TickInput, cues: &mut Cues) {
        let bottom = PaddleInput::of(input, Seat::First);
        let top = match &mut self.computer {
            Some(computer) => {
                PaddleInput::moved_to(self.rival.play(computer, &self.court, Side::Top))
            }
            None => PaddleInput::of(input, Seat::Second),
        };
        self.court.tick([bottom, top], cues, |ball, stroke| {
            self.hits += 1;
            self.returns += 1;
            self.longest_rally = self.longest_rally.max(self.hits);
            let speed = (SERVE_SPEED + GAIN_PER_HIT * self.hits as f32).min(TOP_SPEED);
            shot::strike(ball, stroke, speed);
            (self.hits / 2).min(7) as u8
        });
        if let Some(loser) = self.court.lost_at() {
            self.points[loser.other() as usize] += 1;
            let computer_missed = loser == Side::Top && self.computer.is_some();
            let cue = if computer_missed { CueKind::PointWon } else { CueKind::Missed };
            cues.add(cue, self.court.ball().at);
            if self.winner().is_none() {
                self.serve();
            }
        }
    }

    fn standing(&self) -> Standing {
        let [bottom, top] = self.points;
        let (ending, ranked_points) = match self.winner() {
            None => (None, None),
            // Between two people, someone at the machine always wins.
            Some(_) if self.computer.is_none() => (Some(Ending::Won), None),
            Some(Side::Bottom) => (Some(Ending::Won), Some(bottom - top)),
            Some(Side::Top) => (Some(Ending::Lost), None),
        };
        Standing { scores: self.points.into(), ranked_points, ending }
    }

    fn statistics(&self) -> Statistics {
        Statistics::new([
            (Statistic::LongestRally, self.longest_rally),
            (Statistic::Returns, self.returns),
        ])
    }

    fn controls(&self) -> Controls {
        self.court.controls(if self.computer.is_some() { 1 } else { 2 })
    }

    fn focus(&self) -> Vec2 {
        self.court.ball().at
    }

    fn demo_input(&self) -> TickInput {
        let mut input = TickInput::paddle(self.court.ball().at.x - 30.0);
        input[Seat::Second] = input[Seat::First];
        input
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn standing_at(rival: Rival, points: [u32; 2]) -> (Option<Ending>, Option<u32>) {
        let standing = Versus { points, ..Versus::new(rival, 0) }.standing();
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
    fn a_match_between_two_people_is_not_ranked() {
        assert_eq!(standing_at(Rival::Human, [11, 0]), (Some(Ending::Won), None));
    }

    #[test]
    fn a_long_rally_speeds_up_to_its_limit() {
        let mut versus = Versus::new(Rival::Human, 3);
        while versus.hits < 30 {
            versus.tick(versus.demo_input(), &mut Cues::default());
            assert_eq!(versus.points, [0, 0]);
        }
        assert!((versus.court.ball().velocity.length() - TOP_SPEED).abs() < 0.01);
    }
}
