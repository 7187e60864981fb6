//! Everything on the court besides the balls and paddles, laid out from one picture.

use arrayvec::ArrayVec;

use super::attacks::Attacks;
use super::boss::Boss;
use super::bricks::{Brick, BrickKind, Bricks};
use super::event::RallyEvent;
use super::fixtures::{Fan, Motion, Portal, Wall, Well};
use super::gem::Gem;
use super::gems::{BLAST_REACH, Gems};
use super::pickups::{Pickup, PickupKind};
use super::picture::{
    CELL, Cell, MAX_FANS, MAX_PICKUPS, MAX_PORTALS, MAX_WALLS, MAX_WELLS, Picture,
};
use super::stage::{BossSpec, Fight, WeakPoint};
use super::tally::Tally;
use crate::games::Events;
use crate::games::court::flight::{Flight, Phase, Touch};
use crate::games::court::{Ball, ColliderId, Court, shot};
use crate::geometry::{Capsule, Vec2, vec2};

const BOSS_HIT_POINTS: u32 = 25;
const BUMPER_RADIUS: f32 = 32.0;
const MOON_RADIUS: f32 = 24.0;
const WALL_RADIUS: f32 = 9.0;
/// From the hub of a turning wall to each end.
const ARM: f32 = 88.0;
const GEM_SWING: f32 = 2.0 * CELL.x;

#[derive(Clone, Debug)]
pub struct Board {
    pub bricks: Bricks,
    pub portals: ArrayVec<Portal, MAX_PORTALS>,
    /// Ticks since it was laid out, which set the positions of all that moves.
    pub clock: u32,
    pub gems: Gems,
    pub(super) walls: ArrayVec<Wall, MAX_WALLS>,
    pub(super) wells: ArrayVec<Well, MAX_WELLS>,
    pub(super) fans: ArrayVec<Fan, MAX_FANS>,
    pub(super) pickups: ArrayVec<Pickup, MAX_PICKUPS>,
    pub boss: Option<Boss>,
    pub attacks: Attacks,
}

impl Board {
    /// The stage's `boss` appears only if the picture has waypoints for it.
    pub(super) fn new(
        picture: &Picture,
        boss: Option<BossSpec>,
        fight: Option<Fight>,
        phase: u32,
    ) -> Self {
        let waypoints = ArrayVec::from_iter(picture.positions_of('K'));
        let boss = boss.filter(|_| !waypoints.is_empty());
        let mut board = Self {
            bricks: Bricks::NONE,
            portals: ArrayVec::new(),
            clock: 0,
            gems: Gems::default(),
            walls: ArrayVec::new(),
            wells: ArrayVec::new(),
            fans: ArrayVec::new(),
            pickups: ArrayVec::new(),
            boss: boss.map(|spec| Boss::new(spec, fight, phase, waypoints)),
            attacks: Attacks::default(),
        };
        for (cell, letter) in picture.letters() {
            board.add(picture, cell, letter);
        }
        board
    }

    fn add(&mut self, picture: &Picture, cell: Cell, letter: char) {
        let at = cell.centre();
        let gem = Gem::plain(at);
        let direction = if matches!(letter, '<' | '{' | 'Y' | '(') { -1.0 } else { 1.0 };
        let mut add_wall = |from, to, radius, motion| {
            self.walls.push(Wall { home: Capsule { from, to, radius }, motion, struck_at: None });
        };
        let nearest_well = || {
            let distance = |hub: &Vec2| (*hub - at).length();
            let hubs = picture.positions_of('W').chain(picture.positions_of('V'));
            hubs.min_by(|a, b| distance(a).total_cmp(&distance(b)))
        };
        match letter {
            '*' => self.gems.add(gem, None),
            '@' => self.gems.add(gem.shelled(), None),
            '<' | '>' => self.gems.add(gem.moving(vec2(direction * GEM_SWING, 0.0)), None),
            'o' => self.gems.add(gem, nearest_well()),
            '+' => self.gems.add_star(gem),
            '#' => self.bricks.lay(cell, Brick::new(BrickKind::Plain)),
            '%' => self.bricks.lay(cell, Brick::new(BrickKind::Hard)),
            '!' => self.bricks.lay(cell, Brick::new(BrickKind::Blast)),
            'G' => self.bricks.lay(cell, Brick::new(BrickKind::Gate)),
            'k' => self.pickups.push(Pickup { kind: PickupKind::Key, at }),
            'm' => self.pickups.push(Pickup { kind: PickupKind::MoreBalls, at }),
            'w' => self.pickups.push(Pickup { kind: PickupKind::Wide, at }),
            'f' => self.pickups.push(Pickup { kind: PickupKind::Fire, at }),
            'O' => add_wall(at, at, BUMPER_RADIUS, Motion::Still),
            'Q' => {
                add_wall(at, at, MOON_RADIUS, nearest_well().map_or(Motion::Still, Motion::Orbits))
            }
            '=' | 'I' | '{' | '}' => {
                let motion = if matches!(letter, '=' | 'I') {
                    Motion::Still
                } else {
                    Motion::Slides(direction)
                };
                if let Some(last) = picture.end_of_wall(cell, letter) {
                    add_wall(at, last.centre(), WALL_RADIUS, motion);
                }
            }
            'X' | 'Y' => {
                let arm = vec2(ARM, 0.0);
                add_wall(at - arm, at + arm, WALL_RADIUS, Motion::Turns(direction));
            }
            'A'..='C' => {
                let twin = picture.positions_of(letter).find(|&other| other != at);
                let twin = twin.expect("a picture's portals are in pairs");
                self.portals.push(Portal { at, twin, pair: letter as u8 - b'A' });
            }
            'W' => self.wells.push(Well { at, pull: 1.0 }),
            'V' => self.wells.push(Well { at, pull: -1.0 }),
            '(' | ')' => self.fans.push(Fan { at, direction }),
            'K' => {}
            _ => unreachable!("a picture has only known letters"),
        }
    }

