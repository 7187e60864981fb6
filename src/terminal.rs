//! Makes text from outside safe to print.

use std::fmt::Display;

/// `text` with control characters escaped, so that text from a file cannot control a terminal.
pub fn printable(text: impl Display) -> String {
    let mut plain = String::new();
    for character in text.to_string().chars() {
        if changes_writing_direction(character) {
            plain.extend(character.escape_unicode());
        } else if character.is_control() {
            plain.extend(character.escape_default());
        } else {
            plain.push(character);
        }
    }
    plain
}

/// Unicode's embeddings, overrides and isolates, which can show text in a misleading order.
fn changes_writing_direction(character: char) -> bool {
    matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_characters_are_escaped() {
        assert_eq!(printable("é\u{1b}[2J\n\u{202e}"), r"é\u{1b}[2J\n\u{202e}");
    }
}
