//! A match that another node has. Requests go there, and its answers and states come back.

use std::collections::BTreeMap;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::Utf8Bytes;
use game_core::Json;
use tokio::time::Instant;

use super::context::MatchContext;
use super::exit::Exit;
use super::inboxes::INBOX_SIZE;
use crate::base::ids::NodeId;
use crate::base::lazy_timer::LazyTimer;
use crate::base::problem::Problem;
use crate::live::messages::{
    MatchMessage, Message, NodeMessage, OwnerUpdate, RemoteAnswer, RemoteRequest, Reply,
};
use crate::platform::cluster::Node;

/// Shorter than the web client's patience, so that it hears why and keeps its socket.
const WAIT_FOR_ANSWER: Duration = Duration::from_secs(3);
/// A hint queues for the bots.
const WAIT_FOR_HINT: Duration = Duration::from_secs(15);
/// With nobody watching, the owner is remembered this long for the next request.
const STAY_IDLE: Duration = Duration::from_secs(10);
const MOST_WAITING: usize = INBOX_SIZE;
/// So many take about 1.5 s, which is ample for a node that is handing its matches over.
const MOST_REDIRECTS: u32 = 6;

pub struct ForwardedMatch<'a> {
    context: &'a mut MatchContext,
    node: Arc<Node>,
    owner: NodeId,
    /// This node's and the owner's, at the start. If either changes, messages may have been lost.
    generations: (u32, Option<u32>),
    /// By number, each with the time at which it is given up.
    asked: BTreeMap<u64, (Message, Instant)>,
    /// Once the owner has turned something away: what waits for the next one.
    held: Option<Vec<Message>>,
    /// The latest subscription that was sent, and the latest that was answered.
    subscribed: Option<u64>,
    shown: u64,
    /// When an owner that has sent no state since the last subscription is given up.
    state_due: Option<Instant>,
    have_watchers_changed: bool,
}

impl<'a> ForwardedMatch<'a> {
    pub fn new(context: &'a mut MatchContext, node: Arc<Node>, owner: NodeId) -> Self {
        let had_watchers = !context.audience.is_empty();
        context.audience.start_over();
        Self {
            have_watchers_changed: had_watchers,
            state_due: None,
            context,
            generations: (node.generation(), node.generation_of(owner)),
            node,
            owner,
            asked: BTreeMap::new(),
            held: None,
            subscribed: None,
            shown: 0,
        }
    }

    pub async fn serve(mut self) -> Exit {
        let stopping = self.context.shared.stopping.clone();
        let mut stopping = pin!(stopping.cancelled());
        let (mut timer, mut idle_at) = (LazyTimer::new(), Instant::now() + STAY_IDLE);
        while !self.must_look_again() {
            // A crowd that arrives together is named in one message.
            if self.have_watchers_changed && self.context.inbox.is_empty() {
                self.subscribe();
            }
            let dues = self.asked.values().map(|&(_, due)| due).chain(self.state_due);
            let next = dues.fold(idle_at, Instant::min);
            tokio::select! {
                biased;
                () = &mut stopping => return Exit::Done,
                Some(message) = self.context.inbox.recv() => {
                    idle_at = Instant::now() + STAY_IDLE;
                    self.receive(*message);
                }
                () = timer.within(next - Instant::now()) => {
                    self.give_up_overdue();
                    if Instant::now() >= idle_at {
                        if self.is_idle() && self.context.try_to_leave() {
                            return Exit::Done;
                        }
                        idle_at = Instant::now() + STAY_IDLE;
                    }
                }
            }
        }
        if self.have_watchers_changed {
            self.subscribe();
        }
        // With nobody waiting, it is not worth claiming and loading the match.
        self.held.take_if(|held| held.is_empty());
        if self.is_idle() && self.context.try_to_leave() {
            return Exit::Done;
        }
        self.prepare_next_try().await;
        Exit::Moved
    }

    fn is_idle(&self) -> bool {
        self.asked.is_empty() && self.held.is_none() && self.context.audience.is_empty()
    }

    /// What was asked is waited for first, even of an owner that has left: it answers as it goes.
    fn must_look_again(&mut self) -> bool {
        if self.generations != (self.node.generation(), self.node.generation_of(self.owner)) {
            self.held.get_or_insert_default();
        }
        self.held.is_some() && self.asked.is_empty()
    }

    fn receive(&mut self, message: Message) {
        match message {
            Message::FromOwner(update) => self.take_update(update),
            Message::Unwatched => {
                self.context.audience.remove_unwatched();
                self.have_watchers_changed = true;
            }
            // The owner hears of these by itself, and remote watchers that are dropped go to it.
            Message::Wake
            | Message::NewLooks
            | Message::ReviewWishes
            | Message::Recheck
            | Message::RemoteWatchers(_) => {}
            _ if matches!(message.reply(), Some(Reply::Remote(_))) => message.send_back(),
            _ if !self.node.link.is_up() => message.refuse(Problem::on_another_node()),
            Message::Watch { user, pending } => {
                self.context.audience.add(user, pending.admit());
                self.have_watchers_changed = true;
            }
            _ => match &mut self.held {
                Some(held) if held.len() < MOST_WAITING => held.push(message),
                None if self.asked.len() < MOST_WAITING => self.ask(message),
                _ => message.refuse(Problem::unavailable()),
            },
        }
    }

