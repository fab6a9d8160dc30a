//! The audit log. An entry commits with the deed that it records, so neither exists alone.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use crate::accounts::{Admin, UserId};
use crate::db::{On, sql};
use crate::matches::MatchId;
use crate::timestamp::Timestamp;

/// The length of the column.
pub const LONGEST_DETAIL: usize = 500;

/// Their names are a stored format.
#[derive(Clone, Copy, IntoStaticStr, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Action {
    CreateAdmin,
    Ban,
    Unban,
    Rename,
    ResetPassword,
    SetRole,
    AbortMatch,
    ResolveFeedback,
    ResolveReport,
    ExportCsv,
}

/// Something that an administrator did.
#[derive(Clone, Serialize, Deserialize)]
#[must_use]
pub struct Deed {
    /// With their nickname. `None` is the command line.
    admin: Option<(UserId, String)>,
    action: Action,
    user: Option<UserId>,
    match_id: Option<MatchId>,
    detail: Option<String>,
}

impl Deed {
    pub fn by(Admin(admin): &Admin, action: Action) -> Self {
        Self { admin: Some((admin.id, admin.nickname.clone())), ..Self::on_command_line(action) }
    }

    pub fn on_command_line(action: Action) -> Self {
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

    pub async fn log<'a>(self, on: impl Into<On<'a>>) -> sqlx::Result<()> {
        let (admin_id, admin) = self.admin.unzip();
        sql("INSERT INTO audit_log (created_at, admin_id, admin, action, user_id, match_id, detail)")
            .values([[
                Timestamp::now().into(),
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
}
