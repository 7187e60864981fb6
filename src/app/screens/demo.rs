//! A game that plays itself in a picture, with a camera that follows it.

use std::time::Duration;

use crate::app::tick_timer::TickTimer;
use crate::effects::{AnimatedGame, Intensity};
use crate::games::display::FrameState;
use crate::games::{Setup, Ticks};
use crate::geometry::{Rect, Vec2, vec2};
use crate::scene::Pen;

const SEED: u64 = 7;
/// How far into its game the first picture is.
const POSED_AT: Ticks = Ticks(1100);
/// At 1 the field's whole height is seen.
const CARD_ZOOM: f32 = 1.3;
const WHOLE_FIELD_ZOOM: f32 = 0.7;
/// Some demos never lose, and only get faster.
const LONGEST_PLAY: Ticks = Ticks::from_seconds(40);
/// How long the end of a demo is shown before it starts again.
const ENDING_TICKS: u32 = 240;
/// The share of the way to its target that the camera goes in a tick.
const PAN_RATE: f32 = 0.022;
/// What may be seen around a field, such as its rails.
const SURROUND: f32 = 14.0;

pub struct Demo {
    setup: Setup,
    animated: AnimatedGame,
    timer: TickTimer,
    ticks_left: u32,
    /// The camera's target, in the field's units.
    centre: Vec2,
    zoom: f32,
}

impl Demo {
    pub fn posed(setup: Setup) -> Self {
        Self::new(setup, CARD_ZOOM)
    }

    /// With the camera right back, so that the effect of an option can be seen.
    pub fn of_whole_field(setup: Setup) -> Self {
        Self::new(setup, WHOLE_FIELD_ZOOM)
    }

    fn new(setup: Setup, zoom: f32) -> Self {
        let mut animated = AnimatedGame::new(setup.start(SEED), Ticks(0));
        for _ in 0..POSED_AT.0 {
            if animated.game().standing().ending.is_none() {
                animated.tick(animated.game().demo_input(), &mut |_| {});
            }
        }
        Self {
            setup,
            centre: animated.game().focus(),
            animated,
            timer: TickTimer::default(),
            ticks_left: LONGEST_PLAY.0,
            zoom,
        }
    }

    pub fn setup(&self) -> Setup {
        self.setup
    }

    pub fn advance(&mut self, elapsed: Duration) {
        for _ in 0..self.timer.ticks_in(elapsed) {
            self.tick();
            self.centre = self.centre.lerp(self.animated.game().focus(), PAN_RATE);
        }
    }

    fn tick(&mut self) {
        let game = self.animated.game();
        if game.standing().ending.is_none() {
            self.animated.tick(game.demo_input(), &mut |_| {});
        } else {
            self.animated.tick_effects();
            self.ticks_left = self.ticks_left.min(ENDING_TICKS);
        }
        self.ticks_left -= 1;
        if self.ticks_left == 0 {
            // The camera stays where it is.
            *self = Self { centre: self.centre, ..Self::new(self.setup, self.zoom) };
        }
    }

    pub fn draw(&self, pen: &mut Pen, frame: Rect, intensity: Intensity) {
        let game = self.animated.game();
        let field = game.framing().subject().grown(SURROUND);
        let units_per_unit = field.size().y / self.zoom / frame.size().y;
        let whole = (field.size().x / frame.size().x).max(field.size().y / frame.size().y);
        let subject = crop(field, self.centre, frame.size() * units_per_unit.min(whole));
        pen.block(frame, game.background(pen.palette));
        let state =
            FrameState { between: self.timer.between(), is_covered: true, ..FrameState::default() };
        self.animated.draw_field(&mut pen.miniature(subject, frame), intensity, state);
    }
}

/// The part of `field` that has `size` and lies around `centre`, as far as the edges allow.
fn crop(field: Rect, centre: Vec2, size: Vec2) -> Rect {
    let slack = (field.size() - size) * 0.5;
    let offset = centre - field.centre();
    let limit = |offset: f32, slack: f32| offset.clamp(-slack.max(0.0), slack.max(0.0));
    Rect::around(field.centre() + vec2(limit(offset.x, slack.x), limit(offset.y, slack.y)), size)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::MODES;

    #[test]
    fn every_demo_starts_again() {
        for mode in MODES {
            let mut demo = Demo::posed(Setup::new(mode));
            let posed = format!("{:?}", demo.animated.game());
            demo.tick();
            assert_ne!(format!("{:?}", demo.animated.game()), posed);
            let restart = (0..LONGEST_PLAY.0).find(|_| {
                demo.tick();
                demo.ticks_left == LONGEST_PLAY.0
            });
            assert!(restart.is_some(), "{mode:?}");
            assert_eq!(format!("{:?}", demo.animated.game()), posed);
        }
    }
}
