//! Starting the server, and stopping it.

use std::io::{ErrorKind, Write};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use tokio::net::{TcpListener, TcpSocket};
use tokio::sync::Notify;
use tokio::time::{interval, timeout};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::accounts::{self, AccessTokens, Activity, Passwords};
use crate::app::{App, Services};
use crate::cluster::{self, ClusterHub, Node};
use crate::db::{self, Db};
use crate::http::{self, Port, Tls};
use crate::hub::{Hub, LocalHub};
use crate::limits::{Limits, Overload};
use crate::matches::Runner;
use crate::monitoring::Metrics;
use crate::settings::Settings;
use crate::{matches, queue, stats};

/// Together these stay under the ten seconds that a container gets before it is killed.
const WAIT_FOR_CLIENTS: Duration = Duration::from_secs(4);
const WAIT_FOR_STORE: Duration = Duration::from_secs(4);

/// After a restart everyone comes back at once, and whoever finds no room loses a second.
const BACKLOG: u32 = 4096;

pub async fn run(settings: Settings) -> Result<(), String> {
    // A bad edit to the catalogue must stop the start, and not the first match that needs a card.
    game_core::cards::catalogue();
    // Each player holds a socket, and many systems allow a process only 1,024 files unless it asks.
    if let Err(error) = rlimit::increase_nofile_limit(u64::MAX) {
        tracing::warn!(%error, "cannot raise the limit on open files");
    }
    // The port comes first: a second server started by mistake must not touch the first one's data.
    let (listener, address) = listen(settings.listen, "AMBUSH_LISTEN (--listen)")?;
    let mut monitoring = None;
    if let Some(wanted) = settings.metrics_listen {
        let port = listen(wanted, "AMBUSH_METRICS_LISTEN (--metrics-listen)")?;
        monitoring = Some((port, Metrics::start_recording()?));
    }
    let tls = settings.tls.as_ref().map(Tls::load).transpose()?;
    let db = match settings.redis {
        Some(_) => db::open_with(&settings.database, cluster::LONGEST_SILENCE).await?,
        None => db::open(&settings.database).await?,
    };
    let tokens = AccessTokens::load(&db, &settings).await;
    let tokens = tokens.map_err(|error| settings.database.cannot_write(&error))?;
    let told_to_stop = stop_signal().map_err(|error| format!("cannot catch signals: {error}"))?;
    let (hub, limits) = start_matches(&db, &settings).await?;
    let app = Arc::new(Services {
        db,
        hub,
        tokens,
        passwords: Passwords::new(),
        activity: Activity::default(),
        limits,
        mailer: settings.mailer.clone(),
        new_ticket: Notify::new(),
        new_review: Notify::new(),
        stopping: CancellationToken::new(),
        clients: TaskTracker::new(),
    });
    start_chores(&app, settings.guests_stay);
    if let Some(((listener, address), metrics)) = monitoring {
        let router = metrics.router(app.clone());
        let port = Port { app: app.clone(), router, tls: None, trusted_proxies: Vec::new() };
        app.clients.spawn(port.serve(listener));
        tracing::info!(%address, "serving metrics");
    }
    let router = http::router(app.clone(), &settings);
    let trusted_proxies = settings.trusted_proxies.clone();
    app.clients.spawn(Port { app: app.clone(), router, tls, trusted_proxies }.serve(listener));
    tracing::info!(%address, database = %settings.database, "serving");
    announce(address, &settings);

    told_to_stop.await;
    tracing::info!("stopping");
    app.stopping.cancel();
    app.clients.close();
    if timeout(WAIT_FOR_CLIENTS, app.clients.wait()).await.is_err() {
        tracing::warn!("cut off the clients that were too slow to leave");
    }
    let flush = async {
        let online_elsewhere = app.hub.stop().await;
        app.activity.flush(&app.db).await;
        let _ = stats::note_online(&app.db, online_elsewhere).await;
        app.db.close().await;
    };
    if timeout(WAIT_FOR_STORE, flush).await.is_err() {
        tracing::warn!("the database did not answer; every acknowledged move was stored before");
    }
    Ok(())
}

