//! A bot that plays with the slowest keys, and tries its shots on a copy of the game first.

use blipcade::app::input::KeyPaddle;
use blipcade::games::court::Contact;
use blipcade::games::court::rally::Rally;
use blipcade::games::{Rules, TickInput};
use blipcade::settings::KeySpeed;

use super::person::{hits_left, most_urgent};

#[derive(Clone, Default)]
pub struct Ace {
    keys: KeyPaddle,
    target: f32,
    /// Until the ball that it waits for has arrived.
    ticks_left: u32,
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
        self.ticks_left -= 1;
        self.press_toward(self.target, rally)
    }

    fn press_toward(&mut self, target: f32, rally: &Rally) -> TickInput {
        let margin = rally.court.dimensions.paddle_half_width;
        self.keys.tick(self.keys.key_toward(target), KeySpeed::Slow, margin);
        TickInput::paddle(self.keys.x)
    }

    fn plan(&mut self, rally: &Rally) {
        let Arrival { x, ticks } = play_to_arrival(&mut rally.clone());
        let reach = rally.court.dimensions.reach();
        let targets = (-5..=5).map(|step| x + step as f32 * 0.17 * reach);
        let judged =
            targets.map(|target| (self.clone().worth(rally.clone(), target, ticks), target));
        self.target = judged.max_by_key(|it| it.0).map_or(x, |it| it.1);
        self.ticks_left = ticks;
    }

    /// How well things stand after a shot from `target` has flown: safety, progress, then score.
    fn worth(&mut self, mut rally: Rally, target: f32, ticks: u32) -> impl Ord + Copy + use<> {
        for _ in 0..ticks {
            let input = self.press_toward(target, &rally);
            if rally.standing().ending.is_none() {
                rally.tick(input);
            }
        }
        let losses = rally.goals.losses;
        let next = play_to_arrival(&mut rally);
        (0..next.ticks).for_each(|_| _ = self.press_toward(next.x, &rally));
        let is_in_time = (self.keys.x - next.x).abs() < rally.court.dimensions.reach();
        let progress = (rally.cleared, rally.phase, -i64::from(hits_left(&rally)));
        (rally.goals.losses == losses, is_in_time, progress, rally.standing().score())
    }
}

/// Plays on, with a paddle that is always under the ball, until a return or a break in play.
fn play_to_arrival(rally: &mut Rally) -> Arrival {
    let mut x = rally.focus().x;
    for ticks in 1.. {
        if rally.standing().ending.is_some() || rally.court.is_serving() {
            return Arrival { x, ticks };
        }
        x = most_urgent(rally).map_or(x, |ball| ball.at.x);
        rally.tick(TickInput::paddle(x));
        if rally.court.contacts().iter().any(|it| matches!(it, Contact::Returned(..))) {
            return Arrival { x, ticks };
        }
    }
    unreachable!("every ball reaches a paddle's line")
}
