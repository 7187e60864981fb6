//! One run, from its seed to its file.

use std::sync::Arc;

use jiff::Timestamp;

use crate::app::Shared;
use crate::app::storage::Draft;
use crate::effects::Show;
use crate::games::{Input, Setup, Standing, Ticks};
use crate::runs::{Header, Kind, Placing, Playback, Recorder};
use crate::sound::Tune;

/// How often a run in play is saved.
const SAVE_EVERY: Ticks = Ticks::from_seconds(10);
/// Each save writes the whole run. Past an hour, saves are spaced out to this share of its length.
const SAVES_PER_LENGTH: u32 = 360;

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

/// A run that has ended.
pub struct Finished {
    pub draft: Arc<Draft>,
    pub placing: Option<Placing>,
}

impl Finished {
    pub fn is_record(&self) -> bool {
        self.placing.is_some_and(|placing| placing.is_record())
    }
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
    /// When the player's first tick was played.
    date: Option<Timestamp>,
    /// The run's length when it was last saved, or was not worth saving.
    saved_length: Ticks,
}

impl Attempt {
    pub fn new(Plan { setup, seed: source }: Plan, shared: &mut Shared) -> Self {
        let (seed, kind) = match source {
            Seed::Fresh => (shared.dice.seed(), Kind::Fresh),
            Seed::Daily => {
                let today = shared.today();
                shared.scores.check_day(today);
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
        Self {
            setup,
            show,
            kind,
            origin,
            seed,
            recorder: Recorder::default(),
            began_at,
            date: None,
            saved_length: Ticks(0),
        }
    }

    pub fn take_over(mut playback: Playback, moment: Ticks) -> Self {
        let (Header { setup, seed, .. }, (show, recorder)) =
            (*playback.header(), playback.fork(moment));
        let (origin, began_at) =
            (Origin::Moment(Box::new(playback), moment), show.game().standing());
        let saved_length = recorder.length();
        Self {
            setup,
            show,
            kind: Kind::Practice,
            origin,
            seed,
            recorder,
            began_at,
            date: None,
            saved_length,
        }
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
        self.date.get_or_insert_with(|| {
            let now = (shared.calendar)().timestamp();
            Timestamp::from_millisecond(now.as_millisecond()).unwrap_or_default()
        });
        self.recorder.record(input);
        self.show.tick(input, &mut |sound| shared.hear(sound));
        if let Origin::Ghost(ghost) = &mut self.origin {
            ghost.step(&mut |_| {});
        }
        let length = self.recorder.length().0;
        if length - self.saved_length.0 >= SAVE_EVERY.0.max(length / SAVES_PER_LENGTH) {
            self.save_so_far(shared);
        }
    }

    pub fn is_over(&self) -> bool {
        self.show.game().standing().ending.is_some() || self.recorder.is_full()
    }

    fn draft(&self, is_final: bool) -> Arc<Draft> {
        let header = Header {
            setup: self.setup,
            seed: self.seed,
            kind: self.kind,
            date: self.date.unwrap_or_default(),
            length: self.recorder.length(),
            standing: self.show.game().standing(),
        };
        Arc::new(Draft { header, recording: self.recorder.recording(), is_final })
    }

    /// Has the run saved as it stands, if it has scored, in case the program is cut off.
    pub fn save_so_far(&mut self, shared: &mut Shared) {
        if self.has_scored() && self.recorder.length() > self.saved_length {
            let draft = self.draft(false);
            shared.scores.set_in_play(draft.header.id());
            shared.saver.save(draft);
        }
        self.saved_length = self.recorder.length();
    }

    /// Has the run saved for good, and celebrates a record.
    pub fn finish(&mut self, shared: &mut Shared) -> Finished {
        let draft = self.draft(true);
        let placing = shared.scores.board().placing(&draft.header);
        shared.saver.save(draft.clone());
        let finished = Finished { draft, placing };
        if finished.is_record() {
            self.show.celebrate();
            // In place of the sound of losing.
            shared.sounds.retain(|sound| !matches!(sound.tune, Tune::GameOver | Tune::Victory));
            shared.hear(Tune::Victory);
        }
        finished
    }

    /// Whether anyone has scored since the player took control.
    pub fn has_scored(&self) -> bool {
        self.show.game().standing() != self.began_at
    }
}
