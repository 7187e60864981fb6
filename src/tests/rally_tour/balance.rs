//! Stars, pars, the order of the stages and the pace of play.

use blipcade::games::court::rally::{Rally, RallyEvent};
use blipcade::games::court::{Skill, per_tick};
use blipcade::games::tour::Stars;
use blipcade::games::{Ending, Rules, Setup, Ticks};

use super::ace::Ace;
use super::person::{Person, hits_left};
use super::stages;
use crate::bots::{self, CASUAL};

/// Bots with reactions from 200 to 400 ms and several errors of aim.
struct Family {
    name: &'static str,
    reactions_ms: [usize; 3],
    aim_errors: [f32; 3],
    speed: f32,
    first_seed: u64,
}

/// The stages and their pars were set by this one.
const TUNED: Family = Family {
    name: "tuned",
    reactions_ms: [200, 300, 400],
    aim_errors: [8.0, 15.0, 24.0],
    speed: per_tick(1450.0),
    first_seed: 0,
};
const UNTUNED: Family = Family {
    name: "untuned",
    reactions_ms: [225, 275, 375],
    aim_errors: [11.0, 19.0, 27.0],
    speed: per_tick(1300.0),
    first_seed: 77_000,
};

impl Family {
    fn play(&self, setup: Setup, games: usize) -> Vec<Outcome> {
        let play_one = |game: usize| {
            let skill = Skill {
                reaction_ticks: self.reactions_ms[game % 3] * Ticks::PER_SECOND as usize / 1000,
                aim_error: self.aim_errors[game / 3 % 3],
                speed: self.speed,
            };
            let seed = self.first_seed + game as u64;
            play(setup, seed, Person::new(skill, seed))
        };
        (0..games).map(play_one).collect()
    }
}

#[derive(Default)]
struct Outcome {
    stars: Option<Stars>,
    ticks: u32,
    score: u32,
    cleared: u32,
    /// Gems, bricks and hits on a boss.
    prizes: u32,
    bricks: u32,
    /// Ticks with one gem left, or one hit to end a boss's phase.
    last_gem_ticks: u32,
    longest_drought: u32,
}

fn play(setup: Setup, seed: u64, mut person: Person) -> Outcome {
    let mut rally = stages::start(setup, seed);
    let mut outcome = Outcome::default();
    let mut drought = 0;
    while rally.standing().ending.is_none() {
        rally.tick(person.input(&rally));
        drought += 1;
        outcome.longest_drought = outcome.longest_drought.max(drought);
        outcome.last_gem_ticks += u32::from(hits_left(&rally) == 1);
        for event in rally.events.new_ones() {
            use RallyEvent::{BossHit, BrickBroken, GemTaken};
            if let GemTaken { .. } | BrickBroken { .. } | BossHit { .. } = event.kind {
                outcome.prizes += 1;
                outcome.bricks += u32::from(matches!(event.kind, BrickBroken { .. }));
                drought = 0;
            }
        }
    }
    Outcome {
        stars: Stars::of(rally.standing()).filter(|_| setup.is_stage()),
        ticks: rally.goals.played.0,
        score: rally.standing().score(),
        cleared: rally.cleared,
        ..outcome
    }
}

/// The value that `percent` of them are below.
fn percentile(values: impl Iterator<Item = u32>, percent: usize) -> u32 {
    let mut values = Vec::from_iter(values);
    values.sort();
    values.get(values.len() * percent / 100).copied().unwrap_or(0)
}

fn seconds(ticks: u32) -> f64 {
    Ticks(ticks).seconds()
}

fn percent(outcomes: &[Outcome], has: impl Fn(Stars) -> bool) -> usize {
    100 * outcomes.iter().filter(|it| it.stars.is_some_and(&has)).count() / outcomes.len()
}

fn clear_seconds(outcomes: &[Outcome], percent: usize) -> f64 {
    seconds(percentile(outcomes.iter().filter(|it| it.stars.is_some()).map(|it| it.ticks), percent))
}

fn ace_plays(setup: Setup) -> Rally {
    let mut rally = stages::start(setup, 0);
    let mut ace = Ace::default();
    bots::record(&mut rally, setup, 0, |rally, at| {
        (at < Ticks::from_seconds(200)).then(|| ace.input(rally))
    });
    rally
}

