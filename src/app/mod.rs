//! The whole program but its window: it takes time and events, and gives a scene, sounds and wishes.
//!
//! Screens stand in a stack with the menu at the bottom, and only the top one lives. Every event
//! first brings the game up to the event's own time, so a tick sees the input of its moment
//! whatever the frame rate.

mod bindings;
mod event;
mod input;
mod menu;
mod meter;
mod metronome;
mod notices;
mod play;
mod preferences;
mod scores;
mod screen;
mod shared;
mod storage;
mod ui;
mod watch;

use std::path::PathBuf;
use std::time::Duration;

use crate::runs::Playback;
use crate::scene::Scene;
use crate::settings::{Key, Settings};
use crate::sound::Sound;
pub use event::{Button, Event};
pub use input::KeyPress;
use menu::Menu;
pub use meter::FrameCost;
use meter::Meter;
use play::Play;
pub use play::{Plan, Seed};
pub use screen::Title;
use screen::{Go, Screen};
use shared::Shared;
pub use shared::Surroundings;
use storage::Wait;
pub use storage::{UnsavedRuns, Waker};
use watch::Watch;

/// With no frame for this long, nobody can be watching.
const STALL: Duration = Duration::from_millis(500);

/// The first screen.
pub enum Opening {
    Menu,
    Play(Plan),
    Watch(Box<Playback>),
}

/// What the app wants of its window.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wishes {
    pub title: Title,
    /// Hide the pointer and keep it in the window.
    pub capture_pointer: bool,
    pub fullscreen: bool,
    pub vsync: bool,
    /// A sound may come at any moment, so the speaker should not doze.
    pub audible: bool,
    pub quit: bool,
}

pub struct App {
    shared: Shared,
    menu: Menu,
    /// The screens above the menu.
    stack: Vec<Box<dyn Screen>>,
    meter: Meter,
    last_frame: Duration,
    /// Whether anything has happened since the last frame.
    stale: bool,
    quit: bool,
}

impl App {
    /// `settings` are those for this launch. Only what the player then changes is saved.
    pub fn new(opening: Opening, settings: Settings, surroundings: Surroundings) -> Self {
        let mut shared = Shared::new(settings, surroundings);
        let (mode, screen): (_, Option<Box<dyn Screen>>) = match opening {
            Opening::Menu => (shared.settings.get().mode, None),
            Opening::Play(plan) => (plan.setup.mode, Some(Box::new(Play::new(plan, &mut shared)))),
            Opening::Watch(playback) => {
                (playback.header().setup.mode, Some(Box::new(Watch::new(*playback))))
            }
        };
        let (menu, stack) = (Menu::new(mode, &shared), screen.into_iter().collect());
        Self {
            shared,
            menu,
            stack,
            meter: Meter::default(),
            last_frame: Duration::ZERO,
            stale: true,
            quit: false,
        }
    }

    fn top(&self) -> &dyn Screen {
        self.stack.last().map_or(&self.menu, |screen| &**screen)
    }

    fn with_top<T>(&mut self, act: impl FnOnce(&mut dyn Screen, &mut Shared) -> T) -> T {
        act(self.stack.last_mut().map_or(&mut self.menu, |screen| &mut **screen), &mut self.shared)
    }

    /// Takes an event that happened at `now`, which never runs backwards.
    pub fn event(&mut self, now: Duration, event: Event) {
        self.advance(now);
        self.stale = true;
        let mut event = match event {
            Event::Unfocused => {
                self.shared.pointer.lose_focus();
                Event::Interrupted
            }
            // Where the pointer cannot be confined, leaving sends the paddle to that side.
            Event::PointerLeft if self.top().captures_pointer() => {
                let Some(exit) = self.shared.pointer.exit_at_side(self.shared.size) else { return };
                Event::PointerMoved(exit)
            }
            other => other,
        };
        if !self.shared.note(&event) {
            return;
        }
        let binding = self.top().takes_any_key();
        if let Event::KeyDown(press) | Event::KeyRepeat(press) = &mut event
            && !binding
        {
            press.meaning = press.command(self.shared.settings.get().keys);
        }
        match event.command().filter(|_| !binding) {
            Some(Key::F11) => self.shared.settings.change(|it| it.fullscreen ^= true),
            Some(Key::M) => self.shared.settings.change(|it| it.muted ^= true),
            Some(Key::F3) => self.meter.toggle(),
            _ => {}
        }
        if let Event::FileDropped(path) = event {
            return self.open_dropped(path);
        }
        if let Some(go) = self.with_top(|top, shared| top.event(&event, shared)) {
            self.go(go);
        }
    }

