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
    // Connections inherit it. actix itself would wait for a stalled reader for ever.
    #[cfg(any(target_os = "linux", target_os = "android"))]
    drop(socket.set_tcp_user_timeout(Some(crate::limits::REPLY_PAUSE)));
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

/// A network interface with an IPv4 address.
struct Interface {
    name: String,
    ip: Ipv4Addr,
    is_down: bool,
}

/// Lists the interfaces, and contacts nobody.
fn interfaces() -> Vec<Interface> {
    let all = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let with_ipv4 = all.filter_map(|interface| {
        let IpAddr::V4(ip) = interface.ip() else { return None };
        let is_down = !interface.is_oper_up();
        Some(Interface { name: interface.name, ip, is_down })
    });
    with_ipv4.collect()
}

/// Phones are seldom on the networks of containers, virtual machines and VPNs.
fn home_network_first(mut interfaces: Vec<Interface>) -> Vec<IpAddr> {
    // As Linux, macOS and Windows name them.
    const VIRTUAL: &str = "docker podman br- bridge veth virbr lxc lxd vmnet vmenet vmware vbox \
        virtualbox tun utun tap wg wireguard tailscale zt";
    interfaces.retain(|it| !it.is_down && !it.ip.is_loopback() && !it.ip.is_link_local());
    interfaces.sort_by_key(|Interface { name, ip, .. }| {
        let is_virtual = VIRTUAL.split(' ').any(|start| name.to_lowercase().starts_with(start));
        // At home the router has this address. If we do, we made the network, whatever it is called.
        let is_gateway = ip.octets()[3] == 1;
        (is_virtual, is_gateway, !ip.is_private(), ip.octets()[0] != 192)
    });
    interfaces.into_iter().map(|interface| interface.ip.into()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ranked(interfaces: &[(&str, &str)]) -> Vec<String> {
        let interface = |&(name, ip): &(&str, &str)| Interface {
            name: name.to_owned(),
            ip: ip.parse().unwrap(),
            is_down: name == "unplugged",
        };
        let ips = home_network_first(interfaces.iter().map(interface).collect());
        ips.iter().map(IpAddr::to_string).collect()
    }

    #[test]
    fn the_home_network_comes_before_virtual_ones() {
        let linux = [("virbr0", "192.168.122.1"), ("eth0", "10.0.0.7"), ("wlan0", "192.168.1.5")];
        assert_eq!(ranked(&linux), ["192.168.1.5", "10.0.0.7", "192.168.122.1"]);
        for other in [
            ("VMware Network Adapter VMnet8", "192.168.80.2"),
            ("VirtualBox Host-Only Network", "192.168.56.2"),
            ("vEthernet (WSL)", "192.168.200.7"),
            ("Ethernet 2", "192.168.56.1"),
            ("bridge100", "192.168.64.2"),
        ] {
            assert_eq!(ranked(&[other, ("Wi-Fi", "10.0.0.7")]), ["10.0.0.7", other.1]);
        }
    }

    #[test]
    fn an_address_that_no_phone_can_reach_is_left_out() {
        let dead = [("unplugged", "192.168.1.5"), ("lo", "127.0.0.1"), ("eth1", "169.254.3.4")];
        assert_eq!(ranked(&dead), [""; 0]);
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
