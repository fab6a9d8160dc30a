//! Prometheus metrics. They have a port of their own, and without one nothing is recorded.

use std::time::Duration;

use axum::Router;
use axum::http::header;
use axum::routing::get;
use metrics::{describe_counter, describe_gauge, describe_histogram, gauge};
use metrics_exporter_prometheus::{PrometheusBuilder, PrometheusHandle};

use crate::app::App;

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
pub const NODES: &str = "ambush_nodes";
pub const NODES_LOST: &str = "ambush_nodes_lost_total";
pub const REDIS_UP: &str = "ambush_redis_up";
pub const LETTERS: &str = "ambush_letters_sent_total";
const ONLINE: &str = "ambush_users_online";

const BUCKET_SECONDS: &[f64] =
    &[0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 10.0];
/// Timings pile up until they are sorted into buckets, so that must not wait for a scrape.
const UPKEEP_EVERY: Duration = Duration::from_secs(5);

pub struct Metrics(PrometheusHandle);

impl Metrics {
    pub fn start_recording() -> Result<Self, String> {
        let builder = PrometheusBuilder::new().set_buckets(BUCKET_SECONDS);
        let handle = builder.and_then(PrometheusBuilder::install_recorder);
        let handle = handle.map_err(|error| format!("cannot record metrics: {error}"))?;
        describe_counter!(REQUESTS, "API requests, by method, route and status");
        describe_histogram!(REQUEST_SECONDS, "The time until an API request was answered");
        describe_gauge!(SOCKETS, "Open WebSockets");
        describe_gauge!(ONLINE, "Users who have a WebSocket open, on any node");
        describe_gauge!(MATCHES_IN_MEMORY, "Matches that have a task running");
        describe_counter!(MATCHES_ENDED, "Matches that ended, by reason");
        describe_counter!(ENTRIES, "Moves and other log entries that were stored");
        describe_histogram!(COMMIT_SECONDS, "The time that a group of entries took to commit");
        describe_counter!(FAILED_COMMITS, "Commits of entries that failed or got no answer");
        describe_histogram!(BOT_SECONDS, "The time until a bot had chosen, waiting included");
        describe_counter!(MAILS, "Mails, by outcome");
        describe_gauge!(NODES, "The site's nodes, as this one last read them");
        describe_counter!(NODES_LOST, "Nodes whose lease this one found to have run out");
        describe_gauge!(REDIS_UP, "1 while this node is connected to Redis");
        describe_counter!(LETTERS, "Questions, answers and states sent to other nodes");
        // A series that begins at 1 shows no increase, so an alert would miss the first failure.
        metrics::counter!(FAILED_COMMITS).absolute(0);
        metrics::counter!(NODES_LOST).absolute(0);
        metrics::counter!(MAILS, "outcome" => "failed").absolute(0);

        let kept_up = handle.clone();
        tokio::spawn(async move {
            loop {
                tokio::time::sleep(UPKEEP_EVERY).await;
                kept_up.run_upkeep();
            }
        });
        Ok(Self(handle))
    }

    pub fn router(self, app: App) -> Router {
        let handle = self.0;
        let scrape = async move || {
            gauge!(ONLINE).set(app.hub.online() as f64);
            ([(header::CONTENT_TYPE, "text/plain; version=0.0.4; charset=utf-8")], handle.render())
        };
        Router::new().route("/metrics", get(scrape))
    }
}

/// Counts one in a gauge for as long as it lives.
pub struct Counted(&'static str);

impl Counted {
    pub fn among(name: &'static str) -> Self {
        gauge!(name).increment(1);
        Self(name)
    }
}

impl Drop for Counted {
    fn drop(&mut self) {
        gauge!(self.0).decrement(1);
    }
}
