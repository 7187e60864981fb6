//! The one place where keys and buttons become actions.

use super::{Action, InputContext, KeyPress, SeekBy};
use crate::app::Button;
use crate::settings::{ActiveKeys, Bindings, Key};

/// Whether a key with this meaning does something during play, and so is not offered for steering.
pub fn has_fixed_job(meaning: Key) -> bool {
    meaning.is_reserved() || in_play(meaning).or(anywhere(meaning)).is_some()
}

pub fn key_down(press: KeyPress, context: InputContext, bindings: ActiveKeys) -> Option<Action> {
    let command = press.command(bindings);
    let steer = press.steer(bindings).map(Action::Steer);
    let action = match context {
        InputContext::Binding if press.meaning == Some(Key::Escape) => Some(Action::Back),
        InputContext::Binding => Some(Action::Bind(press)),
        InputContext::Typing => typing(press).or(match press.meaning {
            Some(Key::Enter) => Some(Action::Confirm),
            Some(Key::Escape) => Some(Action::Back),
            Some(Key::Tab) => Some(Action::NextControl),
            _ => None,
        }),
        InputContext::PlayingPaddles | InputContext::PlayingTurns => {
            let button = press.position.and_then(|key| bindings.set_with_action_key(key));
            steer.or(command.and_then(in_play)).or(button.map(Action::Button))
        }
        InputContext::Ready => steer.or(command.and_then(in_menu)),
        InputContext::Menu | InputContext::Results => {
            focus_move(press, bindings).or(command.and_then(in_menu))
        }
        // Nothing is steered in a replay, so no letter has to give way.
        InputContext::Replay => press.meaning.and_then(|key| seek(key).or(in_replay(key))),
    };
    action.or(command.and_then(anywhere))
}

pub fn key_repeat(press: KeyPress, context: InputContext, bindings: ActiveKeys) -> Option<Action> {
    match context {
        InputContext::Menu => focus_move(press, bindings),
        InputContext::Ready | InputContext::PlayingPaddles => {
            press.steer(bindings).map(Action::SteerRepeated)
        }
        InputContext::Replay => press.meaning.and_then(seek),
        InputContext::Typing => typing(press),
        InputContext::PlayingTurns | InputContext::Results | InputContext::Binding => None,
    }
}

pub fn key_up(press: KeyPress, bindings: ActiveKeys) -> Option<Action> {
    (press.command(bindings) == Some(Key::R)).then_some(Action::RestartReleased)
}

pub fn button_down(button: Button, context: InputContext) -> Action {
    match button {
        Button::Left => Action::Click,
        Button::Right if context.is_playing() => Action::Pause,
        Button::Right => Action::Back,
    }
}

/// The default steering keys always work in menus, so that no binding can lock a player out.
fn focus_move(press: KeyPress, bindings: ActiveKeys) -> Option<Action> {
    let steer = press.steer(Bindings::default().active(1)).or(press.steer(bindings))?;
    Some(Action::Move(steer.direction))
}

fn typing(press: KeyPress) -> Option<Action> {
    match (press.typed, press.meaning) {
        (Some(character), _) => Some(Action::Type(character)),
        (None, Some(Key::Backspace)) => Some(Action::Erase),
        (None, key) => key?.arrow().map(Action::Move),
    }
}

fn anywhere(key: Key) -> Option<Action> {
    match key {
        Key::M => Some(Action::Mute),
        Key::F11 => Some(Action::Fullscreen),
        Key::F3 => Some(Action::FrameTimes),
        _ => None,
    }
}

fn in_play(key: Key) -> Option<Action> {
    match key {
        Key::Enter | Key::P | Key::Escape => Some(Action::Pause),
        Key::R => Some(Action::Restart),
        _ => None,
    }
}

fn in_menu(key: Key) -> Option<Action> {
    match key {
        Key::Enter | Key::Space => Some(Action::Confirm),
        Key::Escape => Some(Action::Back),
        Key::P => Some(Action::Pause),
        Key::R => Some(Action::Restart),
        Key::G => Some(Action::Race),
        Key::V => Some(Action::Watch),
        Key::C => Some(Action::SaveClip),
        Key::F => Some(Action::ShowFile),
        Key::T => Some(Action::TakeOver),
        Key::N => Some(Action::NextPlayer),
        Key::Tab => Some(Action::NextControl),
        _ => None,
    }
}

fn in_replay(key: Key) -> Option<Action> {
    match key {
        Key::Enter | Key::Space => Some(Action::Pause),
        _ => key.arrow().map(Action::Move).or(in_menu(key)),
    }
}

fn seek(key: Key) -> Option<Action> {
    match key {
        Key::Comma => Some(Action::Seek(SeekBy::Tick, -1)),
        Key::Period => Some(Action::Seek(SeekBy::Tick, 1)),
        Key::Left => Some(Action::Seek(SeekBy::TwoSeconds, -1)),
        Key::Right => Some(Action::Seek(SeekBy::TwoSeconds, 1)),
        Key::PageUp => Some(Action::Seek(SeekBy::Tenth, -1)),
        Key::PageDown => Some(Action::Seek(SeekBy::Tenth, 1)),
        Key::Home => Some(Action::Seek(SeekBy::Whole, -1)),
        Key::End => Some(Action::Seek(SeekBy::Whole, 1)),
        _ => None,
    }
}
