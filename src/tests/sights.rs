//! Ways through the app that come past every screen and dialog, in any language.

use std::time::Duration;

use blipcade::app::{Event, FrameCost, Opening};
use blipcade::games::{MODES, Setup};
use blipcade::geometry::Size;
use blipcade::messages::{Text, look_up};
use blipcade::runs::{Folder, Header, PlayerName};
use blipcade::settings::Key::*;
use tempfile::TempDir;

use crate::driver::{Driver, stored_replay};
use crate::{bots, stored, tours};

/// Nearly as wide as a name can be.
const LONG_NAME: &str = "Щедрин-Мышов";

/// A message in the language that the app speaks.
pub fn words(id: &str) -> Text {
    look_up(id, [])
}

/// Goes through every screen, showing each to `look`.
pub fn every_screen(size: Size, mut look: impl FnMut(&str, &mut Driver)) {
    let mut player = Driver::home();
    let mut whole = stored::open("rally-score-run");
    for elevenths in 1..=11 {
        let Header { setup, seed, length, .. } = *whole.header();
        let mut run = bots::record(&mut *setup.start(seed), setup, seed, |_, at| {
            whole.input_at(at).filter(|_| at.0 < length.0 * elevenths / 11)
        });
        run.header.date += Duration::from_secs(elevenths.into());
        run.header.name = PlayerName::new(["", "Ana", LONG_NAME][elevenths as usize % 3]);
        Folder::under(player.folder.path()).save(&run).unwrap();
    }
    player = player.reopen();
    player.resize(size);
    let mut step = |player: &mut Driver, keys: &[_], seconds, name| {
        player.tap(keys);
        player.wait(seconds);
        player.app.settle();
        look(name, player);
    };
    let mut untouched = Driver::play("pong");
    untouched.resize(size);
    step(&mut untouched, &[], 0.0, "pong-ready");
    player.click(&words("mode-pong"));
    player.return_ball(1);
    player.point(0.0, 0.0);
    player.lose();
    step(&mut player, &[], 0.0, "first-score");
    player.return_ball(3);
    step(&mut player, &[], 0.1, "pong");
    step(&mut player, &[P], 0.0, "pause");
    step(&mut player, &[P], 0.5, "countdown");
    player.point(0.0, 0.0);
    while !player.title().contains("over") {
        player.wait(0.01);
    }
    step(&mut player, &[], 0.6, "banner");
    step(&mut player, &[], 1.8, "record");
    player.click(&words("guest"));
    player.type_text(LONG_NAME);
    step(&mut player, &[], 0.0, "name");
    step(&mut player, &[Enter], 0.0, "signed");
    step(&mut player, &[Escape, Up], 0.0, "home");
    player.open_free_play("rally");
    step(&mut player, &[], 0.0, "rally-options");
    player.tap(&[Escape, Escape]);
    player.click(&words("scores"));
    step(&mut player, &[], 0.0, "scores");
    player.tap(&[Escape]);
    player.click(&words("settings"));
    step(&mut player, &[], 0.0, "settings");
    step(&mut player, &[Up, Enter, Enter], 0.0, "keys");
    step(&mut player, &[Escape, Escape, Right, Enter], 0.0, "assists");
    player.tap(&[Escape, Escape]);
    for (mode, seconds) in [("rally", 52.3), ("versus", 64.0), ("collect", 8.0), ("snake", 41.0)] {
        player.send(Event::FileDropped(stored_replay(mode)));
        step(&mut player, &[], seconds, mode);
    }
    step(&mut player, &[G], 0.0, "snake-ready");
    step(&mut player, &[Enter], 3.0, "race");
    step(&mut player, &[Up], 4.0, "game-over");
    player.tap(&[Escape, F3, M]);
    player.hover(&words("mode-snake"));
    player.app.tell(|| {
        "A message for the player, long enough to need a second line in a tall window".into()
    });
    let ms = Duration::from_millis;
    for _ in 0..50 {
        player.wait(1.0 / 120.0);
        player.app.measured(FrameCost { simulate: ms(0), draw: ms(1), present: ms(2) });
    }
    step(&mut player, &[], 0.0, "overlays");
    player.tap(&[F3, M]);
    player.wait(10.0);
    player.click(&words("settings"));
    player.click(&words("theme-default"));
    step(&mut player, &[Escape], 0.0, "high-contrast");

    let mut player = Driver::open(Opening::Watch(Box::new(whole)), TempDir::new().unwrap());
    player.resize(size);
    step(&mut player, &[Home], 85.0, "score-run");

    let mut player = Driver::home();
    player.resize(size);
    step(&mut player, &[], 0.0, "first-home");
    step(&mut player, &[Enter], 0.0, "rally-ready");
    step(&mut player, &[Enter], 1.6, "rally-lesson");
    player.tap(&[P, Down, Right, Enter, Escape]);
    player.open_free_play("arena");
    step(&mut player, &[], 0.0, "arena-options");
    step(&mut player, &[Enter], 0.0, "arena-ready");
    player.tap(&[Escape]);
    player.click(&words("scores"));
    step(&mut player, &[], 0.0, "arena-scores");
    player.send(Event::FileDropped(stored_replay("arena")));
    step(&mut player, &[], 1.0, "arena");
    player.tap(&[End, T]);
    player.lose();
    step(&mut player, &[], 2.5, "standings");

    let mut player = tours::with_cleared(&["1-1", "1-2", "1-3"]);
    player.resize(size);
    player.open_map("snake");
    step(&mut player, &[Left, Left, Left], 0.0, "map");
    step(&mut player, &[Enter], 0.0, "stage-ready");
    tours::steer_like_the_demo(&mut player, "1-1");
    step(&mut player, &[], 2.5, "stage-clear");
    player.tap(&[Escape, Escape]);
    player.click(&words("scores"));
    step(&mut player, &[], 0.0, "stage-scores");
    let mut player = Driver::play("snake stage=2-4");
    player.resize(size);
    step(&mut player, &[Enter], 0.5, "stage-countdown");
    let mut player = Driver::play("snake stage=3-4");
    player.resize(size);
    player.tap(&[R]);
    player.lose();
    step(&mut player, &[], 0.0, "stage-lost");
    let mut player = tours::at_the_end_of_the_tour();
    player.resize(size);
    player.lose();
    step(&mut player, &[Enter], 4.0, "finale");
}

