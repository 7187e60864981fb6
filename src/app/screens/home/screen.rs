//! What the home screen does.

use std::time::Duration;

use super::card::Card;
use super::layout::{Item, Layout, is_large};
use crate::app::Title;
use crate::app::input::Action;
use crate::app::route::{Navigation, Origin, Plan, Route, Seed};
use crate::app::screen::Screen;
use crate::app::screens::demo::Demo;
use crate::app::screens::player;
use crate::app::services::Services;
use crate::app::ui::{Hint, Page, Press, logo, surface};
use crate::games::{MODES, Mode, Poster, Setup, mode_index};
use crate::messages::text;
use crate::scene::{Scene, TextStyle};
use crate::settings::Key;
use crate::sound::{Music, MusicTheme};

const LOGO_SCALE: f32 = 0.72;

pub struct HomeScreen {
    /// By mode. Only a large card has one.
    demos: Vec<Option<Demo>>,
    focus: Item,
    /// The last mode that had the focus or the pointer. It is described, and its demo plays.
    shown: &'static Mode,
    /// A tour that was asked for before the folder of runs said which stage is next.
    waiting: Option<&'static Mode>,
}

/// What a mode's card starts: the next stage of its tour, or else a run with the last options.
fn next_setup(mode: &'static Mode, services: &Services) -> Setup {
    let chosen = services.settings.get().setup(mode);
    let Some(tour) = chosen.tour() else { return chosen };
    let suggested = services.records.progress(mode).and_then(|progress| progress.suggested());
    let stage = suggested.or(tour.stages().next());
    stage.and_then(|stage| chosen.with_stage(stage)).unwrap_or(chosen)
}

impl HomeScreen {
    pub fn new(mode: &'static Mode, services: &Services) -> Self {
        let demo_of = |&mode| is_large(mode).then(|| Demo::posed(next_setup(mode, services)));
        let demos = MODES.iter().map(demo_of).collect();
        Self { demos, focus: Item::Card(mode), shown: mode, waiting: None }
    }

    fn focus_in(&self, page: &Page<Item>) -> usize {
        page.index_of(|&item| item == self.focus).unwrap_or(0)
    }

    fn play(&mut self, mode: &'static Mode, services: &Services) -> Option<Navigation> {
        let setup = next_setup(mode, services);
        let must_wait = setup.is_stage() && !services.records.has_read_the_folder();
        self.waiting = must_wait.then_some(mode);
        (!must_wait).then(|| Origin::New(Plan { setup, seed: Seed::Fresh }).into())
    }

    fn hints(&self, page: &Page<Item>) -> Vec<Hint> {
        let mut hints = vec![Hint::arrows(text!("hint-choose"))];
        if let Item::Card(_) = self.focus {
            hints.push(Hint::key(Key::Enter, text!("hint-play")));
            if let Some(Item::Map(_) | Item::FreePlay(_)) = page.item(self.focus_in(page) + 1) {
                hints.push(Hint::key(Key::Tab, text!("hint-more")));
            }
        }
        hints
    }
}

impl Item {
    fn mode(self) -> Option<&'static Mode> {
        match self {
            Self::Card(mode) | Self::Map(mode) | Self::FreePlay(mode) => Some(mode),
            _ => None,
        }
    }
}

impl Screen for HomeScreen {
    fn act(&mut self, action: Action, services: &mut Services) -> Option<Navigation> {
        match action {
            Action::NextPlayer => return player::press(1, services),
            Action::Back | Action::Move(_) | Action::Click => self.waiting = None,
            _ => {}
        }
        let page = Layout::new(services).page;
        let mut focus = self.focus_in(&page);
        let press = page.act(action, &mut focus, &mut services.sounds);
        // A click on the name or on Scores leaves Enter to go on with the game.
        let focused = page.item(focus)?;
        if action != Action::Click || focused.mode().is_some() {
            self.focus = focused;
        }
        self.shown = page.hovered().unwrap_or(self.focus).mode().unwrap_or(self.shown);

        let Press { item, step } = press?;
        self.waiting = None;
        if let Some(mode) = item.mode() {
            self.focus = Item::Card(mode);
            services.settings.change(|settings| settings.mode = mode);
        }
        match item {
            Item::Card(mode) => self.play(mode, services),
            Item::Map(mode) => Some(Route::Map(Setup::new(mode)).into()),
            Item::FreePlay(mode) => Some(Route::FreePlay(mode).into()),
            Item::Name => player::press(step, services),
            Item::Scores => Some(Route::Scores(None).into()),
            Item::Settings => Some(Route::Settings.into()),
            Item::Quit => Some(Navigation::Quit),
        }
    }

    fn refresh(&mut self, services: &mut Services) -> Option<Navigation> {
        for demo in self.demos.iter_mut().flatten() {
            let setup = next_setup(demo.setup().mode, services);
            if demo.setup() != setup {
                *demo = Demo::posed(setup);
            }
        }
        self.play(self.waiting?, services)
    }

    fn come_back(&mut self, services: &mut Services) {
        // The next press goes on with the game that has just been left.
        if self.focus.mode().is_none() {
            self.focus = Item::Card(services.settings.get().mode);
        }
    }

    fn is_moving(&self) -> bool {
        is_large(self.shown)
    }

    fn rests_when_alone(&self) -> bool {
        true
    }

    fn advance(&mut self, elapsed: Duration, _: &mut Services) {
        if let Some(demo) = &mut self.demos[mode_index(self.shown)] {
            demo.advance(elapsed);
        }
    }

    fn music(&self) -> Option<Music> {
        Some(Music { theme: MusicTheme::Menu, variation: 0, intensity: 2 })
    }

    fn draw(&self, services: &Services, scene: &mut Scene) {
        let canvas = services.canvas();
        let Layout { logo, cards, blurb, page } = Layout::new(services);
        let pen = &mut canvas.begin_with(scene, |pen| {
            logo::draw(&mut pen.scaled(logo, LOGO_SCALE), logo);
            cards.iter().for_each(|&card| surface::draw_shadow(pen, card));
        });
        for (index, (&mode, &rect)) in MODES.iter().zip(&cards).enumerate() {
            let card = Card {
                rect,
                setup: next_setup(mode, services),
                is_focused: self.focus == Item::Card(mode),
                is_hovered: page.hovered() == Some(Item::Card(mode)),
            };
            if let Some(demo) = &self.demos[index] {
                card.draw_large(pen, demo, services);
            }
            if let Poster::Emblem(emblem) = mode.poster {
                card.draw_small(pen, emblem, services);
            }
        }
        page.draw(pen, Some(self.focus_in(&page)));
        if let Some(at) = blurb {
            let words =
                if self.waiting.is_some() { text!("reading-runs") } else { self.shown.blurb() };
            pen.text_within(at, canvas.size.x - 80.0, TextStyle::body(canvas.palette.text), words);
        }
        let mut hints = self.hints(&page);
        // A tall window has room for one line.
        if !canvas.is_tall() {
            hints.extend([Hint::key(Key::M, text!("hint-mute")), Hint::fullscreen()]);
        }
        canvas.draw_hints(pen, hints);
    }

    fn title(&self, _: &Services) -> Title {
        Title::Home
    }
}
