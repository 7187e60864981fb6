use super::matches::Tally;
use blipcade::games::grid::Speed;
use blipcade::games::grid::arena::Skill::*;
#[test]
#[ignore]
fn sweep() {
    for (r, n) in [
        (&[Normal, Easy][..], 30),
        (&[Hard, Normal], 30),
        (&[Easy; 4], 6),
        (&[Normal; 4], 6),
        (&[Hard; 4], 3),
    ] {
        let t = Tally::of(r, Speed::Normal, 0..n);
        println!(
            "{r:?} {:.0}% {}",
            100.0 * t.rounds_won[0] as f64 / t.decided_rounds() as f64,
            t.describe()
        );
    }
}
