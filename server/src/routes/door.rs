//! Who may make a table: the operator's key, and a limit for each address.

use std::collections::{HashMap, VecDeque};
use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::time::{Duration, Instant};

use parking_lot::Mutex;

use super::visit::{NoQuery, Visit};
use crate::failure::Failure;
use crate::keys::Hash;
use crate::settings::Settings;

const MINUTE: Duration = Duration::from_secs(60);

pub struct Door {
    /// Compared as a hash, so that the time taken says nothing about the key.
    operator_key: Option<Hash>,
    per_minute: u32,
    behind_proxy: bool,
    knocks: Mutex<Knocks>,
}

impl Door {
    pub fn new(settings: &Settings) -> Door {
        Door {
            operator_key: settings.operator_key.as_ref().map(Hash::of),
            per_minute: settings.new_tables_per_minute,
            behind_proxy: settings.behind_proxy,
            knocks: Mutex::default(),
        }
    }

    /// Wrong keys count too, which bounds how fast the operator's key can be guessed.
    pub(super) fn admit(&self, visit: &Visit) -> Result<NoQuery, Failure> {
        if let Some(address) = self.address_of(visit).filter(|_| self.per_minute > 0) {
            let knock =
                self.knocks.lock().count(household(address), self.per_minute, Instant::now());
            knock.map_err(|wait| Failure::TooManyTables { retry_after: wait.as_secs() + 1 })?;
        }
        if self.operator_key.is_some_and(|key| visit.key_hash().ok() != Some(key)) {
            return Err(Failure::OperatorKeyNeeded);
        }
        visit.query()
    }

    fn address_of(&self, visit: &Visit) -> Option<IpAddr> {
        // Only the last address is our proxy's word. The client can write those before it.
        let header =
            visit.request.headers().get_all("x-forwarded-for").last().filter(|_| self.behind_proxy);
        let last = header.and_then(|list| list.to_str().ok()?.rsplit(',').next()).map(str::trim);
        // Some proxies add the client's port.
        let with_port = || Some(last?.parse::<SocketAddr>().ok()?.ip());
        let forwarded = last.and_then(|address| address.parse().ok()).or_else(with_port);
        forwarded.or_else(|| Some(visit.request.peer_addr()?.ip()))
    }
}

/// One IPv6 customer has a whole /64.
fn household(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

/// The last minute's requests. An exact window, since the limit is stated as one.
#[derive(Default)]
struct Knocks {
    in_order: VecDeque<IpAddr>,
    by_address: HashMap<IpAddr, VecDeque<Instant>>,
}

impl Knocks {
    /// Counts a request, or says how long it must wait.
    fn count(&mut self, address: IpAddr, most: u32, now: Instant) -> Result<(), Duration> {
        while let Some(oldest) = self.in_order.front()
            && let Some(times) = self.by_address.get_mut(oldest)
            && times.pop_front_if(|at| now - *at >= MINUTE).is_some()
        {
            if times.is_empty() {
                self.by_address.remove(oldest);
            }
            self.in_order.pop_front();
        }
        let times = self.by_address.entry(address).or_default();
        if times.len() >= most as usize {
            return Err(times.front().map_or(MINUTE, |&first| MINUTE.saturating_sub(now - first)));
        }
        times.push_back(now);
        self.in_order.push_back(address);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_may_come_again_after_a_minute_and_is_then_forgotten() {
        let (mut knocks, start) = (Knocks::default(), Instant::now());
        let [one, other] = ["192.0.2.1", "192.0.2.2"].map(|ip| ip.parse().unwrap());
        let mut knock = |ip, second| knocks.count(ip, 2, start + Duration::from_secs(second));
        assert_eq!([knock(one, 0), knock(one, 10), knock(other, 10)], [Ok(()); 3]);
        assert_eq!(knock(one, 45), Err(Duration::from_secs(15)));
        assert_eq!([knock(one, 60), knock(other, 200)], [Ok(()); 2]);
        assert_eq!(knocks.by_address.len(), 1);
    }

    #[test]
    fn an_ipv6_network_counts_as_one_address() {
        let of = |ip: &str| household(ip.parse().unwrap());
        assert_eq!(of("2001:db8::1"), of("2001:db8::ffff:2"));
        assert_ne!(of("2001:db8::1"), of("2001:db8:0:1::1"));
        assert_ne!(of("::ffff:192.0.2.1"), of("::ffff:192.0.2.2"));
    }
}
