//! The first screen: a card for each mode, and the chosen one's options.

use super::play::{Plan, Play, Seed};
use super::preferences::Preferences;
use super::scores::Scores;
use super::ui::{Canvas, Page, Press};
use super::{Button, Event, Go, Screen, Shared, Title};
use crate::effects::Show;
use crate::games::{FIELD, MODES, Mode, Moment, Setup, Ticks};
use crate::geometry::{Rect, Vec2, vec2};
use crate::runs::Table;
use crate::scene::{Align, Lettering, Pen, Scene, Slab, wrap};
use crate::sound::Tune;

const NAME_HEIGHT: f32 = 66.0;
const POSTER_SEED: u64 = 7;

pub struct Menu {
    mode: &'static Mode,
    focus: usize,
    /// By mode.
    posters: Vec<Show>,
}

#[derive(Clone, Copy)]
enum Action {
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
    page: Page<Action>,
}

/// A game, played by its own demo up to a telling moment.
fn pose(setup: Setup) -> Show {
    let mut show = Show::new(setup.mode, setup.start(POSTER_SEED), Ticks(0));
    for _ in 0..setup.mode.poster.ticks.0 {
        if show.game().standing().ending.is_none() {
            show.tick(show.game().demo_input(), &mut |_| {});
        }
    }
    show
}

impl Menu {
    pub fn new(mode: &'static Mode, shared: &Shared) -> Self {
        let posters = MODES.iter().map(|mode| pose(shared.settings.get().setup(mode))).collect();
        Self { mode, focus: 0, posters }
    }

    fn layout(&self, canvas: Canvas, setup: Setup) -> Layout {
        let (tall, mut page) = (canvas.is_tall(), Page::default());
        let mut column = canvas.column(146.0, canvas.size.x);
        let across = if tall { MODES.len().div_ceil(2) } else { MODES.len() };
        let cards = column.grid(MODES.len(), across, if tall { 200.0 } else { 262.0 });
        page.custom(
            Action::Cards,
            Rect { min: cards[0].min, max: cards[0].min + vec2(column.width, 1.0) },
        );
        column.tight_row(10.0);
        let words = column.row(Lettering::LINE * if tall { 3.0 } else { 2.0 });

        let options = setup.options().count();
        let across = if tall { 1 } else { options.max(1) };
        let mut choosers = canvas.column(column.corner.y + 8.0, 480.0 * across as f32);
        page.options(choosers.grid(options, across, 52.0), setup, Action::Option);

        let mut buttons = vec![(Action::Play, "Play")];
        buttons.extend(self.mode.races.then_some((Action::Daily, "Daily")));
        buttons.extend([
            (Action::Scores, "Scores"),
            (Action::Settings, "Settings"),
            (Action::Quit, "Quit"),
        ]);
        let mut foot =
            canvas.column(canvas.size.y - if tall { 256.0 } else { 122.0 }, canvas.size.x);
        let across = if tall { buttons.len().div_ceil(2) } else { buttons.len() };
        page.buttons(foot.grid(buttons.len(), across, 52.0), buttons);
        Layout { cards, words, page }
    }

    fn play(&self, seed: Seed, shared: &mut Shared) -> Go {
        shared.settings.change(|settings| settings.mode = self.mode);
        Go::play(Play::new(Plan { setup: shared.settings.get().setup(self.mode), seed }, shared))
    }

    fn draw_card(&self, pen: &mut Pen, shared: &Shared, mode: &Mode, card: Rect) {
        let (look, poster) = (shared.settings.get().look(), &self.posters[mode.place()]);
        let (palette, chosen) = (look.palette, mode == self.mode);
        let pointed = shared.pointer.is_in_use()
            && shared.canvas().pointer(shared).is_some_and(|at| card.contains(at));
        let (accent, slab) = (palette.hue(mode.hue), Slab::rounded(card, 12.0));
        let filled = chosen && self.focus == 0;
        pen.slab(slab, if filled { accent.mixed(palette.ground, 0.12) } else { palette.panel });
        if !filled {
            let edge = if chosen || pointed { accent } else { palette.line };
            pen.slab(slab.outline(if chosen { 5.0 } else { 2.0 }), edge);
        }

        let frame = Rect { max: card.max - vec2(0.0, NAME_HEIGHT - 10.0), ..card }.grown(-10.0);
        pen.block(frame, poster.ground(look));
        // While an option is being chosen, the whole field shows what it does.
        let choosing = chosen && (1..=mode.options.len()).contains(&self.focus);
        let zoom = if choosing { 1.0 } else { mode.poster.zoom };
        let size = frame.size() * (FIELD.max.x / zoom / frame.size().x);
        let keep_in = |focus: f32, side: f32, field: f32| {
            focus.min(field - side / 2.0).max(side.min(field) / 2.0)
        };
        let Vec2 { x, y } = poster.game().focus();
        let subject = Rect::around(
            vec2(keep_in(x, size.x, FIELD.max.x), keep_in(y, size.y, FIELD.max.y)),
            size,
        );
        poster.draw(&mut pen.miniature(subject, frame), look.intensity, Moment::default(), None);

        let at = vec2(card.centre().x, card.max.y - NAME_HEIGHT / 2.0);
        let fits =
            |mode: &&Mode| pen.text_width(Lettering::heading(accent), mode.title) <= frame.size().x;
        let lettering = if MODES.iter().all(fits) { Lettering::heading } else { Lettering::body };
        pen.text(at, lettering(if filled { palette.ground } else { accent }), mode.title);
    }

