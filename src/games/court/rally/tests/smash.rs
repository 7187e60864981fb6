//! The smash, its assist and the finale.

use super::board::{game_under, play};
use crate::games::court::rally::{Rally, V2, V3};
use crate::games::court::{Ball, Smash};
use crate::games::{Presentation, Rules, Seat, Side, TickInput};
use crate::geometry::vec2;

/// The tick in which the ball of [`about_to_return`] meets the paddle.
const CONTACT: u32 = 100;
/// Enough gems to keep the finale away, out of the ball's reach.
const FAR_GEMS: &str = "******";

fn about_to_return(text: &str, charged_gems: u32) -> Rally {
    let mut rally = game_under(V3, text, None, None);
    let y = rally.court.dimensions.line(Side::Bottom) - 2.0 * CONTACT as f32 + 1.0;
    rally.court.flights[0].ball = Ball::new(vec2(640.0, y), vec2(0.0, 2.0));
    rally.charge.as_mut().unwrap().add(charged_gems);
    rally
}

fn play_pressing(rally: &mut Rally, ticks: u32, presses: impl Fn(u32, &Rally) -> bool) {
    for tick in 1..=ticks {
        let mut input = TickInput::paddle(640.0);
        input[Seat::First].button = presses(tick, rally);
        rally.tick(input);
    }
}

#[test]
fn a_press_near_the_moment_smashes_and_any_other_costs_nothing() {
    let [good, perfect] = [Smash::Good, Smash::Perfect].map(Some);
    let early = [(45, None), (52, good), (87, good), (92, perfect)];
    let late = [(108, perfect), (113, good), (122, good), (127, None)];
    for (press, expected) in early.into_iter().chain(late) {
        let mut rally = about_to_return(FAR_GEMS, 3);
        play_pressing(&mut rally, 130, |tick, _| tick == press);
        assert_eq!(rally.court.flights[0].smash, expected, "{press}");
        assert_eq!(rally.can_smash(), expected.is_none(), "{press}");
    }
}

#[test]
fn a_smash_needs_three_gems_except_in_the_finale() {
    for (text, gems, smashes) in [(FAR_GEMS, 2, false), (FAR_GEMS, 3, true), ("*****", 0, true)] {
        let mut rally = about_to_return(text, gems);
        play_pressing(&mut rally, 130, |tick, _| tick == CONTACT);
        assert_eq!(rally.court.has_smashed_ball(), smashes);
    }
}

#[test]
fn a_smash_flies_straight_through_bricks_and_shells_and_a_perfect_one_is_wider_and_recharges() {
    let text = "******....@* .........%%%W ..........@ . .........*.*";
    for (press, gems_left, is_charged) in [(70, 7, false), (CONTACT, 6, true)] {
        let mut rally = about_to_return(text, 3);
        play_pressing(&mut rally, 110, |tick, _| tick == press);
        let velocity = rally.court.ball().velocity;
        play_pressing(&mut rally, 140, |_, _| false);
        assert_eq!(rally.court.ball().velocity, velocity);
        assert_eq!((rally.board.gems.list.len(), rally.can_smash()), (gems_left, is_charged));
    }
}

#[test]
fn the_assist_smashes_only_at_something_and_never_perfectly() {
    for (text, expected) in [(FAR_GEMS, None), ("******....*", Some(Smash::Good))] {
        let mut rally = about_to_return(text, 3);
        play_pressing(&mut rally, 130, |_, rally| rally.assisted_press());
        assert_eq!(rally.court.flights[0].smash, expected);
    }
}

#[test]
fn time_slows_only_as_the_ball_nears_the_last_gem() {
    let cases =
        [(V3, ".*", true), (V3, ".*.....*", false), (V3, ".......*", false), (V2, ".*", false)];
    for (terms, text, slows) in cases {
        let mut rally = game_under(terms, text, None, None);
        assert_eq!(rally.time_scale(), 1.0);
        play(&mut rally, 65);
        assert_eq!(rally.time_scale() < 0.3, slows, "{text}");
    }
}

#[test]
fn time_slows_for_a_blast_that_will_take_the_last_gems() {
    let mut rally = game_under(V3, "..* .! ..*", None, None);
    play(&mut rally, 100);
    assert!(rally.time_scale() < 0.3);
}
