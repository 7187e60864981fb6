//! The names that runs are signed with.

use std::process::Command;

use blipcade::app::Event;
use blipcade::runs::{Folder, PlayerName, Run};
use blipcade::settings::Key::*;

use crate::commands::PROGRAM;
use crate::driver::{Driver, stored_replay};

fn names_saved(player: &mut Driver) -> Vec<String> {
    let runs = player.saved().into_iter();
    runs.map(|run| run.header.name.map_or(String::new(), |name| name.as_str().into())).collect()
}

fn after_a_record() -> Driver {
    let mut player = Driver::play("pong");
    player.return_ball(1);
    player.lose();
    player
}

#[test]
fn a_top_result_is_saved_nameless_and_again_needs_no_answer() {
    let mut player = after_a_record();
    player.expect("Add your name");
    assert_eq!(names_saved(&mut player), [""]);
    player.tap(&[Enter]);
    assert_eq!(player.title(), "Pong 0");
}

#[test]
fn a_typed_name_signs_that_run_and_later_ones_and_no_letter_is_a_command() {
    let mut player = after_a_record();
    player.click("Add your name");
    player.type_text("Mr Ñ Щ日");
    player.expect("only Latin and Cyrillic letters");
    player.type_text("p");
    player.tap(&[Backspace]);
    player.type_text("dwarves and more");
    player.expect("up to 12 letters");
    player.tap(&[Enter]);
    player.expect("Mr Ñ Щdwarve");
    assert!(!player.app.settings().muted);

    player.return_ball(2);
    player.lose();
    assert_eq!(names_saved(&mut player), ["Mr Ñ Щdwarve"; 2]);
    player.click("Scores");
    player.expect("Mr Ñ Щdwarve");
}

#[test]
fn the_mouse_alone_spells_a_name_or_picks_one_of_the_household() {
    let mut player = after_a_record();
    let click_tile = |player: &mut Driver, words: &str| {
        let (_, place) = player.lines().into_iter().rfind(|(line, _)| line == words).unwrap();
        player.send(Event::PointerMoved(place.rect().centre()));
        player.press(blipcade::app::Button::Left);
    };
    for words in ["Add your name", "ÁÉÑ", "АБВ", "Я", "н", "н", "Erase", "а", "Done"] {
        click_tile(&mut player, words);
    }
    player.return_ball(2);
    player.lose();
    for words in ["Played by Яна", "B", "o", "Done"] {
        click_tile(&mut player, words);
    }
    player.expect("than the old best (Яна)");
    assert_eq!(names_saved(&mut player), ["Яна", "Bo"]);

    for words in ["Played by Bo", "Cancel", "Played by Bo", "Яна"] {
        click_tile(&mut player, words);
    }
    assert_eq!(names_saved(&mut player), ["Яна", "Яна"]);
}

#[test]
fn a_name_keeps_every_latin_and_cyrillic_letter() {
    for name in ["Олексій", "Ђорђе Łukasz", "Çağrı Ștefan"] {
        let mut player = after_a_record();
        player.click("Add your name");
        player.type_text(name);
        player.tap(&[Enter]);
        player.expect(name);
        assert_eq!(names_saved(&mut player), [name]);
    }
}

#[test]
fn one_press_on_the_home_screen_or_the_results_steps_to_another_player() {
    let mut player = after_a_record();
    for name in ["Mia", "Al"] {
        player.tap(&[Down, Down, Enter]);
        player.type_text(name);
        player.tap(&[Enter]);
    }
    player.tap(&[N]);
    assert_eq!(names_saved(&mut player), ["Mia"]);
    player.tap(&[Escape]);
    player.click_beside("Mia", -125.0);
    player.expect("Al");
    player.tap(&[Up, Up, Right]);
    player.expect("Mia");
    player.tap(&[Left]);
    player.expect("Al");
    player.tap(&[N, N]);
    player.expect("Guest");
    assert_eq!(names_saved(&mut player), ["Mia"], "the home screen signs only later runs");
}

#[test]
fn any_name_comes_back_from_the_settings_file() {
    for name in ["007", "true", "1e3", "a\"b\\c", "# [x] = 'y'", "{ $name }", "+5", "12"] {
        let mut player = Driver::home();
        player.click("Settings");
        player.click("Name");
        player.type_text(name);
        player.tap(&[Enter]);
        assert_eq!(player.reopen().app.settings().name, PlayerName::new(name));
    }
}

#[test]
fn a_friends_name_is_plain_text_in_the_tables_in_a_race_and_in_the_terminal() {
    let name = "{ $x }\u{202e}Eve";
    let player = Driver::home();
    let mut run = Run::read(&stored_replay("snake")).unwrap();
    run.header.name = PlayerName::new(name);
    let file = Folder::under(player.folder.path()).save(&run).unwrap().path;

    let scores = |flags: &[&str]| {
        let mut command = Command::new(PROGRAM);
        command.args(["scores", "--data-dir"]).arg(player.folder.path()).args(flags);
        String::from_utf8(command.env("LANG", "ru_RU.UTF-8").output().unwrap().stdout).unwrap()
    };
    assert!(scores(&[]).contains(r"{ $x }\u{202e}Eve"));
    let rows: serde_json::Value = serde_json::from_str(&scores(&["--json"])).unwrap();
    assert_eq!(rows[0]["name"], name);

    let mut player = player.reopen();
    player.send(Event::FileDropped(file));
    player.expect("{ $x }?Eve");
    player.tap(&[G]);
    player.expect("Race { $x }?Eve");
}
