//! Subscribing a device to Web Push.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::accounts::pin_proof;
use crate::api::body::Body;
use crate::api::caller::Caller;
use crate::api::state::AppState;
use crate::base::problem::Result;
use crate::base::quiet_hours::QuietHours;
use crate::base::time_zone;
use crate::platform::limits::Limit;
use crate::platform::push::{DeviceKeys, PushClient};
use crate::store::push::subscriptions::{self, Language, NewSubscription, PushPreferences};
use crate::store::users;

#[derive(Serialize, ToSchema)]
pub struct PushKey {
    /// A browser's `applicationServerKey`, in base64url.
    public_key: String,
}

/// The key with which a browser subscribes
#[utoipa::path(get, path = "/push/key", tag = "notifications",
    responses((status = OK, body = PushKey)))]
pub async fn get_push_key(State(app): State<Arc<AppState>>) -> Json<PushKey> {
    Json(PushKey { public_key: app.push.public_key().to_owned() })
}

#[derive(Serialize, ToSchema)]
pub struct PushStatus {
    subscribed: bool,
    #[serde(flatten)]
    preferences: PushPreferences,
}

/// Whether this session is subscribed, and its quiet hours
#[utoipa::path(get, path = "/me/push", tag = "notifications", security(("token" = [])),
    responses((status = OK, body = PushStatus)))]
pub async fn get_push(
    State(app): State<Arc<AppState>>,
    caller: Caller,
) -> Result<Json<PushStatus>> {
    let stored = subscriptions::of_session(&app.db, &caller.session).await?;
    Ok(Json(PushStatus { subscribed: stored.is_some(), preferences: stored.unwrap_or_default() }))
}

/// Both are in base64url.
#[derive(Deserialize, ToSchema)]
pub struct PushKeys {
    p256dh: String,
    auth: String,
}

/// `endpoint` and `keys` are as a browser's `PushSubscription.toJSON()` gives them.
#[derive(Deserialize, ToSchema)]
pub struct PushForm {
    endpoint: String,
    keys: PushKeys,
    /// The default is `en`.
    language: Option<Language>,
    /// That of the quiet hours, such as `Asia/Shanghai` or `+08:00`. The default is UTC.
    time_zone: Option<String>,
    /// Such as `21:00`. Leave both out for no quiet hours.
    quiet_from: Option<String>,
    /// Such as `08:00`. What is still unread is sent then.
    quiet_until: Option<String>,
    /// The parent's, which child mode needs.
    pin: Option<String>,
}

impl PushForm {
    fn subscription(&self, client: &PushClient) -> Result<NewSubscription> {
        let (_, time_zone) = time_zone::parse(self.time_zone.as_deref().unwrap_or("UTC"))?;
        let (from, until) = (self.quiet_from.as_deref(), self.quiet_until.as_deref());
        Ok(NewSubscription {
            endpoint: client.check_endpoint(&self.endpoint)?,
            keys: DeviceKeys::parse(&self.keys.p256dh, &self.keys.auth)?,
            language: self.language.unwrap_or_default(),
            quiet_hours: QuietHours::parse(from, until, &time_zone)?,
            time_zone,
        })
    }
}

/// Subscribe this session, or change its subscription
///
/// It ends with the session, and when child mode begins.
#[utoipa::path(put, path = "/me/push", tag = "notifications", security(("token" = [])),
    request_body = PushForm, responses((status = OK, body = PushStatus)))]
pub async fn put_push(
    State(app): State<Arc<AppState>>,
    caller: Caller,
    Body(form): Body<PushForm>,
) -> Result<Json<PushStatus>> {
    app.limits.check(Limit::Command, caller.user.id).await?;
    let has_pin = pin_proof::check_if_child(&app, &caller.user, form.pin.as_deref()).await?;
    let subscription = form.subscription(&app.push)?;
    let mut tx = app.db.begin().await?;
    let user = users::lock(&mut tx, &caller.user.public_id).await?;
    if !has_pin {
        user.check_not_child()?;
    }
    subscriptions::put(&mut tx, user.id, &caller.session, subscription).await?;
    tx.commit().await?;
    get_push(State(app), caller).await
}

/// End this session's subscription
#[utoipa::path(delete, path = "/me/push", tag = "notifications", security(("token" = [])),
    responses((status = NO_CONTENT)))]
pub async fn delete_push(State(app): State<Arc<AppState>>, caller: Caller) -> Result<StatusCode> {
    app.limits.check(Limit::Command, caller.user.id).await?;
    subscriptions::delete_of_session(&app.db, &caller.session).await?;
    Ok(StatusCode::NO_CONTENT)
}