    fn open_dropped(&mut self, path: PathBuf) {
        self.with_top(|top, shared| top.event(&Event::Interrupted, shared));
        if let Some(playback) = self.shared.open(&path) {
            self.stack.pop_if(|top| top.title().is_replay());
            self.stack.push(Box::new(Watch::new(playback)));
        }
    }

    fn go(&mut self, go: Go) {
        match go {
            Go::Back => self.leave_down_to(self.stack.len().saturating_sub(1)),
            Go::Open(screen) => self.stack.push(screen),
            Go::Play(play) => {
                self.leave_down_to(0);
                self.stack.push(play);
            }
            Go::Quit => self.quit = true,
        }
    }

    fn leave_down_to(&mut self, depth: usize) {
        for mut screen in self.stack.drain(depth..).rev() {
            screen.leave(&mut self.shared);
        }
    }

    fn advance(&mut self, now: Duration) {
        let elapsed = now.saturating_sub(std::mem::replace(&mut self.shared.now, now));
        if !self.top().is_moving() {
            self.last_frame = now;
        } else if now.saturating_sub(self.last_frame) > STALL {
            self.last_frame = now;
            self.with_top(|top, shared| top.event(&Event::Interrupted, shared));
        } else {
            self.with_top(|top, shared| top.advance(elapsed, shared));
        }
    }

    /// Brings everything up to `now`, for a frame that is about to be drawn.
    pub fn frame(&mut self, now: Duration) {
        self.advance(now);
        self.shared.update_storage(Wait::No);
        (self.last_frame, self.stale) = (now, false);
        let visible = !self.top().needs_attention();
        self.shared.notices.update(now, visible);
    }

    pub fn draw(&self, scene: &mut Scene) {
        self.top().draw(&self.shared, scene);
        let canvas = self.shared.canvas();
        let pen = &mut canvas.pen(scene, &self.shared);
        self.shared.notices.draw(&canvas, pen);
        if self.shared.settings.get().muted {
            canvas.draw_muted(pen);
        }
        self.meter.draw(pen);
    }

    /// When the next frame is wanted, if it is: a time that has passed means as soon as may be.
    pub fn next_frame(&self) -> Option<Duration> {
        let busy = self.stale || self.top().is_moving();
        let deadlines = [self.shared.notices.deadline(), self.shared.saver.retry_at()];
        if busy { Some(Duration::ZERO) } else { deadlines.into_iter().flatten().min() }
    }

    pub fn wishes(&self) -> Wishes {
        let (top, settings) = (self.top(), self.shared.settings.get());
        Wishes {
            title: top.title(),
            capture_pointer: top.captures_pointer(),
            fullscreen: settings.fullscreen,
            vsync: settings.vsync,
            audible: settings.gain() > 0.0 && top.is_moving(),
            quit: self.quit,
        }
    }

    pub fn settings(&self) -> &Settings {
        self.shared.settings.get()
    }

    pub fn take_sounds(&mut self) -> impl Iterator<Item = Sound> {
        self.shared.sounds.drain(..)
    }

    /// Shows the player a message, and logs it.
    pub fn tell(&mut self, message: String) {
        self.shared.notices.tell(message);
    }

    /// For the F3 display.
    pub fn measured(&mut self, cost: FrameCost) {
        self.meter.add(self.shared.now, cost);
    }

    pub fn set_adapter(&mut self, name: String) {
        self.meter.adapter = name;
    }

    /// Waits until all work on disk is done.
    pub fn settle(&mut self) {
        self.shared.update_storage(Wait::UntilDone);
        self.stale = true;
    }

    /// Ends any run in progress, and waits until all is saved. It may be called more than once.
    pub fn close(&mut self) -> Result<(), UnsavedRuns> {
        self.leave_down_to(0);
        self.shared.settings.update(Wait::UntilDone, &mut self.shared.notices);
        self.shared.saver.close(self.shared.now, &mut self.shared.notices)
    }
}
