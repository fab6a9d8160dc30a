//! Where Redis is.

use std::fmt;
use std::str::FromStr;

use redis::{Client, IntoConnectionInfo, ProtocolVersion, RedisError};

/// It displays without the password.
#[derive(Clone)]
pub struct RedisAddress(pub(super) Client);

impl FromStr for RedisAddress {
    type Err = String;

    fn from_str(url: &str) -> Result<Self, String> {
        let client = url.into_connection_info().and_then(|info| {
            // In this version one connection can both listen and send, so the two fail together.
            let settings = info.redis_settings().clone().set_protocol(ProtocolVersion::RESP3);
            let at_once = info.tcp_settings().clone().set_nodelay(true);
            Client::open(info.set_redis_settings(settings).set_tcp_settings(at_once))
        });
        client.map(Self).map_err(|_| {
            "cannot be read; use redis://USER:PASSWORD@HOST:PORT, or rediss:// for TLS, with \
             @ / ? # percent-encoded"
                .to_owned()
        })
    }
}

impl fmt::Display for RedisAddress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Redis at {}", self.0.get_connection_info().addr())
    }
}

impl RedisAddress {
    pub(super) fn cannot_reach(&self, error: &RedisError) -> String {
        // The library reports this as it does a closed port.
        let cure = if error.to_string().contains("certificate") {
            "put the host that it is for in REDIS_URL, and any private authority in SSL_CERT_FILE"
        } else if error.code() == Some("NOPERM") {
            "give the user in REDIS_URL the rights to all channels, keys and commands: &* ~* +@all"
        } else if error.is_io_error() {
            "start it, or correct the scheme, host and port in REDIS_URL"
        } else {
            "check the user and password in REDIS_URL, and use Redis 6 or later, or Valkey"
        };
        format!("cannot use {self}: {error}; {cure}")
    }
}
