//! A mode outside its tour: its options, the button that starts it with them, and its best runs.

use std::time::Duration;

use super::demo::Demo;
use super::option_choosers;
use crate::app::Title;
use crate::app::input::Action;
use crate::app::route::{Navigation, Origin, Plan, Seed};
use crate::app::screen::Screen;
use crate::app::services::Services;
use crate::app::ui::{Canvas, Cell, Column, Hint, MARGIN, Page, Press, Weight, surface};
use crate::games::Setup;
use crate::geometry::{Rect, vec2};
use crate::messages::{label, text};
use crate::runs::{League, RunKind, Table};
use crate::scene::{Align, Hue, Pen, Scene, TextStyle, wrap};
use crate::settings::Key;

const TOP: f32 = 112.0;
const PANEL_WIDTH: f32 = 420.0;
const PADDING: f32 = 24.0;
const CHOOSER_HEIGHT: f32 = 46.0;
const PODIUM_RANKS: usize = 3;

pub struct FreePlayScreen {
    /// Its setup is the one that is chosen.
    demo: Demo,
    focus: Item,
}

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Option(usize),
    Play,
    Daily,
    Back,
}

struct Layout {
    picture: Rect,
    podium: Rect,
    panel: Rect,
    /// The part of the panel above its controls.
    words: Rect,
    page: Page<Item>,
}

impl FreePlayScreen {
    pub fn new(setup: Setup) -> Self {
        Self { demo: Demo::of_whole_field(setup), focus: Item::Play }
    }

    /// The panel stands beside the picture, or under it in a tall window.
    fn layout(&self, canvas: Canvas) -> Layout {
        let right = canvas.size.x - MARGIN;
        let width = right - MARGIN - if canvas.is_tall() { 0.0 } else { PANEL_WIDTH + 20.0 };
        let mut left = Column { corner: vec2(MARGIN, TOP), width };
        let picture = left.row(if canvas.is_tall() { 350.0 } else { 428.0 });
        let podium = left.row(if canvas.is_tall() { 76.0 } else { 104.0 });
        let panel = match canvas.is_tall() {
            true => Rect { min: left.corner, max: vec2(right, 1036.0) },
            false => Rect { min: vec2(right - PANEL_WIDTH, TOP), max: vec2(right, podium.max.y) },
        };
        let inside = panel.grown(-PADDING);
        let (page, top) =
            Page::standing_on(canvas, inside, |page, column| self.add_controls(page, column));
        Layout {
            picture,
            podium,
            panel,
            words: Rect { max: vec2(inside.max.x, top), ..inside },
            page,
        }
    }

    fn add_controls(&self, page: &mut Page<Item>, column: &mut Column) {
        let setup = self.demo.setup();
        let options = setup.mode.options.len();
        let across = if column.width > PANEL_WIDTH && options > 2 { 2 } else { 1 };
        option_choosers::add(
            page,
            column.grid(options, across, CHOOSER_HEIGHT),
            setup,
            Item::Option,
        );
        column.corner.y += 4.0;
        page.buttons(column, Weight::Main, [(Item::Play, text!("play"))]);
        let daily = setup.mode.has_daily_and_races().then(|| (Item::Daily, text!("daily")));
        page.buttons(column, Weight::Usual, daily.into_iter().chain([(Item::Back, text!("back"))]));
    }

    /// How it is played and today's best, as far as there is room.
    fn draw_words(&self, pen: &mut Pen, area: Rect, services: &Services) {
        let palette = pen.palette;
        let setup = self.demo.setup();
        let daily = Table { setup, league: League::Daily(services.clock.today()) };
        let mut paragraphs = vec![(label("about-free-play", setup.mode.name), palette.text)];
        if setup.helped_by(services.settings.get().assists).is_assisted() {
            paragraphs.push((text!("assists-are-on"), palette.dim));
        } else if let Some(run) = services.records.board().best(daily) {
            let best = text!("daily-best", score = run.header.ranked_scores());
            paragraphs.push((best, palette.hue(Hue::Gold)));
        }
        let mut at = area.min + vec2(0.0, 10.0);
        for (words, colour) in paragraphs {
            for line in wrap(&words, area.size().x) {
                if at.y + TextStyle::LINE / 2.0 < area.max.y {
                    pen.text(at, TextStyle::body(colour).aligned(Align::Left), line);
                }
                at.y += TextStyle::LINE;
            }
            at.y += 8.0;
        }
    }

