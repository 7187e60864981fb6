//! What the map does.

use super::layout::{Contents, Item, Layout, STAGES_FOCUS};
use super::view::MapView;
use crate::app::Title;
use crate::app::input::Action;
use crate::app::route::{Navigation, Origin, Plan, Purpose, Route, Seed};
use crate::app::screen::Screen;
use crate::app::services::Services;
use crate::app::storage::RunSource;
use crate::app::ui::{HoverIntent, Press, cycle};
use crate::games::{Setup, StageId};
use crate::geometry::{Direction, Rect};
use crate::messages::{label, text};
use crate::runs::Progress;
use crate::scene::{Scene, TextStyle};
use crate::sound::Sfx;

pub struct MapScreen {
    /// The newest rules of a mode that has a tour.
    setup: Setup,
    /// Until the player chooses, the map follows the progress as it is read from disk.
    chosen: Option<StageId>,
    focus: usize,
    intent: HoverIntent,
}

impl MapScreen {
    /// The map of `setup`'s tour, at its stage if it has one.
    pub fn new(setup: Setup) -> Self {
        Self {
            setup: Setup::new(setup.mode),
            chosen: setup.stage(),
            focus: STAGES_FOCUS,
            intent: HoverIntent::default(),
        }
    }

    fn view<'a>(&self, services: &'a Services) -> Option<MapView<'a>> {
        let progress = services.records.progress(self.setup.mode)?;
        let stage = self.chosen.or_else(|| progress.suggested())?;
        let contents = Contents {
            worlds: progress.tour.worlds.len(),
            stages: progress.tour.stages_in(stage.world).count(),
            is_open: progress.is_open(stage),
            has_best: progress.best(stage).is_some(),
            free_play: label("free-play", self.setup.mode.name),
        };
        Some(MapView {
            setup: self.setup,
            progress,
            stage,
            layout: Layout::new(services.canvas(), contents),
        })
    }

    fn choose(&mut self, stage: StageId) {
        self.chosen = Some(stage);
        self.focus = STAGES_FOCUS;
    }

    /// Goes to a world's first stage that is not cleared, or else to its first.
    fn choose_world(&mut self, world: u8, progress: Progress) {
        let mut stages = progress.tour.stages_in(world);
        let first = StageId { world, number: 1 };
        self.chosen = Some(stages.find(|&stage| !progress.is_cleared(stage)).unwrap_or(first));
    }

    /// What an action asks for, if it does more than move about the map.
    fn navigate(&mut self, action: Action, services: &mut Services) -> Option<(Item, StageId)> {
        let MapView { progress, stage, layout, .. } = self.view(services)?;
        let pointer = services.canvas().pointer;
        let number_at = |rects: &[Rect]| {
            (1..)
                .zip(rects)
                .find(|(_, it)| pointer.is_some_and(|at| it.contains(at)))
                .map(|it| it.0)
        };
        let pointed = number_at(&layout.cards).map(|number| StageId { number, ..stage });
        let in_row = |rows: i8| StageId {
            number: stage.number.wrapping_add_signed(rows * layout.across as i8),
            ..stage
        };
        let stages = Vec::from_iter(progress.tour.stages());
        let on_cards = self.focus == STAGES_FOCUS;
        match (action, pointed, number_at(&layout.tabs)) {
            (Action::Watch, ..) => return Some((Item::Watch, stage)),
            (Action::Race, ..) => return Some((Item::Race, stage)),
            (Action::Click, Some(pointed), _) => {
                self.choose(pointed);
                return Some((Item::Play, pointed));
            }
            (Action::Click, _, Some(world)) => self.choose_world(world, progress),
            (Action::PointerMoved, ..) => {
                let now = services.clock.now();
                self.intent.follow(pointer?, now, layout.panel);
                let pointed =
                    pointed.filter(|&it| it != stage && !self.intent.is_passing_through(now));
                if let Some(pointed) = pointed {
                    self.choose(pointed);
                    services.sounds.play(Sfx::Hover);
                }
                return None;
            }
            (Action::Move(Direction::Up), ..) if on_cards && stages.contains(&in_row(-1)) => {
                self.choose(in_row(-1))
            }
            (Action::Move(Direction::Down), ..) if on_cards && stages.contains(&in_row(1)) => {
                self.choose(in_row(1))
            }
            _ => {
                let Press { item, step } =
                    layout.page.act(action, &mut self.focus, &mut services.sounds)?;
                self.step(item, step, stage, services);
                let asks_for_more = step == 0 && item != Item::Worlds;
                return asks_for_more.then_some((item, stage));
            }
        }
        services.sounds.play(Sfx::Select);
        None
    }

    fn step(&mut self, item: Item, step: isize, stage: StageId, services: &Services) -> Option<()> {
        let progress = self.view(services)?.progress;
        match item {
            Item::Stages => {
                self.choose(cycle(&Vec::from_iter(progress.tour.stages()), stage, step))
            }
            Item::Worlds if step == 0 => self.focus = STAGES_FOCUS,
            Item::Worlds => {
                let worlds = Vec::from_iter(1..=progress.tour.worlds.len() as u8);
                self.choose_world(cycle(&worlds, stage.world, step), progress);
                // The tabs are the last control, and the buttons before them may have changed.
                self.focus = self.view(services)?.layout.page.index_of(|&it| it == Item::Worlds)?;
            }
            _ => {}
        }
        Some(())
    }

    fn open_best(
        &self,
        stage: StageId,
        purpose: Purpose,
        services: &Services,
    ) -> Option<Navigation> {
        let path = self.view(services)?.progress.best(stage)?.path.clone();
        Some(Navigation::Load(RunSource::File(path), purpose))
    }
}

impl Screen for MapScreen {
    fn act(&mut self, action: Action, services: &mut Services) -> Option<Navigation> {
        if action == Action::Back {
            return Some(Navigation::Back);
        }
        let (item, stage) = self.navigate(action, services)?;
        match item {
            Item::Stages | Item::Play if self.view(services)?.progress.is_open(stage) => Some(
                Origin::New(Plan { setup: self.setup.with_stage(stage)?, seed: Seed::Fresh })
                    .into(),
            ),
            Item::Watch => self.open_best(stage, Purpose::Watch, services),
            Item::Race => self.open_best(stage, Purpose::Race, services),
            Item::FreePlay => Some(Route::FreePlay(self.setup.mode).into()),
            Item::Back => Some(Navigation::Back),
            _ => None,
        }
    }

    fn draw(&self, services: &Services, scene: &mut Scene) {
        match self.view(services) {
            Some(view) => {
                view.draw(scene, services.canvas(), services.settings.get().effects, self.focus)
            }
            None => {
                let canvas = services.canvas();
                let style = TextStyle::body(canvas.palette.dim);
                canvas.begin(scene).text(canvas.size * 0.5, style, text!("reading-runs"));
            }
        }
    }

    fn title(&self, services: &Services) -> Title {
        let progress = services.records.progress(self.setup.mode);
        Title::Map(self.setup.mode, progress.map(|progress| progress.count(|_| true)))
    }

    fn keeps_music(&self) -> bool {
        true
    }
}
