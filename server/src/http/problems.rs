//! Errors as HTTP replies.

use std::fmt;
use std::panic::AssertUnwindSafe;

use actix_web::body::{self, BodySize, MessageBody};
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::error::InternalError;
use actix_web::http::header::{self, HeaderMap, HeaderValue};
use actix_web::http::{Method, StatusCode};
use actix_web::middleware::Next;
use actix_web::{Error, HttpResponse, ResponseError};
use futures_util::FutureExt;
use kortbord_core::api::Problem;
use kortbord_core::failure::{Failure, Fault};
use kortbord_core::text;
use kortbord_core::text::Language;

use super::headers::language;
use super::screens;

pub type Reply = Result<HttpResponse, HttpFailure>;

/// A failure on its way to [`errors_as_problems`], which knows the request's language.
#[derive(Debug)]
pub struct HttpFailure {
    failure: Failure,
    /// Has a sentence of its own, since the core knows nothing of screens.
    of_screen: Option<screens::Refusal>,
}

impl HttpFailure {
    pub fn is_unauthorized(&self) -> bool {
        matches!(self.failure, Failure::Unauthorized)
    }
}

impl<T: Into<Failure>> From<T> for HttpFailure {
    fn from(failure: T) -> HttpFailure {
        HttpFailure { failure: failure.into(), of_screen: None }
    }
}

impl From<screens::Refusal> for HttpFailure {
    fn from(refusal: screens::Refusal) -> HttpFailure {
        HttpFailure { failure: refusal.failure(), of_screen: Some(refusal) }
    }
}

impl fmt::Display for HttpFailure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.failure.fmt(f)
    }
}

impl ResponseError for HttpFailure {
    fn error_response(&self) -> HttpResponse {
        HttpResponse::new(status(&self.failure))
    }
}

fn status(failure: &Failure) -> StatusCode {
    match failure.code() {
        "bad_request" => StatusCode::BAD_REQUEST,
        "unauthorized" => StatusCode::UNAUTHORIZED,
        "watch_only" | "game_only" | "foreign_origin" => StatusCode::FORBIDDEN,
        "not_found" => StatusCode::NOT_FOUND,
        "method_not_allowed" => StatusCode::METHOD_NOT_ALLOWED,
        "request_timeout" => StatusCode::REQUEST_TIMEOUT,
        "would_join" | "nothing_to_settle" | "key_reused" => StatusCode::CONFLICT,
        "stale" => StatusCode::PRECONDITION_FAILED,
        "too_large" => StatusCode::PAYLOAD_TOO_LARGE,
        "too_many_requests" => StatusCode::TOO_MANY_REQUESTS,
        "referee_failed" | "internal_error" => StatusCode::INTERNAL_SERVER_ERROR,
        "storage_failed" => StatusCode::SERVICE_UNAVAILABLE,
        // The referee's refusals, and lines that cannot be read.
        _ => StatusCode::UNPROCESSABLE_ENTITY,
    }
}

pub fn with_status(failure: &Failure, language: Language) -> Problem {
    let status = status(failure);
    let title = status.canonical_reason().unwrap_or_default().to_owned();
    Problem { status: status.as_u16(), title, ..text::problem(failure, language) }
}

/// Keeps a route's panic to its own request.
pub async fn panics_as_problems(
    request: ServiceRequest,
    next: Next<impl MessageBody + 'static>,
) -> Result<ServiceResponse<impl MessageBody>, Error> {
    let language = language(request.request());
    AssertUnwindSafe(next.call(request)).catch_unwind().await.unwrap_or_else(|_| {
        let reply = problem(&Failure::Panicked.into(), language, &HeaderMap::new());
        Err(InternalError::from_response("a route panicked", reply).into())
    })
}

/// Turns every error, actix's own too, into a problem in the request's language. It also has `GET`'s
/// routes answer `HEAD`, which then gets no body from actix.
pub async fn errors_as_problems(
    mut request: ServiceRequest,
    next: Next<impl MessageBody + 'static>,
) -> Result<ServiceResponse<impl MessageBody>, Error> {
    let is_head = request.method() == Method::HEAD;
    if is_head {
        request.head_mut().method = Method::GET;
    }
    let mut reply = next.call(request).await?;
    if reply.status() < StatusCode::BAD_REQUEST {
        add_defaults(reply.headers_mut());
        // actix would go through a stream to its end, and a live one has none.
        if is_head && reply.response().body().size() == BodySize::Stream {
            return Ok(reply.map_body(|_, _| body::None::new().boxed()).map_into_right_body());
        }
        return Ok(reply.map_into_left_body());
    }
    let from_actix = match reply.status() {
        StatusCode::NOT_FOUND => Failure::NotFound,
        StatusCode::METHOD_NOT_ALLOWED => Failure::MethodNotAllowed,
        _ => Fault::Unreadable.into(),
    };
    let ours = reply.response().error().and_then(Error::as_error::<HttpFailure>);
    let language = language(reply.request());
    let problem = problem(ours.unwrap_or(&from_actix.into()), language, reply.headers());
    Ok(reply.into_response(problem).map_into_right_body())
}

fn add_defaults(headers: &mut HeaderMap) {
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    if !headers.contains_key(header::CACHE_CONTROL) {
        headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
    }
}

fn problem(failed: &HttpFailure, language: Language, headers: &HeaderMap) -> HttpResponse {
    let HttpFailure { failure, of_screen } = failed;
    let mut body = with_status(failure, language);
    if let Some(refusal) = of_screen {
        body.detail = refusal.sentence(language);
    }
    let mut problem = HttpResponse::build(status(failure));
    for (name, value) in headers {
        problem.insert_header((name, value));
    }
    match failure {
        Failure::Unauthorized | Failure::OperatorKeyNeeded | Failure::TableInBin(..) => {
            problem.insert_header((header::WWW_AUTHENTICATE, "Bearer"))
        }
        Failure::TooManyRequests { retry_after } => {
            problem.insert_header((header::RETRY_AFTER, *retry_after))
        }
        Failure::TooManyStreams | Failure::Storage => {
            problem.insert_header((header::RETRY_AFTER, 5))
        }
        _ => &mut problem,
    };
    problem.insert_header((header::CONTENT_LANGUAGE, language.tag()));
    let mut problem = problem.content_type("application/problem+json").json(body);
    add_defaults(problem.headers_mut());
    problem
}
