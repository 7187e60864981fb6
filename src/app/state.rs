//! The app itself: it passes time and actions to the top screen, and draws what lies over it.
//!
//! Every event first brings the game up to the event's own time, so a tick sees the input of its
//! moment whatever the frame rate.

use std::path::Path;
use std::time::Duration;

use super::frame_meter::{FrameCost, FrameMeter};
use super::input::{Action, InputContext, pause_button};
use super::loader::Loader;
use super::presence::Presence;
use super::route::{Navigation, Opening, Purpose};
use super::router::Router;
use super::screen::Screen;
use super::services::{Services, Surroundings};
use super::storage::{RunSource, UnsavedRuns, Wait};
use super::transition::{self, Change, Transition};
use super::ui::{draw_muted, draw_pause_button, draw_progress};
use super::{Event, WindowState};
use crate::messages::{Text, text};
use crate::scene::Scene;
use crate::settings::Settings;
use crate::sound::{Mix, Music, Sound};

/// With no frame for this long, nobody can be watching.
const STALL: Duration = Duration::from_millis(500);

pub struct App {
    services: Services,
    router: Router,
    loader: Loader,
    meter: FrameMeter,
    last_frame: Duration,
    /// Whether anything has happened since the last frame.
    needs_redraw: bool,
    presence: Presence,
    transition: Option<Transition>,
    had_dialog: bool,
    quit: bool,
}

impl App {
    /// `settings` are those for this launch. Only what the player then changes is saved.
    pub fn new(opening: Opening, settings: Settings, surroundings: Surroundings) -> Self {
        let mut loader = Loader::new(surroundings.wake.clone());
        if let Opening::File(file) = &opening {
            loader.start(RunSource::File(file.clone()), Purpose::Watch, Duration::ZERO);
        }
        let mut services = Services::new(settings, surroundings);
        let router = Router::new(opening, &mut services);
        Self {
            had_dialog: router.top().has_dialog(),
            router,
            loader,
            services,
            meter: FrameMeter::default(),
            last_frame: Duration::ZERO,
            needs_redraw: true,
            presence: Presence::default(),
            transition: None,
            quit: false,
        }
    }

