//! What every route shares.

use std::sync::Arc;

use tokio::sync::Notify;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::accounts::{AccessTokens, Activity, Passwords};
use crate::db::Db;
use crate::hub::Hub;
use crate::limits::Limits;
use crate::mail::Mailer;

pub type App = Arc<Services>;

pub struct Services {
    pub db: Db,
    pub hub: Arc<dyn Hub>,
    pub tokens: AccessTokens,
    pub passwords: Passwords,
    pub activity: Activity,
    pub limits: Limits,
    pub mailer: Option<Mailer>,
    /// These only hurry their tasks, which also look into the database by themselves.
    pub new_ticket: Notify,
    pub new_review: Notify,
    /// Cancelled when the server is told to stop.
    pub stopping: CancellationToken,
    /// The connections, requests and sockets that a stopping server waits for.
    pub clients: TaskTracker,
}
