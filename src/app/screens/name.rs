//! The screen on which the player's name is typed, or put together with the mouse.

use crate::app::Title;
use crate::app::input::{Action, InputContext};
use crate::app::route::Navigation;
use crate::app::screen::Screen;
use crate::app::services::Services;
use crate::app::ui::{Canvas, Cell, Column, Hint, Page, Weight, cycle, surface};
use crate::geometry::{Rect, Vec2, vec2};
use crate::messages::{Language, Text, text};
use crate::runs::PlayerName;
use crate::scene::{Align, Hue, Pen, Scene, TextStyle, can_write, measure};
use crate::settings::Key;
use crate::sound::Sfx;

const TOP: f32 = 104.0;
const PADDING: f32 = 18.0;
const FIELD_HEIGHT: f32 = 68.0;
/// The room at each end of the field, of which the right one has the count of letters.
const COUNT_WIDTH: f32 = 100.0;
const TILE_HEIGHT: f32 = 46.0;
const DIGITS_AND_MARKS: &str = "0123456789-.";

pub struct NameScreen {
    typed: String,
    /// Whether the next letter replaces the name, which is still the last player's.
    is_selected: bool,
    /// Whose letters are on the tiles.
    alphabet: Language,
    /// Whether the next tile gives the other case than is usual at its position.
    is_shifted: bool,
    known_names: Vec<PlayerName>,
    /// Why the last letter was not taken.
    refusal: Option<Text>,
    /// With none, it is on Done.
    focus: Option<usize>,
}

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Known(PlayerName),
    Letter(char),
    Shift,
    Alphabet,
    Erase,
    Done,
    Cancel,
}

struct Layout {
    panel: Rect,
    field: Rect,
    remark: Rect,
    page: Page<Item>,
}

impl NameScreen {
    pub fn new(services: &Services) -> Self {
        let name = services.settings.get().name;
        let mut known_names = services.known_names();
        known_names.retain(|&known| Some(known) != name);
        Self {
            typed: name.map_or(String::new(), |name| name.as_str().to_owned()),
            is_selected: name.is_some(),
            alphabet: services.settings.language(),
            is_shifted: false,
            known_names,
            refusal: None,
            focus: None,
        }
    }

    fn layout(&self, canvas: Canvas) -> Layout {
        let mut page = Page::new(canvas);
        let mut outer = canvas.column(TOP, canvas.size.x);
        let corner = outer.corner + Vec2::splat(PADDING);
        let mut inside = Column { corner, width: outer.width - 2.0 * PADDING };
        let field = inside.tight_row(FIELD_HEIGHT);
        let remark = inside.tight_row(44.0);
        let mut add_tile = |item, rect: Rect, words: String| {
            page.tile(
                item,
                rect,
                vec![Cell::name(rect.size().x / 2.0, Align::Centre, words.into(), rect.size().x)],
            );
        };

        let widths =
            Vec::from_iter(self.known_names.iter().map(|it| measure(it.as_str()) + 2.0 * PADDING));
        for (rect, &name) in inside.flow(&widths, TILE_HEIGHT).into_iter().zip(&self.known_names) {
            add_tile(Item::Known(name), rect, name.as_str().to_owned());
        }
        let letters = self.letters();
        let across = if canvas.is_tall() { 8 } else { 15 };
        for (rect, letter) in
            inside.grid(letters.len(), across, TILE_HEIGHT).into_iter().zip(letters)
        {
            add_tile(Item::Letter(letter), rect, letter.into());
        }
        let next_alphabet = cycle(Language::all(), self.alphabet, 1);
        let keys = [
            (Item::Shift, text!("name-shift")),
            (Item::Alphabet, next_alphabet.say(|| text!("alphabet-key"))),
            (Item::Letter(' '), text!("name-space")),
            (Item::Erase, text!("name-erase")),
        ];
        page.buttons(&mut inside, Weight::Usual, keys);

        let panel = outer.row(inside.corner.y + PADDING / 2.0 - TOP);
        let row = outer.row(Weight::Usual.height()).moved(vec2(0.0, 4.0));
        page.button(Item::Done, row.column(0, 2, PADDING), Weight::Main, text!("done"));
        page.button(Item::Cancel, row.column(1, 2, PADDING), Weight::Usual, text!("cancel"));
        Layout { panel, field, remark, page }
    }

    /// In the case that comes next: a word starts with a capital.
    fn letters(&self) -> Vec<char> {
        let alphabet = self.alphabet.say(|| text!("alphabet"));
        let starts_word =
            self.is_selected || self.typed.is_empty() || self.typed.ends_with([' ', '-']);
        let letters = if starts_word != self.is_shifted {
            alphabet.to_uppercase()
        } else {
            alphabet.to_string()
        };
        letters.chars().chain(DIGITS_AND_MARKS.chars()).collect()
    }

