//! Files that released versions wrote, in a folder for each release.
//!
//! Players have such files too, so nothing in `released/` is ever made again. If a test here fails,
//! the code is wrong. The runs were played by bots.
//!
//! | Release | Runs |
//! |---|---|
//! | `first` | format 1, and version 1 of every mode's rules |
//! | `second` | format 2, with stages, Arena, assists, names and version 2 of Rally |
//! | `third` | version 3 of Rally, with the button |
//!
//! A folder's `results.txt` gives four lines a run: its file, its header, its result, and a running
//! CRC-32 of the ball's or head's position and the scores at every tick, noted once a minute.
//! For a run that is not listed yet, the failing test prints the lines to add.

use std::fs;
use std::path::Path;

use blipcade::effects::Intensity;
use blipcade::games::tour::Stars;
use blipcade::games::{Ending, Ticks};
use blipcade::geometry::{Direction, Size};
use blipcade::messages::Language;
use blipcade::runs::{Header, Playback, PlayerName, RunKind};
use blipcade::scene::Theme;
use blipcade::settings::{Key, KeySet, KeySpeed, Settings, SettingsFile};

use crate::driver::setup;
use crate::stored;

const MINUTE: Ticks = Ticks::from_seconds(60);

fn path_checksums(playback: &mut Playback) -> Vec<String> {
    let header = *playback.header();
    let mut game = header.setup.start(header.seed);
    let mut checksum = crc32fast::Hasher::new();
    let mut noted = Vec::new();
    for played in 1..=header.length.0 {
        game.tick(playback.input_at(Ticks(played - 1)).unwrap());
        let position = [game.focus().x.to_bits(), game.focus().y.to_bits()];
        for word in position.into_iter().chain(game.standing().scores.by_seat().iter().copied()) {
            checksum.update(&word.to_le_bytes());
        }
        if played.is_multiple_of(MINUTE.0) || played == header.length.0 {
            noted.push(format!("{:08x}", checksum.clone().finalize()));
        }
    }
    noted
}

/// What was played, when, and by whom.
fn describe_header(header: &Header) -> String {
    let setup = header.setup;
    let options = match setup.stage() {
        Some(stage) => format!(" --stage {stage}"),
        None => {
            // The first release had no such option: all of its matches went to 11.
            let options = setup.options().filter(|&option| option != ("to", "11"));
            options.map(|(name, value)| format!(" --{name} {value}")).collect()
        }
    };
    let kind = match header.kind {
        RunKind::Daily(day) => format!("daily {day}"),
        other => format!("{other:?}").to_lowercase(),
    };
    let mut facts = vec![
        format!("{}{options}", setup.mode.name),
        kind,
        format!("seed {}", header.seed),
        header.date.to_string(),
    ];
    if setup.version().0 > 1 {
        facts.push(format!("rules version {}", setup.version().0));
    }
    if setup.assists.speed_percent < 100 {
        facts.push(format!("speed {}%", setup.assists.speed_percent));
    }
    if setup.assists.aim_guide {
        facts.push("aim guide".to_owned());
    }
    if setup.assists.endless_lives {
        facts.push("endless lives".to_owned());
    }
    if let Some(name) = header.name {
        facts.push(format!("by {}", name.as_str()));
    }
    facts.join(", ")
}

fn describe_result(header: &Header) -> String {
    let ending = match header.standing.ending {
        Some(Ending::Won) => "won",
        Some(Ending::Lost) => "lost",
        None => "unfinished",
    };
    let ranking = match header.table() {
        Some(_) => format!("ranked {}", header.ranked_scores()),
        None => "unranked".to_owned(),
    };
    let mut facts = vec![
        format!("{} after {} ticks", header.standing.scores, header.length.0),
        ending.to_owned(),
        ranking,
    ];
    if let Some(stars) = Stars::of(header.standing).filter(|_| header.setup.stage().is_some()) {
        let marks = stars.each().map(|is_earned| if is_earned { '*' } else { '-' });
        facts.push(format!("stars {}", String::from_iter(marks)));
    }
    for (statistic, value) in header.statistics.iter() {
        facts.push(format!("{} {value}", <&str>::from(statistic)));
    }
    facts.join(", ")
}

