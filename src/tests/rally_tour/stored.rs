//! Runs that bots played under version 2. Players have such files too, so these are never made
//! again: if the test fails, the rules have changed.

use std::path::Path;

use blipcade::runs::Playback;

#[test]
fn stored_runs_play_to_the_results_that_they_had() {
    let results = ["1-8", "4-8", "score-run"].map(|name| {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/tests/rally_tour/runs");
        // Opening a run plays it, and refuses it unless it gives the result in its header.
        let header = *Playback::open(&folder.join(format!("{name}.blip"))).unwrap().header();
        (header.setup.version().0, header.length.0, header.standing.score())
    });
    assert_eq!(results, [(2, 7675, 4564), (2, 10_291, 7523), (2, 79_200, 15_906)]);
}
