//! The words for each person's keys.

use arrayvec::ArrayVec;

use crate::app::input::{Devices, Keyboard};
use crate::games::{Controls, MAX_PLAYERS};
use crate::geometry::Direction;
use crate::messages::{Text, text};
use crate::settings::{Bindings, KeySet};

/// By seat, the keys of each person in a game that is steered.
pub fn by_seat(
    controls: Controls,
    bindings: Bindings,
    keyboard: &Keyboard,
) -> ArrayVec<Text, MAX_PLAYERS> {
    let Controls::Turns { people } = controls else { return ArrayVec::new() };
    KeySet::ALL.into_iter().take(people).map(|set| of_set(set, bindings, keyboard)).collect()
}

/// What presses a paddle's action button, on the device that was used last.
pub fn of_button(bindings: Bindings, devices: &Devices) -> Text {
    if devices.touchscreen.is_in_use() {
        return text!("button-second-finger");
    }
    text!("button-click-or", key = devices.keyboard.name(bindings.action_key(KeySet::First)))
}

/// A line for each person.
pub fn how_to_play(controls: Controls, bindings: Bindings, keyboard: &Keyboard) -> Vec<Text> {
    let [first, second] = KeySet::ALWAYS_ACTIVE.map(|set| {
        let [_, _, left, right] = Direction::ALL.map(|way| keyboard.name(bindings.key(set, way)));
        match controls {
            Controls::Paddles { .. } => text!("two-keys", left = left, right = right),
            Controls::Turns { .. } => of_set(set, bindings, keyboard),
        }
    });
    match controls {
        Controls::Paddles { people: 1, .. } => {
            vec![text!("how-to-move", first = first, second = second)]
        }
        Controls::Paddles { .. } => {
            vec![text!("how-to-move-bottom", keys = first), text!("how-to-move-top", keys = second)]
        }
        Controls::Turns { people: 1 } => {
            vec![text!("how-to-steer", first = first, second = second)]
        }
        Controls::Turns { .. } => how_each_steers(controls, bindings, keyboard),
    }
}

fn how_each_steers(controls: Controls, bindings: Bindings, keyboard: &Keyboard) -> Vec<Text> {
    let line = |(number, keys): (u32, Text)| match number {
        1 => text!("how-to-steer-first", keys = keys),
        _ => text!("how-to-steer-other", number = number, keys = keys),
    };
    (1..).zip(by_seat(controls, bindings, keyboard)).map(line).collect()
}

/// The four keys of a set.
fn of_set(set: KeySet, bindings: Bindings, keyboard: &Keyboard) -> Text {
    let keys = Direction::ALL.map(|way| bindings.key(set, way));
    let is_default_of = |set| keys == Direction::ALL.map(|way| Bindings::default().key(set, way));
    if is_default_of(KeySet::First) {
        return text!("arrows");
    }
    if is_default_of(KeySet::Fourth) {
        return text!("keypad");
    }
    let [up, down, left, right] = keys.map(|key| keyboard.name(key));
    text!("four-keys", up = up, left = left, down = down, right = right)
}
