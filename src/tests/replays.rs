//! Replays stay true: across releases, across seeking, and against damage.

use std::collections::BTreeSet;
use std::fs;

use blipcade::effects::{AnimatedGame, Look};
use blipcade::games::display::FrameState;
use blipcade::games::{MODES, Setup, Statistic, Statistics, Ticks, all_setups};
use blipcade::geometry::{Rng, Size};
use blipcade::runs::{Header, Playback, Recorder, Run, RunError};
use blipcade::scene::Scene;

use crate::driver::stored_replay;
use crate::{bots, stored};

fn picture(show: &AnimatedGame) -> Scene {
    let mut scene = Scene::default();
    let size = Size::new(640, 360);
    let look = Look::default();
    show.draw_scene(&mut scene, size, size.rect(), look, FrameState::default(), None);
    scene
}

#[test]
fn in_every_setup_a_replay_equals_its_live_run_at_every_tick() {
    // Arena has hundreds of setups. Every 37th still has each value of each of its options.
    let is_tried = |(seed, setup): &(u64, Setup)| setup.mode.name != "arena" || seed % 37 == 0;
    for (seed, setup) in (0..).zip(all_setups()).filter(is_tried) {
        let mut live = AnimatedGame::new(setup.start(seed), Ticks(0));
        let mut recorder = Recorder::default();
        let mut pictures = Vec::new();
        while pictures.len() < 1500 && live.game().standing().ending.is_none() {
            let input = live.game().demo_input();
            recorder.record(input);
            live.tick(input, &mut |_| {});
            pictures.push(picture(&live).shapes().to_vec());
        }
        let header = bots::demo(setup, seed, recorder.length()).header;
        let file = Run { header, tape: recorder.finish() }.to_bytes();
        let mut replay = Playback::new(Run::from_bytes(&file).unwrap().into()).unwrap();
        for shapes in pictures {
            replay.step(&mut |_| {});
            assert!(picture(replay.animated()).shapes() == shapes, "{setup} at {}", replay.at());
        }
    }
}

#[test]
fn seeking_equals_playing_through() {
    let mut rng = Rng::new(1);
    let old_rules = [("rally-1".to_owned(), stored::open("rally-1"))];
    for (name, mut through) in stored::every_stage().chain(stored::every_mode()).chain(old_rules) {
        let mut seeker = through.duplicate();
        // Around a milestone, the effects have the most to remember.
        let near = |&(moment, _): &(Ticks, _)| [1, 100, 479].map(|ticks| moment.offset(ticks));
        let eventful = BTreeSet::from_iter(through.milestones().iter().flat_map(near));
        while !through.has_ended() {
            through.step(&mut |_| {});
            let at = through.at();
            let is_at_checkpoint = at.0 % 4096 < 2;
            let is_chosen = rng.below(500) == 0 || eventful.contains(&at);
            if is_chosen || is_at_checkpoint || through.has_ended() {
                seeker.seek(Ticks(rng.below(100_000) as u32));
                seeker.seek(at);
                let [sought, played] = [&seeker, &through].map(|it| format!("{:?}", it.game()));
                assert!(sought == played, "the game of {name} at {at}");
                let [sought, played] = [&seeker, &through].map(|it| picture(it.animated()));
                assert!(sought == played, "the picture of {name} at {at}");
            }
        }
    }
}

#[test]
fn every_truncation_and_seeded_corruption_is_an_error() {
    let mut rng = Rng::new(2);
    let format_1 = MODES.iter().map(|mode| fs::read(stored_replay(mode.name)).unwrap());
    let format_2 = format_1.clone().map(|bytes| Run::from_bytes(&bytes).unwrap().to_bytes());
    for (file, whole) in format_1.chain(format_2).enumerate() {
        assert!((0..whole.len()).all(|length| Run::from_bytes(&whole[..length]).is_err()));
        for round in 0..2000 {
            let mut bytes = whole.clone();
            let at = rng.below(if round % 2 == 0 { 80 } else { whole.len() });
            match rng.below(3) {
                0 => bytes[at] ^= 1 + rng.below(255) as u8,
                1 => bytes.insert(at, rng.seed() as u8),
                _ => drop(bytes.remove(at)),
            }
            assert!(Run::from_bytes(&bytes).is_err(), "file {file} at {at}");
        }
    }
}

#[test]
fn a_run_that_claims_more_than_it_played_is_caught() {
    let honest = Run::read(&stored_replay("snake")).unwrap();
    let lies: [fn(&mut Run); 4] = [
        |run| run.header.statistics = Statistics::new([(Statistic::Length, 999)]),
        |run| run.header.standing.scores = [999].into(),
        |run| run.header.standing.ranked_points = Some(999),
        |run| run.header.seed += 1,
    ];
    for lie in lies {
        let mut run = honest.clone();
        lie(&mut run);
        let verdict = Playback::new(Run::from_bytes(&run.to_bytes()).unwrap().into());
        assert!(matches!(
            verdict,
            Err(RunError::Untrue { .. } | RunError::UntrueStatistics | RunError::Damaged(_))
        ));
    }
}

#[test]
fn a_run_is_no_larger_in_format_2_with_its_statistics_than_it_was_in_format_1() {
    for file in stored::files("first") {
        let mut old = Playback::open(&file).unwrap();
        let Header { setup, seed, kind, date, .. } = *old.header();
        let mut run = bots::record(&mut *setup.start(seed), setup, seed, |_, at| old.input_at(at));
        run.header.kind = kind;
        run.header.date = date;
        let old_size = file.metadata().unwrap().len() as usize;
        assert!(
            run.to_bytes().len() <= old_size,
            "{file:?}: {} against {old_size}",
            run.to_bytes().len()
        );
    }
}
