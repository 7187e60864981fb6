//! The replay screen: a run above a timeline, which can be taken over or raced.

use std::time::Duration;

use super::metronome::Metronome;
use super::play::Play;
use super::ui::{Canvas, Page};
use super::{Button, Event, Go, Screen, Shared, Title};
use crate::games::{Moment, Ticks};
use crate::geometry::{Rect, vec2};
use crate::runs::Playback;
use crate::scene::{Align, Lettering, Scene};
use crate::settings::Key;

/// In quarters of real time.
const SPEEDS: [u32; 5] = [1, 2, 4, 8, 16];
const REAL_TIME: usize = 2;
const SKIP_TICKS: i32 = Ticks::from_seconds(2).0 as i32;

pub struct Watch {
    playback: Playback,
    metronome: Metronome,
    speed: usize,
    paused: bool,
    dragging: bool,
}

#[derive(Clone, Copy)]
enum Action {
    Pause,
    Step,
    Skip,
    /// A tenth of the run.
    Leap,
    Speed,
    TakeOver,
    Race,
    Back,
}

struct Layout {
    /// The top of the controls.
    top: f32,
    timeline: Rect,
    page: Page<Action>,
}

impl Watch {
    pub fn new(playback: Playback) -> Self {
        Self {
            playback,
            metronome: Metronome::default(),
            speed: REAL_TIME,
            paused: false,
            dragging: false,
        }
    }

    fn layout(&self, canvas: Canvas) -> Layout {
        let top = canvas.size.y - if canvas.is_tall() { 340.0 } else { 164.0 };
        let (mut column, mut page) = (canvas.column(top + 10.0, canvas.size.x), Page::default());
        let line = column.row(Lettering::LINE);
        let timeline = Rect { min: line.min + vec2(130.0, 0.0), max: line.max - vec2(130.0, 0.0) };

        let mut buttons = vec![(Action::TakeOver, "Take over")];
        buttons.extend(self.playback.header().setup.mode.races.then_some((Action::Race, "Race")));
        buttons.push((Action::Back, "Back"));
        let count = 3 + buttons.len();
        let places = column.grid(count, if canvas.is_tall() { 3 } else { count }, 46.0);
        page.button(Action::Pause, places[0], if self.is_stopped() { "Play" } else { "Pause" });
        page.chooser(Action::Step, places[1], "", "step");
        page.chooser(Action::Speed, places[2], "", format!("{}×", SPEEDS[self.speed] as f32 / 4.0));
        page.buttons(places[3..].to_vec(), buttons);
        Layout { top, timeline, page }
    }

    fn is_stopped(&self) -> bool {
        self.paused || self.playback.has_ended()
    }

    fn shortcut(event: &Event) -> Option<(Action, isize)> {
        let (&Event::KeyDown(key) | &Event::KeyRepeat(key)) = event else { return None };
        let repeated = matches!(event, Event::KeyRepeat(_));
        Some(match key.meaning? {
            Key::Left => (Action::Skip, -1),
            Key::Right => (Action::Skip, 1),
            Key::PageUp => (Action::Leap, -1),
            Key::PageDown => (Action::Leap, 1),
            Key::Home => (Action::Leap, -10),
            Key::End => (Action::Leap, 10),
            Key::Comma => (Action::Step, -1),
            Key::Period => (Action::Step, 1),
            _ if repeated => return None,
            Key::Space | Key::Enter | Key::P => (Action::Pause, 0),
            Key::Down => (Action::Speed, -1),
            Key::Up => (Action::Speed, 1),
            Key::T => (Action::TakeOver, 0),
            Key::G => (Action::Race, 0),
            _ => return None,
        })
    }

    fn act(&mut self, action: Action, steps: isize, shared: &mut Shared) -> Option<Go> {
        let (at, header) = (self.playback.at(), *self.playback.header());
        let mut seek_by = |ticks: i32| self.playback.seek(at.offset(steps as i32 * ticks));
        match action {
            Action::Skip => seek_by(SKIP_TICKS),
            Action::Leap => seek_by(header.length.0.div_ceil(10) as i32),
            Action::Step => {
                seek_by(1);
                self.paused = true;
            }
            Action::Pause if at == header.length => {
                self.playback.seek(Ticks(0));
                self.paused = false;
            }
            Action::Pause => self.paused = !self.paused,
            Action::Speed => {
                self.speed = self.speed.saturating_add_signed(steps).min(SPEEDS.len() - 1)
            }
            Action::TakeOver => {
                return Some(Go::play(Play::take_over(self.playback.duplicate(), at, shared)));
            }
            Action::Race if header.setup.mode.races => {
                return Some(Go::play(Play::race(self.playback.duplicate(), shared)));
            }
            Action::Race => {}
            Action::Back => return Some(Go::Back),
        }
        None
    }
}

