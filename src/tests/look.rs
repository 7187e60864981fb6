//! What every game's picture promises, in each theme and at each setting of the effects.

use std::collections::VecDeque;

use blipcade::effects::{Intensity, Look};
use blipcade::games::display::FrameState;
use blipcade::games::{MODES, Ticks};
use blipcade::geometry::{Size, Vec2};
use blipcade::raster::Raster;
use blipcade::runs::Playback;
use blipcade::scene::{Blend, Form, Scene, Theme};
use strum::VariantArray;

use crate::driver::stored_replay;
use crate::stored;

const SIZE: Size = Size::new(640, 360);
const FRAMES_PER_SECOND: usize = 30;

struct Frame<'a> {
    scene: &'a Scene,
    rgba: &'a [u8],
    /// The ball or the head, in pixels.
    focus: Vec2,
}

/// Shows `visit` some seconds of a mode's stored run.
fn watch(mode: &str, look: Look, seconds: std::ops::Range<u32>, mut visit: impl FnMut(Frame)) {
    let mut playback = Playback::open(&stored_replay(mode)).unwrap();
    playback.seek(Ticks::from_seconds(seconds.start));
    let mut scene = Scene::default();
    let mut raster = Raster::default();
    let mut rgba = vec![0; SIZE.area() * 4];
    for _ in 0..seconds.len() * FRAMES_PER_SECOND {
        for _ in 0..Ticks::PER_SECOND as usize / FRAMES_PER_SECOND {
            playback.step(&mut |_| {});
        }
        let frame = FrameState { between: 1.0, ..FrameState::default() };
        let camera =
            playback.animated().draw_scene(&mut scene, SIZE, SIZE.rect(), look, frame, None);
        raster.paint(&scene, &mut rgba);
        visit(Frame {
            scene: &scene,
            rgba: &rgba,
            focus: camera.field.to_pixels(playback.game().focus()),
        });
    }
}

/// Relative luminance, from 0 to 1, with a gamma of 2.
fn luminance(pixel: &[u8]) -> f32 {
    let [red, green, blue] = [0, 1, 2].map(|channel| (f32::from(pixel[channel]) / 255.0).powi(2));
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

#[test]
fn the_ball_is_pure_white_and_uncovered_in_every_frame() {
    for &theme in Theme::VARIANTS {
        for mode in ["pong", "rally", "versus"] {
            watch(mode, Look::new(theme, Intensity::Full), 0..25, |frame| {
                // Not while it is leaving the field.
                if (44.0..346.0).contains(&frame.focus.y) {
                    let at =
                        (frame.focus.y as usize * SIZE.width as usize + frame.focus.x as usize) * 4;
                    assert_eq!(frame.rgba[at..at + 3], [255; 3], "{mode} in {theme:?}");
                }
            });
        }
    }
}

/// A flash is a rise and fall of a tenth in luminance, here over any ninth of the picture.
#[test]
fn nothing_flashes_more_than_three_times_a_second() {
    const NINTH: [usize; 2] = [SIZE.width as usize / 3, SIZE.height as usize / 3];
    for mode in MODES {
        let mut history = VecDeque::<[f32; 9]>::new();
        watch(mode.name, Look::default(), 5..50, |frame| {
            let mut means = [0.0; 9];
            for y in (0..3 * NINTH[1]).step_by(4) {
                for x in (0..3 * NINTH[0]).step_by(4) {
                    let pixel = &frame.rgba[(y * SIZE.width as usize + x) * 4..];
                    means[y / NINTH[1] * 3 + x / NINTH[0]] +=
                        luminance(pixel) * 16.0 / (NINTH[0] * NINTH[1]) as f32;
                }
            }
            history.push_back(means);
            if history.len() > FRAMES_PER_SECOND {
                history.pop_front();
            }
            for ninth in 0..9 {
                // Three flashes would rise and fall by 0.6 in all.
                let steps = history.iter().zip(history.iter().skip(1));
                let swing: f32 =
                    steps.map(|(before, after)| (after[ninth] - before[ninth]).abs()).sum();
                assert!(swing < 0.6, "{mode:?} swings by {swing}");
            }
        });
    }
}

#[test]
fn with_effects_off_or_in_high_contrast_nothing_glows() {
    let looks = [
        Look::new(Theme::Default, Intensity::Off),
        Look::new(Theme::HighContrast, Intensity::Reduced),
    ];
    for (look, mode) in
        looks.into_iter().flat_map(|look| ["rally", "snake"].map(|mode| (look, mode)))
    {
        watch(mode, look, 2..8, |frame| {
            let mut shapes = frame.scene.backdrop().iter().chain(frame.scene.shapes());
            assert!(
                !shapes.any(|it| matches!(it.form, Form::Glow(_)) && it.paint.blend == Blend::Add)
            );
        });
    }
}

#[test]
fn pong_and_collect_keep_their_plain_fields() {
    for mode in ["pong", "collect"] {
        watch(mode, Look::default(), 0..10, |frame| {
            assert!(frame.scene.backdrop().is_empty() && frame.scene.background().rgb == [0; 3]);
            assert!(
                frame.scene.shapes().iter().all(|shape| shape.paint == shape.paint.colour.into())
            );
        });
    }
}

#[test]
fn a_backdrop_stands_still_and_rally_has_four() {
    for (mode, expected_changes) in [("rally", 5), ("versus", 0), ("snake", 0)] {
        let mut playback = Playback::open(&stored_replay(mode)).unwrap();
        let mut backdrops = Vec::new();
        let mut scene = Scene::default();
        for second in 0..playback.header().length.seconds() as u32 {
            playback.seek(Ticks::from_seconds(second));
            playback.animated().draw_scene(
                &mut scene,
                SIZE,
                SIZE.rect(),
                Look::default(),
                FrameState::default(),
                None,
            );
            backdrops.push(scene.backdrop().to_vec());
        }
        backdrops.dedup();
        // Rally's run goes through all four worlds, and then through the first two again.
        assert_eq!(backdrops.len() - 1, expected_changes, "{mode}");
    }
}

#[test]
fn every_new_backdrop_of_a_score_run_is_wiped_in() {
    let mut playback = stored::open("rally-score-run");
    let size = Size::new(640, 360);
    let mut changes = 0;
    for (moment, _) in playback.milestones().to_vec() {
        let [before, after] = [-1, 1].map(|ticks| {
            let mut scene = Scene::default();
            playback.seek(moment.offset(ticks));
            let frame = FrameState::default();
            playback.animated().draw_scene(
                &mut scene,
                size,
                size.rect(),
                Look::default(),
                frame,
                None,
            );
            scene
        });
        let has_changed = before.backdrop() != after.backdrop();
        assert_eq!(after.is_wiping(), has_changed, "at {moment}");
        changes += usize::from(has_changed);
    }
    assert!(changes > 2);
}
