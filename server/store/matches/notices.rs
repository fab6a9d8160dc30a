//! What a step of a match means for its players' notifications. It commits with that step.

use super::challenges;
use crate::base::ids::{MatchId, UserId};
use crate::platform::db::{Tx, sql};
use crate::store::notifications::{self, NewNotification};

#[derive(Default)]
pub struct Notices {
    pub new: Vec<NewNotification>,
    /// What these users were told of the match before needs their attention no more.
    pub dealt_with: Vec<UserId>,
    /// The friends whose challenges wait for no answer any more.
    pub answered: Vec<UserId>,
    /// The `seq` of the turn whose end a new notification warns of.
    pub reminded_seq: Option<u32>,
}

impl Notices {
    /// Those whose notifications change. One may come twice.
    pub fn users(&self) -> impl Iterator<Item = UserId> {
        self.new.iter().map(|it| it.user).chain(self.dealt_with.iter().copied())
    }
}

pub async fn write(tx: &mut Tx, all: &[(MatchId, &Notices)]) -> sqlx::Result<()> {
    let (mut new, mut dealt_with) = (Vec::new(), Vec::new());
    for &(id, notices) in all {
        for &friend in &notices.answered {
            challenges::close(tx, id, friend).await?;
        }
        if let Some(seq) = notices.reminded_seq {
            let update = sql("UPDATE matches SET reminded_seq = ? WHERE id = ?");
            update.bind(seq).bind(id).execute(&mut *tx).await?;
        }
        new.extend_from_slice(&notices.new);
        dealt_with.extend(notices.dealt_with.iter().map(|&user| (user, id)));
    }
    notifications::mark_dealt_with(&mut *tx, &dealt_with).await?;
    notifications::add(tx, &new).await
}
