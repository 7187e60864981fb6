//! The app under abuse: random input, steady play, and replays at the edge of what is allowed.

use std::collections::HashSet;
use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use blipcade::app::{Button, Event, KeyPress, Touch, TouchPhase as Phase, Wheel};
use blipcade::games::{MODES, PaddleX, TickInput, Ticks, all_setups};
use blipcade::geometry::{Direction, Rng, Size, vec2};
use blipcade::messages::Language;
use blipcade::raster::Raster;
use blipcade::runs::{MAX_TICKS, Run};
use blipcade::scene::Scene;
use blipcade::settings::Key::{self, *};
use strum::VariantArray;

use crate::bots;
use crate::commands::PROGRAM;
use crate::driver::{Driver, setup, stored_replay};
use crate::sights::words;

fn pick<T: Copy>(rng: &mut Rng, items: &[T]) -> T {
    items[rng.below(items.len())]
}

fn random_event(rng: &mut Rng, player: &mut Driver) -> Event {
    let key = match rng.below(4) {
        0 => pick(rng, Key::VARIANTS),
        _ => pick(rng, &[Up, Down, Left, Right, Up, Down, Left, Right, Enter, Escape, R, T, G]),
    };
    let side = |rng: &mut Rng| pick(rng, &[1, 2, 17, 360, 640, 900]);
    let area = player.size.rect().grown(5.0);
    match rng.below(2000) {
        0 => Event::FileDropped(stored_replay(pick(rng, MODES).name)),
        1..10 => {
            player.size = Size::new(side(rng), side(rng));
            Event::Resized(player.size)
        }
        10..24 => Event::Interrupted,
        24..120 => {
            let phase = pick(rng, &[Phase::Down, Phase::Moved, Phase::Up, Phase::Cancelled]);
            let at = vec2(rng.between(-5.0, area.max.x), rng.between(-5.0, area.max.y));
            Event::Touch(Touch { finger: rng.below(3) as u64, phase, at })
        }
        120..500 => {
            Event::PointerMoved(vec2(rng.between(-5.0, area.max.x), rng.between(-5.0, area.max.y)))
        }
        500..600 => Event::ButtonDown(pick(rng, &[Button::Left, Button::Left, Button::Right])),
        600..620 => Event::Wheel(pick(rng, &[Wheel::Up, Wheel::Down])),
        620..700 => Event::ButtonUp(Button::Left),
        700..760 => {
            let typed = Some(pick(rng, &['a', 'Ж', 'ñ', ' ', '"', '日', '\u{202e}']));
            Event::KeyDown(KeyPress { typed, ..KeyPress::default() })
        }
        760..1100 => Event::KeyDown(key.into()),
        1100..1200 => Event::KeyRepeat(key.into()),
        _ => Event::KeyUp(key.into()),
    }
}

fn monkey(events: u32) {
    let mut player = Driver::home();
    let mut rng = Rng::new(events.into());
    let mut raster = Raster::default();
    let mut rgba = Vec::new();
    let mut titles = HashSet::new();
    for count in 1..=events {
        let event = random_event(&mut rng, &mut player);
        player.send(event);
        match rng.below(400) {
            0 => player.now += Duration::from_secs(pick(&mut rng, &[1, 100_000])),
            1 => player.wait(4.0),
            2..6 => {
                let scene = player.scene();
                rgba.resize(scene.size().area() * 4, 0);
                raster.paint(&scene, &mut rgba);
            }
            _ => player.wait(0.005),
        }
        titles.insert(player.title());
        if count % 1000 == 0 {
            // Escape leaves every screen but a game in play, and that has a button.
            player.send(Event::Interrupted);
            player.resize(Size::new(640, 360));
            // The longest way: a replay that is opening, a binding, the bindings, the settings, the pause, the map.
            for _ in 0..6 {
                match player.title() {
                    title if title.ends_with("(paused)") => {
                        let is_stage =
                            player.lines().iter().any(|(line, _)| *line == *words("map"));
                        player.click(&words(if is_stage { "map" } else { "home" }));
                    }
                    title if title.ends_with("(game over)") => {
                        // The results ignore keys at first.
                        player.wait(0.7);
                        player.tap(&[Escape]);
                    }
                    _ => player.tap(&[Escape]),
                }
            }
            assert_eq!(player.title(), "blipcade", "stuck after {count} events");
            // Chance alone seldom gets as far as the pages behind the settings.
            if let Some(page) = ["key-bindings", "assists", "name"].get(rng.below(12)) {
                player.wait(40.0);
                player.click(&words("settings"));
                player.click(&words(page));
            }
        }
    }
    Language::ENGLISH.speak();
    let pages = ["Settings", "Key bindings", "Assists", "Name", "Scores"];
    let screens = pages.into_iter().chain(["replay", "paused", "game over", "map", "options"]);
    for seen in MODES.iter().map(|mode| mode.title()).chain(screens.map(Into::into)) {
        assert!(titles.iter().any(|title| title.contains(&*seen)), "never reached {seen}");
    }
    for entry in player.saved() {
        blipcade::runs::Playback::open(&entry.path).unwrap();
    }
}

