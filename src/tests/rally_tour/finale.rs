//! The slow motion before a stage's last hit.

use std::time::Duration;

use blipcade::effects::Intensity;

use crate::stored;

#[test]
fn the_last_moment_of_a_stage_is_slowed_unless_the_effects_are_off() {
    let second = Duration::from_secs(1);
    for name in ["rally-stage-1-1", "rally-stage-1-3", "rally-stage-2-8"] {
        let mut playback = stored::open(name);
        assert_eq!(playback.animated().time_in(second, Intensity::Full), second, "{name}");
        playback.seek(playback.header().length.offset(-2));
        assert!(playback.animated().time_in(second, Intensity::Full) < second / 3, "{name}");
        assert_eq!(playback.animated().time_in(second, Intensity::Off), second, "{name}");
    }
}
