//! The inbox of each match that has a task on this node.

use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::mpsc;
use tokio_util::sync::CancellationToken;

use crate::base::ids::UserId;
use crate::live::messages::Message;

/// The messages that may wait for one match. Beyond it, they are `unavailable`.
pub const INBOX_SIZE: usize = 2_048;

/// So much of that room is for actions and commands, however many spectators come and go.
const KEPT_FOR_PLAYERS: usize = 256;

/// Messages are boxed, as a channel keeps room for 64.
pub type Inbox = mpsc::Receiver<Box<Message>>;

struct Recipient {
    sender: mpsc::Sender<Box<Message>>,
    /// `None` while the match is being loaded, or if another node has it.
    players: Option<Box<[UserId]>>,
}

pub struct Inboxes {
    /// By public id. Messages are sent under this lock, so a task can leave without losing one.
    senders: Mutex<HashMap<Arc<str>, Recipient>>,
    stopping: CancellationToken,
}

impl Inboxes {
    pub fn new(stopping: CancellationToken) -> Self {
        Self { senders: Mutex::default(), stopping }
    }

    /// If the match has no inbox and the message needs one, `start_task` is given a new one to read.
    pub fn send(&self, match_id: &str, message: Message, start_task: impl FnOnce(Arc<str>, Inbox)) {
        let mut senders = self.senders.lock();
        if self.stopping.is_cancelled() {
            return message.send_back();
        }
        if !senders.contains_key(match_id) && message.needs_match() {
            let (sender, inbox) = mpsc::channel(INBOX_SIZE);
            let match_id: Arc<str> = match_id.into();
            senders.insert(match_id.clone(), Recipient { sender, players: None });
            start_task(match_id, inbox);
        }
        if let Some(Recipient { sender, .. }) = senders.get(match_id)
            && (message.is_urgent() || sender.capacity() > KEPT_FOR_PLAYERS)
        {
            // A message that finds no room is dropped, which answers it.
            let _ = sender.try_send(message.into());
        }
    }

    /// For a match's own task, whose inbox is open.
    pub fn put_back(&self, match_id: &str, message: Message) {
        self.send(match_id, message, |_, _| unreachable!("only its own task closes an inbox"));
    }

    pub fn note_players(&self, match_id: &str, players: Box<[UserId]>) {
        self.set_players(match_id, Some(players));
    }

    pub fn forget_players(&self, match_id: &str) {
        self.set_players(match_id, None);
    }

    fn set_players(&self, match_id: &str, players: Option<Box<[UserId]>>) {
        if let Some(recipient) = self.senders.lock().get_mut(match_id) {
            recipient.players = players;
        }
    }

    /// Tells each match in which `user` has a seat, or may have one.
    pub fn note_new_looks(&self, user: UserId) {
        for Recipient { sender, players } in self.senders.lock().values() {
            if players.as_ref().is_none_or(|players| players.contains(&user)) {
                let _ = sender.try_send(Message::NewLooks.into());
            }
        }
    }

    pub fn recheck_all(&self) {
        for Recipient { sender, .. } in self.senders.lock().values() {
            // A task that has no room for this is busy, and notices by itself.
            let _ = sender.try_send(Message::Recheck.into());
        }
    }

    /// Closes the inbox, unless a message has just arrived that would bring the match back.
    pub fn close_if_unneeded(&self, match_id: &str, inbox: &mut Inbox) -> bool {
        let mut senders = self.senders.lock();
        let arrived: Vec<Message> = drain(inbox).collect();
        if !arrived.iter().any(Message::needs_match) {
            return senders.remove(match_id).is_some();
        }
        for message in arrived {
            // Nothing else is sent under this lock, so there is room, and the order is kept.
            let _ = senders[match_id].sender.try_send(message.into());
        }
        false
    }

    pub fn close(&self, match_id: &str) {
        self.senders.lock().remove(match_id);
    }
}

/// What is in the inbox now.
pub fn drain(inbox: &mut Inbox) -> impl Iterator<Item = Message> {
    (0..inbox.len()).filter_map(|_| inbox.try_recv().ok().map(|message| *message))
}
