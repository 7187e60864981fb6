//! Bots that play a stage by turns alone: people of several abilities, and one that searches.

use std::collections::VecDeque;

use blipcade::games::grid::Cell;
use blipcade::games::grid::snake::tour::{Level, StageGame, Style, best_way};
use blipcade::games::grid::snake::{MODE, STAGES, TOUR_TERMS};
use blipcade::games::tour::Stars;
use blipcade::games::{Events, Setup, StageId, TickInput, Ticks};
use blipcade::geometry::{Direction, Rng};
use blipcade::runs::Run;

use crate::bots::record;

const TICK_MS: f32 = 1000.0 / Ticks::PER_SECOND as f32;
const GIVE_UP: Ticks = Ticks::from_seconds(150);

#[derive(Clone, Copy, Debug)]
pub struct Ability {
    /// The delay between seeing and acting, which is rounded to whole steps.
    pub reaction_ms: f32,
    /// The standard deviation of a press from the middle of its step.
    pub timing_error_ms: f32,
    pub style: Style,
}

/// A step that has been decided on.
#[derive(Clone, Copy)]
struct Intention {
    /// The turn to press for it, until that is done.
    turn: Option<Direction>,
    error_ms: f32,
}

/// Decides each step a reaction ahead, and presses its turns a little early or late.
///
/// A press that falls in the wrong step takes it off its route, and it goes on with the turns that
/// it has decided on until its reaction has passed.
struct Player {
    ability: Ability,
    rng: Rng,
    /// For this step and the following ones.
    intentions: VecDeque<Intention>,
    /// A turn whose step has gone by, and the time until it is pressed.
    late: Option<(Direction, f32)>,
    head: Option<Cell>,
    ms_into_step: f32,
}

impl Player {
    fn input(&mut self, game: &StageGame) -> Option<Direction> {
        if !game.is_moving() {
            self.intentions.clear();
            self.late = None;
            self.head = None;
            return None;
        }
        let step_ms = game.level.stage.step_ms.get() as f32;
        let head = Some(game.level.snake().head());
        if head != self.head {
            self.head = head;
            self.ms_into_step = 0.0;
            let passed = self.intentions.pop_front();
            self.late = passed.and_then(|it| Some((it.turn?, it.error_ms - step_ms / 2.0)));
            self.decide(&game.level);
        }
        self.ms_into_step += TICK_MS;
        if let Some((_, due_ms)) = self.late {
            return self.late.take_if(|_| self.ms_into_step >= due_ms).map(|late| late.0);
        }
        let mut coming = self.intentions.iter_mut().enumerate();
        let (steps, next) = coming.find(|(_, it)| it.turn.is_some())?;
        let due_ms = (steps as f32 + 0.5) * step_ms + next.error_ms;
        next.turn.take_if(|_| self.ms_into_step >= due_ms)
    }

    fn decide(&mut self, level: &Level) {
        let steps_ahead =
            (self.ability.reaction_ms / level.stage.step_ms.get() as f32).round() as usize;
        let mut foreseen = level.clone();
        // A late turn is still to be made, and an early one has been made already.
        let mut owed = VecDeque::from_iter(self.late.map(|late| late.0));
        for index in 0..=steps_ahead {
            let heading = foreseen.snake().heading();
            if index == self.intentions.len() {
                let way = best_way(&foreseen, self.ability.style);
                let error_ms = self.error_ms();
                self.intentions
                    .push_back(Intention { turn: (way != heading).then_some(way), error_ms });
            }
            owed.extend(self.intentions[index].turn);
            let way = owed.pop_front().filter(|&way| way != heading.opposite()).unwrap_or(heading);
            if !foreseen.is_fatal(way) {
                foreseen.step(way, &mut Events::default());
            }
        }
    }

    /// Close to a normal distribution: the sum of three uniform ones has a deviation of 1.
    fn error_ms(&mut self) -> f32 {
        let deviations: f32 = (0..3).map(|_| self.rng.between(-1.0, 1.0)).sum();
        deviations * self.ability.timing_error_ms
    }
}

pub struct Attempt {
    pub run: Run,
    pub losses: u32,
    pub presses: Vec<Ticks>,
}

impl Attempt {
    pub fn stars(&self) -> u32 {
        Stars::of(self.run.header.standing).map_or(0, Stars::count)
    }

    /// At least 90 ms between two presses, and at most five in any second.
    pub fn suits_a_hand(&self) -> bool {
        let spans = |count: usize, ms: f32| {
            self.presses.windows(count).all(|it| (it[count - 1].0 - it[0].0) as f32 * TICK_MS >= ms)
        };
        spans(2, 90.0) && spans(6, 1000.0)
    }
}

pub fn play(stage: StageId, ability: Ability, seed: u64) -> Attempt {
    let setup = Setup::new(&MODE).with_stage(stage).unwrap();
    let mut game = StageGame::new(TOUR_TERMS, stage, STAGES.get(stage), setup.assists);
    let mut player = Player {
        ability,
        rng: Rng::new(seed),
        intentions: VecDeque::new(),
        late: None,
        head: None,
        ms_into_step: 0.0,
    };
    let mut presses = Vec::new();
    let run = record(&mut game, setup, 0, |game, at| {
        let turn = player.input(game);
        presses.extend(turn.map(|_| at));
        (at < GIVE_UP).then(|| TickInput::turn(turn))
    });
    Attempt { run, losses: game.goals.losses, presses }
}

/// Tries one style of route after another, with exact timing, for three stars at a hand's rate.
pub fn search(stage: StageId) -> Option<Attempt> {
    let styles = (1..=5).flat_map(|turn| {
        [(0, 4), (3, 4), (0, 9), (3, 9)].map(|(tight_turn, hurried_turn)| Style {
            turn,
            tight_turn,
            hurried_turn,
        })
    });
    let abilities = styles.map(|style| Ability { reaction_ms: 0.0, timing_error_ms: 0.0, style });
    abilities.map(|it| play(stage, it, 0)).find(|it| it.stars() == 3 && it.suits_a_hand())
}