    /// Takes an event that happened at `now`, which never runs backwards.
    pub fn event(&mut self, now: Duration, event: Event) {
        self.advance(now);
        self.needs_redraw = true;
        self.presence.note(&event, now);
        match &event {
            Event::WindowSized(size) => self.services.settings.change(|it| it.window = *size),
            Event::Fullscreen(on) => self.services.settings.change(|it| it.fullscreen = *on),
            // Another window may have saved a run meanwhile.
            Event::Focused => self.services.records.refresh(),
            Event::FileDropped(path) => self.open_dropped(path),
            _ => {}
        }
        let context = self.router.top().input_context();
        let bindings = self.settings().keys.active(self.router.top().people());
        for action in self.services.devices.actions(&event, now, context, bindings) {
            self.act(action);
        }
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::Mute => self.services.settings.change(|it| it.muted = !it.muted),
            Action::Fullscreen => {
                self.services.settings.change(|it| it.fullscreen = !it.fullscreen)
            }
            Action::FrameTimes => self.meter.toggle(),
            Action::Back if self.loader.is_loading() => self.loader.cancel(),
            _ => match self.router.top_mut().act(action, &mut self.services) {
                Some(navigation) => self.navigate(navigation),
                None => self.ease_in_new_dialog(),
            },
        }
    }

    fn navigate(&mut self, navigation: Navigation) {
        self.loader.cancel();
        match navigation {
            Navigation::Load(source, purpose) => {
                self.loader.start(source, purpose, self.services.clock.now());
            }
            Navigation::Open(route) => {
                self.change_screen(|router, services| router.open(route, services))
            }
            Navigation::Back => self.change_screen(Router::back),
            Navigation::Quit => self.quit = true,
        }
    }

    fn change_screen(&mut self, change: impl FnOnce(&mut Router, &mut Services)) {
        if self.services.animates() {
            let mut gone = Scene::default();
            transition::draw_settled(self.router.top(), &self.services, &mut gone);
            self.transition =
                Some(Transition::new(Change::Screen(gone), self.services.clock.now()));
        }
        self.services.notices.drop_answer();
        change(&mut self.router, &mut self.services);
        self.had_dialog = self.router.top().has_dialog();
    }

    fn follow_loader(&mut self, wait: Wait) {
        // A game that was started meanwhile is not taken away from the player.
        if self.router.top().needs_attention() {
            self.loader.cancel();
        }
        if let Some(route) = self.loader.finish(wait, &mut self.services.notices) {
            self.navigate(route.into());
        }
    }

    fn follow_storage(&mut self, wait: Wait) {
        self.services.update_storage(wait);
        if let Some(navigation) = self.router.top_mut().refresh(&mut self.services) {
            self.navigate(navigation);
        }
    }

    fn ease_in_new_dialog(&mut self) {
        let has_dialog = self.router.top().has_dialog();
        if has_dialog && !self.had_dialog && self.services.animates() {
            self.transition = Some(Transition::new(Change::Dialog, self.services.clock.now()));
        }
        self.had_dialog = has_dialog;
    }

    fn open_dropped(&mut self, path: &Path) {
        self.act(Action::Interrupt);
        self.navigate(Navigation::Load(RunSource::File(path.to_owned()), Purpose::Watch));
    }

    fn advance(&mut self, now: Duration) {
        let elapsed = self.services.clock.advance_to(now);
        if !self.is_moving() {
            self.last_frame = now;
        } else if now.saturating_sub(self.last_frame) > STALL {
            self.last_frame = now;
            self.act(Action::Interrupt);
        } else {
            self.router.top_mut().advance(elapsed, &mut self.services);
            self.ease_in_new_dialog();
        }
    }

    fn is_resting(&self, screen: &dyn Screen) -> bool {
        screen.rests_when_alone() && self.presence.is_away(self.services.clock.now())
    }

    fn is_moving(&self) -> bool {
        let screen = self.router.top();
        screen.is_moving() && !self.is_resting(screen)
    }

    fn music(&self) -> Option<Music> {
        let source = self.router.music_source();
        source.music().filter(|_| !self.is_resting(source))
    }

    /// Brings everything up to `now`, for a frame that is about to be drawn.
    pub fn frame(&mut self, now: Duration) {
        self.advance(now);
        self.last_frame = now;
        self.needs_redraw = false;
        self.follow_loader(Wait::No);
        self.transition.take_if(|transition| transition.is_over(now));
        self.follow_storage(Wait::No);
        let may_show_notices = !self.router.top().needs_attention();
        self.services.notices.update(now, may_show_notices);
    }

    pub fn draw(&self, scene: &mut Scene) {
        let Some(transition) = &self.transition else { return self.draw_settled(scene) };
        transition.draw(self.router.top(), &self.services, scene);
        self.draw_overlays(scene);
    }

    /// Draws the screen as it will be once it has eased in.
    pub fn draw_settled(&self, scene: &mut Scene) {
        transition::draw_settled(self.router.top(), &self.services, scene);
        self.draw_overlays(scene);
    }

    fn draw_overlays(&self, scene: &mut Scene) {
        let canvas = self.services.canvas();
        let pen = &mut canvas.pen(scene);
        self.services.notices.draw(&canvas, pen);
        if self.loader.noticed_at().is_some_and(|at| at <= self.services.clock.now()) {
            draw_progress(&canvas, pen, text!("opening-replay"), None);
        } else if !self.router.top().needs_attention()
            && let Some(percent) = self.services.sharing.percent_saved()
        {
            draw_progress(&canvas, pen, text!("saving-clip"), Some(percent));
        }
        if self.settings().muted {
            draw_muted(&canvas, pen);
        }
        self.meter.draw(pen);
        let devices = &self.services.devices;
        if devices.touchscreen.is_in_use() && self.router.top().input_context().is_playing() {
            let button = pause_button(devices.window());
            draw_pause_button(pen, canvas.view.to_units(button.centre()));
        }
    }

    /// When the next frame is wanted, if it is: a time that has passed means as soon as may be.
    pub fn next_frame(&self) -> Option<Duration> {
        if self.needs_redraw || self.transition.is_some() || self.is_moving() {
            return Some(Duration::ZERO);
        }
        let music_rests_at = self.music().map(|_| self.presence.away_at());
        let loading_shows_at = self.loader.noticed_at().filter(|&at| at > self.last_frame);
        let deadlines = [
            self.services.notices.deadline(),
            self.services.records.retry_at(),
            self.services.settings.retry_at(),
            music_rests_at,
            loading_shows_at,
        ];
        deadlines.into_iter().flatten().min()
    }

    pub fn window_state(&self) -> WindowState {
        let screen = self.router.top();
        let settings = self.settings();
        WindowState {
            title: screen.title(&self.services),
            language: self.services.settings.language(),
            capture_pointer: screen.input_context().captures_pointer()
                && !self.services.devices.touchscreen.is_in_use(),
            fullscreen: settings.fullscreen,
            audible: settings.gain() > 0.0 && self.is_moving(),
            mix: Mix {
                music: self.music(),
                music_gain: if self.presence.has_focus() { settings.music_gain() } else { 0.0 },
                effects_gain: settings.gain(),
            },
            quit: self.quit,
        }
    }

    /// Whether a name is being typed, so that the desktop should compose accented letters.
    pub fn wants_text(&self) -> bool {
        self.router.top().input_context() == InputContext::Typing
    }

    pub fn settings(&self) -> &Settings {
        self.services.settings.get()
    }

    pub fn take_sounds(&mut self) -> impl Iterator<Item = Sound> {
        let is_audible = self.settings().gain() > 0.0;
        self.services.sounds.drain().filter(move |_| is_audible)
    }

    /// Shows the player a message, and logs it.
    pub fn tell(&mut self, message: impl Fn() -> Text) {
        self.services.notices.tell(message);
    }

    /// For the F3 display.
    pub fn measured(&mut self, cost: FrameCost) {
        self.meter.add(self.services.clock.now(), cost);
    }

    pub fn set_adapter(&mut self, name: String) {
        self.meter.adapter = name;
    }

    /// Waits for the run that is being opened, if there is one.
    pub fn finish_opening(&mut self) {
        self.follow_loader(Wait::UntilDone);
    }

    /// Waits until all work on disk is done.
    pub fn settle(&mut self) {
        self.finish_opening();
        self.follow_storage(Wait::UntilDone);
        self.needs_redraw = true;
    }

    /// Ends any run in progress, and waits until all is saved. It may be called more than once.
    pub fn close(&mut self) -> Result<(), UnsavedRuns> {
        self.router.back_home(&mut self.services);
        self.services.close_storage()
    }
}
