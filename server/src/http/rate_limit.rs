//! How often one address may ask.

use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::time::Duration;

use governor::clock::Clock;
use governor::middleware::StateInformationMiddleware;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

/// One IPv6 customer has a whole /64.
pub fn household(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

pub struct RateLimit(DefaultKeyedRateLimiter<IpAddr, StateInformationMiddleware>);

impl RateLimit {
    /// So many may come at once, and the allowance grows back over a minute.
    pub fn per_minute(most: NonZeroU32) -> RateLimit {
        RateLimit(RateLimiter::keyed(Quota::per_minute(most)).with_middleware())
    }

    /// Counts a request. Gives how many more may come at once, or how long this one must wait.
    pub fn count(&self, address: IpAddr) -> Result<u32, Duration> {
        self.0.retain_recent();
        match self.0.check_key(&address) {
            Ok(state) => Ok(state.remaining_burst_capacity()),
            Err(refusal) => Err(refusal.wait_time_from(self.0.clock().now())),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_ipv6_network_counts_as_one_address() {
        let of = |ip: &str| household(ip.parse().unwrap());
        assert_eq!(of("2001:db8::1"), of("2001:db8::ffff:2"));
        assert_ne!(of("2001:db8::1"), of("2001:db8:0:1::1"));
        assert_ne!(of("::ffff:192.0.2.1"), of("::ffff:192.0.2.2"));
    }
}
