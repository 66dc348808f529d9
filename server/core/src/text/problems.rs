//! Failures as RFC 9457 problems.

use std::fmt;

use jiff::tz::Offset;
use kortbord_rules::Refused;
use kortbord_rules::limits::MAX_NAME_LENGTH;

use crate::api::{MAX_BATCH, Problem, Reading};
use crate::failure::{Failure, Fault, Further, Limit, Misreading};
use crate::limits::*;
use crate::text::{Language, Reason, Words, day, echo};

const LONGEST_FIELD: usize = 100;

/// `status` and `title` are left for a server to fill in.
pub fn problem(failure: &Failure, language: Language) -> Problem {
    let words = Words::without_players(language);
    let saying = |detail: String| Problem {
        kind: "about:blank".to_owned(),
        code: failure.code().to_owned(),
        detail,
        ..Problem::default()
    };
    match failure {
        Failure::Malformed { field, fault } => {
            let field = field.as_deref().map(|field| echo(field, LONGEST_FIELD));
            Problem { field: field.clone(), ..saying(words.fault(field.as_deref(), fault)) }
        }
        Failure::Unauthorized => saying(say!(words, "unauthorized")),
        Failure::OperatorKeyNeeded => saying(say!(words, "operator-key-needed")),
        Failure::WatchOnly => saying(say!(words, "watch-only")),
        Failure::GameOnly => saying(say!(words, "game-only")),
        Failure::TableInBin(table, until) => {
            let day = day::spoken(Offset::UTC.to_datetime(*until).date(), language);
            let binned_table = Some(table.to_string());
            Problem { binned_table, ..saying(say!(words, "table-in-bin", day = day)) }
        }
        Failure::SeatedAgain { name, game } => {
            saying(say!(words, "seated-again", player = name, game = game.to_string()))
        }
        Failure::NothingToSettle(why) => saying(why.clone()),
        Failure::StaleSettlement => saying(say!(words, "stale-settlement")),
        Failure::ForeignOrigin(origin) => {
            saying(say!(words, "foreign-origin", origin = echo(origin, LONGEST_FIELD)))
        }
        Failure::Misread(why) => Problem {
            word: why.word.as_deref().map(|word| echo(word, LONGEST_FIELD)),
            example: why.example.clone(),
            readings: why.readings.clone(),
            ..saying(words.misreading(why))
        },
        Failure::NotFound => saying(say!(words, "not-found")),
        Failure::Stranger(name) => {
            saying(say!(words, "stranger", text = echo(name, MAX_NAME_LENGTH)))
        }
        Failure::WouldJoin { from, to } => {
            let [from, to] = [from, to].map(|name| echo(name, MAX_NAME_LENGTH));
            saying(say!(words, "would-join", from = from, to = to, days = BIN_DAYS))
        }
        Failure::MethodNotAllowed => saying(say!(words, "method-not-allowed")),
        Failure::BodyStalled => saying(say!(words, "body-stalled")),
        Failure::KeyReused => saying(say!(words, "key-reused")),
        Failure::Stale(game) => {
            let words = Words::new(language, game.roster());
            let undone = game.redoable().is_some();
            let latest = game.last_request().and_then(<[_]>::last).map(|it| words.entry(it));
            let last = if undone { Some(say!(words, "did-undo")) } else { latest };
            let last = last.map(|last| say!(words, "stale-after", what = last));
            Problem {
                seq: Some(game.seq()),
                ..saying(last.unwrap_or_else(|| say!(words, "stale")))
            }
        }
        Failure::TooLarge(limit) => saying(words.limit(*limit)),
        Failure::TooManyRequests { retry_after } => {
            saying(say!(words, "too-many-tables", seconds = *retry_after))
        }
        Failure::TooManyStreams => saying(say!(words, "too-many-streams")),
        Failure::Storage => saying(say!(words, "storage-failed")),
        Failure::RefereePanicked => saying(say!(words, "referee-failed")),
        Failure::Panicked => saying(say!(words, "internal-error")),
        Failure::Refused(refused, further) => refusal(refused, further, language, saying),
        Failure::InBatch { index, failure } => {
            Problem { index: Some(*index), ..problem(failure, language) }
        }
        Failure::InImport { game, entry, failure } => {
            let inner = problem(failure, language);
            // Nobody is at the table to overrule a file.
            let why = match &**failure {
                Failure::Refused(it, _) => {
                    Words::new(language, &it.roster).refusal(&it.refusal).text
                }
                _ => inner.detail,
            };
            let detail = say!(words, "in-import", game = *game, entry = *entry, why = why);
            Problem { field: inner.field, ..saying(detail) }
        }
        &Failure::InSheet { row, column, ref failure } => {
            let inner = problem(failure, language);
            let (number, letters) = (row.to_string(), column_letters(column));
            let detail =
                say!(words, "in-sheet", row = number, column = letters, why = inner.detail);
            Problem { row: Some(row), column: Some(column), detail, ..inner }
        }
    }
}

