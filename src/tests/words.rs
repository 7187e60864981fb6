//! Every key that is shown to a player has its words in the catalogue.

use blipcade::effects::Intensity;
use blipcade::games::{MODES, Statistic};
use blipcade::geometry::Direction;
use blipcade::messages::{Language, label};
use blipcade::runs::Damage;
use blipcade::scene::{Theme, can_write};
use blipcade::settings::{Key, KeySpeed};
use strum::VariantArray;

use crate::driver::{Driver, SYSTEM_LANGUAGE};

/// A missing message is shown as its id.
#[track_caller]
fn expect_words(group: &str, keys: impl IntoIterator<Item = &'static str>) {
    for key in keys {
        assert_ne!(*label(group, key), format!("{group}-{key}"));
    }
}

fn names<T: VariantArray + Copy + Into<&'static str>>() -> impl Iterator<Item = &'static str> {
    T::VARIANTS.iter().map(|&variant| variant.into())
}

#[test]
fn every_mode_and_option_has_its_words() {
    for mode in MODES {
        expect_words("mode", [mode.name]);
        expect_words("blurb", [mode.name]);
        for tour in mode.rulesets.iter().filter_map(|ruleset| ruleset.tour) {
            let keys = tour.stages().map(|stage| tour.info(stage).key);
            expect_words("world", tour.worlds.iter().map(|world| world.key));
            expect_words("free-play", [mode.name]);
            expect_words("finale", [mode.name]);
            expect_words("stage", keys.clone());
            expect_words("idea", keys);
        }
        for option in mode.options {
            expect_words("option", [option.name]);
            expect_words(option.name, option.values.iter().copied());
        }
    }
}

#[test]
fn every_setting_key_and_fault_has_its_words() {
    expect_words("effects", names::<Intensity>());
    expect_words("statistic", names::<Statistic>());
    expect_words("theme", names::<Theme>());
    expect_words("key-speed", names::<KeySpeed>());
    expect_words("damage", names::<Damage>());
    expect_words("direction", Direction::ALL.map(Into::into));
    assert!(Key::VARIANTS.iter().all(|key| !key.label().starts_with("key-")));
}

#[test]
fn the_typeface_has_every_character_of_every_language() {
    for language in Language::all() {
        let messages = language.source().lines().filter(|line| !line.starts_with('#'));
        for character in messages.flat_map(str::chars) {
            assert!(can_write(character), "{language:?}: {character}");
        }
    }
}

#[test]
fn the_language_follows_the_system_until_one_is_chosen() {
    SYSTEM_LANGUAGE.set(Language::of_locale("ru").unwrap());
    let title = |player: &Driver| player.app.window_state().title.to_string();
    let mut player = Driver::home();
    player.click("Настройки");
    assert_eq!(title(&player), "Настройки - blipcade");
    player.click("как в системе");
    assert_eq!(title(&player), "Settings - blipcade");
    player.click("English");

    let mut player = player.reopen();
    player.click("Pong");
    assert_eq!(title(&player), "Pong 0 (listo) - blipcade");
    let file = std::fs::read_to_string(player.folder.path().join("settings.toml")).unwrap();
    assert!(file.contains("language = \"es\"") && file.is_ascii());
}
