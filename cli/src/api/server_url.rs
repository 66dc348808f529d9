//! Where a server is.

use std::fmt;
use std::net::Ipv4Addr;

use serde::{Deserialize, Serialize};
use url::{Host, Url};

/// A server's URL, with no slash at the end and nothing after its path.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ServerUrl(String);

impl Default for ServerUrl {
    fn default() -> ServerUrl {
        ServerUrl("http://127.0.0.1:8080".to_owned())
    }
}

impl fmt::Display for ServerUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl ServerUrl {
    /// Reads a URL or a bare `HOST:PORT`.
    pub fn parse(text: &str) -> Option<ServerUrl> {
        let scheme = if text.contains("://") { "" } else { "http://" };
        let url = Url::parse(&format!("{scheme}{}", text.trim())).ok()?;
        let address = url.origin().ascii_serialization() + url.path().trim_end_matches('/');
        matches!(url.scheme(), "http" | "https").then_some(ServerUrl(address))
    }

    pub fn is_https(&self) -> bool {
        self.0.starts_with("https:")
    }

    /// Whether it is on this machine or the home network.
    pub fn is_local(&self) -> bool {
        let is_private = |ip: Ipv4Addr| {
            let is_shared = matches!(ip.octets(), [100, 64..128, ..]);
            ip.is_loopback()
                || ip.is_private()
                || ip.is_link_local()
                || ip.is_unspecified()
                || is_shared
        };
        match Url::parse(&self.0).ok().as_ref().and_then(Url::host) {
            Some(Host::Ipv4(ip)) => is_private(ip),
            Some(Host::Ipv6(ip)) => {
                let is_own = ip.is_loopback() || ip.is_unspecified();
                let is_near = ip.is_unique_local() || ip.is_unicast_link_local();
                is_own || is_near || ip.to_ipv4_mapped().is_some_and(is_private)
            }
            Some(Host::Domain(name)) => {
                let name = name.trim_end_matches('.');
                let endings = [".localhost", ".local", ".lan", ".internal", ".home.arpa"];
                !name.contains('.') || endings.iter().any(|ending| name.ends_with(ending))
            }
            None => false,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spellings_of_one_address_are_equal() {
        for text in ["127.0.0.1:8080", "HTTP://127.0.0.1:8080/", " http://127.0.0.1:8080/#key=abc"]
        {
            assert_eq!(ServerUrl::parse(text), Some(ServerUrl::default()), "{text}");
        }
        for text in ["", "ftp://example.org", "http://", "http://a b"] {
            assert_eq!(ServerUrl::parse(text), None, "{text}");
        }
    }

    #[test]
    fn only_home_addresses_are_local() {
        let is_local = |host: &&str| ServerUrl::parse(host).unwrap().is_local();
        let home = [
            "localhost",
            "[::1]",
            "10.0.0.7",
            "172.16.3.4",
            "192.168.1.5:8080",
            "[fd00::7]",
            "pi.local",
        ];
        assert!(home.iter().all(is_local));
        assert!(!["example.org", "192.0.2.1", "172.32.0.1", "[2001:db8::1]"].iter().any(is_local));
    }
}
