//! The server's API. [`routes`] has a function for each route, and no other module makes a request.

mod client;
mod link;
mod live;
mod retry;
mod routes;
mod server_url;
mod upload;

pub use client::{Client, Reply};
pub use link::{TableLink, television_url};
pub use live::{LiveEvent, LiveStream};
pub use retry::{Post, random_id};
pub use routes::{SeasonQuery, SettlementQuery, StandingsQuery, say, start_game};
pub use server_url::ServerUrl;
use upload::Upload;
