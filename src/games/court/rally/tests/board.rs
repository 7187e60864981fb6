//! Each thing on a board, met by a ball that is put in its way.

use crate::games::court::Ball;
use crate::games::court::rally::board::Board;
use crate::games::court::rally::picture::{Cell, Picture};
use crate::games::court::rally::stage::{BossSpec, Fight};
use crate::games::court::rally::{Rally, Terms, V2, V3};
use crate::games::{Assists, Rules, StageId, TickInput};
use crate::geometry::{Vec2, vec2};

/// A game with a ball on its way up from below the picture's second column. The rows in `text` are
/// separated by spaces, and may be short.
pub fn game_under(terms: Terms, text: &str, boss: Option<BossSpec>, fight: Option<Fight>) -> Rally {
    let rows = String::from_iter(text.split(' ').map(|row| format!("{row:.<21}\n")));
    let mut rally = Rally::new(terms, None, Assists::NONE, 0);
    rally.board = Board::new(&Picture::try_from(rows).unwrap(), boss, fight, 0);
    rally.court.flights.clear();
    rally.court.add_ball(Ball::new(Cell { column: 1, row: 7 }.centre(), vec2(0.0, -2.0)));
    rally
}

fn game(text: &str, boss: Option<BossSpec>) -> Rally {
    game_under(V2, text, boss, None)
}

pub fn king() -> Option<BossSpec> {
    V2.stages.get(StageId { world: 1, number: 8 }).boss
}

pub fn play(rally: &mut Rally, ticks: u32) {
    (0..ticks).for_each(|_| rally.tick(rally.demo_input()));
}

fn velocity_after(text: &str, ticks: u32) -> Vec2 {
    let mut rally = game(text, None);
    play(&mut rally, ticks);
    rally.court.ball().velocity
}

#[test]
fn a_hard_brick_turns_the_ball_back_unless_it_is_on_fire() {
    assert!(velocity_after(".%.......*** . .", 150).y > 0.0);
    assert!(velocity_after(".%.......*** . .f", 150).y < 0.0);
}

#[test]
fn pickups_add_two_balls_and_widen_the_paddles_by_half() {
    let mut rally = game(".m.......*** . .w", None);
    let half_width = rally.court.dimensions.paddle_half_width;
    play(&mut rally, 220);
    assert_eq!(rally.court.balls().count(), 3);
    assert_eq!(rally.court.dimensions.paddle_half_width, 1.5 * half_width);
}

#[test]
fn a_portal_sends_the_ball_on_from_its_twin_as_it_was() {
    let mut rally = game(".A...A.......***", None);
    play(&mut rally, 200);
    assert_eq!(rally.court.ball().at.x, Cell { column: 5, row: 0 }.centre().x);
    assert_eq!(rally.court.ball().velocity, vec2(0.0, -2.0));
}

#[test]
fn one_well_pulls_and_the_other_pushes() {
    assert!(velocity_after("..W.......***", 150).x > 0.5);
    assert!(velocity_after("..V.......***", 110).x < -0.3);
}

#[test]
fn only_a_last_gem_comes_to_the_ball_at_once() {
    for (text, drifts) in [("..........*", true), ("..........***", false)] {
        let mut rally = game(text, None);
        let home = rally.board.gems.list[0].gem.home;
        play(&mut rally, 200);
        let item = rally.board.gems.list[0];
        assert_eq!((item.gem.home.x < home.x, item.swell > 0.0), (drifts, drifts));
    }
}

#[test]
fn since_version_3_neither_a_last_gem_nor_a_boss_drifts_to_the_ball() {
    for (terms, drifts) in [(V2, true), (V3, false)] {
        let with_gem = game_under(terms, "..........*", None, None);
        let mut with_boss = game_under(terms, ".....K.........K", king(), None);
        with_boss.board.boss.as_mut().unwrap().health = 1;
        for (mut rally, drifted_past) in [(with_gem, 639.0), (with_boss, 530.0)] {
            play(&mut rally, 260);
            assert_eq!(rally.board.targets().next().unwrap().x < drifted_past, drifts);
        }
    }
}

#[test]
fn since_version_3_a_blast_takes_the_gems_near_it() {
    for (terms, left) in [(V2, 9), (V3, 6)] {
        let mut rally = game_under(terms, "...*@ .!!!.....****** ...*", None, None);
        play(&mut rally, 170);
        assert_eq!(rally.board.gems.list.len(), left);
    }
}

#[test]
fn a_star_sets_off_the_stars_near_it_and_a_plain_gem_ends_the_chain() {
    let mut rally = game_under(V3, ".+++**.......******", None, None);
    play(&mut rally, 200);
    assert_eq!(rally.board.gems.list.len(), 7);
}

#[test]
fn a_gate_stops_fire_and_opens_to_the_key() {
    for (text, passes) in [(".G....k..****** . . . .f", false), (".G.......****** . . . .k", true)]
    {
        let mut rally = game_under(V3, text, None, None);
        play(&mut rally, 170);
        assert_eq!(rally.court.ball().velocity.y < 0.0, passes);
    }
}

#[test]
fn a_fan_bends_the_ball_only_downwind() {
    assert!(velocity_after(").......***", 150).x > 0.5);
    assert!(velocity_after("...(....***", 150).x < -0.5);
    assert_eq!(velocity_after("...)....***", 150).x, 0.0);
}

#[test]
fn the_king_mends_his_wall() {
    let mut rally = game(".#........K", king());
    let brick = Cell { column: 1, row: 0 }.centre();
    for (ticks, is_whole) in [(150, false), (260, true)] {
        (0..ticks).for_each(|_| rally.tick(TickInput::paddle(1280.0)));
        assert_eq!(rally.board.bricks.covers(brick), is_whole);
    }
}
