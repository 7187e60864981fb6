//! Matches that a bot played on the ladder. Players keep such files too, so these are never made
//! again: if one fails, the rules have changed.

use std::path::Path;

use blipcade::games::tour::Stars;
use blipcade::games::{Cues, Ticks};
use blipcade::runs::Playback;

#[test]
fn stored_matches_play_to_their_results() {
    for (name, ticks, score, stars) in [
        ("ivy.blip", 10494, "5:3", [true, false, false]),
        ("tock.blip", 10123, "5:2", [true, false, false]),
        ("regina.blip", 9430, "5:2", [true, false, true]),
    ] {
        let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/tests/ladder").join(name);
        let mut playback = Playback::open(&file).unwrap();
        let header = *playback.header();
        let mut game = header.setup.start(header.seed);
        for tick in 0..ticks {
            assert_eq!(game.standing().ending, None, "{name}");
            game.tick(playback.input_at(Ticks(tick)).unwrap(), &mut Cues::default());
        }
        assert_eq!(game.standing().scores.to_string(), score, "{name}");
        assert_eq!(Stars::of(game.standing()).map(Stars::each), Some(stars), "{name}");
    }
}
