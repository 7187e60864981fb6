//! The stage files: how faults in one are reported, and what holds for every stage.

use include_dir::{Dir, DirEntry, File};

use crate::games::court::rally::board::Board;
use crate::games::court::rally::fixtures::Portal;
use crate::games::court::rally::picture::{BAND_REACH, MAX_WALLS};
use crate::games::court::rally::stage::Stage;
use crate::games::court::rally::tally::Tally;
use crate::games::court::rally::versions::V2_FILES;
use crate::games::court::rally::{Gem, Terms, V2, V3};
use crate::games::tour::Stages;
use crate::games::{Events, FIELD, StageId};
use crate::geometry::{Rng, Vec2};
use crate::messages::label;

const VALID_FILE: &str = "key = 'test'
par_seconds = 30
ball_speed = 500
paddle_half_width = 90
[[phases]]
picture = '''
..........*..........
...A.....###.....A...
.....................
'''";

fn every_stage() -> impl Iterator<Item = (StageId, &'static Stage)> {
    V2.stages.iter().chain(V3.stages.iter())
}

fn boards() -> impl Iterator<Item = (StageId, Board)> {
    every_stage().flat_map(|(id, stage)| {
        let phases = (0..).zip(&stage.phases);
        phases.map(move |(index, phase)| {
            (id, Board::new(&phase.picture, stage.boss, phase.fight, index))
        })
    })
}

#[test]
fn a_fault_in_a_stage_file_is_reported_with_its_line() {
    assert!(toml::from_str::<Stage>(VALID_FILE).is_ok());
    let too_tall = format!("#..{}\n", ".".repeat(18)).repeat(10) + "'''";
    for (right, wrong, line, message) in [
        ("30", "0", 2, "expected a number from 1 to 3600"),
        ("500", "nan", 3, "expected a number from 1 to 2000"),
        ("paddle_half_width", "paddle", 4, "unknown field `paddle`"),
        ("###", "##", 6, "row 2 of the picture has 20 columns, not 21"),
        ("###", "#?#", 6, "row 2 of the picture has the unknown letter `?`"),
        (".A...\n", ".....\n", 6, "portals `A` are not a pair"),
        (".....###.", "mmmmmmmmm", 6, "9 pickups, and the most is 8"),
        ("###", "#G#", 6, "has `G`, which needs one of `k`"),
        ("*", ".", 6, "neither a gem nor a boss"),
        ("..........*..........\n", "", 6, "odd number of rows up to 13, not 2"),
        ("\n'''", &format!("\n{too_tall}"), 6, "row 13 of the picture is outside the band"),
    ] {
        let fault = toml::from_str::<Stage>(&VALID_FILE.replace(right, wrong)).unwrap_err();
        let fault = fault.to_string();
        assert!(fault.contains(&format!("at line {line},")) && fault.contains(message), "{fault}");
    }
}

#[test]
fn a_stage_has_waypoints_only_with_a_boss_and_its_taunts_have_words() {
    for (id, stage) in every_stage() {
        let has_waypoints = stage.phases.iter().any(|it| it.picture.positions_of('K').count() > 0);
        assert_eq!(has_waypoints, stage.boss.is_some(), "{id}");
        for taunt in stage.phases.iter().filter_map(|phase| phase.taunt.as_ref()) {
            assert_ne!(*label("phase", taunt), format!("phase-{taunt}"), "{id}");
        }
    }
}

#[test]
fn every_board_takes_at_least_three_hits_or_two_on_a_weak_point() {
    for (id, board) in boards() {
        let gem_hits = board.gems.list.iter().map(|it| u32::from(it.gem.hits_left)).sum();
        let least = if board.boss.as_ref().is_some_and(|it| it.fight.is_some()) { 2 } else { 3 };
        assert!(board.boss.map_or(gem_hits, |boss| boss.health) >= least, "{id}");
    }
}

#[test]
fn a_later_version_changes_and_adds_stages_and_its_score_run_picks_the_same_numbers() {
    const fn file(name: &'static str) -> DirEntry<'static> {
        DirEntry::File(File::new(name, VALID_FILE.as_bytes()))
    }
    static FILES: Dir = Dir::new("", &[file("1-3.toml"), file("1-9.toml")]);
    static STAGES: Stages<Stage> = Stages::new(&[&V2_FILES, &FILES]);
    let later = Terms { stages: &STAGES, ..V2 };
    let key = |terms: Terms, number| &*terms.tour_stage(StageId { world: 1, number }).stage.key;
    assert_eq!([3, 8, 9].map(|number| key(later, number)), ["test", "king", "test"]);
    assert_eq!(key(V2, 3), "fuse");

    let picks = |terms: Terms| {
        let mut rng = Rng::new(1);
        Vec::from_iter((0..200).map(|cleared| terms.score_run_stage(cleared, &mut rng).id))
    };
    assert_eq!(picks(later), picks(V2));
}

#[test]
fn a_score_run_follows_its_seed_skips_the_lessons_and_never_gets_easier() {
    let [one, other] = [1, 2].map(|seed| {
        let mut rng = Rng::new(seed);
        Vec::from_iter((0..200).map(|cleared| V2.score_run_stage(cleared, &mut rng)))
    });
    assert!((0..6).any(|index| one[index].id != other[index].id));
    assert!(one.iter().all(|run| run.id.number > 1));
    assert!(one[..12].is_sorted_by_key(|run| run.id));
    assert!(one.is_sorted_by_key(|run| run.ball_speed));
    assert!(one.is_sorted_by_key(|run| -run.paddle_half_width));
}

#[test]
fn whatever_moves_stays_in_the_band_and_never_pinches_the_ball() {
    let is_in_band = |at: Vec2, radius| (at.y - FIELD.centre().y).abs() + radius <= BAND_REACH;
    let mut colliders = Vec::new();
    for (id, mut board) in boards() {
        assert!(board.portals.iter().all(|it| is_in_band(it.at, Portal::RADIUS)), "{id}");
        for clock in 0..9600 {
            board.clock = clock;
            if let Some(boss) = &mut board.boss {
                // Every other ten seconds, a ball draws it to one side or the other.
                let ball_x = [None, Some(0.0), None, Some(FIELD.max.x)][clock as usize / 2400];
                boss.tick(clock, ball_x, &mut board.bricks);
            }
            let mut tally = Tally::NEW;
            board.gems.tick(&[], &V2, false, clock as f32, &mut tally, &mut Events::default());
            let room = FIELD.grown(-Gem::RADIUS);
            assert!(board.targets().all(|at| room.contains(at)), "{id}");
            board.update_colliders(&mut colliders);
            assert!(colliders.len() <= MAX_WALLS, "{id}");
            for (index, one) in colliders.iter().enumerate() {
                for end in [one.from, one.to] {
                    assert!(is_in_band(end, one.radius), "{id}");
                    assert!(FIELD.grown(-one.radius - 16.0).contains(end), "{id}");
                    for (_, other) in colliders.iter().enumerate().filter(|it| it.0 != index) {
                        let gap = other.offset_to(end).length() - other.radius - one.radius;
                        assert!(gap > 20.0, "{id}");
                    }
                }
            }
        }
    }
}
