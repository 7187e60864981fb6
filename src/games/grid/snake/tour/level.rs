//! A stage in play: what lies where, and what one step of the snake does to it.

use super::apples::Apples;
use super::beat::Beat;
use super::critter::{self, Critter, Species, Stride};
use super::guardian::{self, Guardian};
use super::stage::{Lock, Stage, Tile};
use crate::games::grid::body::START_LENGTH;
use crate::games::grid::snake::rules::PLAYER;
use crate::games::grid::{Board, Cell, Maze, Occupant, Snake};
use crate::games::{CueKind, Cues, Prize};
use crate::geometry::Direction;

/// The cells that a toadstool takes off the snake.
pub(super) const POISON_CELLS: usize = 4;
const APPLE_POINTS: u32 = 1;
const CRITTER_POINTS: u32 = 3;
const JEWEL_POINTS: u32 = 10;
/// A meal within this many steps of the last one sounds a note higher.
const STREAK_STEPS: u32 = 12;
const MAX_STREAK: u8 = 7;

#[derive(Clone, Debug)]
pub struct Level {
    pub stage: &'static Stage,
    pub(super) board: Board,
    pub(super) apples: Apples,
    pub(super) critters: Vec<Critter>,
    pub(super) toadstools: Vec<Cell>,
    pub(super) keys: Vec<(Cell, Lock)>,
    /// Each with whether it starts open.
    pub(super) shutters: Vec<(Cell, bool)>,
    pub(super) guardian: Option<Guardian>,
    pub(super) exit: Cell,
    pub(super) beat: Beat,
    /// The snake grows by a cell a step until it is this long.
    pub(super) full_length: usize,
    /// The cells that the last toadstool took.
    pub(super) shed: [Option<Cell>; POISON_CELLS],
    pub(super) score: u32,
    pub(super) is_cleared: bool,
    streak: u8,
    hungry_steps: u32,
}

impl Level {
    pub fn new(stage: &'static Stage) -> Self {
        let mut level = Self {
            stage,
            board: Board::new(Maze::Open),
            apples: Apples::new(stage),
            critters: Vec::new(),
            toadstools: Vec::new(),
            keys: Vec::new(),
            shutters: Vec::new(),
            guardian: None,
            exit: stage.cells_of(Tile::Exit).next().expect("a test checks for an exit"),
            beat: Beat { length: stage.beat_steps, steps: 0 },
            full_length: stage.length,
            shed: [None; POISON_CELLS],
            score: 0,
            is_cleared: false,
            streak: 0,
            hungry_steps: STREAK_STEPS,
        };
        level.board.add(stage.new_snake());
        for (cell, tile) in stage.tiles() {
            level.lay(cell, tile);
        }
        level.move_shutters();
        level
    }

