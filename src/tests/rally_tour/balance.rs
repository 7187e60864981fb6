//! Stars, pars, the worth of skill and the pace of play.

use blipcade::games::court::rally::Rally;
use blipcade::games::tour::Stars;
use blipcade::games::{Ending, Rules, Setup, StageId, Ticks};

use super::ace::Ace;
use super::families::{
    BEGINNER, Family, GOOD, Outcome, Outcomes, Player, RETURNER, TUNED, UNTUNED, percentile,
};
use super::{shots, stages};
use crate::bots;

/// Few enough for the tests to be quick. The report plays more.
const GAMES: usize = 21;

fn play(family: &Family, player: Player, setup: Setup, games: usize) -> Outcomes {
    family.play(player, games, |seed| stages::start(setup, seed))
}

fn is_boss(setup: Setup) -> bool {
    setup.stage_info().unwrap().is_boss
}

fn ace_plays(setup: Setup) -> Rally {
    let mut rally = stages::start(setup, 0);
    let mut ace = Ace::default();
    bots::record(&mut rally, setup, 0, |rally, at| {
        (at < Ticks::from_seconds(200)).then(|| ace.input(rally))
    });
    rally
}

/// Prints and checks the pace of the good bot's score runs.
fn check_pace(family: &Family, games: usize) {
    let Outcomes(runs) = play(family, GOOD, stages::score_run(), games);
    let sum = |figure: fn(&Outcome) -> u32| f64::from(runs.iter().map(figure).sum::<u32>());
    let median = |runs: &[Outcome], figure: fn(&Outcome) -> u32| {
        percentile(runs.iter().map(|run| f64::from(figure(run))), 50)
    };
    let second = f64::from(Ticks::PER_SECOND);
    let per_prize = sum(|it| it.ticks) / second / sum(|it| it.prizes);
    let last_gem = 100.0 * sum(|it| it.last_gem_ticks) / sum(|it| it.ticks);
    let drought = median(&runs, |it| it.longest_drought) / second;
    println!(
        "score run, {} bots: {per_prize:.2} s a prize, {last_gem:.1}% on the last gem, longest drought {drought:.1} s; lasts {:.0} s, clears {}, scores {} (the returner {})",
        family.name,
        median(&runs, |it| it.ticks) / second,
        median(&runs, |it| it.cleared),
        median(&runs, |it| it.score),
        median(&play(family, RETURNER, stages::score_run(), games).0, |it| it.score),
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
fn a_good_player_is_never_long_without_a_prize() {
    check_pace(&TUNED, GAMES);
}

#[test]
fn a_beginner_with_no_button_gets_through() {
    for (stage, setup) in
        stages::all().filter(|&(stage, setup)| stage.world == 1 || !is_boss(setup))
    {
        let cleared = play(&TUNED, BEGINNER, setup, GAMES).percent_cleared();
        assert!(cleared >= if stage.world == 1 { 90 } else { 60 }, "{stage}: {cleared}%");
    }
}

#[test]
fn the_later_bosses_fall_to_skill_and_not_to_luck() {
    for world in 2..=4 {
        let setup = stages::setup(StageId { world, number: 8 });
        assert!(play(&TUNED, RETURNER, setup, GAMES).percent_cleared() < 25, "{world}");
        assert!(play(&TUNED, GOOD, setup, GAMES).percent_cleared() >= 70, "{world}");
    }
}

#[test]
fn skill_halves_the_time_of_the_median_stage_and_its_last_gems_do_not_drag() {
    let mut ratios = Vec::new();
    let mut shares = Vec::new();
    for (_, setup) in stages::all().filter(|&(_, setup)| !is_boss(setup)) {
        let good = play(&TUNED, GOOD, setup, GAMES);
        ratios.push(good.clear_seconds(50) / play(&TUNED, RETURNER, setup, 5).clear_seconds(50));
        shares.push(good.percent_on_last_three_gems());
    }
    let [ratio, share] = [ratios, shares].map(|values| percentile(values.into_iter(), 50));
    assert!(ratio <= 0.5 && share <= 20.0, "{ratio}, {share}%");
}

#[test]
fn every_board_of_gems_has_a_shot_that_is_far_better_than_any_serve() {
    for (stage, mut setup) in stages::all() {
        setup.assists.endless_lives = true;
        let mut rally = stages::start(setup, 0);
        let mut player = TUNED.member(GOOD, 0);
        let mut checked_phase = None;
        while rally.standing().ending.is_none() {
            if rally.board.boss.is_none() && checked_phase.replace(rally.phase) != Some(rally.phase)
            {
                let serve = shots::best_serve(&rally);
                let is_worth_finding = |gems| gems >= 6 && 2 * gems >= 3 * serve;
                assert!(
                    shots::shots(&rally).any(is_worth_finding),
                    "{stage}: a serve takes {serve}"
                );
            }
            rally.tick(player.input(&rally));
        }
    }
}

#[test]
#[ignore = "prints a report"]
fn report() {
    const GAMES: usize = 108;
    println!(
        "for the beginner, the returner and the good bot: % cleared, % within par, median seconds"
    );
    for family in [TUNED, UNTUNED] {
        println!("{} bots", family.name);
        for (stage, setup) in stages::all() {
            let info = setup.stage_info().unwrap();
            print!("{stage} {:13} par {:2}", info.key, info.par.seconds());
            let all = [BEGINNER, RETURNER, GOOD].map(|player| play(&family, player, setup, GAMES));
            for outcomes in &all {
                let within_par = outcomes.percent(|stars| stars.within_par);
                let seconds = outcomes.clear_seconds(50);
                print!(" | {:3} {within_par:3} {seconds:3.0}", outcomes.percent_cleared());
            }
            println!(" | {:2.0}% on the last three gems", all[2].percent_on_last_three_gems());
        }
        check_pace(&family, 41);
    }
}
