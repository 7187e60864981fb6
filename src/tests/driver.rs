//! Drives the app as a person would: by keys and clicks, and by reading the screen.

use std::path::PathBuf;
use std::time::Duration;

use blipcade::app::{
    App, Button, Event, GameState, KeyPress, Opening, Plan, Seed, Surroundings, Title,
};
use blipcade::games::display::{Camera, Framing};
use blipcade::games::{MODES, Mode, Setup, Ticks, mode_index, mode_named};
use blipcade::geometry::{PixelRect, Rect, Size, Vec2, View, vec2};
use blipcade::messages::{Language, label, look_up};
use blipcade::runs::{Folder, Playback, StoredRun};
use blipcade::scene::{Colour, Form, Glyph, Scene};
use blipcade::settings::{Key, SettingsFile};
use blipcade::sound::Sfx;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use tempfile::TempDir;

pub struct Driver {
    pub app: App,
    pub now: Duration,
    pub size: Size,
    pub frame_period: Duration,
    pub heard: Vec<Sfx>,
    pub folder: TempDir,
    /// By mode.
    framings: Vec<Framing>,
}

thread_local! {
    pub static SYSTEM_LANGUAGE: std::cell::Cell<Language> = const { std::cell::Cell::new(Language::ENGLISH) };
    /// Moves on by a millisecond at every reading, so that runs have an order.
    static CALENDAR_MS: std::cell::Cell<i64> = const { std::cell::Cell::new(1_798_891_200_000) };
}

/// Moves the calendar on, but not the game's own time.
pub fn skip_hours(hours: i64) {
    CALENDAR_MS.set(CALENDAR_MS.get() + hours * 3_600_000);
}

pub fn setup(words: &str) -> Setup {
    let mut words = words.split(' ');
    let plain = Setup::new(mode_named(words.next().unwrap()).unwrap());
    words.filter_map(|word| word.split_once('=')).fold(plain, |it, (name, value)| match name {
        "stage" => it.with_stage(value.parse().unwrap()).unwrap(),
        _ => it.with(name, value).unwrap(),
    })
}

pub fn stored_replay(mode: &str) -> PathBuf {
    crate::stored::path(&format!("{mode}-1"))
}

impl Driver {
    pub fn home() -> Self {
        Self::open(Opening::Home, TempDir::new().unwrap())
    }

    /// `words` are a mode and its options, as in `snake maze=box`.
    pub fn play(words: &str) -> Self {
        Self::open(
            Opening::Play(Plan { setup: setup(words), seed: Seed::Fresh }),
            TempDir::new().unwrap(),
        )
    }

    /// Like [`Self::play`], with this text in the settings file.
    pub fn play_with(words: &str, settings: &str) -> Self {
        let folder = TempDir::new().unwrap();
        std::fs::write(SettingsFile::under(folder.path()).path(), settings).unwrap();
        Self::open(Opening::Play(Plan { setup: setup(words), seed: Seed::Fresh }), folder)
    }

    pub fn open(opening: Opening, folder: TempDir) -> Self {
        let mut driver = Self::open_without_waiting(opening, folder);
        driver.app.settle();
        driver
    }

    /// The app has not yet taken in the folder of runs, and will not until its next frame.
    pub fn open_without_waiting(opening: Opening, folder: TempDir) -> Self {
        let settings_file = SettingsFile::under(folder.path());
        let settings = settings_file.load().0;
        let surroundings = Surroundings {
            runs: Folder::under(folder.path()),
            settings_file,
            clips: folder.path().join("clips"),
            system_language: SYSTEM_LANGUAGE.get(),
            open_folder: |folder| match folder
                .parent()
                .is_some_and(|it| it.join("no desktop").exists())
            {
                true => Err(std::io::Error::other("no file manager")),
                // The stored runs are part of the source.
                false if folder.starts_with(concat!(env!("CARGO_MANIFEST_DIR"), "/src")) => Ok(()),
                false => std::fs::write(folder.join(".shown"), ""),
            },
            entropy: 1,
            calendar: || {
                let ms = CALENDAR_MS.replace(CALENDAR_MS.get() + 1);
                Timestamp::from_millisecond(ms).unwrap().to_zoned_datetime(TimeZone::UTC)
            },
            log: |_| {},
            wake: std::sync::Arc::new(|| {}),
        };
        let size = settings.window;
        let app = App::new(opening, settings, surroundings);
        let frame_period = Duration::from_secs(1) / 120;
        Self {
            app,
            now: Duration::ZERO,
            size,
            frame_period,
            heard: Vec::new(),
            folder,
            framings: MODES.iter().map(|mode| Setup::new(mode).start(0).framing()).collect(),
        }
    }

