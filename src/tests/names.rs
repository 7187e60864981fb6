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
    player.point(1200.0, 0.0);
    player.lose();
    assert!(!player.text().contains("Add your name"), "a score of 0 is in no table");
}

#[test]
fn a_typed_name_signs_that_run_and_later_ones_and_no_letter_is_a_command() {
    let mut player = after_a_record();
    player.click("Add your name");
    player.type_text("Mr Ñ Щ日p");
    player.tap(&[Backspace]);
    player.type_text("dwarves and more");
    player.tap(&[Enter]);
    player.expect("Name: Mr Ñ Щdwarve");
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
    for words in ["Name: Яна", "Erase", "Erase", "Erase", "B", "o", "Done"] {
        click_tile(&mut player, words);
    }
    player.expect("Яна held the record");
    assert_eq!(names_saved(&mut player), ["Яна", "Bo"]);

    for words in ["Name: Bo", "Яна", "Cancel", "Name: Bo", "Яна", "Done"] {
        click_tile(&mut player, words);
    }
    assert_eq!(names_saved(&mut player), ["Яна", "Яна"]);
}

#[test]
fn any_name_comes_back_from_the_settings_file() {
    for name in ["007", "true", "1e3", "a\"b\\c", "# [x] = 'y'", "{ $name }", "+5", "12"] {
        let mut player = Driver::menu();
        player.click("Settings");
        player.click("Name");
        player.type_text(name);
        player.tap(&[Enter]);
        assert_eq!(player.reopen().app.settings().name, PlayerName::new(name));
    }
}

#[test]
fn a_friends_name_is_plain_text_in_the_tables_on_the_ghost_and_in_the_terminal() {
    let name = "{ $x }\u{202e}Eve";
    let player = Driver::menu();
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
    player.expect(name);
    player.tap(&[G]);
    player.expect(&format!("Race {name}"));
    player.tap(&[R]);
    player.wait(0.2);
    player.expect(name);
}
