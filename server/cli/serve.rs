//! Starting the server, and stopping it.

use std::io::{ErrorKind, Write};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use tokio::net::TcpListener;
use tokio::time::timeout;

use super::settings::Settings;
use crate::api::router;
use crate::api::routes::metrics;
use crate::api::state::AppState;
use crate::live::hub::{ClusterHub, Hub, LocalHub};
use crate::live::runner::Runner;
use crate::platform::cluster;
use crate::platform::db::{self, Db};
use crate::platform::http::{HttpServer, Tls, bind};
use crate::platform::limits::{Limits, Overload};
use crate::platform::monitoring::Metrics;
use crate::platform::passwords::Passwords;
use crate::platform::shutdown::{Shutdown, stop_signal};
use crate::platform::tokens::AccessTokens;
use crate::platform::work_pool::WorkPool;
use crate::services::admission::Admission;
use crate::services::jobs::BackgroundJobs;
use crate::store::activity::Activity;
use crate::store::play_time::PlayTime;
use crate::store::{matches, nicknames, stats};

/// Together these stay under the ten seconds that a container gets before it is killed.
const WAIT_FOR_CLIENTS: Duration = Duration::from_secs(4);
const WAIT_FOR_STORE: Duration = Duration::from_secs(4);
/// So many jobs may wait for each core that does heavy work.
const HEAVY_WORK_QUEUE: usize = 64;

/// Serves until the process is told to stop.
pub async fn run(settings: Settings) -> Result<(), String> {
    run_until(&settings, stop_signal, |address| announce(address, &settings)).await
}

/// `listen_for_stop` is called once the database is open, so that a signal can still end a long
/// migration. `on_ready` is given the address once requests are served.
pub async fn run_until<Stop: Future<Output = ()>>(
    settings: &Settings,
    listen_for_stop: impl FnOnce() -> std::io::Result<Stop>,
    on_ready: impl FnOnce(SocketAddr),
) -> Result<(), String> {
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
    let key = settings.jwt_secret.as_deref();
    let tokens = AccessTokens::load(&db, key, settings.access_token_lifetime).await;
    let tokens = tokens.map_err(|error| settings.database.cannot_write(&error))?;
    let told_to_stop =
        listen_for_stop().map_err(|error| format!("cannot catch signals: {error}"))?;
    let mut told_to_stop = pin!(told_to_stop);
    if settings.redis.is_some() {
        tokio::select! {
            waited = cluster::wait_for_older_nodes(&db) => {
                waited.map_err(|error| settings.database.cannot_write(&error))?;
            }
            () = &mut told_to_stop => return Ok(()),
        }
    }
    nicknames::fill_skeletons(&db).await.map_err(|error| settings.database.cannot_write(&error))?;
    let (hub, limits) = start_matches(&db, settings).await?;
    let (activity, shutdown) = (Arc::new(Activity::default()), Shutdown::default());
    let play_time = Arc::new(PlayTime::default());
    let jobs = BackgroundJobs {
        db: db.clone(),
        hub: hub.clone(),
        activity: activity.clone(),
        play_time: play_time.clone(),
        limits: limits.clone(),
        guest_lifetime: settings.guest_lifetime,
        stopping: shutdown.stopping.clone(),
    };
    let app = Arc::new(AppState {
        admission: Admission::new(db.clone(), limits.clone(), play_time.clone()),
        db,
        hub,
        tokens,
        passwords: Passwords::new(),
        heavy_work: WorkPool::new(HEAVY_WORK_QUEUE),
        activity,
        play_time,
        limits,
        mailer: settings.mailer.clone(),
        jobs: jobs.start(),
        shutdown,
    });
    let serve = |listener, router, tls, trusted_proxies| {
        let (limits, shutdown) = (app.limits.clone(), app.shutdown.clone());
        let server = HttpServer { router, limits, shutdown, tls, trusted_proxies };
        app.shutdown.clients.spawn(server.serve(listener));
    };
    if let Some(((listener, address), recorder)) = monitoring {
        serve(listener, metrics::router(recorder, app.hub.clone()), None, Vec::new());
        tracing::info!(%address, "serving metrics");
    }
    let public_url = settings.public_url.as_deref();
    let router = router::router(app.clone(), public_url, &settings.allowed_origins);
    serve(listener, router, tls, settings.trusted_proxies.clone());
    tracing::info!(%address, database = %settings.database, "serving");
    on_ready(address);

    told_to_stop.await;
    stop(&app).await;
    Ok(())
}

async fn stop(app: &AppState) {
    tracing::info!("stopping");
    app.shutdown.stopping.cancel();
    app.shutdown.clients.close();
    if timeout(WAIT_FOR_CLIENTS, app.shutdown.clients.wait()).await.is_err() {
        tracing::warn!("cut off the clients that were too slow to leave");
    }
    let flush = async {
        let online_elsewhere = app.hub.stop().await;
        app.activity.flush(&app.db).await;
        app.play_time.flush(&app.db).await;
        let _ = stats::note_online(&app.db, online_elsewhere).await;
        app.db.close().await;
    };
    if timeout(WAIT_FOR_STORE, flush).await.is_err() {
        tracing::warn!("the database did not answer; every acknowledged move was stored before");
    }
}

/// Joins the other nodes, or without Redis takes everything over.
async fn start_matches(
    db: &Db,
    settings: &Settings,
) -> Result<(Arc<dyn Hub>, Arc<Limits>), String> {
    let unusable = |error| settings.database.cannot_write(&error);
    let (node, incoming) = match &settings.redis {
        Some(redis) => {
            Some(cluster::join(db, &settings.database, redis, matches::FREE_MATCHES).await?).unzip()
        }
        None => cluster::remove_all_nodes(db).await.map(|()| (None, None)).map_err(unusable)?,
    };
    let (overload, public_url) = (Arc::new(Overload::default()), settings.public_url.clone());
    let limits = Arc::new(Limits::new(settings.rate_limit, overload.clone(), node.clone()));
    let runner = Runner::start(db.clone(), node.clone(), overload, settings.timings, public_url);
    let runner = runner.await.map_err(unusable)?;
    Ok(match node.zip(incoming) {
        Some((node, incoming)) => (ClusterHub::start(db.clone(), node, incoming, runner), limits),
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
