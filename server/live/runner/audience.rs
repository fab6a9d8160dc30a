//! Those who watch one match: sockets on this node, and the watchers on each other node.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::sync::Arc;

use axum::extract::ws::Utf8Bytes;
use match_core::{Match, SnapshotContext};

use crate::base::ids::UserId;
use crate::base::problem::{Code, Problem, Result};
use crate::base::time;
use crate::live::connections::{Outbox, ServerFrame};
use crate::live::messages::{ChatPhrase, OwnerUpdate, RemoteWatchers, raw_json};

pub struct Audience {
    match_id: Arc<str>,
    public_url: Option<String>,
    watchers: Vec<Watcher>,
    remotes: Vec<RemoteWatchers>,
}

struct Watcher {
    user: Option<UserId>,
    outbox: Arc<Outbox>,
    /// While another node has the match: the first subscription that named this watcher.
    subscribed_in: Option<u64>,
}

impl Audience {
    pub fn new(match_id: Arc<str>, public_url: Option<String>) -> Self {
        Self { match_id, public_url, watchers: Vec::new(), remotes: Vec::new() }
    }

    pub fn is_empty(&self) -> bool {
        self.watchers.is_empty() && self.remotes.is_empty()
    }

    /// Sends the newcomer the state, and the others too if a player has arrived.
    pub fn admit(&mut self, state: &Match, user: Option<UserId>, outbox: Arc<Outbox>) {
        let before = self.present(state);
        self.add(user, outbox);
        if self.present(state) == before {
            self.show_to(state, &self.watchers[self.watchers.len() - 1..], &[], false);
        } else {
            self.show(state);
        }
    }

    pub fn admit_remote(&mut self, state: &Match, remote: RemoteWatchers) {
        let before = self.present(state);
        self.remotes
            .extract_if(.., |it| it.node() == remote.node())
            .for_each(RemoteWatchers::supersede);
        let others = self.remotes.len();
        self.remotes.extend(Some(remote).filter(|it| !it.users.is_empty()));
        if self.present(state) == before {
            self.show_to(state, &[], &self.remotes[others..], false);
        } else {
            self.show(state);
        }
    }

    /// Forgets the sockets that have stopped watching, and tells the rest if a player has gone.
    pub fn remove_departed(&mut self, state: &Match) {
        let before = self.present(state);
        self.remove_unwatched();
        if self.present(state) != before {
            self.show(state);
        }
    }

    pub fn remove_outdated_remotes(&mut self) {
        self.remotes.retain(|remote| !remote.is_outdated());
    }

    pub fn dismiss(&mut self, problem: &Problem) {
        for watcher in self.watchers.drain(..) {
            watcher.outbox.end_watch(&self.match_id, problem);
        }
    }

    pub fn show(&self, state: &Match) {
        self.show_to(state, &self.watchers, &self.remotes, true);
    }

    pub fn pass_on(&self, state: &Match, chat: &ChatPhrase) -> Result<()> {
        let seat = state.seat_of(Some(chat.speaker));
        let seat = seat.ok_or_else(|| Code::Forbidden.because("only the players may talk"))?;
        let said = ServerFrame::Said { match_id: &self.match_id, seat, phrase: &chat.phrase };
        let frame = Utf8Bytes::from(said);
        self.repeat(&frame, &chat.unheard_by);
        for remote in &self.remotes {
            let (frame, unheard_by) = (raw_json(frame.as_str()), chat.unheard_by.clone());
            remote.send(OwnerUpdate::Said { frame, unheard_by });
        }
        Ok(())
    }

    /// The match as `user` may see it, as JSON.
    pub fn snapshot(&self, state: &Match, user: Option<UserId>) -> String {
        let snapshot = state.snapshot(user, &self.context(&self.present(state)));
        serde_json::to_string(&snapshot).expect("our own types always serialise")
    }

