//! The names of the Prometheus metrics. Operators' alerts depend on them.

pub const REQUESTS: &str = "ambush_http_requests_total";
pub const REQUEST_SECONDS: &str = "ambush_http_request_seconds";
pub const SOCKETS: &str = "ambush_sockets";
pub const MATCHES_IN_MEMORY: &str = "ambush_matches_in_memory";
pub const MATCHES_ENDED: &str = "ambush_matches_ended_total";
pub const ENTRIES: &str = "ambush_entries_stored_total";
pub const COMMIT_SECONDS: &str = "ambush_commit_seconds";
pub const FAILED_COMMITS: &str = "ambush_failed_commits_total";
pub const BOT_SECONDS: &str = "ambush_bot_seconds";
pub const MAILS: &str = "ambush_mails_total";
pub const PUSHES: &str = "ambush_pushes_total";
pub const NODES: &str = "ambush_nodes";
pub const NODES_LOST: &str = "ambush_nodes_lost_total";
pub const REDIS_UP: &str = "ambush_redis_up";
pub const NODE_MESSAGES: &str = "ambush_letters_sent_total";
pub const ONLINE: &str = "ambush_users_online";