    /// Closes the app, and opens it again on the same folder.
    pub fn reopen(mut self) -> Self {
        self.app.close().unwrap();
        Self::open(Opening::Home, self.folder)
    }

    pub fn send(&mut self, event: Event) {
        self.app.event(self.now, event);
        self.app.finish_opening();
    }

    pub fn resize(&mut self, size: Size) {
        self.size = size;
        self.send(Event::Resized(size));
    }

    pub fn tap(&mut self, keys: &[Key]) {
        for &key in keys {
            self.send(Event::KeyDown(key.into()));
            self.send(Event::KeyUp(key.into()));
        }
    }

    pub fn press(&mut self, button: Button) {
        self.send(Event::ButtonDown(button));
        self.send(Event::ButtonUp(button));
    }

    fn view(&self) -> View {
        let framing = match self.app.window_state().title {
            Title::Game { mode, state, .. }
                if !matches!(state, GameState::Replay | GameState::ReplayPaused) =>
            {
                self.framings[mode_index(mode)]
            }
            _ => Framing::Full,
        };
        Camera::new(framing, Camera::play_area(self.size)).field
    }

    /// Moves the pointer to a point of the field.
    pub fn point(&mut self, x: f32, y: f32) {
        self.send(Event::PointerMoved(self.view().to_pixels(vec2(x, y))));
    }

    /// The middle of the last text drawn that contains `words`, in pixels.
    #[track_caller]
    pub fn place_of(&mut self, words: &str) -> Vec2 {
        let found = self.lines().into_iter().rfind(|(line, _)| line.contains(words));
        let (_, place) = found.unwrap_or_else(|| panic!("no {words:?} in {:?}", self.text()));
        place.rect().centre()
    }

    /// Moves the pointer onto some words, and lets it come to rest there.
    pub fn hover(&mut self, words: &str) {
        let place = self.place_of(words);
        self.send(Event::PointerMoved(place + vec2(1.0, 0.0)));
        self.send(Event::PointerMoved(place));
        self.wait(0.25);
    }

    /// Clicks some words, shifted by `units`.
    pub fn click_beside(&mut self, words: &str, units: f32) {
        let place = self.place_of(words);
        self.send(Event::PointerMoved(place + vec2(units * self.view().scale, 0.0)));
        self.press(Button::Left);
    }

    /// From the home screen, by the mouse: the map of a mode that has a tour.
    pub fn open_map(&mut self, mode: &str) {
        let has_tour = |mode: &&&'static Mode| Setup::new(mode).tour().is_some();
        let index = MODES.iter().filter(has_tour).position(|it| it.name == mode).unwrap();
        let mut buttons =
            self.lines().into_iter().filter(|(line, _)| **line == *look_up("map", []));
        self.send(Event::PointerMoved(buttons.nth(index).unwrap().1.rect().centre()));
        self.press(Button::Left);
    }

    /// From the home screen, by the mouse: the screen with a mode's options.
    pub fn open_free_play(&mut self, mode: &str) {
        if setup(mode).tour().is_some() {
            self.open_map(mode);
        }
        self.click(&label("free-play", mode));
    }

    pub fn click(&mut self, words: &str) {
        self.click_beside(words, 0.0);
    }

    pub fn wait(&mut self, seconds: f64) {
        let until = self.now + Duration::from_secs_f64(seconds);
        while self.now < until {
            self.now = until.min(self.now + self.frame_period);
            self.app.frame(self.now);
            self.heard.extend(self.app.take_sounds().map(|sound| sound.sfx));
        }
    }

    /// Lets the game play itself out, and the game-over screen come to rest.
    pub fn lose(&mut self) {
        while !self.title().contains("game over") {
            assert!(self.app.next_frame().is_some(), "{} is at rest", self.title());
            self.wait(0.05);
        }
        self.app.settle();
        self.wait(2.1);
    }

    /// Moves the mouse as in a stored run, in a game that has just been started like it.
    pub fn play_like(&mut self, mut run: Playback) {
        let start = self.now;
        for tick in 0..run.header().length.0 {
            self.point(run.input_at(Ticks(tick)).unwrap().players[0].paddle.units(), 360.0);
            self.now = start
                + Duration::from_secs((tick + 1).into()) / Ticks::PER_SECOND
                + Duration::from_micros(1);
            self.app.frame(self.now);
        }
        self.app.settle();
    }

