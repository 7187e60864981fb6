//! The catalogue against the source that uses it.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use super::catalogue::ENGLISH;
use super::text;

/// Messages after this line of the catalogue are looked up by `label`, under ids that are made up.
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

    let (messages, _) = ENGLISH.split_once(LABELS_HEADING).unwrap();
    let definitions = messages.lines().filter(|line| line.starts_with(char::is_alphabetic));
    let defined = BTreeSet::from_iter(definitions.filter_map(|line| line.split(' ').next()));
    assert_eq!(Vec::from_iter(used.symmetric_difference(&defined)), Vec::<&&str>::new());
}

#[test]
fn a_number_chooses_its_plural_form() {
    assert!(text!("skipped-more", count = 1_u32).contains("names it too"));
    assert!(text!("skipped-more", count = 5_u32).starts_with("Skipped 5 more"));
}
