//! A faulty line is named, and costs no other line.

use super::*;
use crate::geometry::Rng;

const GOOD_LINES: [&str; 6] =
    ["volume = 30", "muted = true", "[first_keys]", "up = \"I\"", "[snake]", "maze = \"box\""];

fn settings_of(text: &str) -> Settings {
    let (_folder, file) = file_with(text);
    file.load().0
}

#[test]
fn a_faulty_line_anywhere_costs_only_itself_and_survives_a_save() {
    let good = settings_of(&GOOD_LINES.join("\n"));
    for faulty in [
        "theme = \"default",
        "theme = 'default",
        "theme = \"\"\"default",
        "theme = '''",
        "theme = [1,",
        "theme = { a = 1",
        "theme =",
        "theme = = 3",
        "theme = \"\\q\"",
        "theme = high-contrast, please",
        "theme = \"high-contrast\" please",
        "theme.x = 1",
        "theme",
        "theme: high-contrast",
        "\"theme = 1",
        "= 1",
        "]",
        "}",
        "// a comment",
        "<<<<<<< HEAD",
        "\0\u{1}",
    ] {
        for index in 0..=GOOD_LINES.len() {
            let mut lines = GOOD_LINES.to_vec();
            lines.insert(index, faulty);
            let text = lines.join("\n") + "\n";
            let (_folder, file) = file_with(&text);
            let (settings, faults) = file.load();
            assert_eq!(settings, good, "{text}");
            assert_eq!(faults.len(), 1, "{text}");
            assert!(messages(&file)[0].starts_with(&format!("{}: ", index + 1)), "{text}");

            assert_eq!(set_volume(&file, 40), None);
            assert_eq!(fs::read_to_string(file.path()).unwrap(), text.replace("30", "40"));
        }
    }
}

#[test]
fn keys_under_a_broken_header_go_to_its_table_or_nowhere() {
    let with_header = |header| format!("[first_keys]\n{header}\nup = \"I\"\n");
    let meant = settings_of(&with_header("[second_keys]"));
    let recognizable =
        ["[second_keys", "second_keys]", "[second_keys]]", "[second keys]", "[second_keys] WASD"];
    for header in recognizable {
        let (_folder, file) = file_with(with_header(header));
        assert_eq!(file.load().0, meant, "{header}");
        assert_eq!(messages(&file), ["2: expected a table's name in brackets, like [second_keys]"]);
    }
    for header in ["[", "[]", "[\"\"]", "[other", "other]", "[second_keys.x"] {
        let (_folder, file) = file_with(with_header(header));
        assert_eq!(file.load().0, Settings::default(), "{header}");
        assert!(messages(&file)[0].starts_with("2: "), "{header}");
    }
}

#[test]
fn a_misspelt_or_misplaced_name_is_reported_with_its_likely_meaning() {
    for (text, message) in [
        ("mute = true", "1: unknown key mute; did you mean muted, above the first [table]?"),
        ("[snake]\nmase = box", "2: unknown key mase; did you mean maze, under [snake]?"),
        ("[second_keys]\nupp = I", "2: unknown key upp; did you mean up, under [second_keys]?"),
        ("[snake]\nvolume = 10", "2: volume is ignored here; it belongs above the first [table]"),
        ("maze = box", "1: maze is ignored here; it belongs under [snake]"),
        ("[versus]\nmaze = box", "2: maze is ignored here; it belongs under [snake]"),
        ("[snak]\nmaze = box", "1: unknown table [snak]; did you mean [snake]?"),
        ("snak.maze = box", "1: maze is ignored here; it belongs under [snake]"),
        ("[mod]\nx = 1\ny = 2", "1: unknown table [mod]"),
        ("colour = 3", "1: unknown key colour"),
        ("notes = '''\nvolume = 1\n[snake]\n'''", "1: unknown key notes"),
        ("notes = [\n[1],\n[2]\n]", "1: unknown key notes"),
    ] {
        let (_folder, file) = file_with(text);
        assert_eq!(messages(&file), [message]);
        assert_eq!(file.load().0, Settings::default());
    }
}

#[test]
fn of_repeated_keys_the_first_good_one_counts_and_is_saved_to() {
    let text = "volume = loud\nvolume = 30\nVOLUME = 50\n";
    let (_folder, file) = file_with(text);
    assert_eq!(file.load().0.volume, 30);
    assert_eq!(messages(&file)[1], "3: volume is already set on line 2, which counts");
    assert_eq!(set_volume(&file, 40), None);
    assert_eq!(fs::read_to_string(file.path()).unwrap(), text.replace("30", "40"));
}

#[test]
fn a_flood_of_faults_is_counted_and_the_good_line_after_it_is_read() {
    let (_folder, file) = file_with("a = [\n".repeat(1000) + "volume = 30");
    assert_eq!(file.load().0.volume, 30);
    assert_eq!(messages(&file)[10..], ["11: and 990 more from here on"]);
}

#[test]
fn whatever_the_file_holds_a_saved_change_comes_back() {
    let pieces: Vec<_> =
        "volume|snake|maze|box|volume = |snake = |maze = |[snake]|=|.|,|#| |\n|\n|\n\
        |\r\n|\r|[|]|{|}|\"|'|\"\"\"|3|é|\\"
            .split('|')
            .collect();
    let mut wanted = Settings { volume: 7, ..Settings::default() };
    wanted.set_options(Setup::new(&snake::MODE).with("maze", "rooms").unwrap());
    let mut changes = Changes::default();
    changes.record(&Settings::default(), &wanted);
    let mut rng = Rng::new(1);
    for _ in 0..5000 {
        let junk: String = (0..rng.below(16)).map(|_| pieces[rng.below(pieces.len())]).collect();
        let mut text = junk.replace('\r', "\n") + "\n";
        file::write_changes(&mut text, &changes);
        assert_eq!(reading::read(&text).settings, wanted, "{junk:?}");
    }
}

#[test]
fn options_that_cannot_be_played_together_are_named() {
    let (_folder, file) = file_with("[arena]\nplayers = 3\nrivals = 3\n");
    let [fault] = &file.load().1[..] else { panic!("one fault") };
    assert!(fault.to_string().contains("line 3: players = "));
    let (_folder, file) = file_with("[arena]\nplayers = 3\n");
    assert_eq!(file.load().1, []);
}
