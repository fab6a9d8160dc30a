//! Accepting connections. `axum::serve` has no timeout for a client that never sends its headers.

use std::convert::Infallible;
use std::net::{IpAddr, SocketAddr};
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
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::sync::Notify;
use tokio::time::timeout;
use tokio_io_timeout::TimeoutStream;
use tower::ServiceExt;

use super::address::Address;
use super::tls::Tls;
use crate::base::problem::Problem;
use crate::platform::limits::{Cap, CapPermit, Limits};
use crate::platform::shutdown::Shutdown;

const WAIT_FOR_FIRST_REQUEST: Duration = Duration::from_secs(30);
/// A client that takes nothing of an answer for this long is gone.
const WAIT_FOR_READER: Duration = Duration::from_secs(30);
/// The request line and the headers together.
const LARGEST_HEAD: usize = 64 * 1024;
/// A connection beyond its address's limit stays only long enough to hear that.
const WAIT_TO_REFUSE: Duration = Duration::from_secs(1);

/// After a restart everyone comes back at once, and whoever finds no room loses a second.
const BACKLOG: u32 = 4096;

pub fn bind(address: SocketAddr) -> std::io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // For a restart on the same port. On Windows it would let another program take the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

/// What is served on one port, and how.
pub struct HttpServer {
    pub router: Router,
    pub limits: Arc<Limits>,
    pub shutdown: Shutdown,
    pub tls: Option<Tls>,
    pub trusted_proxies: Vec<IpNet>,
    /// How long a connection may wait for its next request.
    pub keep_alive: Duration,
}

impl HttpServer {
    /// Serves until the server is told to stop.
    pub async fn serve(self, listener: TcpListener) {
        let server = Arc::new(self);
        while let Some(accepted) =
            server.shutdown.stopping.run_until_cancelled(listener.accept()).await
        {
            match accepted {
                Ok((stream, peer)) => {
                    let permit = server.count_connection(peer.ip());
                    server.shutdown.clients.spawn(server.clone().handle_connection(
                        stream,
                        peer.ip(),
                        permit,
                    ));
                }
                Err(error) => {
                    // Most likely there are no file descriptors left, which closing sockets will cure.
                    tracing::warn!(%error, "cannot accept a connection");
                    tokio::time::sleep(Duration::from_millis(100)).await;
                }
            }
        }
    }

    async fn handle_connection(
        self: Arc<Self>,
        stream: TcpStream,
        peer: IpAddr,
        permit: Result<Option<CapPermit>, Problem>,
    ) {
        // It fails only on a connection that is gone already.
        let _ = stream.set_nodelay(true);
        let serve = async {
            let refusal = permit.as_ref().err();
            match &self.tls {
                None => self.serve_http(stream, peer, refusal).await,
                // Boxed, or every plain connection would carry room for a TLS session.
                Some(tls) => Box::pin(self.serve_https(tls, stream, peer, refusal)).await,
            }
        };
        let time_limit = if permit.is_ok() { Duration::MAX } else { WAIT_TO_REFUSE };
        if let Ok(Err(error)) = timeout(time_limit, serve).await {
            tracing::debug!(%error, "a connection broke off");
        }
    }

    /// A proxy's connections are everybody's, so it has to limit them itself.
    fn count_connection(&self, peer: IpAddr) -> Result<Option<CapPermit>, Problem> {
        if self.trusted_proxies.iter().any(|network| network.contains(&peer.to_canonical())) {
            return Ok(None);
        }
        self.limits.acquire(Cap::Connections, Address::of(peer, &HeaderMap::new(), &[]))
    }

    async fn serve_https(
        &self,
        tls: &Tls,
        stream: TcpStream,
        peer: IpAddr,
        refusal: Option<&Problem>,
    ) -> Result<(), BoxError> {
        match self.shutdown.stopping.run_until_cancelled(tls.accept(stream)).await {
            Some(stream) => self.serve_http(stream?, peer, refusal).await,
            None => Ok(()),
        }
    }

    async fn serve_http(
        &self,
        stream: impl AsyncRead + AsyncWrite + Send + Unpin + 'static,
        peer: IpAddr,
        refusal: Option<&Problem>,
    ) -> Result<(), BoxError> {
        let mut stream = TimeoutStream::new(stream);
        stream.set_write_timeout(Some(WAIT_FOR_READER));
        let has_asked = &Notify::new();
        let service = service_fn(|mut request: Request<Incoming>| async move {
            has_asked.notify_one();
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
            .header_read_timeout(self.keep_alive)
            .serve_connection(TokioIo::new(Box::pin(stream)), service)
            .with_upgrades();
        let mut connection = pin!(connection);
        tokio::select! {
            ended = connection.as_mut() => return Ok(ended?),
            Err(late) = timeout(WAIT_FOR_FIRST_REQUEST, has_asked.notified()) => return Err(late.into()),
            () = self.shutdown.stopping.cancelled() => {}
        }
        connection.as_mut().graceful_shutdown();
        Ok(connection.await?)
    }
}
