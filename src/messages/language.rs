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

/// Identified by its tag, which is also its file's name.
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

    /// The language that the user has set for the system.
    pub fn of_system() -> Self {
        if cfg!(any(windows, target_os = "macos")) {
            Self::preferred(sys_locale::get_locales())
        } else {
            // `sys_locale` would also list the variables that another one overrides.
            Self::preferred(posix_locales(|name| std::env::var(name).ok()))
        }
    }

    pub fn tag(self) -> &'static str {
        self.0
    }

    /// The text of the language's file.
    pub fn source(self) -> &'static str {
        let file = FILES.get_file(format!("{}.ftl", self.0));
        file.and_then(|file| file.contents_utf8()).expect("every language has a file in UTF-8")
    }
}

/// The locales for messages, best first. `lookup` gives the value of an environment variable.
///
/// By POSIX, the first of `LC_ALL`, `LC_MESSAGES` and `LANG` that is set decides. As in gettext, the
/// list in `LANGUAGE` comes before it, unless it is the untranslated C locale.
fn posix_locales(lookup: impl Fn(&str) -> Option<String>) -> Vec<String> {
    let variable = |name| lookup(name).filter(|value| !value.is_empty());
    let Some(locale) = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable) else {
        return Vec::new();
    };
    if matches!(locale.split('.').next(), Some("C" | "POSIX")) {
        return Vec::new();
    }
    let list = variable("LANGUAGE").unwrap_or_default();
    list.split(':').map(str::to_owned).chain([locale]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_environment_is_read_in_posix_order() {
        for (variables, expected) in [
            ("LANG=ru_RU.UTF-8", "ru"),
            ("LANG=ru_RU.UTF-8 LC_ALL=C", "en"),
            ("LANG=ru_RU.UTF-8 LC_ALL=de_DE.UTF-8", "en"),
            ("LANG=ru_RU.UTF-8 LC_ALL=", "ru"),
            ("LANG=ru_RU.UTF-8 LC_MESSAGES=POSIX", "en"),
            ("LANG=C LC_MESSAGES=es_MX", "es"),
            ("LC_MESSAGES=es_MX LC_ALL=ru_RU", "ru"),
            ("LANG=ru_RU LANGUAGE=ca:es:en", "es"),
            ("LANG=ru_RU LANGUAGE=de", "ru"),
            ("LANG=C.UTF-8 LANGUAGE=es", "en"),
            ("LANGUAGE=es", "en"),
        ] {
            let lookup = |name: &str| {
                let mut pairs = variables.split(' ').filter_map(|pair| pair.split_once('='));
                pairs.find(|pair| pair.0 == name).map(|pair| pair.1.to_owned())
            };
            assert_eq!(Language::preferred(posix_locales(lookup)).tag(), expected, "{variables}");
        }
    }
}