/// Joins the other nodes, or without Redis takes everything over.
async fn start_matches(db: &Db, settings: &Settings) -> Result<(Arc<dyn Hub>, Limits), String> {
    let unusable = |error| settings.database.cannot_write(&error);
    let (node, incoming) = match &settings.redis {
        Some(redis) => Some(Node::join(db, &settings.database, redis).await?).unzip(),
        None => cluster::dismiss_all(db).await.map(|()| (None, None)).map_err(unusable)?,
    };
    let (overload, public_url) = (Arc::new(Overload::default()), settings.public_url.clone());
    let limits = Limits::new(settings.rate_limit, overload.clone(), node.clone());
    let runner = Runner::start(db.clone(), node.clone(), overload, settings.pace, public_url);
    let runner = runner.await.map_err(unusable)?;
    Ok(match node.zip(incoming) {
        Some((node, incoming)) => (ClusterHub::start(node, incoming, runner), limits),
        None => (Arc::new(LocalHub::new(runner)), limits),
    })
}

/// Gives the address too, whose port the system may have chosen.
fn listen(address: SocketAddr, setting: &str) -> Result<(TcpListener, SocketAddr), String> {
    let bound = bind(address);
    bound.and_then(|listener| listener.local_addr().map(|at| (listener, at))).map_err(|error| {
        let cure = match error.kind() {
            ErrorKind::AddrInUse => "stop the program that uses the port, or choose another",
            ErrorKind::PermissionDenied => "choose a port above 1023",
            _ => "choose an address of this machine",
        };
        format!("cannot listen on {address}: {error}; {cure} with {setting}")
    })
}

fn bind(address: SocketAddr) -> std::io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // For a restart on the same port. On Windows it would let another program take the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

fn announce(address: SocketAddr, settings: &Settings) {
    let scheme = if settings.tls.is_some() { "https" } else { "http" };
    let url = |ip: IpAddr| format!("{scheme}://{}", SocketAddr::new(ip, address.port()));
    let everywhere = address.ip().is_unspecified();
    let here = url(if everywhere { Ipv4Addr::LOCALHOST.into() } else { address.ip() });
    let from_phone = if let Some(public_url) = &settings.public_url {
        format!("open {public_url}")
    } else if address.ip().is_loopback() {
        format!("restart with --listen 0.0.0.0:{}", address.port())
    } else if everywhere {
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
        let outward = interfaces.iter().filter(|port| !port.is_loopback() && port.ip().is_ipv4());
        let urls: Vec<String> = outward.map(|port| url(port.ip())).collect();
        if urls.is_empty() {
            "connect this machine to a network first".to_owned()
        } else {
            format!("open {} on the same network", urls.join(" or "))
        }
    } else {
        format!("open {here} on the same network")
    };
    // Whoever started us may have closed the pipe, which is no reason to stop serving.
    let _ = writeln!(std::io::stdout(), "Play at {here}\nTo play from a phone, {from_phone}");
}

/// Starts listening at once, so that a signal just after the announcement is not fatal.
#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}

/// Each has a task of its own, so that a long one holds no other up.
fn start_chores(app: &App, guests_stay: Duration) {
    fn start(app: &App, chore: impl Future<Output = ()> + Send + 'static) {
        tokio::spawn(app.stopping.clone().run_until_cancelled_owned(chore));
    }
    start(app, queue::make_matches(app.clone()));
    start(app, matches::review_matches(app.clone()));
    start(app, accounts::clean_up(app.clone(), guests_stay));
    start(app, stats::keep_digests(app.clone()));
    start(app, stats::keep_noting_online(app.clone()));
    tokio::spawn(keep_house(app.clone()));
}

/// It stops only between its steps, as one that is cut short would lose the activity in its hands.
async fn keep_house(app: App) {
    let mut often = interval(Duration::from_secs(2));
    let mut each_minute = interval(Duration::from_secs(60));
    loop {
        tokio::select! {
            () = app.stopping.cancelled() => return,
            _ = often.tick() => app.activity.flush(&app.db).await,
            _ = each_minute.tick() => app.limits.forget_idle(),
        }
    }
}
