//! Every key that is shown to a player has its words in the catalogue.

use blipcade::effects::Intensity;
use blipcade::games::{MODES, Statistic};
use blipcade::geometry::Direction;
use blipcade::messages::label;
use blipcade::runs::Damage;
use blipcade::scene::Theme;
use blipcade::settings::{Key, KeySpeed};
use strum::VariantArray;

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
            let keys = tour.stages().map(|stage| (tour.info)(stage).key);
            expect_words("world", tour.worlds.iter().map(|world| world.key));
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
