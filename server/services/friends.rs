//! Changing how two users stand with each other, and telling their devices and matches.

use super::interventions;
use crate::base::problem::Result;
use crate::live::hub::Hub;
use crate::platform::db::Db;
use crate::store::blocks;
use crate::store::friendships::{self, Asker, Contact};
use crate::store::users::User;

/// Asks `other`, or accepts if they have asked. Gives them as the asker now sees them.
pub async fn ask(db: &Db, hub: &dyn Hub, asker: Asker<'_>, other: &User) -> Result<Contact> {
    let user = asker.user;
    let (contact, affects_other) = friendships::ask(db, asker, other).await?;
    announce(hub, user, affects_other.then_some(other));
    Ok(contact)
}

/// Declines `other`'s request, withdraws the user's own, or ends their friendship.
pub async fn end(db: &Db, hub: &dyn Hub, user: &User, other: &User) -> Result<()> {
    let affects_other = friendships::end(db, user, other).await?;
    announce(hub, user, affects_other.then_some(other));
    interventions::call_off_challenges(db, hub, user, other.id).await;
    Ok(())
}

pub async fn block(db: &Db, hub: &dyn Hub, user: &User, other: &User) -> Result<()> {
    let mut tx = db.begin().await?;
    let affects_other = friendships::end_for_block(&mut tx, user, other).await?;
    blocks::add(&mut tx, user.id, other.id).await?;
    tx.commit().await?;

    if affects_other {
        announce(hub, user, Some(other));
    }
    interventions::call_off_challenges(db, hub, user, other.id).await;
    interventions::review_wishes(db, hub, user.id).await;
    Ok(())
}

/// The user may have other devices. `other` is given only if they may know of the change.
fn announce(hub: &dyn Hub, user: &User, other: Option<&User>) {
    for user in [user].into_iter().chain(other) {
        hub.notifier().announce(&user.public_id);
    }
}