    pub(super) fn is_cleared(&self) -> bool {
        self.boss.as_ref().map_or(self.gems.list.is_empty(), |boss| boss.health == 0)
    }

    /// The positions that are worth aiming at: the boss or the gems, and then the pickups.
    pub fn targets(&self) -> impl Iterator<Item = Vec2> {
        let gems = self.gems.list.iter().filter(|_| self.boss.is_none());
        let gems = gems.map(|it| it.gem.at(self.clock as f32));
        self.boss.iter().map(|boss| boss.at).chain(gems).chain(self.pickups.iter().map(|it| it.at))
    }

    /// Lists the walls in their order, then a boss's guards, and last its body.
    pub(super) fn update_colliders(&self, colliders: &mut Vec<Capsule>) {
        let clock = self.clock as f32;
        colliders.clear();
        colliders.extend(self.walls.iter().map(|wall| wall.at(clock)));
        if let Some(boss) = &self.boss {
            colliders.extend(boss.guards(clock).chain(boss.body()));
        }
    }

    /// Answers a ball that has bounced off a collider of this `shape`.
    pub(super) fn strike(
        &mut self,
        ColliderId(index): ColliderId,
        shape: Capsule,
        flight: &Flight,
        tally: &mut Tally,
        events: &mut Events<RallyEvent>,
    ) {
        let at = flight.ball.at;
        if let Some(wall) = self.walls.get_mut(index) {
            wall.struck_at = Some(self.clock);
        } else if let Some(boss) = self.boss.as_ref().filter(|boss| boss.body() == Some(shape)) {
            match boss.damage_from(at, flight.smash, self.clock as f32) {
                0 => events.add(RallyEvent::BossUnhurt, at),
                damage => self.hurt_boss(damage, at, tally, events),
            }
        }
    }

    /// Lets `blasts` take the gems around them, and hurt a boss through its armour.
    pub(super) fn spread(
        &mut self,
        blasts: &[Cell],
        tally: &mut Tally,
        events: &mut Events<RallyEvent>,
    ) {
        for at in blasts.iter().map(|cell| cell.centre()) {
            self.gems.blast(at, self.clock as f32, events);
            let is_near = |boss: &Boss| (boss.at - at).length() < BLAST_REACH + Boss::RADIUS;
            if self.boss.as_ref().is_some_and(is_near) {
                self.hurt_boss(1, at, tally, events);
            }
        }
    }

    fn hurt_boss(
        &mut self,
        damage: u32,
        at: Vec2,
        tally: &mut Tally,
        events: &mut Events<RallyEvent>,
    ) {
        if self.boss.as_mut().is_some_and(|boss| boss.strike(damage)) {
            let points = tally.earn(damage * BOSS_HIT_POINTS);
            events.add(RallyEvent::BossHit { points }, at);
        }
    }

    pub(super) fn open_boss(&mut self, cause: WeakPoint, events: &mut Events<RallyEvent>) {
        if let Some(boss) = &mut self.boss
            && boss.open(cause)
        {
            events.add(RallyEvent::BossOpened, boss.at);
        }
    }

    /// One tick of all the wells and fans. Returns whether any bent the ball. None bends a smash.
    pub(super) fn bend(&self, flight: &mut Flight) -> bool {
        if flight.smash.is_some() {
            return false;
        }
        let ball = &mut flight.ball;
        let mut is_bent = self.boss.as_ref().and_then(Boss::well).is_some_and(|it| it.bend(ball));
        for well in &self.wells {
            is_bent |= well.bend(ball);
        }
        for fan in &self.fans {
            is_bent |= fan.bend(ball);
        }
        is_bent
    }

    /// The portal that a ball has just gone into. A ball that passes through colliders enters none.
    pub(super) fn portal_entered(&self, flight: &Flight) -> Option<Portal> {
        let is_entered = |it: &&Portal| it.holds(flight.ball.at) && !it.holds(flight.previous);
        self.portals.iter().find(is_entered).filter(|_| !flight.passes_through_colliders()).copied()
    }

    /// A ball as it will reach a paddle's line, unless it will strike something first.
    pub(super) fn forecast(
        &self,
        mut flight: Flight,
        court: &Court,
        has_fire: bool,
    ) -> Option<Ball> {
        let sizes = court.dimensions;
        let burns = has_fire || flight.smash.is_some();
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
            let is_gate = |cell| self.bricks.get(cell).is_some_and(|it| it.kind == BrickKind::Gate);
            let bounces = bounce.is_some_and(|(cell, _)| !burns || is_gate(cell));
            if bounces || self.portal_entered(&flight).is_some() {
                return None;
            }
            self.bend(&mut flight);
        }
        None
    }
}
