//! The screen on which the player's name is typed, or put together with the mouse.

use crate::app::Title;
use crate::app::input::{Action, InputContext};
use crate::app::route::Navigation;
use crate::app::screen::Screen;
use crate::app::services::Services;
use crate::app::ui::{Canvas, Cell, Column, Hint, Page, Weight, cycle, surface};
use crate::geometry::{Rect, Vec2, vec2};
use crate::messages::{Language, text};
use crate::runs::PlayerName;
use crate::scene::{Align, Hue, Pen, Scene, TextStyle, can_write, measure};
use crate::settings::Key;
use crate::sound::Sfx;

const TOP: f32 = 104.0;
const WIDTH: f32 = 1040.0;
const PADDING: f32 = 18.0;
const FIELD_HEIGHT: f32 = 68.0;
/// The room at each end of the field, of which the right one has the count of letters.
const COUNT_WIDTH: f32 = 100.0;
const TILE_HEIGHT: f32 = 46.0;
const DIGITS_AND_MARKS: &str = "0123456789-.";
/// The names of the household that are offered.
const KNOWN_NAMES: usize = 4;

pub struct NameScreen {
    typed: String,
    /// Whose letters are on the tiles.
    alphabet: Language,
    /// Whether the next tile gives the other case than is usual at its place.
    is_shifted: bool,
    known_names: Vec<PlayerName>,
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
    page: Page<Item>,
}

impl NameScreen {
    pub fn new(services: &Services) -> Self {
        let name = services.settings.get().name;
        let mut known_names = services.records.board().names();
        known_names.retain(|&known| Some(known) != name);
        known_names.truncate(KNOWN_NAMES);
        Self {
            typed: name.map_or(String::new(), |name| name.as_str().to_owned()),
            alphabet: services.settings.language(),
            is_shifted: false,
            known_names,
            focus: None,
        }
    }

    fn layout(&self, canvas: Canvas) -> Layout {
        let mut page = Page::new(canvas);
        let mut outer = canvas.column(TOP, WIDTH);
        let corner = outer.corner + Vec2::splat(PADDING);
        let mut inside = Column { corner, width: outer.width - 2.0 * PADDING };
        let field = inside.row(FIELD_HEIGHT);
        let mut add_tile = |item, rect: Rect, words: String| {
            page.tile(
                item,
                rect,
                vec![Cell::name(rect.size().x / 2.0, Align::Centre, words.into(), rect.size().x)],
            );
        };

        let widths =
            Vec::from_iter(self.known_names.iter().map(|it| measure(it.as_str()) + PADDING));
        for (rect, &name) in inside.flow(&widths, TILE_HEIGHT).into_iter().zip(&self.known_names) {
            add_tile(Item::Known(name), rect, name.as_str().to_owned());
        }
        let letters = self.letters();
        let across = if canvas.is_tall() { 8 } else { 13 };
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
        page.buttons(&mut inside, Weight::Quiet, keys);

        let panel = outer.row(inside.corner.y + PADDING / 2.0 - TOP);
        let buttons = [(Item::Done, text!("done")), (Item::Cancel, text!("cancel"))];
        page.buttons(&mut outer, Weight::Usual, buttons);
        Layout { panel, field, page }
    }

    /// In the case that comes next: a word starts with a capital.
    fn letters(&self) -> Vec<char> {
        let alphabet = self.alphabet.say(|| text!("alphabet"));
        let starts_word = self.typed.is_empty() || self.typed.ends_with([' ', '-']);
        let letters = if starts_word != self.is_shifted {
            alphabet.to_uppercase()
        } else {
            alphabet.to_string()
        };
        letters.chars().chain(DIGITS_AND_MARKS.chars()).collect()
    }

    /// Says whether the name could take it.
    fn append(&mut self, character: char) -> bool {
        let is_taken = self.typed.chars().count() < PlayerName::MAX_LETTERS && can_write(character);
        if is_taken {
            self.typed.push(character);
            self.is_shifted = false;
        }
        is_taken
    }

    fn focus_in(&self, page: &Page<Item>) -> usize {
        self.focus.or(page.place_of(|&item| item == Item::Done)).unwrap_or(0)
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
        if matches!(action, Action::Move(_)) {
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
        let large = TextStyle::heading(palette.text).in_text_face();
        let style = pen.fitted(large, &self.typed, field.size().x - 2.0 * COUNT_WIDTH);
        pen.text(field.centre(), style, &self.typed);
        let caret = field.centre() + vec2(pen.text_width(style, &self.typed) / 2.0 + 5.0, 0.0);
        pen.block(Rect::around(caret, vec2(3.0, 44.0)), palette.hue(Hue::Gold));
    }
}

impl Screen for NameScreen {
    fn act(&mut self, action: Action, services: &mut Services) -> Option<Navigation> {
        match self.item_for(action, services)? {
            Item::Known(name) => self.typed = name.as_str().to_owned(),
            Item::Letter(character) => {
                if !self.append(character) {
                    services.sounds.play_instead(Sfx::Wall, &[Sfx::Select]);
                }
            }
            Item::Shift => self.is_shifted = !self.is_shifted,
            Item::Alphabet => {
                self.alphabet = cycle(Language::all(), self.alphabet, 1);
                // Alphabets differ in length, so the button has moved in the list.
                let page = self.layout(services.canvas()).page;
                self.focus = self.focus.and(page.place_of(|&item| item == Item::Alphabet));
            }
            Item::Erase => _ = self.typed.pop(),
            Item::Done => {
                services.settings.change(|it| it.name = PlayerName::new(self.typed.trim()));
                return Some(Navigation::Back);
            }
            Item::Cancel => return Some(Navigation::Back),
        }
        None
    }

    fn draw(&self, services: &Services, scene: &mut Scene) {
        let canvas = services.canvas();
        let accent = canvas.accent(Hue::Gold);
        let Layout { panel, field, page } = self.layout(canvas);
        let pen = &mut canvas.begin(scene);
        canvas.draw_heading(pen, text!("your-name"), accent);
        surface::draw_panel(pen, panel, accent);
        self.draw_field(pen, field);
        page.draw(pen, Some(self.focus_in(&page)), accent);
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
