//! Keys by their physical position, and the four sets that move and steer.

use crate::games::court::per_tick;
use crate::geometry::Direction;
use crate::messages::{Text, label};

/// A key, named for what a US keyboard has in that position.
#[rustfmt::skip]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(strum::Display, strum::EnumString, strum::VariantArray)]
#[strum(ascii_case_insensitive)]
pub enum Key {
    Up, Down, Left, Right,
    A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
    Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9,
    Numpad0, Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9,
    Comma, Period, Slash, Semicolon, Quote, Minus, Equal, Backslash, Backquote,
    BracketLeft, BracketRight, ShiftLeft, ShiftRight, ControlLeft, ControlRight,
    Home, End, PageUp, PageDown, Insert, Delete, Backspace, Tab,
    Enter, Space, Escape, F3, F11,
}

impl Key {
    /// Whether it has a fixed job on every layout, so that its position cannot be bound.
    pub fn is_reserved(self) -> bool {
        matches!(self, Self::Enter | Self::Space | Self::Escape | Self::F3 | Self::F11)
    }

    pub fn is_letter(self) -> bool {
        (Self::A..=Self::Z).contains(&self)
    }

    /// Its name on a US keyboard, in the player's language.
    pub fn label(self) -> Text {
        if self.is_letter() { self.to_string().into() } else { label("key", &self.to_string()) }
    }

    /// Where it points, if it is an arrow.
    pub fn arrow(self) -> Option<Direction> {
        match self {
            Self::Up => Some(Direction::Up),
            Self::Down => Some(Direction::Down),
            Self::Left => Some(Direction::Left),
            Self::Right => Some(Direction::Right),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeySet {
    First,
    Second,
    Third,
    Fourth,
}

impl KeySet {
    pub const ALL: [Self; 4] = [Self::First, Self::Second, Self::Third, Self::Fourth];
    /// The sets that always work. The others work only while three or four people play.
    pub const ALWAYS_ACTIVE: [Self; 2] = [Self::First, Self::Second];
}

#[derive(Debug)]
pub struct ReservedKey;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bindings {
    /// Sixteen different keys, none of them reserved: by set, and then by direction.
    steering: [[Key; 4]; 4],
    /// Each set's action button. Where it is also a steering key, steering wins.
    actions: [Key; 4],
}

impl Default for Bindings {
    fn default() -> Self {
        let steering = [
            [Key::Up, Key::Down, Key::Left, Key::Right],
            [Key::W, Key::S, Key::A, Key::D],
            [Key::I, Key::K, Key::J, Key::L],
            [Key::Numpad8, Key::Numpad2, Key::Numpad4, Key::Numpad6],
        ];
        Self { steering, actions: [Key::Space, Key::E, Key::O, Key::Numpad0] }
    }
}

impl Bindings {
    pub fn slots() -> impl Iterator<Item = (KeySet, Direction)> {
        KeySet::ALL.into_iter().flat_map(|set| Direction::ALL.map(|direction| (set, direction)))
    }

    pub fn key(&self, set: KeySet, direction: Direction) -> Key {
        self.steering[set as usize][direction as usize]
    }

    pub fn job_of(&self, key: Key) -> Option<(KeySet, Direction)> {
        Self::slots().find(|&(set, direction)| self.key(set, direction) == key)
    }

    pub fn action_key(&self, set: KeySet) -> Key {
        self.actions[set as usize]
    }

    pub fn set_with_action_key(&self, key: Key) -> Option<KeySet> {
        KeySet::ALL.into_iter().find(|&set| self.action_key(set) == key)
    }

    /// Space does nothing else during play, so it is free for this.
    pub fn bind_action(&mut self, set: KeySet, key: Key) -> Result<(), ReservedKey> {
        if key.is_reserved() && key != Key::Space {
            return Err(ReservedKey);
        }
        self.actions[set as usize] = key;
        Ok(())
    }

    /// The keys that steer while this many `people` play.
    pub fn active(self, people: usize) -> ActiveKeys {
        ActiveKeys { bindings: self, sets: people.max(KeySet::ALWAYS_ACTIVE.len()) }
    }

    /// Binds `key`. If it had another job, that job gets the key that is replaced.
    pub fn bind(&mut self, set: KeySet, direction: Direction, key: Key) -> Result<(), ReservedKey> {
        if key.is_reserved() {
            return Err(ReservedKey);
        }
        if let Some((other_set, other_direction)) = self.job_of(key) {
            self.steering[other_set as usize][other_direction as usize] = self.key(set, direction);
        }
        self.steering[set as usize][direction as usize] = key;
        Ok(())
    }
}

/// The sets that are in use. The other sets' keys are free for commands.
#[derive(Clone, Copy, Debug)]
pub struct ActiveKeys {
    bindings: Bindings,
    sets: usize,
}

impl ActiveKeys {
    pub fn job_of(&self, key: Key) -> Option<(KeySet, Direction)> {
        self.bindings.job_of(key).filter(|&(set, _)| (set as usize) < self.sets)
    }

    pub fn set_with_action_key(&self, key: Key) -> Option<KeySet> {
        self.bindings.set_with_action_key(key).filter(|&set| (set as usize) < self.sets)
    }
}

/// How fast the keys move a paddle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum KeySpeed {
    Slow,
    #[default]
    Normal,
    Fast,
}

impl KeySpeed {
    /// In units a tick. Even the slowest is faster than any ball moves sideways.
    pub fn top(self) -> f32 {
        per_tick(match self {
            Self::Slow => 1150.0,
            Self::Normal => 1450.0,
            Self::Fast => 1900.0,
        })
    }
}
