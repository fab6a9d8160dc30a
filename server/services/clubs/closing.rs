//! Deleting a pupil, closing a club, and what becomes of the clubs of a leader who goes.

use crate::base::ids::{ClubId, UserId};
use crate::base::problem::{Code, Problem, Result};
use crate::live::hub::Hub;
use crate::platform::db::Db;
use crate::services::interventions;
use crate::store::clubs::log::{ClubAction, LogEntry};
use crate::store::clubs::members::{self, ClubMember};
use crate::store::clubs::pupils;
use crate::store::clubs::rows::{self, ClubRole};
use crate::store::tournaments;
use crate::store::users::{self, User};

/// As a user deletes their own account.
pub async fn delete_pupil(
    db: &Db,
    hub: &dyn Hub,
    club: ClubId,
    leader: UserId,
    pupil: &ClubMember,
) -> Result<()> {
    pupil.check_is_pupil()?;
    interventions::give_up_all(db, hub, &users::by_id(db, pupil.id).await?).await?;
    let mut tx = rows::begin(db, club).await?;
    // A parent may have taken the account over meanwhile.
    members::one(&mut tx, club, &pupil.user_id).await?.check_is_pupil()?;
    let user = users::lock(&mut tx, &pupil.user_id).await?;
    LogEntry::new(club, leader, ClubAction::DeletePupil).to([user.id]).store(&mut tx).await?;
    Ok(interventions::erase_user(hub, tx, &user).await?)
}

pub fn has_pupils() -> Problem {
    let detail = "the club has pupils; hand them to their parents, or have them deleted with it";
    Code::Stale.because(detail).with_reason("has_pupils")
}

/// Deletes the club with its pupils and tournaments. If it is cut short, it can be done again.
pub async fn close(db: &Db, hub: &dyn Hub, club: ClubId, leader: UserId) -> Result<()> {
    for pupil in pupils::all(db, club).await? {
        delete_pupil(db, hub, club, leader, &pupil).await?;
    }
    tournaments::rows::delete_those_of(db, club).await?;
    let mut tx = rows::begin(db, club).await?;
    let remaining = members::all(&mut tx, club).await?;
    if remaining.iter().any(|member| member.role == ClubRole::Pupil) {
        return Err(has_pupils());
    }
    rows::delete(&mut tx, club).await?;
    tx.commit().await?;
    remaining.iter().for_each(|member| hub.notifier().announce(&member.user_id));
    Ok(())
}

/// For a user who is deleting their account. A club that they alone lead closes, but its pupils must
/// not go unnoticed. Only a banned leader, who can do nothing about them, takes them along.
pub async fn give_up_leading(db: &Db, hub: &dyn Hub, user: &User) -> Result<()> {
    let led = members::clubs_led_by(db, user.id).await?;
    for &club in &led {
        if user.banned_at.is_none()
            && members::count(db, club, &[ClubRole::Leader]).await? == 1
            && members::count(db, club, &[ClubRole::Pupil]).await? > 0
        {
            return Err(members::last_leader());
        }
    }
    for club in led {
        let mut tx = rows::begin(db, club).await?;
        if members::count(&mut tx, club, &[ClubRole::Leader]).await? > 1 {
            members::remove(&mut tx, club, user.id).await?;
            tx.commit().await?;
            continue;
        }
        let has_pupils = members::count(&mut tx, club, &[ClubRole::Pupil]).await? > 0;
        drop(tx);
        // The other leader may have gone just now.
        if has_pupils && user.banned_at.is_none() {
            return Err(members::last_leader());
        }
        close(db, hub, club, user.id).await?;
    }
    Ok(())
}
