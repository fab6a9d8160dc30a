//! What reaches a live match, and how its answer gets back. REST and WebSocket share all of it.

use std::sync::Arc;

use match_core::{Player, Request};
use tokio::sync::oneshot;

use super::remote::{RemoteReply, RemoteWatchers};
use super::wire::{ChatPhrase, Hint, OwnerUpdate, RemoteAnswer};
use crate::base::ids::UserId;
use crate::base::problem::{Problem, Result};
use crate::live::connections::PendingReply;
use crate::store::audit::AuditEntry;

/// A message that is dropped unanswered is answered with `unavailable`.
pub enum Message {
    Look {
        user: Option<UserId>,
        reply: Reply,
    },
    Request {
        player: Arc<Player>,
        request: Request,
        reply: Reply,
    },
    /// Send every state to this socket, for as long as that watches.
    Watch {
        user: Option<UserId>,
        pending: PendingReply,
    },
    Hint {
        user: UserId,
        asker: oneshot::Sender<Result<Hint>>,
    },
    Say {
        chat: ChatPhrase,
        reply: Reply,
    },
    /// An administrator aborts the match.
    CallOff {
        audit_entry: Box<AuditEntry>,
        reply: Reply,
    },
    /// A socket has stopped watching.
    Unwatched,
    /// The match's alarm has gone off.
    Wake,
    /// A player has a new nickname or avatar, or has been deleted.
    NewLooks,
    /// A player has blocked someone or saved a deck, which may void a wish for a rematch.
    ReviewWishes,
    /// The watchers on another node, in place of those that it named before.
    RemoteWatchers(RemoteWatchers),
    /// From the node that has the match, to one that forwards to it.
    FromOwner(OwnerUpdate),
    /// The site's nodes have changed.
    Recheck,
}

pub enum Reply {
    /// The match as the asker may see it, as JSON.
    Snapshot(oneshot::Sender<Result<String>>),
    /// An `ack` on a socket.
    Ack(PendingReply),
    /// Either, for someone on another node.
    Remote(RemoteReply),
}

impl Message {
    /// Whether a match that is not in memory must be loaded for this.
    pub fn needs_match(&self) -> bool {
        match self {
            Self::RemoteWatchers(remote) => !remote.users.is_empty(),
            _ => !matches!(
                self,
                Self::Unwatched
                    | Self::NewLooks
                    | Self::ReviewWishes
                    | Self::FromOwner(_)
                    | Self::Recheck
            ),
        }
    }

    /// Whether it may use the room in an inbox that spectators may not.
    pub fn is_urgent(&self) -> bool {
        matches!(
            self,
            Self::Request { .. } | Self::RemoteWatchers(_) | Self::FromOwner(_) | Self::Recheck
        )
    }

    pub fn reply(&self) -> Option<&Reply> {
        match self {
            Self::Look { reply, .. }
            | Self::Request { reply, .. }
            | Self::Say { reply, .. }
            | Self::CallOff { reply, .. } => Some(reply),
            _ => None,
        }
    }

    pub fn into_reply(self) -> Option<Reply> {
        match self {
            Self::Look { reply, .. }
            | Self::Request { reply, .. }
            | Self::Say { reply, .. }
            | Self::CallOff { reply, .. } => Some(reply),
            _ => None,
        }
    }

    /// This node does not run the match. Another that asked may try elsewhere, as nothing was done.
    pub fn send_back(self) {
        if let Some(Reply::Remote(remote)) = self.into_reply() {
            remote.answer(RemoteAnswer::NotHere);
        }
    }

    pub fn refuse(self, problem: Problem) {
        match self {
            Self::Watch { pending, .. } => pending.refuse(problem),
            Self::Hint { asker, .. } => drop(asker.send(Err(problem))),
            other => other.into_reply().into_iter().for_each(|it| it.refuse(problem.clone())),
        }
    }
}

impl Reply {
    pub fn refuse(self, problem: Problem) {
        match self {
            // The asker may have hung up.
            Self::Snapshot(asker) => drop(asker.send(Err(problem))),
            Self::Ack(pending) => pending.refuse(problem),
            Self::Remote(remote) => remote.answer(RemoteAnswer::Refused(problem)),
        }
    }
}