    fn records(&self, setup: Setup, shared: &Shared) -> String {
        let best = |day| {
            shared.scores.board().best(Table { setup, day }).map(|run| run.header.ranked_standing())
        };
        let mut line = best(None).map_or("No score yet".to_owned(), |best| format!("Best {best}"));
        if let Some(today) = self.mode.races.then(|| best(Some(shared.today()))).flatten() {
            line += &format!("   Today's daily {today}");
        }
        line
    }
}

impl Screen for Menu {
    fn event(&mut self, event: &Event, shared: &mut Shared) -> Option<Go> {
        let (canvas, setup) = (shared.canvas(), shared.settings.get().setup(self.mode));
        let layout = self.layout(canvas, setup);
        if *event == Event::ButtonDown(Button::Left)
            && let Some(pointer) = canvas.pointer(shared)
            && let Some(place) = layout.cards.iter().position(|card| card.contains(pointer))
        {
            shared.hear(Tune::Select);
            self.focus = 0;
            let again = std::mem::replace(&mut self.mode, MODES[place]) == MODES[place];
            return again.then(|| self.play(Seed::Fresh, shared));
        }
        let Press { action, step } = layout.page.event(event, &mut self.focus, shared)?;
        match action {
            Action::Play => return Some(self.play(Seed::Fresh, shared)),
            Action::Cards | Action::Option(_) if step == 0 => {
                return Some(self.play(Seed::Fresh, shared));
            }
            Action::Cards => self.mode = self.mode.cycled(step),
            Action::Option(option) => {
                let setup = setup.cycled(option, step);
                shared.settings.change(|settings| settings.set_options(setup));
                self.posters[self.mode.place()] = pose(setup);
            }
            Action::Daily => return Some(self.play(Seed::Daily, shared)),
            Action::Scores => {
                return Some(Go::open(Scores::new(Table { setup, day: None }, shared)));
            }
            Action::Settings => return Some(Go::open(Preferences::default())),
            Action::Quit => return Some(Go::Quit),
        }
        None
    }

    fn draw(&self, shared: &Shared, scene: &mut Scene) {
        let (canvas, setup) = (shared.canvas(), shared.settings.get().setup(self.mode));
        let (pen, layout) = (&mut canvas.begin(scene, shared), self.layout(canvas, setup));
        let (palette, middle) = (pen.palette, canvas.size.x / 2.0);
        let accent = palette.hue(self.mode.hue);

        let name = Lettering::title(palette.text).aligned(Align::Right);
        pen.text(vec2(middle, 72.0), name, "blip");
        pen.text(vec2(middle, 72.0), Lettering::title(accent).aligned(Align::Left), "cade");
        for (mode, &card) in MODES.iter().zip(&layout.cards) {
            self.draw_card(pen, shared, mode, card);
        }
        let row =
            |row: usize| vec2(middle, layout.words.min.y + (row as f32 + 0.5) * Lettering::LINE);
        let blurb = Vec::from_iter(wrap(self.mode.blurb, layout.words.size().x));
        for (place, line) in blurb.iter().enumerate() {
            pen.text(row(place), Lettering::body(palette.text), line);
        }
        pen.text(row(blurb.len()), Lettering::body(accent), self.records(setup, shared));
        layout.page.draw(pen, shared, Some(self.focus), accent);
        canvas.draw_keys(pen, "Arrows choose  Enter plays  M mutes  F11 fullscreen");
    }

    fn title(&self) -> Title {
        Title::Menu
    }
}
