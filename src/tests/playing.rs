//! Controls, pausing and time, as a player meets them.

use std::time::Duration;

use blipcade::app::{Button, Event, Opening, Plan, Seed};
use blipcade::games::{StageId, Ticks};
use blipcade::geometry::{Size, vec2};
use blipcade::runs::{Playback, Run};
use blipcade::settings::Key::*;
use blipcade::sound::Sfx;

use crate::driver::{Driver, setup};

#[test]
fn the_title_follows_pong_from_ready_to_game_over() {
    let mut pong = Driver::play("pong");
    assert_eq!(pong.app.window_state().title.to_string(), "Pong 0 (ready) - blipcade");
    pong.return_ball(4);
    assert_eq!(pong.app.window_state().title.to_string(), "Pong 4 - blipcade");
    pong.expect("Score 4 Level 2");
    pong.tap(&[P]);
    assert_eq!(pong.title(), "Pong 4 (paused)");
    pong.tap(&[P]);
    pong.lose();
    assert_eq!(pong.title(), "Pong 4 (game over)");
    assert!([Sfx::Paddle, Sfx::Wall, Sfx::Level].iter().all(|sfx| pong.heard.contains(sfx)));
}

#[test]
fn the_paddles_lie_under_the_pointer_at_any_size_without_waiting_for_a_tick() {
    let mut pong = Driver::play("pong");
    for (width, height) in [(1280, 720), (333, 777), (2560, 1080), (64, 36)] {
        pong.resize(Size::new(width, height));
        for (pointer, centre) in [(400.25, 400.25), (-50.0, 75.0), (1279.0, 1205.0)] {
            pong.point(pointer, 100.0);
            assert!(pong.paddles().iter().all(|x| (x - centre).abs() < 0.01), "{width}x{height}");
        }
    }
}

#[test]
fn whichever_device_moved_last_is_in_control() {
    let mut pong = Driver::play("pong");
    pong.point(300.0, 100.0);
    pong.tap(&[D]);
    pong.wait(0.3);
    assert!((303.0..310.0).contains(&pong.paddles()[0]));
    // The same position again, as a desktop sends on a grab, is no move.
    pong.point(300.0, 100.0);
    assert!(pong.paddles()[0] > 303.0);
    pong.send(Event::KeyDown(Right.into()));
    pong.wait(1.0);
    assert_eq!(pong.paddles(), [1205.0; 2]);
    pong.point(500.0, 100.0);
    pong.wait(0.1);
    assert_eq!(pong.paddles(), [500.0; 2]);
}

#[test]
fn two_people_each_move_their_own_paddle() {
    let mut versus = Driver::play("versus rival=human");
    versus.tap(&[Space]);
    versus.send(Event::KeyDown(A.into()));
    versus.send(Event::KeyDown(Right.into()));
    versus.wait(1.0);
    let rounded = |paddles: [f32; 2]| paddles.map(|x| (x * 100.0).round() / 100.0);
    assert_eq!(rounded(versus.paddles()), [1205.0, 75.0]);
    versus.point(400.0, 0.0);
    assert_eq!(
        (rounded(versus.paddles()), versus.title()),
        ([400.0, 75.0], "Versus 0:0".to_owned())
    );
}

#[test]
fn each_way_of_pausing_also_resumes_with_a_countdown_in_which_the_paddles_move() {
    for event in [
        Event::KeyDown(Enter.into()),
        Event::KeyDown(P.into()),
        Event::KeyDown(Escape.into()),
        Event::ButtonDown(Button::Right),
    ] {
        let mut pong = Driver::play("pong");
        pong.press(Button::Left);
        pong.wait(1.7);
        assert!(pong.app.window_state().capture_pointer);
        pong.send(event.clone());
        pong.wait(0.16);
        let ball = pong.ball();
        assert!(!pong.app.window_state().capture_pointer && pong.app.next_frame().is_none());
        // Over another button, which must not take the focus from Resume.
        pong.point(640.0, 440.0);
        pong.wait(5.0);
        pong.send(event);
        pong.wait(1.1);
        assert!(pong.app.window_state().capture_pointer);
        pong.point(200.0, 0.0);
        assert_eq!((pong.ball(), pong.paddles()), (ball, [200.0; 2]));
        pong.wait(0.2);
        assert!(pong.ball().y > ball.y);
    }
}

