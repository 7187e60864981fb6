//! Where the menu's logo, cards, panel and controls go.

use crate::app::screens::option_choosers;
use crate::app::ui::{Canvas, Column, GAP, MARGIN, Page, Weight, logo};
use crate::games::{MODES, Setup};
use crate::geometry::{Rect, Vec2, vec2};
use crate::messages::{label, text};

const CARD_ROWS: usize = 2;
const CARD_GAP: f32 = 16.0;
const TOP: f32 = 128.0;
const LOGO_Y: f32 = 72.0;
const PANEL_WIDTH: f32 = 380.0;
const PADDING: f32 = 20.0;
const CHOOSER_HEIGHT: f32 = 44.0;

#[derive(Clone, Copy)]
pub enum Item {
    Cards,
    Option(usize),
    Tour,
    Play,
    Daily,
    Scores,
    Settings,
    Quit,
}

pub struct Layout {
    pub logo: Vec2,
    /// By mode.
    pub cards: Vec<Rect>,
    pub panel: Rect,
    /// The part of the panel above its controls.
    pub words: Rect,
    pub page: Page<Item>,
}

impl Layout {
    /// The panel stands beside the cards, or under them in a tall window.
    pub fn new(canvas: Canvas, setup: Setup) -> Self {
        let right = canvas.size.x - MARGIN;
        let (logo, cards, panel, mut general);
        if canvas.is_tall() {
            logo = vec2((canvas.size.x - logo::WIDTH) / 2.0, LOGO_Y);
            cards = Rect { min: vec2(MARGIN, TOP), max: vec2(right, 488.0) };
            panel = Rect { min: vec2(MARGIN, cards.max.y + CARD_GAP), max: vec2(right, 932.0) };
            general = canvas.column(panel.max.y + CARD_GAP, canvas.size.x);
        } else {
            logo = vec2(MARGIN, LOGO_Y);
            panel = Rect { min: vec2(right - PANEL_WIDTH, TOP), max: vec2(right, 656.0) };
            cards = Rect { min: vec2(MARGIN, TOP), max: vec2(panel.min.x - CARD_GAP, panel.max.y) };
            general = Column { corner: vec2(panel.min.x, 46.0), width: PANEL_WIDTH };
        }

        // The controls stand on the panel's floor, however many rows they take.
        let inside = panel.grown(-PADDING);
        let mut trial = Column { corner: Vec2::ZERO, width: inside.size().x };
        add_controls(&mut Page::new(canvas), &mut trial, setup);
        let controls_top = inside.max.y + GAP - trial.corner.y;

        let mut page = Page::new(canvas);
        page.custom(Item::Cards, cards);
        let mut column = Column { corner: vec2(inside.min.x, controls_top), ..trial };
        add_controls(&mut page, &mut column, setup);
        let buttons = [(Item::Settings, text!("settings")), (Item::Quit, text!("quit"))];
        page.buttons(&mut general, Weight::Usual, buttons);

        let words = Rect { max: vec2(inside.max.x, controls_top - GAP), ..inside };
        Self { logo, cards: card_places(cards, MODES.len()), panel, words, page }
    }

    pub fn card_at(&self, point: Vec2) -> Option<usize> {
        self.cards.iter().position(|card| card.contains(point))
    }
}

fn add_controls(page: &mut Page<Item>, column: &mut Column, setup: Setup) {
    // Options belong to the other way of playing, so they stand under the tour.
    let has_tour = setup.tour().is_some();
    if has_tour {
        page.buttons(column, Weight::Main, [(Item::Tour, text!("tour"))]);
    }
    let options = setup.mode.options.len();
    let across = if column.width > PANEL_WIDTH && options > 2 { 2 } else { 1 };
    option_choosers::add(page, column.grid(options, across, CHOOSER_HEIGHT), setup, Item::Option);
    let mut rest = Vec::new();
    if has_tour {
        rest.push((Item::Play, label("free-play", setup.mode.name)));
    } else {
        page.buttons(column, Weight::Main, [(Item::Play, text!("play"))]);
    }
    rest.extend(setup.mode.has_daily_and_races().then(|| (Item::Daily, text!("daily"))));
    rest.push((Item::Scores, text!("scores")));
    page.buttons(column, Weight::Usual, rest);
}

/// Every row is filled from side to side, so a row with fewer cards has wider ones.
fn card_places(area: Rect, count: usize) -> Vec<Rect> {
    let across = count.div_ceil(CARD_ROWS);
    let pitch = (area.size().y + CARD_GAP) / CARD_ROWS as f32;
    let place = |index: usize| {
        let row = index / across;
        let top = area.min.y + row as f32 * pitch;
        let strip = Rect::new(area.min.x, top, area.size().x, pitch - CARD_GAP);
        strip.column(index % across, across.min(count - row * across), CARD_GAP)
    };
    (0..count).map(place).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_number_of_cards_fills_the_area_without_overlap() {
        let area = Rect::new(0.0, 0.0, 800.0, 500.0);
        for count in 2..=8 {
            let cards = card_places(area, count);
            assert!((cards[count - 1].max - area.max).length() < 0.01);
            for pair in cards.windows(2) {
                assert!(pair[1].min.x > pair[0].max.x || pair[1].min.y > pair[0].max.y);
            }
        }
    }
}