    fn lay(&mut self, cell: Cell, tile: Tile) {
        match tile {
            Tile::Wall => self.board.fill(cell, Occupant::Wall),
            Tile::Gate(_) => self.board.fill(cell, Occupant::Barrier),
            Tile::Key(lock) => self.keys.push((cell, lock)),
            Tile::Toadstool => self.toadstools.push(cell),
            Tile::Shutter { starts_open } => self.shutters.push((cell, starts_open)),
            Tile::Beetle(way) => self.critters.push(Critter::new(Species::Beetle, cell, way)),
            Tile::Mouse => self.critters.push(Critter::new(Species::Mouse, cell, Direction::Left)),
            Tile::Portal { .. } => {
                if let Some(first) = self.stage.cells_of(tile).next().filter(|&it| it != cell) {
                    self.board.add_portal([first, cell]);
                }
            }
            Tile::Guardian => {
                let jewels = self.apples.crops();
                self.guardian = Some(Guardian::new(&mut self.board, self.stage, cell, jewels));
            }
            Tile::Floor | Tile::Exit | Tile::Start(_) | Tile::Apple { .. } | Tile::Path => {}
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

    pub(super) fn living_guardian(&self) -> Option<Guardian> {
        self.guardian.filter(|guardian| guardian.is_alive())
    }

    /// The guardian's jewel, while it can be taken.
    pub(super) fn jewel(&self) -> Option<Stride> {
        self.living_guardian().filter(|_| self.apples.is_bare()).map(|guardian| guardian.jewel)
    }

    /// Puts the snake back at the start, and the beat with it. What was eaten stays eaten.
    pub(super) fn restart(&mut self) {
        self.board.put_back(PLAYER, self.stage.new_snake());
        self.beat.steps = 0;
        self.move_shutters();
    }

    /// Moves the snake by a step that is not fatal, and then everything else.
    pub fn step(&mut self, direction: Direction, cues: &mut Cues) {
        let entry = self.snake().head().step(direction);
        let cell = self.board.destination(self.snake().head(), direction);
        if cell != entry {
            cues.add(CueKind::Teleported { from: entry.centre() }, cell.centre());
        }
        let was_open = self.is_exit_open();
        self.feed(cell, cues);
        // A head that takes the tail's cell needs the tail to leave, so growth waits.
        let grows = self.snake().length() < self.full_length && self.board.occupant(cell).is_none();
        self.board.advance(PLAYER, direction, grows);
        self.take_key(cell, cues);
        self.take_jewel(cell, cues);
        self.take_toadstool(cell, cues);
        if self.is_exit_open() && cell == self.exit {
            self.is_cleared = true;
            cues.add(CueKind::StageCleared { points: 0 }, cell.centre());
        } else if self.is_exit_open() && !was_open {
            cues.add(CueKind::Unlocked, self.exit.centre());
        }
        self.move_the_rest(cues);
    }

    fn feed(&mut self, cell: Cell, cues: &mut Cues) {
        self.hungry_steps += 1;
        if self.apples.eat(cell) {
            self.swallow(APPLE_POINTS, cell, cues);
            if self.apples.is_bare() && self.living_guardian().is_none() {
                self.ripen(cues);
            } else if let Some(jewel) = self.jewel() {
                cues.add(CueKind::BonusAppeared, jewel.to.centre());
            }
        }
        while let Some(index) = self.critters.iter().position(|it| it.stride.touches(cell)) {
            self.critters.remove(index);
            self.swallow(CRITTER_POINTS, cell, cues);
        }
    }

    fn swallow(&mut self, points: u32, cell: Cell, cues: &mut Cues) {
        let is_quick = self.hungry_steps <= STREAK_STEPS;
        self.streak = if is_quick { MAX_STREAK.min(self.streak + 1) } else { 0 };
        self.hungry_steps = 0;
        self.full_length += 1;
        self.score += points;
        let meal = CueKind::PrizeTaken { prize: Prize::Food, points, streak: self.streak };
        cues.add(meal, cell.centre());
    }

    fn ripen(&mut self, cues: &mut Cues) {
        if let Some(cell) = self.apples.ripen() {
            cues.add(CueKind::LevelUp, cell.centre());
        }
    }

    fn take_key(&mut self, cell: Cell, cues: &mut Cues) {
        let Some(index) = self.keys.iter().position(|key| key.0 == cell) else { return };
        let (_, lock) = self.keys.remove(index);
        cues.add(CueKind::PrizeTaken { prize: Prize::Key, points: 0, streak: 0 }, cell.centre());
        let gates = || self.stage.cells_of(Tile::Gate(lock));
        for gate in gates() {
            self.board.clear(gate);
        }
        if let Some(gate) = gates().nth(1) {
            cues.add(CueKind::Unlocked, gate.centre());
        }
    }

    fn take_jewel(&mut self, cell: Cell, cues: &mut Cues) {
        let is_taken = self.jewel().is_some_and(|jewel| jewel.touches(cell));
        let Some(guardian) = self.guardian.as_mut().filter(|_| is_taken) else { return };
        guardian.lose_jewel(&mut self.board);
        self.score += JEWEL_POINTS;
        if guardian.is_alive() {
            cues.add(CueKind::BossHit { points: JEWEL_POINTS }, cell.centre());
        } else {
            let head = self.board[guardian.id].head();
            cues.add(CueKind::BossBroken { points: JEWEL_POINTS }, head.centre());
        }
        self.ripen(cues);
    }

    /// A toadstool shortens the snake and costs it the last apple, which grows again.
    fn take_toadstool(&mut self, cell: Cell, cues: &mut Cues) {
        let Some(index) = self.toadstools.iter().position(|&it| it == cell) else { return };
        self.toadstools.remove(index);
        self.full_length = self.full_length.saturating_sub(POISON_CELLS).max(START_LENGTH);
        self.shed = std::array::from_fn(|_| self.board.shorten(PLAYER));
        cues.add(CueKind::Poisoned, cell.centre());
        if let Some(apple) = self.apples.regrow() {
            self.score -= APPLE_POINTS;
            cues.add(CueKind::BonusAppeared, apple.centre());
        }
    }

    fn move_the_rest(&mut self, cues: &mut Cues) {
        self.beat.steps += 1;
        let head = self.snake().head();
        self.move_shutters();
        if !self.shutters.is_empty() && self.beat.steps_since_change() == 0 {
            cues.add(CueKind::WallHit, head.centre());
        }
        if self.beat.steps.is_multiple_of(critter::STEPS_PER_MOVE) {
            for index in 0..self.critters.len() {
                self.critters[index] = self.critters[index].moved(head, |it| self.has_room(it));
            }
        }
        if self.beat.steps.is_multiple_of(guardian::STEPS_PER_MOVE)
            && let Some(guardian) = self.guardian.as_mut().filter(|it| it.is_alive())
        {
            guardian.walk(&mut self.board, self.stage, head);
        }
    }

    /// A shutter waits for a body to leave it, and for a head that is about to enter it.
    fn move_shutters(&mut self) {
        let ahead = self.snake().head().step(self.snake().heading());
        for &(cell, starts_open) in &self.shutters {
            if self.beat.is_open(starts_open) {
                self.board.clear(cell);
            } else if cell != ahead {
                self.board.fill(cell, Occupant::Barrier);
            }
        }
    }

    /// Whether a critter may walk into `cell`.
    fn has_room(&self, cell: Cell) -> bool {
        !matches!(self.stage.tile(cell), Tile::Portal { .. } | Tile::Shutter { .. } | Tile::Exit)
            && self.board.occupant(cell).is_none()
            && !self.toadstools.contains(&cell)
            && self.critters.iter().all(|other| other.stride.to != cell)
    }
}