#[test]
fn a_monkey_never_breaks_the_app_or_gets_stuck() {
    monkey(100_000);
}

#[test]
#[ignore = "slow without optimization"]
fn a_million_events() {
    monkey(1_000_000);
}

#[test]
fn a_frame_of_steady_play_allocates_nothing() {
    for mode in MODES {
        let mut player = Driver::play(mode.name);
        let (mut scene, mut raster, mut rgba) =
            (Scene::default(), Raster::default(), vec![0; 1280 * 720 * 4]);
        let mut rng = Rng::new(1);
        let mut steady_frames = 0;
        let mut seen_words = HashSet::new();
        let mut was_counting_in = false;
        player.tap(&[R]);
        for frame in 0..2400 {
            player.now += Duration::from_millis(10);
            let x = if mode.name == "pong" { player.ball().x } else { rng.between(0.0, 1280.0) };
            let allocations = allocation_counter::measure(|| {
                player.point(x, 0.0);
                player.app.frame(player.now);
                player.app.draw(&mut scene);
                raster.paint(&scene, &mut rgba);
                player.app.take_sounds().for_each(drop);
                player.app.window_state();
            });
            if player.title().contains("over") {
                break;
            }
            // The run is handed over to be saved once every thousand of these frames.
            let is_saving = frame % 1000 == 999;
            // Words are put together when they change, and not again.
            let shown = player.text();
            // Each round of a match is set up with new snakes.
            let is_counting_in = shown.contains("You: arrows");
            let begins_round = is_counting_in && !was_counting_in;
            was_counting_in = is_counting_in;
            let has_new_words = seen_words.insert(shown);
            if !(has_new_words || is_saving || begins_round) {
                assert_eq!(allocations.count_total, 0, "{mode:?}, frame {frame}");
                steady_frames += 1;
            }
        }
        assert!(steady_frames > 500, "{mode:?} had {steady_frames} steady frames");
    }
}

/// A true run of any setup, with inputs that no device would give.
fn extreme_run(rng: &mut Rng) -> Run {
    let setup = pick(rng, &all_setups());
    let seed = pick(rng, &[0, 1, u64::MAX]);
    let length = Ticks(pick(rng, &[0, 1, 4096, 4097, 200_000]));
    let style = rng.below(3);
    let mut run = bots::record(&mut *setup.start(seed), setup, seed, |game, at| {
        let mut input = game.demo_input();
        for player in &mut input.players {
            if style != 1 {
                player.paddle = PaddleX(pick(rng, &[i16::MIN, -1, 640, i16::MAX]));
            }
            if style != 2 {
                player.turn = Some(pick(rng, &Direction::ALL));
            }
        }
        input.after_pause = rng.below(2) == 0;
        (at < length).then_some(input)
    });
    run.header.date = pick(rng, &[jiff::Timestamp::MIN, jiff::Timestamp::MAX]);
    run
}

/// Forty such runs, and one of the greatest length.
pub fn extreme_runs() -> impl Iterator<Item = Run> {
    let mut rng = Rng::new(3);
    let collect = setup("collect");
    let longest = bots::record(&mut *collect.start(0), collect, 0, |_, at| {
        (at < MAX_TICKS).then(TickInput::default)
    });
    (0..40).map(move |_| extreme_run(&mut rng)).chain([longest])
}

pub fn watch_and_seek(viewer: &mut Driver, file: &Path) {
    viewer.send(Event::FileDropped(file.to_owned()));
    assert!(viewer.title().contains("replay"));
    for key in [End, Comma, Home, Space, PageDown, T] {
        viewer.tap(&[key]);
        viewer.wait(0.1);
        viewer.scene();
    }
}

#[test]
fn well_formed_replays_with_extreme_contents_verify_watch_and_export() {
    let mut viewer = Driver::home();
    let file = viewer.folder.path().join("extreme.blip");
    for run in extreme_runs() {
        fs::write(&file, run.to_bytes()).unwrap();
        let from = (run.header.length.seconds() - 0.1).max(0.0).to_string();
        for arguments in [
            &["verify", "extreme.blip"][..],
            &["export", "extreme.blip", "out.gif", "--force", "--from", &from],
        ] {
            let output = capped(arguments).current_dir(&viewer.folder).output().unwrap();
            assert!(output.status.success(), "{:?}: {output:?}", run.header);
        }
        watch_and_seek(&mut viewer, &file);
        blipcade::runs::Folder::under(viewer.folder.path()).save(&run).unwrap();
    }
    assert!(
        capped(&["scores", "--data-dir", "."])
            .current_dir(&viewer.folder)
            .output()
            .unwrap()
            .status
            .success()
    );
}

/// The program, which on Linux gets 128 MB of address space and 20 seconds of processor.
fn capped(arguments: &[&str]) -> Command {
    let mut command = Command::new(if cfg!(target_os = "linux") { "sh" } else { PROGRAM });
    if cfg!(target_os = "linux") {
        command.args(["-c", r#"ulimit -v 131072 && ulimit -t 20 && exec "$0" "$@""#, PROGRAM]);
    }
    command.args(arguments);
    command
}
