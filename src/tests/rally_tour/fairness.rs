//! The promises that every stage keeps, however it is played.

use blipcade::app::input::KeyPaddle;
use blipcade::games::court::rally::{Rally, RallyEvent, V3};
use blipcade::games::court::{Ball, BallId, Contact, shot};
use blipcade::games::{Ending, FIELD, Rules, Seat, Setup, Side, StageId, TickInput, Ticks};
use blipcade::geometry::{Rng, vec2};
use blipcade::settings::KeySpeed;

use super::dodge::Dodger;
use super::stages;
use crate::bots;

const LEAST_WARNING_SECONDS: f32 = 0.3;
const LONGEST_CROSSING: Ticks = Ticks::from_seconds(10);

/// Follows the first ball with the slowest keys and no foresight, taking it on a random part of the
/// paddle. It dodges attacks, and smashes at random. Checks every tick, and that no life is lost.
fn shadow(setup: Setup, seed: u64, length: Ticks) -> Rally {
    let mut rally = stages::start(setup, seed);
    let mut rng = Rng::new(seed);
    let mut keys = KeyPaddle::default();
    let mut offset = 0.0;
    let mut crossing_ticks = 0;
    while rally.standing().ending.is_none() && rally.goals.played < length {
        let sizes = rally.court.dimensions;
        let before = Vec::from_iter(rally.court.balls());
        let target = before[0].at.x + offset * (sizes.reach() - 45.0);
        let dodger = Dodger { x: keys.x, speed: 0.7 * KeySpeed::Slow.top(), margin: 8.0 };
        let attacks = &rally.board.attacks.list;
        let until_attack = attacks.first().map_or(0.0, |attack| attack.ticks_left as f32);
        let ahead = until_attack.min(sizes.ticks_to_line(before[0]));
        let y = before[0].at.y + before[0].velocity.y * ahead;
        let target = dodger.steer(target, before[0].straight_to(y, sizes.ball_radius), attacks);
        keys.tick(keys.key_toward(target), KeySpeed::Slow, sizes.paddle_half_width);
        let mut input = TickInput::paddle(keys.x);
        input[Seat::First].button = rng.below(80) == 0;
        rally.tick(input);
        check_attacks(&rally);

        crossing_ticks += 1;
        let is_return = |it: &Contact| matches!(it, Contact::Returned(BallId(0), _));
        if rally.court.contacts().iter().any(is_return) || rally.court.is_serving() {
            offset = rng.between(-1.0, 1.0);
            crossing_ticks = 0;
        }
        let context = (setup, seed, rally.cleared, rally.goals.played);
        assert!(crossing_ticks < LONGEST_CROSSING.0, "trapped: {context:?}");
        assert_eq!(rally.goals.losses, 0, "out of reach: {context:?}");
        if rally.court.balls().count() == before.len() && !rally.court.is_serving() {
            for (index, (before, after)) in before.into_iter().zip(rally.court.balls()).enumerate()
            {
                let (deflections, warning) = judge(&rally, BallId(index), before, after);
                assert!(deflections < 5, "grazed: {context:?}");
                assert!(warning >= LEAST_WARNING_SECONDS, "{warning} s of warning: {context:?}");
            }
        }
    }
    rally
}

/// Every attack is shown a second ahead, and wherever the ball comes down, some safe place for the
/// paddles reaches it.
fn check_attacks(rally: &Rally) {
    let attacks = &rally.board.attacks.list;
    if attacks.first().is_none_or(|attack| attack.age > 1) {
        return;
    }
    assert!(attacks.iter().all(|attack| attack.ticks_left >= Ticks::PER_SECOND));
    let sizes = rally.court.dimensions;
    let room = sizes.paddle_half_width..=FIELD.max.x - sizes.paddle_half_width;
    let is_safe = |x: f32| room.contains(&x) && !attacks.iter().any(|attack| attack.covers(x));
    for ball_x in (7..=1273).step_by(6) {
        let places = (-20..=20).map(|step| ball_x as f32 + step as f32 / 20.0 * sizes.reach());
        assert!(places.into_iter().any(is_safe), "a ball at {ball_x} and {attacks:?}");
    }
}

