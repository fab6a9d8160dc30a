//! Getting a certificate from Pebble, which is Let's Encrypt's authority for tests.

use std::process::Stdio;
use std::sync::Arc;

use tempfile::TempDir;
use tokio::net::TcpStream;
use tokio::process::{Child, Command};
use tokio_rustls::TlsConnector;
use tokio_rustls::rustls::pki_types::CertificateDer;
use tokio_rustls::rustls::pki_types::pem::PemObject;
use tokio_rustls::rustls::{ClientConfig, RootCertStore};

use crate::support::*;

struct Authority {
    folder: TempDir,
    directory: String,
    /// Where it gives its root certificate.
    root_url: String,
    process: Child,
}

impl Authority {
    /// It checks `localhost` at `http_port`, and its certificates last `seconds`.
    async fn start(http_port: u16, seconds: u32) -> Self {
        let folder = TempDir::new().unwrap();
        let identity = rcgen::generate_simple_self_signed(["localhost".to_owned()]).unwrap();
        let (port, management_port) = (free_port(), free_port());
        let config = json!({"pebble": {
            "listenAddress": format!("127.0.0.1:{port}"),
            "managementListenAddress": format!("127.0.0.1:{management_port}"),
            "certificate": "cert.pem", "privateKey": "key.pem",
            "httpPort": http_port, "tlsPort": 1, "certificateValidityPeriod": seconds,
        }});
        let files = [
            ("cert.pem", identity.cert.pem()),
            ("key.pem", identity.signing_key.serialize_pem()),
            ("config.json", config.to_string()),
        ];
        for (name, text) in files {
            std::fs::write(folder.path().join(name), text).unwrap();
        }
        let process = Command::new("pebble")
            .args(["-config", "config.json"])
            .envs([("PEBBLE_VA_NOSLEEP", "1"), ("PEBBLE_WFE_NONCEREJECT", "0")])
            .current_dir(&folder)
            .stdout(Stdio::null())
            .kill_on_drop(true)
            .spawn()
            .expect("this test needs pebble on the PATH");
        eventually("it listens", async || TcpStream::connect(("127.0.0.1", port)).await.ok()).await;
        let directory = format!("https://localhost:{port}/dir");
        let root_url = format!("https://localhost:{management_port}/roots/0");
        Self { folder, directory, root_url, process }
    }

    fn file(&self, name: &str) -> String {
        self.folder.path().join(name).to_str().unwrap().to_owned()
    }

    /// A client that trusts this authority alone.
    async fn client(&self) -> TlsConnector {
        let mut curl = Command::new("curl");
        curl.args([
            "--silent",
            "--noproxy",
            "*",
            "--cacert",
            &self.file("cert.pem"),
            &self.root_url,
        ]);
        let pem = run_to_end(&mut curl, b"").await.stdout;
        let mut roots = RootCertStore::empty();
        roots.add(CertificateDer::from_pem_slice(&pem).unwrap()).unwrap();
        #[allow(deprecated, reason = "ring is the provider that the server has too")]
        let config = ClientConfig::builder().with_root_certificates(roots).with_no_client_auth();
        Arc::new(config).into()
    }
}

async fn certificate_of(server: &Server, client: &TlsConnector) -> Option<Vec<u8>> {
    let stream = TcpStream::connect(server.url().strip_prefix("https://")?).await.ok()?;
    let stream = client.connect("localhost".try_into().unwrap(), stream).await.ok()?;
    Some(stream.get_ref().1.peer_certificates()?[0].to_vec())
}

#[tokio::test]
#[ignore = "needs pebble and curl"]
async fn a_domain_gets_renews_and_keeps_its_certificate_and_port_80_leads_to_it() {
    let http_port = free_port();
    let mut authority = Authority::start(http_port, 24).await;
    let mut server = Server::with(&[
        ("AMBUSH_DOMAIN", "LocalHost"),
        ("AMBUSH_ACME_DIRECTORY", &authority.directory),
        ("AMBUSH_ACME_EMAIL", "keeper@example.com"),
        ("AMBUSH_REDIRECT_LISTEN", &format!("127.0.0.1:{http_port}")),
        ("AMBUSH_DATA_DIR", &authority.file("data")),
        ("SSL_CERT_FILE", &authority.file("cert.pem")),
    ])
    .await;
    let client = authority.client().await;
    let first = eventually("it has one", async || certificate_of(&server, &client).await).await;
    let is_renewed = async || {
        sleep_ms(200).await;
        certificate_of(&server, &client).await.filter(|it| *it != first)
    };
    let renewed = eventually("it has renewed it", is_renewed).await;

    let plain = reqwest::Client::builder().no_proxy().redirect(reqwest::redirect::Policy::none());
    let request = plain.build().unwrap().get(format!("http://127.0.0.1:{http_port}//join/K7?a=b"));
    let answer = Answer::to(request.header("host", "evil.example")).await;
    let site = server.url().replace("127.0.0.1", "localhost");
    assert_eq!((answer.status, answer.header("location")), (308, &*format!("{site}/join/K7?a=b")));

    authority.process.kill().await.unwrap();
    server.crash_and_restart().await;
    let kept = eventually("it has one", async || certificate_of(&server, &client).await).await;
    assert_eq!(kept, renewed);
}

#[tokio::test]
async fn settings_that_cannot_go_with_a_domain_are_refused() {
    let domain = ("AMBUSH_DOMAIN", "games.example.com");
    let cases: [(&[_], _); 3] = [
        (&[("AMBUSH_DOMAIN", "10.0.0.1")], "give one name"),
        (&[domain, ("AMBUSH_TLS_CERT", "cert.pem")], "gets its own certificate"),
        (&[("AMBUSH_REDIRECT_LISTEN", "127.0.0.1:0")], "begins with https://"),
    ];
    for (settings, cause) in cases {
        let line = complaint(settings).await;
        assert!(line.contains(cause), "{line}");
    }
}
