//! Whose turn it is in a list of matches. Only a match's log says, as keeping that in its row would
//! cost every move a second write.

use futures_util::future::join_all;
use match_core::{Match, MatchSummary, Status};
use serde_json::Value;

use crate::base::problem::Result;
use crate::live::hub::{self, Hub};
use crate::live::messages::{Message, Reply};
use crate::platform::db::Db;
use crate::store::matches::LoadError;
use crate::store::users::User;

/// Sets `your_turn` in summaries that were made for `user`. It wakes no match, and one that is
/// damaged or out of reach does not spoil the list.
pub async fn mark(db: &Db, hub: &dyn Hub, user: &User, list: &mut [MatchSummary]) -> Result<()> {
    let mut elsewhere = Vec::new();
    let is_playing =
        |it: &&mut MatchSummary| it.table.status == Status::Playing && it.you.is_some();
    for summary in list.iter_mut().filter(is_playing) {
        match hub.match_log().peek(db, &summary.id).await {
            Ok(Some(stored)) => {
                let state = Match::from_log(stored.log);
                summary.your_turn = state.is_ok_and(|state| state.may_act(user.id));
            }
            Ok(None) => elsewhere.push(summary),
            Err(LoadError::Database(error)) => return Err(error.into()),
            Err(LoadError::NotFound | LoadError::Damaged(..)) => {}
        }
    }
    let ask = async |summary: &mut MatchSummary| {
        summary.your_turn = ask_its_node(hub, &summary.id, user).await == Some(true);
    };
    join_all(elsewhere.into_iter().map(ask)).await;
    Ok(())
}

/// As a spectator, since a player's look would count as a visit to the table.
async fn ask_its_node(hub: &dyn Hub, match_id: &str, user: &User) -> Option<bool> {
    let look = |asker| Message::Look { user: None, reply: Reply::Snapshot(asker) };
    let state: Value = hub::ask(hub, match_id, look).await.ok()?.parse().ok()?;
    let seat = &state["seats"][state["turn"].as_u64()? as usize];
    let is_playing = state["status"] == Status::Playing.name();
    Some(is_playing && seat["user_id"] == user.public_id && seat["resigned"] == false)
}