/// Goes through the words that the same screens can also have: each option, stage and setting.
pub fn every_wording(size: Size, mut look: impl FnMut(&str, &mut Driver)) {
    let mut player = Driver::home();
    player.resize(size);
    for mode in MODES {
        player.hover(&mode.title());
        look(mode.name, &mut player);
        if Setup::new(mode).tour().is_some() || !mode.options.is_empty() {
            player.open_free_play(mode.name);
            look("options", &mut player);
            for option in mode.options.iter().rev() {
                player.tap(&[Up]);
                for _ in option.values {
                    player.tap(&[Right]);
                    look(option.name, &mut player);
                }
            }
            player.tap(&[Escape, Escape]);
        }
        player.click(&mode.title());
        player.tap(&[Escape, Escape]);
        player.click(&words("scores"));
        for _ in 0..3 {
            player.tap(&[Down, Right, Up]);
            look("tables", &mut player);
        }
        player.tap(&[Escape]);
    }

    player.click(&words("settings"));
    for (page, rows) in [("settings", 8), ("assists", 5)] {
        for _ in 0..rows {
            // So many turns bring a row of two, three or four values back to where it was.
            for _ in 0..12 {
                player.tap(&[Right]);
                look(page, &mut player);
            }
            player.tap(&[Down]);
        }
        look(page, &mut player);
        player.click(&words(if page == "settings" { "assists" } else { "back" }));
    }

    for mode in MODES {
        let stages = Setup::new(mode).tour().into_iter().flat_map(|tour| tour.stages());
        for setup in stages.map(|stage| format!("{} stage={stage}", mode.name)) {
            let mut player = Driver::play(&setup);
            player.resize(size);
            look(&setup, &mut player);
            player.tap(&[R]);
            player.wait(1.0);
            look(&setup, &mut player);
            player.tap(&[P, Down, Right, Enter]);
            look(&setup, &mut player);
        }
    }

    let games = ["rally", "versus", "versus rival=human", "snake maze=box", "arena maze=box"];
    for setup in games.into_iter().chain(["arena players=4 rivals=0", "versus stage=1-6"]) {
        let mut player = Driver::play_with(setup, "assists.game_speed = 90");
        player.resize(size);
        look(setup, &mut player);
        player.tap(&[Enter]);
        // A match of four who do not steer is a draw in every round.
        for _ in 0..60 {
            player.wait(1.7);
            look(setup, &mut player);
        }
    }
}