/// Prints and checks the pace of the 250 ms bot's score runs.
fn check_pace(name: &str, seeds: std::ops::Range<u64>) {
    let runs = |aims| {
        Vec::from_iter(seeds.clone().map(|seed| {
            let mut person = Person::new(CASUAL, seed);
            person.aims = aims;
            play(stages::score_run(), seed, person)
        }))
    };
    let aiming = runs(true);
    let sum = |figure: fn(&Outcome) -> u32| f64::from(aiming.iter().map(figure).sum::<u32>());
    let median = |figure: fn(&Outcome) -> u32| percentile(aiming.iter().map(figure), 50);
    let played = sum(|it| it.ticks) / f64::from(Ticks::PER_SECOND);
    let per_prize = played / sum(|it| it.prizes);
    let last_gem = 100.0 * sum(|it| it.last_gem_ticks) / sum(|it| it.ticks);
    let drought = seconds(median(|it| it.longest_drought));
    let centring = percentile(runs(false).iter().map(|it| it.score), 50);
    println!(
        "score run, {name} seeds: {per_prize:.2} s a prize ({:.2} s without bricks), {last_gem:.1}% on the last gem, longest drought {drought:.1} s; lasts {:.0} s, clears {}, scores {} ({centring} without aim)",
        played / sum(|it| it.prizes - it.bricks),
        seconds(median(|it| it.ticks)),
        median(|it| it.cleared),
        median(|it| it.score),
    );
    assert!(per_prize <= 1.5 && last_gem <= 15.0 && drought <= 10.0);
}

#[test]
fn a_searching_bot_earns_three_stars_on_every_stage_by_keyboard() {
    for (stage, setup) in stages::all() {
        let standing = ace_plays(setup).standing();
        assert_eq!(standing.ending, Some(Ending::Won), "{stage}");
        assert_eq!(Stars::of(standing).map(Stars::count), Some(3), "{stage}");
    }
}

#[test]
fn a_fair_player_is_never_long_without_a_prize() {
    check_pace(UNTUNED.name, UNTUNED.first_seed..UNTUNED.first_seed + 21);
}

#[test]
fn people_clear_every_stage_in_20_to_90_seconds_and_each_world_grows_harder() {
    let mut without_loss = Vec::new();
    for (stage, setup) in stages::all() {
        let outcomes = TUNED.play(setup, 18);
        assert!(percent(&outcomes, |_| true) >= 25, "{stage}");
        assert!((20.0..=90.0).contains(&clear_seconds(&outcomes, 50)), "{stage}");
        without_loss.push(percent(&outcomes, |stars| stars.without_loss));
    }
    // So few games cannot tell neighbours apart, but they can tell the two halves of a world.
    for world in without_loss.chunks(8) {
        let (early, late) = world.split_at(4);
        assert!(early.iter().sum::<usize>() > late.iter().sum(), "{world:?}");
    }
}

#[test]
#[ignore = "prints a report"]
fn report() {
    const GAMES: usize = 108;
    println!(
        "for the tuned and the untuned bots: % cleared, without a loss, within par; seconds at 30% and 50%"
    );
    for (stage, setup) in stages::all() {
        let info = setup.stage_info().unwrap();
        let ace = ace_plays(setup).goals;
        print!(
            "{stage} {:12} par {:2} ace {:2.0}",
            info.key,
            info.par.seconds(),
            ace.played.seconds()
        );
        for family in [TUNED, UNTUNED] {
            let outcomes = family.play(setup, GAMES);
            print!(
                " | {:3} {:3} {:3} {:3.0} {:3.0}",
                percent(&outcomes, |_| true),
                percent(&outcomes, |stars| stars.without_loss),
                percent(&outcomes, |stars| stars.within_par),
                clear_seconds(&outcomes, 30),
                clear_seconds(&outcomes, 50),
            );
        }
        println!();
    }
    for family in [TUNED, UNTUNED] {
        check_pace(family.name, family.first_seed..family.first_seed + 41);
    }
}
