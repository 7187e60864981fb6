//! The screen on which the two sets of keys are bound.

use crate::app::Title;
use crate::app::input::{Action, InputContext, KeyPress, Keyboard, Steer, has_fixed_job};
use crate::app::route::Navigation;
use crate::app::screen::Screen;
use crate::app::services::Services;
use crate::app::ui::{Cell, Page};
use crate::geometry::{Direction, vec2};
use crate::messages::{Text, label, text};
use crate::scene::{Align, Hue, Scene, TextStyle};
use crate::settings::{Bindings, KeySet};

const TOP: f32 = 170.0;
const WIDTH: f32 = 680.0;
/// From a button's middle to the ends of its two words, in widths of a digit.
const HALF_SPAN: f32 = 9.5;

#[derive(Default)]
pub struct KeyBindingsScreen {
    focus: usize,
    /// The job that the next key will get.
    listening: Option<Steer>,
    /// What came of the last key.
    remark: Option<Text>,
}

#[derive(Clone, Copy)]
enum Item {
    Bind(Steer),
    Reset,
    Back,
}

impl KeyBindingsScreen {
    fn page(&self, services: &Services) -> Page<Item> {
        let canvas = services.canvas();
        let bindings = services.settings.get().keys;
        let mut page = Page::new(canvas);
        let mut column = canvas.column(TOP, WIDTH);
        for direction in Direction::ALL {
            for (rect, set) in column.grid(2, 2, 60.0).into_iter().zip(KeySet::BOTH) {
                let job = Steer { set, direction };
                let key = if self.listening == Some(job) {
                    text!("press-a-key")
                } else {
                    services.devices.keyboard.name(bindings.key(set, direction))
                };
                let cells = vec![
                    Cell {
                        text: label("direction", direction.into()),
                        offset: -HALF_SPAN,
                        align: Align::Left,
                    },
                    Cell { text: key, offset: HALF_SPAN, align: Align::Right },
                ];
                page.button_with_cells(Item::Bind(job), rect, cells);
            }
        }
        column.row(70.0);
        page.buttons(
            column.grid(2, 2, 52.0),
            [(Item::Reset, text!("reset")), (Item::Back, text!("back"))],
        );
        page
    }
}

/// Binds the key if it can be, and gives what the player should hear about that.
fn bind(bindings: &mut Bindings, job: Steer, press: KeyPress, keyboard: &Keyboard) -> Option<Text> {
    if let Some(command) = press.meaning.filter(|&meaning| has_fixed_job(meaning)) {
        return Some(text!("fixed-job", key = command.label()));
    }
    let Some(key) = press.position else { return Some(text!("cannot-bind")) };
    let replaced = bindings.key(job.set, job.direction);
    let swaps = key != replaced && bindings.meaning(key).is_some();
    match bindings.bind(job.set, job.direction, key) {
        Err(_) => Some(text!("cannot-bind")),
        Ok(()) if swaps => {
            Some(text!("keys-swapped", key = keyboard.name(key), other = keyboard.name(replaced)))
        }
        Ok(()) => None,
    }
}

impl Screen for KeyBindingsScreen {
    fn act(&mut self, action: Action, services: &mut Services) -> Option<Navigation> {
        match (self.listening, action) {
            (Some(job), Action::Bind(press)) => {
                self.listening = None;
                let keyboard = &services.devices.keyboard;
                services
                    .settings
                    .change(|it| self.remark = bind(&mut it.keys, job, press, keyboard));
            }
            (Some(_), Action::Back | Action::Click) => self.listening = None,
            (Some(_), _) => {}
            (None, Action::Back) => return Some(Navigation::Back),
            (None, _) => {
                let press =
                    self.page(services).act(action, &mut self.focus, &mut services.sounds)?;
                self.remark = None;
                match press.item {
                    Item::Bind(job) => self.listening = Some(job),
                    Item::Reset => services.settings.change(|it| it.keys = Bindings::default()),
                    Item::Back => return Some(Navigation::Back),
                }
            }
        }
        None
    }

    fn draw(&self, services: &Services, scene: &mut Scene) {
        let canvas = services.canvas();
        let palette = canvas.palette;
        let pen = &mut canvas.begin(scene);
        canvas.draw_heading(pen, text!("key-bindings"));
        let heads = canvas.column(TOP - 44.0, WIDTH).grid(2, 2, 40.0);
        for (head, name) in heads.into_iter().zip([text!("first-key-set"), text!("second-key-set")])
        {
            pen.text(head.centre(), TextStyle::body(palette.dim), name);
        }
        self.page(services).draw(pen, Some(self.focus), palette.hue(Hue::Cyan));
        if let Some(remark) = &self.remark {
            pen.text(
                vec2(canvas.size.x / 2.0, TOP + 322.0),
                TextStyle::body(palette.hue(Hue::Gold)),
                remark,
            );
        }
        if self.listening.is_some() {
            canvas.draw_hints(pen, [text!("hint-cancel")]);
        } else {
            canvas.draw_hints(
                pen,
                [text!("hint-arrows-choose"), text!("hint-enter-rebinds"), text!("hint-back")],
            );
        }
    }

    fn title(&self) -> Title {
        Title::KeyBindings
    }

    fn input_context(&self) -> InputContext {
        if self.listening.is_some() { InputContext::Binding } else { InputContext::Menu }
    }
}
