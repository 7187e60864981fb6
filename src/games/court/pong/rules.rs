//! Pong's rules.

use crate::games::court::{Ball, Court, CourtEvent, Dimensions, PaddleInput};
use crate::games::{
    Controls, Ending, Events, Rules, Seat, Standing, Statistic, Statistics, TickInput, Ticks,
};
use crate::geometry::{Vec2, vec2};

const DIMENSIONS: Dimensions =
    Dimensions { ball_radius: 5.0, paddle_half_width: 75.0, paddle_depth: 5.0 };
const SERVED_FROM: Vec2 = vec2(50.0, 50.0);
const HITS_PER_LEVEL: u32 = 4;
const LAST_FASTER_LEVEL: u32 = 12;
const TICKS_PER_SIXTIETH: f32 = Ticks::PER_SECOND as f32 / 60.0;

#[derive(Clone, Copy, Debug)]
pub enum PongEvent {
    Court(CourtEvent),
    LevelUp,
}

impl From<CourtEvent> for PongEvent {
    fn from(event: CourtEvent) -> Self {
        Self::Court(event)
    }
}

#[derive(Clone, Debug)]
pub struct Pong {
    pub court: Court,
    pub(super) events: Events<PongEvent>,
    pub(super) score: u32,
    ending: Option<Ending>,
}

impl Default for Pong {
    fn default() -> Self {
        Self {
            court: Court::new(DIMENSIONS, Ball::new(SERVED_FROM, speed(0))),
            events: Events::default(),
            score: 0,
            ending: None,
        }
    }
}

impl Pong {
    pub(super) fn is_unserved(&self) -> bool {
        self.score == 0 && self.court.ball().at == SERVED_FROM
    }
}

pub(super) fn level(score: u32) -> u32 {
    score / HITS_PER_LEVEL + 1
}

/// (4, 8) units a sixtieth of a second, and (1, 2) more for each level, in units a tick.
fn speed(score: u32) -> Vec2 {
    vec2(1.0, 2.0) * ((3 + level(score).min(LAST_FASTER_LEVEL)) as f32 / TICKS_PER_SIXTIETH)
}

impl Rules for Pong {
    fn tick(&mut self, input: TickInput) {
        self.events.begin_tick();
        let level_before = level(self.score);
        let paddles = [PaddleInput::of(input, Seat::First); 2];
        self.court.tick(paddles, &mut self.events, |ball, hit| {
            self.score += 1;
            let speed = speed(self.score);
            ball.velocity = vec2(speed.x.copysign(ball.velocity.x), speed.y * hit.side.inward());
            0
        });
        if level(self.score) > level_before {
            self.events.add(PongEvent::LevelUp, self.court.ball().at);
        }
        if self.court.lost_at().is_some() {
            self.ending = Some(Ending::Lost);
        }
    }

    fn standing(&self) -> Standing {
        Standing::solo(self.score, self.ending)
    }

    fn statistics(&self) -> Statistics {
        Statistics::new([(Statistic::Level, level(self.score))])
    }

    fn controls(&self) -> Controls {
        self.court.controls(1)
    }

    fn focus(&self) -> Vec2 {
        self.court.ball().at
    }

    fn demo_input(&self) -> TickInput {
        TickInput::paddle(self.court.ball().at.x - 30.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::Side;

    fn play(pong: &mut Pong, ticks: u32, x: impl Fn(&Pong) -> f32) {
        for _ in 0..ticks {
            pong.tick(TickInput::paddle(x(pong)));
        }
    }

    #[test]
    fn the_serve_covers_four_by_eight_in_a_sixtieth() {
        let mut pong = Pong::default();
        play(&mut pong, 4, |_| 640.0);
        assert_eq!(pong.court.ball().at, vec2(54.0, 58.0));
    }

    /// The edge reaches y = 715 after 660 / 2 ticks, at x = 380.
    #[test]
    fn a_paddle_hits_exactly_as_far_as_it_overlaps_the_ball() {
        for (x, score) in [(299.0, 0), (300.0, 1), (460.0, 1), (461.0, 0)] {
            let mut pong = Pong::default();
            play(&mut pong, 329, |_| x);
            assert_eq!(pong.score, 0);
            play(&mut pong, 1, |_| x);
            assert_eq!((pong.score, pong.court.ball().at), (score, vec2(380.0, 710.0)), "{x}");
        }
    }

    #[test]
    fn a_paddle_that_comes_late_does_not_save_the_ball() {
        let mut pong = Pong::default();
        play(&mut pong, 330, |_| 463.0);
        play(&mut pong, 7, |_| 380.0);
        assert_eq!(pong.standing(), Standing::solo(0, None));
        play(&mut pong, 1, |_| 380.0);
        assert_eq!(pong.standing(), Standing::solo(0, Some(Ending::Lost)));
        assert_eq!(pong.court.miss.map(|miss| miss.gap), Some(3.0));
    }

    #[test]
    fn paddles_stay_inside_the_field() {
        let mut pong = Pong::default();
        for (wanted, kept) in [(-9999.0, 75.0), (1280.0, 1205.0)] {
            play(&mut pong, 1, |_| wanted);
            assert_eq!(Side::BOTH.map(|side| pong.court.paddle_x(side)), [kept; 2]);
        }
    }

    #[test]
    fn every_fourth_hit_is_faster_up_to_44_points() {
        let mut pong = Pong::default();
        for (score, across) in [(3, 4.0), (4, 5.0), (8, 6.0), (43, 14.0), (44, 15.0), (60, 15.0)] {
            while pong.score < score {
                play(&mut pong, 1, |pong| pong.court.ball().at.x);
                assert_eq!(pong.ending, None);
            }
            let per_sixtieth = pong.court.ball().velocity * 4.0;
            assert_eq!((per_sixtieth.x.abs(), per_sixtieth.y.abs()), (across, 2.0 * across));
        }
    }
}
