//! The worlds in their order.

use super::stage::Stage;
use super::{dusk, forge, lagoon, orbit};
use crate::games::display::Scenery;
use crate::games::tour::{StageInfo, Tour, World};
use crate::games::{StageId, Ticks};

pub const STAGES_PER_WORLD: u8 = 8;

static WORLDS: [&[Stage; STAGES_PER_WORLD as usize]; 4] =
    [&dusk::STAGES, &lagoon::STAGES, &forge::STAGES, &orbit::STAGES];

pub static TOUR: Tour = Tour {
    worlds: &[
        World { key: "dusk", scenery: Scenery::DUSK },
        World { key: "lagoon", scenery: Scenery::LAGOON },
        World { key: "forge", scenery: Scenery::FORGE },
        World { key: "orbit", scenery: Scenery::ORBIT },
    ],
    infos: || {
        static INFOS: std::sync::LazyLock<Vec<crate::games::tour::StageInfo>> =
            std::sync::LazyLock::new(|| {
                let ids =
                    (1..=4).flat_map(|world| (1..=8).map(move |number| StageId { world, number }));
                ids.map(|id| StageInfo {
                    id,
                    key: get(id).key,
                    par: Ticks::from_seconds(get(id).par_seconds),
                    is_boss: get(id).boss.is_some(),
                })
                .collect()
            });
        &INFOS
    },
};

pub fn get(id: StageId) -> &'static Stage {
    &WORLDS[usize::from(id.world - 1)][usize::from(id.number - 1)]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::Cues;
    use crate::games::FIELD;
    use crate::games::court::rally::Gem;
    use crate::games::court::rally::v2::board::{Board, MAX_COLLIDERS};
    use crate::games::court::rally::v2::fixtures::Portal;
    use crate::games::court::rally::v2::picture::{BAND_REACH, BAND_ROWS, COLUMNS, Picture};
    use crate::games::court::rally::v2::tally::Tally;
    use crate::geometry::Vec2;

    fn boards() -> impl Iterator<Item = (&'static str, Picture, Board)> {
        TOUR.stages().map(get).flat_map(|stage| {
            (0..).zip(stage.pictures).map(|(phase, text)| {
                let picture = Picture { text, is_mirrored: false };
                (stage.key, picture, Board::new(picture, stage.boss, phase))
            })
        })
    }

    #[test]
    fn every_picture_is_a_whole_grid_with_only_gems_outside_the_band() {
        for (key, picture, board) in boards() {
            let rows = Vec::from_iter(picture.text.split_whitespace());
            assert!(rows.len() % 2 == 1 && rows.len() <= 13, "{key}");
            assert!(rows.iter().all(|row| row.len() == COLUMNS as usize), "{key}");
            for (cell, letter) in picture.letters() {
                assert!(cell.row.abs() <= BAND_ROWS || b"*@<>o".contains(&letter), "{key}");
            }
            assert!(board.work_left() >= 3, "{key}");
        }
    }

    #[test]
    fn whatever_moves_stays_in_its_place_and_never_pinches_the_ball() {
        let is_in_band = |at: Vec2, radius| (at.y - FIELD.centre().y).abs() + radius <= BAND_REACH;
        let mut colliders = Vec::new();
        for (key, _, mut board) in boards() {
            assert!(board.portals.iter().all(|it| is_in_band(it.at, Portal::RADIUS)), "{key}");
            for clock in 0..9600 {
                board.clock = clock;
                if let Some(boss) = &mut board.boss {
                    // Every other ten seconds, a ball draws it to one side or the other.
                    let ball_x = [None, Some(0.0), None, Some(FIELD.max.x)][clock as usize / 2400];
                    boss.tick(clock, ball_x, &mut board.bricks);
                }
                let mut tally = Tally::NEW;
                board.gems.tick(&[], 7.0, clock as f32, &mut tally, &mut Cues::default());
                let room = FIELD.grown(-Gem::RADIUS);
                assert!(board.targets().all(|at| room.contains(at)), "{key}");
                board.put_colliders(&mut colliders);
                assert!(colliders.len() <= MAX_COLLIDERS, "{key}");
                for (index, one) in colliders.iter().enumerate() {
                    for end in [one.from, one.to] {
                        assert!(is_in_band(end, one.radius), "{key}");
                        assert!(FIELD.grown(-one.radius - 16.0).contains(end), "{key}");
                        for (_, other) in colliders.iter().enumerate().filter(|it| it.0 != index) {
                            let gap = other.offset_to(end).length() - other.radius - one.radius;
                            assert!(gap > 20.0, "{key}");
                        }
                    }
                }
            }
        }
    }
}
