//! Posting one message to a push service (RFC 8030).

use std::error::Error;
use std::time::Duration;

use axum::body::{self, Body};
use axum::http::{Request, StatusCode, header};
use hyper_rustls::{HttpsConnector, HttpsConnectorBuilder};
use hyper_util::client::legacy::Client;
use hyper_util::client::legacy::connect::HttpConnector;
use hyper_util::rt::{TokioExecutor, TokioTimer};
use tokio::time::timeout;

use super::encryption::DeviceKeys;
use super::services::{Endpoint, PushService};
use super::vapid::Vapid;
use crate::base::problem::Result;
use crate::base::time;
use crate::platform::db::Db;
use crate::platform::{http, secrets};

const WAIT_FOR_SERVICE: Duration = Duration::from_secs(10);
const WAIT_FOR_EXPLANATION: Duration = Duration::from_secs(1);
const LONGEST_EXPLANATION: usize = 1_024;
const IDLE_CONNECTIONS_PER_HOST: usize = 8;

pub struct PushMessage {
    /// Under 3,993 bytes, which every service takes.
    pub payload: Vec<u8>,
    /// How long the service keeps it for a device that is offline.
    pub lifetime: Duration,
}

pub enum PushOutcome {
    Accepted,
    /// The subscription will never work again.
    Gone,
    /// The service is busy or out of reach, and may have said how long to wait.
    TryLater {
        cause: String,
        wait: Option<Duration>,
    },
    /// The same message would be refused again.
    Refused {
        cause: String,
    },
}

pub struct PushClient {
    /// It speaks only HTTPS, and follows no redirect.
    http: Client<HttpsConnector<HttpConnector>, Body>,
    services: Vec<PushService>,
    vapid: Vapid,
}

impl PushClient {
    /// The site's key is drawn at its first start. `site` is its public address.
    pub async fn load(db: &Db, added: &[PushService], site: Option<&str>) -> Result<Self, String> {
        let secret = secrets::stored(db, "web_push").await;
        let secret = secret.map_err(|error| format!("cannot store the key for push: {error}"))?;
        let contact = site.filter(|url| url.starts_with("https:")).map(str::to_owned);
        let vapid = Vapid::new(&secret, contact);
        let vapid = vapid.ok_or("the secret `web_push` is damaged; delete it from `secrets`")?;
        let connector = HttpsConnectorBuilder::new().with_tls_config(http::client_config()?);
        let http = Client::builder(TokioExecutor::new())
            .pool_timer(TokioTimer::new())
            .pool_max_idle_per_host(IDLE_CONNECTIONS_PER_HOST)
            .build(connector.https_only().enable_http1().build());
        Ok(Self { http, services: PushService::known().chain(added.to_vec()).collect(), vapid })
    }

    pub fn public_key(&self) -> &str {
        &self.vapid.public_key
    }

    /// Refuses an address that is not at a listed service.
    pub fn check_endpoint(&self, given: &str) -> Result<Endpoint> {
        Endpoint::parse(given, &self.services)
    }

    pub async fn send(
        &self,
        endpoint: &str,
        keys: &DeviceKeys,
        message: PushMessage,
    ) -> PushOutcome {
        // Again, since the list may have changed, or the row have come from an import.
        let Ok(endpoint) = self.check_endpoint(endpoint) else {
            return PushOutcome::Refused { cause: "the service is no longer listed".to_owned() };
        };
        let Some(request) = self.request(endpoint, keys, message) else {
            return PushOutcome::Refused { cause: "the stored keys are damaged".to_owned() };
        };
        let out_of_reach = |cause| PushOutcome::TryLater { cause, wait: None };
        let (answer, body) = match timeout(WAIT_FOR_SERVICE, self.http.request(request)).await {
            Ok(Ok(response)) => response.into_parts(),
            Ok(Err(error)) => return out_of_reach(root_cause(&error)),
            Err(_) => return out_of_reach("no answer came in time".to_owned()),
        };
        let read = body::to_bytes(Body::new(body), LONGEST_EXPLANATION);
        let explanation = timeout(WAIT_FOR_EXPLANATION, read).await.ok().and_then(Result::ok);
        let explanation = explanation.unwrap_or_default();
        let cause = format!("{} {}", answer.status, String::from_utf8_lossy(&explanation));
        match answer.status {
            status if status.is_success() => PushOutcome::Accepted,
            StatusCode::NOT_FOUND | StatusCode::GONE => PushOutcome::Gone,
            status if status.is_server_error() || status == StatusCode::TOO_MANY_REQUESTS => {
                let seconds = answer.headers.get(header::RETRY_AFTER);
                let seconds = seconds.and_then(|value| value.to_str().ok()?.parse().ok());
                PushOutcome::TryLater { cause, wait: seconds.map(Duration::from_secs) }
            }
            _ => PushOutcome::Refused { cause },
        }
    }

    fn request(
        &self,
        endpoint: Endpoint,
        keys: &DeviceKeys,
        message: PushMessage,
    ) -> Option<Request<Body>> {
        let authorization = self.vapid.authorization(&endpoint, time::now())?;
        let request = Request::post(endpoint.uri)
            .header(header::AUTHORIZATION, authorization)
            .header(header::CONTENT_ENCODING, "aes128gcm")
            .header(header::CONTENT_TYPE, "application/octet-stream")
            .header("ttl", message.lifetime.as_secs());
        request.body(keys.encrypt(message.payload)?.into()).ok()
    }
}

/// The client's own text says only that it could not connect.
fn root_cause(error: &dyn Error) -> String {
    error.source().map_or_else(|| error.to_string(), root_cause)
}
