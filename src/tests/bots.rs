//! Automatic players, shared by the tests and the benchmarks.

use blipcade::games::court::{Skill, per_tick};
use blipcade::games::grid::{COLUMNS, Cell, ROWS};
use blipcade::games::{Game, Setup, TickInput, Ticks};
use blipcade::geometry::Direction;
use blipcade::runs::{Header, Recorder, Run, RunKind};
use jiff::Timestamp;

/// A fair player: a quarter of a second behind, and usually within a sixth of a paddle of its aim.
pub const CASUAL: Skill = Skill { reaction_ticks: 60, aim_error: 15.0, speed: per_tick(1450.0) };

/// Records `game`, played by `input`, until it ends or `input` gives up.
pub fn record<G: Game + ?Sized>(
    game: &mut G,
    setup: Setup,
    seed: u64,
    mut input: impl FnMut(&G, Ticks) -> Option<TickInput>,
) -> Run {
    let mut recorder = Recorder::default();
    while game.standing().ending.is_none()
        && let Some(input) = input(game, recorder.length())
    {
        recorder.record(input);
        game.tick(input);
    }
    let date = Timestamp::constant(1_798_891_200, 0);
    Run {
        header: Header::new(
            setup,
            seed,
            RunKind::Fresh,
            date,
            recorder.length(),
            &*game.duplicate(),
        ),
        tape: recorder.finish(),
    }
}

/// The mode's own demo, for at most `length`.
pub fn demo(setup: Setup, seed: u64, length: Ticks) -> Run {
    record(&mut *setup.start(seed), setup, seed, |game, at| {
        (at < length).then(|| game.demo_input())
    })
}

/// The way on from `head` along a tour of every cell of the open board.
pub fn tour(head: Cell) -> Direction {
    // Down and up the columns below the top row, rightward, and home along the top row.
    let column = head.column();
    let row = head.row();
    match (column.is_multiple_of(2), row) {
        (_, 0) if column > 0 => Direction::Left,
        (true, _) if row < ROWS - 1 => Direction::Down,
        (false, _) if row > 1 || column == COLUMNS - 1 => Direction::Up,
        _ => Direction::Right,
    }
}