    /// Serialises once for each player, and once for all the spectators.
    fn show_to(
        &self,
        state: &Match,
        watchers: &[Watcher],
        remotes: &[RemoteWatchers],
        has_changed: bool,
    ) {
        let present = self.present(state);
        let context = self.context(&present);
        let as_player = |user: Option<UserId>| user.filter(|user| present.contains(user));
        let mut made: Vec<(Option<UserId>, Utf8Bytes)> = Vec::new();
        let mut frame_for = |player: Option<UserId>| {
            if let Some((_, frame)) = made.iter().find(|(made_for, _)| *made_for == player) {
                return frame.clone();
            }
            let frame =
                Utf8Bytes::from(ServerFrame::State { r#match: &state.snapshot(player, &context) });
            made.push((player, frame.clone()));
            frame
        };
        for watcher in watchers {
            watcher.outbox.push_state(&self.match_id, frame_for(as_player(watcher.user)));
        }
        for remote in remotes {
            let viewers: BTreeSet<_> = remote.users.iter().map(|&user| as_player(user)).collect();
            let frames = viewers.into_iter().map(|it| (it, raw_json(frame_for(it).as_str())));
            remote.send(OwnerUpdate::States {
                number: remote.number,
                has_changed,
                frames: frames.collect(),
            });
        }
    }

    /// The seated users who are watching, on any node.
    pub fn present(&self, state: &Match) -> Vec<UserId> {
        let elsewhere = self.remotes.iter().flat_map(|remote| remote.users.iter().copied());
        let users = self.watchers.iter().map(|watcher| watcher.user).chain(elsewhere).flatten();
        let mut present: Vec<UserId> =
            users.filter(|&user| state.seat_of(Some(user)).is_some()).collect();
        present.sort_unstable();
        present.dedup();
        present
    }

    fn context<'a>(&'a self, present: &'a [UserId]) -> SnapshotContext<'a> {
        SnapshotContext { now: time::now(), present, public_url: self.public_url.as_deref() }
    }
}

/// What needs no match, and so also serves while another node has it.
impl Audience {
    pub fn add(&mut self, user: Option<UserId>, outbox: Arc<Outbox>) {
        self.watchers.retain(|watcher| !Arc::ptr_eq(&watcher.outbox, &outbox));
        self.watchers.push(Watcher { user, outbox, subscribed_in: None });
    }

    pub fn remove_unwatched(&mut self) {
        self.watchers.retain(|watcher| watcher.outbox.is_watching(&self.match_id));
    }

    /// For a new owner: other nodes go to it themselves, and everyone here needs a state from it.
    pub fn start_over(&mut self) {
        self.remotes.clear();
        self.remove_unwatched();
        self.watchers.iter_mut().for_each(|watcher| watcher.subscribed_in = None);
    }

    /// The users for the subscription with this number.
    pub fn subscribe(&mut self, number: u64) -> Vec<Option<UserId>> {
        for watcher in &mut self.watchers {
            watcher.subscribed_in.get_or_insert(number);
        }
        let users: BTreeSet<_> = self.watchers.iter().map(|watcher| watcher.user).collect();
        users.into_iter().collect()
    }

    /// Shows the owner's frames to those who came with one of these subscriptions. It did not know
    /// of later ones, and a player among them must not be shown a spectator's view.
    pub fn relay(
        &self,
        subscriptions: RangeInclusive<u64>,
        frames: &[(Option<UserId>, Utf8Bytes)],
    ) {
        let made_for = |user| frames.iter().find(|(made_for, _)| *made_for == user);
        for watcher in &self.watchers {
            if watcher.subscribed_in.is_some_and(|number| subscriptions.contains(&number))
                && let Some((_, frame)) = made_for(watcher.user).or_else(|| made_for(None))
            {
                watcher.outbox.push_state(&self.match_id, frame.clone());
            }
        }
    }

    /// Sends table talk to the sockets on this node.
    pub fn repeat(&self, frame: &Utf8Bytes, unheard_by: &[UserId]) {
        for Watcher { user, outbox, .. } in &self.watchers {
            let is_blocked = user.is_some_and(|user| unheard_by.contains(&user));
            if !is_blocked && outbox.is_watching(&self.match_id) {
                outbox.push_notice(frame);
            }
        }
    }
}
