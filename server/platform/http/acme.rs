//! Getting and renewing the site's own certificate from an authority such as Let's Encrypt.

use std::fs::DirBuilder;
use std::path::PathBuf;
use std::sync::Arc;

use futures_util::StreamExt;
use rustls_acme::caches::DirCache;
use rustls_acme::{AcmeConfig, EventOk, ResolvesServerCertAcme, UseChallenge};
use tokio_rustls::rustls::ServerConfig;
use url::Url;

use super::tls::{Tls, client_config, crypto_provider};

pub struct AcmeSettings {
    pub domain: String,
    /// The authority's ACME directory.
    pub directory: Url,
    /// Where the authority may write about the certificate.
    pub email: Option<String>,
    /// It keeps the account and the certificate, so that a restart asks for neither again.
    pub folder: PathBuf,
}

#[derive(Clone)]
pub struct Acme(Arc<ResolvesServerCertAcme>);

impl Acme {
    /// The certificate comes in the background. Until then, every handshake fails.
    pub fn start(settings: &AcmeSettings) -> Result<(Self, Tls), String> {
        create_private_folder(settings)?;
        let client = client_config()?;
        let mut events = AcmeConfig::new_with_client_config([&settings.domain], client.into())
            .directory(&settings.directory)
            .contact(settings.email.iter().map(|email| format!("mailto:{email}")))
            .challenge_type(UseChallenge::Http01)
            .cache(DirCache::new(settings.folder.clone()))
            .state();
        let resolver = events.resolver();
        let server = ServerConfig::builder_with_provider(crypto_provider())
            .with_safe_default_protocol_versions()
            .map_err(|error| error.to_string())?
            .with_no_client_auth()
            .with_cert_resolver(resolver.clone());
        tokio::spawn(async move {
            while let Some(event) = events.next().await {
                match event {
                    Ok(EventOk::DeployedNewCert) => tracing::info!("serving a new certificate"),
                    Ok(EventOk::DeployedCachedCert) => {
                        tracing::info!("serving the kept certificate")
                    }
                    Ok(_) => {}
                    Err(error) => tracing::error!(
                        %error,
                        "cannot get a certificate, and will try again; the domain must lead to port 80 here"
                    ),
                }
            }
        });
        Ok((Self(resolver), Tls::with(server)))
    }

    /// What proves to the authority that this server has the domain, while it is asking.
    pub(super) fn proof_for(&self, token: &str) -> Option<String> {
        self.0.get_http_01_key_auth(token)
    }
}

fn create_private_folder(settings: &AcmeSettings) -> Result<(), String> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(&settings.folder).map_err(|error| {
        let folder = settings.folder.display();
        format!("cannot keep certificates in {folder}: {error}; set AMBUSH_DATA_DIR (--data-dir)")
    })
}
