//! Whose turn it is in a list of matches. Only a match's log says, as keeping that in its row would
//! cost every move a second write.

use std::time::Duration;

use futures_util::future::join_all;
use match_core::{MatchSummary, Status, TimeControl};
use serde_json::Value;

use crate::base::problem::Result;
use crate::base::time;
use crate::live::hub::{self, Hub};
use crate::live::messages::{Message, Reply};
use crate::live::runner;
use crate::platform::db::Db;
use crate::store::matches::LoadError;
use crate::store::uptimes;
use crate::store::users::User;

/// Sets `your_turn` and `deadline` in summaries that were made for `user`. It wakes no match, and one that is
/// damaged or out of reach does not spoil the list.
pub async fn mark(db: &Db, hub: &dyn Hub, user: &User, list: &mut [MatchSummary]) -> Result<()> {
    let mut elsewhere = Vec::new();
    let is_playing =
        |it: &&mut MatchSummary| it.table.status == Status::Playing && it.you.is_some();
    for summary in list.iter_mut().filter(is_playing) {
        match hub.match_log().peek(db, &summary.id).await {
            Ok(Some(stored)) => {
                if let Ok(mut state) = runner::rebuild(stored.log).await {
                    if state.slow_deadline().is_some() {
                        uptimes::note_outages(db, &mut state).await?;
                    }
                    summary.your_turn = state.may_act(user.id);
                    summary.deadline = state.slow_deadline();
                }
            }
            Ok(None) => elsewhere.push(summary),
            Err(LoadError::Database(error)) => return Err(error.into()),
            Err(LoadError::NotFound | LoadError::Damaged(..)) => {}
        }
    }
    let ask = async |summary: &mut MatchSummary| {
        let _ = ask_its_node(hub, summary, user).await;
    };
    join_all(elsewhere.into_iter().map(ask)).await;
    Ok(())
}

/// As a spectator, since a player's look would count as a visit to the table.
async fn ask_its_node(hub: &dyn Hub, summary: &mut MatchSummary, user: &User) -> Option<()> {
    let look = |asker| Message::Look { user: None, reply: Reply::Snapshot(asker) };
    let state: Value = hub::ask(hub, &summary.id, look).await.ok()?.parse().ok()?;
    let seat = &state["seats"][state["turn"].as_u64()? as usize];
    let is_playing = state["status"] == Status::Playing.name();
    summary.your_turn =
        is_playing && seat["user_id"] == user.public_id && seat["resigned"] == false;
    let per_turn = TimeControl::PerTurn(summary.table.turn_seconds.try_into().ok()?);
    let is_slow = summary.table.clock.unwrap_or(per_turn).is_slow();
    if is_slow && is_playing && seat["bot"].is_null() && seat["autoplay"] == false {
        summary.deadline =
            Some(time::now() + Duration::from_millis(state["remaining_ms"].as_u64()?));
    }
    Some(())
}
