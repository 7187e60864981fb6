//! The first screen: a card for each mode, and the chosen one's options.

use super::option_choosers;
use crate::app::Title;
use crate::app::input::Action;
use crate::app::route::{Navigation, Origin, Plan, Route, Seed};
use crate::app::screen::Screen;
use crate::app::services::Services;
use crate::app::storage::SettingsStore;
use crate::app::ui::{Canvas, Page, Press};
use crate::effects::{AnimatedGame, Look};
use crate::games::display::FrameState;
use crate::games::{FIELD, MODES, Mode, Setup, Ticks, cycle, mode_index};
use crate::geometry::{Rect, Vec2, vec2};
use crate::messages::{Text, text};
use crate::runs::Table;
use crate::scene::{Align, Pen, RoundedRect, Scene, TextStyle, wrap};
use crate::settings::Settings;
use crate::sound::Sfx;

const NAME_HEIGHT: f32 = 66.0;
const POSTER_SEED: u64 = 7;

pub struct MenuScreen {
    mode: &'static Mode,
    focus: usize,
    /// By mode.
    posters: Vec<AnimatedGame>,
}

#[derive(Clone, Copy)]
enum Item {
    Cards,
    Option(usize),
    Play,
    Daily,
    Scores,
    Settings,
    Quit,
}

struct Layout {
    cards: Vec<Rect>,
    words: Rect,
    page: Page<Item>,
}

/// A game, played by its own demo up to a telling moment.
fn pose(setup: Setup) -> AnimatedGame {
    let mut animated = AnimatedGame::new(setup.start(POSTER_SEED), Ticks(0));
    for _ in 0..setup.mode.poster.ticks.0 {
        if animated.game().standing().ending.is_none() {
            animated.tick(animated.game().demo_input(), &mut |_| {});
        }
    }
    animated
}

/// The part of the field that has `size` and lies around `focus`, as far as the edges allow.
fn crop(focus: Vec2, size: Vec2) -> Rect {
    let keep_in =
        |at: f32, side: f32, field: f32| at.min(field - side / 2.0).max(side.min(field) / 2.0);
    Rect::around(
        vec2(keep_in(focus.x, size.x, FIELD.max.x), keep_in(focus.y, size.y, FIELD.max.y)),
        size,
    )
}

impl MenuScreen {
    pub fn new(mode: &'static Mode, settings: &Settings) -> Self {
        let posters = MODES.iter().map(|mode| pose(settings.setup(mode))).collect();
        Self { mode, focus: 0, posters }
    }

    fn layout(&self, canvas: Canvas, setup: Setup) -> Layout {
        let tall = canvas.is_tall();
        let mut page = Page::new(canvas);
        let mut column = canvas.column(146.0, canvas.size.x);
        let across = if tall { MODES.len().div_ceil(2) } else { MODES.len() };
        let cards = column.grid(MODES.len(), across, if tall { 200.0 } else { 262.0 });
        page.custom(Item::Cards, cards[0]);
        column.tight_row(10.0);
        let words = column.row(TextStyle::LINE * if tall { 3.0 } else { 2.0 });

        let options = self.mode.options.len();
        let across = if tall { 1 } else { options.max(1) };
        let mut choosers = canvas.column(column.corner.y + 8.0, 480.0 * across as f32);
        option_choosers::add(&mut page, choosers.grid(options, across, 52.0), setup, Item::Option);

        let mut buttons = vec![(Item::Play, text!("play"))];
        buttons.extend(self.mode.is_contested().then(|| (Item::Daily, text!("daily"))));
        buttons.push((Item::Scores, text!("scores")));
        buttons.push((Item::Settings, text!("settings")));
        buttons.push((Item::Quit, text!("quit")));
        let mut foot =
            canvas.column(canvas.size.y - if tall { 256.0 } else { 122.0 }, canvas.size.x);
        let across = if tall { buttons.len().div_ceil(2) } else { buttons.len() };
        page.buttons(foot.grid(buttons.len(), across, 52.0), buttons);
        Layout { cards, words, page }
    }

    fn play(&self, seed: Seed, settings: &mut SettingsStore) -> Navigation {
        settings.change(|settings| settings.mode = self.mode);
        Origin::New(Plan { setup: settings.get().setup(self.mode), seed }).into()
    }

