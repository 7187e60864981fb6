//! Turns the mouse and the keys into each tick's input.

use arrayvec::ArrayVec;

use crate::app::input::Steer;
use crate::app::{Button, Event, KeyPress, Shared};
use crate::games::court::{KeyPaddle, keep_inside};
use crate::games::{Controls, Game, Input, PaddleX, Side};
use crate::geometry::{Direction, Vec2};
use crate::settings::KeySet;

pub struct Hands {
    /// Whether the mouse, and not the keys, last moved the bottom paddle.
    by_pointer: bool,
    /// By side.
    keys: [KeyPaddle; 2],
    /// Where the keys had each paddle a tick ago.
    before: [f32; 2],
    /// Presses that wait for a tick, in their order.
    turns: ArrayVec<Direction, 2>,
}

/// The pointer in the field's units.
fn pointer(shared: &Shared) -> Option<Vec2> {
    shared.pointer.position().map(|pixel| shared.field().to_units(pixel))
}

/// The paddle that `key` moves, and whether to the left (-1) or the right (1).
fn push_of(key: KeyPress, two_players: bool, shared: &Shared) -> Option<(Side, f32)> {
    let Steer { set, direction } = key.steer(shared.settings.get().keys)?;
    let side = if two_players && set == KeySet::Second { Side::Top } else { Side::Bottom };
    Some((side, direction.vector().x)).filter(|&(_, push)| push != 0.0)
}

impl Hands {
    pub fn new(shared: &Shared) -> Self {
        let keys = [KeyPaddle::default(); 2];
        Self {
            by_pointer: shared.pointer.is_in_use(),
            keys,
            before: keys.map(|it| it.x),
            turns: ArrayVec::new(),
        }
    }

    /// Takes the paddles where a recording left them, until a device moves.
    pub fn pick_up(&mut self, input: Input) {
        self.before = input.paddles.map(PaddleX::units);
        (self.keys, self.by_pointer) = (self.before.map(KeyPaddle::at), false);
    }

    pub fn event(&mut self, event: &Event, game: &dyn Game, shared: &Shared) {
        let turn = match (game.controls(), event) {
            (Controls::Paddles { .. }, Event::PointerMoved(_)) => {
                (self.by_pointer, self.keys[0]) = (true, KeyPaddle::default());
                None
            }
            (
                Controls::Paddles { two_players, .. },
                &Event::KeyDown(key) | &Event::KeyRepeat(key),
            ) => {
                if let Some((side, push)) = push_of(key, two_players, shared) {
                    if let Some(x) = self.pointer_x(side, shared) {
                        (self.by_pointer, self.keys[0], self.before[0]) =
                            (false, KeyPaddle::at(x), x);
                    }
                    self.keys[side as usize].press(push);
                }
                None
            }
            (Controls::Turns, &Event::KeyDown(key)) => {
                key.steer(shared.settings.get().keys).map(|steer| steer.direction)
            }
            (Controls::Turns, Event::ButtonDown(Button::Left)) => {
                pointer(shared).and_then(|at| game.turn_toward(at))
            }
            _ => None,
        };
        // Only a countdown leaves presses waiting for long, and there the newest are the meant ones.
        if let Some(turn) = turn.filter(|turn| self.turns.last() != Some(turn)) {
            if self.turns.is_full() {
                self.turns.remove(0);
            }
            self.turns.push(turn);
        }
    }

    fn pointer_x(&self, side: Side, shared: &Shared) -> Option<f32> {
        pointer(shared).filter(|_| self.by_pointer && side == Side::Bottom).map(|at| at.x)
    }

    /// One tick of the held keys. Of two opposed ones, the later wins.
    pub fn move_paddles(&mut self, controls: Controls, shared: &Shared) {
        let Controls::Paddles { two_players, margin } = controls else { return };
        self.before = self.keys.map(|paddle| paddle.x);
        for side in Side::BOTH {
            if self.pointer_x(side, shared).is_none() {
                let mut pushes =
                    shared.held.iter().filter_map(|&key| push_of(key, two_players, shared));
                let held = pushes.rfind(|&(which, _)| which == side).map_or(0.0, |(_, push)| push);
                self.keys[side as usize].tick(held, shared.settings.get().paddle_speed, margin);
            }
        }
    }

    pub fn keys_are_moving(&self) -> bool {
        self.keys.iter().any(|paddle| paddle.is_moving())
    }

    /// The newest position of each paddle that a person holds.
    pub fn paddles(&self, controls: Controls, between: f32, shared: &Shared) -> [Option<f32>; 2] {
        let Controls::Paddles { two_players, margin } = controls else { return [None; 2] };
        Side::BOTH.map(|side| {
            let (before, now) = (self.before[side as usize], self.keys[side as usize].x);
            let x = self.pointer_x(side, shared).unwrap_or(before + (now - before) * between);
            (two_players || side == Side::Bottom).then_some(keep_inside(x, margin))
        })
    }

    pub fn next_turn(&self) -> Option<Direction> {
        self.turns.first().copied()
    }

    /// In a countdown the last wish counts. Only a U-turn needs the turn before it too.
    pub fn keep_last_wish(&mut self, heading: Option<Direction>) {
        if self.turns.is_full() && self.turns.last().map(|it| it.opposite()) != heading {
            self.turns.remove(0);
        }
    }

    pub fn forget_turns(&mut self) {
        self.turns.clear();
    }

    pub fn take_input(&mut self, controls: Controls, shared: &Shared) -> Input {
        let paddles = self
            .paddles(controls, 1.0, shared)
            .map(|x| x.map_or(PaddleX::default(), PaddleX::nearest));
        Input { paddles, turn: self.turns.pop_at(0) }
    }
}
