//! A run together with the devices that steer it.

use super::attempt::Attempt;
use super::key_names;
use crate::app::input::{Action, Devices, InputMapper};
use crate::app::route::{Origin, Plan, Seed};
use crate::app::services::Services;
use crate::games::Seat;
use crate::games::display::FrameState;
use crate::messages::Text;

pub struct LiveGame {
    pub attempt: Attempt,
    /// The words for the action button, in a game that has one. Making them allocates, so it is
    /// done only as play starts or resumes.
    pub button_name: Option<Text>,
    mapper: InputMapper,
    /// What a restart goes back to.
    origin: Origin,
    /// Whether play has stood still since the last tick.
    after_pause: bool,
}

impl LiveGame {
    pub fn new(mut origin: Origin, services: &mut Services) -> Self {
        let attempt = Attempt::begin(&mut origin, services);
        let mapper = InputMapper::new(&services.devices);
        let mut live = Self { attempt, button_name: None, mapper, origin, after_pause: false };
        live.pick_up_paddles();
        live
    }

    pub fn restart(&mut self, services: &mut Services) {
        // Only a whole stage can earn the other stars.
        if let Origin::Retry(..) = self.origin {
            self.origin = Origin::New(Plan { setup: self.origin.setup(), seed: Seed::Fresh });
        }
        self.attempt = Attempt::begin(&mut self.origin, services);
        self.mapper.forget_presses();
        self.after_pause = false;
        self.pick_up_paddles();
    }

    /// A run that is taken up in its middle goes on with the paddles where they were.
    fn pick_up_paddles(&mut self) {
        if let Origin::TakeOver(playback, _) | Origin::Retry(playback, _) = &mut self.origin {
            let last_input = playback.input_at(self.attempt.length().offset(-1));
            self.mapper.pick_up(last_input.unwrap_or_default());
            self.after_pause = true;
        }
    }

    pub fn starts_midway(&self) -> bool {
        matches!(self.origin, Origin::TakeOver(..) | Origin::Retry(..))
    }

    pub fn pause(&mut self, services: &mut Services) {
        self.after_pause = true;
        self.attempt.save_so_far(&mut services.records);
    }

    pub fn steer(&mut self, action: Action, devices: &Devices) {
        self.mapper.act(action, self.attempt.game(), devices);
    }

    /// While the game stands still, a new turn replaces the one before it.
    pub fn steer_in_countdown(&mut self, action: Action, devices: &Devices) {
        self.steer(action, devices);
        self.mapper.keep_last_turns(self.attempt.game());
    }

    pub fn mapper(&self) -> &InputMapper {
        &self.mapper
    }

    /// One tick of the held keys, which move the paddles even while the game stands still.
    pub fn move_paddles(&mut self, services: &Services) {
        self.mapper.move_paddles(self.attempt.game(), &services.devices, services.settings.get());
    }

    pub fn play_tick(&mut self, services: &mut Services) {
        self.attempt.apply_assists(services.settings.get().assists);
        let mut input = self.mapper.take_input(self.attempt.game(), &services.devices);
        input.after_pause = std::mem::take(&mut self.after_pause);
        let setup = self.attempt.setup;
        if input.after_pause || self.attempt.length().0 == 0 {
            let name = || key_names::of_button(services.settings.get().keys, &services.devices);
            self.button_name = setup.has_button().then(name);
        }
        if !setup.has_button() {
            input.players.iter_mut().for_each(|player| player.button = false);
        } else if services.settings.get().assists.auto_button {
            input[Seat::First].button |= self.attempt.game().assisted_press();
        }
        self.attempt.tick(input, &services.clock, &mut services.sounds);
        if !self.attempt.is_over() && self.attempt.save_is_due() {
            self.attempt.save_so_far(&mut services.records);
        }
    }

    /// What the players have done that the rules have not seen yet.
    pub fn frame_state(&self, between: f32, devices: &Devices) -> FrameState<'static> {
        self.mapper.frame_state(self.attempt.game(), between, devices)
    }
}
