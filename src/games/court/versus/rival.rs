//! The computer's three levels. Each is fixed: none looks at the score.

use crate::games::court::{Ball, Court, Player, Skill, per_tick, shot};
use crate::games::{PaddleX, Side};
use crate::geometry::vec2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Rival {
    Easy,
    Normal,
    Hard,
    Human,
}

impl Rival {
    pub fn skill(self) -> Option<Skill> {
        let (reaction_ticks, aim_error, speed) = match self {
            Self::Easy => (84, 42.0, 520.0),
            Self::Normal => (60, 27.0, 850.0),
            Self::Hard => (36, 14.0, 1200.0),
            Self::Human => return None,
        };
        Some(Skill { reaction_ticks, aim_error, speed: per_tick(speed) })
    }

    /// One tick of `player` on `side`, with this level's choice of shots.
    pub fn play(self, player: &mut Player, court: &Court, side: Side) -> PaddleX {
        player.play(court, &[side], |_, x| match self {
            Self::Hard => away_from_opponent(court, side, x),
            _ => 0.0,
        })
    }
}

/// The place on the paddle that sends a ball, met at `x`, farthest from the other paddle.
fn away_from_opponent(court: &Court, side: Side, x: f32) -> f32 {
    let distance = |offset: f32| {
        let ball =
            Ball::new(vec2(x, court.gear.line(side)), vec2(shot::slope(offset), side.inward()));
        let landing = ball.straight_to(court.gear.line(side.other()), court.gear.ball_radius);
        (landing - court.paddle_x(side.other())).abs()
    };
    [-0.55, -0.3, 0.3, 0.55]
        .into_iter()
        .max_by(|&a, &b| distance(a).total_cmp(&distance(b)))
        .unwrap_or(0.0)
}
