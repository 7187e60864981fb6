//! A game together with its effects: what live play, replays and exports all put on screen.

use std::time::Duration;

use super::particles::Particles;
use super::shake::Shake;
use super::trail::Trail;
use super::{Intensity, Look};
use crate::games::display::{Camera, EVENT_LIFETIME, Effect, EffectClock, FrameState, Framing};
use crate::games::{Ending, FIELD, Game, TickInput, Ticks};
use crate::geometry::{Rect, Size, Vec2, ease, vec2};
use crate::scene::{Hue, Pen, Scene};
use crate::sound::{Sfx, Sound};

const MAX_TRAILS: usize = 4;
const FIREWORK_GAP_TICKS: i32 = 45;
/// When the wipe after a stage starts, and when it is done.
const WIPE_SECONDS: [f32; 2] = [0.3, 0.9];

pub struct AnimatedGame {
    game: Box<dyn Game>,
    /// Runs on after the game has ended, while the last effects fade.
    clock: Ticks,
    /// When the game last had an event, which its picture may still be answering.
    last_cue: Option<Ticks>,
    particles: Particles,
    /// By ball.
    trails: [Trail; MAX_TRAILS],
    shake: Shake,
    /// The game as it was when the present stage began, which has that stage's backdrop.
    stage_start: Box<dyn Game>,
    /// The same for the stage before, and when that ended.
    last_stage: Option<(Box<dyn Game>, Ticks)>,
}

impl AnimatedGame {
    /// `game` has been played for `clock`.
    pub fn new(game: Box<dyn Game>, clock: Ticks) -> Self {
        Self {
            stage_start: game.duplicate(),
            last_stage: None,
            game,
            clock,
            last_cue: None,
            particles: Particles::default(),
            trails: Default::default(),
            shake: Shake::default(),
        }
    }

    pub fn game(&self) -> &dyn Game {
        &*self.game
    }

    /// Plays a tick of the game.
    pub fn tick(&mut self, input: TickInput, hear: &mut impl FnMut(Sound)) {
        self.game.tick(input);
        self.advance_clock();
        for (index, trail) in self.trails.iter_mut().enumerate() {
            trail.follow(self.game.trail(index), self.clock);
        }
        let cues = self.game.cues();
        for cue in &cues {
            hear(cue.effect.sound);
            self.particles.throw(cue.at, &cue.effect, self.clock);
            if let Some(reach) = cue.effect.shake {
                self.shake.hit(reach, self.clock);
            }
            self.last_cue = Some(self.clock);
        }
        if cues.iter().any(|cue| cue.changes_backdrop) {
            let ended = std::mem::replace(&mut self.stage_start, self.game.duplicate());
            self.last_stage = Some((ended, self.clock));
        }
        match self.game.standing().ending {
            Some(Ending::Lost) => hear(Sfx::GameOver.into()),
            Some(Ending::Won) => hear(Sfx::Victory.into()),
            None => {}
        }
    }

    /// The game's time that passes in `elapsed`. There is no slow motion with the effects off.
    pub fn time_in(&self, elapsed: Duration, intensity: Intensity) -> Duration {
        let scale = if intensity == Intensity::Off { 1.0 } else { self.game.time_scale() };
        elapsed * (100.0 * scale) as u32 / 100
    }

    /// Lets a tick pass for the effects alone.
    pub fn tick_effects(&mut self) {
        self.advance_clock();
        self.trails.iter_mut().for_each(|trail| trail.follow(None, self.clock));
    }

    fn advance_clock(&mut self) {
        self.clock.0 += 1;
        self.particles.expire(self.clock);
    }

    /// Fireworks one after another, for a record or a win.
    pub fn celebrate(&mut self, hue: Hue) {
        let positions = [(190.0, 220.0), (1090.0, 480.0), (260.0, 520.0), (1030.0, 200.0)];
        for (order, (x, y)) in (0..).zip(positions) {
            self.particles.throw(
                vec2(x, y),
                &Effect::firework(hue),
                self.clock.offset(order * FIREWORK_GAP_TICKS),
            );
        }
    }

    pub fn has_live_effects(&self) -> bool {
        self.last_cue.is_some_and(|then| self.clock.0 - then.0 < EVENT_LIFETIME.0)
            || !self.particles.is_empty()
            || !self.trails.iter().all(Trail::is_empty)
    }

