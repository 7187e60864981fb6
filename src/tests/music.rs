//! What the app asks of the speaker.

use blipcade::app::{Event, Opening};
use blipcade::settings::{Key, SettingsFile};
use tempfile::TempDir;

use crate::driver::Driver;

/// The gains of the music and of the effects, in thousandths.
fn gains(player: &Driver) -> [u32; 2] {
    let mix = player.app.window_state().mix;
    [mix.music_gain, mix.effects_gain].map(|gain| (1000.0 * gain).round() as u32)
}

#[test]
fn music_is_silent_without_focus_and_everything_is_silent_when_muted() {
    let mut player = Driver::home();
    assert_eq!(gains(&player), [314, 640]);
    player.send(Event::Unfocused);
    assert_eq!(gains(&player), [0, 640]);
    player.send(Event::Focused);
    assert_eq!(gains(&player), [314, 640]);
    player.tap(&[Key::M]);
    assert_eq!(gains(&player), [0, 0]);
}

#[test]
fn the_music_volume_is_a_share_of_the_master_volume() {
    let folder = TempDir::new().unwrap();
    let file = SettingsFile::under(folder.path());
    std::fs::write(file.path(), "volume = 50\nmusic_volume = 20\n").unwrap();
    assert_eq!(gains(&Driver::open(Opening::Home, folder)), [10, 250]);
}

#[test]
fn pong_and_collect_have_no_music() {
    for mode in ["pong", "collect"] {
        let mut player = Driver::play(mode);
        player.tap(&[Key::R]);
        player.wait(0.5);
        assert_eq!(player.app.window_state().mix.music, None);
    }
}
