//! Everything of a stage in play that lies under the snakes.

use super::{creatures, doors};
use crate::games::display::{FrameState, RecentEvents, sprites};
use crate::games::grid::Occupant;
use crate::games::grid::snake::event::SnakeEvent;
use crate::games::grid::snake::tour::critter::{Species, Stride};
use crate::games::grid::snake::tour::level::Level;
use crate::games::grid::snake::tour::picture::Tile;
use crate::games::grid::snake::tour::shutters::WARNING_STEPS;
use crate::games::grid::snake::view::SEED_SIZE;
use crate::games::grid::view::{arrival_size, draw_apple};
use crate::geometry::{Vec2, ease};
use crate::scene::{Colour, Hue, Pen};

pub type Recent<'a> = RecentEvents<'a, SnakeEvent>;

fn point_along(stride: Stride, share: f32) -> Vec2 {
    stride.from.centre().lerp(stride.to.centre(), share)
}

/// How far the snake is through its step, from 0 to 1.
fn progress(level: &Level, frame: &FrameState) -> f32 {
    level.snake().steering.progress(frame.between)
}

/// How far something is through a move that takes `steps`, from 0 to 1.
pub fn move_share(level: &Level, steps: u32, frame: &FrameState) -> f32 {
    ((level.steps % steps) as f32 + progress(level, frame)) / steps as f32
}

pub fn draw_floor_marks(pen: &mut Pen, level: &Level, trim: Colour) {
    for (cell, tile) in level.stage.picture.tiles() {
        match tile {
            Tile::Shutter { .. } => doors::draw_socket(pen, cell, trim),
            Tile::Path | Tile::Guardian => {
                pen.block(cell.square(36.0), pen.palette.hue(Hue::Pink).faded(0.13));
            }
            _ => {}
        }
    }
}

pub fn draw_gates(pen: &mut Pen, level: &Level, recent: Recent, frame: &FrameState) {
    let taken = recent.latest(|kind| kind == SnakeEvent::KeyTaken);
    for (cell, tile) in level.stage.picture.tiles() {
        let Tile::Gate(lock) = tile else { continue };
        if level.board.occupant(cell) == Some(Occupant::Barrier) {
            doors::draw_gate(pen, cell, lock);
        } else if let Some((event, age)) = taken.filter(|&(_, age)| age < 0.35)
            && level.stage.picture.cells_of(Tile::Key(lock)).any(|key| key.centre() == event.at)
        {
            let size = 1.0 - ease::share(age, 0.0, 0.36);
            doors::draw_gate(&mut pen.scaled(cell.centre(), size), cell, lock);
        }
    }
    for &(cell, lock) in &level.keys {
        doors::draw_key(pen, cell.centre(), lock, frame.clock.seconds());
    }
}

pub fn draw_shutters(pen: &mut Pen, level: &Level, frame: &FrameState) {
    for &(cell, starts_open) in &level.shutters.cells {
        let beat_steps = level.shutters.beat_steps;
        let steps = level.steps % beat_steps;
        let steps_left = beat_steps - steps;
        if level.board.occupant(cell) == Some(Occupant::Barrier) {
            doors::draw_shutter(pen, cell, steps_left as f32 / beat_steps as f32);
        } else if !level.shutters.is_open(starts_open, level.steps) {
            // It is waiting for the snake to leave.
            doors::draw_warning(pen, cell, 1.0);
        } else if steps_left <= WARNING_STEPS {
            doors::draw_warning(pen, cell, 1.0 - steps_left as f32 / WARNING_STEPS as f32);
        } else if steps == 0 && level.steps > 0 {
            let size = 1.0 - progress(level, frame);
            doors::draw_shutter(&mut pen.scaled(cell.centre(), size), cell, 0.0);
        }
    }
}

pub fn draw_exit(pen: &mut Pen, level: &Level, trim: Colour, recent: Recent, frame: &FrameState) {
    let age = recent.age(|kind| kind == SnakeEvent::ExitOpened);
    let opened = if level.is_exit_open() { ease::out(ease::share(age, 0.0, 0.4)) } else { 0.0 };
    doors::draw_exit(pen, level.stage.picture.exit.centre(), opened, trim, frame.clock.seconds());
}

pub fn draw_food(pen: &mut Pen, level: &Level, recent: Recent, frame: &FrameState) {
    let size = arrival_size(recent.age(|kind| kind == SnakeEvent::CropRipened), SEED_SIZE);
    for at in level.apples.next_crop().map(|cell| cell.centre()) {
        creatures::draw_sprout(&mut pen.scaled(at, size), at);
    }
    for at in level.apples.ripe().map(|cell| cell.centre()) {
        draw_apple(&mut pen.scaled(at, size), at);
    }
    for cell in &level.toadstools {
        creatures::draw_toadstool(pen, cell.centre());
    }
    let share = move_share(level, level.terms.steps_per_critter_move, frame);
    for critter in &level.critters {
        let at = point_along(critter.stride, share);
        let is_walking = critter.stride.from != critter.stride.to;
        let gait = if is_walking { ease::wave(share) } else { 0.0 };
        match critter.species {
            Species::Beetle => creatures::draw_beetle(pen, at, critter.heading.vector(), gait),
            Species::Mouse => creatures::draw_mouse(pen, at, critter.heading.vector(), gait),
        }
    }
    if let Some(jewel) = level.jewel() {
        let at = point_along(jewel, move_share(level, level.terms.steps_per_guardian_move, frame));
        let size = arrival_size(recent.age(|kind| kind == SnakeEvent::JewelAppeared), SEED_SIZE);
        let gold = pen.palette.hue(Hue::Gold);
        pen.glow(at, 80.0, gold.darker(0.2).faded(0.8));
        sprites::draw_gem(pen, at, 21.0 * size, gold);
    }
}
