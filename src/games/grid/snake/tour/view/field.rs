//! Everything of a stage in play that lies under the snakes.

use super::{creatures, doors};
use crate::games::display::{FrameState, sprites};
use crate::games::grid::Occupant;
use crate::games::grid::snake::tour::beat::WARNING_STEPS;
use crate::games::grid::snake::tour::critter::{self, Species, Stride};
use crate::games::grid::snake::tour::guardian;
use crate::games::grid::snake::tour::level::Level;
use crate::games::grid::snake::tour::stage::Tile;
use crate::games::grid::view::draw_apple;
use crate::games::{CueKind, Prize};
use crate::geometry::{Vec2, ease};
use crate::scene::{Colour, Hue, Pen};

/// The size of something that arrived `age` seconds ago.
fn grown(age: f32) -> f32 {
    ease::overshoot(ease::share(age, 0.0, 0.25)).max(0.2)
}

fn point_along(stride: Stride, share: f32) -> Vec2 {
    stride.from.centre().lerp(stride.to.centre(), share)
}

impl Level {
    /// How far the snake is through its step, from 0 to 1.
    fn progress(&self, frame: &FrameState) -> f32 {
        self.snake().steering.progress(frame.between)
    }

    /// How far something is through a move that takes `steps`, from 0 to 1.
    pub(super) fn move_share(&self, steps: u32, frame: &FrameState) -> f32 {
        ((self.beat.steps % steps) as f32 + self.progress(frame)) / steps as f32
    }

    pub(super) fn draw_floor_marks(&self, pen: &mut Pen, trim: Colour) {
        for (cell, tile) in self.stage.tiles() {
            match tile {
                Tile::Shutter { .. } => doors::draw_socket(pen, cell, trim),
                Tile::Path | Tile::Guardian => {
                    pen.block(cell.square(36.0), pen.palette.hue(Hue::Pink).faded(0.13));
                }
                _ => {}
            }
        }
    }

    pub(super) fn draw_gates(&self, pen: &mut Pen, frame: &FrameState) {
        let is_key = |kind| matches!(kind, CueKind::PrizeTaken { prize: Prize::Key, .. });
        let taken = frame.recent.latest(is_key);
        for (cell, tile) in self.stage.tiles() {
            let Tile::Gate(lock) = tile else { continue };
            if self.board.occupant(cell) == Some(Occupant::Barrier) {
                doors::draw_gate(pen, cell, lock);
            } else if let Some((cue, age)) = taken.filter(|&(_, age)| age < 0.35)
                && self.stage.cells_of(Tile::Key(lock)).any(|key| key.centre() == cue.at)
            {
                let size = 1.0 - ease::share(age, 0.0, 0.36);
                doors::draw_gate(&mut pen.scaled(cell.centre(), size), cell, lock);
            }
        }
        for &(cell, lock) in &self.keys {
            doors::draw_key(pen, cell.centre(), lock, frame.recent.seconds());
        }
    }

    pub(super) fn draw_shutters(&self, pen: &mut Pen, frame: &FrameState) {
        for &(cell, starts_open) in &self.shutters {
            let steps = self.beat.steps_since_change();
            let steps_left = self.beat.length - steps;
            if self.board.occupant(cell) == Some(Occupant::Barrier) {
                doors::draw_shutter(pen, cell, steps_left as f32 / self.beat.length as f32);
            } else if !self.beat.is_open(starts_open) {
                // It is waiting for the snake to leave.
                doors::draw_warning(pen, cell, 1.0);
            } else if steps_left <= WARNING_STEPS {
                doors::draw_warning(pen, cell, 1.0 - steps_left as f32 / WARNING_STEPS as f32);
            } else if steps == 0 && self.beat.steps > 0 {
                let size = 1.0 - self.progress(frame);
                doors::draw_shutter(&mut pen.scaled(cell.centre(), size), cell, 0.0);
            }
        }
    }

    pub(super) fn draw_exit(&self, pen: &mut Pen, trim: Colour, frame: &FrameState) {
        let centre = self.exit.centre();
        let opening =
            frame.recent.iter().find(|(cue, _)| cue.kind == CueKind::Unlocked && cue.at == centre);
        let opened = match opening {
            _ if !self.is_exit_open() => 0.0,
            Some((_, age)) => ease::out(ease::share(age, 0.0, 0.4)),
            None => 1.0,
        };
        doors::draw_exit(pen, centre, opened, trim, frame.recent.seconds());
    }

    pub(super) fn draw_food(&self, pen: &mut Pen, frame: &FrameState) {
        let size = grown(frame.recent.age(|kind| kind == CueKind::LevelUp));
        for at in self.apples.next_crop().map(|cell| cell.centre()) {
            creatures::draw_sprout(&mut pen.scaled(at, size), at);
        }
        for at in self.apples.ripe().map(|cell| cell.centre()) {
            draw_apple(&mut pen.scaled(at, size), at);
        }
        for cell in &self.toadstools {
            creatures::draw_toadstool(pen, cell.centre());
        }
        let share = self.move_share(critter::STEPS_PER_MOVE, frame);
        for critter in &self.critters {
            let at = point_along(critter.stride, share);
            let is_walking = critter.stride.from != critter.stride.to;
            let gait = if is_walking { ease::wave(share) } else { 0.0 };
            match critter.species {
                Species::Beetle => creatures::draw_beetle(pen, at, critter.heading.vector(), gait),
                Species::Mouse => creatures::draw_mouse(pen, at, critter.heading.vector(), gait),
            }
        }
        if let Some(jewel) = self.jewel() {
            let at = point_along(jewel, self.move_share(guardian::STEPS_PER_MOVE, frame));
            let size = grown(frame.recent.age(|kind| kind == CueKind::BonusAppeared));
            let gold = pen.palette.hue(Hue::Gold);
            pen.glow(at, 80.0, gold.darker(0.2).faded(0.8));
            sprites::draw_gem(pen, at, 21.0 * size, gold);
        }
    }
}
