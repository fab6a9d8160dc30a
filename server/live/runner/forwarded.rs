//! A match that another node has. Questions go there, and its answers and states come back.

use std::collections::BTreeMap;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::Utf8Bytes;
use tokio::time::Instant;

use super::host::Host;
use super::live::Stop;
use crate::cluster::{Letter, Node, NodeId};
use crate::lazy_timer::LazyTimer;
use crate::matches::dispatch::{Answer, Dispatch, Json, Question, Report};
use crate::matches::{Message, Reply};
use crate::problem::Problem;

/// Shorter than the web client's patience, so that it hears why and keeps its socket.
const WAIT_FOR_ANSWER: Duration = Duration::from_secs(3);
/// A hint queues for the bots.
const WAIT_FOR_HINT: Duration = Duration::from_secs(15);
/// With nobody watching, the owner is remembered this long for the next request.
const STAY_IDLE: Duration = Duration::from_secs(10);
const MOST_WAITING: usize = super::INBOX;
/// So many take about 1.5 s, which is ample for a node that is handing its matches over.
const MOST_DETOURS: u32 = 6;

pub struct Relay<'a> {
    host: &'a mut Host,
    node: Arc<Node>,
    owner: NodeId,
    /// This node's and the owner's, at the start. If either changes, letters may have been lost.
    stints: (u32, Option<u32>),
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

impl<'a> Relay<'a> {
    pub fn new(host: &'a mut Host, node: Arc<Node>, owner: NodeId) -> Self {
        let had_watchers = !host.audience.is_empty();
        host.audience.start_over();
        Self {
            have_watchers_changed: had_watchers,
            state_due: None,
            host,
            stints: (node.stint(), node.stint_of(owner)),
            node,
            owner,
            asked: BTreeMap::new(),
            held: None,
            subscribed: None,
            shown: 0,
        }
    }

    pub async fn serve(mut self) -> Stop {
        let stopping = self.host.runner.stopping.clone();
        let mut stopping = pin!(stopping.cancelled());
        let (mut timer, mut idle_at) = (LazyTimer::new(), Instant::now() + STAY_IDLE);
        while !self.must_look_again() {
            // A crowd that arrives together is named in one letter.
            if self.have_watchers_changed && self.host.inbox.is_empty() {
                self.subscribe();
            }
            let dues = self.asked.values().map(|&(_, due)| due).chain(self.state_due);
            let next = dues.fold(idle_at, Instant::min);
            tokio::select! {
                biased;
                () = &mut stopping => return Stop::Done,
                Some(message) = self.host.inbox.recv() => {
                    idle_at = Instant::now() + STAY_IDLE;
                    self.receive(*message);
                }
                () = timer.within(next - Instant::now()) => {
                    self.give_up_overdue();
                    if Instant::now() >= idle_at {
                        if self.is_idle() && self.host.try_to_leave() {
                            return Stop::Done;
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
        if self.is_idle() && self.host.try_to_leave() {
            return Stop::Done;
        }
        self.prepare_next_try().await;
        Stop::Moved
    }

    fn is_idle(&self) -> bool {
        self.asked.is_empty() && self.held.is_none() && self.host.audience.is_empty()
    }

    /// What was asked is waited for first, even of an owner that has left: it answers as it goes.
    fn must_look_again(&mut self) -> bool {
        if self.stints != (self.node.stint(), self.node.stint_of(self.owner)) {
            self.held.get_or_insert_default();
        }
        self.held.is_some() && self.asked.is_empty()
    }

    fn receive(&mut self, message: Message) {
        match message {
            Message::Report(report) => self.take_report(report),
            Message::Unwatched => {
                self.host.audience.keep_those_who_watch();
                self.have_watchers_changed = true;
            }
            // The owner hears of these by itself, and a gallery that is dropped goes to it.
            Message::Wake | Message::Renamed(_) | Message::Recheck | Message::Gallery(_) => {}
            _ if matches!(message.reply(), Some(Reply::Afar(_))) => message.send_back(),
            _ if !self.node.link.is_up() => message.refuse(Problem::on_another_node()),
            Message::Watch { user, ticket } => {
                self.host.audience.add(user, ticket.admit());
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
        let Some(question) = Question::in_message(&message) else {
            return;
        };
        // Whoever watches and then moves must be known first, or they could miss their own talk.
        if self.have_watchers_changed {
            self.subscribe();
        }
        let is_hint = matches!(question, Question::Hint { .. });
        let due = Instant::now() + if is_hint { WAIT_FOR_HINT } else { WAIT_FOR_ANSWER };
        let wants_snapshot = matches!(message.reply(), Some(Reply::Snapshot(_)));
        let number = self.node.next_number();
        self.post(Dispatch::Ask { from: self.node.id, number, wants_snapshot, question });
        self.asked.insert(number, (message, due));
    }

    fn subscribe(&mut self) {
        let number = self.node.next_number();
        let users = self.host.audience.subscribe(number);
        self.state_due = (!users.is_empty()).then(|| Instant::now() + WAIT_FOR_ANSWER);
        self.post(Dispatch::Subscribe { from: self.node.id, stint: self.stints.0, number, users });
        (self.subscribed, self.have_watchers_changed) = (Some(number), false);
    }

    fn post(&self, dispatch: Dispatch) {
        self.node.link.post(self.owner, &Letter::Match(self.host.match_id.to_string(), dispatch));
    }

    fn take_report(&mut self, report: Report) {
        match report {
            Report::Answer(number, answer) => {
                if let Some((message, _)) = self.asked.remove(&number) {
                    self.pass_on(answer, message);
                }
            }
            Report::States { number, is_news, frames } => {
                let frames: Vec<_> =
                    frames.into_iter().map(|(user, it)| (user, text(it))).collect();
                self.state_due.take_if(|_| self.subscribed == Some(number));
                let first = if is_news { 0 } else { self.shown + 1 };
                self.host.audience.relay(first..=number, &frames);
                (self.shown, self.host.detours) = (self.shown.max(number), 0);
            }
            Report::Said { frame, unheard_by } => {
                self.host.audience.repeat(&text(frame), &unheard_by)
            }
            Report::Dropped(number) if self.subscribed == Some(number) => {
                self.held.get_or_insert_default();
            }
            Report::Dropped(_) => {}
        }
    }

    fn pass_on(&mut self, answer: Answer, message: Message) {
        match (answer, message) {
            (Answer::NotHere, message) => return self.held.get_or_insert_default().push(message),
            (Answer::Refused(problem), message) => message.refuse(problem),
            // An asker may have hung up.
            (Answer::Hint(hint), Message::Hint { asker, .. }) => drop(asker.send(Ok(hint))),
            (answer, message) => match (answer, message.into_reply()) {
                (Answer::Ack(seq), Some(Reply::Ack(ticket))) => ticket.acknowledge(seq),
                (Answer::Snapshot(json), Some(Reply::Snapshot(asker))) => {
                    let _ = asker.send(Ok(Box::<str>::from(json).into()));
                }
                _ => tracing::error!("a node's answer does not fit its question"),
            },
        }
        self.host.detours = 0;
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
        let (host, mut waiting) = (self.host, self.held.unwrap_or_default());
        if host.detours > 0 {
            host.wait_after(host.detours - 1).await;
        }
        host.detours = host.detours.saturating_add(1);
        waiting.extend(host.take_inbox());
        for message in waiting {
            if host.detours > MOST_DETOURS {
                message.refuse(Problem::on_another_node());
            } else {
                host.runner.send(&host.match_id, message);
            }
        }
    }
}

fn text(json: Json) -> Utf8Bytes {
    String::from(Box::<str>::from(json)).into()
}
