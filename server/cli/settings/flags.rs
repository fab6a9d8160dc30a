//! The settings as they are given. Each is a flag and a variable.

use clap::Args;

// The values stay text here so that a bad one gets our one-line error, which shows no secret.
#[derive(Args)]
#[command(next_help_heading = "Settings")]
pub struct Flags {
    /// Address to serve on; 0.0.0.0:8080 lets phones in [default: 127.0.0.1:8080]
    #[arg(long, global = true, env = "AMBUSH_LISTEN", value_name = "HOST:PORT")]
    pub(super) listen: Option<String>,
    /// Folder of the SQLite file [default: the platform's data folder]
    #[arg(long, global = true, env = "AMBUSH_DATA_DIR", value_name = "FOLDER")]
    pub(super) data_dir: Option<String>,
    /// mysql://USER:PASSWORD@HOST:PORT/DATABASE or sqlite://FILE [default: SQLite in the data folder]
    #[arg(long, global = true, env = "DATABASE_URL", value_name = "URL", hide_env_values = true)]
    pub(super) database_url: Option<String>,
    /// redis://HOST:PORT, which makes this one of several nodes on one MySQL [default: none]
    #[arg(long, global = true, env = "REDIS_URL", value_name = "URL", hide_env_values = true)]
    pub(super) redis_url: Option<String>,
    /// The site's address as players reach it, for invitation and reset links
    #[arg(long, global = true, env = "AMBUSH_PUBLIC_URL", value_name = "URL")]
    pub(super) public_url: Option<String>,
    /// PEM file of the certificate and its chain, for HTTPS and WSS; a renewal is picked up
    #[arg(long, global = true, env = "AMBUSH_TLS_CERT", value_name = "FILE")]
    pub(super) tls_cert: Option<String>,
    /// PEM file of the certificate's private key
    #[arg(long, global = true, env = "AMBUSH_TLS_KEY", value_name = "FILE")]
    pub(super) tls_key: Option<String>,
    /// Addresses or networks of the reverse proxies whose X-Forwarded-For is believed
    #[arg(long, global = true, env = "AMBUSH_TRUSTED_PROXIES", value_name = "LIST")]
    pub(super) trusted_proxies: Option<String>,
    /// Other sites whose pages may use the API, such as https://app.example.com, or *
    #[arg(long, global = true, env = "AMBUSH_ALLOWED_ORIGINS", value_name = "LIST")]
    pub(super) allowed_origins: Option<String>,
    /// Address on which to serve Prometheus metrics at /metrics [default: none]
    #[arg(long, global = true, env = "AMBUSH_METRICS_LISTEN", value_name = "HOST:PORT")]
    pub(super) metrics_listen: Option<String>,
    /// smtps://USER:PASSWORD@HOST or smtp://HOST:PORT, for resetting passwords [default: none]
    #[arg(long, global = true, env = "SMTP_URL", value_name = "URL", hide_env_values = true)]
    pub(super) smtp_url: Option<String>,
    /// The sender of mail [default: no-reply@ the public address's host]
    #[arg(long, global = true, env = "AMBUSH_MAIL_FROM", value_name = "EMAIL")]
    pub(super) mail_from: Option<String>,
    /// A guest who stays away this long is deleted [default: 365]
    #[arg(long, global = true, env = "AMBUSH_GUEST_DAYS", value_name = "DAYS")]
    pub(super) guest_days: Option<String>,
    /// A bot acts no sooner than this, so that people can follow [default: 700]
    #[arg(long, global = true, env = "AMBUSH_BOT_DELAY_MS", value_name = "MS")]
    pub(super) bot_delay_ms: Option<String>,
    /// The longest that a bot thinks; under load it gets less [default: 700]
    #[arg(long, global = true, env = "AMBUSH_BOT_THINK_MS", value_name = "MS")]
    pub(super) bot_think_ms: Option<String>,
    /// `off` lifts every limit per user and per address, for load tests [default: on]
    #[arg(long, global = true, env = "AMBUSH_RATE_LIMIT", value_name = "on|off")]
    pub(super) rate_limit: Option<String>,
    /// Key that signs access tokens [default: generated once and kept in the database]
    #[arg(long, global = true, env = "AMBUSH_JWT_SECRET", value_name = "KEY")]
    #[arg(hide_env_values = true)]
    pub(super) jwt_secret: Option<String>,
    /// How long an access token lasts [default: 900]
    #[arg(long, global = true, env = "AMBUSH_ACCESS_TOKEN_SECONDS", value_name = "SECONDS")]
    pub(super) access_token_seconds: Option<String>,
    /// A match that nobody watches leaves memory after this long [default: 60]
    #[arg(long, global = true, env = "AMBUSH_IDLE_SECONDS", value_name = "SECONDS")]
    pub(super) idle_seconds: Option<String>,
    /// A match in which nothing happens is aborted after this long [default: 604800, a week]
    #[arg(long, global = true, env = "AMBUSH_ABANDON_SECONDS", value_name = "SECONDS")]
    pub(super) abandon_seconds: Option<String>,
    /// What to log: a level, or a filter such as `warn,ambush=debug` [default: info]
    #[arg(long, global = true, env = "AMBUSH_LOG", value_name = "FILTER")]
    pub(super) log: Option<String>,
    /// How to write logs [default: text on a terminal, json elsewhere]
    #[arg(long, global = true, env = "AMBUSH_LOG_FORMAT", value_name = "text|json")]
    pub(super) log_format: Option<String>,
}
