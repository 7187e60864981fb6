//! Plays a run again: to prove its result, and to show any moment of it.

use std::path::Path;
use std::sync::Arc;

use super::tape::{BLOCK_TICKS, Reader};
use super::{Header, Recorder, Run, RunError};
use crate::effects::{self, Show};
use crate::games::{Cues, Game, Input, Standing, Ticks};
use crate::sound::Sound;

/// The most copies of the game that are kept to seek from, however long the run.
const MAX_CHECKPOINTS: usize = 512;

/// A run that is known to play to its claimed result, at some moment of it.
pub struct Playback {
    run: Arc<Run>,
    reader: Reader,
    /// The game at every multiple of `stride`.
    checkpoints: Vec<Box<dyn Game>>,
    stride: u32,
    show: Show,
    at: Ticks,
}

impl Playback {
    pub fn open(path: &Path) -> Result<Self, RunError> {
        Self::new(Run::read(path)?.into())
    }

    /// Plays the whole run once, and stands at its start.
    pub fn new(run: Arc<Run>) -> Result<Self, RunError> {
        let Header { setup, seed, length, standing: claimed, .. } = run.header;
        let stride =
            ((length.0 as usize / (MAX_CHECKPOINTS * BLOCK_TICKS) + 1) * BLOCK_TICKS) as u32;
        let (mut game, mut reader) = (setup.start(seed), Reader::default());
        let mut checkpoints = vec![game.duplicate()];
        for tick in 0..length.0 {
            if game.standing().ending.is_some() {
                return Err(RunError::Damaged("its inputs go on after the game has ended"));
            }
            let input = reader.input(&run.tape, Ticks(tick));
            game.tick(
                input.ok_or(RunError::Damaged("its inputs cannot be read"))?,
                &mut Cues::default(),
            );
            if (tick + 1).is_multiple_of(stride) {
                checkpoints.push(game.duplicate());
            }
        }
        if game.standing() != claimed {
            let [claimed, reached] = describe([claimed, game.standing()]);
            return Err(RunError::Untrue { claimed, reached });
        }
        Ok(Self::at_start(run, checkpoints, stride))
    }

    /// Another playback of the same run, at its start.
    pub fn duplicate(&self) -> Self {
        let checkpoints = Vec::from_iter(self.checkpoints.iter().map(|game| game.duplicate()));
        Self::at_start(self.run.clone(), checkpoints, self.stride)
    }

    fn at_start(run: Arc<Run>, checkpoints: Vec<Box<dyn Game>>, stride: u32) -> Self {
        let show = Show::new(run.header.setup.mode, checkpoints[0].duplicate(), Ticks(0));
        Self { run, reader: Reader::default(), checkpoints, stride, show, at: Ticks(0) }
    }

    pub fn header(&self) -> &Header {
        &self.run.header
    }

    pub fn show(&self) -> &Show {
        &self.show
    }

    pub fn at(&self) -> Ticks {
        self.at
    }

    pub fn has_ended(&self) -> bool {
        self.at == self.run.header.length
    }

    pub fn input_at(&mut self, tick: Ticks) -> Option<Input> {
        self.reader.input(&self.run.tape, tick)
    }

    /// Plays the next tick. After the last, only the effects go on.
    pub fn step(&mut self, hear: &mut impl FnMut(Sound)) {
        match self.input_at(self.at) {
            Some(input) => {
                self.show.tick(input, hear);
                self.at.0 += 1;
            }
            None => self.show.linger(),
        }
    }

    /// Goes to `moment`, or to the end if that is sooner, with the effects as they were there.
    pub fn seek(&mut self, moment: Ticks) {
        let moment = moment.min(self.run.header.length);
        self.at = moment.offset(-(effects::LONGEST.0 as i32));
        self.show = Show::new(self.run.header.setup.mode, self.game_at(self.at), self.at);
        (self.at.0..moment.0).for_each(|_| self.step(&mut |_| {}));
    }

    /// A copy of the game at `moment`, and a recording up to there, for someone to play on from.
    /// A run's last tick may have ended it, so the latest moment on offer is the one before.
    pub fn fork(&mut self, moment: Ticks) -> (Show, Recorder) {
        let moment = moment.min(self.run.header.length.offset(-1));
        let show = Show::new(self.run.header.setup.mode, self.game_at(moment), moment);
        (show, Recorder::continuing(&self.run.tape, moment))
    }

    fn game_at(&mut self, moment: Ticks) -> Box<dyn Game> {
        let checkpoint = moment.0 / self.stride;
        let mut game = self.checkpoints[checkpoint as usize].duplicate();
        let ticks = checkpoint * self.stride..moment.0;
        for input in ticks.filter_map(|tick| self.input_at(Ticks(tick))) {
            game.tick(input, &mut Cues::default());
        }
        game
    }
}

/// Two standings in just enough detail to tell them apart.
fn describe(standings: [Standing; 2]) -> [String; 2] {
    let scores = standings.map(|standing| standing.to_string());
    if scores[0] != scores[1] {
        return scores;
    }
    standings.map(|standing| {
        let ending =
            standing.ending.map_or("unfinished".to_owned(), |it| format!("{it:?}").to_lowercase());
        let rank =
            standing.merit.map_or("unranked".to_owned(), |merit| format!("ranked as {merit}"));
        format!("{standing} ({ending}, {rank})")
    })
}
