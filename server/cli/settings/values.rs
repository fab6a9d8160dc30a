//! Reading the values of settings. A complaint says what to give instead.

use std::net::{IpAddr, Ipv4Addr, SocketAddr, ToSocketAddrs};
use std::ops::RangeInclusive;
use std::time::Duration;

use ipnet::IpNet;
use tracing_subscriber::EnvFilter;
use url::Url;

use crate::base::text;
use crate::base::time::DAY;
use crate::platform::push::PushService;

const YEAR_SECONDS: u64 = 365 * DAY.as_secs();

// Clap would take a `Vec` for a flag that is given several times, and these are given once.
pub type Networks = Vec<IpNet>;
pub type OriginList = Vec<String>;
pub type PushServices = Vec<PushService>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LogFormat {
    Text,
    Json,
}

pub fn days(given: &str) -> Result<Duration, String> {
    number(given, 1..=36_500).map(|days| DAY * days as u32)
}

pub fn seconds(given: &str) -> Result<Duration, String> {
    number(given, 1..=YEAR_SECONDS).map(Duration::from_secs)
}

pub fn bot_delay(given: &str) -> Result<Duration, String> {
    number(given, 0..=3_600_000).map(Duration::from_millis)
}

/// A bot must answer within 2 s.
pub fn thinking_time(given: &str) -> Result<Duration, String> {
    number(given, 0..=1500).map(Duration::from_millis)
}

fn number(given: &str, range: RangeInclusive<u64>) -> Result<u64, String> {
    let (least, most) = (range.start(), range.end());
    let number = text::fold(given).parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| format!("is {given:?}; give a whole number from {least} to {most}"))
}

pub fn on_or_off(given: &str) -> Result<bool, String> {
    match text::fold(given).as_str() {
        "on" => Ok(true),
        "off" => Ok(false),
        _ => Err(format!("is {given:?}; give on or off")),
    }
}

pub fn log_format(given: &str) -> Result<LogFormat, String> {
    match text::fold(given).as_str() {
        "json" => Ok(LogFormat::Json),
        "text" => Ok(LogFormat::Text),
        _ => Err(format!("is {given:?}; give json or text")),
    }
}

pub fn address(given: &str) -> Result<SocketAddr, String> {
    let folded = text::fold(given);
    if let Ok(port) = folded.parse::<u16>() {
        return Ok((Ipv4Addr::LOCALHOST, port).into());
    }
    let found = folded.to_socket_addrs().into_iter().flatten().min_by_key(SocketAddr::is_ipv6);
    found.ok_or_else(|| format!("is {given:?}; give a host and a port, such as 127.0.0.1:8080"))
}

pub fn site_url(given: &str) -> Result<String, String> {
    let is_site = |url: &Url| {
        ["http", "https"].contains(&url.scheme()) && url.query().or(url.fragment()).is_none()
    };
    match Url::parse(given).ok().filter(is_site) {
        Some(url) => Ok(url.as_str().trim_end_matches('/').to_owned()),
        None => Err(format!("is {given:?}; give an address such as https://games.example.com")),
    }
}

/// In lower case and in ASCII, as a certificate names it.
pub fn domain(given: &str) -> Result<String, String> {
    let name = text::fold(given);
    match url::Host::parse(name.trim_start_matches("https://").trim_end_matches(['/', '.'])) {
        Ok(url::Host::Domain(domain)) if !domain.contains(['*', ',']) => Ok(domain),
        _ => Err(format!("is {given:?}; give one name, such as games.example.com")),
    }
}

pub fn signing_key(given: &str) -> Result<String, String> {
    if given.len() < 32 {
        return Err("is short enough to guess; give 32 characters or more, or unset it".to_owned());
    }
    Ok(given.to_owned())
}

pub fn log_filter(given: &str) -> Result<String, String> {
    match EnvFilter::try_new(given) {
        Ok(_) => Ok(given.to_owned()),
        Err(_) => Err(format!("is {given:?}; give a level such as info, or `warn,ambush=debug`")),
    }
}

/// The items of a list with commas or spaces between.
fn items(given: &str) -> Vec<String> {
    let folded = text::fold(given);
    let items = folded.split(|letter: char| letter == ',' || letter.is_whitespace());
    items.filter(|item| !item.is_empty()).map(str::to_owned).collect()
}

pub fn networks(given: &str) -> Result<Networks, String> {
    let network = |item: &String| {
        let single = || item.parse::<IpAddr>().map(|ip| ip.to_canonical().into());
        item.parse().or_else(|_| single()).map_err(|_| {
            format!("has {item:?}; give addresses or networks, such as 127.0.0.1, 10.0.0.0/8")
        })
    };
    items(given).iter().map(network).collect()
}

pub fn push_services(given: &str) -> Result<PushServices, String> {
    let service = |item: &String| {
        PushService::parse(item).ok_or_else(|| {
            format!("has {item:?}; give hosts such as push.example.com or *.example.net:8443")
        })
    };
    items(given).iter().map(service).collect()
}

/// Each as a browser writes it in `Origin`, or `*`.
pub fn origins(given: &str) -> Result<OriginList, String> {
    let origin = |item: &String| {
        let is_bare = |url: &Url| {
            let has_more = url.query().or(url.fragment()).is_some() || url.path().len() > 1;
            url.has_host() && url.username().is_empty() && !has_more && !item.contains('*')
        };
        match Url::parse(item).ok().filter(is_bare) {
            Some(url) => Ok(url.as_str().trim_end_matches('/').to_owned()),
            None if item == "*" => Ok(item.clone()),
            None => {
                Err(format!("has {item:?}; give origins such as https://app.example.com, or *"))
            }
        }
    };
    items(given).iter().map(origin).collect()
}
