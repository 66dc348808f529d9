//! Reading a query, and those that several routes take.

use actix_web::HttpRequest;
use kortbord_core::failure::{Failure, Fault};
use kortbord_core::id::Id;
use kortbord_core::json;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::limits::{DEFAULT_PAGE, MAX_PAGE};

pub fn read<Q: DeserializeOwned>(request: &HttpRequest) -> Result<Q, Failure> {
    let pairs = url::form_urlencoded::parse(request.query_string().as_bytes());
    serde_path_to_error::deserialize(serde_urlencoded::Deserializer::new(pairs))
        .map_err(|error| json::shape_failure(error.path(), &error.inner().to_string()))
}

/// The query of a route that takes none.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NoQuery {}

#[derive(Deserialize, utoipa::IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct Page {
    /// How many to give. Default: 100.
    #[param(minimum = 1, maximum = 1000)]
    limit: Option<u32>,
    /// The last reply's `next`.
    pub after: Option<u32>,
}

impl Page {
    pub fn limit(&self) -> Result<u32, Failure> {
        page_limit(self.limit)
    }
}

pub fn page_limit(asked: Option<u32>) -> Result<u32, Failure> {
    match asked.unwrap_or(DEFAULT_PAGE) {
        limit @ 1..=MAX_PAGE => Ok(limit),
        _ => Err(Failure::in_field("limit", Fault::Range { least: 1, most: MAX_PAGE })),
    }
}

/// The query of a route that is about a table, and may be about one of its games.
#[derive(Deserialize, utoipa::IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct AboutGame {
    /// The id of one of the table's games.
    #[param(pattern = "^[0-9a-f]{20}$")]
    game: Option<String>,
}

impl AboutGame {
    pub fn id(&self) -> Result<Option<Id>, Failure> {
        let wrong = || Failure::in_field("game", Fault::Shape(String::new()));
        self.game.as_deref().map(|id| Id::parse(id).ok_or_else(wrong)).transpose()
    }
}
