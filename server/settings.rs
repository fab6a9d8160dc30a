//! The settings. Each is a flag and a variable, and an empty value means the default.

use std::io::IsTerminal;
use std::net::{Ipv4Addr, SocketAddr, ToSocketAddrs};
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use tracing_subscriber::EnvFilter;
use url::Url;

use crate::db::Location;
use crate::matches::Pace;
use crate::text;

const YEAR_SECONDS: u64 = 365 * 24 * 3600;

// The values stay text here so that a bad one gets our one-line error, which shows no secret.
#[derive(Args)]
#[command(next_help_heading = "Settings")]
pub struct Flags {
    /// Address to serve on; 0.0.0.0:8080 lets phones in [default: 127.0.0.1:8080]
    #[arg(long, global = true, env = "AMBUSH_LISTEN", value_name = "HOST:PORT")]
    listen: Option<String>,
    /// Folder of the SQLite file [default: the platform's data folder]
    #[arg(long, global = true, env = "AMBUSH_DATA_DIR", value_name = "FOLDER")]
    data_dir: Option<String>,
    /// mysql://USER:PASSWORD@HOST:PORT/DATABASE or sqlite://FILE [default: SQLite in the data folder]
    #[arg(long, global = true, env = "DATABASE_URL", value_name = "URL", hide_env_values = true)]
    database_url: Option<String>,
    /// Reserved for running several nodes, which this release cannot do
    #[arg(long, global = true, env = "REDIS_URL", value_name = "URL", hide_env_values = true)]
    redis_url: Option<String>,
    /// The site's address as players reach it, for invitation links
    #[arg(long, global = true, env = "AMBUSH_PUBLIC_URL", value_name = "URL")]
    public_url: Option<String>,
    /// A bot acts no sooner than this, so that people can follow [default: 700]
    #[arg(long, global = true, env = "AMBUSH_BOT_DELAY_MS", value_name = "MS")]
    bot_delay_ms: Option<String>,
    /// The longest that a bot thinks; under load it gets less [default: 700]
    #[arg(long, global = true, env = "AMBUSH_BOT_THINK_MS", value_name = "MS")]
    bot_think_ms: Option<String>,
    /// `off` lifts every limit per user and per address, for load tests [default: on]
    #[arg(long, global = true, env = "AMBUSH_RATE_LIMIT", value_name = "on|off")]
    rate_limit: Option<String>,
    /// Key that signs access tokens [default: generated once and kept in the database]
    #[arg(long, global = true, env = "AMBUSH_JWT_SECRET", value_name = "KEY")]
    #[arg(hide_env_values = true)]
    jwt_secret: Option<String>,
    /// How long an access token lasts [default: 900]
    #[arg(long, global = true, env = "AMBUSH_ACCESS_TOKEN_SECONDS", value_name = "SECONDS")]
    access_token_seconds: Option<String>,
    /// A match that nobody watches leaves memory after this long [default: 60]
    #[arg(long, global = true, env = "AMBUSH_IDLE_SECONDS", value_name = "SECONDS")]
    idle_seconds: Option<String>,
    /// A match in which nothing happens is aborted after this long [default: 604800, a week]
    #[arg(long, global = true, env = "AMBUSH_ABANDON_SECONDS", value_name = "SECONDS")]
    abandon_seconds: Option<String>,
    /// What to log: a level, or a filter such as `warn,ambush=debug` [default: info]
    #[arg(long, global = true, env = "AMBUSH_LOG", value_name = "FILTER")]
    log: Option<String>,
    /// How to write logs [default: text on a terminal, json elsewhere]
    #[arg(long, global = true, env = "AMBUSH_LOG_FORMAT", value_name = "text|json")]
    log_format: Option<String>,
}

pub struct Settings {
    pub listen: SocketAddr,
    pub database: Location,
    /// Without a trailing slash.
    pub public_url: Option<String>,
    pub rate_limit: bool,
    pub jwt_secret: Option<String>,
    pub access_token_lifetime: Duration,
    pub pace: Pace,
    pub log_filter: String,
    pub json_logs: bool,
}

