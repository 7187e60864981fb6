//! The end of a tour: a trophy, every star that was earned on the way, and fireworks.

use std::time::Duration;

use crate::app::Title;
use crate::app::input::Action;
use crate::app::route::{Navigation, Route};
use crate::app::screen::Screen;
use crate::app::services::Services;
use crate::app::tick_timer::TickTimer;
use crate::app::ui::{Canvas, Page, Weight};
use crate::effects::Fireworks;
use crate::games::{Mode, Ticks};
use crate::geometry::{Rect, Vec2, ease, vec2};
use crate::messages::{label, text};
use crate::runs::Progress;
use crate::scene::{Colour, Hue, Paint, Pen, RoundedRect, Scene, TextStyle, wrap};
use crate::sound::{Music, MusicTheme};

/// The seconds at which the first and the last stage's stars light up.
const STARS_SECONDS: [f32; 2] = [0.8, 3.5];
const STAGE_PITCH: f32 = 76.0;

pub struct FinaleScreen {
    /// It has a tour.
    mode: &'static Mode,
    fireworks: Fireworks,
    timer: TickTimer,
    focus: usize,
}

#[derive(Clone, Copy)]
enum Item {
    Map,
    PlayOn,
}

impl FinaleScreen {
    pub fn new(mode: &'static Mode) -> Self {
        Self { mode, fireworks: Fireworks::default(), timer: TickTimer::default(), focus: 0 }
    }

    /// The top of what is shown, which is as high in a tall window as in a wide one.
    fn top(canvas: Canvas) -> f32 {
        canvas.size.y / 2.0 - 360.0
    }

    fn page(&self, canvas: Canvas) -> Page<Item> {
        let mut page = Page::new(canvas);
        let row = canvas.column(Self::top(canvas) + 628.0, 560.0).row(Weight::Usual.height());
        page.button(
            Item::PlayOn,
            row.column(0, 2, 20.0),
            Weight::Main,
            label("free-play", self.mode.name),
        );
        page.button(Item::Map, row.column(1, 2, 20.0), Weight::Usual, text!("map"));
        page
    }
}

impl Screen for FinaleScreen {
    fn act(&mut self, action: Action, services: &mut Services) -> Option<Navigation> {
        let item = match action {
            Action::Back => Item::Map,
            _ => {
                self.page(services.canvas())
                    .act(action, &mut self.focus, &mut services.sounds)?
                    .item
            }
        };
        let setup = services.settings.get().setup(self.mode);
        Some(match item {
            Item::Map => Route::Map(setup).into(),
            Item::PlayOn => Route::FreePlay(self.mode).into(),
        })
    }

    fn is_moving(&self) -> bool {
        !self.fireworks.is_over()
    }

    fn advance(&mut self, elapsed: Duration, services: &mut Services) {
        let size = services.canvas().size;
        for _ in 0..self.timer.ticks_in(elapsed) {
            self.fireworks.tick(Rect::new(0.0, 0.12 * size.y, size.x, 0.5 * size.y));
        }
    }

    fn music(&self) -> Option<Music> {
        self.is_moving().then_some(Music { theme: MusicTheme::Menu, variation: 0, intensity: 3 })
    }

