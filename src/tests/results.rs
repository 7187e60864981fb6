//! How a run is counted in, and how its end is shown.

use blipcade::app::{Button, Event};
use blipcade::geometry::{Direction, Size, vec2};
use blipcade::settings::Key::*;
use blipcade::settings::KeySet;
use blipcade::sound::Sfx;

use crate::driver::Driver;

fn play_to_the_last_tick(player: &mut Driver) {
    while !player.title().contains("over") {
        player.wait(0.01);
    }
}

#[test]
fn pong_counts_down_before_its_serve() {
    let mut pong = Driver::play("pong");
    pong.press(Button::Left);
    for count in ["3", "2", "1"] {
        pong.wait(0.39);
        assert_eq!(pong.lines().pop().unwrap().0, count);
        assert_eq!(pong.ball(), vec2(50.0, 50.0));
    }
    pong.wait(0.1);
    assert!(pong.ball().y > 50.0 && pong.heard.contains(&Sfx::Go));
}

#[test]
fn only_a_near_miss_is_called_close() {
    for (paddle, is_near) in [(470.0, true), (900.0, false)] {
        let mut pong = Driver::play("pong");
        pong.tap(&[R]);
        pong.point(paddle, 360.0);
        pong.lose();
        assert_eq!(pong.text().contains("So close"), is_near);
    }
}

#[test]
fn a_record_has_a_banner_and_then_its_score_counts_up_and_rests() {
    let mut pong = Driver::play("pong");
    pong.return_ball(1);
    pong.lose();
    pong.return_ball(5);
    play_to_the_last_tick(&mut pong);
    pong.wait(1.0);
    pong.expect("NEW RECORD");
    assert!(!pong.text().contains("Again"));
    pong.wait(0.3);
    pong.expect("NEW RECORD 0");
    pong.wait(0.8);
    pong.expect("NEW RECORD 5 4 more than the old best Rank 1 2 level");
    assert!(pong.heard.contains(&Sfx::Tally));
    pong.wait(2.0);
    assert!(pong.app.next_frame().is_none());
}

#[test]
fn a_snakes_death_is_left_in_view_but_the_keys_for_again_act_at_once() {
    for key in [Enter, R] {
        let mut snake = Driver::play("snake maze=box");
        snake.tap(&[Enter]);
        play_to_the_last_tick(&mut snake);
        snake.wait(0.8);
        assert!(!snake.text().contains("Again"));
        snake.tap(&[key]);
        assert_eq!(snake.title(), "Snake 0");
    }
}

#[test]
fn race_takes_the_best_run_of_the_table() {
    let mut player = Driver::home();
    let runs = player.folder.path().join("runs");
    std::fs::create_dir(&runs).unwrap();
    std::fs::write(
        runs.join("best.blip"),
        include_bytes!("released/third/rally-smash-score-run.blip"),
    )
    .unwrap();
    player.send(Event::Focused);
    player.app.settle();
    player.open_free_play("rally");
    player.tap(&[Enter, Enter]);
    player.lose();
    player.tap(&[G]);
    player.expect("Race a ghost: 24927 to beat");
}

#[test]
fn no_key_or_button_of_play_works_the_results_just_after_the_end() {
    let settings = "[third_keys]\nup = \"C\"\ndown = \"F\"";
    let mut arena = Driver::play_with("arena players=3 rivals=1 maze=box", settings);
    assert_eq!(arena.app.settings().keys.key(KeySet::Third, Direction::Up), C);
    arena.tap(&[R]);
    play_to_the_last_tick(&mut arena);
    let title = arena.title();
    arena.tap(&[C, F, Space, Enter, Escape, P, Down, S, K]);
    arena.press(Button::Left);
    arena.press(Button::Right);
    assert_eq!(arena.title(), title);

    // A steering letter stays one, and a key that is held from play moves no focus.
    arena.wait(3.0);
    arena.tap(&[C, F]);
    arena.send(Event::KeyRepeat(Down.into()));
    arena.app.settle();
    assert!(!arena.folder.path().join("clips").exists());
    assert!(!arena.folder.path().join("runs/.shown").exists());
    arena.tap(&[Enter]);
    assert_eq!(arena.title(), "Arena 0:0:0:0");
}

#[test]
fn a_right_click_goes_back_from_the_results() {
    let mut pong = Driver::play("pong");
    pong.tap(&[R]);
    pong.lose();
    pong.press(Button::Right);
    assert_eq!(pong.title(), "blipcade");
}

#[test]
fn every_result_has_its_main_button_in_one_place_and_three_others() {
    for size in [Size::new(640, 360), Size::new(720, 1280)] {
        let games = [
            ("pong", "Again"),
            ("snake stage=3-4", "Try again"),
            ("arena maze=box", "Rematch"),
            ("versus", "Again"),
        ];
        let positions = games.map(|(game, main)| {
            let mut player = Driver::play(game);
            player.resize(size);
            player.tap(&[R]);
            player.lose();
            let lines = Vec::from_iter(player.lines().into_iter().map(|(line, _)| line));
            let buttons = lines.iter().skip_while(|line| *line != main);
            assert_eq!(buttons.take_while(|line| *line != "Add your name").count(), 4);
            player.lines().into_iter().find(|(line, _)| line == main).unwrap().1.bottom
        });
        // A descender reaches a little lower.
        assert!(positions.iter().all(|bottom| bottom.abs_diff(positions[0]) < 9), "{positions:?}");
    }
}
