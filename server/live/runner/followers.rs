//! Telling players of their match while they are on another screen.

use axum::extract::ws::Utf8Bytes;
use match_core::{Change, Match, News, Player};

use super::context::MatchContext;
use crate::base::ids::UserId;
use crate::live::connections::ServerFrame;
use crate::live::messages::{NodeMessage, raw_json};

/// What `change` means for each player. Send it once the change is stored.
pub fn news_in(state: &Match, change: &Change) -> Vec<(UserId, News)> {
    let news_for = |player: &Player| Some((player.id, state.news_for(player.id, change)?));
    state.players().filter_map(news_for).collect()
}

pub fn send(context: &MatchContext, state: &Match, news: &[(UserId, News)]) {
    let (shared, match_id) = (&context.shared, &*context.match_id);
    for player in state.players() {
        let Some(&(_, news)) = news.iter().find(|(user, _)| *user == player.id) else {
            continue;
        };
        let frame =
            || Utf8Bytes::from(ServerFrame::Mine { news, r#match: &state.summary(player.id) });
        // Most news is a turn for someone at the table, and every node need not hear of each move.
        let is_routine =
            || news == News::YourTurn && context.audience.present(state).contains(&player.id);
        match shared.node.as_ref().filter(|node| node.link.is_up() && !is_routine()) {
            Some(node) => node.link.broadcast(&NodeMessage::Mine {
                user: player.public_id.clone(),
                match_id: match_id.to_owned(),
                frame: raw_json(frame().as_str()),
            }),
            None => shared.sockets.send_to_followers(&player.public_id, match_id, frame),
        }
    }
}
