//! Where the service listens, and the address at which a phone finds it.

use std::io::ErrorKind;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener, ToSocketAddrs};

use anyhow::{Context, anyhow};
use socket2::{Domain, Socket, Type};
use url::{Host, Url};

pub fn listen(address: &str, lan: bool) -> anyhow::Result<TcpListener> {
    let found =
        address.to_socket_addrs().ok().and_then(|found| found.min_by_key(SocketAddr::is_ipv6));
    let mut at = found.with_context(|| {
        format!(
            "Cannot listen on {address:?}; give --listen a host and a port, such as 127.0.0.1:8080."
        )
    })?;
    if lan && !at.ip().is_unspecified() {
        at.set_ip(Ipv4Addr::UNSPECIFIED.into());
    }
    bind(at).map_err(|why| match why.kind() {
        ErrorKind::AddrInUse => anyhow!(
            "Port {} is already in use; stop the program that has it, or choose another with --listen {}.",
            at.port(),
            SocketAddr::new(at.ip(), at.port().wrapping_add(1)),
        ),
        _ => anyhow!("Cannot listen on {at} ({why}); choose another address with --listen."),
    })
}

/// With a longer queue than the standard library's, for when every phone comes back at once.
fn bind(at: SocketAddr) -> std::io::Result<TcpListener> {
    let socket = Socket::new(Domain::for_address(at), Type::STREAM, None)?;
    socket.set_reuse_address(cfg!(unix))?;
    socket.bind(&at.into())?;
    socket.listen(4096)?;
    Ok(socket.into())
}

/// How the service is reached.
#[derive(Clone, Debug)]
pub struct Address {
    pub listening: SocketAddr,
    pub public_url: Option<String>,
}

impl Address {
    /// For this machine itself.
    pub fn local(&self) -> String {
        let mut at = self.listening;
        if at.ip().is_unspecified() {
            at.set_ip(Ipv4Addr::LOCALHOST.into());
        }
        format!("http://{at}")
    }

    /// For other devices, likeliest first. None if the service listens on loopback only.
    pub fn for_phones(&self) -> Vec<String> {
        if let Some(url) = &self.public_url {
            return vec![url.clone()];
        }
        let ips = match self.listening.ip() {
            ip if ip.is_loopback() => Vec::new(),
            ip if ip.is_unspecified() => home_network_first(interfaces()),
            ip => vec![ip],
        };
        ips.into_iter()
            .map(|ip| format!("http://{}", SocketAddr::new(ip, self.listening.port())))
            .collect()
    }

    /// The origin for links, and whether a phone can reach it. `asked_at` is the origin that the
    /// request used: if that is not this machine's own, it is known to work.
    pub fn for_links(&self, asked_at: &str) -> (String, bool) {
        let asked_at = Url::parse(asked_at).ok().filter(|url| url.origin().is_tuple());
        let origin = |url: &Url| url.origin().ascii_serialization();
        let from_afar = asked_at.as_ref().filter(|url| self.public_url.is_none() && !is_local(url));
        match from_afar.map(origin).or_else(|| self.for_phones().into_iter().next()) {
            Some(origin) => (origin, true),
            None => (asked_at.as_ref().map_or_else(|| self.local(), origin), false),
        }
    }
}

fn is_local(url: &Url) -> bool {
    match url.host() {
        Some(Host::Domain(name)) => name == "localhost" || name.ends_with(".localhost"),
        Some(Host::Ipv4(ip)) => ip.is_loopback() || ip.is_unspecified(),
        Some(Host::Ipv6(ip)) => ip.is_loopback() || ip.is_unspecified(),
        None => true,
    }
}

/// Lists the interfaces, and contacts nobody.
fn interfaces() -> Vec<(String, Ipv4Addr)> {
    let all = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let usable = all.filter_map(|interface| match interface.ip() {
        IpAddr::V4(ip) if !ip.is_loopback() && !ip.is_link_local() => Some((interface.name, ip)),
        _ => None,
    });
    usable.collect()
}

/// Phones are seldom on the networks of containers, virtual machines and VPNs.
fn home_network_first(mut interfaces: Vec<(String, Ipv4Addr)>) -> Vec<IpAddr> {
    const VIRTUAL: [&str; 11] = [
        "docker",
        "br-",
        "veth",
        "virbr",
        "vmnet",
        "vbox",
        "tun",
        "utun",
        "wg",
        "tailscale",
        "vEthernet",
    ];
    interfaces.sort_by_key(|(name, ip)| {
        (
            VIRTUAL.iter().any(|prefix| name.starts_with(prefix)),
            !ip.is_private(),
            ip.octets()[0] != 192,
        )
    });
    interfaces.into_iter().map(|(_, ip)| ip.into()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_home_network_comes_before_virtual_ones() {
        let interfaces =
            [("virbr0", "192.168.122.1"), ("eth0", "10.0.0.7"), ("wlan0", "192.168.1.5")];
        let interfaces = interfaces.map(|(name, ip)| (name.to_owned(), ip.parse().unwrap()));
        let ips: Vec<String> =
            home_network_first(interfaces.into()).iter().map(IpAddr::to_string).collect();
        assert_eq!(ips, ["192.168.1.5", "10.0.0.7", "192.168.122.1"]);
    }

    #[test]
    fn links_use_an_address_that_a_phone_can_reach() {
        let link = |listening: &str, public_url: Option<&str>, asked_at| {
            let public_url = public_url.map(str::to_owned);
            Address { listening: listening.parse().unwrap(), public_url }.for_links(asked_at)
        };
        let reachable = |origin: &str| (origin.to_owned(), true);
        let local = "http://localhost:8080";
        assert_eq!(link("127.0.0.1:8080", None, local), (local.to_owned(), false));
        assert_eq!(link("192.0.2.5:8080", None, local), reachable("http://192.0.2.5:8080"));
        assert_eq!(
            link("127.0.0.1:8080", None, "http://pi.test:81"),
            reachable("http://pi.test:81")
        );
        assert_eq!(
            link("127.0.0.1:80", Some("https://k.test"), "http://pi.test"),
            reachable("https://k.test")
        );
    }
}
