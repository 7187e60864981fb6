//! Draws the map.

use super::layout::{Item, Layout};
use crate::app::screens::goal_words;
use crate::app::ui::{Canvas, Column, Hint, MARGIN, surface};
use crate::effects::{AnimatedGame, Intensity};
use crate::games::display::FrameState;
use crate::games::{Setup, StageId, Ticks};
use crate::geometry::{Rect, Vec2, vec2};
use crate::messages::text;
use crate::runs::{Progress, StarCount};
use crate::scene::{Align, Colour, Hue, Paint, Pen, RoundedRect, Scene, TextStyle, wrap};
use crate::settings::Key;

const HEADING_Y: f32 = 62.0;
const CARD_FRAME: f32 = 5.0;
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
        let scenery = self.progress.tour.world(self.stage).scenery.themed(canvas.palette);
        let accent = canvas.accent(self.setup.mode.hue);
        let pen = &mut canvas.begin_on(scene, scenery.surround, |pen| {
            // A sliver of a window is very many units long.
            scenery.draw_floor(
                pen,
                canvas
                    .window_rect()
                    .intersection(Rect::around(canvas.size * 0.5, canvas.size * 3.0)),
            );
        });
        let title = text!("tour-of", mode = self.setup.mode.title());
        pen.text(vec2(MARGIN, HEADING_Y), TextStyle::heading(accent).aligned(Align::Left), title);
        draw_count(
            pen,
            vec2(canvas.size.x - MARGIN, HEADING_Y),
            Align::Right,
            self.progress.count(|_| true),
            pen.palette.text,
        );

        let focused = self.layout.page.item(focus);
        for (world, &tab) in (1..).zip(&self.layout.tabs) {
            self.draw_tab(pen, tab, world, focused == Some(Item::Worlds), accent);
        }
        for (number, &card) in (1..).zip(&self.layout.cards) {
            let stage = StageId { number, ..self.stage };
            let is_focused = stage == self.stage && focused == Some(Item::Stages);
            if is_focused {
                surface::draw_lit(pen, card, accent);
            } else {
                surface::draw_raised(
                    pen,
                    card,
                    accent,
                    if stage == self.stage { 1.0 } else { 0.0 },
                );
            }
            let above_caption = card.max - vec2(0.0, CAPTION_HEIGHT - CARD_FRAME);
            let frame = Rect { max: above_caption, ..card }.grown(-CARD_FRAME);
            self.draw_picture(pen, frame, stage, intensity);
            if !self.progress.is_open(stage) {
                pen.block(frame, Colour::BLACK.faded(0.45));
                draw_padlock(pen, vec2(frame.max.x - 26.0, frame.min.y + 32.0));
            }
            self.draw_caption(pen, card, stage, is_focused);
        }
        surface::draw_panel(pen, self.layout.panel, accent);
        let words_end = self.draw_words(pen, accent);
        let room = self.layout.words;
        let preview = Rect { min: vec2(room.min.x, words_end.max(room.max.y - 192.0)), ..room };
        if preview.size().y >= LOWEST_PREVIEW {
            self.draw_picture(pen, preview, self.stage, intensity);
        }
        self.layout.page.draw(pen, Some(focus), accent);
        let mut hints = vec![Hint::arrows(text!("hint-stage"))];
        if self.progress.is_open(self.stage) {
            hints.push(Hint::key(Key::Enter, text!("hint-play")));
        }
        if self.progress.best(self.stage).is_some() {
            hints.push(Hint::key(Key::V, text!("hint-watch")));
            hints.push(Hint::key(Key::G, text!("hint-race")));
        }
        hints.push(Hint::key(Key::Escape, text!("hint-menu")));
        canvas.draw_hints(pen, hints);
    }

    fn draw_tab(&self, pen: &mut Pen, tab: Rect, world: u8, has_focus: bool, accent: Colour) {
        let palette = pen.palette;
        let about = self.progress.tour.world(StageId { world, number: 1 });
        let scenery = about.scenery.themed(palette);
        let is_shown = world == self.stage.world;
        let mut ink = if is_shown { palette.text } else { palette.dim };
        if is_shown && has_focus {
            surface::draw_lit(pen, tab, accent);
            ink = palette.background;
        } else {
            let body = RoundedRect::new(tab, 10.0);
            pen.rounded(body, Paint::vertical(scenery.light, scenery.floor));
            pen.rounded(
                body.outline(if is_shown { 4.0 } else { 1.5 }),
                scenery.trim.faded(if is_shown { 1.0 } else { 0.45 }),
            );
        }
        let name = about.name();
        let fits = pen.text_width(TextStyle::label(ink), &name) < tab.size().x - 12.0;
        pen.text(
            tab.centre() - vec2(0.0, 13.0),
            if fits { TextStyle::label(ink) } else { TextStyle::body(ink) },
            name,
        );
        draw_count(
            pen,
            tab.centre() + vec2(0.0, 15.0),
            Align::Centre,
            self.progress.count(|stage| stage.world == world),
            ink,
        );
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

    fn draw_caption(&self, pen: &mut Pen, card: Rect, stage: StageId, is_focused: bool) {
        let palette = pen.palette;
        let ink = |usual| if is_focused { palette.background } else { usual };
        let y = card.max.y - CAPTION_HEIGHT / 2.0;
        let number = TextStyle::label(ink(palette.text)).aligned(Align::Left);
        let name_end = card.min.x + 10.0 + pen.text_width(number, stage);
        pen.text(vec2(card.min.x + 10.0, y), number, stage);

        let stars = Rect::new(card.max.x - 78.0, y - 13.0, 72.0, 26.0);
        pen.rounded(RoundedRect::new(stars, 13.0), palette.background.faded(0.85));
        let earned = self.progress.earned(stage);
        for (index, is_earned) in earned.into_iter().enumerate() {
            pen.goal_star(stars.centre() + vec2(21.0 * (index as f32 - 1.0), 0.5), 10.0, is_earned);
        }
        if let Some(best) = self.progress.best(stage) {
            let style = TextStyle::body(ink(palette.dim));
            if pen.text_width(style, best.header.length) + 8.0 < stars.min.x - name_end {
                pen.text(vec2((name_end + stars.min.x) / 2.0, y), style, best.header.length);
            }
        }
    }

    /// The chosen stage's name, idea, goals and best. Gives the height at which they end.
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
        for (goal, is_earned) in goal_words::goals(info).into_iter().zip(earned) {
            let at = next_line(34.0);
            pen.goal_star(at + vec2(13.0, 0.0), 13.0, is_earned);
            pen.text(
                at + vec2(38.0, 0.0),
                body(if is_earned { palette.text } else { palette.dim }),
                goal,
            );
        }
        let remark = match self.progress.best(self.stage) {
            Some(best) => goal_words::best(&best.header),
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

/// A star and a count, which together are aligned at `at`.
fn draw_count(pen: &mut Pen, at: Vec2, align: Align, count: StarCount, ink: Colour) {
    const STAR_ROOM: f32 = 26.0;
    let words = text!("star-count", earned = count.earned, total = count.total);
    let style = TextStyle::body(ink).aligned(Align::Left);
    let width = STAR_ROOM + pen.text_width(style, &words);
    let left = at - vec2(if align == Align::Right { width } else { width / 2.0 }, 0.0);
    pen.goal_star(left + vec2(10.0, 0.0), 10.0, true);
    pen.text(left + vec2(STAR_ROOM, 0.0), style, words);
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
