//! Draws the map.

use super::layout::{Item, Layout};
use crate::app::screens::stars;
use crate::app::ui::{Canvas, Cell, Column, Hint, MARGIN, surface};
use crate::effects::{AnimatedGame, Intensity};
use crate::games::display::FrameState;
use crate::games::{Setup, StageId, Ticks};
use crate::geometry::{Rect, Vec2, vec2};
use crate::messages::text;
use crate::runs::Progress;
use crate::scene::{Align, Colour, Hue, Paint, Pen, RoundedRect, Scene, TextStyle, wrap};
use crate::settings::Key;

const HEADING_Y: f32 = 62.0;
const CAPTION_HEIGHT: f32 = 36.0;
/// As its width over its height.
const WIDEST_WHOLE_PICTURE: f32 = 3.0;
const LOWEST_PREVIEW: f32 = 90.0;

pub struct MapView<'a> {
    pub setup: Setup,
    pub progress: Progress<'a>,
    pub stage: StageId,
    pub layout: Layout,
}

impl MapView<'_> {
    pub fn draw(&self, scene: &mut Scene, canvas: Canvas, intensity: Intensity, focus: usize) {
        let accent = canvas.accent(self.setup.mode.hue);
        let pen = &mut canvas.begin(scene);
        let title = self.setup.mode.title();
        let title_end = MARGIN + pen.text_width(TextStyle::title(accent), &title);
        canvas.draw_heading(pen, title);
        stars::draw_count(
            pen,
            vec2(title_end + 28.0, HEADING_Y),
            Align::Left,
            self.progress.count(|_| true),
        );

        let focused = self.layout.page.item(focus);
        for (world, &tab) in (1..).zip(&self.layout.tabs) {
            self.draw_tab(pen, tab, world, focused == Some(Item::Worlds));
        }
        for (number, &card) in (1..).zip(&self.layout.cards) {
            let stage = StageId { number, ..self.stage };
            let frame = surface::picture_area(card);
            self.draw_picture(pen, frame, stage, intensity);
            if !self.progress.is_open(stage) {
                pen.block(frame, Colour::BLACK.faded(0.55));
                draw_padlock(pen, frame.centre() - vec2(0.0, CAPTION_HEIGHT / 2.0 - 4.0));
            }
            self.draw_caption(pen, frame, stage);
            surface::draw_frame(pen, card, stage == self.stage);
            if stage == self.stage && focused == Some(Item::Stages) {
                surface::draw_focus(pen, card);
            }
        }
        surface::draw_panel(pen, self.layout.panel);
        let words_end = self.draw_words(pen, accent);
        let room = self.layout.words;
        let preview = Rect { min: vec2(room.min.x, words_end.max(room.max.y - 192.0)), ..room };
        if preview.size().y >= LOWEST_PREVIEW {
            self.draw_picture(pen, preview, self.stage, intensity);
        }
        self.layout.page.draw(pen, Some(focus));
        let mut hints = vec![Hint::arrows(text!("hint-stage"))];
        if self.progress.is_open(self.stage) {
            hints.push(Hint::key(Key::Enter, text!("hint-play")));
        }
        if self.progress.best(self.stage).is_some() && !canvas.is_tall() {
            hints.push(Hint::key(Key::V, text!("hint-watch")));
            hints.push(Hint::key(Key::G, text!("hint-race")));
        }
        // A tall window has room for one line.
        hints.extend((!canvas.is_tall()).then(|| Hint::key(Key::Escape, text!("hint-back"))));
        canvas.draw_hints(pen, hints);
    }

    fn draw_tab(&self, pen: &mut Pen, tab: Rect, world: u8, has_focus: bool) {
        let palette = pen.palette;
        let about = self.progress.tour.world(StageId { world, number: 1 });
        let scenery = about.scenery.themed(palette);
        let is_shown = world == self.stage.world;
        let body = RoundedRect::new(tab, surface::CONTROL_CORNER);
        let light = if is_shown { scenery.light.lighter(0.1) } else { scenery.light.darker(0.4) };
        pen.rounded(body, Paint::vertical(light, scenery.floor));
        pen.rounded(
            body.outline(if is_shown { 3.0 } else { 1.5 }),
            scenery.trim.faded(if is_shown { 1.0 } else { 0.35 }),
        );
        if is_shown && has_focus {
            surface::draw_focus(pen, tab);
        }
        let style = TextStyle::label(if is_shown { palette.text } else { palette.dim });
        pen.text_within(tab.centre() - vec2(0.0, 13.0), tab.size().x - 16.0, style, about.name());
        let count = self.progress.count(|stage| stage.world == world);
        stars::draw_count(pen, tab.centre() + vec2(0.0, 15.0), Align::Centre, count);
    }

    /// The stage as it starts. A very wide frame shows a band across its middle.
    fn draw_picture(&self, pen: &mut Pen, frame: Rect, stage: StageId, intensity: Intensity) {
        let Some(setup) = self.setup.with_stage(stage) else { return };
        let animated = AnimatedGame::new(setup.start(0), Ticks(0));
        pen.block(frame, animated.game().background(pen.palette));
        let state = FrameState { is_covered: true, ..FrameState::default() };
        let mut subject = animated.game().framing().subject();
        let aspect = frame.size().x / frame.size().y;
        if aspect > WIDEST_WHOLE_PICTURE {
            let width = subject.size().x;
            subject = Rect::around(subject.centre(), vec2(width, width / aspect));
        }
        animated.draw_field(&mut pen.miniature(subject, frame), intensity, state);
    }

    /// The stage's number and its stars, along the foot of its picture.
    fn draw_caption(&self, pen: &mut Pen, frame: Rect, stage: StageId) {
        let palette = pen.palette;
        let strip = Rect { min: vec2(frame.min.x, frame.max.y - CAPTION_HEIGHT), ..frame };
        pen.block(strip, palette.background.faded(0.86));
        let style = TextStyle::label(palette.text).aligned(Align::Left);
        pen.text(vec2(strip.min.x + 12.0, strip.centre().y), style, stage);
        let stars = Cell::stars(strip.size().x - 10.0, self.progress.earned(stage));
        stars.draw(pen, strip, palette.text, palette.dim);
    }

    /// The chosen stage's name, idea, goals and best. Returns the height at which they end.
    fn draw_words(&self, pen: &mut Pen, accent: Colour) -> f32 {
        let palette = pen.palette;
        let area = self.layout.words;
        let info = self.progress.tour.info(self.stage);
        let mut column = Column { corner: area.min, width: area.size().x };
        let mut next_line = |height: f32| vec2(area.min.x, column.tight_row(height).centre().y);
        let body = |colour| TextStyle::body(colour).aligned(Align::Left);

        let name = info.name();
        pen.text(
            next_line(46.0),
            pen.fitted(TextStyle::heading(accent).aligned(Align::Left), &name, area.size().x),
            name,
        );
        next_line(6.0);
        for line in wrap(&info.idea(), area.size().x) {
            pen.text(next_line(28.0), body(palette.text), line);
        }
        next_line(10.0);
        let earned = self.progress.earned(self.stage);
        for (goal, is_earned) in stars::goals(info).into_iter().zip(earned) {
            let at = next_line(34.0);
            pen.goal_star(at + vec2(13.0, 0.0), 13.0, is_earned);
            pen.text(
                at + vec2(38.0, 0.0),
                body(if is_earned { palette.text } else { palette.dim }),
                goal,
            );
        }
        let remark = match self.progress.best(self.stage) {
            Some(best) => stars::best_time(&best.header),
            None if self.progress.is_open(self.stage) => return next_line(16.0).y,
            None => text!("stage-locked"),
        };
        next_line(8.0);
        for line in wrap(&remark, area.size().x) {
            pen.text(next_line(28.0), body(palette.hue(Hue::Gold)), line);
        }
        next_line(16.0).y
    }
}

fn draw_padlock(pen: &mut Pen, centre: Vec2) {
    let steel = pen.palette.dim;
    pen.rounded(
        RoundedRect::new(Rect::around(centre - vec2(0.0, 8.0), vec2(22.0, 32.0)), 11.0)
            .outline(4.0),
        steel,
    );
    let body = Rect::around(centre + vec2(0.0, 6.0), vec2(32.0, 24.0));
    pen.rounded(
        RoundedRect::new(body, 4.0),
        Paint::vertical(steel.lighter(0.2), steel.mixed(Colour::BLACK, 0.35)),
    );
    pen.stroke(
        [body.centre() - vec2(0.0, 2.0), body.centre() + vec2(0.0, 5.0)],
        [3.2, 1.6],
        Colour::BLACK,
    );
}
