//! The three languages, and catalogues of messages in them.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentResource, FluentValue};

/// A language that Kortbord speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
    Swedish,
    Norwegian,
}

impl Language {
    pub const ALL: [Language; 3] = [Language::English, Language::Swedish, Language::Norwegian];

    /// The BCP 47 tag.
    pub fn tag(self) -> &'static str {
        match self {
            Language::English => "en",
            Language::Swedish => "sv",
            Language::Norwegian => "nb",
        }
    }

    /// Reads a tag or a locale, such as `sv-SE` or `nb_NO.UTF-8`. Nynorsk gets bokmål.
    pub fn from_tag(tag: &str) -> Option<Language> {
        let primary = tag.trim().split(['-', '_', '.', '@']).next()?;
        match primary.to_ascii_lowercase().as_str() {
            "en" => Some(Language::English),
            "sv" => Some(Language::Swedish),
            "nb" | "no" | "nn" => Some(Language::Norwegian),
            _ => None,
        }
    }
}

/// The text of the language's file, such as `sv.ftl`: beside the caller's, or in a folder from there.
macro_rules! file_in {
    ($language:expr, $extension:literal) => {
        file_in!($language, "", $extension)
    };
    ($language:expr, $folder:literal, $extension:literal) => {
        match $language {
            $crate::text::Language::English => include_str!(concat!($folder, "en", $extension)),
            $crate::text::Language::Swedish => include_str!(concat!($folder, "sv", $extension)),
            $crate::text::Language::Norwegian => include_str!(concat!($folder, "nb", $extension)),
        }
    };
}

/// A value for each language, made when it is first needed.
#[derive(Debug)]
pub struct PerLanguage<T>([OnceLock<T>; 3]);

impl<T> PerLanguage<T> {
    pub const fn new() -> PerLanguage<T> {
        PerLanguage([const { OnceLock::new() }; 3])
    }

    pub fn get_or_init(&self, language: Language, make: impl FnOnce() -> T) -> &T {
        self.0[language as usize].get_or_init(make)
    }
}

impl<T> Default for PerLanguage<T> {
    fn default() -> PerLanguage<T> {
        PerLanguage::new()
    }
}

/// One language's messages, in Fluent's syntax.
pub struct Catalogue(FluentBundle<FluentResource>);

impl Catalogue {
    /// Panics on a faulty source. Sources are compiled in, and [`Catalogue::outline`] tests them.
    pub fn new(language: Language, source: &str) -> Catalogue {
        let locale = language.tag().parse().expect("a valid language tag");
        let mut bundle = FluentBundle::new_concurrent(vec![locale]);
        // Isolation marks would show up in terminals and spreadsheets.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) => Some(number.as_string().replace('-', "−")),
            _ => None,
        }));
        let resource = FluentResource::try_new(source.to_owned()).expect("a valid catalogue");
        bundle.add_resource(resource).expect("no message twice");
        Catalogue(bundle)
    }

    /// The message `id`, filled in. A missing message or argument fails a debug build.
    pub fn text<'a>(
        &self,
        id: &str,
        args: impl IntoIterator<Item = (&'a str, FluentValue<'a>)>,
    ) -> String {
        let Some(pattern) = self.0.get_message(id).and_then(|message| message.value()) else {
            debug_assert!(false, "no message {id}");
            return id.to_owned();
        };
        let (args, mut errors) = (args.into_iter().collect(), Vec::new());
        let text = self.0.format_pattern(pattern, Some(&args), &mut errors);
        debug_assert!(errors.is_empty(), "message {id}: {errors:?}");
        text.into_owned()
    }

    /// Each message's id with the arguments that it uses, which every language must have alike.
    pub fn outline(source: &str) -> std::collections::BTreeMap<&str, Vec<&str>> {
        let mut messages = std::collections::BTreeMap::<&str, Vec<&str>>::new();
        let mut id = "";
        for line in source.lines().filter(|line| !line.starts_with('#')) {
            if line.starts_with(|c: char| c.is_ascii_lowercase()) {
                id = line.split([' ', '=']).next().unwrap_or(line);
            }
            let arguments = messages.entry(id).or_default();
            let name_ends = |c: char| !c.is_ascii_alphanumeric() && c != '_';
            arguments.extend(line.split('$').skip(1).filter_map(|s| s.split(name_ends).next()));
            arguments.sort_unstable();
            arguments.dedup();
        }
        messages.remove("");
        messages
    }
}
