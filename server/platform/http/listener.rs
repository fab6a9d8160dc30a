//! Accepting connections. `axum::serve` has no timeout for a client that never sends its headers.

use std::convert::Infallible;
use std::net::IpAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::http::{HeaderMap, Request};
use axum::response::IntoResponse;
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
use crate::limits::{Cap, Held};
use crate::problem::Problem;

/// This is also how long an idle connection is kept.
const WAIT_FOR_HEADERS: Duration = Duration::from_secs(30);
/// The request line and the headers together.
const LARGEST_HEAD: usize = 64 * 1024;
/// A connection beyond its address's limit stays only long enough to hear that.
const WAIT_TO_REFUSE: Duration = Duration::from_secs(1);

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
                    let held = port.count_connection(peer.ip());
                    port.app.clients.spawn(port.clone().attend(stream, peer.ip(), held));
                }
                Err(error) => {
                    // Most likely there are no file descriptors left, which closing sockets will cure.
                    tracing::warn!(%error, "cannot accept a connection");
                    tokio::time::sleep(Duration::from_millis(100)).await;
                }
            }
        }
    }

    async fn attend(
        self: Arc<Self>,
        stream: TcpStream,
        peer: IpAddr,
        held: Result<Option<Held>, Problem>,
    ) {
        // It fails only on a connection that is gone already.
        let _ = stream.set_nodelay(true);
        let serve = async {
            let refusal = held.as_ref().err();
            match &self.tls {
                None => self.converse(stream, peer, refusal).await,
                // Boxed, or every plain connection would carry room for a TLS session.
                Some(tls) => Box::pin(self.converse_securely(tls, stream, peer, refusal)).await,
            }
        };
        let patience = if held.is_ok() { Duration::MAX } else { WAIT_TO_REFUSE };
        if let Ok(Err(error)) = tokio::time::timeout(patience, serve).await {
            tracing::debug!(%error, "a connection broke off");
        }
    }

    /// A proxy's connections are everybody's, so it has to limit them itself.
    fn count_connection(&self, peer: IpAddr) -> Result<Option<Held>, Problem> {
        if self.trusted_proxies.iter().any(|network| network.contains(&peer.to_canonical())) {
            return Ok(None);
        }
        self.app.limits.hold(Cap::Connections, Address::of(peer, &HeaderMap::new(), &[]))
    }

    async fn converse_securely(
        &self,
        tls: &Tls,
        stream: TcpStream,
        peer: IpAddr,
        refusal: Option<&Problem>,
    ) -> Result<(), BoxError> {
        match self.app.stopping.run_until_cancelled(tls.accept(stream)).await {
            Some(stream) => self.converse(stream?, peer, refusal).await,
            None => Ok(()),
        }
    }

    async fn converse(
        &self,
        stream: impl AsyncRead + AsyncWrite + Send + Unpin + 'static,
        peer: IpAddr,
        refusal: Option<&Problem>,
    ) -> Result<(), BoxError> {
        let service = service_fn(|mut request: Request<Incoming>| async move {
            if let Some(refusal) = refusal {
                return Ok::<_, Infallible>(refusal.clone().into_response());
            }
            let address = Address::of(peer, request.headers(), &self.trusted_proxies);
            request.extensions_mut().insert(address);
            self.router.clone().oneshot(request).await
        });
        let connection = http1::Builder::new()
            .keep_alive(refusal.is_none())
            .max_buf_size(LARGEST_HEAD)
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
