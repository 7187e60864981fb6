//! The settings file as people really write it.

mod faults;
mod own_changes;
mod saving;

use std::path::PathBuf;
use std::{fs, io};

use tempfile::TempDir;

use super::*;
use crate::effects::Intensity;
use crate::games::Setup;
use crate::games::grid::snake;
use crate::geometry::Direction;
use crate::geometry::Size;
use crate::scene::Theme;

const CLEAN: &str =
    "volume = 30\nfullscreen = true\ntheme = \"high-contrast\"\n[snake]\nmaze = \"box\"\n";

fn file_with(bytes: impl AsRef<[u8]>) -> (TempDir, SettingsFile) {
    let folder = TempDir::new().unwrap();
    let file = SettingsFile::under(folder.path());
    fs::write(file.path(), bytes).unwrap();
    (folder, file)
}

/// Each fault's message, from its line number on.
fn messages(file: &SettingsFile) -> Vec<String> {
    let prefix = format!("{}, line ", file.path().display());
    let (_, faults) = file.load();
    faults.iter().map(|fault| fault.to_string().strip_prefix(&prefix).unwrap().to_owned()).collect()
}

fn save(file: &SettingsFile, before: &Settings, after: &Settings) -> io::Result<Option<PathBuf>> {
    let mut changes = Changes::default();
    changes.record(before, after);
    file.save(&changes)
}

fn set_volume(file: &SettingsFile, volume: u8) -> Option<PathBuf> {
    let before = file.load().0;
    save(file, &before, &Settings { volume, ..before.clone() }).unwrap()
}

#[test]
fn every_setting_comes_back_from_a_new_file() {
    let folder = TempDir::new().unwrap();
    let file = SettingsFile::under(&folder.path().join("not yet/made é"));
    assert_eq!(file.load(), (Settings::default(), vec![]));
    let mut changed = Settings {
        volume: 5,
        music_volume: 15,
        muted: true,
        effects: Intensity::Off,
        theme: Theme::ColourBlind,
        paddle_speed: KeySpeed::Fast,
        fullscreen: true,
        window: Size::new(700, 900),
        mode: &snake::MODE,
        ..Settings::default()
    };
    changed.keys.bind(KeySet::First, Direction::Left, Key::D).unwrap();
    changed.set_options(Setup::new(&snake::MODE).cycled(0, 1).cycled(1, -1));
    assert_eq!(save(&file, &Settings::default(), &changed).unwrap(), None);
    assert_eq!(file.load(), (changed, vec![]));
    fs::read_to_string(file.path())
        .unwrap()
        .parse::<toml_edit::DocumentMut>()
        .expect("strict TOML");
}

#[test]
fn a_file_as_people_save_it_reads_like_a_clean_one() {
    let (_folder, file) = file_with(CLEAN);
    let clean = file.load();
    let (settings, faults) = &clean;
    assert_eq!(settings.volume, 30);
    assert_eq!(settings.theme, Theme::HighContrast);
    assert_eq!(faults, &[]);
    let utf16 = format!("\u{feff}{CLEAN}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts = [
        CLEAN.replace('\n', "\r\n"),
        format!("\u{feff}{CLEAN}"),
        CLEAN.replace('\n', "\r"),
        CLEAN.to_uppercase(),
        CLEAN.replace(" 30", "\u{a0}30"),
        CLEAN.replace('"', ""),
        CLEAN.replace("\"box\"", "“box”").replace("30", "30 %"),
        CLEAN.replace('"', "").replace('-', " ").replace('\n', " # why\r\n"),
        CLEAN.replace('"', "'").replace("30", "0x1e"),
        CLEAN.replace("[snake]\n", "snake."),
        CLEAN.replace("[snake]\nmaze = \"box\"", "snake = { maze = 'box' }"),
        CLEAN.replace("[snake]\nmaze = \"box\"", "snake = { # mine\n  maze = 'box', # walls\n}"),
        CLEAN.replace("[snake]", "[snake]\n[versus]\n[Snake]"),
        CLEAN.replace('\n', "  \n\n"),
        CLEAN.replace("30", "\"30\"").replace('-', " "),
    ];
    for bytes in texts.map(String::into_bytes).into_iter().chain([utf16]) {
        let (_folder, file) = file_with(&bytes);
        assert_eq!(file.load(), clean, "{}", String::from_utf8_lossy(&bytes));
        assert_eq!(set_volume(&file, 31), None);
        assert_eq!(file.load().0, Settings { volume: 31, ..settings.clone() });
    }
}

