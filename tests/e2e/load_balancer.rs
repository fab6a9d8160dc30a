//! The compose cluster's HAProxy settings, on a real HAProxy.

use std::process::Stdio;

use tempfile::NamedTempFile;
use tokio::process::Command;

use crate::support::*;

const SETTINGS: &str = include_str!("../../docs/examples/haproxy.cfg");

#[tokio::test]
#[ignore = "needs haproxy on the PATH"]
async fn behind_a_tls_proxy_each_player_has_limits_of_their_own() {
    let limited = [("AMBUSH_RATE_LIMIT", "on"), ("AMBUSH_TRUSTED_PROXIES", "127.0.0.1")];
    let server = Server::with(&limited).await;
    let (node, front) = (server.url().replace("http://", ""), format!("127.0.0.1:{}", free_port()));
    let settings = SETTINGS
        .replace("maxconn 20000", "maxconn 100")
        .replace("bind :8080", &format!("bind {front}"))
        .replace("node-1:8080 resolvers docker", &node)
        .replace("node-2:8080 resolvers docker", &node);
    let file = NamedTempFile::new().unwrap();
    std::fs::write(&file, settings).unwrap();
    let mut haproxy = Command::new("haproxy");
    haproxy.arg("-f").arg(file.path()).stdout(Stdio::null()).kill_on_drop(true);
    let _haproxy = haproxy.spawn().expect("haproxy should be on the PATH");

    // The test plays the TLS proxy in front, which names the player.
    let http = reqwest::Client::builder().no_proxy().build().unwrap();
    let send_from = async |player: &str| {
        let request = http.post(format!("http://{front}/api/v1/feedback"));
        let request = request.header("x-forwarded-for", player).json(&json!({"message": "hello"}));
        Some(request.send().await.ok()?.status().as_u16())
    };
    assert_eq!(eventually("HAProxy is up", async || send_from("192.0.2.1").await).await, 204);
    for _ in 1..10 {
        assert_eq!(send_from("192.0.2.1").await, Some(204));
    }
    assert_eq!(send_from("192.0.2.1").await, Some(429));
    assert_eq!(send_from("192.0.2.2").await, Some(204));
}
