//! Accepting connections. `axum::serve` has no timeout for a client that never sends its headers.

use std::net::IpAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::http::Request;
use axum::{BoxError, Router};
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use ipnet::IpNet;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::{TcpListener, TcpStream};
use tower::ServiceExt;

use super::{Address, Tls};
use crate::app::App;

/// This is also how long an idle connection is kept.
const WAIT_FOR_HEADERS: Duration = Duration::from_secs(30);

/// What is served on one port, and how.
pub struct Port {
    pub app: App,
    pub router: Router,
    pub tls: Option<Tls>,
    pub trusted_proxies: Vec<IpNet>,
}

impl Port {
    /// Serves until the server is told to stop.
    pub async fn serve(self, listener: TcpListener) {
        let port = Arc::new(self);
        while let Some(accepted) = port.app.stopping.run_until_cancelled(listener.accept()).await {
            match accepted {
                Ok((stream, peer)) => {
                    port.app.clients.spawn(port.clone().attend(stream, peer.ip()));
                }
                Err(error) => {
                    // Most likely there are no file descriptors left, which closing sockets will cure.
                    tracing::warn!(%error, "cannot accept a connection");
                    tokio::time::sleep(Duration::from_millis(100)).await;
                }
            }
        }
    }

    async fn attend(self: Arc<Self>, stream: TcpStream, peer: IpAddr) {
        // It fails only on a connection that is gone already.
        let _ = stream.set_nodelay(true);
        let ended = match &self.tls {
            None => self.converse(stream, peer).await,
            // Boxed, or every plain connection would carry room for a TLS session.
            Some(tls) => Box::pin(self.converse_securely(tls, stream, peer)).await,
        };
        if let Err(error) = ended {
            tracing::debug!(%error, "a connection broke off");
        }
    }

    async fn converse_securely(
        &self,
        tls: &Tls,
        stream: TcpStream,
        peer: IpAddr,
    ) -> Result<(), BoxError> {
        match self.app.stopping.run_until_cancelled(tls.accept(stream)).await {
            Some(stream) => self.converse(stream?, peer).await,
            None => Ok(()),
        }
    }

    async fn converse(
        &self,
        stream: impl AsyncRead + AsyncWrite + Send + Unpin + 'static,
        peer: IpAddr,
    ) -> Result<(), BoxError> {
        let service = service_fn(|mut request: Request<Incoming>| {
            let address = Address::of(peer, request.headers(), &self.trusted_proxies);
            request.extensions_mut().insert(address);
            self.router.clone().oneshot(request)
        });
        let connection = http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(WAIT_FOR_HEADERS)
            .serve_connection(TokioIo::new(stream), service)
            .with_upgrades();
        let mut connection = pin!(connection);
        if let Some(ended) = self.app.stopping.run_until_cancelled(connection.as_mut()).await {
            return Ok(ended?);
        }
        connection.as_mut().graceful_shutdown();
        Ok(connection.await?)
    }
}
