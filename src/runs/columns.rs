//! A block of inputs as plain bytes: one column after another, with one value a tick in each.
//!
//! | Column | Postcard value |
//! |---|---|
//! | 0 to 3 | `i16`: how far a seat's paddle moved, wrapping, the first counted from the centre |
//! | 4 to 7 | `Option<Direction>`: a seat's turn |
//! | 8 | `bool`: whether the tick is the first after a pause |
//! | 9 to 12 | `bool`: whether a seat's button was pressed |
//!
//! A column in which nothing happens is left out, so that unused seats cost nothing.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::games::{MAX_PLAYERS, PaddleX, Seat, TickInput};

/// Three bytes for each paddle, two for each turn, one for each button and one for the mark of a pause.
pub const MAX_BYTES_PER_TICK: usize = 6 * MAX_PLAYERS + 1;

#[derive(Clone, Copy)]
enum Column {
    Paddle(Seat),
    Turn(Seat),
    AfterPause,
    Button(Seat),
}

/// The columns that a block has: a bit for each, column 0 in the lowest.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ColumnSet(u16);

impl ColumnSet {
    /// Format 1 always stored two paddles and the first seat's turn.
    pub const FORMAT_1: Self = Self(0b1_0011);

    fn columns(self) -> impl Iterator<Item = Column> {
        all_columns().filter(move |(bit, _)| self.0 & bit != 0).map(|(_, column)| column)
    }
}

/// Each with its bit in a set.
fn all_columns() -> impl Iterator<Item = (u16, Column)> {
    let paddles = Seat::ALL.map(Column::Paddle);
    let turns = Seat::ALL.map(Column::Turn);
    let buttons = Seat::ALL.map(Column::Button);
    let columns = paddles.into_iter().chain(turns).chain([Column::AfterPause]).chain(buttons);
    columns.enumerate().map(|(number, column)| (1 << number, column))
}

/// Writes `inputs` to the end of `plain`, and says which columns that took.
pub fn write(inputs: &[TickInput], plain: &mut Vec<u8>) -> ColumnSet {
    let mut set = ColumnSet(0);
    for (bit, column) in all_columns() {
        if inputs.iter().any(|input| column.differs_from_default(input)) {
            set.0 |= bit;
            column.write(inputs, plain);
        }
    }
    set
}

/// Fills in `inputs`, which must be all defaults, if `plain` is exactly the columns of `set`.
pub fn read(set: ColumnSet, mut plain: &[u8], inputs: &mut [TickInput]) -> Option<()> {
    for column in set.columns() {
        column.read(&mut plain, inputs)?;
    }
    let all_are_known = set.columns().count() == set.0.count_ones() as usize;
    (plain.is_empty() && all_are_known).then_some(())
}

impl Column {
    fn differs_from_default(self, input: &TickInput) -> bool {
        match self {
            Self::Paddle(seat) => input[seat].paddle != PaddleX::default(),
            Self::Turn(seat) => input[seat].turn.is_some(),
            Self::AfterPause => input.after_pause,
            Self::Button(seat) => input[seat].button,
        }
    }

    fn write(self, inputs: &[TickInput], plain: &mut Vec<u8>) {
        let mut paddle = PaddleX::default();
        for input in inputs {
            match self {
                Self::Paddle(seat) => {
                    append(plain, &input[seat].paddle.0.wrapping_sub(paddle.0));
                    paddle = input[seat].paddle;
                }
                Self::Turn(seat) => append(plain, &input[seat].turn),
                Self::AfterPause => append(plain, &input.after_pause),
                Self::Button(seat) => append(plain, &input[seat].button),
            }
        }
    }

    fn read(self, plain: &mut &[u8], inputs: &mut [TickInput]) -> Option<()> {
        let mut paddle = PaddleX::default();
        for input in inputs {
            match self {
                Self::Paddle(seat) => {
                    paddle = PaddleX(paddle.0.wrapping_add(take(plain)?));
                    input[seat].paddle = paddle;
                }
                Self::Turn(seat) => input[seat].turn = take(plain)?,
                Self::AfterPause => input.after_pause = take(plain)?,
                Self::Button(seat) => input[seat].button = take(plain)?,
            }
        }
        Some(())
    }
}

pub fn append(bytes: &mut Vec<u8>, value: &impl Serialize) {
    postcard::to_io(value, bytes).expect("plain data can always be written to memory");
}

fn take<T: DeserializeOwned>(bytes: &mut &[u8]) -> Option<T> {
    let (value, rest) = postcard::take_from_bytes(bytes).ok()?;
    *bytes = rest;
    Some(value)
}
