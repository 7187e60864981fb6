//! All that stands on the court, as one picture lays it out.

use arrayvec::ArrayVec;

use super::boss::{Boss, Character};
use super::bricks::{Brick, BrickKind, Bricks};
use super::fixtures::{Motion, Portal, Wall, Well};
use super::gems::Gems;
use super::pickups::{Pickup, PickupKind};
use super::picture::{CELL, Cell, Picture};
use crate::games::court::flight::{Flight, Phase, Touch};
use crate::games::court::rally::Gem;
use crate::games::court::{Ball, Court, shot};
use crate::geometry::{Capsule, Vec2, vec2};

pub const MAX_COLLIDERS: usize = 16;
const BUMPER_RADIUS: f32 = 32.0;
const WALL_RADIUS: f32 = 9.0;
/// From the hub of a turning wall to each end.
const ARM: f32 = 88.0;
const GEM_SWING: f32 = 2.0 * CELL.x;

#[derive(Clone, Debug)]
pub struct Board {
    pub bricks: Bricks,
    pub portals: ArrayVec<Portal, 6>,
    /// Ticks since it was laid out, which place all that moves.
    pub(super) clock: u32,
    pub(super) gems: Gems,
    pub(super) walls: ArrayVec<Wall, MAX_COLLIDERS>,
    pub(super) wells: ArrayVec<Well, 6>,
    pub(super) pickups: ArrayVec<Pickup, 8>,
    pub(super) boss: Option<Boss>,
}

impl Board {
    /// `character` is the stage's boss, who appears if the picture has a place for one.
    pub(super) fn new(picture: Picture, character: Option<Character>, phase: u32) -> Self {
        let places = ArrayVec::from_iter(picture.places_of(b'K'));
        let character = character.filter(|_| !places.is_empty());
        let mut board = Self {
            bricks: Bricks::NONE,
            portals: ArrayVec::new(),
            clock: 0,
            gems: Gems::default(),
            walls: ArrayVec::new(),
            wells: ArrayVec::new(),
            pickups: ArrayVec::new(),
            boss: character.map(|character| Boss::new(character, phase, places)),
        };
        for (cell, letter) in picture.letters() {
            board.place(picture, cell, letter);
        }
        board
    }

    fn place(&mut self, picture: Picture, cell: Cell, letter: u8) {
        let at = cell.centre();
        let gem = Gem::plain(at);
        let way = if b"<{Y".contains(&letter) { -picture.rightward() } else { picture.rightward() };
        let mut add_wall = |from, to, radius, motion| {
            self.walls.push(Wall { home: Capsule { from, to, radius }, motion, struck_at: None });
        };
        match letter {
            b'*' => self.gems.add(gem, None),
            b'@' => self.gems.add(gem.shelled(), None),
            b'<' | b'>' => self.gems.add(gem.moving(vec2(way * GEM_SWING, 0.0)), None),
            b'o' => {
                let distance = |hub: &Vec2| (*hub - at).length();
                let hubs = picture.places_of(b'W').chain(picture.places_of(b'V'));
                self.gems.add(gem, hubs.min_by(|a, b| distance(a).total_cmp(&distance(b))));
            }
            b'#' => self.bricks.lay(cell, Brick::new(BrickKind::Plain)),
            b'%' => self.bricks.lay(cell, Brick::new(BrickKind::Hard)),
            b'!' => self.bricks.lay(cell, Brick::new(BrickKind::Blast)),
            b'm' => self.pickups.push(Pickup { kind: PickupKind::MoreBalls, at }),
            b'w' => self.pickups.push(Pickup { kind: PickupKind::Wide, at }),
            b'f' => self.pickups.push(Pickup { kind: PickupKind::Fire, at }),
            b'O' => add_wall(at, at, BUMPER_RADIUS, Motion::Still),
            b'=' | b'I' | b'{' | b'}' => {
                let step = if letter == b'I' { [0, 1] } else { [1, 0] };
                let motion =
                    if b"=I".contains(&letter) { Motion::Still } else { Motion::Slides(way) };
                if let Some(last) = picture.line_from(cell, letter, step) {
                    add_wall(at, last.centre(), WALL_RADIUS, motion);
                }
            }
            b'X' | b'Y' => {
                let arm = vec2(ARM, 0.0);
                add_wall(at - arm, at + arm, WALL_RADIUS, Motion::Turns(way));
            }
            b'A'..=b'C' => {
                let twin = picture.places_of(letter).find(|&other| other != at);
                let twin = twin.expect("portals are drawn in pairs");
                self.portals.push(Portal { at, twin, pair: letter - b'A' });
            }
            b'W' => self.wells.push(Well { at, pull: 1.0 }),
            b'V' => self.wells.push(Well { at, pull: -1.0 }),
            b'K' => {}
            _ => panic!("a picture has the unknown letter {}", char::from(letter)),
        }
    }

