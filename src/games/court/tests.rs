//! Properties of the ball and paddles that hold in every court game.

use super::*;
use crate::games::{Events, PaddleX, Side};
use crate::geometry::{Capsule, Rng, Vec2, vec2};

const DIMENSIONS: Dimensions =
    Dimensions { ball_radius: 5.0, paddle_half_width: 75.0, paddle_depth: 5.0 };

fn mirror(ball: &mut Ball, _: PaddleHit) -> u8 {
    ball.velocity.y = -ball.velocity.y;
    0
}

/// A flight that loses no distance is a straight line folded into the field.
#[test]
fn at_any_speed_the_ball_stays_in_and_each_crossing_is_one_hit() {
    let mut rng = Rng::new(5);
    let wall_to_wall = Dimensions { paddle_half_width: 640.0, ..DIMENSIONS };
    for top_speed in [3.0, 40.0, 3000.0].repeat(30) {
        let velocity = vec2(rng.between(-top_speed, top_speed), rng.between(0.3, 1.0) * top_speed);
        let start = Ball::new(vec2(rng.between(5.0, 1275.0), 10.0), velocity);
        let mut court = Court::new(wall_to_wall, start);
        let mut hits = 0;
        let ticks = (20_000.0 / top_speed) as u32;
        for _ in 0..ticks {
            court.tick(Default::default(), &mut Events::<CourtEvent>::default(), |ball, hit| {
                hits += 1;
                mirror(ball, hit)
            });
            let Vec2 { x, y } = court.ball().at;
            assert!((4.99..=1275.01).contains(&x) && (9.99..=710.01).contains(&y), "{x}, {y}");
        }
        let flown = velocity.y * ticks as f32;
        assert!((flown / 700.0 - hits as f32 - 0.5).abs() <= 0.501, "{hits} hits in {flown}");
        assert!((court.ball().at.x - start.straight_to(10.0 + flown, 5.0)).abs() < 0.5);
    }
}

/// The shot off a paddle that follows `gesture`, as reported `rate` times a second.
fn shot_from(gesture: impl Fn(f32) -> f32, rate: f32, phase: f32) -> Ball {
    let mut court = Court::new(DIMENSIONS, Ball::new(vec2(660.0, 470.0), vec2(0.0, 2.0)));
    for tick in 1..=120 {
        let reported = ((tick as f32 / 240.0 * rate + phase).floor() - phase) / rate;
        let paddle = PaddleInput::moved_to(PaddleX::nearest(gesture(reported - 0.5)));
        court.tick([paddle; 2], &mut Events::<CourtEvent>::default(), |ball, hit| {
            shot::strike(ball, hit, 2.0);
            0
        });
    }
    assert_eq!(court.ball().heading(), Side::Top);
    court.ball()
}

#[test]
fn one_gesture_gives_one_shot_from_any_mouse() {
    for speed in [-700.0, -250.0, 0.0, 400.0, 3000.0] {
        let gesture = |seconds: f32| 640.0 + speed * seconds;
        for (rate, phase) in
            [60.0, 125.0, 1000.0].into_iter().flat_map(|hz| [(hz, 0.01), (hz, 0.4), (hz, 0.9)])
        {
            let shot = shot_from(gesture, rate, phase);
            let best = shot_from(gesture, 1000.0, 0.01);
            assert!(
                (shot.spin - (speed / 1000.0).min(1.0)).abs() < 0.07,
                "{speed} at {rate} Hz: {shot:?}"
            );
            // The paddle itself is up to one report old, and the angle may differ by no more.
            let slope = |ball: Ball| ball.velocity.x / -ball.velocity.y;
            assert!((slope(shot) - slope(best)).abs() <= (speed.abs() / rate + 1.0) * 0.019);
        }
    }
}

#[test]
fn spin_curves_the_ball_the_way_the_paddle_moved() {
    let landing = |spin| {
        let ball = Ball { at: vec2(640.0, 710.0), velocity: vec2(0.0, -2.5), spin };
        Court::new(DIMENSIONS, ball).forecast().unwrap().at.x - 640.0
    };
    assert_eq!(landing(0.0), 0.0);
    assert!(landing(1.0) > 250.0 && landing(-0.3) < -70.0, "{}", landing(1.0));
}

#[test]
fn no_shot_is_vertical_or_flatter_than_the_limit() {
    for step in -100..=100 {
        let mut ball = Ball::default();
        shot::strike(
            &mut ball,
            PaddleHit { side: Side::Top, offset: step as f32 / 100.0, sweep: 99.0 },
            3.0,
        );
        assert!(ball.velocity.x.abs() / ball.velocity.y > shot::MIN_SLOPE - 1e-4);
        for _ in 0..1000 {
            shot::curve(&mut ball);
            assert!(ball.velocity.x.abs() / ball.velocity.y < shot::MAX_SLOPE + 1e-4);
        }
    }
}

