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

    /// Empties the queue, giving each sound at `gain`. At a gain of zero there are none.
    pub fn drain(&mut self, gain: f32) -> impl Iterator<Item = Sound> {
        let audible = self.0.drain(..).filter(move |_| gain > 0.0);
        audible.map(move |sound| Sound { volume: sound.volume * gain, ..sound })
    }
}
