//! Files that the first release wrote: format 1, rules version 1 and its settings.
//!
//! Players have such files too, so nothing in `released/` or `replays/` is ever made again. If a
//! test here fails, the code is wrong. The runs were played by bots.
//!
//! `released/results.txt` gives four lines a run: its file, its header, its result, and a running
//! CRC-32 of the ball's or head's position and the scores at every tick, noted once a minute.

use std::path::{Path, PathBuf};

use blipcade::effects::Intensity;
use blipcade::games::{Cues, Ticks};
use blipcade::geometry::{Direction, Size};
use blipcade::runs::{Playback, RunKind};
use blipcade::scene::Theme;
use blipcade::settings::{Key, KeySet, KeySpeed, Settings, SettingsFile};

use crate::driver::setup;

const RESULTS: &str = include_str!("released/results.txt");
const MINUTE: Ticks = Ticks::from_seconds(60);

fn folder(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src/tests").join(name)
}

/// Every run that the first release made.
pub fn files() -> Vec<PathBuf> {
    let names = RESULTS.lines().filter(|line| line.ends_with(".blip"));
    let home = |name: &str| if name.ends_with("-1.blip") { "replays" } else { "released" };
    names.map(|name| folder(home(name)).join(name)).collect()
}

fn path_checksums(playback: &mut Playback) -> Vec<String> {
    let header = *playback.header();
    let mut game = header.setup.start(header.seed);
    let mut checksum = crc32fast::Hasher::new();
    let mut noted = Vec::new();
    for played in 1..=header.length.0 {
        game.tick(playback.input_at(Ticks(played - 1)).unwrap(), &mut Cues::default());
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

/// A run's four lines, as the present code plays it.
fn describe(file: &Path) -> [String; 4] {
    let mut playback = Playback::open(file).unwrap_or_else(|error| panic!("{file:?}: {error}"));
    let header = *playback.header();
    // The first release had no such option: all of its matches went to 11.
    let options = header.setup.options().filter(|&option| option != ("to", "11"));
    let options = options.map(|(name, value)| format!(" --{name} {value}"));
    let command = header.setup.mode.name.to_owned() + &String::from_iter(options);
    let kind = match header.kind {
        RunKind::Daily(day) => format!("daily {day}"),
        other => format!("{other:?}").to_lowercase(),
    };
    let ending = match header.standing.ending {
        Some(ending) => format!("{ending:?}").to_lowercase(),
        None => "unfinished".to_owned(),
    };
    let ranking = match header.table() {
        Some(_) => format!("ranked {}", header.ranked_scores()),
        None => "unranked".to_owned(),
    };
    [
        file.file_name().unwrap().to_string_lossy().into_owned(),
        format!("{command}, {kind}, seed {}, {}", header.seed, header.date),
        format!("{} after {} ticks, {ending}, {ranking}", header.standing.scores, header.length.0),
        path_checksums(&mut playback).join(" "),
    ]
}

#[test]
fn every_released_run_takes_its_path_tick_by_tick_to_its_result() {
    let lines = Vec::from_iter(RESULTS.lines().map(str::trim));
    assert_eq!((files().len(), lines.len()), (42, 4 * 42));
    for (file, expected) in files().iter().zip(lines.chunks(4)) {
        assert_eq!(describe(file), expected);
    }
}

#[test]
fn the_released_settings_file_opens_whole() {
    let mut expected = Settings::default();
    expected.volume = 35;
    expected.muted = true;
    expected.effects = Intensity::Reduced;
    expected.theme = Theme::ColourBlind;
    expected.paddle_speed = KeySpeed::Fast;
    expected.fullscreen = true;
    expected.vsync = true;
    expected.window = Size::new(1000, 640);
    expected.mode = setup("snake").mode;
    expected.keys.bind(KeySet::First, Direction::Up, Key::Numpad8).unwrap();
    expected.keys.bind(KeySet::Second, Direction::Left, Key::J).unwrap();
    expected.set_options(setup("snake speed=fast maze=rooms"));
    expected.set_options(setup("versus rival=hard"));

    let (settings, faults) = SettingsFile::under(&folder("released")).load();
    assert_eq!(settings, expected);
    assert!(faults.is_empty(), "{faults:?}");
}
