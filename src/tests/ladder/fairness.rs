//! What the ladder promises a player, whatever the rival.

use blipcade::games::court::Contact;
use blipcade::games::court::versus::ladder::{Ladder, V1};
use blipcade::games::tour::Stars;
use blipcade::games::{Assists, Ending, Rules, Side, StageId, TickInput, Ticks};
use blipcade::settings::KeySpeed;

use super::bots::{Bot, KeyboardAce, Plan};
use crate::bots::CASUAL;

/// 300 ms.
const LEAST_WARNING_TICKS: u32 = 72;
/// 150 ms.
const QUICKEST_REACTION_TICKS: usize = 36;
const FIRST: StageId = StageId { world: 1, number: 1 };

/// Plays to the end or for two minutes, and checks each deflection's warning. Returns their number.
fn play_out(ladder: &mut Ladder, mut input: impl FnMut(&Ladder) -> TickInput) -> u32 {
    let mut deflections = 0;
    let mut deflected_at = None;
    while ladder.standing().ending.is_none() && ladder.goals.played < Ticks::from_seconds(120) {
        ladder.tick(input(ladder));
        let now = ladder.goals.played;
        let court = &ladder.duel.court;
        for contact in court.contacts() {
            if matches!(contact, Contact::Deflected(..)) {
                deflections += 1;
                deflected_at = Some(now);
            }
        }
        let is_returned = |it: &Contact| matches!(it, Contact::Returned(_, Side::Bottom));
        let is_missed = court.ball().at.y > court.dimensions.line(Side::Bottom);
        if (is_missed || court.contacts().iter().any(is_returned))
            && let Some(then) = deflected_at.take()
        {
            assert!(now.0 - then.0 >= LEAST_WARNING_TICKS, "{} ticks", now.0 - then.0);
        }
    }
    deflections
}

fn played_by_keys(stage: StageId, seed: u64, off_centre: f32) -> Ladder {
    let mut ladder = Ladder::new(V1, stage, Assists::NONE, seed);
    let mut ace = KeyboardAce::new(off_centre);
    play_out(&mut ladder, |ladder| ace.input(ladder));
    ladder
}

#[test]
fn the_slowest_keys_reach_every_ball() {
    for stage in V1.tour.stages() {
        for seed in 0..20 {
            assert_eq!(played_by_keys(stage, seed, 30.0).goals.losses, 0, "{stage}, seed {seed}");
        }
    }
}

#[test]
fn the_slowest_keys_can_earn_three_stars() {
    for stage in V1.tour.stages() {
        let tries =
            (0..40).flat_map(|seed| [55.0, 40.0, 15.0].map(|off_centre| (seed, off_centre)));
        let mut matches = tries.map(|(seed, off_centre)| played_by_keys(stage, seed, off_centre));
        let stars = |ladder: Ladder| Stars::of(ladder.standing()).map(Stars::count);
        assert!(matches.any(|ladder| stars(ladder) == Some(3)), "{stage}");
    }
}

#[test]
fn every_deflection_gives_warning() {
    let has_obstacles = |&stage: &StageId| !V1.stages.get(stage).styles[0].obstacles.is_empty();
    for stage in V1.tour.stages().filter(has_obstacles) {
        let deflections = (0..40).map(|seed| {
            let mut bot = Bot::new(CASUAL, Plan::Plain, seed);
            play_out(&mut Ladder::new(V1, stage, Assists::NONE, seed), |ladder| bot.input(ladder))
        });
        assert!(deflections.sum::<u32>() >= 40, "{stage}");
    }
}

#[test]
fn rivals_have_human_limits() {
    for style in V1.tour.stages().flat_map(|stage| &V1.stages.get(stage).styles) {
        assert!(style.skill.reaction_ticks >= QUICKEST_REACTION_TICKS, "{style:?}");
        assert!(style.skill.speed <= KeySpeed::Normal.top(), "{style:?}");
        assert!(style.skill.aim_error > 0.0, "{style:?}");
    }
}

#[test]
fn a_rival_plays_the_same_whether_ahead_or_behind() {
    for stage in V1.tour.stages() {
        let path = |points| {
            let mut ladder = Ladder::new(V1, stage, Assists::NONE, 7);
            ladder.duel.points = points;
            let mut bot = Bot::new(CASUAL, Plan::Plain, 7);
            let mut path = Vec::new();
            while ladder.duel.points == points {
                ladder.tick(bot.input(&ladder));
                path.push(ladder.duel.court.paddle_x(Side::Top));
            }
            path
        };
        assert_eq!(path([4, 0]), path([0, 4]), "{stage}");
    }
}

/// Keeps out of the ball's way until the rival has `points`, and then plays well.
fn after_conceding(points: u32, assists: Assists) -> Ladder {
    let mut ladder = Ladder::new(V1, FIRST, assists, 1);
    let mut ace = KeyboardAce::new(45.0);
    while ladder.standing().ending.is_none() {
        let well = ace.input(&ladder);
        let away = TickInput::paddle((ladder.focus().x + 640.0) % 1280.0);
        let input = if ladder.goals.losses < points { away } else { well };
        ladder.tick(input);
    }
    ladder
}

#[test]
fn a_lost_point_costs_a_star_and_five_lose_the_match() {
    let won = after_conceding(1, Assists::NONE).standing();
    assert_eq!(Stars::of(won).map(|stars| stars.without_loss), Some(false));

    let lost = after_conceding(5, Assists::NONE).standing();
    assert_eq!((lost.ending, Stars::of(lost)), (Some(Ending::Lost), None));
}

#[test]
fn with_endless_lives_the_rival_never_wins() {
    let ladder = after_conceding(6, Assists { endless_lives: true, ..Assists::NONE });
    assert_eq!((ladder.standing().ending, ladder.duel.points), (Some(Ending::Won), [5, 6]));
}
