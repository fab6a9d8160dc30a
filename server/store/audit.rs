//! The audit log. An entry commits with the change that it records, so neither exists alone.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;
use utoipa::ToSchema;

use super::page::{Page, Paging};
use super::users::User;
use crate::base::ids::{MatchId, UserId};
use crate::base::problem::Result;
use crate::base::time::{self, Timestamp};
use crate::platform::db::{Db, DbOrTx, Tx, sql};

/// The length of the column.
pub const LONGEST_DETAIL: usize = 500;

// The names are a stored format.
/// What an administrator did.
#[derive(Clone, Copy, IntoStaticStr, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum AuditAction {
    CreateAdmin,
    Ban,
    Unban,
    Rename,
    ResetPassword,
    SetRole,
    AbortMatch,
    ResolveFeedback,
    ResolveReport,
    ReopenFeedback,
    ReopenReport,
    ExportCsv,
    UnlockName,
    ResetPin,
    ChangeSite,
    AllowClubs,
    DisallowClubs,
}

/// Something that an administrator did.
#[derive(Clone, Serialize, Deserialize)]
#[must_use]
pub struct AuditEntry {
    /// With their nickname. `None` is the command line.
    admin: Option<(UserId, String)>,
    action: AuditAction,
    user: Option<UserId>,
    match_id: Option<MatchId>,
    detail: Option<String>,
}

impl AuditEntry {
    pub fn by(admin: &User, action: AuditAction) -> Self {
        Self { admin: Some((admin.id, admin.nickname.clone())), ..Self::on_command_line(action) }
    }

    pub fn on_command_line(action: AuditAction) -> Self {
        Self { admin: None, action, user: None, match_id: None, detail: None }
    }

    pub fn to(self, user: impl Into<Option<UserId>>) -> Self {
        Self { user: user.into(), ..self }
    }

    pub fn in_match(self, id: MatchId) -> Self {
        Self { match_id: Some(id), ..self }
    }

    pub fn with(self, detail: impl Into<String>) -> Self {
        Self { detail: Some(detail.into()), ..self }
    }

    pub async fn store<'a>(self, on: impl Into<DbOrTx<'a>>) -> sqlx::Result<()> {
        let (admin_id, admin) = self.admin.unzip();
        sql("INSERT INTO audit_log (created_at, admin_id, admin, action, user_id, match_id, detail)")
            .values([[
                time::now().into(),
                admin_id.into(),
                admin.into(),
                <&str>::from(self.action).into(),
                self.user.into(),
                self.match_id.into(),
                self.detail.into(),
            ]])
            .execute(on)
            .await
            .map(drop)
    }

    pub async fn commit_with(self, mut tx: Tx) -> sqlx::Result<()> {
        self.store(&mut tx).await?;
        tx.commit().await
    }
}

#[derive(Serialize, ToSchema, sqlx::FromRow)]
#[schema(as = AuditEntry)]
pub struct AuditLine {
    id: i64,
    #[schema(value_type = String, format = DateTime)]
    created_at: Timestamp,
    /// Null for the command line, and once that administrator has been deleted.
    #[schema(required)]
    admin_id: Option<String>,
    /// Their nickname at the time; null for the command line.
    #[schema(required)]
    admin: Option<String>,
    #[schema(value_type = AuditAction)]
    action: String,
    /// Whom it was done to, unless they have been deleted.
    #[schema(required)]
    user_id: Option<String>,
    #[schema(required)]
    nickname: Option<String>,
    #[serde(rename = "match")]
    #[schema(required)]
    match_id: Option<String>,
    /// Such as a ban's reason, or the old and the new nickname.
    #[schema(required)]
    detail: Option<String>,
}

/// Newest first.
pub async fn list(db: &Db, paging: &Paging) -> Result<Page<AuditLine>> {
    let query = sql("SELECT l.id, l.created_at, a.public_id AS admin_id, l.admin, l.action,")
        .push("u.public_id AS user_id, u.nickname, m.public_id AS match_id, l.detail")
        .push("FROM audit_log l LEFT JOIN matches m ON m.id = l.match_id")
        .push("LEFT JOIN users a ON a.id = l.admin_id AND a.deleted_at IS NULL")
        .push("LEFT JOIN users u ON u.id = l.user_id AND u.deleted_at IS NULL")
        .push_some("WHERE l.id < ?", paging.cursor_number()?)
        .push("ORDER BY l.id DESC LIMIT ?")
        .bind(paging.rows_to_fetch());
    Ok(paging.page(query.all(db).await?, |entry: &AuditLine| &entry.id))
}
