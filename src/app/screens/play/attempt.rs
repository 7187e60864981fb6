//! One run, from its seed to its file.

use std::sync::Arc;

use jiff::Timestamp;

use crate::app::clock::Clock;
use crate::app::route::{Origin, Seed};
use crate::app::services::Services;
use crate::app::sound_queue::SoundQueue;
use crate::app::storage::{Records, RunSnapshot};
use crate::effects::AnimatedGame;
use crate::games::{Assists, Game, Seat, Setup, Standing, TickInput, Ticks};
use crate::runs::{Header, Playback, PlayerName, Recorder, RunKind, Table};

/// How often a run in play is saved.
const SAVE_EVERY: Ticks = Ticks::from_seconds(10);
/// Each save writes the whole run. Past an hour, saves are spaced out to this share of its length.
const SAVES_PER_LENGTH: u32 = 360;

pub struct Attempt {
    pub setup: Setup,
    pub kind: RunKind,
    pub animated: AnimatedGame,
    /// What the run is signed with.
    pub name: Option<PlayerName>,
    seed: u64,
    recorder: Recorder,
    ghost: Option<Playback>,
    /// The standing before the player's first tick.
    first_standing: Standing,
    /// When the player's first tick was played.
    date: Option<Timestamp>,
    /// The run's length when it was last saved, or was not worth saving.
    saved_length: Ticks,
}

impl Attempt {
    pub fn begin(origin: &mut Origin, services: &mut Services) -> Self {
        Self { name: services.settings.get().name, ..Self::from_origin(origin, services) }
    }

    fn from_origin(origin: &mut Origin, services: &mut Services) -> Self {
        match origin {
            Origin::New(plan) => match plan.seed {
                Seed::Fresh => Self::from_start(plan.setup, services.fresh_seed(), RunKind::Fresh),
                Seed::Chosen(seed) => Self::from_start(plan.setup, seed, RunKind::Seeded),
                Seed::Daily => {
                    let today = services.clock.today();
                    services.records.check_day(today);
                    Self::from_start(plan.setup, today.seed(), RunKind::Daily(today))
                }
            },
            Origin::Race(ghost) => {
                let Header { setup, seed, .. } = *ghost.header();
                Self {
                    ghost: Some(ghost.duplicate()),
                    ..Self::from_start(setup.unassisted(), seed, RunKind::Race)
                }
            }
            Origin::TakeOver(playback, moment) => {
                Self::from_moment(playback, *moment, RunKind::Practice)
            }
            Origin::Retry(playback, moment) => Self::from_moment(playback, *moment, RunKind::Retry),
        }
    }

    fn from_moment(playback: &mut Playback, moment: Ticks, kind: RunKind) -> Self {
        let Header { setup, seed, .. } = *playback.header();
        let (animated, recorder) = playback.fork(moment);
        Self::new(setup, seed, kind, animated, recorder)
    }

    fn from_start(setup: Setup, seed: u64, kind: RunKind) -> Self {
        let animated = AnimatedGame::new(setup.start(seed), Ticks(0));
        Self::new(setup, seed, kind, animated, Recorder::default())
    }

    fn new(
        setup: Setup,
        seed: u64,
        kind: RunKind,
        animated: AnimatedGame,
        recorder: Recorder,
    ) -> Self {
        let first_standing = animated.game().standing();
        let saved_length = recorder.length();
        Self {
            setup,
            kind,
            animated,
            seed,
            recorder,
            name: None,
            ghost: None,
            first_standing,
            date: None,
            saved_length,
        }
    }

    pub fn game(&self) -> &dyn Game {
        self.animated.game()
    }

    pub fn ghost(&self) -> Option<&Playback> {
        self.ghost.as_ref()
    }

    /// What the ghost scores in the end, in a race for points. A stage is raced for time.
    pub fn ghost_score(&self) -> Option<u32> {
        Some(self.ghost().filter(|_| !self.setup.is_stage())?.header().standing.score())
    }

    /// The table that goes with this run, whether or not it will be ranked there.
    pub fn table(&self) -> Table {
        Table::of(self.setup, self.kind)
    }

    /// The best of the other runs that this one competes with. An unranked run has none.
    pub fn best_other(&self, records: &Records) -> Option<Header> {
        let is_this = |header: &Header| header.seed == self.seed && Some(header.date) == self.date;
        let best = records.board().top(self.table()).iter().find(|run| !is_this(&run.header))?;
        self.kind.competes_in(self.setup).then_some(best.header)
    }

    pub fn score_to_beat(&self, records: &Records) -> Option<u32> {
        let best = self.best_other(records).filter(|_| !self.setup.is_stage());
        self.ghost_score().or(best.map(|best| best.ranked_scores().of(Seat::First)))
    }

    pub fn length(&self) -> Ticks {
        self.recorder.length()
    }

    /// The run keeps the mark of each assist from then on, so this is called only for a tick
    /// that is played with them.
    pub fn apply_assists(&mut self, wanted: Assists) {
        let helped = self.setup.helped_by(wanted);
        let changes_rules = helped.assists.endless_lives != self.setup.assists.endless_lives;
        self.setup = helped;
        if changes_rules {
            // Lives decide nothing until the last is lost, so the same inputs lead to the same state.
            let mut game = self.setup.start(self.seed);
            for input in self.recorder.recording().into_tape().inputs() {
                game.tick(input);
            }
            self.animated = AnimatedGame::new(game, self.length());
        }
    }

    pub fn tick(&mut self, input: TickInput, clock: &Clock, sounds: &mut SoundQueue) {
        self.date.get_or_insert_with(|| clock.date());
        self.recorder.record(input);
        self.animated.tick(input, &mut |sound| sounds.play(sound));
        if let Some(ghost) = &mut self.ghost {
            ghost.step(&mut |_| {});
        }
    }

    pub fn is_over(&self) -> bool {
        self.game().standing().ending.is_some() || self.recorder.is_full()
    }

    /// Whether anyone has scored since the player took control.
    pub fn has_scored(&self) -> bool {
        self.game().standing() != self.first_standing
    }

    pub fn save_is_due(&self) -> bool {
        let length = self.length().0;
        length - self.saved_length.0 >= SAVE_EVERY.0.max(length / SAVES_PER_LENGTH)
    }

    /// Has the run saved as it stands, if it has scored, in case the program is cut off.
    pub fn save_so_far(&mut self, records: &mut Records) {
        if self.has_scored() && self.length() > self.saved_length {
            records.save(self.snapshot(false));
        }
        self.saved_length = self.length();
    }

    /// Has the run saved for good.
    pub fn finish(&self, records: &mut Records) -> Arc<RunSnapshot> {
        let run = self.snapshot(true);
        records.save(run.clone());
        run
    }

    fn snapshot(&self, is_final: bool) -> Arc<RunSnapshot> {
        let date = self.date.unwrap_or_default();
        let header =
            Header::new(self.setup, self.seed, self.kind, date, self.length(), self.game());
        let header = Header { name: self.name, ..header };
        Arc::new(RunSnapshot { header, recording: self.recorder.recording(), is_final })
    }
}
