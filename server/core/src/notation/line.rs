//! Reading a whole line, within the limits of a request.

use super::scene::Scene;
use super::statements::{Form, Statement, statements};
use super::{answers, examples, readings};
use crate::api::{Forms, MAX_BATCH};
use crate::failure::{Failure, Limit};
use crate::limits::{MAX_LINE_LENGTH, MAX_RESUMS_PER_BATCH};
use crate::state::{Submission, TableGame};
use crate::text::Language;

/// What a line asks for. The referee has yet to accept it.
#[derive(Debug)]
pub struct Understood {
    pub request: Submission,
    /// The line itself says `--dry-run`.
    pub dry_run: bool,
}

/// If all of the line is a question to the scorekeeper, such as who is ahead.
pub fn answer(text: &str, game: &TableGame, language: Language) -> Option<String> {
    let is_short = text.chars().nth(MAX_LINE_LENGTH).is_none();
    let [only] = &is_short.then(|| statements(text))?[..] else { return None };
    answers::to(&only.text, &Scene::new(game.clone(), language))
}

/// `language` is that of a refusal's example. The line may be in any.
pub fn understand(
    text: &str,
    forms: Forms,
    game: &TableGame,
    language: Language,
) -> Result<Understood, Failure> {
    if text.chars().nth(MAX_LINE_LENGTH).is_some() {
        return Err(Failure::TooLarge(Limit::Line));
    }
    let statements = statements(text);
    let looks_back =
        |it: &&Statement| matches!(it.form(), Ok(Form::Command(it)) if it.deal().is_some());
    if statements.len() > MAX_BATCH
        || statements.iter().filter(looks_back).count() > MAX_RESUMS_PER_BATCH
    {
        return Err(Failure::TooLarge(Limit::Batch));
    }
    let scene = Scene { forms, ..Scene::new(game.clone(), language) };
    let events = readings::events(&statements, &scene).map_err(|mut why| {
        if why.code() == "not_understood" {
            examples::advise(&mut why, text, &scene);
        }
        why
    })?;
    Ok(Understood {
        request: Submission::of(events)?,
        dry_run: statements.iter().any(Statement::is_dry_run),
    })
}
