//! The screen on which the four sets of keys are bound.

use crate::app::Title;
use crate::app::input::{Action, InputContext, KeyPress, Keyboard, has_fixed_job};
use crate::app::route::Navigation;
use crate::app::screen::Screen;
use crate::app::services::Services;
use crate::app::ui::{Cell, Column, Hint, Page, Weight, surface};
use crate::geometry::{Direction, Rect, vec2};
use crate::messages::{Text, label, text};
use crate::scene::{Align, Hue, Scene, TextStyle};
use crate::settings::{Bindings, Key, KeySet};

const TOP: f32 = 112.0;
const PADDING: f32 = 18.0;
const TILE_PADDING: f32 = 16.0;
const TILE_HEIGHT: f32 = 56.0;
/// In a tall window the sets stand two above two, in lower tiles.
const TALL_TILE_HEIGHT: f32 = 52.0;

#[derive(Default)]
pub struct KeyBindingsScreen {
    focus: usize,
    /// The job that the next key will get.
    listening: Option<Job>,
    /// What came of the last key.
    remark: Option<Text>,
}

#[derive(Clone, Copy, PartialEq)]
enum Job {
    Steer(KeySet, Direction),
    Action(KeySet),
}

#[derive(Clone, Copy)]
enum Item {
    Bind(Job),
    Reset,
    Back,
}

struct Layout {
    panel: Rect,
    /// By key set.
    heads: Vec<Rect>,
    remark: Rect,
    page: Page<Item>,
}

impl KeyBindingsScreen {
    fn layout(&self, services: &Services) -> Layout {
        let canvas = services.canvas();
        let mut page = Page::new(canvas);
        let mut outer = canvas.column(TOP, canvas.size.x);
        let corner = outer.corner + vec2(PADDING, PADDING);
        let mut column = Column { corner, width: outer.width - 2.0 * PADDING };
        let across = if canvas.is_tall() { 2 } else { KeySet::ALL.len() };
        let tile_height = if canvas.is_tall() { TALL_TILE_HEIGHT } else { TILE_HEIGHT };
        let mut heads = Vec::new();
        for sets in KeySet::ALL.chunks(across) {
            heads.extend(column.grid(across, across, TextStyle::LINE));
            for direction in Direction::ALL.map(Some).into_iter().chain([None]) {
                for (rect, &set) in column.grid(across, across, tile_height).into_iter().zip(sets) {
                    let job =
                        direction.map_or(Job::Action(set), |direction| Job::Steer(set, direction));
                    page.tile(Item::Bind(job), rect, self.cells(job, rect, services));
                }
            }
        }
        let remark = column.row(40.0);
        let panel = outer.row(column.corner.y - TOP);
        let buttons = [(Item::Reset, text!("reset")), (Item::Back, text!("back"))];
        page.buttons(&mut outer, Weight::Usual, buttons);
        Layout { panel, heads, remark, page }
    }

    /// The words on a job's tile.
    fn cells(&self, job: Job, tile: Rect, services: &Services) -> Vec<Cell> {
        if self.listening == Some(job) {
            return vec![Cell::bold(tile.size().x / 2.0, Align::Centre, text!("press-a-key"))];
        }
        let keys = services.settings.get().keys;
        let (name, key) = match job {
            Job::Steer(set, direction) => {
                (label("direction", direction.into()), keys.key(set, direction))
            }
            Job::Action(set) => (text!("action-key"), keys.action_key(set)),
        };
        vec![
            Cell::plain(TILE_PADDING, Align::Left, name),
            Cell::bold(
                tile.size().x - TILE_PADDING,
                Align::Right,
                services.devices.keyboard.name(key),
            ),
        ]
    }
}

/// Binds the key if it can be, and gives what the player should hear about that.
fn bind(bindings: &mut Bindings, job: Job, press: KeyPress, keyboard: &Keyboard) -> Option<Text> {
    let is_space_for_action = matches!(job, Job::Action(_)) && press.meaning == Some(Key::Space);
    if let Some(command) = press.meaning.filter(|&key| has_fixed_job(key) && !is_space_for_action) {
        return Some(text!("fixed-job", key = command.label()));
    }
    let Some(key) = press.position else { return Some(text!("cannot-bind")) };
    let in_use = text!("key-in-use", key = keyboard.name(key));
    let action_of = bindings.set_with_action_key(key);
    let steers = bindings.job_of(key).is_some();
    let outcome = match job {
        Job::Action(_) if matches!(key, Key::ShiftLeft | Key::ShiftRight) => {
            return Some(text!("no-shift"));
        }
        Job::Action(set) if steers || action_of.is_some_and(|other| other != set) => {
            return Some(in_use);
        }
        Job::Action(set) => bindings.bind_action(set, key).map(|()| None),
        Job::Steer(..) if action_of.is_some() && !steers => return Some(in_use),
        Job::Steer(set, direction) => {
            let replaced = bindings.key(set, direction);
            let swapped =
                text!("keys-swapped", key = keyboard.name(key), other = keyboard.name(replaced));
            bindings
                .bind(set, direction, key)
                .map(|()| (steers && key != replaced).then_some(swapped))
        }
    };
    outcome.unwrap_or(Some(text!("cannot-bind")))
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
                let press = self.layout(services).page.act(
                    action,
                    &mut self.focus,
                    &mut services.sounds,
                )?;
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
        let accent = canvas.accent(Hue::Cyan);
        let layout = self.layout(services);
        let pen = &mut canvas.begin(scene);
        canvas.draw_heading(pen, text!("key-bindings"));
        surface::draw_panel(pen, layout.panel);
        for (number, head) in (1_u32..).zip(&layout.heads) {
            pen.text(head.centre(), TextStyle::label(accent), text!("key-set", number = number));
        }
        layout.page.draw(pen, Some(self.focus));
        let at = layout.remark.centre();
        match &self.remark {
            Some(remark) => pen.text(at, TextStyle::body(palette.hue(Hue::Gold)), remark),
            None => pen.text(at, TextStyle::body(palette.dim), text!("about-key-sets")),
        }
        if self.listening.is_some() {
            canvas.draw_hints(pen, [Hint::key(Key::Escape, text!("hint-cancel"))]);
        } else {
            let hints = [
                Hint::arrows(text!("hint-choose")),
                Hint::key(Key::Enter, text!("hint-rebind")),
                Hint::key(Key::Escape, text!("hint-back")),
            ];
            canvas.draw_hints(pen, hints);
        }
    }

    fn keeps_music(&self) -> bool {
        true
    }

    fn title(&self, _: &Services) -> Title {
        Title::KeyBindings
    }

    fn input_context(&self) -> InputContext {
        if self.listening.is_some() { InputContext::Binding } else { InputContext::Menu }
    }
}
