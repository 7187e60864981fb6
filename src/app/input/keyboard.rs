//! A key press as the desktop describes it, and what is known about the keyboard from such presses.

use std::collections::HashMap;

use arrayvec::ArrayVec;

use crate::geometry::Direction;
use crate::messages::Text;
use crate::settings::{ActiveKeys, Key, KeySet};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct KeyPress {
    /// Where the key is. Steering goes by this, so that W, A, S and D keep their shape anywhere.
    pub position: Option<Key>,
    /// What the desktop says that the key means. Everything but steering goes by this.
    pub meaning: Option<Key>,
    /// What the player's layout has on the key, if it is a character.
    pub label: Option<char>,
    /// What it would put in a text, with Shift and any dead key before it.
    pub typed: Option<char>,
}

/// The job that a steering key is bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Steer {
    pub set: KeySet,
    pub direction: Direction,
}

/// A key of a US keyboard, which means what its position is named for.
impl From<Key> for KeyPress {
    fn from(key: Key) -> Self {
        Self { position: Some(key), meaning: Some(key), ..Self::default() }
    }
}

impl KeyPress {
    /// What a release has in common with its press.
    pub fn id(self) -> Option<Key> {
        self.position.or(self.meaning)
    }

    /// A key that means an arrow, as the keypad's do without Num Lock, steers like that arrow.
    pub fn steer(self, bindings: ActiveKeys) -> Option<Steer> {
        let arrow = self.meaning.filter(|key| key.arrow().is_some());
        let mut keys = self.position.into_iter().chain(arrow);
        let (set, direction) = keys.find_map(|key| bindings.job_of(key))?;
        Some(Steer { set, direction })
    }

    /// The key's meaning as a command. Where a letter is also a steering key, steering wins.
    pub fn command(self, bindings: ActiveKeys) -> Option<Key> {
        self.meaning.filter(|key| !key.is_letter() || self.steer(bindings).is_none())
    }
}

#[derive(Default)]
pub struct Keyboard {
    /// In the order in which they were pressed.
    held: ArrayVec<KeyPress, 16>,
    /// By position. The desktop tells a key's label only when it is pressed.
    labels: HashMap<Key, char>,
}

impl Keyboard {
    pub fn press(&mut self, press: KeyPress) {
        self.release(press);
        if self.held.is_full() {
            self.held.remove(0);
        }
        self.held.push(press);
        self.learn_label(press);
    }

    pub fn release(&mut self, press: KeyPress) {
        self.held.retain(|held| held.id() != press.id());
    }

    pub fn release_all(&mut self) {
        self.held.clear();
    }

    /// The keys that are down, the latest last.
    pub fn held(&self) -> impl Iterator<Item = KeyPress> {
        self.held.iter().copied()
    }

    /// The name of the key at `position`, as the player's layout labels it if that is known.
    pub fn name(&self, position: Key) -> Text {
        self.labels
            .get(&position)
            .map_or_else(|| position.label(), |label| label.to_string().into())
    }

    fn learn_label(&mut self, press: KeyPress) {
        let Some(position) = press.position else { return };
        let layout_changed =
            self.labels.get(&position).is_some_and(|&known| Some(known) != press.label);
        if layout_changed {
            self.labels.clear();
        }
        if let Some(label) = press.label {
            self.labels.insert(position, label);
        }
    }
}
