//! A game together with its effects: what live play, replays and exports all put on screen.

use super::particles::Particles;
use super::trail::Trail;
use super::{Intensity, Look};
use crate::games::{Cue, Cues, Effect, Ending, FIELD, FrameState, Game, TickInput, Ticks};
use crate::geometry::{Rect, Vec2, View, vec2};
use crate::scene::{Pen, Scene};
use crate::sound::{Sfx, Sound};

const IMPACT_TICKS: f32 = 26.0;
const SHAKE_TICKS: f32 = 50.0;

pub struct AnimatedGame {
    game: Box<dyn Game>,
    /// Runs on after the game has ended, while the last effects fade.
    clock: Ticks,
    particles: Particles,
    trail: Trail,
    impact: Option<(Cue, Ticks)>,
    /// How far the field shakes, in units, and since when.
    shake: Option<(f32, Ticks)>,
}

impl AnimatedGame {
    /// `game` has been played for `clock`.
    pub fn new(game: Box<dyn Game>, clock: Ticks) -> Self {
        Self {
            game,
            clock,
            particles: Particles::default(),
            trail: Trail::default(),
            impact: None,
            shake: None,
        }
    }

    pub fn game(&self) -> &dyn Game {
        &*self.game
    }

    /// Plays a tick of the game.
    pub fn tick(&mut self, input: TickInput, hear: &mut impl FnMut(Sound)) {
        let mut cues = Cues::default();
        self.game.tick(input, &mut cues);
        self.clock.0 += 1;
        self.particles.expire(self.clock);
        self.trail.follow(self.game.trail(), self.clock);
        for cue in cues.iter() {
            let effect = self.game.effect(cue);
            hear(effect.sound);
            self.particles.throw(cue.at, &effect, self.clock);
            if let Some(reach) = effect.shake {
                self.shake = Some((reach, self.clock));
            }
            if effect.is_impact {
                self.impact = Some((cue, self.clock));
            }
        }
        match self.game.standing().ending {
            Some(Ending::Lost) => hear(Sfx::GameOver.into()),
            Some(Ending::Won) => hear(Sfx::Victory.into()),
            None => {}
        }
    }

    /// Lets a tick pass for the effects alone.
    pub fn tick_effects(&mut self) {
        self.clock.0 += 1;
        self.particles.expire(self.clock);
        self.trail.follow(None, self.clock);
    }

    /// Fireworks, for a record.
    pub fn celebrate(&mut self) {
        for (x, y) in [(160.0, 200.0), (250.0, 520.0), (1030.0, 190.0), (1120.0, 500.0)] {
            self.particles.throw(vec2(x, y), &Effect::firework(), self.clock);
        }
    }

    pub fn has_live_effects(&self) -> bool {
        let shaking = self.shake.is_some_and(|(_, since)| self.age(since, 0.0) < SHAKE_TICKS);
        shaking || !self.particles.is_empty() || !self.trail.is_empty()
    }

    fn age(&self, since: Ticks, between: f32) -> f32 {
        (self.clock.0 - since.0) as f32 + between
    }

    /// Draws the field as large as fits in `area` of the scene, with its edges marked.
    pub fn draw_in(
        &self,
        scene: &mut Scene,
        area: Rect,
        look: Look,
        frame: FrameState,
        ghost: Option<&dyn Game>,
    ) {
        let mut pen = Pen::new(scene, View::fit(FIELD.size(), area), look.palette);
        pen.border(FIELD, 2.0, look.palette.line);
        self.draw(&mut pen.within(FIELD), look.intensity, frame, ghost);
    }

    /// Draws with a pen whose units are the field's.
    pub fn draw(
        &self,
        pen: &mut Pen,
        intensity: Intensity,
        mut frame: FrameState,
        ghost: Option<&dyn Game>,
    ) {
        let between = frame.between;
        let has_effects = intensity != Intensity::Off;
        frame.impact = self.impact_at(between).filter(|_| has_effects);
        if self.game.standing().ending.is_some() {
            frame.between = 1.0;
        }
        let shake = if intensity == Intensity::Full { self.shake_at(between) } else { Vec2::ZERO };
        let pen = &mut pen.shifted(shake);

        self.game.draw_field(pen, &frame);
        if let Some(ghost) = ghost {
            ghost.draw_ghost(pen, &FrameState { between, ..FrameState::default() });
        }
        if has_effects {
            self.trail.draw(pen, self.clock, between);
            self.particles.draw(pen, intensity, self.clock, between);
        }
        self.game.draw_pieces(pen, &frame);
    }

    fn impact_at(&self, between: f32) -> Option<(Cue, f32)> {
        let (cue, since) = self.impact?;
        let left = 1.0 - self.age(since, between) / IMPACT_TICKS;
        (left > 0.0).then_some((cue, left))
    }

    fn shake_at(&self, between: f32) -> Vec2 {
        let Some((reach, since)) = self.shake else { return Vec2::ZERO };
        let age = self.age(since, between);
        let left = (1.0 - age / SHAKE_TICKS).max(0.0);
        let zigzag = |period: f32| 4.0 * ((age / period).fract() - 0.5).abs() - 1.0;
        vec2(zigzag(17.0), 0.6 * zigzag(23.0)) * (reach * left * left)
    }
}
