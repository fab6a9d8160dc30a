//! Starting the server, and stopping it.

use std::io::ErrorKind;
use std::net::SocketAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use tokio::net::TcpListener;
use tokio::time::timeout;
use tokio_util::task::AbortOnDropHandle;

use super::announcement::announce;
use super::settings::Settings;
use crate::api::router;
use crate::api::routes::metrics;
use crate::api::state::AppState;
use crate::base::cores::RequestThreads;
use crate::live::hub::{ClusterHub, Hub, LocalHub};
use crate::live::runner::Runner;
use crate::platform::cluster;
use crate::platform::db::{self, Db, SoleServer};
use crate::platform::http::{Acme, HttpServer, Tls, bind, redirect_to_https};
use crate::platform::limits::{Limits, Overload};
use crate::platform::monitoring::Metrics;
use crate::platform::passwords::Passwords;
use crate::platform::push::PushClient;
use crate::platform::shutdown::{Shutdown, stop_signal};
use crate::platform::sign_in_codes::SignInCodes;
use crate::platform::tokens::AccessTokens;
use crate::platform::work_pool::WorkPool;
use crate::services::admission::Admission;
use crate::services::jobs::BackgroundJobs;
use crate::services::tournaments::Director;
use crate::store::activity::Activity;
use crate::store::play_time::PlayTime;
use crate::store::{matches, nicknames, stats};

/// Together these stay under the ten seconds that a container gets before it is killed.
const WAIT_FOR_CLIENTS: Duration = Duration::from_secs(4);
const WAIT_FOR_STORE: Duration = Duration::from_secs(4);
/// So many jobs may wait for each core that does heavy work.
const HEAVY_WORK_QUEUE: usize = 64;
/// As many as a tournament may have players.
const STANDINGS_QUEUE: usize = 1_000;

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
    let plain_port = settings.redirect_listen;
    let plain_port = plain_port
        .map(|at| listen(at, "AMBUSH_REDIRECT_LISTEN (--redirect-listen)"))
        .transpose()?;
    let tls = settings.tls.as_ref().map(Tls::load).transpose()?;
    let request_threads =
        RequestThreads::start().map_err(|error| format!("cannot start threads: {error}"))?;
    let (db, mut claim_lost) = open_database(settings).await?;
    let keys = Keys::load(&db, settings).await?;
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
    let app = start_app(db, keys, &request_threads, settings).await?;
    let serve = |listener, router, tls, trusted_proxies| {
        let (limits, shutdown) = (app.limits.clone(), app.shutdown.clone());
        let server = HttpServer {
            router,
            limits,
            shutdown,
            tls,
            trusted_proxies,
            keep_alive: settings.keep_alive,
        };
        app.shutdown.clients.spawn(server.serve(listener));
    };
    if let Some(((listener, address), recorder)) = monitoring {
        serve(listener, metrics::router(recorder, app.hub.clone()), None, Vec::new());
        tracing::info!(%address, "serving metrics");
    }
    // Only now, as the authority asks back at once.
    let (acme, own_tls) = settings.acme.as_ref().map(Acme::start).transpose()?.unzip();
    if let Some(((listener, _), site)) = plain_port.zip(settings.public_url.clone()) {
        serve(listener, redirect_to_https(site, acme), None, Vec::new());
    }
    let public_url = settings.public_url.as_deref();
    let router = router::router(app.clone(), public_url, &settings.allowed_origins);
    serve(listener, router, tls.or(own_tls), settings.trusted_proxies.clone());
    tracing::info!(%address, database = %settings.database, "serving");
    on_ready(address);

    let outcome = tokio::select! {
        () = told_to_stop => Ok(()),
        _ = &mut claim_lost => Err(settings.database.in_use()),
    };
    stop(&app).await;
    outcome
}

/// All that is made from the site's stored secrets.
struct Keys {
    tokens: AccessTokens,
    push: Arc<PushClient>,
    sign_in_codes: SignInCodes,
}

impl Keys {
    async fn load(db: &Db, settings: &Settings) -> Result<Self, String> {
        let unusable = |error| settings.database.cannot_write(&error);
        let (key, lifetime) = (settings.jwt_secret.as_deref(), settings.access_token_lifetime);
        let site = settings.public_url.as_deref();
        Ok(Self {
            tokens: AccessTokens::load(db, key, lifetime).await.map_err(unusable)?,
            push: Arc::new(PushClient::load(db, &settings.push_services, site).await?),
            sign_in_codes: SignInCodes::load(db).await.map_err(unusable)?,
        })
    }
}

/// Starts the matches and the background jobs, and gives what the routes share.
async fn start_app(
    db: Db,
    keys: Keys,
    request_threads: &RequestThreads,
    settings: &Settings,
) -> Result<Arc<AppState>, String> {
    let Keys { tokens, push, sign_in_codes } = keys;
    let live_db = db::for_live_matches(&db);
    let (hub, limits) = start_matches(&live_db, settings).await?;
    let (activity, shutdown) = (Arc::new(Activity::default()), Shutdown::default());
    let play_time = Arc::new(PlayTime::default());
    let director =
        Arc::new(Director { db: db.clone(), hub: hub.clone(), play_time: play_time.clone() });
    let jobs = BackgroundJobs {
        db: db.clone(),
        hub: hub.clone(),
        activity: activity.clone(),
        play_time: play_time.clone(),
        limits: limits.clone(),
        push: push.clone(),
        director: director.clone(),
        request_threads: request_threads.handle(),
        guest_lifetime: settings.guest_lifetime,
        stopping: shutdown.stopping.clone(),
    };
    Ok(Arc::new(AppState {
        admission: Admission::new(db.clone(), limits.clone(), play_time.clone()),
        db,
        live_db,
        hub,
        tokens,
        request_threads: request_threads.handle(),
        passwords: Passwords::new(),
        sign_in_codes,
        director,
        heavy_work: WorkPool::new(HEAVY_WORK_QUEUE),
        standings_work: WorkPool::new(STANDINGS_QUEUE),
        activity,
        play_time,
        limits,
        mailer: settings.mailer.clone(),
        push,
        jobs: jobs.start(),
        shutdown,
    }))
}

/// The task that comes with it keeps other servers out, and ends if one has got in even so.
async fn open_database(settings: &Settings) -> Result<(Db, AbortOnDropHandle<()>), String> {
    let location = &settings.database;
    if settings.redis.is_some() {
        SoleServer::check_absent(location).await?;
        let db = db::open_with(location, cluster::LONGEST_SILENCE).await?;
        return Ok((db, AbortOnDropHandle::new(tokio::spawn(std::future::pending()))));
    }
    let mut claim = SoleServer::claim(location).await?;
    let keeping = AbortOnDropHandle::new(tokio::spawn(async move { claim.until_lost().await }));
    let db = db::open(location).await?;
    match cluster::remove_all_nodes(&db).await {
        Ok(true) => Ok((db, keeping)),
        Ok(false) => Err(location.in_use()),
        Err(error) => Err(location.cannot_write(&error)),
    }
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
        app.live_db.close().await;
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
        None => (None, None),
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
