//! One run, from its seed to its file.

use std::sync::Arc;

use jiff::Timestamp;

use crate::app::Shared;
use crate::app::clerk::Job;
use crate::effects::Show;
use crate::games::{Input, Setup, Standing, Ticks};
use crate::runs::{Header, Kind, Playback, Recorder, Run};
use crate::sound::Tune;

/// What to play.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    pub setup: Setup,
    pub seed: Seed,
}

#[derive(Clone, Copy, Debug)]
pub enum Seed {
    Fresh,
    Daily,
    Chosen(u64),
}

/// What a restart goes back to.
enum Origin {
    Seed(Seed),
    Ghost(Box<Playback>),
    Moment(Box<Playback>, Ticks),
}

pub struct Attempt {
    pub setup: Setup,
    pub show: Show,
    pub kind: Kind,
    origin: Origin,
    seed: u64,
    recorder: Recorder,
    /// The standing before the player's first tick.
    began_at: Standing,
}

impl Attempt {
    pub fn new(Plan { setup, seed: source }: Plan, shared: &mut Shared) -> Self {
        let (seed, kind) = match source {
            Seed::Fresh => (shared.dice.seed(), Kind::Fresh),
            Seed::Daily => {
                let today = shared.today();
                (today.seed(), Kind::Daily(today))
            }
            Seed::Chosen(seed) => (seed, Kind::Seeded),
        };
        Self::from_start(setup, seed, kind, Origin::Seed(source))
    }

    pub fn race(mut ghost: Playback) -> Self {
        ghost.seek(Ticks(0));
        let Header { setup, seed, .. } = *ghost.header();
        Self::from_start(setup, seed, Kind::Race, Origin::Ghost(Box::new(ghost)))
    }

    fn from_start(setup: Setup, seed: u64, kind: Kind, origin: Origin) -> Self {
        let show = Show::new(setup.mode, setup.start(seed), Ticks(0));
        let began_at = show.game().standing();
        Self { setup, show, kind, origin, seed, recorder: Recorder::default(), began_at }
    }

    pub fn take_over(mut playback: Playback, moment: Ticks) -> Self {
        let (Header { setup, seed, .. }, (show, recorder)) =
            (*playback.header(), playback.fork(moment));
        let (origin, began_at) =
            (Origin::Moment(Box::new(playback), moment), show.game().standing());
        Self { setup, show, kind: Kind::Practice, origin, seed, recorder, began_at }
    }

    pub fn restart(&mut self, shared: &mut Shared) {
        *self = match std::mem::replace(&mut self.origin, Origin::Seed(Seed::Fresh)) {
            Origin::Seed(seed) => Self::new(Plan { setup: self.setup, seed }, shared),
            Origin::Ghost(ghost) => Self::race(*ghost),
            Origin::Moment(playback, moment) => Self::take_over(*playback, moment),
        };
    }

    pub fn is_practice(&self) -> bool {
        self.kind == Kind::Practice
    }

    pub fn ghost(&self) -> Option<&Playback> {
        if let Origin::Ghost(ghost) = &self.origin { Some(ghost) } else { None }
    }

    /// The input just before the player took over.
    pub fn last_input(&mut self) -> Input {
        let Origin::Moment(playback, _) = &mut self.origin else { return Input::default() };
        playback.input_at(self.recorder.length().offset(-1)).unwrap_or_default()
    }

    pub fn tick(&mut self, input: Input, shared: &mut Shared) {
        self.recorder.record(input);
        self.show.tick(input, &mut |sound| shared.hear(sound));
        if let Origin::Ghost(ghost) = &mut self.origin {
            ghost.step(&mut |_| {});
        }
    }

    pub fn is_over(&self) -> bool {
        self.show.game().standing().ending.is_some() || self.recorder.is_full()
    }

    /// The header that the run would have if it ended now.
    pub fn header(&self, shared: &Shared) -> Header {
        let Self { setup, seed, kind, .. } = *self;
        let date = Timestamp::from_millisecond((shared.calendar)().timestamp().as_millisecond());
        let (length, standing) = (self.recorder.length(), self.show.game().standing());
        Header { setup, seed, kind, date: date.unwrap_or_default(), length, standing }
    }

    /// Has the run saved, and celebrates a record.
    pub fn finish(&mut self, shared: &mut Shared) -> Arc<Run> {
        let run = Arc::new(Run { header: self.header(shared), tape: self.recorder.finish() });
        if run.header.is_record(&shared.entries) {
            self.show.celebrate();
            // In place of the sound of losing.
            shared.sounds.retain(|sound| !matches!(sound.tune, Tune::GameOver | Tune::Victory));
            shared.hear(Tune::Victory);
        }
        shared.clerk.ask(Job::SaveRun(run.clone()));
        run
    }

    /// Whether anyone has scored since the player took control.
    pub fn has_scored(&self) -> bool {
        self.show.game().standing() != self.began_at
    }
}
