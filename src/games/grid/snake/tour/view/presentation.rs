//! How a stage is put on screen, with its band, its music and its effects.

use crate::games::display::{Band, Effect, FrameState, Framing, band, goals, sprites};
use crate::games::grid::BOARD;
use crate::games::grid::snake::rules::PLAYER;
use crate::games::grid::snake::tour::rules::{COUNT_TICKS, LIVES, Phase, StageGame};
use crate::games::grid::snake::tour::stages;
use crate::games::grid::snake::view::{effect, skin};
use crate::games::grid::view::{FRAMING, Garden, draw_apple};
use crate::games::{Cue, CueKind, Ending, Presentation, Rules, Scores, Ticks, Verdict};
use crate::geometry::{Rect, ease, vec2};
use crate::messages::text;
use crate::scene::{Align, Colour, Hue, Palette, Pen, RoundedRect, TextStyle};
use crate::sound::{Music, MusicTheme};

const IDEA_SECONDS: f32 = 5.0;
const HEART_PITCH: f32 = 31.0;

impl Presentation for StageGame {
    fn framing(&self) -> Framing {
        FRAMING
    }

    fn background(&self, palette: Palette) -> Colour {
        self.garden(palette).scenery.surround
    }

    fn draw_backdrop(&self, pen: &mut Pen) {
        let garden = self.garden(pen.palette);
        garden.draw(pen, &self.level.board);
        self.level.draw_floor_marks(pen, garden.scenery.trim);
    }

    fn draw_field(&self, pen: &mut Pen, frame: &FrameState) {
        let pen = &mut pen.shifted(frame.shake);
        let frame = &self.held(frame);
        self.level.draw_shutters(pen, frame);
        self.level.draw_gates(pen, frame);
        self.level.draw_exit(pen, self.garden(pen.palette).scenery.trim, frame);
        self.level.draw_food(pen, frame);
        self.draw_idea(pen, frame);
    }

    fn draw_ghost(&self, pen: &mut Pen, frame: &FrameState) {
        if !self.level.is_cleared {
            let pose = self.level.board.pose(PLAYER, self.held(frame).between);
            pose.draw_ghost(&mut pen.within(BOARD));
        }
    }

    fn draw_pieces(&self, pen: &mut Pen, frame: &FrameState) {
        let frame = &self.held(frame);
        let skin = skin(self.garden(pen.palette), pen.palette);
        let level = &self.level;
        let pen = &mut pen.within(BOARD);
        level.draw_guardian(pen, skin, frame);
        match self.phase {
            Phase::Moving if level.is_cleared => level.draw_leaving_snake(pen, skin, frame),
            Phase::Moving => level.draw_snake(pen, skin, frame),
            Phase::Crashed { .. } => {
                let age = frame.recent.age(|kind| kind == CueKind::Missed);
                level.draw_portals(pen, frame);
                level.board.pose(PLAYER, 0.0).draw_crash(pen, skin, age);
            }
            Phase::Counting { ticks_left } => {
                level.draw_snake(pen, skin, frame);
                level.draw_count(pen, Ticks(ticks_left), Ticks(COUNT_TICKS));
            }
        }
    }

    fn draw_band(&self, pen: &mut Pen, band: Band, frame: &FrameState) {
        let palette = pen.palette;
        match self.level.food_left() as u32 {
            0 => {
                let style = TextStyle::label(palette.hue(Hue::Gold)).aligned(Align::Left);
                pen.text(band.left, style, text!("snake-to-the-exit"));
            }
            left => {
                draw_apple(pen, band.left + vec2(16.0, 0.0));
                let beside = Band { left: band.left + vec2(44.0, 0.0), ..band };
                let meter = band::draw_score(
                    pen,
                    beside,
                    left,
                    frame.recent.age(|kind| {
                        matches!(
                            kind,
                            crate::games::CueKind::PrizeTaken { .. }
                                | crate::games::CueKind::StageCleared { .. }
                        )
                    }),
                );
                if let Some(guardian) = self.level.guardian {
                    let all = self.level.apples.crops().into();
                    let pink = palette.hue(Hue::Pink);
                    band::draw_pips(pen, meter, 1.0, guardian.jewels.into(), all, pink);
                }
            }
        }
        let trim = self.garden(palette).scenery.trim;
        goals::draw(
            pen,
            band,
            self.id,
            stages::info(self.id),
            self.goals,
            self.standing().ending,
            trim,
        );
        for life in 0..LIVES {
            let at = band.right - vec2(HEART_PITCH * ((LIVES - life) as f32 - 0.6), 0.0);
            if life < self.lives {
                sprites::draw_heart(pen, at, 12.0, palette.hue(Hue::Coral));
            } else {
                sprites::draw_heart(pen, at, 7.0, palette.line);
            }
        }
    }

    fn music(&self) -> Option<Music> {
        // It builds as the food goes.
        let eaten = self.food - self.level.food_left();
        let least = u8::from(self.level.guardian.is_some()) * 2;
        let intensity = ((4 * eaten / self.food) as u8).clamp(least, 3);
        Some(Music { theme: MusicTheme::Grid, variation: self.id.world - 1, intensity })
    }

    fn verdict(&self, ending: Ending, scores: Scores) -> Verdict {
        let eaten = self.food - self.level.food_left();
        match ending {
            Ending::Won => Verdict::won(scores),
            Ending::Lost => {
                let words = text!("snake-eaten", eaten = eaten, food = self.food);
                Verdict::new(words, Hue::Coral, scores)
            }
        }
    }

    fn effect(&self, cue: Cue) -> Effect {
        let effect = effect(cue, self.level.snake().heading());
        match cue.kind {
            // The beat of the shutters is only a sound.
            CueKind::WallHit => Effect { sparks: 0, ..effect },
            // A stage is about its time, so no points are shown.
            _ => Effect { points: None, ..effect },
        }
    }
}

impl StageGame {
    fn garden(&self, palette: Palette) -> Garden {
        Garden::ALL[usize::from(self.id.world - 1)].themed(palette)
    }

    /// The frame with no time between ticks while the snake stands still, so that nothing trembles.
    fn held<'a>(&self, frame: &FrameState<'a>) -> FrameState<'a> {
        FrameState { between: if self.is_moving() { frame.between } else { 0.0 }, ..*frame }
    }

    /// The stage's idea, along the bottom edge.
    fn draw_idea(&self, pen: &mut Pen, frame: &FrameState) {
        let seconds = self.goals.played.seconds() as f32;
        if frame.is_covered || seconds == 0.0 || seconds >= IDEA_SECONDS {
            return;
        }
        let pen = &mut pen.faded(1.0 - ease::share(seconds, IDEA_SECONDS - 0.5, IDEA_SECONDS));
        let idea = stages::info(self.id).idea();
        let style = TextStyle::body(pen.palette.text);
        let at = vec2(BOARD.centre().x, BOARD.max.y - 6.0);
        let plate = Rect::around(at, vec2(pen.text_width(style, &idea) + 44.0, 44.0));
        pen.rounded(RoundedRect::new(plate, 12.0), Colour::BLACK.faded(0.85));
        pen.text(at, style, idea);
    }
}
