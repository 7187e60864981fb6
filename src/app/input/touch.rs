//! Turns fingers on a touchscreen into the mouse's actions, and into swipes.
//!
//! In a menu a finger clicks as it comes down, like the mouse's button. Over a game it may be the
//! start of a swipe or a drag, so there it clicks when it is lifted without having travelled.

use std::time::Duration;

use arrayvec::ArrayVec;

use super::{Action, Actions, InputContext, Pointer};
use crate::app::{Touch, TouchPhase};
use crate::geometry::{Direction, Rect, Size, Vec2, vec2};
use crate::settings::KeySet;

/// How far a finger travels for a swipe, as a share of the window's shorter side.
const SWIPE_SHARE: f32 = 0.04;
/// The side of the area that pauses, as the same share.
const PAUSE_SHARE: f32 = 0.12;

#[derive(Default)]
pub struct Touchscreen {
    /// In the order in which they came down.
    fingers: ArrayVec<Finger, 10>,
    /// Whether it was used after the mouse and the keys.
    is_in_use: bool,
}

struct Finger {
    id: u64,
    /// What the screen was doing when it came down.
    context: InputContext,
    /// Whether a first finger was down already. It stays second when that one is lifted.
    is_second: bool,
    /// Where its next swipe is measured from.
    swipe_start: Vec2,
    last_swipe: Option<Direction>,
}

/// A finger has no right click, so a tap here pauses. It is at the right edge, under the figures.
pub fn pause_button(window: Size) -> Rect {
    let side = PAUSE_SHARE * shorter_side(window);
    // It reaches past the window, so that its picture lies outside the field.
    Rect::around(vec2(window.width as f32 - 0.24 * side, 1.5 * side), Vec2::splat(side))
}

fn shorter_side(window: Size) -> f32 {
    window.width.min(window.height) as f32
}

fn is_over_game(context: InputContext) -> bool {
    context.is_playing() || context == InputContext::Ready
}

impl Touchscreen {
    pub fn is_in_use(&self) -> bool {
        self.is_in_use
    }

    pub fn is_touched(&self) -> bool {
        !self.fingers.is_empty()
    }

    /// The mouse or the keys have taken over.
    pub fn put_aside(&mut self) {
        self.is_in_use = false;
    }

    /// The desktop may not report the lifting of a finger that is down now.
    pub fn release_all(&mut self) {
        self.fingers.clear();
    }

    pub fn actions(
        &mut self,
        touch: Touch,
        now: Duration,
        context: InputContext,
        window: Size,
        pointer: &mut Pointer,
    ) -> Actions {
        self.is_in_use = true;
        let mut actions = Actions::new();
        if touch.phase == TouchPhase::Down {
            self.fingers.retain(|finger| finger.id != touch.finger);
            if !pointer.click(now) || self.fingers.is_full() {
                return actions;
            }
            if context.is_playing() && pause_button(window).contains(touch.at) {
                actions.push(Action::Pause);
                return actions;
            }
            self.fingers.push(Finger {
                id: touch.finger,
                context,
                is_second: self.fingers.iter().any(|finger| !finger.is_second),
                swipe_start: touch.at,
                last_swipe: None,
            });
        }
        let Some(index) = self.fingers.iter().position(|finger| finger.id == touch.finger) else {
            return actions;
        };
        // A second finger must not snatch the paddles from the first. It is the action button.
        let points = !self.fingers[index].is_second || context != InputContext::PlayingPaddles;
        if points && pointer.move_to(touch.at) {
            actions.push(Action::PointerMoved);
        }
        actions.extend(match touch.phase {
            TouchPhase::Down if !points => Some(Action::Button(KeySet::First)),
            TouchPhase::Down => (!is_over_game(context)).then_some(Action::Click),
            TouchPhase::Moved => {
                let swipe = self.fingers[index].swipe_to(touch.at, window);
                swipe.filter(|_| is_over_game(context)).map(Action::Swipe)
            }
            TouchPhase::Up | TouchPhase::Cancelled => {
                let finger = self.fingers.remove(index);
                let is_tap = touch.phase == TouchPhase::Up && finger.last_swipe.is_none();
                let waited = matches!(context, InputContext::Ready | InputContext::PlayingTurns);
                let clicks = is_tap && waited && finger.context == context;
                Some(if clicks { Action::Click } else { Action::ClickReleased })
            }
        });
        actions
    }
}

impl Finger {
    /// The new direction, if the finger has travelled far enough in one. So one stroke with a
    /// corner in it makes two turns, and a long straight one makes only one.
    fn swipe_to(&mut self, at: Vec2, window: Size) -> Option<Direction> {
        let travel = at - self.swipe_start;
        if travel.length() < SWIPE_SHARE * shorter_side(window) {
            return None;
        }
        self.swipe_start = at;
        // The direction that it has counts for more, so that a slanting stroke does not zigzag.
        let weight = |way: Direction| if Some(way) == self.last_swipe { 2.0 } else { 1.0 };
        let along = |way: &Direction| travel.dot(way.vector()) * weight(*way);
        let way =
            Direction::ALL.into_iter().max_by(|one, other| along(one).total_cmp(&along(other)))?;
        (self.last_swipe.replace(way) != Some(way)).then_some(way)
    }
}