/// How often colliders turned a ball in the last tick and, if anything but a paddle, a rail or its
/// own spin turned it, the seconds until it would reach a paddle.
fn judge(rally: &Rally, id: BallId, before: Ball, after: Ball) -> (usize, f32) {
    let contacts = rally.court.contacts();
    let deflections =
        contacts.iter().filter(|it| matches!(it, Contact::Deflected(ball, _) if *ball == id));
    let is_returned =
        contacts.iter().any(|it| matches!(it, Contact::Returned(ball, _) if *ball == id));
    let is_delivered = contacts.contains(&Contact::Delivered(id));
    let mut kinds = rally.events.new_ones().iter().map(|event| event.kind);
    let is_smashed = kinds.any(|it| matches!(it, RallyEvent::Smashed(_))) && id == BallId(0);
    let is_smashed = is_smashed && after.velocity.length() > before.velocity.length();
    let is_turned = after.spin == 0.0 && after.velocity.y != before.velocity.y;
    let ticks = (rally.court.dimensions.line(after.heading()) - after.at.y) / after.velocity.y;
    let needs_warning = is_delivered || is_smashed || (is_turned && !is_returned);
    (deflections.count(), if needs_warning { ticks / Ticks::PER_SECOND as f32 } else { f32::MAX })
}

#[test]
fn on_every_stage_the_ball_gives_warning_stays_in_reach_and_is_never_trapped_or_grazed() {
    for (stage, setup) in stages::all() {
        for seed in 0..3 {
            let rally = shadow(setup, seed, Ticks::from_seconds(600));
            assert_eq!(rally.standing().ending, Some(Ending::Won), "{stage}");
            let mut kinds = rally.events.new_ones().iter().map(|event| event.kind);
            assert!(kinds.any(|it| matches!(it, RallyEvent::StageCleared { .. })), "{stage}");
        }
    }
}

#[test]
fn the_slowest_keys_reach_any_smash_even_if_they_start_300_ms_late() {
    let speed = V3.smash.unwrap().speed;
    let reaction_ticks = (LEAST_WARNING_SECONDS * Ticks::PER_SECOND as f32) as u32;
    let sizes = stages::start(stages::score_run(), 0).court.dimensions;
    for paddle_x in (100..=1180).step_by(60) {
        for offset in (-10..=10).map(|step| step as f32 / 10.0) {
            let mut keys = KeyPaddle::at(paddle_x as f32);
            let at = vec2(keys.x + offset * sizes.reach(), sizes.line(Side::Bottom));
            let ball = Ball::new(at, vec2(shot::slope(offset), -1.0).unit() * speed);
            let landing = ball.straight_to(sizes.line(Side::Top), sizes.ball_radius);
            for _ in reaction_ticks..sizes.ticks_to_line(ball) as u32 {
                keys.tick(keys.key_toward(landing), KeySpeed::Slow, sizes.paddle_half_width);
            }
            assert!((keys.x - landing).abs() <= sizes.reach(), "{paddle_x}, {offset}");
        }
    }
}

#[test]
fn the_score_run_goes_on_past_its_top_speed_and_stays_fair() {
    let rally = shadow(stages::score_run(), 1, Ticks::from_seconds(3600));
    assert!(rally.cleared > 24, "{}", rally.cleared);
}

#[test]
fn a_stage_is_the_same_whatever_the_seed() {
    for (stage, setup) in stages::all() {
        let [one, other] = [1, 2].map(|seed| {
            let mut game = setup.start(seed);
            bots::record(&mut *game, setup, seed, |game, at| {
                (at.0 < 2000).then(|| game.demo_input())
            });
            (game.focus(), game.standing())
        });
        assert_eq!(one, other, "{stage}");
    }
}

/// Keeps the paddles away from every ball until `misses` have cost a life, or the game ends.
fn dodge(rally: &mut Rally, misses: u32) {
    while rally.goals.losses < misses && rally.standing().ending.is_none() {
        let away = if rally.focus().x < 640.0 { 1280.0 } else { 0.0 };
        rally.tick(TickInput::paddle(away));
    }
}

#[test]
fn three_misses_lose_a_stage_unless_lives_are_endless() {
    for (endless_lives, losses, ending) in [(false, 3, Some(Ending::Lost)), (true, 5, None)] {
        let mut setup = stages::setup(StageId { world: 1, number: 1 });
        setup.assists.endless_lives = endless_lives;
        let mut rally = stages::start(setup, 0);
        dodge(&mut rally, 5);
        assert_eq!((rally.goals.losses, rally.standing().ending), (losses, ending));
    }
}

#[test]
fn only_the_last_ball_costs_a_life() {
    let mut rally = stages::start(stages::setup(StageId { world: 1, number: 1 }), 0);
    while rally.court.is_serving() {
        rally.tick(TickInput::default());
    }
    let ball = rally.court.ball();
    rally.court.add_ball(ball);
    let mut losses = Vec::new();
    while rally.goals.losses == 0 {
        rally.tick(TickInput::paddle(0.0));
        let kinds = rally.events.new_ones().iter().map(|event| event.kind);
        losses.extend(
            kinds.filter(|it| matches!(it, RallyEvent::ExtraBallLost | RallyEvent::LifeLost)),
        );
    }
    assert_eq!(losses, [RallyEvent::ExtraBallLost, RallyEvent::LifeLost]);
}