/// A run's four lines, as the present code plays it.
fn describe(file: &Path) -> String {
    // Opening a run plays it, and refuses it unless it gives the result in its header.
    let mut playback = Playback::open(file).unwrap_or_else(|error| panic!("{file:?}: {error}"));
    let lines = [
        file.file_name().unwrap().to_string_lossy().into_owned(),
        describe_header(playback.header()),
        describe_result(playback.header()),
        path_checksums(&mut playback).join(" "),
    ];
    lines.join("\n  ")
}

#[test]
fn every_released_run_takes_its_path_tick_by_tick_to_its_result() {
    let mut differences = Vec::new();
    for release in stored::RELEASES {
        let results = fs::read_to_string(stored::folder(release).join("results.txt")).unwrap();
        let lines = Vec::from_iter(results.lines());
        let mut expected = Vec::from_iter(lines.chunks(4).map(|run| run.join("\n")));
        for played in stored::files(release).iter().map(|file| describe(file)) {
            match expected.iter().position(|listed| *listed == played) {
                Some(index) => drop(expected.remove(index)),
                None => differences.push(format!("played, but not in {release}'s list:\n{played}")),
            }
        }
        differences.extend(expected.iter().map(|run| format!("listed, but not played:\n{run}")));
    }
    assert!(differences.is_empty(), "{}", differences.join("\n"));
}

#[test]
fn every_stage_of_the_newest_rules_has_a_stored_clear() {
    let mut count = 0;
    for (name, playback) in stored::every_stage() {
        assert_eq!(playback.header().standing.ending, Some(Ending::Won), "{name}");
        count += 1;
    }
    assert!(count >= 62);
}

#[test]
fn the_first_releases_settings_file_opens_whole() {
    let mut expected = Settings::default();
    expected.volume = 35;
    expected.muted = true;
    expected.effects = Intensity::Reduced;
    expected.theme = Theme::ColourBlind;
    expected.paddle_speed = KeySpeed::Fast;
    expected.fullscreen = true;
    expected.window = Size::new(1000, 640);
    expected.mode = setup("snake").mode;
    expected.keys.bind(KeySet::First, Direction::Up, Key::Numpad8).unwrap();
    expected.keys.bind(KeySet::Second, Direction::Left, Key::J).unwrap();
    expected.set_options(setup("snake speed=fast maze=rooms"));
    expected.set_options(setup("versus rival=hard"));

    let (settings, faults) = SettingsFile::under(&stored::folder("first")).load();
    assert_eq!(settings, expected);
    assert!(faults.is_empty(), "{faults:?}");
}

#[test]
fn the_second_releases_settings_file_opens_whole() {
    let mut expected = Settings::default();
    expected.volume = 45;
    expected.music_volume = 25;
    expected.muted = true;
    expected.effects = Intensity::Off;
    expected.theme = Theme::HighContrast;
    expected.language = Language::of_locale("ru");
    expected.name = PlayerName::new("Ёжик \"Zoë\"");
    expected.paddle_speed = KeySpeed::Slow;
    expected.assists.speed_percent = 70;
    expected.assists.aim_guide = true;
    expected.assists.endless_lives = true;
    expected.bold = true;
    expected.fullscreen = true;
    expected.window = Size::new(900, 1200);
    expected.mode = setup("arena").mode;
    let keys = [
        [Key::Home, Key::End, Key::Delete, Key::PageDown],
        [Key::E, Key::D, Key::S, Key::F],
        [Key::Digit1, Key::Digit2, Key::ShiftLeft, Key::Backquote],
        [Key::Numpad5, Key::Slash, Key::BracketLeft, Key::Up],
    ];
    for (set, keys) in KeySet::ALL.into_iter().zip(keys) {
        let directions = [Direction::Up, Direction::Down, Direction::Left, Direction::Right];
        for (direction, key) in directions.into_iter().zip(keys) {
            expected.keys.bind(set, direction, key).unwrap();
        }
    }
    expected.set_options(setup("versus rival=human to=5"));
    expected.set_options(setup("snake speed=slow maze=corners"));
    expected.set_options(setup("arena rivals=1 players=2 skill=hard speed=fast maze=lanes"));

    let (settings, faults) = SettingsFile::under(&stored::folder("second")).load();
    assert_eq!(settings, expected);
    assert!(faults.is_empty(), "{faults:?}");
}
