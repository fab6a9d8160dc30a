//! What reaches a live match, and how its answer gets back. REST and WebSocket share all of it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;
use tokio::sync::oneshot;
use utoipa::ToSchema;

use super::dispatch::{Answer, Errand, Gallery, Report};
use super::machine::{Command, Player, Request};
use super::talk::Remark;
use crate::accounts::UserId;
use crate::audit::Deed;
use crate::problem::{Problem, Result};
use crate::socket::Ticket;
use crate::text;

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
    /// Send every state to the ticket's socket, for as long as that watches.
    Watch {
        user: Option<UserId>,
        ticket: Ticket,
    },
    Hint {
        user: UserId,
        asker: oneshot::Sender<Result<Hint>>,
    },
    Say {
        remark: Remark,
        reply: Reply,
    },
    /// An administrator aborts the match.
    CallOff {
        deed: Box<Deed>,
        reply: Reply,
    },
    /// A socket has stopped watching.
    Unwatched,
    /// The match's alarm has gone off.
    Wake,
    Renamed(Player),
    /// The watchers on another node, in place of those that it named before.
    Gallery(Gallery),
    /// From the node that has the match, to one that forwards to it.
    Report(Report),
    /// The site's nodes have changed.
    Recheck,
}

pub enum Reply {
    /// The match as the asker may see it, as JSON.
    Snapshot(oneshot::Sender<Result<String>>),
    /// An `ack` on a socket.
    Ack(Ticket),
    /// Either, for someone on another node.
    Afar(Errand),
}

impl Message {
    /// Whether a match that is not in memory must be loaded for this.
    pub fn needs_match(&self) -> bool {
        match self {
            Self::Gallery(gallery) => !gallery.users.is_empty(),
            _ => !matches!(
                self,
                Self::Unwatched | Self::Renamed(_) | Self::Report(_) | Self::Recheck
            ),
        }
    }

    /// Whether it may use the room in an inbox that spectators may not.
    pub fn is_urgent(&self) -> bool {
        matches!(self, Self::Request { .. } | Self::Gallery(_) | Self::Report(_) | Self::Recheck)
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
        if let Some(Reply::Afar(errand)) = self.into_reply() {
            errand.answer(Answer::NotHere);
        }
    }

    pub fn refuse(self, problem: Problem) {
        match self {
            Self::Watch { ticket, .. } => ticket.refuse(problem),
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
            Self::Ack(ticket) => ticket.refuse(problem),
            Self::Afar(errand) => errand.answer(Answer::Refused(problem)),
        }
    }
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Hint {
    /// The position that it is for.
    pub seq: u32,
    pub action: String,
}

#[derive(Deserialize, ToSchema)]
pub struct ActionForm {
    /// The `seq` of the position that this answers.
    seq: u32,
    action: String,
}

impl From<ActionForm> for Request {
    fn from(form: ActionForm) -> Self {
        Self::Act { seq: form.seq, action: text::fold(&form.action) }
    }
}

#[derive(Deserialize, ToSchema)]
pub struct CommandForm {
    /// One of the match's `commands`.
    command: String,
    /// The `seq` that the sender saw. If the match has moved on, the command is `stale`.
    seq: Option<u32>,
    /// For `accept` and `decline`: the id of the offer that this answers.
    offer: Option<u32>,
    /// For `fill_bots`: the bots' level, `easy` by default.
    level: Option<String>,
}

impl TryFrom<CommandForm> for Request {
    type Error = Problem;

    fn try_from(form: CommandForm) -> Result<Self> {
        let CommandForm { command, seq, offer, level } = form;
        match text::fold(&command).parse() {
            Ok(command) => Ok(Self::Command { command, seq, offer, level }),
            Err(_) => {
                let names: Vec<&str> = Command::iter().map(Into::into).collect();
                Err(Problem::invalid("command", format!("{command:?} is not among {names:?}")))
            }
        }
    }
}
