//! A mode with several versions of its rules: Rally.

use blipcade::app::{Opening, Plan, Seed};
use blipcade::games::court::rally;
use blipcade::games::{Mode, RulesVersion, Ruleset, Setup, Ticks};
use blipcade::runs::{League, Playback, Run, Scoreboard, StoredRun, Table};
use blipcade::settings::Key::*;
use tempfile::TempDir;

use crate::bots;
use crate::driver::{Driver, stored_replay};

/// Rally as the first release had it.
static FIRST_RALLY: Mode =
    Mode { rulesets: &[Ruleset { ..rally::MODE.rulesets[0] }], ..rally::MODE };

fn read(bytes: &[u8]) -> Run {
    Run::from_bytes(bytes).unwrap()
}

fn released_run() -> Run {
    read(&std::fs::read(stored_replay("rally")).unwrap())
}

fn new_run() -> Run {
    bots::demo(Setup::new(&rally::MODE), released_run().header.seed, Ticks::from_seconds(20))
}

#[test]
fn each_run_plays_under_the_version_that_it_names_and_has_that_versions_table() {
    let runs = [released_run(), read(&new_run().to_bytes())];
    let stored =
        runs.clone().map(|run| StoredRun { header: run.header, path: "".into(), modified: None });
    let board = Scoreboard::build(&stored, |_| true, |_| true);
    for (version, run) in [1, 3].into_iter().zip(runs) {
        let header = *Playback::new(run.into()).unwrap().header();
        assert_eq!(header.setup.version(), RulesVersion(version));
        let [only] = board.top(Table { setup: header.setup, league: League::AllTime }) else {
            panic!()
        };
        assert_eq!(only.header, header);
    }
    assert_eq!(
        stored.map(|run| run.header.setup.to_string()),
        ["rally (rules version 1)", "rally"]
    );
}

#[test]
fn a_release_without_a_version_says_that_its_runs_are_newer() {
    let error =
        Run::from_bytes_among(&new_run().to_bytes(), &[&FIRST_RALLY]).unwrap_err().to_string();
    assert!(error.contains("newer blipcade (rally rules version 3)"), "{error}");
}

#[test]
fn a_race_and_a_take_over_of_an_old_run_keep_its_version() {
    for keys in [&[G, Enter][..], &[Right, Right, T]] {
        let playback = Box::new(Playback::new(released_run().into()).unwrap());
        let mut player = Driver::open(Opening::Watch(playback), TempDir::new().unwrap());
        player.tap(keys);
        player.lose();
        let saved = Playback::open(&player.saved()[0].path).unwrap();
        assert_eq!(saved.header().setup.version(), RulesVersion(1));
    }
}

#[test]
fn the_scores_screen_reaches_the_tables_of_an_older_version() {
    let folder = TempDir::new().unwrap();
    blipcade::runs::Folder::under(folder.path()).save(&released_run()).unwrap();
    let plan = Plan { setup: Setup::new(&rally::MODE), seed: Seed::Fresh };
    let mut player = Driver::open(Opening::Play(plan), folder);
    player.tap(&[Enter]);
    player.lose();
    player.click("Scores");
    assert!(!player.text().contains("6180"));
    player.click("version 3");
    player.expect("6180");
}

#[test]
fn the_scores_screen_offers_no_version_that_has_no_runs() {
    let mut player = Driver::home();
    player.click("Scores");
    player.expect("Game Rally");
    assert!(!player.text().contains("version"));
}
