//! Plays sounds on a thread of its own, so that a missing or failing device never holds up a frame.

#[cfg(not(target_os = "linux"))]
#[path = "cpal.rs"]
mod output;
#[cfg(target_os = "linux")]
#[path = "pulse.rs"]
mod output;

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender, TryRecvError};
use std::thread;
use std::time::{Duration, Instant};

use crate::sound::{Mixer, Sound};

/// How often to look for a device while there is none.
const RETRY: Duration = Duration::from_secs(1);

enum Order {
    Play(Sound),
    StayAwake(bool),
}

pub struct Speaker {
    orders: SyncSender<Order>,
    awake: bool,
}

impl Speaker {
    pub fn start() -> Self {
        let (orders, inbox) = mpsc::sync_channel(128);
        thread::spawn(move || {
            let mut feed = Feed { inbox, awake: false, closed: false };
            while !feed.closed {
                let began = Instant::now();
                // Whatever went wrong, the remedy is the same: be silent, and try again.
                let _ = output::play(&mut feed);
                feed.discard_until(began + RETRY);
            }
        });
        Self { orders, awake: false }
    }

    pub fn play(&self, sounds: impl Iterator<Item = Sound>) {
        // A full queue means that the device is stuck, and a late sound is worse than none.
        for sound in sounds {
            let _ = self.orders.try_send(Order::Play(sound));
        }
    }

    /// While awake, the device is kept running through silences, so that the next sound is prompt.
    pub fn stay_awake(&mut self, awake: bool) {
        if awake != self.awake && self.orders.try_send(Order::StayAwake(awake)).is_ok() {
            self.awake = awake;
        }
    }
}

/// The speaker's orders, as an output sees them.
struct Feed {
    inbox: Receiver<Order>,
    awake: bool,
    /// Whether the speaker is gone.
    closed: bool,
}

impl Feed {
    fn obey(&mut self, order: Order, mixer: &mut Mixer) {
        match order {
            Order::Play(sound) => mixer.play(sound),
            Order::StayAwake(awake) => self.awake = awake,
        }
    }

    /// Passes on all waiting orders, and says whether the device should keep running.
    fn pour_into(&mut self, mixer: &mut Mixer) -> bool {
        loop {
            match self.inbox.try_recv() {
                Ok(order) => self.obey(order, mixer),
                Err(cause) => {
                    self.closed = cause == TryRecvError::Disconnected;
                    return !self.closed && (self.awake || !mixer.is_silent());
                }
            }
        }
    }

    /// Sleeps until there is an order.
    fn wait(&mut self, mixer: &mut Mixer) {
        match self.inbox.recv() {
            Ok(order) => self.obey(order, mixer),
            Err(_) => self.closed = true,
        }
    }

    fn discard_until(&mut self, deadline: Instant) {
        while !self.closed {
            match self.inbox.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(Order::Play(_)) => {}
                Ok(Order::StayAwake(awake)) => self.awake = awake,
                Err(RecvTimeoutError::Timeout) => return,
                Err(RecvTimeoutError::Disconnected) => self.closed = true,
            }
        }
    }
}
