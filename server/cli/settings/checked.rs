//! The settings, checked. An empty value means the default.

use std::io::IsTerminal;
use std::net::{Ipv4Addr, SocketAddr};
use std::time::Duration;

use ipnet::IpNet;

use super::flags::Flags;
use super::values::{
    address, data_folder, either, file, log_filter, networks, number, origins, read, signing_key,
    site_url,
};
use crate::base::time::DAY;
use crate::live::runner::MatchTimings;
use crate::platform::db::Location;
use crate::platform::http::TlsFiles;
use crate::platform::mail::{self, Mailer};
use crate::platform::redis::RedisAddress;

const YEAR_SECONDS: u64 = 365 * 24 * 3600;

pub struct Settings {
    pub listen: SocketAddr,
    pub database: Location,
    pub redis: Option<RedisAddress>,
    /// Without a trailing slash.
    pub public_url: Option<String>,
    pub tls: Option<TlsFiles>,
    pub trusted_proxies: Vec<IpNet>,
    pub allowed_origins: Vec<String>,
    pub metrics_listen: Option<SocketAddr>,
    pub mailer: Option<Mailer>,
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
        let seconds = |name, given, default| -> Result<Duration, String> {
            let seconds = read(name, given, |text| number(text, 1..=YEAR_SECONDS))?;
            Ok(Duration::from_secs(seconds.unwrap_or(default)))
        };
        let bot_delay_ms =
            read("AMBUSH_BOT_DELAY_MS", flags.bot_delay_ms, |text| number(text, 0..=3_600_000))?;
        let bot_think_ms =
            read("AMBUSH_BOT_THINK_MS", flags.bot_think_ms, |text| number(text, 0..=1500))?;
        let database = match read("DATABASE_URL", flags.database_url, str::parse)? {
            Some(location) => location,
            None => Location::Sqlite(data_folder(flags.data_dir)?.join("ambush.db")),
        };
        let redis = read("REDIS_URL", flags.redis_url, |url| match database {
            Location::MySql(_) => url.parse(),
            Location::Sqlite(_) => Err("is for several nodes, which cannot share a SQLite file; \
                                        set DATABASE_URL to MySQL, or unset it"
                .to_owned()),
        })?;
        let public_url = read("AMBUSH_PUBLIC_URL", flags.public_url, site_url)?;
        let guest_days =
            read("AMBUSH_GUEST_DAYS", flags.guest_days, |text| number(text, 1..=36_500))?;
        Ok(Self {
            listen: read("AMBUSH_LISTEN", flags.listen, address)?
                .unwrap_or((Ipv4Addr::LOCALHOST, 8080).into()),
            database,
            redis,
            tls: tls_files(flags.tls_cert, flags.tls_key)?,
            trusted_proxies: read("AMBUSH_TRUSTED_PROXIES", flags.trusted_proxies, networks)?
                .unwrap_or_default(),
            allowed_origins: read("AMBUSH_ALLOWED_ORIGINS", flags.allowed_origins, origins)?
                .unwrap_or_default(),
            metrics_listen: read("AMBUSH_METRICS_LISTEN", flags.metrics_listen, address)?,
            mailer: mailer(flags.smtp_url, flags.mail_from, public_url.as_deref())?,
            public_url,
            guest_lifetime: DAY * guest_days.unwrap_or(365) as u32,
            rate_limit: read("AMBUSH_RATE_LIMIT", flags.rate_limit, either("on", "off"))?
                .unwrap_or(true),
            jwt_secret: read("AMBUSH_JWT_SECRET", flags.jwt_secret, signing_key)?,
            access_token_lifetime: seconds(
                "AMBUSH_ACCESS_TOKEN_SECONDS",
                flags.access_token_seconds,
                900,
            )?,
            timings: MatchTimings {
                bot_delay: Duration::from_millis(bot_delay_ms.unwrap_or(700)),
                bot_think: Duration::from_millis(bot_think_ms.unwrap_or(700)),
                unload_after: seconds("AMBUSH_IDLE_SECONDS", flags.idle_seconds, 60)?,
                abandon_after: seconds("AMBUSH_ABANDON_SECONDS", flags.abandon_seconds, 604_800)?,
            },
            log_filter: read("AMBUSH_LOG", flags.log, log_filter)?.unwrap_or("info".to_owned()),
            json_logs: read("AMBUSH_LOG_FORMAT", flags.log_format, either("json", "text"))?
                .unwrap_or(!std::io::stderr().is_terminal()),
        })
    }
}

fn tls_files(certificate: Option<String>, key: Option<String>) -> Result<Option<TlsFiles>, String> {
    match (read("AMBUSH_TLS_CERT", certificate, file)?, read("AMBUSH_TLS_KEY", key, file)?) {
        (Some(certificate), Some(key)) => Ok(Some(TlsFiles { certificate, key })),
        (None, None) => Ok(None),
        _ => {
            Err("AMBUSH_TLS_CERT (--tls-cert) and AMBUSH_TLS_KEY (--tls-key) go together; set both"
                .to_owned())
        }
    }
}

fn mailer(
    smtp_url: Option<String>,
    sender: Option<String>,
    public_url: Option<&str>,
) -> Result<Option<Mailer>, String> {
    let sender = read("AMBUSH_MAIL_FROM", sender, mail::parse_sender)?;
    read("SMTP_URL", smtp_url, |url| {
        // A request's Host header is its sender's to choose, so a link is never built from it.
        let site =
            public_url.ok_or("needs AMBUSH_PUBLIC_URL for the links in its mail; set that")?;
        Mailer::new(url, sender, site)
    })
}
