//! The languages, which are the files in `languages/`, and the choice among them.

use std::sync::LazyLock;

use include_dir::{Dir, include_dir};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/messages/languages");

static ALL: LazyLock<Vec<Language>> = LazyLock::new(|| {
    let tags = FILES.files().filter_map(|file| file.path().to_str()?.strip_suffix(".ftl"));
    let mut all = Vec::from_iter(tags.map(Language));
    all.sort();
    all
});

/// Known by its tag, which is also its file's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Language(&'static str);

impl Language {
    pub const ENGLISH: Self = Self("en");

    pub fn all() -> &'static [Self] {
        &ALL
    }

    /// The language of a locale such as `es`, `es-MX` or `ru_RU.UTF-8`, if the game speaks it.
    pub fn of_locale(locale: &str) -> Option<Self> {
        let tag = locale.split(['-', '_', '.', '@']).next()?;
        Self::all().iter().copied().find(|language| language.0.eq_ignore_ascii_case(tag))
    }

    /// The first of the system's `locales` that the game speaks, or else English.
    pub fn preferred(locales: impl IntoIterator<Item = String>) -> Self {
        locales.into_iter().find_map(|locale| Self::of_locale(&locale)).unwrap_or(Self::ENGLISH)
    }

    pub fn tag(self) -> &'static str {
        self.0
    }

    /// Its file's text.
    pub fn source(self) -> &'static str {
        let file = FILES.get_file(format!("{}.ftl", self.0));
        file.and_then(|file| file.contents_utf8()).expect("every language has a file in UTF-8")
    }
}
