//! Assists, from their page to the tables.

use blipcade::games::Assists;
use blipcade::runs::Playback;
use blipcade::settings::Key::*;

use crate::driver::{Driver, setup};

/// Pauses the game, works the page of assists with `keys`, and comes back to the pause.
fn change_assists(player: &mut Driver, keys: &[blipcade::settings::Key]) {
    player.tap(&[P]);
    player.click("Assists");
    assert_eq!(player.title(), "Assists");
    player.tap(keys);
    player.tap(&[Escape]);
}

#[test]
fn half_speed_doubles_the_time_of_the_same_run_in_every_mode_that_ends() {
    for words in ["pong", "rally", "versus", "snake maze=box", "arena maze=box"] {
        let [usual, slowed] = [100, 50].map(|percent| {
            // Slow motion, which is an effect, would add time of its own.
            let settings = format!("effects = 'off'\n[assists]\ngame_speed = {percent}");
            let mut player = Driver::play_with(words, &settings);
            player.tap(&[R]);
            player.lose();
            let header = player.saved()[0].header;
            assert_eq!(header.setup.assists.speed_percent, percent);
            (header.length, player.now.as_secs_f64())
        });
        assert_eq!(usual.0, slowed.0, "{words}");
        assert!((slowed.1 - usual.1 - usual.0.seconds()).abs() < 0.1, "{words}");
    }
}

#[test]
fn an_assist_for_part_of_a_run_marks_it_and_moves_it_to_its_own_table() {
    let mut player = Driver::play("pong");
    player.return_ball(1);
    change_assists(&mut player, &[Left]);
    player.tap(&[P]);
    player.wait(1.4);
    player.expect("assisted");
    change_assists(&mut player, &[Right]);
    player.tap(&[P]);
    player.lose();
    player.expect("Rank 1 with assists");
    let [run] = &player.saved()[..] else { panic!("one run") };
    assert_eq!(run.header.setup.assists, Assists { speed_percent: 90, ..Assists::NONE });

    player.click("Scores");
    player.expect("Show assisted");
    assert!(!player.text().contains("No games"));
    player.tap(&[Up, Right]);
    player.expect("top 10");
    player.expect("No games");
}

#[test]
fn an_assist_that_no_tick_was_played_with_helps_nothing_and_marks_nothing() {
    // Game speed, and then the aim guide.
    for keys in [&[Left][..], &[Down, Down, Right]] {
        let mut player = Driver::play("pong");
        player.return_ball(1);
        player.tap(&[P]);
        let paused = player.scene();
        player.tap(&[P]);
        change_assists(&mut player, keys);
        assert_ne!(player.app.settings().assists, Assists::NONE);
        assert_eq!(player.scene().shapes().len(), paused.shapes().len(), "no guide is shown");
        player.tap(&[R]);
        assert_eq!(player.saved()[0].header.setup.assists, Assists::NONE);
    }
}

#[test]
fn the_home_screen_shows_the_table_that_the_next_run_will_enter() {
    let mut player = Driver::play_with("pong", "assists.game_speed = 90");
    player.return_ball(1);
    player.lose();
    player.tap(&[Escape]);
    player.expect("Best 1, with assists");
    player.click("Scores");
    player.expect("Show assisted");
}

#[test]
fn help_that_changes_only_the_picture_or_nothing_leaves_a_run_unmarked() {
    for (words, assists) in [
        ("pong", "bold = true\nendless_lives = true"),
        ("snake maze=box", "bold = true\naim_guide = true\nendless_lives = true"),
    ] {
        let [plain, helped] = ["", assists].map(|assists| {
            let mut player = Driver::play_with(words, &format!("[assists]\n{assists}"));
            player.tap(&[R]);
            player.wait(0.3);
            let shapes = player.scene().shapes().len();
            player.lose();
            (shapes, player.saved()[0].header)
        });
        assert_eq!(helped.0, plain.0 + 2, "{words}: a ring and its lining");
        assert_eq!((helped.1.setup, helped.1.length), (setup(words), plain.1.length));
    }
}

#[test]
fn the_aim_guide_shows_in_every_game_with_paddles() {
    for words in ["pong", "rally", "rally stage=3-1", "versus", "versus stage=1-2"] {
        let [plain, guided] = [false, true].map(|is_on| {
            let mut player = Driver::play_with(words, &format!("assists.aim_guide = {is_on}"));
            player.tap(&[R]);
            let shapes = (0..50).map(|_| {
                player.wait(0.1);
                player.scene().shapes().len()
            });
            shapes.sum::<usize>()
        });
        assert!(guided > plain, "{words}");
    }
}

#[test]
fn endless_lives_can_be_taken_up_in_the_middle_of_a_stage() {
    for words in ["rally stage=2-3", "versus stage=1-4", "snake stage=3-1"] {
        let mut player = Driver::play(words);
        player.tap(&[R]);
        player.point(0.0, 0.0);
        player.wait(3.0);
        change_assists(&mut player, &[Down, Down, Down, Enter]);
        player.tap(&[P]);
        player.point(0.0, 0.0);
        player.wait(90.0);
        assert!(!player.title().contains("over"), "{words}");
        player.app.close().unwrap();
        for run in player.saved() {
            assert!(Playback::open(&run.path).unwrap().header().setup.assists.endless_lives);
        }
    }
}

#[test]
fn an_assisted_clear_opens_the_next_stages_and_stays_out_of_the_usual_table() {
    let mut player = Driver::play_with("snake stage=1-2", "assists.endless_lives = true");
    crate::tours::steer_like_the_demo(&mut player, "1-2");
    player.wait(2.5);
    player.expect("With assists");
    let table = player.saved()[0].header.table().unwrap();
    assert_eq!(table.league, blipcade::runs::League::Assisted);
    player.tap(&[Escape]);
    player.expect("with assists");
    player.tap(&[Right, Right, Enter]);
    player.expect("1-4");
    assert_eq!(player.title(), "Snake 0 (ready)");
}
