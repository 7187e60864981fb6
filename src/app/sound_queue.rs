//! The sounds that wait for the speaker.

use arrayvec::ArrayVec;

use crate::sound::{Sfx, Sound};

const MAX_WAITING: usize = 64;

#[derive(Default)]
pub struct SoundQueue(ArrayVec<Sound, MAX_WAITING>);

impl SoundQueue {
    /// One that finds no room is dropped: it would only be late.
    pub fn play(&mut self, sound: impl Into<Sound>) {
        let _ = self.0.try_push(sound.into());
    }

    /// Plays `sfx` in place of any of the `replaced` that are waiting.
    pub fn play_instead(&mut self, sfx: Sfx, replaced: &[Sfx]) {
        self.0.retain(|sound| !replaced.contains(&sound.sfx));
        self.play(sfx);
    }

    pub fn drain(&mut self) -> impl Iterator<Item = Sound> {
        self.0.drain(..)
    }
}
