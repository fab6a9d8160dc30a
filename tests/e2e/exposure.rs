//! Facing the network: TLS, reverse proxies, other sites' pages, and metrics.

use std::path::Path;
use std::sync::Arc;

use futures_util::{SinkExt, StreamExt};
use rcgen::{CertifiedKey, KeyPair};
use reqwest::Method;
use tempfile::TempDir;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio_rustls::client::TlsStream;
use tokio_rustls::{TlsConnector, rustls};
use tokio_tungstenite::tungstenite::client::IntoClientRequest;

use crate::support::*;

type Identity = CertifiedKey<KeyPair>;

fn identity() -> Identity {
    rcgen::generate_simple_self_signed(["localhost".to_owned()]).unwrap()
}

/// As Notepad saves it.
fn save(file: &Path, pem: &str) -> String {
    std::fs::write(file, format!("\u{feff}{}", pem.replace('\n', "\r\n"))).unwrap();
    file.to_str().unwrap().to_owned()
}

/// `None` if the server does not prove to be `trusted`.
async fn connect(server: &Server, trusted: &Identity) -> Option<TlsStream<TcpStream>> {
    let mut roots = rustls::RootCertStore::empty();
    roots.add(trusted.cert.der().clone()).unwrap();
    #[allow(deprecated, reason = "ring is the provider that the server has too")]
    let config =
        rustls::ClientConfig::builder().with_root_certificates(roots).with_no_client_auth();
    let stream = TcpStream::connect(server.url().strip_prefix("https://").unwrap()).await.unwrap();
    TlsConnector::from(Arc::new(config)).connect("localhost".try_into().unwrap(), stream).await.ok()
}

