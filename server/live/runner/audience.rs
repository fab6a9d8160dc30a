//! Those who watch one match: sockets on this node, and the watchers on each other node.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::sync::Arc;

use axum::extract::ws::Utf8Bytes;
use match_core::{Match, PackedPatch, SnapshotContext};

use super::frames::{Baselines, Frames};
use crate::base::ids::{NodeId, UserId};
use crate::base::problem::{Code, Problem, Result};
use crate::base::time;
use crate::live::connections::{Outbox, ServerFrame};
use crate::live::messages::{ChatPhrase, OwnerUpdate, RemoteWatchers, raw_json};

pub struct Audience {
    match_id: Arc<str>,
    public_url: Option<String>,
    watchers: Vec<Watcher>,
    remotes: Vec<RemoteWatchers>,
    baselines: Baselines,
}

struct Watcher {
    user: Option<UserId>,
    outbox: Arc<Outbox>,
    wants_patches: bool,
    /// While another node has the match: the first subscription that named this watcher.
    subscribed_in: Option<u64>,
}

#[derive(Clone, Copy, PartialEq)]
enum Showing {
    /// What the others have seen already, for newcomers.
    Same,
    NewEntries,
    Changed,
}

impl Audience {
    pub fn new(match_id: Arc<str>, public_url: Option<String>) -> Self {
        let (watchers, remotes, baselines) = Default::default();
        Self { match_id, public_url, watchers, remotes, baselines }
    }

    pub fn is_empty(&self) -> bool {
        self.watchers.is_empty() && self.remotes.is_empty()
    }

