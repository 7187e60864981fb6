//! What the replay screen does, and where its controls go.

use std::time::Duration;

use super::timeline::{self, CLOCK_WIDTH};
use crate::app::input::{Action, InputContext, SeekBy};
use crate::app::route::{Navigation, Origin};
use crate::app::screen::Screen;
use crate::app::services::Services;
use crate::app::storage::RunSource;
use crate::app::tick_timer::TickTimer;
use crate::app::ui::{GAP, Hint, Page, Press, Weight, surface};
use crate::app::window_state::{GameState, Title};
use crate::games::display::FrameState;
use crate::games::{Mode, Ticks};
use crate::geometry::{Direction, Rect, vec2};
use crate::messages::{decimal, text};
use crate::runs::Playback;
use crate::scene::{Pen, Scene, TextStyle};
use crate::settings::Key;
use crate::sound::Music;

/// In quarters of real time.
const SPEEDS: [u32; 5] = [1, 2, 4, 8, 16];
const REAL_TIME: usize = 2;
const CHOOSER_WIDTH: f32 = 146.0;

pub struct ReplayScreen {
    playback: Playback,
    timer: TickTimer,
    /// An index into [`SPEEDS`].
    speed: usize,
    paused: bool,
    dragging: bool,
}

#[derive(Clone, Copy)]
enum Item {
    Pause,
    Step,
    Speed,
    TakeOver,
    Race,
    SaveClip,
    ShowFile,
    Back,
}

struct Layout {
    panel: Rect,
    timeline: Rect,
    page: Page<Item>,
}

impl ReplayScreen {
    pub fn new(playback: Playback) -> Self {
        Self {
            playback,
            timer: TickTimer::default(),
            speed: REAL_TIME,
            paused: false,
            dragging: false,
        }
    }

