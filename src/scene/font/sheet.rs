//! Reads a sheet: a text file in which the letters of one size are drawn.
//!
//! A sheet is a series of strips with an empty line between them:
//!
//! ```text
//! top 6
//! .   ,
//! ##. .##.
//! ##. ##..
//! ```
//!
//! `top` says how many dots below the top of the capitals the strip's first row lies. The next
//! line names the characters. Each picture is as wide as its character's advance, so its empty
//! columns are the spacing.

/// One row of a picture, with the leftmost dot in the lowest bit.
pub(super) type Row = u32;

/// The most rows that a strip may have.
const MAX_ROWS: usize = 32;

/// One character as the sheet shows it.
pub(super) struct Picture {
    pub character: char,
    pub width: usize,
    /// The dots from the top of the capitals down to the first row.
    pub top: i8,
    pub rows: [Row; MAX_ROWS],
}

/// Panics on a malformed sheet, since the sheets are part of the program.
pub(super) fn read(sheet: &str, mut visit: impl FnMut(Picture)) {
    let mut lines = sheet.lines();
    while let Some(heading) = lines.next() {
        let top = heading.strip_prefix("top ").and_then(|number| number.parse().ok());
        let top = top.expect("a strip starts with its top");
        let names = lines.next().expect("a strip names its characters");
        let strip = Vec::from_iter(lines.by_ref().take_while(|line| !line.is_empty()));
        assert!(strip.len() <= MAX_ROWS, "the strip of {names} is too high");

        let characters = names.chars().filter(|&name| name != ' ').map(character_named);
        let widths = strip[0].split(' ').map(str::len);
        let mut left = 0;
        for (character, width) in characters.zip(widths) {
            let mut rows = [0; MAX_ROWS];
            for (row, line) in rows.iter_mut().zip(&strip) {
                *row = read_row(&line.as_bytes()[left..left + width]);
            }
            visit(Picture { character, width, top, rows });
            left += width + 1;
        }
    }
}

/// Characters that cannot be seen in a file are named by a sign.
fn character_named(name: char) -> char {
    match name {
        '␣' => ' ',
        '⍽' => '\u{a0}',
        '⁃' => '\u{ad}',
        _ => name,
    }
}

fn read_row(dots: &[u8]) -> Row {
    dots.iter().rfold(0, |row, &dot| (row << 1) | Row::from(dot == b'#'))
}
