//! The computer's three levels. None of them adapts to the score.

use crate::games::court::{Ball, ComputerPlayer, Court, Skill, per_tick, shot};
use crate::games::{GameOption, PaddleX, Side};
use crate::geometry::vec2;

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    strum::IntoStaticStr,
    strum::VariantArray,
    strum::VariantNames,
)]
#[strum(serialize_all = "lowercase")]
pub enum Rival {
    Easy,
    #[default]
    Normal,
    Hard,
    Human,
}

impl GameOption for Rival {
    const NAME: &'static str = "rival";
    const HELP: &'static str = "Who plays the top paddle";
}

impl Rival {
    pub fn skill(self) -> Option<Skill> {
        Some(match self {
            Self::Easy => Skill { reaction_ticks: 84, aim_error: 42.0, speed: per_tick(520.0) },
            Self::Normal => Skill { reaction_ticks: 60, aim_error: 27.0, speed: per_tick(850.0) },
            Self::Hard => Skill { reaction_ticks: 36, aim_error: 14.0, speed: per_tick(1200.0) },
            Self::Human => return None,
        })
    }

    /// One tick of `player` on `side`, with this level's choice of shots.
    pub fn play(self, player: &mut ComputerPlayer, court: &Court, side: Side) -> PaddleX {
        player.play(court, &[side], |_, x| match self {
            Self::Hard => away_from_opponent(court, side, x),
            _ => 0.0,
        })
    }
}

/// The offset on the paddle that sends a ball, met at `x`, farthest from the other paddle.
fn away_from_opponent(court: &Court, side: Side, x: f32) -> f32 {
    let opponent = court.paddle_x(side.other());
    let distance = |offset: f32| (landing_of_shot(court, side, x, offset) - opponent).abs();
    [-0.55, -0.3, 0.3, 0.55]
        .into_iter()
        .max_by(|&a, &b| distance(a).total_cmp(&distance(b)))
        .unwrap_or(0.0)
}

/// Where a straight shot from `x` on `side`, taken at `offset` on the paddle, reaches the far end.
pub(super) fn landing_of_shot(court: &Court, side: Side, x: f32, offset: f32) -> f32 {
    let dimensions = court.dimensions;
    let ball = Ball::new(vec2(x, dimensions.line(side)), vec2(shot::slope(offset), side.inward()));
    ball.straight_to(dimensions.line(side.other()), dimensions.ball_radius)
}