    fn mode(&self) -> &'static Mode {
        self.playback.header().setup.mode
    }

    fn length(&self) -> Ticks {
        self.playback.header().length
    }

    fn is_stopped(&self) -> bool {
        self.paused || self.playback.has_ended()
    }

    /// The panel stands on the hints, however many rows of controls it takes.
    fn layout(&self, services: &Services) -> Layout {
        let canvas = services.canvas();
        let floor = canvas.size.y - canvas.hints(self.hints()).height() - 16.0;
        let height = self.layout_from(services, 0.0).panel.max.y;
        self.layout_from(services, floor - height)
    }

    fn layout_from(&self, services: &Services, top: f32) -> Layout {
        let canvas = services.canvas();
        let mut column = canvas.column(top, canvas.size.x);
        let line = column.row(TextStyle::LINE + 4.0);
        let mut buttons = vec![(Item::TakeOver, text!("take-over"))];
        buttons.extend(self.can_be_raced().then(|| (Item::Race, text!("race"))));
        buttons.push((Item::SaveClip, text!("save-clip")));
        buttons.push((Item::ShowFile, services.sharing.show_label(self.playback.header().id())));

        let mut page = Page::new(canvas);
        let mut timeline =
            Rect { min: line.min + vec2(CLOCK_WIDTH, 0.0), max: line.max - vec2(CLOCK_WIDTH, 0.0) };
        if canvas.is_tall() {
            buttons.push((Item::Back, text!("back")));
        } else {
            // Beside the timeline, so that the other controls take one row in every language.
            let width = page.button_width(&text!("back"));
            let rect = Rect::new(line.max.x - width, line.min.y, width, line.size().y);
            page.button(Item::Back, rect, Weight::Usual, text!("back"));
            timeline.max.x -= width + GAP;
        }
        let pause_width =
            page.button_width(&text!("replay-play")).max(page.button_width(&text!("pause")));
        let mut widths = vec![pause_width, CHOOSER_WIDTH, CHOOSER_WIDTH];
        widths.extend(buttons.iter().map(|(_, label)| page.button_width(label)));
        let rects = column.flow(&widths, 44.0);
        let factor = decimal((SPEEDS[self.speed] as f32 / SPEEDS[REAL_TIME] as f32).to_string());
        let pause = if self.is_stopped() { text!("replay-play") } else { text!("pause") };
        page.button(Item::Pause, rects[0], Weight::Main, pause);
        page.chooser(Item::Step, rects[1], None, text!("step"));
        page.chooser(Item::Speed, rects[2], None, text!("replay-speed", factor = factor));
        for (&rect, (item, label)) in rects[3..].iter().zip(buttons) {
            page.button(item, rect, Weight::Usual, label);
        }
        let panel = Rect { min: line.min, max: vec2(line.max.x, column.corner.y - 8.0) };
        Layout { panel: panel.grown(10.0), timeline, page }
    }

    fn can_be_raced(&self) -> bool {
        self.playback.header().setup.can_be_raced()
    }

    fn hints(&self) -> Vec<Hint> {
        let space = if self.is_stopped() { text!("hint-play") } else { text!("hint-pause") };
        let mut hints = vec![
            Hint::key(Key::Space, space),
            Hint::left_right(text!("hint-seek")),
            Hint::up_down(text!("hint-speed")),
            Hint::key(Key::T, text!("hint-take-over")),
        ];
        hints.extend(self.can_be_raced().then(|| Hint::key(Key::G, text!("hint-race"))));
        hints.push(Hint::key(Key::C, text!("hint-clip")));
        hints.push(Hint::key(Key::F, text!("hint-file")));
        hints
    }

    fn seek(&mut self, by: SeekBy, direction: i32) {
        let ticks = match by {
            SeekBy::Tick => 1,
            SeekBy::TwoSeconds => Ticks::from_seconds(2).0,
            SeekBy::Tenth => self.length().0.div_ceil(10),
            SeekBy::Whole => self.length().0,
        };
        self.playback.seek(self.playback.at().offset(direction * ticks as i32));
        self.paused |= by == SeekBy::Tick;
    }

    fn drag_to(&mut self, x: f32, timeline: Rect) {
        self.playback.seek(timeline::moment_at(x, timeline, self.length()));
    }

    fn press(
        &mut self,
        Press { item, step }: Press<Item>,
        services: &mut Services,
    ) -> Option<Navigation> {
        let copy = || Box::new(self.playback.duplicate());
        match item {
            Item::Pause if self.playback.has_ended() => {
                self.playback.seek(Ticks(0));
                self.paused = false;
            }
            Item::Pause => self.paused = !self.paused,
            Item::Step => self.seek(SeekBy::Tick, step as i32),
            Item::Speed => {
                self.speed = self.speed.saturating_add_signed(step).min(SPEEDS.len() - 1)
            }
            Item::TakeOver => return Some(Origin::TakeOver(copy(), self.playback.at()).into()),
            Item::Race => return self.can_be_raced().then(|| Origin::Race(copy()).into()),
            Item::SaveClip => {
                let look = services.settings.get().look();
                services.sharing.save_clip(RunSource::Open(copy()), self.playback.at(), look);
            }
            Item::ShowFile => {
                let file = self.playback.file.as_deref();
                services.sharing.show_file(
                    self.playback.header().id(),
                    file,
                    &mut services.notices,
                );
            }
            Item::Back => return Some(Navigation::Back),
        }
        None
    }
}

