//! The catalogues agree with each other, and with the code that uses them.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use super::{Language, text};

/// Messages after this line are looked up by `label`, which builds their ids at run time.
const LABELS_HEADING: &str = "### Labels";

fn read_sources(folder: &Path, all: &mut String) {
    for path in fs::read_dir(folder).unwrap().map(|file| file.unwrap().path()) {
        if path.is_dir() && !path.ends_with("messages") {
            read_sources(&path, all);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            all.push_str(&fs::read_to_string(path).unwrap());
        }
    }
}

#[test]
fn the_source_uses_exactly_the_messages_that_the_catalogue_has() {
    let mut source = String::new();
    read_sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &mut source);
    let calls = source.split("text!(").skip(1);
    let used = BTreeSet::from_iter(calls.filter_map(|call| call.split('"').nth(1)));

    let (messages, _) = Language::ENGLISH.source().split_once(LABELS_HEADING).unwrap();
    let definitions = messages.lines().filter(|line| line.starts_with(char::is_alphabetic));
    let defined = BTreeSet::from_iter(definitions.filter_map(|line| line.split(' ').next()));
    assert_eq!(Vec::from_iter(used.symmetric_difference(&defined)), Vec::<&&str>::new());
}

#[test]
fn a_number_chooses_its_plural_form() {
    assert!(text!("skipped-more", count = 1_u32).contains("names it too"));
    assert!(text!("skipped-more", count = 5_u32).starts_with("Skipped 5 more"));
}

/// Each message's id, with the placeholders that it uses.
fn signatures(language: Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    let mut signatures = BTreeMap::<_, BTreeSet<_>>::new();
    let mut id = "";
    for line in language.source().lines().filter(|line| !line.starts_with('#')) {
        if line.starts_with(char::is_alphabetic) {
            id = line.split(' ').next().unwrap();
        }
        let names = line.split('$').skip(1).filter_map(|rest| rest.split([' ', '}']).next());
        signatures.entry(id).or_default().extend(names);
    }
    signatures
}

#[test]
fn every_language_has_every_message_with_the_same_placeholders() {
    let english = BTreeSet::from_iter(signatures(Language::ENGLISH));
    for &language in Language::all() {
        let translated = BTreeSet::from_iter(signatures(language));
        let differences = Vec::from_iter(english.symmetric_difference(&translated));
        assert!(differences.is_empty(), "{language:?}: {differences:?}");
        // Looking up any message parses the whole file.
        assert_eq!(&*language.say(|| text!("title-home")), "blipcade");
    }
}

#[test]
fn russian_has_three_plural_forms_and_spanish_two() {
    let points = |tag, counts: &[u32]| {
        let say =
            || counts.iter().map(|&it| text!("short-of-best", points = it).to_string()).collect();
        Language::of_locale(tag).unwrap().say::<Vec<_>>(say)
    };
    let russian = ["21 очко", "3 очка", "11 очков"].map(|it| format!("До рекорда {it}"));
    assert_eq!(points("ru", &[21, 3, 11]), russian);
    assert_eq!(points("es", &[1, 2]), ["A 1 punto del récord", "A 2 puntos del récord"]);
    assert_eq!(Language::spoken(), Language::ENGLISH);
}

#[test]
fn the_first_locale_that_the_game_speaks_is_chosen() {
    let preferred =
        |locales: &[&str]| Language::preferred(locales.iter().map(|&it| it.into())).tag();
    assert_eq!(preferred(&["ru_RU.UTF-8"]), "ru");
    assert_eq!(preferred(&["ca-ES", "es-419", "en"]), "es");
    assert_eq!([preferred(&["C"]), preferred(&["est"]), preferred(&[])], ["en"; 3]);
}
