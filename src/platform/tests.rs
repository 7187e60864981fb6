//! Failures that cannot be caused from outside the program: a panic, and a lost graphics device.

use std::path::Path;
use std::time::Duration;

use jiff::ZonedDateTime;
use tempfile::TempDir;

use super::*;
use crate::app::{Event, Opening, Plan, Seed, Surroundings};
use crate::games::{Setup, mode_named};
use crate::messages::Language;
use crate::runs::{Folder, Playback};
use crate::settings::{Key, Settings, SettingsFile};

/// A match that the computer scores in, and goes on for a good while, if the player does nothing.
fn versus(folder: &Path) -> App {
    let setup = Setup::new(mode_named("versus").unwrap());
    let surroundings = Surroundings {
        runs: Folder::under(folder),
        settings_file: SettingsFile::under(folder),
        clips: folder.join("clips"),
        system_language: Language::ENGLISH,
        open_folder: |_| Ok(()),
        entropy: 1,
        calendar: ZonedDateTime::now,
        log: |_| {},
        wake: Arc::new(|| {}),
    };
    let opening = Opening::Play(Plan { setup, seed: Seed::Chosen(1) });
    App::new(opening, Settings::default(), surroundings)
}

fn title(app: &App) -> String {
    app.window_state().title.to_string()
}

/// Plays without a window until there is a score, and gives the time that it took.
fn play_to_a_score(app: &mut App) -> Duration {
    let mut now = Duration::ZERO;
    app.event(now, Event::KeyDown(Key::Enter.into()));
    app.event(now, Event::KeyUp(Key::Enter.into()));
    let scoreless = title(app);
    while title(app) == scoreless {
        now += Duration::from_millis(10);
        app.frame(now);
        assert!(now < Duration::from_secs(9), "a run this long would be saved in any case");
    }
    now
}

#[track_caller]
fn expect_one_saved_run(folder: &Path) {
    let entries = Folder::under(folder).list().runs;
    assert_eq!(entries.len(), 1);
    assert!(Playback::open(&entries[0].path).is_ok());
}

#[test]
fn a_panic_saves_the_run_and_is_passed_on() {
    let folder = TempDir::new().unwrap();
    let outcome = panic::catch_unwind(|| {
        closing::close_after(versus(folder.path()), |app| {
            play_to_a_score(app);
            panic!("a bug");
        })
    });
    assert_eq!(outcome.unwrap_err().downcast_ref(), Some(&"a bug"));
    expect_one_saved_run(folder.path());
}

/// Run by `xvfb-run cargo test --lib -- --ignored`. It is one test because a process can make only
/// one event loop. Under Xvfb there are two adapters: Mesa's software Vulkan and its OpenGL.
#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs Xvfb"]
fn a_lost_device_is_replaced_then_the_next_adapter_is_tried_and_at_last_the_run_is_saved() {
    use std::time::Instant;

    use winit::platform::pump_events::{EventLoopExtPumpEvents, PumpStatus};
    use winit::platform::x11::EventLoopBuilderExtX11;

    let mut events = EventLoop::with_user_event().with_any_thread(true).build().unwrap();
    let mut run_until = |shell: &mut Shell, holds: fn(&Shell) -> bool| {
        let deadline = Instant::now() + Duration::from_secs(20);
        while !holds(shell) {
            assert!(Instant::now() < deadline, "stuck at {}", title(shell.app));
            let status = events.pump_app_events(Some(Duration::from_millis(5)), shell);
            let has_ended = matches!(status, PumpStatus::Exit(_));
            assert!(!has_ended || holds(shell), "ended with {:?}", shell.outcome);
        }
    };
    let is_drawing = |shell: &Shell| {
        shell.surface.as_ref().is_some_and(|it| it.has_shown_a_frame() && !it.has_unshown_frame())
    };
    let lose_device = |shell: &Shell| shell.surface.as_ref().unwrap().device().destroy();

    let folder = TempDir::new().unwrap();
    let mut app = versus(folder.path());
    let mut shell = Shell::new(&mut app, Some(Size::new(640, 360)), StopSignal::default());
    run_until(&mut shell, is_drawing);
    shell.send(Event::KeyDown(Key::Enter.into()));
    shell.send(Event::KeyUp(Key::Enter.into()));
    run_until(&mut shell, |shell| !title(shell.app).contains("0:0"));
    assert!(!title(shell.app).contains("paused"));

    lose_device(&shell);
    run_until(&mut shell, |shell| title(shell.app).contains("paused"));
    run_until(&mut shell, is_drawing);

    // This time the replacement is lost too, before it has drawn anything.
    let adapter = |shell: &Shell| shell.surface.as_ref().unwrap().adapter();
    let first_adapter = adapter(&shell);
    shell.replace_surface(anyhow::anyhow!("lost again")).unwrap();
    assert_eq!(adapter(&shell), first_adapter);
    lose_device(&shell);
    run_until(&mut shell, is_drawing);
    assert_ne!(adapter(&shell), first_adapter);

    // That was the last adapter, so the loop ends when it fails in the same way.
    shell.replace_surface(anyhow::anyhow!("lost again")).unwrap();
    lose_device(&shell);
    run_until(&mut shell, |shell| shell.window.is_none());
    let complaint = format!("{:#}", shell.outcome.unwrap_err());
    assert_eq!(complaint, "cannot draw in the window: the graphics device was lost");
    // Only `exiting` has closed the app, as on macOS's Quit.
    expect_one_saved_run(folder.path());
}
