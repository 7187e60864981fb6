//! Keeping the pointer in the window during play.

use crate::desktop::{Desktop, Window, eventually};

/// Tries to move the pointer to the screen's corner, and says whether it got there.
fn escapes(window: &Window) -> bool {
    window.xdo("mousemove 0 0 getmouselocation").starts_with("x:0 y:0")
}

#[track_caller]
fn expect_confinement_on_entering(window: &Window) {
    eventually("a confined pointer", || {
        window.point(300, 300);
        window.xdo("sleep 0.1");
        !escapes(window)
    });
}

fn start_a_match(desktop: &Desktop) -> Window<'_> {
    let window = desktop.open("play versus --rival human", &[]);
    window.xdo("key Return");
    eventually("play", || !window.title().contains("ready"));
    window
}

#[test]
#[ignore = "needs a desktop"]
fn a_pointer_that_is_outside_when_play_starts_or_resumes_is_confined_once_it_enters() {
    let desktop = Desktop::start();
    let window = start_a_match(&desktop);
    assert!(escapes(&window), "it was dragged in");
    expect_confinement_on_entering(&window);

    window.xdo("key p");
    eventually("a free pointer", || escapes(&window));
    window.xdo("key p");
    expect_confinement_on_entering(&window);
}

#[test]
#[ignore = "needs a desktop"]
fn a_pointer_that_enters_with_its_button_down_is_confined_once_that_is_let_go() {
    let desktop = Desktop::start();
    let window = start_a_match(&desktop);
    // The press gives the pointer to the window manager until the release.
    window.xdo("mousedown 8");
    window.point(300, 300);
    window.xdo("sleep 0.2 mouseup 8");
    expect_confinement_on_entering(&window);
}

#[test]
#[ignore = "needs a desktop"]
fn the_pointer_stays_confined_through_fullscreen_and_back() {
    let desktop = Desktop::start();
    let window = start_a_match(&desktop);
    expect_confinement_on_entering(&window);
    for _ in 0..2 {
        window.xdo("key F11 sleep 0.5");
    }
    expect_confinement_on_entering(&window);
}