impl Screen for Watch {
    fn event(&mut self, event: &Event, shared: &mut Shared) -> Option<Go> {
        let (layout, pointer) = (self.layout(shared.canvas()), shared.canvas().pointer(shared));
        match event {
            Event::Interrupted => (self.paused, self.dragging) = (true, false),
            Event::ButtonUp(Button::Left) => self.dragging = false,
            Event::ButtonDown(Button::Left) => {
                self.dragging = pointer.is_some_and(|at| layout.timeline.grown(10.0).contains(at));
            }
            _ if event.is_back() => return Some(Go::Back),
            _ => {}
        }
        if let Some(pointer) = pointer.filter(|_| self.dragging) {
            let share = (pointer.x - layout.timeline.min.x) / layout.timeline.size().x;
            self.playback.seek(Ticks(
                (f64::from(share) * f64::from(self.playback.header().length.0)) as u32,
            ));
            return None;
        }
        let clicked = layout.page.click(event, shared).map(|press| (press.action, press.step));
        let (action, steps) = clicked.or_else(|| Self::shortcut(event))?;
        self.act(action, steps, shared)
    }

    fn is_moving(&self) -> bool {
        !self.paused
            && !self.dragging
            && (!self.playback.has_ended() || self.playback.show().has_live_effects())
    }

    fn advance(&mut self, elapsed: Duration, shared: &mut Shared) {
        for _ in 0..self.metronome.ticks_in(elapsed * SPEEDS[self.speed] / SPEEDS[REAL_TIME]) {
            self.playback.step(&mut |sound| shared.hear(sound));
        }
    }

    fn draw(&self, shared: &Shared, scene: &mut Scene) {
        let (canvas, look, show) =
            (shared.canvas(), shared.settings.get().look(), self.playback.show());
        let (Layout { top, timeline, page }, header) =
            (self.layout(canvas), self.playback.header());
        scene.begin(shared.size, show.ground(look));
        let floor = canvas.view.to_pixels(vec2(0.0, top)).y;
        let area =
            Rect::new(0.0, 0.0, shared.size.width as f32, floor).grown(-4.0 * canvas.view.scale);
        let between = if self.is_stopped() { 1.0 } else { self.metronome.between() };
        show.draw_in(scene, area, look, Moment { between, ..Moment::default() }, None);

        let pen = &mut canvas.pen(scene, shared);
        let (accent, y) = (look.palette.hue(header.setup.mode.hue), timeline.centre().y);
        let share = self.playback.at().0 as f32 / header.length.0.max(1) as f32;
        let (start, end) = (vec2(timeline.min.x, y), vec2(timeline.max.x, y));
        pen.line(start, end, 3.0, look.palette.line);
        pen.line(start, start.lerp(end, share), 3.0, accent.mixed(look.palette.ground, 0.2));
        let knob = start.lerp(end, share);
        pen.line(knob - vec2(0.0, 8.0), knob + vec2(0.0, 8.0), 5.0, look.palette.text);
        let clock = Lettering::body(look.palette.text);
        pen.text(start - vec2(130.0, 0.0), clock.aligned(Align::Left), self.playback.at());
        pen.text(end + vec2(130.0, 0.0), clock.aligned(Align::Right), header.length);
        page.draw(pen, shared, None, accent);
        let race = if header.setup.mode.races { "G race  " } else { "" };
        canvas.draw_keys(
            pen,
            &format!("Space pause  Arrows seek, speed  < > step  T take over  {race}Esc back"),
        );
    }

    fn title(&self) -> Title {
        let (name, standing) =
            (self.playback.header().setup.mode.title, self.playback.show().game().standing());
        Title::Replay { name, standing, paused: self.is_stopped() }
    }
}
