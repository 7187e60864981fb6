//! The six rivals as the rules know them: how each plays, and what stands in its court.

use crate::games::court::versus::duel::Pace;
use crate::games::court::{Skill, per_tick};
use crate::games::tour::StageInfo;
use crate::games::{StageId, Ticks};
use crate::geometry::{Capsule, Vec2, ease, vec2};

/// A way of playing that can be seen, and beaten.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    /// Runs along under the ball, and so is outrun by one that comes at an angle.
    Chases,
    /// Has a wide paddle, and is too slow to carry it to a corner.
    Lumbers,
    /// Goes back to the nearer wall after each shot, and leaves the other side open.
    HugsWalls,
    /// Sweeps through every ball, so that each bends the way that she leans.
    Spins,
    /// Smashes to the left and the right by turns, and shows each time where the ball will go.
    CallsSmashes,
}

#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub habit: Habit,
    pub skill: Skill,
    /// Beyond that of the player's paddle.
    pub extra_half_width: f32,
    /// None comes so near to the player that the fastest ball would give under 300 ms of warning.
    pub obstacles: &'static [Obstacle],
}

/// A collider that stands still, or goes round an ellipse.
#[derive(Clone, Copy, Debug)]
pub struct Obstacle {
    /// In the middle of its path.
    shape: Capsule,
    /// The radii of its path.
    sway: Vec2,
}

#[derive(Clone, Copy, Debug)]
pub struct Rung {
    pub info: StageInfo,
    /// Each serve brings the next, round and round.
    pub styles: &'static [Style],
    pub pace: Pace,
}

/// How long a moving obstacle takes to go round.
const LAP: Ticks = Ticks::from_seconds(6);

const BUOYS: &[Obstacle] = &[post(vec2(450.0, 276.0), 28.0), post(vec2(830.0, 276.0), 28.0)];
const TRELLISES: &[Obstacle] = &[trellis(330.0), trellis(950.0)];
const PISTONS: &[Obstacle] = &[piston(-1.0), piston(1.0)];
const MOONS: &[Obstacle] = &[moon(-1.0), moon(1.0)];
/// The grip on a court of ice, where a slight sweep gives much spin.
const ICE: f32 = 1.6;

/// A style is its habit, reaction in milliseconds, aim error and speed.
pub static RUNGS: [Rung; 6] = [
    Rung {
        info: info("pip", 35),
        styles: &[style(Habit::Chases, 180, 15.0, 1300.0)],
        pace: pace(560.0, 130.0),
    },
    Rung {
        info: info("bruno", 40),
        styles: &[style(Habit::Lumbers, 150, 14.0, 620.0).wider(160.0).among(BUOYS)],
        pace: pace(800.0, 130.0),
    },
    Rung {
        info: info("ivy", 35),
        styles: &[style(Habit::HugsWalls, 150, 6.0, 1450.0).wider(15.0).among(TRELLISES)],
        pace: pace(820.0, 130.0),
    },
    Rung {
        info: info("twirl", 55),
        styles: &[style(Habit::Spins, 220, 18.0, 1200.0)],
        pace: Pace { grip: ICE, ..pace(900.0, 130.0) },
    },
    Rung {
        info: info("tock", 40),
        styles: &[style(Habit::CallsSmashes, 200, 12.5, 1075.0).among(PISTONS)],
        pace: pace(780.0, 80.0),
    },
    Rung {
        info: info("regina", 55),
        styles: &[
            style(Habit::Chases, 150, 4.0, 1450.0).wider(4.0).among(MOONS),
            style(Habit::Lumbers, 150, 8.0, 810.0).wider(175.0).among(BUOYS),
            style(Habit::HugsWalls, 150, 4.0, 1450.0).wider(25.0).among(TRELLISES),
            style(Habit::Spins, 205, 8.0, 1400.0),
            style(Habit::CallsSmashes, 150, 5.0, 1450.0).wider(15.0).among(PISTONS),
        ],
        pace: Pace { grip: ICE, ..pace(1050.0, 130.0) },
    },
];

impl Rung {
    /// For a stage that the ladder has.
    pub fn of(stage: StageId) -> &'static Self {
        &RUNGS[usize::from(stage.number) - 1]
    }
}

impl Style {
    const fn among(self, obstacles: &'static [Obstacle]) -> Self {
        Self { obstacles, ..self }
    }

    const fn wider(self, extra_half_width: f32) -> Self {
        Self { extra_half_width, ..self }
    }
}

impl Obstacle {
    pub fn after(self, played: Ticks) -> Capsule {
        let way = ease::direction((played.0 % LAP.0) as f32 / LAP.0 as f32);
        let shift = vec2(way.x * self.sway.x, way.y * self.sway.y);
        Capsule { from: self.shape.from + shift, to: self.shape.to + shift, ..self.shape }
    }
}

const fn info(key: &'static str, par_seconds: u32) -> StageInfo {
    StageInfo {
        id: StageId { world: 1, number: 1 },
        is_boss: false,
        key,
        par: Ticks::from_seconds(par_seconds),
    }
}

/// `speed` is in units a second.
const fn style(habit: Habit, reaction_ms: u32, aim_error: f32, speed: f32) -> Style {
    let reaction_ticks = (reaction_ms * Ticks::PER_SECOND / 1000) as usize;
    Style {
        habit,
        skill: Skill { reaction_ticks, aim_error, speed: per_tick(speed) },
        extra_half_width: 0.0,
        obstacles: &[],
    }
}

/// Both are in units a second.
const fn pace(serve_speed: f32, gain_per_hit: f32) -> Pace {
    Pace { serve_speed: per_tick(serve_speed), gain_per_hit: per_tick(gain_per_hit), grip: 1.0 }
}

const fn post(at: Vec2, radius: f32) -> Obstacle {
    Obstacle { shape: Capsule { from: at, to: at, radius }, sway: Vec2::ZERO }
}

/// A bar along the court, which makes a lane of the strip by a wall.
const fn trellis(x: f32) -> Obstacle {
    let shape = Capsule { from: vec2(x, 190.0), to: vec2(x, 295.0), radius: 8.0 };
    Obstacle { shape, sway: Vec2::ZERO }
}

/// It slides in and out on the left (-1) or the right (1) of the rival's face.
const fn piston(side: f32) -> Obstacle {
    Obstacle { sway: vec2(110.0 * side, 0.0), ..post(vec2(640.0 + 270.0 * side, 178.0), 20.0) }
}

/// It goes round in front of the rival's face, starting on the left (-1) or the right (1).
const fn moon(start: f32) -> Obstacle {
    Obstacle { sway: vec2(400.0 * start, 30.0 * start), ..post(vec2(640.0, 256.0), 16.0) }
}
