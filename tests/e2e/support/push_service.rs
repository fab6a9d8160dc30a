//! A push service on loopback, with the browser behind it: it checks what RFC 8030 and RFC 8292 ask
//! of a sender, and decrypts.

use std::collections::{HashMap, VecDeque};
use std::convert::Infallible;
use std::sync::Arc;

use axum::body::Body;
use axum::http::{Request, Response};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::TokioIo;
use jsonwebtoken::{Algorithm, DecodingKey, Validation};
use parking_lot::Mutex;
use tempfile::NamedTempFile;
use tokio::net::TcpListener;
use tokio::task::JoinSet;
use tokio_rustls::rustls::pki_types::PrivateKeyDer;
use tokio_rustls::{TlsAcceptor, rustls};
use tokio_util::task::AbortOnDropHandle;
use web_push_native::p256::SecretKey;
use web_push_native::p256::elliptic_curve::sec1::ToEncodedPoint;

use super::{Value, eventually, json, with};

const PRIVATE_KEY: [u8; 32] = [7; 32];
const AUTH: [u8; 16] = [9; 16];

pub struct PushService {
    /// Such as `127.0.0.1:4443`.
    pub host: String,
    certificate: String,
    devices: Arc<Mutex<HashMap<String, Device>>>,
    _serving: AbortOnDropHandle<()>,
}

#[derive(Default)]
struct Device {
    /// The statuses of the next answers, after which each is 201.
    answers: VecDeque<u16>,
    received: Vec<Arc<Request<Vec<u8>>>>,
}

/// A message as the service and the browser have read it.
pub struct Pushed {
    pub payload: Value,
    pub claims: Value,
    /// The key that signed the claims.
    pub key: String,
    pub ttl: u64,
}

impl PushService {
    /// In place of a status: the request is never answered.
    pub const HANG: u16 = 0;

    pub async fn start() -> Self {
        let identity = rcgen::generate_simple_self_signed(["127.0.0.1".to_owned()]).unwrap();
        let key = PrivateKeyDer::Pkcs8(identity.signing_key.serialize_der().into());
        #[allow(deprecated, reason = "ring is the provider that the server has too")]
        let config = rustls::ServerConfig::builder().with_no_client_auth();
        let config = config.with_single_cert(vec![identity.cert.der().clone()], key).unwrap();
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let (host, devices) = (listener.local_addr().unwrap().to_string(), Arc::default());
        let serving = tokio::spawn(serve(listener, Arc::new(config).into(), Arc::clone(&devices)));
        let certificate = identity.cert.pem();
        Self { host, certificate, devices, _serving: AbortOnDropHandle::new(serving) }
    }

    /// For `SSL_CERT_FILE`.
    pub fn certificates(services: &[&Self]) -> NamedTempFile {
        let file = NamedTempFile::new().unwrap();
        let all: String = services.iter().map(|service| service.certificate.as_str()).collect();
        std::fs::write(&file, all).unwrap();
        file
    }

    /// The body of `PUT /me/push` for a device, with `more` fields.
    pub fn form(&self, device: &str, more: Value) -> Value {
        let public_key = SecretKey::from_slice(&PRIVATE_KEY).unwrap().public_key();
        let p256dh = BASE64.encode(public_key.to_encoded_point(false));
        let form = json!({
            "endpoint": format!("https://{}/{device}", self.host),
            "keys": {"p256dh": p256dh, "auth": BASE64.encode(AUTH)},
        });
        with(form, more)
    }

    pub fn answer_with(&self, device: &str, statuses: &[u16]) {
        self.devices.lock().entry(device.to_owned()).or_default().answers.extend(statuses);
    }

    pub fn count(&self, device: &str) -> usize {
        self.devices.lock().get(device).map_or(0, |device| device.received.len())
    }

    /// Waits for the device's message with this index.
    pub async fn message(&self, device: &str, index: usize) -> Pushed {
        let has_come = async || self.devices.lock().get(device)?.received.get(index).cloned();
        let request = eventually(&format!("{device} has message {index}"), has_come).await;
        self.read(&request)
    }

    fn read(&self, request: &Request<Vec<u8>>) -> Pushed {
        let header = |name: &str| request.headers()[name].to_str().unwrap();
        assert_eq!((request.method().as_str(), header("content-encoding")), ("POST", "aes128gcm"));
        assert_eq!(header("content-length"), request.body().len().to_string());
        assert!(request.body().len() <= 4_096);

        let credentials = header("authorization").strip_prefix("vapid t=").unwrap();
        let (token, key) = credentials.split_once(", k=").unwrap();
        let mut validation = Validation::new(Algorithm::ES256);
        validation.set_audience(&[format!("https://{}", self.host)]);
        validation.set_required_spec_claims(&["aud", "exp"]);
        let signer = DecodingKey::from_ec_der(&BASE64.decode(key).unwrap());
        let claims: Value = jsonwebtoken::decode(token, &signer, &validation).unwrap().claims;
        assert!(claims["exp"].as_i64().unwrap() <= jiff::Timestamp::now().as_second() + 86_400);

        let private_key = SecretKey::from_slice(&PRIVATE_KEY).unwrap();
        let plain = web_push_native::decrypt(request.body().clone(), &private_key, &AUTH.into());
        let payload = serde_json::from_slice(&plain.unwrap()).unwrap();
        Pushed { payload, claims, key: key.to_owned(), ttl: header("ttl").parse().unwrap() }
    }
}

async fn serve(
    listener: TcpListener,
    tls: TlsAcceptor,
    devices: Arc<Mutex<HashMap<String, Device>>>,
) {
    let mut connections = JoinSet::new();
    loop {
        let handshake = tls.accept(listener.accept().await.unwrap().0);
        let devices = devices.clone();
        connections.spawn(async move {
            if let Ok(stream) = handshake.await {
                let service = service_fn(|request| answer(request, &devices));
                let _ = http1::Builder::new().serve_connection(TokioIo::new(stream), service).await;
            }
        });
    }
}

async fn answer(
    request: Request<Incoming>,
    devices: &Mutex<HashMap<String, Device>>,
) -> Result<Response<Body>, Infallible> {
    let (head, body) = request.into_parts();
    let body = axum::body::to_bytes(Body::new(body), usize::MAX).await.unwrap();
    let elsewhere = format!("https://{}/elsewhere", head.headers["host"].to_str().unwrap());
    let status = {
        let mut devices = devices.lock();
        let device = devices.entry(head.uri.path()[1..].to_owned()).or_default();
        device.received.push(Request::from_parts(head, body.to_vec()).into());
        device.answers.pop_front().unwrap_or(201)
    };
    if status == PushService::HANG {
        std::future::pending::<()>().await;
    }
    Ok(Response::builder()
        .status(status)
        .header("location", elsewhere)
        .body(Body::empty())
        .unwrap())
}
