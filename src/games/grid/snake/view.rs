//! How Snake's open game looks and sounds. The tour uses the same skin.

use super::cues::{HUE, cues};
use super::event::SnakeEvent;
use super::rules::{PLAYER, SnakeGame};
use crate::games::Presentation;
use crate::games::display::{Band, Cues, FrameState, Framing, band, sprites};
use crate::games::grid::BOARD;
use crate::games::grid::view::{
    self, GULP_SECONDS, Garden, Head, Markings, Pose, Skin, arrival_size, body,
};
use crate::geometry::vec2;
use crate::messages::{label, text};
use crate::scene::{Colour, Hue, Palette, Pen, TextStyle};
use crate::sound::{Music, MusicTheme};

/// The scale from which food grows when it appears.
pub(super) const SEED_SIZE: f32 = 0.2;

impl Presentation for SnakeGame {
    fn framing(&self) -> Framing {
        view::FRAMING
    }

    fn background(&self, palette: Palette) -> Colour {
        Garden::new(self.maze.landscape(), palette).scenery.surround
    }

    fn draw_backdrop(&self, pen: &mut Pen) {
        Garden::new(self.maze.landscape(), pen.palette).draw(pen, &self.board);
    }

    fn draw_field(&self, pen: &mut Pen, frame: &FrameState) {
        let pen = &mut pen.shifted(frame.shake);
        let recent = frame.clock.recent(&self.events);
        if let Some(food) = self.food.map(|cell| cell.centre()) {
            let size = arrival_size(recent.age(SnakeEvent::is_meal), SEED_SIZE);
            view::draw_apple(&mut pen.scaled(food, size), food);
        }
        if let Some(bonus) = self.bonus {
            let at = bonus.cell.centre();
            let steps_left =
                bonus.steps_left as f32 - self.snake().steering.progress(frame.between);
            let left = steps_left / self.terms.bonus_steps as f32;
            let age = recent.age(|kind| kind == SnakeEvent::BonusAppeared);
            let pen = &mut pen.scaled(at, arrival_size(age, SEED_SIZE));
            view::draw_bonus(pen, at, left, frame.clock.seconds());
        }
    }

    fn draw_ghost(&self, pen: &mut Pen, frame: &FrameState) {
        body::draw_ghost(&mut pen.within(BOARD), &Pose::new(&self.board, PLAYER, frame.between));
    }

    fn draw_pieces(&self, pen: &mut Pen, frame: &FrameState) {
        let skin = skin(Garden::new(self.maze.landscape(), pen.palette), pen.palette);
        let pose = &Pose::new(&self.board, PLAYER, frame.between);
        let recent = frame.clock.recent(&self.events);
        let pen = &mut pen.within(BOARD);
        if self.fatal_cell().is_some() {
            return body::draw_crash(pen, pose, skin, recent.age(|it| it == SnakeEvent::Crashed));
        }
        let meals = recent.iter().filter(|(event, _)| event.kind.is_meal());
        body::draw(pen, pose, pose.head_distance, skin, meals.map(|(_, age)| age));
        let head = Head::new(pose, skin, pose.gaze(frame.turns[0]));
        head.draw(pen, recent.pulse(GULP_SECONDS, SnakeEvent::is_meal), frame.clock.seconds());
        head.draw_bold_ring(pen, frame);
        if let Some(food) = self.food {
            head.draw_mouth(pen, food.centre());
        }
    }

    fn draw_band(&self, pen: &mut Pen, band: Band, frame: &FrameState) {
        let palette = pen.palette;
        let scores = |kind| matches!(kind, SnakeEvent::Ate { .. } | SnakeEvent::BonusTaken { .. });
        let since_scoring = frame.clock.recent(&self.events).age(scores);
        let meter = band::draw_score(pen, band, self.score, since_scoring);

        // The meals toward the next bonus.
        let needed = self.terms.meals_per_bonus;
        let eaten = if self.bonus.is_some() { needed } else { self.meals % needed };
        band::draw_pips(pen, meter, 1.0, eaten, needed, palette.hue(Hue::Coral));
        let gold = palette.hue(Hue::Gold);
        let gem = if self.bonus.is_some() { gold } else { gold.mixed(palette.line, 0.65) };
        sprites::draw_gem(pen, meter + vec2(76.0, 0.0), 12.0, gem);

        let caption = TextStyle::label(Garden::new(self.maze.landscape(), palette).scenery.trim);
        pen.text(
            band.centre,
            caption,
            text!("endless-maze", maze = label("maze", self.maze.into())),
        );
        band::draw_best(pen, band.right, self.score, frame);
    }

    fn music(&self) -> Option<Music> {
        let intensity = match self.snake().length() {
            ..8 => 0,
            8..16 => 1,
            16..30 => 2,
            _ => 3,
        };
        Some(Music { theme: MusicTheme::Grid, variation: self.maze.landscape() as u8, intensity })
    }

    fn cues(&self) -> Cues {
        cues(&self.events, self.snake().steering.heading)
    }
}

pub(super) fn skin(garden: Garden, palette: Palette) -> Skin {
    Skin { colour: palette.hue(HUE), markings: Markings::Diamonds, shadow: garden.shadow() }
}
