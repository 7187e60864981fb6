//! A bot that plays with the slowest keys, and tries its shots on a copy of the game first.

use blipcade::app::input::KeyPaddle;
use blipcade::games::court::Contact;
use blipcade::games::court::rally::{Rally, WeakSide};
use blipcade::games::{Rules, Seat, Side, TickInput};
use blipcade::settings::KeySpeed;

use super::dodge::Dodger;
use super::person::{hits_left, most_urgent};

/// It presses this long before the ball arrives, which is too early to be perfect.
const PRESS_TICKS: u32 = 24;

#[derive(Clone, Default)]
pub struct Ace {
    keys: KeyPaddle,
    shot: Shot,
    /// Until the ball that it waits for has arrived.
    ticks_left: u32,
}

#[derive(Clone, Copy, Default)]
struct Shot {
    paddle_x: f32,
    ball_x: f32,
    is_smash: bool,
}

/// The next ball to reach a paddle's line.
struct Arrival {
    x: f32,
    ticks: u32,
}

impl Ace {
    pub fn input(&mut self, rally: &Rally) -> TickInput {
        if rally.court.is_serving() {
            self.ticks_left = 0;
            return self.press_toward(self.keys.x, rally);
        }
        if self.ticks_left == 0 {
            self.plan(rally);
        }
        self.follow_plan(rally)
    }

    fn follow_plan(&mut self, rally: &Rally) -> TickInput {
        self.ticks_left -= 1;
        let dodger = Dodger { x: self.keys.x, speed: 0.7 * KeySpeed::Slow.top(), margin: 10.0 };
        let target = dodger.steer(self.shot.paddle_x, self.shot.ball_x, &rally.board.attacks.list);
        let mut input = self.press_toward(target, rally);
        input[Seat::First].button = self.shot.is_smash && self.ticks_left == PRESS_TICKS;
        input
    }

    fn press_toward(&mut self, target: f32, rally: &Rally) -> TickInput {
        let margin = rally.court.dimensions.paddle_half_width;
        self.keys.tick(self.keys.key_toward(target), KeySpeed::Slow, margin);
        TickInput::paddle(self.keys.x)
    }

    fn plan(&mut self, rally: &Rally) {
        let mut ahead = rally.clone();
        let Arrival { x, ticks } = play_to_arrival(&mut ahead);
        self.ticks_left = ticks;
        let reach = rally.court.dimensions.reach();
        let choices: &[bool] = if ahead.can_smash() { &[true, false] } else { &[false] };
        let shots = (-5..=5).flat_map(|step| {
            let paddle_x = x + step as f32 * 0.17 * reach;
            choices.iter().map(move |&is_smash| Shot { paddle_x, ball_x: x, is_smash })
        });
        let judged = shots.map(|shot| (Self { shot, ..*self }.worth(rally.clone()), shot));
        self.shot = judged.max_by_key(|it| it.0).unwrap().1;
    }

    /// How well things stand after its shot has flown: safety, progress, then how near it is to more.
    fn worth(mut self, mut rally: Rally) -> impl Ord + Copy + use<> {
        let losses = rally.goals.losses;
        while self.ticks_left > 0 && rally.standing().ending.is_none() {
            rally.tick(self.follow_plan(&rally));
        }
        let is_safe = rally.goals.losses == losses && rally.court.miss.is_none();
        let next = play_to_arrival(&mut rally);
        (0..next.ticks).for_each(|_| _ = self.press_toward(next.x, &rally));
        let is_in_time = (self.keys.x - next.x).abs() < 0.6 * rally.court.dimensions.reach();
        let board = &rally.board;
        let progress = (rally.cleared, rally.phase, -i64::from(hits_left(&rally)));
        let is_open =
            board.boss.as_ref().is_some_and(|it| it.weak_side(0.0) == WeakSide::Everywhere);
        let distance = board.targets().map(|at| (at.x - next.x).abs() as i32).min().unwrap_or(0);
        let promise = (is_open, rally.can_smash(), -distance / 150, rally.standing().score());
        (is_safe, is_in_time, progress, promise)
    }
}

/// Plays on, with a paddle that is always under the ball and out of every attack, until a return or
/// a break in play.
fn play_to_arrival(rally: &mut Rally) -> Arrival {
    let mut x = rally.focus().x;
    for ticks in 1.. {
        if rally.standing().ending.is_some() || rally.court.is_serving() {
            return Arrival { x, ticks };
        }
        x = most_urgent(rally).map_or(x, |ball| ball.at.x);
        let dodger = Dodger { x: rally.court.paddle_x(Side::Bottom), speed: 1280.0, margin: 2.0 };
        rally.tick(TickInput::paddle(dodger.steer(x, x, &rally.board.attacks.list)));
        if rally.court.contacts().iter().any(|it| matches!(it, Contact::Returned(..))) {
            return Arrival { x, ticks };
        }
    }
    unreachable!("every ball reaches a paddle's line")
}
