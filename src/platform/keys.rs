//! Describes a key event by the key's position, its meaning and its label.

use winit::event::KeyEvent;
use winit::keyboard::{self, KeyCode, KeyLocation, ModifiersState, NamedKey, PhysicalKey};
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;

use crate::app::KeyPress;
use crate::settings::Key;

/// The end of Unicode's Latin letters.
const LAST_LATIN: char = '\u{24f}';

pub fn describe(event: &KeyEvent) -> KeyPress {
    let position = match event.physical_key {
        PhysicalKey::Code(code) => key_at(code),
        PhysicalKey::Unidentified(_) => None,
    };
    // The keypad's digits keep their names, which tell them from the top row's.
    let label =
        label(&event.key_without_modifiers()).filter(|_| event.location != KeyLocation::Numpad);
    let typed =
        event.text.as_ref().and_then(|text| text.chars().last()).filter(|it| !it.is_control());
    KeyPress { position, meaning: meaning(&event.logical_key, position), label, typed }
}

/// What is left of a press for the game while modifiers are `held`. Most such presses are shortcuts
/// of the desktop's. On macOS `alt_types` letters, as AltGr does elsewhere.
pub fn with_modifiers(press: KeyPress, held: ModifiersState, alt_types: bool) -> Option<KeyPress> {
    if held.super_key() {
        return None;
    }
    if held.alt_key() && press.meaning == Some(Key::Enter) {
        return Some(KeyPress { meaning: Some(Key::F11), ..KeyPress::default() });
    }
    if held.alt_key() {
        return alt_types.then_some(KeyPress { typed: press.typed, ..KeyPress::default() });
    }
    if held.control_key() {
        // Ctrl can be a steering key, so the others go on steering while it is held.
        let meaning = press.meaning.filter(|key| !key.is_letter());
        return Some(KeyPress { meaning, typed: None, ..press });
    }
    Some(press)
}

fn character(key: &keyboard::Key) -> Option<char> {
    match key {
        keyboard::Key::Character(text) => text.parse().ok(),
        _ => None,
    }
}

/// Keyboards for other scripts carry the US letters as well, and their keys go by those.
fn label(key: &keyboard::Key) -> Option<char> {
    let character = character(key).filter(|&it| it <= LAST_LATIN && !it.is_control())?;
    Some(character.to_uppercase().to_string().parse().unwrap_or(character))
}

fn meaning(key: &keyboard::Key, position: Option<Key>) -> Option<Key> {
    if let keyboard::Key::Named(named) = key {
        return named_key(*named);
    }
    match character(key)? {
        ',' | '<' => Some(Key::Comma),
        '.' | '>' => Some(Key::Period),
        letter if letter.is_ascii_alphabetic() => letter.to_string().parse().ok(),
        // On a layout without Latin letters, position decides.
        other if other > LAST_LATIN => position,
        _ => None,
    }
}

fn named_key(named: NamedKey) -> Option<Key> {
    Some(match named {
        NamedKey::ArrowUp => Key::Up,
        NamedKey::ArrowDown => Key::Down,
        NamedKey::ArrowLeft => Key::Left,
        NamedKey::ArrowRight => Key::Right,
        NamedKey::Home => Key::Home,
        NamedKey::End => Key::End,
        NamedKey::PageUp => Key::PageUp,
        NamedKey::PageDown => Key::PageDown,
        NamedKey::Enter => Key::Enter,
        NamedKey::Backspace => Key::Backspace,
        NamedKey::Tab => Key::Tab,
        NamedKey::Space => Key::Space,
        NamedKey::Escape => Key::Escape,
        NamedKey::F3 => Key::F3,
        NamedKey::F11 => Key::F11,
        _ => return None,
    })
}

fn key_at(code: KeyCode) -> Option<Key> {
    macro_rules! table {
        ($($code:ident => $key:ident)*; $($same:ident)*) => {
            match code {
                $(KeyCode::$code => Some(Key::$key),)*
                $(KeyCode::$same => Some(Key::$same),)*
                _ => None,
            }
        };
    }
    table! {
        ArrowUp => Up  ArrowDown => Down  ArrowLeft => Left  ArrowRight => Right  NumpadEnter => Enter
        KeyA => A  KeyB => B  KeyC => C  KeyD => D  KeyE => E  KeyF => F  KeyG => G  KeyH => H  KeyI => I
        KeyJ => J  KeyK => K  KeyL => L  KeyM => M  KeyN => N  KeyO => O  KeyP => P  KeyQ => Q  KeyR => R
        KeyS => S  KeyT => T  KeyU => U  KeyV => V  KeyW => W  KeyX => X  KeyY => Y  KeyZ => Z;
        Digit0 Digit1 Digit2 Digit3 Digit4 Digit5 Digit6 Digit7 Digit8 Digit9
        Numpad0 Numpad1 Numpad2 Numpad3 Numpad4 Numpad5 Numpad6 Numpad7 Numpad8 Numpad9
        Comma Period Slash Semicolon Quote Minus Equal Backslash Backquote
        BracketLeft BracketRight ShiftLeft ShiftRight ControlLeft ControlRight
        Home End PageUp PageDown Insert Delete Backspace Tab Enter Space Escape F3 F11
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn typed(text: &str) -> keyboard::Key {
        keyboard::Key::Character(text.into())
    }

    #[test]
    fn a_latin_letter_means_itself_and_another_script_goes_by_position() {
        assert_eq!(meaning(&typed("m"), Some(Key::Semicolon)), Some(Key::M));
        assert_eq!(meaning(&typed("M"), Some(Key::Semicolon)), Some(Key::M));
        assert_eq!(meaning(&typed(","), Some(Key::M)), Some(Key::Comma));
        assert_eq!(meaning(&typed("é"), Some(Key::P)), None);
        assert_eq!(meaning(&typed("ь"), Some(Key::M)), Some(Key::M));
    }

    #[test]
    fn a_shortcut_types_nothing_and_commands_nothing_but_fullscreen() {
        let v = KeyPress { typed: Some('v'), ..Key::V.into() };
        let steers_only = KeyPress { position: Some(Key::V), ..KeyPress::default() };
        assert_eq!(with_modifiers(v, ModifiersState::SHIFT, false), Some(v));
        assert_eq!(with_modifiers(v, ModifiersState::CONTROL, false), Some(steers_only));
        assert_eq!(with_modifiers(v, ModifiersState::ALT, false), None);
        assert_eq!(with_modifiers(v, ModifiersState::SUPER, true), None);
        let option_v = with_modifiers(v, ModifiersState::ALT, true).unwrap();
        assert_eq!((option_v.typed, option_v.meaning), (Some('v'), None));
        let alt_enter = with_modifiers(Key::Enter.into(), ModifiersState::ALT, false).unwrap();
        assert_eq!(alt_enter.meaning, Some(Key::F11));
    }

    #[test]
    fn labels_are_single_latin_capitals() {
        let labels = ["q", "ù", "ß", "ф", "ab"].map(|text| label(&typed(text)));
        assert_eq!(labels, [Some('Q'), Some('Ù'), Some('ß'), None, None]);
    }
}
