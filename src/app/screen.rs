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

    /// Whether a dialog lies over the screen. One that appears is eased in.
    fn has_dialog(&self) -> bool {
        false
    }

    /// Adds the dialog, if there is one, to the scene.
    fn draw_dialog(&self, _services: &Services, _scene: &mut Scene) {}

    fn title(&self, services: &Services) -> Title;

    /// Which actions the keys and buttons stand for just now.
    fn input_context(&self) -> InputContext {
        InputContext::Menu
    }

    /// How many people are playing, each with a set of keys. Their letters are never commands.
    fn people(&self) -> usize {
        1
    }

    /// Whether the picture changes by itself. Time passes only for a screen that says so.
    fn is_moving(&self) -> bool {
        false
    }

    /// Whether its motion and its music stop while nobody is at the window.
    fn rests_when_alone(&self) -> bool {
        false
    }

    fn advance(&mut self, _elapsed: Duration, _services: &mut Services) {}

    /// The music that should be playing just now.
    fn music(&self) -> Option<Music> {
        None
    }

    /// Whether the music of the screen under this one goes on.
    fn keeps_music(&self) -> bool {
        false
    }

    /// Whether a message would get in the player's way.
    fn needs_attention(&self) -> bool {
        false
    }

    /// Takes in what work on disk has brought. It is called for every frame.
    fn refresh(&mut self, _services: &mut Services) -> Option<Navigation> {
        None
    }

    /// The screen that was over this one has gone.
    fn come_back(&mut self, _services: &mut Services) {}

    /// The screen is about to be dropped.
    fn leave(&mut self, _services: &mut Services) {}
}
