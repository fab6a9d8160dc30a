//! Storing the matches that a club's leader or a tournament has arranged.

use match_core::{NewMatch, Occupant, Player};

use crate::base::ids::MatchId;
use crate::base::problem::Result;
use crate::live::hub::Hub;
use crate::platform::db::{Db, Tx};
use crate::store::matches;
use crate::store::notifications::{self, NewNotification, NotificationKind};

/// Those who are online are called by the news that their match has started. The others get a
/// notification, which can reach a sleeping phone.
pub struct Arranged {
    matches: Vec<NewMatch>,
    /// With the index of their match.
    offline: Vec<(usize, Player)>,
}

impl Arranged {
    /// Call it outside a transaction, since on SQLite that would hold up every match's moves.
    pub async fn new(db: &Db, hub: &dyn Hub, mut matches: Vec<NewMatch>) -> sqlx::Result<Self> {
        for new in &mut matches {
            matches::read_decks_ahead(db, new).await?;
        }
        let mut seated: Vec<(usize, &Player)> = Vec::new();
        for (index, new) in matches.iter().enumerate() {
            seated.extend(new.seats.iter().filter_map(Occupant::player).map(|it| (index, it)));
        }
        let ids: Vec<&str> = seated.iter().map(|(_, player)| player.public_id.as_str()).collect();
        let online = hub.are_online(&ids).await;
        let offline = seated.into_iter().zip(online).filter(|(_, is_online)| !is_online);
        let offline = offline.map(|((index, player), _)| (index, player.clone())).collect();
        Ok(Self { matches, offline })
    }

    /// Gives their ids in order. Each starts by its alarm, within a second.
    pub async fn store(&self, tx: &mut Tx) -> Result<Vec<MatchId>> {
        let ids = matches::insert_many(tx, &self.matches).await?;
        let tell = |(index, player): &(usize, Player)| NewNotification {
            user: player.id,
            kind: NotificationKind::GameReady,
            match_id: Some(ids[*index]),
            sender: None,
        };
        let told: Vec<NewNotification> = self.offline.iter().map(tell).collect();
        notifications::add(tx, &told).await?;
        Ok(ids)
    }

    /// Call it after the commit.
    pub fn announce(&self, hub: &dyn Hub) {
        self.offline.iter().for_each(|(_, player)| hub.notifier().announce(&player.public_id));
    }
}
