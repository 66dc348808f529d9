//! `If-Match` and `If-None-Match`.

use actix_web::HttpRequest;
use actix_web::http::header::{HeaderName, IF_MATCH, IF_NONE_MATCH};
use kortbord_core::failure::{Failure, Fault};
use kortbord_core::id::Id;
use kortbord_core::table::check_seq;
use kortbord_core::text::Language;

use crate::service::OpenTable;

fn tags(request: &HttpRequest, header: HeaderName) -> Vec<String> {
    // A proxy that compresses makes the tag weak or adds such as `-gzip`, and shells eat its quotes.
    let bare = |tag: &str| {
        let tag = tag.trim().trim_start_matches("W/").trim_matches('"');
        let coded = tag.split_once('-').filter(|it| it.1.starts_with(char::is_alphabetic));
        coded.map_or(tag, |it| it.0).to_owned()
    };
    let lists = request.headers().get_all(header).map(|it| String::from_utf8_lossy(it.as_bytes()));
    lists.flat_map(|list| Vec::from_iter(list.split(',').map(bare))).collect()
}

/// Whether the client says that it has the reply with this tag.
pub fn is_known(request: &HttpRequest, tag: &str) -> bool {
    tags(request, IF_NONE_MATCH).iter().any(|it| it == tag || it == "*")
}

/// The tags that `If-Match` allows, unless it allows any.
pub fn if_tag(request: &HttpRequest) -> Option<Vec<String>> {
    Some(tags(request, IF_MATCH)).filter(|tags| !tags.is_empty() && *tags != ["*"])
}

/// `If-Match` on a game: each `seq`, with its whole tag if it came with one.
pub struct IfGame(Option<Vec<(u32, Option<String>)>>);

impl IfGame {
    pub fn of(request: &HttpRequest) -> Result<IfGame, Failure> {
        let read = |tag: String| match tag.split_once('.') {
            Some((seq, _)) => seq.parse().map(|seq| (seq, Some(tag.clone()))),
            None => tag.parse().map(|seq| (seq, None)),
        };
        let tags = if_tag(request).map(|tags| tags.into_iter().map(read).collect()).transpose();
        tags.map(IfGame).map_err(|_| Failure::in_field("If-Match", Fault::IfMatch))
    }

    /// The game must be at one of these. A whole tag must also be that of its reply, in any language.
    pub fn seqs(&self, table: &OpenTable, id: Id) -> Result<Option<Vec<u32>>, Failure> {
        let Some(tags) = &self.0 else { return Ok(None) };
        let game = table.any_game(id)?;
        let holds = |tag: &String| Language::ALL.iter().any(|&it| game.tag(it) == *tag);
        Ok(Some(tags.iter().filter(|it| it.1.as_ref().is_none_or(holds)).map(|it| it.0).collect()))
    }

    pub fn check(&self, table: &OpenTable, id: Id) -> Result<(), Failure> {
        self.seqs(table, id)?.map_or(Ok(()), |seqs| check_seq(&*table.any_game(id)?, Some(&seqs)))
    }
}
