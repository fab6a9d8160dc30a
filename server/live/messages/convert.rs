//! Between the messages of this node and those that travel to another.

use std::sync::Arc;

use tokio::sync::oneshot;

use super::local::{Message, Reply};
use super::remote::{RemoteReply, RemoteWatchers, ReturnAddress};
use super::wire::{Hint, MatchMessage, RemoteAnswer, RemoteRequest};
use crate::base::problem::Problem;
use crate::platform::cluster::Node;

impl RemoteRequest {
    /// `None` for a message that wants no answer.
    pub fn in_message(message: &Message) -> Option<Self> {
        Some(match message {
            &Message::Look { user, .. } => Self::Look { user },
            Message::Request { player, request, .. } => {
                Self::Request { player: player.clone(), request: request.clone() }
            }
            &Message::Hint { user, .. } => Self::Hint { user },
            Message::Say { chat, .. } => Self::Say(chat.clone()),
            Message::CallOff { audit_entry, .. } => Self::CallOff(audit_entry.clone()),
            _ => return None,
        })
    }

    fn into_message(self, remote: RemoteReply) -> Message {
        match self {
            Self::Look { user } => Message::Look { user, reply: Reply::Remote(remote) },
            Self::Request { player, request } => {
                Message::Request { player, request, reply: Reply::Remote(remote) }
            }
            Self::Say(chat) => Message::Say { chat, reply: Reply::Remote(remote) },
            Self::CallOff(audit_entry) => {
                Message::CallOff { audit_entry, reply: Reply::Remote(remote) }
            }
            Self::Hint { user } => {
                let (asker, hint) = oneshot::channel::<Result<Hint, Problem>>();
                tokio::spawn(async move {
                    if let Ok(hint) = hint.await {
                        remote.answer(hint.map_or_else(RemoteAnswer::Refused, RemoteAnswer::Hint));
                    }
                });
                Message::Hint { user, asker }
            }
        }
    }
}

impl MatchMessage {
    pub fn into_message(self, node: &Arc<Node>, match_id: &str) -> Message {
        let back_to = |to| ReturnAddress { node: node.clone(), to, match_id: match_id.to_owned() };
        match self {
            Self::Ask { from, number, wants_snapshot, request } => {
                request.into_message(RemoteReply::new(back_to(from), number, wants_snapshot))
            }
            Self::Subscribe { from, generation, number, users } => Message::RemoteWatchers(
                RemoteWatchers::new(back_to(from), generation, number, users),
            ),
            Self::FromOwner(update) => Message::FromOwner(update),
            Self::Renamed(_) => Message::NewLooks,
            Self::ReviewWishes => Message::ReviewWishes,
        }
    }
}