#[test]
fn a_stall_or_lost_focus_pauses_and_nothing_jumps_or_stays_held() {
    for stalled in [true, false] {
        let mut pong = Driver::play("pong");
        pong.tap(&[R]);
        pong.send(Event::KeyDown(Left.into()));
        pong.wait(0.1);
        let ball = pong.ball();
        let paddles = pong.paddles();
        if stalled {
            pong.now += Duration::from_millis(600)
        } else {
            pong.send(Event::Interrupted)
        }
        pong.wait(0.1);
        assert_eq!(pong.title(), "Pong 0 (paused)");
        assert!((pong.ball() - ball).length() < 2.5);
        pong.send(Event::KeyUp(Left.into()));
        pong.tap(&[Enter]);
        pong.wait(1.0);
        assert!((pong.paddles()[0] - paddles[0]).abs() < 7.0);
    }
}

#[test]
fn input_does_not_keep_a_game_running_that_gets_no_frames() {
    let mut pong = Driver::play("pong");
    pong.tap(&[Enter]);
    for x in 0..60 {
        pong.now += Duration::from_millis(10);
        pong.point(x as f32, 0.0);
    }
    assert_eq!(pong.title(), "Pong 0 (paused)");
}

#[test]
fn game_over_ignores_clicks_for_a_moment() {
    let mut pong = Driver::play("pong");
    pong.tap(&[R]);
    pong.wait(1.9);
    pong.click("Again");
    assert_eq!(pong.title(), "Pong 0 (game over)");
    assert_eq!(pong.heard.last(), Some(&Sfx::GameOver));
    pong.wait(0.3);
    pong.click("Again");
    assert_eq!(pong.title(), "Pong 0");
}

#[test]
fn r_serves_pong_at_once_from_every_state() {
    for (keys, seconds) in
        [(&[][..], 0.0), (&[Enter], 0.5), (&[R], 0.5), (&[Enter, P], 0.5), (&[R], 1.5), (&[R], 3.0)]
    {
        let mut pong = Driver::play("pong");
        pong.tap(keys);
        pong.wait(seconds);
        pong.tap(&[R]);
        assert_eq!((pong.title(), pong.ball()), ("Pong 0".to_owned(), vec2(50.0, 50.0)));
    }
}

#[test]
fn elsewhere_r_must_be_held_to_abandon_a_run() {
    let mut collect = scored_in_collect();
    collect.send(Event::KeyDown(R.into()));
    collect.wait(0.35);
    collect.send(Event::KeyUp(R.into()));
    collect.wait(0.2);
    assert_eq!(collect.title(), "Collect 1");
    collect.send(Event::KeyDown(R.into()));
    collect.wait(0.41);
    assert_eq!((collect.title(), collect.saved().len()), ("Collect 0".to_owned(), 1));
}

pub fn scored_in_collect() -> Driver {
    let mut collect = Driver::play("collect");
    collect.expect("PAUSE");
    collect.tap(&[Right]);
    assert_eq!(collect.title(), "Collect 0 (ready)");
    collect.tap(&[Enter, Right]);
    collect.wait(0.21);
    collect.tap(&[Enter, Enter, S]);
    collect.wait(0.2);
    collect.expect("Score: 1");
    collect
}

#[test]
fn the_mouse_alone_steers_and_stays_visible() {
    let mut collect = Driver::play("collect");
    collect.point(1000.0, 100.0);
    collect.press(Button::Left);
    collect.press(Button::Left);
    collect.wait(0.21);
    collect.point(1000.0, 700.0);
    collect.press(Button::Left);
    collect.wait(0.2);
    assert_eq!(collect.title(), "Collect 1");
    assert!(!collect.app.window_state().capture_pointer);
}

#[test]
fn two_keys_within_one_tick_are_both_played() {
    let mut snake = Driver::play("snake maze=box");
    snake.tap(&[Up, Left]);
    snake.lose();
    let mut playback = Playback::open(&snake.saved()[0].path).unwrap();
    playback.seek(Ticks(u32::MAX));
    assert_eq!(playback.game().focus(), blipcade::games::grid::Cell::new(1, 6).centre());
}

/// A 125 Hz mouse that sweeps from side to side, with a pause and a resize if `disturbed`.
fn swept_rally(frames_per_s: u32, disturbed: bool) -> Run {
    let mut rally = Driver::play("rally");
    rally.frame_period = Duration::from_secs(1) / frames_per_s;
    rally.point(640.0, 0.0);
    rally.tap(&[Enter]);
    for report in 0..1250 {
        if disturbed && report == 500 {
            rally.tap(&[P]);
            rally.wait(3.0);
            rally.resize(Size::new(2560, 1440));
            rally.point(141.0, 0.0);
            rally.tap(&[P]);
            rally.wait(1.2);
        }
        rally.point(140.0 + (report % 1000 - 500_i32).abs() as f32, 0.0);
        rally.wait(0.008);
    }
    rally.lose();
    Run::read(&rally.saved()[0].path).unwrap()
}

