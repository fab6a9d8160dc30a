//! What happens around every request.

use std::sync::Arc;
use std::time::Instant;

use axum::extract::{MatchedPath, Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use tokio::runtime::Handle;

use super::state::AppState;
use crate::base::metric_names;
use crate::base::problem::{self, Code, Problem, Result};
use crate::platform::http::Address;
use crate::platform::limits::Limit;

const SOCKET: &str = "/api/v1/ws";

/// Logs and counts the route's pattern, since the path itself may hold an invitation or a match's id.
pub async fn log_request(request: Request, next: Next) -> Response {
    let started = Instant::now();
    let method = request.method().clone();
    let route = request.extensions().get::<MatchedPath>().cloned();
    let response = next.run(request).await;
    if let Some(route) = route.filter(|route| route.as_str().starts_with("/api/")) {
        let (status, ms) = (response.status().as_u16(), started.elapsed().as_millis() as u64);
        tracing::info!(%method, route = route.as_str(), status, ms, "request");
        // A client may invent methods, and each would be a series for ever.
        let method = ["GET", "POST", "PUT", "DELETE"].into_iter().find(|name| method == *name);
        let (method, route) = (method.unwrap_or("other"), route.as_str());
        let labels = [
            ("method", method.to_owned()),
            ("route", route.to_owned()),
            ("status", status.to_string()),
        ];
        metrics::counter!(metric_names::REQUESTS, &labels).increment(1);
        metrics::histogram!(metric_names::REQUEST_SECONDS, "route" => route.to_owned())
            .record(started.elapsed());
    }
    response
}

pub async fn limit_requests(
    State(app): State<Arc<AppState>>,
    address: Address,
    request: Request,
    next: Next,
) -> Result<Response> {
    app.limits.check(Limit::AddressRequest, address).await?;
    Ok(next.run(request).await)
}

/// Runs the handler in a task of its own, so that a client who hangs up cannot stop it between two
/// steps, and a panic becomes an answer.
pub async fn run_to_completion(
    State(app): State<Arc<AppState>>,
    request: Request,
    next: Next,
) -> Response {
    // A socket stays on the threads on which it is upgraded, and belongs with the matches.
    let is_socket =
        request.extensions().get().is_some_and(|it: &MatchedPath| it.as_str() == SOCKET);
    let threads = if is_socket { &Handle::current() } else { &app.request_threads };
    let handled = app.shutdown.clients.spawn_on(next.run(request), threads).await;
    handled.unwrap_or_else(|panic| Problem::internal(panic).into_response())
}

/// Gives the framework's own refusals the same form as ours.
pub async fn errors_as_problems(request: Request, next: Next) -> Response {
    let response = next.run(request).await;
    let status = response.status();
    let is_problem =
        response.headers().get(header::CONTENT_TYPE).is_some_and(|it| it == problem::MEDIA_TYPE);
    if status.as_u16() < 400 || is_problem {
        return response;
    }
    let problem = match status {
        StatusCode::NOT_FOUND => Code::NotFound.because("there is nothing at this address"),
        StatusCode::METHOD_NOT_ALLOWED => {
            Code::MethodNotAllowed.because("this address does not take that method")
        }
        _ => {
            let text = axum::body::to_bytes(response.into_body(), 4096).await.unwrap_or_default();
            let cause = String::from_utf8_lossy(&text).into_owned();
            if status.is_server_error() {
                Problem::internal(cause)
            } else {
                Code::Malformed.because(cause)
            }
        }
    };
    problem.into_response()
}

pub async fn protective_headers(
    State(is_https): State<bool>,
    request: Request,
    next: Next,
) -> Response {
    let mut response = next.run(request).await;
    let defaults = [
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "no-referrer"),
        (header::CACHE_CONTROL, "no-store"),
    ];
    let https_only = is_https.then_some((header::STRICT_TRANSPORT_SECURITY, "max-age=15552000"));
    for (name, value) in defaults.into_iter().chain(https_only) {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}