    /// Starts Pong, and returns the ball `hits` times with the mouse.
    pub fn return_ball(&mut self, hits: u32) {
        self.tap(&[Key::R]);
        while self.title() != format!("Pong {hits}") {
            assert!(!self.title().contains("over"));
            let ball = self.ball();
            self.point(ball.x, 360.0);
            self.wait(0.02);
        }
    }

    /// In English, and without the program's name.
    pub fn title(&self) -> String {
        let title = self.app.window_state().title;
        Language::ENGLISH.say(|| title.to_string()).replace(" - blipcade", "")
    }

    pub fn type_text(&mut self, text: &str) {
        for character in text.chars() {
            let key = character.to_string().parse().ok();
            let press =
                KeyPress { position: key, meaning: key, label: None, typed: Some(character) };
            self.send(Event::KeyDown(press));
            self.send(Event::KeyUp(press));
        }
    }

    /// The screen without any transition.
    pub fn scene(&mut self) -> Scene {
        let mut scene = Scene::default();
        self.app.frame(self.now);
        self.app.draw_settled(&mut scene);
        scene
    }

    /// In the field's units.
    pub fn ball(&mut self) -> Vec2 {
        let ball = self.scene().shapes().iter().rev().find_map(|shape| match shape.form {
            _ if shape.paint.colour != Colour::WHITE => None,
            Form::Disc { centre, .. } => Some(centre),
            // Squashed by a bounce.
            Form::RoundedRect(rounded) => Some(rounded.centre),
            _ => None,
        });
        self.view().to_units(ball.expect("a ball"))
    }

    /// The centres of the bottom and the top paddle, in the field's units.
    pub fn paddles(&mut self) -> [f32; 2] {
        let scene = self.scene();
        let view = self.view();
        [718.0, 2.0].map(|y| {
            let bodies = scene.shapes().iter().rev().filter_map(|shape| match shape.form {
                Form::Rect(rect) => Some(rect),
                Form::RoundedRect(it) => Some(Rect::around(it.centre, it.half * 2.0)),
                _ => None,
            });
            let centre = bodies
                .filter(|body| (30.0..200.0).contains(&(body.size().x / view.scale)))
                .map(|body| view.to_units(body.centre()))
                .find(|at| (at.y - y).abs() < 6.0);
            centre.expect("a paddle").x
        })
    }

    /// Each piece of text on the screen, and its place.
    pub fn lines(&mut self) -> Vec<(String, PixelRect)> {
        lines_of(&self.scene()).into_iter().map(|line| (line.text, line.place)).collect()
    }

    pub fn text(&mut self) -> String {
        Vec::from_iter(self.lines().into_iter().map(|(line, _)| line)).join(" ")
    }

    #[track_caller]
    pub fn expect(&mut self, words: &str) {
        let text = self.text();
        assert!(text.contains(words), "no {words:?} in {text:?}");
    }

    /// The runs on disk, oldest first.
    pub fn saved(&mut self) -> Vec<StoredRun> {
        self.app.settle();
        let mut entries = Folder::under(self.folder.path()).list().runs;
        entries.sort_by_key(|entry| entry.header.date);
        entries
    }
}

/// A piece of text in a scene.
#[derive(Debug)]
pub struct Line {
    pub text: String,
    pub place: PixelRect,
    /// The place of its first letter among the scene's shapes.
    pub order: usize,
}

pub fn lines_of(scene: &Scene) -> Vec<Line> {
    let mut lines: Vec<Line> = Vec::new();
    let mut previous = None;
    for (order, shape) in scene.shapes().iter().enumerate() {
        let Form::Glyph(glyph) = shape.form else { continue };
        let is_next = |previous: &Glyph| {
            glyph.index > previous.index && glyph.bounds.left >= previous.bounds.left
        };
        match (lines.last_mut(), previous.filter(is_next).map(|it| glyph.index - it.index - 1)) {
            (Some(line), Some(spaces @ 0..=1)) => {
                line.text.push_str(&" ".repeat(spaces.into()));
                line.text.push(glyph.character);
                line.place = line.place.union(glyph.bounds);
            }
            _ => lines.push(Line { text: glyph.character.into(), place: glyph.bounds, order }),
        }
        previous = Some(glyph);
    }
    lines
}
