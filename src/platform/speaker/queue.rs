//! Carries sounds and the mixer's controls from the game's thread to the speaker's.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender, TryRecvError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use crate::sound::{Mix, Mixer, Sound};

const MAX_WAITING_MESSAGES: usize = 128;

enum Message {
    Play(Sound),
    /// Wakes the thread to read the [`Controls`].
    ControlsChanged,
}

/// These are shared and not queued, so that a full queue cannot lose a change.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Controls {
    pub mix: Mix,
    /// Keep the device running through silences, so that the next sound is prompt.
    pub stay_awake: bool,
}

pub fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn channel() -> (SoundSender, SoundReceiver) {
    let (outbox, inbox) = mpsc::sync_channel(MAX_WAITING_MESSAGES);
    let controls = Arc::new(Mutex::default());
    let sender = SoundSender { outbox, controls: controls.clone() };
    (sender, SoundReceiver { inbox, controls, pending: None, is_closed: false })
}

pub struct SoundSender {
    outbox: SyncSender<Message>,
    controls: Arc<Mutex<Controls>>,
}

impl SoundSender {
    pub fn set_controls(&self, controls: Controls) {
        let previous = std::mem::replace(&mut *lock(&self.controls), controls);
        if controls != previous {
            self.send(Message::ControlsChanged);
        }
    }

    pub fn play(&self, sound: Sound) {
        self.send(Message::Play(sound));
    }

    /// A full queue means that the device is stuck, and a late sound is worse than none.
    fn send(&self, message: Message) {
        let _ = self.outbox.try_send(message);
    }
}

pub struct SoundReceiver {
    inbox: Receiver<Message>,
    controls: Arc<Mutex<Controls>>,
    /// The message that ended a wait, until the mixer has it.
    pending: Option<Message>,
    is_closed: bool,
}

impl SoundReceiver {
    /// Whether the sender is gone.
    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    /// Applies all waiting messages, and says whether the device should keep running.
    pub fn update_mixer(&mut self, mixer: &mut Mixer) -> bool {
        loop {
            let message = self.pending.take().map_or_else(|| self.inbox.try_recv(), Ok);
            // Read after the message, so that a sound is never played with an older mix.
            let controls = *lock(&self.controls);
            mixer.set_mix(controls.mix);
            match message {
                Ok(Message::Play(sound)) => mixer.play(sound),
                Ok(Message::ControlsChanged) => {}
                Err(cause) => {
                    self.is_closed = cause == TryRecvError::Disconnected;
                    return !self.is_closed && (controls.stay_awake || !mixer.is_silent());
                }
            }
        }
    }

    /// Sleeps until there is a message.
    pub fn wait(&mut self) {
        self.pending = self.inbox.recv().ok();
        self.is_closed = self.pending.is_none();
    }

    pub fn discard_until(&mut self, deadline: Instant) {
        self.pending = None;
        while !self.is_closed {
            match self.inbox.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(_) => {}
                Err(RecvTimeoutError::Timeout) => return,
                Err(RecvTimeoutError::Disconnected) => self.is_closed = true,
            }
        }
    }
}