    /// The blows to a boss or, without one, the passes through gems that will clear the board.
    pub fn work_left(&self) -> u32 {
        match &self.boss {
            Some(boss) => boss.health,
            None => self.gems.list.iter().map(|it| u32::from(it.gem.hits_left)).sum(),
        }
    }

    pub(super) fn is_cleared(&self) -> bool {
        self.boss.as_ref().map_or(self.gems.list.is_empty(), |boss| boss.health == 0)
    }

    /// The places that are worth aiming at: the boss or the gems, and then the pickups.
    pub fn targets(&self) -> impl Iterator<Item = Vec2> {
        let gems = self.gems.list.iter().filter(|_| self.boss.is_none());
        let gems = gems.map(|it| it.gem.at(self.clock as f32));
        self.boss.iter().map(|boss| boss.at).chain(gems).chain(self.pickups.iter().map(|it| it.at))
    }

    /// The walls in their order, then a boss's guards, and last its body.
    pub(super) fn put_colliders(&self, colliders: &mut Vec<Capsule>) {
        let clock = self.clock as f32;
        colliders.clear();
        colliders.extend(self.walls.iter().map(|wall| wall.at(clock)));
        if let Some(boss) = &self.boss {
            colliders.extend(boss.guards(clock).chain(boss.body()));
        }
    }

    /// One tick of all the wells. Says whether the ball was within the reach of any.
    pub(super) fn bend(&self, ball: &mut Ball) -> bool {
        let mut is_bent = self.boss.as_ref().and_then(Boss::well).is_some_and(|it| it.bend(ball));
        for well in &self.wells {
            is_bent |= well.bend(ball);
        }
        is_bent
    }

    /// The portal that a ball has just gone into. Like a collider, none can trap it.
    pub(super) fn portal_entered(&self, flight: &Flight) -> Option<Portal> {
        let is_entered = |it: &&Portal| it.holds(flight.ball.at) && !it.holds(flight.previous);
        self.portals.iter().find(is_entered).filter(|_| !flight.passes_through_colliders()).copied()
    }

    /// A ball as it will reach a paddle's line, unless it will strike something first.
    pub(super) fn forecast(&self, mut flight: Flight, court: &Court, burns: bool) -> Option<Ball> {
        let sizes = court.dimensions;
        while flight.phase == Phase::Flying {
            flight.previous = flight.ball.at;
            shot::curve(&mut flight.ball);
            let mut time_left = 1.0;
            while let Some(touch) = flight.fly(&mut time_left, sizes, &court.colliders) {
                match touch {
                    Touch::Line(_) => return Some(flight.ball),
                    Touch::Collider(_) => return None,
                    Touch::Wall => {}
                }
            }
            let bounce = self.bricks.bounce(flight.previous, flight.ball, sizes.ball_radius);
            if (bounce.is_some() && !burns) || self.portal_entered(&flight).is_some() {
                return None;
            }
            self.bend(&mut flight.ball);
        }
        None
    }
}
