//! Finds the runs that are stored in `released/`, for the tests and the benchmarks.

use std::path::{Path, PathBuf};

use blipcade::games::{MODES, Setup};
use blipcade::runs::{Playback, Run};

/// The folders of `released/`, oldest first.
pub const RELEASES: [&str; 3] = ["first", "second", "third"];

pub fn folder(release: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src/tests/released").join(release)
}

/// Every run that a release made, in order of name.
pub fn files(release: &str) -> Vec<PathBuf> {
    let entries = folder(release).read_dir().unwrap();
    let mut files = Vec::from_iter(entries.map(|entry| entry.unwrap().path()));
    files.retain(|file| file.extension().is_some_and(|extension| extension == "blip"));
    files.sort();
    files
}

/// The file `NAME.blip`, from the newest release that has one.
#[track_caller]
pub fn path(name: &str) -> PathBuf {
    // The one run that is false on purpose lies outside the releases' folders.
    let folders = RELEASES.into_iter().rev().chain([""]).map(folder);
    let mut files = folders.map(|folder| folder.join(format!("{name}.blip")));
    files.find(|file| file.exists()).unwrap_or_else(|| panic!("no run {name}.blip is stored"))
}

#[track_caller]
pub fn open(name: &str) -> Playback {
    Playback::open(&path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
}

/// The name and the run of a clear of each stage, under each mode's newest rules.
///
/// The stages come from the mode list, so a new stage or version fails here until its run is stored.
pub fn every_stage() -> impl Iterator<Item = (String, Playback)> {
    let stages_of = |newest: Setup| {
        let stages = newest.tour().into_iter().flat_map(|tour| tour.stages());
        stages.map(move |stage| newest.with_stage(stage).unwrap())
    };
    MODES.iter().map(|mode| Setup::new(mode)).flat_map(stages_of).map(|setup| {
        let name = format!("{}-stage-{}", setup.mode.name, setup.stage().unwrap());
        let playback = open(&name);
        assert_eq!(playback.header().setup, setup, "{name} needs a run under the newest rules");
        (name, playback)
    })
}

/// The runs whose names a later release has used again, each named `RELEASE/NAME`.
pub fn superseded() -> impl Iterator<Item = (String, Playback)> {
    RELEASES.into_iter().flat_map(|release| {
        files(release).into_iter().filter_map(move |file| {
            let name = file.file_stem().unwrap().to_string_lossy();
            let open = || (format!("{release}/{name}"), Playback::open(&file).unwrap());
            (path(&name) != file).then(open)
        })
    })
}

/// The name and the run of a long game of each mode, outside its tour and under its newest rules.
pub fn every_mode() -> impl Iterator<Item = (String, Playback)> {
    MODES.iter().map(|mode| {
        let length_if_wanted = |file: PathBuf| {
            let header = Run::read(&file).unwrap().header;
            let is_wanted = header.setup.mode == *mode
                && header.setup.version() == Setup::new(mode).version()
                && header.setup.stage().is_none();
            is_wanted.then_some((header.length, file))
        };
        let longest_of = |release| files(release).into_iter().filter_map(length_if_wanted).max();
        let longest = RELEASES.into_iter().rev().find_map(longest_of);
        let (_, file) =
            longest.unwrap_or_else(|| panic!("{mode:?} needs a run of its newest rules"));
        let name = file.file_stem().unwrap().to_string_lossy().into_owned();
        (name, Playback::open(&file).unwrap())
    })
}
