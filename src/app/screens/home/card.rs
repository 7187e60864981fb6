//! A mode's card: its game, its name, and where the player is in it.

use super::layout::{CARD_PADDING, play_button};
use crate::app::screens::demo::Demo;
use crate::app::screens::stars;
use crate::app::services::Services;
use crate::app::ui::{Weight, draw_button, surface};
use crate::games::Setup;
use crate::geometry::{Rect, Vec2, vec2};
use crate::messages::{Text, text};
use crate::runs::{RunKind, StarCount, Table};
use crate::scene::{Align, Colour, Paint, Pen, RoundedRect, TextStyle};

const STATUS_ABOVE_FOOT: f32 = 28.0;

pub struct Card {
    pub rect: Rect,
    /// What a press starts.
    pub setup: Setup,
    pub is_focused: bool,
    pub is_hovered: bool,
}

impl Card {
    pub fn draw_large(&self, pen: &mut Pen, demo: &Demo, services: &Services) {
        let rect = self.rect;
        let picture = surface::picture_area(rect);
        demo.draw(pen, picture, services.settings.get().effects);
        let foot = Rect { min: vec2(picture.min.x, rect.max.y - 64.0), ..picture };
        let shade = pen.palette.background.faded(0.9);
        pen.within(picture).haze(foot, vec2(1.0, 76.0), shade);
        surface::draw_frame(pen, rect, self.is_hovered);
        if self.is_focused || self.is_hovered {
            draw_button(pen, play_button(rect), &text!("play"), Weight::Main, self.is_hovered);
        }
        if let Some(count) = self.star_count(services) {
            draw_star_tag(pen, rect, count);
        }
        self.draw_words(pen, TextStyle::title, 42.0, play_button(rect).min.x - 10.0, services);
    }

    pub fn draw_small(&self, pen: &mut Pen, draw_emblem: fn(&mut Pen), services: &Services) {
        let rect = self.rect;
        let palette = pen.palette;
        let hue = palette.hue(self.setup.mode.hue).mixed(palette.dim, 0.15);
        let strength =
            if palette.has_scenery { 0.3 } else { 0.0 } + if self.is_hovered { 0.1 } else { 0.0 };
        let [top, bottom] =
            [strength, 0.3 * strength].map(|share| palette.background.mixed(hue, share));
        let body = RoundedRect::new(rect, surface::CONTROL_CORNER);
        pen.rounded(body, Paint::vertical(top, bottom));
        match self.is_hovered {
            true => pen.rounded(body.outline(3.0), palette.dim),
            false => pen.rounded(body.outline(1.5), top.lighter(0.2)),
        }

        // A card with buttons has them along its top.
        let has_buttons = !self.setup.mode.options.is_empty() || self.setup.tour().is_some();
        let (above_foot, size) = if has_buttons { (76.0, 0.66) } else { (108.0, 0.8) };
        let centre = rect.max - vec2(16.0 + 60.0 * size, above_foot);
        draw_emblem(&mut pen.shifted(centre).scaled(Vec2::ZERO, size));

        let mut words_end = rect.max.x - CARD_PADDING;
        if let Some(count) = self.star_count(services) {
            let at = vec2(words_end, rect.max.y - STATUS_ABOVE_FOOT);
            words_end -= 10.0 + stars::draw_count(pen, at, Align::Right, count);
        }
        self.draw_words(pen, TextStyle::heading, 34.0, words_end, services);
    }

    fn star_count(&self, services: &Services) -> Option<StarCount> {
        Some(services.records.progress(self.setup.mode)?.count(|_| true))
    }

    /// The mode's name, `above` the player's status, which ends by the x of `end`.
    fn draw_words(
        &self,
        pen: &mut Pen,
        title: fn(Colour) -> TextStyle,
        above: f32,
        end: f32,
        services: &Services,
    ) {
        let palette = pen.palette;
        let at = vec2(self.rect.min.x + CARD_PADDING, self.rect.max.y - STATUS_ABOVE_FOOT);
        let title = title(palette.text.lighter(0.6)).aligned(Align::Left);
        pen.text(at - vec2(0.0, above), title, self.setup.mode.title());
        let style = TextStyle::body(palette.dim.lighter(0.35)).aligned(Align::Left);
        pen.text_within(at, end - at.x, style, status(self.setup, services));
    }
}

fn draw_star_tag(pen: &mut Pen, card: Rect, StarCount { earned, total }: StarCount) {
    let words = text!("stars-of", earned = earned, total = total);
    let style = TextStyle::body(pen.palette.text).aligned(Align::Left);
    let tag =
        Rect::new(card.min.x + 16.0, card.min.y + 16.0, pen.text_width(style, &words) + 56.0, 36.0);
    surface::draw_tag(pen, tag);
    pen.goal_star(vec2(tag.min.x + 22.0, tag.centre().y), 11.0, true);
    pen.text(vec2(tag.min.x + 40.0, tag.centre().y), style, words);
}

/// The next stage, or else the score to beat.
fn status(setup: Setup, services: &Services) -> Text {
    if !services.records.has_read_the_folder() {
        return "…".into();
    }
    if let Some(info) = setup.stage_info() {
        return info.caption();
    }
    let table = Table::of(setup.helped_by(services.settings.get().assists), RunKind::Fresh);
    match services.records.board().best(table) {
        Some(run) if table.is_assisted() => {
            text!("with-assists", best = text!("best", score = run.header.ranked_scores()))
        }
        Some(run) => text!("best", score = run.header.ranked_scores()),
        None => setup.mode.tagline(),
    }
}
