//! Families of bots, and what is measured in their games.

use blipcade::games::court::rally::{Rally, RallyEvent};
use blipcade::games::court::{Skill, per_tick};
use blipcade::games::tour::Stars;
use blipcade::games::{Rules, Ticks};

use super::person::{Noise, Person, Style};

/// A game that is still going after this long counts as lost.
const PATIENCE: Ticks = Ticks::from_seconds(900);

/// Bots with several errors of aim, each with its own seed.
pub struct Family {
    pub name: &'static str,
    aim_errors: [f32; 3],
    speed: f32,
    noise: Noise,
    first_seed: u64,
}

/// The stages and their pars were set by this one.
pub const TUNED: Family = Family {
    name: "tuned",
    aim_errors: [8.0, 13.0, 18.0],
    speed: per_tick(1450.0),
    noise: Noise { place: 5.0, velocity: 0.035, timing: 11.0 },
    first_seed: 0,
};
pub const UNTUNED: Family = Family {
    name: "untuned",
    aim_errors: [9.0, 15.0, 17.0],
    speed: per_tick(1300.0),
    noise: Noise { place: 7.0, velocity: 0.03, timing: 13.0 },
    first_seed: 91_000,
};

/// A reaction time in milliseconds, and a way to play.
#[derive(Clone, Copy)]
pub struct Player(pub usize, pub Style);

pub const BEGINNER: Player = Player(400, Style::NoButton);
pub const RETURNER: Player = Player(250, Style::Returner);
pub const GOOD: Player = Player(250, Style::Complete);

impl Family {
    pub fn member(&self, Player(reaction_ms, style): Player, index: usize) -> Person {
        let skill = Skill {
            reaction_ticks: reaction_ms * Ticks::PER_SECOND as usize / 1000,
            aim_error: self.aim_errors[index % 3],
            speed: self.speed,
        };
        Person::new(skill, self.noise, style, self.first_seed + index as u64)
    }

    /// `start` makes a game from a seed.
    pub fn play(&self, player: Player, games: usize, start: impl Fn(u64) -> Rally) -> Outcomes {
        let play_one =
            |index| play(start(self.first_seed + index as u64), self.member(player, index));
        Outcomes((0..games).map(play_one).collect())
    }
}

#[derive(Default)]
pub struct Outcome {
    pub stars: Option<Stars>,
    pub ticks: u32,
    pub score: u32,
    pub cleared: u32,
    /// Gems, bricks and hits on a boss.
    pub prizes: u32,
    /// Outside the fights, where waiting for an opening is part of the game.
    pub longest_drought: u32,
    pub last_three_gems_ticks: u32,
    pub last_gem_ticks: u32,
}

fn play(mut rally: Rally, mut person: Person) -> Outcome {
    let mut outcome = Outcome::default();
    let mut drought = 0;
    while rally.standing().ending.is_none() && rally.goals.played < PATIENCE {
        rally.tick(person.input(&rally));
        let has_boss = rally.board.boss.is_some();
        let gems_left = rally.board.gems.list.len();
        drought = if has_boss { 0 } else { drought + 1 };
        outcome.longest_drought = outcome.longest_drought.max(drought);
        outcome.last_three_gems_ticks += u32::from(!has_boss && gems_left <= 3);
        outcome.last_gem_ticks += u32::from(!has_boss && gems_left == 1);
        for event in rally.events.new_ones() {
            use RallyEvent::{BossHit, BrickBroken, GemTaken};
            if let GemTaken { .. } | BrickBroken { .. } | BossHit { .. } = event.kind {
                outcome.prizes += 1;
                drought = 0;
            }
        }
    }
    Outcome {
        stars: Stars::of(rally.standing()),
        ticks: rally.goals.played.0,
        score: rally.standing().score(),
        cleared: rally.cleared,
        ..outcome
    }
}

pub struct Outcomes(pub Vec<Outcome>);

impl Outcomes {
    /// Of all the games, those that were cleared and whose stars pass `test`.
    pub fn percent(&self, test: impl Fn(Stars) -> bool) -> usize {
        100 * self.0.iter().filter(|it| it.stars.is_some_and(&test)).count() / self.0.len()
    }

    pub fn percent_cleared(&self) -> usize {
        self.percent(|_| true)
    }

    /// The time that `percent` of the clears were under. It is infinite if there were none.
    pub fn clear_seconds(&self, percent: usize) -> f64 {
        percentile(self.clears().map(|it| Ticks(it.ticks).seconds()), percent)
    }

    /// Of the time that the clears took.
    pub fn percent_on_last_three_gems(&self) -> f64 {
        let total = |ticks: fn(&Outcome) -> u32| f64::from(self.clears().map(ticks).sum::<u32>());
        100.0 * total(|it| it.last_three_gems_ticks) / total(|it| it.ticks)
    }

    fn clears(&self) -> impl Iterator<Item = &Outcome> {
        self.0.iter().filter(|it| it.stars.is_some())
    }
}

/// The value that `percent` of them are below. It is infinite if there are none.
pub fn percentile(values: impl Iterator<Item = f64>, percent: usize) -> f64 {
    let mut values = Vec::from_iter(values);
    values.sort_by(f64::total_cmp);
    values.get(values.len() * percent / 100).copied().unwrap_or(f64::INFINITY)
}
