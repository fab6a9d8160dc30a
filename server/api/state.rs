//! What every route shares. The layers below are handed only the fields that they use.

use std::sync::Arc;

use crate::live::hub::Hub;
use crate::platform::db::Db;
use crate::platform::limits::Limits;
use crate::platform::mail::Mailer;
use crate::platform::passwords::Passwords;
use crate::platform::shutdown::Shutdown;
use crate::platform::tokens::AccessTokens;
use crate::services::jobs::JobSignals;
use crate::store::activity::Activity;

pub struct AppState {
    pub db: Db,
    pub hub: Arc<dyn Hub>,
    pub tokens: AccessTokens,
    pub passwords: Passwords,
    pub activity: Arc<Activity>,
    pub limits: Arc<Limits>,
    pub mailer: Option<Mailer>,
    pub jobs: JobSignals,
    pub shutdown: Shutdown,
}