#[tokio::test]
async fn https_and_wss_work_and_a_renewal_breaks_no_socket() {
    let (folder, first, second) = (TempDir::new().unwrap(), identity(), identity());
    let (cert_file, key_file) = (folder.path().join("cert.pem"), folder.path().join("key.pem"));
    let (cert, key) =
        (save(&cert_file, &first.cert.pem()), save(&key_file, &first.signing_key.serialize_pem()));
    let settings = [
        ("AMBUSH_TLS_CERT", &*cert),
        ("AMBUSH_TLS_KEY", &*key),
        ("AMBUSH_PUBLIC_URL", "https://localhost"),
    ];
    let server = Server::with(&settings).await;

    let (mut stream, mut answer) = (connect(&server, &first).await.unwrap(), String::new());
    stream
        .write_all(b"GET /readyz HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n")
        .await
        .unwrap();
    stream.read_to_string(&mut answer).await.unwrap();
    assert!(
        answer.starts_with("HTTP/1.1 200") && answer.contains("strict-transport-security"),
        "{answer}"
    );
    let plain = Client::of(server.url().replace("https", "http")).page("/").await;
    assert!(plain.status == 400 && plain.body.contains("https://"));
    let stream = connect(&server, &first).await.unwrap();
    let (mut socket, _) =
        tokio_tungstenite::client_async("wss://localhost/api/v1/ws", stream).await.unwrap();

    save(&cert_file, &second.cert.pem());
    server.logged("keeping the old certificate").await;
    assert!(connect(&server, &first).await.is_some());
    let line = complaint(&settings).await;
    assert!(line.contains("AMBUSH_TLS_KEY is not the key"), "{line}");
    save(&key_file, &second.signing_key.serialize_pem());
    server.logged("serving the renewed certificate").await;
    assert!(connect(&server, &second).await.is_some() && connect(&server, &first).await.is_none());
    socket.send(r#"{"type": "ping"}"#.into()).await.unwrap();
    assert!(socket.next().await.unwrap().unwrap().to_text().unwrap().contains("pong"));

    let missing = folder.path().join("none").display().to_string();
    for (cert, key, cause) in [
        (&key, &key, "no certificate"),
        (&cert, &cert, "no private key"),
        (&cert, &missing, "cannot read"),
    ] {
        let line = complaint(&[("AMBUSH_TLS_CERT", cert), ("AMBUSH_TLS_KEY", key)]).await;
        assert!(line.contains(cause) && !line.contains("BEGIN"), "{line}");
    }
}

#[tokio::test]
async fn a_forwarded_address_is_believed_only_from_a_trusted_proxy() {
    // The test itself plays the proxy, from loopback.
    for (proxies, is_believed) in
        [("", false), ("10.0.0.0/8", false), ("10.0.0.0/8， 127.0.0.1", true)]
    {
        let server =
            Server::with(&[("AMBUSH_RATE_LIMIT", "on"), ("AMBUSH_TRUSTED_PROXIES", proxies)]).await;
        let send = async |forwarded: &str| {
            let request = server
                .anonymous()
                .request(Method::POST, "/feedback")
                .json(&json!({"message": "hello"}));
            Answer::to(request.header("x-forwarded-for", forwarded)).await.status
        };
        for _ in 0..10 {
            assert_eq!(send("192.0.2.1").await, 204);
        }
        assert_eq!(send("192.0.2.2, 192.0.2.1").await, 429);
        assert_eq!(send("192.0.2.2").await, if is_believed { 204 } else { 429 }, "{proxies}");
    }
}

async fn opens_socket(server: &Server, origin: &str) -> bool {
    let mut request =
        (server.url().replace("http", "ws") + "/api/v1/ws").into_client_request().unwrap();
    request.headers_mut().insert("origin", origin.parse().unwrap());
    tokio_tungstenite::connect_async(request).await.is_ok()
}

async fn preflight(server: &Server, origin: &str) -> Answer {
    let request = server.anonymous().request(Method::OPTIONS, "/me/deck").header("origin", origin);
    let request = request.header("access-control-request-method", "PUT");
    Answer::to(request.header("access-control-request-headers", "authorization")).await
}

#[tokio::test]
async fn only_the_allowed_origins_may_use_the_api_from_a_page() {
    const ALLOW: &str = "access-control-allow-origin";
    let (app, other) = ("https://app.example.com", "https://app.example.com.evil.example");
    let mut server = Server::start().await;
    assert_eq!(preflight(&server, app).await.header(ALLOW), "");
    assert!(opens_socket(&server, other).await);

    server.set("AMBUSH_ALLOWED_ORIGINS", "HTTPS://App.Example.com:443/, capacitor://localhost");
    server.crash_and_restart().await;
    for origin in [app, "capacitor://localhost"] {
        let answer = preflight(&server, origin).await;
        assert_eq!((answer.status, answer.header(ALLOW)), (200, origin));
        assert_eq!(answer.header("access-control-allow-headers"), "authorization");
        assert!(answer.header("access-control-allow-methods").contains("PUT"));
        assert!(opens_socket(&server, origin).await);
    }
    let refusal =
        Answer::to(server.anonymous().request(Method::GET, "/me").header("origin", app)).await;
    assert_eq!((refusal.status, refusal.header(ALLOW)), (401, app));
    assert_eq!(preflight(&server, other).await.header(ALLOW), "");
    assert!(!opens_socket(&server, other).await && opens_socket(&server, &server.url()).await);
    server.guest().await.socket().await;

    server.set("AMBUSH_ALLOWED_ORIGINS", "*");
    server.crash_and_restart().await;
    assert_eq!(preflight(&server, other).await.header(ALLOW), other);
}

#[tokio::test]
async fn metrics_count_what_happened_and_only_on_their_own_port() {
    let server = Server::with(&[("AMBUSH_METRICS_LISTEN", "127.0.0.1:0")]).await;
    let address = text(&server.logged("serving metrics").await["address"]);
    let scraper = Client::of(format!("http://{address}"));
    let pair = Pair::at_gomoku([&server.guest().await, &server.guest().await], "freestyle").await;
    pair.play("h8 h9 h10").await;
    pair.command(0, "resign").await.ok();
    let sockets = [pair.players[0].socket().await, server.anonymous().socket().await];

    let metrics = scraper.page("/metrics").await;
    assert!(metrics.header("content-type").starts_with("text/plain"));
    let expected = [
        r#"ambush_http_requests_total{method="POST",route="/api/v1/matches/{id}/actions",status="200"} 3"#,
        r#"ambush_http_request_seconds_count{route="/api/v1/auth/guest"} 2"#,
        r#"ambush_matches_ended_total{reason="resignation"} 1"#,
        // A join, the deal, three moves and the resignation.
        "ambush_entries_stored_total 6",
        "ambush_failed_commits_total 0",
        "ambush_matches_in_memory 1",
        "ambush_sockets 2",
        "ambush_users_online 1",
    ];
    for line in expected {
        assert!(metrics.body.lines().any(|it| it == line), "{line} in {}", metrics.body);
    }
    assert!(!metrics.body.contains(&pair.id));
    drop(sockets);
    eventually("the sockets are gone", async || {
        scraper.page("/metrics").await.body.contains("ambush_sockets 0").then_some(())
    })
    .await;

    assert!(!server.anonymous().page("/metrics").await.body.contains("ambush_sockets"));
    assert_eq!(scraper.get("/games").await.status, 404);
}
