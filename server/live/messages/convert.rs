//! Between the messages of this node and those that travel to another.

use std::sync::Arc;

use match_core::{Player, Request};
use tokio::sync::oneshot;

use super::local::{Message, Reply};
use super::remote::{RemoteReply, RemoteWatchers, ReturnAddress};
use super::wire::{Hint, MatchMessage, RemoteAnswer, RemoteRequest};
use crate::base::ids::NodeId;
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
    pub fn ask(from: NodeId, number: u64, wants_snapshot: bool, request: RemoteRequest) -> Self {
        match request {
            RemoteRequest::Request { player, request: Request::Act { seq, action } }
                if !wants_snapshot =>
            {
                Self::Act(from, number, player.id, seq, action)
            }
            request => Self::Ask { from, number, wants_snapshot, request },
        }
    }

    pub fn into_message(self, node: &Arc<Node>, match_id: &str) -> Message {
        let back_to = |to| ReturnAddress { node: node.clone(), to, match_id: match_id.to_owned() };
        match self {
            Self::Ask { from, number, wants_snapshot, request } => {
                request.into_message(RemoteReply::new(back_to(from), number, wants_snapshot))
            }
            Self::Act(from, number, id, seq, action) => Message::Request {
                // A move is checked by its player's id alone.
                player: Arc::new(Player {
                    id,
                    public_id: String::new(),
                    nickname: String::new(),
                    avatar: None,
                }),
                request: Request::Act { seq, action },
                reply: Reply::Remote(RemoteReply::new(back_to(from), number, false)),
            },
            Self::Subscribe { from, generation, number, users, patches } => {
                Message::RemoteWatchers(RemoteWatchers::new(
                    back_to(from),
                    generation,
                    number,
                    users,
                    patches,
                ))
            }
            Self::FromOwner(update) => Message::FromOwner(update),
            Self::Renamed(_) => Message::NewLooks,
            Self::ReviewWishes => Message::ReviewWishes,
        }
    }
}
