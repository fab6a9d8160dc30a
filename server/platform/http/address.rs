//! The address from which a request came, behind any proxies.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};

use axum::extract::FromRequestParts;
use axum::http::HeaderMap;
use axum::http::request::Parts;
use ipnet::IpNet;

use crate::base::problem::{Problem, Result};

/// The sender's address, for rate limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
pub struct Address(IpAddr);

impl Address {
    /// Each proxy appends whom it heard from to `X-Forwarded-For`. So the sender is the last one
    /// that is no proxy of ours, and whatever stands before that is the sender's own word.
    pub fn of(peer: IpAddr, headers: &HeaderMap, proxies: &[IpNet]) -> Self {
        let lines = headers.get_all("x-forwarded-for").iter().rev();
        let mut hops = lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b','));
        let mut sender = peer.to_canonical();
        while proxies.iter().any(|network| network.contains(&sender))
            && let Some(earlier) = hops.next().and_then(read_hop)
        {
            sender = earlier;
        }
        match sender {
            // One IPv6 customer has a whole /64 to choose from, so that counts as one address.
            IpAddr::V6(ip) => Self(Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into()),
            ip => Self(ip),
        }
    }
}

/// Some proxies write the port too.
fn read_hop(hop: &[u8]) -> Option<IpAddr> {
    let hop = str::from_utf8(hop).ok()?.trim();
    let ip = hop.parse().or_else(|_| hop.parse().map(|with_port: SocketAddr| with_port.ip()));
    Some(ip.ok()?.to_canonical())
}

impl<S: Sync> FromRequestParts<S> for Address {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self> {
        parts.extensions.get().copied().ok_or_else(|| Problem::internal("no sender's address"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sender(peer: &str, forwarded: &[&str]) -> Address {
        let mut headers = HeaderMap::new();
        for line in forwarded {
            headers.append("x-forwarded-for", line.as_bytes().try_into().unwrap());
        }
        Address::of(peer.parse().unwrap(), &headers, &["10.0.0.0/8".parse().unwrap()])
    }

    #[test]
    fn one_customer_has_one_address() {
        let address = |text: &str| sender(text, &[]);
        assert_eq!(address("2001:db8:0:1::1"), address("2001:db8:0:1:ffff::2"));
        assert_ne!(address("2001:db8:0:1::1"), address("2001:db8:0:2::1"));
        assert_eq!(address("::ffff:192.0.2.1"), address("192.0.2.1"));
        assert_ne!(address("::ffff:192.0.2.1"), address("::ffff:192.0.2.2"));
    }

    #[test]
    fn only_what_our_own_proxies_forward_is_believed() {
        let cases: [(&str, &[&str], &str); 8] = [
            ("192.0.2.1", &["192.0.2.2"], "192.0.2.1"),
            ("10.0.0.1", &["192.0.2.2"], "192.0.2.2"),
            ("::ffff:10.0.0.1", &["192.0.2.2:5000"], "192.0.2.2"),
            ("10.0.0.1", &["192.0.2.3, 192.0.2.2, 10.0.0.2"], "192.0.2.2"),
            ("10.0.0.1", &["192.0.2.3", "192.0.2.2"], "192.0.2.2"),
            ("10.0.0.1", &["假的,[2001:db8::1]:443"], "2001:db8::1"),
            ("10.0.0.1", &["192.0.2.3, unknown"], "10.0.0.1"),
            ("10.0.0.1", &[], "10.0.0.1"),
        ];
        for (peer, forwarded, expected) in cases {
            assert_eq!(sender(peer, forwarded), sender(expected, &[]), "{forwarded:?}");
        }
    }
}
