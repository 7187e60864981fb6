//! The stack of screens, and the one place that builds a screen from a route.

use super::route::{Opening, Origin, Route};
use super::screen::Screen;
use super::screens::{
    FinaleScreen, FreePlayScreen, HomeScreen, KeyBindingsScreen, MapScreen, NameScreen, PlayScreen,
    ReplayScreen, ScoresScreen, SettingsScreen,
};
use super::services::Services;

pub struct Router {
    home: HomeScreen,
    /// The screens above the home screen.
    stack: Vec<Layer>,
}

struct Layer {
    screen: Box<dyn Screen>,
    is_replay: bool,
}

impl Router {
    pub fn new(opening: Opening, services: &mut Services) -> Self {
        let settings = services.settings.get();
        let (mode, route) = match opening {
            Opening::Home | Opening::File(_) => (settings.mode, None),
            Opening::Play(plan) => (plan.setup.mode, Some(Route::Play(Origin::New(plan)))),
            Opening::Watch(playback) => {
                (playback.header().setup.mode, Some(Route::Replay(playback)))
            }
        };
        let mut router = Self { home: HomeScreen::new(mode, services), stack: Vec::new() };
        if let Some(route) = route {
            router.open(route, services);
        }
        router
    }

    pub fn top(&self) -> &dyn Screen {
        self.stack.last().map_or(&self.home, |layer| &*layer.screen)
    }

    /// The screen whose music is heard.
    pub fn music_source(&self) -> &dyn Screen {
        let layer = self.stack.iter().rfind(|layer| !layer.screen.keeps_music());
        layer.map_or(&self.home, |layer| &*layer.screen)
    }

    pub fn top_mut(&mut self) -> &mut dyn Screen {
        self.stack.last_mut().map_or(&mut self.home, |layer| &mut *layer.screen)
    }

    pub fn open(&mut self, route: Route, services: &mut Services) {
        let is_replay = matches!(route, Route::Replay(_));
        let screen: Box<dyn Screen> = match route {
            Route::Play(origin) => {
                self.back_home(services);
                if origin.setup().is_stage() {
                    self.open(Route::Map(origin.setup()), services);
                }
                Box::new(PlayScreen::new(origin, services))
            }
            Route::Map(setup) => {
                self.back_home(services);
                Box::new(MapScreen::new(setup))
            }
            Route::FreePlay(mode) => {
                Box::new(FreePlayScreen::new(services.settings.get().setup(mode)))
            }
            Route::Finale(mode) => Box::new(FinaleScreen::new(mode)),
            Route::Replay(playback) => {
                self.stack.pop_if(|top| top.is_replay);
                Box::new(ReplayScreen::new(*playback))
            }
            Route::Scores(run) => Box::new(ScoresScreen::new(run.as_deref(), services)),
            Route::Settings => Box::new(SettingsScreen::general()),
            Route::Assists => Box::new(SettingsScreen::assists()),
            Route::Name => Box::new(NameScreen::new(services)),
            Route::KeyBindings => Box::new(KeyBindingsScreen::default()),
        };
        self.stack.push(Layer { screen, is_replay });
    }

    pub fn back(&mut self, services: &mut Services) {
        if let Some(mut layer) = self.stack.pop() {
            layer.screen.leave(services);
            self.top_mut().come_back(services);
        }
    }

    pub fn back_home(&mut self, services: &mut Services) {
        while !self.stack.is_empty() {
            self.back(services);
        }
    }
}
