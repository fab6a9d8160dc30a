//! What waits to be written to one socket. Matches put frames in without ever waiting for a reader.

use std::collections::HashMap;
use std::sync::Arc;

use axum::extract::ws::Utf8Bytes;
use parking_lot::Mutex;
use serde_json::Value;
use tokio::sync::Notify;

use super::close_reason::CloseReason;
use super::frames::ServerFrame;
use crate::base::problem::Problem;

/// With this many requests unanswered a socket is not read, which bounds its answers too.
const MAX_UNANSWERED: usize = 64;
/// With this many frames waiting, a socket misses notices.
const MAX_WAITING: usize = 2 * MAX_UNANSWERED;
/// A reader that is so many patches of one match behind gets a whole state in their place.
const MAX_PATCHES: usize = 8;

#[derive(Default)]
pub struct Outbox {
    contents: Mutex<Contents>,
    changed: Notify,
}

#[derive(Default)]
struct Contents {
    answers: Vec<Utf8Bytes>,
    /// States and patches. A state replaces all that waits for its match, so a slow reader skips to
    /// the newest.
    states: Vec<(Arc<str>, Utf8Bytes)>,
    watching: HashMap<Arc<str>, Watch>,
    /// Whether it hears of its user's other matches.
    follows: bool,
    /// Whether what the socket knows of its user is out of date.
    has_user_changed: bool,
    unanswered: usize,
    closing: Option<CloseReason>,
    /// A move changes an outbox three times, and its socket should look only once.
    is_announced: bool,
}

struct Watch {
    wants_patches: bool,
    /// Whether it has been sent a state that patches can follow.
    has_state: bool,
}

impl Outbox {
    pub fn push_state(&self, match_id: &Arc<str>, frame: Utf8Bytes) {
        self.change(|contents| {
            if let Some(watch) = contents.watching.get_mut(match_id) {
                watch.has_state = true;
                contents.states.retain(|(id, _)| id != match_id);
                contents.states.push((match_id.clone(), frame));
            }
        });
    }

    /// False if the socket cannot take it, and needs a whole state.
    #[must_use]
    pub fn push_patch(&self, match_id: &Arc<str>, frame: &Utf8Bytes) -> bool {
        self.change(|contents| {
            let Some(watch) = contents.watching.get_mut(match_id) else {
                return true;
            };
            let waiting = contents.states.iter().filter(|(id, _)| id == match_id).count();
            watch.has_state &= watch.wants_patches && waiting < MAX_PATCHES;
            if watch.has_state {
                contents.states.push((match_id.clone(), frame.clone()));
            }
            watch.has_state
        })
    }

    pub fn wants_patches(&self, match_id: &str) -> bool {
        self.contents.lock().watching.get(match_id).is_some_and(|watch| watch.wants_patches)
    }

    /// A frame that nobody asked for, and that a client can do without.
    pub fn push_notice(&self, frame: &Utf8Bytes) {
        self.change(|contents| {
            if contents.answers.len() < MAX_WAITING {
                contents.answers.push(frame.clone());
            }
        });
    }

    pub fn is_watching(&self, match_id: &str) -> bool {
        self.contents.lock().watching.contains_key(match_id)
    }

    pub fn follow(&self) {
        self.contents.lock().follows = true;
    }

    pub fn follows(&self) -> bool {
        self.contents.lock().follows
    }

    pub fn note_user_change(&self) {
        self.change(|contents| contents.has_user_changed = true);
    }

    pub fn take_user_change(&self) -> bool {
        std::mem::take(&mut self.contents.lock().has_user_changed)
    }

    pub fn follows_without_watching(&self, match_id: &str) -> bool {
        let contents = self.contents.lock();
        contents.follows && !contents.watching.contains_key(match_id)
    }

    /// Stops a watch that cannot go on, and says why.
    pub fn end_watch(&self, match_id: &str, problem: &Problem) {
        self.unwatch(match_id);
        self.push(ServerFrame::Error { id: None, match_id: Some(match_id), problem });
    }

    pub fn close(&self, closing: CloseReason) {
        self.change(|contents| contents.closing = Some(closing));
    }

    pub fn push(&self, frame: ServerFrame<'_>) {
        let frame = frame.into();
        self.change(|contents| contents.answers.push(frame));
    }

    pub fn push_error(&self, id: Option<&Value>, problem: &Problem) {
        self.push(ServerFrame::Error { id, match_id: None, problem });
    }

    /// For the request that the client calls `id`.
    pub fn pending_reply(self: &Arc<Self>, id: Option<Value>) -> PendingReply {
        self.contents.lock().unanswered += 1;
        PendingReply { outbox: self.clone(), id, watch: None, answered: false }
    }

    pub fn watch(
        self: &Arc<Self>,
        id: Option<Value>,
        match_id: Arc<str>,
        wants_patches: bool,
    ) -> PendingReply {
        let watch = Watch { wants_patches, has_state: false };
        self.contents.lock().watching.insert(match_id.clone(), watch);
        let mut pending = self.pending_reply(id);
        pending.watch = Some(match_id);
        pending
    }

