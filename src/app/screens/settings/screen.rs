//! A page of settings: the general ones, or the assists.

use super::row::Row;
use crate::app::Title;
use crate::app::input::Action;
use crate::app::route::{Navigation, Route};
use crate::app::screen::Screen;
use crate::app::services::Services;
use crate::app::ui::{Canvas, Column, GAP, Hint, Page, Weight, surface};
use crate::geometry::{Rect, Vec2, vec2};
use crate::messages::{Text, text};
use crate::scene::{Scene, TextStyle};
use crate::settings::{Key, Settings};
use crate::sound::Sfx;

const TOP: f32 = 112.0;
const PADDING: f32 = 24.0;
const ROW_HEIGHT: f32 = 52.0;

pub struct SettingsScreen {
    section: Section,
    focus: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Section {
    General,
    Assists,
}

#[derive(Clone, Copy)]
enum Item {
    Row(Row),
    KeyBindings,
    Assists,
    Back,
}

struct Layout {
    panel: Rect,
    /// What holds for the whole page.
    preface: Rect,
    /// What the row under the focus or the pointer does.
    explanation: Rect,
    page: Page<Item>,
}

impl SettingsScreen {
    pub fn general() -> Self {
        Self { section: Section::General, focus: 0 }
    }

    pub fn assists() -> Self {
        Self { section: Section::Assists, focus: 0 }
    }

    fn layout(&self, canvas: Canvas, settings: &Settings) -> Layout {
        let mut buttons = vec![(Item::Back, text!("back"))];
        let text_height = TextStyle::LINE * if canvas.is_tall() { 3.0 } else { 2.0 };
        let (rows, preface_height) = match self.section {
            Section::General => {
                buttons.insert(0, (Item::KeyBindings, text!("key-bindings")));
                buttons.insert(1, (Item::Assists, text!("assists")));
                (Row::GENERAL, 0.0)
            }
            Section::Assists => (Row::ASSISTS, text_height + TextStyle::LINE + GAP),
        };
        let across = if canvas.is_tall() { 1 } else { 2 };
        let mut outer = canvas.column(TOP, canvas.size.x);
        let corner = outer.corner + Vec2::splat(PADDING);
        let mut inside = Column { corner, width: outer.width - 2.0 * PADDING };
        let preface = inside.tight_row(preface_height);

        let mut page = Page::new(canvas);
        let lines =
            Vec::from_iter((0..rows.len().div_ceil(across)).map(|_| inside.row(ROW_HEIGHT)));
        for (index, &row) in rows.iter().enumerate() {
            let rect = lines[index % lines.len()].column(index / lines.len(), across, PADDING);
            row.add_to(&mut page, Item::Row(row), rect, settings);
        }
        let explanation = inside.row(text_height);
        let panel = outer.row(inside.corner.y - TOP);
        outer.corner.y += 6.0;
        page.buttons(&mut outer, Weight::Usual, buttons);
        Layout { panel, preface, explanation, page }
    }
}

fn explanation_of(item: Option<Item>) -> Text {
    match item {
        Some(Item::Row(row)) => row.explanation(),
        Some(Item::KeyBindings) => text!("about-key-bindings"),
        Some(Item::Assists) => text!("about-assists"),
        Some(Item::Back) | None => text!("about-back"),
    }
}

impl Screen for SettingsScreen {
    fn act(&mut self, action: Action, services: &mut Services) -> Option<Navigation> {
        if action == Action::Back {
            return Some(Navigation::Back);
        }
        let page = self.layout(services.canvas(), services.settings.get()).page;
        let press = page.act(action, &mut self.focus, &mut services.sounds)?;
        match press.item {
            Item::Row(Row::Name) => Some(Route::Name.into()),
            Item::Row(row) => {
                services.settings.change(|settings| row.turn(settings, press.onward()));
                // A sample of the new volume.
                services.sounds.play_instead(Sfx::Paddle, &[Sfx::Select]);
                None
            }
            Item::KeyBindings => Some(Route::KeyBindings.into()),
            Item::Assists => Some(Route::Assists.into()),
            Item::Back => Some(Navigation::Back),
        }
    }

    fn draw(&self, services: &Services, scene: &mut Scene) {
        let canvas = services.canvas();
        let Layout { panel, preface, explanation, page } =
            self.layout(canvas, services.settings.get());
        let pen = &mut canvas.begin(scene);
        let heading = match self.section {
            Section::General => text!("settings"),
            Section::Assists => text!("assists"),
        };
        canvas.draw_heading(pen, heading);
        surface::draw_panel(pen, panel);
        if self.section == Section::Assists {
            pen.paragraph(
                preface.moved(vec2(0.0, -GAP)),
                canvas.palette.text,
                &text!("assists-preface"),
            );
        }
        page.draw(pen, Some(self.focus));
        pen.paragraph(
            explanation,
            canvas.palette.dim.lighter(0.3),
            &explanation_of(page.hovered().or(page.item(self.focus))),
        );
        let hints = [
            Hint::up_down(text!("hint-choose")),
            Hint::left_right(text!("hint-change")),
            Hint::key(Key::Escape, text!("hint-back")),
        ];
        canvas.draw_hints(pen, hints);
    }

    fn keeps_music(&self) -> bool {
        true
    }

    fn title(&self, _: &Services) -> Title {
        match self.section {
            Section::General => Title::Settings,
            Section::Assists => Title::Assists,
        }
    }
}