    /// Sends the newcomer the state, and the others too if a player has arrived.
    pub fn admit(&mut self, state: &Match, user: Option<UserId>, outbox: Arc<Outbox>) {
        let before = self.present(state);
        self.add(user, outbox);
        if self.present(state) == before {
            self.show_to(state, self.watchers.len() - 1, self.remotes.len(), Showing::Same);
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
            self.show_to(state, self.watchers.len(), others, Showing::Same);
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

    /// Gives their nodes.
    pub fn remove_outdated_remotes(&mut self) -> Vec<NodeId> {
        self.remotes.extract_if(.., |remote| remote.is_outdated()).map(|it| it.node()).collect()
    }

    pub fn dismiss(&mut self, problem: &Problem) {
        for watcher in self.watchers.drain(..) {
            watcher.outbox.end_watch(&self.match_id, problem);
        }
    }

    pub fn show(&mut self, state: &Match) {
        self.show_to(state, 0, 0, Showing::Changed);
    }

    /// For when the match has new entries, and nothing else has changed since it was last shown.
    pub fn show_entries(&mut self, state: &Match) {
        self.show_to(state, 0, 0, Showing::NewEntries);
    }

    pub fn say(&self, state: &Match, chat: &ChatPhrase) -> Result<()> {
        let seat = state.seat_of(Some(chat.speaker));
        let seat = seat.ok_or_else(|| Code::Forbidden.because("only the players may talk"))?;
        let said = ServerFrame::Said { match_id: &self.match_id, seat, phrase: &chat.phrase };
        let frame = Utf8Bytes::from(said);
        self.send_talk(&frame, &chat.unheard_by);
        for remote in &self.remotes {
            let (frame, unheard_by) = (raw_json(frame.as_str()), chat.unheard_by.clone());
            remote.send(OwnerUpdate::Said { frame, unheard_by });
        }
        Ok(())
    }

    /// The match as `user` may see it, as JSON.
    pub fn snapshot(&self, state: &Match, user: Option<UserId>) -> String {
        let snapshot =
            state.snapshot(user, &snapshot_context(&self.present(state), &self.public_url));
        serde_json::to_string(&snapshot).expect("our own types always serialise")
    }

    /// To the watchers and the other nodes from these places on.
    fn show_to(
        &mut self,
        state: &Match,
        first_watcher: usize,
        first_remote: usize,
        showing: Showing,
    ) {
        let present = self.present(state);
        let context = snapshot_context(&present, &self.public_url);
        let as_player = |user: Option<UserId>| user.filter(|user| present.contains(user));
        if showing == Showing::Changed {
            self.baselines.clear();
        }
        let mut frames = Frames::new(state, &context, &mut self.baselines);
        let may_patch = showing == Showing::NewEntries;
        for watcher in &self.watchers[first_watcher..] {
            let viewer = as_player(watcher.user);
            let patch = (may_patch && watcher.wants_patches).then(|| frames.patch_frame(viewer));
            if !patch
                .flatten()
                .is_some_and(|patch| watcher.outbox.push_patch(&self.match_id, patch))
            {
                watcher
                    .outbox
                    .push_state(&self.match_id, frames.state(viewer, watcher.wants_patches));
            }
        }
        for remote in &self.remotes[first_remote..] {
            let viewers: BTreeSet<_> = remote.users.iter().map(|&user| as_player(user)).collect();
            let patches = (may_patch && remote.wants_patches).then(|| frames.patches(&viewers));
            if let Some(patches) = patches.flatten() {
                remote.send(OwnerUpdate::Patches(remote.number, patches));
                continue;
            }
            let state =
                |viewer| (viewer, raw_json(frames.state(viewer, remote.wants_patches).as_str()));
            remote.send(OwnerUpdate::States {
                number: remote.number,
                has_changed: showing != Showing::Same,
                frames: viewers.into_iter().map(state).collect(),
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
}

fn snapshot_context<'a>(
    present: &'a [UserId],
    public_url: &'a Option<String>,
) -> SnapshotContext<'a> {
    SnapshotContext { now: time::now(), present, public_url: public_url.as_deref() }
}

/// What needs no match, and so also serves while another node has it.
impl Audience {
    pub fn add(&mut self, user: Option<UserId>, outbox: Arc<Outbox>) {
        self.watchers.retain(|watcher| !Arc::ptr_eq(&watcher.outbox, &outbox));
        let wants_patches = outbox.wants_patches(&self.match_id);
        self.watchers.push(Watcher { user, outbox, wants_patches, subscribed_in: None });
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

    pub fn all_want_patches(&self) -> bool {
        self.watchers.iter().all(|watcher| watcher.wants_patches)
    }

    /// Shows the owner's frames to those who came with one of these subscriptions. It did not know
    /// of later ones, and a player among them must not be shown a spectator's view.
    pub fn relay(
        &self,
        subscriptions: RangeInclusive<u64>,
        frames: &[(Option<UserId>, Utf8Bytes)],
    ) {
        for watcher in &self.watchers {
            if watcher.subscribed_in.is_some_and(|number| subscriptions.contains(&number))
                && let Some(frame) = made_for(watcher.user, frames)
            {
                watcher.outbox.push_state(&self.match_id, frame.clone());
            }
        }
    }

    /// Likewise for patches. False if a watcher could not take theirs, and must be subscribed anew.
    pub fn relay_patches(
        &mut self,
        subscription: u64,
        patches: Vec<(Option<UserId>, PackedPatch)>,
    ) -> bool {
        let frame = |patch: PackedPatch| {
            Utf8Bytes::from(ServerFrame::Patch { match_id: &self.match_id, patch: &patch.into() })
        };
        let frames: Vec<_> = patches.into_iter().map(|(user, it)| (user, frame(it))).collect();
        let mut all_took_theirs = true;
        for watcher in &mut self.watchers {
            if watcher.subscribed_in.is_some_and(|number| number <= subscription)
                && let Some(frame) = made_for(watcher.user, &frames)
                && !watcher.outbox.push_patch(&self.match_id, frame)
            {
                (watcher.subscribed_in, all_took_theirs) = (None, false);
            }
        }
        all_took_theirs
    }

    /// Sends table talk to the sockets on this node.
    pub fn send_talk(&self, frame: &Utf8Bytes, unheard_by: &[UserId]) {
        for Watcher { user, outbox, .. } in &self.watchers {
            let is_blocked = user.is_some_and(|user| unheard_by.contains(&user));
            if !is_blocked && outbox.is_watching(&self.match_id) {
                outbox.push_notice(frame);
            }
        }
    }
}

/// The user's own frame if they are a player, and otherwise the spectators'.
fn made_for(user: Option<UserId>, frames: &[(Option<UserId>, Utf8Bytes)]) -> Option<&Utf8Bytes> {
    let of = |viewer| frames.iter().find(|(made_for, _)| *made_for == viewer);
    of(user).or_else(|| of(None)).map(|(_, frame)| frame)
}