impl TryFrom<Flags> for Settings {
    type Error = String;

    fn try_from(flags: Flags) -> Result<Self, String> {
        read("REDIS_URL", flags.redis_url, |_| -> Result<(), String> {
            Err("is set, but this release runs as one node and uses no Redis; unset it".to_owned())
        })?;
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
        Ok(Self {
            listen: read("AMBUSH_LISTEN", flags.listen, address)?
                .unwrap_or((Ipv4Addr::LOCALHOST, 8080).into()),
            database,
            public_url: read("AMBUSH_PUBLIC_URL", flags.public_url, site_url)?,
            rate_limit: read("AMBUSH_RATE_LIMIT", flags.rate_limit, either("on", "off"))?
                .unwrap_or(true),
            jwt_secret: read("AMBUSH_JWT_SECRET", flags.jwt_secret, signing_key)?,
            access_token_lifetime: seconds(
                "AMBUSH_ACCESS_TOKEN_SECONDS",
                flags.access_token_seconds,
                900,
            )?,
            pace: Pace {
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

/// Parses a setting, if it is given. An error names its variable and its flag.
fn read<T>(
    variable: &str,
    given: Option<String>,
    parse: impl FnOnce(&str) -> Result<T, String>,
) -> Result<Option<T>, String> {
    let given = given.as_deref().map(text::trim).filter(|text| !text.is_empty());
    given.map(parse).transpose().map_err(|complaint| {
        let flag = variable.trim_start_matches("AMBUSH_").to_lowercase().replace('_', "-");
        format!("{variable} (--{flag}) {complaint}")
    })
}

fn number(given: &str, range: RangeInclusive<u64>) -> Result<u64, String> {
    let (least, most) = (range.start(), range.end());
    let number = text::fold(given).parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| format!("is {given:?}; give a whole number from {least} to {most}"))
}

fn either(yes: &str, no: &str) -> impl FnOnce(&str) -> Result<bool, String> {
    move |given| match text::fold(given) {
        word if word == yes => Ok(true),
        word if word == no => Ok(false),
        _ => Err(format!("is {given:?}; give {yes} or {no}")),
    }
}

fn address(given: &str) -> Result<SocketAddr, String> {
    let folded = text::fold(given);
    if let Ok(port) = folded.parse::<u16>() {
        return Ok((Ipv4Addr::LOCALHOST, port).into());
    }
    let found = folded.to_socket_addrs().into_iter().flatten().min_by_key(SocketAddr::is_ipv6);
    found.ok_or_else(|| format!("is {given:?}; give a host and a port, such as 127.0.0.1:8080"))
}

fn site_url(given: &str) -> Result<String, String> {
    let is_site = |url: &Url| {
        ["http", "https"].contains(&url.scheme()) && url.query().or(url.fragment()).is_none()
    };
    match Url::parse(given).ok().filter(is_site) {
        Some(url) => Ok(url.as_str().trim_end_matches('/').to_owned()),
        None => Err(format!("is {given:?}; give an address such as https://games.example.com")),
    }
}

fn signing_key(given: &str) -> Result<String, String> {
    if given.len() < 32 {
        return Err("is short enough to guess; give 32 characters or more, or unset it".to_owned());
    }
    Ok(given.to_owned())
}

fn log_filter(given: &str) -> Result<String, String> {
    match EnvFilter::try_new(given) {
        Ok(_) => Ok(given.to_owned()),
        Err(_) => Err(format!("is {given:?}; give a level such as info, or `warn,ambush=debug`")),
    }
}

fn data_folder(given: Option<String>) -> Result<PathBuf, String> {
    let platform = || Some(directories::ProjectDirs::from("", "", "ambush")?.data_dir().to_owned());
    read("AMBUSH_DATA_DIR", given, |folder| Ok(PathBuf::from(folder)))?
        .or_else(platform)
        .ok_or_else(|| "this user has no home folder; set AMBUSH_DATA_DIR (--data-dir)".to_owned())
}
