//! The snakes of a stage: through portals, into the exit, and back after a crash.

use super::{creatures, doors};
use crate::games::display::FrameState;
use crate::games::grid::CELL;
use crate::games::grid::snake::rules::PLAYER;
use crate::games::grid::snake::tour::guardian;
use crate::games::grid::snake::tour::level::Level;
use crate::games::grid::view::Skin;
use crate::games::{CueKind, Ticks};
use crate::geometry::{ease, vec2};
use crate::scene::{Colour, Hue, Pen, RoundedRect, TextStyle};

/// The longest that a snake takes to slide into the exit.
const LEAVING_SECONDS: f32 = 1.1;

/// The size of a head that is `distance` from the middle of a hole.
fn head_size(distance: f32) -> f32 {
    ease::lerp(0.45, 1.0, ease::share(distance, 0.0, CELL / 2.0))
}

impl Level {
    /// Portals lie over the body, which so goes down into one end and comes up out of the other.
    pub(super) fn draw_portals(&self, pen: &mut Pen, frame: &FrameState) {
        for (index, ends) in self.board.portals().iter().enumerate() {
            for end in ends {
                doors::draw_portal(pen, end.centre(), index, frame.recent.seconds());
            }
        }
    }

    pub(super) fn draw_snake(&self, pen: &mut Pen, skin: Skin, frame: &FrameState) {
        let pose = self.board.pose(PLAYER, frame.between);
        let sickness = frame.recent.pulse(0.7, |kind| kind == CueKind::Poisoned);
        let violet = pen.palette.hue(Hue::Violet);
        let skin = Skin { colour: skin.colour.mixed(violet, sickness), ..skin };
        if sickness > 0.0 {
            for cell in self.shed.iter().flatten() {
                pen.rounded(RoundedRect::diamond(cell.centre(), 16.0 * sickness), violet);
            }
        }
        pose.draw_fed_body(pen, skin, frame);
        self.draw_portals(pen, frame);
        let distance = if pose.snake.head.is_in_portal() { pose.head_place.abs() } else { 1.0 };
        let pen = &mut pen.scaled(pose.head, head_size(distance * CELL));
        pose.draw_steered_head(pen, skin, frame.turns[0], frame);
    }

    /// The snake slides along its own path into the exit.
    pub(super) fn draw_leaving_snake(&self, pen: &mut Pen, skin: Skin, frame: &FrameState) {
        let age = frame.recent.age(|kind| matches!(kind, CueKind::StageCleared { .. }));
        let age = age.min(LEAVING_SECONDS);
        let mut pose = self.board.pose(PLAYER, 0.0);
        // It starts at its own pace, and gathers whatever speed it needs to be gone in time.
        let pace = 1000.0 / self.stage.step_ms as f32;
        let lacking = (pose.tail_place + 0.1 - pace * LEAVING_SECONDS).max(0.0);
        let slid = pace * age + lacking * (age / LEAVING_SECONDS).powi(2);
        pose.head_place -= slid;
        pose.tail_place -= slid;
        if pose.tail_place > 0.0 {
            pose.draw_body(pen, pose.head_place.max(0.0), skin, std::iter::empty());
            doors::draw_depth(pen, self.exit.centre());
        }
        self.draw_portals(pen, frame);
        if pose.head_place > -0.5 {
            pose.head = pose.point(pose.head_place.max(0.0));
            let pen = &mut pen.scaled(pose.head, pose.head_place + 0.5);
            pose.draw_steered_head(pen, skin, None, frame);
        }
    }

    /// The beats until the snake sets out again, over its head.
    pub(super) fn draw_count(&self, pen: &mut Pen, left: Ticks, beat: Ticks) {
        let head = self.snake().head();
        let ink = pen.palette.text;
        let closing = (left.0 % beat.0) as f32 / beat.0 as f32;
        pen.ring(head.centre(), 30.0 + 40.0 * closing, 3.0, ink.faded(1.0 - closing));
        let at = head.centre() + vec2(0.0, if head.row() < 2 { 62.0 } else { -62.0 });
        pen.disc(at, 28.0, Colour::BLACK.faded(0.7));
        pen.text(at, TextStyle::heading(ink), left.0.div_ceil(beat.0));
    }

    pub(super) fn draw_guardian(&self, pen: &mut Pen, skin: Skin, frame: &FrameState) {
        let Some(guardian) = self.guardian else { return };
        let hurt = frame.recent.pulse(0.5, |kind| matches!(kind, CueKind::BossHit { .. }));
        let skin = Skin { colour: pen.palette.hue(Hue::Pink).darker(0.15).lighter(hurt), ..skin };
        let share = self.move_share(guardian::STEPS_PER_MOVE, frame);
        let behind = if guardian.is_moving && guardian.is_alive() { 1.0 - share } else { 0.0 };
        let pose = self.board.trailing_pose(guardian.id, behind);
        let gaze = pose.snake.heading().vector();
        if guardian.is_alive() {
            pose.draw_body(pen, behind, skin, std::iter::empty());
            creatures::draw_horns(pen, pose.head, gaze, pen.palette.hue(Hue::Gold));
            pose.draw_head(pen, skin, gaze, hurt, frame.recent.seconds());
            return;
        }
        let age = frame.recent.age(|kind| matches!(kind, CueKind::BossBroken { .. }));
        if age < 1.8 {
            let pen = &mut pen.faded(1.0 - ease::share(age, 1.0, 1.8));
            pose.draw_remains(pen, skin, age);
            pose.draw_dead_head(pen, skin, gaze, age);
        }
    }
}
