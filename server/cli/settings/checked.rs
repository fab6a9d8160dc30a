//! The settings, checked against each other.

use std::io::IsTerminal;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::time::Duration;

use ipnet::IpNet;
use lettre::message::Mailbox;

use super::flags::Flags;
use super::values::LogFormat;
use crate::live::runner::MatchTimings;
use crate::platform::db::Location;
use crate::platform::http::{AcmeSettings, TlsFiles};
use crate::platform::mail::Mailer;
use crate::platform::push::PushService;
use crate::platform::redis::RedisAddress;

pub struct Settings {
    pub listen: SocketAddr,
    pub database: Location,
    pub redis: Option<RedisAddress>,
    /// Without a trailing slash.
    pub public_url: Option<String>,
    pub tls: Option<TlsFiles>,
    pub acme: Option<AcmeSettings>,
    /// Where plain HTTP is sent on to `public_url`.
    pub redirect_listen: Option<SocketAddr>,
    pub trusted_proxies: Vec<IpNet>,
    pub keep_alive: Duration,
    pub allowed_origins: Vec<String>,
    pub metrics_listen: Option<SocketAddr>,
    pub mailer: Option<Mailer>,
    /// Besides those that are known.
    pub push_services: Vec<PushService>,
    pub guest_lifetime: Duration,
    pub rate_limit: bool,
    pub jwt_secret: Option<String>,
    pub access_token_lifetime: Duration,
    pub timings: MatchTimings,
    pub log_filter: String,
    pub json_logs: bool,
}

impl TryFrom<Flags> for Settings {
    type Error = String;

    fn try_from(flags: Flags) -> Result<Self, String> {
        let acme = acme(&flags)?;
        let on_all_addresses = |port| acme.as_ref().map(|_| SocketAddr::from(([0; 4], port)));
        let listen =
            flags.listen.or(on_all_addresses(443)).unwrap_or(([127, 0, 0, 1], 8080).into());
        let redirect_listen = flags.redirect_listen.or(on_all_addresses(80));
        let port = Some(listen.port()).filter(|&port| port != 443 && port != 0);
        let port = port.map(|port| format!(":{port}")).unwrap_or_default();
        let public_url =
            flags.public_url.or(flags.domain.map(|name| format!("https://{name}{port}")));
        let is_https = public_url.as_ref().is_some_and(|url| url.starts_with("https:"));
        if redirect_listen.is_some() && !is_https {
            return Err("AMBUSH_REDIRECT_LISTEN (--redirect-listen) needs an AMBUSH_PUBLIC_URL \
                        that begins with https://"
                .to_owned());
        }
        let database = match flags.database_url {
            Some(location) => location,
            None => Location::Sqlite(data_folder(flags.data_dir)?.join("ambush.db")),
        };
        if flags.redis_url.is_some() && matches!(database, Location::Sqlite(_)) {
            return Err(
                "REDIS_URL (--redis-url) is for several nodes, which cannot share a SQLite \
                        file; set DATABASE_URL to MySQL, or unset it"
                    .to_owned(),
            );
        }
        let site = public_url.as_deref();
        let mailer = flags.smtp_url.map(|url| mailer(&url, flags.mail_from, site)).transpose()?;
        Ok(Self {
            listen,
            database,
            redis: flags.redis_url,
            public_url,
            acme,
            redirect_listen,
            tls: tls_files(flags.tls_cert, flags.tls_key)?,
            trusted_proxies: flags.trusted_proxies.unwrap_or_default(),
            keep_alive: flags.keep_alive_seconds,
            allowed_origins: flags.allowed_origins.unwrap_or_default(),
            metrics_listen: flags.metrics_listen,
            mailer,
            push_services: flags.push_services.unwrap_or_default(),
            guest_lifetime: flags.guest_days,
            rate_limit: flags.rate_limit,
            jwt_secret: flags.jwt_secret,
            access_token_lifetime: flags.access_token_seconds,
            timings: MatchTimings {
                bot_delay: flags.bot_delay_ms,
                bot_think: flags.bot_think_ms,
                unload_after: flags.idle_seconds,
                abandon_after: flags.abandon_seconds,
            },
            log_filter: flags.log,
            json_logs: match flags.log_format {
                Some(format) => format == LogFormat::Json,
                None => !std::io::stderr().is_terminal(),
            },
        })
    }
}

fn data_folder(given: Option<PathBuf>) -> Result<PathBuf, String> {
    let platform = || Some(directories::ProjectDirs::from("", "", "ambush")?.data_dir().to_owned());
    let homeless = || "this user has no home folder; set AMBUSH_DATA_DIR (--data-dir)".to_owned();
    given.or_else(platform).ok_or_else(homeless)
}

fn acme(flags: &Flags) -> Result<Option<AcmeSettings>, String> {
    let Some(domain) = flags.domain.clone() else {
        return Ok(None);
    };
    if flags.tls_cert.is_some() {
        return Err(
            "AMBUSH_DOMAIN (--domain) gets its own certificate; unset it, or AMBUSH_TLS_CERT"
                .to_owned(),
        );
    }
    if flags.redis_url.is_some() {
        return Err("AMBUSH_DOMAIN (--domain) is for a site with one node; with REDIS_URL, let \
                    the load balancer have the certificate"
            .to_owned());
    }
    Ok(Some(AcmeSettings {
        domain,
        directory: flags.acme_directory.clone(),
        email: flags.acme_email.as_ref().map(|mailbox| mailbox.email.to_string()),
        folder: data_folder(flags.data_dir.clone())?.join("certificates"),
    }))
}

fn tls_files(
    certificate: Option<PathBuf>,
    key: Option<PathBuf>,
) -> Result<Option<TlsFiles>, String> {
    match (certificate, key) {
        (Some(certificate), Some(key)) => Ok(Some(TlsFiles { certificate, key })),
        (None, None) => Ok(None),
        _ => {
            Err("AMBUSH_TLS_CERT (--tls-cert) and AMBUSH_TLS_KEY (--tls-key) go together; set both"
                .to_owned())
        }
    }
}

fn mailer(url: &str, sender: Option<Mailbox>, public_url: Option<&str>) -> Result<Mailer, String> {
    // A request's Host header is its sender's to choose, so a link is never built from it.
    let mailer = match public_url {
        Some(site) => Mailer::new(url, sender, site),
        None => Err("needs AMBUSH_PUBLIC_URL for the links in its mail; set that".to_owned()),
    };
    mailer.map_err(|complaint| format!("SMTP_URL (--smtp-url) {complaint}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn public_url(variables: &[(&str, &str)]) -> Option<String> {
        let owned = variables.iter().map(|&(name, value)| (name.to_owned(), value.to_owned()));
        let flags = Flags::from_variables(&owned.collect::<Vec<_>>()).unwrap();
        Settings::try_from(flags).unwrap().public_url
    }

    #[test]
    fn a_domain_is_the_public_address_and_names_only_an_unusual_port() {
        let domain = ("AMBUSH_DOMAIN", "games.example.com");
        assert_eq!(public_url(&[domain]).unwrap(), "https://games.example.com");
        let elsewhere = public_url(&[domain, ("AMBUSH_LISTEN", "0.0.0.0:8443")]);
        assert_eq!(elsewhere.unwrap(), "https://games.example.com:8443");
    }
}
