//! A boss's weak points and attacks.

use super::board::{game_under, king, play};
use crate::games::court::Smash;
use crate::games::court::rally::stage::{AttackPattern, Fight, WeakPoint};
use crate::games::court::rally::{Rally, V3, WeakSide};
use crate::games::{Rules, TickInput, Ticks};
use crate::geometry::vec2;

fn fight(text: &str, weak_point: WeakPoint, attack: AttackPattern) -> Rally {
    game_under(V3, text, king(), Some(Fight { weak_point, attack, rest: Ticks(1) }))
}

fn weak_side(rally: &Rally) -> WeakSide {
    rally.board.boss.as_ref().unwrap().weak_side(rally.board.clock as f32)
}

#[test]
fn a_smash_doubles_a_hit_on_the_weak_point_and_only_a_perfect_one_gets_through_armour() {
    let rally = fight(".....K", WeakPoint::Crown, AttackPattern::AtBall);
    let boss = rally.board.boss.unwrap();
    let damage = |y| {
        let smashes = [None, Some(Smash::Good), Some(Smash::Perfect)];
        smashes.map(|smash| boss.damage_from(boss.at + vec2(0.0, y), smash, 0.0))
    };
    assert_eq!([damage(-70.0), damage(70.0)], [[1, 2, 2], [0, 0, 1]]);
}

#[test]
fn a_trip_through_a_portal_opens_only_the_boss_that_is_weak_to_it() {
    let cases = [
        (WeakPoint::AfterPortal, WeakSide::Everywhere),
        (WeakPoint::AfterAttack, WeakSide::Nowhere),
    ];
    for (weak_point, expected) in cases {
        let mut rally = fight(".A...A.......K", weak_point, AttackPattern::AtBall);
        assert_eq!(weak_side(&rally), WeakSide::Nowhere);
        play(&mut rally, 120);
        assert_eq!(weak_side(&rally), expected);
    }
}

#[test]
fn an_attack_costs_a_life_only_if_it_lands_on_the_middle_of_the_paddles_and_then_the_boss_opens() {
    for (aside, losses) in [(0.9, 1), (1.1, 0)] {
        let mut rally = fight(".................K", WeakPoint::AfterAttack, AttackPattern::AtBall);
        while rally.board.attacks.list.is_empty() {
            play(&mut rally, 1);
        }
        let attack = rally.board.attacks.list[0];
        play(&mut rally, attack.ticks_left - 1);
        assert_eq!((rally.goals.losses, weak_side(&rally)), (0, WeakSide::Nowhere));
        rally.tick(TickInput::paddle(attack.x + aside * attack.half_width));
        assert_eq!((rally.goals.losses, weak_side(&rally)), (losses, WeakSide::Everywhere));
    }
}