#[test]
fn the_run_is_the_same_at_any_frame_rate_and_through_a_pause_and_a_resize() {
    let first = swept_rally(60, false);
    let mut playback = Playback::new(first.clone().into()).unwrap();
    let first_moves =
        Vec::from_iter((0..).map_while(|at| Some(playback.input_at(Ticks(at))?.players)));
    for (rate, disturbed) in [(30, false), (144, true), (1000, false), (30, true)] {
        let run = swept_rally(rate, disturbed);
        assert!(run.header.standing == first.header.standing, "{rate}");
        let mut playback = Playback::new(run.into()).unwrap();
        let inputs = Vec::from_iter((0..).map_while(|tick| playback.input_at(Ticks(tick))));
        assert!(inputs.iter().map(|input| input.players).eq(first_moves.clone()), "{rate}");
        assert_eq!(inputs.iter().filter(|input| input.after_pause).count(), usize::from(disturbed));
    }
}

#[test]
fn the_ball_moves_evenly_between_ticks_at_any_frame_rate() {
    for rate in [30.0, 60.0, 144.0, 1000.0] {
        let mut pong = Driver::play("pong");
        pong.frame_period = Duration::from_secs(1);
        pong.tap(&[R]);
        for frame in 5..25 {
            pong.wait(f64::from(frame) / rate - pong.now.as_secs_f64());
            let expected = 50.0 + 480.0 * (f64::from(frame) / rate - 1.0 / 240.0);
            assert!((f64::from(pong.ball().y) - expected).abs() < 0.01, "{rate}");
        }
    }
}

#[test]
fn in_a_countdown_the_last_turn_counts_and_a_u_turn_needs_two() {
    let cases = [(&[Up, Down][..], (6, 13)), (&[Down, Right], (28, 7)), (&[Up, Left], (1, 6))];
    for (turns, (column, row)) in cases {
        let mut snake = Driver::play("snake maze=box");
        snake.tap(&[Enter, P, P]);
        snake.tap(turns);
        snake.lose();
        let mut playback = Playback::open(&snake.saved()[0].path).unwrap();
        playback.seek(Ticks(u32::MAX));
        let crash = blipcade::games::grid::Cell::new(column, row);
        assert_eq!(playback.game().focus(), crash.centre(), "{turns:?}");
    }
}

#[test]
fn a_pointer_that_leaves_by_a_side_takes_the_paddle_there() {
    let cases = [([500.0, 330.0], 75.0), ([900.0, 1040.0], 1205.0), ([600.0, 610.0], 610.0)];
    for (last_seen, paddle) in cases {
        let mut pong = Driver::play("pong");
        pong.tap(&[R]);
        last_seen.into_iter().for_each(|x| pong.point(x, 20.0));
        pong.send(Event::PointerLeft);
        assert_eq!(pong.paddles(), [paddle; 2]);
    }
}

#[test]
fn the_click_that_gives_the_focus_back_does_nothing_else() {
    for focus_comes_first in [true, false] {
        let mut player = scored_in_collect();
        player.send(Event::Unfocused);
        player.wait(2.0);
        if focus_comes_first {
            player.send(Event::Focused);
        }
        player.click("Restart");
        player.send(Event::Focused);
        assert_eq!(player.title(), "Collect 1 (paused)");
        player.click("Restart");
        assert_eq!(player.title(), "Collect 0");
    }
}

#[test]
fn the_first_click_counts_when_the_focus_came_back_by_keyboard() {
    let mut player = scored_in_collect();
    player.send(Event::Unfocused);
    player.send(Event::Focused);
    player.wait(0.5);
    player.click("Resume");
    assert_eq!(player.title(), "Collect 1");
}

#[test]
fn pausing_before_a_hit_and_moving_the_pointer_gives_no_spin() {
    // Nothing on the first stage turns the ball before it reaches the top.
    let setup = setup("rally").with_stage(StageId { world: 1, number: 1 }).unwrap();
    let plan = Plan { setup, seed: Seed::Fresh };
    let mut rally = Driver::open(Opening::Play(plan), tempfile::TempDir::new().unwrap());
    rally.point(0.0, 0.0);
    rally.tap(&[Enter]);
    while rally.ball().y > 30.0 {
        rally.wait(0.01);
    }
    let landing = rally.ball().x;
    rally.tap(&[P, P]);
    rally.point(landing + 60.0, 0.0);
    rally.wait(1.4);
    rally.lose();
    let mut playback = Playback::open(&rally.saved()[0].path).unwrap();
    let pause = (0..).find(|&tick| playback.input_at(Ticks(tick)).unwrap().after_pause).unwrap();
    playback.seek(Ticks(pause + 30));
    let ball = playback.game().trail(0).unwrap();
    assert!(ball.at.y > 30.0 && ball.spin == 0.0, "{ball:?}");
}
