//! Where an arrow key takes the focus.

use super::control::{Control, ControlKind};
use crate::geometry::{Direction, Rect};

/// Sideways within a row of buttons, or to the next row in reading order, wrapping at the ends.
pub fn by_rows(controls: &[Control], from: usize, direction: Direction) -> usize {
    // Any control but a button is a row of its own.
    let share_a_row = |one: usize, other: usize| {
        let is_button = |index: usize| {
            matches!(controls[index].kind, ControlKind::Button(..) | ControlKind::Tile(_))
        };
        let are_level = controls[one].rect.min.y == controls[other].rect.min.y;
        one == other || is_button(one) && is_button(other) && are_level
    };
    let count = controls.len();
    let is_forward = matches!(direction, Direction::Down | Direction::Right);
    let stride = if is_forward { 1 } else { count - 1 };
    let mut onward = (1..count).map(|steps| (from + steps * stride) % count);
    if matches!(direction, Direction::Left | Direction::Right) {
        return onward.find(|&index| share_a_row(index, from)).unwrap_or(from);
    }

    let row_of = |member| (0..count).filter(move |&index| share_a_row(index, member));
    let Some(in_next_row) = onward.find(|&index| !share_a_row(index, from)) else { return from };
    let landing = if row_of(from).count() == 1 {
        // From a lone control, the first of a row is the natural one to land on.
        row_of(in_next_row).next()
    } else {
        let left = |index: usize| controls[index].rect.min.x;
        row_of(in_next_row).min_by_key(|&index| (left(index) - left(from)).abs() as u32)
    };
    landing.unwrap_or(in_next_row)
}

/// To the nearest control that lies that way. The buttons on a card are passed over, unless
/// nothing else lies that way: then the arrow goes from the card to them.
pub fn by_position(controls: &[Control], from: usize, direction: Direction) -> usize {
    let rect = |index: usize| controls[index].rect;
    let card_under = |index: usize| (0..index).find(|&card| rect(card).encloses(rect(index)));
    let own_card = card_under(from);
    let is_candidate = |&index: &usize| card_under(index).is_none_or(|card| Some(card) == own_card);
    let distances = (0..controls.len())
        .filter(is_candidate)
        .filter_map(|index| Some((distance(rect(from), rect(index), direction)?, index)));
    let nearest = distances.min().map(|(_, index)| index);
    let first_button = (from..controls.len()).find(|&index| card_under(index) == Some(from));
    match own_card {
        // From a card's button, any way but to the next button leads back to the card.
        Some(card) => nearest.filter(|&index| card_under(index).is_some()).unwrap_or(card),
        None => nearest.or(first_button).unwrap_or(from),
    }
}

/// How far `to` lies in a direction, if it does. Sideways, it must be level with `from`.
fn distance(from: Rect, to: Rect, direction: Direction) -> Option<u32> {
    let along = direction.vector();
    let across = along.perpendicular();
    let offset = to.centre() - from.centre();
    let reach = (from.size() + to.size()) * 0.5;
    let gap_along = offset.dot(along) - reach.dot(along.abs());
    let gap_across = (offset.dot(across).abs() - reach.dot(across.abs())).max(0.0);
    let lies_that_way = gap_along >= 0.0 && (along.x == 0.0 || gap_across == 0.0);
    lies_that_way.then_some((gap_along + gap_across / 4.0).round() as u32)
}
