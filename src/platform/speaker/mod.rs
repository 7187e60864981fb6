//! Plays sounds on a thread of its own, so that a missing or failing device never holds up a frame.

#[cfg(not(target_os = "linux"))]
#[path = "cpal.rs"]
mod output;
#[cfg(target_os = "linux")]
#[path = "pulse/mod.rs"]
mod output;
mod queue;

use std::thread;
use std::time::{Duration, Instant};

use crate::app::App;
use queue::{Controls, SoundSender};

/// How often to look for a device while there is none.
const RETRY_INTERVAL: Duration = Duration::from_secs(1);

pub struct Speaker(SoundSender);

impl Speaker {
    pub fn start() -> Self {
        let (sender, mut receiver) = queue::channel();
        thread::spawn(move || {
            while !receiver.is_closed() {
                let began = Instant::now();
                // Whatever went wrong, the remedy is the same: be silent, and try again.
                let _ = output::play(&mut receiver);
                receiver.discard_until(began + RETRY_INTERVAL);
            }
        });
        Self(sender)
    }

    /// Takes the app's music, gains and waiting sounds.
    pub fn follow(&self, app: &mut App) {
        let state = app.window_state();
        self.0.set_controls(Controls { mix: state.mix, stay_awake: state.audible });
        for sound in app.take_sounds() {
            self.0.play(sound);
        }
    }
}
