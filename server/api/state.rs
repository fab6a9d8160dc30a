//! What every route shares. The layers below are handed only the fields that they use.

use std::sync::Arc;

use crate::live::hub::Hub;
use crate::platform::db::Db;
use crate::platform::limits::Limits;
use crate::platform::mail::Mailer;
use crate::platform::passwords::Passwords;
use crate::platform::push::PushClient;
use crate::platform::shutdown::Shutdown;
use crate::platform::sign_in_codes::SignInCodes;
use crate::platform::tokens::AccessTokens;
use crate::platform::work_pool::WorkPool;
use crate::services::admission::Admission;
use crate::services::jobs::JobSignals;
use crate::services::tournaments::Director;
use crate::store::activity::Activity;
use crate::store::play_time::PlayTime;

pub struct AppState {
    pub db: Db,
    /// The same database, through the connections that are kept for what a move needs.
    pub live_db: Db,
    pub hub: Arc<dyn Hub>,
    pub tokens: AccessTokens,
    pub request_threads: tokio::runtime::Handle,
    pub passwords: Passwords,
    pub sign_in_codes: SignInCodes,
    /// For what takes a core for a while, other than passwords.
    pub heavy_work: WorkPool,
    /// Apart from that, since all of a tournament's players may ask at once.
    pub standings_work: WorkPool,
    pub admission: Admission,
    pub director: Arc<Director>,
    pub activity: Arc<Activity>,
    pub play_time: Arc<PlayTime>,
    pub limits: Arc<Limits>,
    pub mailer: Option<Mailer>,
    pub push: Arc<PushClient>,
    pub jobs: JobSignals,
    pub shutdown: Shutdown,
}
