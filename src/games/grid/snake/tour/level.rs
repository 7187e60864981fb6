//! A stage in play: what lies where, and what one step of the snake does to it.

use super::apples::Apples;
use super::critter::{Critter, Species, Stride};
use super::guardian::Guardian;
use super::picture::{Lock, Tile};
use super::shutters::Shutters;
use super::stage::Stage;
use crate::games::grid::body::START_LENGTH;
use crate::games::grid::snake::event::{SnakeEvent, SnakeEvents};
use crate::games::grid::snake::rules::PLAYER;
use crate::games::grid::{Board, Cell, Occupant, Snake};
use crate::geometry::Direction;

/// The cells that a toadstool takes off the snake.
const POISON_CELLS: usize = 4;
const APPLE_POINTS: u32 = 1;
const CRITTER_POINTS: u32 = 3;
const JEWEL_POINTS: u32 = 10;
/// A meal within this many steps of the last one sounds a note higher.
const STREAK_STEPS: u32 = 12;
const MAX_STREAK: u8 = 7;

/// What a version of the rules sets for all of its stages.
#[derive(Clone, Copy, Debug)]
pub struct TourTerms {
    pub lives: u32,
    /// A beetle or a mouse moves one cell while the snake makes this many steps.
    pub steps_per_critter_move: u32,
    pub steps_per_guardian_move: u32,
}

#[derive(Clone, Debug)]
pub struct Level {
    pub(super) terms: TourTerms,
    pub stage: &'static Stage,
    pub(super) board: Board,
    pub(super) apples: Apples,
    pub(super) critters: Vec<Critter>,
    pub(super) toadstools: Vec<Cell>,
    pub(super) keys: Vec<(Cell, Lock)>,
    pub(super) shutters: Shutters,
    pub(super) guardian: Option<Guardian>,
    /// The snake's steps in this life.
    pub(super) steps: u32,
    /// The snake grows by a cell a step until it is this long.
    pub(super) full_length: usize,
    /// The cells that the last toadstool took.
    pub(super) shed: [Option<Cell>; POISON_CELLS],
    pub(super) score: u32,
    pub(super) is_cleared: bool,
    streak: u8,
    steps_since_meal: u32,
}

impl Level {
    pub fn new(terms: TourTerms, stage: &'static Stage) -> Self {
        let mut level = Self {
            terms,
            stage,
            board: Board::new(stage.picture.cells_of(Tile::Wall)),
            apples: Apples::new(&stage.picture),
            critters: Vec::new(),
            toadstools: Vec::new(),
            keys: Vec::new(),
            shutters: Shutters::new(stage),
            guardian: None,
            steps: 0,
            full_length: stage.length,
            shed: [None; POISON_CELLS],
            score: 0,
            is_cleared: false,
            streak: 0,
            steps_since_meal: STREAK_STEPS,
        };
        level.board.add(stage.new_snake());
        for (cell, tile) in stage.picture.tiles() {
            level.add(cell, tile);
        }
        level.shutters.update(&mut level.board, stage, PLAYER, 0);
        level
    }

    fn add(&mut self, cell: Cell, tile: Tile) {
        match tile {
            Tile::Gate(_) => self.board.fill(cell, Occupant::Barrier),
            Tile::Key(lock) => self.keys.push((cell, lock)),
            Tile::Toadstool => self.toadstools.push(cell),
            Tile::Beetle(way) => self.critters.push(Critter::new(Species::Beetle, cell, way)),
            Tile::Mouse => self.critters.push(Critter::new(Species::Mouse, cell, Direction::Left)),
            Tile::Portal { .. } => {
                let first = self.stage.picture.cells_of(tile).next();
                if let Some(first) = first.filter(|&it| it != cell) {
                    self.board.add_portal([first, cell]);
                }
            }
            Tile::Guardian => {
                let jewels = self.apples.crops();
                self.guardian = Some(Guardian::new(&mut self.board, self.stage, cell, jewels));
            }
            _ => {}
        }
    }

    pub fn snake(&self) -> &Snake {
        &self.board[PLAYER]
    }

    pub fn is_fatal(&self, direction: Direction) -> bool {
        self.board.is_fatal(PLAYER, direction)
    }

    /// What must still be eaten or taken before the exit opens.
    pub fn food_left(&self) -> usize {
        let jewels = self.guardian.map_or(0, |guardian| guardian.jewels);
        self.apples.left() + self.critters.len() + usize::from(jewels)
    }

    pub(super) fn is_exit_open(&self) -> bool {
        self.food_left() == 0
    }

    fn living_guardian(&self) -> Option<Guardian> {
        self.guardian.filter(|guardian| guardian.is_alive())
    }

    /// The guardian's jewel, while it can be taken.
    pub(super) fn jewel(&self) -> Option<Stride> {
        let guardian = self.living_guardian()?;
        self.apples.is_crop_eaten().then_some(guardian.jewel)
    }

    /// Puts the snake and the shutters back as they started. What was eaten stays eaten.
    pub(super) fn restart(&mut self) {
        self.board.put_back(PLAYER, self.stage.new_snake());
        self.steps = 0;
        self.shutters.update(&mut self.board, self.stage, PLAYER, self.steps);
    }

