//! The snakes of a stage: through portals, into the exit, and back after a crash.

use super::field::{Recent, move_share};
use super::{creatures, doors};
use crate::games::display::FrameState;
use crate::games::grid::CELL;
use crate::games::grid::snake::event::SnakeEvent;
use crate::games::grid::snake::rules::PLAYER;
use crate::games::grid::snake::tour::level::Level;
use crate::games::grid::snake::tour::rules::COUNT_TICKS;
use crate::games::grid::view::{GULP_SECONDS, Head, Pose, Skin, body};
use crate::geometry::{ease, vec2};
use crate::scene::{Colour, Hue, Pen, RoundedRect, TextStyle};

/// The longest that a snake takes to slide into the exit.
const LEAVING_SECONDS: f32 = 1.1;

/// The size of a head that is `distance` from the middle of a hole.
fn head_size(distance: f32) -> f32 {
    ease::lerp(0.45, 1.0, ease::share(distance, 0.0, CELL / 2.0))
}

fn draw_head(pen: &mut Pen, head: Head, recent: Recent, frame: &FrameState) {
    head.draw(pen, recent.pulse(GULP_SECONDS, SnakeEvent::is_meal), frame.clock.seconds());
    head.draw_bold_ring(pen, frame);
}

/// Portals are drawn over the body, so that it sinks into one end and rises out of the other.
pub fn draw_portals(pen: &mut Pen, level: &Level, frame: &FrameState) {
    for (index, ends) in level.board.portals().iter().enumerate() {
        for end in ends {
            doors::draw_portal(pen, end.centre(), index, frame.clock.seconds());
        }
    }
}

pub fn draw_snake(pen: &mut Pen, level: &Level, skin: Skin, recent: Recent, frame: &FrameState) {
    let pose = Pose::new(&level.board, PLAYER, frame.between);
    let sickness = recent.pulse(0.7, |kind| kind == SnakeEvent::Poisoned);
    let violet = pen.palette.hue(Hue::Violet);
    let skin = Skin { colour: skin.colour.mixed(violet, sickness), ..skin };
    if sickness > 0.0 {
        for cell in level.shed.iter().flatten() {
            pen.rounded(RoundedRect::diamond(cell.centre(), 16.0 * sickness), violet);
        }
    }
    let meals = recent.iter().filter(|(event, _)| event.kind.is_meal());
    body::draw(pen, &pose, pose.head_distance, skin, meals.map(|(_, age)| age));
    draw_portals(pen, level, frame);
    let distance = if pose.snake.head.is_in_portal() { pose.head_distance.abs() } else { 1.0 };
    let pen = &mut pen.scaled(pose.head, head_size(distance * CELL));
    draw_head(pen, Head::new(&pose, skin, pose.gaze(frame.turns[0])), recent, frame);
}

/// The snake slides along its own path into the exit.
pub fn draw_leaving_snake(
    pen: &mut Pen,
    level: &Level,
    skin: Skin,
    recent: Recent,
    frame: &FrameState,
) {
    let age = recent.age(|kind| kind == SnakeEvent::Cleared).min(LEAVING_SECONDS);
    let mut pose = Pose::new(&level.board, PLAYER, 0.0);
    // It starts at its own pace, and accelerates enough to be gone in time.
    let pace = 1000.0 / level.stage.step_ms.get() as f32;
    let lacking = (pose.tail_distance + 0.1 - pace * LEAVING_SECONDS).max(0.0);
    let slid = pace * age + lacking * (age / LEAVING_SECONDS).powi(2);
    pose.head_distance -= slid;
    pose.tail_distance -= slid;
    if pose.tail_distance > 0.0 {
        body::draw(pen, &pose, pose.head_distance.max(0.0), skin, std::iter::empty());
        doors::draw_depth(pen, level.stage.picture.exit.centre());
    }
    draw_portals(pen, level, frame);
    if pose.head_distance > -0.5 {
        pose.head = pose.point(pose.head_distance.max(0.0));
        let pen = &mut pen.scaled(pose.head, pose.head_distance + 0.5);
        draw_head(pen, Head::new(&pose, skin, pose.gaze(None)), recent, frame);
    }
}

/// The beats until the snake sets out again, over its head.
pub fn draw_countdown(pen: &mut Pen, level: &Level, ticks_left: u32) {
    let head = level.snake().head();
    let ink = pen.palette.text;
    let closing = (ticks_left % COUNT_TICKS) as f32 / COUNT_TICKS as f32;
    pen.ring(head.centre(), 30.0 + 40.0 * closing, 3.0, ink.faded(1.0 - closing));
    let at = head.centre() + vec2(0.0, if head.row() < 2 { 62.0 } else { -62.0 });
    pen.disc(at, 28.0, Colour::BLACK.faded(0.7));
    pen.text(at, TextStyle::heading(ink).bitmap(), ticks_left.div_ceil(COUNT_TICKS));
}

pub fn draw_guardian(pen: &mut Pen, level: &Level, skin: Skin, recent: Recent, frame: &FrameState) {
    let Some(guardian) = level.guardian else { return };
    let hurt = recent.pulse(0.5, |kind| kind == SnakeEvent::GuardianHit);
    let skin = Skin { colour: pen.palette.hue(Hue::Pink).darker(0.15).lighter(hurt), ..skin };
    let share = move_share(level, level.terms.steps_per_guardian_move, frame);
    let behind = if guardian.is_moving && guardian.is_alive() { 1.0 - share } else { 0.0 };
    let pose = Pose::trailing(&level.board, guardian.id, behind);
    let heading = pose.snake.heading();
    let head = Head::new(&pose, skin, heading);
    if guardian.is_alive() {
        body::draw(pen, &pose, behind, skin, std::iter::empty());
        creatures::draw_horns(pen, pose.head, heading.vector(), pen.palette.hue(Hue::Gold));
        head.draw(pen, hurt, frame.clock.seconds());
        return;
    }
    let age = recent.age(|kind| kind == SnakeEvent::GuardianDefeated);
    if age < 1.8 {
        let pen = &mut pen.faded(1.0 - ease::share(age, 1.0, 1.8));
        body::draw_remains(pen, &pose, skin, age);
        head.draw_dead(pen, age);
    }
}
