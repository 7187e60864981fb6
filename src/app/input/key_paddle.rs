//! A paddle moved by two keys.
//!
//! This stands outside the rules, which get only the resulting position.

use crate::games::PaddleX;
use crate::games::court::{keep_inside, per_tick};
use crate::settings::KeySpeed;

const START_SPEED: f32 = per_tick(260.0);
/// Ticks from a press until full speed.
const RAMP_TICKS: u32 = 28;
/// The shortest tap counts as held for this long.
const NUDGE_TICKS: u32 = 4;

#[derive(Clone, Copy, Debug)]
pub struct KeyPaddle {
    pub x: f32,
    /// Where it was a tick ago.
    previous_x: f32,
    /// -1, 0 or 1.
    direction: f32,
    moved_ticks: u32,
}

impl Default for KeyPaddle {
    fn default() -> Self {
        Self::at(PaddleX::default().units())
    }
}

impl KeyPaddle {
    pub fn at(x: f32) -> Self {
        Self { x, previous_x: x, direction: 0.0, moved_ticks: 0 }
    }

    /// Starts a move to the left (-1) or the right (1), even if the key is up by the next tick.
    pub fn press(&mut self, direction: f32) {
        if direction != self.direction {
            self.direction = direction;
            self.moved_ticks = 0;
        }
    }

    /// The position `between` the last tick's and this one's.
    pub fn x_between(self, between: f32) -> f32 {
        self.previous_x + (self.x - self.previous_x) * between
    }

    pub fn is_moving(self) -> bool {
        self.direction != 0.0
    }

    /// Moves for a tick in which `held` is down: -1, 0 or 1. The centre stays `margin` from the walls.
    pub fn tick(&mut self, held: f32, speed: KeySpeed, margin: f32) {
        self.previous_x = self.x;
        if held != 0.0 || self.moved_ticks >= NUDGE_TICKS {
            self.press(held);
        }
        if self.is_moving() {
            let ramp = self.moved_ticks.min(RAMP_TICKS) as f32 / RAMP_TICKS as f32;
            let step = self.direction * (START_SPEED + (speed.top() - START_SPEED) * ramp * ramp);
            self.x = keep_inside(keep_inside(self.x, margin) + step, margin);
            self.moved_ticks = self.moved_ticks.saturating_add(1);
        }
    }

    /// The key that someone would hold to come to rest at `target`.
    pub fn key_toward(self, target: f32) -> f32 {
        let gap = target - self.x;
        let is_on_its_way = gap * self.direction > 0.0;
        // A tap moves the paddle by several units, so a small gap is not worth starting for.
        let near_enough = if is_on_its_way { 1.5 } else { 3.5 };
        if gap.abs() > near_enough { gap.signum() } else { 0.0 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::court::pong::Pong;
    use crate::games::court::{shot, versus};
    use crate::games::{Rules, TickInput};
    use crate::geometry::vec2;

    #[test]
    fn a_tap_shorter_than_a_tick_nudges_and_stops() {
        let mut paddle = KeyPaddle::default();
        paddle.press(1.0);
        (0..100).for_each(|_| paddle.tick(0.0, KeySpeed::Normal, 75.0));
        assert!((644.0..646.0).contains(&paddle.x), "{}", paddle.x);
        assert!(!paddle.is_moving());
    }

    #[test]
    fn a_paddle_held_against_the_wall_leaves_it_at_once() {
        let mut paddle = KeyPaddle::at(-500.0);
        paddle.tick(1.0, KeySpeed::Normal, 75.0);
        assert!(paddle.x > 75.0);
    }

    #[test]
    fn the_slowest_keys_outrun_the_fastest_sideways_ball() {
        assert!(vec2(shot::MAX_SLOPE, 1.0).unit().x * versus::TOP_SPEED < KeySpeed::Slow.top());
    }

    #[test]
    fn the_slowest_keys_keep_up_with_pong_at_top_speed() {
        let mut pong = Pong::default();
        let mut keys = KeyPaddle::default();
        while pong.standing().score() < 200 {
            let landing = pong.court.forecast().expect("the ball is never missed");
            keys.tick(
                keys.key_toward(landing.at.x),
                KeySpeed::Slow,
                pong.court.dimensions.paddle_half_width,
            );
            pong.tick(TickInput::paddle(keys.x));
        }
    }
}