#[test]
fn comments_and_unknown_keys_survive_a_save() {
    let text = "# mine\nVolume = 30 # quiet\nfuture = [1, 2]\ntheme = \"plaid\"\n\n[mod]\nx = 1\n";
    let (_folder, file) = file_with(text);
    assert_eq!(set_volume(&file, 40), None);
    assert_eq!(fs::read_to_string(file.path()).unwrap(), text.replace("30", "40"));
}

#[test]
fn each_bad_value_is_reported_with_its_line_and_the_rest_still_count() {
    let text = "volume = 300\nmuted = true\nsnake = 1\n[first_keys]\nup = \"F3\"\nleft = \"J\"\nright = \"J\"";
    let (_folder, file) = file_with(text);
    let (settings, _) = file.load();
    assert!(settings.muted && settings.volume == 80);
    let causes = [
        "1: volume: expected a whole number from 0 to 100",
        "3: unknown key snake",
        "5: up: The game needs F3 for something else",
        "6: left: J is bound twice",
    ];
    assert_eq!(messages(&file), causes);
}

#[test]
fn nothing_faulty_is_overwritten_without_a_copy() {
    for bytes in [
        &b"volume = \"loud\""[..],
        b"muted = true\nvolume = = 3",
        b"volume = \"3\xe9",
        b"volume =",
        b"\xff\xfe#\0\0\xd8",
    ] {
        let (_folder, file) = file_with(bytes);
        assert_eq!(fs::read(set_volume(&file, 10).expect("a copy")).unwrap(), bytes);
        let (settings, faults) = file.load();
        assert_eq!(settings.volume, 10);
        assert_eq!(faults, []);
    }
}

#[test]
fn a_file_that_cannot_be_read_is_left_alone() {
    let (_folder, file) = file_with(vec![b'#'; 1_000_001]);
    assert!(file.load().1[0].to_string().ends_with("larger than the limit of 1 MB"));
    assert!(
        save(&file, &Settings::default(), &Settings { volume: 1, ..Settings::default() }).is_err()
    );
    assert_eq!(file.path().metadata().unwrap().len(), 1_000_001);
}

#[test]
fn two_windows_keep_each_others_changes() {
    let (_folder, file) = file_with("");
    let start = Settings::default();
    save(&file, &start, &Settings { volume: 1, ..start.clone() }).unwrap();
    save(&file, &start, &Settings { bold: true, ..start.clone() }).unwrap();
    assert_eq!(file.load().0, Settings { volume: 1, bold: true, ..start });
}

#[test]
fn binding_a_key_that_is_in_use_swaps_the_two() {
    let mut keys = Bindings::default();
    keys.bind(KeySet::First, Direction::Up, Key::A).unwrap();
    assert_eq!(keys.job_of(Key::A), Some((KeySet::First, Direction::Up)));
    assert_eq!(keys.job_of(Key::Up), Some((KeySet::Second, Direction::Left)));
}

#[test]
fn an_accent_that_is_stored_apart_joins_its_letter() {
    let (_folder, file) = file_with("name = \"Jose\u{301}\"");
    assert_eq!(file.load().0.name.unwrap().as_str(), "José");
}

#[test]
fn a_name_that_is_not_in_utf8_is_reported() {
    let (_folder, file) = file_with(b"# caf\xe9\nname = \"Jos\xe9\"\nvolume = 30");
    assert_eq!(file.load().0, Settings { volume: 30, ..Settings::default() });
    assert_eq!(messages(&file), ["2: name: expected a file that is saved as UTF-8"]);
}
