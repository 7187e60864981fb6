//! Matches the names in a file to settings and tables, exactly or as a likely slip.

use super::Settings;
use super::fault::Name;

/// The least Jaro-Winkler similarity, from 0 to 1, at which one word is taken for a slip of another.
const MIN_SIMILARITY: f64 = 0.8;

/// The name of every setting.
pub struct Names(Vec<Name>);

impl Names {
    pub fn all() -> Self {
        Self(Settings::default().entries().iter().map(|entry| entry.name).collect())
    }

    /// The table with this name.
    pub fn table(&self, name: &str) -> Option<&'static str> {
        self.tables().find(|&table| table == name)
    }

    pub fn likely_table(&self, typed: &str) -> Option<&'static str> {
        most_similar(typed, self.tables(), |table| table)
    }

    /// The setting most likely meant by `typed`. Of equally likely ones, that in `table` is taken.
    pub fn likely_setting(&self, table: Option<&str>, typed: &str) -> Option<Name> {
        let mut names = self.0.clone();
        names.sort_by_key(|name| name.table != table);
        most_similar(typed, names, |name| name.key)
    }

    fn tables(&self) -> impl Iterator<Item = &'static str> {
        self.0.iter().filter_map(|name| name.table)
    }
}

impl Name {
    /// The name as one dotted key, such as `snake.maze`.
    pub(super) fn path(self) -> String {
        dotted(self.table.unwrap_or_default(), self.key)
    }
}

/// The path of `key` in `table`. The top of the file is the table with an empty name.
pub fn dotted(table: &str, key: &str) -> String {
    if table.is_empty() { key.to_owned() } else { format!("{table}.{key}") }
}

/// A name as the game spells it. Letter case and the mark between words do not matter.
pub fn normalized(typed: &str) -> String {
    typed.trim().to_lowercase().replace(['-', ' '], "_")
}

/// The first of the candidates whose spelling is nearest to `typed`, if it is near enough.
fn most_similar<T: Copy>(
    typed: &str,
    candidates: impl IntoIterator<Item = T>,
    spelling: fn(T) -> &'static str,
) -> Option<T> {
    let mut best = None;
    let mut best_similarity = MIN_SIMILARITY;
    for candidate in candidates {
        let similarity = strsim::jaro_winkler(typed, spelling(candidate));
        if similarity > best_similarity {
            best = Some(candidate);
            best_similarity = similarity;
        }
    }
    best
}
