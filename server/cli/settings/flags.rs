//! Every setting, with its flag, its variable, its type and its default.

use std::net::SocketAddr;
use std::path::PathBuf;
use std::time::Duration;

use clap::{ArgAction, Parser};
use lettre::message::Mailbox;
use url::Url;

use super::values::{self, LogFormat, Networks, OriginList, PushServices};
use crate::platform::db::Location;
use crate::platform::mail;
use crate::platform::redis::RedisAddress;

#[derive(Parser)]
#[command(next_help_heading = "Settings", no_binary_name = true)]
pub struct Flags {
    /// Address to serve on; 0.0.0.0:8080 lets phones in [default: 127.0.0.1:8080, or 0.0.0.0:443 with a domain]
    #[arg(long, env = "AMBUSH_LISTEN", value_name = "HOST:PORT")]
    #[arg(value_parser = values::address)]
    pub listen: Option<SocketAddr>,
    /// Folder of the SQLite file [default: the platform's data folder]
    #[arg(long, env = "AMBUSH_DATA_DIR", value_name = "FOLDER")]
    pub data_dir: Option<PathBuf>,
    /// mysql://USER:PASSWORD@HOST:PORT/DATABASE or sqlite://FILE [default: SQLite in the data folder]
    #[arg(long, env = "DATABASE_URL", value_name = "URL", hide_env_values = true)]
    pub database_url: Option<Location>,
    /// redis://HOST:PORT, which makes this one of several nodes on one MySQL [default: none]
    #[arg(long, env = "REDIS_URL", value_name = "URL", hide_env_values = true)]
    pub redis_url: Option<RedisAddress>,
    /// The site's address as players reach it, for invitation and reset links
    #[arg(long, env = "AMBUSH_PUBLIC_URL", value_name = "URL")]
    #[arg(value_parser = values::site_url)]
    pub public_url: Option<String>,
    /// The site's domain, for which it gets and renews its own certificate. This accepts the authority's terms
    #[arg(long, env = "AMBUSH_DOMAIN", value_name = "NAME")]
    #[arg(value_parser = values::domain)]
    pub domain: Option<String>,
    /// The ACME directory of the authority that gives that certificate
    #[arg(long, env = "AMBUSH_ACME_DIRECTORY", value_name = "URL")]
    #[arg(default_value = rustls_acme::acme::LETS_ENCRYPT_PRODUCTION_DIRECTORY)]
    pub acme_directory: Url,
    /// Where that authority may write to you [default: nowhere]
    #[arg(long, env = "AMBUSH_ACME_EMAIL", value_name = "EMAIL")]
    #[arg(value_parser = mail::parse_sender)]
    pub acme_email: Option<Mailbox>,
    /// Address on which plain HTTP is sent on to HTTPS [default: 0.0.0.0:80 with a domain, else none]
    #[arg(long, env = "AMBUSH_REDIRECT_LISTEN", value_name = "HOST:PORT")]
    #[arg(value_parser = values::address)]
    pub redirect_listen: Option<SocketAddr>,
    /// PEM file of the certificate and its chain, for HTTPS and WSS; a renewal is picked up
    #[arg(long, env = "AMBUSH_TLS_CERT", value_name = "FILE")]
    pub tls_cert: Option<PathBuf>,
    /// PEM file of the certificate's private key
    #[arg(long, env = "AMBUSH_TLS_KEY", value_name = "FILE")]
    pub tls_key: Option<PathBuf>,
    /// Addresses or networks of the reverse proxies whose X-Forwarded-For is believed
    #[arg(long, env = "AMBUSH_TRUSTED_PROXIES", value_name = "LIST")]
    #[arg(value_parser = values::networks)]
    pub trusted_proxies: Option<Networks>,
    /// How long an idle connection is kept; make it longer than your load balancer's
    #[arg(long, env = "AMBUSH_KEEP_ALIVE_SECONDS", value_name = "SECONDS")]
    #[arg(value_parser = values::seconds, default_value = "75")]
    pub keep_alive_seconds: Duration,
    /// Other sites whose pages may use the API, such as https://app.example.com, or *
    #[arg(long, env = "AMBUSH_ALLOWED_ORIGINS", value_name = "LIST")]
    #[arg(value_parser = values::origins)]
    pub allowed_origins: Option<OriginList>,
    /// Address on which to serve Prometheus metrics at /metrics [default: none]
    #[arg(long, env = "AMBUSH_METRICS_LISTEN", value_name = "HOST:PORT")]
    #[arg(value_parser = values::address)]
    pub metrics_listen: Option<SocketAddr>,
    /// smtps://USER:PASSWORD@HOST or smtp://HOST:PORT, for resetting passwords [default: none]
    #[arg(long, env = "SMTP_URL", value_name = "URL", hide_env_values = true)]
    pub smtp_url: Option<String>,
    /// The sender of mail [default: no-reply@ the public address's host]
    #[arg(long, env = "AMBUSH_MAIL_FROM", value_name = "EMAIL")]
    #[arg(value_parser = mail::parse_sender)]
    pub mail_from: Option<Mailbox>,
    /// More push services that the server may post to, such as push.example.com or *.example.net:8443
    #[arg(long, env = "AMBUSH_PUSH_SERVICES", value_name = "LIST")]
    #[arg(value_parser = values::push_services)]
    pub push_services: Option<PushServices>,
    /// A guest who stays away this long is deleted
    #[arg(long, env = "AMBUSH_GUEST_DAYS", value_name = "DAYS")]
    #[arg(value_parser = values::days, default_value = "365")]
    pub guest_days: Duration,
    /// A bot acts no sooner than this, so that people can follow
    #[arg(long, env = "AMBUSH_BOT_DELAY_MS", value_name = "MS")]
    #[arg(value_parser = values::bot_delay, default_value = "700")]
    pub bot_delay_ms: Duration,
    /// The longest that a bot thinks; under load it gets less
    #[arg(long, env = "AMBUSH_BOT_THINK_MS", value_name = "MS")]
    #[arg(value_parser = values::thinking_time, default_value = "700")]
    pub bot_think_ms: Duration,
    /// `off` lifts every limit per user and per address, for load tests
    #[arg(long, env = "AMBUSH_RATE_LIMIT", value_name = "on|off")]
    #[arg(value_parser = values::on_or_off, default_value = "on", action = ArgAction::Set)]
    pub rate_limit: bool,
    /// Key that signs access tokens [default: generated once and kept in the database]
    #[arg(long, env = "AMBUSH_JWT_SECRET", value_name = "KEY", hide_env_values = true)]
    #[arg(value_parser = values::signing_key)]
    pub jwt_secret: Option<String>,
    /// How long an access token lasts
    #[arg(long, env = "AMBUSH_ACCESS_TOKEN_SECONDS", value_name = "SECONDS")]
    #[arg(value_parser = values::seconds, default_value = "900")]
    pub access_token_seconds: Duration,
    /// A match that nobody watches leaves memory after this long
    #[arg(long, env = "AMBUSH_IDLE_SECONDS", value_name = "SECONDS")]
    #[arg(value_parser = values::seconds, default_value = "60")]
    pub idle_seconds: Duration,
    /// A match in which nothing happens is aborted after this long
    #[arg(long, env = "AMBUSH_ABANDON_SECONDS", value_name = "SECONDS")]
    #[arg(value_parser = values::seconds, default_value = "604800")]
    pub abandon_seconds: Duration,
    /// What to log: a level, or a filter such as `warn,ambush=debug`
    #[arg(long, env = "AMBUSH_LOG", value_name = "FILTER")]
    #[arg(value_parser = values::log_filter, default_value = "info")]
    pub log: String,
    /// How to write logs [default: text on a terminal, json elsewhere]
    #[arg(long, env = "AMBUSH_LOG_FORMAT", value_name = "text|json")]
    #[arg(value_parser = values::log_format)]
    pub log_format: Option<LogFormat>,
}
