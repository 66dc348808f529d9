//! Arguments that take one of a few words.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

/// Parses one of `values`, in any letter case where its argument ignores that.
pub fn choice<T: Copy + Send + Sync + 'static>(
    values: impl IntoIterator<Item = (T, PossibleValue)>,
) -> impl TypedValueParser<Value = T> {
    let values: Vec<_> = values.into_iter().collect();
    let parser = PossibleValuesParser::new(values.iter().map(|(_, name)| name.clone()));
    parser.try_map(move |typed| {
        let found = values.iter().find(|(_, name)| name.matches(&typed, true));
        found.map(|(value, _)| *value).ok_or(typed)
    })
}
