//! Plays sounds on a thread of its own, so that a missing or failing device never holds up a frame.

#[cfg(not(target_os = "linux"))]
#[path = "cpal.rs"]
mod output;
#[cfg(target_os = "linux")]
#[path = "pulse.rs"]
mod output;

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender, TryRecvError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use crate::app::App;
use crate::sound::{Mix, Mixer, Sound};

/// How often to look for a device while there is none.
const RETRY: Duration = Duration::from_secs(1);
const MAX_WAITING_ORDERS: usize = 128;

enum Order {
    Play(Sound),
    /// Wakes the thread to look at the [`Wish`].
    WishChanged,
}

/// What lasts from one order to the next. It is shared, so a full queue cannot lose a change.
#[derive(Clone, Copy, Default, PartialEq)]
struct Wish {
    mix: Mix,
    /// Keep the device running through silences, so that the next sound is prompt.
    stay_awake: bool,
}

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

pub struct Speaker {
    orders: SyncSender<Order>,
    wish: Arc<Mutex<Wish>>,
}

impl Speaker {
    pub fn start() -> Self {
        let (orders, inbox) = mpsc::sync_channel(MAX_WAITING_ORDERS);
        let wish = Arc::new(Mutex::default());
        let mut feed = Feed { inbox, wish: wish.clone(), waking_order: None, closed: false };
        thread::spawn(move || {
            while !feed.closed {
                let began = Instant::now();
                // Whatever went wrong, the remedy is the same: be silent, and try again.
                let _ = output::play(&mut feed);
                feed.discard_until(began + RETRY);
            }
        });
        Self { orders, wish }
    }

    /// Takes the app's music, gains and waiting sounds.
    pub fn follow(&self, app: &mut App) {
        let state = app.window_state();
        let wish = Wish { mix: state.mix, stay_awake: state.audible };
        let previous = std::mem::replace(&mut *lock(&self.wish), wish);
        if wish != previous {
            self.send(Order::WishChanged);
        }
        for sound in app.take_sounds() {
            self.send(Order::Play(sound));
        }
    }

    /// A full queue means that the device is stuck, and a late sound is worse than none.
    fn send(&self, order: Order) {
        let _ = self.orders.try_send(order);
    }
}

/// The speaker's orders, as an output sees them.
struct Feed {
    inbox: Receiver<Order>,
    wish: Arc<Mutex<Wish>>,
    /// The order that ended a sleep, until it is passed on.
    waking_order: Option<Order>,
    /// Whether the speaker is gone.
    closed: bool,
}

impl Feed {
    /// Passes on all waiting orders, and says whether the device should keep running.
    fn pour_into(&mut self, mixer: &mut Mixer) -> bool {
        loop {
            let order = self.waking_order.take().map_or_else(|| self.inbox.try_recv(), Ok);
            // Read after the order, so that a sound never meets a mix older than itself.
            let wish = *lock(&self.wish);
            mixer.set_mix(wish.mix);
            match order {
                Ok(Order::Play(sound)) => mixer.play(sound),
                Ok(Order::WishChanged) => {}
                Err(cause) => {
                    self.closed = cause == TryRecvError::Disconnected;
                    return !self.closed && (wish.stay_awake || !mixer.is_silent());
                }
            }
        }
    }

    /// Sleeps until there is an order.
    fn wait(&mut self) {
        self.waking_order = self.inbox.recv().ok();
        self.closed = self.waking_order.is_none();
    }

    fn discard_until(&mut self, deadline: Instant) {
        self.waking_order = None;
        while !self.closed {
            match self.inbox.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(_) => {}
                Err(RecvTimeoutError::Timeout) => return,
                Err(RecvTimeoutError::Disconnected) => self.closed = true,
            }
        }
    }
}
