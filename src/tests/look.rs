//! What every game's picture promises, in each theme and at each setting of the effects.

mod flashes;
mod in_play;

use std::ops::Range;

use blipcade::effects::{Intensity, Look};
use blipcade::games::Ticks;
use blipcade::games::display::FrameState;
use blipcade::geometry::{Size, View};
use blipcade::raster::Raster;
use blipcade::runs::Playback;
use blipcade::scene::{Blend, Form, Scene, Theme};

use crate::stored;

const SIZE: Size = Size::new(640, 360);

struct Frame<'a> {
    playback: &'a Playback,
    scene: &'a Scene,
    rgba: &'a [u8],
    /// From the field's units to pixels.
    view: View,
}

impl Frame<'_> {
    fn pixel(&self, x: usize, y: usize) -> &[u8] {
        &self.rgba[(y * self.scene.size().width as usize + x) * 4..][..4]
    }
}

/// Shows `visit` the frames of some seconds of a run.
fn watch(
    mut playback: Playback,
    look: Look,
    size: Size,
    frames_per_second: usize,
    seconds: Range<u32>,
    mut visit: impl FnMut(Frame),
) {
    playback.seek(Ticks::from_seconds(seconds.start));
    let mut scene = Scene::default();
    let mut raster = Raster::default();
    let mut rgba = vec![0; size.area() * 4];
    for _ in 0..seconds.len() * frames_per_second {
        for _ in 0..Ticks::PER_SECOND as usize / frames_per_second {
            playback.step(&mut |_| {});
        }
        let frame = FrameState { between: 1.0, ..FrameState::default() };
        let camera =
            playback.animated().draw_scene(&mut scene, size, size.rect(), look, frame, None);
        raster.paint(&scene, &mut rgba);
        visit(Frame { playback: &playback, scene: &scene, rgba: &rgba, view: camera.field });
    }
}

#[test]
fn with_effects_off_or_in_high_contrast_nothing_glows() {
    let looks = [
        Look::new(Theme::Default, Intensity::Off),
        Look::new(Theme::HighContrast, Intensity::Reduced),
    ];
    let old_runs = ["rally-1", "snake-1"].map(|name| (name.to_owned(), stored::open(name)));
    for (name, playback) in stored::every_stage().chain(old_runs) {
        for look in looks {
            watch(playback.duplicate(), look, SIZE, 5, 2..8, |frame| {
                let mut shapes = frame.scene.backdrop().iter().chain(frame.scene.shapes());
                let glows = shapes
                    .any(|it| matches!(it.form, Form::Glow(_)) && it.paint.blend == Blend::Add);
                assert!(!glows, "{name}");
            });
        }
    }
}

#[test]
fn pong_and_collect_keep_their_plain_fields() {
    for name in ["pong-1", "collect-1"] {
        watch(stored::open(name), Look::default(), SIZE, 30, 0..10, |frame| {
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
        let mut playback = stored::open(&format!("{mode}-1"));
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
