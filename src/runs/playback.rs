//! Plays a run again: to prove its result, and to show any moment of it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::error::{Damage, RunError};
use super::tape::{BLOCK_TICKS, Reader};
use super::{Header, Recorder, Run};
use crate::effects::{AnimatedGame, LONGEST_EFFECT};
use crate::games::{Game, Milestone, TickInput, Ticks};
use crate::sound::Sound;

/// The most copies of the game that are kept to seek from, however long the run.
const MAX_CHECKPOINTS: usize = 512;

/// A run that is known to play to its claimed result, at some moment of it.
pub struct Playback {
    /// Where the run is stored, if it is.
    pub file: Option<PathBuf>,
    run: Arc<Run>,
    survey: Arc<Survey>,
    reader: Reader,
    animated: AnimatedGame,
    at: Ticks,
}

/// What was noted while the run was played through.
struct Survey {
    /// The game at every multiple of `checkpoint_ticks`.
    checkpoints: Vec<Box<dyn Game>>,
    checkpoint_ticks: u32,
    milestones: Vec<(Ticks, Milestone)>,
}

impl Playback {
    pub fn open(path: &Path) -> Result<Self, RunError> {
        Ok(Self { file: Some(path.to_owned()), ..Self::new(Run::read(path)?.into())? })
    }

    /// Plays the whole run once, under its own version of the rules, and stands at its start.
    pub fn new(run: Arc<Run>) -> Result<Self, RunError> {
        let header = &run.header;
        let blocks_apart = header.length.0 as usize / (MAX_CHECKPOINTS * BLOCK_TICKS) + 1;
        let checkpoint_ticks = (blocks_apart * BLOCK_TICKS) as u32;
        let mut game = header.setup.start(header.seed);
        let mut checkpoints = vec![game.duplicate()];
        let mut milestones = Vec::new();
        let mut reader = Reader::default();
        for tick in 0..header.length.0 {
            if game.standing().ending.is_some() {
                return Err(Damage::InputsAfterEnd.into());
            }
            let input = reader.input(&run.tape, Ticks(tick)).ok_or(Damage::Inputs)?;
            game.tick(input);
            milestones
                .extend(game.cues().iter().filter_map(|cue| Some((Ticks(tick), cue.milestone?))));
            if (tick + 1).is_multiple_of(checkpoint_ticks) {
                checkpoints.push(game.duplicate());
            }
        }
        if game.standing() != header.standing {
            return Err(RunError::Untrue { claimed: header.standing, reached: game.standing() });
        }
        if !game.statistics().agree_with(header.statistics) {
            return Err(RunError::UntrueStatistics);
        }
        Ok(Self::at_start(run, Arc::new(Survey { checkpoints, checkpoint_ticks, milestones })))
    }

    /// Another playback of the same run, at its start.
    pub fn duplicate(&self) -> Self {
        Self { file: self.file.clone(), ..Self::at_start(self.run.clone(), self.survey.clone()) }
    }

    fn at_start(run: Arc<Run>, survey: Arc<Survey>) -> Self {
        let animated = AnimatedGame::new(survey.checkpoints[0].duplicate(), Ticks(0));
        Self { file: None, run, survey, reader: Reader::default(), animated, at: Ticks(0) }
    }

    /// In the order of play.
    pub fn milestones(&self) -> &[(Ticks, Milestone)] {
        &self.survey.milestones
    }

    pub fn header(&self) -> &Header {
        &self.run.header
    }

    pub fn animated(&self) -> &AnimatedGame {
        &self.animated
    }

    pub fn game(&self) -> &dyn Game {
        self.animated.game()
    }

    pub fn at(&self) -> Ticks {
        self.at
    }

    pub fn has_ended(&self) -> bool {
        self.at == self.run.header.length
    }

    pub fn input_at(&mut self, tick: Ticks) -> Option<TickInput> {
        self.reader.input(&self.run.tape, tick)
    }

    /// Plays the next tick. After the last, only the effects go on.
    pub fn step(&mut self, hear: &mut impl FnMut(Sound)) {
        match self.input_at(self.at) {
            Some(input) => {
                self.animated.tick(input, hear);
                self.at.0 += 1;
            }
            None => self.animated.tick_effects(),
        }
    }

    /// Goes to `moment`, or to the end if that is sooner, with the effects as they were there.
    pub fn seek(&mut self, moment: Ticks) {
        let moment = moment.min(self.run.header.length);
        self.at = moment.offset(-(LONGEST_EFFECT.0 as i32));
        self.animated = AnimatedGame::new(self.game_at(self.at), self.at);
        while self.at < moment {
            self.step(&mut |_| {});
        }
    }

    /// A copy of the game at `moment`, and a recording up to there, for someone to play on from.
    /// A run's last tick may have ended it, so the latest moment on offer is the one before.
    pub fn fork(&mut self, moment: Ticks) -> (AnimatedGame, Recorder) {
        let moment = moment.min(self.run.header.length.offset(-1));
        let animated = AnimatedGame::new(self.game_at(moment), moment);
        (animated, Recorder::continuing(&self.run.tape, moment))
    }

    fn game_at(&mut self, moment: Ticks) -> Box<dyn Game> {
        let checkpoint = moment.0 / self.survey.checkpoint_ticks;
        let mut game = self.survey.checkpoints[checkpoint as usize].duplicate();
        let ticks = checkpoint * self.survey.checkpoint_ticks..moment.0;
        for input in ticks.filter_map(|tick| self.input_at(Ticks(tick))) {
            game.tick(input);
        }
        game
    }
}