    fn draw(&self, services: &Services, scene: &mut Scene) {
        let canvas = services.canvas();
        let palette = canvas.palette;
        let pen = &mut canvas.begin(scene);
        let Some(progress) = services.records.progress(self.mode) else { return };
        let seconds = if services.animates() { self.fireworks.seconds() } else { f32::MAX };
        let gold = palette.hue(Hue::Gold);
        let at = |down: f32| vec2(canvas.size.x / 2.0, Self::top(canvas) + down);

        self.fireworks.draw(pen, services.settings.get().effects, self.timer.between());
        let risen = ease::overshoot(ease::share(seconds, 0.0, 0.6)).max(0.05);
        draw_trophy(&mut pen.scaled(at(140.0), risen), at(140.0), gold);
        let heading = text!("tour-complete");
        pen.text(
            at(280.0),
            pen.fitted(TextStyle::title(gold), &heading, canvas.size.x - 80.0),
            heading,
        );
        for (row, line) in wrap(&label("finale", self.mode.name), 640.0).enumerate() {
            pen.text(at(328.0 + 28.0 * row as f32), TextStyle::body(palette.text), line);
        }
        draw_stars(pen, at(410.0), progress, seconds);

        let count = progress.count(|_| true);
        let bests = progress.tour.stages().filter_map(|stage| progress.best(stage));
        let time = Ticks(bests.map(|run| run.header.length.0).sum());
        let summary = text!(
            "tour-summary",
            earned = count.earned,
            total = count.total,
            time = time.to_string()
        );
        pen.text(at(585.0), TextStyle::label(palette.text), summary);
        self.page(canvas).draw(pen, Some(self.focus));
    }

    fn title(&self, _: &Services) -> Title {
        Title::Finale(self.mode)
    }
}

/// A row for each world, whose stars light up in the order in which they were played for.
fn draw_stars(pen: &mut Pen, top: Vec2, progress: Progress, seconds: f32) {
    let count = progress.tour.stages().count() as f32;
    let first_row = (4.0 - progress.tour.worlds.len() as f32) / 2.0;
    for (order, stage) in progress.tour.stages().enumerate() {
        let from_middle = f32::from(stage.number)
            - (progress.tour.stages_in(stage.world).count() + 1) as f32 / 2.0;
        let centre =
            top + vec2(from_middle * STAGE_PITCH, 40.0 * (first_row + f32::from(stage.world - 1)));
        let lit_at = ease::lerp(STARS_SECONDS[0], STARS_SECONDS[1], order as f32 / count);
        let swell = 1.0 + 0.7 * ease::hump(ease::share(seconds, lit_at, lit_at + 0.3));
        let earned = progress.earned(stage);
        for (index, is_earned) in earned.into_iter().enumerate() {
            let is_lit = is_earned && seconds >= lit_at;
            pen.goal_star(
                centre + vec2(21.0 * (index as f32 - 1.0), 0.0),
                if is_lit { 11.0 * swell } else { 11.0 },
                is_lit,
            );
        }
    }
}

fn draw_trophy(pen: &mut Pen, centre: Vec2, gold: Colour) {
    let at = |x, y| centre + vec2(x, y);
    let metal = Paint::vertical(gold.lighter(0.4), gold.darker(0.35));
    pen.glow(centre, 260.0, gold.darker(0.3).faded(0.4));
    for side in [-62.0, 62.0] {
        pen.rounded(RoundedRect::circle(at(side, -36.0), 32.0).outline(9.0), metal);
    }
    pen.stroke([at(0.0, 10.0), at(0.0, 66.0)], [14.0, 9.0], Paint::domed(gold.darker(0.4), gold));
    pen.rounded(RoundedRect::new(Rect::around(at(0.0, 70.0), vec2(70.0, 16.0)), 6.0), metal);
    pen.rounded(
        RoundedRect::new(Rect::around(at(0.0, 88.0), vec2(110.0, 24.0)), 5.0),
        Paint::vertical(gold.darker(0.5), gold.darker(0.8)),
    );
    let below_rim = Rect { min: at(-70.0, -80.0), max: at(70.0, 60.0) };
    pen.within(below_rim).stroke(
        [at(0.0, -80.0), at(0.0, -22.0)],
        [64.0, 54.0],
        Paint::domed(gold.darker(0.42), gold.lighter(0.3)),
    );
    pen.rounded(RoundedRect::new(Rect::around(at(0.0, -82.0), vec2(142.0, 14.0)), 7.0), metal);
    pen.star(at(0.0, -28.0), 28.0, gold.darker(0.45));
    pen.glint(at(-44.0, -62.0), 18.0, gold.lighter(0.85));
}