    /// Moves the snake by a step that is not fatal, and then everything else.
    pub fn step(&mut self, direction: Direction, events: &mut SnakeEvents) {
        let entry = self.snake().head().step(direction);
        let cell = self.board.destination(self.snake().head(), direction);
        if cell != entry {
            events.add(SnakeEvent::Teleported, cell.centre());
        }
        let was_open = self.is_exit_open();
        self.feed(cell, events);
        // A head that takes the tail's cell needs the tail to leave, so growth waits.
        let grows = self.snake().length() < self.full_length && self.board.occupant(cell).is_none();
        self.board.advance(PLAYER, direction, grows);
        self.take_key(cell, events);
        self.take_jewel(cell, events);
        self.take_toadstool(cell, events);
        if self.is_exit_open() && cell == self.stage.picture.exit {
            self.is_cleared = true;
            events.add(SnakeEvent::Cleared, cell.centre());
        } else if self.is_exit_open() && !was_open {
            events.add(SnakeEvent::ExitOpened, self.stage.picture.exit.centre());
        }
        self.move_the_rest(events);
    }

    fn feed(&mut self, cell: Cell, events: &mut SnakeEvents) {
        self.steps_since_meal += 1;
        if self.apples.eat(cell) {
            self.swallow(APPLE_POINTS, cell, events);
            if self.apples.is_crop_eaten() && self.living_guardian().is_none() {
                self.ripen(events);
            } else if let Some(jewel) = self.jewel() {
                events.add(SnakeEvent::JewelAppeared, jewel.to.centre());
            }
        }
        while let Some(index) = self.critters.iter().position(|it| it.stride.touches(cell)) {
            self.critters.remove(index);
            self.swallow(CRITTER_POINTS, cell, events);
        }
    }

    fn swallow(&mut self, points: u32, cell: Cell, events: &mut SnakeEvents) {
        let is_quick = self.steps_since_meal <= STREAK_STEPS;
        self.streak = if is_quick { MAX_STREAK.min(self.streak + 1) } else { 0 };
        self.steps_since_meal = 0;
        self.full_length += 1;
        self.score += points;
        events.add(SnakeEvent::Ate { points, streak: self.streak }, cell.centre());
    }

    fn ripen(&mut self, events: &mut SnakeEvents) {
        if let Some(cell) = self.apples.ripen() {
            events.add(SnakeEvent::CropRipened, cell.centre());
        }
    }

    fn take_key(&mut self, cell: Cell, events: &mut SnakeEvents) {
        let Some(index) = self.keys.iter().position(|key| key.0 == cell) else { return };
        let (_, lock) = self.keys.remove(index);
        events.add(SnakeEvent::KeyTaken, cell.centre());
        let gates = || self.stage.picture.cells_of(Tile::Gate(lock));
        for gate in gates() {
            self.board.clear(gate);
        }
        if let Some(gate) = gates().nth(1) {
            events.add(SnakeEvent::GatesOpened, gate.centre());
        }
    }

    fn take_jewel(&mut self, cell: Cell, events: &mut SnakeEvents) {
        let is_taken = self.jewel().is_some_and(|jewel| jewel.touches(cell));
        let Some(guardian) = self.guardian.as_mut().filter(|_| is_taken) else { return };
        guardian.lose_jewel(&mut self.board);
        self.score += JEWEL_POINTS;
        if guardian.is_alive() {
            events.add(SnakeEvent::GuardianHit, cell.centre());
        } else {
            let head = self.board[guardian.id].head();
            events.add(SnakeEvent::GuardianDefeated, head.centre());
        }
        self.ripen(events);
    }

    /// A toadstool shortens the snake and costs it the last apple, which grows again.
    fn take_toadstool(&mut self, cell: Cell, events: &mut SnakeEvents) {
        let Some(index) = self.toadstools.iter().position(|&it| it == cell) else { return };
        self.toadstools.remove(index);
        self.full_length = self.full_length.saturating_sub(POISON_CELLS).max(START_LENGTH);
        self.shed = std::array::from_fn(|_| self.board.shorten(PLAYER));
        events.add(SnakeEvent::Poisoned, cell.centre());
        if let Some(apple) = self.apples.regrow() {
            self.score -= APPLE_POINTS;
            events.add(SnakeEvent::AppleRegrew, apple.centre());
        }
    }

    fn move_the_rest(&mut self, events: &mut SnakeEvents) {
        self.steps += 1;
        let head = self.snake().head();
        self.shutters.update(&mut self.board, self.stage, PLAYER, self.steps);
        if self.steps.is_multiple_of(self.shutters.beat_steps) {
            events.add(SnakeEvent::ShuttersChanged, head.centre());
        }
        if self.steps.is_multiple_of(self.terms.steps_per_critter_move) {
            for index in 0..self.critters.len() {
                self.critters[index] = self.critters[index].moved(head, |it| self.has_room(it));
            }
        }
        if self.steps.is_multiple_of(self.terms.steps_per_guardian_move)
            && let Some(guardian) = self.guardian.as_mut().filter(|it| it.is_alive())
        {
            guardian.walk(&mut self.board, self.stage, head);
        }
    }

    /// Whether a critter may walk into `cell`.
    fn has_room(&self, cell: Cell) -> bool {
        let tile = self.stage.picture.tile(cell);
        !matches!(tile, Tile::Portal { .. } | Tile::Shutter { .. } | Tile::Exit)
            && self.board.occupant(cell).is_none()
            && !self.toadstools.contains(&cell)
            && self.critters.iter().all(|other| other.stride.to != cell)
    }
}
