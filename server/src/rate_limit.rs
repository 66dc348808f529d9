//! How often one address may ask.

use std::collections::{HashMap, VecDeque};
use std::net::{IpAddr, Ipv6Addr};
use std::time::{Duration, Instant};

const MINUTE: Duration = Duration::from_secs(60);

/// One IPv6 customer has a whole /64.
pub fn household(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

/// The last minute's requests. An exact window, since the limit is stated as one.
#[derive(Default)]
pub struct RateLimit {
    in_order: VecDeque<IpAddr>,
    by_address: HashMap<IpAddr, VecDeque<Instant>>,
}

impl RateLimit {
    /// Counts a request, or says how long it must wait.
    pub fn count(&mut self, address: IpAddr, most: u32, now: Instant) -> Result<(), Duration> {
        self.check(address, most, now).map(|()| self.add(address, now))
    }

    /// Says how long a request must wait, if it must, without counting it.
    pub fn check(&mut self, address: IpAddr, most: u32, now: Instant) -> Result<(), Duration> {
        while let Some(oldest) = self.in_order.front()
            && let Some(times) = self.by_address.get_mut(oldest)
            && times.pop_front_if(|at| now - *at >= MINUTE).is_some()
        {
            if times.is_empty() {
                self.by_address.remove(oldest);
            }
            self.in_order.pop_front();
        }
        let full = self.by_address.get(&address).filter(|times| times.len() >= most as usize);
        let first = full.and_then(VecDeque::front);
        first.map_or(Ok(()), |&first| Err(MINUTE.saturating_sub(now - first)))
    }

    pub fn add(&mut self, address: IpAddr, now: Instant) {
        self.by_address.entry(address).or_default().push_back(now);
        self.in_order.push_back(address);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_may_come_again_after_a_minute_and_is_then_forgotten() {
        let (mut limit, start) = (RateLimit::default(), Instant::now());
        let [one, other] = ["192.0.2.1", "192.0.2.2"].map(|ip| ip.parse().unwrap());
        let mut ask = |ip, second| limit.count(ip, 2, start + Duration::from_secs(second));
        assert_eq!([ask(one, 0), ask(one, 10), ask(other, 10)], [Ok(()); 3]);
        assert_eq!(ask(one, 45), Err(Duration::from_secs(15)));
        assert_eq!([ask(one, 60), ask(other, 200)], [Ok(()); 2]);
        assert_eq!(limit.by_address.len(), 1);
    }

    #[test]
    fn an_ipv6_network_counts_as_one_address() {
        let of = |ip: &str| household(ip.parse().unwrap());
        assert_eq!(of("2001:db8::1"), of("2001:db8::ffff:2"));
        assert_ne!(of("2001:db8::1"), of("2001:db8:0:1::1"));
        assert_ne!(of("::ffff:192.0.2.1"), of("::ffff:192.0.2.2"));
    }
}
