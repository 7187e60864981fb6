//! A mode's card: its game, its name, and where the player is in it.

use super::layout::{CARD_PADDING, map_button, play_button};
use crate::app::screens::demo::Demo;
use crate::app::screens::stars;
use crate::app::services::Services;
use crate::app::ui::{Weight, draw_button, surface};
use crate::games::Setup;
use crate::geometry::{Rect, vec2};
use crate::messages::{Text, text};
use crate::runs::{RunKind, StarCount, Table};
use crate::scene::{Align, Pen, TextStyle};

pub struct Card<'a> {
    pub rect: Rect,
    /// Its setup is the one that a press starts.
    pub demo: &'a Demo,
    pub is_large: bool,
    pub is_focused: bool,
    pub is_hovered: bool,
}

impl Card<'_> {
    pub fn draw(&self, pen: &mut Pen, services: &Services) {
        let palette = pen.palette;
        let rect = self.rect;
        let setup = self.demo.setup();
        let picture = surface::picture_area(rect);
        self.demo.draw(pen, picture, services.settings.get().effects);
        let foot = Rect { min: vec2(picture.min.x, rect.max.y - 56.0), ..picture };
        pen.within(picture).haze(foot, vec2(1.0, 76.0), palette.background.faded(0.9));
        surface::draw_frame(pen, rect, self.is_hovered);

        let count = services.records.progress(setup.mode).map(|progress| progress.count(|_| true));
        let status_at = vec2(rect.min.x + CARD_PADDING, rect.max.y - 28.0);
        let mut words_end = rect.max.x - CARD_PADDING;
        if self.is_large {
            let weight = if self.is_focused { Weight::Main } else { Weight::Usual };
            draw_button(pen, play_button(rect), &text!("play"), weight, self.is_hovered);
            words_end = map_button(rect).min.x - 10.0;
            if let Some(count) = count {
                draw_star_tag(pen, rect, count);
            }
        } else if let Some(count) = count {
            words_end -=
                10.0 + stars::draw_count(pen, vec2(words_end, status_at.y), Align::Right, count);
        }
        let title = TextStyle::heading(palette.text.lighter(0.6)).aligned(Align::Left);
        pen.text(status_at - vec2(0.0, 34.0), title, setup.mode.title());
        let style = TextStyle::body(palette.dim.lighter(0.35)).aligned(Align::Left);
        pen.text_within(status_at, words_end - status_at.x, style, status(setup, services));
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
