//! Who may see a tournament, and who may run it.

use crate::api::state::AppState;
use crate::base::ids::UserId;
use crate::base::problem::{Code, Result};
use crate::platform::db::Tx;
use crate::platform::limits::Limit;
use crate::store::clubs::leadership::Leadership;
use crate::store::clubs::log::{ClubAction, LogEntry};
use crate::store::clubs::rows as clubs;
use crate::store::tournaments::rows::{self, TournamentRow};
use crate::store::users::User;

/// A tournament that the viewer may see.
pub struct Access {
    pub row: TournamentRow,
    pub viewer: Option<UserId>,
    /// If the viewer leads the tournament's club.
    pub leadership: Option<Leadership>,
}

impl Access {
    pub async fn to(app: &AppState, id: &str, viewer: Option<&User>) -> Result<Self> {
        let row = rows::by_public_id(&app.db, id).await?;
        let leadership = match (&row.club_public_id, viewer) {
            (Some(club), Some(user)) => match clubs::of_member(&app.db, club, user.id).await {
                Err(problem) if problem.code == Code::NotFound => {
                    return Err(rows::no_such_tournament());
                }
                club => Leadership::check(club?, user.id).ok(),
            },
            (Some(_), None) => return Err(rows::no_such_tournament()),
            // An open tournament leads to strangers.
            (None, _) => viewer.map_or(Ok(()), User::check_not_child).map(|()| None)?,
        };
        Ok(Self { row, viewer: viewer.map(|user| user.id), leadership })
    }

    /// For a request that changes something.
    pub async fn to_change(app: &AppState, id: &str, user: &User) -> Result<Self> {
        app.limits.check(Limit::Command, user.id).await?;
        Self::to(app, id, Some(user)).await
    }

    pub async fn to_organise(app: &AppState, id: &str, user: &User) -> Result<Self> {
        let access = Self::to_change(app, id, user).await?;
        if !access.is_organiser() {
            let refusal = Code::Forbidden.because("this is for the tournament's organiser");
            return Err(refusal.with_reason("not_organiser"));
        }
        Ok(access)
    }

    /// In a club each leader is one, and someone who leads it no more is not.
    pub fn is_organiser(&self) -> bool {
        match self.row.club_id {
            Some(_) => self.leadership.is_some(),
            None => self.viewer == Some(self.row.organiser_id),
        }
    }

    /// An open tournament has no log.
    pub fn log(&self, action: ClubAction) -> Option<LogEntry> {
        self.leadership.as_ref().map(|leadership| leadership.log(action).with(&self.row.name))
    }
}

pub async fn commit(tx: Tx, entry: Option<LogEntry>) -> sqlx::Result<()> {
    match entry {
        Some(entry) => entry.commit_with(tx).await,
        None => tx.commit().await,
    }
}
