//! Turns the mouse and the steering keys into each tick's input.

use arrayvec::ArrayVec;

use super::{Action, Devices, KeyPaddle, Steer};
use crate::games::court::keep_inside;
use crate::games::display::FrameState;
use crate::games::{Controls, Game, MAX_PLAYERS, PaddleX, Seat, TickInput};
use crate::geometry::{Direction, Vec2};
use crate::settings::{KeySet, Settings};

pub struct InputMapper {
    /// Whether the mouse, and not the keys, last moved the first player's paddle.
    mouse_has_paddle: bool,
    /// By seat.
    players: [PlayerKeys; MAX_PLAYERS],
}

#[derive(Clone, Default)]
struct PlayerKeys {
    paddle: KeyPaddle,
    /// Presses that wait for a tick, in their order.
    turns: ArrayVec<Direction, 2>,
    /// Whether a press of the action button waits for a tick.
    button: bool,
}

/// One person has two sets of keys. Several have a set each.
fn seat_of(set: KeySet, controls: Controls) -> Seat {
    if controls.people() > 1 { Seat::ALL[set as usize] } else { Seat::First }
}

/// To the left (-1) or the right (1), if the key moves a paddle at all.
fn push_of(steer: Steer) -> Option<f32> {
    Some(steer.direction.vector().x).filter(|&push| push != 0.0)
}

impl InputMapper {
    pub fn new(devices: &Devices) -> Self {
        Self { mouse_has_paddle: devices.pointer.is_in_use(), players: Default::default() }
    }

    /// Takes the paddles where a recording left them, until a device moves.
    pub fn pick_up(&mut self, input: TickInput) {
        self.mouse_has_paddle = false;
        for (keys, recorded) in self.players.iter_mut().zip(input.players) {
            keys.paddle = KeyPaddle::at(recorded.paddle.units());
        }
    }

    pub fn act(&mut self, action: Action, game: &dyn Game, devices: &Devices) {
        let controls = game.controls();
        match (controls, action) {
            (Controls::Paddles { .. }, Action::PointerMoved) => {
                self.mouse_has_paddle = true;
                self.players[0].paddle = KeyPaddle::default();
            }
            (Controls::Paddles { .. }, Action::Steer(steer) | Action::SteerRepeated(steer)) => {
                if let Some(push) = push_of(steer) {
                    self.push_paddle(
                        seat_of(steer.set, controls),
                        push,
                        devices.pointer_on_field(game),
                    );
                }
            }
            (Controls::Paddles { .. }, Action::Click) => self.players[0].button = true,
            (_, Action::Button(set)) => self.players[seat_of(set, controls) as usize].button = true,
            (Controls::Turns { .. }, Action::Steer(steer)) => {
                self.queue_turn(seat_of(steer.set, controls), steer.direction);
            }
            (Controls::Turns { .. }, Action::Swipe(turn)) => self.queue_turn(Seat::First, turn),
            (Controls::Turns { .. }, Action::Click) => {
                if let Some(turn) =
                    devices.pointer_on_field(game).and_then(|at| game.turn_toward(at))
                {
                    self.queue_turn(Seat::First, turn);
                }
            }
            _ => {}
        }
    }

    fn push_paddle(&mut self, seat: Seat, push: f32, pointer: Option<Vec2>) {
        // The keys take the paddle over where the mouse had it.
        if let Some(x) = self.mouse_x(seat, pointer) {
            self.mouse_has_paddle = false;
            self.players[seat as usize].paddle = KeyPaddle::at(x);
        }
        self.players[seat as usize].paddle.press(push);
    }

    fn queue_turn(&mut self, seat: Seat, turn: Direction) {
        let turns = &mut self.players[seat as usize].turns;
        if turns.last() != Some(&turn) {
            if turns.is_full() {
                turns.remove(0);
            }
            turns.push(turn);
        }
    }

    /// In a countdown a new turn replaces the one before it, unless the two make a U-turn.
    pub fn keep_last_turns(&mut self, game: &dyn Game) {
        for (seat, keys) in Seat::ALL.into_iter().zip(&mut self.players) {
            let is_u_turn = keys.turns.last().map(|turn| turn.opposite()) == game.heading(seat);
            if keys.turns.is_full() && !is_u_turn {
                keys.turns.remove(0);
            }
        }
    }

    pub fn has_a_turn(&self) -> bool {
        self.players.iter().any(|keys| !keys.turns.is_empty())
    }

    /// Drops the turns and presses that wait for a tick.
    pub fn forget_presses(&mut self) {
        for keys in &mut self.players {
            keys.turns.clear();
            keys.button = false;
        }
    }

    /// Where the mouse has this seat's paddle, if it has.
    fn mouse_x(&self, seat: Seat, pointer: Option<Vec2>) -> Option<f32> {
        (self.mouse_has_paddle && seat == Seat::First).then_some(pointer?.x)
    }

    /// One tick of the held keys. Of two opposed ones, the later wins.
    pub fn move_paddles(&mut self, game: &dyn Game, devices: &Devices, settings: &Settings) {
        let controls = game.controls();
        let Controls::Paddles { people, margin } = controls else { return };
        for seat in Seat::ALL.into_iter().take(people) {
            if self.mouse_x(seat, devices.pointer_on_field(game)).is_none() {
                let held = devices
                    .keyboard
                    .held()
                    .filter_map(|key| key.steer(settings.keys.active(people)));
                let own = held.filter(|steer| seat_of(steer.set, controls) == seat);
                let push = own.filter_map(push_of).last().unwrap_or(0.0);
                self.players[seat as usize].paddle.tick(push, settings.paddle_speed, margin);
            }
        }
    }

    pub fn keys_are_moving(&self) -> bool {
        self.players.iter().any(|keys| keys.paddle.is_moving())
    }

    /// What the players have done that the rules have not seen yet, `between` two ticks.
    pub fn frame_state(
        &self,
        game: &dyn Game,
        between: f32,
        devices: &Devices,
    ) -> FrameState<'static> {
        let controls = game.controls();
        let mut frame = FrameState::default();
        for (index, keys) in self.players.iter().enumerate().take(controls.people()) {
            frame.turns[index] = keys.turns.first().copied();
            if let Controls::Paddles { margin, .. } = controls {
                let x = self
                    .mouse_x(Seat::ALL[index], devices.pointer_on_field(game))
                    .unwrap_or(keys.paddle.x_between(between));
                frame.paddles[index] = Some(keep_inside(x, margin));
            }
        }
        frame
    }

    pub fn take_input(&mut self, game: &dyn Game, devices: &Devices) -> TickInput {
        let paddles = self.frame_state(game, 1.0, devices).paddles;
        let mut input = TickInput::default();
        for (index, player) in input.players.iter_mut().enumerate() {
            player.paddle = paddles[index].map_or(PaddleX::default(), PaddleX::nearest);
            player.turn = self.players[index].turns.pop_at(0);
            player.button = std::mem::take(&mut self.players[index].button);
        }
        input
    }
}