    fn draw_card(&self, pen: &mut Pen, canvas: Canvas, look: Look, mode: &Mode, card: Rect) {
        let palette = look.palette;
        let accent = palette.hue(mode.hue);
        let chosen = mode == self.mode;
        let focused = chosen && self.focus == 0;
        let rounded = RoundedRect::new(card, 12.0);
        if focused {
            pen.rounded(rounded, accent.mixed(palette.background, 0.12));
        } else {
            let hovered = canvas.hover.is_some_and(|at| card.contains(at));
            pen.rounded(rounded, palette.panel);
            let edge = if chosen || hovered { accent } else { palette.line };
            pen.rounded(rounded.outline(if chosen { 5.0 } else { 2.0 }), edge);
        }

        let poster = &self.posters[mode_index(mode)];
        let frame = Rect { max: card.max - vec2(0.0, NAME_HEIGHT - 10.0), ..card }.grown(-10.0);
        // While an option is being chosen, the whole field shows what it does.
        let choosing = chosen && (1..=mode.options.len()).contains(&self.focus);
        let zoom = if choosing { 1.0 } else { mode.poster.zoom };
        let subject =
            crop(poster.game().focus(), frame.size() * (FIELD.max.x / zoom / frame.size().x));
        pen.block(frame, poster.game().background(palette));
        poster.draw_field(
            &mut pen.miniature(subject, frame),
            look.intensity,
            FrameState::default(),
        );

        let fits = |mode: &&Mode| {
            pen.text_width(TextStyle::heading(accent), mode.title()) <= frame.size().x
        };
        let style = if MODES.iter().all(fits) { TextStyle::heading } else { TextStyle::body };
        let at = vec2(card.centre().x, card.max.y - NAME_HEIGHT / 2.0);
        pen.text(at, style(if focused { palette.background } else { accent }), mode.title());
    }
}

/// The best score, and today's if there is one.
fn bests(setup: Setup, services: &Services) -> Text {
    let best_of = |day| {
        services.records.board().best(Table { setup, day }).map(|run| run.header.ranked_scores())
    };
    let best = best_of(None).map_or(text!("no-best"), |score| text!("best", score = score));
    match best_of(Some(services.clock.today())) {
        Some(score) => text!("best-and-daily", best = best, score = score),
        None => best,
    }
}

impl Screen for MenuScreen {
    fn act(&mut self, action: Action, services: &mut Services) -> Option<Navigation> {
        let canvas = services.canvas();
        let setup = services.settings.get().setup(self.mode);
        let layout = self.layout(canvas, setup);
        if action == Action::Click
            && let Some(pointer) = canvas.pointer
            && let Some(index) = layout.cards.iter().position(|card| card.contains(pointer))
        {
            services.sounds.play(Sfx::Select);
            let was_chosen = self.mode == MODES[index];
            self.mode = MODES[index];
            self.focus = 0;
            return was_chosen.then(|| self.play(Seed::Fresh, &mut services.settings));
        }
        let Press { item, step } =
            layout.page.act(action, &mut self.focus, &mut services.sounds)?;
        match item {
            Item::Cards if step != 0 => {
                self.mode = cycle(MODES, self.mode, step);
                None
            }
            Item::Option(option) if step != 0 => {
                let setup = setup.cycled(option, step);
                services.settings.change(|settings| settings.set_options(setup));
                self.posters[mode_index(self.mode)] = pose(setup);
                None
            }
            Item::Play | Item::Cards | Item::Option(_) => {
                Some(self.play(Seed::Fresh, &mut services.settings))
            }
            Item::Daily => Some(self.play(Seed::Daily, &mut services.settings)),
            Item::Scores => Some(Route::Scores(Table { setup, day: None }).into()),
            Item::Settings => Some(Route::Settings.into()),
            Item::Quit => Some(Navigation::Quit),
        }
    }

    fn draw(&self, services: &Services, scene: &mut Scene) {
        let canvas = services.canvas();
        let settings = services.settings.get();
        let setup = settings.setup(self.mode);
        let layout = self.layout(canvas, setup);
        let palette = canvas.palette;
        let accent = palette.hue(self.mode.hue);
        let middle = canvas.size.x / 2.0;
        let pen = &mut canvas.begin(scene);

        // The logo is the same in every language.
        pen.text(vec2(middle, 72.0), TextStyle::title(palette.text).aligned(Align::Right), "blip");
        pen.text(vec2(middle, 72.0), TextStyle::title(accent).aligned(Align::Left), "cade");
        for (mode, &card) in MODES.iter().zip(&layout.cards) {
            self.draw_card(pen, canvas, settings.look(), mode, card);
        }
        let mut at = vec2(middle, layout.words.min.y + TextStyle::LINE / 2.0);
        for line in wrap(&self.mode.blurb(), layout.words.size().x) {
            pen.text(at, TextStyle::body(palette.text), line);
            at.y += TextStyle::LINE;
        }
        pen.text(at, TextStyle::body(accent), bests(setup, services));
        layout.page.draw(pen, Some(self.focus), accent);
        let hints = [
            text!("hint-arrows-choose"),
            text!("hint-enter-plays"),
            text!("hint-mute"),
            text!("hint-fullscreen"),
        ];
        canvas.draw_hints(pen, hints);
    }

    fn title(&self) -> Title {
        Title::Menu
    }
}
