//! Replays stay true: across releases, across seeking, and against damage.

use std::fs;

use blipcade::effects::{Look, Show};
use blipcade::games::{MODES, Moment, Setup, Ticks};
use blipcade::geometry::{Dice, Size};
use blipcade::runs::{Playback, Recorder, Run, RunError};
use blipcade::scene::Scene;

use crate::bots;
use crate::driver::stored_replay;

fn picture(show: &Show) -> Scene {
    let (mut scene, size, look) = (Scene::default(), Size::new(640, 360), Look::default());
    scene.begin(size, show.ground(look));
    show.draw_in(&mut scene, size.rect(), look, Moment::default(), None);
    scene
}

#[test]
fn in_every_setup_a_replay_equals_its_live_run_at_every_tick() {
    for (seed, setup) in (0..).zip(Setup::all()) {
        let (mut live, mut recorder) =
            (Show::new(setup.mode, setup.start(seed), Ticks(0)), Recorder::default());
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
            assert!(picture(replay.show()).shapes() == shapes, "{setup} at {}", replay.at());
        }
    }
}

#[test]
fn seeking_equals_playing_through() {
    let mut dice = Dice::new(1);
    for mode in MODES {
        let mut through = Playback::open(&stored_replay(mode.name)).unwrap();
        let mut seeker = through.duplicate();
        while !through.has_ended() {
            through.step(&mut |_| {});
            if dice.below(500) == 0 || through.at().0 % 4096 < 2 || through.has_ended() {
                seeker.seek(Ticks(dice.below(100_000) as u32));
                seeker.seek(through.at());
                let [sought, played] = [&seeker, &through]
                    .map(|it| (format!("{:?}", it.show().game()), picture(it.show())));
                assert!(sought == played, "{mode:?} at {}", through.at());
            }
        }
    }
}

#[test]
fn every_truncation_and_seeded_corruption_is_an_error() {
    let mut dice = Dice::new(2);
    for mode in MODES {
        let whole = fs::read(stored_replay(mode.name)).unwrap();
        assert!((0..whole.len()).all(|length| Run::from_bytes(&whole[..length]).is_err()));
        for round in 0..2000 {
            let mut bytes = whole.clone();
            let at = dice.below(if round % 2 == 0 { 80 } else { whole.len() });
            match dice.below(3) {
                0 => bytes[at] ^= 1 + dice.below(255) as u8,
                1 => bytes.insert(at, dice.seed() as u8),
                _ => drop(bytes.remove(at)),
            }
            assert!(Run::from_bytes(&bytes).is_err(), "{mode:?} at {at}");
        }
    }
}

#[test]
fn a_run_that_claims_more_than_it_played_is_caught() {
    let honest = Run::read(&stored_replay("snake")).unwrap();
    let lies: [fn(&mut Run); 3] = [
        |run| run.header.standing.score += 1,
        |run| run.header.standing.merit = Some(999),
        |run| run.header.seed += 1,
    ];
    for lie in lies {
        let mut run = honest.clone();
        lie(&mut run);
        let verdict = Playback::new(Run::from_bytes(&run.to_bytes()).unwrap().into());
        assert!(matches!(verdict, Err(RunError::Untrue { .. } | RunError::Damaged(_))));
    }
}
