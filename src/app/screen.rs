//! What every screen does.

use std::time::Duration;

use super::Title;
use super::input::{Action, InputContext};
use super::route::Navigation;
use super::services::Services;
use crate::scene::Scene;
use crate::sound::Music;

pub trait Screen {
    fn act(&mut self, action: Action, services: &mut Services) -> Option<Navigation>;

    /// Begins the scene and fills it.
    fn draw(&self, services: &Services, scene: &mut Scene);

    fn title(&self) -> Title;

    /// Which actions the keys and buttons stand for just now.
    fn input_context(&self) -> InputContext {
        InputContext::Menu
    }

    /// Whether the picture changes by itself. Time passes only for a screen that says so.
    fn is_moving(&self) -> bool {
        false
    }

    fn advance(&mut self, _elapsed: Duration, _services: &mut Services) {}

    /// The music that should be playing just now.
    fn music(&self) -> Option<Music> {
        None
    }

    /// Whether a message would get in the player's way.
    fn needs_attention(&self) -> bool {
        false
    }

    /// The screen is about to be dropped.
    fn leave(&mut self, _services: &mut Services) {}
}
