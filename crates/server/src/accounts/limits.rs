//! How often passwords can be tried, accounts made and messages sent. `docs/hosting.md` lists the same figures.

use std::{
    hash::Hash,
    net::{IpAddr, Ipv6Addr, SocketAddr},
    num::NonZeroU32,
    time::Duration,
};

use axum::http::{HeaderMap, StatusCode};
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

use super::Denial;
use crate::store::{AccountId, Holder};

/// A proxy on this machine says who its client is. An IPv6 network counts as one address.
pub(crate) fn address(peer: SocketAddr, headers: &HeaderMap) -> IpAddr {
    let forwarded = headers.get_all("x-forwarded-for").into_iter().next_back();
    let forwarded = forwarded.and_then(|line| line.to_str().ok()?.rsplit(',').next()?.trim().parse::<IpAddr>().ok());
    match forwarded.filter(|_| peer.ip().to_canonical().is_loopback()).unwrap_or(peer.ip()).to_canonical() {
        IpAddr::V6(address) if !address.is_loopback() => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

pub(super) struct Limits {
    /// One guesser cannot use up the tries of the account's own player.
    tries: DefaultKeyedRateLimiter<(IpAddr, String)>,
    tries_by_address: DefaultKeyedRateLimiter<IpAddr>,
    tries_by_name: DefaultKeyedRateLimiter<String>,
    newcomers: DefaultKeyedRateLimiter<IpAddr>,
    petitions: DefaultKeyedRateLimiter<AccountId>,
}

fn limiter<Key: Clone + Eq + Hash>(burst: u32, seconds_each: u64) -> DefaultKeyedRateLimiter<Key> {
    let quota = Quota::with_period(Duration::from_secs(seconds_each)).zip(NonZeroU32::new(burst));
    RateLimiter::keyed(quota.map(|(quota, burst)| quota.allow_burst(burst)).expect("no limit is zero"))
}

fn spend<Key: Clone + Eq + Hash>(limiter: &DefaultKeyedRateLimiter<Key>, key: &Key) -> Result<(), Denial> {
    let refusal = |_| Denial(StatusCode::TOO_MANY_REQUESTS, "That has been tried too often. Wait a minute.".to_owned());
    limiter.check_key(key).map_err(refusal)
}

impl Limits {
    pub fn new() -> Self {
        Self {
            tries: limiter(8, 60),
            tries_by_address: limiter(60, 5),
            tries_by_name: limiter(100, 10),
            newcomers: limiter(60, 20),
            petitions: limiter(40, 1),
        }
    }

    pub fn try_password(&self, address: IpAddr, name: &str) -> Result<(), Denial> {
        let name: String = Holder::folded(name).chars().take(40).collect();
        spend(&self.tries_by_address, &address)?;
        spend(&self.tries, &(address, name.clone()))?;
        spend(&self.tries_by_name, &name)
    }

    /// This machine's own clients, such as `bots`, have no limit.
    pub fn add_account(&self, address: IpAddr) -> Result<(), Denial> {
        if address.is_loopback() { Ok(()) } else { spend(&self.newcomers, &address) }
    }

    pub fn petition(&self, account: AccountId) -> Result<(), Denial> {
        spend(&self.petitions, &account)
    }

    pub fn forget_the_idle(&self) {
        self.tries.retain_recent();
        self.tries_by_address.retain_recent();
        self.tries_by_name.retain_recent();
        self.newcomers.retain_recent();
        self.petitions.retain_recent();
    }
}
