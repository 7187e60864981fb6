//! What the menu does, and the words in its panel.

use std::time::Duration;

use super::card::{Card, CardState};
use super::demo::Demo;
use super::layout::{Item, Layout};
use crate::app::Title;
use crate::app::input::Action;
use crate::app::route::{Navigation, Origin, Plan, Route, Seed};
use crate::app::screen::Screen;
use crate::app::services::Services;
use crate::app::storage::SettingsStore;
use crate::app::ui::{Canvas, Cell, Column, Hint, HoverIntent, Press, cycle, logo, surface};
use crate::games::{MODES, Mode, Setup, mode_index};
use crate::geometry::{Rect, vec2};
use crate::messages::text;
use crate::runs::{League, RunKind, Table};
use crate::scene::{Align, Colour, Hue, Pen, Scene, TextStyle, wrap};
use crate::settings::{Key, Settings};
use crate::sound::{Music, MusicTheme, Sfx};

/// A pointer that is first seen this soon has not moved: the window has opened under it.
const OPENING: Duration = Duration::from_secs(1);
const LINE: f32 = 28.0;
const PODIUM_ROW: f32 = 38.0;
const PODIUM_PLACES: usize = 3;

pub struct MenuScreen {
    mode: &'static Mode,
    focus: usize,
    /// By mode.
    demos: Vec<Demo>,
    shown_for: Duration,
    intent: HoverIntent,
    /// Whether the pointer has been on the selected card, and so may be on its way to the panel.
    pointer_chose: bool,
    /// The card that the pointer is crossing, to be selected if it stops there.
    crossing: Option<&'static Mode>,
    /// Whether an option has just been turned.
    shows_whole_field: bool,
}

impl MenuScreen {
    pub fn new(mode: &'static Mode, settings: &Settings) -> Self {
        Self {
            mode,
            focus: 0,
            demos: MODES.iter().map(|mode| Demo::posed(settings.setup(mode))).collect(),
            shown_for: Duration::ZERO,
            intent: HoverIntent::default(),
            pointer_chose: false,
            crossing: None,
            shows_whole_field: false,
        }
    }

    fn select(&mut self, mode: &'static Mode, settings: &Settings) {
        if mode != self.mode {
            self.demos[mode_index(self.mode)] = Demo::posed(settings.setup(self.mode));
        }
        self.mode = mode;
        self.focus = 0;
        self.crossing = None;
        self.shows_whole_field = false;
    }

    fn follow_pointer(&mut self, canvas: Canvas, layout: &Layout, services: &mut Services) {
        let Some(pointer) = canvas.pointer else { return };
        self.intent.follow(pointer, services.clock.now(), layout.panel);
        if canvas.previous_pointer.is_none() && self.shown_for < OPENING {
            return;
        }
        let pointed = layout.card_at(pointer).map(|index| MODES[index]);
        self.pointer_chose |= pointed == Some(self.mode);
        self.crossing = pointed.filter(|&mode| mode != self.mode);
        self.select_if_pointer_stays(services);
    }

    fn select_if_pointer_stays(&mut self, services: &mut Services) {
        let is_passing = self.pointer_chose && self.intent.is_passing_through(services.clock.now());
        if let Some(mode) = self.crossing.filter(|_| !is_passing) {
            self.select(mode, services.settings.get());
            self.pointer_chose = true;
            services.sounds.play(Sfx::Hover);
        }
    }

    fn play(&self, seed: Seed, settings: &mut SettingsStore) -> Navigation {
        settings.change(|settings| settings.mode = self.mode);
        Origin::New(Plan { setup: settings.get().setup(self.mode), seed }).into()
    }

    /// What a card leads to: the mode's tour, if it has one.
    fn enter(&self, settings: &mut SettingsStore) -> Navigation {
        let setup = settings.get().setup(self.mode);
        if setup.tour().is_none() {
            return self.play(Seed::Fresh, settings);
        }
        settings.change(|settings| settings.mode = self.mode);
        Route::Map(setup).into()
    }

    fn draw_cards(&self, pen: &mut Pen, layout: &Layout, services: &Services) {
        let settings = services.settings.get();
        let hovered = services.canvas().hover.and_then(|at| layout.card_at(at));
        for (index, &mode) in MODES.iter().enumerate() {
            let state = match mode == self.mode {
                true if self.focus == 0 => CardState::Focused,
                true => CardState::Selected,
                false if hovered == Some(index) => CardState::Hovered,
                false => CardState::Idle,
            };
            let table = table_to_enter(settings.setup(mode), settings);
            let board = services.records.board();
            let stars = services.records.progress(mode).map(|progress| progress.count(|_| true));
            let best = match (stars, board.best(table)) {
                _ if !services.records.has_read_the_folder() => "…".into(),
                (Some(stars), _) => text!("stars-of", earned = stars.earned, total = stars.total),
                (None, Some(run)) => text!("best", score = run.header.ranked_scores()),
                (None, None) => text!("no-best"),
            };
            let card = Card { mode, demo: &self.demos[index], best, state };
            card.draw(pen, layout.cards[index], settings.effects);
        }
    }
}

/// The table that a new run would compete in.
fn table_to_enter(setup: Setup, settings: &Settings) -> Table {
    Table::of(setup.helped_by(settings.assists), RunKind::Fresh)
}

