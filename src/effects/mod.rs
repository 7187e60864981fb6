//! Everything that answers the rules without touching them: sparks, trails, shake and sound.

mod particles;
mod reaction;
mod trail;

use crate::games::{Cue, Cues, Ending, FIELD, Game, Input, Mode, Moment, Ticks};
use crate::geometry::{Rect, Vec2, View, vec2};
use crate::scene::{Colour, Palette, Pen, Scene, Theme};
use crate::sound::{Sound, Tune};
use particles::Particles;
use reaction::Reaction;
use trail::Trail;

/// No effect outlasts this, so playing this much before a moment gives that moment's exact picture.
pub const LONGEST: Ticks = Ticks(300);
const IMPACT_TICKS: f32 = 26.0;
const SHAKE_TICKS: f32 = 50.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Intensity {
    #[default]
    Full,
    /// No shake and no flash.
    Reduced,
    Off,
}

/// The player's choices about how things are drawn.
#[derive(Clone, Copy, Debug)]
pub struct Look {
    pub palette: Palette,
    pub intensity: Intensity,
}

impl Default for Look {
    fn default() -> Self {
        Self { palette: Theme::default().palette(), intensity: Intensity::Full }
    }
}

/// A game together with its effects: what live play, replays and exports all put on screen.
pub struct Show {
    mode: &'static Mode,
    game: Box<dyn Game>,
    /// Runs on after the game has ended, while the last effects fade.
    clock: Ticks,
    particles: Particles,
    trail: Trail,
    impact: Option<(Cue, Ticks)>,
    /// How far the field shakes, in units, and since when.
    shake: Option<(f32, Ticks)>,
}

impl Show {
    /// A show of `game`, which has been played for `clock`.
    pub fn new(mode: &'static Mode, game: Box<dyn Game>, clock: Ticks) -> Self {
        let (particles, trail) = Default::default();
        Self { mode, game, clock, particles, trail, impact: None, shake: None }
    }

    pub fn game(&self) -> &dyn Game {
        &*self.game
    }

    /// Plays a tick of the game.
    pub fn tick(&mut self, input: Input, hear: &mut impl FnMut(Sound)) {
        let mut cues = Cues::default();
        self.game.tick(input, &mut cues);
        self.clock.0 += 1;
        self.particles.expire(self.clock);
        self.trail.follow(self.game.trail().map(|spin| (self.game.focus(), spin)), self.clock);
        for cue in cues.iter() {
            let reaction = Reaction::to(cue, self.mode);
            hear(reaction.sound);
            self.particles.throw(cue.at, &reaction, self.clock);
            if reaction.shake > 0.0 {
                self.shake = Some((reaction.shake, self.clock));
            }
            if reaction.is_blow {
                self.impact = Some((cue, self.clock));
            }
        }
        match self.game.standing().ending {
            Some(Ending::Lost) => hear(Tune::GameOver.into()),
            Some(Ending::Won) => hear(Tune::Victory.into()),
            None => {}
        }
    }

    /// Lets a tick pass for the effects alone.
    pub fn linger(&mut self) {
        self.clock.0 += 1;
        self.particles.expire(self.clock);
        self.trail.follow(None, self.clock);
    }

    /// Fireworks, for a record.
    pub fn celebrate(&mut self) {
        for (x, y) in [(160.0, 200.0), (250.0, 520.0), (1030.0, 190.0), (1120.0, 500.0)] {
            self.particles.throw(vec2(x, y), &Reaction::firework(), self.clock);
        }
    }

    pub fn has_live_effects(&self) -> bool {
        let shaking = self.shake.is_some_and(|(_, since)| self.age(since, 0.0) < SHAKE_TICKS);
        shaking || !self.particles.is_empty() || !self.trail.is_empty()
    }

    fn age(&self, since: Ticks, between: f32) -> f32 {
        (self.clock.0 - since.0) as f32 + between
    }

    /// The ground on which this show is drawn.
    pub fn ground(&self, look: Look) -> Colour {
        if self.mode.classic { Colour::BLACK } else { look.palette.ground }
    }

    /// Draws the field as large as fits in `area` of the scene, with its edges marked.
    pub fn draw_in(
        &self,
        scene: &mut Scene,
        area: Rect,
        look: Look,
        moment: Moment,
        ghost: Option<&Self>,
    ) {
        let mut pen = Pen::new(scene, View::fit(FIELD.size(), area), look.palette);
        pen.border(FIELD, 2.0, look.palette.line);
        self.draw(&mut pen.within(FIELD), look.intensity, moment, ghost);
    }

    /// Draws with a pen whose units are the field's.
    pub fn draw(
        &self,
        pen: &mut Pen,
        intensity: Intensity,
        mut moment: Moment,
        ghost: Option<&Self>,
    ) {
        let between = moment.between;
        let lively = intensity != Intensity::Off && !self.mode.classic;
        moment.impact = self.impact.filter(|_| lively).and_then(|(cue, since)| {
            let left = 1.0 - self.age(since, between) / IMPACT_TICKS;
            (left > 0.0).then_some((cue, left))
        });
        if self.game.standing().ending.is_some() {
            moment.between = 1.0;
        }
        let shake = if lively && intensity == Intensity::Full {
            self.shake_at(between)
        } else {
            Vec2::ZERO
        };
        let pen = &mut pen.shifted(shake);

        self.game.draw_field(pen, &moment);
        if let Some(ghost) = ghost {
            ghost.game.draw_ghost(pen, &Moment { between, ..Moment::default() });
        }
        if lively {
            self.trail.draw(pen, pen.palette.hue(self.mode.hue), self.clock, between);
        }
        if intensity != Intensity::Off {
            self.particles.draw(pen, intensity, self.clock, between);
        }
        self.game.draw_pieces(pen, &moment);
    }

    fn shake_at(&self, between: f32) -> Vec2 {
        self.shake.map_or(Vec2::ZERO, |(reach, since)| {
            let age = self.age(since, between);
            let left = (1.0 - age / SHAKE_TICKS).max(0.0);
            let zigzag = |period: f32| 4.0 * ((age / period).fract() - 0.5).abs() - 1.0;
            vec2(zigzag(17.0), 0.6 * zigzag(23.0)) * (reach * left * left)
        })
    }
}
