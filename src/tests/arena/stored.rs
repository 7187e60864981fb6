//! Matches that a bot played. They are never made again: if one fails, the rules have changed.

use std::path::Path;

use blipcade::runs::Playback;

#[test]
fn stored_matches_play_to_their_results() {
    for name in ["replays/arena-1.blip", "arena/two-people.blip"] {
        let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/tests").join(name);
        // Opening a run plays it through, and compares the result with the one that it claims.
        assert!(Playback::open(&file).unwrap().header().standing.ending.is_some(), "{name}");
    }
}
