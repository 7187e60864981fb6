//! Wipes a new screen in, or eases a dialog in. Only the picture is late: input already goes to what is coming.

use std::time::Duration;

use super::screen::Screen;
use super::services::Services;
use crate::geometry::ease;
use crate::scene::{Hue, Scene};

const WIPE_TIME: Duration = Duration::from_millis(280);
const RISE_TIME: Duration = Duration::from_millis(150);
/// How far a dialog rises into place, in the canvas's units.
const DIALOG_RISE: f32 = 14.0;

pub struct Transition {
    since: Duration,
    change: Change,
}

pub enum Change {
    /// With the last picture of the screen that has gone.
    Screen(Scene),
    Dialog,
}

/// A screen and its dialog, as they are when nothing is easing in.
pub fn draw_settled(screen: &dyn Screen, services: &Services, scene: &mut Scene) {
    screen.draw(services, scene);
    screen.draw_dialog(services, scene);
}

impl Transition {
    pub fn new(change: Change, now: Duration) -> Self {
        Self { since: now, change }
    }

    pub fn is_over(&self, now: Duration) -> bool {
        now >= self.since + self.length()
    }

    fn length(&self) -> Duration {
        match self.change {
            Change::Screen(_) => WIPE_TIME,
            Change::Dialog => RISE_TIME,
        }
    }

    pub fn draw(&self, screen: &dyn Screen, services: &Services, scene: &mut Scene) {
        let share = (services.clock.now() - self.since).div_duration_f32(self.length()).min(1.0);
        let mut coming = Scene::default();
        match &self.change {
            Change::Screen(gone) => {
                draw_settled(screen, services, &mut coming);
                let window = coming.size();
                let edge = (share * window.width as f32) as i32;
                // The window may have been resized since.
                let gone = if gone.size() == window { gone } else { &coming };
                scene.begin_between(&coming, gone, edge);
                let canvas = services.canvas();
                let mut ahead = canvas.window_rect();
                ahead.min.x += share * ahead.size().x;
                canvas.pen(scene).wipe_edge(ahead, canvas.accent(Hue::Violet));
            }
            Change::Dialog => {
                screen.draw(services, scene);
                coming.begin(scene.size(), scene.background());
                screen.draw_dialog(services, &mut coming);
                let arrived = ease::out(share);
                let below = DIALOG_RISE * (1.0 - arrived) * services.canvas().view.scale;
                scene.overlay(&coming, below as i32, arrived);
            }
        }
    }
}
