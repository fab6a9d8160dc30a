//! Prometheus metrics. They have a port of their own, and without one nothing is recorded.

use std::time::Duration;

use metrics::{describe_counter, describe_gauge, describe_histogram, gauge};
use metrics_exporter_prometheus::{PrometheusBuilder, PrometheusHandle};

use crate::base::metric_names;

const BUCKET_SECONDS: &[f64] =
    &[0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 10.0];
/// Timings pile up until they are sorted into buckets, so that must not wait for a scrape.
const UPKEEP_EVERY: Duration = Duration::from_secs(5);

#[derive(Clone)]
pub struct Metrics(PrometheusHandle);

impl Metrics {
    pub fn start_recording() -> Result<Self, String> {
        let builder = PrometheusBuilder::new().set_buckets(BUCKET_SECONDS);
        let handle = builder.and_then(PrometheusBuilder::install_recorder);
        let handle = handle.map_err(|error| format!("cannot record metrics: {error}"))?;
        describe_counter!(metric_names::REQUESTS, "API requests, by method, route and status");
        describe_histogram!(
            metric_names::REQUEST_SECONDS,
            "The time until an API request was answered"
        );
        describe_gauge!(metric_names::SOCKETS, "Open WebSockets");
        describe_gauge!(metric_names::ONLINE, "Users who have a WebSocket open, on any node");
        describe_gauge!(metric_names::MATCHES_IN_MEMORY, "Matches that have a task running");
        describe_counter!(metric_names::MATCHES_ENDED, "Matches that ended, by reason");
        describe_counter!(metric_names::ENTRIES, "Moves and other log entries that were stored");
        describe_histogram!(
            metric_names::COMMIT_SECONDS,
            "The time that a group of entries took to commit"
        );
        describe_counter!(
            metric_names::FAILED_COMMITS,
            "Commits of entries that failed or got no answer"
        );
        describe_histogram!(
            metric_names::BOT_SECONDS,
            "The time until a bot had chosen, waiting included"
        );
        describe_counter!(metric_names::MAILS, "Mails, by outcome");
        describe_counter!(metric_names::PUSHES, "Tries at a push message, by outcome");
        describe_gauge!(metric_names::NODES, "The site's nodes, as this one last read them");
        describe_counter!(
            metric_names::NODES_LOST,
            "Nodes whose lease this one found to have run out"
        );
        describe_gauge!(metric_names::REDIS_UP, "1 while this node is connected to Redis");
        describe_counter!(
            metric_names::NODE_MESSAGES,
            "Questions, answers and states sent to other nodes"
        );
        // A series that begins at 1 shows no increase, so an alert would miss the first failure.
        metrics::counter!(metric_names::FAILED_COMMITS).absolute(0);
        metrics::counter!(metric_names::NODES_LOST).absolute(0);
        metrics::counter!(metric_names::MAILS, "outcome" => "failed").absolute(0);
        metrics::counter!(metric_names::PUSHES, "outcome" => "failed").absolute(0);

        let kept_up = handle.clone();
        tokio::spawn(async move {
            loop {
                tokio::time::sleep(UPKEEP_EVERY).await;
                kept_up.run_upkeep();
            }
        });
        Ok(Self(handle))
    }

    /// The text that Prometheus scrapes. `online` is the number of users who have a socket.
    pub fn render(&self, online: usize) -> String {
        gauge!(metric_names::ONLINE).set(online as f64);
        self.0.render()
    }
}

/// Counts one in a gauge for as long as it lives.
pub struct GaugeGuard(&'static str);

impl GaugeGuard {
    pub fn new(name: &'static str) -> Self {
        gauge!(name).increment(1);
        Self(name)
    }
}

impl Drop for GaugeGuard {
    fn drop(&mut self) {
        gauge!(self.0).decrement(1);
    }
}
