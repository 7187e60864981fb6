//! Snake's picture: a garden for each pair of mazes, food, and the snake.

use super::rules::{BONUS_STEPS, MEALS_PER_BONUS, PLAYER, SnakeGame};
use crate::games::display::{Band, Effect, FrameState, Framing, band, sprites};
use crate::games::grid::BOARD;
use crate::games::grid::view::{self, Garden, Markings, Skin, is_meal};
use crate::games::{Cue, CueKind, Presentation};
use crate::geometry::{Direction, ease, vec2};
use crate::messages::label;
use crate::scene::{Colour, Hue, Palette, Pen, TextStyle};
use crate::sound::{Music, MusicTheme, Sfx};

pub const HUE: Hue = Hue::Mint;

pub(super) fn skin(garden: Garden, palette: Palette) -> Skin {
    Skin { colour: palette.hue(HUE), markings: Markings::Diamonds, shadow: garden.shadow() }
}

/// The answer to a cue of a game in which the player's snake has this `heading`.
pub(super) fn effect(cue: Cue, heading: Direction) -> Effect {
    let mut effect = Effect::lively(cue, HUE);
    effect.drift = heading.vector() * 40.0;
    if cue.kind == CueKind::Missed {
        effect.sound.sfx = Sfx::Crash;
    }
    effect
}

impl Presentation for SnakeGame {
    fn framing(&self) -> Framing {
        view::FRAMING
    }

    fn background(&self, palette: Palette) -> Colour {
        self.garden(palette).scenery.surround
    }

    fn draw_backdrop(&self, pen: &mut Pen) {
        self.garden(pen.palette).draw(pen, &self.board);
    }

    fn draw_field(&self, pen: &mut Pen, frame: &FrameState) {
        let pen = &mut pen.shifted(frame.shake);
        let grown = |age| ease::overshoot(ease::share(age, 0.0, 0.25)).max(0.2);
        if let Some(food) = self.food.map(|cell| cell.centre()) {
            view::draw_apple(&mut pen.scaled(food, grown(frame.recent.age(is_meal))), food);
        }
        if let Some(bonus) = self.bonus {
            let at = bonus.cell.centre();
            let steps_left =
                bonus.steps_left as f32 - self.snake().steering.progress(frame.between);
            let pen =
                &mut pen.scaled(at, grown(frame.recent.age(|kind| kind == CueKind::BonusAppeared)));
            view::draw_bonus(pen, at, steps_left / BONUS_STEPS as f32, frame.recent.seconds());
        }
    }

    fn draw_ghost(&self, pen: &mut Pen, frame: &FrameState) {
        self.board.pose(PLAYER, frame.between).draw_ghost(&mut pen.within(BOARD));
    }

    fn draw_pieces(&self, pen: &mut Pen, frame: &FrameState) {
        let skin = skin(self.garden(pen.palette), pen.palette);
        let pose = self.board.pose(PLAYER, frame.between);
        let pen = &mut pen.within(BOARD);
        if self.fatal_cell().is_some() {
            pose.draw_crash(pen, skin, frame.recent.age(|kind| kind == CueKind::Missed));
        } else {
            pose.draw_fed_body(pen, skin, frame);
            pose.draw_steered_head(pen, skin, frame.turns[0], frame);
            self.food.into_iter().for_each(|food| pose.draw_mouth(pen, food.centre()));
        }
    }

    fn draw_band(&self, pen: &mut Pen, band: Band, frame: &FrameState) {
        let palette = pen.palette;
        let gold = palette.hue(Hue::Gold);
        // The meals toward the next bonus.
        let meter = band::draw_score(
            pen,
            band,
            self.score,
            frame.recent.age(|kind| {
                matches!(
                    kind,
                    crate::games::CueKind::PrizeTaken { .. }
                        | crate::games::CueKind::StageCleared { .. }
                )
            }),
        );
        let eaten =
            if self.bonus.is_some() { MEALS_PER_BONUS } else { self.meals % MEALS_PER_BONUS };
        band::draw_pips(pen, meter, 1.0, eaten, MEALS_PER_BONUS, palette.hue(Hue::Coral));
        let gem = if self.bonus.is_some() { gold } else { gold.mixed(palette.line, 0.65) };
        sprites::draw_gem(pen, meter + vec2(76.0, 0.0), 12.0, gem);

        let caption = TextStyle::label(self.garden(palette).scenery.trim);
        pen.text(band.centre, caption, label("maze", self.maze.into()));
        band::draw_best(pen, band.right, self.score, frame);
    }

    fn music(&self) -> Option<Music> {
        let intensity = match self.snake().length() {
            ..8 => 0,
            8..16 => 1,
            16..30 => 2,
            _ => 3,
        };
        Some(Music { theme: MusicTheme::Grid, variation: self.maze.world() as u8, intensity })
    }

    fn effect(&self, cue: Cue) -> Effect {
        effect(cue, self.snake().steering.heading)
    }
}

impl SnakeGame {
    fn garden(&self, palette: Palette) -> Garden {
        Garden::of(self.maze).themed(palette)
    }
}