    fn ask(&mut self, message: Message) {
        let Some(request) = RemoteRequest::in_message(&message) else {
            return;
        };
        // Whoever watches and then moves must be known first, or they could miss their own talk.
        if self.have_watchers_changed {
            self.subscribe();
        }
        let is_hint = matches!(request, RemoteRequest::Hint { .. });
        let due = Instant::now() + if is_hint { WAIT_FOR_HINT } else { WAIT_FOR_ANSWER };
        let wants_snapshot = matches!(message.reply(), Some(Reply::Snapshot(_)));
        let number = self.node.next_number();
        self.send(MatchMessage::ask(self.node.id, number, wants_snapshot, request));
        self.asked.insert(number, (message, due));
    }

    fn subscribe(&mut self) {
        let number = self.node.next_number();
        let users = self.context.audience.subscribe(number);
        self.state_due = (!users.is_empty()).then(|| Instant::now() + WAIT_FOR_ANSWER);
        self.send(MatchMessage::Subscribe {
            from: self.node.id,
            generation: self.generations.0,
            number,
            users,
            patches: self.context.audience.all_want_patches(),
        });
        (self.subscribed, self.have_watchers_changed) = (Some(number), false);
    }

    fn send(&self, message: MatchMessage) {
        self.node
            .link
            .send(self.owner, &NodeMessage::Match(self.context.match_id.to_string(), message));
    }

    fn take_update(&mut self, update: OwnerUpdate) {
        match update {
            OwnerUpdate::Answer(number, answer) => {
                if let Some((message, _)) = self.asked.remove(&number) {
                    self.pass_on(answer, message);
                }
            }
            OwnerUpdate::States { number, has_changed, frames } => {
                let frames: Vec<_> =
                    frames.into_iter().map(|(user, it)| (user, text(it))).collect();
                self.state_due.take_if(|_| self.subscribed == Some(number));
                let first = if has_changed { 0 } else { self.shown + 1 };
                self.context.audience.relay(first..=number, &frames);
                (self.shown, self.context.redirects) = (self.shown.max(number), 0);
            }
            OwnerUpdate::Patches(number, patches) => {
                // A new subscription gets whoever has fallen behind a whole state.
                self.have_watchers_changed |= !self.context.audience.relay_patches(number, patches);
            }
            OwnerUpdate::Said { frame, unheard_by } => {
                self.context.audience.send_talk(&text(frame), &unheard_by)
            }
            OwnerUpdate::Dropped(number) if self.subscribed == Some(number) => {
                self.held.get_or_insert_default();
            }
            OwnerUpdate::Dropped(_) => {}
        }
    }

    fn pass_on(&mut self, answer: RemoteAnswer, message: Message) {
        match (answer, message) {
            (RemoteAnswer::NotHere, message) => {
                return self.held.get_or_insert_default().push(message);
            }
            (RemoteAnswer::Refused(problem), message) => message.refuse(problem),
            // An asker may have hung up.
            (RemoteAnswer::Hint(hint), Message::Hint { asker, .. }) => drop(asker.send(Ok(hint))),
            (answer, message) => match (answer, message.into_reply()) {
                (RemoteAnswer::Ack(seq), Some(Reply::Ack(pending))) => pending.acknowledge(seq),
                (RemoteAnswer::Snapshot(json), Some(Reply::Snapshot(asker))) => {
                    let _ = asker.send(Ok(Box::<str>::from(json).into()));
                }
                _ => tracing::error!("a node's answer does not fit its request"),
            },
        }
        self.context.redirects = 0;
    }

    fn give_up_overdue(&mut self) {
        let now = Instant::now();
        if self.state_due.take_if(|due| *due <= now).is_some() {
            self.held.get_or_insert_default();
        }
        for (_, (message, _)) in self.asked.extract_if(.., |_, (_, due)| *due <= now) {
            message.refuse(Problem::on_another_node());
            self.held.get_or_insert_default();
        }
    }

    /// Puts what was held back into the inbox, ahead of what has come since.
    async fn prepare_next_try(self) {
        let (context, mut waiting) = (self.context, self.held.unwrap_or_default());
        if context.redirects > 0 {
            context.wait_after(context.redirects - 1).await;
        }
        context.redirects = context.redirects.saturating_add(1);
        waiting.extend(context.take_inbox());
        for message in waiting {
            if context.redirects > MOST_REDIRECTS {
                message.refuse(Problem::on_another_node());
            } else {
                context.shared.inboxes.put_back(&context.match_id, message);
            }
        }
    }
}

fn text(json: Json) -> Utf8Bytes {
    String::from(Box::<str>::from(json)).into()
}
