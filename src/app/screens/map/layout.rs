//! Where the map's tabs, cards, panel and controls go.

use crate::app::ui::{Canvas, Column, GAP, MARGIN, Page, Weight};
use crate::geometry::{Rect, vec2};
use crate::messages::{Text, text};

const TOP: f32 = 112.0;
const TAB_HEIGHT: f32 = 66.0;
const SPACING: f32 = 16.0;
const PANEL_WIDTH: f32 = 380.0;
const PADDING: f32 = 20.0;
/// The index of [`Item::Stages`] among the page's controls.
pub const STAGES_FOCUS: usize = 0;

#[derive(Clone, Copy, PartialEq)]
pub enum Item {
    Stages,
    Play,
    Watch,
    Race,
    Back,
    FreePlay,
    Worlds,
}

/// What the layout depends on.
pub struct Contents {
    pub worlds: usize,
    pub stages: usize,
    pub is_open: bool,
    pub has_best: bool,
    pub free_play: Text,
}

pub struct Layout {
    /// By world. A tour of one world has none.
    pub tabs: Vec<Rect>,
    /// By stage of the world that is shown.
    pub cards: Vec<Rect>,
    /// The cards in a row.
    pub across: usize,
    pub panel: Rect,
    /// The part of the panel above its controls.
    pub words: Rect,
    pub page: Page<Item>,
}

impl Layout {
    /// The panel stands beside the cards, or under them in a tall window.
    pub fn new(canvas: Canvas, contents: Contents) -> Self {
        let right = canvas.size.x - MARGIN;
        let mut area = Rect { min: vec2(MARGIN, TOP), max: vec2(right, 590.0) };
        let mut panel = Rect { min: vec2(MARGIN, area.max.y + SPACING), max: vec2(right, 1036.0) };
        if !canvas.is_tall() {
            panel = Rect { min: vec2(right - PANEL_WIDTH, TOP), max: vec2(right, 656.0) };
            area.max = vec2(panel.min.x - SPACING, panel.max.y);
        }
        let strip = Rect::new(area.min.x, area.min.y, area.size().x, TAB_HEIGHT);
        let tab_count = if contents.worlds > 1 { contents.worlds } else { 0 };
        let tabs = Vec::from_iter((0..tab_count).map(|tab| strip.column(tab, tab_count, GAP)));
        if tab_count > 0 {
            area.min.y = strip.max.y + SPACING;
        }

        let across = contents.stages.div_ceil(2).min(3).max(contents.stages.div_ceil(3));
        let rows = contents.stages.div_ceil(across);
        let pitch = (area.size().y + SPACING) / rows as f32;
        let card = |index: usize| {
            let top = area.min.y + (index / across) as f32 * pitch;
            let row = Rect::new(area.min.x, top, area.size().x, pitch - SPACING);
            // A world's last stage takes the room that is left in its row.
            let rect = row.column(index % across, across, SPACING);
            if index + 1 == contents.stages { Rect { max: row.max, ..rect } } else { rect }
        };

        let inside = panel.grown(-PADDING);
        let (mut page, words_end) = Page::standing_on(canvas, inside, |page, column| {
            page.custom(Item::Stages, area);
            add_buttons(page, column, &contents);
        });
        let width = page.button_width(&contents.free_play) + 2.0 * GAP;
        let corner = Rect::new(right - width, 34.0, width, Weight::Usual.height());
        page.button(Item::FreePlay, corner, Weight::Usual, contents.free_play.clone());
        if tab_count > 0 {
            page.custom(Item::Worlds, strip);
        }
        let words = Rect { max: vec2(inside.max.x, words_end), ..inside };
        Self { tabs, cards: (0..contents.stages).map(card).collect(), across, panel, words, page }
    }
}

fn add_buttons(page: &mut Page<Item>, column: &mut Column, contents: &Contents) {
    if contents.is_open {
        page.buttons(column, Weight::Main, [(Item::Play, text!("play"))]);
    }
    let mut rest = Vec::new();
    if contents.has_best {
        rest.extend([(Item::Watch, text!("watch")), (Item::Race, text!("race"))]);
    }
    rest.push((Item::Back, text!("back")));
    page.buttons(column, Weight::Usual, rest);
}