impl Screen for ReplayScreen {
    fn act(&mut self, action: Action, services: &mut Services) -> Option<Navigation> {
        let canvas = services.canvas();
        let layout = self.layout(services);
        let shortcut = |item, step| Press { item, step };
        match action {
            Action::Interrupt => {
                self.paused = true;
                self.dragging = false;
            }
            Action::Click if layout.timeline.grown(10.0).contains(canvas.pointer?) => {
                match timeline::lead_up_to_mark(canvas.pointer?, layout.timeline, &self.playback) {
                    Some(moment) => self.playback.seek(moment),
                    None => {
                        self.dragging = true;
                        self.drag_to(canvas.pointer?.x, layout.timeline);
                    }
                }
            }
            Action::PointerMoved if self.dragging => {
                self.drag_to(canvas.pointer?.x, layout.timeline)
            }
            Action::ClickReleased => self.dragging = false,
            Action::Click | Action::Wheel(_) | Action::PointerMoved => {
                return self.press(layout.page.point(action, &mut services.sounds)?, services);
            }
            Action::Seek(by, direction) => self.seek(by, direction),
            Action::Pause => return self.press(shortcut(Item::Pause, 0), services),
            Action::Move(Direction::Down) => {
                return self.press(shortcut(Item::Speed, -1), services);
            }
            Action::Move(Direction::Up) => return self.press(shortcut(Item::Speed, 1), services),
            Action::TakeOver => return self.press(shortcut(Item::TakeOver, 0), services),
            Action::Race => return self.press(shortcut(Item::Race, 0), services),
            Action::SaveClip => return self.press(shortcut(Item::SaveClip, 0), services),
            Action::ShowFile => return self.press(shortcut(Item::ShowFile, 0), services),
            Action::Back => return Some(Navigation::Back),
            _ => {}
        }
        None
    }

    fn input_context(&self) -> InputContext {
        InputContext::Replay
    }

    fn is_moving(&self) -> bool {
        let has_more = !self.playback.has_ended() || self.playback.animated().has_live_effects();
        has_more && !self.paused && !self.dragging
    }

    fn advance(&mut self, elapsed: Duration, services: &mut Services) {
        let elapsed = self.playback.animated().time_in(elapsed, services.settings.get().effects);
        for _ in 0..self.timer.ticks_in(elapsed * SPEEDS[self.speed] / SPEEDS[REAL_TIME]) {
            self.playback.step(&mut |sound| services.sounds.play(sound));
        }
    }

    fn draw(&self, services: &Services, scene: &mut Scene) {
        let canvas = services.canvas();
        let layout = self.layout(services);
        let look = services.settings.get().look();
        let window = services.devices.window();

        let bottom = canvas.view.to_pixels(vec2(0.0, layout.panel.min.y)).y;
        let area = Rect::new(0.0, 0.0, window.width as f32, bottom).grown(-4.0 * canvas.view.scale);
        let aim_guide = self.playback.header().setup.assists.aim_guide;
        let between = if self.is_stopped() { 1.0 } else { self.timer.between() };
        let camera = self.playback.animated().draw_scene(
            scene,
            window,
            area,
            look,
            FrameState {
                between,
                aim_guide,
                stars_on_offer: self.playback.header().kind.stars_on_offer(),
                ..FrameState::default()
            },
            None,
        );

        let header = self.playback.header();
        if let Some(name) = header.name {
            let at = if header.setup.is_stage() { camera.band.aside } else { camera.band.note };
            let style = TextStyle::body(look.palette.dim);
            Pen::new(scene, camera.band_view, look.palette).text(at, style, name.as_str());
        }
        let pen = &mut canvas.pen(scene);
        let accent = canvas.accent(self.mode().hue);
        surface::draw_panel(pen, layout.panel);
        timeline::draw(pen, layout.timeline, &self.playback, accent);
        layout.page.draw(pen, None);
        canvas.draw_hints(pen, self.hints());
        if let Some(pointer) = canvas.hover {
            timeline::explain_mark(pen, layout.timeline, &self.playback, pointer);
        }
    }

    fn music(&self) -> Option<Music> {
        self.playback.game().music().filter(|_| !self.is_stopped() && !self.dragging)
    }

    fn title(&self, _: &Services) -> Title {
        let state = if self.is_stopped() { GameState::ReplayPaused } else { GameState::Replay };
        Title::Game { mode: self.mode(), scores: self.playback.game().standing().scores, state }
    }
}