/// As a spreadsheet heads it: 1 is A, and 27 is AA.
fn column_letters(column: u32) -> String {
    let Some(before) = column.checked_sub(1) else { return String::new() };
    format!("{}{}", column_letters(before / 26), char::from(b'A' + (before % 26) as u8))
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&problem(self, Language::default()).detail)
    }
}

impl std::error::Error for Failure {}

fn refusal(
    refused: &Refused,
    further: &Further,
    language: Language,
    saying: impl Fn(String) -> Problem,
) -> Problem {
    let words = Words::new(language, &refused.roster);
    let Reason { text, field, player, card } = words.refusal(&refused.refusal);
    let why = further.causes.iter().map(|cause| words.refusal(cause).text);
    let why = why.chain(words.suggested(&further.suggestions)).fold(text, followed_by);
    Problem {
        field: field.map(str::to_owned),
        player: player.map(|player| words.owned_name(player)),
        card: card.map(|card| card.code()),
        can_overrule: refused.can_overrule,
        suggestions: further.suggestions.iter().map(|it| it.declared(&refused.roster)).collect(),
        ..saying(if refused.can_overrule { say!(words, "can-overrule", why = why) } else { why })
    }
}

/// Two causes as one text. Advice that ends both, such as "Count again.", is given once.
fn followed_by(first: String, second: String) -> String {
    match first.rsplit_once(". ") {
        Some((cause, advice)) if second.ends_with(&format!(". {advice}")) => {
            format!("{cause}. {second}")
        }
        _ => format!("{first} {second}"),
    }
}

