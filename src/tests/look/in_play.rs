//! Whether play is safe to watch, and the ball or head stays in sight, on every stage and in every mode.
//!
//! The ignored test looks at 60 frames a second in each theme, and also at the lost runs and the
//! first version of Rally.

use blipcade::effects::{Intensity, Look};
use blipcade::games::{Controls, FIELD};
use blipcade::geometry::{Rect, Size, Vec2};
use blipcade::runs::Playback;
use blipcade::scene::Theme;
use strum::VariantArray;

use super::flashes::{FlashMeter, luminance};
use super::{Frame, SIZE, watch};
use crate::stored;

const SMALL: Size = Size::new(320, 180);
/// More than any game has at once.
const MAX_BALLS: usize = 8;
/// In the field's units. It takes in a ball's halo, or the head wherever it is in its step.
const SURROUNDINGS: f32 = 30.0;

/// Checks each frame of a whole run, and gives the first fault, with its moment.
fn first_fault(
    (name, playback): &(String, Playback),
    look: Look,
    size: Size,
    frames_per_second: usize,
    mut check: impl FnMut(&Frame) -> Result<(), String>,
) -> Option<String> {
    // The effects of a run's last event play on for a while.
    let seconds = 0..playback.header().length.seconds() as u32 + 3;
    let mut fault = None;
    watch(playback.duplicate(), look, size, frames_per_second, seconds, |frame| {
        if let (None, Err(cause)) = (&fault, check(&frame)) {
            fault = Some(format!("{name} at {:.2} s: {cause}", frame.playback.at().seconds()));
        }
    });
    fault
}

/// The least and the greatest luminance around a point of the field.
fn luminance_around(frame: &Frame, point: Vec2) -> (f32, f32) {
    let area = Rect::around(point, Vec2::splat(2.0 * SURROUNDINGS));
    let area = frame.view.rect_to_pixels(area).intersection(SIZE.rect());
    let mut range = (1.0_f32, 0.0_f32);
    for y in area.min.y as usize..area.max.y as usize {
        for x in area.min.x as usize..area.max.x as usize {
            let luminance = luminance(frame.pixel(x, y));
            range = (range.0.min(luminance), range.1.max(luminance));
        }
    }
    range
}

/// Each ball on the field is pure white, uncovered, and has something darker around it.
fn check_balls(frame: &Frame) -> Result<(), String> {
    let game = frame.playback.game();
    let in_flight = (0..MAX_BALLS).filter_map(|index| game.trail(index)).map(|point| point.at);
    for ball in in_flight.chain([game.focus()]).filter(|&ball| FIELD.grown(-2.0).contains(ball)) {
        let centre = frame.view.to_pixels(ball);
        let pixel = &frame.pixel(centre.x as usize, centre.y as usize)[..3];
        if pixel != [255; 3] {
            return Err(format!("the ball at {ball:?} is {pixel:?}"));
        }
        let (darkest, _) = luminance_around(frame, ball);
        if darkest > 0.5 {
            return Err(format!("the ball at {ball:?} is on a luminance of {darkest}"));
        }
    }
    Ok(())
}

/// The head stands out from what is around it.
fn check_head(frame: &Frame) -> Result<(), String> {
    let head = frame.playback.game().focus();
    let (darkest, brightest) = luminance_around(frame, head);
    let contrast = (brightest + 0.05) / (darkest + 0.05);
    if contrast < 3.0 {
        return Err(format!("the head at {head:?} has a contrast of {contrast}"));
    }
    Ok(())
}

fn check_sight(frame: &Frame) -> Result<(), String> {
    let game = frame.playback.game();
    // Arena's music is at its calmest between rounds, when the snakes fade out and in.
    let is_between_rounds = frame.playback.header().setup.mode.name == "arena"
        && game.music().is_some_and(|music| music.intensity == 0);
    match game.controls() {
        _ if frame.playback.has_ended() || is_between_rounds => Ok(()),
        Controls::Paddles { .. } => check_balls(frame),
        Controls::Turns { .. } => check_head(frame),
    }
}

fn runs() -> impl Iterator<Item = (String, Playback)> {
    stored::every_stage().chain(stored::every_mode())
}

#[track_caller]
fn assert_none(faults: impl Iterator<Item = String>) {
    let faults = Vec::from_iter(faults);
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn the_ball_or_head_is_always_in_sight() {
    let themes = Theme::VARIANTS.iter().cycle();
    assert_none(runs().zip(themes).filter_map(|(run, &theme)| {
        first_fault(&run, Look::new(theme, Intensity::Full), SIZE, 5, check_sight)
    }));
}

#[test]
fn nothing_flashes_more_than_three_times_a_second() {
    assert_none(runs().filter_map(|run| {
        let mut meter = FlashMeter::new(SMALL, 30);
        first_fault(&run, Look::default(), SMALL, 30, |frame| meter.check(frame.rgba))
    }));
}

#[test]
fn a_snake_that_fills_the_board_does_not_flash() {
    let mut meter = FlashMeter::new(SMALL, 60);
    watch(stored::open("snake-full-board"), Look::default(), SMALL, 60, 2570..2575, |frame| {
        meter.check(frame.rgba).unwrap();
    });
}

/// A shake that lasts makes every edge flicker, which only cells of one pixel can show.
#[test]
fn a_chain_of_blasts_does_not_keep_the_field_shaking() {
    let mut meter = FlashMeter::with_cells(SMALL, 60, 1);
    watch(stored::open("rally-stage-1-3"), Look::default(), SMALL, 60, 2..6, |frame| {
        meter.check(frame.rgba).unwrap();
    });
}

fn check_every_frame(theme: Theme) {
    let files = stored::RELEASES.into_iter().flat_map(stored::files);
    let names = files.map(|file| file.file_stem().unwrap().to_string_lossy().into_owned());
    let others = names.filter(|name| name.ends_with("-lost") || name == "rally-1");
    let others = others.map(|name| (name.clone(), stored::open(&name)));
    assert_none(runs().chain(others).filter_map(|run| {
        let mut meter = FlashMeter::new(SIZE, 60);
        let check = |frame: &Frame| meter.check(frame.rgba).and(check_sight(frame));
        first_fault(&run, Look::new(theme, Intensity::Full), SIZE, 60, check)
    }));
}

#[test]
#[ignore = "slow without optimization"]
fn every_frame_in_every_theme() {
    std::thread::scope(|scope| {
        for &theme in Theme::VARIANTS {
            scope.spawn(move || check_every_frame(theme));
        }
    });
}
