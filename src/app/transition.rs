//! Eases a new screen or dialog in. Only the picture is late: input already goes to what is coming.

use std::time::Duration;

use super::screen::Screen;
use super::services::Services;
use crate::geometry::ease;
use crate::scene::{Form, Scene};

const LENGTH: Duration = Duration::from_millis(150);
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
        now >= self.since + LENGTH
    }

    pub fn draw(&self, screen: &dyn Screen, services: &Services, scene: &mut Scene) {
        let share = (services.clock.now() - self.since).div_duration_f32(LENGTH).min(1.0);
        let arrived = ease::out(share);
        let mut coming = Scene::default();
        match &self.change {
            Change::Screen(gone) => {
                draw_settled(screen, services, &mut coming);
                scene.begin_like(&coming);
                // The new backdrop comes up out of the dark.
                let veil = gone.background().faded(0.6 * (1.0 - arrived));
                let window = scene.size();
                scene.push(Form::Rect(window.rect()), veil.into(), window.pixels());
                if gone.size() == window {
                    scene.overlay(gone, 0, 1.0 - ease::share(share, 0.0, 0.4));
                }
                scene.overlay(&coming, 0, arrived);
            }
            Change::Dialog => {
                screen.draw(services, scene);
                coming.begin(scene.size(), scene.background());
                screen.draw_dialog(services, &mut coming);
                let below = DIALOG_RISE * (1.0 - arrived) * services.canvas().view.scale;
                scene.overlay(&coming, below as i32, arrived);
            }
        }
    }
}
