//! Messages on their way between a node that has a match and one that forwards to it. They carry
//! what a client would be sent, and never a match's state.

use std::sync::Arc;
use std::time::Instant;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use tokio::sync::oneshot;

use super::talk::Remark;
use super::{Hint, Message, Player, Reply, Request};
use crate::accounts::UserId;
use crate::audit::Deed;
use crate::cluster::{Letter, Node, NodeId};
use crate::problem::Problem;

/// JSON that is passed on as it is.
pub type Json = Box<RawValue>;

pub fn ready_made(json: impl Into<String>) -> Json {
    RawValue::from_string(json.into()).expect("we wrote it as JSON")
}

/// A `number` is the sender's, and comes back in the [`Report`].
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Dispatch {
    Ask {
        from: NodeId,
        number: u64,
        wants_snapshot: bool,
        question: Question,
    },
    /// Everyone who watches from that node, each once.
    Subscribe {
        from: NodeId,
        stint: u32,
        number: u64,
        users: Vec<Option<UserId>>,
    },
    Report(Report),
    Renamed(Player),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Question {
    Look { user: Option<UserId> },
    Request { player: Arc<Player>, request: Request },
    Hint { user: UserId },
    Say(Remark),
    CallOff(Box<Deed>),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Report {
    Answer(u64, Answer),
    /// A frame for each player in the subscription, and one for all its spectators. Unless it
    /// `is_news`, only its newcomers need it.
    States {
        number: u64,
        is_news: bool,
        frames: Vec<(Option<UserId>, Json)>,
    },
    Said {
        frame: Json,
        unheard_by: Vec<UserId>,
    },
    /// The subscription has ended, and should be made again with whoever has the match.
    Dropped(u64),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Answer {
    Snapshot(Json),
    Ack(u32),
    Hint(Hint),
    Refused(Problem),
    /// Nothing was done, so the question may be put to another node.
    NotHere,
}

impl Question {
    /// `None` for a message that wants no answer.
    pub fn in_message(message: &Message) -> Option<Self> {
        Some(match message {
            &Message::Look { user, .. } => Self::Look { user },
            Message::Request { player, request, .. } => {
                Self::Request { player: player.clone(), request: request.clone() }
            }
            &Message::Hint { user, .. } => Self::Hint { user },
            Message::Say { remark, .. } => Self::Say(remark.clone()),
            Message::CallOff { deed, .. } => Self::CallOff(deed.clone()),
            _ => return None,
        })
    }

    fn into_message(self, errand: Errand) -> Message {
        match self {
            Self::Look { user } => Message::Look { user, reply: Reply::Afar(errand) },
            Self::Request { player, request } => {
                Message::Request { player, request, reply: Reply::Afar(errand) }
            }
            Self::Say(remark) => Message::Say { remark, reply: Reply::Afar(errand) },
            Self::CallOff(deed) => Message::CallOff { deed, reply: Reply::Afar(errand) },
            Self::Hint { user } => {
                let (asker, hint) = oneshot::channel::<Result<Hint, Problem>>();
                tokio::spawn(async move {
                    if let Ok(hint) = hint.await {
                        errand.answer(hint.map_or_else(Answer::Refused, Answer::Hint));
                    }
                });
                Message::Hint { user, asker }
            }
        }
    }
}

impl Dispatch {
    pub fn into_message(self, node: &Arc<Node>, match_id: &str) -> Message {
        let back_to = |to| WayBack { node: node.clone(), to, match_id: match_id.to_owned() };
        match self {
            Self::Ask { from, number, wants_snapshot, question } => question.into_message(Errand {
                way_back: Some(back_to(from)),
                number,
                wants_snapshot,
            }),
            Self::Subscribe { from, stint, number, users } => Message::Gallery(Gallery {
                is_wanted: !users.is_empty(),
                users,
                number,
                stints: (stint, node.stint()),
                heard_at: Instant::now(),
                way_back: back_to(from),
            }),
            Self::Report(report) => Message::Report(report),
            Self::Renamed(player) => Message::Renamed(player),
        }
    }
}

struct WayBack {
    node: Arc<Node>,
    to: NodeId,
    match_id: String,
}

impl WayBack {
    fn report(&self, report: Report) {
        let letter = Letter::Match(self.match_id.clone(), Dispatch::Report(report));
        self.node.link.post(self.to, &letter);
    }
}

/// The duty to answer another node. If it is dropped unanswered, the answer is `unavailable`.
pub struct Errand {
    way_back: Option<WayBack>,
    number: u64,
    pub wants_snapshot: bool,
}

impl Errand {
    pub fn answer(mut self, answer: Answer) {
        self.answer_once(|| answer);
    }

    fn answer_once(&mut self, answer: impl FnOnce() -> Answer) {
        if let Some(way_back) = self.way_back.take() {
            way_back.report(Report::Answer(self.number, answer()));
        }
    }
}

impl Drop for Errand {
    fn drop(&mut self) {
        self.answer_once(|| Answer::Refused(Problem::unavailable()));
    }
}

/// The watchers on one other node. Whatever drops this, that node is told to subscribe again.
pub struct Gallery {
    pub users: Vec<Option<UserId>>,
    pub number: u64,
    /// That node's and this one's, when it came.
    stints: (u32, u32),
    heard_at: Instant,
    way_back: WayBack,
    is_wanted: bool,
}

impl Gallery {
    pub fn node(&self) -> NodeId {
        self.way_back.to
    }

    pub fn report(&self, report: Report) {
        self.way_back.report(report);
    }

    /// Whether the node has gone, or a later list of its watchers may have been lost.
    pub fn is_outdated(&self) -> bool {
        let (here, (theirs, ours)) = (&self.way_back.node, self.stints);
        here.stint() > ours || here.has_moved_on(self.node(), theirs, self.heard_at)
    }

    /// Its node has sent a later one.
    pub fn supersede(mut self) {
        self.is_wanted = false;
    }
}

impl Drop for Gallery {
    fn drop(&mut self) {
        if self.is_wanted {
            self.report(Report::Dropped(self.number));
        }
    }
}
