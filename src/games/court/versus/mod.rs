//! Versus: bottom against top, first to 11, win by two.

mod rival;
mod view;

use strum::VariantNames;

use super::{Ball, Court, Gear, Outcome, Player, per_tick, shot};
use crate::games::{
    Choice, Controls, Cues, Ending, Happening, Input, Mode, Poster, Ranking, Rules, Side, Standing,
    Ticks,
};
use crate::geometry::{Dice, Vec2};
use crate::scene::Hue;
pub use rival::Rival;

pub static MODE: Mode = Mode {
    name: "versus",
    title: "Versus",
    blurb: "Beat the computer or a friend with angle and spin. First to 11, win by two.",
    hue: Hue::Pink,
    rules_version: 1,
    options: &[Choice {
        name: "rival",
        help: "Who plays the top paddle",
        values: Rival::VARIANTS,
        default: Rival::Normal as usize,
    }],
    ranking: Ranking::Margin,
    seeded: true,
    races: false,
    classic: false,
    guards_restart: true,
    stop_and_go: false,
    poster: Poster { ticks: Ticks(1012), zoom: 4.0 },
    start: |setup, seed| Box::new(Versus::new(setup.pick(0), seed)),
};

const GEAR: Gear = Gear { ball_radius: 7.0, half_width: 75.0, depth: 10.0 };
const GAME_POINTS: u32 = 11;
const SERVE_SPEED: f32 = per_tick(560.0);
const GAIN_PER_HIT: f32 = per_tick(45.0);
pub const TOP_SPEED: f32 = per_tick(1300.0);

#[derive(Clone, Debug)]
pub struct Versus {
    pub court: Court,
    rival: Rival,
    computer: Option<Player>,
    dice: Dice,
    /// By side.
    points: [u32; 2],
    /// Returns since the serve.
    hits: u32,
}

impl Versus {
    pub fn new(rival: Rival, seed: u64) -> Self {
        let mut dice = Dice::new(seed);
        let rival_dice = dice.fork();
        let computer = rival.skill().map(|skill| Player::new(skill, rival_dice));
        let court = Court::new(GEAR, Ball::default());
        let mut versus = Self { court, rival, computer, dice, points: [0; 2], hits: 0 };
        versus.serve();
        versus
    }

    /// The serve changes sides with every point.
    fn serve(&mut self) {
        let side = Side::BOTH[(self.points[0] + self.points[1]) as usize % 2];
        self.court.serve(side, shot::serve_slope(&mut self.dice), SERVE_SPEED);
        self.hits = 0;
    }

    fn winner(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.would_win(side, 0))
    }

    /// Whether `side` has won once it has `more` points.
    fn would_win(&self, side: Side, more: u32) -> bool {
        let own = self.points[side as usize] + more;
        own >= GAME_POINTS && own >= self.points[side.other() as usize] + 2
    }
}

impl Rules for Versus {
    fn tick(&mut self, mut input: Input, cues: &mut Cues) {
        if let Some(computer) = &mut self.computer {
            input.paddles[Side::Top as usize] = self.rival.play(computer, &self.court, Side::Top);
        }
        let outcome = self.court.tick(input.paddles, cues, |ball, stroke| {
            self.hits += 1;
            shot::strike(
                ball,
                stroke,
                (SERVE_SPEED + GAIN_PER_HIT * self.hits as f32).min(TOP_SPEED),
            );
            (self.hits / 2).min(7) as u8
        });
        if let Some(Outcome::Out(loser)) = outcome {
            self.points[loser.other() as usize] += 1;
            let by_computer = loser == Side::Top && self.computer.is_some();
            cues.add(
                if by_computer { Happening::Point } else { Happening::Miss },
                self.court.ball.at,
            );
            if self.winner().is_none() {
                self.serve();
            }
        }
    }

    fn standing(&self) -> Standing {
        let [score, rival] = self.points;
        let (winner, solo) = (self.winner(), self.computer.is_some());
        Standing {
            score,
            rival: Some(rival),
            merit: (solo && winner == Some(Side::Bottom)).then(|| score - rival),
            // Between two people, someone at the machine always wins.
            ending: winner
                .map(|side| if solo && side == Side::Top { Ending::Lost } else { Ending::Won }),
        }
    }

    fn controls(&self) -> Controls {
        self.court.controls(self.computer.is_none())
    }

    fn focus(&self) -> Vec2 {
        self.court.ball.at
    }

    fn demo_input(&self) -> Input {
        let paddle = Input::paddle(self.court.ball.at.x - 30.0).paddles[0];
        Input { paddles: [paddle; 2], turn: None }
    }

    fn trail(&self) -> Option<f32> {
        self.court.trail()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn standing_at(rival: Rival, points: [u32; 2]) -> (Option<Ending>, Option<u32>) {
        let standing = Versus { points, ..Versus::new(rival, 0) }.standing();
        (standing.ending, standing.merit)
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
        assert!((versus.court.ball.velocity.length() - TOP_SPEED).abs() < 0.01);
    }
}
