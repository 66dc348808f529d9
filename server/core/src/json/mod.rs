//! Reading JSON strictly, and naming the field when it is wrong.

pub(crate) mod edited;
mod numbers;
mod outline;

use std::collections::HashMap;

use indexmap::IndexMap;
use serde::de::DeserializeOwned;
use serde_json::error::Category;
use serde_json::value::RawValue;
use serde_path_to_error::{Error, Path, Segment};

use crate::api::Event;
use crate::failure::{Failure, Fault};
use crate::text_file::NotText;

const CURLY_QUOTES: [char; 3] = ['“', '”', '„'];

/// No body at all is an empty object.
pub fn read_body<T: DeserializeOwned>(body: &[u8]) -> Result<T, Failure> {
    let text = str::from_utf8(body).map_err(|why| NotText::after(&body[..why.valid_up_to()]))?;
    read(if text.trim().is_empty() { "{}" } else { text.trim_start_matches('\u{feff}') })
}

pub fn read<T: DeserializeOwned>(text: &str) -> Result<T, Failure> {
    outline::check(text).map_err(|error| in_batch(error.path(), outline_failure(text, &error)))?;
    // Rewriting numbers and keeping track of the path are slow, so both wait for a failure.
    serde_json::from_str(text).or_else(|_| {
        let text = &numbers::as_integers(text).ok_or(Fault::Unreadable)?;
        let read = serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(text));
        // The syntax has passed, so this is a wrong shape even where serde calls it something else.
        read.map_err(|error| {
            let (path, cause) = (error.path(), error.inner().to_string());
            let failure = match event_field_at_fault(text, path) {
                Some(field) => Failure::in_field(join(path, &field), Fault::Shape(cause)),
                None => shape_failure(path, &cause),
            };
            in_batch(path, failure)
        })
    })
}

fn outline_failure(text: &str, error: &Error<serde_json::Error>) -> Failure {
    let (line, column) = (error.inner().line(), error.inner().column());
    let rest =
        text.lines().nth(line.saturating_sub(1)).and_then(|it| it.get(column.saturating_sub(1)..));
    let cause = error.inner().to_string();
    match error.inner().classify() {
        Category::Eof | Category::Io => Fault::CutShort.into(),
        Category::Syntax if rest.is_some_and(|rest| rest.starts_with(CURLY_QUOTES)) => {
            Fault::CurlyQuote { line }.into()
        }
        Category::Syntax if !cause.starts_with("number out of range") => {
            Fault::NotJson { line, column }.into()
        }
        Category::Syntax | Category::Data => shape_failure(error.path(), &cause),
    }
}

fn in_batch(path: &Path, failure: Failure) -> Failure {
    match Vec::from_iter(path)[..] {
        [Segment::Map { key }, Segment::Seq { index }, ..] if key == "events" => {
            failure.in_batch(*index)
        }
        _ => failure,
    }
}

/// A wrong shape at `path`. `why` is in serde's words.
pub fn shape_failure(path: &Path, why: &str) -> Failure {
    let absent =
        ["missing field `", "duplicate field `"].iter().find_map(|lead| why.strip_prefix(lead));
    let field = match absent.and_then(|rest| rest.split('`').next()) {
        Some(name) => Some(join(path, name)),
        None => path.iter().next().map(|_| path.to_string()),
    };
    Failure::Malformed { field, fault: Fault::Shape(why.to_owned()) }
}

fn join(path: &Path, field: &str) -> String {
    if path.iter().next().is_some() { format!("{path}.{field}") } else { field.to_owned() }
}

/// serde reads a tagged enum through a buffer, and so loses the path inside an event. The field at
/// fault is the one that an event of that type cannot take even by itself.
fn event_field_at_fault(text: &str, path: &Path) -> Option<String> {
    let mut value: &RawValue = serde_json::from_str(text).ok()?;
    for segment in path {
        value = match segment {
            Segment::Seq { index } => {
                serde_json::from_str::<Vec<&RawValue>>(value.get()).ok()?.get(*index)?
            }
            Segment::Map { key } => {
                serde_json::from_str::<HashMap<String, &RawValue>>(value.get()).ok()?.get(key)?
            }
            _ => return None,
        };
    }
    let mut fields: IndexMap<String, &RawValue> = serde_json::from_str(value.get()).ok()?;
    let kind = fields.shift_remove("type")?;
    let refused = |(name, value): &(String, &RawValue)| {
        let alone = serde_json::to_string(&IndexMap::from([("type", kind), (name, value)]));
        let read = alone.and_then(|alone| serde_json::from_str::<Event>(&alone));
        read.is_err_and(|error| !error.to_string().starts_with("missing field"))
    };
    fields.into_iter().find(refused).map(|(name, _)| name)
}
