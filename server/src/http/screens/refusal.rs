//! Why a screen or its code is refused, in three languages.

use std::time::Duration;

use kortbord_core::failure::{Failure, Fault};
use kortbord_core::text::{Catalogue, Language, PerLanguage};

use super::code::DIGITS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NotACode,
    WrongCode,
    /// Said to the screen itself.
    Expired,
    /// With the time to wait.
    TooManyScreens(Duration),
    TooManyGuesses(Duration),
}

fn source(language: Language) -> &'static str {
    match language {
        Language::English => include_str!("en.ftl"),
        Language::Swedish => include_str!("sv.ftl"),
        Language::Norwegian => include_str!("nb.ftl"),
    }
}

impl Refusal {
    /// The failure whose status, code and headers it has.
    pub fn failure(self) -> Failure {
        match self {
            Refusal::NotACode => Failure::in_field("code", Fault::Unreadable),
            Refusal::WrongCode | Refusal::Expired => Failure::NotFound,
            Refusal::TooManyScreens(wait) | Refusal::TooManyGuesses(wait) => {
                Failure::TooManyRequests { retry_after: wait.as_secs() + 1 }
            }
        }
    }

    pub fn sentence(self, language: Language) -> String {
        static CATALOGUES: PerLanguage<Catalogue> = PerLanguage::new();
        let (id, count) = match self {
            Refusal::NotACode => ("not-a-code", DIGITS as u64),
            Refusal::WrongCode => ("wrong-code", 0),
            Refusal::Expired => ("expired", 0),
            Refusal::TooManyScreens(wait) => {
                ("too-many-screens", wait.as_secs().div_ceil(60).max(1))
            }
            Refusal::TooManyGuesses(wait) => ("too-many-guesses", wait.as_secs() + 1),
        };
        let catalogue =
            CATALOGUES.get_or_init(language, || Catalogue::new(language, source(language)));
        catalogue.text(id, [("count", count.into())])
    }
}
