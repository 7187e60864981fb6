//! Plays matches between rivals, and counts what happens in them.

use blipcade::games::grid::arena::{Arena, Fate, Phase, Skill, TERMS};
use blipcade::games::grid::{Cell, Maze, Speed};
use blipcade::games::{MAX_PLAYERS, Rules, Seat, TickInput};
use blipcade::geometry::Direction;
use strum::VariantArray;

const LONGEST_LAP_STEPS: usize = 30;

/// A snake just after a step.
#[derive(PartialEq)]
struct Step {
    head: Cell,
    heading: Direction,
    length: usize,
}

impl Step {
    fn of(arena: &Arena, seat: Seat) -> Self {
        let snake = arena.round().snake(seat);
        Self { head: snake.head(), heading: snake.heading(), length: snake.length() }
    }
}

#[derive(Default)]
pub struct Tally {
    /// By seat.
    pub matches_won: [u32; MAX_PLAYERS],
    /// By seat.
    pub rounds_won: [u32; MAX_PLAYERS],
    pub round_seconds: Vec<f64>,
    pub fates: Vec<Fate>,
    pub steps: u32,
    pub turns: u32,
    /// Turns that are the third or a later one in as many steps.
    pub twitches: u32,
    /// Steps that repeat a short lap, with no meal since the first time round.
    pub circlings: u32,
    pub meals: u32,
}

impl Tally {
    /// Of one match for each seed. The seeds take the mazes in turn.
    pub fn of(rivals: &[Skill], speed: Speed, seeds: impl Iterator<Item = u64>) -> Self {
        let mut tally = Self::default();
        seeds.for_each(|seed| tally.play(rivals, speed, seed));
        tally
    }

    pub fn play(&mut self, rivals: &[Skill], speed: Speed, seed: u64) {
        let maze = Maze::VARIANTS[seed as usize % Maze::VARIANTS.len()];
        let mut arena = Arena::new(TERMS, 0, rivals, speed, maze, seed);
        while arena.champion().is_none() {
            while arena.phase() != Phase::Playing {
                arena.tick(TickInput::default());
            }
            self.play_round(&mut arena);
        }
        self.matches_won[arena.champion().unwrap() as usize] += 1;
    }

    fn play_round(&mut self, arena: &mut Arena) {
        let seats = Vec::from_iter(arena.round().seats());
        let mut paths = Vec::from_iter(seats.iter().map(|&seat| vec![Step::of(arena, seat)]));
        while arena.phase() == Phase::Playing {
            arena.tick(TickInput::default());
            for (path, &seat) in paths.iter_mut().zip(&seats) {
                let step = Step::of(arena, seat);
                if path.last().is_some_and(|last| last.head != step.head) {
                    path.push(step);
                    self.count_last_step(path);
                }
            }
        }
        let round = arena.round();
        self.round_seconds.push(round.time().seconds());
        self.fates.extend(seats.iter().filter_map(|&seat| round.fate(seat)));
        if let Some(seat) = round.winner() {
            self.rounds_won[seat as usize] += 1;
        }
    }

    fn count_last_step(&mut self, path: &[Step]) {
        let [.., before, last] = path else { return };
        let turns = path.windows(2).rev().take_while(|pair| pair[0].heading != pair[1].heading);
        let turns_in_a_row = turns.count();
        let mut earlier = path.iter().rev().skip(1).take(LONGEST_LAP_STEPS);
        self.steps += 1;
        self.turns += u32::from(turns_in_a_row >= 1);
        self.twitches += u32::from(turns_in_a_row >= 3);
        self.circlings += u32::from(earlier.any(|step| step == last));
        self.meals += u32::from(last.length > before.length);
    }

    pub fn decided_rounds(&self) -> u32 {
        self.rounds_won.iter().sum()
    }

    /// The length that this `share` of the rounds stay within.
    pub fn seconds_at(&self, share: f64) -> f64 {
        let mut seconds = self.round_seconds.clone();
        seconds.sort_by(f64::total_cmp);
        seconds[((seconds.len() - 1) as f64 * share) as usize]
    }

    /// How far the wins of the first `seats` are from even, as Pearson's chi-squared.
    pub fn unevenness(&self, seats: usize) -> f64 {
        let share = f64::from(self.decided_rounds()) / seats as f64;
        self.rounds_won[..seats].iter().map(|&won| (f64::from(won) - share).powi(2) / share).sum()
    }

    pub fn describe(&self) -> String {
        let percent = |part: u32| 100.0 * f64::from(part) / f64::from(self.steps);
        let count = |is_it: fn(&&Fate) -> bool| self.fates.iter().filter(is_it).count();
        format!(
            "matches {:?}, rounds {:?} of {}; seconds {:.0}/{:.0}/{:.0}, at most {:.0}; \
             of steps {:.0}% turn, {:.1}% twitch, {:.1}% circle, {:.1}% eat; \
             cut off {}, head-on {}, own {}, wall {}",
            self.matches_won,
            self.rounds_won,
            self.round_seconds.len(),
            self.seconds_at(0.1),
            self.seconds_at(0.5),
            self.seconds_at(0.9),
            self.seconds_at(1.0),
            percent(self.turns),
            percent(self.twitches),
            percent(self.circlings),
            percent(self.meals),
            count(|it| matches!(it, Fate::CutOffBy(_))),
            count(|it| matches!(it, Fate::BeatenBy(_) | Fate::TiedWith(_))),
            count(|it| matches!(it, Fate::BitItself)),
            count(|it| matches!(it, Fate::HitWall | Fate::HitClosingWall)),
        )
    }
}
