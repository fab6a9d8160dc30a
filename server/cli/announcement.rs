//! Telling whoever started the server where to play.

use std::io::Write;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use super::settings::Settings;

pub fn announce(address: SocketAddr, settings: &Settings) {
    let scheme = if settings.tls.is_some() || settings.acme.is_some() { "https" } else { "http" };
    let url = |ip: IpAddr| format!("{scheme}://{}", SocketAddr::new(ip, address.port()));
    let everywhere = address.ip().is_unspecified();
    let here = url(if everywhere { Ipv4Addr::LOCALHOST.into() } else { address.ip() });
    let from_phone = if let Some(public_url) = &settings.public_url {
        format!("open {public_url}")
    } else if address.ip().is_loopback() {
        format!("restart with --listen 0.0.0.0:{}", address.port())
    } else if everywhere {
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
        let outward = interfaces.iter().filter(|port| !port.is_loopback() && port.ip().is_ipv4());
        let urls: Vec<String> = outward.map(|port| url(port.ip())).collect();
        if urls.is_empty() {
            "connect this machine to a network first".to_owned()
        } else {
            format!("open {} on the same network", urls.join(" or "))
        }
    } else {
        format!("open {here} on the same network")
    };
    // Whoever started us may have closed the pipe, which is no reason to stop serving.
    let _ = writeln!(std::io::stdout(), "Play at {here}\nTo play from a phone, {from_phone}");
}