#[test]
fn a_ball_shut_between_two_walls_gets_out() {
    let mut court = Court::new(DIMENSIONS, Ball::new(vec2(640.0, 360.0), vec2(0.0, 2.0)));
    let wall = |y| Capsule { from: vec2(0.0, y), to: vec2(1280.0, y), radius: 8.0 };
    court.colliders.extend([wall(300.0), wall(420.0)]);
    let reaches_a_paddle = (0..1000).any(|_| {
        court.tick(Default::default(), &mut Events::<CourtEvent>::default(), mirror);
        court.contacts().iter().any(|contact| !matches!(contact, Contact::Deflected(..)))
    });
    assert!(reaches_a_paddle);
}

#[test]
fn each_of_many_balls_says_which_of_many_colliders_it_hit() {
    let falling = |index: usize| Ball::new(vec2(20.0 + 40.0 * index as f32, 300.0), vec2(0.0, 2.0));
    let mut court = Court::new(DIMENSIONS, falling(0));
    for index in 1..30 {
        court.add_ball(falling(index));
    }
    for index in (0..30).rev() {
        let under_the_ball = falling(index).at + vec2(0.0, 14.0);
        court.colliders.push(Capsule { from: under_the_ball, to: under_the_ball, radius: 8.0 });
    }
    court.tick(Default::default(), &mut Events::<CourtEvent>::default(), mirror);
    let expected = (0..30).map(|index| Contact::Deflected(BallId(index), ColliderId(29 - index)));
    assert_eq!(court.contacts(), Vec::from_iter(expected));
    assert!(court.balls().all(|ball| ball.heading() == Side::Top));
}

#[test]
fn one_ball_goes_out_while_another_flies_on_and_the_last_cannot_be_removed() {
    let mut court = Court::new(DIMENSIONS, Ball::new(vec2(50.0, 700.0), vec2(0.0, 30.0)));
    court.add_ball(Ball::new(vec2(640.0, 700.0), vec2(0.0, 30.0)));
    court.tick(Default::default(), &mut Events::<CourtEvent>::default(), mirror);
    let expected =
        [Contact::Out(BallId(0), Side::Bottom), Contact::Returned(BallId(1), Side::Bottom)];
    assert_eq!(court.contacts(), expected);
    assert!(court.remove_ball(BallId(0)) && court.is_flying());
    assert!(!court.remove_ball(BallId(0)));
}

#[test]
fn a_paddle_that_was_placed_during_a_pause_gives_no_spin() {
    for (after_pause, spin) in [(false, 1.0), (true, 0.0)] {
        let mut court = Court::new(DIMENSIONS, Ball::new(vec2(900.0, 709.0), vec2(0.0, 2.0)));
        let paddle = PaddleInput { x: PaddleX(900), after_pause };
        court.tick([paddle; 2], &mut Events::<CourtEvent>::default(), |ball, hit| {
            shot::strike(ball, hit, 2.0);
            0
        });
        assert_eq!(court.ball().spin, spin);
    }
}

#[test]
fn a_deflected_ball_always_leaves_the_surface_within_the_limits_on_its_slope() {
    let mut rng = Rng::new(8);
    let mut grazes = 0;
    for _ in 0..50_000 {
        let normal = vec2(rng.error(1.0), rng.error(1.0)).unit();
        let velocity =
            vec2(rng.between(-shot::MAX_SLOPE, shot::MAX_SLOPE), rng.sign()).unit() * 3.0;
        if velocity.dot(normal) >= 0.0 {
            continue;
        }
        let [checked, unchecked] =
            [shot::Deflection::Outward, shot::Deflection::Unchecked].map(|deflection| {
                let mut ball = Ball::new(Vec2::ZERO, velocity);
                shot::deflect(&mut ball, normal, deflection);
                ball.velocity
            });
        let slope = (checked.x / checked.y).abs();
        assert!(checked.dot(normal) > 0.1, "{velocity:?} on {normal:?}");
        assert!((shot::MIN_SLOPE - 1e-3..shot::MAX_SLOPE + 1e-3).contains(&slope));
        assert!((checked.length() - 3.0).abs() < 1e-3);
        grazes += u32::from(unchecked.dot(normal) <= 0.0);
    }
    assert!(
        grazes > 100,
        "the first rules turn a grazing ball back in, and this must meet such cases"
    );
}
