//! The push services that the server may post to. A browser names its own, so without this list any
//! user could make the server send requests into the operator's network.

use axum::http::Uri;
use url::{Host, Url};

use crate::base::problem::{Problem, Result};

/// Those of Chrome and its relatives, Firefox, Safari and Edge.
const KNOWN: [&str; 4] = [
    "fcm.googleapis.com",
    "*.push.services.mozilla.com",
    "*.push.apple.com",
    "*.notify.windows.com",
];
const LONGEST_ENDPOINT: usize = 2_048;
const LONGEST_HOST: usize = 253;

/// An entry of the list: `HOST` or `*.DOMAIN`, perhaps with `:PORT`.
#[derive(Clone)]
pub struct PushService {
    name: String,
    host: String,
    /// `None` is the port of HTTPS.
    port: Option<u16>,
    is_wildcard: bool,
}

/// An address at a listed service. There is no other way to make one.
pub struct Endpoint {
    pub(super) url: Url,
    pub(super) uri: Uri,
    /// The name of the list's entry.
    pub service: String,
}

impl PushService {
    pub fn known() -> impl Iterator<Item = Self> {
        KNOWN.into_iter().filter_map(Self::parse)
    }

    pub fn parse(given: &str) -> Option<Self> {
        let given = given.trim_start_matches("https://");
        let (is_wildcard, rest) = given.strip_prefix("*.").map_or((false, given), |it| (true, it));
        let url = Url::parse(&format!("https://{rest}")).ok().filter(is_plain_https)?;
        if url.path() != "/" || url.query().is_some() {
            return None;
        }
        let (host, port) = (url.host_str()?.to_owned(), url.port());
        let star = if is_wildcard { "*." } else { "" };
        let name = format!("{star}{host}{}", port.map(|it| format!(":{it}")).unwrap_or_default());
        Some(Self { name, host, port, is_wildcard })
    }

    fn serves(&self, url: &Url) -> bool {
        let prefix = url.host_str().and_then(|host| host.strip_suffix(&self.host));
        let fits = |prefix: &str| match self.is_wildcard {
            true => prefix.len() > 1 && prefix.ends_with('.'),
            false => prefix.is_empty(),
        };
        url.port() == self.port && prefix.is_some_and(fits)
    }
}

fn is_plain_https(url: &Url) -> bool {
    let is_plain_host = match url.host() {
        Some(Host::Domain(name)) => {
            let is_plain = |letter: u8| letter.is_ascii_alphanumeric() || b".-".contains(&letter);
            name.len() <= LONGEST_HOST && name.bytes().all(is_plain)
        }
        host => host.is_some(),
    };
    let has_login = !url.username().is_empty() || url.password().is_some();
    url.scheme() == "https" && is_plain_host && !has_login && url.fragment().is_none()
}

impl Endpoint {
    pub(super) fn parse(given: &str, services: &[PushService]) -> Result<Self> {
        let malformed = || {
            let detail = "an endpoint is an https:// address of up to 2048 bytes, without a login";
            Problem::invalid("endpoint", detail)
        };
        let url = Url::parse(given).ok().filter(is_plain_https).ok_or_else(malformed)?;
        // From the normalised text, so that the two parsers cannot see different hosts.
        let uri = url.as_str().parse().ok().filter(|_| url.as_str().len() <= LONGEST_ENDPOINT);
        let uri = uri.ok_or_else(malformed)?;
        let Some(service) = services.iter().find(|service| service.serves(&url)) else {
            let detail = format!(
                "{} is not a push service that this site knows; its operator can add it",
                url.origin().ascii_serialization()
            );
            return Err(Problem::invalid("endpoint", detail).with_reason("unknown_push_service"));
        };
        Ok(Self { url, uri, service: service.name.clone() })
    }

    pub fn as_str(&self) -> &str {
        self.url.as_str()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Only text is compared here, and nothing is connected to.
    fn service_of(endpoint: &str) -> Option<String> {
        let added = ["https://Push.Example:8443/", "*.relay.example"].map(PushService::parse);
        let all: Vec<_> = PushService::known().chain(added.map(Option::unwrap)).collect();
        Endpoint::parse(endpoint, &all).ok().map(|endpoint| endpoint.service)
    }

    #[test]
    fn an_endpoint_belongs_to_the_entry_with_its_host_and_port() {
        for (endpoint, service) in [
            ("https://FCM.googleapis.com:443/fcm/send/a:b", KNOWN[0]),
            ("https://updates.push.services.mozilla.com/wpush/v2/a", KNOWN[1]),
            ("https://web.push.apple.com/a", KNOWN[2]),
            ("https://wns2-par02p.notify.windows.com/w/?token=a%2b", KNOWN[3]),
            ("https://push.example:8443/a", "push.example:8443"),
            ("https://a.b.relay.example/a", "*.relay.example"),
        ] {
            assert_eq!(service_of(endpoint).as_deref(), Some(service), "{endpoint}");
        }
    }

    #[test]
    fn what_only_resembles_an_entry_is_refused() {
        for endpoint in [
            "http://push.example:8443/a",
            "https://push.example/a",
            "https://a.push.example:8443/a",
            "https://relay.example/a",
            "https://.relay.example/a",
            "https://notrelay.example/a",
            "https://a.relay.example.other.example/a",
            "https://a.relay.example@other.example/a",
            "https://me@a.relay.example/a",
            "https://other.example\\.relay.example/a",
            "https://other.example#.relay.example/a",
            "https://other.example;.relay.example/a",
            &format!("https://a.relay.example/{}", "a".repeat(LONGEST_ENDPOINT)),
        ] {
            assert_eq!(service_of(endpoint), None, "{endpoint}");
        }
        for entry in ["", "*", "*.", "http://push.example", "push.example/path", "a.*.example"] {
            assert!(PushService::parse(entry).is_none(), "{entry}");
        }
    }
}
