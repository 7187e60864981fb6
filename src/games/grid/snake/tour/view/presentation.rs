//! How a stage is put on screen, with its band, its music and its effects.

use super::{field, pieces};
use crate::games::display::{Band, Cues, FrameState, Framing, band, banner, goals, sprites};
use crate::games::grid::BOARD;
use crate::games::grid::snake::cues::cues;
use crate::games::grid::snake::event::SnakeEvent;
use crate::games::grid::snake::rules::PLAYER;
use crate::games::grid::snake::tour::rules::{Phase, StageGame};
use crate::games::grid::snake::view::skin;
use crate::games::grid::view::{FRAMING, Garden, Pose, body, draw_apple};
use crate::games::{Ending, Presentation, Rules, Scores, Verdict};
use crate::geometry::{ease, vec2};
use crate::messages::text;
use crate::scene::{Align, Colour, Hue, Palette, Pen, TextStyle};
use crate::sound::{Music, MusicTheme};

const IDEA_SECONDS: f32 = 5.0;
const HEART_PITCH: f32 = 31.0;

impl Presentation for StageGame {
    fn framing(&self) -> Framing {
        FRAMING
    }

    fn background(&self, palette: Palette) -> Colour {
        garden(self, palette).scenery.surround
    }

    fn draw_backdrop(&self, pen: &mut Pen) {
        let garden = garden(self, pen.palette);
        garden.draw(pen, &self.level.board);
        field::draw_floor_marks(pen, &self.level, garden.scenery.trim);
    }

    fn draw_field(&self, pen: &mut Pen, frame: &FrameState) {
        let pen = &mut pen.shifted(frame.shake);
        let frame = &steadied(self, frame);
        let recent = frame.clock.recent(&self.events);
        let trim = garden(self, pen.palette).scenery.trim;
        field::draw_shutters(pen, &self.level, frame);
        field::draw_gates(pen, &self.level, recent, frame);
        field::draw_exit(pen, &self.level, trim, recent, frame);
        field::draw_food(pen, &self.level, recent, frame);
        draw_idea(pen, self, frame);
    }

    fn draw_ghost(&self, pen: &mut Pen, frame: &FrameState) {
        if !self.level.is_cleared {
            let pose = Pose::new(&self.level.board, PLAYER, steadied(self, frame).between);
            body::draw_ghost(&mut pen.within(BOARD), &pose);
        }
    }

    fn draw_pieces(&self, pen: &mut Pen, frame: &FrameState) {
        let frame = &steadied(self, frame);
        let recent = frame.clock.recent(&self.events);
        let skin = skin(garden(self, pen.palette), pen.palette);
        let level = &self.level;
        let pen = &mut pen.within(BOARD);
        pieces::draw_guardian(pen, level, skin, recent, frame);
        match self.phase {
            Phase::Moving if level.is_cleared => {
                pieces::draw_leaving_snake(pen, level, skin, recent, frame)
            }
            Phase::Moving => pieces::draw_snake(pen, level, skin, recent, frame),
            Phase::Crashed { .. } => {
                let age = recent.age(|kind| kind == SnakeEvent::Crashed);
                pieces::draw_portals(pen, level, frame);
                body::draw_crash(pen, &Pose::new(&level.board, PLAYER, 0.0), skin, age);
            }
            Phase::Counting { ticks_left } => {
                pieces::draw_snake(pen, level, skin, recent, frame);
                // The count after a pause must be the only one in view.
                if !frame.is_covered {
                    pieces::draw_countdown(pen, level, ticks_left);
                }
            }
        }
    }

    fn draw_band(&self, pen: &mut Pen, band: Band, frame: &FrameState) {
        let palette = pen.palette;
        match self.level.food_left() as u32 {
            _ if self.level.is_cleared => {}
            0 => {
                let style = TextStyle::label(palette.hue(Hue::Gold)).aligned(Align::Left);
                pen.text(band.left, style, text!("snake-to-the-exit"));
            }
            left => {
                draw_apple(pen, band.left + vec2(16.0, 0.0));
                let beside = Band { left: band.left + vec2(44.0, 0.0), ..band };
                let is_prize = |kind| matches!(kind, SnakeEvent::Ate { .. } | SnakeEvent::KeyTaken);
                let since_prize = frame.clock.recent(&self.events).age(is_prize);
                let meter = band::draw_score(pen, beside, left, since_prize);
                if let Some(guardian) = self.level.guardian {
                    let all = self.level.apples.crops().into();
                    let pink = palette.hue(Hue::Pink);
                    band::draw_pips(pen, meter, 1.0, guardian.jewels.into(), all, pink);
                }
            }
        }
        let trim = garden(self, palette).scenery.trim;
        goals::draw(pen, band, frame, self.info, self.goals, self.standing().ending, trim);
        let all_lives = self.level.terms.lives;
        for life in 0..all_lives {
            let at = band.right - vec2(HEART_PITCH * ((all_lives - life) as f32 - 0.6), 0.0);
            if life < self.lives {
                sprites::draw_heart(pen, at, 12.0, palette.hue(Hue::Coral));
            } else {
                sprites::draw_heart(pen, at, 7.0, palette.line);
            }
        }
    }

    fn music(&self) -> Option<Music> {
        // The music intensifies as the food is eaten.
        let eaten = self.total_food - self.level.food_left();
        let least = u8::from(self.info.is_boss) * 2;
        let intensity = ((4 * eaten / self.total_food) as u8).clamp(least, 3);
        Some(Music {
            theme: MusicTheme::Grid,
            variation: self.level.stage.landscape as u8,
            intensity,
        })
    }

    fn verdict(&self, ending: Ending, scores: Scores) -> Verdict {
        match ending {
            Ending::Won => Verdict::won(scores),
            Ending::Lost => Verdict::new(text!("out-of-hearts"), Hue::Coral, scores),
        }
    }

    fn cues(&self) -> Cues {
        let mut cues = cues(&self.events, self.level.snake().heading());
        // A stage is about its time, so no points are shown.
        cues.iter_mut().for_each(|cue| cue.effect.points = None);
        cues
    }
}

fn garden(game: &StageGame, palette: Palette) -> Garden {
    Garden::new(game.level.stage.landscape, palette)
}

/// The frame with no time between ticks while the snake stands still, so that nothing trembles.
fn steadied<'a>(game: &StageGame, frame: &FrameState<'a>) -> FrameState<'a> {
    FrameState { between: if game.is_moving() { frame.between } else { 0.0 }, ..*frame }
}

/// The stage's lesson for as long as it is needed, or else its idea for a few seconds.
fn draw_idea(pen: &mut Pen, game: &StageGame, frame: &FrameState) {
    let seconds = game.goals.played.seconds() as f32;
    if frame.is_covered || seconds == 0.0 {
        return;
    }
    let at = vec2(BOARD.centre().x, BOARD.max.y - 6.0);
    if game.level.stage.teaches_turning && game.turns == 0 {
        return banner::draw_prompt(pen, at, &text!("snake-lesson"));
    }
    let opacity = 1.0 - ease::share(seconds, IDEA_SECONDS - 0.5, IDEA_SECONDS);
    // The words give way to a snake that comes near them.
    let clearance = ease::share(at.y - game.focus().y, 40.0, 100.0);
    banner::draw_prompt(&mut pen.faded(opacity * clearance), at, &game.info.idea());
}
