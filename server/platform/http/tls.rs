//! TLS from a certificate and a key, which are read again when they are renewed.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use parking_lot::RwLock;
use tokio::io::{AsyncWriteExt, copy, sink};
use tokio::net::TcpStream;
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::crypto::CryptoProvider;
use tokio_rustls::rustls::pki_types::pem::PemObject;
use tokio_rustls::rustls::pki_types::{CertificateDer, PrivateKeyDer};
use tokio_rustls::rustls::{self, ServerConfig};
use tokio_rustls::server::TlsStream;

use crate::base::text;

const LOOK_FOR_RENEWAL: Duration = Duration::from_secs(2);
const WAIT_FOR_HANDSHAKE: Duration = Duration::from_secs(10);
const FIRST_BYTE_OF_TLS: u8 = 0x16;
const NOT_TLS: &[u8] = b"HTTP/1.1 400 Bad Request\r\nConnection: close\r\n\
    Content-Type: text/plain\r\n\r\nThis port speaks HTTPS. Begin the address with https://\n";

#[derive(Clone)]
pub struct TlsFiles {
    pub certificate: PathBuf,
    pub key: PathBuf,
}

#[derive(PartialEq)]
struct Pem {
    certificate: Vec<u8>,
    key: Vec<u8>,
}

#[derive(Clone)]
pub struct Tls(Arc<RwLock<TlsAcceptor>>);

impl Tls {
    pub fn load(files: &TlsFiles) -> Result<Self, String> {
        let pem = files.read()?;
        let tls = Self(Arc::new(RwLock::new(pem.acceptor()?)));
        let (renewed, files) = (tls.clone(), files.clone());
        std::thread::spawn(move || renewed.follow_renewals(&files, pem));
        Ok(tls)
    }

    pub(super) fn with(config: ServerConfig) -> Self {
        Self(Arc::new(RwLock::new(Arc::new(config).into())))
    }

    fn follow_renewals(&self, files: &TlsFiles, first: Pem) {
        let mut seen = Ok(first);
        loop {
            std::thread::sleep(LOOK_FOR_RENEWAL);
            let found = files.read();
            if found == seen {
                continue;
            }
            match found.as_ref().map_err(String::clone).and_then(Pem::acceptor) {
                Ok(acceptor) => {
                    *self.0.write() = acceptor;
                    tracing::info!("serving the renewed certificate");
                }
                // One file of the two may have been replaced so far.
                Err(cause) => tracing::warn!(cause, "keeping the old certificate"),
            }
            seen = found;
        }
    }

    pub async fn accept(&self, mut stream: TcpStream) -> std::io::Result<TlsStream<TcpStream>> {
        let acceptor = self.0.read().clone();
        let handshake = async {
            let mut first = [0];
            stream.peek(&mut first).await?;
            if first != [FIRST_BYTE_OF_TLS] {
                stream.write_all(NOT_TLS).await?;
                stream.shutdown().await?;
                // Hanging up on an unread request would reset the connection, and our answer with it.
                copy(&mut stream, &mut sink()).await?;
                return Err(std::io::Error::other("it does not speak TLS"));
            }
            acceptor.accept(stream).await
        };
        tokio::time::timeout(WAIT_FOR_HANDSHAKE, handshake).await?
    }
}

impl TlsFiles {
    fn read(&self) -> Result<Pem, String> {
        let read = |variable: &str, file: &Path| {
            let text = std::fs::File::open(file).and_then(text::read_all).map_err(|error| {
                format!(
                    "cannot read {variable} at {}: {error}; check its name and rights",
                    file.display()
                )
            })?;
            // An editor may have added indents.
            Ok::<_, String>(text.lines().map(str::trim).collect::<Vec<_>>().join("\n").into_bytes())
        };
        Ok(Pem {
            certificate: read("AMBUSH_TLS_CERT", &self.certificate)?,
            key: read("AMBUSH_TLS_KEY", &self.key)?,
        })
    }
}

impl Pem {
    fn acceptor(&self) -> Result<TlsAcceptor, String> {
        let chain: Result<Vec<_>, _> = CertificateDer::pem_slice_iter(&self.certificate).collect();
        let chain = chain
            .ok()
            .filter(|chain| !chain.is_empty())
            .ok_or("AMBUSH_TLS_CERT holds no certificate; give a PEM file such as fullchain.pem")?;
        let key = PrivateKeyDer::from_pem_slice(&self.key).map_err(
            |_| "AMBUSH_TLS_KEY holds no private key; give a PEM file without a passphrase",
        )?;
        let config = ServerConfig::builder_with_provider(crypto_provider())
            .with_safe_default_protocol_versions()
            .and_then(|builder| builder.with_no_client_auth().with_single_cert(chain, key));
        match config {
            Ok(config) => Ok(Arc::new(config).into()),
            Err(rustls::Error::InconsistentKeys(_)) => {
                Err("AMBUSH_TLS_KEY is not the key of the first certificate in AMBUSH_TLS_CERT"
                    .to_owned())
            }
            Err(error) => Err(format!("cannot use AMBUSH_TLS_CERT and AMBUSH_TLS_KEY: {error}")),
        }
    }
}

/// For the server's own requests. It trusts the system's authorities, or those in `SSL_CERT_FILE`.
pub fn client_config() -> Result<rustls::ClientConfig, String> {
    let mut roots = rustls::RootCertStore::empty();
    roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
    Ok(rustls::ClientConfig::builder_with_provider(crypto_provider())
        .with_safe_default_protocol_versions()
        .map_err(|error| error.to_string())?
        .with_root_certificates(roots)
        .with_no_client_auth())
}

#[allow(deprecated, reason = "ring has no post-quantum key exchange, but needs only a C compiler")]
pub(super) fn crypto_provider() -> Arc<CryptoProvider> {
    rustls::crypto::ring::default_provider().into()
}
