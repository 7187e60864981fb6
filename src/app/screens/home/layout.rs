//! Where the home screen's logo, cards and buttons go.

use crate::app::screens::player;
use crate::app::services::Services;
use crate::app::ui::{Canvas, GAP, MARGIN, Page, Weight};
use crate::games::{MODES, Mode, Poster, Setup};
use crate::geometry::{Rect, Vec2, vec2};
use crate::messages::{Text, label, text};

pub const CARD_PADDING: f32 = 20.0;
const CARD_GAP: f32 = 20.0;
const PLAY_SIZE: Vec2 = vec2(160.0, 64.0);
const NAME_WIDTH: f32 = 260.0;
const SMALL_BUTTON_HEIGHT: f32 = 40.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Item {
    Card(&'static Mode),
    Map(&'static Mode),
    FreePlay(&'static Mode),
    Name,
    Scores,
    Settings,
    Quit,
}

pub struct Layout {
    pub logo: Vec2,
    /// By mode.
    pub cards: Vec<Rect>,
    /// Where a line says how the chosen mode is played. A tall window has no room for one.
    pub blurb: Option<Vec2>,
    pub page: Page<Item>,
}

impl Layout {
    pub fn new(services: &Services) -> Self {
        let canvas = services.canvas();
        let cards = card_rects(canvas);
        let mut page = Page::by_position(canvas);
        for (&mode, &card) in MODES.iter().zip(&cards) {
            page.card(Item::Card(mode), card);
            if is_large(mode) {
                add_map_button(&mut page, mode, card);
            } else {
                add_corner_buttons(&mut page, mode, card);
            }
        }

        let top_row = canvas.column(30.0, canvas.size.x).row(Weight::Usual.height());
        let buttons = [
            (Item::Scores, text!("scores")),
            (Item::Settings, text!("settings")),
            (Item::Quit, text!("quit")),
        ];
        let name_before =
            |right: f32| Rect::new(right - NAME_WIDTH, top_row.min.y, NAME_WIDTH, top_row.size().y);
        let (name, has_others) = player::shown_name(services);
        if canvas.is_tall() {
            page.name(Item::Name, name_before(top_row.max.x), name, has_others);
            page.buttons(&mut canvas.column(98.0, canvas.size.x), Weight::Usual, buttons);
        } else {
            let width: f32 = buttons.iter().map(|(_, label)| page.button_width(label) + GAP).sum();
            let corner = vec2(top_row.max.x + GAP - width, top_row.min.y);
            add_row(&mut page, corner, top_row.size().y, buttons.into());
            page.name(Item::Name, name_before(corner.x - GAP), name, has_others);
        }
        let blurb = (!canvas.is_tall()).then(|| vec2(canvas.size.x / 2.0, 652.0));
        Self { logo: vec2(MARGIN, 60.0), cards, blurb, page }
    }
}

pub fn is_large(mode: &Mode) -> bool {
    matches!(mode.poster, Poster::Demo)
}

/// Where a large card shows that it is played by a press.
pub fn play_button(card: Rect) -> Rect {
    let corner = card.max - Vec2::splat(CARD_PADDING);
    Rect { min: corner - PLAY_SIZE, max: corner }
}

fn add_map_button(page: &mut Page<Item>, mode: &'static Mode, card: Rect) {
    if Setup::new(mode).tour().is_some() {
        let width = page.button_width(&text!("map")) + GAP;
        let rect = Rect::new(card.max.x - 14.0 - width, card.min.y + 14.0, width, 44.0);
        page.button(Item::Map(mode), rect, Weight::Usual, text!("map"));
    }
}

fn add_corner_buttons(page: &mut Page<Item>, mode: &'static Mode, card: Rect) {
    let mut buttons = Vec::new();
    if !mode.options.is_empty() {
        buttons.push((Item::FreePlay(mode), label("free-play", mode.name)));
    }
    if Setup::new(mode).tour().is_some() {
        buttons.push((Item::Map(mode), text!("map")));
    }
    add_row(page, card.min + Vec2::splat(14.0), SMALL_BUTTON_HEIGHT, buttons);
}

/// Adds buttons side by side from `corner`, each as wide as its label needs.
fn add_row(page: &mut Page<Item>, mut corner: Vec2, height: f32, buttons: Vec<(Item, Text)>) {
    for (item, label) in buttons {
        let width = page.button_width(&label);
        page.button(item, Rect::new(corner.x, corner.y, width, height), Weight::Usual, label);
        corner.x += width + GAP;
    }
}

/// The large cards, and under them the small ones. A tall window has half as many across.
fn card_rects(canvas: Canvas) -> Vec<Rect> {
    let large_cards = MODES.iter().take_while(|mode| is_large(mode)).count();
    let small_cards = MODES.len() - large_cards;
    let (top, large_height, small_height, rows) =
        if canvas.is_tall() { (166.0, 250.0, 152.0, 2) } else { (108.0, 328.0, 166.0, 1) };
    let mut column = canvas.column(top, canvas.size.x);
    let mut rects = Vec::new();
    for (cards, height) in [(large_cards, large_height), (small_cards, small_height)] {
        let across = cards.div_ceil(rows);
        for first in (0..cards).step_by(across) {
            let row = column.tight_row(height);
            let in_row = across.min(cards - first);
            rects.extend((0..in_row).map(|index| row.column(index, in_row, CARD_GAP)));
            column.corner.y += CARD_GAP;
        }
    }
    rects
}