/// The mode's name and blurb, today's best, and as much of its podium as there is room for.
fn draw_words(pen: &mut Pen, area: Rect, setup: Setup, accent: Colour, services: &Services) {
    let palette = pen.palette;
    let board = services.records.board();
    let mut column = Column { corner: area.min, width: area.size().x };
    let mut write = |height: f32, style: TextStyle, words: &str| {
        let at = vec2(area.min.x, column.tight_row(height).centre().y);
        // A mode with many options may leave no room for a line.
        if at.y < area.max.y {
            pen.text(at, pen.fitted(style.aligned(Align::Left), words, area.size().x), words);
        }
    };
    write(52.0, TextStyle::heading(accent), &setup.mode.title());
    for line in wrap(&setup.mode.blurb(), area.size().x) {
        write(LINE, TextStyle::body(palette.text), line);
    }
    let table = table_to_enter(setup, services.settings.get());
    let daily = Table { setup, league: League::Daily(services.clock.today()) };
    if table.league == League::Assisted {
        write(LINE, TextStyle::body(palette.dim), &text!("assists-are-on"));
    } else if let Some(run) = board.best(daily) {
        let words = text!("daily-best", score = run.header.ranked_scores());
        write(LINE, TextStyle::body(palette.hue(Hue::Gold)), &words);
    }

    let room = ((area.max.y - column.corner.y) / PODIUM_ROW) as usize;
    let top = board.top(table);
    // Empty places are shown only as part of a whole podium.
    let places = if room >= PODIUM_PLACES { PODIUM_PLACES } else { room.min(top.len()) };
    column.corner.y = area.max.y - places as f32 * PODIUM_ROW;
    for place in 0..places {
        let row = column.tight_row(PODIUM_ROW);
        let mut cells = vec![Cell::place(18.0, place + 1)];
        if let Some(run) = top.get(place) {
            cells.push(Cell::bold(
                50.0,
                Align::Left,
                run.header.ranked_scores().to_string().into(),
            ));
            let end = row.size().x;
            cells.push(match run.header.name {
                Some(name) => Cell::name(end, Align::Right, name.into(), end - 170.0),
                None => Cell::plain(end, Align::Right, run.header.length.to_string().into()),
            });
        } else {
            pen.dashes(
                Rect::new(row.min.x + 48.0, row.centre().y, row.size().x - 48.0, 2.0),
                24,
                palette.line,
            );
        }
        let pen = &mut pen.faded(if place < top.len() { 1.0 } else { 0.45 });
        cells.iter().for_each(|cell| cell.draw(pen, row, palette.text, palette.dim));
    }
}

impl Screen for MenuScreen {
    fn act(&mut self, action: Action, services: &mut Services) -> Option<Navigation> {
        let canvas = services.canvas();
        let setup = services.settings.get().setup(self.mode);
        let layout = Layout::new(canvas, setup);
        self.crossing = None;
        match (action, canvas.pointer.and_then(|at| layout.card_at(at))) {
            (Action::PointerMoved, _) => self.follow_pointer(canvas, &layout, services),
            (Action::Click, Some(card)) => {
                services.sounds.play(Sfx::Select);
                self.select(MODES[card], services.settings.get());
                return Some(self.enter(&mut services.settings));
            }
            _ => {}
        }
        let Press { item, step } =
            layout.page.act(action, &mut self.focus, &mut services.sounds)?;
        match item {
            Item::Cards if step != 0 => {
                self.select(cycle(MODES, self.mode, step), services.settings.get());
                self.pointer_chose = false;
                None
            }
            Item::Option(option) if step != 0 => {
                let setup = setup.cycled(option, step);
                services.settings.change(|settings| settings.set_options(setup));
                self.demos[mode_index(self.mode)].restart(setup);
                self.shows_whole_field = true;
                None
            }
            Item::Cards | Item::Tour => Some(self.enter(&mut services.settings)),
            Item::Play | Item::Option(_) => Some(self.play(Seed::Fresh, &mut services.settings)),
            Item::Daily => Some(self.play(Seed::Daily, &mut services.settings)),
            Item::Scores => {
                Some(Route::Scores(table_to_enter(setup, services.settings.get())).into())
            }
            Item::Settings => Some(Route::Settings.into()),
            Item::Quit => Some(Navigation::Quit),
        }
    }

    fn is_moving(&self) -> bool {
        true
    }

    fn rests_when_alone(&self) -> bool {
        true
    }

    fn advance(&mut self, elapsed: Duration, services: &mut Services) {
        self.shown_for += elapsed;
        self.select_if_pointer_stays(services);
        self.demos[mode_index(self.mode)].advance(elapsed, self.shows_whole_field);
    }

    fn music(&self) -> Option<Music> {
        Some(Music { theme: MusicTheme::Menu, variation: 0, intensity: 2 })
    }

    fn draw(&self, services: &Services, scene: &mut Scene) {
        let canvas = services.canvas();
        let setup = services.settings.get().setup(self.mode);
        let layout = Layout::new(canvas, setup);
        let accent = canvas.accent(self.mode.hue);
        let pen = &mut canvas.begin_with(scene, |pen| logo::draw(pen, layout.logo));
        surface::draw_panel(pen, layout.panel, accent);
        draw_words(pen, layout.words, setup, accent, services);
        layout.page.draw(pen, Some(self.focus), accent);
        self.draw_cards(pen, &layout, services);
        let hints = [
            Hint::left_right(text!("hint-game")),
            Hint::up_down(text!("hint-options")),
            Hint::key(Key::Enter, text!("hint-play")),
            Hint::key(Key::M, text!("hint-mute")),
            Hint::fullscreen(),
        ];
        canvas.draw_hints(pen, hints);
    }

    fn title(&self, _: &Services) -> Title {
        Title::Menu
    }
}
