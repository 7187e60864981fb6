//! Draws a game in play, and the words that the screen adds to it.

use std::cmp::Ordering;

use super::attempt::Attempt;
use super::key_names;
use super::outcome::Outcome;
use crate::app::services::Services;
use crate::games::FIELD;
use crate::games::display::{Camera, FrameState, banner};
use crate::geometry::{Rect, View, vec2};
use crate::messages::text;
use crate::scene::{Hue, Pen, Scene, TextStyle};

/// How far a banner keeps from the ball or the head, in the canvas's units.
const BANNER_ROOM: f32 = 150.0;

pub fn draw_game(
    scene: &mut Scene,
    attempt: &Attempt,
    frame: FrameState,
    services: &Services,
) -> Camera {
    let settings = services.settings.get();
    let devices = &services.devices;
    let mut key_names =
        key_names::by_seat(attempt.game().controls(), settings.keys, &devices.keyboard);
    key_names.extend(frame.key_names.iter().cloned());
    // A guide that showed in a pause would help a run without marking it.
    let may_show_guide = attempt.setup.assists.aim_guide || attempt.length().0 == 0;
    let frame = FrameState {
        key_names: &key_names,
        aim_guide: settings.assists.aim_guide && may_show_guide,
        best: attempt.score_to_beat(&services.records),
        stars_on_offer: attempt.kind.stars_on_offer(),
        ..frame
    };
    let ghost = attempt.ghost().filter(|ghost| !ghost.has_ended()).map(|ghost| ghost.game());
    attempt.animated.draw_scene(
        scene,
        devices.window(),
        devices.game_area(),
        settings.look(),
        frame,
        ghost,
    )
}

/// A pen that writes in the game's own letters.
fn game_pen<'a>(
    scene: &'a mut Scene,
    view: View,
    attempt: &Attempt,
    services: &Services,
) -> Pen<'a> {
    Pen::new(scene, view, services.canvas().palette).with_lettering(attempt.game().lettering())
}

/// In the middle of the field, or else clear of the ball or the head.
pub fn draw_banner(
    scene: &mut Scene,
    camera: Camera,
    attempt: &Attempt,
    outcome: &Outcome,
    services: &Services,
) {
    let Some(age) = outcome.banner_age() else { return };
    let canvas = services.canvas();
    let on_canvas = |at| canvas.view.to_units(camera.field.to_pixels(at));
    let focus = on_canvas(attempt.game().focus());
    let mut at = on_canvas(FIELD.centre());
    if (focus.y - at.y).abs() < BANNER_ROOM {
        at.y += BANNER_ROOM.copysign(at.y - focus.y);
    }
    let age = if services.animates() { age } else { banner::SECONDS / 2.0 };
    let colour = canvas.accent(outcome.verdict.hue);
    let pen = &mut game_pen(scene, canvas.view, attempt, services);
    banner::draw(pen, at, canvas.size.x, &outcome.verdict.words, colour, age);
}

/// How a race stands, or the word for a run that is not an ordinary one.
pub fn draw_occasion(scene: &mut Scene, camera: Camera, attempt: &Attempt, services: &Services) {
    let pen = &mut game_pen(scene, camera.band_view, attempt, services);
    let palette = pen.palette;
    let (colour, words) = if let Some(ghost) = attempt.ghost() {
        let own = attempt.game().standing().score();
        let other = ghost.game().standing().score();
        match own.cmp(&other) {
            Ordering::Greater => (palette.hue(Hue::Mint), text!("ahead", points = own - other)),
            Ordering::Less => (palette.hue(Hue::Pink), text!("behind", points = other - own)),
            Ordering::Equal => (palette.text, text!("level")),
        }
    } else if let Some(kind) = attempt.kind.label(attempt.setup) {
        (palette.dim, kind)
    } else {
        return;
    };
    let at = if attempt.setup.is_stage() { camera.band.aside } else { camera.band.note };
    pen.text(at, TextStyle::body(colour), words);
}

/// `share` of the time for which the restart key must be held has passed.
pub fn draw_restart_bar(
    scene: &mut Scene,
    camera: Camera,
    attempt: &Attempt,
    share: f32,
    services: &Services,
) {
    let pen = &mut game_pen(scene, camera.field, attempt, services);
    let bar = Rect::new(FIELD.centre().x - 120.0, 650.0, 240.0, 8.0);
    let style = TextStyle::body(pen.palette.text);
    pen.text(bar.centre() - vec2(0.0, 28.0), style, text!("hold-to-restart"));
    pen.block(bar, pen.palette.line);
    let filled = Rect::new(bar.min.x, bar.min.y, bar.size().x * share, bar.size().y);
    pen.rect(filled, services.canvas().accent(attempt.setup.mode.hue));
}
