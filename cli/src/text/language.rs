//! The language of this run.

use std::sync::OnceLock;

use kortbord_core::text::Language;

static LANGUAGE: OnceLock<Language> = OnceLock::new();

/// Overrides the locale. It has effect only before anything is said.
pub fn choose(language: Option<Language>) {
    if let Some(language) = language {
        LANGUAGE.get_or_init(|| language);
    }
}

pub fn language() -> Language {
    let of_locale = || Language::from_tag(&sys_locale::get_locale()?);
    *LANGUAGE.get_or_init(|| of_locale().unwrap_or_default())
}
