//! Headers that are well formed, with contents of every kind.

use jiff::Timestamp;

use super::container::assemble;
use super::format_2::{Field, StoredHeader};
use crate::games::grid::snake;
use crate::games::{Assists, RulesVersion, Scores, Setup, StageId, Statistic};
use crate::runs::{Day, Header, MAX_TICKS, PlayerName, Run, RunError, RunKind, Tape};

const STAGE: StageId = StageId { world: 1, number: 4 };

fn header(setup: Setup) -> Header {
    let game = setup.start(0);
    Header::new(setup, 0, RunKind::Fresh, Timestamp::UNIX_EPOCH, Default::default(), &*game)
}

fn read_changed(change: impl FnOnce(&mut StoredHeader)) -> Result<Run, RunError> {
    let mut stored = StoredHeader::new(&header(Setup::new(&snake::MODE)), 0);
    assert!(Run::from_bytes(&assemble(&stored, &[])).is_ok());
    change(&mut stored);
    Run::from_bytes(&assemble(&stored, &[]))
}

#[test]
fn every_field_comes_back() {
    let mut header = header(Setup::new(&snake::MODE));
    header.setup = Setup::new(&snake::MODE).with_stage(STAGE).unwrap();
    header.setup.assists =
        Assists { speed_percent: 70, aim_guide: true, endless_lives: true, auto_button: true };
    header.kind = RunKind::Retry;
    header.standing.scores = Scores::from([5, 0, u32::MAX, 2]);
    header.name = PlayerName::new("Щёлкунчик Ñu");
    assert!(header.name.is_some() && header.statistics.iter().count() == 3);

    let run = Run { header, tape: Tape::default() };
    assert_eq!(Run::from_bytes(&run.to_bytes()).unwrap(), run);
}

#[test]
fn an_unknown_even_field_or_statistic_is_skipped() {
    let figures = vec![(200_u8, 1_u32), (Statistic::Length as u8, 3)];
    let fields = vec![Field::new(100, &"from the future"), Field::new(0, &figures)];
    let run = read_changed(|it| it.fields = fields).unwrap();
    assert_eq!(Vec::from_iter(run.header.statistics.iter()), [(Statistic::Length, 3)]);
}

#[test]
fn impossible_contents_are_refused_by_name() {
    let refusal = |change: fn(&mut StoredHeader)| read_changed(change).unwrap_err().to_string();
    let unreadable = "header cannot be read";
    for (message, cause) in [
        (refusal(|it| it.mode = "go\u{1b}[2J"), r#"newer blipcade (mode "go\u{1b}[2J")"#),
        (refusal(|it| it.rules_version = RulesVersion(99)), "snake rules version 99"),
        (refusal(|it| it.options[1].1 = "spiral"), r#""maze" = "spiral""#),
        (refusal(|it| it.options = vec![("", ""); 100_000]), unreadable),
        (refusal(|it| it.length = MAX_TICKS.offset(1)), "24 hours"),
        (refusal(|it| it.length = MAX_TICKS), "do not match its length"),
        (refusal(|it| it.tape_bytes = u32::MAX), "cut short"),
        (refusal(|it| it.unix_ms = i64::MIN), "date is impossible"),
        (refusal(|it| it.kind = RunKind::Daily(Day::of(Timestamp::MAX))), "not that of its day"),
        (refusal(|it| it.scores.clear()), unreadable),
        (refusal(|it| it.scores = vec![0; 5]), unreadable),
        (refusal(|it| it.fields.push(Field::new(1, &(9_u8, 9_u8)))), "newer blipcade (stage 9-9)"),
        (refusal(|it| it.fields.push(Field::new(2, &"thirteen long"))), unreadable),
        (refusal(|it| it.fields.push(Field::new(2, &"\u{1b}c"))), unreadable),
        (refusal(|it| it.fields.push(Field::new(3, &()))), unreadable),
        (refusal(|it| it.fields.push(Field::new(101, &()))), "newer blipcade (header field 101)"),
    ] {
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_newer_format_is_told_apart_from_a_foreign_file() {
    assert!(matches!(Run::from_bytes(b"BLIP\x03\0anything"), Err(RunError::Newer(_))));
    assert!(matches!(Run::from_bytes(b"GIF89a"), Err(RunError::Foreign)));
}
