//! Nothing that is changed in the game makes the game find fault with its file.

use strum::VariantArray;

use super::*;
use crate::games::{MODES, mode_named};
use crate::geometry::Rng;
use crate::runs::PlayerName;

fn pick<T: Copy>(rng: &mut Rng, all: &[T]) -> T {
    all[rng.below(all.len())]
}

/// One change, as a screen makes it. Most are to options and keys, which depend on each other.
fn change_at_random(settings: &mut Settings, rng: &mut Rng) {
    match rng.below(8) {
        0..=3 => {
            let modes = [pick(rng, MODES), mode_named("arena").unwrap()];
            let mode = pick(rng, &modes);
            if !mode.options.is_empty() {
                let option = rng.below(mode.options.len());
                settings.set_options(settings.setup(mode).cycled(option, pick(rng, &[-1, 1])));
            }
        }
        4 | 5 => {
            let (set, job) = pick(rng, &Vec::from_iter(Bindings::slots()));
            settings.keys.bind(set, job, pick(rng, &Key::VARIANTS[..27])).unwrap();
        }
        6 => {
            let names = ["", "007", "true", "a # b", "\"Al\" 'B'", "\\", "[x]", "“Я”", "1_0", "+1"];
            settings.name = PlayerName::new(pick(rng, &names));
        }
        _ => {
            settings.volume = rng.below(101) as u8;
            settings.theme = pick(rng, Theme::VARIANTS);
            settings.window = Size::new(1 + rng.below(4000) as u32, 720);
        }
    }
}

#[test]
fn turning_arenas_players_from_one_to_two_keeps_no_copy() {
    let folder = TempDir::new().unwrap();
    let file = SettingsFile::under(folder.path());
    let mut after = Settings::default();
    after.set_options(after.setup(mode_named("arena").unwrap()).cycled(0, 1));
    assert_eq!(save(&file, &Settings::default(), &after).unwrap(), None);
    assert_eq!(file.load(), (after, vec![]));
}

#[test]
fn no_sequence_of_changes_in_one_window_or_two_makes_the_file_faulty() {
    let starts = ["", "[arena]\nplayers = 3\n", "arena.rivals = 2\nfirst_keys = { up = 'W' }\n"];
    for seed in 0..24 {
        let mut rng = Rng::new(seed);
        let mut text = pick(&mut rng, &starts).to_owned();
        let mut windows = vec![reading::read(&text).settings; 1 + seed as usize % 2];
        for _ in 0..40 {
            let window = rng.below(windows.len());
            let settings = &mut windows[window];
            // Changes pile up while saves fail.
            let mut changes = Changes::default();
            for _ in 0..=rng.below(3) {
                let before = settings.clone();
                change_at_random(settings, &mut rng);
                changes.record(&before, settings);
            }
            assert!(!file::write_changes(&mut text, &changes), "a copy is kept: {text}");
            let saved = reading::read(&text);
            assert_eq!(saved.faults, [], "{text}");
            text.parse::<toml_edit::DocumentMut>().expect("strict TOML");
            if let [only_window] = &windows[..] {
                assert_eq!(&saved.settings, only_window, "{text}");
            }
        }
    }
}

#[test]
fn a_value_that_the_file_cannot_hold_costs_no_other_change() {
    let (_folder, file) = file_with("");
    let saved = Settings { volume: 1, ..Settings::default() };
    let changed = Settings { window: Size::new(0, 0), ..saved.clone() };
    assert_eq!(save(&file, &Settings::default(), &changed).unwrap(), None);
    assert_eq!(file.load(), (saved, vec![]));
}
