//! Looks messages up and fills them in. Results are cached, so an unchanged frame formats nothing.

use std::cell::RefCell;
use std::collections::HashMap;
use std::fmt::Write;
use std::mem::ManuallyDrop;
use std::path::Path;
use std::rc::Rc;

use arrayvec::{ArrayString, ArrayVec};
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};

use super::Language;

const MAX_ID_BYTES: usize = 48;
const MAX_PLACEHOLDERS: usize = 4;
/// Far more than one screen shows. A cache that reaches this size is emptied.
const MAX_CACHED: usize = 512;

/// Words that are ready to be shown. Cheap to copy.
pub type Text = Rc<str>;

/// The value of a placeholder. A number can choose between plural forms.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Placeholder {
    Number(u64),
    Words(Text),
}

impl From<u32> for Placeholder {
    fn from(number: u32) -> Self {
        Self::Number(number.into())
    }
}

impl From<usize> for Placeholder {
    fn from(number: usize) -> Self {
        Self::Number(number as u64)
    }
}

impl From<Text> for Placeholder {
    fn from(words: Text) -> Self {
        Self::Words(words)
    }
}

impl From<String> for Placeholder {
    fn from(words: String) -> Self {
        Self::Words(words.into())
    }
}

impl From<&str> for Placeholder {
    fn from(words: &str) -> Self {
        Self::Words(words.into())
    }
}

impl From<&Path> for Placeholder {
    fn from(path: &Path) -> Self {
        path.display().to_string().into()
    }
}

#[derive(PartialEq, Eq, Hash)]
struct Request {
    id: ArrayString<MAX_ID_BYTES>,
    placeholders: ArrayVec<(&'static str, Placeholder), MAX_PLACEHOLDERS>,
}

struct Catalogue {
    bundle: FluentBundle<FluentResource>,
    cache: HashMap<Request, Text>,
}

/// A thread's current language, and the catalogues that it has loaded.
struct Translator {
    language: Language,
    catalogues: HashMap<Language, Catalogue>,
}

thread_local! {
    /// Never dropped, since a run may be saved, with a message about it, while the process exits.
    static TRANSLATOR: RefCell<ManuallyDrop<Translator>> = {
        let translator = Translator { language: Language::ENGLISH, catalogues: HashMap::new() };
        RefCell::new(ManuallyDrop::new(translator))
    };
}

impl Language {
    /// The language of this thread's messages. A thread starts in English.
    pub fn spoken() -> Self {
        TRANSLATOR.with_borrow(|translator| translator.language)
    }

    /// Makes this the language of this thread's messages.
    pub fn speak(self) {
        TRANSLATOR.with_borrow_mut(|translator| translator.language = self);
    }

    /// Uses this language only while `say` runs.
    pub fn say<T>(self, say: impl FnOnce() -> T) -> T {
        let before = Self::spoken();
        self.speak();
        let result = say();
        before.speak();
        result
    }
}

impl Catalogue {
    fn new(language: Language) -> Self {
        let source = language.source();
        let language = language.tag().parse().expect("the language's tag is well formed");
        let resource = FluentResource::try_new(source.to_owned()).expect("the catalogue parses");
        let mut bundle = FluentBundle::new(vec![language]);
        // The marks that isolate right-to-left text are not in the font.
        bundle.set_use_isolating(false);
        bundle.add_resource(resource).expect("no message is defined twice");
        Self { bundle, cache: HashMap::new() }
    }

    fn get(&mut self, request: Request) -> Text {
        if let Some(text) = self.cache.get(&request) {
            return text.clone();
        }
        if self.cache.len() == MAX_CACHED {
            self.cache.clear();
        }
        let text = self.format(&request);
        self.cache.insert(request, text.clone());
        text
    }

    /// A missing message or placeholder panics in a debug build. A release build shows its id.
    fn format(&self, request: &Request) -> Text {
        let id = request.id.as_str();
        let pattern = self.bundle.get_message(id).and_then(|message| message.value());
        debug_assert!(pattern.is_some(), "there is no message {id}");
        let Some(pattern) = pattern else { return id.into() };

        let mut arguments = FluentArgs::new();
        for (name, value) in &request.placeholders {
            match value {
                Placeholder::Number(number) => arguments.set(*name, *number),
                Placeholder::Words(words) => arguments.set(*name, &**words),
            }
        }
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, Some(&arguments), &mut errors);
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        text.into()
    }
}

/// The message `id`. The `text!` macro is the usual way to call this.
pub fn look_up<const N: usize>(id: &str, placeholders: [(&'static str, Placeholder); N]) -> Text {
    let id = ArrayString::from(id).expect("ids are short");
    let request = Request { id, placeholders: placeholders.into_iter().collect() };
    TRANSLATOR.with_borrow_mut(|translator| {
        let language = translator.language;
        let catalogue =
            translator.catalogues.entry(language).or_insert_with(|| Catalogue::new(language));
        catalogue.get(request)
    })
}

/// The words for a key of a `group`: `label("maze", "box")` is the message `maze-box`.
pub fn label(group: &str, key: &str) -> Text {
    let mut id = ArrayString::<MAX_ID_BYTES>::new();
    write!(id, "{group}-{key}").expect("ids are short");
    look_up(&id, [])
}