    /// Begins a scene of `size` with the game as large as fits in `area` of it, and says where that is.
    pub fn draw_scene(
        &self,
        scene: &mut Scene,
        size: Size,
        area: Rect,
        look: Look,
        frame: FrameState,
        ghost: Option<&dyn Game>,
    ) -> Camera {
        let framing = self.game.framing();
        let camera = Camera::new(framing, area);
        let frame = FrameState { is_bold: look.is_bold, ..self.complete(frame, look.intensity) };
        scene.begin(size, self.game.background(look.palette));
        self.game.draw_backdrop(&mut Pen::new(scene, camera.field, look.palette));
        scene.end_backdrop();
        if look.intensity != Intensity::Off {
            self.wipe_last_stage(scene, camera, look, frame.clock.between);
        }

        let pen =
            &mut Pen::new(scene, camera.field, look.palette).with_lettering(self.game.lettering());
        if framing == Framing::Full {
            pen.border(FIELD, 2.0, look.palette.line);
            self.draw_action(&mut pen.within(FIELD), look.intensity, &frame, ghost);
        } else {
            self.draw_action(pen, look.intensity, &frame, ghost);
        }
        self.game.draw_band(
            &mut Pen::new(scene, camera.band_view, look.palette),
            camera.band,
            &frame,
        );
        camera
    }

    /// The last stage's backdrop stands for a beat, and then a line of light wipes it off.
    fn wipe_last_stage(&self, scene: &mut Scene, camera: Camera, look: Look, between: f32) {
        let Some((last_stage, ended)) = &self.last_stage else { return };
        let age = ((self.clock.0 - ended.0) as f32 + between) / Ticks::PER_SECOND as f32;
        let wiped = ease::share(age, WIPE_SECONDS[0], WIPE_SECONDS[1]);
        if wiped == 1.0 {
            return;
        }
        let edge = wiped * scene.size().width as f32;
        scene.wipe_from(last_stage.background(look.palette), edge as i32, |scene| {
            last_stage.draw_backdrop(&mut Pen::new(scene, camera.field, look.palette));
        });
        if scene.is_wiping() {
            let ahead = Rect { min: vec2(camera.field.to_units(vec2(edge, 0.0)).x, 0.0), ..FIELD };
            Pen::new(scene, camera.field, look.palette)
                .within(FIELD)
                .wipe_edge(ahead, look.palette.dim);
        }
    }

    /// Draws the field alone, backdrop and all, with a pen whose units are the field's.
    pub fn draw_field(&self, pen: &mut Pen, intensity: Intensity, frame: FrameState) {
        self.game.draw_backdrop(pen);
        self.draw_action(pen, intensity, &self.complete(frame, intensity), None);
    }

    /// Adds what the effects know to what the screen knows.
    fn complete<'a>(&self, frame: FrameState<'a>, intensity: Intensity) -> FrameState<'a> {
        let clock = EffectClock {
            now: self.clock,
            between: frame.between,
            shows_events: intensity != Intensity::Off,
            flashes: intensity == Intensity::Full,
        };
        let shake = if intensity == Intensity::Full {
            self.shake.offset(self.clock, frame.between)
        } else {
            Vec2::ZERO
        };
        let has_ended = self.game.standing().ending.is_some();
        FrameState { between: if has_ended { 1.0 } else { frame.between }, clock, shake, ..frame }
    }

    fn draw_action(
        &self,
        pen: &mut Pen,
        intensity: Intensity,
        frame: &FrameState,
        ghost: Option<&dyn Game>,
    ) {
        let between = frame.clock.between;
        self.game.draw_field(pen, frame);
        if let Some(ghost) = ghost {
            ghost.draw_ghost(pen, &FrameState { between, ..FrameState::default() });
        }
        if intensity != Intensity::Off {
            self.trails.iter().for_each(|trail| trail.draw(pen, self.clock, between));
            self.particles.draw(&mut pen.shifted(frame.shake), intensity, self.clock, between);
        }
        // The pieces never shake, so that a paddle stays exactly under the pointer.
        self.game.draw_pieces(pen, frame);
    }
}
