//! Who may make a table: the operator's key, the pages that may, and a limit for each address.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::num::NonZeroU32;

use actix_web::HttpRequest;
use kortbord_core::failure::Failure;

use super::headers::bearer;
use super::origins::{self, Sender};
use super::rate_limit::{RateLimit, household};
use crate::keys::{Hash, hash};
use crate::settings::Settings;

pub struct Admission {
    /// Compared as a hash, so that the time taken says nothing about the key.
    operator_key: Option<Hash>,
    /// Besides the origin that a request is sent to.
    trusted_origins: Vec<String>,
    behind_proxy: bool,
    rate_limit: Option<RateLimit>,
}

impl Admission {
    pub fn new(settings: &Settings) -> Admission {
        Admission {
            operator_key: settings.operator_key.as_ref().map(hash),
            trusted_origins: settings
                .allow_origin
                .iter()
                .chain(&settings.public_url)
                .cloned()
                .collect(),
            behind_proxy: settings.behind_proxy,
            rate_limit: NonZeroU32::new(settings.new_tables_per_minute).map(RateLimit::per_minute),
        }
    }

    /// Wrong keys count too, which bounds how fast the operator's key can be guessed.
    pub fn admit(&self, request: &HttpRequest) -> Result<(), Failure> {
        let sender = origins::sender(request, &self.trusted_origins);
        let tries_a_key = self.operator_key.is_some() && bearer(request).is_ok();
        // A website must not be able to use up a household's tables.
        if let Some(limit) =
            self.rate_limit.as_ref().filter(|_| sender == Sender::Trusted || tries_a_key)
        {
            let counted = limit.count(self.household(request));
            counted.map_err(|wait| Failure::TooManyRequests { retry_after: wait.as_secs() + 1 })?;
        }
        match (self.operator_key.map(|key| bearer(request).ok().map(hash) == Some(key)), sender) {
            (Some(true), _) | (None, Sender::Trusted) => Ok(()),
            (_, Sender::Foreign(origin)) | (None, Sender::UnknownName(origin)) => {
                Err(Failure::ForeignOrigin(origin))
            }
            (Some(false), _) => Err(Failure::OperatorKeyNeeded),
        }
    }

    /// Whom a limit for each address counts the request against.
    pub fn household(&self, request: &HttpRequest) -> IpAddr {
        // Only the last address is our proxy's word. The client can write those before it.
        let header =
            request.headers().get_all("x-forwarded-for").last().filter(|_| self.behind_proxy);
        let last = header.and_then(|list| list.to_str().ok()?.rsplit(',').next()).map(str::trim);
        // Some proxies add the client's port.
        let with_port = || Some(last?.parse::<SocketAddr>().ok()?.ip());
        let forwarded = last.and_then(|address| address.parse().ok()).or_else(with_port);
        let address = forwarded.or_else(|| Some(request.peer_addr()?.ip()));
        household(address.unwrap_or(Ipv4Addr::UNSPECIFIED.into()))
    }
}