impl Words<'_> {
    fn fault(self, field: Option<&str>, fault: &Fault) -> String {
        let name = field.unwrap_or_default();
        let spoken = |day| day::spoken(day, self.language);
        let what = || say!(self, "day-field", field = name);
        match *fault {
            Fault::NotText(at) => say!(self, "bad-encoding", line = at.line),
            Fault::NotJson { line, column } => say!(self, "bad-json", line = line, column = column),
            Fault::CurlyQuote { line } => say!(self, "bad-quote", line = line),
            Fault::CutShort => say!(self, "bad-end"),
            Fault::Shape(ref cause) => self.shape(field, cause),
            Fault::Range { least, most } => {
                say!(self, "bad-range", field = name, least = least, most = most)
            }
            Fault::TableName => say!(self, "bad-text", field = name, most = MAX_TABLE_NAME_LENGTH),
            Fault::Note => say!(self, "bad-note", most = MAX_NOTE_LENGTH),
            Fault::NotADay(ref text) => {
                say!(self, "bad-day", what = what(), text = echo(text, LONGEST_FIELD))
            }
            Fault::TwoDays(ref text, one, other) => {
                let (text, exact) = (echo(text, LONGEST_FIELD), one.to_string());
                let (one, other) = (spoken(one), spoken(other));
                say!(
                    self,
                    "two-days",
                    what = what(),
                    text = text,
                    one = one,
                    other = other,
                    exact = exact
                )
            }
            Fault::Reversed(since, until) => {
                say!(self, "bad-period", since = spoken(since), until = spoken(until))
            }
            Fault::LocalTime => say!(self, "bad-now"),
            Fault::GameNumbers => say!(self, "bad-games", most = MAX_CHOSEN_GAMES),
            Fault::NoSuchGame(number) => say!(self, "no-such-game", number = number),
            Fault::ChipValue => say!(self, "bad-chip-value", most = MAX_CHIP_VALUE),
            Fault::EmptyHousehold => say!(self, "empty-household"),
            Fault::HousedTwice(ref name) => {
                say!(self, "housed-twice", player = echo(name, MAX_NAME_LENGTH))
            }
            Fault::Settlement(number) => say!(self, "bad-settlement", number = number),
            Fault::IdempotencyKey => {
                say!(self, "bad-idempotency-key", most = MAX_IDEMPOTENCY_KEY_BYTES)
            }
            Fault::IfMatch => say!(self, "bad-if-match"),
            Fault::NotAnExport => say!(self, "bad-export"),
            Fault::NothingLikeAnExport => say!(self, "bad-export-or-sheet"),
            Fault::ForOtherFile => say!(self, "for-other-file", field = name),
            Fault::NewerExport(version) => say!(self, "bad-export-version", version = version),
            Fault::Unreadable => say!(self, "bad-request"),
        }
    }

    fn misreading(self, why: &Misreading) -> String {
        let word = why.word.as_deref().map(|word| ("word", echo(word, LONGEST_FIELD)));
        let facts = why.facts.iter().cloned().chain(word).map(|(name, it)| (name, it.into()));
        let cause = self.catalogue.text(why.id, facts);
        let quoted = |it: &Reading| say!(self, "say-quoted", text = &it.line);
        match (&why.example, &why.readings[..]) {
            (_, readings @ [_, _, ..]) => {
                let lines = Vec::from_iter(readings.iter().map(quoted)).join(", ");
                say!(self, "say-readings", why = cause, lines = lines)
            }
            (_, [only]) => {
                let line = only.text.as_ref().unwrap_or(&only.line);
                say!(self, "say-offer", why = cause, line = line)
            }
            (Some(example), _) => say!(self, "say-example", why = cause, example = example),
            (None, _) => cause,
        }
    }

    fn limit(self, limit: Limit) -> String {
        match limit {
            Limit::Body => say!(self, "limit-body", most = MAX_BODY_BYTES >> 20),
            Limit::Import => say!(self, "limit-import", most = MAX_TABLE_BYTES >> 20),
            Limit::Sheet => {
                let (most, cells) = (MAX_SHEET_BYTES >> 20, MAX_SHEET_CELLS);
                say!(self, "limit-sheet", most = most, cells = cells, lines = MAX_SHEET_LINES)
            }
            Limit::Batch => {
                say!(self, "limit-batch", most = MAX_BATCH, resums = MAX_RESUMS_PER_BATCH)
            }
            Limit::Line => say!(self, "limit-line", most = MAX_LINE_LENGTH),
            Limit::Entries => say!(self, "limit-entries", most = MAX_ENTRIES),
            Limit::Games => say!(self, "limit-games", most = MAX_GAMES),
            Limit::Guests => say!(self, "limit-guests"),
            Limit::Households => say!(self, "limit-households", most = MAX_NAMES_IN_HOUSEHOLDS),
            Limit::Settlements => say!(self, "limit-settlements", most = MAX_SETTLEMENTS),
            Limit::Bin => say!(self, "limit-bin", most = MAX_GAMES),
            Limit::Table => say!(self, "limit-table"),
        }
    }
}