    /// The best runs of the table that a new run would enter.
    fn draw_podium(&self, pen: &mut Pen, podium: Rect, services: &Services) {
        let palette = pen.palette;
        let setup = self.demo.setup().helped_by(services.settings.get().assists);
        let top = services.records.board().top(Table::of(setup, RunKind::Fresh));
        surface::draw_panel(pen, podium);
        if top.is_empty() {
            let is_known = services.records.has_read_the_folder();
            let words = if is_known { text!("no-best") } else { text!("reading-runs") };
            return pen.text(podium.centre(), TextStyle::body(palette.dim), words);
        }
        for (index, run) in top.iter().take(PODIUM_RANKS).enumerate() {
            let tile = podium.grown(-8.0).column(index, PODIUM_RANKS, 0.0);
            let header = run.header;
            let who = header.name.map_or(text!("guest"), Into::into);
            let room = tile.size().x - 60.0;
            Cell::rank(30.0, index + 1).draw(pen, tile, palette.text, palette.dim);
            let score = Cell::score(58.0, Align::Left, header.ranked_scores().to_string().into());
            score.draw(pen, tile.moved(vec2(0.0, -14.0)), palette.text, palette.dim);
            let name = Cell::name(58.0, Align::Left, who, room);
            name.draw(pen, tile.moved(vec2(0.0, 15.0)), palette.dim, palette.dim);
        }
    }
}

impl Screen for FreePlayScreen {
    fn act(&mut self, action: Action, services: &mut Services) -> Option<Navigation> {
        if action == Action::Back {
            return Some(Navigation::Back);
        }
        let page = self.layout(services.canvas()).page;
        let mut focus = page.index_of(|&item| item == self.focus)?;
        let press = page.act(action, &mut focus, &mut services.sounds);
        self.focus = page.item(focus)?;
        let Press { item, step } = press?;
        let setup = self.demo.setup();
        let play = |seed| Some(Origin::New(Plan { setup, seed }).into());
        match item {
            Item::Option(option) if step != 0 => {
                let setup = setup.cycled(option, step);
                services.settings.change(|settings| settings.set_options(setup));
                self.demo = Demo::of_whole_field(setup);
                None
            }
            Item::Play | Item::Option(_) => play(Seed::Fresh),
            Item::Daily => play(Seed::Daily),
            Item::Back => Some(Navigation::Back),
        }
    }

    fn is_moving(&self) -> bool {
        true
    }

    fn rests_when_alone(&self) -> bool {
        true
    }

    fn advance(&mut self, elapsed: Duration, _: &mut Services) {
        self.demo.advance(elapsed);
    }

    fn keeps_music(&self) -> bool {
        true
    }

    fn draw(&self, services: &Services, scene: &mut Scene) {
        let canvas = services.canvas();
        let mode = self.demo.setup().mode;
        let Layout { picture, podium, panel, words, page } = self.layout(canvas);
        let pen = &mut canvas.begin_with(scene, |pen| surface::draw_shadow(pen, picture));
        let name = label("free-play", mode.name);
        canvas.draw_heading(pen, text!("free-play-of", mode = mode.title(), name = name));
        self.demo.draw(pen, surface::picture_area(picture), services.settings.get().effects);
        surface::draw_frame(pen, picture, false);
        self.draw_podium(pen, podium, services);
        surface::draw_panel(pen, panel);
        self.draw_words(pen, words, services);
        page.draw(pen, page.index_of(|&item| item == self.focus));
        let hints = [
            Hint::arrows(text!("hint-choose")),
            Hint::key(Key::Enter, text!("hint-play")),
            Hint::key(Key::Escape, text!("hint-back")),
        ];
        canvas.draw_hints(pen, hints);
    }

    fn title(&self, _: &Services) -> Title {
        Title::FreePlay(self.demo.setup().mode)
    }
}