    /// Fails with the reason why the name cannot take it.
    fn append(&mut self, character: char) -> Result<(), Text> {
        if !can_write(character) {
            return Err(text!("name-unknown-letter"));
        }
        if std::mem::take(&mut self.is_selected) {
            self.typed.clear();
        }
        if self.typed.chars().count() == PlayerName::MAX_LETTERS {
            return Err(text!("name-too-long", max = PlayerName::MAX_LETTERS));
        }
        self.typed.push(character);
        self.is_shifted = false;
        Ok(())
    }

    fn focus_in(&self, page: &Page<Item>) -> usize {
        self.focus.or(page.index_of(|&item| item == Item::Done)).unwrap_or(0)
    }

    /// The control that an action works, if any.
    fn item_for(&mut self, action: Action, services: &mut Services) -> Option<Item> {
        let typed = match action {
            Action::Back => return Some(Item::Cancel),
            Action::Type(character) => Some(Item::Letter(character)),
            Action::Erase => Some(Item::Erase),
            _ => None,
        };
        if typed.is_some() {
            self.focus = None;
            services.sounds.play(Sfx::Select);
            return typed;
        }
        let page = self.layout(services.canvas()).page;
        let mut focus = self.focus_in(&page);
        let press = page.act(action, &mut focus, &mut services.sounds);
        // After a click, Enter still means Done.
        if matches!(action, Action::Move(_) | Action::NextControl) {
            self.focus = Some(focus);
        }
        Some(press?.item)
    }

    fn draw_field(&self, pen: &mut Pen, field: Rect) {
        let palette = pen.palette;
        surface::draw_flat(pen, field);
        let count = format!("{}/{}", self.typed.chars().count(), PlayerName::MAX_LETTERS);
        let count_style = TextStyle::body(palette.dim).aligned(Align::Right);
        pen.text(vec2(field.max.x - PADDING, field.centre().y), count_style, count);
        if self.typed.is_empty() {
            return pen.text(field.centre(), TextStyle::body(palette.dim), text!("name-prompt"));
        }
        let large = TextStyle::heading(palette.text);
        let style = pen.fitted(large, &self.typed, field.size().x - 2.0 * COUNT_WIDTH);
        if self.is_selected {
            let size = vec2(pen.text_width(style, &self.typed) + 10.0, 48.0);
            pen.block(Rect::around(field.centre(), size), palette.hue(Hue::Blue).faded(0.45));
        }
        pen.text(field.centre(), style, &self.typed);
        let caret = field.centre() + vec2(pen.text_width(style, &self.typed) / 2.0 + 5.0, 0.0);
        pen.block(Rect::around(caret, vec2(3.0, 44.0)), palette.hue(Hue::Gold));
    }
}

impl Screen for NameScreen {
    fn act(&mut self, action: Action, services: &mut Services) -> Option<Navigation> {
        let item = self.item_for(action, services)?;
        self.refusal = None;
        match item {
            Item::Known(name) => {
                services.set_name(Some(name));
                return Some(Navigation::Back);
            }
            Item::Letter(character) => {
                self.refusal = self.append(character).err();
                if self.refusal.is_some() {
                    services.sounds.play_instead(Sfx::Wall, &[Sfx::Select]);
                }
            }
            Item::Shift => self.is_shifted = !self.is_shifted,
            Item::Alphabet => {
                self.alphabet = cycle(Language::all(), self.alphabet, 1);
                // Alphabets differ in length, so the button has moved in the list.
                let page = self.layout(services.canvas()).page;
                self.focus = self.focus.and(page.index_of(|&item| item == Item::Alphabet));
            }
            Item::Erase => {
                self.is_selected = false;
                self.typed.pop();
            }
            Item::Done => {
                services.set_name(PlayerName::new(self.typed.trim()));
                return Some(Navigation::Back);
            }
            Item::Cancel => return Some(Navigation::Back),
        }
        None
    }

    fn draw(&self, services: &Services, scene: &mut Scene) {
        let canvas = services.canvas();
        let Layout { panel, field, remark, page } = self.layout(canvas);
        let pen = &mut canvas.begin(scene);
        canvas.draw_heading(pen, text!("your-name"));
        surface::draw_panel(pen, panel);
        self.draw_field(pen, field);
        let (words, colour) = match &self.refusal {
            Some(refusal) => (refusal.clone(), canvas.palette.hue(Hue::Gold)),
            None => (text!("about-name"), canvas.palette.dim),
        };
        pen.text_within(remark.centre(), remark.size().x, TextStyle::body(colour), words);
        page.draw(pen, Some(self.focus_in(&page)));
        let hints = [
            Hint::arrows(text!("hint-choose")),
            Hint::key(Key::Backspace, text!("hint-erase")),
            Hint::key(Key::Escape, text!("hint-cancel")),
        ];
        canvas.draw_hints(pen, hints);
    }

    fn input_context(&self) -> InputContext {
        InputContext::Typing
    }

    fn keeps_music(&self) -> bool {
        true
    }

    fn title(&self, _: &Services) -> Title {
        Title::Name
    }
}
