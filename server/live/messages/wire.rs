//! What nodes tell each other, as JSON. Two releases run side by side during an upgrade, so nothing
//! here or in what it holds may be renamed, and a new field needs a default.

use std::sync::Arc;

use game_core::Json;
use match_core::{PackedPatch, Player, Request};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use utoipa::ToSchema;

use crate::base::ids::{NodeId, UserId};
use crate::base::problem::Problem;
use crate::store::audit::AuditEntry;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum NodeMessage {
    /// For the match with this public id.
    Match(String, MatchMessage),
    /// Only a hint to read it now.
    RosterChanged,
    Tell {
        user: String,
        frame: String,
    },
    /// For the sockets of this user that follow their matches, and do not watch this one.
    Mine {
        user: String,
        match_id: String,
        frame: Json,
    },
    UserChanged {
        user: String,
    },
    Notified {
        user: String,
    },
    NewLooks(UserId),
    EndSession {
        user: String,
        session: String,
    },
    EndSessionsOf {
        user: String,
        except: Option<String>,
    },
}

/// Between a node that has a match and one that forwards to it. It carries what a client would be
/// sent, and never the match's state.
///
/// A `number` is the sender's, and comes back in the [`OwnerUpdate`].
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MatchMessage {
    Ask {
        from: NodeId,
        number: u64,
        wants_snapshot: bool,
        #[serde(rename = "question")]
        request: RemoteRequest,
    },
    /// Everyone who watches from that node, each once.
    Subscribe {
        from: NodeId,
        #[serde(rename = "stint")]
        generation: u32,
        number: u64,
        users: Vec<Option<UserId>>,
        /// Whether all of them take patches.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        patches: bool,
    },
    /// A shorter [`MatchMessage::Ask`] for a move over a socket, which is most of the traffic: the
    /// node, the number, the user, the `seq` and the action.
    Act(NodeId, u64, UserId, u32, String),
    #[serde(rename = "report")]
    FromOwner(OwnerUpdate),
    /// Only release 0.1.0 sends this. Later ones send [`NodeMessage::NewLooks`].
    Renamed(Player),
    ReviewWishes,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RemoteRequest {
    Look { user: Option<UserId> },
    Request { player: Arc<Player>, request: Request },
    Hint { user: UserId },
    Say(ChatPhrase),
    CallOff(Box<AuditEntry>),
}

/// From the node that has the match.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum OwnerUpdate {
    Answer(u64, RemoteAnswer),
    /// A frame for each player in the subscription, and one for all its spectators. Unless the
    /// match `has_changed`, only its newcomers need it.
    States {
        number: u64,
        #[serde(rename = "is_news")]
        has_changed: bool,
        frames: Vec<(Option<UserId>, Json)>,
    },
    /// In place of [`OwnerUpdate::States`], after a change.
    Patches(u64, Vec<(Option<UserId>, PackedPatch)>),
    Said {
        frame: Json,
        unheard_by: Vec<UserId>,
    },
    /// The subscription has ended, and should be made again with whoever has the match.
    Dropped(u64),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RemoteAnswer {
    Snapshot(Json),
    Ack(u32),
    Hint(Hint),
    Refused(Problem),
    /// Nothing was done, so the request may be sent to another node.
    NotHere,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Hint {
    /// The position that it is for.
    pub seq: u32,
    pub action: String,
}

/// A phrase on its way to a match.
#[derive(Clone, Serialize, Deserialize)]
pub struct ChatPhrase {
    pub speaker: UserId,
    pub phrase: String,
    /// Those whom a block keeps from hearing it.
    pub unheard_by: Vec<UserId>,
}

pub fn raw_json(json: impl Into<String>) -> Json {
    RawValue::from_string(json.into()).expect("we wrote it as JSON")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::cluster::RosterNotice;

    /// Add to this file, and never change a line of it.
    #[test]
    fn the_messages_of_earlier_releases_are_read_and_written_as_they_were() {
        for line in include_str!("released_messages.jsonl").lines() {
            let message: NodeMessage = serde_json::from_str(line).expect(line);
            assert_eq!(serde_json::to_string(&message).unwrap(), line);
        }
    }

    #[test]
    fn the_platforms_notice_reads_as_a_message() {
        let notice = serde_json::to_string(&RosterNotice::RosterChanged).unwrap();
        assert!(matches!(serde_json::from_str(&notice), Ok(NodeMessage::RosterChanged)));
    }
}
