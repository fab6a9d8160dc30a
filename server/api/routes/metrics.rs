//! The route of the metrics port.

use std::sync::Arc;

use axum::Router;
use axum::http::header;

use crate::live::hub::Hub;
use crate::platform::monitoring::Metrics;

pub fn router(metrics: Metrics, hub: Arc<dyn Hub>) -> Router {
    let scrape = async move || {
        let media_type = "text/plain; version=0.0.4; charset=utf-8";
        ([(header::CONTENT_TYPE, media_type)], metrics.render(hub.online()))
    };
    Router::new().route("/metrics", axum::routing::get(scrape))
}