    pub fn unwatch(&self, match_id: &str) {
        let mut contents = self.contents.lock();
        contents.watching.remove(match_id);
        contents.states.retain(|(id, _)| **id != *match_id);
    }

    pub fn watched(&self) -> Vec<Arc<str>> {
        self.contents.lock().watching.keys().cloned().collect()
    }

    pub fn watch_count(&self) -> usize {
        self.contents.lock().watching.len()
    }

    /// Everything that waits, with an `ack` before the state that it led to.
    pub fn take(&self) -> Vec<Utf8Bytes> {
        let mut contents = self.contents.lock();
        let mut frames = std::mem::take(&mut contents.answers);
        frames.extend(contents.states.drain(..).map(|(_, frame)| frame));
        frames
    }

    pub async fn changed(&self) {
        self.changed.notified().await;
        self.contents.lock().is_announced = false;
    }

    pub fn closing(&self) -> Option<CloseReason> {
        self.contents.lock().closing
    }

    pub fn has_room(&self) -> bool {
        self.contents.lock().unanswered < MAX_UNANSWERED
    }

    pub fn awaits_answers(&self) -> bool {
        self.contents.lock().unanswered > 0
    }

    fn change<T>(&self, change: impl FnOnce(&mut Contents) -> T) -> T {
        let mut contents = self.contents.lock();
        let result = change(&mut contents);
        if !std::mem::replace(&mut contents.is_announced, true) {
            self.changed.notify_one();
        }
        result
    }
}

/// The duty to answer one request. If it is dropped unanswered, the answer is `unavailable`.
pub struct PendingReply {
    outbox: Arc<Outbox>,
    id: Option<Value>,
    /// The match, if the request is a `watch`.
    watch: Option<Arc<str>>,
    answered: bool,
}

impl PendingReply {
    pub fn acknowledge(mut self, seq: u32) {
        self.answered = true;
        self.outbox.push(ServerFrame::Ack { id: self.id.as_ref(), seq });
    }

    /// Grants a `watch`, whose answer is the first state.
    pub fn admit(mut self) -> Arc<Outbox> {
        self.answered = true;
        self.outbox.clone()
    }

    pub fn refuse(mut self, problem: Problem) {
        self.send_refusal(&problem);
    }

    fn send_refusal(&mut self, problem: &Problem) {
        self.answered = true;
        let match_id = self.watch.as_deref();
        if let Some(match_id) = match_id {
            self.outbox.unwatch(match_id);
        }
        self.outbox.push(ServerFrame::Error { id: self.id.as_ref(), match_id, problem });
    }
}

impl Drop for PendingReply {
    fn drop(&mut self) {
        if !self.answered {
            self.send_refusal(&Problem::unavailable());
        }
        self.outbox.change(|contents| contents.unanswered -= 1);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slow_reader_gets_every_answer_and_then_only_the_newest_state() {
        let outbox = Arc::new(Outbox::default());
        let (watched, other): (Arc<str>, Arc<str>) = ("watched".into(), "other".into());
        outbox.watch(None, watched.clone(), false).admit();
        for seq in 1..=2 {
            outbox.pending_reply(Some(seq.into())).acknowledge(seq);
            outbox.push_state(&watched, format!("state {seq}").into());
            outbox.push_state(&other, "unwanted".into());
        }
        let acks = [r#"{"type":"ack","id":1,"seq":1}"#, r#"{"type":"ack","id":2,"seq":2}"#];
        assert_eq!(outbox.take(), [acks[0], acks[1], "state 2"]);
        assert!(!outbox.awaits_answers());
    }

    #[test]
    fn patches_follow_a_state_until_the_reader_is_too_far_behind() {
        let (outbox, id) = (Arc::new(Outbox::default()), Arc::<str>::from("id"));
        let push_patch = || outbox.push_patch(&id, &"patch".into());
        outbox.watch(None, id.clone(), true).admit();
        assert!(!push_patch());
        outbox.push_state(&id, "state".into());
        assert!(push_patch());
        assert_eq!(outbox.take(), ["state", "patch"]);

        assert_eq!((0..20).filter(|_| push_patch()).count(), MAX_PATCHES);
        outbox.take();
        assert!(!push_patch(), "it has missed one");
        outbox.push_state(&id, "newest".into());
        assert!(push_patch());
        outbox.watch(None, id.clone(), false).admit();
        outbox.push_state(&id, "whole".into());
        assert!(!push_patch());
        assert_eq!(outbox.take(), ["whole"]);
    }

    #[test]
    fn notices_for_a_socket_that_is_not_read_take_bounded_room() {
        let outbox = Outbox::default();
        (0..1_000).for_each(|_| outbox.push_notice(&"news".into()));
        assert_eq!(outbox.take().len(), 128);
    }

    #[test]
    fn a_dropped_request_is_answered() {
        let outbox = Arc::new(Outbox::default());
        drop(outbox.pending_reply(Some(7.into())));
        let answer: Value = outbox.take()[0].parse().unwrap();
        assert_eq!((&answer["id"], &answer["code"]), (&7.into(), &"unavailable".into()));
    }
}
